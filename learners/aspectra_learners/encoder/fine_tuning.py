"""Fine-tune an encoder on gold examples, and export it."""

import math
import random
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from torch import Tensor, nn
from transformers import AutoTokenizer
from transformers.utils import logging

from aspectra.errors import SetupError
from aspectra.learning.contract import Context, Example
from aspectra_learners.encoder.decoding import Head
from aspectra_learners.encoder.export import export_int8
from aspectra_learners.encoder.fitting import fit
from aspectra_learners.encoder.inputs import WindowMaker, common_features
from aspectra_learners.encoder.learner import EncoderLearner, Exported, Outputs
from aspectra_learners.encoder.lessons import Lesson, Mark
from aspectra_learners.encoder.logits import Logits
from aspectra_learners.encoder.network import OpinionNetwork
from aspectra_learners.encoder.outliers import smooth_outliers
from aspectra_learners.encoder.pieces import POLARITIES
from aspectra_learners.recurrent.descent import torch_set_for

_BATCH_PIECES = 360
FEATURE_DROPOUT = 0.25  # the share of sentences read without the engine's features


def lessons_of(
    example: Example,
    maker: WindowMaker,
    categories: Mapping[str, int],
    target_style: int | None,
    category_style: int = 0,
) -> Iterator[Lesson]:
    outputs = (
        range(min(categories.values()), max(categories.values()) + 1) if categories else range(0)
    )
    tokens = example.sentence.graph.tokens
    for words, pieces, features in maker.windows(example.sentence):
        marks = []
        for opinion in example.opinions:
            start, end = opinion.start or 0, opinion.end or 0
            own = enumerate(tokens[words.start : words.stop], 1)
            inside = [index for index, token in own if token.start < end and start < token.end]
            if inside or not opinion.target:
                span = range(inside[0], inside[-1] + 1) if inside else range(0)
                polarity = (
                    POLARITIES.index(opinion.polarity) if opinion.polarity in POLARITIES else None
                )
                marks.append(Mark(span, categories.get(opinion.category or ""), polarity))
        yield Lesson(pieces, outputs, tuple(marks), target_style, category_style, features)


def with_dropout(lessons: Sequence[Lesson], rng: random.Random) -> list[Lesson]:
    """So that the model neither trusts the rules blindly nor fails when they change."""
    return [
        replace(lesson, features=None) if rng.random() < FEATURE_DROPOUT else lesson
        for lesson in lessons
    ]


def fine_tune(settings: EncoderLearner, examples: Sequence[Example], context: Context) -> Exported:
    """Seeded, on the context's threads. The caller's own settings come back afterwards."""
    gpus = range(torch.cuda.device_count())
    with torch_set_for(context), torch.random.fork_rng(gpus):
        torch.cuda.manual_seed_all(context.seed)
        return _fine_tune(settings, examples, context)


def _fine_tune(settings: EncoderLearner, examples: Sequence[Example], context: Context) -> Exported:
    rng = random.Random(context.seed)
    opinions = [opinion for example in examples for opinion in example.opinions]
    names = sorted({opinion.category for opinion in opinions if opinion.category})
    head = Head(
        categories={name: output for output, name in enumerate(names)},
        has_pairs=any(opinion.target and opinion.category for opinion in opinions),
    )
    features = common_features((e.sentence for e in examples), 5) if settings.features else []
    maker, network = load_encoder(settings.encoder, names or ["none"], features)
    style = 0 if any(opinion.target for opinion in opinions) else None
    lessons = [lesson for e in examples for lesson in lessons_of(e, maker, head.categories, style)]
    steps = math.ceil(sum(len(lesson.pieces.ids) + 4 for lesson in lessons) / _BATCH_PIECES)
    count = max(settings.epochs, settings.min_steps // steps)
    epochs = [with_dropout(lessons, rng) for _ in range(count)]
    network.to("cuda" if torch.cuda.is_available() else "cpu")
    fit(network, epochs, settings.rate, _BATCH_PIECES, rng, context.progress)
    return export(network, maker, Outputs(features=features, heads={settings.head: head}))


@contextmanager
def _quiet_transformers() -> Iterator[None]:
    verbosity, had_bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    try:
        yield
    finally:
        logging.set_verbosity(verbosity)
        if had_bars:
            logging.enable_progress_bar()  # type: ignore[no-untyped-call]


@_quiet_transformers()
def load_encoder(
    name: str, categories: Sequence[str], features: Sequence[str]
) -> tuple[WindowMaker, OpinionNetwork]:
    try:
        tokenizer = AutoTokenizer.from_pretrained(name, trust_remote_code=False).backend_tokenizer
        return WindowMaker(tokenizer, features), OpinionNetwork(name, categories, len(features))
    except (OSError, ValueError, AttributeError) as error:
        raise SetupError(
            f"Cannot load the encoder '{name}': {str(error).splitlines()[0]} "
            "Give the name of a Hugging Face encoder, or a folder that holds one."
        ) from None


class _OneSentence(nn.Module):
    def __init__(self, network: OpinionNetwork) -> None:
        super().__init__()
        self.network = network

    def forward(self, *inputs: Tensor) -> object:
        *sentence, categories = inputs
        output_style = torch.zeros(1, dtype=torch.int64)
        scores = self.network(*sentence, output_style, categories=categories)
        tags, *rest = (part[0] for part in scores)
        return tags[:, 0].softmax(-1), *rest


def export(
    network: OpinionNetwork, maker: WindowMaker, outputs: Outputs, exact_path: Path | None = None
) -> Exported:
    def whole(length: int) -> Tensor:
        return torch.full((1, length), 2)

    inputs = {
        "pieces": whole(7),
        "first": whole(4),
        "last": whole(4),
        "features": torch.zeros(1, 7, len(network.features)),
        "categories": torch.zeros(5, dtype=torch.int64),
    }
    smooth_outliers(network.encoder, maker.tokenizer.encode(".").ids)
    with TemporaryDirectory() as folder:
        path = Path(folder) / "network.onnx"
        export_int8(_OneSentence(network), inputs, Logits._fields, path, exact_path)
        return Exported(path.read_bytes(), maker.tokenizer.to_str(), outputs)
