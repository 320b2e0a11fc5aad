"""The gist of a line in a fight: the kind of deed, and who and what it names."""

from solo.commands.cast import creature_nouns, fight_of, handle, present_hero, ready_heroes
from solo.commands.fight.advice import likeliest_moves
from solo.commands.fight.gear import WIELDED_BY, arsenal, gear_nouns, owner_of
from solo.commands.fight.places import ground_mentioned
from solo.commands.nouns import SUPERLATIVES, Noun, mentioned
from solo.commands.story.naming import is_scenery
from solo.commands.talk import Puzzled, Talk, propose
from solo.commands.thesaurus import deeds_in, has_phrase, is_same_name, replies, weighty
from solo.commands.verbs import Phrase
from solo.commands.words import Words
from solo.model.creature import Creature
from solo.narration.grammar import listed
from solo.narration.views.grid import TERRAIN_NAMES

# The verb for each kind of deed that is aimed at a foe.
_AT_A_FOE = {
    "harm": "attack", "kill": "attack", "break": "attack", "shoot": "shoot", "shove": "shove",
    "knock": "shove", "trip": "trip", "grapple": "grapple", "bind": "grapple", "threaten": "intimidate",
    "go": "approach", "onward": "approach",
}  # fmt: skip
_NEEDING_NO_NAME = ("attack", "shoot")
_UNDERFOOT = ("bridge", "water", "rough", "climb", "open-door", "exit")
_GOING = frozenset({"go", "onward", "back", "climb", "swim", "jump"})
_REMARKS = replies("""
    greet speak persuade pay haggle shout threaten part spare agree
        Talk does two things in a fight: `intimidate` shakes a foe, and `demand` asks a hurt one to
        surrender. Or you can `flee`, or `surrender`.
    guard help
        `defend` guards a hero where they stand, `help FRIEND` favors a friend's next roll, and `heal
        FRIEND` mends one.
    deceive
        The tricks are `trip`, `shove`, `grapple`, `disarm`, `hide` and `intimidate`.
    wait
        `defend` guards a hero where they stand, and `end` lets the turn pass.
    back
        `retreat` backs away from the enemy, `withdraw` does it safely, and `flee` leaves the fight.
    sneak
        `hide` tries to slip out of sight, and `take cover` gets behind something.
    go onward climb swim
        `move c3` goes to a square, `move 2 north` by the compass, and `approach FOE` closes in. `map` shows
        the ground.
    sense
        There is only the fight. `look` shows it, and `why FOE` what one of them intends.
    magic burn
        `spells` lists what each hero can cast, and `cast SPELL at FOE` casts it.
    heal
        `heal FRIEND` uses whatever spell or potion is to hand.
    give
        Nothing changes hands in a fight, but `use ITEM on FRIEND` works.
    equip
        `attack FOE with WEAPON` picks the weapon, and `inventory` lists them.
    rest buy sell
        That must wait until the fight is over. `flee` leaves it.
""")


def line_meant(talk: Talk, phrase: Phrase) -> str:
    """A look that the words must mean, or "". Raises Unclear to ask about an order."""
    words, fight = phrase.words, fight_of(talk)
    kinds = [kind for kind in deeds_in(words) if kind != "want"]
    kind = next((kind for kind in kinds if kind not in ("take", "handle", "make")), "".join(kinds[:1]))
    foes, friends = _named(talk, words)
    square = next((word for word in words if fight.board.square(word) is not None), "")
    foe = _handle(talk, foes)
    if kind == "look":
        ground = _ground(talk, words)
        return f"look {foe or square or ground}" if foe or square or ground or not weighty(words)[1:] else ""
    order = _with_gear(talk, phrase, kinds, foe or _handle(talk, friends))
    verb = _AT_A_FOE.get(kind, "attack" if kinds == ["take"] and words[0] == "get" and foe else "")
    unaimed = verb in _NEEDING_NO_NAME and kind != "break" and not _ground(talk, words)
    if not order and verb and (foe or (unaimed and len(weighty(words)) < 2)):
        order = f"{verb} {foe}"
    if kind in _GOING and not (square or foe) and (ground := _ground(talk, words)):
        square = ground if fight.board.tile(fight.board.square(ground) or 0).terrain in _UNDERFOOT else ""
    if not order and square and (not kind or kind in _GOING):
        order = f"{'jump' if kind == 'jump' else 'move'} {square}"
    if not order and has_phrase(words, "dodge_action full_defense total_defense"):
        order = "defend"
    if order:
        raise propose(f"{phrase.actor} {order}".strip())
    return ""


