"""Finding the newest whole state of a save, and setting aside whatever is damaged."""

from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from solo.storage import disk
from solo.storage.errors import DamagedFile, SaveError
from solo.storage.files import draft_of, label_in, whole_bytes
from solo.storage.head import HEAD, OLDER, OLDER_EVERY, PREVIOUS, Head, read_head
from solo.storage.names import unused_name
from solo.storage.pages import PAGE_LENGTH, Pages
from solo.storage.places import unabridged

DAMAGED = "damaged"


class Finding(NamedTuple):
    damage: DamagedFile
    loss: str = ""

    def __str__(self) -> str:
        return f"{self.damage.path.name} {self.damage.fault}. {self.loss or 'Nothing was lost.'}"


def newest_head(folder: Path) -> tuple[Head, list[Finding]]:
    """The newest whole head that is this save's, and what is wrong with the others.

    Changes nothing, so it needs no lock.
    """
    heads: dict[str, Head] = {}
    damage: dict[str, DamagedFile] = {}
    # A write that was cut off leaves a draft. Between its renames, that is the only copy of the next head.
    interrupted = draft_of(folder / HEAD).exists()
    for name in (HEAD, PREVIOUS, OLDER):
        missing = interrupted and not (folder / name).exists()
        try:
            heads[name] = read_head(draft_of(folder / HEAD) if missing and name == HEAD else folder / name)
        except DamagedFile as error:
            if name == HEAD or not missing:
                damage[name] = DamagedFile(folder / name, "is missing") if missing else error
    if not heads:
        faults = ", ".join(f"{name} {each.fault}" for name, each in damage.items())
        raise SaveError(
            f'{folder}: the save "{folder.name}" is damaged, and no whole state is left: {faults}. '
            "Its files are as they were found. Put it back from a backup, or start a new game."
        )
    own = _own_id(folder, [head.about.id for head in heads.values()])
    for name in [name for name, head in heads.items() if head.about.id != own]:
        damage[name] = DamagedFile(folder / name, "belongs to another save")
        del heads[name]
    newest = max(heads, key=lambda name: heads[name].about.commits)
    if newest != HEAD and HEAD in heads:
        damage[HEAD] = DamagedFile(folder / HEAD, f"is older than {newest}, as a sync tool can leave it")
    loss = "one command was" if newest == PREVIOUS else f"{OLDER_EVERY + 1} commands were"
    went_back = f"The game has gone back to its newest whole state: at most {loss} lost."
    passed_over = [
        name for name in (HEAD, PREVIOUS)[: (HEAD, PREVIOUS, OLDER).index(newest)] if name in damage
    ]
    notes = dict.fromkeys(passed_over, "The copy before it was tried.") | dict.fromkeys(
        passed_over[-1:], went_back
    )
    return heads[newest], [
        Finding(damage[name], notes.get(name, "")) for name in (HEAD, PREVIOUS, OLDER) if name in damage
    ]


def _own_id(folder: Path, ids: list[str]) -> str:
    """Of the ids that the heads give, the one that most of the folder's files have."""
    votes = Counter(ids)
    for path in folder.glob("*-*.json") if len(votes) > 1 else ():
        with suppress(DamagedFile):
            if (label := label_in(whole_bytes(path))) and label.save in votes:
                votes[label.save] += 1
    return max(votes, key=votes.__getitem__)


def examine(folder: Path) -> tuple[Head, Pages, list[Finding]]:
    """Check every file, and mend the head and pages in memory. The disk is not changed."""
    head, findings = newest_head(folder)
    pages = Pages(folder, head.about.id)
    for name in [*head.page_names(), *head.journal.page_names()]:
        findings += _mend(name, head, pages)
    try:
        return unabridged(head, pages), pages, findings
    except (LookupError, TypeError, ValueError, AttributeError):
        raise DamagedFile(folder / HEAD, "is not part of a save") from None


def _mend(page: str, head: Head, pages: Pages) -> list[Finding]:
    """Have a page written afresh from its whole copy, or do without it if there is none."""
    match pages.damage(page):
        case [damage]:
            pages.unwritten[page] = pages.tables(page)
            return [Finding(damage)]
        case [damage, spare]:
            return [Finding(damage, "Its spare was tried."), Finding(spare, do_without(page, head))]
    return []


def do_without(page: str, head: Head) -> str:
    """Take a page out of the head, and say what went with it."""
    if page == head.about.content:
        return "The save's own copy of the story was lost."
    if page.startswith("content"):
        head.checkpoints = [mark for mark in head.checkpoints if mark.content != page]
        return "The checkpoints from an earlier version of the story were lost."
    if page == head.about.places:
        head.about.places = ""
        return (
            "What was done in the places seen earlier was lost, and they are as if never visited. "
            "So were the older entries of any lists."
        )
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
