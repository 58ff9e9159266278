"""A model made of learners: targets, then their categories, then their polarities."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from aspectra.analysis.models import Opinions, RulesModel
from aspectra.analysis.sentences import ReviewSentence
from aspectra.analysis.votes import tokens_at
from aspectra.errors import SetupError
from aspectra.learning.answers import answer_faults
from aspectra.learning.contract import Task
from aspectra.learning.members import Member
from aspectra.reviews import Opinion

_RULES = RulesModel()


@dataclass(frozen=True)
class Pipeline:
    """The rules serve any task that no member has.

    `categories` are those that the domain had at training. The rules alone know any newer one,
    so their opinions in it stand.
    """

    members: Sequence[Member]
    categories: frozenset[str]

    @cached_property
    def by_task(self) -> dict[Task, Member]:
        return {task: member for member in self.members for task in member.context.tasks}

    def extract(self, sentences: Sequence[ReviewSentence]) -> Opinions:
        if "target" in self.by_task:
            targets = self._ask("target", sentences, [[] for _ in sentences])
        else:
            targets = [_rule_targets(sentence) for sentence in sentences]
        if "category" in self.by_task:
            categories = self._ask("category", sentences, targets)
            aspects = list(map(_paired, sentences, targets, categories))
        else:
            aspects = list(map(_with_rule_categories, sentences, targets))
        opinions = []
        for sentence, found, judged in zip(
            sentences, aspects, self.judge(sentences, aspects), strict=True
        ):
            opinions.append(self._with_new_categories(sentence, list(map(_joined, found, judged))))
        return opinions

    def judge(self, sentences: Sequence[ReviewSentence], aspects: Opinions) -> Opinions:
        if "polarity" not in self.by_task:
            return _RULES.judge(sentences, aspects)
        bare = [[replace(o, polarity=None, evidence=()) for o in given] for given in aspects]
        return self._ask("polarity", sentences, bare)

    def _ask(self, task: Task, sentences: Sequence[ReviewSentence], given: Opinions) -> Opinions:
        member = self.by_task[task]
        name = member.name
        answers = member.predict(task, sentences, given) if sentences else []
        for fault in answer_faults(task, sentences, given, answers):
            raise SetupError(f"The learner '{name}' breaks its contract for {task}: {fault}.")
        return [
            [replace(opinion, sentence=sentence.number, decided_by=name) for opinion in opinions]
            for sentence, opinions in zip(sentences, answers, strict=True)
        ]

    def _with_new_categories(self, sentence: ReviewSentence, found: list[Opinion]) -> list[Opinion]:
        if self.categories.issuperset(sentence.reader.categories.names):
            return found
        if "category" not in self.by_task:  # only the targets that the learner missed are left
            return found + [
                o
                for o in sentence.rule_opinions
                if o.target
                and o.category
                and o.category not in self.categories
                and not any(map(o.overlaps, found))
            ]
        new = [
            o for o in sentence.rule_opinions if o.category and o.category not in self.categories
        ]
        if not new:
            return found
        # A learner that never saw the category will have filed the opinion under another.
        ruled = {o.category for o in sentence.rule_opinions if o not in new}
        return new + [
            opinion
            for opinion in found
            if not any(opinion.overlaps(other) for other in new)
            and (opinion.target or opinion.category in ruled)
            and opinion.category not in {other.category for other in new}
        ]


def _rule_targets(sentence: ReviewSentence) -> list[Opinion]:
    targets = {(o.start, o.end): o for o in sentence.rule_opinions if o.target}
    return [replace(o, category=None, polarity=None, confidence=1.0) for o in targets.values()]


def _with_rule_categories(sentence: ReviewSentence, targets: list[Opinion]) -> list[Opinion]:
    aspects = [replace(o, confidence=1.0) for o in sentence.rule_opinions if not o.target]
    for target in targets:
        categories = [o.category for o in sentence.rule_opinions if o.overlaps(target)]
        if not categories and (phrase := tokens_at(sentence.graph, target)):
            topic = sentence.reader.topic(phrase)
            categories = [sentence.reader.categories.resolve(topic.entity, [topic.attribute])]
        aspects += [replace(target, category=category) for category in dict.fromkeys(categories)]
    return aspects


def _paired(
    sentence: ReviewSentence, targets: list[Opinion], categories: list[Opinion]
) -> list[Opinion]:
    """Each target that the learner left over takes the likeliest category that suits its entity."""
    by_span = {(target.start, target.end): target for target in targets}
    tied = [_joined(by_span[o.start, o.end], o) for o in categories if o.target]
    free = sorted((o for o in categories if not o.target), key=lambda o: -o.confidence)
    used = set()
    served = {opinion.start for opinion in categories}
    for target in (target for target in targets if target.start not in served):
        phrase = tokens_at(sentence.graph, target)
        entity = sentence.reader.topic(phrase).entity if phrase else None
        suiting = [o for o in free if (o.category or "").partition("#")[0] == entity]
        if entity in (None, sentence.reader.categories.whole):
            suiting += free
        ruled = {o.category for o in sentence.rule_opinions if o.overlaps(target)}
        for chosen in [o for o in free if o.category in ruled] or suiting[:1]:
            used.add(chosen)
            tied.append(
                _joined(
                    target,
                    replace(chosen, target=target.target, start=target.start, end=target.end),
                )
            )
    return tied + [opinion for opinion in free if opinion not in used]


def _joined(earlier: Opinion, later: Opinion) -> Opinion:
    """The later stage's opinion, with the doubt, evidence and credit of both."""
    deciders = dict.fromkeys([*earlier.decided_by.split("+"), later.decided_by])
    return replace(
        later,
        confidence=round(earlier.confidence * later.confidence, 4),
        decided_by="+".join(deciders),
        evidence=tuple(dict.fromkeys((*later.evidence, *earlier.evidence))),
    )
