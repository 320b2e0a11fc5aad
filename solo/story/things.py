"""Things in a scene, and the items that the party picks up and puts down."""

from collections import Counter

from solo.combat import powers
from solo.errors import Refusal
from solo.language.expressions import plain_name
from solo.model.commands import Command
from solo.model.story import Choice, Person, Thing
from solo.model.story_events import Deed
from solo.story import choices, effects
from solo.story.context import ANYWHERE, StoryContext

ALL = "all"


def here(story: StoryContext) -> dict[str, Thing]:
    marks = story.place.marks
    return {
        id: thing for id, thing in story.present(story.scene.things).items() if f"taken/{id}" not in marks
    }


def noticed(story: StoryContext) -> dict[str, Thing]:
    """Those worth pointing out, which is all but the scenery."""
    return {id: thing for id, thing in here(story).items() if thing.listed}


def name_of(story: StoryContext, one: Thing | Person) -> str:
    if isinstance(one, Thing) and one.item == one.id:
        return one.name or story.item_name(one.item)
    return one.name or plain_name(one.id).replace("-", " ")


def portable(story: StoryContext) -> list[str]:
    """The ids of the things, and of the items on the ground, that can be taken."""
    return [*(id for id, thing in here(story).items() if thing.item), *story.place.floor]


def examine(story: StoryContext, command: Command) -> None:
    thing = _thing(story, command.target)
    item = story.catalog.items.get(thing.item)
    text = story.paragraphs(thing.text) or ((story.fill(item.text),) if item and item.text else ())
    fresh = f"examined/{thing.id}" not in story.place.marks
    story.mark(f"examined/{thing.id}")
    story.say(text)
    if fresh and thing.found:
        effects.run(story, thing.found, actor=command.actor)
    elif not text:
        story.emit(Deed("examine", command.actor, thing.id, name_of(story, thing)))


def take(story: StoryContext, command: Command) -> None:
    hero, lying = story.hero(command.actor), portable(story)
    everything = command.target == ALL and ALL not in lying
    if command.target not in lying and not (everything and lying):
        if thing := here(story).get(command.target):
            raise Refusal(f"That is not something to carry off. You could `examine {thing.id}`.")
        raise Refusal(f"You could take {', '.join(lying)}." if lying else "There is nothing here to take.")
    for id in dict.fromkeys(lying) if everything else [command.target]:
        if id in story.place.floor:
            powers.change_items(story.context, hero, id, story.place.floor[id])
            story.remember(floor={other: count for other, count in story.place.floor.items() if other != id})
        if (thing := here(story).get(id)) and thing.item:
            story.mark(f"taken/{id}")
            powers.change_items(story.context, hero, thing.item, 1)
            effects.run(story, thing.taken, actor=command.actor)


def drop(story: StoryContext, command: Command) -> None:
    holder = story.carrier(command.target, command.actor)
    powers.require_unbound(story.context, holder, command.target)
    powers.change_items(story.context, holder, command.target, -1)
    story.remember(floor=dict(Counter(story.place.floor) + Counter([command.target])))


def hand_over(story: StoryContext, command: Command) -> None:
    """Pass the item `using` to another hero."""
    taker, item_id = story.hero(command.target), command.using
    others = [hero for hero in story.heroes if hero is not taker and item_id in hero.items]
    giver = next((hero for hero in others if hero.id == command.actor), others[0] if others else None)
    if giver is None:
        story.carrier(item_id)
        raise Refusal(f"{taker.called} has it already.")
    powers.require_unbound(story.context, giver, item_id)
    powers.change_items(story.context, giver, item_id, -1)
    powers.change_items(story.context, taker, item_id, 1)


def wear(story: StoryContext, command: Command) -> None:
    """Make the carried item `using` the one in use in its slot."""
    hero = story.carrier(command.using, command.actor)
    if not story.item(command.using).slot:
        raise Refusal(f"The {story.item_name(command.using)} does its work just by being carried.")
    powers.wear(story.context, hero, command.using)
    story.emit(Deed("wear", hero.id, name=story.item_name(command.using), using=command.using))


def use_of(story: StoryContext, thing: Thing, item_id: str) -> tuple[Choice | None, str]:
    """What using the thing, or an item on it, would pick now; and the key that it is remembered by."""
    choice = thing.accepts.get(item_id) if item_id else thing.use
    key = f"use/{thing.id}/{item_id}"
    return choice if choice and choices.is_open(story, choice, key) else None, key


def use(story: StoryContext, command: Command) -> None:
    """Use the thing `target`, or the item `using` on it."""
    thing = _thing(story, command.target)
    if command.using:
        story.carrier(command.using)
    choice, key = use_of(story, thing, command.using)
    if choice is None:
        done = f"tried/{key}" in story.place.marks
        raise Refusal(
            "That has done all that it will." if done else f"Nothing comes of that. Try `examine {thing.id}`."
        )
    story.emit(
        Deed(
            "use-on" if command.using else "use",
            command.actor,
            thing.id,
            name_of(story, thing),
            command.using,
        )
    )
    choices.pick(story, choice, key, command)


def own_use(story: StoryContext, item_id: str) -> Choice | None:
    """What the adventure has a carried item do, if that is open now."""
    choice = story.adventure.uses.get(item_id)
    is_open = choice and story.holder(item_id) and choices.is_open(story, choice, ANYWHERE + item_id)
    return choice if is_open else None


def use_carried(story: StoryContext, command: Command) -> None:
    story.carrier(command.using)
    choice = own_use(story, command.using)
    if choice is None:
        raise Refusal(f"Nothing comes of that here. `examine {command.using}` shows what it is.")
    choices.pick(story, choice, ANYWHERE + command.using, command)


def _thing(story: StoryContext, id: str) -> Thing:
    if thing := here(story).get(id):
        return thing
    raise Refusal("There is no such thing here. `look` shows what there is.")


def options(story: StoryContext) -> list[Command]:
    found = [Command("take", target=id) for id in dict.fromkeys(portable(story))]
    for id, thing in here(story).items():
        if thing.listed and (thing.text or thing.found) and f"examined/{id}" not in story.place.marks:
            found.append(Command("examine", target=id))
        for item_id in ("", *filter(story.holder, thing.accepts)):
            if use_of(story, thing, item_id)[0]:
                found.append(Command("use", target=id, using=item_id))
    carried = dict.fromkeys(id for hero in story.heroes for id in hero.items)
    return found + [Command("use", using=id) for id in carried if own_use(story, id)]
