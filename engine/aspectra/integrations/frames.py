"""Results as pandas and Polars data frames, by way of the Parquet writer's Arrow table."""

from collections.abc import Iterable, Iterator
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, Literal, overload

import pyarrow as pa
from pyarrow import compute

from aspectra.analysis.analyzer import Analyzer
from aspectra.analysis.workers import Workers
from aspectra.errors import InputError, SetupError
from aspectra.formats.parquet_writer import to_arrow
from aspectra.integrations.arguments import require
from aspectra.reviews import Review

if TYPE_CHECKING:
    import pandas
    import polars

Per = Literal["review", "opinion"]
_FOUND = ["sentences", "opinions", "summary", "skipped"]


def to_pandas(reviews: Iterable[Review], per: Per = "review") -> "pandas.DataFrame":
    """A row for each review, with the columns of the Parquet output, or for each opinion."""
    _require_package("pandas")
    import pandas

    # Arrow's own types, since NumPy's would turn offsets beside a missing one into floats.
    frame: pandas.DataFrame = _table(reviews, per).to_pandas(types_mapper=pandas.ArrowDtype)
    return frame


def to_polars(reviews: Iterable[Review], per: Per = "review") -> "polars.DataFrame":
    """As `to_pandas`."""
    _require_package("polars")
    import polars

    return polars.DataFrame(_table(reviews, per))


@overload
def analyze_column(
    analyzer: Analyzer | Workers, column: "pandas.Series[Any]"
) -> "pandas.DataFrame": ...
@overload
def analyze_column(analyzer: Analyzer | Workers, column: "polars.Series") -> "polars.DataFrame": ...
def analyze_column(analyzer: Analyzer | Workers, column: Any) -> Any:
    """Columns to put beside `column`: one row for each of its rows, and its pandas index."""
    require(isinstance(analyzer, Analyzer | Workers), "analyzer", "an Analyzer", analyzer)
    kinds = {(kind.__module__.partition(".")[0], kind.__name__) for kind in type(column).__mro__}
    if ("pandas", "Series") in kinds:
        return to_pandas(analyzer.analyze_many(column))[_FOUND].set_axis(column.index)
    if ("polars", "Series") in kinds:
        return to_polars(analyzer.analyze_many(column)).select(_FOUND)
    raise InputError(
        f"Expected a pandas or Polars Series, such as frame['text'], not a {type(column).__name__}."
    )


def _table(reviews: Iterable[Review], per: Per) -> pa.Table:
    require(per in ("review", "opinion"), "per", "'review' or 'opinion'", per)
    table = to_arrow(_results(reviews))
    if per == "review":
        return table
    opinions = table["opinions"].combine_chunks()
    flat = pa.Table.from_struct_array(opinions.flatten())
    return flat.add_column(0, "id", table["id"].take(compute.list_parent_indices(opinions)))


def _results(reviews: Iterable[Review]) -> Iterator[Review]:
    for review in reviews if isinstance(reviews, Iterable) else [None]:
        if not isinstance(review, Review):
            raise InputError("Expected results, such as analyze_many gives, or a list of them.")
        yield review


def _require_package(name: str) -> None:
    if find_spec(name) is None:
        raise SetupError(f"This data frame needs {name}. Run: pip install {name}")
