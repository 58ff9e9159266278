"""Train a preset's learners on gold reviews."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path

from pydantic_core import to_jsonable_python

from aspectra.analysis.analyzer import Analyzer
from aspectra.domains.loading import Domain
from aspectra.errors import InputError
from aspectra.knowledge.lexicon_files import read_lexicon
from aspectra.knowledge.sources.gold import gold_targets
from aspectra.knowledge.writing import format_lexicon
from aspectra.learning.contract import TASKS, Context, Example, Task
from aspectra.learning.members import Member
from aspectra.learning.model_files import (
    GOLD_LEXICON,
    ModelManifest,
    StoredLearner,
    save_model,
)
from aspectra.learning.pipeline import Pipeline
from aspectra.learning.presets import RULES, GoldLexicon, Preset
from aspectra.learning.registry import checked_settings, make_learner
from aspectra.parsing import parsed
from aspectra.reviews import Opinion, Review
from aspectra.syntax.tree import Parser

MIN_OPINIONS = 10
_LEXICON_FOLDS = 5


@dataclass(frozen=True)
class TrainingData:
    examples: list[Example]
    marked: set[Task]
    lexicon: str | None


@dataclass(frozen=True)
class Trained:
    analyzer: Analyzer
    pipeline: Pipeline
    manifest: ModelManifest
    lexicon: str | None

    def save(self, folder: Path) -> None:
        save_model(folder, self.manifest, self.pipeline, self.lexicon)


@dataclass(frozen=True)
class Trainer:
    preset: Preset
    domain: Domain
    parser: Parser
    seed: int = 0
    threads: int | None = None
    notify: Callable[[str], None] = lambda message: None
    progress: Callable[[str, float], None] = lambda learner, share: None

    @property
    def domain_preset(self) -> Preset:
        return self.preset.for_domains([layer.name for layer in self.domain.layers])

    def train(self, gold: Sequence[Review], kept: Sequence[Member] = ()) -> Trained:
        """A `kept` learner stands in for the preset's one with the same name and tasks."""
        return self.fit(self.prepare(gold), kept)

    def prepare(self, gold: Sequence[Review]) -> TrainingData:
        """Refuses data that any of the learners cannot use, before one is trained."""
        reviews = list(parsed(gold, self.parser, self.threads))
        examples = self.examples(reviews)
        marked = _marked_tasks(reviews, examples)
        wanted = [t for item in self.preset.learners if item.learner != RULES for t in item.tasks]
        for task in (task for task in wanted if task not in marked):
            self.notify(f"The gold data marks no {task}, so the rules will supply it.")
        _check_enough(examples, [task for task in wanted if task in marked])
        return TrainingData(examples, marked, _lexicon_text(reviews, self.preset.gold_lexicon))

    def fit(self, data: TrainingData, kept: Sequence[Member] = ()) -> Trained:
        ready = {(member.name, member.context.tasks): member for member in kept}
        listed, members = [], []
        for item in (item for item in self.domain_preset.learners if item.learner != RULES):
            if tasks := [task for task in item.tasks if task in data.marked]:
                settings = to_jsonable_python(checked_settings(item.learner, item.settings))
                member = ready.get((item.learner, frozenset(tasks)))
                settings = dict(member.settings) if member else settings
                listed.append(StoredLearner(learner=item.learner, tasks=tasks, settings=settings))
                members.append(member or self._fitted(listed[-1], data))
        parser = getattr(self.parser, "parser", self.parser)  # from behind a cache
        manifest = ModelManifest(
            preset=Path(self.preset.place.path).stem,
            domain=self.domain.reference,
            parser=getattr(parser, "name", type(parser).__name__),
            seed=self.seed,
            vectors=self.preset.vectors,
            categories=list(self.domain.categories.names),
            learners=listed,
        )
        pipeline = Pipeline(members, frozenset(manifest.categories))
        analyzer = Analyzer(
            self._domain_with(data.lexicon), self.parser, pipeline, threads=self.threads
        )
        return Trained(analyzer, pipeline, manifest, data.lexicon)

    def _fitted(self, stored: StoredLearner, data: TrainingData) -> Member:
        learner = make_learner(stored.learner, stored.settings)
        report = partial(self.progress, stored.learner)
        report(0)
        for example in data.examples:  # an earlier learner may have had other settings
            example.sentence.memo.clear()
        tasks = frozenset(stored.tasks)
        context = Context(tasks, self.seed, self.preset.vectors, self.threads, report)
        learner.fit(data.examples, context)
        return Member(stored.learner, stored.settings, learner, context)

    def examples(self, reviews: Sequence[Review]) -> list[Example]:
        """A review's features come from a lexicon built without it, as they will in use."""
        folds = _LEXICON_FOLDS if self.preset.gold_lexicon else 1
        examples = []
        for fold in range(folds):
            others = [review for number, review in enumerate(reviews) if number % folds != fold]
            domain = self._domain_with(_lexicon_text(others, self.preset.gold_lexicon))
            own = examples_of(Analyzer(domain, self.parser, threads=1), reviews[fold::folds])
            examples += [example._replace(review=fold + example.review * folds) for example in own]
        return sorted(examples, key=lambda example: example.review)

    def _domain_with(self, lexicon: str | None) -> Domain:
        part = lexicon and read_lexicon(Path(GOLD_LEXICON), [], content=lexicon.encode())
        return self.domain.with_lexicon(part) if part else self.domain


def examples_of(analyzer: Analyzer, reviews: Sequence[Review]) -> list[Example]:
    examples = []
    for position, item in enumerate(chain.from_iterable(analyzer.annotate_many(reviews))):
        for sentence in item.sentences:
            own = tuple(o for o in item.review.opinions if o.sentence == sentence.number)
            examples.append(Example(sentence, own, position))
    return examples


def _lexicon_text(reviews: Sequence[Review], wanted: GoldLexicon | None) -> str | None:
    if wanted is None:
        return None
    header = {"source": "The targets of this model's training data", "licence": "That data's"}
    header |= {"part_of": wanted.part_of} if wanted.part_of else {}
    return format_lexicon(header, gold_targets(reviews, wanted.min_count, wanted.min_precision))


def _values(examples: Sequence[Example], task: Task) -> list[str]:
    opinions: list[Opinion] = [opinion for example in examples for opinion in example.opinions]
    return [value for opinion in opinions if (value := getattr(opinion, task))]


def _marked_tasks(reviews: Sequence[Review], examples: Sequence[Example]) -> set[Task]:
    marked = {task for task in TASKS if _values(examples, task)}
    if not marked:
        has_verdicts = any(review.verdicts for review in reviews)
        cause = "only whole reviews" if has_verdicts else "no opinions"
        raise InputError(f"The gold data marks {cause}. Training needs opinions in sentences.")
    return marked


def _check_enough(examples: Sequence[Example], tasks: Sequence[Task]) -> None:
    for task in tasks:
        values = _values(examples, task)
        if len(values) < MIN_OPINIONS:
            raise InputError(
                f"Only {len(values)} gold opinions have a {task}; training needs {MIN_OPINIONS}, "
                "and works well from some hundreds. Label more, or use the rules alone."
            )
        if task != "target" and len(classes := set(values) - {"conflict"}) < 2:
            only = next(iter(classes), "conflict")
            raise InputError(
                f"Every gold {task} is '{only}', so there is nothing to tell apart. "
                f"Add opinions with another {task}."
            )
