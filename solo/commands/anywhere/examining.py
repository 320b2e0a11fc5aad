"""`look` and `search`: at the place, or closely at anything that is in it."""

from functools import partial

from msgspec.structs import replace

from solo.commands.context import LineContext
from solo.commands.creatures import creature_nouns, present_hero
from solo.commands.english.language import word_list
from solo.commands.english.nouns import PRONOUNS, Noun
from solo.commands.english.sentences import Phrase
from solo.commands.english.words import SELF, Words, after, squashed
from solo.commands.fight.places import nearest_ground
from solo.commands.readings import Do, NotUnderstood, Show, do
from solo.commands.story.naming import is_open_table, nouns
from solo.commands.story.scenery import is_scenery, remark_on
from solo.model.commands import Command
from solo.model.english import capital, spaced
from solo.narration import display
from solo.narration.story import describe_scene, lists, social
from solo.narration.text import Text, message, prose, sections
from solo.story import things, travel
from solo.story.directions import COMPASS
from solo.views import labels, visible

_NOTHING_MORE = "You see nothing more."


def sights(ctx: LineContext) -> list[Noun]:
    """All that can be looked at."""
    if ctx.mode != "scene":
        return creature_nouns(ctx, None) + _belongings(ctx)
    ways = [way._replace(called=way.names[0]) for way in nouns(ctx, "EXIT") if way.names]
    # "The man" of an author's text is not the man in the party.
    party = [noun._replace(marks=()) for noun in creature_nouns(ctx, None)]
    return nouns(ctx, "SIGHT", "FOE", "WARE", "PERK") + _belongings(ctx) + party + ways


def recap(ctx: LineContext) -> Text:
    if ctx.mode == "fight":
        return display.recap(ctx.game, ctx.presentation.screen)
    scene = describe_scene(ctx.game, ctx.content, with_choices=not ctx.question)
    has_a_story = ctx.content.adventure or ctx.world.story.prisoners
    return scene if has_a_story else scene + display.recap(ctx.game, ctx.presentation.screen)


def look(ctx: LineContext, phrase: Phrase) -> Do | Show:
    words = after(phrase.words, *word_list("looking-at"))
    said = squashed(word for word in words if word != "the")
    is_a_way = ctx.mode == "scene" and ctx.named(words, nouns(ctx, "EXIT"))
    if square := _square_marked(ctx, phrase):
        return Show(display.examine(ctx.game, square, ctx.presentation.screen) or _NOTHING_MORE)
    if (not said or said in word_list("surroundings") or said in COMPASS) and not is_a_way:
        return _around(ctx, phrase)
    if "and" in words[1:-1] and not ctx.named(words, sights(ctx)):
        at = words.index("and", 1)
        return replace(_at(ctx, words[:at], phrase), then=f"look {' '.join(words[at + 1 :])}")
    return _at(ctx, words, phrase)


def _around(ctx: LineContext, phrase: Phrase) -> Show:
    if ctx.mode != "fight":
        return Show(recap(ctx))
    text = display.look(ctx.fight, ctx.presentation.screen)
    # These words are always free, though the rules may give them to an action.
    for action in ctx.fight.rules.actions.values():
        if phrase.said in action.synonyms:
            text += message(f"That was free. `{action.verb}` is an action: {action.summary}", "dim")
    return Show(text)


def _at(ctx: LineContext, words: Words, phrase: Phrase) -> Do | Show:
    screen, hero = ctx.presentation.screen, ctx.world.creatures.get(phrase.actor) or present_hero(ctx)
    creatures, belongings = creature_nouns(ctx, hero), _belongings(ctx)
    if ctx.mode != "fight" and words[-1] not in SELF and (reading := _in_the_scene(ctx, words, phrase)):
        return reading
    if ctx.mode == "fight" and not ctx.named(words, creatures):
        fight = ctx.fight
        square = fight.board.square("".join(words))
        if square is None and not ctx.named(words, belongings):
            square = nearest_ground(fight, hero, words)
        if square is not None and (seen := display.examine(fight, fight.board.name(square), screen)):
            return Show(seen)
    if perks := ctx.named(words, nouns(ctx, "PERK")):
        return Show(f"{capital(perks[0].called)}. {perks[0].note} `train {perks[0].id}` chooses it.")
    # "The man" of an author's text is not the man in the party.
    strangers = [noun for noun in creatures if not ctx.world.creatures[noun.id].in_party]
    if words[-1] not in SELF and not ctx.named(words, strangers + belongings):
        if ctx.named(words, nouns(ctx, "CLOCK")):
            return Show(display.clocks_view(ctx.game, screen))
        if is_scenery(ctx, words):
            if ctx.mode == "scene" and not (ctx.question or is_open_table(ctx) or "and" in phrase.words):
                raise NotUnderstood()  # It may be an author's choice, or a way.
            return Show(remark_on(ctx, words))
    held = nouns(ctx, "PRISONER") if words[-1] in PRONOUNS else []
    found = ctx.pick(words, creatures + belongings, "thing", {noun.id for noun in held or creatures})
    seen = display.examine(ctx.game, found.id, screen)
    return Show(seen or f"There is no more to learn about {found.called}.", found.id)


