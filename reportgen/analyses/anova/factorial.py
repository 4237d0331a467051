"""Factorial, covariance, repeated and mixed designs, as findings."""

from reportgen.analyses.anova import exhibits, sentences
from reportgen.analyses.anova.assumptions import assumptions_of
from reportgen.analyses.anova.effects import effects_of, families_of, marginal_mean, splits
from reportgen.analyses.anova.layout import WITHIN, Layout
from reportgen.analyses.anova.model import estimable_model
from reportgen.analyses.anova.options import Options
from reportgen.analyses.anova.pairs import range_margins
from reportgen.analyses.anova.results import Anova
from reportgen.analyses.listings import listings
from reportgen.analyses.sample import Sample
from reportgen.analyses.shared.groups.pairwise import pair_values
from reportgen.analyses.shared.normality import SHAPIRO_MARGIN
from reportgen.analyses.shared.significance import significance_level
from reportgen.analyses.shared.variance_explained import ETA2_LIMIT_CODE, LIMIT_MARGIN
from reportgen.data.dataset import Dataset
from reportgen.results.findings import CodeLanguage, Effect, Findings, Listing, Passage
from reportgen.results.values import Group, Value, message


def factorial(options: Options, dataset: Dataset, layout: Layout) -> Findings:
    model = estimable_model(layout)
    assumptions = assumptions_of(model, options)
    effects = effects_of(model, options, assumptions.epsilon or 1)
    anova = Anova(
        options, layout, model, assumptions, effects, families_of(model, options, effects)
    )
    rows = Sample(layout.kept)
    method = (*sentences.method_sentences(anova), significance_level(options.alpha))
    result = sentences.effect_sentences(anova)
    pairs = [pair for own in anova.families.values() for family in own for pair in family.pairs]
    margins = dict.fromkeys(("effects.*.ci.*", "simple.*.*.*.ci.*"), LIMIT_MARGIN)
    margins |= dict.fromkeys(("normality.p", "normality.*.p"), SHAPIRO_MARGIN)
    margins |= range_margins("pairs.*.*", pairs) | range_margins("simple.*.*.*.pairs.*", pairs)
    name = message(f"anova.name.{anova.variant}")
    return Findings(
        title=message("groups.title", test=name, subject=exhibits.subject(anova)),
        values=Group(rows.values() | _values(anova)),
        sentence=tuple(result),
        writeup=(
            Passage("method", (*method, rows.sentence())),
            Passage("checks", tuple(assumptions.sentences)),
            *sentences.result_passages(anova, result),
        ),
        tables=exhibits.tables_of(anova),
        figures={"means": exhibits.means_plot(anova)},
        listings=_listings(anova, dataset),
        effects={
            ":".join(term): Effect(tested.significant, sentences.sign_of(anova, term))
            for term, tested in effects.items()
        },
        doubts=tuple(assumptions.doubts),
        margins=margins,
    )


def _values(anova: Anova) -> dict[str, Value]:
    level, means = anova.options.confidence, dict[str, Value]()
    pairs: dict[str, Value] = {}
    simple: dict[str, dict[str, dict[str, Value]]] = {}
    for term, families in anova.families.items():
        grid = anova.layout.grid(term)
        cells = {anova.key(cell): Group(marginal_mean(anova.model, cell, level)) for cell in grid}
        means[":".join(term)] = Group(dict(cells))
        for family in families:
            if family.at:
                own = Group(family.tested.values | {"pairs": pair_values(family.pairs)})
                by = simple.setdefault(family.factor, {}).setdefault(":".join(family.at), {})
                by[anova.key(family.at)] = own
            else:
                pairs[family.factor] = pair_values(family.pairs)
    return {
        "effects": Group({":".join(t): Group(each.values) for t, each in anova.effects.items()}),
        **{name: Group(cells) for name, cells in exhibits.residuals(anova).items()},
        "groups": Group({anova.key(cell): Group(own) for cell, own in exhibits.summaries(anova)}),
        "means": Group(means),
        "pairs": Group(pairs),
        "simple": Group(
            {
                factor: Group({by: Group(levels) for by, levels in splits_of.items()})
                for factor, splits_of in simple.items()
            }
        ),
        **anova.assumptions.values,
    }


def _listings(anova: Anova, dataset: Dataset) -> dict[CodeLanguage, Listing]:
    """The code calls the variables g1, x1 and so on, which are safe in any formula."""
    layout = anova.layout
    factors = {name: f"g{at}" for at, name in enumerate(layout.factors, 1)}
    covariates = {name: f"x{at}" for at, name in enumerate(layout.covariates, 1)}
    alias = factors | covariates | {WITHIN: "time"}
    split = [each for term in anova.families if len(term) > 1 for each in splits(term)]
    focal = [factor for factor, _ in split]
    split.sort(key=lambda each: focal.index(each[0]))  # the order of the values
    outcomes = [each.name for each in layout.outcomes]
    return listings(
        "anova",
        dataset,
        [*outcomes, *factors, *covariates],
        options=anova.options,
        outcomes=outcomes,
        factors=factors,
        covariates=covariates,
        terms=[[alias[name] for name in term] for term in layout.terms],
        effects=[":".join(alias[name] for name in term) for term in anova.effects],
        margins=[[alias[name] for name in term] for term in anova.families],
        splits=[[alias[name] for name in (*by, factor)] for factor, by in split],
        checked=anova.assumptions.values,
        corrected=anova.assumptions.epsilon is not None,
        eta2_limit=ETA2_LIMIT_CODE,
    )
