"""Correlations of one pair, of all pairs, or of one list of variables with another."""

from reportgen.analyses.correlation import coefficients, exhibits, sentences
from reportgen.analyses.correlation.options import Options
from reportgen.analyses.correlation.pairs import Matrix, Pair, matrix_of
from reportgen.analyses.listings import listings
from reportgen.analyses.shared.adjustment import adjustment_code
from reportgen.analyses.shared.normality import SHAPIRO_MARGIN, shapiro_wilk
from reportgen.data.dataset import Dataset
from reportgen.results.findings import Effect, Findings, Passage
from reportgen.results.values import Group, Message, Test, Value, count, message, number

_MOST_LISTED = 15  # pairs, for the write-up to hold their table beside the matrix


def fit(options: Options, dataset: Dataset) -> Findings:
    matrix = matrix_of(options, dataset)
    pairs, normality = matrix.pairs, _normality(matrix)
    summaries = {name: _summary(matrix, name, normality) for name in matrix.used.columns}
    values = matrix.sample.values() | {"variables": Group(dict(summaries))}
    result = sentences.result(matrix)
    tables = {
        "matrix": exhibits.matrix_table(matrix, summaries),
        "pairs": exhibits.pair_table(matrix),
    }
    if len(pairs) == 1:
        values |= _of_pair(pairs[0]) | _of_line(pairs[0])
        figures = {"scatter": exhibits.scatter_plot(matrix)}
    else:
        values["pairs"] = _by_name(pairs)
        figures = {"heat_map": exhibits.heat_map(matrix)}
    checks = Passage("checks", sentences.checks(matrix, normality))
    return Findings(
        title=exhibits.title(matrix),
        values=Group(values),
        sentence=result,
        writeup=(Passage("method", sentences.method(matrix)), checks, _shown(matrix, result)),
        tables=tables,
        figures=figures,
        listings=listings(
            "correlation",
            dataset,
            matrix.used.columns,
            matrix=matrix,
            options=options,
            values=values,
            normality=list(normality),
            adjusted=adjustment_code,
            limits=coefficients,
        ),
        effects={
            _effect_name(matrix, pair): Effect(
                pair.significant, 1 if pair.found.estimate > 0 else -1
            )
            for pair in pairs
        },
        doubts=sentences.doubts(matrix, normality),
        margins={"variables.*.normality.p": SHAPIRO_MARGIN},
    )


def _shown(matrix: Matrix, result: tuple[Message, ...]) -> Passage:
    """The result, with the exhibits that suit so many pairs."""
    tables: tuple[str, ...]
    if len(matrix.pairs) == 1:
        key, tables = "scatter", ()
    elif len(matrix.others) == 1:  # the list says all that a matrix of one column would
        key, tables = "pairs", ("pairs",)
    elif len(matrix.pairs) <= _MOST_LISTED:
        key, tables = "both", ("matrix", "pairs")
    else:
        key, tables = "heat_map", ("matrix",)
    figures = (key,) if key in ("scatter", "heat_map") else ()
    return Passage("result", (*result, message(f"correlation.mention.{key}")), tables, figures)


def _normality(matrix: Matrix) -> dict[str, Test]:
    """Only Pearson's test assumes it, and not of a variable with two values."""
    if matrix.options.method != "pearson":
        return {}
    return {
        str(name): test
        for name, column in matrix.used.items()
        if column.nunique() > 2
        and (test := shapiro_wilk(column.dropna().to_numpy(), matrix.options.alpha))
    }


def _summary(matrix: Matrix, name: str, normality: dict[str, Test]) -> Group:
    column = matrix.used[name]
    summary: dict[str, Value] = {
        "n": count(column.count()),
        "mean": number(column.mean(), "mean"),
        "sd": number(column.std(), "sd"),
    }
    if name in normality:
        summary["normality"] = normality[name]
    return Group(summary)


def _of_pair(pair: Pair) -> dict[str, Value]:
    values: dict[str, Value] = {
        "n": count(pair.found.n),
        "estimate": pair.estimate,
        "lower": pair.interval.lower,
        "upper": pair.interval.upper,
        "ci": pair.interval,
        "p": pair.p,
        "test": pair.test(pair.p),
    }
    if pair.judged_p.stat != "p":
        values["p_adjusted"] = pair.judged_p
    return values


def _of_line(pair: Pair) -> dict[str, Value]:
    r, n = pair.found.estimate, pair.found.n
    if pair.estimate.stat != "r":
        return {}
    values: dict[str, Value] = {"r2": number(r * r, "r2"), "df": number(n - 2, "df")}
    if not coefficients.is_perfect(r):
        values["statistic"] = number(coefficients.t_statistic(r, n), "t")
    return values


def _by_name(pairs: list[Pair]) -> Group:
    nested: dict[str, dict[str, Value]] = {}
    for pair in pairs:
        nested.setdefault(pair.first, {})[pair.second] = Group(_of_pair(pair))
    return Group({name: Group(inner) for name, inner in nested.items()})


def _effect_name(matrix: Matrix, pair: Pair) -> str:
    if len(matrix.others) == 1:
        return pair.first
    return pair.second if len(matrix.variables) == 1 else f"{pair.first}:{pair.second}"
