import operator
import os
import pickle
import runpy
import shutil
import sys
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pyarrow as pa
import pytest

import aspectra
from aspectra.errors import InputError
from aspectra.integrations import spark as integration
from aspectra.integrations.spark import add_opinions
from tests.support.domains import write_diner
from tests.support.integrations import TEXTS, cli_records, train_model

sql = pytest.importorskip("pyspark.sql")
pytest.importorskip("pandas")
pytestmark = pytest.mark.skipif(not shutil.which("java"), reason="Spark needs Java")
EXAMPLE = Path(__file__).parents[2] / "examples" / "spark_job.py"


@pytest.fixture(scope="module")
def spark(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYSPARK_PYTHON", sys.executable)
        patch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
        settings = {
            "spark.driver.host": "127.0.0.1",
            "spark.driver.bindAddress": "127.0.0.1",
            "spark.ui.enabled": "false",
            "spark.ui.showConsoleProgress": "false",
            "spark.sql.shuffle.partitions": "2",
            "spark.sql.warehouse.dir": str(tmp_path_factory.mktemp("warehouse")),
        }
        with sql.SparkSession.builder.master("local[2]").config(map=settings).getOrCreate() as it:
            yield it


@pytest.fixture(scope="module")
def rules():
    return aspectra.load("restaurant", "rules")


def frame_of(spark, texts):
    return spark.createDataFrame(pa.table({"id": range(len(texts)), "text": texts}))


def results_in(frame, column="aspectra"):
    return [row[column].asDict(recursive=True) for row in sorted(frame.collect())]


def expected_from(records):
    return [
        {
            "opinions": [{"link": None} | opinion for opinion in record["opinions"]],
            **{name: record.get(name) for name in ("summary", "sentences", "skipped")},
        }
        for record in records
    ]


def test_the_results_are_the_clis(spark, tmp_path):
    texts = [*TEXTS, None]
    results = add_opinions(frame_of(spark, texts), aspectra.load("restaurant"))
    expected = expected_from(cli_records(tmp_path, texts, "--domain", "restaurant"))
    assert results_in(results) == expected
    assert expected[0]["opinions"] and expected[4]["skipped"]


def test_own_folders_are_shipped_and_two_analyzers_stay_apart(spark, rules, tmp_path):
    own = tmp_path / "own"
    model = train_model(write_diner(own / "diner"), own / "model")
    expected = expected_from(cli_records(tmp_path, TEXTS, "--model", model))
    first = add_opinions(frame_of(spark, TEXTS), aspectra.load(model=model), output_column="own")
    both = add_opinions(first, rules, partitions="keep")
    shutil.rmtree(own)
    by_rules = expected_from(review.to_dict() for review in rules.analyze_many(TEXTS))
    assert results_in(both, "own") == expected != by_rules
    assert results_in(both) == by_rules


class Witness:
    """A parser whose every unpickling makes a folder named after the process."""

    def __init__(self, parser, folder):
        self.parser, self.folder = parser, folder

    def __reduce__(self):
        prefix = Call(str, Call(os.getpid))
        return operator.getitem, ((self.parser, Call(tempfile.mkdtemp, "", prefix, self.folder)), 0)


class Call:
    """Workers cannot import this module, so the pickle names only the standard library."""

    def __init__(self, function, *arguments):
        self.reduced = function, arguments

    def __reduce__(self):
        return self.reduced


def test_each_worker_loads_the_analyzer_once(spark, rules, tmp_path):
    watched = replace(rules, parser=Witness(rules.parser, str(tmp_path)))
    results = add_opinions(frame_of(spark, TEXTS * 10).coalesce(1), watched, partitions=12)
    for _ in range(2):
        assert len(set(results.select(sql.functions.spark_partition_id()).collect())) == 12
    loads = Counter(folder.name[:-8] for folder in tmp_path.iterdir())
    assert set(loads.values()) == {1}
    assert len(loads) < 12


def test_one_partition_is_spread_over_the_cores_unless_it_is_kept(spark, rules):
    frame = frame_of(spark, TEXTS).coalesce(1)
    where = "id", "spark_partition_id()"
    assert {row[1] for row in add_opinions(frame, rules).selectExpr(*where).collect()} == {0, 1}
    kept = add_opinions(frame, rules, partitions="keep").selectExpr(*where).collect()
    assert kept == [(index, 0) for index in range(len(TEXTS))]


def test_every_column_and_row_is_kept(spark, rules):
    frame = spark.range(2).selectExpr(
        "'The soup was cold.' as `My Review.text`",
        "1 as `a``b`",
        "'one' as twice",
        "2.50 as twice",
        "null as nothing",
        "timestamp'2026-03-02 10:00:00.123456' as c0",
        "named_struct('x.y', array(map('k', date'2026-03-02'), null), 'raw', x'ff') as result",
    )
    frame = frame.withMetadata("nothing", {"comment": "kept"})
    results = add_opinions(frame, rules, "my review.text", "what.was said")
    assert results.schema[:-1] == frame.schema
    assert results.columns[-1] == "what.was said"
    rows = results.collect()
    assert [row[:-1] for row in rows] == frame.collect()
    assert [row[-1].opinions[0].target for row in rows] == ["soup", "soup"]
    assert add_opinions(frame.limit(0), rules, "My Review.text").collect() == []


def test_bytes_that_are_not_utf8_do_not_stop_the_job(spark, rules):
    frame = spark.sql("select concat('The soup was cold. ', cast(x'ff' as string)) as text")
    [row] = add_opinions(frame, rules).selectExpr("right(hex(text), 2)", "aspectra").collect()
    assert (row[0], row.aspectra.opinions[0].target) == ("FF", "soup")


def test_a_large_batch_is_answered_in_slices(rules, monkeypatch):
    monkeypatch.setattr(integration, "SLICE_ROWS", 3)
    monkeypatch.setattr(integration, "SLICE_BYTES", 100)
    batch = pa.record_batch({"text": ["Good. " * 20, "", None, "", "The soup was cold."]})
    slices = list(integration._analysed(pickle.dumps(rules), 0, [batch]))
    assert list(map(len, slices)) == [1, 3, 1]
    assert slices[-1].to_pylist()[0]["result"]["opinions"][0]["target"] == "soup"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"text_column": "txet"}, "Did you mean 'text'"),
        ({"text_column": "id"}, "'id' holds bigint"),
        ({"text_column": "twice"}, "2 columns are named"),
        ({"output_column": "ID"}, "already a column 'ID'"),
        ({"partitions": 0}, "a number from 1"),
    ],
)
def test_faults_are_named_before_any_job_runs(spark, rules, options, message):
    frame = spark.range(1).selectExpr("id", "'' as text", "'' as twice", "'' as twice")
    with pytest.raises(InputError, match=message):
        add_opinions(frame, rules, **options)


def test_the_example_runs(spark, capsys):
    runpy.run_path(str(EXAMPLE))
    assert "|Harbour|FOOD#QUALITY|negative|" in capsys.readouterr().out.replace(" ", "")
