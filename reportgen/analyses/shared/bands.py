"""Words for the size of a coefficient."""

HALF_A_DIGIT = 0.005  # a coefficient is judged as it prints, to two decimals
COHEN_SIZES = ("small", "medium", "large")
COHEN_R = (0.1, 0.3, 0.5)  # Cohen (1988)


def band(value: float, bounds: dict[str, float]) -> str:
    """The last name whose lower bound `value` reaches as it prints, or else the first."""
    reached = [name for name, bound in bounds.items() if value >= bound - HALF_A_DIGIT]
    return reached[-1] if reached else next(iter(bounds))
