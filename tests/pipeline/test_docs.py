"""Every whole spec that the docs show builds, and fits the JSON Schema."""

import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml
from click.testing import CliRunner

import reportgen
from reportgen.cli import main

ROOT = Path(__file__).parent.parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
SPECS = {
    f"{page.stem}-{number}": block
    for page in PAGES
    for number, block in enumerate(
        re.findall(r"```yaml\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    )
    if re.search(r"^title:", block, re.MULTILINE)
}


class TextLoader(yaml.SafeLoader):
    """Reads as an editor does, by YAML 1.2: `no` and a date stay text."""


TextLoader.yaml_implicit_resolvers = {
    first: [
        rule
        for rule in rules
        if ("timestamp" not in rule[0] and first not in "yYnNoO") or "null" in rule[0]
    ]
    for first, rules in yaml.SafeLoader.yaml_implicit_resolvers.items()
}


@pytest.fixture(scope="module")
def schema():
    return jsonschema.Draft202012Validator(json.loads(CliRunner().invoke(main, ["schema"]).stdout))


def complaints(schema, text):
    spec = json.loads(json.dumps(yaml.load(text, TextLoader)))
    return [error.message for error in schema.iter_errors(spec)]


@pytest.mark.parametrize("name", SPECS)
def test_a_shown_spec_builds(name, write, tmp_path, schema):
    text = SPECS[name].replace(
        "file: ankieta.csv", f"file: {ROOT / 'specs/thesis-appendix/ankieta.csv'}"
    )
    assert reportgen.build(write("spec.yaml", text), tmp_path / "out", formats="html").files
    assert complaints(schema, text) == []


def test_the_schema_takes_the_shipped_specs_and_catches_mistakes(schema, specs_folder):
    for spec in set(specs_folder.glob("*.yaml")) - {specs_folder / "reportgen.yaml"}:
        assert complaints(schema, spec.read_text("utf-8")) == [], spec
    wrong = "title: T\nlayout: book\nanalyses: {m: {kind: logistic, formula: y ~ x, evnt: 1}}"
    assert len(complaints(schema, wrong)) == 2


def test_init_writes_a_spec_that_builds_and_never_overwrites(tmp_path, monkeypatch, specs_folder):
    monkeypatch.chdir(tmp_path)
    for arguments, name in (
        ([], "report"),
        ([str(specs_folder / "thesis-appendix/ankieta.csv")], "ankieta"),
    ):
        assert CliRunner().invoke(main, ["init", *arguments]).exit_code == 0
        assert "@example.org" not in Path(f"{name}.yaml").read_text("utf-8")
        assert reportgen.build(f"{name}.yaml", formats="html").files
        assert "already exists" in CliRunner().invoke(main, ["init", *arguments]).stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_between_pages_lead_somewhere(page):
    text = re.sub(r"```.*?```|`[^`]*`", "", page.read_text("utf-8"), flags=re.DOTALL)
    for address, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / address if address else page
        assert target.exists(), address
        headings = (
            re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE) if anchor else []
        )
        assert not anchor or anchor in [
            re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings
        ]
