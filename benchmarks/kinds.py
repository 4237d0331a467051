"""Times each kind at 300 and at 30,000 rows.

    python benchmarks/kinds.py [KIND...]

"Command" is a cold `reportgen build`, in English as HTML. "API" is `reportgen.build` without the
cache, in a process that has its libraries loaded.
"""

import os
import sys
import tempfile
import time
from pathlib import Path

from harness import CHECKOUT, cold, compile_bytecode

import reportgen
from reportgen.pipeline.workers import ONE_THREAD


def through_api(spec: Path) -> float:
    times = []
    for _ in range(2):
        start = time.perf_counter()
        reportgen.build(spec, spec.parent / "api", cache=False)
        times.append(time.perf_counter() - start)
    return min(times)


if __name__ == "__main__":
    os.environ |= ONE_THREAD
    compile_bytecode()
    print("| kind | command, 300 | API, 300 | command, 30,000 | API, 30,000 |")
    print("| --- | --- | --- | --- | --- |")
    for source in sorted((CHECKOUT / "benchmarks/kinds").glob("*.yaml")):
        if sys.argv[1:] and source.stem not in sys.argv[1:]:
            continue
        cells = []
        for rows in (300, 30_000):
            with tempfile.TemporaryDirectory() as folder:
                spec = Path(folder, source.name)
                spec.write_text(source.read_text("utf-8").replace("n: 300", f"n: {rows}"), "utf-8")
                cells += [str(cold(spec.parent, "build", spec)), f"{through_api(spec):.2f} s"]
        print(f"| {source.stem} | {' | '.join(cells)} |", flush=True)
