import pytest

NOISE = {"simulate": {"seed": 2, "n": 60, "columns": dict.fromkeys("abcde", "rnorm(n)")}}


def test_sentences(written_up, assert_reads_as):
    texts = (
        written_up({"kind": "factor_analysis", **options}, data)
        for data, options in (
            ("bfi300", {"items": "A1..E5"}),
            ("bfi300", {"items": "C1..C5", "method": "pa"}),
            ("attitude", {"items": "rating..advance", "factors": 3, "method": "ml"}),
            (NOISE, {"items": "a..e", "factors": 2, "method": "pca"}),
        )
    )
    assert_reads_as("\n".join(texts), "factor_analysis")


@pytest.mark.parametrize("rotation", ["oblimin", "varimax"])
def test_statsmodels_is_cited_only_where_it_rotates(spec_build, rotation):
    options = {"kind": "factor_analysis", "items": "A1..C5", "rotation": rotation}
    software = spec_build(options, "bfi300").compute().software
    assert ("statsmodels" in software) == (rotation == "oblimin")


@pytest.mark.parametrize(
    ("options", "derive", "cause"),
    [
        ({"items": "a..e"}, {}, "finds no factor"),
        ({"items": "a..e", "factors": 3}, {}, "too many for 5 items"),
        ({"items": ["a", "b"]}, {}, "from 3 to"),
        ({"items": "a..f"}, {"f": "a + b"}, "one of 'a', 'b', 'f' can be computed"),
        ({"items": "a..f"}, {"f": "0 * a"}, "'f' has the same value"),
        ({"items": "a..f"}, {"f": "ifelse(a > 9, a, NA)"}, "'f' has no values"),
        ({"items": "a..e", "filter": "a > 2.05"}, {}, "too few rows"),
        ({"items": ["a", "b", "f"], "factors": 1}, {"f": "a + b + 0.3 * c"}, "Heywood"),
    ],
)
def test_refusals(refusal, options, derive, cause):
    problem = refusal({"kind": "factor_analysis", **options}, NOISE | {"derive": derive})
    assert cause in problem.message
