import json
import textwrap

import pytest

from solo.cli import main


@pytest.fixture
def playtest(tmp_path, capsys):
    """Playtests this text as `story.yaml`, and gives the exit status, the report and standard error."""

    def run(text, *flags):
        path = tmp_path / "story.yaml"
        path.write_text(textwrap.dedent(text), encoding="utf-8")
        status = main(["playtest", str(path), "--json", "--runs", "6", *flags])
        out, err = capsys.readouterr()
        return status, json.loads(out) if out else None, err

    return run
