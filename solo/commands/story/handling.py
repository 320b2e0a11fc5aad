"""The verbs for things and items."""

from solo.commands.nouns import PRONOUNS
from solo.commands.story import naming
from solo.commands.story.camping import cast
from solo.commands.story.moving import direction_of
from solo.commands.story.naming import after, tale_of, without_luck
from solo.commands.story.wayfinding import way_told
from solo.commands.talk import Puzzled, Talk, propose
from solo.commands.thesaurus import main_deed, weighty
from solo.commands.verbs import Phrase, Verb
from solo.commands.words import SELF, Words, split_at, squashed, without_articles
from solo.errors import Refusal
from solo.model.commands import Command
from solo.narration import views
from solo.narration.grammar import listed
from solo.narration.story import scene_view, stock
from solo.narration.text import message, prose, sections
from solo.story import things, travel

_SEEKING = ("find", "look for", "where is")
_READYING = ("light", "turn", "wear", "wield")
_EVERYTHING = ("all", "everything", "itall", "loot", "bodies", "body", "both", "them", "themall", "stuff")


def examine(talk: Talk, phrase: Phrase) -> bool:
    """Look around, or at something of the scene's. False if the words name nothing of the kind."""
    tale, words = tale_of(talk), phrase.words
    if not words:
        talk.say(scene_view(talk.table, talk.content))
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
        return _examine_scenery(talk, words) if not rivalled else False
    id = talk.pick(words, sights).id
    thing = things.here(tale).get(id)
    if thing and talk.session.mode == "scene" and not talk.session.question:
        talk.perform(Command("examine", phrase.actor, id))
    elif one := thing or tale.scene.people.get(id):
        talk.say(sections(*map(prose, tale.paragraphs(one.text))) or "You see nothing more.")
    else:
        talk.say(prose(tale.catalog.items[id].text) or "You see nothing more.")
    return True


def _examine_ware(talk: Talk, words: Words) -> bool:
    """ "Eel" is what the eel-wife sells, before it is the eel-wife."""
    wares = [
        noun
        for noun in talk.find(words, naming.ware_nouns(talk), loosely=False)
        if noun.called.endswith(words[-1])
    ]
    if len(wares) != 1 or talk.find(words, naming.thing_nouns(talk) + naming.pack_nouns(talk), loosely=False):
        return False
    talk.say(views.examine(talk.table, wares[0].id, talk.manner.screen) or "It is for sale.")
    return True


def _examine_scenery(talk: Talk, words: Words) -> bool:
    """An exit, or a foe at a standoff."""
    tale = tale_of(talk)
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


def _search(talk: Talk, phrase: Phrase) -> None:
    tale, words = tale_of(talk), after(phrase.words, "in", "under", "behind", "through", "for", "the")
    said = squashed(words)
    if said in _EVERYTHING and tale.place.floor:
        return talk.perform(Command("take", phrase.actor, things.ALL))
    if said in ("", "room", "here", "around", "area", "place", *_EVERYTHING):
        names = [
            noun.called for noun in naming.thing_nouns(talk) if f"examined/{noun.id}" not in tale.place.marks
        ]
        if names:
            raise Refusal(f"You could `examine` {listed(names, 'or')}.")
        raise Puzzled("You find nothing more.")
    if examine(talk, phrase._replace(words=words)):
        return None
    nouns = naming.things_in_sight(talk) + naming.pack_nouns(talk)
    naming.refuse_scenery(talk, words)
    if (phrase.said not in ("search", "read") or "for" in phrase.words) and not talk.find(words, nouns):
        raise Puzzled("You see no sign of that here.")
    id = talk.pick(words, nouns).id
    item = tale.catalog.items[id]
    if things.own_use(tale, id) or (item.scroll and phrase.said == "read"):
        return talk.perform(Command("use", phrase.actor, "", id))
    return talk.say(prose(item.text) or "You see nothing more.")


