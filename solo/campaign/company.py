"""The company: who is on the road and who is on the bench, hiring, wounds, levels and graves."""

from copy import copy

from msgspec.structs import replace

from solo.campaign.context import Campaign, option
from solo.combat import conditions, placement
from solo.model.classes import MAX_LEVEL
from solo.model.creature import NOWHERE, Creature
from solo.model.english import a, listed, quantity
from solo.model.season import Grave
from solo.model.sheet import Recruit
from solo.model.story import MAX_PARTY
from solo.model.terms import HEROES, Pronoun
from solo.story import effects, levels, party, sheets

MAX_COMPANY = 8
LEVEL = "level"  # The scene in which perks are picked.
_HOPEFULS = 3
_FOUNDERS = 5  # To choose the first hires from.
_SPARE = 6  # The size of company that is worth paying for.
_PRONOUNS: tuple[Pronoun, ...] = ("she", "he")  # The narrator must repeat the name of a "they" in every line.


def make_recruit(game: Campaign, class_id: str, name: str = "", pronoun: Pronoun | None = None) -> Recruit:
    """At the company's level, with perks picked by lot."""
    lots, kind = game.lots(), game.catalog.classes[class_id]
    perks = [lots.pick(list(offered)) for offered in kind.levels.values() if offered]
    name = name or game.deal_name()
    sheet = sheets.sheet_at(kind, game.season.level, perks)
    past = "" if pronoun else game.deal("past", {str(n): one for n, one in enumerate(game.country.pasts)})
    sheet = replace(sheet, name=name, pronoun=pronoun or lots.pick(_PRONOUNS), text=past or "")
    return Recruit(sheets.id_for(name), sheet, HEROES)


def find_hopefuls(game: Campaign) -> None:
    classes = game.lots().shuffled(game.catalog.classes)
    classes.sort(key=lambda id: any(hero.sheet.hero_class == id for hero in game.company))
    count = _HOPEFULS if game.season.day > 1 else _FOUNDERS
    game.season.hopefuls = tuple(make_recruit(game, id) for id in classes[:count])


def is_short(game: Campaign) -> bool:
    return len(game.company) < MAX_PARTY


def fee(game: Campaign) -> int:
    """The first hands are free, and a company that is short of four is never turned down."""
    usual = game.country.wage * (5 + 5 * game.season.level)
    return min(usual, game.coins * (game.season.day > 1)) if is_short(game) else usual


