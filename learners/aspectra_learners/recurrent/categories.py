"""Slot 1: a sentence has the categories whose probability passes a threshold."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Self

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from aspectra.analysis.sentences import ReviewSentence
from aspectra.errors import InputError
from aspectra.learning.contract import Context, Example
from aspectra.reviews import Opinion
from aspectra_learners.recurrent.descent import batches, descend, predicting, torch_set_for
from aspectra_learners.recurrent.inputs import Tokens, Vocabulary, stacked
from aspectra_learners.recurrent.networks import CategoryNetwork
from aspectra_learners.recurrent.settings import CategorySettings
from aspectra_learners.recurrent.weights import Header, load_network, save_network

_OTHER, _NONE = -2, -1  # the outputs after the categories' own
_ACCUMULATOR = 0.1  # TensorFlow's start for AdaGrad, which the paper's rates presume
_MIN_GAIN = 0.002  # in held-out loss, for an epoch to count as better
_VALIDATION_SHARE = 0.7  # of the progress


class CategoryHeader(Header):
    categories: list[str]
    threshold: float
    epochs: int


@dataclass(frozen=True)
class CategoryModel:
    header: CategoryHeader
    network: CategoryNetwork
    context: Context

    @classmethod
    def fit(cls, examples: Sequence[Example], settings: CategorySettings, context: Context) -> Self:
        gold = [sorted({o.category for o in e.opinions if o.category}) for e in examples]
        counts = Counter(category for own in gold for category in own)
        categories = [name for name, _ in counts.most_common(settings.max_categories)]
        vocabulary = Vocabulary.of([e.sentence for e in examples], settings, context)
        tokens = [vocabulary.encode(e.sentence, context) for e in examples]
        task = _Task(vocabulary, settings, tokens, targets(gold, categories))
        with torch_set_for(context):
            folds = review_folds([example.review for example in examples], settings.folds)
            epochs, probabilities = task.cross_validate(folds, context)
            training = task.training(range(len(examples)))
            for epoch in range(1, epochs + 1):
                network = next(training)
                context.progress(1 - (1 - _VALIDATION_SHARE) * (1 - epoch / epochs))
        threshold = best_threshold(
            probabilities[:, :_OTHER], task.targets[:, :_OTHER] > 0, counts.total()
        )
        header = CategoryHeader(
            vocabulary=vocabulary, categories=categories, threshold=threshold, epochs=epochs
        )
        return cls(header, network, context)

    @classmethod
    def load(cls, folder: Path, settings: CategorySettings, context: Context) -> Self:
        def build(header: CategoryHeader) -> CategoryNetwork:
            return CategoryNetwork(header.vocabulary, settings, len(header.categories) + 2)

        return cls(*load_network(folder, CategoryHeader, build, context), context)

    def save(self, folder: Path) -> None:
        save_network(folder, self.header, self.network)

    def predict(self, sentences: Sequence[ReviewSentence]) -> list[list[Opinion]]:
        with predicting():
            return [self._categories_of(sentence) for sentence in sentences]

    def _categories_of(self, sentence: ReviewSentence) -> list[Opinion]:
        header = self.header
        scores = self.network(stacked([header.vocabulary.encode(sentence, self.context)]))[0]
        passed = (scores.softmax(dim=0) > header.threshold).tolist()
        # Categories share the probability, so the tanh says better how sure each one is.
        confidences = ((scores + 1) / 2).tolist()
        return [
            Opinion(category=category, confidence=round(confidences[column], 4))
            for column, category in enumerate(header.categories)
            if passed[column]
        ]


@dataclass(frozen=True)
class _Task:
    vocabulary: Vocabulary
    settings: CategorySettings
    tokens: list[Tokens]
    targets: Tensor

    def training(self, chosen: Sequence[int]) -> Iterator[CategoryNetwork]:
        """A new network, after each of its epochs."""
        settings, size = self.settings, self.settings.batch_size
        tokens = [sentence.first(settings.max_tokens) for sentence in self.tokens]
        network = CategoryNetwork(self.vocabulary, settings, self.targets.shape[1])
        optimizer = torch.optim.Adagrad(
            network.parameters(),
            settings.learning_rate,
            initial_accumulator_value=_ACCUMULATOR,
            fused=True,
        )

        def loss(batch: list[int]) -> Tensor:
            scores = network(stacked([tokens[index] for index in batch]))
            return cross_entropy(scores, self.targets[batch], reduction="sum") / size

        while True:
            descend(network, optimizer, batches(tokens, chosen, size), loss)
            yield network

    def cross_validate(self, folds: list[list[int]], context: Context) -> tuple[int, Tensor]:
        """The best number of epochs, and each sentence's held-out probabilities after as many.

        The folds advance together, as their pooled loss is steadier than any one's.
        """
        settings, everything = self.settings, set(range(len(self.tokens)))
        runs = zip(*(self.training(sorted(everything - set(fold))) for fold in folds), strict=True)
        best_epoch, best_loss, best_scores = 1, torch.inf, self.targets
        for epoch, networks in enumerate(islice(runs, settings.max_epochs), 1):
            scores = self._held_out_scores(networks, folds)
            loss = cross_entropy(scores, self.targets).item()
            if loss < best_loss - _MIN_GAIN:
                best_epoch, best_loss, best_scores = epoch, loss, scores
            # When it will stop is unknown, so progress slows as it goes.
            context.progress(_VALIDATION_SHARE * epoch / (epoch + 2 * settings.patience))
            if epoch - best_epoch >= settings.patience:
                break
        return best_epoch, best_scores.softmax(dim=1)

    @torch.no_grad()
    def _held_out_scores(
        self, networks: Sequence[CategoryNetwork], folds: list[list[int]]
    ) -> Tensor:
        scores = torch.empty_like(self.targets)
        for network, fold in zip(networks, folds, strict=True):
            for batch in batches(self.tokens, fold, 256):
                scores[batch] = network(stacked([self.tokens[index] for index in batch]))
        return scores


def targets(gold: Sequence[Sequence[str]], categories: list[str]) -> Tensor:
    """1/k for each of a sentence's k labels, of which OTHER and NONE come last."""
    marks = torch.zeros(len(gold), len(categories) + 2)
    for row, own in enumerate(gold):
        columns = [categories.index(name) if name in categories else _OTHER for name in own]
        marks[row, columns or [_NONE]] = 1
    return marks / marks.sum(dim=1, keepdim=True)


def review_folds(reviews: Sequence[int], count: int) -> list[list[int]]:
    """The positions in each fold. No review is split, and no fold is empty."""
    ranks = {review: rank for rank, review in enumerate(dict.fromkeys(reviews))}
    if len(ranks) < 2:
        raise InputError(
            "The gold data is a single review, but 'birnn' finds its threshold on reviews that "
            "it holds out. Give each review a row or id of its own."
        )
    return [
        [position for position, review in enumerate(reviews) if ranks[review] % count == fold]
        for fold in range(min(count, len(ranks)))
    ]


def best_threshold(probabilities: Tensor, is_gold: Tensor, gold_count: int) -> float:
    """The cut with the best micro F1. `gold_count` includes the categories that became OTHER."""
    ranked, order = probabilities.flatten().sort(descending=True, stable=True)
    right = is_gold.flatten()[order].cumsum(dim=0)
    last = int((right / (torch.arange(1, len(ranked) + 1) + gold_count)).argmax())
    return float(ranked[last : last + 2].mean())
