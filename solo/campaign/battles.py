"""Turning a written battle into a fight on a map, and showing it as a standoff."""

import re
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from solo.campaign import musters, stakes
from solo.campaign.context import Campaign, followed_by, orders
from solo.campaign.musters import Odds
from solo.campaign.words import is_nameless
from solo.generation import has_blast, make_field
from solo.model.base import Roster
from solo.model.country import AVOIDING, CHIEF, SQUARES, WARD, Battle
from solo.model.effects import Choice, ClockSpec, Effect
from solo.model.encounter import Encounter
from solo.model.sheet import Recruit
from solo.model.terms import HEROES
from solo.model.traits import Triggers
from solo.story import prisoners

_WAVE = 2
_LATE_ROUNDS = (2, 3, 4)


def show(
    game: Campaign, title: str, text: Sequence[str], choices: Iterable[Choice], battle: Battle, odds: Odds
) -> None:
    """`fought` is the next order, however it ends. The flags `thinned` and `roused` move a foe or two."""
    encounter, state = _encounter(game, battle, odds), game.story.state
    # Every chief has the one id, and a goal must not count those of earlier fights.
    state.fates = {key: count for key, count in state.fates.items() if not key.startswith(f"{CHIEF}.")}
    troops = [foe.id for foe in encounter.foes if is_nameless(foe.sheet)]
    foes_if = dict(zip(reversed(troops[1:]), ("thinned < 1", "thinned < 2"), strict=False))
    if troops and not battle.champion:
        extra = next(foe for foe in encounter.foes if foe.id == troops[-1])
        extra = replace(extra, id=f"{prisoners.kind_of(extra.id)}-{len(encounter.foes) + 1}")
        encounter, foes_if = replace(encounter, foes=(*encounter.foes, extra)), foes_if | {extra.id: "roused"}
    avoided = "peace" if game.season.event else "settles"
    standoff = {choice.id: _settling(stakes.labelled(game, choice, avoided)) for choice in choices}
    advice = game.likeliest(standoff.values()) or ("fight", game.words("fight.why"))
    if game.season.job and odds.danger in musters.GRAVE and not (game.season.event or battle.champion):
        standoff["withdraw"] = Choice(
            "withdraw", orders("withdraw"), game.words("trip.withdraw"), result="wait"
        )
    # With no choice to make first, the words would scroll away above the map.
    if any(text) and not standoff:
        standoff = {"fight": Choice("fight", Effect(), when="false")}
    game.show(
        "standoff",
        title,
        text,
        [game.on],
        advice,
        fight=encounter,
        foes_if=foes_if,
        standoff=standoff,
    )


def _settling(choice: Choice) -> Choice:
    """One that avoids the fight has done what the fight was for."""
    effect = choice.effect
    if choice.result not in AVOIDING:
        return choice
    if effect.test:
        return replace(
            choice, effect=replace(effect, success=followed_by(effect.success or Effect(), "settled"))
        )
    return replace(choice, effect=followed_by(effect, "settled"))


def _encounter(game: Campaign, battle: Battle, odds: Odds) -> Encounter:
    seed = game.fresh_seed()
    foes, late, allies = musters.muster(game, battle, odds, seed)
    ground = game.catalog.grounds[battle.ground or odds.ground]
    field = make_field(
        ground, foes, seed, "ambush" if battle.champion else battle.layout, allies, battle.spot
    )
    squares = dict(zip(SQUARES, (field.spot, field.entrance, field.far_exit), strict=True))
    game.flags.update(squares)
    ended = orders("fought", goto="standoff")  # With somewhere to go, the party gathers the loot.
    troops = [foe for foe in field.encounter.foes if is_nameless(foe.sheet) and not foe.sheet.leader]
    troops = [foe for foe in troops if not has_blast(game.catalog, foe.sheet)] or troops
    wave = troops[-_WAVE:] if battle.waves else []
    held_back = wave if len(troops) > _WAVE else []  # The first wave is part of the muster.
    return replace(
        field.encounter,
        foes=tuple(foe for foe in field.encounter.foes if foe not in held_back),
        title="",
        first=HEROES * any(ally.id == WARD for ally in allies),  # Or it might die before they had moved.
        intro="",  # The job's own words have set the scene, and the ground's might not agree with them.
        surprised=() if battle.champion else field.encounter.surprised,
        goal=game.fill(battle.goal),
        win=_with_squares(battle.win, squares),
        lose=_with_squares(battle.lose, squares),
        objects=field.encounter.objects | ({field.spot: battle.prize} if battle.prize else {}),
        when=_triggers(battle, odds.opening),
        clocks=_arrivals(battle, wave, late),
        **dict.fromkeys(("won", "lost", "fled", "surrendered", "stalemate"), ended),
    )


def _with_squares(expression: str, squares: dict[str, str]) -> str:
    """Written out, since that is how the AI learns where to go."""
    return re.sub(r"(?<![\w.'-])[\w-]+(?![\w.'-])", lambda word: _square(word[0], squares), expression)


def _square(word: str, squares: dict[str, str]) -> str:
    return f"'{squares[word]}'" if word in squares else word


def _arrivals(battle: Battle, wave: Sequence[Recruit], late: Sequence[Recruit]) -> dict[str, ClockSpec]:
    """A hidden clock for each round in which someone comes."""
    coming: dict[int, list[Recruit]] = {number: list(wave) for number in battle.waves if wave}
    for number, foe in enumerate(late):
        coming.setdefault(_LATE_ROUNDS[number % len(_LATE_ROUNDS)], []).append(foe)
    clocks = {}
    for number, foes in coming.items():
        spawn = Effect(spawn=Roster(replace(foe, id=prisoners.kind_of(foe.id)) for foe in foes))
        clocks[f"wave-{number}"] = ClockSpec(f"wave-{number}", number - 1, "", ("round",), spawn, hidden=True)
    return clocks


def _triggers(battle: Battle, opening: Sequence[Effect]) -> Triggers:
    start = (*opening, *filter(None, [battle.when.get("fight-start")]))
    return battle.when | {"fight-start": Effect(then=start)} if opening else battle.when
