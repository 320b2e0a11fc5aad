"""The verbs for things and items."""

from solo.commands.context import LineContext, Puzzled
from solo.commands.english.thesaurus import main_deed, weighty
from solo.commands.english.verbs import Phrase, Verb, without_luck
from solo.commands.english.words import SELF, Words, after, split_at, squashed, without_articles
from solo.commands.story import naming
from solo.commands.story.camping import cast
from solo.commands.story.inspecting import EVERYTHING
from solo.commands.story.moving import direction_of
from solo.commands.story.scenery import carried_item, refuse_scenery
from solo.errors import Refusal
from solo.model.commands import Command
from solo.story import things

_READYING = ("light", "turn", "wear", "wield")


def _take(talk: LineContext, phrase: Phrase) -> None:
    if phrase.said == "get" and main_deed(("get", *phrase.words)) != "take":
        raise Puzzled("", vague=True)  # "Get in the boat".
    words, _ = split_at(after(phrase.words, "up"), "from", "up", "off")
    nouns = naming.thing_nouns(talk) + naming.ground_nouns(talk)
    if not talk.find(words, nouns, loosely=False):
        if squashed(without_articles(words)) in EVERYTHING and phrase.said != "loot":
            return talk.perform(Command("take", phrase.actor, things.ALL))
        if phrase.said == "loot":
            return _loot(talk, phrase)
        if spared := split_at(words, "but", "except")[1]:
            left, loose = talk.pick(spared, nouns).id, things.portable(talk.tale)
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
    refuse_scenery(talk, words)
    found = talk.pick(words, nouns, "thing", things.portable(talk.tale))
    return talk.perform(Command("take", phrase.actor, found.id))


def _loot(talk: LineContext, phrase: Phrase) -> None:
    """Only what lies on the ground: to take one of the scene's own things may move the story on."""
    spoils = naming.ground_nouns(talk)
    if not spoils:
        raise Puzzled("There are no spoils on the ground.")
    if set(things.portable(talk.tale)) <= {noun.id for noun in spoils}:
        return talk.perform(Command("take", phrase.actor, things.ALL))
    talk.sequel = "; ".join(f"take {noun.id}" for noun in spoils)
    return None


def _drop(talk: LineContext, phrase: Phrase) -> None:
    if phrase.words in (("all",), ("everything",)):
        raise Refusal("Drop one thing at a time. `inventory` lists what you carry.")
    talk.perform(Command("drop", phrase.actor, carried_item(talk, phrase.words)))


def _use(talk: LineContext, phrase: Phrase) -> None:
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
        refuse_scenery(talk, first)
        return _use_on(talk, phrase, talk.pick(first, naming.pack_nouns(talk), "item").id, second, lucky)
    tale, scenery = talk.tale, naming.thing_nouns(talk)
    if (
        phrase.said in ("open", "unlock", "try")
        and (way := _way_named(talk, first))
        and not _usable(talk, first)
    ):
        return talk.perform(Command("go", target=way))
    if not talk.find(first, scenery + naming.pack_nouns(talk)) and talk.find(first, naming.power_nouns(talk)):
        return cast(talk, phrase)
    refuse_scenery(talk, first)
    id = talk.pick(first, naming.pack_nouns(talk) + [n for n in scenery if not tale.holder(n.id)]).id
    if not tale.holder(id):
        thing = tale.scene.things[id]
        tools = [item for item in thing.accepts if tale.holder(item) and things.use_of(tale, thing, item)[0]]
        if len(tools) == 1 and not thing.use and phrase.said in ("open", "unlock", "light"):
            return talk.perform(Command("use", phrase.actor, id, tools[0], lucky=lucky))
        idle = phrase.said != "use" and thing.use is None
        if idle and (tale.confronted or naming.is_in_a_choice(talk, first)):
            raise Puzzled("", vague=True)
        if idle and phrase.said in _READYING and id in things.portable(tale):
            raise Refusal(f"Gear works by being carried: `take {id}`.")
        return talk.perform(Command("examine" if idle else "use", phrase.actor, id, lucky=lucky))
    command = _obvious_use(talk, id, phrase.actor, lucky)
    has_a_use = command.target or tale.catalog.items[id].use or things.own_use(tale, id)
    if phrase.said in _READYING and not has_a_use:
        raise Refusal(f"No need: gear works by being carried. `look {id}` says what it does.")
    if phrase.said in ("eat", "drink") and not has_a_use:
        raise Refusal("Nobody needs to eat or drink. Keep it: it may have another use.")
    return talk.perform(command)


def _is_carried(talk: LineContext, words: Words) -> bool:
    return bool(talk.find(words, naming.pack_nouns(talk), loosely=False))


def _usable(talk: LineContext, words: Words) -> bool:
    listed_here = talk.tale.scene.things
    return any(listed_here[noun.id].use for noun in talk.find(words, naming.thing_nouns(talk)))


def _way_named(talk: LineContext, words: Words) -> str:
    """The exit that "door" or "the iron gate" means, if just one fits."""
    exits = talk.tale.scene.exits
    nouns = naming.exit_nouns(talk) if weighty(words) else []  # "It" is not taken for an exit.
    found = talk.find(words, nouns, loosely=False)
    if not found and squashed(without_articles(words)) in ("door", "gate", "lock"):
        found = [noun for noun in nouns if exits[noun.id].key or exits[noun.id].needs]
    return direction_of(talk, words) or (found[0].id if len(found) == 1 else "")


def _obvious_use(talk: LineContext, item_id: str, actor: str, lucky: bool) -> Command:
    """An item's own use; or else the one lock, or the one thing here, that it fits."""
    tale = talk.tale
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


def _use_on(talk: LineContext, phrase: Phrase, item_id: str, words: Words, lucky: bool) -> None:
    tale, way = talk.tale, _way_named(talk, words)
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
)  # fmt: skip
