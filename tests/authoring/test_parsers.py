"""PyYAML has two parsers, and which one runs depends on how it was built."""

import pytest

from solo.authoring import composing
from solo.authoring.faults import Invalid
from solo.authoring.nodes import Mapping, Scalar, Source
from solo.paths import content_root

TEXTS = [
    "foes:\n\torc: 1",
    "intro: a: b",
    "foes: " + "[" * 60,
    "won: {say: Who goes there? Speak}",
    "foes:\t[orc,\twolf]\t# two\nparty:\n  -\tbrea",
    '\n {\n\t"title":\t"\\ud83d\\ude00",\n\t"foes": ["orc"]\n}',
    'title: "\\UFFFFFFFF"',
    "title: 'Tis night\nfoes: [orc]",
    "title: %s wins",
    "a: &a {x: 1}\nb: {<<: *a, y: ~}",
    "map: |\n  .\t.\n",
]


def outline(node):
    if isinstance(node, Scalar):
        return (node.line, node.column, node.text, node.style)
    parts = [part for pair in node.pairs for part in pair] if isinstance(node, Mapping) else node.items
    return (node.line, node.column, *map(outline, parts))


def parsed(text):
    source = Source("file", text)
    try:
        return outline(composing.compose(source)), source.faults
    except Invalid as invalid:
        return [(fault.line, fault.message) for fault in invalid.faults]


@pytest.mark.parametrize("text", TEXTS)
def test_without_libyaml_it_reads_the_same(text, monkeypatch):
    with_it = parsed(text)
    monkeypatch.setattr(composing, "_Parser", composing.PythonParser)
    assert parsed(text) == with_it


def test_without_libyaml_shipped_content_reads_the_same(monkeypatch):
    paths = [*content_root().glob("templates/*.yaml"), *content_root().glob("adventures/*.yaml")]
    texts = [path.read_text(encoding="utf-8") for path in paths]
    with_it = list(map(parsed, texts))
    monkeypatch.setattr(composing, "_Parser", composing.PythonParser)
    assert with_it
    assert list(map(parsed, texts)) == with_it
