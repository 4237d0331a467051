"""Writes a tree as pandas and NumPy code that gives R's result on the recorded data."""

from reportgen.expressions.functions.table import builtin_for
from reportgen.expressions.literals import python_column, python_number, python_string
from reportgen.expressions.record import Record
from reportgen.expressions.spelling import MISSING, Snippet, Spelling, infix, negated, words
from reportgen.expressions.tree import Constant, Name, Node

# An argument can be spelled twice, so code can double with each level of nesting.
MAX_CODE_LENGTH = 200_000


class PythonPrinter:
    def __init__(self, record: Record, frame: str, fitted_on: str | None = None) -> None:
        self.record = record
        self.frame = frame
        self.fitted = PythonPrinter(record, fitted_on) if fitted_on else self
        self._codes: dict[int, Snippet] = {}

    def spelling(self, node: Node) -> Spelling:
        return Spelling(self.record.inputs(node), self.record.value(node), self)

    def code(self, node: Node) -> Snippet:
        if id(node) not in self._codes:
            if isinstance(node, Constant | Name):
                code = self._leaf(node)
            else:
                builtin = builtin_for(node)
                printer = self.fitted if builtin.reads == "summary" else self
                code = builtin.python(printer.spelling(node))
            vector = self.record.value(node)
            if code.shape == "scalar" and vector.has_missing:
                code = Snippet(MISSING[vector.kind])
            if len(code.text) > MAX_CODE_LENGTH:
                raise node.error(
                    "this expression is too involved to be written as Python",
                    "split it into several columns under 'derive'",
                )
            self._codes[id(node)] = code
        return self._codes[id(node)]

    def when(self, node: Node, truth: bool) -> Snippet:
        """Plain bools: where the condition is known to have this truth."""
        if not isinstance(node, Constant | Name) and (spell := builtin_for(node).python_when):
            return spell(self.spelling(node), truth)
        code, vector = self.code(node), self.record.value(node)
        if code.shape == "scalar" and vector.has_missing:
            return Snippet("False")
        if code.shape in ("list", "series"):
            dtype = "bool" if vector.kind == "logical" and not vector.has_missing else "float"
            code = Snippet(f"np.array({code}, dtype={dtype})", "array")
        elif vector.kind == "logical" and vector.has_missing:
            return (code if truth else negated(code)).then(".fillna(False).astype(bool)")
        if vector.kind == "number" or vector.has_missing:
            return infix(code, "==", Snippet(str(int(truth))))
        return code if truth else negated(code)

    def series(self, code: Snippet, length: int) -> Snippet:
        if code.shape in ("column", "series"):
            return code
        if self.record.index is not None and length == len(self.record.index):
            return Snippet(f"pd.Series({code}, index={self.frame}.index)", "column")
        if code.shape == "scalar":
            return Snippet(f"pd.Series([{code}]{f' * {length}' * (length != 1)})", "series")
        return Snippet(f"pd.Series({code})", "series")

    def _leaf(self, node: Constant | Name) -> Snippet:
        vector = self.record.value(node)
        if isinstance(node, Name) and node.name not in self.record.constants:
            column = Snippet(python_column(self.frame, node.name), "column")
            if node.name not in self.record.truths:
                return column
            if vector.has_missing:
                return column.then('.map({"TRUE": True, "FALSE": False}).astype("boolean")')
            return infix(column, "==", Snippet('"TRUE"'))
        if vector.has_words:
            is_single = len(vector) == 1
            return (
                Snippet(python_string(vector.levels[0]))
                if is_single
                else Snippet(words(vector.levels), "list")
            )
        if vector.kind == "logical":
            return Snippet(str(bool(vector.data[0])))
        return Snippet("np.pi" if isinstance(node, Name) else python_number(vector.data[0]))
