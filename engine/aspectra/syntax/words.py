"""Split text into words by the conventions of UD English, and fold words for comparison."""

import unicodedata
from functools import lru_cache

import regex

_APOSTROPHE = "['\u2019\u00b4`]"
_LETTER = r"[\p{L}\p{N}\p{M}]"
_END = rf"(?!{_LETTER})"
_AUXILIARY = "do|does|did|is|was|were|are|ca|wo|could|would|should|has|have|had|ai"
_PREFIX = "anti|co|de|e|ex|inter|mid|mini|mis|multi|non|post|pre|re|semi|sub|un"
_TITLE = "mr|mrs|ms|dr|st|prof|jr|sr|mt|vs|approx|inc|corp"

# Every repeat that can fail is bounded, so the time is linear in any text.
_WORD = regex.compile(
    "|".join(
        [
            r"[a-z]++(?<!nt|ot|na|ta|im|ve|ts|es|re)(?=[ ,])",  # most words, and none that splits
            r"(?:https?://|www\.)[^\s<>\"]{0,500}[\w/]",
            r"\w[\w.+-]{0,64}+@[\w-]{1,64}(?:\.\w{1,20}){1,4}",
            r"&#?\w{2,8};",
            r"</?(?:br|p) ?/?>",
            rf"(?:{_AUXILIARY})(?=nt{_END})",
            rf"(?:can(?=not{_END})|(?:gon|wan)(?=na{_END})|got(?=ta{_END}))",
            rf"(?:i(?=(?:m|ve){_END})|(?:that|there|what)(?=s{_END})|(?:you|they)(?=re{_END}))",
            rf"n{_APOSTROPHE}t{_END}",
            rf"(?<={_LETTER} ?){_APOSTROPHE}(?:s|m|d|re|ve|ll){_END}",
            rf"(?:{_TITLE})\.(?!\.)",
            rf"(?:\p{{L}}\.){{2,6}}{_END}",
            r"(?:b/c|w/o|a/c)\b|w/",
            r"\d{1,4}(?:[-/]\d{1,4}){2,3}|\d{3}-\d{4}",
            r"\d++(?:[.,:]\d++)++",
            rf"\d{{1,9}}(?=(?:[ap]m|min(?:ute)?s?|h(?:ou)?rs?|[kmgt]b|oz|lbs?){_END})",
            rf"(?:(?:{_PREFIX})-(?=\p{{L}}))?(?:(?!n{_APOSTROPHE}t{_END}){_LETTER})++"
            rf"(?:{_APOSTROPHE}(?!(?:s|m|d|re|ve|ll){_END})\p{{L}}++|\.(?:com|org|net){_END})?",
            rf"(?:[:;=]-?(?:\)++|\(++|[dp/]{_END})|<3)",
            r"[.!?\u2026]++|-++|\*++|_++|=++|\$++|\+++|,++",
            r"(?![\s\p{Cc}\p{Cf}])\X",
        ]
    ),
    regex.IGNORECASE,
)
_STRAIGHT_APOSTROPHE = str.maketrans("\u2018\u2019\u00b4`", "''''")


def word_spans(text: str) -> list[tuple[int, int]]:
    return [match.span() for match in _WORD.finditer(text)]


@lru_cache(maxsize=100_000)
def fold(word: str) -> str:
    """The word without letter case, accents or curly apostrophes."""
    if word.isascii() and "`" not in word:
        return word.lower()
    letters = unicodedata.normalize("NFKD", word.translate(_STRAIGHT_APOSTROPHE).casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@lru_cache(maxsize=10_000)
def fold_phrase(phrase: str) -> str:
    """Folded words joined by spaces, so that "Well-priced" and "well priced" are one phrase."""
    return " ".join(fold(word) for word in _WORD.findall(phrase) if word != "-")
