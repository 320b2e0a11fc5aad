"""A stand-in game for the storage tests: its state is a counter with some bulk around it."""

from solo.storage.head import About, Summary
from solo.storage.journal import Entry
from solo.storage.save import Save
from solo.storage.shelf import Shelf

CONTENT = {"title": "The Counting House", "scenes": {"hall": "A clerk looks up."}}


def state(number):
    return {"number": number, "purse": {"coins": number % 7}, "walls": ["#" * 20] * 5}


def new_save(saves, name=None, ironman=False):
    save = Save.start(About(Summary(CONTENT["title"]), "", ironman=ironman), CONTENT, state(0))
    save.record(state(0), Entry("", 0, shown="It begins."))
    save.settle_in(Shelf(saves).add(save, name))
    return save


def number(save):
    return save.head.now.state["number"]


def count(save, times=1):
    for _ in range(times):
        next_number = number(save) + 1
        entry = Entry(f"count {next_number}", save.head.now.entry, shown=f"That makes {next_number}.")
        save.record(state(next_number), entry, undoable=True)
        save.commit()


def undo(save, times=1):
    for _ in range(times):
        save.step(save.head.undo, save.head.redo)
        save.commit()


def reopened(save):
    folder = save.folder
    save.close()
    return Save.open(folder)


def story(save):
    return [entry and entry.typed for entry in save.story_backwards()][::-1]


def files_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
