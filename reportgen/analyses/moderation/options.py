"""The keys of `kind: moderation`."""

from pydantic import Field

from reportgen.analyses.linear.options import Options as LinearOptions
from reportgen.spec.fields import Scalar


class Options(LinearOptions):
    moderator: Scalar = Field(description="The w of y ~ x * w.")
    at: list[float] = Field(
        [],
        max_length=8,
        description="A numeric moderator's values to test the slope at. By default M and M ± SD.",
    )
