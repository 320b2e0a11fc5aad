"""A story as CommonMark, with callouts for Obsidian. Whatever a name or a note holds, it is shown as text."""

import re

from solo.tools.exporting.document import Document, Part, one_line, parts_of

# Inline markup anywhere, bare addresses, and what starts a list or underlines a heading.
# Obsidian adds %%comments%%, ==highlights==, ^block-ids and key:: value.
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$@^]|:(?=//)|(?<=www)\.|^[-+=]|(?<=%)%|%(?=%)|(?<==)=|=(?==)|(?<=:):")
_CALLOUTS = {"oracle": "[!question] Oracle", "table": "[!info] At the table"}
_NUMBERED = re.compile(r"^(\d+)([.)])")


def escaped(text: str) -> str:
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", text.strip()))


def to_markdown(document: Document) -> str:
    facts = [f"- **{_inline(name)}:** {_inline(fact)}" for name, fact in document.facts.items() if fact]
    pieces = [f"# {_inline(document.title)}", "\n".join(facts), *map(_part, parts_of(document))]
    return "\n\n".join(piece for piece in pieces if piece) + "\n"


def _inline(text: str) -> str:
    return escaped(one_line(text))


def _quoted(text: str) -> str:
    return "\n".join(f"> {line}".rstrip() for line in text.split("\n"))


def _part(part: Part) -> str:
    words = part.words
    if part.kind == "figure":
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", words))])
        return f"{fence}text\n{words}\n{fence}"
    lines = [escaped(line) for line in words.split("\n") if line.strip()]
    if part.kind == "fight":
        return _quoted("\n\n".join([f"[!example]- {lines[0]}", *filter(None, map(_part, part.inner))]))
    if part.kind in _CALLOUTS:
        return _quoted(f"{_CALLOUTS[part.kind]}\n\n" + "\\\n".join(lines))
    if part.kind == "list":
        return "\n".join(f"- {line}" for line in lines)
    if part.kind == "note":
        return "> **Note.** " + "\\\n> ".join(lines)
    opening, closing = {"chapter": ("## ", ""), "heading": ("### ", ""), "typed": ("**\\> ", "**")}.get(
        part.kind, ("", "")
    )
    return opening + "\\\n".join(lines) + closing if lines else ""
