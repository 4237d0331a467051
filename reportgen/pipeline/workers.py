"""Other processes, for work that Python can't overlap in one. They are spawned on every system."""

import atexit
import gc
import os
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from concurrent.futures import Executor

# Each worker has a core to itself, and a sum's last digits must not depend on the thread count.
ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


def collect_rarely() -> None:
    """Imports make many objects that live to the end: looking among them for garbage is waste."""
    gc.set_threshold(400_000, 5, 20)
    atexit.register(gc.freeze)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def workers(count: int) -> "Executor":
    """Unlike multiprocessing's, loky's workers don't import the caller's main script again."""
    from loky import get_reusable_executor

    executor: Executor = get_reusable_executor(
        count, timeout=60, env=ONE_THREAD, initializer=collect_rarely
    )
    return executor
