"""A trip: the days on the road, what happens there, the job, and what came of it."""

from msgspec.structs import replace

from solo.campaign import battles, board, company, events, land, market, musters, plans, renown, rivals
from solo.campaign.context import WEEK, Campaign, option
from solo.generation import win_chance
from solo.model.country import AVOIDING, CHIEF, Battle
from solo.model.effects import Effect
from solo.model.english import a, listed, quantity
from solo.model.sheet import Sheet
from solo.model.story import MAX_PARTY
from solo.story import effects

_QUIET_DAY = 4  # Every so many days, nothing is posted.
_ROBBED = 3  # The beaten lose one coin in so many.
_SHORTEST_TRIP = 3
_PAID = ("done", "settled")
_MOST_AHEAD = 2  # Jobs offered from the road.


def pass_day(game: Campaign, where: str) -> None:
    season = game.season
    if season.day >= game.country.days:
        return
    game.flags["day"] = season.day = season.day + 1
    faction, person = season.faction, str(game.flags["person"])
    company.convalesce(game, in_town=where == "town")
    for id in game.active:
        plans.advance(game, id, 1)
    board.expire(game)
    if season.day % _QUIET_DAY and season.day + _SHORTEST_TRIP <= game.country.days:
        board.post(game)
    if season.day % WEEK == 0:
        company.pay_wages(game)
        company.find_hopefuls(game)
        market.restock(game)
    game.focus(faction, person=person)


def delay(game: Campaign, days: str) -> None:
    lost = max(0, min(int(days), game.country.days - game.season.day))
    if lost:
        game.say(game.words("trip.delay", days=quantity(lost, "day")))
    game.next(*["day"] * lost)


def take(game: Campaign, number: str) -> None:
    season = game.season
    job = season.job = next(job for job in season.board if job.number == int(number))
    season.board = tuple(other for other in season.board if other is not job)
    days, kind = land.distances(season, season.at)[job.place], board.written(game, job)[0]
    game.flags.update(thinned=0, roused=0)
    there = (
        f"reach {job.place}",
        *(f"event {deck}" for deck in kind.before),
        "descend" if kind.delve else "work",
    )
    season.agenda = (*["day"] * days, *["road"] * bool(days), *there)


def reach(game: Campaign, place: str) -> None:
    game.season.at = place


def work(game: Campaign, champion: str) -> None:
    season, job = game.season, game.season.job
    assert job
    events.focus(game)
    season.event = ""
    kind, tale = board.written(game, job)
    battle = replace(kind.fight, foes=tale.foes or kind.fight.foes, ground=tale.ground or kind.fight.ground)
    title, level = game.dated(game.place_name(job.place)), board.level_for(game, job)
    odds = musters.Odds(job.danger, level, game.country.places[job.place].ground)
    text = [] if champion else [events.first_sight(game), game.fill(tale.text)]
    if battle.champion and not champion:
        return _ask_champion(game, title, text, musters.challenger(game, battle, odds))
    named = []
    if champion:
        others = [hero.id for hero in game.story.heroes if hero.id != champion]
        season.aside = tuple(game.world.creatures.pop(id) for id in others)
    elif kind.lair:
        text.append(game.fill(game.faction.lair))
        named.append(musters.leader(game))
    elif not (battle.foes or battle.chief):
        for id in rivals.joining(game)[:1]:
            rivals.call_up(game, id)
            words = game.deal_event("grudge")
            seen = game.fill(words.text) if words else rivals.story_of(game, season.rivals[id])
            text.append(f"{seen} {rivals.teach(game, id)}")
            named.append(rivals.as_recruit(game, id))
    choices = [*tale.choices.values(), *(one for id, one in kind.choices.items() if id not in tale.choices)]
    if season.rival and any(choice.result in AVOIDING for choice in choices):
        choices = [choice for choice in choices if choice.result not in AVOIDING]
        text[-1] += " " + game.words("rival.spoils", rival=game.flags["rival"])
    return battles.show(game, title, text, choices, battle, odds._replace(named=tuple(named)))


def _ask_champion(game: Campaign, title: str, text: list[str], foe: Sheet) -> None:
    odds = {
        hero.id: win_chance(game.catalog, [replace(hero.sheet, hp=hero.hp)], [foe], game.world.rules)
        for hero in game.story.heroes
    }
    choices = []
    for hero in sorted(game.story.heroes, key=lambda hero: -odds[hero.id]):
        tenths = min(9, max(1, round(10 * odds[hero.id])))
        words = game.words("trip.champion", hero=hero.sheet.name, hp=hero.hp, tenths=tenths)
        choices.append(option(hero.id, words, f"work {hero.id}"))
    about = game.words("trip.challenger", person=game.flags["person"], creature=a(foe.name), hp=foe.hp)
    declining = option("withdraw", game.words("trip.withdraw"), "withdraw")
    advice = (choices[0].id, game.words("trip.champion.why"))
    game.show("champion", title, [*text, about], [*choices, declining], advice)


