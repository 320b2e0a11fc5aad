"""The keys of adventures, classes and tables."""

from solo.authoring.blocks import Key
from solo.authoring.nodes import Mapping
from solo.authoring.reader import Reader
from solo.model.content import Content

STORY_SECTIONS: tuple[Key, ...] = ()


def read_adventure(node: Mapping, reader: Reader) -> Content:
    raise node.invalid("Adventures cannot be read yet.")


def finish_content(content: Content, reader: Reader) -> Content:
    return content
