"""`look`: at the place, or closely at anything that is in it."""

from functools import partial

from solo.combat.core import Fight
from solo.commands import story
from solo.commands.context import LineContext, Puzzled
from solo.commands.creatures import creature_nouns, present_hero
from solo.commands.english.nouns import PRONOUNS, Noun
from solo.commands.english.verbs import Phrase
from solo.commands.english.words import ARTICLES, SELF, Words, split_at, squashed, without_articles
from solo.commands.fight.places import nearest_ground
from solo.commands.story.naming import exit_nouns, perk_nouns, pointed_out, prisoner_nouns
from solo.commands.story.scenery import remark_on
from solo.narration import views
from solo.narration.grammar import capital, spaced
from solo.narration.text import message
from solo.narration.views.clocks import clocks_view
from solo.narration.views.grid import Grid
from solo.narration.visibility import open_clocks
from solo.story.directions import COMPASS

_AROUND = frozenset({
    "", "all", "everything", "around", "about", "room", "here", "area", "scene", "surroundings",
    "battlefield", "up", "down", "enemies", "foes", "allenemies", "allfoes", "everyone",
    "ahead", "left", "right",
})  # fmt: skip
_PREPOSITIONS = frozenset({"at", "in", "into", "inside", "on", "under", "behind", "out", "over", "through"})


def look(talk: LineContext, phrase: Phrase) -> None:
    words = phrase.words[1:] if phrase.words[1:] and phrase.words[0] in _PREPOSITIONS else phrase.words
    first, second = split_at(words, "and")
    if (
        first
        and second
        and all(_is_seen(talk, part) for part in (first, second))
        and not talk.find(words, sights(talk), loosely=False)
    ):
        talk.sequel = f"look {' '.join(second)}"
        words = first
    is_a_way = talk.session.mode == "scene" and talk.find(words, exit_nouns(talk), loosely=False)
    said = squashed(word for word in words if word != "the")
    if (said in _AROUND or said in COMPASS) and not is_a_way:
        words = ()
    context = talk.context
    if (marked := _square_marked(talk, phrase)) and (
        seen := views.examine(context, marked, talk.manner.screen)
    ):
        talk.say(seen)
        return
    if (
        not isinstance(context, Fight)
        and squashed(words) not in ("me", "myself")
        and story.examine(talk, phrase._replace(words=words))
    ):
        return
    if words:
        examine(talk, words, phrase)
    elif isinstance(context, Fight):
        talk.say(views.look(context, talk.manner.screen))
        # These words are always free, though the rules may give them to an action.
        for action in context.rules.actions.values():
            if phrase.said in action.synonyms:
                talk.say(message(f"That was free. `{action.verb}` is an action: {action.summary}", "dim"))
    else:
        talk.say(views.recap(context, talk.manner.screen))


def recap(talk: LineContext) -> None:
    if talk.session.mode != "fight":
        look(talk, Phrase())
    else:
        talk.say(views.recap(talk.context, talk.manner.screen))


def examine(talk: LineContext, words: Words, phrase: Phrase) -> None:
    context, screen = talk.context, talk.manner.screen
    creatures = creature_nouns(talk, talk.world.creatures.get(phrase.actor) or present_hero(talk))
    if isinstance(context, Fight) and without_articles(words) in (("map",), ("board",)):
        return talk.say(views.board_view(context, screen))
    if isinstance(context, Fight) and not talk.find(words, creatures, loosely=False):
        square = context.board.square("".join(words))
        if square is None and not talk.find(words, _things(talk), loosely=False):
            square = nearest_ground(context, present_hero(talk), words, context.board.everywhere)
        if square is not None and (seen := views.examine(context, context.board.name(square), screen)):
            return talk.say(seen)
    present = ([] if isinstance(context, Fight) else story.things_in_sight(talk)) + creatures
    nouns = present + _things(talk)
    if perks := talk.find(words, perk_nouns(talk), loosely=False):
        return talk.say(f"{capital(perks[0].called)}. {perks[0].note} `train {perks[0].id}` chooses it.")
    # "The man" of an author's text is not the man in the party.
    strangers = [noun for noun in nouns if all(noun.id != hero.id for hero in talk.world.party)]
    if words[-1] not in SELF and not talk.find(words, strangers, loosely=False):
        if names_a_clock(talk, words):
            return talk.say(clocks_view(context, screen))
        if _is_the_place(talk, words):
            return look(talk, Phrase())
        if story.is_scenery(talk, words):
            if phrase.said.startswith("wh"):
                raise Puzzled("The story says no more of that.")
            return talk.say(remark_on(talk, words))
    held = {noun.id for noun in prisoner_nouns(talk)} if words[-1] in PRONOUNS else set()
    found = talk.pick(words, nouns, "thing", held or {noun.id for noun in present})
    return talk.say(
        views.examine(context, found.id, screen) or f"There is no more to learn about {found.called}."
    )


