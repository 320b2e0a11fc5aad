"""Making a playthrough: a new one, or one from a save."""

import os
from pathlib import Path

import msgspec
from msgspec.structs import replace

from solo.authoring import ContentError, load_party
from solo.commands import Conversation, Presentation
from solo.errors import Refusal, UsageError
from solo.game import edits
from solo.game.adjusting import ADJUSTABLE, refuse_fixed
from solo.game.launch import Flags, Launch, given_settings, new_settings, prepared, scene_named
from solo.game.playthrough import Playthrough, content_in, conversation_at
from solo.game.saver import Saver
from solo.game.sources import Source, read_source
from solo.game.states import snapshot_in
from solo.model.base import from_data, to_data
from solo.model.content import Content
from solo.model.sheet import Recruit
from solo.narration.text import Text, message
from solo.session import Session
from solo.storage.errors import SaveError
from solo.storage.head import About, Summary
from solo.storage.names import folded, saves_folder
from solo.storage.packs import SUFFIX, unpack
from solo.storage.save import Save
from solo.storage.shelf import Shelf
from solo.story import carry_party, with_party

Party = str | os.PathLike[str] | tuple[Recruit, ...]


def new_playthrough(
    source: Source,
    flags: Flags,
    shelf: Shelf | None,
    *,
    name: str | None = None,
    party: Party | None = None,
    at: str | None = None,
    ironman: bool = False,
) -> Playthrough:
    """Nothing is written until the game is started."""
    if shelf:
        shelf.free(shelf.unused("game") if name is None else name)  # A bad name or folder fails before play.
    content = source.content
    launch = Launch(new_settings(flags), "" if at is None else scene_named(content, at), party is not None)
    warnings: list[str] = []
    if party is not None:
        content = _with_party(content, party, shelf or Shelf(saves_folder()), warnings)
    content = prepared(content, replace(launch, own_party=False), content)
    conversation = Conversation(Session.start(content, launch.settings))
    about = About(
        Summary(content.title),
        "",
        source=source.name,
        stamps=source.stamps,
        launch=to_data(launch),
        ironman=ironman,
    )
    play = Playthrough(Saver(Save.start(about, to_data(content), None), shelf, name), conversation)
    play.warnings += warnings
    rules = conversation.session.rules
    for switch in launch.settings.house:
        if switch not in rules.switches:
            play.news.append(
                message(f"The {rules.name} rules have no `{switch}`, so it does nothing.", "warning")
            )
    return play


def _with_party(content: Content, party: Party, shelf: Shelf, warnings: list[str]) -> Content:
    if isinstance(party, tuple):
        return with_party(content, party, content.catalog)
    where = os.fspath(party)
    try:
        if folded(where) in map(folded, shelf.names()):
            save = Save.read(shelf.find(where))
            warnings += (f'The party\'s save "{where}" is damaged: {finding}' for finding in save.findings)
        elif where.endswith(SUFFIX):
            save = unpack(Path(where))[0]
        else:
            return with_party(content, *load_party(where))
        return carry_party(snapshot_in(save.head.now.state).world, content_in(save), content)
    except Refusal as refusal:
        raise UsageError(f"--party {where}: {refusal}") from None
    except ContentError as error:
        if error.files:
            raise
        raise SaveError(
            f'--party: "{where}" is neither a file nor a save. `solo saves` lists those.'
        ) from None


def resumed_playthrough(shelf: Shelf, name: str | None, flags: Flags, reload: bool = False) -> Playthrough:
    """With no name, the latest unfinished game."""
    given = given_settings(flags)
    passed_over: list[str] = []
    if name is None:
        latest = shelf.latest_unfinished() or shelf.latest()
        name = latest.name
        passed_over = [
            each.name for each in shelf.listing() if not each.about and each.saved_at > latest.saved_at
        ]
    save = Save.open(shelf.find(name))
    try:
        play = playthrough_of(save, shelf)
        if save.findings:
            play.warnings.append(_damage_report(save))
        play.warnings += (
            f'A later save, "{other}", cannot be opened. `solo saves` says why.' for other in passed_over
        )
        play.unsaved |= save.needs_mending
        refuse_fixed(play.session, given)
        if changes := {name: given[name] for name in (*ADJUSTABLE, "dice", "manual") if name in given}:
            play.change_settings(changes)
        play.news.append(_reloaded(play) if reload else edits.offer(play))
    except BaseException:
        save.close()
        raise
    return play


def playthrough_of(save: Save, shelf: Shelf | None, presentation: Presentation | None = None) -> Playthrough:
    try:
        return Playthrough(
            Saver(save, shelf),
            conversation_at(save.head.now.state, _content_of(save), presentation or Presentation()),
        )
    except (msgspec.ValidationError, LookupError, TypeError) as error:
        where = save.pages.folder or "The save"
        raise SaveError(
            f"{where}: it holds a game that solo cannot play ({error}). Nothing was changed."
        ) from None


def _content_of(save: Save) -> Content:
    """The save's own copy; or if both of those are damaged, the file that it came from."""
    try:
        return content_in(save)
    except SaveError as lost:
        try:
            source = read_source(save.head.about.source)
            content = prepared(source.content, from_data(save.head.about.launch, Launch), source.content)
            edits.move_to(save, content)
        except (ContentError, Refusal):
            raise SaveError(
                f"{lost} Its spare is damaged too, and the game's own file cannot stand in."
            ) from None
        return content


def _damage_report(save: Save) -> str:
    told = " ".join(map(str, save.findings[:8])) + " And more." * (len(save.findings) > 8)
    kept = any(finding.damage.path.exists() for finding in save.findings)
    return (
        f"This save was damaged: {told}"
        + f" What is damaged is set aside in {save.folder}{os.sep}damaged." * kept
    )


def _reloaded(play: Playthrough) -> Text:
    try:
        return edits.take_up(play, "")
    except Refusal as refusal:
        return message(str(refusal), "warning")