def _take(talk: Talk, phrase: Phrase) -> None:
    if phrase.said == "get" and main_deed(("get", *phrase.words)) != "take":
        raise Puzzled("", vague=True)  # "Get in the boat".
    words, _ = split_at(after(phrase.words, "up"), "from", "up", "off")
    nouns = naming.thing_nouns(talk) + naming.ground_nouns(talk)
    if not talk.find(words, nouns, loosely=False):
        if squashed(without_articles(words)) in _EVERYTHING or phrase.said == "loot":
            return talk.perform(Command("take", phrase.actor, things.ALL))
        if spared := split_at(words, "but", "except")[1]:
            left, loose = talk.pick(spared, nouns).id, things.portable(tale_of(talk))
            talk.sequel = "; ".join(f"take {id}" for id in dict.fromkeys(loose) if id != left)
            if talk.sequel:
                return None
        if "and" in words:
            parts = [talk.pick(part, nouns).id for part in split_at(words, "and")]
            for id in parts:
                talk.perform(Command("take", phrase.actor, id))
            return None
        if wares := talk.find(words, naming.ware_nouns(talk), loosely=False):
            raise Puzzled("That is for sale, and watched.", f"You could `buy {wares[0].id}`.")
        if talk.find(words, naming.pack_nouns(talk), loosely=False):
            raise Refusal("You have that already. `inventory` lists what you carry.")
    naming.refuse_scenery(talk, words)
    found = talk.pick(words, nouns, "thing", things.portable(tale_of(talk)))
    return talk.perform(Command("take", phrase.actor, found.id))


def _drop(talk: Talk, phrase: Phrase) -> None:
    if phrase.words in (("all",), ("everything",)):
        raise Refusal("Drop one thing at a time. `inventory` lists what you carry.")
    talk.perform(Command("drop", phrase.actor, naming.carried_item(talk, phrase.words)))


def _use(talk: Talk, phrase: Phrase) -> None:
    words, lucky = without_luck(phrase)
    first, second = split_at(after(words, "on", "in", "at", "up"), "on", "with", "in", "into", "to", "at")
    if "with" in words and talk.find(second, naming.pack_nouns(talk)) and not _is_carried(talk, first):
        first, second = second, first
    is_named = weighty(first) or talk.find(
        first, naming.thing_nouns(talk) + naming.pack_nouns(talk), loosely=False
    )
    if not is_named and (first or phrase.said not in ("use", "drink", "quaff")):
        raise Puzzled("Say what.", vague=True)
    if phrase.said == "put" and second[-1:] in (
        ("bag",),
        ("pack",),
        ("backpack",),
        ("pocket",),
        ("inventory",),
    ):
        return _take(talk, phrase._replace(words=first))
    if second and not _is_carried(talk, first) and talk.find(first, naming.power_nouns(talk)):
        return cast(talk, phrase)
    if second and (phrase.said not in ("open", "unlock") or _is_carried(talk, first)):
        naming.refuse_scenery(talk, first)
        return _use_on(talk, phrase, talk.pick(first, naming.pack_nouns(talk), "item").id, second, lucky)
    tale, scenery = tale_of(talk), naming.thing_nouns(talk)
    if (
        phrase.said in ("open", "unlock", "try")
        and (way := _way_named(talk, first))
        and not _usable(talk, first)
    ):
        return talk.perform(Command("go", target=way))
    if not talk.find(first, scenery + naming.pack_nouns(talk)) and talk.find(first, naming.power_nouns(talk)):
        return cast(talk, phrase)
    naming.refuse_scenery(talk, first)
    id = talk.pick(first, naming.pack_nouns(talk) + [n for n in scenery if not tale.holder(n.id)]).id
    if not tale.holder(id):
        thing = tale.scene.things[id]
        tools = [item for item in thing.accepts if tale.holder(item) and things.use_of(tale, thing, item)[0]]
        if len(tools) == 1 and not thing.use and phrase.said in ("open", "unlock", "light"):
            return talk.perform(Command("use", phrase.actor, id, tools[0], lucky=lucky))
        idle = phrase.said != "use" and thing.use is None
        if idle and naming.is_in_a_choice(talk, first):
            raise Puzzled("", vague=True)
        if idle and phrase.said in _READYING and id in things.portable(tale):
            raise Refusal(f"Gear works by being carried: `take {id}`.")
        return talk.perform(Command("examine" if idle else "use", phrase.actor, id, lucky=lucky))
    command = _obvious_use(talk, id, phrase.actor, lucky)
    has_a_use = command.target or tale.catalog.items[id].use or things.own_use(tale, id)
    if phrase.said in _READYING and not has_a_use:
        raise Refusal(f"No need: gear works by being carried. `look {id}` says what it does.")
    return talk.perform(command)


