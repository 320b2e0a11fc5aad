"""The verbs for things and items."""

from solo.commands.context import LineContext
from solo.commands.english.language import weighty, word_list
from solo.commands.english.nouns import mentioned
from solo.commands.english.sentences import Phrase
from solo.commands.english.words import SELF, Words, after, split_at, squashed, without_articles
from solo.commands.readings import Do, NotUnderstood, do
from solo.commands.story import naming
from solo.commands.story.camping import cast
from solo.commands.story.moving import direction_of
from solo.commands.story.scenery import refuse_scenery
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.english import capital
from solo.narration.grammar import the
from solo.story import things

_READYING = ("light", "turn", "wear", "wield", "put on", "equip", "don")


def carried_item(ctx: LineContext, words: Words) -> str:
    """The id of the item in the pack that the words mean."""
    pack = naming.pack_nouns(ctx)
    if not ctx.named(words, pack):
        if found := ctx.named(words, naming.weapon_nouns(ctx)):
            raise Refusal(f"{capital(found[0].note)} will not part with {the(found[0].called)}.")
        refuse_scenery(ctx, words, "That is only scenery, and not in the `inventory`.")
    return ctx.pick(words, pack, "item").id


def carried_items(ctx: LineContext, words: Words) -> list[str]:
    """Of a list of names, or of "them"."""
    pack = naming.pack_nouns(ctx)
    group = [noun.id for noun in pack if noun.id in ctx.memory.group and noun.id not in ctx.excluded]
    if group and " ".join(words) in word_list("those"):
        return group
    return [carried_item(ctx, name) for name in ctx.names_in(words, pack) or [()]]


def _take(ctx: LineContext, phrase: Phrase) -> Do:
    words, _ = split_at(after(phrase.words, "up"), "from", "up", "off")
    spoils, loose = naming.ground_nouns(ctx), things.portable(ctx.story)
    nouns = naming.thing_nouns(ctx) + spoils
    is_all = squashed(without_articles(words)) in word_list("everything") or phrase.said == "loot"
    if is_all and (words[-1:] == ("them",) or not ctx.named(words, nouns)):
        # To take one of the scene's own things may move the story on, so looting leaves them.
        ids = [noun.id for noun in spoils] if phrase.said == "loot" else loose
        ids = [id for id in dict.fromkeys(ids) if id not in ctx.excluded]
        if not ids and (loose or phrase.said == "loot"):
            raise NotUnderstood(
                "That leaves nothing to take." if ctx.excluded else "There are no spoils on the ground."
            )
        return do(
            *(Command("take", phrase.actor, id) for id in ([things.ALL] if {*ids} == {*loose} else ids))
        )
    taken = []
    for name in ctx.names_in(words, nouns) or [()]:
        if not ctx.named(name, nouns):
            if wares := ctx.named(name, naming.ware_nouns(ctx)):
                raise NotUnderstood("That is for sale, and watched.", f"You could `buy {wares[0].id}`.")
            if ctx.named(name, naming.pack_nouns(ctx)):
                raise Refusal("You have that already. `inventory` lists what you carry.")
        refuse_scenery(ctx, name)
        is_plural = (
            name
            and name[-1].endswith("s")
            and not ctx.named(name, [n for n in nouns if n.called.endswith("s")])
        )
        found = ctx.find(name, nouns, loose) if is_plural else []
        taken += found or [ctx.pick(name, nouns, "thing", loose)]
    return do(*(Command("take", phrase.actor, noun.id) for noun in dict.fromkeys(taken)))


def _drop(ctx: LineContext, phrase: Phrase) -> Do:
    if phrase.words in (("all",), ("everything",)):
        raise Refusal("Drop one thing at a time, or name several. `inventory` lists what you carry.")
    return do(*(Command("drop", phrase.actor, id) for id in carried_items(ctx, phrase.words)))


