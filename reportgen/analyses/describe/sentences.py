"""What the write-up says of the variables."""

from reportgen.analyses.describe.options import Options
from reportgen.analyses.describe.summaries import Description, Numbers
from reportgen.analyses.shared.columns import is_constant, quoted
from reportgen.analyses.shared.groups.assumptions import UNTESTED
from reportgen.analyses.shared.significance import is_significant, significance_level
from reportgen.results.values import Level, Message, Series, Test, Variable, count, message, series


def method(description: Description, options: Options) -> list[Message]:
    said = []
    if description.numeric:
        said.append(message("describe.method.numeric"))
    if any(_tests(description).values()):
        said += [message("describe.method.normality"), significance_level(options.alpha)]
    if description.categorical:
        said.append(message("describe.method.categorical"))
    if description.by:
        said.append(message("describe.method.by", by=Variable(description.by)))
    if any(each.total.summary["n_missing"] != count(0) for each in description.variables.values()):
        said.append(message("describe.method.missing"))
    return said


def of_means(description: Description) -> list[Message]:
    """One for each numeric variable."""
    said = []
    for name, each in description.numeric.items():
        told = {"name": Variable(name), **each.total.summary}
        told = {key: told[key] for key in ("name", "mean", "sd", "min", "max") if key in told}
        if is_constant(each.total.values):
            said.append(Message("describe.constant", told))
        elif description.by:
            groups = (
                message("describe.in_group", name=Level(description.by, code), stats=_centre(part))
                for code, part in each.groups.items()
                if len(part.values)
            )
            said.append(Message("describe.mean_by", told | {"groups": series(groups)}))
        else:
            said.append(Message("describe.mean", told))
    return said


def of_modes(description: Description) -> list[Message]:
    """One for each categorical variable, over all groups."""
    said = []
    for name, each in description.categorical.items():
        most = max(each.total.counts.values())
        codes = [code for code, n in each.total.counts.items() if n == most]
        levels = series(message("describe.level", name=Level(name, code)) for code in codes)
        key = "describe.modes" if len(codes) > 1 else "describe.mode"
        said.append(message(key, name=Variable(name), levels=levels, **each.total.level(codes[0])))
    return said


def of_normality(description: Description) -> list[Message]:
    tests, where = _tests(description), "groups" if description.by else "all"
    failed = [name for name, own in tests.items() if any(map(is_significant, own))]
    passed = [name for name, own in tests.items() if own and name not in failed]
    said = []
    if failed:
        said.append(message(f"describe.not_normal.{where}", names=quoted(failed)))
    if passed:
        said.append(message(f"describe.normal.{'rest' if failed else 'all'}"))
    if any(
        len(tests[name]) < max(1, len(each.groups)) for name, each in description.numeric.items()
    ):
        said.append(UNTESTED)
    return said


def _centre(part: Numbers) -> Series:
    return series(part.summary[key] for key in ("mean", "sd") if key in part.summary)


def _tests(description: Description) -> dict[str, list[Test]]:
    """Where there are groups, normality is judged within them."""
    return {
        name: [
            test
            for part in each.groups.values() or [each.total]
            if isinstance(test := part.summary.get("normality"), Test)
        ]
        for name, each in description.numeric.items()
    }
