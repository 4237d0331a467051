"""Power analysis: of the effect, the sample size and the power, the one that was left out."""

import math

import numpy as np

from reportgen.analyses.listings import listings
from reportgen.analyses.power.designs import Design
from reportgen.analyses.power.options import Options
from reportgen.analyses.shared.bands import COHEN_SIZES
from reportgen.diagnostics import error
from reportgen.results.figures import Axis, Line, Panel, Plot, Points, Rule
from reportgen.results.findings import Findings, Passage
from reportgen.results.tables import Column, Row, Table
from reportgen.results.values import Group, Message, Symbol, Value, count, group, message, number

_USUAL = 0.8
_NEARLY_CERTAIN = 0.999
_PWR_SEARCH = 2e-4  # pwr leaves uniroot() at its default tolerance


def fit(options: Options, _dataset: None) -> Findings:
    design = Design(options)
    effect = _assumed_effect(design)
    sought = "effect" if effect is None else "n" if options.n is None else "power"
    values: dict[str, Value] = {}
    if (n := options.n) is None:
        assert effect is not None and options.power
        exact = design.n_for(effect, options.power)
        n = math.ceil(exact)
        values["n_exact"] = number(exact)
        values["achieved"] = number(design.power(effect, n), "percent")
    elif n < design.least_n:
        cause = f"this test needs n of at least {design.least_n}"
        raise error(cause, options.place_of("n"), "raise 'n'")
    if effect is None:
        assert options.power
        effect = design.effect_for(n, options.power)
    power = options.power or design.power(effect, n)
    benchmarks = [design.sign * size for size in design.size.benchmarks]
    values |= {
        "effect": number(effect, design.size.stat),
        "n": count(n),
        "n_total": number(n * design.groups, "total"),
        "power": number(power, "percent"),
        "alpha": number(options.alpha, "alpha"),
        "benchmarks": Group(
            {
                name: group(
                    effect=number(size, design.size.stat),
                    power=number(design.power(size, n), "percent"),
                )
                for name, size in zip(COHEN_SIZES, benchmarks, strict=True)
            }
        ),
    }
    about: dict[str, Value] = {key: values[key] for key in ("effect", "alpha")}
    about["sample"] = message(f"power.sample.{_unit(design)}", n=count(n), total=values["n_total"])
    result = message(f"power.result.{sought}", power=_shown(power), **about)
    is_low = round(power, 3) < _USUAL
    return Findings(
        title=message("power.title"),
        values=Group(values),
        sentence=(result,),
        writeup=(
            Passage("method", _method(design, sought, about)),
            Passage(
                "result", (result, message("power.result.exhibits")), ("benchmarks",), ("curve",)
            ),
        ),
        tables={"benchmarks": _table(design, benchmarks, n, about)},
        figures={"curve": _curve(design, effect, n, about)},
        listings=listings(
            "power", None, (), o=options, design=design, sought=sought, benchmarks=benchmarks
        ),
        doubts=(message("power.doubt", usual=number(_USUAL, "percent")),) * is_low,
        tolerance=1e-5,
        margins={"effect": _PWR_SEARCH, "n_exact": _PWR_SEARCH},
    )


def _assumed_effect(design: Design) -> float | None:
    options, effect = design.options, design.options.effect
    place = options.place_of("proportions" if options.proportions else "effect")
    if options.proportions:
        first, second = (2 * math.asin(math.sqrt(each)) for each in options.proportions)
        effect = first - second
    if effect is None:
        return None
    if effect == 0:
        raise error("an effect of 0 can't be detected", place, "give the smallest that matters")
    if abs(effect) > design.size.largest:
        limit = f"{design.size.largest:.3g}"
        raise error(f"this effect must lie between -{limit} and {limit}", place, "check its value")
    if effect < 0 and not design.size.signed:
        raise error("this test's effect size can't be negative", place, "drop the minus sign")
    if design.tails == 1 and effect * design.sign < 0:
        raise error(
            f"the effect, {effect:.3g}, goes against `alternative: {options.alternative}`",
            place,
            "'greater' goes with a positive effect, and 'less' with a negative one",
        )
    return effect


def _unit(design: Design) -> str:
    if design.options.test == "paired_t_test":
        return "pairs"
    return "groups" if design.groups > 1 else "whole"


def _shown(power: float) -> Value:
    """Power is never 100%."""
    shown = number(min(power, _NEARLY_CERTAIN), "percent")
    return message("power.over", power=shown) if power > _NEARLY_CERTAIN else shown


def _method(design: Design, sought: str, about: dict[str, Value]) -> tuple[Message, ...]:
    options = design.options
    test = message(
        f"power.test.{'increment' if design.tested < design.predictors else options.test}",
        groups=count(design.groups),
        df=count(options.df or 0),
        predictors=count(design.predictors),
        tested=count(design.tested),
    )
    sides = "level" if not design.size.signed else "one_sided" if design.tails == 1 else "two_sided"
    said = [message(f"power.method.{sought}", test=test), message(f"power.method.{sides}", **about)]
    if options.proportions:
        first, second = (number(each, "percent") for each in options.proportions)
        said.append(message("power.method.proportions", first=first, second=second, **about))
    return tuple(said)


def _table(design: Design, sizes: list[float], n: int, about: dict[str, Value]) -> Table:
    stat = design.size.stat
    columns = (
        Column("size", message("power.benchmarks.size"), numeric=False),
        Column("effect", Symbol(stat)),
        Column("power", message("power.power")),
    )
    rows = (
        Row(
            (message(f"power.benchmarks.{name}"), number(size, stat), _shown(design.power(size, n)))
        )
        for name, size in zip(COHEN_SIZES, sizes, strict=True)
    )
    note = Message("power.benchmarks.note", about)
    return Table(message("power.benchmarks.title"), columns, tuple(rows), (note,))


def _curve(design: Design, effect: float, n: int, about: dict[str, Value]) -> Plot:
    """It runs to twice the sample, and on to the usual power if that is within ten times it."""
    ends = (times * n for times in range(2, 11) if design.power(effect, times * n) > _USUAL)
    sizes = np.unique(np.linspace(design.least_n, next(ends, 2 * n), 80).round()).tolist()
    power = design.power(effect, n)
    layers = (
        Rule("y", design.options.power or _USUAL),
        Line(tuple(sizes), tuple(design.power(effect, size) for size in sizes)),
        Points((float(n),), (power,)),
    )
    x = Axis(message(f"power.curve.{_unit(design)}"), "count")
    panel = Panel(x, Axis(message("power.power"), "percent", (0.0, 1.0)), layers)
    alt = message("power.curve.alt", power=_shown(power), **about)
    return Plot(message("power.curve.title"), alt, (panel,), (Message("power.curve.note", about),))
