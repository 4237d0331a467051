"""The keys of `kind: kruskal_wallis`."""

from reportgen.analyses.shared.groups.options import Adjust, GroupOptions
from reportgen.spec.model import field


class Options(GroupOptions):
    posthoc_adjust: Adjust | None = field(
        None, description="The correction of Dunn's tests: as `adjust`, or Holm's with `outcomes`."
    )

    @property
    def pair_adjust(self) -> Adjust:
        return self.posthoc_adjust or ("holm" if self.outcomes else self.adjust)
