"""Other processes, for work that Python can't overlap in one. They are spawned on every system."""

import atexit
import gc
import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from reportgen.diagnostics import error

if TYPE_CHECKING:
    from concurrent.futures import Executor

# Each worker has a core to itself, and a sum's last digits must not depend on the thread count.
ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
_IDLE_SECONDS = 60  # then a worker leaves, even one whose parent was killed


def collect_rarely() -> None:
    """Imports make many objects that live to the end: looking among them for garbage is waste."""
    gc.set_threshold(400_000, 5, 20)
    atexit.register(gc.freeze)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def workers(count: int) -> Iterator["Executor"]:
    """Unlike multiprocessing's, loky's workers don't import the caller's main script again."""
    from loky import get_reusable_executor
    from loky.process_executor import TerminatedWorkerError

    # loky warns when it replaces a worker that left, idle or grown large, just as a job came. No
    # job is lost, unless the caller makes warnings errors: that would break the pool. It warns
    # from a thread of its own, which catch_warnings can't safely cover.
    warnings.filterwarnings("ignore", category=UserWarning, module=r"loky\.")
    try:
        yield get_reusable_executor(
            count, timeout=_IDLE_SECONDS, env=ONE_THREAD, initializer=collect_rarely
        )
    except TerminatedWorkerError as failure:
        message = "a process that shared the work was stopped, most likely for lack of memory"
        raise error(message, hint="close other programs, then try again") from failure
