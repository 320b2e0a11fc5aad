"""The verbs for people: talk, gifts, trade, and what is done with prisoners."""

import re
from collections.abc import Callable

from solo.commands.nouns import PRONOUNS, Noun, mentioned
from solo.commands.story import naming
from solo.commands.story.naming import after, tale_of, without_luck
from solo.commands.talk import Puzzled, Talk
from solo.commands.thesaurus import deeds_in, has_phrase, weighty
from solo.commands.verbs import Phrase, Verb
from solo.commands.words import Words, split_at, squashed, without_articles
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.story import Person
from solo.narration.story import stock
from solo.story import fights, people
from solo.story.tale import IN_THE_WAY

_MOST_BOUGHT = 12
_ALL = ("all", "themall", "everyone", "both", "them", "prisoners", "allprisoners", "allofthem")


def _person(talk: Talk, words: Words, suits: Callable[[Person], object] = bool) -> Person:
    """With no words, the one being talked to, or else the only one who suits."""
    tale = tale_of(talk)
    present = people.here(tale)
    if tale.confronted:
        raise Refusal(IN_THE_WAY)
    if talk.find(words, naming.living_hero_nouns(talk), loosely=False) and not talk.find(
        words, naming.person_nouns(talk), loosely=False
    ):
        raise Refusal("The party knows only what you know. `hint` suggests a move.")
    if naming.is_scenery(talk, words):
        raise Puzzled("You get no answer from that quarter.")
    if not present:
        raise Puzzled("There is nobody here for that.")
    likely = [id for id, person in present.items() if suits(person)]
    if tale.state.talking in likely:
        likely = [tale.state.talking]
    return present[talk.pick(words, naming.person_nouns(talk), "person", likely).id]


def _talk(talk: Talk, phrase: Phrase) -> None:
    words, lucky = without_luck(phrase)
    tale = tale_of(talk)
    who, about = split_at(after(words, "to", "with"), "about", "for", "on")
    if tale.confronted and "parley" in fights.approaches(tale):
        if about or (weighty(who) and not talk.find(who, naming.foe_nouns(talk))):
            raise Refusal(IN_THE_WAY)  # A parley can fail, so other words for it are asked about.
        return talk.perform(Command("choose", phrase.actor, "parley", lucky=lucky))
    prisoners, present = naming.prisoner_nouns(talk), naming.person_nouns(talk)
    if prisoners and (not present or talk.find(who, prisoners, loosely=False)):
        return _treat("question")(talk, phrase._replace(words=who))
    if phrase.said == "ask" and who and not about and not talk.find(who, present, loosely=False):
        # "ask carter gate", or only "ask gate".
        who, about = (who[:1], who[1:]) if talk.find(who[:1], present, loosely=False) else ((), who)

    def knows(person: Person) -> bool:
        return not about or bool(_topics_named(talk, about, person))

    person = _person(talk, who, knows)
    if not about or (deeds_in(about)[:1] == ["greet"] and not knows(person)):
        return talk.perform(Command("talk", phrase.actor, person.id))
    topics = _topics_named(talk, about, person)
    if not topics and person.sells and mentioned(about, naming.ware_nouns(talk), loosely=False):
        return talk.say(stock.wares(tale, person))
    topic = talk.pick(about if talk.find(about, topics) else (), topics, "topic").id if topics else ""
    return talk.perform(Command("ask", phrase.actor, person.id, topic, lucky=lucky))


def _topics_named(talk: Talk, words: Words, person: Person) -> list[Noun]:
    topics = naming.nouns_for(people.topics(tale_of(talk), person))
    return talk.find(words, topics) or mentioned(words, topics)


def _give(talk: Talk, phrase: Phrase) -> None:
    words, lucky = without_luck(phrase)
    what, who = split_at(words, "to")
    takers = naming.person_nouns(talk) + naming.living_hero_nouns(talk)
    if tale_of(talk).confronted and not mentioned(words, takers, loosely=False):
        raise Refusal(IN_THE_WAY)
    if not PRONOUNS.keys().isdisjoint(who or words[:1]):
        takers = naming.person_nouns(talk) or takers
    plain = without_articles(what)
    if not who and plain[1:] and talk.find(plain[:1], takers, loosely=False):
        who, what = plain[:1], plain[1:]
    if words and (not what or what[0] in ("me", "us")):
        raise Puzzled("Say what to give.", vague=True)
    if has_phrase(what[-1:], "coin coins gold money") and not talk.find(what, naming.pack_nouns(talk)):
        raise Puzzled("The purse is shared, and is spent only by `buy` or on a choice that has a price.")
    item = naming.carried_item(talk, what)
    wanting = [id for id, person in people.here(tale_of(talk)).items() if item in person.accepts]
    taker = talk.pick(who, takers, "person", wanting).id
    talk.perform(Command("give", phrase.actor, taker, item, lucky=lucky))


