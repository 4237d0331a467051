"""The keys that kinds of analysis share. Like every kind's options, they import nothing heavy."""

from typing import Literal

from pydantic import Field

from reportgen.spec.analysis import AnalysisOptions as AnalysisOptions
from reportgen.spec.fields import Identifier, Scalar


class TestOptions(AnalysisOptions):
    alternative: Literal["two.sided", "less", "greater"] = "two.sided"


class RegressionOptions(AnalysisOptions):
    formula: Scalar = Field(description="As in R: outcome ~ predictors.")
    predict: dict[Identifier, dict[Scalar, Scalar]] = Field(
        {}, description="Named cases to predict for, each with its predictors' values."
    )
