"""The verbs for things and items."""

from solo.commands.context import LineContext
from solo.commands.english.language import weighty, word_list
from solo.commands.english.nouns import Noun, mentioned
from solo.commands.english.sentences import Phrase
from solo.commands.english.words import SELF, Words, after, split_at, squashed, without_articles
from solo.commands.readings import Do, NotUnderstood, Reading, do
from solo.commands.story import pressing
from solo.commands.story.camping import cast
from solo.commands.story.moving import direction_of
from solo.commands.story.naming import nouns
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.english import capital, the
from solo.story import things


def carried_items(ctx: LineContext, words: Words) -> list[str]:
    """The ids of the items in the pack that a list of names means, or "them"."""
    pack = nouns(ctx, "ITEM")
    group = [noun.id for noun in pack if noun.id in ctx.memory.group and noun.id not in ctx.excluded]
    if group and " ".join(words) in word_list("those"):
        return group
    refuse_own_weapon(ctx, words)
    return [ctx.pick(name, pack, "item").id for name in ctx.names_in(words, pack) or [()]]


def refuse_own_weapon(ctx: LineContext, words: Words) -> None:
    for hero in () if mentioned(words, nouns(ctx, "ITEM")) else ctx.story.heroes:
        if found := mentioned(words, [Noun(id, power.called) for id, power in hero.sheet.attacks.items()]):
            who, arm = capital(hero.called), the(found[0].called)
            raise Refusal(f"{who} will not part with {arm}, and would have to fight without it.")


def _take(ctx: LineContext, phrase: Phrase) -> Do:
    words, _ = split_at(after(phrase.words, "up"), "from", "up", "off")
    here, loose = nouns(ctx, "THING"), things.portable(ctx.story)
    if ctx.story.confronted or (phrase.words and not words):
        raise NotUnderstood()
    is_all = squashed(without_articles(words)) in word_list("everything") or phrase.said == "loot"
    if is_all and (words[-1:] == ("them",) or not ctx.named(words, here)):
        # To take one of the scene's own things may move the story on, so looting leaves them.
        ids = [noun.id for noun in nouns(ctx, "SPOILS")] if phrase.said == "loot" else loose
        ids = [id for id in dict.fromkeys(ids) if id not in ctx.excluded]
        if not ids and (loose or phrase.said == "loot"):
            raise NotUnderstood("That leaves nothing to take." * bool(ctx.excluded))
        return do(
            *(Command("take", phrase.actor, id) for id in ([things.ALL] if {*ids} == {*loose} else ids))
        )
    taken = []
    for name in ctx.names_in(words, here) or [()]:
        plurals = [one for one in here if one.called.endswith("s")]
        is_several = name and name[-1].endswith("s") and not ctx.named(name, plurals)
        taken += (is_several and ctx.find(name, here, loose)) or [ctx.pick(name, here, "thing", loose)]
    if taken[0].id not in loose:
        raise NotUnderstood("That is not something to carry off.")
    return do(*(Command("take", phrase.actor, noun.id) for noun in dict.fromkeys(taken)))


def _steal(ctx: LineContext, phrase: Phrase) -> Reading:
    """What lies loose is simply taken. A ware, a purse or a trifle takes a test."""
    words = phrase.words
    if loose := mentioned(words, nouns(ctx, "LOOSE")):
        return _take(ctx, phrase._replace(words=(loose[0].id,)))
    if not nouns(ctx, "LISTENER") or squashed(without_articles(words)) in word_list("everything"):
        return _take(ctx, phrase)
    if not pressing.booty(ctx, words) and word_list("valuables").isdisjoint(words):
        if seen := mentioned(words, nouns(ctx, "THING", "SCENERY")):
            raise Refusal(f"You think better of it: {seen[0].called} would be missed at once.")
        raise Refusal("You see nothing of the kind that could be slipped away. A purse takes `pickpocket`.")
    return pressing.offer("pickpocket", ctx, phrase)


