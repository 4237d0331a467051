"""Both count models: poisson and negative_binomial."""

import pytest

IN_SERVICE = {"exposure": "service", "filter": "service > 0"}
KINDS = ["poisson", "negative_binomial"]


def simulated(n=60, **columns):
    return {"simulate": {"seed": 1, "n": n, "columns": {"x": "rnorm(n)", **columns}}}


@pytest.mark.parametrize(
    ("kind", "data", "formula", "more"),
    [
        ("poisson", "warpbreaks", "breaks ~ wool * tension", {}),
        ("poisson", "ships", "incidents ~ type + year", IN_SERVICE),
        ("negative_binomial", "quine", "Days ~ Eth + Sex + Age + Lrn", {}),
        ("negative_binomial", "ships", "incidents ~ year", IN_SERVICE),
    ],
)
def test_agrees_with_r(fitted, reference, assert_agrees, kind, data, formula, more):
    findings = fitted({"kind": kind, "formula": formula, **more}, data)
    assert_agrees(findings, reference("models")[kind][data], rel=1e-4)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    ("formula", "columns", "cause"),
    [
        ("y ~ x + g", {"g": "rep(0:1, 30)", "y": "g * rpois(n, 500)"}, "separation: 'g'"),
        ("y ~ x", {"y": "rpois(n, 2) - 1"}, "not a count"),
        ("y ~ x", {"y": "rpois(n, 2) / 2"}, "not a count"),
        ("y ~ x", {"y": "rep(0, n)"}, "is 0 in all"),
        ("y ~ x + z", {"z": "1 - x", "y": "rpois(n, 2)"}, "exact combination"),
    ],
)
def test_refuses(refusal, kind, formula, columns, cause):
    assert cause in refusal({"kind": kind, "formula": formula}, simulated(**columns)).message


def test_an_exposure_of_zero_is_counted_and_not_dropped(refusal):
    options = {"kind": "poisson", "formula": "incidents ~ year", "exposure": "service"}
    assert "zero or less in 6 of the rows" in refusal(options, "ships").message


def test_an_offset_in_the_formula_points_to_exposure(refusal):
    options = {"kind": "poisson", "formula": "incidents ~ year + offset(log(service))"}
    assert "exposure" in refusal(options, "ships").hint


def test_theta_needs_overdispersion(refusal):
    options = {"kind": "negative_binomial", "formula": "y ~ x"}
    assert "kind: poisson" in refusal(options, simulated(y="rbinom(n, 4, 0.5)")).hint


def test_sentences(written_up, assert_reads_as):
    data = simulated(
        200,
        z="rnorm(n)",
        t="runif(n, 1, 3)",
        y="rpois(n, t * exp(0.4 * x - 0.3 * z))",
    )
    absences = "Days ~ Eth + Age"
    texts = [
        written_up({"kind": "poisson", "formula": "y ~ x + z", "exposure": "t"}, data),
        written_up({"kind": "poisson", "formula": "Days ~ Sex"}, "quine"),
        written_up({"kind": "negative_binomial", "formula": absences}, "quine"),
        written_up({"kind": "negative_binomial", "formula": "y ~ x + z"}, data),
    ]
    assert_reads_as("".join(texts), "counts")
