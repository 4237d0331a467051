"""`expect`: what the prose claims must still be true."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from reportgen.compose.control import value_of
from reportgen.compose.operands import ExpressionError
from reportgen.compose.placeholders import Placeholder
from reportgen.compose.sandbox import PATH, evaluate
from reportgen.diagnostics import Problems, Source


def check_claims(claims: list[Source], names: Mapping[str, object], problems: Problems) -> None:
    for claim in claims:
        with problems.collect():
            code = claim.strip().removeprefix("{{").removesuffix("}}").strip()
            holds = value_of(Placeholder(code, claim.index(code)), claim, names)
            if not isinstance(holds, bool):
                raise claim.error(
                    "this is no claim", "compare values, as in model.lr_test.p < 0.05"
                )
            if not holds:
                now = "\n".join(_values_now(code, names))
                hint = f"{now}\nmend the prose that relies on it, then this line".lstrip()
                raise claim.error(f"this claim is not true: {code}", hint)


def _values_now(code: str, names: Mapping[str, object]) -> Iterator[str]:
    for path in dict.fromkeys(PATH.findall(code)):
        with suppress(ExpressionError):  # a keyword or a filter
            value = evaluate(path, names)
            if isinstance(value, float | str | bool) and "." in path:
                yield f"{path} is now {f'{value:.6g}' if isinstance(value, float) else value}"
