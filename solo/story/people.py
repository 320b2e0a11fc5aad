"""Talking to people, giving them things and trading with them."""

from solo.combat import powers
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.effects import Effect
from solo.model.english import listed
from solo.model.story import Choice, Person
from solo.model.story_events import Deed
from solo.story import choices, effects, things
from solo.story.context import StoryContext
from solo.story.social import minds


def here(tale: StoryContext) -> dict[str, Person]:
    return tale.present(tale.scene.people)


def topic_key(person: Person, topic: str) -> str:
    return f"topic/{person.id}/{topic}"


def topics(tale: StoryContext, person: Person) -> dict[str, Choice]:
    listed = person.topics.items()
    return {id: topic for id, topic in listed if choices.is_open(tale, topic, topic_key(person, id))}


def prices(tale: StoryContext, person: Person) -> dict[str, int]:
    return {id: minds.asking_price(tale, person, id) for id in person.sells}


def offer_for(tale: StoryContext, person: Person, item_id: str) -> int:
    """Half the item's price, and never more than this person sells it for."""
    price = tale.item(item_id).price
    buys = person.buys and not tale.item(item_id).bound
    return min(price // 2, prices(tale, person).get(item_id, price)) if buys else 0


def talk(tale: StoryContext, command: Command) -> None:
    person = _person(tale, command.target)
    tale.mark(f"met/{person.id}")
    tale.state.talking = person.id
    greeting = tale.paragraphs(person.greeting)
    has_business = greeting or topics(tale, person) or person.sells or person.buys
    tale.emit(
        Deed(
            "talk" if has_business else "nothing-to-say",
            command.actor,
            person.id,
            things.name_of(tale, person),
        )
    )
    tale.say(greeting)


def ask(tale: StoryContext, command: Command) -> None:
    person = _person(tale, command.target)
    topic = topics(tale, person).get(command.using)
    if topic is None:
        others = listed([f"`ask about {id}`" for id in topics(tale, person)], "or")
        shrug = tale.fill(person.shrug) or "You ask, and get only a shrug."
        raise Refusal(f"{shrug} You could {others}." if others else shrug)
    tale.state.talking = person.id
    tale.emit(Deed("ask", command.actor, person.id, things.name_of(tale, person), tale.fill(topic.text)))
    choices.pick(tale, topic, topic_key(person, topic.id), command)


def gift_for(tale: StoryContext, person: Person, item_id: str) -> tuple[Choice | None, str]:
    choice, key = person.accepts.get(item_id), f"give/{person.id}/{item_id}"
    return choice if choice and choices.is_open(tale, choice, key) else None, key


def give(tale: StoryContext, command: Command) -> None:
    person = _person(tale, command.target)
    tale.carrier(command.using)
    choice, key = gift_for(tale, person, command.using)
    if choice is None:
        sale = f" You could `sell {command.using}`." if offer_for(tale, person, command.using) else ""
        raise Refusal(f"It is looked at and handed back.{sale}")
    tale.emit(Deed("give", command.actor, person.id, things.name_of(tale, person), command.using))
    choices.pick(tale, choice, key, command)


def buy(tale: StoryContext, command: Command) -> None:
    person, item_id, coins = _person(tale, command.target), command.using, tale.state.coins
    price = prices(tale, person).get(item_id)
    if price is None:
        raise Refusal(f"That is not for sale here. `talk to {person.id}` shows what is.")
    if price > coins:
        raise Refusal(f"That costs {price}, and you have {coins}.")
    buyer = tale.hero(command.actor)
    tale.emit(Deed("buy", buyer.id, person.id, things.name_of(tale, person), item_id))
    powers.change_items(tale.context, buyer, item_id, 1)
    effects.change_coins(tale, -price)


def sell(tale: StoryContext, command: Command) -> None:
    person, holder = _person(tale, command.target), tale.carrier(command.using, command.actor)
    powers.require_unbound(tale.context, holder, command.using)
    offer = offer_for(tale, person, command.using)
    if not offer:
        raise Refusal("You get no offer for that.")
    tale.emit(Deed("sell", holder.id, person.id, things.name_of(tale, person), command.using))
    powers.change_items(tale.context, holder, command.using, -1)
    effects.change_coins(tale, offer)


def _person(tale: StoryContext, id: str) -> Person:
    if person := here(tale).get(id):
        return person
    raise Refusal("There is nobody of that name here. `look` shows who is.")


def options(tale: StoryContext) -> list[Command]:
    found, marks = [], tale.place.marks
    carried = dict.fromkeys(item_id for hero in tale.heroes for item_id in hero.items)
    for id, person in here(tale).items():
        if f"met/{id}" not in marks:
            found.append(Command("talk", target=id))
        for topic in topics(tale, person).values():
            only_words = topic.effect == Effect(say=topic.effect.say)
            if not (only_words and f"tried/{topic_key(person, topic.id)}" in marks):
                found.append(Command("ask", target=id, using=topic.id))
        found += [Command("give", "", id, item) for item in carried if gift_for(tale, person, item)[0]]
        wares = prices(tale, person).items()
        found += [Command("buy", "", id, item) for item, price in wares if price <= tale.state.coins]
        found += [Command("sell", "", id, item) for item in carried if offer_for(tale, person, item)]
    return found
