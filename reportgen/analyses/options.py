"""The keys that kinds of analysis share. Like every kind's options, they import nothing heavy."""

from typing import Literal

from reportgen.spec.analysis import AnalysisOptions as AnalysisOptions
from reportgen.spec.fields import Identifier, Scalar
from reportgen.spec.model import field


class TestOptions(AnalysisOptions):
    alternative: Literal["two.sided", "less", "greater"] = "two.sided"


class RegressionOptions(AnalysisOptions):
    formula: Scalar = field(description="As in R: outcome ~ predictors.")
    predict: dict[Identifier, dict[Scalar, Scalar]] = field(
        {}, description="Named cases to predict for, each with its predictors' values."
    )
