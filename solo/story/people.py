"""Talking to people, giving them things and trading with them."""

from msgspec.structs import replace

from solo.combat import powers
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.effects import Effect
from solo.model.english import listed, quantity
from solo.model.manners import DISPOSITIONS
from solo.model.story import Choice, Person
from solo.model.story_events import Deed
from solo.story import choices, effects, things
from solo.story.context import NOBODY, StoryContext
from solo.story.social import minds, safeguards

_GIVEN_COINS = "given-coins"


def here(story: StoryContext) -> dict[str, Person]:
    return story.present(story.scene.people)


def topic_key(person: Person, topic: str) -> str:
    return f"topic/{person.id}/{topic}"


def topics(story: StoryContext, person: Person) -> dict[str, Choice]:
    listed = person.topics.items()
    return {id: topic for id, topic in listed if choices.is_open(story, topic, topic_key(person, id))}


def answers(story: StoryContext, person: Person) -> dict[str, Choice]:
    """The topics on offer, and then those that are not listed."""
    return topics(story, person) | story.present(person.knows)


def is_free(topic: Choice) -> bool:
    """It brings nothing but words, and what is learnt from them."""
    return replace(topic.effect, say="", set={}, journal="") == Effect()


def prices(story: StoryContext, person: Person) -> dict[str, int]:
    return {id: minds.asking_price(story, person, id) for id in person.sells}


def offer_for(story: StoryContext, person: Person, item_id: str) -> int:
    """Half the item's price, and never more than this person sells it for."""
    price = story.item(item_id).price
    buys = person.buys and not story.item(item_id).bound
    return min(price // 2, prices(story, person).get(item_id, price)) if buys else 0


def talk(story: StoryContext, command: Command) -> None:
    person = _person(story, command.target)
    story.mark(f"met/{person.id}")
    story.state.talking = person.id
    greeting = story.paragraphs(person.greeting)
    has_business = greeting or topics(story, person) or person.sells or person.buys
    story.emit(
        Deed(
            "talk" if has_business else "nothing-to-say",
            command.actor,
            person.id,
            things.name_of(story, person),
        )
    )
    story.say(greeting)


def ask(story: StoryContext, command: Command) -> None:
    person = _person(story, command.target)
    topic = answers(story, person).get(command.using)
    if topic is None:
        others = listed([f"`ask about {id}`" for id in topics(story, person)], "or")
        shrug = story.fill(person.shrug) or "You ask, and get only a shrug."
        raise Refusal(f"{shrug} You could {others}." if others else shrug)
    story.state.talking = person.id
    story.emit(Deed("ask", command.actor, person.id, things.name_of(story, person), story.fill(topic.text)))
    choices.pick(story, topic, topic_key(person, topic.id), command)


def gift_for(story: StoryContext, person: Person, item_id: str) -> tuple[Choice | None, str]:
    choice, key = person.accepts.get(item_id), f"give/{person.id}/{item_id}"
    return choice if choice and choices.is_open(story, choice, key) else None, key


def give(story: StoryContext, command: Command) -> None:
    person = _person(story, command.target)
    if command.coins:
        _give_coins(story, person, command)
        return
    story.carrier(command.using)
    choice, key = gift_for(story, person, command.using)
    if choice is None:
        sale = f" You could `sell {command.using}`." if offer_for(story, person, command.using) else ""
        raise Refusal(f"It is looked at and handed back.{sale}")
    story.emit(Deed("give", command.actor, person.id, things.name_of(story, person), command.using))
    choices.pick(story, choice, key, command)


def _give_coins(story: StoryContext, person: Person, command: Command) -> None:
    """More than a bribe would cost wins a step of goodwill, once, and no farther than warm."""
    manner, name = person.manner, things.name_of(story, person)
    if "bribe" in manner.deaf_to:
        raise Refusal(story.fill(manner.rebuff) or "The money is not taken.")
    if not 0 < command.coins <= story.state.coins:
        raise Refusal(f"You have {quantity(story.state.coins, 'coin')}, so you cannot give {command.coins}.")
    safeguards.require_spare(story, command.coins)
    story.emit(Deed("sway.gift", command.actor, person.id, name))
    effects.change_coins(story, -command.coins)
    mind = minds.mind_of(story, person.id, manner)
    is_won = _GIVEN_COINS in mind.marks or mind.disposition >= DISPOSITIONS["warm"]
    if command.coins > manner.price and not is_won:
        story.state.minds = story.state.minds | {person.id: mind.moved(1, _GIVEN_COINS)}
        story.emit(Deed("sway.disposition", "", person.id, name, str(mind.disposition + 1)))


def buy(story: StoryContext, command: Command) -> None:
    person, item_id, coins = _person(story, command.target), command.using, story.state.coins
    price = prices(story, person).get(item_id)
    if price is None:
        raise Refusal(f"That is not for sale here. `talk to {person.id}` shows what is.")
    if price > coins:
        raise Refusal(f"That costs {price}, and you have {coins}.")
    buyer = story.hero(command.actor)
    story.emit(Deed("buy", buyer.id, person.id, things.name_of(story, person), item_id))
    powers.change_items(story.context, buyer, item_id, 1)
    story.mark(f"got/{item_id}")
    effects.change_coins(story, -price)


def sell(story: StoryContext, command: Command) -> None:
    person, holder = _person(story, command.target), story.carrier(command.using, command.actor)
    powers.require_unbound(story.context, holder, command.using)
    offer = offer_for(story, person, command.using)
    if not offer:
        raise Refusal("You get no offer for that.")
    story.emit(Deed("sell", holder.id, person.id, things.name_of(story, person), command.using))
    powers.change_items(story.context, holder, command.using, -1)
    effects.change_coins(story, offer)


def _person(story: StoryContext, id: str) -> Person:
    if person := here(story).get(id):
        return person
    raise Refusal(NOBODY)


def options(story: StoryContext) -> list[Command]:
    found, marks = [], story.place.marks
    carried = dict.fromkeys(item_id for hero in story.heroes for item_id in hero.items)
    for id, person in here(story).items():
        if f"met/{id}" not in marks:
            found.append(Command("talk", target=id))
        for topic in topics(story, person).values():
            only_words = topic.effect == Effect(say=topic.effect.say)
            if not (only_words and f"tried/{topic_key(person, topic.id)}" in marks):
                found.append(Command("ask", target=id, using=topic.id))
        found += [Command("give", "", id, item) for item in carried if gift_for(story, person, item)[0]]
        wares = prices(story, person).items()
        found += [Command("buy", "", id, item) for item, price in wares if price <= story.state.coins]
        found += [Command("sell", "", id, item) for item in carried if offer_for(story, person, item)]
    return found
