"""Rewrites every generated part of the docs. Run as `python -m tests.docs.regenerate`."""

import re
import subprocess
import sys
from html import escape

from solo.authoring import load_content
from solo.commands import Conversation
from solo.machines import CHARTS
from solo.narration.layout import lay_out, plain
from solo.narration.text import width_of
from solo.session import Session, Settings
from tests.conftest import CHECKOUT
from tests.docs import rules_pages

# The fight in the README's picture, and the scene in its transcript.
PICTURE = ("threshing-floor", 3, ["brea attack hobgoblin 1"])
TRANSCRIPT = ("the-ferry-bell", 1, ["x post"])

COLOURS = {
    "hero": "#6cd4e8", "foe": "#ff8a80", "other": "#e39ff6", "good": "#9ad68b", "hint": "#9ad68b",
    "bad": "#ff8a80", "warning": "#f0cf6a", "feature": "#f0cf6a", "water": "#7aa7ff",
    **dict.fromkeys(("dim", "roll", "wall", "ground"), "#8b93a1"),
}  # fmt: skip
CELL, ROW, MARGIN = 8.4, 18, 16


def played(name, seed, lines):
    """Each typed line with its reply; the opening comes first."""
    content = load_content(name)
    talk = Conversation(Session.start(content, Settings(seed, reactions="auto")))
    yield "", talk.opening().text
    for line in lines:
        reply = talk.send(line)
        assert reply.ok, plain(reply.text)
        yield line, reply.text


def picture():
    rows = []
    for typed, text in played(*PICTURE):
        rows += [[("command", f"> {typed}")]] * bool(typed) + lay_out(text, 80)
    width, height = round(80 * CELL) + 2 * MARGIN, ROW * len(rows) + 2 * MARGIN
    svg = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-size="14" '
        'font-family="ui-monospace, Menlo, Consolas, DejaVu Sans Mono, monospace" fill="#dfe3ea">',
        '<rect width="100%" height="100%" rx="8" fill="#1b1e24"/>',
    ]
    for number, row in enumerate(rows):
        spans = "".join(_span(style, words) for style, words in row)
        if spans:
            length = CELL * sum(width_of(words) for _, words in row)
            place = f'x="{MARGIN}" y="{MARGIN + ROW * number + 13}" textLength="{length:.1f}"'
            svg.append(f'<text xml:space="preserve" {place}>{spans}</text>')
    return "\n".join([*svg, "</svg>\n"])


def _span(style, words):
    bold = style in ("title", "heading", "command")
    look = ' font-weight="bold"' if bold else f' fill="{COLOURS[style]}"' if style else ""
    return f"<tspan{look}>{escape(words)}</tspan>" if look else escape(words)


def transcript():
    parts = [f"> {typed}\n" * bool(typed) + plain(text, 80) for typed, text in played(*TRANSCRIPT)]
    return "```text\n" + "\n\n".join(parts) + "\n```"


def diagrams():
    blocks = []
    for chart in CHARTS:
        lines = [f"    [*] --> {chart.states[0]}"]
        for step in chart.steps:
            guard = f" if {step.when}" * bool(step.when) + f" unless {step.unless}" * bool(step.unless)
            lines += [
                f"    {source} --> {step.dest}: {step.trigger}{guard}" for source in step.sources.split()
            ]
        blocks.append(
            "\n".join([f"### {chart.name.capitalize()}", "", "```mermaid", "stateDiagram-v2", *lines, "```"])
        )
    return "\n\n".join(blocks)


def _with_part(path, part):
    text = (CHECKOUT / path).read_text(encoding="utf-8")
    between_marks = r"(?s)(?<=<!-- generated -->\n).*(?=<!-- end -->)"
    return re.sub(between_marks, lambda _: part + "\n", text)


def pages():
    return rules_pages.pages() | {
        "docs/fight.svg": picture(),
        "README.md": _with_part("README.md", transcript()),
        "docs/architecture.md": _with_part("docs/architecture.md", diagrams()),
    }


def _printed_by(*arguments):
    return subprocess.run(
        [sys.executable, "-m", *arguments], check=True, capture_output=True, text=True
    ).stdout


if __name__ == "__main__":
    from_the_loader = {
        "docs/solo.schema.json": _printed_by("solo", "schema"),
        "docs/reference.md": _printed_by("solo", "schema", "--reference"),
    }
    for path, text in (pages() | from_the_loader).items():
        (CHECKOUT / path).write_text(text, encoding="utf-8", newline="\n")
