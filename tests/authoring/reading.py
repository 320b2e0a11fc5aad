"""Short ways to load and check a few lines of content."""

from textwrap import dedent

from solo.authoring import load_text
from solo.authoring.loading import read_source
from solo.authoring.review import review


def load(text):
    return load_text(dedent(text).lstrip("\n"))


def foes(text):
    return {foe.id: foe for foe in load(text).encounter.foes}


def sheet(block):
    return foes(f"foes:\n  it: {block}")["it"].sheet


def faults(text):
    return review(read_source(dedent(text).lstrip("\n"), "file"))


def only_fault(text):
    (fault,) = faults(text)
    return fault


def write(folder, files):
    """Returns the path of the first."""
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(dedent(text).lstrip("\n"), encoding="utf-8")
    return folder / next(iter(files))
