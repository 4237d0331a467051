import pytest

from reportgen.analyses.mixed import system

DIETS = {"Diet": {"type": "nominal"}}
MODELS = {
    "slopes": ("sleepstudy", "Reaction ~ Days + (Days | Subject)"),
    "ml": ("sleepstudy", "Reaction ~ Days + (Days | Subject)"),
    "uncorrelated": ("sleepstudy", "Reaction ~ Days + (Days || Subject)"),
    "crossed": ("penicillin", "diameter ~ (1 | plate) + (1 | sample)"),
    "nested": ("pastes", "strength ~ (1 | batch/cask)"),
    "singular": ("dyestuff2", "Yield ~ (1 | Batch)"),
    "dropout": ("chickweight", "weight ~ Time * Diet + (Time | Chick)"),
}


def mixed(formula, **more):
    return {"kind": "mixed", "formula": formula, **more}


def simulated(**columns):
    columns = {"g": "rep(1:20, each = 3)", "x": "rnorm(n)", "y": "rnorm(n) + g / 5", **columns}
    return {"simulate": {"seed": 1, "n": 60, "columns": columns}}


@pytest.mark.parametrize("name", MODELS)
def test_agrees_with_lmertest(fitted, reference, assert_agrees, name):
    data, formula = MODELS[name]
    options = mixed(formula, method="ml" if name == "ml" else "reml")
    findings = fitted(options, data, variables=DIETS if name == "dropout" else {})
    assert_agrees(findings, reference("models")["mixed"][name], rel=1e-3, abs=1e-9)
    doubts = [doubt.key for doubt in findings.doubts]
    assert ("mixed.singular" in doubts) == (name == "singular")


@pytest.mark.parametrize("name", ["crossed", "nested", "uncorrelated"])
def test_the_sparse_solver_agrees_too(fitted, reference, assert_agrees, monkeypatch, name):
    monkeypatch.setattr(system, "_SPARSE_BEYOND", 0)
    data, formula = MODELS[name]
    assert_agrees(fitted(mixed(formula), data), reference("models")["mixed"][name], 1e-3, 1e-9)


def test_a_slopes_origin_leaves_the_fit_alone(fitted, reference):
    findings = fitted(mixed("Reaction ~ Days + (I(Days + 2000) | Subject)"), "sleepstudy")
    expected = reference("models")["mixed"]["slopes"]["log_likelihood"]
    assert findings.values.items["log_likelihood"].value == pytest.approx(expected)


def test_groups_may_be_many_names_which_no_listing_spells_out(fitted, tmp_path):
    rows = [f"person{i // 2},{i // 2 % 7 + i % 3}" for i in range(200)]
    (tmp_path / "people.csv").write_text("\n".join(["who,y", *rows, ",3"]))
    findings = fitted(mixed("y ~ (1 | who)"), {"file": str(tmp_path / "people.csv")})
    values = findings.values.items
    assert (values["groups"].items["who"].value, values["n_dropped"].value) == (100, 1)
    assert "person1" not in repr(findings)


@pytest.mark.parametrize(
    ("formula", "columns", "cause"),
    [
        ("y ~ x", {}, "needs a random effect"),
        ("y ~ x + (1 | g)", {"g": "rep(1, n)"}, "single group"),
        ("y ~ x + (1 | g)", {"g": "1:n"}, "too few for 60 random effects"),
        ("y ~ x + (1 | g)", {"y": "rep(2, n)"}, "single value"),
        ("y ~ x + (1 | g)", {"y": "g^2"}, "doesn't vary within any group"),
        ("y ~ x + (1 | g)", {"y": "x + g^2"}, "didn't converge"),
        ("y ~ x + (1 | g)", {"y": "ifelse(x > 9, 1, NA)"}, "no row has a value"),
        ("y ~ x + (x | g)", {"x": "g %% 3"}, "has no slope"),
        ("y ~ factor(g) + (1 | g)", {}, "already tell every group"),
        ("y ~ (1 | g) + (x | h)", {"h": "g + 1"}, "Intercept varies twice"),
        ("y ~ x + z + (1 | g)", {"z": "3 * x"}, "exact combination"),
        ("y ~ x + (1 | factor(g))", {}, "groups come from a column"),
        ("y ~ x + (1 | gg)", {}, "no column 'gg'"),
    ],
)
def test_refuses(refusal, formula, columns, cause):
    assert cause in refusal(mixed(formula), simulated(**columns)).message


def test_sentences(written_up, assert_reads_as):
    texts = [
        written_up(mixed("weight ~ Time + Diet + (Time | Chick)"), "chickweight", variables=DIETS),
        written_up(mixed("y ~ x + (x || g)", method="ml"), simulated(y="rnorm(n) + g / 5 - x")),
        written_up(mixed("Yield ~ (1 | Batch)"), "dyestuff2"),
    ]
    assert_reads_as("".join(texts), "mixed")