def _drop(ctx: LineContext, phrase: Phrase) -> Do:
    if phrase.words in (("all",), ("everything",)):
        raise Refusal("Drop one thing at a time, or name several. `inventory` lists what you carry.")
    return do(*(Command("drop", phrase.actor, id) for id in carried_items(ctx, phrase.words)))


def _use(ctx: LineContext, phrase: Phrase) -> Do:
    """The verb's synonyms are read only where there is something to be used."""
    story, pack, here = ctx.story, nouns(ctx, "ITEM"), nouns(ctx, "FIXTURE")
    what, on = split_at(after(phrase.words, "on", "in", "at", "up"), "on", "with", "in", "into", "to", "at")
    if "with" in phrase.words and ctx.find(on, pack) and not ctx.named(what, pack):
        what, on = on, what
    if not (weighty(what) or ctx.named(what, here + pack)) and (
        what or phrase.said not in ("use", "drink", "quaff")
    ):
        raise NotUnderstood()
    if what == ("it",) and on and not any(one.id in ctx.memory.mentioned[:1] for one in pack):
        raise NotUnderstood()
    if not ctx.find(what, pack if on else here + pack) and ctx.find(what, nouns(ctx, "POWER")):
        return cast(ctx, phrase)
    if on:
        return do(_use_on(ctx, phrase, ctx.pick(what, pack, "item").id, on))
    id = ctx.pick(what, pack + [noun for noun in here if not story.holder(noun.id)]).id
    if story.holder(id):
        return do(_use_item(ctx, phrase, id))
    thing = story.scene.things[id]
    tools = [item for item in thing.accepts if story.holder(item) and things.use_of(story, thing, item)[0]]
    if len(tools) == 1 and not thing.use and phrase.said in ("open", "unlock", "light"):
        return do(Command("use", phrase.actor, id, tools[0], lucky=phrase.lucky))
    if thing.use is None:
        raise NotUnderstood()
    return do(Command("use", phrase.actor, id, lucky=phrase.lucky))


def _use_item(ctx: LineContext, phrase: Phrase, id: str) -> Command:
    """Its own use; or else the one lock, or the one thing here, that it fits."""
    story = ctx.story
    if phrase.said in word_list("readying") and story.item(id).slot:
        return Command("wear", phrase.actor, using=id)
    exits, here = story.present(story.scene.exits), things.here(story).values()
    fits = [Command("go", target=way) for way, exit in exits.items() if exit.key == id]
    fitting = (thing.id for thing in here if things.use_of(story, thing, id)[0])
    fits += [Command("use", phrase.actor, other, id, lucky=phrase.lucky) for other in fitting]
    has_own = story.item(id).use or things.own_use(story, id)
    if len(fits) == 1 and not has_own:
        return fits[0]
    if phrase.said != "use" and not has_own:
        raise NotUnderstood()
    return Command("use", phrase.actor, "", id, lucky=phrase.lucky)


def _use_on(ctx: LineContext, phrase: Phrase, item_id: str, words: Words) -> Command:
    scene, targets = ctx.story.scene, nouns(ctx, "FIXTURE", "PERSON", "HERO")
    if squashed(words) in SELF:
        return Command("use", phrase.actor, phrase.actor, item_id)
    doors = nouns(ctx, "DOOR") if words[-1] in word_list("doors") else []
    ways = [direction_of(ctx, words), *(one.id for one in ctx.named(words, nouns(ctx, "EXIT")) or doors)]
    for way in ways:
        if way in scene.exits and scene.exits[way].key == item_id:
            return Command("go", target=way)
    if any(ways) and not ctx.named(words, targets):
        raise Refusal("It does not open that.")
    id = ctx.pick(words, targets).id
    return Command("give" if id in scene.people else "use", phrase.actor, id, item_id, lucky=phrase.lucky)


VERBS = {"take": _take, "steal": _steal, "drop": _drop, "use": _use}
