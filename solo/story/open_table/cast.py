"""The people and places of the player's story. A listed person in the scene is a person like any other."""

from typing import cast

from msgspec.structs import replace

from solo.errors import Refusal
from solo.model.chronicle import Kind, Listing, News
from solo.model.commands import Command
from solo.model.english import capital
from solo.model.sheet import Recruit
from solo.model.story import Passage, Person
from solo.model.terms import Pronoun
from solo.story import party
from solo.story.context import StoryContext
from solo.story.open_table import lists
from solo.story.open_table.drawing import Drawing

MOST_PRESENT = 12
USUAL_FIGHTER = "bandit"
_TRIES_FOR_A_NAME = 5


def list_person(story: StoryContext, command: Command) -> None:
    """`target` is the name, and with none the person is rolled. `using` is "pronoun/note"."""
    pronoun, _, note = command.using.partition("/")
    drawing = Drawing(story.world, story.catalog)
    name = command.target or _fresh_name(drawing, "person", "name", "byname")
    # The player has their own idea of someone whom they name, so the rest waits until it is asked for.
    traits = {id: drawing.text(id) for id in (() if command.target else ("trade", "manner", "want"))}
    key = lists.add(
        story.world, "person", name, note, pronoun=cast(Pronoun, pronoun or "they"), traits=traits
    )
    bring_in(story, key)
    story.emit(News("person", name, description(story.world.chronicle.entries[key])))


def list_place(story: StoryContext, command: Command) -> None:
    """With no name, the place is rolled."""
    drawing = Drawing(story.world, story.catalog)
    name = command.target or _fresh_name(drawing, "place", "place-name", "quarter")
    note = command.using or ("" if command.target else drawing.text("place"))
    lists.change(story.world, place=lists.add(story.world, "place", name, note))
    story.emit(News("place", name, note))


def _fresh_name(drawing: Drawing, kind: Kind, table: str, addition: str) -> str:
    name = drawing.text(table, "name")
    for _ in range(_TRIES_FOR_A_NAME):
        if lists.key_for(kind, name) in drawing.world.chronicle.entries:
            name = f"{name} {drawing.text(addition, 'name')}"
    return name


def description(entry: Listing) -> str:
    """What is known of someone, in sentences."""
    return " ".join(as_sentence(part) for part in (*entry.traits.values(), *entry.notes) if part)


def as_sentence(text: str) -> str:
    return capital(text) + "." * text[-1:].isalnum()


def meet(story: StoryContext, command: Command) -> None:
    """A listed person comes into the scene, or the scene moves to a listed place."""
    entry = lists.entry_of(story.world, command.target)
    if entry.closed:
        raise Refusal(f"That entry is marked {entry.closed}. `reopen` brings it back.")
    if not bring_in(story, command.target):
        raise Refusal(f"{entry.name} is in the party.")
    story.emit(News(f"meet.{entry.kind}", entry.name))


def part(story: StoryContext, command: Command) -> None:
    name = lists.entry_of(story.world, command.target).name
    if lists.id_in(command.target) not in story.world.chronicle.people:
        raise Refusal(f"{name} is not in this scene.")
    lists.show_out(story.world, command.target)
    story.emit(News("part", name))


def bring_in(story: StoryContext, key: str) -> bool:
    """False for someone who is in the party. In a crowded scene, whoever came first makes room."""
    world, id = story.world, lists.id_in(key)
    entry = lists.revise(world, key)
    if entry.kind == "place":
        lists.change(world, place=key)
    elif any(hero.id == id for hero in world.party):
        return False
    else:
        others = list(world.chronicle.people.items())[1 - MOST_PRESENT :] * (
            world.chronicle.at == story.scene.id
        )
        lists.change(world, at=story.scene.id, people={**dict(others), id: _person(id, entry)})
    return True