def _in_the_scene(ctx: LineContext, words: Words, phrase: Phrase) -> Do | Show | None:
    story, pack = ctx.story, nouns(ctx, "ITEM")
    # "Eel" is what the eel-wife sells, before it is the eel-wife.
    wares = [one for one in ctx.named(words, nouns(ctx, "WARE")) if one.id.endswith(words[-1])]
    if len(wares) == 1 and not ctx.named(words, nouns(ctx, "FIXTURE") + pack):
        return Show(
            display.examine(ctx.game, wares[0].id, ctx.presentation.screen) or "It is for sale.", wares[0].id
        )
    is_ours = words[-1] not in PRONOUNS and ctx.named(words, pack + nouns(ctx, "HERO"))
    here = nouns(ctx, "THING", "PERSON")
    here += [] if is_ours or ctx.named(words, here) else nouns(ctx, "SCENERY")
    if ctx.find(words, here, loosely=not is_ours):
        id = ctx.pick(words, here).id
        thing = things.here(story).get(id)
        if thing and ctx.mode == "scene" and not ctx.question:
            return do(Command("examine", phrase.actor, id))
        one = thing or story.scene.people.get(id)
        texts = story.paragraphs(one.text) if one else (story.fill(story.item(id).text),)
        return Show(sections(*map(prose, texts)) or _NOTHING_MORE, id)
    if not is_ours and (found := ctx.named(words, nouns(ctx, "FOE"))):
        return Show(social.foes(story, [one.id for one in found]), found[0].id)
    if not is_ours and (found := ctx.named(words, nouns(ctx, "EXIT"))):
        exit, is_shut = story.scene.exits[found[0].id], travel.is_shut(story, story.scene, found[0].id)
        shut = (" It is locked." if exit.key else " It is shut.") * is_shut
        way = f"The way {found[0].called}{': ' if exit.text else ''}{story.fill(exit.text)}.{shut}"
        return Show(prose(way) + social.sensed(story, "sound", direction=found[0].id))
    return None


def _square_marked(ctx: LineContext, phrase: Phrase) -> str:
    """The nearest square that the map draws with the symbol typed, unless that is a creature's letter."""
    marks = (mark.strip("\"'`") for mark in phrase.raw.rstrip("?").split())
    symbol = next((mark for mark in marks if len(mark) == 1 and mark not in ".aAiI"), "")
    is_alone = symbol and {symbol.lower(), "at", "the", "a", "mean"}.issuperset(phrase.words)
    if ctx.mode != "fight" or not is_alone:
        return ""
    fight, hero = ctx.fight, present_hero(ctx)
    if not fight.rules.space.has_squares or symbol.upper() in labels(fight).values():
        return ""
    distance = partial(fight.board.distance, max(hero.at, 0) if hero else 0)
    square = min(display.squares_showing(fight, symbol), key=distance, default=None)
    return "" if square is None else fight.board.name(square)


def _belongings(ctx: LineContext) -> list[Noun]:
    """What the heroes have, what ails anyone, and what lies about."""
    names: dict[str, str] = {}
    for creature in visible(ctx.game):
        names |= {id: spaced(id) for id in creature.all_conditions}
        if creature.is_hero:
            names |= {one.id: one.power.called for one in creature.stats.arms}
            names |= {id: ctx.story.item_name(id) for id in creature.items}
    if ctx.mode == "fight":
        state = ctx.fight.state
        known = [id for id, trap in state.traps.items() if not trap.hidden]
        names |= {id: spaced(id) for id in (*known, *state.stunts, *state.objects.values())}
    return [Noun(id, called) for id, called in names.items()]


def _explain(ctx: LineContext, phrase: Phrase) -> Do | Show:
    """ "What is X?", where X is in sight. Any other question is left to the scorer."""
    words = phrase.words[:-1] if phrase.words[-1:] in (("say",), ("read",), ("do",)) else phrase.words
    is_named = (
        words and words[-1] not in ("that", "this") and ctx.named(words, sights(ctx) + nouns(ctx, "CLOCK"))
    )
    if not (is_named or _square_marked(ctx, phrase)):
        raise NotUnderstood()
    return look(ctx, phrase._replace(words=words))


def _inventory(ctx: LineContext, phrase: Phrase) -> Show:
    return Show(lists.inventory(ctx.story))


VERBS = {"look": look, "explain": _explain, "search": look, "inventory": _inventory}
