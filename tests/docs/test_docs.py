import re
import shlex

import pytest

from solo.cli import main
from tests.conftest import CHECKOUT
from tests.docs.regenerate import pages

DOCS = [CHECKOUT / "README.md", *sorted((CHECKOUT / "docs").rglob("*.md"))]


def test_the_picture_the_transcript_and_the_diagrams_are_current():
    for path, text in pages().items():
        assert (CHECKOUT / path).read_text(encoding="utf-8") == text, "run python -m tests.docs.regenerate"


@pytest.mark.parametrize("page", DOCS, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize(
    "command", re.findall(r"(?m)^\$ solo (sim .*)", (CHECKOUT / "docs/simulator.md").read_text())
)
def test_the_simulators_examples_run(command, capsys):
    assert main([*shlex.split(command, comments=True), "--runs", "4", "--jobs", "1"]) == 0
    assert capsys.readouterr().out