def refresh(story: StoryContext) -> None:
    """Make those in the scene agree with their entries."""
    chronicle = story.world.chronicle
    listed = {id: chronicle.entries.get(f"person/{id}") for id in chronicle.people}
    people = {id: _person(id, entry) for id, entry in listed.items() if entry}
    lists.change(story.world, people=people)


def _person(id: str, entry: Listing) -> Person:
    text = description(replace(entry, notes=entry.notes[-3:]))
    trade = entry.traits.get("trade", "").casefold()
    return Person(id, entry.name, (trade,) if trade else (), (Passage(text),) if text else ())


def talk(story: StoryContext, command: Command) -> None:
    """How they take to the party, what they are like and what they want. `using` is a subject raised."""
    world, key = story.world, command.target
    entry, drawing = lists.entry_of(world, key), Drawing(world, story.catalog)
    if entry.closed or lists.id_in(key) not in world.chronicle.people:
        meet(story, command)
    story.state.talking = lists.id_in(key)
    drawing.drawn.append(key)  # Nobody gossips about themselves.
    if command.using:
        answer = f"{drawing.text('answer', 'reaction')} A spark: {drawing.spark()}."
        story.emit(News("answer", entry.name, answer))
    elif unknown := [id for id in ("manner", "want") if id not in entry.traits]:
        learned = {id: drawing.text(id) for id in unknown}
        lists.revise(world, key, traits=entry.traits | learned)
        story.emit(News("talk", entry.name, " ".join(learned.values())))
    else:
        story.emit(News("talk", entry.name, drawing.text("small-talk", "rumour")))


def give_stats(story: StoryContext, command: Command) -> None:
    """`using` is a creature's id."""
    lists.entry_of(story.world, command.target)
    sheet = story.creature_sheet(command.using)
    entry = lists.revise(story.world, command.target, creature=command.using)
    arms = ", ".join(power.called for power in sheet.attacks.values())
    story.emit(News("stats", entry.name, sheet.name, f"{sheet.hp} HP, armor {sheet.armor}; {arms}"))


def fighter(story: StoryContext, key: str) -> Recruit:
    """Someone with no stat block is given one, and keeps it."""
    entry = lists.entry_of(story.world, key)
    if entry.closed:
        raise Refusal(f"{entry.name} is marked {entry.closed}. `reopen` brings them back.")
    if any(hero.id == lists.id_in(key) for hero in story.world.party):
        raise Refusal(f"{entry.name} is in the party. `dismiss` comes first.")
    if entry.creature not in story.catalog.creatures:
        rolled = Drawing(story.world, story.catalog).text("stat-block")
        give_stats(
            story, Command("stat", "", key, rolled if rolled in story.catalog.creatures else USUAL_FIGHTER)
        )
        entry = story.world.chronicle.entries[key]
    sheet = story.catalog.creatures[entry.creature]
    pronoun = "it" if (sheet.pronoun, entry.pronoun) == ("it", "they") else entry.pronoun
    return Recruit(lists.id_in(key), replace(sheet, name=entry.name, pronoun=pronoun))


def recruit(story: StoryContext, command: Command) -> None:
    """With a class as `using` they become a hero. Otherwise they come as they are, and the AI plays them."""
    entry = lists.entry_of(story.world, command.target)
    party.require_room(story)
    if command.using:
        if not any(hero.id == lists.id_in(command.target) for hero in story.world.party):
            story.world.creatures.pop(lists.id_in(command.target), None)  # A foe of the last fight.
        party.recruit(story, Command("hero", "", entry.name, f"{command.using}/{entry.pronoun}"))
    else:
        party.join(story, fighter(story, command.target), True)
    lists.revise(story.world, command.target, "Joined the party.")
    lists.show_out(story.world, command.target)


def rename(story: StoryContext, command: Command) -> None:
    was_here = command.target in (f"person/{id}" for id in story.world.chronicle.people)
    key = lists.rename(story, command)
    if was_here:
        bring_in(story, key)
