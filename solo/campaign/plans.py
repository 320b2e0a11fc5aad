"""The factions' plans. Each step is a clock that the days tick, and a full one changes the country."""

from msgspec.structs import replace

from solo.campaign import land
from solo.campaign.context import Campaign, orders
from solo.combat import clocks
from solo.model.country import PlanStep
from solo.model.effects import ClockSpec
from solo.model.english import capital, quantity
from solo.model.season import plan_clock


def next_step(game: Campaign, faction: str) -> PlanStep | None:
    plan, steps = game.season.plans[faction], game.country.factions[faction].plan
    return None if plan.fate or plan.done >= len(steps) else steps[plan.done]


def wind(game: Campaign, faction: str) -> None:
    """Start the clock of its next step, if it has one. The town shows it, so a fight need not."""
    id = plan_clock(faction)
    game.world.clocks.pop(id, None)
    if step := next_step(game, faction):
        name, full = capital(game.country.factions[faction].name), orders(f"ripen {faction}")
        clocks.start(game.context, ClockSpec(id, step.days, name, (), full, hidden=True))


def advance(game: Campaign, faction: str, days: int) -> None:
    clocks.tick(game.context, plan_clock(faction), days)


def days_left(game: Campaign, faction: str) -> int | None:
    clock = game.world.clocks.get(plan_clock(faction))
    return clock.spec.size - clock.filled if clock else None


def setback(game: Campaign, words: str) -> None:
    """A clock that is wound back past empty grows, so that no day won is wasted."""
    days, clock = int(words), game.world.clocks.get(plan_clock(game.season.faction))
    if clock and days:
        clock.spec = replace(clock.spec, size=clock.spec.size + max(0, days - clock.filled))
        advance(game, game.season.faction, -days)
        key = "plan.lose" if days > 0 else "plan.gain"
        game.say(game.words(key, faction=game.faction.name, days=quantity(abs(days), "day")))


def standing(game: Campaign, faction: str) -> str:
    """A line on what it will do next, and when."""
    plan, step, days = game.season.plans[faction], next_step(game, faction), days_left(game, faction)
    game.focus(faction)
    if step is None or days is None:
        return game.words(f"plan.{plan.fate or 'done'}", faction=game.faction.name)
    return game.words(
        "plan.late" if game.season.day + days > game.country.days else "plan.next", faction=game.faction.name,
        threat=game.fill(step.threat), days=quantity(days, "day"), step=plan.done + 1,
        steps=len(plan.targets),
    )  # fmt: skip


def ripen(game: Campaign, faction: str) -> None:
    """A clock is full. The player hears of it at the next halt."""
    game.next(f"fulfil {faction}")


def fulfil(game: Campaign, faction: str) -> None:
    season, step = game.season, next_step(game, faction)
    if step is None:
        return
    game.focus(faction)
    title, text = f"{game.faction.name} {game.fill(step.threat)}", game.fill(step.text)
    season.plans = season.plans | {
        faction: replace(season.plans[faction], done=season.plans[faction].done + 1)
    }
    game.flags["plans"] = sum(plan.done for plan in season.plans.values())
    wind(game, faction)
    game.record(f"{title}.")
    game.show("news", title, [text], enter=step.full)


def burn(game: Campaign, _: str) -> None:
    """The target of the latest step. No work comes from there, and all work pays less."""
    season, plan = game.season, game.season.plans[game.season.faction]
    id = plan.targets[max(0, plan.done - 1)]
    land.change(season, id, ruined=True)
    game.flags.update(ruin=game.place_name(id), ruins=sum(site.ruined for site in season.sites.values()))
    season.board = tuple(job for job in season.board if job.place != id)
    game.say(game.words("plan.burn", place=game.place_name(id)))
    left = [
        other for plan in season.plans.values() for other in plan.targets if not season.sites[other].ruined
    ]
    left += [other for other, site in season.sites.items() if not (site.ruined or site.lair)][1:]
    for faction, plan in season.plans.items() if left else ():
        ahead = (left[0] if one == id else one for one in plan.targets[plan.done :])
        season.plans = season.plans | {faction: replace(plan, targets=(*plan.targets[: plan.done], *ahead))}


def swallow(game: Campaign, _: str) -> None:
    """The rival that has got least far joins the faction in hand."""
    season, eater = game.season, game.season.faction
    rivals = [id for id in game.active if id != eater]
    if rivals:
        eaten, plan = min(rivals, key=lambda id: season.plans[id].done), season.plans[eater]
        _finish(game, eaten, swallowed=True)
        season.plans = season.plans | {eater: replace(plan, swallowed=(*plan.swallowed, eaten))}
        name = game.country.factions[eaten].name
        game.say(game.words("plan.swallow", faction=name, leader=game.flags["leader"]))


def break_up(game: Campaign) -> None:
    game.say(game.fill(game.faction.broken))
    _finish(game, game.season.faction, swallowed=False)


def _finish(game: Campaign, faction: str, swallowed: bool) -> None:
    season = game.season
    plan = replace(season.plans[faction], fate="swallowed" if swallowed else "broken")
    season.plans = season.plans | {faction: plan}
    season.board = tuple(job for job in season.board if job.faction != faction)
    wind(game, faction)
