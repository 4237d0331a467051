"""A Bayesian model as brms and Bambi need it spelled."""

import math
import re
from collections.abc import Callable, Iterator
from itertools import chain, count
from keyword import iskeyword

from reportgen.analyses.bayes.model import Model
from reportgen.analyses.bayes.sampling.distributions import Prior
from reportgen.analyses.regression.design import INTERCEPT, Part
from reportgen.analyses.regression.model_code import ModelCode
from reportgen.analyses.regression.predictions import Cases
from reportgen.data.code import vector
from reportgen.expressions.evaluate import Scope
from reportgen.expressions.literals import (
    python_column,
    python_number,
    python_string,
    r_name,
    r_string,
)
from reportgen.expressions.printing import to_r
from reportgen.expressions.tree import Name, Node, with_children

_WARMUP = 1000
# Stan's negative binomial loses its digits at a huge shape, and a chain that strays there is lost.
_LARGEST_SHAPE = "1e10"
_BAMBI_FAMILIES = {"student": "t", "negbinomial": "negativebinomial"}
_PYMC = {
    "flat": ("Flat", ()),
    "normal": ("Normal", ("mu", "sigma")),
    "student_t": ("StudentT", ("nu", "mu", "sigma")),
    "cauchy": ("Cauchy", ("alpha", "beta")),
    "logistic": ("Logistic", ("mu", "s")),
    "uniform": ("Uniform", ("lower", "upper")),
    "exponential": ("Exponential", ("lam",)),
    "gamma": ("Gamma", ("alpha", "beta")),
    "inv_gamma": ("InverseGamma", ("alpha", "beta")),
    "lognormal": ("LogNormal", ("mu", "sigma")),
}


class BayesCode(ModelCode):
    """In Python a factor becomes columns of 0 and 1, so that each coefficient has its own prior."""

    reserved = (INTERCEPT, "mu", "p", "sigma", "nu", "alpha", "chain", "draw", "C", "I")

    def __init__(self, model: Model) -> None:
        super().__init__(model.design)
        self.model, self.options = model, model.options
        self.fit, self.bambi = f"fit_{self.options.name}", f"model_{self.options.name}"
        self.warmup, self.length = _WARMUP, self.options.draws // self.options.chains
        awkward = [name for name in model.design.data_columns if not _suits_brms(name)]
        self._r_aliases = {name: self._unused(name) for name in awkward}
        parts = dict.fromkeys(part for column in self.design.columns for part in column.parts)
        self._indicators = {p: self._unused(p.name) for p in parts if p.coding != "number"}
        self._event = self._unused("event") if _needs_event_column(model) else ""

    def r_variable(self, node: Node) -> str:
        columns = {alias: name for name, alias in self._r_aliases.items()}
        scope = Scope(lambda name: self.design.dataset.column(columns.get(name.name, name.name)))
        return to_r(self._aliased(node), None, scope)

    @property
    def r_formula(self) -> str:
        return f"{self._event or self.r_outcome} ~ {self.r_predictors}"

    @property
    def r_lines(self) -> list[str]:
        lines = self.r_preparation + self._r_copies("d", self.design.data_columns)
        if self._event:
            outcome = self.r_outcome if self.design.outcome.column else f"({self.r_outcome})"
            test = f"{outcome} == {self._event_literal(r_string)}"
            lines.append(f"d${self._event} <- with(d, as.integer({test}))")
        return lines

    def r_new(self, cases: Cases) -> str:
        return "\n".join([self.r_cases(cases), *self._r_copies("new", self.design.inputs)])

    @property
    def r_priors(self) -> list[str]:
        """A flat prior is brms's own, and needs no line. brms can bound slopes only all alike."""
        model, slopes, lines = self.model, list(self.model.slope_priors.values()), []
        is_shared = len(set(slopes)) == 1
        if is_shared and not slopes[0].flat:
            lines.append(_r_prior(slopes[0], 'class = "b"', _r_bounds(slopes[0])))
        elif len({prior.support for prior in slopes}) == 1 and _r_bounds(slopes[0]):
            lines.append(_r_prior("", 'class = "b"', _r_bounds(slopes[0])))
        for index, (name, prior) in enumerate(model.priors.items()):
            if name in (INTERCEPT, *model.family.floors):
                is_capped = name == "shape" and self._caps_shape
                bounds = f", lb = 0, ub = {_LARGEST_SHAPE}" if is_capped else _r_bounds(prior)
                lines += [_r_prior(prior, f'class = "{name}"', bounds)] * (not prior.flat)
            elif not (is_shared or prior.flat):
                # brms rewrites the signs in a name, so only a plain one can be typed.
                is_plain = name.isascii() and name.isalnum()
                coefficient = r_string(name) if is_plain else f"terms[{index + 1}]"
                lines.append(_r_prior(prior, f"coef = {coefficient}"))
        return lines

    @property
    def r_starts(self) -> list[str]:
        """For parameters whose random start could be one that the chains never recover from."""
        starts, slopes = [], self.model.slope_priors.values()
        if len({prior.support for prior in slopes}) > 1:
            inside = (prior.centre if _r_bounds(prior) else 0.0 for prior in slopes)
            starts.append(f"b = {vector(inside).r}")
        if self._caps_shape:
            starts.append("shape = 1")
        return starts

    @property
    def _caps_shape(self) -> bool:
        model = self.model
        return "shape" in model.family.floors and math.isinf(model.priors["shape"].support[1])

    @property
    def python_lines(self) -> list[str]:
        lines = self.python_preparation + list(self._python_indicators("d"))
        if self._event:
            outcome = python_column("d", self.python_outcome)
            test = f"{outcome} == {self._event_literal(python_string)}"
            lines.append(f"{python_column('d', self._event)} = ({test}).astype(int)")
        return lines

    def python_new(self, cases: Cases) -> str:
        return "\n".join([self.python_cases(cases), *self._python_indicators("new")])

    @property
    def bambi_family(self) -> str:
        return _BAMBI_FAMILIES.get(self.options.family, self.options.family)

    @property
    def bambi_outcome(self) -> str:
        return self._event or self.python_outcome

    @property
    def bambi_names(self) -> list[str]:
        """Of each parameter, in our order."""
        terms = (":".join(map(self._bambi_part, column.parts)) for column in self.design.columns)
        own = ("alpha" if name == "shape" else name for name in self.model.family.floors)
        return [*(term or INTERCEPT for term in terms), *own]

    @property
    def bambi_formula(self) -> str:
        terms = [n for n, c in zip(self.bambi_names, self.design.columns, strict=False) if c.parts]
        right = " + ".join(["0"] * (not self.design.formula.intercept) + terms) or "1"
        return f"{self.bambi_outcome} ~ {right}"

    @property
    def bambi_priors(self) -> list[str]:
        pairs = zip(self.bambi_names, self.model.priors.values(), strict=True)
        return [f"{python_string(name)}: {_bambi_prior(prior)}" for name, prior in pairs]

    def _event_literal(self, quoted: Callable[[str], str]) -> str:
        assert self.model.event
        code = self.model.event.code
        return quoted(code) if self.design.outcome.levels else code

    def _bambi_part(self, part: Part) -> str:
        return self._indicators.get(part) or self.python_columns[part.variable][part.index]

    def _python_indicators(self, frame: str) -> Iterator[str]:
        for part, name in self._indicators.items():
            factor = python_column(frame, self.python_columns[part.variable][0])
            level = python_string(part.variable.levels[part.index])
            yield f"{python_column(frame, name)} = ({factor} == {level}).astype(float)"

    def _r_copies(self, frame: str, columns: list[str]) -> list[str]:
        aliases = self._r_aliases.items()
        return [
            f"{frame}${new} <- {frame}[[{r_string(old)}]]" for old, new in aliases if old in columns
        ]

    def _aliased(self, node: Node) -> Node:
        if isinstance(node, Name):
            return Name(self._r_aliases.get(node.name, node.name))
        return with_children(node, [self._aliased(child) for child in node.children])

    def _unused(self, name: str) -> str:
        """A name like this one that both languages take as it is."""
        stem = "_".join(re.findall("[A-Za-z0-9]+", name))[:30]
        if not stem[:1].isalpha() or not _suits_brms(stem) or iskeyword(stem):
            stem = f"x{stem}"
        names = chain([stem], (f"{stem}{number}" for number in count(2)))
        found = next(name for name in names if name not in self._taken)
        self._taken.add(found)
        return found


