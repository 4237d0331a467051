"""Times whole processes, as a user waits for them."""

import compileall
import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from select import select
from typing import NamedTuple

CHECKOUT = Path(__file__).parent.parent


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # the peak of the process and its workers together

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def run(command: Sequence[object], folder: Path, **environment: str) -> Cost:
    with (folder / "log.txt").open("w+") as log:
        start = time.perf_counter()
        process = subprocess.Popen(
            [*map(str, command)], cwd=folder, env=os.environ | environment, stdout=log, stderr=log
        )
        most, earlier = 0.0, {process.pid: 0.0}
        ended = os.pidfd_open(process.pid)
        while not select([ended], [], [], 0.03)[0]:
            peaks = _peaks(process.pid)
            # A child seen only once may not have left its parent's memory yet.
            most = max(most, sum(peaks[pid] for pid in peaks.keys() & earlier.keys()))
            earlier = peaks
        seconds = time.perf_counter() - start
        os.close(ended)
        if process.wait():
            log.seek(0)
            sys.exit(f"{command} failed:\n{log.read()}")
    return Cost(seconds, most)


def _peaks(pid: int) -> dict[int, float]:
    """The high-water mark of a process and of each one below it, from Linux's /proc."""
    try:
        status = Path(f"/proc/{pid}/status").read_text()
        peaks = {pid: int(status.partition("VmHWM:")[2].split()[0]) / 1024}
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            for child in children.read_text().split():
                peaks |= _peaks(int(child))
    except (OSError, IndexError):  # it has just ended
        return {}
    return peaks


def reportgen(folder: Path, *arguments: object) -> Cost:
    """The command, with its cache in `folder`."""
    program = Path(sys.executable).with_name("reportgen")
    return run([program, *arguments], folder, REPORTGEN_CACHE=str(folder / ".cache"))


def cold(folder: Path, *arguments: object) -> Cost:
    for leftover in (".cache", "build"):
        shutil.rmtree(folder / leftover, ignore_errors=True)
    return reportgen(folder, *arguments)


def median(measure: Callable[[], Cost], times: int = 5) -> Cost:
    costs = [measure() for _ in range(times)]
    return Cost(*(statistics.median(column) for column in zip(*costs, strict=True)))


def compile_bytecode() -> None:
    """As pip does at install. A checkout may have none, and would compile on every run."""
    compileall.compile_dir(CHECKOUT / "reportgen", quiet=1)
