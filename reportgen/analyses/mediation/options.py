"""The keys of `kind: mediation`."""

from reportgen.analyses.linear.options import ROBUST
from reportgen.analyses.options import AnalysisOptions
from reportgen.spec.fields import Scalar, Scalars
from reportgen.spec.model import field

MOST_MEDIATORS = 10


class Options(AnalysisOptions):
    x: Scalar = field(description="The predictor: numeric, or with two categories.")
    m: Scalars = field(min_length=1, description="The mediator, or several in parallel.")
    y: Scalar = field(description="The outcome.")
    covariates: Scalars = field([], description="They enter every equation.")
    resamples: int = field(5000, ge=1000, le=100_000, description="Of the bootstrap.")
    seed: int = field(1, ge=0, lt=2**31, description="As in R's set.seed().")
    robust: bool = ROBUST
