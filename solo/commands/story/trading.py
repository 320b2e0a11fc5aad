"""The verbs for buying and selling."""

import re

from solo.commands.context import LineContext, Puzzled
from solo.commands.english.nouns import mentioned
from solo.commands.english.verbs import Phrase, Verb
from solo.commands.english.words import counted, split_at, squashed, without_articles
from solo.commands.story import naming
from solo.commands.story.scenery import carried_item
from solo.commands.story.talking import person_meant
from solo.errors import Refusal
from solo.model.commands import Command
from solo.narration.story import lists
from solo.story import people

_MOST_BOUGHT = 12


def _buy(talk: LineContext, phrase: Phrase) -> None:
    what, who = phrase.split("from", "with")
    what, bearer = split_at(what, "for")
    if not what or (phrase.said != "buy" and not mentioned(what, naming.ware_nouns(talk))):
        trader = person_meant(talk, who or what, lambda person: person.sells or person.buys)
        return talk.say(lists.wares(talk.tale, trader) or "There is nothing for sale.")
    if not naming.ware_nouns(talk):
        raise Puzzled("Nothing is for sale here.")
    first, *others = re.split(r",|\band\b", phrase.raw)
    count, what = counted(what)
    if others and not talk.find(what, naming.ware_nouns(talk)):
        talk.sequel = "; ".join(f"buy {one}" for one in (first, *others) if one.strip())
        return None
    item = talk.pick(what, naming.ware_nouns(talk), "item").id
    hero = talk.pick(bearer, naming.living_hero_nouns(talk), "hero").id if bearer else phrase.actor
    trader = person_meant(talk, who, lambda person: item in person.sells)
    if not 1 <= count <= _MOST_BOUGHT:
        raise Refusal(f"You can buy 1 to {_MOST_BOUGHT} at a time.")
    tale = talk.tale
    cost = count * people.prices(tale, trader).get(item, 0)
    if count > 1 and cost > tale.state.coins:
        raise Refusal(f"Those come to {cost}, and you have {tale.state.coins}.")
    for _ in range(count):
        talk.perform(Command("buy", hero, trader.id, item))
    return None


def _sell(talk: LineContext, phrase: Phrase) -> None:
    what, who = phrase.split("to")
    trader = person_meant(talk, who, lambda person: person.buys)
    if squashed(without_articles(what)) in ("", "all", "stuff", "items", "loot", "everything"):
        return talk.say(lists.offers_made(talk.tale, trader))
    return talk.perform(Command("sell", phrase.actor, trader.id, carried_item(talk, what)))


VERBS = (
    Verb(
        "buy", _buy, "Buy something; alone, see what is for sale.", "buy [ITEM]",
        ("trade", "shop", "wares", "purchase", "browse", "what do you sell",
         "what is for sale", "whats for sale"),
        "scene", nouns=naming.ware_nouns,
    ),
    Verb(
        "sell", _sell, "Sell an item; alone, see the offers.", "sell [ITEM]", (), "scene",
        nouns=naming.pack_nouns,
    ),
)  # fmt: skip
