"""Exploratory factor analysis, and principal components."""

import numpy as np

from reportgen.analyses.factor_analysis import adequacy, exhibits, rotation
from reportgen.analyses.factor_analysis.exhibits import worded
from reportgen.analyses.factor_analysis.model import Model, fit_model
from reportgen.analyses.factor_analysis.options import Options
from reportgen.analyses.listings import listings
from reportgen.analyses.sample import Mask
from reportgen.analyses.shared.bands import HALF_A_DIGIT
from reportgen.analyses.shared.columns import quoted
from reportgen.analyses.shared.significance import chi_square_test, is_significant
from reportgen.data.dataset import Dataset
from reportgen.results.findings import Findings, Passage
from reportgen.results.values import Group, Message, Test, Value, count, group, number

_LEAST_KMO, _LEAST_ITEM_KMO = 0.6, 0.5  # Kaiser (1974): below, miserable and unacceptable
_FEW_ROWS, _ROWS_PER_ITEM = 100, 5
_ITEMS_PER_FACTOR = 3
_OPTIMISED = ("explained", "items.*.communality", "items.*.loadings.*", "correlations.*.*")


def fit(options: Options, dataset: Dataset) -> Findings:
    model = fit_model(options, dataset)
    kmo, by_item = adequacy.sampling_adequacy(model.correlations)
    bartlett = chi_square_test(
        *adequacy.sphericity(model.correlations, model.sample.n), options.alpha
    )
    values = model.sample.values()
    values |= {"kmo": number(kmo, "kmo"), "bartlett": bartlett}
    values |= _solution(model, by_item.tolist())
    is_suitable = kmo >= _LEAST_KMO - HALF_A_DIGIT and is_significant(bartlett)
    checks = [_adequacy(model, values["kmo"], bartlett, is_suitable)]
    if weak := _items(model, by_item < _LEAST_ITEM_KMO - HALF_A_DIGIT):
        bound = number(_LEAST_ITEM_KMO, "kmo")
        checks.append(worded(model, "checks.items", items=quoted(weak), bound=bound))
    result = (
        worded(model, "result.parallel", n=values["suggested"]),
        worded(model, "result.explained", n=values["n_factors"], share=values["explained"]),
    )
    tables = {
        "loadings": exhibits.loading_table(model),
        "eigenvalues": exhibits.eigenvalue_table(model),
    }
    if model.is_oblique:
        tables["correlations"] = exhibits.correlation_table(model)
    mention = worded(model, f"mention.{'oblique' if model.is_oblique else 'loadings'}")
    return Findings(
        title=worded(model, "title"),
        values=Group(values),
        sentence=result,
        writeup=(
            Passage("method", _method(model)),
            Passage("checks", tuple(checks)),
            Passage("result", (result[0], worded(model, "mention.scree")), figures=("scree",)),
            Passage(
                "result",
                (result[1], *_structure(model), mention),
                tuple(name for name in tables if name != "eigenvalues"),
            ),
        ),
        tables=tables,
        figures={"scree": exhibits.scree_plot(model)},
        listings=listings(
            "factor_analysis",
            dataset,
            model.items,
            model=model,
            options=options,
            parallel=adequacy,
            rotation=rotation,
        ),
        doubts=_doubts(model, is_suitable),
        margins={**dict.fromkeys(_OPTIMISED, 1e-3), "factors.*.*": 3e-3},
        seed=options.seed,
        libraries=("statsmodels",) if model.rotation == "oblimin" else (),
    )


def _solution(model: Model, item_kmo: list[float]) -> dict[str, Value]:
    solution, k, factors = model.solution, len(model.items), model.factors
    eigenvalues = zip(model.eigenvalues, model.chance, strict=True)
    by_item = zip(model.items, item_kmo, solution.communalities, solution.loadings, strict=True)
    values: dict[str, Value] = {
        "suggested": count(model.suggested),
        "n_factors": count(len(factors)),
        "explained": number(solution.communalities.mean(), "percent"),
        "eigenvalues": Group(
            {
                str(position): group(observed=number(own, "fixed"), chance=number(chance, "fixed"))
                for position, (own, chance) in enumerate(eigenvalues, 1)
            }
        ),
        "factors": Group(
            {
                name: group(variance=number(each, "fixed"), share=number(each / k, "percent"))
                for name, each in zip(factors, solution.variances, strict=True)
            }
        ),
        "items": Group(
            {
                name: group(
                    kmo=number(kmo, "kmo"),
                    communality=number(communality, "communality"),
                    loadings=_by_factor(factors, loadings.tolist(), "loading"),
                )
                for name, kmo, communality, loadings in by_item
            }
        ),
    }
    if model.is_oblique:
        rows = zip(factors, solution.correlations.tolist(), strict=True)
        values["correlations"] = Group({name: _by_factor(factors, row, "r") for name, row in rows})
    return values


def _by_factor(factors: list[str], found: list[float], stat: str) -> Group:
    return Group({name: number(each, stat) for name, each in zip(factors, found, strict=True)})


def _items(model: Model, chosen: Mask) -> list[str]:
    return [model.items[index] for index in np.flatnonzero(chosen)]


def _method(model: Model) -> tuple[Message, ...]:
    options = model.options
    said = [worded(model, f"method.{options.method}", k=count(len(model.items)))]
    if model.rotation != "none":
        said.append(worded(model, f"method.{model.rotation}"))
    said.append(worded(model, f"method.{'fixed' if options.factors else 'parallel'}"))
    return (*said, *model.scores.sentences, model.sample.sentence())


def _adequacy(model: Model, kmo: Value, bartlett: Test, is_suitable: bool) -> Message:
    significant = is_significant(bartlett)
    return worded(
        model,
        "checks.adequacy",
        kmo=kmo,
        test=bartlett,
        significant=significant,
        suitable=is_suitable,
    )


def _structure(model: Model) -> list[Message]:
    loads, bound = exhibits.salient(model).sum(axis=1), exhibits.salient_bound(model)
    said = [
        worded(model, f"structure.{key}", items=quoted(items), bound=bound)
        for key, chosen in (("unloaded", loads == 0), ("crossed", loads > 1))
        if (items := _items(model, chosen))
    ]
    return said or [worded(model, "structure.simple", bound=bound, several=len(model.factors) > 1)]


def _doubts(model: Model, is_suitable: bool) -> tuple[Message, ...]:
    doubts = [] if is_suitable else [worded(model, "doubts.unsuitable")]
    if model.sample.n < max(_FEW_ROWS, _ROWS_PER_ITEM * len(model.items)):
        doubts.append(
            worded(model, "doubts.few", rows=count(_FEW_ROWS), each=count(_ROWS_PER_ITEM))
        )
    if model.improper:
        doubts.append(worded(model, "doubts.heywood", items=quoted(model.improper)))
    if not model.is_pca and exhibits.salient(model).sum(axis=0).min() < _ITEMS_PER_FACTOR:
        doubts.append(worded(model, "doubts.thin"))
    return tuple(doubts)
