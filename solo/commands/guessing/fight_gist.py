"""The gist of a line in a fight: the kind of deed, and who and what it names."""

from solo.commands.context import LineContext, propose
from solo.commands.creatures import creature_nouns, fight_of, handle, present_hero, ready_heroes
from solo.commands.english.nouns import SUPERLATIVES, Noun, mentioned
from solo.commands.english.thesaurus import GOING, deeds_in, has_phrase, is_same_name, main_deed, weighty
from solo.commands.english.verbs import Phrase
from solo.commands.english.words import Words
from solo.commands.fight.gear import WIELDED_BY, arsenal, gear_nouns, owner_of
from solo.commands.fight.orders import lexicon_of
from solo.commands.fight.places import ground_mentioned
from solo.model.powers import Power

# The verb for each kind of deed that is aimed at a foe.
_AT_A_FOE = {
    "harm": "attack", "kill": "attack", "break": "attack", "shoot": "shoot", "shove": "shove",
    "knock": "shove", "trip": "trip", "grapple": "grapple", "bind": "grapple", "threaten": "intimidate",
    "disarm": "disarm",
}  # fmt: skip
_UNDERFOOT = ("bridge", "water", "rough", "climb", "open-door", "exit")
# To speak of gear along with one of these is not to use it.
_NOT_WIELDING = ("gesture", "throw", "equip", "sell", "buy", "break", "take", "choose", "go", "sneak")


def line_meant(talk: LineContext, phrase: Phrase) -> str:
    """A look that the words must mean, or "". Raises Unclear to ask about an order."""
    words, fight = phrase.words, fight_of(talk)
    kind, (foes, friends) = main_deed(words), creatures_named(talk, words)
    foe, friend = _nearest(talk, foes), _nearest(talk, friends)
    square = next((word for word in words if fight.board.square(word) is not None), "")
    ground = ground_mentioned(fight, present_hero(talk), words)
    if kind == "look" or (not deeds_in(words) and mentioned(words[:1], foes, loosely=False)):
        seen = foe or friend or square or ground
        return f"look {seen}" if seen or not weighty(words)[1:] else ""
    order = "" if kind in _NOT_WIELDING else _with_gear(talk, phrase, foe or friend)
    verb = "trip" if kind == "knock" and has_phrase(words, "prone down over") else _AT_A_FOE.get(kind, "")
    if foe and has_phrase(words, "get_the") and not has_phrase(words, "out_of down from"):
        verb = "attack"
    # "Throw a punch" names no one, but "shoot the lawyer" names someone who is not here.
    needs_no_name = verb not in ("shove", "grapple") and kind in deeds_in(weighty(words)[-1:])
    if verb and (foe or needs_no_name):
        order = order or f"{verb} {foe}"
    elif kind == "sneak":
        order = order or ("take cover" if ground else "hide")
    elif kind in GOING - {"back"} or (square and kind in ("", "back", "handle", "take")):
        is_the_mover = bool(mentioned(words[1:2], friends)) and words[0] in ("move", "send")
        order = order or _going(
            talk, kind, square or ground, foe if is_the_mover else friend or foe, named=bool(square)
        )
    if action := _action_named(talk, words):
        order = f"{action} {foe or friend}"
    if order:
        raise propose(f"{phrase.actor} {order}".strip())
    return ""


def creatures_named(talk: LineContext, words: Words) -> tuple[list[Noun], list[Noun]]:
    """The foes and the friends."""
    creatures = talk.world.creatures
    nouns = creature_nouns(talk, present_hero(talk))
    standing = [noun for noun in nouns if not creatures[noun.id].is_hero and creatures[noun.id].fighting]
    heroes = [noun._replace(marks=()) for noun in nouns if creatures[noun.id].is_hero]
    foes, friends = mentioned(words[1:] or words, standing), mentioned(words, heroes, loosely=False)
    foes = foes or mentioned(words[:1], [noun._replace(marks=()) for noun in standing], loosely=False)
    if order := next((SUPERLATIVES[word] for word in words[1:] if word in SUPERLATIVES), None):
        foes = sorted(foes or standing, key=order)[:1]
    elif not (foes or friends) and has_phrase(words[1:], "him her them em everyone everybody"):
        foes = standing
    return foes, friends


def _action_named(talk: LineContext, words: Words) -> str:
    """The verb in "take the Dodge action" or "use my action to dash"."""
    if "action" not in words:
        return ""
    at, lexicon = words.index("action"), lexicon_of(type(talk.context.rules))
    beside = (words[at + 2 : at + 3] if words[at + 1 : at + 2] == ("to",) else (), words[:at][-1:])
    return next((word[0] for word in beside if lexicon.exact(word)), "")


def _nearest(talk: LineContext, nouns: list[Noun]) -> str:
    """A guess among several will do, since the player is asked before anything is done."""
    return handle(talk, min(nouns, key=lambda noun: noun.distance).id) if nouns else ""


def _going(talk: LineContext, kind: str, place: str, creature: str, named: bool) -> str:
    """`place` is a square that was `named`, or else the nearest of some kind of ground."""
    board = fight_of(talk).board
    square = board.square(place)
    if square is not None and (named or board.tile(square).terrain in _UNDERFOOT):
        return f"{'jump' if kind == 'jump' and named else 'move'} {place}"
    return f"approach {creature}" if creature and kind in ("go", "onward") else ""


def _with_gear(talk: LineContext, phrase: Phrase, target: str) -> str:
    """The order to use a weapon, spell or item that the words name, or a spell that they describe."""
    heroes = [talk.world.creatures[phrase.actor]] if phrase.actor else ready_heroes(talk)
    ids = [noun.id for noun in mentioned(phrase.words, gear_nouns(talk, heroes))] or [
        id
        for hero in heroes
        for kind, id, weapon in arsenal(hero)
        if kind == "spell" and _describes(phrase.words, weapon.power)
    ]
    if len(ids) != 1:
        return ""
    _, kind, weapon = owner_of(heroes, ids[0], "")
    at_a_friend = any(hero.id == target for hero in talk.world.party)
    if weapon.power.target == ("enemy" if at_a_friend else "ally") and (
        at_a_friend or deeds_in(phrase.words)[:1] == ["harm"]
    ):
        return ""
    target = (
        target if weapon.power.target != "self" and (weapon.power.target == "ally") == at_a_friend else ""
    )
    if kind == "attack":
        return " ".join(filter(None, ("attack", target, "with", ids[0])))
    return f"{WIELDED_BY[kind]} {ids[0]}{f' on {target}' if target else ''}"


def _describes(words: Words, power: Power) -> bool:
    kinds = deeds_in(words)
    if power.heal:
        return power.target == "ally" and "heal" in kinds
    if not power.damage or has_phrase(words, "^fire focus_fire open_fire"):
        return False
    return (power.type == "fire" and "burn" in kinds) or any(is_same_name(word, power.type) for word in words)
