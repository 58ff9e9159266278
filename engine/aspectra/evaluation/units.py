"""What is scored together: a sentence, or a review if the gold data marks no sentences."""

from bisect import bisect_right
from collections.abc import Sequence

from aspectra.errors import InputError
from aspectra.reviews import Opinion, Review


def by_unit(review: Review, gold: Review) -> Sequence[Sequence[Opinion]]:
    """The review's opinions in each unit of the gold review."""
    if gold.dialect == "semeval-reviews":
        return [verdict_opinions(review)]
    if not gold.sentences:
        return [review.opinions]
    grouped = zip(gold.sentences, _by_sentence(review, gold), strict=True)
    return [opinions for sentence, opinions in grouped if not sentence.out_of_scope]


def verdict_opinions(review: Review) -> list[Opinion]:
    return [Opinion(category=name, polarity=polarity) for name, polarity in review.verdicts]


def _by_sentence(review: Review, gold: Review) -> list[list[Opinion]]:
    """The review's opinions for each gold sentence, even if it was split differently."""
    later_starts = [sentence.start for sentence in gold.sentences[1:]]
    own_sentences = review.sentences or gold.sentences
    grouped: list[list[Opinion]] = [[] for _ in gold.sentences]
    for opinion in review.opinions:
        if opinion.start is not None:
            offset = opinion.start
        elif 0 <= opinion.sentence < len(own_sentences):
            offset = own_sentences[opinion.sentence].start
        else:
            raise InputError(
                f"{review.origin or 'predictions'}: review '{review.id}' has an opinion on "
                f"sentence {opinion.sentence}, but its sentences are numbered 0 to "
                f"{len(own_sentences) - 1}. Make the predictions from the gold file itself."
            )
        grouped[bisect_right(later_starts, offset)].append(opinion)
    return grouped
