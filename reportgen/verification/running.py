"""Runs one listing in a clean process and a folder of its own."""

import math
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from importlib.metadata import packages_distributions
from pathlib import Path

from reportgen.diagnostics import InputError, error
from reportgen.results.values import shown
from reportgen.verification.harness import REPORT, STEP_END, program
from reportgen.verification.lock import Record
from reportgen.verification.scripts import Script, matches

MAX_OUTPUT_BYTES = 1_000_000
_RECORDED_DIGITS = 10  # the last few differ between machines, and would clutter a diff
_INSTALL_R = {
    "darwin": "brew install r",
    "win32": "winget install RProject.R, and add its bin folder to PATH",
}
_MISSING = re.compile(r"there is no package called [‘'\"]([\w.]+)|No module named '(\w+)")
_SETTINGS = {"TZ": "UTC", "LANGUAGE": "en", "COLUMNS": "100", "MPLBACKEND": "Agg", "NO_COLOR": "1"}


def run_script(script: Script, data: Mapping[str, Path | bytes], timeout: float) -> Record:
    """`data` holds the files that the listing may read, by name."""
    with tempfile.TemporaryDirectory(prefix="reportgen-") as temporary:
        folder, working = Path(temporary), Path(temporary, "work")
        working.mkdir()
        for name, content in data.items():
            if isinstance(content, bytes):
                (working / name).write_bytes(content)
            else:
                shutil.copyfile(content, working / name)
        name, text = program(script, _packages(script))
        (folder / name).write_text(text, encoding="utf-8")
        output = _execute(script, folder / name, working, timeout)
        if not (folder / REPORT).exists():
            raise _failure(script, "stopped before its end", "remove the call that quits")
        report = (folder / REPORT).read_text(encoding="utf-8")
    for path, stand_in in ((working, "."), (folder, ".."), (sys.prefix, "…"), (Path.home(), "~")):
        output = re.sub(rf"(?<![\w/]){re.escape(str(path))}\b", stand_in, output)
    reported = defaultdict[str, list[str]](list)
    for line in report.splitlines():
        label, _, value = line.partition("\t")
        reported[label].append(value)
    versions = {label: values[0] for label, values in reported.items() if label[0] != "#"}
    steps = [_lines(step) for step in output.split(STEP_END)[:-1]]
    return Record(script.code_hash, script.data_hash, versions, steps, _numbers(script, reported))


def _packages(script: Script) -> list[str]:
    """Those whose versions are recorded. An author's are read from the code."""
    if script.findings:
        return list(script.listing.packages)
    code = script.listing.steps[0].code
    if script.language == "r":
        return []  # R says itself which ones are attached
    modules = re.findall(r"^\s*(?:import|from)\s+(\w+)", code, re.MULTILINE)
    owners = packages_distributions()
    return list(dict.fromkeys(owners[module][0] for module in modules if module in owners))


def _command(script: Script, file: Path) -> list[str]:
    if script.language == "python":
        return [sys.executable, "-s", "-P", "-X", "utf8", str(file)]
    if not (rscript := shutil.which("Rscript")):
        line = _INSTALL_R.get(sys.platform, "apt install r-base")
        hint = f"install R: {line}\nor run the Python listings alone, with --code python"
        raise error("Rscript isn't on PATH, so the R listings can't run", hint=hint)
    return [rscript, "--no-init-file", "--no-restore", "--encoding=UTF-8", str(file)]


def _execute(script: Script, file: Path, working: Path, timeout: float) -> str:
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONPATH"}
    environment |= _SETTINGS | {"REPORTGEN_RUN": str(file.parent), "PYTHONHASHSEED": "0"}
    if sys.platform != "win32":
        environment["LC_ALL"] = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"
    printed, complaints = file.with_name("stdout"), file.with_name("stderr")
    with printed.open("wb") as stdout, complaints.open("wb") as stderr:
        process = subprocess.Popen(
            _command(script, file),
            stdin=subprocess.DEVNULL,
            stdout=stdout,
            stderr=stderr,
            cwd=working,
            env=environment,
            start_new_session=True,
        )
        try:
            _wait(script, process, timeout, [printed, complaints])
        finally:
            _stop(process)
    if process.returncode:
        raise _crash(script, complaints.read_text(encoding="utf-8", errors="replace"))
    return printed.read_text(encoding="utf-8", errors="replace")


def _wait(
    script: Script, process: subprocess.Popen[bytes], timeout: float, logs: list[Path]
) -> None:
    deadline = time.monotonic() + timeout
    while True:
        with suppress(subprocess.TimeoutExpired):
            process.wait(0.1)
        if any(log.stat().st_size > MAX_OUTPUT_BYTES for log in logs):
            limit = f"printed more than the limit of {MAX_OUTPUT_BYTES // 1_000_000} MB"
            raise _failure(script, limit, "print only what the reader needs")
        if process.returncode is not None:
            return
        if time.monotonic() > deadline:
            raise _failure(
                script, f"ran past the limit of {timeout:g} s", "raise it with --timeout"
            )


def _stop(process: subprocess.Popen[bytes]) -> None:
    """The process, and any that it started."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()


def _crash(script: Script, complaints: str) -> InputError:
    if missing := _MISSING.search(complaints):
        r_package, module = missing.groups()
        in_r = f"""Rscript -e 'install.packages("{r_package}", repos = "https://cloud.r-project.org")'"""
        hint = in_r if r_package else f"{Path(sys.executable).name} -m pip install {module}"
        return _failure(script, f"needs the package {r_package or module}", hint)
    lines = [line for line in complaints.strip().splitlines() if line != "Execution halted"]
    said = lines[-1:] if script.language == "python" else lines[-4:]
    return _failure(script, "failed", "\n".join(f"it said: {line.strip()}" for line in said))


def _failure(script: Script, what: str, hint: str) -> InputError:
    return error(f"{script.title} {what}", script.place, hint)


def _numbers(script: Script, reported: Mapping[str, list[str]]) -> dict[str, float]:
    ours, numbers = script.every_number(), {}
    for index, pattern in enumerate(script.listing.probes):
        paths, values = [path for path in ours if matches(pattern, path)], reported[f"#{index}"]
        if paths and len(paths) != len(values):
            counts = f"gave {len(values)} numbers for {pattern}, where the page has {len(paths)}"
            raise _failure(script, counts, "the listing and the page fit different models")
        for path, value in zip(paths, values, strict=False):
            if value != "NA" and math.isfinite(float(value)):
                numbers[path] = float(f"{float(value):.{_RECORDED_DIGITS}g}")
    return {shown(path): numbers[path] for path in script.numbers() if path in numbers}


def _lines(output: str) -> list[str]:
    text = "\n".join(line.rstrip() for line in output.splitlines()).strip("\n")
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f]", "", text).splitlines()
