"""Tie targets to the knowledge-base entities that the lexicons name."""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import replace
from operator import attrgetter

from aspectra.reviews import Opinion, Review
from aspectra.syntax.words import fold_phrase


def with_links(review: Review, links: Mapping[str, str]) -> Review:
    opinions = tuple(
        opinion
        if (link := _link(opinion, review, links)) == opinion.link
        else replace(opinion, link=link)
        for opinion in review.opinions
    )
    return replace(review, opinions=opinions)


def _link(opinion: Opinion, review: Review, links: Mapping[str, str]) -> str | None:
    """Only the whole target counts: a "crab apple" is no crab, and "peanut butter" no butter."""
    if not (links and opinion.target):
        return None
    if link := links.get(fold_phrase(opinion.target)):
        return link
    for tree in (review.trees or ())[opinion.sentence : opinion.sentence + 1]:
        index = bisect_left(tree, opinion.end or 0, key=attrgetter("end"))
        for last in tree[index : index + 1]:
            if last.end == opinion.end:
                opening = review.text[opinion.start : last.start]
                return links.get(fold_phrase(opening + last.lemma))
    return None
