"""The tables and the figure of a factorial or repeated design."""

from typing import TypeAlias

from reportgen.analyses.anova.effects import Family, marginal_mean
from reportgen.analyses.anova.layout import WITHIN, Term
from reportgen.analyses.anova.results import Anova, factor_label, term_label
from reportgen.analyses.anova.sentences import adjustment, headline
from reportgen.analyses.shared.groups.pairwise import pair_table
from reportgen.analyses.shared.groups.squares import Squares
from reportgen.analyses.shared.groups.summaries import columns_for, spread_of, t_interval
from reportgen.results.figures import Axis, Layer, Line, Panel, Plot, Ranges
from reportgen.results.tables import Column, Row, Table
from reportgen.results.values import Message, Value, count, message, number

_DODGE = 0.08  # between the series at one position
_DESCRIBED = ("n", "mean", "sd")
Cells: TypeAlias = dict[str, Value]
Rows: TypeAlias = list[tuple[Value, Cells]]
Section: TypeAlias = tuple[Value, Rows]


def summaries(anova: Anova) -> list[tuple[dict[str, int], Cells]]:
    """Of each cell that has rows, at each measurement."""
    layout, found = anova.layout, []
    for cell, rows in layout.cells.items():
        for at, values in enumerate(layout.y[rows].T):
            own = {key: v for key, v in spread_of(values).items() if key in _DESCRIBED}
            where = dict(zip(layout.factors, cell, strict=True))
            found.append((where | ({WITHIN: at} if layout.is_repeated else {}), own))
    return found


def residuals(anova: Anova) -> dict[str, Cells]:
    """The error terms, with the df of the tests that use them."""
    errors = {"residual": anova.model.error(within=False)}
    if anova.layout.is_repeated:
        ss, df = anova.model.error(within=True)
        errors["residual_within"] = Squares(ss, df * (anova.assumptions.epsilon or 1))
    return {
        name: {"ss": number(ss, "ss"), "df": number(df, "df"), "ms": number(ss / df, "ms")}
        for name, (ss, df) in errors.items()
    }


def tables_of(anova: Anova) -> dict[str, Table]:
    tables = {"groups": _groups(anova), "anova": _anova(anova), "means": _means(anova)}
    everything = [family for families in anova.families.values() for family in families]
    if simple := anova.followed_up or [family for family in everything if family.at]:
        tables["simple"] = _simple(anova, simple)
    tables["pairwise"] = _pairwise(anova, anova.compared or [f for f in everything if not f.at])
    return tables


def _titled(anova: Anova, name: str) -> Message:
    return message(f"anova.tables.{name}", subject=subject(anova))


def subject(anova: Anova) -> Message:
    key = "between" if len(anova.layout.factors) > 1 else "single"
    key = anova.variant if anova.layout.is_repeated else key
    factors = term_label(tuple(anova.layout.factors))
    return message(f"anova.subject.{key}", outcome=anova.outcome, factors=factors)


def _table(
    title: Message,
    head: Value,
    keys: tuple[str, ...],
    sections: list[Section],
    notes: list[Message],
) -> Table:
    """The sections' headings show if there are several."""
    columns = columns_for(keys, (cells for _, rows in sections for _, cells in rows))
    body, several = [], len(sections) > 1
    for heading, rows in sections:
        body += [Row((heading,))] * several
        body += [Row((name, *(own.get(c.key) for c in columns)), several) for name, own in rows]
    return Table(title, (Column("name", head, numeric=False), *columns), tuple(body), tuple(notes))


def _groups(anova: Anova) -> Table:
    sections: dict[tuple[tuple[str, int], ...], Rows] = {}
    for cell, own in summaries(anova):
        *outer, inner = cell.items()
        sections.setdefault(tuple(outer), []).append((anova.level(*inner), own))
    names = (*anova.layout.factors, *[WITHIN] * anova.layout.is_repeated)
    headed: list[Section] = [(anova.cell(dict(outer)), rows) for outer, rows in sections.items()]
    return _table(_titled(anova, "groups"), term_label(names), _DESCRIBED, headed, [])


def _anova(anova: Anova) -> Table:
    layout, sections = anova.layout, list[Section]()
    strata = zip((layout.terms, layout.within_terms), residuals(anova).items(), strict=False)
    for terms, (name, error) in strata:
        rows: Rows = []
        for term in terms:
            tested = anova.effects[term]
            rows.append((term_label(term), tested.values | {"df": number(tested.test.df[0], "df")}))
        if rows:
            rows.append((message("anova.heads.error"), error))
            sections.append((message(f"anova.heads.{name}"), rows))
    keys = ("ss", "df", "ms", "statistic", "p", "eta2", "ci", "omega2", "eta2_generalized")
    notes = [message("anova.notes.type_3")] * bool(layout.factors)
    if epsilon := anova.assumptions.epsilon:
        notes.append(message("anova.notes.corrected", epsilon=number(epsilon, "epsilon")))
    notes.append(message("anova.notes.eta2"))
    notes.append(message(f"anova.notes.{'generalized' if layout.is_repeated else 'omega2'}"))
    return _table(_titled(anova, "anova"), message("anova.heads.source"), keys, sections, notes)


