"""Turning a written battle into a fight on a map, and showing it as a standoff."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from solo.campaign import renown, stakes
from solo.campaign.context import Campaign, followed_by, orders
from solo.campaign.words import is_nameless, with_article
from solo.generation import GRADES, Grade, hardened, has_blast, make_field, pick_foes, win_chance
from solo.model.base import Roster
from solo.model.country import AVOIDING, CHIEF, SQUARES, WARD, Battle, Danger
from solo.model.effects import Choice, ClockSpec, Effect
from solo.model.encounter import Encounter
from solo.model.generation import Band
from solo.model.sheet import Recruit, Sheet
from solo.model.terms import HEROES, SPANS
from solo.model.traits import Triggers
from solo.story import prisoners, sheets

_SWALLOWED = 15  # The strength, in percent, that a faction gains by each rival.
_WAVE = 2
_MOST_SKILL = 15  # And three more for every four levels.
_LATE_ROUNDS = (2, 3, 4)
# How each danger would be for the country's `measure`, which is about half a company.
_GRADES: dict[Danger, Grade] = {"easy": "fair", "fair": "hard", "hard": "deadly", "deadly": "deadly"}
_GRAVE = ("hard", "deadly")  # The company can turn back from these.
_LEVELS_A_BITE, _MOST_EXTRA_BITE = 3, 2  # Numbers alone do not keep these hard for a company that has grown.


class Odds(NamedTuple):
    """What a fight is generated for. `named` foes count towards its danger, and `late` ones do not."""

    danger: Danger
    level: int
    ground: str
    named: tuple[Recruit, ...] = ()
    late: tuple[Recruit, ...] = ()
    allies: tuple[Recruit, ...] = ()
    opening: tuple[Effect, ...] = ()


def leader(game: Campaign) -> Recruit:
    """With HP enough that a fight is not over at the first blow, and nowhere to run to."""
    sheet = game.catalog.creatures[game.faction.leader]
    return Recruit(game.faction.leader, replace(sheet, leader=True, hp=sheet.hp * 3 // 2, morale=None))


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
    if game.season.job and odds.danger in _GRAVE and not (game.season.event or battle.champion):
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
    foes, steps = _muster(game, battle, odds, seed)
    late = [replace(one, sheet=toughened(one.sheet, steps)) for one in odds.late]
    foes = [replace(foe, sheet=_as_fought(game, battle, foe, odds)) for foe in foes]
    late = [replace(foe, sheet=_as_fought(game, battle, foe, odds)) for foe in late]
    if battle.chief:
        foes = _with_chief(game, battle, foes)
    allies = [
        _ally(game, one, odds.level) for one in (*game.story.scope.recruits(battle.allies), *odds.allies)
    ]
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


def challenger(game: Campaign, battle: Battle, odds: Odds) -> Sheet:
    """The one foe of a duel, as it will be fought."""
    return _as_fought(game, battle, _muster(game, battle, odds, "")[0][0], odds)


def _muster(game: Campaign, battle: Battle, odds: Odds, seed: str) -> tuple[list[Recruit], int]:
    """The foes, and the steps by which the troops were hardened. Those with names are a cut above them."""
    catalog, danger = game.catalog, battle.danger or odds.danger
    level, band = odds.level + 2 * (danger == "deadly"), _band(game, battle, odds.level)
    measure = [sheets.sheet_at(catalog.classes[id], level) for id in game.country.measure]
    if battle.champion:
        return [_champion(game, band, measure[0], danger)], 0

    def pick(named: Sequence[Recruit]) -> list[Recruit]:
        grade, rules = _GRADES[danger], game.world.rules
        return list(
            pick_foes(catalog, measure, grade, seed, band, None, named, battle.chief, rules=rules).foes
        )

    def base(foe: Recruit) -> Sheet:
        return catalog.creatures.get(foe.id) or catalog.creatures[prisoners.kind_of(foe.id)]

    foes = pick(())
    steps = foes[-1].sheet.skill - base(foes[-1]).skill
    if odds.named:
        foes = pick([replace(one, sheet=toughened(one.sheet, max(1, steps))) for one in odds.named])
    # A season's foes are nearly all hardened, so a title for it would tell the player nothing.
    count = len(odds.named)
    return foes[:count] + [
        replace(one, sheet=replace(one.sheet, name=base(one).name)) for one in foes[count:]
    ], steps


def toughened(sheet: Sheet, steps: int) -> Sheet:
    return replace(hardened(sheet, steps), name=sheet.name)


def _band(game: Campaign, battle: Battle, level: int) -> Band:
    """A chief is someone who can be talked to, if the faction has any."""
    faction, creatures = game.faction, game.catalog.creatures
    if battle.foes:
        return Band(faction.id, battle.foes)
    eaten = (game.country.factions[id].troops[0] for id in game.season.plans[faction.id].swallowed)
    troops = (*faction.troops, *faction.veterans * (2 * level > game.country.foe_level), *eaten)
    talkers = [id for id in (*faction.sergeants, *troops) if renown.can_talk(creatures[id])]
    talkers.sort(key=lambda id: SPANS[creatures[id].size])  # The tales suppose someone of a person's size.
    return Band(faction.id, troops, leaders=tuple(talkers[:1] * battle.chief) or faction.sergeants)


def _champion(game: Campaign, band: Band, measure: Sheet, danger: Danger) -> Recruit:
    id = (*band.leaders, *band.troops)[0]
    drafts = [toughened(game.catalog.creatures[id], steps) for steps in range(-2, 12)]
    miss = [
        abs(win_chance(game.catalog, [measure], [sheet], rules=game.world.rules) - GRADES[danger])
        for sheet in drafts
    ]
    return Recruit(id, drafts[miss.index(min(miss))])


def _bite(game: Campaign, danger: Danger, level: int) -> int:
    """What is added to foes' skill, to keep up with gear and with four heroes."""
    country = game.country
    usual = (0, *country.bite)[: level + 1][-1]
    extra = min(_MOST_EXTRA_BITE, level // _LEVELS_A_BITE) * (danger in _GRAVE)
    return usual * country.bite_under.get(game.world.rules, 100) // 100 + extra


def _as_fought(game: Campaign, battle: Battle, foe: Recruit, odds: Odds) -> Sheet:
    """With its faction's way of fighting, the season's difficulty, and what it has heard of the company."""
    sheet, own = foe.sheet, not battle.foes
    eaten = len(game.season.plans[game.season.faction].swallowed) * own
    share = (game.number("strength") or 100) * battle.strength * (100 + _SWALLOWED * eaten)
    bite = _bite(game, battle.danger or odds.danger, odds.level)
    # Past this, a hero's roll to defend would be for nothing. The rest goes into harder blows.
    excess = max(0, sheet.skill + bite - _MOST_SKILL - 3 * odds.level // 4)
    stock = sheet.stock or prisoners.kind_of(foe.id)
    sheet = replace(
        sheet,
        hp=max(1, round(sheet.hp * share / 100**3)),
        skill=sheet.skill + bite - excess,
        might=sheet.might + bite // 2 + excess,
        dexterity=sheet.dexterity + bite // 2 + excess,
        speed=game.catalog.creatures.get(stock, sheet).speed_on_foot,
        feats=tuple(dict.fromkeys(sheet.feats + game.faction.feats * own)),
        stock=stock,
    )
    is_set_on_it = foe.id in game.season.rivals or (battle.chief and foe.sheet.leader)
    return sheet if is_set_on_it else renown.swayed(game, sheet)


def _with_chief(game: Campaign, battle: Battle, foes: list[Recruit]) -> list[Recruit]:
    """The leader has a name, and one who is to be taken alive can give up."""
    chief = next((foe for foe in foes if foe.sheet.leader), foes[0])
    name = str(game.flags["person"])
    text = game.words("rival.chief", person=name, creature=with_article(chief.sheet.name))
    sheet = replace(chief.sheet, name=name, text=text)
    if not battle.champion:  # Or the first lucky blow would settle the job.
        sheet = replace(sheet, hp=max(sheet.hp, 2 * sum(foe.sheet.hp for foe in foes) // len(foes)))
    if f"{CHIEF}.surrendered" in battle.win and not battle.foes:
        sheet = replace(sheet, surrenders=True, morale=sheet.morale or 8)
    return [Recruit(CHIEF, sheet), *(foe for foe in foes if foe is not chief)]


def _ally(game: Campaign, ally: Recruit, level: int) -> Recruit:
    name = str(game.flags["person"]) if ally.id == WARD else ally.sheet.name
    return replace(ally, sheet=replace(hardened(ally.sheet, level - 1), name=name))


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
