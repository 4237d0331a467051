"""When a result counts as significant."""

from reportgen.results.values import Number, Test


def is_significant(result: Test | Number) -> bool:
    """Of a test or a p value, at the level that it carries."""
    p = result.p if isinstance(result, Test) else result
    return p.value < p.alpha