def _square_marked(talk: LineContext, phrase: Phrase) -> str:
    """The nearest square that the map draws with the symbol typed, unless that is a creature's letter."""
    fight, symbol = talk.context, "".join(phrase.raw.rstrip("?").split()[-1:]).strip("\"'`")
    if not isinstance(fight, Fight) or not fight.rules.space.has_squares or len(symbol) != 1 or symbol == ".":
        return ""
    labels, hero = views.labels(fight), present_hero(talk)
    if symbol.upper() in labels.values() or not _PREPOSITIONS.union(ARTICLES, symbol).issuperset(
        phrase.words
    ):
        return ""
    origin = max(hero.at, 0) if hero else 0
    square = min(Grid(fight, labels).showing(symbol), key=partial(fight.board.distance, origin), default=None)
    return "" if square is None else fight.board.name(square)


def symbol_asked_about(talk: LineContext, text: str) -> str:
    """The symbol of the map that stands alone in the text, as in "what does & mean"."""
    marks = (mark for mark in text.rstrip("?").split() if len(mark) == 1 and mark not in "aAiI")
    return next((mark for mark in marks if _square_marked(talk, Phrase(raw=mark))), "")


def is_in_sight(talk: LineContext, phrase: Phrase) -> bool:
    named = talk.find(phrase.words, sights(talk) + perk_nouns(talk), loosely=False)
    return bool(named or _square_marked(talk, phrase))


def _is_seen(talk: LineContext, words: Words) -> bool:
    return bool(talk.find(words, sights(talk), loosely=False)) or story.is_scenery(talk, words)


def _is_the_place(talk: LineContext, words: Words) -> bool:
    """Whether the words are from the scene's title, and from nothing else in it."""
    if talk.session.mode != "scene" or story.is_scenery(talk, words):
        return False
    return bool(talk.find(words, [Noun("here", talk.tale.scene.called)], loosely=False))


def names_a_clock(talk: LineContext, words: Words) -> bool:
    clocks = [Noun("clock", clock.spec.called) for clock in open_clocks(talk.context)]
    return bool(talk.find(words, clocks, loosely=False))


def _things(talk: LineContext) -> list[Noun]:
    """What the heroes have, what ails anyone, and what lies about."""
    context = talk.context
    names: dict[str, str] = {}
    for creature in views.visible(context):
        names |= {id: spaced(id) for id in creature.all_conditions}
        if creature.is_hero:
            stats = creature.stats
            names |= {id: weapon.power.called for id, weapon in (stats.weapons | stats.powers).items()}
            names |= {
                id: context.catalog.items[id].called for id in creature.items if id in context.catalog.items
            }
    if isinstance(context, Fight):
        known = [id for id, trap in context.state.traps.items() if not trap.hidden]
        names |= {id: spaced(id) for id in (*known, *context.state.stunts, *context.state.objects.values())}
    return [Noun(id, called) for id, called in names.items()]


def worth_a_look(talk: LineContext) -> list[Noun]:
    shown = pointed_out(talk) if talk.session.mode == "scene" else []
    return shown + creature_nouns(talk, None) + _things(talk)


def sights(talk: LineContext) -> list[Noun]:
    scenery = story.things_in_sight(talk) if talk.session.mode == "scene" else []
    return scenery + creature_nouns(talk, None) + _things(talk)
