"""The YAML parser's complaints, put in terms of what the author did and can do about it."""

import json
import re

import yaml

from solo.authoring.faults import Fault

MAX_DEPTH = 50
TOO_DEEP = f"This is over the limit of nesting {MAX_DEPTH} deep. Flatten it."
MAP_NEEDS_BAR = "A map needs a '|' after 'map:', with its rows indented on the lines below."
_PROSE_KEYS = ("text", "say", "intro", "title", "name", "again", "greeting", "locked", "shrug", "journal")


def explain(error: yaml.YAMLError, name: str, text: str) -> Fault:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return Fault(name, 1, 1, "This file holds characters that are not text. Save it as plain UTF-8.")
    lines = text.split("\n")
    problem, context = error.problem or "", error.context or ""
    stopped = min(error.problem_mark.line, len(lines) - 1), error.problem_mark.column
    began = (error.context_mark.line, error.context_mark.column) if error.context_mark else stopped
    if "depth" in problem:  # libyaml looks ahead, and may meet its own limit before we meet ours.
        return Fault(name, stopped[0] + 1, stopped[1] + 1, TOO_DEEP)
    line, column, message = (
        _tab(lines, stopped[0], problem)
        or _map_without_bar(lines, stopped[0])
        or _left_open(lines, began, stopped, problem, context)
        or (*stopped, _on_the_line(lines, *stopped, problem))
    )
    return Fault(name, line + 1, column + 1, message)


def with_text_quoted(text: str, fault: Fault) -> str:
    """The file with quotes round the prose that the fault is in. Nothing, unless that is surely the cure."""
    lines = text.split("\n")
    number = fault.line - 1
    match = re.fullmatch(r"( *(?:- )?)(\w[\w -]*): +([^{\[|>].*)", lines[number])
    if not match or fault.column <= match.start(3) or "{" in match[3] or _is_quoted(match[3]):
        return ""
    below = next((line for line in lines[number + 1 :] if line), "")
    is_prose = match[2].lower() in _PROSE_KEYS or len(match[3].split()) > 4
    if not is_prose or _indent(below) > len(match[1]):
        return ""
    lines[number] = lines[number][: match.start(3)] + json.dumps(match[3], ensure_ascii=False)
    return "\n".join(lines)


def _is_quoted(text: str) -> bool:
    return re.fullmatch(r'"(?:[^"\\]|\\["\\])*"', text) is not None


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _tab(lines: list[str], number: int, problem: str) -> tuple[int, int, str] | None:
    line = lines[number]
    if "\t" in line[: _indent(line)] or "tab character" in problem or "'\\t'" in problem:
        return (
            number,
            max(0, line.find("\t")),
            "There is a tab here. YAML indents with spaces: use two a level.",
        )
    return None


def _map_without_bar(lines: list[str], number: int) -> tuple[int, int, str] | None:
    """Looks up from the fault, over lines with no key on them, for a bare `map:`."""
    for above in range(number, max(-1, number - 202), -1):
        line = lines[above].lstrip()
        if re.match(r"(?i)map *:(?! *[|\[\"'])", line):
            return above, _indent(lines[above]), MAP_NEEDS_BAR
        if above < number and re.match(r"(?i)map *: *\|", line) and ":" not in lines[number]:
            fix = "Indent each row of a map as far as the first, and draw a gap before that one as #."
            return number, 0, f"This row is out of line. {fix}"
        if above < number and ":" in line:
            break
        if ":" in line and not re.match(r"[^:]*$", lines[number - 1].strip() or ":"):
            break
    return None


def _left_open(
    lines: list[str], began: tuple[int, int], stopped: tuple[int, int], problem: str, context: str
) -> tuple[int, int, str] | None:
    if "escape" in problem or "hexdecimal" in problem:
        return *stopped, "A backslash in double quotes starts an escape. Double it, or use single quotes."
    if "quoted scalar" in context:
        return (
            *began,
            "This quote is never closed. Close it, or put the whole text in the other kind of quotes.",
        )
    if "simple key" in context:
        return *began, "This line is not 'key: value'. Add the colon and a space, or indent it under its key."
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
