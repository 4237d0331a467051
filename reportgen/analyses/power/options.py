"""The keys of `kind: power`."""

from typing import Annotated, ClassVar, Literal, TypeAlias

from reportgen.analyses.options import TestOptions
from reportgen.spec.fields import Share
from reportgen.spec.model import field, invalid
from reportgen.spec.schemas import within

MOST_ROWS = 10_000_000

TestName: TypeAlias = Literal[
    "t_test",
    "paired_t_test",
    "one_sample_t_test",
    "anova",
    "correlation",
    "chi_square",
    "regression",
    "two_proportions",
    "one_proportion",
]
_Count: TypeAlias = Annotated[int, within(ge=1, le=1000)]
_NEEDED_BY = {"groups": "anova", "df": "chi_square", "predictors": "regression"}
_UNDIRECTED = ("anova", "chi_square", "regression")


class Options(TestOptions):
    needs_data: ClassVar[bool] = False

    test: TestName = field(description="The test that the study will use.")
    effect: Annotated[float, within(ge=-10, le=10)] | None = field(
        None, description="Cohen's d, f, r, w, f² or h, as the test has it."
    )
    n: Annotated[int, within(ge=2, le=MOST_ROWS)] | None = field(
        None, description="The size of each group; of the whole sample if there are no groups."
    )
    power: Annotated[float, within(gt=0, le=0.9999)] | None = None
    groups: Annotated[int, within(ge=2, le=1000)] | None = field(None, description="For anova.")
    df: _Count | None = field(None, description="For chi_square: (rows − 1) × (columns − 1).")
    predictors: _Count | None = field(None, description="For regression: all in the model.")
    tested: _Count | None = field(
        None, description="For regression: the predictors whose gain in R² is tested, if not all."
    )
    proportions: tuple[Share, Share] | None = field(
        None, description="In place of `effect`: the two groups', or the expected and the null."
    )

    def check(self) -> None:
        self._keys_suit_the_test()
        self._one_is_left_out()

    def _keys_suit_the_test(self) -> None:
        for key, test in _NEEDED_BY.items():
            if getattr(self, key) is None and self.test == test:
                raise invalid(f"`test: {test}` needs '{key}'", f"add `{key}: 3`, or as many")
        for key, test in (*_NEEDED_BY.items(), ("tested", "regression")):
            if getattr(self, key) is not None and self.test != test:
                raise invalid(f"'{key}' belongs to `test: {test}`", "remove it")
        if self.tested and self.predictors and self.tested > self.predictors:
            raise invalid("'tested' exceeds 'predictors'", "'predictors' counts the tested too")
        if self.proportions and ("proportion" not in self.test or self.effect is not None):
            raise invalid(
                "'proportions' stands in place of 'effect' in a test of proportions", "remove it"
            )
        if self.test in _UNDIRECTED and self.alternative != "two.sided":
            raise invalid(f"`test: {self.test}` has no direction", "remove 'alternative'")
        for key in ("data", "filter", "confidence"):
            if key in self.given:
                raise invalid(f"a power analysis has no use for '{key}'", "remove it")

    def _one_is_left_out(self) -> None:
        if [self.proportions or self.effect, self.n, self.power].count(None) != 1:
            raise invalid(
                "a power analysis takes two of 'effect', 'n' and 'power'",
                "leave out the one to compute",
            )
        if self.power is not None and self.power <= self.alpha:
            raise invalid("'power' must exceed 'alpha'", "the usual choice is `power: 0.8`")