def pointer(talk: Talk, phrase: Phrase, puzzle: Puzzled, asking: bool) -> str:
    """Why nothing was done, and what could be, beginning with whatever the words name."""
    words, fight = phrase.words, fight_of(talk)
    kinds = [kind for kind in deeds_in(words) if kind not in ("want", "make")] or deeds_in(words)
    remark = next((text for among, text in _REMARKS.items() if "".join(kinds[:1]) in among.split()), "")
    foes, friends = _named(talk, words)
    if kinds[:1] == ["give"] and foes and not friends:
        remark = next(iter(_REMARKS.values()))
    if asking:
        return "`look` shows the fight, `look NAME` anyone in it, `hint` a good move and `rules` the rules."
    if (square := _ground(talk, words)) and not foes:
        tile = fight.board.tile(fight.board.square(square) or 0)
        uses = {
            "cover": "`take cover` gets behind it",
            "drop": "`jump SQUARE` clears it, `shove FOE` uses it",
        }
        use = uses.get(tile.terrain, "`move SQUARE` finds the best way to anywhere")
        what = TERRAIN_NAMES[tile.terrain]
        return f"That is part of the ground ({what}, at {square}): {use}, and `look {square}` tells more."
    scenery = any(is_scenery(talk, (word,)) for word in weighty(words)[1:])
    if (
        puzzle.advice
        and not (remark and puzzle.vague)
        and not (puzzle.missing and (scenery or "take" in kinds))
    ):
        return str(puzzle)
    if remark:
        return remark
    if foes:
        verbs = listed((f"`{verb}`" for verb in ("attack", "shove", "trip", "grapple", "intimidate")), "or")
        return f"{puzzle.cause} You could {verbs} {foes[0].called}."
    return f"{'That is only scenery, and no part of the fight.' if scenery else puzzle.cause} {ways_on(talk)}"


def ways_on(talk: Talk) -> str:
    """A sentence of what can be done now."""
    lines = listed((f"`{line}`" for line in (*likeliest_moves(talk), "end")), "or")
    return f"You could {lines}; an empty line lists more, and `help` every command."


def _named(talk: Talk, words: Words) -> tuple[list[Noun], list[Noun]]:
    """The foes and the friends."""
    creatures = talk.world.creatures
    nouns = creature_nouns(talk, present_hero(talk))
    standing = [noun for noun in nouns if not creatures[noun.id].is_hero and creatures[noun.id].fighting]
    foes = mentioned(words, standing)
    if order := next((SUPERLATIVES[word] for word in words if word in SUPERLATIVES), None):
        foes = sorted(foes or standing, key=order)[:1]
    elif not foes and has_phrase(words, "him her them em everyone everybody"):
        foes = standing
    friends = [noun._replace(marks=()) for noun in nouns if creatures[noun.id].is_hero]
    return foes, mentioned(words, friends, loosely=False)


def _handle(talk: Talk, nouns: list[Noun]) -> str:
    """Of several, the nearest: the player is asked before anything is done."""
    return handle(talk, min(nouns, key=lambda noun: noun.distance).id) if nouns else ""


def _ground(talk: Talk, words: Words) -> str:
    return ground_mentioned(fight_of(talk), present_hero(talk), words)


def _with_gear(talk: Talk, phrase: Phrase, kinds: list[str], target: str) -> str:
    """The order to use a weapon, spell or item that the words name, or describe by what it does."""
    heroes = [talk.world.creatures[phrase.actor]] if phrase.actor else ready_heroes(talk)
    if not {"gesture", "throw", "equip", "look", "sell", "buy", "break"}.isdisjoint(kinds[:1]) or kinds == [
        "take"
    ]:
        return ""
    ids = [noun.id for noun in mentioned(phrase.words, gear_nouns(talk, heroes))]
    ids = ids or _described(heroes, phrase.words, kinds)
    if len(ids) != 1:
        return ""
    _, kind, weapon = owner_of(heroes, ids[0], "")
    aimed_well = target and (weapon.power.target == "ally") == any(c.id == target for c in talk.world.party)
    target = target if aimed_well and weapon.power.target != "self" else ""
    if kind == "attack":
        return " ".join(filter(None, ("attack", target, "with", ids[0])))
    return f"{WIELDED_BY[kind]} {ids[0]}{f' on {target}' if target else ''}"


def _described(heroes: list[Creature], words: Words, kinds: list[str]) -> list[str]:
    if has_phrase(words, "^fire focus_fire open_fire"):
        return []
    return [
        id
        for hero in heroes
        for kind, id, weapon in arsenal(hero)
        for power in [weapon.power]
        if kind == "spell"
        and (
            (power.heal and power.target == "ally" and "heal" in kinds)
            or (power.damage and power.type == "fire" and "burn" in kinds)
            or (power.damage and any(is_same_name(word, power.type) for word in words))
        )
    ]