def _needs_event_column(model: Model) -> bool:
    """Both libraries take 1 for the event of a binary outcome, and 0 for the other value."""
    if not model.event:
        return False
    outcome = model.design.outcome
    return bool(outcome.levels) or model.event.code != "1" or set(outcome.numbers[0]) != {0, 1}


def _suits_brms(name: str) -> bool:
    return r_name(name) == name and "__" not in name and not name.endswith("_")


def _r_prior(prior: Prior | str, target: str, bounds: str = "") -> str:
    return f'set_prior("{prior}", {target}{bounds})'


def _r_bounds(prior: Prior) -> str:
    lower, upper = prior.support
    if math.isfinite(upper):
        return f", lb = {python_number(lower)}, ub = {python_number(upper)}"
    return f", lb = {python_number(lower)}" if lower > prior.floor else ""


def _bambi_prior(prior: Prior) -> str:
    name, keys = _PYMC[prior.name]
    values = prior.support if prior.name == "uniform" else prior.arguments
    arguments = dict(zip(keys, values, strict=True))
    is_cut = prior.is_cut and prior.name != "uniform"
    has_half = prior.name in ("normal", "student_t", "cauchy")
    if is_cut and has_half and prior.floor == prior.centre == 0:
        name, is_cut = f"Half{name}", False
        del arguments[keys[-2]]
    written = [f"{key}={python_number(value)}" for key, value in arguments.items()]
    if not is_cut:
        return f"bmb.Prior({', '.join([python_string(name), *written])})"
    whole = f"pm.{name}.dist({', '.join(written)})"
    cut = f"pm.Truncated(name, {whole}, lower={python_number(prior.floor)})"
    return f'bmb.Prior(\n        "Truncated",\n        dist=lambda name: {cut},\n    )'
