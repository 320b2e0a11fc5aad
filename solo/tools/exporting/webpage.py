"""A story as one HTML page that needs no other file, and runs and fetches nothing."""

from html import escape
from importlib.resources import files

from solo.narration.text import Line
from solo.tools.exporting.document import Document, Part, one_line, parts_of

_FEWEST_CHAPTERS_TO_LIST = 3
_TAGS = {
    "heading": ("<h3>", "</h3>"),
    "typed": ('<p class="typed"><kbd>', "</kbd></p>"),
    "note": ('<aside aria-label="Note">', "</aside>"),
    "prose": ("<p>", "</p>"),
    "oracle": ('<p class="rolled other">', "</p>"),
    "table": ('<p class="rolled">', "</p>"),
}


def to_html(document: Document) -> str:
    title = _text(document.title)
    facts = "".join(
        f"<div><dt>{_text(name)}</dt><dd>{_text(fact)}</dd></div>"
        for name, fact in document.facts.items()
        if fact
    )
    body: list[str] = []
    chapters: list[str] = []
    for part in parts_of(document):
        if part.kind == "chapter":
            anchor = f"part-{len(chapters) + 1}"
            chapters.append(f'<li><a href="#{anchor}">{_text(part.words)}</a></li>')
            body.append(f'<h2 id="{anchor}">{_text(part.words)}</h2>')
        else:
            body.append(_part(part))
    contents = f"<nav><details><summary>Contents</summary><ol>{''.join(chapters)}</ol></details></nav>"
    return "\n".join(
        [
            '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
            """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; """
            """style-src 'unsafe-inline'">""",
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{title}</title>",
            f"<style>\n{files(__package__).joinpath('page.css').read_text(encoding='utf-8')}</style>",
            f"</head>\n<body>\n<header><h1>{title}</h1><dl>{facts}</dl></header>",
            contents if len(chapters) >= _FEWEST_CHAPTERS_TO_LIST else "",
            "<main>",
            *body,
            "</main>\n<footer><p>Played with solo.</p></footer>\n</body>\n</html>\n",
        ]
    )


def _text(text: str) -> str:
    return escape(one_line(text))


def _part(part: Part) -> str:
    lines = [_line(line) for line in part.lines]
    if part.kind == "figure":
        return '<pre tabindex="0">\n' + "\n".join(lines) + "</pre>"
    if part.kind == "fight":
        return f"<details><summary>{lines[0]}</summary>{''.join(map(_part, part.inner))}</details>"
    if part.kind == "list":
        return f"<ul>{''.join(f'<li>{line}</li>' for line in lines)}</ul>"
    opening, closing = _TAGS[part.kind]
    return opening + "<br>".join(lines) + closing


def _line(line: Line) -> str:
    return "".join(
        f'<span class="{escape(style)}">{escape(words)}</span>' if style else escape(words)
        for style, words in line
    )
