"""Taking a game in play into a new version of its content."""

from pathlib import Path
from typing import Any, NamedTuple

from solo.authoring import ContentError, locate
from solo.errors import Refusal, SoloError
from solo.game.launch import Launch, party_in, prepared
from solo.game.playthrough import Playthrough, content_in
from solo.game.sources import read_source, stamps_of
from solo.game.states import State, StateWriter, memory_in, snapshot_in
from solo.model.base import from_data, to_data
from solo.model.content import Catalog, Content
from solo.model.english import capital
from solo.model.sheet import Sheet
from solo.model.world import World
from solo.narration.text import Text, message, paragraph, sections
from solo.session import Session
from solo.storage.delta import same
from solo.storage.save import Save
from solo.storage.shelf import Shelf
from solo.story import adopt

_MOST_FAULTS = 10


class Verdict(NamedTuple):
    save: str
    fits: bool
    message: str


def fitted(state: State, content: Content, version: str) -> State:
    """The state as it is in that version of the content. Raises Refusal if it has no place there."""
    if state["content"] == version:
        return state
    snapshot = snapshot_in(state)
    if snapshot.pending:
        raise Refusal("A question is open, and must be answered first.")
    _check_catalog(snapshot.world, content.catalog, bool(content.adventure and content.adventure.open))
    adopt(snapshot.world, content)
    return StateWriter().state(Session.restore(content, snapshot), memory_in(state), version)


def _check_catalog(world: World, catalog: Catalog, is_open: bool) -> None:
    """In an open adventure the player may carry items that they have made up."""
    for creature in world.creatures.values():
        sheet = creature.sheet
        needs: list[tuple[str, Any, Any]] = [
            ("item", [*(() if is_open else creature.items), *sheet.items], catalog.items),
            ("spell", sheet.spells, catalog.spells),
            ("condition", creature.conditions, catalog.conditions),
            ("feat", sheet.feats, catalog.feats),
            ("class", filter(None, [sheet.hero_class]), catalog.classes),
            ("temperament", filter(None, [sheet.temperament]), catalog.temperaments),
        ]
        for kind, ids, defined in needs:
            if gone := next((id for id in ids if id not in defined), ""):
                raise Refusal(f"{capital(creature.called)} has the {kind} '{gone}', which is gone.")
    for id in world.fight.objects.values() if world.fight and world.in_fight else ():
        if id not in catalog.items:
            raise Refusal(f"The item '{id}' lies on the map of this fight, and is gone.")


def _edition(save: Save, old: Content, loaded: Content) -> Content:
    """Newly loaded content, with the party and the first scene that this game was started with."""
    return prepared(loaded, from_data(save.head.about.launch, Launch), old)


def move_to(save: Save, content: Content) -> None:
    """Raises Refusal, having changed nothing, if the present moment has no place in it."""
    data = to_data(content)
    save.head.now.state = fitted(save.head.now.state, content, save.version_of(data))
    save.replace_content(data)


def take_up(play: Playthrough, where: str) -> Text:
    """Carry on in the content at a path, or else in the game's own file. Raises Refusal."""
    about = play.save.head.about
    if not (where := where or about.source):
        raise Refusal("This game has no file to go back to. `reload PATH` names one.")
    before = stamps_of(about.stamps)
    try:
        source = read_source(where)
        play.files_tried = tuple(source.stamps)
        content = _edition(play.save, play.content, source.content)
        if changed := not same(to_data(content), to_data(play.content)):
            move_to(play.save, content)
    except ContentError as error:
        play.files_tried = error.files
        faults = [*map(str, error.faults[:_MOST_FAULTS]), *["..."] * (len(error.faults) > _MOST_FAULTS)]
        raise Refusal("\n".join([*faults, "Play goes on with the version in the save."])) from None
    except Refusal as misfit:
        raise Refusal(f"The new version cannot be taken up. {misfit} Play goes on with the old.") from None
    # A file that was written again while it was being read must still look changed.
    about.source, about.stamps = source.name, {path: before.get(path, s) for path, s in source.stamps.items()}
    play.unsaved = True
    if not changed:
        return message("This game has the latest version of its file.", "dim")
    regrown = _hero_sources(play.content, play.session.world) != _hero_sources(content, play.session.world)
    play.rewind(content)
    news = "The new version is in play, and you have kept your place."
    if regrown:
        news += " The heroes keep the sheets they have" + ("." if about.ironman else " until you `restart`.")
    if play.session.mode == "fight":
        how = "`undo` to before it" if content.adventure else "`restart`"
        again = "" if about.ironman else f"; {how} for the new ones"
        news += f" This fight keeps its map and its foes{again}."
    return message(news, "good")


