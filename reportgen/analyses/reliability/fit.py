"""The internal consistency of the data's scales, or of a list of items."""

from reportgen.analyses.listings import listings
from reportgen.analyses.reliability import exhibits
from reportgen.analyses.reliability.consistency import Consistency, consistency
from reportgen.analyses.reliability.exhibits import ACCEPTABLE
from reportgen.analyses.reliability.options import Options
from reportgen.analyses.shared.bands import HALF_A_DIGIT
from reportgen.analyses.shared.columns import Named, named, quoted
from reportgen.analyses.shared.scores import scores_of
from reportgen.data.dataset import Dataset
from reportgen.data.tidy import tidy_text
from reportgen.diagnostics import Problems, error, nearest
from reportgen.results.findings import Findings, Passage
from reportgen.results.values import Group, Message, Value, Variable, message, number, series
from reportgen.spec.data import Scale

_WEAK_ITEM = 0.3
_MOST_TOLD = 4  # scales that get a sentence each


def fit(options: Options, dataset: Dataset) -> Findings:
    declared = _declared(options, dataset)
    columns = {str(item): item.place() for scale in declared.values() for item in scale.items}
    scores = scores_of(dataset, [Named(*each) for each in columns.items()])
    scales, problems = [], Problems()
    for name, scale in declared.items():
        with problems.collect():
            scales.append(consistency(name, scale, scores, options.confidence))
    problems.raise_errors()
    values = scales[0].values()
    if not options.items:
        values = {"scales": Group({str(each.name): Group(each.values()) for each in scales})}
    checks, result = _weak_items(scales), _result(scales)
    tables = ("scales", "items") if len(scales) == 1 or checks else ("scales",)
    mention = message(f"reliability.mention.{tables[-1]}")
    return Findings(
        title=message("reliability.title"),
        values=Group(values),
        sentence=result,
        writeup=(
            Passage("method", (*_method(scales), *scores.sentences)),
            Passage("result", (*result, *checks, mention), tables),
        ),
        tables={"scales": exhibits.scale_table(scales), "items": exhibits.item_table(scales)},
        figures={"alpha": exhibits.alpha_plot(scales)},
        listings=listings(
            "reliability", dataset, columns, scores=scores, scales=scales, options=options
        ),
        doubts=_doubts(scales),
        margins={"omega": 1e-4, "scales.*.omega": 1e-4},
    )


def _declared(options: Options, dataset: Dataset) -> dict[str | None, Scale]:
    known: dict[str | None, Scale] = {tidy_text(n): each for n, each in dataset.scales.items()}
    if options.items:
        named(dataset, options.items)  # refuses an item that is listed twice
        items, reverse = dataset.expand(options.items), dataset.expand(options.reverse)
        for item in reverse:
            if item not in items:
                raise item.error(f"'{item}' is not among the items", "add it to 'items'")
        known = {None: Scale(items=items, reverse=reverse, range=options.range)}
    elif not known:
        hint = "declare them under data.scales, or list the 'items' here"
        raise error("these data have no scales", options.place_of("scales"), hint)
    elif options.scales not in ([], ["all"]):
        for name in options.scales:
            if tidy_text(name) not in known:
                raise name.error(f"no scale '{name}'", nearest(name, dataset.scales))
        known = {tidy_text(name): known[tidy_text(name)] for name in options.scales}
    for scale in known.values():
        if len(scale.items) < 2:
            problem = f"'{scale.items[0]}' is the only item of its scale"
            raise scale.items[0].error(problem, "α needs at least two; name the 'scales' that have")
    return known


def _method(scales: list[Consistency]) -> list[Message]:
    said = [message("reliability.method.alpha", several=len(scales) > 1)]
    if any("omega" in each.overall for each in scales):
        said.append(message("reliability.method.omega"))
    if failed := [each for each in scales if len(each.items) > 2 and "omega" not in each.overall]:
        said.append(message("reliability.method.no_omega", names=_names(failed)))
    if reverse := dict.fromkeys(str(item) for each in scales for item in each.scale.reverse):
        said.append(message("reliability.method.reversed", names=quoted(reverse)))
    if len(scales) == 1 or not any(each.sample.n_dropped for each in scales):
        return [*said, scales[0].sample.sentence()]
    return [*said, message("reliability.method.listwise")]


def _result(scales: list[Consistency]) -> tuple[Message, ...]:
    if len(scales) > _MOST_TOLD:
        alphas = sorted((each.overall["alpha"] for each in scales), key=lambda alpha: alpha.value)
        return (message("reliability.result.range", least=alphas[0], most=alphas[-1]),)
    said = []
    for each in scales:
        stats: list[Value] = [each.overall["alpha"], each.interval]
        stats += [each.overall["omega"]] if "omega" in each.overall else []
        key = f"reliability.result.{'low' if _is_low(each) else 'acceptable'}"
        said.append(message(key, name=_name(each), k=each.overall["n_items"], stats=series(stats)))
    return tuple(said)


def _weak_items(scales: list[Consistency]) -> list[Message]:
    bound = number(_WEAK_ITEM, "r")
    return [
        message("reliability.weak", name=_name(each), items=quoted(weak), bound=bound)
        for each in scales
        if (weak := each.items_below(_WEAK_ITEM - HALF_A_DIGIT))
    ]


def _doubts(scales: list[Consistency]) -> tuple[Message, ...]:
    doubts = [
        message("reliability.doubts.negative", name=_name(each), items=quoted(opposed))
        for each in scales
        if (opposed := each.items_below(-HALF_A_DIGIT))
    ]
    if low := [each for each in scales if _is_low(each)]:
        bound = number(ACCEPTABLE, "cronbach_alpha")
        doubts.append(message("reliability.doubts.low", names=_names(low), bound=bound))
    return tuple(doubts)


def _is_low(scale: Consistency) -> bool:
    return scale.overall["alpha"].value < ACCEPTABLE - HALF_A_DIGIT


def _name(scale: Consistency) -> Value:
    return Variable(scale.name) if scale.name else ""


def _names(scales: list[Consistency]) -> Value:
    return quoted(each.name for each in scales if each.name)
