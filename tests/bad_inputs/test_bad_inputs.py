"""Each spec here stands beside what the command prints for it.

After a deliberate change of a message, run with UPDATE_MESSAGES=1 and read the diff.
"""

import os
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from reportgen.cli import main


@pytest.mark.parametrize("spec", sorted(Path(__file__).parent.glob("*.yaml")), ids=lambda p: p.stem)
def test_the_message_gives_place_cause_and_hint(spec, tmp_path, monkeypatch):
    shutil.copy(spec, tmp_path)
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(main, ["build", spec.name], catch_exceptions=False)
    if os.environ.get("UPDATE_MESSAGES"):
        spec.with_suffix(".txt").write_text(result.stderr, encoding="utf-8")
    assert result.stderr == spec.with_suffix(".txt").read_text(encoding="utf-8")
    assert result.exit_code == 1
    assert not Path("build").exists()
    for problem in result.stderr.strip().split("\n\n"):
        assert f"\n  {spec.name}:" in problem and "\n  hint: " in problem