def _hero_sources(content: Content, world: World) -> list[Sheet]:
    """What the party's sheets were made from."""
    classes = [content.catalog.classes.get(hero.sheet.hero_class) for hero in world.party]
    return [one.sheet for one in (*party_in(content), *classes) if one]


def reload(play: Playthrough, rest: str) -> Text:
    before = play.content
    news = take_up(play, rest.strip().strip("\"'"))
    return news if play.content is before else sections(news, play.conversation.resuming().text)


def offer(play: Playthrough) -> Text:
    """A word on resuming, if the files are no longer what the game was started from."""
    about = play.save.head.about
    if not about.source or (about.stamps and stamps_of(about.stamps) == about.stamps):
        return []
    try:
        locate(about.source)
    except ContentError:
        return [paragraph(f"{about.source} is gone, but the save holds all that it needs.", style="dim")]
    try:
        source = read_source(about.source)
    except ContentError:
        return message(
            "This game's file has been edited and has faults, so the saved version plays on.", "dim"
        )
    verdict = _verdict(play.save, play.content, source.content)
    if verdict is None:
        about.stamps = source.stamps
        return []
    if verdict:
        return message(f"This game's file has been edited, but the saved version plays on. {verdict}", "dim")
    return message("This game's file has been edited. `reload` takes up the new version, in place.", "hint")


def _verdict(save: Save, old: Content, loaded: Content) -> str | None:
    """Why the save cannot take up that content; "" if it can; None if it has it already."""
    try:
        content = _edition(save, old, loaded)
        if same(data := to_data(content), to_data(old)):
            return None
        fitted(save.head.now.state, content, save.version_of(data))
    except Refusal as misfit:
        return str(misfit)
    return ""


def effects_on_saves(saves: Path, path: str, content: Content) -> list[Verdict]:
    """What would become of each save in the folder that was made from this content, or from its namesake."""
    shelf, verdicts = Shelf(saves), []
    main = locate(path).resolve()
    for listing in sorted(shelf.listing()):
        about = listing.about
        if about is None or not (
            about.summary.title == content.title or Path(about.source).resolve() == main
        ):
            continue
        try:
            save = Save.read(shelf.find(listing.name))
            misfit = _verdict(save, content_in(save), content)
        except SoloError as error:
            misfit = str(error)
        if misfit is None:
            outcome = "already has this version."
        else:
            outcome = (
                f"stays on its own version. {misfit}" if misfit else "can take up this version in place."
            )
        verdicts.append(
            Verdict(listing.name, not misfit, f'save "{listing.name}" ({about.summary.place}) {outcome}')
        )
    return verdicts


class Watcher:
    """Reloads a game whenever its files change."""

    def __init__(self, play: Playthrough) -> None:
        self._play = play
        self._seen = dict(play.save.head.about.stamps)

    def due(self) -> bool:
        """Whether there is an edit that has not been tried. One made in mid-question waits."""
        now = stamps_of(self._seen)
        # An editor that saves by renaming leaves no file for an instant.
        if now == self._seen or self._play.session.question or not any(now.values()):
            return False
        self._seen = now
        return True

    def follow(self) -> None:
        """After a try, watch every file that it read, even if it failed."""
        self._seen = stamps_of(self._play.files_tried) | self._seen
