"""The tables and the path diagram of a mediation model."""

from reportgen.analyses.mediation.effects import Effects, Path
from reportgen.analyses.regression.coefficients import reference_levels
from reportgen.results.figures import Arrow, Axis, Label, Layer, Panel, Plot
from reportgen.results.tables import Column, Row, Table, stars
from reportgen.results.values import Message, Symbol, Value, message, number

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def regressions_table(effects: Effects, n: Value) -> Table:
    """The mediators' equations, then the outcome's with them and without."""
    equations, rows = effects.equations, list[Row]()
    title = message("mediation.regressions.title")
    models = [("mediator", model) for model in equations.mediator_models]
    for role, model in (
        *models,
        ("outcome", equations.outcome_model),
        ("total", equations.total_model),
    ):
        table, fit = effects.coefficients(model).table(title), model.values()
        said = {"name": model.design.outcome.label(), "r2": fit["r2"], "test": fit["f_test"]}
        rows.append(Row((Message(f"mediation.regressions.{role}", said),)))
        rows += [Row(row.cells, indent=True) for row in table.rows]
    note = message("mediation.regressions.note", n=n, robust=equations.outcome_model.robust)
    notes = (note, _beta_note(effects), *reference_levels(equations.outcome_model.design))
    return Table(title, table.columns, tuple(rows), notes)


def effects_table(effects: Effects, resamples: Value, **about: Value) -> Table:
    heads = {"estimate": "b", "se": "se", "ci": "ci", "beta": "beta", "statistic": "t", "p": "p"}
    columns = (
        Column("effect", message("mediation.effects.effect"), numeric=False),
        *(
            Column(key, Symbol(stat, effects.level if key == "ci" else None))
            for key, stat in heads.items()
        ),
    )

    def row(key: str, values: dict[str, Value], indent: bool = False, **args: Value) -> Row:
        name = message(f"mediation.effects.{key}", **args)
        return Row((name, *(values.get(head) for head in heads)), indent)

    rows = [row("total", effects.total.values()), row("direct", effects.direct.values())]
    rows.append(row("indirect", effects.indirect.values(), several=len(effects.a) > 1))
    if len(effects.a) > 1:
        rows += [
            row("through", each.values(), True, name=mediator.label())
            for each, mediator in zip(effects.specific, effects.equations.mediators, strict=True)
        ]
    notes = (message("mediation.effects.note", resamples=resamples, **about), _beta_note(effects))
    return Table(message("mediation.effects.title"), columns, tuple(rows), notes)


def _beta_note(effects: Effects) -> Message:
    name = effects.equations.predictor.label()
    return message("mediation.beta", binary=effects.equations.is_binary, name=name)


def path_diagram(effects: Effects, alt: Message) -> Plot:
    """The predictor on the left and the outcome on the right, with mediators above and below."""
    equations, several = effects.equations, len(effects.a) > 1
    outcome = equations.outcome_model.design
    start, end = (0.0, 0.0), (2.0, 0.0)
    direct = message(
        "mediation.diagram.direct", direct=_starred(effects.direct), total=_starred(effects.total)
    )
    layers: list[Layer] = [
        Label(*start, outcome.columns[equations.x_at].label, boxed=True),
        Label(*end, outcome.outcome.label(), boxed=True),
        Arrow(start, end, direct, dashed=effects.direct.verdict == "none"),
    ]
    above = (len(effects.a) + 1) // 2
    for index, mediator in enumerate(equations.mediators):
        place = (1.0, float(above - index - (index >= above)))
        layers.append(Label(*place, mediator.label(), boxed=True))
        for letter, path, ends in (
            ("a", effects.a[index], (start, place)),
            ("b", effects.b[index], (place, end)),
        ):
            text = message(
                "mediation.diagram.path",
                letter=letter,
                index=str(index + 1).translate(_SUBSCRIPTS) * several,
                value=_starred(path),
            )
            layers.append(Arrow(*ends, text, dashed=path.verdict == "none"))
    note = message("mediation.diagram.note", covariates=bool(equations.covariates))
    panel = Panel(Axis(), Axis(), tuple(layers), shape="diagram")
    return Plot(message("mediation.diagram.title"), alt, (panel,), (note,))


def _starred(path: Path) -> Message:
    marks = "*" * stars(path.p)
    return message("mediation.diagram.starred", value=number(path.estimate, "b"), stars=marks)
