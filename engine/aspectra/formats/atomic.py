"""Writing a file so that it is either whole or untouched."""

import errno
import glob
import os
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from aspectra.errors import InputError

NO_ROOM = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG}


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A stream whose bytes take the place of `path` only if the block ends without an error."""
    target = Path(os.path.realpath(path))  # a link stays a link
    draft = beside(target, f"{os.urandom(4).hex()}.part")
    in_callers_block = False
    try:
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise InputError(f"{path}: is a folder or is read-only. Choose another name.")
        with draft.open("xb") as stream:
            if target.exists():
                shutil.copymode(target, draft)
            in_callers_block = True
            yield stream
            in_callers_block = False
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(target)
    except OSError as error:
        if in_callers_block and error.errno not in NO_ROOM:
            raise  # not about this file
        raise InputError(
            f"{path}: cannot be written: {error.strerror}. "
            "Choose a folder that exists, is writable and has room."
        ) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def beside(path: Path, suffix: str) -> Path:
    """A hidden file that belongs to `path` alone, however long its name."""
    target = Path(os.path.realpath(path))
    return target.parent / f".{target.name[:40]}.{zlib.crc32(os.fsencode(target.name)):x}.{suffix}"


def remove_drafts(path: Path) -> None:
    """Only a process that was killed outright leaves one."""
    stem = beside(path, "")
    for draft in stem.parent.glob(f"{glob.escape(stem.name)}*.part"):
        draft.unlink(missing_ok=True)


@contextmanager
def replacing_folder(folder: Path) -> Iterator[Path]:
    """No reader ever sees half a folder, and a failure leaves the earlier one in place."""
    target = folder.resolve()
    stem = f".{target.name[:40]}.{os.urandom(4).hex()}"
    draft, earlier = target.with_name(f"{stem}.part"), target.with_name(f"{stem}.old")
    try:
        draft.mkdir(parents=True)
        yield draft
        if target.exists():
            target.rename(earlier)
        draft.rename(target)
    except OSError as error:
        raise InputError(f"{folder}: cannot be written: {error.strerror}.") from None
    finally:
        if earlier.exists() and not target.exists():
            earlier.rename(target)
        for leftover in (draft, earlier):
            shutil.rmtree(leftover, ignore_errors=True)