def _is_carried(talk: Talk, words: Words) -> bool:
    return bool(talk.find(words, naming.pack_nouns(talk), loosely=False))


def _usable(talk: Talk, words: Words) -> bool:
    listed_here = tale_of(talk).scene.things
    return any(listed_here[noun.id].use for noun in talk.find(words, naming.thing_nouns(talk)))


def _way_named(talk: Talk, words: Words) -> str:
    """The exit that "door" or "the iron gate" means, if just one fits."""
    exits = tale_of(talk).scene.exits
    nouns = naming.exit_nouns(talk) if weighty(words) else []  # "It" is not taken for an exit.
    found = talk.find(words, nouns, loosely=False)
    if not found and squashed(without_articles(words)) in ("door", "gate", "lock"):
        found = [noun for noun in nouns if exits[noun.id].key or exits[noun.id].needs]
    return direction_of(talk, words) or (found[0].id if len(found) == 1 else "")


def _obvious_use(talk: Talk, item_id: str, actor: str, lucky: bool) -> Command:
    """An item's own use; or else the one lock, or the one thing here, that it fits."""
    tale = tale_of(talk)
    fits = [
        Command("go", target=way)
        for way, exit in tale.present(tale.scene.exits).items()
        if exit.key == item_id
    ]
    for id, thing in things.here(tale).items():
        if things.use_of(tale, thing, item_id)[0]:
            fits.append(Command("use", actor, id, item_id, lucky=lucky))
    has_own = tale.catalog.items[item_id].use or things.own_use(tale, item_id)
    return fits[0] if len(fits) == 1 and not has_own else Command("use", actor, "", item_id, lucky=lucky)


def _use_on(talk: Talk, phrase: Phrase, item_id: str, words: Words, lucky: bool) -> None:
    tale, way = tale_of(talk), _way_named(talk, words)
    if way in tale.scene.exits and tale.scene.exits[way].key == item_id:
        return talk.perform(Command("go", target=way))
    if squashed(words) in SELF:
        return talk.perform(Command("use", phrase.actor, phrase.actor, item_id))
    targets = naming.thing_nouns(talk) + naming.person_nouns(talk) + naming.living_hero_nouns(talk)
    if way and not talk.find(words, targets, loosely=False):
        raise Refusal("It does not open that.")
    id = talk.pick(words, targets).id
    verb = "give" if id in tale.scene.people else "use"
    return talk.perform(Command(verb, phrase.actor, id, item_id, lucky=lucky))


def _inventory(talk: Talk, phrase: Phrase) -> None:
    talk.say(stock.inventory(tale_of(talk)))


VERBS = (
    Verb(
        "take", _take, "Pick something up; `take all` for everything loose.", "take THING",
        ("get", "pick up", "grab", "collect", "loot", "steal"), "scene",
        nouns=lambda talk: naming.thing_nouns(talk) + naming.ground_nouns(talk),
    ),
    Verb(
        "drop", _drop, "Leave an item here.", "drop ITEM", ("put down", "discard"), "scene",
        nouns=naming.pack_nouns,
    ),
    Verb(
        "use", _use, "Use something that is here, or an item that you carry.", "use THING | ITEM on THING",
        ("drink", "quaff", "eat", "apply", "open", "unlock", "pull", "push", "turn", "light", "ring", "press",
         "put", "touch", "try", "tie", "lift", "shake", "sit", "knock", "wear", "wield"),
        "scene", nouns=lambda talk: naming.pack_nouns(talk) + naming.thing_nouns(talk),
    ),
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
