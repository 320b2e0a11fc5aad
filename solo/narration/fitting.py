"""Fitting a fight's opening on the screen, by giving up blank lines and no words."""

from solo.narration.text import BLANK, Block, Screen, Text, lay_out

PROMPT_ROWS = 2  # The prompt and the toolbar.
_LEAST_ROWS = 16  # A smaller screen has to be paged, and the blank lines are where pages end.


def closed_up(text: Text, screen: Screen, below: Text) -> Text:
    """Drops only as many blank lines as it must to fit with `below`, the least missed first."""
    excess = len(lay_out([*text, *below], screen.width)) - (screen.height - PROMPT_ROWS)
    if screen.height < _LEAST_ROWS or excess <= 0:
        return text
    gaps = [n for n in range(1, len(text) - 1) if text[n] == BLANK]
    gaps.sort(key=lambda n: (not _is_heading(text[n - 1]), _is_heading(text[n + 1])))
    return [block for n, block in enumerate(text) if n not in gaps[:excess]]


def _is_heading(block: Block) -> bool:
    return bool(block.spans) and block.spans[0][0] in ("title", "heading")
