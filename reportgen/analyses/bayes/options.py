"""The keys of `kind: bayes`."""

from typing import Any, Literal

from reportgen.analyses.options import RegressionOptions
from reportgen.spec.fields import Scalar
from reportgen.spec.model import field, invalid

_SHORTEST_CHAIN = 100


class Options(RegressionOptions):
    family: Literal["gaussian", "student", "bernoulli", "poisson", "negbinomial"] = "gaussian"
    event: Scalar | None = field(None, description="For bernoulli: the outcome's value to model.")
    priors: dict[Scalar, Scalar] = field(
        {}, description='By b, Intercept, sigma, nu, shape or a coefficient: "normal(0, 1)".'
    )
    chains: int = field(4, ge=2, le=16)
    draws: int = field(4000, le=100_000, description="Of all chains together, after warm-up.")
    seed: int = field(1, ge=0, lt=2**31)

    @property
    def name(self) -> str:
        """Listings call the fit after the analysis, so that an article's can run in one session."""
        return str(self._keys.name) or "model"

    def settings(self) -> dict[str, Any]:
        return super().settings() | {"name": self.name}

    def check(self) -> None:
        if self.event and self.family != "bernoulli":
            raise invalid(
                "only a binary outcome has an event", "add `family: bernoulli`", self.event
            )
        if self.draws % self.chains or self.draws < self.chains * _SHORTEST_CHAIN:
            raise invalid(
                f"{self.draws} draws can't be shared between {self.chains} chains",
                f"make `draws` a multiple of `chains`, with {_SHORTEST_CHAIN} or more for each",
            )
