"""Give each review its sentences and their trees."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

from aspectra.parallel import in_threads
from aspectra.reviews import Opinion, Review, Sentence
from aspectra.syntax.tree import ROOT, Parser, Token, Tree

MAX_CHARACTERS = 1_000_000
UNPLACED = -1  # the sentence of an implicit aspect that was given for a whole text
_BATCH_CHARACTERS = 8_000
_CHARACTERS_PER_ROW = 50  # so that a run of empty reviews fills a batch too


def parsed(
    reviews: Iterable[Review], parser: Parser, threads: int | None = None
) -> Iterator[Review]:
    return chain.from_iterable(parsed_batches(reviews, parser, threads))


def parsed_batches(
    reviews: Iterable[Review], parser: Parser, threads: int | None = None
) -> Iterator[list[Review]]:
    return in_threads(partial(parse_batch, parser=parser), batches(reviews), threads)


def batches(reviews: Iterable[Review]) -> Iterator[list[Review]]:
    """Each is a fraction of a second's work, or one long review."""
    batch: list[Review] = []
    size = 0
    for review in reviews:
        batch.append(review)
        size += len(review.text) + _CHARACTERS_PER_ROW
        if size >= _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def parse_batch(reviews: Iterable[Review], parser: Parser) -> list[Review]:
    """Sentences that the input gave are kept; one without a word gets an empty tree."""
    reviews = list(map(_within_limit, reviews))
    texts = [text for review in reviews if _needs_parse(review) for text in _texts(review)]
    parses = iter(parser.parse(texts) if texts else ())
    return [_with_trees(review, parses) if _needs_parse(review) else review for review in reviews]


def _with_trees(review: Review, parses: Iterator[tuple[Tree, ...]]) -> Review:
    if review.sentences:
        trees = tuple(_joined(next(parses), sentence.start) for sentence in review.sentences)
        return replace(review, trees=trees)
    trees = next(parses)
    sentences = tuple(Sentence(tree[0].start, tree[-1].end) for tree in trees)
    opinions = tuple(_placed(opinion, sentences) for opinion in review.opinions)
    return replace(review, sentences=sentences, trees=trees, opinions=opinions)


def _placed(opinion: Opinion, sentences: Sequence[Sentence]) -> Opinion:
    if opinion.start is None:
        return replace(opinion, sentence=UNPLACED if len(sentences) > 1 else 0)
    following = bisect_right(sentences, opinion.start, key=lambda sentence: sentence.start)
    return replace(opinion, sentence=max(following - 1, 0))


def _within_limit(review: Review) -> Review:
    if len(review.text) <= MAX_CHARACTERS:
        return review
    return replace(review, skipped=f"longer than {MAX_CHARACTERS:,} characters")


def _needs_parse(review: Review) -> bool:
    return review.trees is None and review.skipped is None


def _texts(review: Review) -> list[str]:
    return [review.text[s.start : s.end] for s in review.sentences] or [review.text]


def _joined(trees: Sequence[Tree], offset: int) -> Tree:
    """One tree, in which later roots hang from the first."""
    tokens: list[Token] = []
    root = ROOT
    for tree in trees:
        shift = len(tokens)
        for word, lemma, pos, features, head, dep, start, end in tree:
            if head != ROOT:
                head += shift
            elif root == ROOT:
                root = len(tokens)
            else:
                head, dep = root, "parataxis"
            tokens.append(
                Token(word, lemma, pos, features, head, dep, start + offset, end + offset)
            )
    return tuple(tokens)
