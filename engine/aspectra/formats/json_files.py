"""JSON Lines and JSON arrays: exports from elsewhere, and Aspectra's own results."""

import json
import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from aspectra.errors import InputError
from aspectra.formats.columns import SAMPLE_ROWS, Columns, Row, find_columns
from aspectra.formats.decoding import encodable, split_lines
from aspectra.formats.sources import BLOCK_SIZE, Source
from aspectra.reviews import Review

# Python's own decoder, since it takes what exports really hold: NaN, 30-digit ids, raw tabs.
DECODER = json.JSONDecoder(parse_constant=lambda name: None, strict=False)
BETWEEN_ITEMS = re.compile(r"[\s,]*")
LONGEST_CUT_WORD = 12  # a block can end within "-Infinity" or the two escapes of an emoji


class Item(NamedTuple):
    line: int
    row: Row
    fault: str | None = None
    raw: str = ""  # what stood in the file, if it has a fault


def read_json(source: Source) -> Iterator[Review]:
    items = _items(source)
    sample = list(islice(items, SAMPLE_ROWS))
    columns = _columns(sample, source)
    for number, item in enumerate(chain(sample, items), 1):
        origin = f"{source.name}:{item.line}"
        if item.fault:
            yield columns.review({columns.text: item.raw}, number, origin, item.fault)
        elif _is_result(item.row) and columns.text == "text":
            from aspectra.formats.record_reader import from_record

            yield from_record(item.row, number, origin)
        else:
            yield columns.review(item.row, number, origin, _text_fault(item.row, columns.text))


def _is_result(row: Row) -> bool:
    return "text" in row and isinstance(row.get("opinions"), list)


def _columns(sample: list[Item], source: Source) -> Columns:
    rows = [item.row for item in sample if not item.fault]
    if sample and not rows:
        raise InputError(f"{source.name}:{sample[0].line}: {sample[0].fault}")
    if not rows or (source.text_column is None and any(map(_is_result, rows))):
        return Columns("text", "id")
    return find_columns(list(dict.fromkeys(chain.from_iterable(rows))), rows, source)


def _text_fault(row: Row, key: str) -> str | None:
    if key not in row:
        return f"there is no '{key}' in this object. Add it."
    if isinstance(row[key], list | dict):
        return f"'{key}' is not text. Give each review an object of its own."
    return None


def _items(source: Source) -> Iterator[Item]:
    texts, opening = source.texts(), ""
    while not opening.strip() and (more := next(texts, None)) is not None:
        opening += more
    if opening.lstrip().startswith("["):
        above, _, rest = opening.partition("[")
        yield from _array_items(rest, texts, 1 + above.count("\n"), source)
        return
    lines = (pair for pair in enumerate(split_lines(chain([opening], texts)), 1) if pair[1].strip())
    for index, (number, line) in enumerate(lines):
        if index == 0 and line.strip() == "{":
            raise InputError(
                f"{source.name}:{number}: an object that spans lines. "
                "Write one object a line, or put the reviews in one array: [{...}, {...}]."
            )
        yield _line_item(number, line.rstrip("\r\n"))


def _line_item(number: int, line: str) -> Item:
    try:
        return _item(number, DECODER.decode(line))
    except (ValueError, RecursionError) as error:
        return Item(number, {}, f"not valid JSON ({_cause(error)}). Write one object a line.", line)


def _array_items(text: str, texts: Iterator[str], line: int, source: Source) -> Iterator[Item]:
    """Decodes an item at a time, and reads on whenever the text at hand ends within one."""
    position = 0
    while True:
        if gap := BETWEEN_ITEMS.match(text, position):
            line += gap.group().count("\n")
            position = gap.end()
        if text.startswith("]", position):
            break
        fault = None
        try:
            value, end = DECODER.raw_decode(text, position)
        except (ValueError, RecursionError) as error:
            fault, end = _cause(error), getattr(error, "pos", position)
        may_go_on = fault == "Unterminated string" or len(text) - end <= LONGEST_CUT_WORD
        # As much again, so that a long item is not decoded once for each of its blocks.
        blocks = 1 + (len(text) - position) // BLOCK_SIZE
        if may_go_on and (more := "".join(islice(texts, blocks))):
            text, position = text[position:] + more, 0
            continue
        if fault:
            line += text.count("\n", position, end)
            raise InputError(
                f"{source.name}:{line}: not valid JSON ({fault}). "
                "Correct it, or export the file again."
            )
        yield _item(line, value)
        line += text.count("\n", position, end)
        position = end
    if text[position + 1 :].strip() or any(map(str.strip, texts)):
        raise InputError(
            f"{source.name}:{line}: more follows the end of the array. "
            "Put every review in one array, or write one object a line."
        )


def _item(line: int, value: object) -> Item:
    if isinstance(value, str):
        value = {"text": value}
    if not isinstance(value, dict):
        return Item(line, {}, 'not an object. Write it as {"text": "..."}.', json.dumps(value))
    for key, cell in value.items():
        if isinstance(cell, str):
            value[key] = encodable(cell)  # an export can cut an emoji in two
    return Item(line, value)


def _cause(error: Exception) -> str:
    if isinstance(error, json.JSONDecodeError):
        return error.msg.removesuffix(" at").removesuffix(" starting")
    return "too deep or too long"