def wages(game: Campaign) -> int:
    return len(game.company) * (game.country.wage + game.season.level // 2)


def wants_hands(game: Campaign) -> bool:
    fit = sum(hero.id not in game.season.wounds for hero in game.company)
    afford = game.coins >= fee(game) + wages(game)
    return bool(game.season.hopefuls) and (
        is_short(game) or (fit < MAX_PARTY and len(game.company) < _SPARE and afford)
    )


def enlist(game: Campaign, recruit: Recruit) -> None:
    """On the road if there is room, and otherwise on the bench."""
    taken, id = {*game.world.creatures, *(hero.id for hero in game.company)}, recruit.id
    while id in taken:
        id += "-again"
    if len(game.company) >= MAX_COMPANY:
        game.say(game.words("company.full", most=MAX_COMPANY, hero=recruit.sheet.name))
    elif len(game.story.heroes) < MAX_PARTY:
        party.join(game.story, replace(recruit, id=id), automatic=False)
    else:
        told = len(game.context.events)
        _sit(game, placement.enlist(game.context, replace(recruit, id=id), in_party=True))
        del game.context.events[told:]  # The narrator knows only those who are on the road.
        game.say(game.words("company.joins", hero=recruit.sheet.name, home=game.flags["home"]))


def _sit(game: Campaign, hero: Creature) -> None:
    game.season.bench += (game.world.creatures.pop(hero.id),)


def take_the_road(game: Campaign, hero: Creature) -> None:
    hero = game.world.creatures[hero.id] = copy(hero)
    game.season.bench = tuple(other for other in game.season.bench if other.id != hero.id)
    game.context.refit(hero)


def _class_of(game: Campaign, hero: Creature) -> str:
    return hero.sheet.hero_class or game.words("company.classless")


def _about(game: Campaign, hero: Creature) -> str:
    days = game.season.wounds.get(hero.id, 0)
    key = "company.hero.wounded" if days else "company.hero"
    return game.words(key, hero=hero.sheet.name, kind=_class_of(game, hero), days=quantity(days, "day"))


def roll_call(game: Campaign) -> str:
    groups = {"company.road": game.story.heroes, "company.bench": game.season.bench}
    return " ".join(
        game.words(key, heroes=listed(_about(game, hero) for hero in heroes))
        for key, heroes in groups.items()
        if heroes
    )


def health(game: Campaign) -> str:
    return ", ".join(f"{hero.sheet.name} {hero.hp}/{hero.sheet.hp}" for hero in game.story.heroes) + "."


def is_fresh(game: Campaign) -> bool:
    heroes = game.story.heroes
    return all(4 * hero.hp >= 3 * hero.sheet.hp and hero.id not in game.season.wounds for hero in heroes)


def reliefs(game: Campaign) -> list[tuple[Creature, Creature]]:
    """Each wounded hero on the road for whom the bench has a fit one."""
    wounds = game.season.wounds
    hurt = [hero for hero in game.story.heroes if hero.id in wounds]
    return list(zip(hurt, (hero for hero in game.season.bench if hero.id not in wounds), strict=False))


def relieve(game: Campaign, _: str) -> None:
    for hurt, fit in reliefs(game):
        swap(game, f"{fit.id} {hurt.id}")


def swap(game: Campaign, words: str) -> None:
    coming, going = words.split()
    _sit(game, game.world.creatures[going])
    take_the_road(game, next(hero for hero in game.season.bench if hero.id == coming))


def surgeons_bill(game: Campaign) -> int:
    return sum(game.season.wounds.values()) * (game.country.wage + game.season.level)


def show(game: Campaign, _: str) -> None:
    season, bill = game.season, surgeons_bill(game)
    choices = [
        option(f"bring-{hero.id}", game.words("company.bring", hero=hero.sheet.name), f"ask-swap {hero.id}")
        for hero in season.bench
    ]
    if season.hopefuls and len(game.company) < MAX_COMPANY:
        choices.append(
            option("hire", game.words("company.hire", coins=quantity(fee(game), "coin")), "hiring")
        )
    if 0 < bill <= game.coins:
        choices.append(
            option("surgeon", game.words("company.surgeon", coins=quantity(bill, "coin")), "operate")
        )
    if season.graves or season.rivals:
        choices.append(option("graves", game.words("company.graves"), "graves"))
    urgent = season.day >= game.country.days and 0 < bill <= game.coins
    advice = ("surgeon", game.words("company.surgeon.why")) if urgent else ("back",)
    text = [roll_call(game), game.words("company.text", wages=wages(game), seed=game.game_seed)]
    game.show("company", game.words("company.title"), text, [*choices, game.back], advice)


def ask_swap(game: Campaign, coming: str) -> None:
    choices = [option(hero.id, _about(game, hero), f"swap {coming} {hero.id}") for hero in game.story.heroes]
    game.show("company", game.words("company.stays"), [], [*choices, game.back], ("back",))


def show_hopefuls(game: Campaign, _: str) -> None:
    price, choices = fee(game), []
    for number, one in enumerate(game.season.hopefuls if price <= game.coins else ()):
        kind = one.sheet.hero_class
        text = game.words("hiring.hopeful", hero=one.sheet.name, kind=kind, past=one.sheet.text)
        choices.append(option(one.id, text, f"hire {number}", aka=[kind]))
    terms = game.words(
        "hiring.price" if price else "hiring.free", price=quantity(price, "coin"), coins=game.coins
    )
    advice = (choices[0].id, game.words("town.hire.why")) if choices and wants_hands(game) else ("back",)
    game.show("hiring", game.words("hiring.title"), [roll_call(game), terms], [*choices, game.back], advice)


def hire(game: Campaign, words: str) -> None:
    season, recruit = game.season, game.season.hopefuls[int(words)]
    effects.change_coins(game.story, -fee(game))
    season.hopefuls = tuple(other for other in season.hopefuls if other is not recruit)
    enlist(game, recruit)
    if season.hopefuls and is_short(game):
        game.next("hiring")


def pay_wages(game: Campaign) -> None:
    season, owed = game.season, wages(game)
    if owed > game.coins and season.bench:
        season.news += (game.words("company.unpaid", hero=season.bench[-1].sheet.name),)
        season.wounds = {id: days for id, days in season.wounds.items() if id != season.bench[-1].id}
        season.bench = season.bench[:-1]
    game.say(game.words("company.wages", coins=quantity(min(owed, game.coins), "coin")))
    game.story.state.coins = max(0, game.coins - owed)


def operate(game: Campaign, _: str) -> None:
    effects.change_coins(game.story, -surgeons_bill(game))
    mend(game, "")


def mend(game: Campaign, _: str) -> None:
    game.season.wounds = {}
    _close_wounds(game)


def convalesce(game: Campaign, in_town: bool) -> None:
    """A day's rest for the bench, and in town for all."""
    season = game.season
    resting = {hero.id for hero in (game.company if in_town else season.bench)}
    left = {id: days - (id in resting) for id, days in season.wounds.items()}
    season.wounds = {id: days for id, days in left.items() if days}
    _close_wounds(game)


def _close_wounds(game: Campaign) -> None:
    season, wound = game.season, game.country.wound
    for hero in game.story.heroes:
        if wound in hero.conditions and hero.id not in season.wounds:
            conditions.cure(game.context, hero, wound)
    season.bench = tuple(
        replace(hero, conditions={}) if hero.conditions and hero.id not in season.wounds else hero
        for hero in season.bench
    )


def count_the_cost(game: Campaign) -> list[str]:
    """After a fight: a grave for each of the dead, and a wound for each who was close to it."""
    season, lots, lines = game.season, game.lots(), []
    fighters = game.world.party
    if season.aside:
        rejoin(game)
        for hero in fighters:
            hero.at = NOWHERE  # The story has had nobody to mourn the champion, or take up the gear.
        party.inherit(game.story)
    for hero in fighters:
        if hero.life == "dead":
            lines.append(bury(game, hero))
        elif game.country.wound and 4 * hero.hp <= hero.sheet.hp:
            days = season.wounds.get(hero.id, 0) + lots.between(3, 7)
            season.wounds = season.wounds | {hero.id: days}
            conditions.give(game.context, hero, game.country.wound)
            lines.append(game.words("company.wound", hero=hero.sheet.name, days=quantity(days, "day")))
    return lines


def rejoin(game: Campaign) -> None:
    """After a duel, those who watched it."""
    for hero in game.season.aside:
        take_the_road(game, hero)
    game.season.aside = ()


def bury(game: Campaign, hero: Creature) -> str:
    season, killer = game.season, game.world.creatures.get(hero.hurt_by)
    name = killer.sheet.name if killer and killer is not hero else ""
    words = game.words(
        "grave.killed" if name else "grave.died", hero=hero.sheet.name, kind=_class_of(game, hero),
        killer=a(name), place=game.place_name(season.at), day=season.day,
    )  # fmt: skip
    season.graves += (Grave(hero.sheet.name, words),)
    season.wounds = {id: days for id, days in season.wounds.items() if id != hero.id}
    game.flags.update(graves=len(season.graves), fallen=hero.sheet.name)
    game.story.state.picks = tuple(pick for pick in game.story.state.picks if pick.hero != hero.id)
    # The body stays among the creatures until the field is cleared, for the fight's last words to name.
    hero.in_party, hero.at = False, NOWHERE
    return f"{game.words('grave.dug')} {words}"


def promote(game: Campaign, _: str) -> None:
    """The company rises with the jobs that it has done, and whoever comes off the bench catches up."""
    season = game.season
    earned = 1 + sum(season.done >= jobs for jobs in game.country.levels)
    season.level = min(MAX_LEVEL, max(season.level, earned))
    game.flags["level"] = season.level
    before = game.story.state.picks
    levels.raise_to(game.story, season.level)
    if game.story.state.picks != before:
        game.show(LEVEL, game.words("company.level", level=season.level), [], None)
