"""What a new process costs."""

import json
import os
import subprocess
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import mkdtemp

ROOT = Path(__file__).parents[2]


class Failure(Exception):
    """A run that went wrong, so that its time means nothing."""


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float  # the peak of the largest process
    size: int = 0  # of the input
    figures: Mapping[str, float] = field(default_factory=dict)

    def __str__(self) -> str:
        time = f"{self.seconds * 1000:.3g} ms" if self.seconds < 0.1 else f"{self.seconds:.2f} s"
        return f"{time}, {self.megabytes:,.0f} MB"

    @property
    def rate(self) -> float:
        return self.size / self.seconds


class Run:
    """One measurement, with a new folder for what it writes."""

    def __init__(self, parent: Path) -> None:
        self.folder = Path(mkdtemp(dir=parent))
        self.printed, self._report = self.folder / "printed", self.folder / "cost"
        script = Path(__file__).with_name("launcher.py")
        self.launcher: tuple[str | Path, ...] = (sys.executable, "-IS", script, self._report)

    def cost(self) -> Cost:
        """Of the command that `launcher` was put before, once it has ended."""
        seconds, megabytes = map(float, self._report.read_text().split())
        return Cost(seconds, megabytes)

    def command(self, *words: str | Path, **environment: str) -> Cost:
        with self.printed.open("wb") as printed:
            ended = subprocess.run(
                [*self.launcher, *words],
                stdin=subprocess.DEVNULL,
                stdout=printed,
                stderr=subprocess.PIPE,
                cwd=ROOT,
                env=os.environ | environment,
            )
        if ended.returncode:
            said = ended.stderr.decode(errors="replace")[-2_000:]
            raise Failure(f"{' '.join(map(str, words))}: status {ended.returncode}\n{said}")
        return self.cost()

    def script(self, *words: str | Path) -> Cost:
        """A command whose last line is JSON figures. Its own `seconds` leave out its start."""
        whole = self.command(*words)
        figures = json.loads(self.printed.read_bytes().splitlines()[-1])
        seconds = figures.pop("seconds", whole.seconds)
        return replace(whole, seconds=seconds, figures=figures | {"whole seconds": whole.seconds})


def expect(results: float, wanted: int) -> None:
    if results != wanted:
        raise Failure(f"{results:,} results, where {wanted:,} were due")
