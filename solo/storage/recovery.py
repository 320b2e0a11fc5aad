"""Finding the newest whole state of a save, and setting aside whatever is damaged."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from solo.storage import disk
from solo.storage.errors import DamagedFile, SaveError
from solo.storage.files import draft_of, whole_bytes
from solo.storage.head import HEAD, OLDER, OLDER_EVERY, PREVIOUS, Head, read_head
from solo.storage.journal import PAGE_LENGTH
from solo.storage.names import unused_name
from solo.storage.pages import Pages
from solo.storage.places import unabridged

DAMAGED = "damaged"


class Finding(NamedTuple):
    damage: DamagedFile
    loss: str = ""

    def __str__(self) -> str:
        return f"{self.damage.path.name} {self.damage.fault}. {self.loss or 'Nothing was lost.'}"


def newest_head(folder: Path) -> tuple[Head, list[Finding]]:
    """Changes nothing, so it needs no lock."""
    try:
        return read_head(folder / HEAD), []
    except DamagedFile as error:
        damage = [error]
    if not (folder / HEAD).exists():
        # Between its two renames a write leaves no head, but a whole draft of the next.
        with suppress(DamagedFile):
            return read_head(draft_of(folder / HEAD)), []
    for name, loss in ((PREVIOUS, "one command was"), (OLDER, f"{OLDER_EVERY + 1} commands were")):
        try:
            head = read_head(folder / name)
        except DamagedFile as error:
            damage.append(error)
            continue
        went_back = f"The game has gone back to its newest whole state: at most {loss} lost."
        return head, [*(Finding(each, "The copy before it was tried.") for each in damage[:-1]),
                      Finding(damage[-1], went_back)]  # fmt: skip
    faults = ", ".join(f"{each.path.name} {each.fault}" for each in damage)
    raise SaveError(
        f'{folder}: the save "{folder.name}" is damaged, and no whole state is left: {faults}. '
        "Its files are as they were found. Put it back from a backup, or start a new game."
    )


def examine(folder: Path) -> tuple[Head, Pages, list[Finding]]:
    """Check every file, and mend the head and pages in memory. The disk is not changed."""
    head, findings = newest_head(folder)
    pages = Pages(folder)
    seen = {finding.damage.path for finding in findings}
    # A write that was cut off leaves a draft, and may have moved a backup without filling its place.
    interrupted = draft_of(folder / HEAD).exists()
    for path in (folder / PREVIOUS, folder / OLDER):
        if path not in seen and (path.exists() or not interrupted) and (damage := _damage_to(path)):
            findings.append(Finding(damage))
    for name in [*head.page_names(), *head.journal.page_names()]:
        findings += _mend(name, head, pages)
    try:
        return unabridged(head, pages), pages, findings
    except (LookupError, TypeError, ValueError, AttributeError):
        raise DamagedFile(folder / HEAD, "is not part of a save") from None


def _damage_to(path: Path) -> DamagedFile | None:
    try:
        whole_bytes(path)
    except DamagedFile as damage:
        return damage
    return None


def _mend(page: str, head: Head, pages: Pages) -> list[Finding]:
    """Have a page written afresh from its whole copy, or do without it if there is none."""
    match [damage for path in pages.copies(page) if (damage := _damage_to(path))]:
        case [damage]:
            pages.unwritten[page] = pages.tables(page)
            return [Finding(damage)]
        case [damage, spare]:
            return [Finding(damage, "Its spare was tried."), Finding(spare, _do_without(page, head))]
    return []


def _do_without(page: str, head: Head) -> str:
    """Take a page out of the head, and say what went with it."""
    if page == head.about.content:
        return "The save's own copy of the story was lost."
    if page.startswith("content"):
        head.checkpoints = [mark for mark in head.checkpoints if mark.content != page]
        return "The checkpoints from an earlier version of the story were lost."
    if page == head.about.places:
        head.about.places = ""
        return "What was done in the places seen earlier was lost, and they are as if never visited."
    if page.startswith("journal"):
        head.journal.lost.append(page)
        return f"The transcript of {PAGE_LENGTH} commands was lost, notes included; the game itself is whole."
    if page.startswith("undo"):
        before = len(head.undo) + len(head.redo)
        head.undo.cut_at(page)
        head.redo.cut_at(page)
        steps = before - len(head.undo) - len(head.redo)
        return f"{steps} steps of undo or redo were lost; the game itself is whole."
    names = ", ".join(f'"{mark.name}"' for mark in head.checkpoints if mark.page == page)
    head.checkpoints = [mark for mark in head.checkpoints if mark.page != page]
    return f"The checkpoint {names} was lost; the game itself is whole."


def set_aside(path: Path) -> None:
    """Move a file into the save's damaged/ folder, under a name of its own. Raises OSError."""
    if not path.exists():
        return
    folder = path.parent / DAMAGED
    folder.mkdir(exist_ok=True)
    stem = unused_name(path.name, (kept.name for kept in folder.iterdir()))
    disk.rename(path, folder / stem)
    disk.sync_folder(folder)
