"""The tests of a factorial or repeated design, and those that follow them up."""

from itertools import combinations
from typing import NamedTuple

from reportgen.analyses.anova.layout import WITHIN, Term
from reportgen.analyses.anova.model import Model
from reportgen.analyses.anova.options import Options
from reportgen.analyses.anova.pairs import adjusted_pairs, range_pairs
from reportgen.analyses.shared.groups.pairwise import Pair
from reportgen.analyses.shared.groups.squares import Difference, Ratio
from reportgen.analyses.shared.groups.summaries import t_interval
from reportgen.analyses.shared.significance import f_test, is_significant
from reportgen.analyses.shared.variance_explained import eta2_limits, partial_eta2, partial_omega2
from reportgen.results.values import Interval, Test, Value, members, number


class Tested(NamedTuple):
    test: Test
    values: dict[str, Value]

    @property
    def significant(self) -> bool:
        return is_significant(self.test)

    @property
    def told(self) -> list[Value]:
        return [self.test, self.values["eta2"], self.values["ci"]]


class Family(NamedTuple):
    """The levels of one factor, averaged over the others or at one level of each in `at`."""

    factor: str
    at: dict[str, int]
    tested: Tested
    pairs: list[Pair]


def tested(ratio: Ratio, options: Options, stat: str = "eta2_partial") -> Tested:
    test = f_test(*ratio, options.alpha)
    lower, upper = (number(limit, stat) for limit in eta2_limits(*ratio, options.confidence))
    effect = number(partial_eta2(*ratio), stat)
    interval = Interval(lower, upper, options.confidence)
    return Tested(test, {"test": test, **members(test), "eta2": effect, "ci": interval})


def effects_of(model: Model, options: Options, epsilon: float) -> dict[Term, Tested]:
    """`epsilon` scales the df of every term that has the repeated factor."""
    layout, effects = model.layout, {}
    for term in (*layout.terms, *layout.within_terms):
        squares, scale = model.squares(term), epsilon if WITHIN in term else 1
        f, df1, df2 = squares.over(model.error(WITHIN in term))
        effects[term] = tested(Ratio(f, df1 * scale, df2 * scale), options)
        values = effects[term].values
        values |= {"ss": number(squares.ss, "ss"), "ms": number(squares.ss / df1 / scale, "ms")}
        if layout.is_repeated:  # Olejnik and Algina (2003), with every factor manipulated
            errors = model.error(within=False).ss + model.error(within=True).ss
            share = squares.ss / (squares.ss + errors)
            values["eta2_generalized"] = number(share, "eta2_generalized")
        else:
            values["omega2"] = number(partial_omega2(f, df1, layout.n), "omega2_partial")
        if term[0] in layout.covariates:
            slope = model.coefficients[model.spans[term]].item() / layout.covariates[term[0]].std()
            values["estimate"] = number(slope, "b")
    return effects


def marginal_mean(model: Model, cell: dict[str, int], confidence: float) -> dict[str, Value]:
    mean = model.mean(cell)
    values = {"estimate": number(mean.value, "mean"), "se": number(mean.se, "se")}
    interval = t_interval(*mean, confidence)
    return values | {"ci": interval, **members(interval)}


def splits(term: Term) -> list[tuple[str, Term]]:
    """Each factor whose simple effects follow an interaction up, with those that it is split by."""
    order = sorted(term, key=lambda name: name != WITHIN)
    focal = order if len(term) == 2 else order[:1]
    return [(factor, tuple(name for name in term if name != factor)) for factor in focal]


def families_of(
    model: Model, options: Options, effects: dict[Term, Tested]
) -> dict[Term, list[Family]]:
    families: dict[Term, list[Family]] = {}
    for term in (*model.layout.factor_terms, *model.layout.within_terms):
        families[term] = []
        for factor, others in splits(term):
            for at in model.layout.grid(others):
                own = tested(model.simple_effect(factor, at), options) if at else effects[term]
                families[term].append(Family(factor, at, own, _pairs(model, options, factor, at)))
    return families


def _pairs(model: Model, options: Options, factor: str, at: dict[str, int]) -> list[Pair]:
    levels = model.layout.levels(factor)
    differences = {
        (levels[i], levels[j]): Difference(*model.difference(factor, i, j, at), model.sd)
        for i, j in combinations(range(len(levels)), 2)
    }
    if factor == WITHIN:
        return adjusted_pairs(differences, options)
    return range_pairs(differences, len(levels), options)