def _use(ctx: LineContext, phrase: Phrase) -> Do:
    pack, here, said = naming.pack_nouns(ctx), naming.thing_nouns(ctx), phrase.said
    first, second = split_at(
        after(phrase.words, "on", "in", "at", "up"), "on", "with", "in", "into", "to", "at"
    )
    if "with" in phrase.words and ctx.find(second, pack) and not ctx.named(first, pack):
        first, second = second, first
    if not (weighty(first) or ctx.named(first, here + pack)) and (
        first or said not in ("use", "drink", "quaff")
    ):
        raise NotUnderstood()
    if said == "put" and second and second[-1] in word_list("bags"):
        return _take(ctx, phrase._replace(words=first))
    if not ctx.find(first, pack if second else here + pack) and ctx.find(first, naming.power_nouns(ctx)):
        return cast(ctx, phrase)
    if second and (said not in ("open", "unlock") or ctx.named(first, pack)):
        refuse_scenery(ctx, first)
        if ctx.named(first, here) and not ctx.named(first, pack):
            raise NotUnderstood()
        return do(_use_on(ctx, phrase, ctx.pick(first, pack, "item").id, second))
    story = ctx.story
    is_a_device = any(story.scene.things[noun.id].use for noun in ctx.find(first, here))
    if said in ("open", "unlock", "try") and not is_a_device and (way := _way_named(ctx, first)):
        return do(Command("go", target=way))
    refuse_scenery(ctx, first)
    id = ctx.pick(first, pack + [noun for noun in here if not story.holder(noun.id)]).id
    return do(_use_item(ctx, phrase, id) if story.holder(id) else _use_thing(ctx, phrase, id, first))


def _use_thing(ctx: LineContext, phrase: Phrase, id: str, words: Words) -> Command:
    story, thing = ctx.story, ctx.story.scene.things[id]
    tools = [item for item in thing.accepts if story.holder(item) and things.use_of(story, thing, item)[0]]
    if len(tools) == 1 and not thing.use and phrase.said in ("open", "unlock", "light"):
        return Command("use", phrase.actor, id, tools[0], lucky=phrase.lucky)
    if thing.use is None and (story.confronted or mentioned(words, naming.choice_nouns(ctx))):
        raise NotUnderstood()
    is_idle = phrase.said != "use" and thing.use is None
    if is_idle and phrase.said in _READYING and id in things.portable(story):
        raise Refusal(f"Gear works by being carried: `take {id}`.")
    return Command("examine" if is_idle else "use", phrase.actor, id, lucky=phrase.lucky)


def _use_item(ctx: LineContext, phrase: Phrase, id: str) -> Command:
    """Its own use; or else the one lock, or the one thing here, that it fits."""
    story = ctx.story
    if phrase.said in _READYING and story.item(id).slot:
        return Command("wear", phrase.actor, using=id)
    fits = [
        Command("go", target=way) for way, exit in story.present(story.scene.exits).items() if exit.key == id
    ]
    for other, thing in things.here(story).items():
        if things.use_of(story, thing, id)[0]:
            fits.append(Command("use", phrase.actor, other, id, lucky=phrase.lucky))
    has_own = story.item(id).use or things.own_use(story, id)
    if len(fits) == 1 and not has_own:
        return fits[0]
    if phrase.said in _READYING and not has_own:
        raise Refusal(f"No need: gear works by being carried. `look {id}` says what it does.")
    if phrase.said in ("eat", "drink") and not has_own:
        raise Refusal("Nobody needs to eat or drink. Keep it: it may have another use.")
    return Command("use", phrase.actor, "", id, lucky=phrase.lucky)


def _use_on(ctx: LineContext, phrase: Phrase, item_id: str, words: Words) -> Command:
    scene, way = ctx.story.scene, _way_named(ctx, words)
    if way in scene.exits and scene.exits[way].key == item_id:
        return Command("go", target=way)
    if squashed(words) in SELF:
        return Command("use", phrase.actor, phrase.actor, item_id)
    targets = naming.thing_nouns(ctx) + naming.person_nouns(ctx) + naming.living_hero_nouns(ctx)
    if way and not ctx.named(words, targets):
        raise Refusal("It does not open that.")
    id = ctx.pick(words, targets).id
    return Command("give" if id in scene.people else "use", phrase.actor, id, item_id, lucky=phrase.lucky)


def _way_named(ctx: LineContext, words: Words) -> str:
    """The exit that "door" or "the iron gate" means, if just one fits."""
    exits = ctx.story.scene.exits
    nouns = naming.exit_nouns(ctx) if weighty(words) else []  # "It" is not taken for an exit.
    found = ctx.named(words, nouns)
    if not found and squashed(without_articles(words)) in ("door", "gate", "lock"):
        found = [noun for noun in nouns if exits[noun.id].key or exits[noun.id].needs]
    return direction_of(ctx, words) or (found[0].id if len(found) == 1 else "")


VERBS = {"take": _take, "drop": _drop, "use": _use}
