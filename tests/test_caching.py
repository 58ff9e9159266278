import os
import sqlite3
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from aspectra.caching import Cache
from aspectra.domains.loading import load_domain
from aspectra.errors import DomainError
from aspectra.knowledge import lexicon_cache


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("ASPECTRA_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_entries_come_back_and_only_their_owner_can_read_them(folder):
    Cache("c").put({b"a": b"1", b"b": b"2"})
    assert Cache("c").get([b"a", b"z"]) == {b"a": b"1"}
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700
    assert stat.S_IMODE((folder / "c.sqlite").stat().st_mode) == 0o600


def test_the_oldest_entries_make_room(folder):
    cache = Cache("c", max_bytes=200_000)
    for number in range(100):
        cache.put({b"%d" % number: os.urandom(10_000)})
    assert (folder / "c.sqlite").stat().st_size <= 220_000
    assert cache.get([b"0", b"99"]).keys() == {b"99"}


def test_a_damaged_cache_is_started_again(folder):
    cache = Cache("c")
    cache.put({b"a": b"1"})
    (folder / "c.sqlite").write_bytes(b"not a database" * 100)
    assert cache.get([b"a"]) == {}
    cache.put({b"a": b"2"})
    assert cache.get([b"a"]) == {b"a": b"2"}


def test_an_altered_entry_is_not_returned(folder):
    Cache("c").put({b"a": b"first value"})
    path = folder / "c.sqlite"
    path.write_bytes(path.read_bytes().replace(b"first value", b"other value"))
    assert Cache("c").get([b"a"]) == {}


def test_reading_does_not_wait_for_a_run_that_is_writing(folder):
    Cache("c").put({b"a": b"1"})
    with closing(sqlite3.connect(folder / "c.sqlite")) as other:
        other.execute("BEGIN IMMEDIATE")
        assert Cache("c").get([b"a"]) == {b"a": b"1"}


@pytest.mark.parametrize("setting", ["off", os.devnull])
def test_without_a_usable_folder_nothing_is_kept(setting, monkeypatch):
    monkeypatch.setenv("ASPECTRA_CACHE", setting)
    Cache("c").put({b"a": b"1"})
    assert Cache("c").get([b"a"]) == {}


def test_runs_can_share_the_cache():
    keys = [b"%d" % number for number in range(20)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda key: Cache("c").put({key: key * 1000}), keys))
    assert Cache("c").get(keys) == {key: key * 1000 for key in keys}


def test_a_run_killed_while_writing_loses_nothing_older():
    Cache("c").put({b"old": b"kept"})
    writer = (
        "from aspectra.caching import Cache\n"
        "for n in range(300):\n"
        "    Cache('c').put({b'%d.%d' % (n, i): bytes(2000) for i in range(50)})\n"
        "    print(flush=True)"
    )
    with subprocess.Popen([sys.executable, "-c", writer], stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        process.kill()
    assert Cache("c").get([b"old", b"0.49"]) == {b"old": b"kept", b"0.49": bytes(2000)}


def write_large_domain(folder, categories="FOOD#QUALITY"):
    (folder / "domain.yaml").write_text(f"categories: [{categories}]\nlexicons: menu.yaml\n")
    (folder / "menu.yaml").write_text(
        "part_of: targets\ndefaults: {entity: FOOD, pos: NOUN}\nremove: [tea]\nentries:\n"
        "  - {words: Crème Brûlée, for: soup, force: {category: FOOD#QUALITY}, veto: opinion,"
        " weight: 0, with: {course: last}}\n" + "".join(f"  - dish{n}\n" for n in range(3000))
    )


def test_a_cached_lexicon_equals_the_file_and_is_not_read_again(tmp_path, monkeypatch):
    def contents():
        (part,) = load_domain(tmp_path).rule_set.lexicons.parts
        senses = [(sense.model_dump(), sense.place.at(), phrases) for sense, phrases in part.listed]
        return part.name, part.header.part_of, part.header.remove, senses, part.lines

    write_large_domain(tmp_path)
    first = contents()
    monkeypatch.delattr(lexicon_cache, "read_lexicon")
    assert contents() == first


def test_a_cached_lexicon_follows_edits_and_is_still_checked(tmp_path):
    write_large_domain(tmp_path)
    load_domain(tmp_path)
    with (tmp_path / "menu.yaml").open("a") as lexicon:
        lexicon.write("  - gumbo\n")
    assert load_domain(tmp_path).rule_set.lexicons.listings("gumbo")
    (tmp_path / "domain.yaml").write_text("categories: [FOOD#PRICES]\nlexicons: menu.yaml\n")
    with pytest.raises(DomainError, match=r"menu.yaml:5: .*unknown category 'FOOD#QUALITY'"):
        load_domain(tmp_path)


def test_the_later_of_two_entries_for_a_phrase_stays_later_in_the_cache(tmp_path):
    (tmp_path / "domain.yaml").write_text("lexicons: words.yaml\n")
    entries = [(f"word{n}", "positive") for n in range(1000)]
    entries += [("cold", "negative"), ("cold", "positive")]
    lines = [f"  - {{words: {word}, polarity: {polarity}}}\n" for word, polarity in entries]
    (tmp_path / "words.yaml").write_text("entries:\n" + "".join(lines))
    for _ in ("read", "cached"):
        listings = load_domain(tmp_path).rule_set.lexicons.listings("cold")
        assert [listing.sense.polarity for listing in listings] == ["negative", "positive"]
