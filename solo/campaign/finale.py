"""The end of a season: the last fight, the epilogue and the score."""

from bisect import bisect_right
from itertools import accumulate

from solo.campaign import battles, company, musters, renown, rivals
from solo.campaign.context import Campaign
from solo.campaign.words import bullets
from solo.model.classes import MAX_LEVEL
from solo.model.country import PlanStep
from solo.model.english import capital, quantity
from solo.model.sheet import Recruit
from solo.model.terms import HEROES

_MOST_RIVALS = 2  # On each side.
_PAGE, _WIDTH = 16, 74  # Of the epilogue, in lines and letters.


def _attacker(game: Campaign) -> str:
    plans = game.season.plans
    return max(plans, key=lambda id: (not plans[id].fate, plans[id].done))


def _steps_done(game: Campaign) -> list[tuple[str, PlanStep, str]]:
    """Each with its faction and its target. What a broken faction did is undone."""
    return [
        (id, step, target)
        for id, plan in game.season.plans.items()
        if plan.fate != "broken"
        for step, target in zip(game.country.factions[id].plan[: plan.done], plan.targets, strict=False)
    ]


def eve(game: Campaign, _: str) -> None:
    """What the season has come to."""
    lines = []
    for faction, step, target in _steps_done(game):
        game.focus(faction)
        game.flags["target"] = game.place_name(target)
        lines.append(game.fill(step.last))
    game.focus(_attacker(game))
    words = game.deal_event("eve")
    game.next("last-fight")
    game.show(
        "eve", game.words("end.eve"), [game.fill(words.text) if words else "", bullets(filter(None, lines))]
    )


def last_fight(game: Campaign, _: str) -> None:
    season, country = game.season, game.country
    season.job, season.event, season.agenda = None, "", ("epilogue",)
    level, steps = (
        max(min(country.foe_level, MAX_LEVEL), season.level - 1),
        [step for _, step, _ in _steps_done(game)],
    )
    led = bool(game.active)
    text = [game.fill(game.faction.arrives) if led else game.words("end.leaderless")]
    named = [musters.leader(game)] * led
    allies: list[Recruit] = []
    for id, rival in season.rivals.items():
        if rival.grudge and not rival.fate and len(named) < _MOST_RIVALS + led:
            rivals.call_up(game, id)
            named.append(rivals.as_recruit(game, id))
            text.append(f"{rivals.story_of(game, rival)} {game.words('end.grudge')}")
        elif not rival.grudge and rival.fate in ("", "quits") and len(allies) < _MOST_RIVALS:
            allies.append(rivals.as_recruit(game, id, HEROES))
            text.append(f"{rivals.story_of(game, rival)} {game.words('end.ally', rival=rival.name)}")
    # What allies are to the merciful, absentees are to killers.
    game.flags.update(thinned=renown.dread(game), roused=0)
    text += [game.words("end.absent")] * bool(renown.dread(game))
    late = [Recruit(id, game.catalog.creatures[id]) for step in steps for id in step.brings]
    opening = tuple(step.costs for step in steps if step.costs)
    ground = country.places[season.home].ground
    odds = musters.Odds("fair", level, ground, tuple(named), tuple(late), tuple(allies), opening)
    battles.show(
        game,
        game.words("end.gate", home=game.flags["home"]),
        [text[0], bullets(text[1:])],
        (),
        country.last_fight,
        odds,
    )


def wiped(game: Campaign, _: str) -> None:
    """Nobody on the road is left. The bench carries on, if there is one."""
    season = game.season
    if season.bench and not season.ending:
        season.at = season.home
        season.news += (game.words("end.wiped"),)
        game.next("arrive")
        company.take_the_road(game, season.bench[0])
    else:
        season.ending = season.ending or "dead"
        game.next("epilogue")


def _reckoning(game: Campaign) -> dict[str, int]:
    season = game.season
    foiled = sum(len(plan.targets) - plan.done for plan in season.plans.values()) * (season.ending != "dead")
    broken = sum(plan.fate == "broken" for plan in season.plans.values())
    return {
        game.words("score.held"): 300 * (season.ending == "held"),
        game.words("score.jobs", jobs=quantity(season.done, "job")): 10 * season.done,
        game.words("score.foiled", steps=quantity(foiled, "step")): 25 * foiled,
        game.words("score.broken", factions=quantity(broken, "faction")): 50 * broken,
        game.words("score.alive", count=len(game.company)): 10 * len(game.company),
        quantity(game.coins, "coin"): game.coins // 20,
    }


def epilogue(game: Campaign, page: str) -> None:
    """Every hero, every grave and every grudge, a screen at a time, and then the score."""
    season = game.season
    game.flags["won"] = season.ending == "held"
    if not page:
        living = []
        for hero in game.company:
            game.flags["hero"] = hero.sheet.name
            words = game.deal_event("hero", None)
            living.append(game.fill(words.text) if words else game.words("end.lived", hero=hero.sheet.name))
        graves = (grave.words for grave in season.graves)
        others = (game.fill(one.text) for one in game.deck("after").values())
        season.news = (*living, *graves, *rivals.roll_call(game), *others)
    rows = list(accumulate(1 + len(line) // _WIDTH for line in season.news))
    if rows and rows[-1] > _PAGE // 2 and game.story.heroes:
        fitting = max(1, bisect_right(rows, _PAGE))
        lines, season.news = season.news[:fitting], season.news[fitting:]
        game.next("epilogue more")
        game.show("epilogue", game.words("trip.afterwards"), [bullets(lines)])
        return
    parts = {words: points for words, points in _reckoning(game).items() if points}
    strength = game.number("strength") or 100
    game.flags["score"] = score = sum(parts.values()) * strength // 100
    sums = capital("; ".join(f"{words}, {points}" for words, points in parts.items()))
    scaled = game.words("score.scaled", strength=strength) * (strength != 100)
    total = " ".join(
        filter(
            None,
            [f"{sums}." * bool(sums), scaled, game.words("score.total", score=score, seed=game.game_seed)],
        )
    )
    text = [bullets(season.news), total]
    game.show("score", game.dated(game.words("end.title")), text, ending=season.ending)
