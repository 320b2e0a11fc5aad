"""The verbs `save` and `quit`."""

from collections import Counter

from solo.errors import Refusal, SoloError
from solo.game.playthrough import Playthrough
from solo.model.base import to_data
from solo.narration.text import Text, message
from solo.storage.errors import cause
from solo.storage.names import saves_folder, shell_word
from solo.storage.recovery import Finding
from solo.storage.shelf import Shelf


def save(play: Playthrough, rest: str) -> Text:
    how, _, what = rest.strip().partition(" ")
    if how.lower() not in ("as", "to", "in"):
        how, what = "as", rest
    what = what.strip().strip("\"'")
    try:
        if what and how.lower() == "as":
            return _save_as(play, what)
        if what:
            return _move(play, Shelf(saves_folder(what)), None)
    except SoloError as error:
        raise Refusal(str(error)) from None
    except (OSError, ValueError) as error:
        reason = cause(error) if isinstance(error, OSError) else error
        raise Refusal(f"It could not be saved there: {reason}. Try `save to` another folder.") from None
    if play.saver.shelf is None:
        return message("This game is not being saved. `save as NAME` or `save to FOLDER` starts that.")
    if play.saver.failure:
        play.unsaved = True
        return []
    return message(f'Saved, as "{play.saver.name}". Every command is. `save as NAME` keeps a copy.')


def _save_as(play: Playthrough, name: str) -> Text:
    saver = play.saver
    if saver.shelf is None or saver.failure:
        return _move(play, saver.shelf or Shelf(saves_folder()), name)
    if play.save.head.about.ironman:
        raise Refusal("This is an ironman game, so it has one save. `save to FOLDER` moves it.")
    copy = saver.shelf.add(whole := play.save.gathered(), name)
    play.unsaved = True  # So that this one stays the latest.
    return message(f'A copy is kept as "{copy.name}". This game is still "{saver.name}".') + _left_behind(
        whole.findings
    )


def _move(play: Playthrough, shelf: Shelf, name: str | None) -> Text:
    folder, missing = play.saver.move(shelf, name, to_data(play.content))
    return message(f"From now on this game is saved in {folder}. {_way_back(play)}") + _left_behind(missing)


def _left_behind(findings: list[Finding]) -> Text:
    if not findings:
        return []
    losses = Counter(finding.loss for finding in findings)
    told = " ".join(loss + f" (This befell {count} pages.)" * (count > 1) for loss, count in losses.items())
    where = findings[0].damage.path.parent
    return message(
        f"Part of the old save could not be read from {where}, and is not in the new one. {told}", "bad"
    )


def farewell(play: Playthrough) -> Text:
    if play.saver.shelf is None:
        return message("Goodbye.")
    if play.session.mode == "ended":
        name = shell_word(play.saver.name)
        return message(f"Saved. `solo export {name} --out story.html` makes a page of it.")
    return message(f"Saved. {_way_back(play)}")


def _way_back(play: Playthrough) -> str:
    shelf = play.saver.shelf
    where = f" --saves {shell_word(str(shelf.folder))}" if shelf and shelf.folder != saves_folder() else ""
    return f"`solo resume {shell_word(play.saver.name)}{where}` carries on from here."
