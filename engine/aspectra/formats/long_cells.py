"""The `csv` reader, with a limit on a cell's length that is ours alone.

`csv.field_size_limit` would change it for the whole program. The limit belongs to the C module
behind `csv`, and a second instance of that module has its own.
"""

import _csv
from importlib.util import module_from_spec
from typing import Any

LONGEST_CELL = 1 << 26  # also bounds how far an unclosed quote is followed

_spec: Any = _csv.__spec__
_own = module_from_spec(_spec)
_spec.loader.exec_module(_own)
_own.field_size_limit(LONGEST_CELL)

csv_reader = _own.reader
CsvError: type[Exception] = _own.Error
