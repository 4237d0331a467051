"""The listings of a comparison. With `outcomes`, one outcome's steps run in a loop."""

import re

from reportgen.analyses.listings import assembled, listings, parsed, rendered
from reportgen.analyses.options import AnalysisOptions
from reportgen.analyses.shared.adjustment import adjustment_code
from reportgen.analyses.shared.groups.comparison import Method, Outcome
from reportgen.analyses.shared.groups.samples import Design
from reportgen.data.code import call
from reportgen.results.findings import CodeLanguage, Listing
from reportgen.results.values import Group, numbers_in

_LOOPS = {"r": "loop.R.jinja", "python": "loop.py.jinja"}
_BEFORE_THE_LOOP = ("packages", "data")
_ASSIGNED = re.compile(r"^(\w+(?:, \w+)*) (?:<-|=) ", re.MULTILINE)


def listings_of(
    options: AnalysisOptions, design: Design, method: Method, outcomes: list[Outcome]
) -> dict[CodeLanguage, Listing]:
    made = listings(
        method.folder,
        design.dataset,
        [*design.compared, *([design.by.name] if design.by else [])],
        options=options,
        design=design,
        by_ranks=method.ranks,
        alternative=method.alternative,
        checks=method.checks,
        values=outcomes[0].values,
        adjusted=adjustment_code,
        **method.context,
    )
    places = _places(outcomes)
    for language, listing in made.items():
        # The probe of "test.p" also serves "p", and so on.
        plain = {path.removeprefix("test."): probe for path, probe in listing.probes.items()}
        probes = {path: probe for path, probe in (listing.probes | plain).items() if path in places}
        one = Listing(listing.steps, probes, listing.packages)
        made[language] = _looped(language, one, design, places) if design.many else one
    return made


def _places(outcomes: list[Outcome]) -> dict[str, list[int]]:
    """Each path that has a number, as probes write it, with the outcomes that have one there."""
    places: dict[str, set[int]] = {}
    for place, outcome in enumerate(outcomes):
        for path, _ in numbers_in(Group(outcome.values)):
            pattern = (path[0], "*", *path[2:]) if path[0] in ("groups", "pairs") else path
            places.setdefault(".".join(pattern), set()).add(place)
    return {path: sorted(own) for path, own in places.items()}


def _looped(
    language: CodeLanguage, one: Listing, design: Design, places: dict[str, list[int]]
) -> Listing:
    """For each outcome, the loop keeps the names that it assigns and that probes read."""
    before = tuple(step for step in one.steps if step.name in _BEFORE_THE_LOOP)
    body = "\n".join(step.code for step in one.steps[len(before) :])
    read = re.findall(r"(?<![\w$.\"])\w+", " ".join(one.probes.values()))
    assigned = dict.fromkeys(", ".join(_ASSIGNED.findall(body)).split(", "))
    kept = [name for name in assigned if name in read]
    loop = rendered(
        f"shared/groups/{_LOOPS[language]}",
        design=design,
        body=body,
        kept=kept,
        kept_dict=call("dict", (f"{name}={name}" for name in kept)),
        adjusted=adjustment_code("p", design.adjust),
        probes=one.probes,
        places=places,
    )
    return assembled(language, [Listing(before, packages=one.packages), parsed(loop)])
