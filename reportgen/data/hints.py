"""Lines of YAML for a user to paste into a spec."""

import re
from collections.abc import Iterable, Mapping

import yaml

_PLAIN = re.compile(r"(\w|-\d)([\w .+/()-]*[\w+)])?")
# Other YAML tools, an editor's among them, don't read these as words.
_NOT_WORDS = {"null", "true", "false", "yes", "no", "on", "off"}


def scalar(text: str) -> str:
    if _PLAIN.fullmatch(text) and text.lower() not in _NOT_WORDS:
        return text
    return yaml.safe_dump(str(text), default_style='"', allow_unicode=True, width=10**9).strip()


def sequence(texts: Iterable[str]) -> str:
    return f"[{', '.join(map(scalar, texts))}]"


def mapping(pairs: Mapping[str, str]) -> str:
    return "{" + ", ".join(f"{scalar(key)}: {scalar(value)}" for key, value in pairs.items()) + "}"


def under_data(line: str) -> str:
    return f"add under 'data':\n  {line}"


def missing_line(column: str, values: Iterable[str]) -> str:
    return under_data(f"missing: {{{scalar(column)}: {sequence(values)}}}")


def recode_line(column: str, values: Mapping[str, str]) -> str:
    return under_data(f"recode: [{{columns: {scalar(column)}, values: {mapping(values)}}}]")


def variable_line(column: str, setting: str) -> str:
    return f"add under 'variables':\n  {scalar(column)}: {{{setting}}}"
