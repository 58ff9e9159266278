"""Work that is kept on disk between runs.

SQLite's transactions keep it whole when runs share it or one is killed, and checksums when the
power fails. A cache that cannot be read or written is no error: the work is simply done again.
"""

import os
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path

from platformdirs import user_cache_path

MAX_BYTES = 200_000_000
_KEYS_PER_QUERY = 500


def cache_folder() -> Path | None:
    chosen = os.environ.get("ASPECTRA_CACHE")
    return None if chosen == "off" else Path(chosen) if chosen else user_cache_path("aspectra")


def digest(*parts: bytes) -> bytes:
    return blake2b(b"\0".join(parts), digest_size=20).digest()


def fingerprint(files: Iterable[Path]) -> bytes:
    """Changes when any of the files does."""
    states = [(str(file), file.stat().st_size, file.stat().st_mtime_ns) for file in sorted(files)]
    return digest(repr(states).encode())


@dataclass(frozen=True)
class Cache:
    """Bytes by key. Past `max_bytes`, the oldest entries go."""

    name: str
    max_bytes: int = MAX_BYTES

    def get(self, keys: Sequence[bytes]) -> dict[bytes, bytes]:
        found: dict[bytes, bytes] = {}
        with self._tolerating_faults(), closing(self._connect()) as database:
            for first in range(0, len(keys), _KEYS_PER_QUERY):
                some = keys[first : first + _KEYS_PER_QUERY]
                query = (
                    f"SELECT key, value, sum FROM kept WHERE key IN ({','.join('?' * len(some))})"
                )
                rows = database.execute(query, some)
                found |= {key: value for key, value, total in rows if _is_whole(key, value, total)}
        return found

    def put(self, entries: Mapping[bytes, bytes]) -> None:
        rows = [(key, value, digest(key, value)) for key, value in entries.items()]
        with self._tolerating_faults(), closing(self._connect()) as database, database:
            database.executescript(_PREPARE)
            database.executemany("INSERT OR REPLACE INTO kept VALUES (?, ?, ?)", rows)
            while database.execute(_BYTES_USED).fetchone()[0] > self.max_bytes:
                if not database.execute(_DROP_OLDEST).rowcount:
                    break

    @property
    def _path(self) -> Path:
        folder = cache_folder()
        if folder is None:
            raise FileNotFoundError("caching is off")
        return folder / f"{self.name}.sqlite"

    def _connect(self) -> sqlite3.Connection:
        # Parses hold the reviews' words, so only their owner may read them.
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._path.touch(mode=0o600)
        return sqlite3.connect(self._path, timeout=5)

    @contextmanager
    def _tolerating_faults(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.OperationalError):  # empty, read-only, full or busy
            pass
        except sqlite3.DatabaseError:  # damaged
            with suppress(OSError):
                self._path.unlink()


def _is_whole(key: bytes, value: object, total: bytes) -> bool:
    return isinstance(value, bytes) and digest(key, value) == total


_PREPARE = """PRAGMA synchronous = OFF; PRAGMA auto_vacuum = FULL;
    CREATE TABLE IF NOT EXISTS kept (key BLOB UNIQUE, value BLOB, sum BLOB)"""
_BYTES_USED = """SELECT (page_count - freelist_count) * page_size
    FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
_DROP_OLDEST = """DELETE FROM kept
    WHERE rowid <= (SELECT min(rowid) + (max(rowid) - min(rowid)) / 8 FROM kept)"""
