"""`solo export`: a save's story, as Markdown or as one HTML page."""

import argparse
import sys
from pathlib import Path

from solo.errors import UsageError
from solo.game.notes import FIGHT
from solo.game.states import snapshot_in
from solo.game.transcript import LOST, shown_in
from solo.model.chronicle import SCENE, Chronicle, Listing
from solo.model.english import capital, listed, spaced
from solo.narration.story import chronicle
from solo.narration.text import harmless
from solo.publishing.writing import write_whole
from solo.storage import journal
from solo.storage.save import Save
from solo.tools.exporting import Document, Entry, Listed, to_html, to_markdown
from solo.tools.saves_flag import add_saves_flag, shelf_of

_RENDERERS = {".md": to_markdown, ".markdown": to_markdown, ".html": to_html, ".htm": to_html}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("save", metavar="NAME", nargs="?", help="by default, the latest save")
    parser.add_argument(
        "-o", "--out", metavar="FILE", help="FILE.md or FILE.html; without it, Markdown is printed"
    )
    add_saves_flag(parser)


def run(args: argparse.Namespace) -> int:
    out = None if args.out in (None, "-") else Path(args.out)
    render = _RENDERERS.get(out.suffix.lower() if out else ".md")
    if render is None:
        raise UsageError(f"solo export: --out {args.out} must end in .md or .html, which chooses the form.")
    shelf = shelf_of(args)
    save = Save.read(shelf.find(shelf.latest().name if args.save is None else args.save))
    for finding in save.findings:
        print(f"The save is damaged: {finding}", file=sys.stderr)
    page = render(chronicle_of(save))
    if out is None:
        print(page, end="")
        return 0
    write_whole(out, page.encode(), "Choose another --out.")
    print(harmless(f"Wrote {out}."))
    return 0


def chronicle_of(save: Save) -> Document:
    """The story as it stands: what was undone, or left behind at a checkpoint, is not in it."""
    world = snapshot_in(save.head.now.state).world
    summary = save.head.about.summary
    facts = {"Party": listed([hero.called for hero in world.party]), "Rules": world.rules}
    if summary.finished:
        facts["Ending"] = capital(spaced(world.ending or world.outcome or ""))
    entries = list(save.story_backwards())[::-1]
    # The opening of a story that the player tells only says how to play.
    is_told = any(kind in ("told", "table", FIGHT) for entry in entries if entry for kind, _ in entry.notes)
    kept = [_entry(entry, is_told) for entry in entries if not (is_told and entry and not entry.typed)]
    if world.chronicle.number:  # The player's scenes are the chapters, and a delve's rooms are parts of one.
        kept = [entry if entry.place.startswith(SCENE) else entry._replace(place="") for entry in kept]
    return Document(summary.title, facts, kept, appendix=_appendix(world.chronicle))


def _entry(entry: journal.Entry | None, is_told: bool) -> Entry:
    if entry is None:
        return Entry("", LOST)
    note = "\n".join(words for kind, words in entry.notes if kind == "player")
    is_its_own = is_told and all(kind != "story" for kind, _ in entry.notes)
    return Entry(entry.typed, shown_in(entry), note, entry.place, entry.notes * is_its_own)


def _appendix(told: Chronicle) -> tuple[tuple[str, list[Listed]], ...]:
    def listed_as(one: Listing) -> Listed:
        return Listed(f"{one.name} {chronicle.standing(one)}", chronicle.facts(one), one.notes)

    lists = (
        (f"Appendix: {title}", [listed_as(one) for one in told.entries.values() if one.kind == kind])
        for kind, title in chronicle.TITLES.items()
    )
    return tuple(one for one in lists if one[1])