def _means(anova: Anova) -> Table:
    level, sections = anova.options.confidence, list[Section]()
    for term in anova.families:
        grid = anova.layout.grid(term)
        rows = [(anova.cell(cell), marginal_mean(anova.model, cell, level)) for cell in grid]
        sections.append((term_label(term), [*rows]))
    head = sections[0][0] if len(sections) == 1 else message("anova.heads.level")
    keys = ("estimate", "se", "ci")
    notes = _covariate_notes(anova)
    if len(anova.families) > 1:
        notes.append(message("anova.notes.unweighted"))
    return _table(_titled(anova, "means"), head, keys, sections, notes)


def _covariate_notes(anova: Anova) -> list[Message]:
    covariates = len(anova.layout.covariates)
    return [message("anova.notes.adjusted", n=count(covariates))] if covariates else []


def _simple(anova: Anova, families: list[Family]) -> Table:
    sections: dict[tuple[str, Term], Rows] = {}
    for each in families:
        row = anova.cell(each.at), each.tested.values
        sections.setdefault((each.factor, tuple(each.at)), []).append(row)
    headed: list[Section] = [
        (message("anova.heads.simple", name=factor_label(factor), by=term_label(by)), rows)
        for (factor, by), rows in sections.items()
    ]
    notes = [message(f"anova.notes.simple.{'repeated' if anova.layout.is_repeated else 'between'}")]
    notes += [message("anova.notes.uncorrected"), message("anova.notes.eta2")]
    head = headed[0][0] if len(headed) == 1 else message("anova.heads.effect")
    keys = ("statistic", "df1", "df2", "p", "eta2", "ci")
    return _table(_titled(anova, "simple"), head, keys, headed, notes)


def _pairwise(anova: Anova, families: list[Family]) -> Table:
    headed = []
    for each in families:
        heading = term_label((each.factor,))
        if each.at:
            heading = message("anova.heads.family", name=heading, **anova.where(each))
        headed.append((heading, anova.layout.sample(each.factor), each.pairs))
    # Without its heading, a lone family would pass for the main effect.
    title = _titled(anova, "pairwise")
    if len(families) == 1 and families[0].at:
        title = message("anova.tables.pairwise_at", title=title, family=headed[0][0])
    corrected = {each.factor for each in families if len(each.pairs) > 1}
    notes = [message("anova.notes.marginal")] * bool(anova.layout.factors)
    if corrected - {WITHIN}:
        notes.append(message("anova.notes.tukey"))
    if WITHIN in corrected:
        notes.append(message("anova.notes.measurements", how=adjustment(anova)))
        notes += [message("anova.notes.bonferroni")] * (anova.options.adjust != "none")
    notes.append(message(f"anova.notes.d.{'repeated' if anova.layout.is_repeated else 'tukey'}"))
    return pair_table(title, headed, tuple(notes))


def means_plot(anova: Anova) -> Plot:
    """The highest interaction, up to three factors; without one, a panel for each factor."""
    layout = anova.layout
    widest = max((t for t in anova.families if len(t) < 4), key=lambda t: (len(t), WITHIN in t))
    if len(widest) == 1:
        panels = [_panel(anova, term[0], None, {}) for term in anova.families]
    else:
        x, lines, *rest = sorted(
            widest, key=lambda name: (name != WITHIN, -len(layout.levels(name)))
        )
        panels = [_panel(anova, x, lines, at) for at in layout.grid(tuple(rest))]
    level = number(anova.options.confidence, "percent")
    notes = (message("groups.figures.means_note", level=level), *_covariate_notes(anova))
    return Plot(
        _titled(anova, "means"),
        message("groups.figures.means_alt", result=headline(anova, widest)),
        tuple(panels),
        notes,
        min(2, len(panels)),
    )


def _panel(anova: Anova, x: str, lines: str | None, at: dict[str, int]) -> Panel:
    layout, layers = anova.layout, list[Layer]()
    curves = layout.grid((lines,) if lines else ())
    for index, curve in enumerate(curves):
        means = [anova.model.mean(at | curve | cell) for cell in layout.grid((x,))]
        bounds = [t_interval(*mean, anova.options.confidence) for mean in means]
        shift = (index - (len(curves) - 1) / 2) * min(_DODGE, 0.6 / len(curves))
        positions = tuple(place + shift for place in range(len(means)))
        heights = tuple(mean.value for mean in means)
        lower, upper = (tuple(b.lower.value for b in bounds), tuple(b.upper.value for b in bounds))
        layers += [Line(positions, heights, index)] * (bool(lines) or x == WITHIN)
        layers.append(Ranges(positions, heights, lower, upper, index))
    categories = tuple(anova.level(x, place) for place in range(len(layout.levels(x))))
    return Panel(
        Axis(factor_label(x), categories=categories),
        Axis(anova.outcome),
        tuple(layers),
        title=anova.cell(at) if at else "",
        legend=tuple(anova.level(lines, index) for index in range(len(curves))) if lines else (),
        legend_title=factor_label(lines) if lines else "",
    )
