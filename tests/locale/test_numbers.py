import pytest
from hypothesis import given
from hypothesis import strategies as st

from reportgen.locale.numbers import format_number, format_ticks
from reportgen.results.statistics import STATISTICS
from reportgen.results.values import Number


def shown(value, stat="number", **options):
    return format_number(Number(value, stat), **options).replace("\u00a0", " ")


@pytest.mark.parametrize(
    ("value", "stat", "expected"),
    [
        (0.1673, "r2", ".17"),
        (-0.456, "r", "−.46"),
        (1, "r", "1.00"),
        (0.9996, "r", "1.00"),
        (2.675, "t", "2.68"),
        (-0.125, "t", "−0.13"),
        (-0.001, "t", "0.00"),
        (0.0789, "b", "0.08"),
        (0.0133, "b", "0.013"),
        (0.0301, "se", "0.03"),
        (0.00861, "b", "0.0086"),
        (-0.0000861, "b", "−0.000086"),
        (1.2e-12, "b", "1.20 × 10⁻¹²"),
        (1.0021, "odds_ratio", "1.002"),
        (78155606.86, "odds_ratio", "7.82 × 10⁷"),
        (0.0496, "p", ".0496"),
        (0.049996, "p", ".049996"),
        (0.0504, "p", ".050"),
        (0.00099, "p", "< .001"),
        (0.001, "p", ".001"),
        (0.9991, "p", "> .999"),
        (12345, "df", "12345"),
        (17.777, "df", "17.78"),
        (12345, "count", "12,345"),
        (0.52, "percent", "52%"),
        (0.5234, "percent", "52.3%"),
        (0.99996, "percent", "99.996%"),
        (0.05, "alpha", ".05"),
        (0.1, "alpha", ".10"),
    ],
)
def test_apa_forms(value, stat, expected):
    assert shown(value, stat) == expected


def test_the_decimal_comma_keeps_the_leading_zero():
    assert shown(0.00001, "p", decimal=",") == "< 0,001"
    assert shown(0.17, "r2", decimal=",") == "0,17"
    assert shown(12345.678, "mean", decimal=",") == "12\u202f345,68"
    assert shown(1234.5, "mean", decimal=",") == "1234,50"


def test_ticks_share_their_digits():
    assert format_ticks([0, 0.25, 0.5], "probability", ".") == [".00", ".25", ".50"]
    assert format_ticks([-1, -0.5, 0], "number", ",") == ["−1,0", "−0,5", "0,0"]


@given(st.floats(0, 1), st.sampled_from([0.1, 0.05, 0.01, 0.005, 0.0125, 0.0005]))
def test_rounding_never_carries_p_across_its_level(p, alpha):
    text = format_number(Number(p, "p", alpha))
    printed = float(text.lstrip("<>\u00a0"))
    reads_as_significant = printed <= alpha if text[0] == "<" else printed < alpha
    assert reads_as_significant == (p < alpha) or abs(p - alpha) < 1e-15


@given(
    st.floats(-1e14, 1e14),
    st.sampled_from(
        [name for name, each in STATISTICS.items() if each.form in ("fixed", "scaled")]
    ),
    st.sampled_from(".,"),
)
def test_a_number_reads_back_within_its_last_digit(value, stat, decimal):
    text = format_number(Number(value, stat), decimal, thousands="")
    assert "-" not in text and ("." not in text or decimal == ".")
    if "×" not in text:
        printed = float(text.replace("−", "-").replace(",", "."))
        digits = len(text.partition(decimal)[2])
        assert abs(printed - value) <= 0.5000001 * 10**-digits + abs(value) * 1e-14
        assert printed != 0 or text[0] != "−"
        assert printed != 0 or value == 0 or STATISTICS[stat].form == "fixed"