def fought(game: Campaign, _: str) -> None:
    season, outcome = game.season, game.world.outcome
    game.world.goto, buried = "", len(season.graves)
    lines = [*company.count_the_cost(game), *rivals.take_stock(game)]
    battle = _conclude(game, "done" if outcome == "won" else "failed")
    if game.story.heroes:
        game.run(battle.won if outcome == "won" else battle.lost)
    is_beaten = outcome == "surrendered" or not any(hero.hp > 1 for hero in game.story.heroes)
    if is_beaten and not battle.champion:
        taken = game.coins // _ROBBED
        lines += [game.words("trip.robbed", coins=quantity(taken, "coin"))] * bool(taken)
        game.story.state.coins -= taken
    if season.job and not season.event:
        # One who was wanted alive goes to whoever wanted them.
        wanted = f"{CHIEF}.surrendered" in battle.win
        season.captives = tuple(one for one in season.captives if not (wanted and one.id == CHIEF))
    elif not season.ending:
        game.next("captives")
    # A halt for a death, and for a rest if there is another fight to come.
    if game.story.heroes and (len(season.graves) > buried or "work" in season.agenda):
        game.show("aftermath", game.words("trip.afterwards"), [" ".join(lines)], [game.on])
    else:
        game.say(" ".join(lines))
    if outcome == "won" and not battle.foes:
        renown.count_deserters(game)


def settled(game: Campaign, _: str) -> None:
    """A choice has avoided the fight."""
    company.rejoin(game)
    _conclude(game, "settled")


def withdraw(game: Campaign, _: str) -> None:
    game.season.waiting, game.season.agenda = False, ("result lost",)


def _conclude(game: Campaign, outcome: str) -> Battle:
    """Decide what follows from the battle in hand, and return it."""
    season, job, event = game.season, game.season.job, game.country.events.get(game.season.event)
    season.waiting, won = False, outcome != "failed"
    if event and event.fight:
        if job and not won:
            season.agenda = ("result lost",)
        return event.fight
    game.flags.update(thinned=0, roused=0)
    if job:
        season.agenda = (f"result {outcome}",)
        return board.written(game, job)[0].fight
    season.ending = "held" if won else "fallen"
    return game.country.last_fight


def result(game: Campaign, outcome: str) -> None:
    """The job is `done`, `settled` with no fight, `failed`, or `lost` on the way to it."""
    season, job = game.season, game.season.job
    assert job
    events.focus(game)
    kind, tale = board.written(game, job)
    finds = []
    if outcome in _PAID:
        game.flags["jobs-done"] = season.done = season.done + 1
        game.run(tale.done)
        if tribute := renown.tribute(game, job.pay):
            game.say(game.words("name.tribute", coins=quantity(tribute, "coin")))
        effects.change_coins(game.story, job.pay + tribute)
        if kind.lair:
            plans.break_up(game)
        else:
            plans.setback(game, str(job.stake if outcome == "done" else (job.stake + 1) // 2))
        finds = ["find"] * (outcome == "done" and game.lots().chance(kind.finds))
    else:
        game.run(tale.failed if outcome == "failed" else None)
        game.say(game.words("trip.lair", leader=game.flags["leader"]) * (kind.lair and outcome == "failed"))
        game.say(game.words("trip.unpaid"))
        season.board += (job,) * (kind.lair and job.faction in game.active)
    if kind.fight.prize:
        game.run(Effect(take=(kind.fight.prize,)))
    fallen = [grave.name for grave in season.graves[season.mourned :]]
    entry = game.words(f"journal.{outcome}", title=game.fill(tale.title))
    game.record(f"{entry} {game.words('journal.dead', heroes=listed(fallen))}" if fallen else entry)
    season.at, season.mourned = job.place, len(season.graves)
    game.drop_job()
    season.agenda = ("captives", *finds, *["day"] * kind.days, "promote", f"crossroads {outcome}")


def crossroads(game: Campaign, outcome: str) -> None:
    """Home to rest, or straight on to a job nearby."""
    season = game.season
    far = land.distances(season, season.at)
    near = [job for job in board.within_reach(game) if far[job.place] <= 1 and outcome in _PAID]
    near = sorted(near, key=lambda job: -board.worth(game, job))[:_MOST_AHEAD]
    way_home = game.words("trip.home", home=game.flags["home"], days=quantity(far[season.home], "day"))
    ahead = [board.offer(game, job) for job in near]
    advice = ("home", game.words("trip.home.why"))
    is_ready = company.is_fresh(game) and len(game.story.heroes) == MAX_PARTY
    if near and is_ready and board.danger_of(game, near[0]) in ("easy", "fair"):
        advice = (ahead[0].id, game.words("trip.onward.why"))
    title = game.dated(game.words("trip.leaving", place=game.place_name(season.at)))
    text = f"{company.health(game)} {game.words('trip.onward')}" if near else events.line(game, "talk")
    game.show("crossroads", title, [text], [option("home", way_home, "homeward"), *ahead], advice)


def homeward(game: Campaign, _: str) -> None:
    season = game.season
    season.agenda = (*["day"] * land.distances(season, season.at)[season.home], "arrive")