def _buy(talk: Talk, phrase: Phrase) -> None:
    what, who = phrase.split("from", "with")
    what, bearer = split_at(what, "for")
    if not what or (phrase.said != "buy" and not talk.find(what, naming.ware_nouns(talk))):
        trader = _person(talk, who or what, lambda person: person.sells or person.buys)
        return talk.say(stock.wares(tale_of(talk), trader) or "There is nothing for sale.")
    if not naming.ware_nouns(talk):
        raise Puzzled("Nothing is for sale here.")
    first, *others = re.split(r",|\band\b", phrase.raw)
    count, what = naming.counted(what)
    if others and not talk.find(what, naming.ware_nouns(talk)):
        talk.sequel = "; ".join(f"buy {one}" for one in (first, *others) if one.strip())
        return None
    item = talk.pick(what, naming.ware_nouns(talk), "item").id
    hero = talk.pick(bearer, naming.living_hero_nouns(talk), "hero").id if bearer else phrase.actor
    trader = _person(talk, who, lambda person: item in person.sells)
    if not 1 <= count <= _MOST_BOUGHT:
        raise Refusal(f"You can buy 1 to {_MOST_BOUGHT} at a time.")
    tale = tale_of(talk)
    cost = count * people.prices(tale, trader).get(item, 0)
    if count > 1 and cost > tale.state.coins:
        raise Refusal(f"Those come to {cost}, and you have {tale.state.coins}.")
    for _ in range(count):
        talk.perform(Command("buy", hero, trader.id, item))
    return None


def _sell(talk: Talk, phrase: Phrase) -> None:
    what, who = phrase.split("to")
    trader = _person(talk, who, lambda person: person.buys)
    if squashed(without_articles(what)) in ("", "all", "stuff", "items", "loot", "everything"):
        return talk.say(stock.offers_made(tale_of(talk), trader))
    return talk.perform(Command("sell", phrase.actor, trader.id, naming.carried_item(talk, what)))


def _treat(treatment: str) -> Callable[[Talk, Phrase], None]:
    def run(talk: Talk, phrase: Phrase) -> None:
        held = naming.prisoner_nouns(talk)
        if treatment == "kill" and not held and talk.session.mode == "scene":
            if weighty(phrase.words) and not talk.find(phrase.words, naming.foe_nouns(talk)):
                raise Puzzled("Nobody here is looking for a fight, and you hold no prisoners.")
            return talk.perform(Command("fight"))
        words = tuple(word for word in phrase.words if word not in ("up", "go"))
        if not held and weighty(words) and talk.session.mode == "scene":
            raise Puzzled("You hold no prisoners.")
        if not held or squashed(without_articles(words)) in _ALL or (not words and treatment != "kill"):
            return talk.perform(Command(treatment, phrase.actor, "all"))
        return talk.perform(Command(treatment, phrase.actor, talk.pick(words, held, "prisoner").id))

    return run


def _prisoner_verb(name: str, summary: str, *synonyms: str) -> Verb:
    return Verb(
        name, _treat(name), summary, f"{name} PRISONER", synonyms, "scene",
        looks=True, final=name == "kill", nouns=naming.prisoner_nouns,
    )  # fmt: skip


VERBS = (
    Verb(
        "talk", _talk, "Greet someone, and see what they will talk about.", "talk to PERSON",
        ("speak", "greet", "hello", "hi", "hey", "chat", "say hi", "say hello", "topics"), "scene",
        nouns=naming.person_nouns,
    ),
    Verb(
        "ask", _talk, "Raise a topic.", "ask PERSON about TOPIC", ("tell", ), "scene",
        nouns=naming.person_nouns,
    ),
    Verb(
        "give", _give, "Offer an item to someone, or pass it to another hero.", "give ITEM to PERSON",
        ("offer", "hand", "show"), "scene", nouns=naming.pack_nouns,
    ),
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
    _prisoner_verb("question", "Find out what a prisoner knows.", "interrogate"),
    _prisoner_verb(
        "spare", "Let a prisoner go.", "release", "free", "let them go", "let him go", "let her go",
    ),
    _prisoner_verb("bind", "Leave a prisoner tied up.", "tie up", "tie him up", "tie her up", "tie them up"),
    _prisoner_verb("kill", "Kill a prisoner. It will be remembered.", "execute", "murder"),
)  # fmt: skip
