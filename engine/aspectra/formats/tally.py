"""Counts of results, taken as they stream past."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from aspectra.formats.opinion_columns import POLARITIES
from aspectra.formats.table_writer import Cell, listed_opinions
from aspectra.reviews import Review


class Tally:
    def __init__(self) -> None:
        self._reviews = self._skipped = self._opinions = 0
        self._by_category: dict[str | None, Counter[str | None]] = defaultdict(Counter)
        self._by_target: dict[str | None, Counter[str | None]] = defaultdict(Counter)

    def counting(self, reviews: Iterable[Review]) -> Iterator[Review]:
        for review in reviews:
            self._reviews += 1
            self._skipped += review.skipped is not None
            for opinion in listed_opinions(review):
                self._opinions += 1
                self._by_category[opinion.category][opinion.polarity] += 1
                if not any(self._by_category):
                    target = " ".join((opinion.target or "").lower().split())
                    self._by_target[target][opinion.polarity] += 1
            yield review

    @property
    def totals(self) -> str:
        return (
            f"Reviews: {self._reviews:,}. Skipped: {self._skipped:,}. Opinions: {self._opinions:,}."
        )

    def table(self) -> tuple[list[str], list[list[Cell]]]:
        """By category, or by target if there are none. The commonest come first."""
        by_category = any(self._by_category)
        kind = "category" if by_category else "target"
        groups = self._by_category if by_category else self._by_target
        # Only whole reviews and some gold data have conflicts.
        has_conflicts = any("conflict" in counts for counts in groups.values())
        polarities = [name for name in POLARITIES if name != "conflict" or has_conflicts]
        rows: list[list[Cell]] = [
            [
                name or f"(no {kind})",
                counts.total(),
                *(counts[polarity] for polarity in polarities),
                *(counts[polarity] / counts.total() for polarity in polarities),
            ]
            for name, counts in sorted(groups.items(), key=lambda g: (-g[1].total(), g[0] or ""))
        ]
        return [kind, "opinions", *polarities, *(f"{name} share" for name in polarities)], rows
