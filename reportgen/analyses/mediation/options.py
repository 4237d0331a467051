"""The keys of `kind: mediation`."""

from pydantic import Field

from reportgen.analyses.linear.options import Robust
from reportgen.analyses.options import AnalysisOptions
from reportgen.spec.fields import Scalar, Scalars

MOST_MEDIATORS = 10


class Options(AnalysisOptions):
    x: Scalar = Field(description="The predictor: numeric, or with two categories.")
    m: Scalars = Field(min_length=1, description="The mediator, or several in parallel.")
    y: Scalar = Field(description="The outcome.")
    covariates: Scalars = Field([], description="They enter every equation.")
    resamples: int = Field(5000, ge=1000, le=100_000, description="Of the bootstrap.")
    seed: int = Field(1, ge=0, lt=2**31, description="As in R's set.seed().")
    robust: Robust = False
