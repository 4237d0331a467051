"""Pairwise rank tests after a test of three or more groups or measurements."""

from textwrap import indent

from reportgen.analyses.options import AnalysisOptions
from reportgen.analyses.shared.adjustment import adjusted, adjustment_code
from reportgen.analyses.shared.groups.options import Adjust
from reportgen.analyses.shared.groups.pairwise import Pair
from reportgen.analyses.shared.groups.ranks import RankTest
from reportgen.data.code import Code
from reportgen.results.values import Value, number, p_value


def corrected_pairs(
    tests: dict[tuple[str, str], RankTest], adjust: Adjust, options: AnalysisOptions
) -> tuple[Pair, ...]:
    corrected = adjusted([test.p for test in tests.values()], adjust, options.alpha)
    pairs = []
    for ((first, second), test), p in zip(tests.items(), corrected, strict=True):
        values: dict[str, Value] = {"z": number(test.z, "z"), "p": p_value(test.p, options.alpha)}
        values |= {} if adjust == "none" else {"p_adjusted": p}
        values |= test.effect(options.confidence)
        sign = 1 if test.z > 0 else -1
        pairs.append(Pair(first, second, sign, p, values, (values["z"], p, values["r"])))
    return tuple(pairs)


def pairs_code(body: Code, p: Code, adjust: Adjust) -> Code:
    """`body` makes `z` and the effect size of `x` and `y`, a row of the data frame `pairs`."""
    corrected = Code(
        adjustment_code("pairs$p", adjust).r, adjustment_code("pairs.p", adjust).python
    )
    return Code(
        f"""\
pairs <- NULL
for (pair in combn(names(samples), 2, simplify = FALSE)) {{
  x <- samples[[pair[1]]]
  y <- samples[[pair[2]]]
{indent(body.r, "  ")}
  pairs <- rbind(pairs, data.frame(
    a = pair[1], b = pair[2], z, p = {p.r},
    r = size[[1]], lower = size$CI_low, upper = size$CI_high
  ))
}}
pairs$p_adjusted <- {corrected.r}
print(pairs, digits = 4)""",
        f"""\
rows = []
for (a, x), (b, y) in combinations(samples.items(), 2):
{indent(body.python, "    ")}
    rows.append(dict(a=a, b=b, z=z, p={p.python}, r=r, lower=lower, upper=upper))
pairs = pd.DataFrame(rows)
pairs["p_adjusted"] = {corrected.python}
print(pairs.round(4).to_string())""",
    )


PAIR_PROBES = {
    f"pairs.*.{name}": Code(f"pairs${name}", f"pairs.{name}")
    for name in ("z", "p", "p_adjusted", "r")
} | {
    # A correlation of ±1 has no interval.
    f"pairs.*.r_ci.{end}": Code(
        f"pairs${end}[abs(pairs$r) < 1 - 1e-12]", f"pairs.{end}[pairs.r.abs() < 1]"
    )
    for end in ("lower", "upper")
}
