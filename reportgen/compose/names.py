"""Everything that a placeholder can name."""

from functools import partial

from reportgen.compose.exhibits import declared_figure, declared_table, own_figure, own_table
from reportgen.compose.listings import downloads
from reportgen.compose.operations import FUNCTIONS
from reportgen.compose.prose import Placement
from reportgen.compose.sample import flow_of_participants
from reportgen.compose.writeup import Writeups
from reportgen.diagnostics import Source


def names_for(writeups: Writeups) -> dict[str, object]:
    prose = writeups.prose
    spec, results = prose.spec, prose.results
    data_sets: dict[str, dict[str, object]] = {
        name: dict(summary.values.items) for name, summary in results.data.items()
    }
    names: dict[str, object] = {
        **FUNCTIONS,
        "figures": {
            name: Placement(partial(declared_figure, prose, name)) for name in spec.figures
        },
        "tables": {name: Placement(partial(declared_table, prose, name)) for name in spec.tables},
        "listings": {name: Placement(partial(writeups.listing, name)) for name in spec.listings},
    }
    if "data" in data_sets:
        blocks = {
            "flow": Placement(partial(flow_of_participants, prose)),
            "download": Placement(partial(downloads, prose)),
        }
        names["data"] = blocks | data_sets.pop("data")
    names["datasets"] = data_sets
    return names | {name: _analysis(writeups, name) for name in results.analyses}


def _analysis(writeups: Writeups, name: str) -> dict[str, object]:
    prose = writeups.prose
    findings = prose.results.analyses[name]
    code = Placement(partial(writeups.code, name))
    key = next((key for key in prose.spec.analyses if key == name), Source(""))
    if not key:  # the spec's own `values`
        return {"code": code} | {each: findings.values.items[each] for each in prose.spec.values}
    return {
        **findings.values.items,
        "sentence": findings.sentence,
        "tables": {
            each: Placement(partial(own_table, prose, name, each)) for each in findings.tables
        },
        "figures": {
            each: Placement(partial(own_figure, prose, name, each)) for each in findings.figures
        },
        "method": Placement(partial(writeups.method, name)),
        "writeup": Placement(partial(writeups.full, key)),
        "code": code,
    }
