"""Slot 3: an aspect's entity and attribute each choose the words that decide its polarity."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from aspectra.analysis.sentences import ReviewSentence
from aspectra.learning.contract import Context, Example
from aspectra.reviews import Evidence, Opinion, Polarity
from aspectra_learners.recurrent.descent import batches, descend, predicting, torch_set_for
from aspectra_learners.recurrent.inputs import Tokens, Vocabulary, stacked
from aspectra_learners.recurrent.networks import PolarityNetwork
from aspectra_learners.recurrent.settings import PolaritySettings
from aspectra_learners.recurrent.weights import Header, load_network, save_network

_POLARITIES: tuple[Polarity, ...] = ("positive", "negative", "neutral")
_EVIDENCE_WORDS = 3


class PolarityHeader(Header):
    entities: list[str]
    attributes: list[str]

    def rows(self, aspects: Sequence[Opinion]) -> Tensor:
        """Each aspect's entity and attribute. An unseen one gets the row after the last."""
        return torch.tensor(
            [
                [_row(self.entities, entity), _row(self.attributes, attribute)]
                for entity, attribute in map(_parts, aspects)
            ]
        )

    def network(self, settings: PolaritySettings) -> PolarityNetwork:
        return PolarityNetwork(self.vocabulary, settings, len(self.entities), len(self.attributes))


@dataclass(frozen=True)
class PolarityModel:
    header: PolarityHeader
    network: PolarityNetwork
    context: Context

    @classmethod
    def fit(cls, examples: Sequence[Example], settings: PolaritySettings, context: Context) -> Self:
        cases = [(e.sentence, o) for e in examples for o in e.opinions if o.polarity in _POLARITIES]
        sentences, aspects = zip(*cases, strict=True)
        vocabulary = Vocabulary.of(sentences, settings, context)
        entities, attributes = (sorted(set(p)) for p in zip(*map(_parts, aspects), strict=True))
        header = PolarityHeader(vocabulary=vocabulary, entities=entities, attributes=attributes)
        tokens = [vocabulary.encode(s, context).first(settings.max_tokens) for s in sentences]
        rows = header.rows(aspects)
        labels = torch.tensor([_POLARITIES.index(aspect.polarity) for aspect in aspects])
        with torch_set_for(context):
            network = header.network(settings)
            start_from_averages(network, tokens, rows)
            optimizer = torch.optim.Adam(network.parameters(), settings.learning_rate, fused=True)

            def loss(batch: list[int]) -> Tensor:
                scores, _ = network(stacked([tokens[index] for index in batch]), rows[batch])
                error = cross_entropy(scores, labels[batch], reduction="sum") / settings.batch_size
                return error + settings.l2 * network.penalty()

            for epoch in range(1, settings.epochs + 1):
                shuffled = batches(tokens, range(len(tokens)), settings.batch_size)
                descend(network, optimizer, shuffled, loss)
                context.progress(epoch / settings.epochs)
        return cls(header, network, context)

    @classmethod
    def load(cls, folder: Path, settings: PolaritySettings, context: Context) -> Self:
        stored = load_network(folder, PolarityHeader, lambda own: own.network(settings), context)
        return cls(*stored, context)

    def save(self, folder: Path) -> None:
        save_network(folder, self.header, self.network)

    def predict(
        self, sentences: Sequence[ReviewSentence], aspects: Sequence[Sequence[Opinion]]
    ) -> list[list[Opinion]]:
        with predicting():
            return [
                list(self._judge(sentence, given)) if given else []
                for sentence, given in zip(sentences, aspects, strict=True)
            ]

    def _judge(self, sentence: ReviewSentence, aspects: Sequence[Opinion]) -> Iterator[Opinion]:
        tokens = stacked([self.header.vocabulary.encode(sentence, self.context)])
        scores, weights = self.network(tokens, self.header.rows(aspects))
        for aspect, shares, own in zip(aspects, scores.softmax(dim=1), weights, strict=True):
            yield replace(
                aspect,
                polarity=_POLARITIES[int(shares.argmax())],
                confidence=round(float(shares.max()), 4),
                evidence=tuple(_evidence(sentence, own)),
            )


@torch.no_grad()
def start_from_averages(network: PolarityNetwork, tokens: Sequence[Tokens], rows: Tensor) -> None:
    """An entity's or attribute's vector starts as the average word of its sentences."""
    sums = torch.stack([network.encoder.inputs(sentence).sum(dim=0) for sentence in tokens])
    lengths = torch.tensor([len(sentence.words) for sentence in tokens])
    for attention, own in zip((network.entity, network.attribute), rows.T, strict=True):
        for row, vector in enumerate(attention.vectors):
            vector.copy_(sums[own == row].sum(dim=0) / lengths[own == row].sum())


def _evidence(sentence: ReviewSentence, weights: Tensor) -> Iterator[Evidence]:
    """For each attention its heaviest word, and the next ones that have over an even share."""
    tokens = sentence.graph.tokens
    for name, own in zip(("entity", "attribute"), weights.tolist(), strict=True):
        first, *rest = sorted(range(len(tokens)), key=own.__getitem__, reverse=True)
        for at in (first, *(at for at in rest[: _EVIDENCE_WORDS - 1] if own[at] * len(own) > 1)):
            yield Evidence(f"{name}-attention={own[at]:.2f}", tokens[at].start, tokens[at].end)


def _parts(aspect: Opinion) -> tuple[str, str]:
    entity, _, attribute = (aspect.category or "").partition("#")
    return entity, attribute


def _row(names: list[str], name: str) -> int:
    return names.index(name) if name in names else len(names)
