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


def here(tale: StoryContext) -> dict[str, Thing]:
    marks = tale.place.marks
    return {id: thing for id, thing in tale.present(tale.scene.things).items() if f"taken/{id}" not in marks}


def noticed(tale: StoryContext) -> dict[str, Thing]:
    """Those worth pointing out, which is all but the scenery."""
    return {id: thing for id, thing in here(tale).items() if thing.listed}


def name_of(tale: StoryContext, one: Thing | Person) -> str:
    if isinstance(one, Thing) and one.item == one.id:
        return one.name or tale.item_name(one.item)
    return one.name or plain_name(one.id).replace("-", " ")


def portable(tale: StoryContext) -> list[str]:
    """The ids of the things, and of the items on the ground, that can be taken."""
    return [*(id for id, thing in here(tale).items() if thing.item), *tale.place.floor]


def examine(tale: StoryContext, command: Command) -> None:
    thing = _thing(tale, command.target)
    item = tale.catalog.items.get(thing.item)
    text = tale.paragraphs(thing.text) or ((tale.fill(item.text),) if item and item.text else ())
    fresh = f"examined/{thing.id}" not in tale.place.marks
    tale.mark(f"examined/{thing.id}")
    tale.say(text)
    if fresh and thing.found:
        effects.run(tale, thing.found, actor=command.actor)
    elif not text:
        tale.emit(Deed("examine", command.actor, thing.id, name_of(tale, thing)))


def take(tale: StoryContext, command: Command) -> None:
    hero, lying = tale.hero(command.actor), portable(tale)
    everything = command.target == ALL and ALL not in lying
    if command.target not in lying and not (everything and lying):
        if thing := here(tale).get(command.target):
            raise Refusal(f"That is not something to carry off. You could `examine {thing.id}`.")
        raise Refusal(f"You could take {', '.join(lying)}." if lying else "There is nothing here to take.")
    for id in dict.fromkeys(lying) if everything else [command.target]:
        if id in tale.place.floor:
            powers.change_items(tale.context, hero, id, tale.place.floor[id])
            tale.remember(floor={other: count for other, count in tale.place.floor.items() if other != id})
        if (thing := here(tale).get(id)) and thing.item:
            tale.mark(f"taken/{id}")
            powers.change_items(tale.context, hero, thing.item, 1)
            effects.run(tale, thing.taken, actor=command.actor)


def drop(tale: StoryContext, command: Command) -> None:
    holder = tale.carrier(command.target, command.actor)
    powers.require_unbound(tale.context, holder, command.target)
    powers.change_items(tale.context, holder, command.target, -1)
    tale.remember(floor=dict(Counter(tale.place.floor) + Counter([command.target])))


def hand_over(tale: StoryContext, command: Command) -> None:
    """Pass the item `using` to another hero."""
    taker, item_id = tale.hero(command.target), command.using
    others = [hero for hero in tale.heroes if hero is not taker and item_id in hero.items]
    giver = next((hero for hero in others if hero.id == command.actor), others[0] if others else None)
    if giver is None:
        tale.carrier(item_id)
        raise Refusal(f"{taker.called} has it already.")
    powers.require_unbound(tale.context, giver, item_id)
    powers.change_items(tale.context, giver, item_id, -1)
    powers.change_items(tale.context, taker, item_id, 1)


def wear(tale: StoryContext, command: Command) -> None:
    """Make the carried item `using` the one in use in its slot."""
    hero = tale.carrier(command.using, command.actor)
    if not tale.item(command.using).slot:
        raise Refusal(f"The {tale.item_name(command.using)} does its work just by being carried.")
    powers.wear(tale.context, hero, command.using)
    tale.emit(Deed("wear", hero.id, name=tale.item_name(command.using), using=command.using))


def use_of(tale: StoryContext, thing: Thing, item_id: str) -> tuple[Choice | None, str]:
    """What using the thing, or an item on it, would pick now; and the key that it is remembered by."""
    choice = thing.accepts.get(item_id) if item_id else thing.use
    key = f"use/{thing.id}/{item_id}"
    return choice if choice and choices.is_open(tale, choice, key) else None, key


def use(tale: StoryContext, command: Command) -> None:
    """Use the thing `target`, or the item `using` on it."""
    thing = _thing(tale, command.target)
    if command.using:
        tale.carrier(command.using)
    choice, key = use_of(tale, thing, command.using)
    if choice is None:
        done = f"tried/{key}" in tale.place.marks
        raise Refusal(
            "That has done all that it will." if done else f"Nothing comes of that. Try `examine {thing.id}`."
        )
    tale.emit(
        Deed(
            "use-on" if command.using else "use", command.actor, thing.id, name_of(tale, thing), command.using
        )
    )
    choices.pick(tale, choice, key, command)


def own_use(tale: StoryContext, item_id: str) -> Choice | None:
    """What the adventure has a carried item do, if that is open now."""
    choice = tale.adventure.uses.get(item_id)
    is_open = choice and tale.holder(item_id) and choices.is_open(tale, choice, ANYWHERE + item_id)
    return choice if is_open else None


def use_carried(tale: StoryContext, command: Command) -> None:
    tale.carrier(command.using)
    choice = own_use(tale, command.using)
    if choice is None:
        raise Refusal(f"Nothing comes of that here. `examine {command.using}` shows what it is.")
    choices.pick(tale, choice, ANYWHERE + command.using, command)


def _thing(tale: StoryContext, id: str) -> Thing:
    if thing := here(tale).get(id):
        return thing
    raise Refusal("There is no such thing here. `look` shows what there is.")


def options(tale: StoryContext) -> list[Command]:
    found = [Command("take", target=id) for id in dict.fromkeys(portable(tale))]
    for id, thing in here(tale).items():
        if thing.listed and (thing.text or thing.found) and f"examined/{id}" not in tale.place.marks:
            found.append(Command("examine", target=id))
        for item_id in ("", *filter(tale.holder, thing.accepts)):
            if use_of(tale, thing, item_id)[0]:
                found.append(Command("use", target=id, using=item_id))
    carried = dict.fromkeys(id for hero in tale.heroes for id in hero.items)
    return found + [Command("use", using=id) for id in carried if own_use(tale, id)]
