"""Builds a folder of specs as a site. Only what changed is built again, on every core."""

import shutil
import tempfile
from collections import defaultdict
from pathlib import Path

from reportgen.diagnostics import Place, Problem, Problems, error
from reportgen.files import unchanged
from reportgen.output import refuse_overwriting, writing
from reportgen.pipeline.project import Project
from reportgen.site.entries import Outcome, build_entry, staged
from reportgen.site.index import site_files
from reportgen.site.publishing import Written, holds, publish
from reportgen.site.sharing import for_each_spec
from reportgen.site.survey import Survey, survey_site

_LEAST_SHARED = 6  # specs; fewer are built before another process has loaded its libraries


def build_site(project: Project, out: Path) -> tuple[list[Path], list[Problem]]:
    problems = Problems()
    survey = survey_site(project, problems)
    if not survey.neighbours and not problems.failed:
        raise error("no spec here is in that language", hint="check --lang")
    is_new = not out.exists()
    with writing():
        out.mkdir(parents=True, exist_ok=True)
        staging = Path(tempfile.mkdtemp(prefix=".reportgen-", dir=out))
    try:
        outcomes = _outcomes(project, survey, out, staging, problems)
        files: dict[str, Written] = {}
        texts: dict[str, dict[str, str]] = defaultdict(dict)
        for path, outcome in outcomes.items():
            problems.found += outcome.warnings
            for name, content_hash in outcome.files.items():
                if files.setdefault(name, Written(path.stem, content_hash)).hash != content_hash:
                    message = f"'{files[name].spec}' writes {name} too"
                    problems.add(message, Place(str(path)), "rename one of the specs")
            for language, text in outcome.texts.items():
                texts[language][path.stem] = text
        problems.raise_errors(project.request.strict)
        inputs = (name for outcome in outcomes.values() for name in outcome.inputs)
        refuse_overwriting((out / name for name in files), inputs)
        if survey.listed:
            shared = staged(site_files(project, survey.listed, texts), staging)
            files |= {name: Written("", content_hash) for name, content_hash in shared.items()}
        publish(out, staging, files, {path.stem for path in project.specs()}, project.request)
    finally:
        shutil.rmtree(staging, ignore_errors=True)
        if is_new and not any(out.iterdir()):
            out.rmdir()
    return [out / name for name in files], problems.distinct()


def _outcomes(
    project: Project, survey: Survey, out: Path, staging: Path, problems: Problems
) -> dict[Path, Outcome]:
    cache, formats = project.cache, project.request.formats
    keys = {
        path: cache.key("pages", str(path), str(Path.cwd()), project.settings_hash, formats, near)
        for path, near in survey.neighbours.items()
    }
    outcomes: dict[Path, Outcome] = {}
    for path, key in keys.items():
        known = cache.get(key, Outcome)
        if known and unchanged(known.inputs) and holds(out, known.files):
            outcomes[path] = known
    jobs = {path: (survey.neighbours[path], staging) for path in keys if path not in outcomes}
    for path, outcome in for_each_spec(project, build_entry, jobs, problems, _LEAST_SHARED):
        cache.put(keys[path], outcome)
        outcomes[path] = outcome
    return {path: outcomes[path] for path in keys if path in outcomes}
