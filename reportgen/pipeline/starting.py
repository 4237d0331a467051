"""`reportgen init` and `reportgen schema`: what a user starts writing a spec with."""

import json
from pathlib import Path

from pydantic.json_schema import DefsRef, GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from reportgen.analyses.registry import KINDS, options_of
from reportgen.diagnostics import error, shown_path
from reportgen.output import write_output
from reportgen.spec.page import Spec

SCHEMA_FILE = "reportgen.schema.json"


def write_starter(data: Path | None, out: Path | None) -> Path:
    """Writes the spec, and beside it the schema that its first line points an editor to."""
    from reportgen.data.starter.spec import starter_spec

    out = out or Path(f"{data.stem if data else 'report'}.yaml")
    if out.exists():
        raise error(f"{shown_path(out)} already exists", hint="choose another name with -o")
    text = f"# yaml-language-server: $schema={SCHEMA_FILE}\n{starter_spec(data, out.parent)}"
    write_output({out: text.encode(), out.with_name(SCHEMA_FILE): schema_json().encode()})
    return out


class _WithHelp(GenerateJsonSchema):
    def typed_dict_field_schema(self, schema: core_schema.TypedDictField) -> JsonSchemaValue:
        return super().typed_dict_field_schema(schema) | schema["metadata"]


def schema_json() -> str:
    kinds = {kind: options_of(kind) for kind in KINDS}
    references, definitions = _WithHelp().generate_definitions(
        [(name, "validation", model.schema()) for name, model in ({"": Spec} | kinds).items()]
    )
    schema = definitions.pop(DefsRef("Spec"))
    # With `if`, an editor complains of the chosen kind's keys alone.
    by_kind = [
        {"if": {"properties": {"kind": {"const": kind}}}, "then": references[kind, "validation"]}
        for kind in kinds
    ]
    schema["properties"]["analyses"]["additionalProperties"] = {
        "type": "object",
        "required": ["kind"],
        "properties": {"kind": {"enum": list(kinds)}},
        "allOf": by_kind,
    }
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    whole = dialect | schema | {"title": "reportgen spec", "$defs": definitions}
    return json.dumps(whole, indent=1, ensure_ascii=False) + "\n"
