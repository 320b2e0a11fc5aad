"""Who is in a season's fight, and how strong they are."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from solo.campaign import renown
from solo.campaign.context import Campaign
from solo.generation import GRADES, Grade, hardened, pick_foes, win_chance
from solo.model.country import CHIEF, WARD, Battle, Danger
from solo.model.effects import Effect
from solo.model.english import a
from solo.model.generation import Band
from solo.model.sheet import Recruit, Sheet
from solo.model.terms import SPANS
from solo.story import prisoners, sheets

_SWALLOWED = 15  # The strength, in percent, that a faction gains by each rival.
_MOST_SKILL = 15  # And three more for every four levels.
# How each danger would be for the country's `measure`, which is about half a company.
_GRADES: dict[Danger, Grade] = {"easy": "fair", "fair": "hard", "hard": "deadly", "deadly": "deadly"}
GRAVE = ("hard", "deadly")  # The company can turn back from these.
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


def muster(game: Campaign, battle: Battle, odds: Odds, seed: str) -> tuple[list[Recruit], ...]:
    """The foes, those of them who come late, and the heroes' allies."""
    foes, steps = _draft(game, battle, odds, seed)
    late = [replace(one, sheet=_toughened(one.sheet, steps)) for one in odds.late]
    foes = [replace(foe, sheet=_as_fought(game, battle, foe, odds)) for foe in foes]
    late = [replace(foe, sheet=_as_fought(game, battle, foe, odds)) for foe in late]
    if battle.chief:
        foes = _with_chief(game, battle, foes)
    allies = [
        _ally(game, one, odds.level) for one in (*game.story.scope.recruits(battle.allies), *odds.allies)
    ]
    return foes, late, allies


def challenger(game: Campaign, battle: Battle, odds: Odds) -> Sheet:
    """The one foe of a duel, as it will be fought."""
    return _as_fought(game, battle, _draft(game, battle, odds, "")[0][0], odds)


def _draft(game: Campaign, battle: Battle, odds: Odds, seed: str) -> tuple[list[Recruit], int]:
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
        foes = pick([replace(one, sheet=_toughened(one.sheet, max(1, steps))) for one in odds.named])
    # A season's foes are nearly all hardened, so a title for it would tell the player nothing.
    count = len(odds.named)
    return foes[:count] + [
        replace(one, sheet=replace(one.sheet, name=base(one).name)) for one in foes[count:]
    ], steps


def _toughened(sheet: Sheet, steps: int) -> Sheet:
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
    drafts = [_toughened(game.catalog.creatures[id], steps) for steps in range(-2, 12)]
    miss = [
        abs(win_chance(game.catalog, [measure], [sheet], rules=game.world.rules) - GRADES[danger])
        for sheet in drafts
    ]
    return Recruit(id, drafts[miss.index(min(miss))])


def _bite(game: Campaign, danger: Danger, level: int) -> int:
    """What is added to foes' skill, to keep up with gear and with four heroes."""
    country = game.country
    usual = (0, *country.bite)[: level + 1][-1]
    extra = min(_MOST_EXTRA_BITE, level // _LEVELS_A_BITE) * (danger in GRAVE)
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
    text = game.words("rival.chief", person=name, creature=a(chief.sheet.name))
    sheet = replace(chief.sheet, name=name, text=text)
    if not battle.champion:  # Or the first lucky blow would settle the job.
        sheet = replace(sheet, hp=max(sheet.hp, 2 * sum(foe.sheet.hp for foe in foes) // len(foes)))
    if f"{CHIEF}.surrendered" in battle.win and not battle.foes:
        sheet = replace(sheet, surrenders=True, morale=sheet.morale or 8)
    return [Recruit(CHIEF, sheet), *(foe for foe in foes if foe is not chief)]


def _ally(game: Campaign, ally: Recruit, level: int) -> Recruit:
    name = str(game.flags["person"]) if ally.id == WARD else ally.sheet.name
    return replace(ally, sheet=replace(hardened(ally.sheet, level - 1), name=name))
