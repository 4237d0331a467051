"""A design as the listings spell it."""

import keyword
import re
import unicodedata
from itertools import product

from reportgen.analyses.regression.design import INTERCEPT, Design, DesignColumn, Part
from reportgen.analyses.regression.predictions import Cases
from reportgen.analyses.regression.variables import ModelVariable
from reportgen.data.code import vector, wrapped
from reportgen.expressions.literals import python_column, python_string, r_column, r_name, r_string
from reportgen.expressions.printing import to_python, to_r
from reportgen.expressions.r_syntax import r_formula
from reportgen.expressions.tree import Call, Name, Node


class ModelCode:
    """In Python, each transformed or awkwardly named variable becomes a column with a plain name.

    So patsy, which evaluates its terms, never sees a user's text.
    """

    reserved: tuple[str, ...] = ("C", "Sum", INTERCEPT)  # names that the library has a use for

    def __init__(self, design: Design) -> None:
        self.design, self._scope = design, design.dataset.scope()
        self._taken = {*design.dataset.columns, *self.reserved}
        self._variables = [design.outcome, *design.variables.values()]
        self.python_columns = {each: self._plain_names(each) for each in self._variables}

    def r_variable(self, node: Node) -> str:
        return to_r(node, None, self._scope)

    @property
    def r_predictors(self) -> str:
        """The formula's right side, in the user's own shape."""
        whole = r_formula(self.design.formula, self.r_variable)
        return whole.removeprefix(f"{self.r_outcome} ~ ")

    @property
    def r_outcome(self) -> str:
        return self.r_variable(self.design.outcome.node)

    @property
    def r_formula(self) -> str:
        return f"{self.r_outcome} ~ {self.r_predictors}"

    @property
    def r_preparation(self) -> list[str]:
        """R drops incomplete rows and unused levels by itself."""
        lines = []
        for each in self.design.predictors:
            if each.column and each.levels and self.design.dataset.reference(each.column):
                column, first = r_column("d", each.column), r_string(each.levels[0])
                lines.append(f"{column} <- relevel(factor({column}), {first})")
        if self.design.contrasts == "sum":
            lines.append('options(contrasts = c("contr.sum", "contr.poly"))')
        return lines

    @property
    def python_outcome(self) -> str:
        """The name of the outcome's column."""
        return self.python_columns[self.design.outcome][0]

    @property
    def python_predictors(self) -> str:
        terms = [] if self.design.formula.intercept else ["0"]
        for term in self.design.formula.terms:
            names = (self._python_terms(self.design.variables[node]) for node in term)
            terms += [":".join(each) for each in product(*names)]
        return " + ".join(terms) or "1"

    @property
    def python_formula(self) -> str:
        return f"{self.python_outcome} ~ {self.python_predictors}"

    @property
    def python_preparation(self) -> list[str]:
        """Leaves the complete rows in `d`. If that drops any, `everyone` holds them all."""
        lines = [line for each in self._variables for line in self._assignments(each, "d")]
        if self.design.sample.n_dropped:
            needed = vector(name for names in self.python_columns.values() for name in names)
            lines.append(f"everyone, d = d, d.dropna(subset={needed.python})")
        return lines

    @property
    def python_dropped(self) -> str:
        """The probe for n_dropped."""
        return "len(everyone) - len(d)" if self.design.sample.n_dropped else "0"

    @property
    def python_names(self) -> list[str]:
        """statsmodels' name for each coefficient, in our order. Its own order differs from R's."""
        return [self._python_name(column) for column in self.design.columns]

    @property
    def python_terms(self) -> list[list[str]]:
        names = self.python_names
        return [[names[position] for position in columns] for columns in self.design.terms.values()]

    def r_cases(self, cases: Cases) -> str:
        """Code that leaves the cases in `new`."""
        columns = [f"{r_name(name)} = {vector(values).r}" for name, values in cases.inputs.items()]
        odd = any(r_name(name) != name for name in cases.inputs)
        options = [f"row.names = {vector(cases.names).r}", *["check.names = FALSE"] * odd]
        return "new <- " + wrapped("data.frame(", [*columns, *options], ")")

    def python_cases(self, cases: Cases) -> str:
        columns = (f"{python_string(n)}: {vector(v).python}" for n, v in cases.inputs.items())
        lines = [
            f"new = pd.DataFrame({wrapped('{', columns, '}')}, index={vector(cases.names).python})"
        ]
        return "\n".join(
            lines + [line for v in self.design.predictors for line in self._assignments(v, "new")]
        )

    def _assignments(self, variable: ModelVariable, frame: str) -> list[str]:
        names, node = self.python_columns[variable], variable.node
        is_new = not isinstance(node, Name) or names != [variable.column]
        learnt_on = None if frame == "d" else "everyone" if self.design.sample.n_dropped else "d"
        code = to_python(node, frame, self._scope, fitted_on=learnt_on).removesuffix(".array")
        target = python_column(frame, names[0])
        if isinstance(node, Call) and node.function == "poly":
            return [f"{frame}[{vector(names).python}] = {code}"]
        declared = variable.fitted.columns[0]
        if variable.levels and declared.dtype == "boolean":
            code = f'pd.Series({code}, {frame}.index).map({{False: "FALSE", True: "TRUE"}})'
        is_recoded = (
            declared.dtype != "category" or tuple(declared.cat.categories) != variable.levels
        )
        if variable.levels and is_recoded:
            levels = vector(variable.levels).python
            return [f"{target} = pd.Categorical({code}).set_categories({levels})"]
        return [f"{target} = {code}"] * is_new

    def _plain_names(self, variable: ModelVariable) -> list[str]:
        name = variable.name
        if isinstance(variable.node, Name) and _is_plain(name) and name not in self.reserved:
            return [name]
        stem = "_".join(re.findall("[A-Za-z0-9]+", unicodedata.normalize("NFKD", name)))[:30]
        stem = stem if stem[:1].isalpha() and _is_plain(stem) else f"x{stem}"
        while any(taken == stem or taken.startswith(f"{stem}_degree") for taken in self._taken):
            stem += "_"
        degrees = len(variable.series)
        names = [f"{stem}_degree{n + 1}" for n in range(degrees)] if degrees > 1 else [stem]
        self._taken.update(names)
        return names

    def _python_terms(self, variable: ModelVariable) -> list[str]:
        names = self.python_columns[variable]
        return (
            [f"C({names[0]}, Sum)"] if variable.levels and self.design.contrasts == "sum" else names
        )

    def _python_name(self, column: DesignColumn) -> str:
        return ":".join(map(self._python_part, column.parts)) or INTERCEPT

    def _python_part(self, part: Part) -> str:
        terms = self._python_terms(part.variable)
        if part.coding == "number":
            return terms[part.index]
        prefix = {"treatment": "T.", "sum": "S.", "full": ""}[part.coding]
        return f"{terms[0]}[{prefix}{part.variable.levels[part.index]}]"


def _is_plain(name: str) -> bool:
    stable = unicodedata.normalize("NFKC", name) == name  # Python would read it as another name
    return name.isidentifier() and stable and not keyword.iskeyword(name)
