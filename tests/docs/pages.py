"""Run a docs page as its reader would.

Each `sh` block runs in a new shell, on a terminal, in one folder. Each line of a `text` block
that directly follows must appear in its output, in order and whatever the spacing. `...` stands
for anything. A `shell` block is not run. A page's `python` blocks run as one script.
"""

import contextlib
import os
import pty
import re
import subprocess
import sys
import sysconfig
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"
FENCE = r"^```{}\n((?:(?!```).*\n)*)```$"
STEP = re.compile(FENCE.format("sh") + r"(?:\s*" + FENCE.format("text") + ")?", re.MULTILINE)


def run_page(page, folder):
    steps = STEP.findall(page.read_text(encoding="utf-8"))
    assert steps, f"{page} has no sh block"
    for script, shown in steps:
        status, output = run_on_terminal(script, folder)
        assert status == 0, f"{page}: status {status} from\n{script}\n{output}"
        rest = " ".join(output.split())
        for part in re.split(r"\n|\.\.\.", shown):
            part = " ".join(part.split())
            assert part in rest, f"{page}: no {part!r} in the output of\n{script}\n{output}"
            rest = rest[rest.index(part) + len(part) :]


def run_python_blocks(page, folder):
    """Returns what they print."""
    blocks = re.findall(FENCE.format("python"), page.read_text(encoding="utf-8"), re.MULTILINE)
    (folder / "page.py").write_text("\n".join(blocks), encoding="utf-8")
    return subprocess.check_output([sys.executable, "page.py"], cwd=folder, text=True)


def run_on_terminal(script, folder):
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    screen, terminal = pty.openpty()
    process = subprocess.Popen(
        ["bash", "-euo", "pipefail", "-c", script],
        cwd=folder,
        env=os.environ | {"PATH": path, "TERM": "dumb", "COLUMNS": "100", "LINES": "50"},
        stdin=subprocess.DEVNULL,
        stdout=terminal,
        stderr=terminal,
    )
    os.close(terminal)
    output = b""
    with contextlib.suppress(OSError):  # how Linux ends a terminal's output
        while chunk := os.read(screen, 4096):
            output += chunk
    os.close(screen)
    return process.wait(), output.decode()
