"""The keys of `kind: moderation`."""

from reportgen.analyses.linear.options import Options as LinearOptions
from reportgen.spec.fields import Scalar
from reportgen.spec.model import field


class Options(LinearOptions):
    moderator: Scalar = field(description="The w of y ~ x * w.")
    at: list[float] = field(
        [],
        max_length=8,
        description="A numeric moderator's values to test the slope at. By default M and M ± SD.",
    )
