"""The listings of a comparison. With `outcomes`, one outcome's steps run in a loop."""

import re
from textwrap import indent

from reportgen.analyses.listings import assembled
from reportgen.analyses.shared.adjustment import adjustment_code
from reportgen.analyses.shared.groups.comparison import Outcome, Part
from reportgen.analyses.shared.groups.options import Adjust
from reportgen.analyses.shared.groups.samples import Design
from reportgen.data.code import Code, vector, wrapped
from reportgen.expressions.literals import python_column, r_column
from reportgen.results.findings import CodeLanguage, Listing, Step
from reportgen.results.values import Group, numbers_in

_IMPORTS = {
    "combinations": "from itertools import combinations",
    "multipletests": "from statsmodels.stats.multitest import multipletests",
}
_R_ASSIGNED = re.compile(r"^(\w+) <- ", re.MULTILINE)
_PYTHON_ASSIGNED = re.compile(r"^(\w+(?:, \w+)*) = ", re.MULTILINE)


def program(
    design: Design,
    parts: list[Part],
    probes: dict[str, Code],
    outcomes: list[Outcome],
    adjust: Adjust,
) -> tuple[list[Part], dict[str, Code]]:
    """All the steps after the data's, and the probes of the numbers that there are."""
    probes = probes | {
        path.removeprefix("test."): code for path, code in probes.items() if path[:5] == "test."
    }
    size = Code("nrow(s)", "len(s)") if design.by else Code("nrow(samples)", "len(samples)")
    probes |= {"n": size, "n_dropped": Code(f"nrow(d) - {size.r}", f"len(d) - {size.python}")}
    parts = [_rows(design), *parts]
    paths = [{_pattern(path) for path, _ in numbers_in(Group(each.values))} for each in outcomes]
    scoring = []
    if design.scores.coded:
        code = Code(*(each.strip() for each in design.scores.scoring("d")))
        scoring.append(Part("data", "groups.code.scores", code))
    if not design.many:
        return scoring + parts, {path: code for path, code in probes.items() if path in paths[0]}
    loop, kept = _loop(design, parts, probes)
    corrected = adjustment_code("p", adjust)
    table = Code(
        f"p_adjusted <- {corrected.r}\nprint(cbind(p, p_adjusted))",
        f"p_adjusted = {corrected.python}\n"
        'print(pd.DataFrame({"p": p, "p_adjusted": p_adjusted}, index=outcomes))',
    )
    gathered = {
        f"outcomes.*.{path}": _gathered(code, kept, places)
        for path, code in probes.items()
        if (places := [place for place, own in enumerate(paths) if path in own])
    }
    steps = [*scoring, loop, Part("adjust", f"groups.code.adjust.{adjust}", table)]
    return steps, gathered | _totals(design)


def listings_of(
    design: Design, parts: list[Part], probes: dict[str, Code]
) -> dict[CodeLanguage, Listing]:
    listings = {}
    for language, data in design.dataset.script(
        [*design.compared, *([design.by.name] if design.by else [])]
    ).items():
        steps = [Step(part.name, part.comment, getattr(part.code, language)) for part in parts]
        if language == "python":
            code = "\n".join(step.code for step in steps)
            lines = (line for name, line in _IMPORTS.items() if f" {name}(" in code)
            steps.append(Step("packages", "", "\n".join(lines)))
        own = {path: getattr(probe, language) for path, probe in probes.items()}
        listings[language] = assembled(language, [data, Listing(tuple(steps), own)])
    return listings


def alternative_argument(alternative: str) -> Code:
    """To follow other arguments. The default is left unsaid."""
    if alternative == "two.sided":
        return Code("", "")
    return Code(f', alternative = "{alternative}"', f', alternative="{alternative}"')


def level_argument(name: str, level: float) -> str:
    """For R, likewise."""
    return "" if level == 0.95 else f", {name} = {level}"


def _pattern(path: tuple[str, ...]) -> str:
    return ".".join((path[0], "*", *path[2:]) if path[0] in ("groups", "pairs") else path)


def _rows(design: Design) -> Part:
    if not design.by:
        columns = vector(design.compared)
        code = Code(
            f"samples <- na.omit(d[{columns.r}])", f"samples = d[{columns.python}].dropna()"
        )
        return Part("rows", "groups.code.complete", code)
    name, by = design.samples[0].outcome.name, design.by.name
    y = Code(r_column("d", name), python_column("d", name))
    y = Code("d[[outcome]]", "d[outcome]") if design.many else y
    code = Code(
        f"s <- na.omit(data.frame(y = {y.r}, g = {r_column('d', by)}))\n"
        "s$g <- factor(s$g)\nsamples <- split(s$y, s$g)",
        f's = pd.DataFrame({{"y": {y.python}, "g": {python_column("d", by)}}}).dropna()\n'
        'samples = {name: x for name, x in s.groupby("g").y}',
    )
    return Part("rows", "groups.code.split", code)


def _loop(design: Design, parts: list[Part], probes: dict[str, Code]) -> tuple[Part, list[str]]:
    """Also the names that Python's `results` keep for each outcome."""
    r, python = ("\n".join(lines) for lines in zip(*(part.code for part in parts), strict=True))
    r_kept = _used(_R_ASSIGNED.findall(r), [code.r for code in probes.values()])
    assigned = ", ".join(_PYTHON_ASSIGNED.findall(python)).split(", ")
    kept = _used(assigned, [code.python for code in probes.values()])
    r += f"\np[outcome] <- {probes['test.p'].r}\nresults[[outcome]] <- mget({vector(r_kept).r})"
    python += f"\np.append({probes['test.p'].python})\nresults.append("
    python += wrapped("dict(", (f"{name}={name}" for name in kept), ")") + ")"
    names = vector(sample.outcome.name for sample in design.samples)
    code = Code(
        f"outcomes <- {names.r}\nresults <- list()\np <- c()\nfor (outcome in outcomes) {{\n"
        f'  cat("\\n==", outcome, "==\\n")\n{indent(r, "  ")}\n}}',
        f"outcomes = {names.python}\nresults, p = [], []\nfor outcome in outcomes:\n"
        f'    print("\\n==", outcome, "==")\n{indent(python, "    ")}',
    )
    return Part("fit", "groups.code.loop", code), kept


def _used(names: list[str], expressions: list[str]) -> list[str]:
    words = set(re.findall(r"(?<![\w$.\"])\w+", " ".join(expressions)))
    return [name for name in dict.fromkeys(names) if name in words]


def _gathered(probe: Code, kept: list[str], places: list[int]) -> Code:
    positions = ", ".join(str(place + 1) for place in places)
    read = f"(lambda {', '.join(kept)}: {probe.python})(**results[i])"
    return Code(
        f"lapply(results[c({positions})], with, {probe.r})",
        f"[v for i in {places} for v in pd.Series({read})]",
    )


def _totals(design: Design) -> dict[str, Code]:
    assert design.by
    r_by, python_by = r_column("d", design.by.name), python_column("d", design.by.name)
    n = Code(
        f"sum(!is.na({r_by}) & rowSums(!is.na(d[outcomes])) > 0)",
        f"({python_by}.notna() & d[outcomes].notna().any(axis=1)).sum()",
    )
    return {
        "outcomes.*.p_adjusted": Code("p_adjusted", "p_adjusted"),
        "n": n,
        "n_dropped": Code(f"nrow(d) - {n.r}", f"len(d) - {n.python}"),
    }
