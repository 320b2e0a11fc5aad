"""The verbs for people: talk and gifts."""

from collections.abc import Callable

from solo.commands.context import LineContext, Puzzled
from solo.commands.english.nouns import PRONOUNS, Noun, mentioned
from solo.commands.english.thesaurus import deeds_in, has_phrase, weighty
from solo.commands.english.verbs import Phrase, Verb, without_luck
from solo.commands.english.words import Words, after, split_at, without_articles
from solo.commands.story import naming
from solo.commands.story.prisoners import treat
from solo.commands.story.scenery import carried_item, is_scenery
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.story import Person
from solo.narration.story import lists
from solo.story import fights, people
from solo.story.context import IN_THE_WAY


def person_meant(talk: LineContext, words: Words, suits: Callable[[Person], object] = bool) -> Person:
    """With no words, the one being talked to, or else the only one who suits."""
    tale = talk.tale
    present = people.here(tale)
    if tale.confronted:
        raise Refusal(IN_THE_WAY)
    if talk.find(words, naming.living_hero_nouns(talk), loosely=False) and not talk.find(
        words, naming.person_nouns(talk), loosely=False
    ):
        raise Refusal("The party knows only what you know. `hint` suggests a move.")
    if is_scenery(talk, words):
        raise Puzzled("You get no answer from that quarter.")
    if not present:
        raise Puzzled("There is nobody here for that.")
    likely = [id for id, person in present.items() if suits(person)]
    if tale.state.talking in likely:
        likely = [tale.state.talking]
    return present[talk.pick(words, naming.person_nouns(talk), "person", likely).id]


def _talk(talk: LineContext, phrase: Phrase) -> None:
    words, lucky = without_luck(phrase)
    tale = talk.tale
    who, about = split_at(after(words, "to", "with"), "about", "for", "on")
    if tale.confronted and "parley" in fights.approaches(tale):
        if about or (weighty(who) and not talk.find(who, naming.foe_nouns(talk))):
            raise Refusal(IN_THE_WAY)  # A parley can fail, so other words for it are asked about.
        return talk.perform(Command("choose", phrase.actor, "parley", lucky=lucky))
    prisoners, present = naming.prisoner_nouns(talk), naming.person_nouns(talk)
    if prisoners and (not present or talk.find(who, prisoners, loosely=False)):
        return treat("question", talk, phrase._replace(words=who))
    if phrase.said == "ask" and who and not about and not talk.find(who, present, loosely=False):
        # "ask carter gate", or only "ask gate".
        who, about = (who[:1], who[1:]) if talk.find(who[:1], present, loosely=False) else ((), who)

    def knows(person: Person) -> bool:
        return not about or bool(_topics_named(talk, about, person))

    person = person_meant(talk, who, knows)
    if not about or (deeds_in(about)[:1] == ["greet"] and not knows(person)):
        return talk.perform(Command("talk", phrase.actor, person.id))
    topics = _topics_named(talk, about, person)
    if not topics and person.sells and mentioned(about, naming.ware_nouns(talk), loosely=False):
        return talk.say(lists.wares(tale, person))
    topic = talk.pick(about if talk.find(about, topics) else (), topics, "topic").id if topics else ""
    return talk.perform(Command("ask", phrase.actor, person.id, topic, lucky=lucky))


def _topics_named(talk: LineContext, words: Words, person: Person) -> list[Noun]:
    topics = naming.nouns_for(people.topics(talk.tale, person))
    return talk.find(words, topics) or mentioned(words, topics)


def _give(talk: LineContext, phrase: Phrase) -> None:
    words, lucky = without_luck(phrase)
    what, who = split_at(words, "to")
    takers = naming.person_nouns(talk) + naming.living_hero_nouns(talk)
    if talk.tale.confronted and not mentioned(words, takers, loosely=False):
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
    item = carried_item(talk, what)
    wanting = [id for id, person in people.here(talk.tale).items() if item in person.accepts]
    taker = talk.pick(who, takers, "person", wanting).id
    talk.perform(Command("give", phrase.actor, taker, item, lucky=lucky))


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
)  # fmt: skip
