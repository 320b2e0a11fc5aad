"""Why a line came to nothing in a fight, and what would not."""

from solo.commands.context import LineContext, Puzzled
from solo.commands.creatures import fight_of, present_hero
from solo.commands.english.thesaurus import GOING, main_deed, reply_to_each, weighty
from solo.commands.english.words import Words
from solo.commands.fight.advice import likeliest_moves
from solo.commands.fight.places import ground_mentioned
from solo.commands.guessing.fight_gist import creatures_named
from solo.commands.guessing.unread import not_understood
from solo.commands.story.scenery import is_scenery
from solo.narration.grammar import listed
from solo.narration.views.grid import TERRAIN_NAMES

# For each kind of deed that has no verb of its own.
_REMARKS = reply_to_each("""
    greet speak persuade pay haggle shout threaten part spare agree
        Talk does two things in a fight: `intimidate` shakes a foe, and `demand` asks a hurt one to
        surrender. Or you can `flee`, or `surrender`.
    gesture caress
        It is wasted on them. `intimidate` may shake a foe, and `surrender` gives up.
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
    go onward climb swim cross jump
        `move c3` goes to a square, `move 2 north` by the compass, `jump c3` over a gap, and `approach NAME`
        up to anyone. `map` shows the ground.
    sense
        There is only the fight. `look` shows it, and `why FOE` what one of them intends.
    magic burn
        `spells` lists what each hero can cast, and `cast SPELL at NAME` casts it.
    heal
        `heal FRIEND` uses whatever spell or potion is to hand.
    give
        Nothing changes hands in a fight, but `use ITEM on FRIEND` works.
    equip
        `attack FOE with WEAPON` picks the weapon, and `inventory` lists them.
    rest buy sell
        That must wait until the fight is over. `flee` leaves it.
""")
_USES_OF_GROUND = {
    "cover": "`take cover` gets behind it.",
    "drop": "`jump SQUARE` clears it, and `shove FOE` may put someone in.",
}
_AT_A_FOE = ("attack", "shove", "trip", "grapple", "intimidate", "examine")
_WHERE_TO_LOOK = (
    "`look` shows the fight, `look NAME` anyone or any symbol in it, and `reach` who can get where. "
    "`rules actions` says what a turn allows, `rules` has the rest, and `hint` suggests a move."
)


def pointer(talk: LineContext, words: Words, puzzle: Puzzled, asking: bool) -> str:
    if asking:
        return f"{not_understood(talk, words)} {_WHERE_TO_LOOK}".strip()
    kind = main_deed(words)
    foes, friends = creatures_named(talk, words)
    if not foes and (ground := _of_the_ground(talk, words)):
        return ground
    scenery = any(is_scenery(talk, (word,)) for word in weighty(words[1:]))
    kind = "pay" if kind == "give" and foes and not friends else kind
    remark = _REMARKS.get(kind, "")
    is_beside_the_point = puzzle.vague or (
        puzzle.missing and (scenery or remark or kind in ("take", "handle"))
    )
    if puzzle.advice and not (is_beside_the_point and (kind or puzzle.missing or foes or friends or scenery)):
        return str(puzzle)
    if remark:
        is_off_the_map = scenery and not (foes or friends) and kind in (*GOING, "guard", "help", "heal")
        absent = "That is only scenery, and not on the map. " * is_off_the_map
        return f"{absent}{remark} An empty line lists good moves."
    cause = (
        "That is only scenery." if scenery and is_beside_the_point and not (foes or friends) else puzzle.cause
    )
    if puzzle.missing and words[:1] == ("grab",) and not (scenery or foes or friends):
        cause = "There is nothing like that here. `look` lists what lies about."
    stunts = [f"`stunt {id}` ({one.text.rstrip('.')})" for id, one in fight_of(talk).state.stunts.items()]
    if stunts and scenery:
        return f"{cause} What the place offers is {listed(stunts)}.".strip()
    if friends and not foes:
        friend = friends[0].id
        return (
            f"{cause} You could `help {friend}`, `heal {friend}` or `approach {friend}`; `spells` lists more."
        )
    if foes:
        return f"{cause} You could {listed((f'`{verb}`' for verb in _AT_A_FOE), 'or')} {foes[0].called}."
    return f"{cause} {ways_on(talk)}"


def ways_on(talk: LineContext) -> str:
    """A sentence of what can be done now."""
    lines = listed((f"`{line}`" for line in (*likeliest_moves(talk), "end")), "or")
    return f"You could {lines}; an empty line lists more, and `help` every command."


def _of_the_ground(talk: LineContext, words: Words) -> str:
    fight = fight_of(talk)
    name = ground_mentioned(fight, present_hero(talk), words)
    square = fight.board.square(name)
    if square is None:
        return ""
    terrain = fight.board.tile(square).terrain
    use = _USES_OF_GROUND.get(terrain) or ways_on(talk)
    return f"That is part of the ground ({TERRAIN_NAMES[terrain]}), and `look {name}` tells of it. {use}"
