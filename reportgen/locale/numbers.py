"""Numbers as APA 7 prints them, with a decimal point or a decimal comma."""

import math
from decimal import ROUND_HALF_UP, Context, Decimal

from reportgen.results.statistics import STATISTICS, Statistic
from reportgen.results.values import Number

MINUS = "−"
NO_BREAK_SPACE = "\u00a0"
_THIN_SPACE = "\u202f"
_MOST_DIGITS = 8  # past this, a small number is a power of ten
_LARGEST = 1e15
_LARGEST_RATIO = 1e6  # exp() magnifies an error in the log, so later digits would differ in R
_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_EXACT = Context(prec=400, rounding=ROUND_HALF_UP)


def rounded(value: float, digits: int) -> Decimal:
    """Halves go away from zero. 15 digits shed the binary error that hides a half, as in 2.675."""
    return Decimal(f"{value:.15g}").quantize(Decimal(1).scaleb(-digits), context=_EXACT)


def format_number(
    number: Number, decimal: str = ".", digits: int | None = None, thousands: str = ","
) -> str:
    """The value alone. A p value beyond its digits starts with `<` or `>`."""
    statistic = STATISTICS[number.stat]
    value = number.value
    if statistic.form == "p":
        return _p_value(number, statistic, decimal, statistic.digits if digits is None else digits)
    suffix = ""
    if statistic.form == "percent":
        value, suffix = value * 100, "%"
    places = _places(value, statistic) if digits is None else digits
    if number.stat == "df" and places and digits is None:
        places = statistic.digits  # 192.70, as the others in its column
    largest = _LARGEST_RATIO if statistic.form == "ratio" and digits is None else _LARGEST
    if abs(value) >= largest or (digits is None and places > _MOST_DIGITS):
        return _power_of_ten(value, decimal) + suffix
    grouping = "" if number.stat in ("df", "argument") else thousands
    return _written(rounded(value, places), statistic, decimal, grouping) + suffix


def format_ticks(ticks: list[float], stat: str, decimal: str) -> list[str]:
    """An axis's ticks, all with the fewest digits that tell them apart."""
    statistic = STATISTICS[stat]
    scale, suffix = (100, "%") if statistic.form == "percent" else (1, "")
    values = [tick * scale for tick in ticks]
    noise = 1e-9 * max(map(abs, values), default=0)
    places = next((n for n in range(16) if all(abs(round(v, n) - v) <= noise for v in values)), 15)
    # Without its leading zero, ".5" is easily missed.
    places = max(places, 2) if statistic.bounded and places else places
    return [_written(rounded(v, places), statistic, decimal, "") + suffix for v in values]


def superscript(exponent: int) -> str:
    return str(exponent).translate(_SUPERSCRIPTS)


def list_separator(decimal: str) -> str:
    """What stands between two numbers: a comma can't, where it is the decimal mark."""
    return ";" if decimal == "," else ","


def _places(value: float, statistic: Statistic) -> int:
    places = statistic.digits
    if statistic.form in ("exact", "percent"):
        if statistic.form == "percent" and 0 < min(abs(value), abs(100 - value)) < 0.05:
            return min(_significant_places(min(abs(value), abs(100 - value)), 1), 6)
        fraction = -int(rounded(value, places).normalize(_EXACT).as_tuple().exponent)
        if fraction > 0:
            return max(fraction, 2) if statistic.bounded else fraction
        if statistic.form == "percent":
            return 0 if math.isclose(value, round(value)) else places
        return _significant_places(value, 2) if 0 < abs(value) < 0.5 else 0
    if statistic.form in ("scaled", "ratio") and 0 < abs(value) < 0.05:
        is_hundredths = rounded(value, places + 1) == rounded(value, places) != 0
        return places if is_hundredths else _significant_places(value, 2)
    if statistic.form == "ratio" and 0 < abs(value - 1) < 0.005:
        return min(_significant_places(value - 1, 1), 6)
    return places


def _significant_places(value: float, significant: int) -> int:
    return significant - 1 - int(f"{value:.{significant - 1}e}".partition("e")[2])


def _p_value(number: Number, statistic: Statistic, decimal: str, digits: int) -> str:
    p, alpha = number.value, Decimal(repr(number.alpha))
    # With a stricter level than the digits can show, "< .001" would hide the verdict.
    while Decimal(1).scaleb(-digits) > alpha and digits < _MOST_DIGITS:
        digits += 1
    smallest = Decimal(1).scaleb(-digits)
    if p < float(smallest):
        return f"<{NO_BREAK_SPACE}{_written(smallest, statistic, decimal, '')}"
    if p > float(1 - smallest):
        return f">{NO_BREAK_SPACE}{_written(1 - smallest, statistic, decimal, '')}"
    while (rounded(p, digits) < alpha) != (p < number.alpha) and digits < 15:
        digits += 1
    return _written(rounded(p, digits), statistic, decimal, "")


def _power_of_ten(value: float, decimal: str) -> str:
    mantissa, _, exponent = f"{value:.2e}".partition("e")
    power = superscript(int(exponent))
    mantissa = mantissa.replace(".", decimal).replace("-", MINUS)
    return f"{mantissa}{NO_BREAK_SPACE}×{NO_BREAK_SPACE}10{power}"


def _written(value: Decimal, statistic: Statistic, decimal: str, thousands: str) -> str:
    whole, _, fraction = f"{value.copy_abs():f}".partition(".")
    if thousands == "," and decimal == ",":
        thousands = _THIN_SPACE
    # Groups set off by a space start at five digits (SI Brochure, 5.4.4).
    if thousands and len(whole) > (3 if thousands == "," else 4):
        whole = f"{int(whole):,}".replace(",", thousands)
    if statistic.bounded and whole == "0" and fraction and decimal == ".":
        whole = ""
    sign = MINUS if value < 0 else ""
    return sign + whole + (decimal + fraction if fraction else "")
