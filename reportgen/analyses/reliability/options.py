"""The keys of `kind: reliability`."""

from reportgen.analyses.options import AnalysisOptions
from reportgen.spec.fields import Scalars
from reportgen.spec.model import field, invalid


class Options(AnalysisOptions):
    scales: Scalars = field([], description="Names from `data.scales`, or `all`, the default.")
    items: Scalars = field([], description="In place of `scales`: names, or a range as in q1..q8.")
    reverse: Scalars = field([], description="The items to score in reverse; needs `range`.")
    range: tuple[float, float] | None = field(None, description="The lowest and highest answer.")

    def check(self) -> None:
        if self.scales and self.items:
            raise invalid("'items' can't stand beside 'scales'", "give one of them", self.items[0])
        if not self.items and (self.reverse or self.range):
            raise invalid(
                "'reverse' and 'range' go with 'items'",
                "a scale's own reversed items and range stand under data.scales",
            )
        if self.reverse and self.range is None:
            raise invalid(
                "reversing an item needs the range of the answers",
                "add the lowest and highest answer, as in range: [1, 5]",
                self.reverse[0],
            )
        if self.range and self.range[0] >= self.range[1]:
            raise invalid("this range doesn't rise", "give the lowest answer, then the highest")
