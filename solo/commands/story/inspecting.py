"""The verbs for looking closely at what is in a scene, or in the pack."""

from solo.commands.context import LineContext, Puzzled, propose
from solo.commands.english.nouns import PRONOUNS
from solo.commands.english.verbs import Phrase, Verb
from solo.commands.english.words import Words, after, squashed
from solo.commands.story import naming
from solo.commands.story.scenery import is_scenery, refuse_scenery, remark_on
from solo.commands.story.wayfinding import way_told
from solo.errors import Refusal
from solo.model.commands import Command
from solo.narration import views
from solo.narration.grammar import listed
from solo.narration.story import describe_scene, lists
from solo.narration.text import message, prose, sections
from solo.story import things, travel

_SEEKING = ("find", "look for", "where is")
EVERYTHING = ("all", "everything", "itall", "loot", "bodies", "body", "both", "them", "themall", "stuff")


def examine(talk: LineContext, phrase: Phrase) -> bool:
    """Look around, or at something of the scene's. False if the words name nothing of the kind."""
    tale, words = talk.tale, phrase.words
    if not words:
        talk.say(describe_scene(talk.context, talk.content))
        return bool(talk.content.adventure or tale.state.prisoners)
    if phrase.said in _SEEKING and (way := way_told(talk, words)) in travel.exits(tale):
        raise propose(f"go {way}")
    if _examine_ware(talk, words):
        return True
    sights, others = naming.things_in_sight(talk), naming.pack_nouns(talk) + naming.living_hero_nouns(talk)
    rivalled = words[-1] not in PRONOUNS and talk.find(words, others, loosely=False)
    if rivalled or talk.find(words, naming.pointed_out(talk), loosely=False):
        sights = naming.pointed_out(talk)
    if not talk.find(words, sights, loosely=not rivalled):
        return _examine_way_or_foe(talk, words) if not rivalled else False
    id = talk.pick(words, sights).id
    thing = things.here(tale).get(id)
    if thing and talk.session.mode == "scene" and not talk.session.question:
        talk.perform(Command("examine", phrase.actor, id))
    elif one := thing or tale.scene.people.get(id):
        talk.say(sections(*map(prose, tale.paragraphs(one.text))) or "You see nothing more.")
    else:
        talk.say(prose(tale.catalog.items[id].text) or "You see nothing more.")
    return True


def _examine_ware(talk: LineContext, words: Words) -> bool:
    wares = talk.find(words, naming.ware_nouns(talk), loosely=False) * naming.is_a_ware(talk, words)
    if len(wares) != 1 or talk.find(words, naming.thing_nouns(talk) + naming.pack_nouns(talk), loosely=False):
        return False
    talk.say(views.examine(talk.context, wares[0].id, talk.manner.screen) or "It is for sale.")
    return True


def _examine_way_or_foe(talk: LineContext, words: Words) -> bool:
    tale = talk.tale
    foes = {foe.id: foe.sheet for foe in tale.foes_at(tale.scene)}
    if found := talk.find(words, naming.foe_nouns(talk), loosely=False):
        talk.say(prose(foes[found[0].id].text) or "Armed, and in your way.")
        talk.say(message("The odds are shown once the `fight` is on.", "dim"))
    elif found := talk.find(words, naming.exit_nouns(talk), loosely=False):
        exit = tale.scene.exits[found[0].id]
        state = " It is locked." if exit.key else " It is shut."
        shut = state * travel.is_shut(tale, tale.scene, found[0].id)
        talk.say(prose(f"The way {found[0].called}{': ' if exit.text else ''}{exit.text}.{shut}"))
    else:
        return False
    return True


def _search(talk: LineContext, phrase: Phrase) -> None:
    tale, words = talk.tale, after(phrase.words, "in", "under", "behind", "through", "for", "the")
    said = squashed(words)
    if said in EVERYTHING and tale.place.floor:
        return talk.perform(Command("take", phrase.actor, things.ALL))
    if said in ("", "room", "here", "around", "area", "place", *EVERYTHING):
        names = [
            noun.called for noun in naming.thing_nouns(talk) if f"examined/{noun.id}" not in tale.place.marks
        ]
        if names:
            raise Refusal(f"You could `examine` {listed(names, 'or')}.")
        raise Puzzled("You find nothing more.")
    if examine(talk, phrase._replace(words=words)):
        return None
    nouns = naming.things_in_sight(talk) + naming.pack_nouns(talk)
    if phrase.said not in _SEEKING and is_scenery(talk, words):
        return talk.say(remark_on(talk, words))
    refuse_scenery(talk, words)
    if (phrase.said not in ("search", "read") or "for" in phrase.words) and not talk.find(words, nouns):
        raise Puzzled("You see no sign of that here.")
    id = talk.pick(words, nouns).id
    item = tale.catalog.items[id]
    if things.own_use(tale, id) or (item.scroll and phrase.said == "read"):
        return talk.perform(Command("use", phrase.actor, "", id))
    return talk.say(prose(item.text) or "You see nothing more.")


def _inventory(talk: LineContext, phrase: Phrase) -> None:
    talk.say(lists.inventory(talk.tale))


VERBS = (
    Verb(
        "search", _search, "Look something over closely.", "search THING",
        ("read", "find", "look for", "seek"), "scene",
        nouns=naming.pointed_out,
    ),
    Verb(
        "inventory", _inventory, "List what the party carries.", "",
        ("i", "inv", "items", "pack", "gear", "equipment", "eq", "bag", "backpack",
         "purse", "coins", "money", "gold", "what am i carrying",
         "what do i have", "how much money", "how much gold", "how many coins",
         "take inventory", "count coins", "count money", "count my money",
         "check my pockets", "check pockets", "stuff", "belongings"),
        looks=True, aside=True, bare=True,
    ),
)  # fmt: skip
