"""The YAML parser's complaints, put in terms of what the author did and can do about it."""

import re

import yaml

from solo.authoring.faults import Fault
from solo.authoring.outline import Outline, has_content, has_prose_key, indent_of, is_tabbed, key_of

MAX_DEPTH = 50
TOO_DEEP = f"This is over the limit of nesting {MAX_DEPTH} deep. Flatten it."
MAP_NEEDS_BAR = "A map needs a '|' after 'map:', with its rows indented on the lines below."
_NO_COLON = "This line is not 'key: value'. Add the colon and a space, or indent it under its key."
_UNCLOSED = "This quote is never closed. Close it, or put the whole text in the other kind of quotes."

Blame = tuple[int, int, str]  # A line and a column, from 0, and what is wrong there.


def explain(error: yaml.YAMLError, name: str, text: str) -> Fault:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return Fault(name, 1, 1, "This file holds characters that are not text. Save it as plain UTF-8.")
    lines = Outline(text.split("\n"))
    problem, context = error.problem or "", error.context or ""
    stopped = min(error.problem_mark.line, len(lines) - 1), error.problem_mark.column
    began = (error.context_mark.line, error.context_mark.column) if error.context_mark else stopped
    if "depth" in problem:  # libyaml looks ahead, and may meet its own limit before we meet ours.
        return Fault(name, stopped[0] + 1, stopped[1] + 1, TOO_DEEP)
    line, column, message = (
        _tab(lines, stopped[0], problem)
        or _map_without_bar(lines, stopped[0])
        or _quote_run_on(lines, *stopped)
        or _left_open(lines, began, stopped, problem, context)
        or _colon_missing_above(lines, *stopped, problem)
        or _first_line_misaligned(lines, *stopped)
        or (*stopped, _on_the_line(lines, *stopped, problem))
    )
    return Fault(name, line + 1, column + 1, message)


def _tab(lines: list[str], number: int, problem: str) -> Blame | None:
    line = lines[number]
    if is_tabbed(line) or "tab character" in problem or "'\\t'" in problem:
        return (
            number,
            max(0, line.find("\t")),
            "There is a tab here. YAML indents with spaces: use two a level.",
        )
    return None


def _map_without_bar(lines: list[str], number: int) -> Blame | None:
    """Looks up from the fault, over lines with no key on them, for a bare `map:`."""
    for above in range(number, max(-1, number - 202), -1):
        line = lines[above].lstrip()
        if re.match(r"(?i)map *:(?! *[|\[\"'])", line):
            return above, indent_of(lines[above]), MAP_NEEDS_BAR
        if above < number and re.match(r"(?i)map *: *\|", line) and ":" not in lines[number]:
            fix = "Indent each row of a map as far as the first, and draw a gap before that one as #."
            return number, 0, f"This row is out of line. {fix}"
        if above < number and ":" in line:
            break
        if ":" in line and not re.match(r"[^:]*$", lines[number - 1].strip() or ":"):
            break
    return None


def _quote_run_on(lines: list[str], number: int, column: int) -> Blame | None:
    """A quote left open is closed by the next of its kind, however far below, and the parser stops there."""
    for quote in "\"'":
        above = next((above for above in reversed(range(number)) if quote in lines[above]), None)
        if above is None or lines[number][:column].count(quote) != 1:
            continue
        opened = re.fullmatch(f"( *(?:- +)*(?:[^{quote}#]*: +)?){quote}[^{quote}]*", lines[above])
        keys = (line for line in lines[above + 1 : number + 1] if key_of(line))
        if opened and opened[1].strip() and any(indent_of(key) <= indent_of(lines[above]) for key in keys):
            return above, opened.end(1), _UNCLOSED
    return None


def _left_open(
    lines: list[str], began: tuple[int, int], stopped: tuple[int, int], problem: str, context: str
) -> Blame | None:
    if "escape" in problem or "hexdecimal" in problem:
        return *stopped, "A backslash in double quotes starts an escape. Double it, or use single quotes."
    if "quoted scalar" in context:
        return *began, _UNCLOSED
    if "simple key" in context:
        return *began, _NO_COLON
    if "flow mapping" in context or "flow sequence" in context:
        opener, closer = "{}" if "mapping" in context else "[]"
        if lines[stopped[0]][stopped[1] : stopped[1] + 1] == ":" and began[0] == stopped[0]:
            return (
                *stopped,
                "This colon is out of place. Add a comma before its key, or put the text in quotes.",
            )
        return *began, (
            f"This '{opener}' is not closed by line {stopped[0] + 1}, column {stopped[1] + 1}. "
            f"Add the missing comma or '{closer}', and put text with a colon, a '#' or brackets in quotes."
        )
    return None


def _colon_missing_above(lines: Outline, number: int, column: int, problem: str) -> Blame | None:
    """With no colon, the first line of a block starts a text, which runs on to the next key."""
    key = key_of(lines[number])
    if (
        "mapping values are not allowed" not in problem
        or not key
        or " " in key
        or ": " in lines[number][:column]
    ):
        return None
    parent = next((above for above in reversed(range(number)) if _is_entry(lines[above])), None)
    first = lines.first_under(parent)
    opens = parent is None or (lines[parent].endswith(":") and not has_prose_key(lines[parent]))
    return (
        (first, indent_of(lines[first]), _NO_COLON)
        if opens and first is not None and first < number
        else None
    )


def _first_line_misaligned(lines: Outline, number: int, column: int) -> Blame | None:
    """The first line of a block sets its depth, so a slip there stops the parser at a later, sound one."""
    if not key_of(lines[number]) or ": " in lines[number][:column]:
        return None
    depth, step = indent_of(lines[number]), lines.step()
    for parent in (*lines.ancestors(number), None):
        first = lines.first_under(parent)
        usual = 0 if parent is None else indent_of(lines[parent]) + step
        if first is not None and depth == usual != indent_of(lines[first]) and key_of(lines[first]):
            fix = f"Line it up with line {number + 1}."
            return first, indent_of(lines[first]), f"This line is not indented as its neighbours are. {fix}"
    return None


def _is_entry(line: str) -> bool:
    return has_content(line) and (": " in line or line.endswith(":"))


def _on_the_line(lines: list[str], number: int, column: int, problem: str) -> str:
    line = lines[number]
    before, here = line[:column], line[column : column + 1]
    if line.startswith(("<<<<<<<", "=======", ">>>>>>>")):
        return "This is a merge conflict marker. Settle the conflict, and remove it."
    if "mapping values are not allowed" in problem:
        if ": " in before:
            return "A colon in unquoted text starts a new key. Put the text in quotes, or write it after '>'."
        return (
            "This colon is out of place. If it ends a key, line the key up with its neighbours and see that "
            "the line above is 'key: value'; if it is part of a text, put the text in quotes."
        )
    if "cannot start any token" in problem:
        return f"Unquoted text cannot start with '{here}'. Put it in quotes."
    if not before.strip():
        return (
            "This line's indentation matches nothing above it. Line it up with the keys that it belongs to."
        )
    if re.search(r"[:-] +[\"'\[{*&>|-]", before + here):
        return (
            "Text that starts with a quote, a bracket or a sign must be quoted whole, or written after '>'."
        )
    return f"This is not YAML: {problem}. Check the line's quotes, brackets and indentation."
