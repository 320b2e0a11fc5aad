"""A trip: the days on the road, what happens there, the job, and what came of it."""

from msgspec.structs import replace

from solo.campaign import battles, board, company, land, market, plans, rivals
from solo.campaign.context import WEEK, Campaign, counted, going_on, option
from solo.model.country import CHIEF, Battle, Happening
from solo.model.creature import Creature
from solo.model.effects import Effect
from solo.model.english import capital
from solo.model.season import Job
from solo.story import effects

_CHANCES = {"road": 60, "town": 50}  # That there is an event, in 100.
_QUIET_DAY = 4  # Every so many days, nothing is posted.
_ROBBED = 3  # The beaten lose one coin in so many.
_SHORTEST_TRIP = 3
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
        game.say(f"It costs {counted(lost, 'day')}.")
    game.next(*["day"] * lost)


def take(game: Campaign, number: str) -> None:
    season = game.season
    job = season.job = next(job for job in season.board if job.number == int(number))
    season.board = tuple(other for other in season.board if other is not job)
    days, kind = land.distances(season, season.at)[job.place], board.written(game, job)[0]
    game.flags.update(thinned=0, roused=0)
    before = (f"event {deck}" for deck in kind.before)
    season.agenda = (*["day"] * days, *["road"] * bool(days), f"reach {job.place}", *before, "work")


def _focus(game: Campaign) -> None:
    season = game.season
    season.rival = ""
    game.flags.update(
        hero=game.lots().pick(game.tale.heroes).sheet.name, job=season.job.kind if season.job else ""
    )
    if job := season.job:
        game.focus(job.faction, job.place, job.person)
    else:
        game.focus(game.lots().pick(game.active or list(season.plans)))


def road(game: Campaign, _: str) -> None:
    """Someone with a debt to pay comes before any chance meeting."""
    _focus(game)
    for id in rivals.due(game, grudge=False)[:1]:
        if (faction := game.season.rivals[id].faction) in game.active and game.season.job:
            game.focus(faction, game.season.job.place)
        if happening := game.deal_event("debt"):
            rivals.call_up(game, id)
            return show_event(game, happening)
    return event(game, "road")


def reach(game: Campaign, place: str) -> None:
    game.season.at = place


def event(game: Campaign, deck: str) -> None:
    _focus(game)
    if deck in _CHANCES:
        game.flags["person"] = game.deal_name()
    if happening := game.deal_event(deck, chance=_CHANCES.get(deck, 100)):
        show_event(game, happening)


def show_event(game: Campaign, happening: Happening) -> None:
    season = game.season
    season.event = happening.id
    where = "On the road" if happening.at in ("road", "debt") else game.flags["place"]
    title = f"{game.fill(happening.title) or where}, day {season.day}"
    text = [_first_sight(game) if happening.at not in ("road", "debt") else "", game.fill(happening.text)]
    if happening.fight:
        ground = game.country.places[season.job.place if season.job else season.at].ground
        odds = battles.Odds(
            "easy", board.level_for(game, season.job) if season.job else game.foe_level, ground
        )
        battles.show(game, title, text, happening.choices.values(), happening.fight, odds)
    elif happening.at == "town" and not (happening.choices or happening.effect):
        season.news += (text[-1],)  # Words alone are not worth a screen.
    else:
        # An author's choices may all be shut, and the player must not be.
        choices = [going_on(choice) for choice in game.tale.present(happening.choices).values()]
        game.show("event", title, text, choices, game.likeliest(choices), enter=happening.effect)


def _first_sight(game: Campaign) -> str:
    season = game.season
    if season.sites[season.at].seen:
        return ""
    land.change(season, season.at, seen=True)
    return game.fill(game.country.places[season.at].text)


def work(game: Campaign, champion: str) -> None:
    season, job = game.season, game.season.job
    assert job
    _focus(game)
    season.event = ""
    kind, tale = board.written(game, job)
    battle = replace(kind.fight, foes=tale.foes or kind.fight.foes, ground=tale.ground or kind.fight.ground)
    title, level = f"{capital(game.place_name(job.place))}, day {season.day}", board.level_for(game, job)
    if battle.champion and not champion:
        return _ask_champion(game, title, [_first_sight(game), game.fill(tale.text)])
    text = [] if champion else [_first_sight(game), game.fill(tale.text)]
    named = []
    if champion:
        others = [hero.id for hero in game.tale.heroes if hero.id != champion]
        season.aside = tuple(game.world.creatures.pop(id) for id in others)
    elif kind.lair:
        text.append(game.fill(game.faction.lair))
        named.append(battles.leader(game))
    elif not (battle.foes or battle.chief):
        for id in rivals.joining(game)[:1]:
            rivals.call_up(game, id)
            words = game.deal_event("grudge")
            seen = game.fill(words.text) if words else rivals.story_of(game, season.rivals[id])
            text.append(f"{seen} {rivals.teach(game, id)}")
            named.append(rivals.as_recruit(game, id))
    odds = battles.Odds(job.danger, level, game.country.places[job.place].ground, tuple(named))
    return battles.show(
        game, title, text, (tale.choices | kind.choices | tale.choices).values(), battle, odds
    )


def _ask_champion(game: Campaign, title: str, text: list[str]) -> None:
    def mettle(hero: Creature) -> int:
        return hero.hp * (4 + hero.sheet.armor + max(hero.sheet.might, hero.sheet.dexterity))

    heroes = sorted(game.tale.heroes, key=mettle, reverse=True)
    choices = [
        option(hero.id, f"{hero.sheet.name} stands for the company ({hero.hp} HP)", f"work {hero.id}")
        for hero in heroes
    ]
    game.show("champion", title, text, choices, (heroes[0].id, "nobody would last longer"))


def fought(game: Campaign, _: str) -> None:
    season, outcome = game.season, game.world.outcome
    game.world.goto, buried = "", len(season.graves)
    lines = [*company.count_the_cost(game), *rivals.take_stock(game)]
    battle = _conclude(game, outcome == "won")
    if game.tale.heroes:
        game.run(battle.won if outcome == "won" else battle.lost)
    if not any(hero.hp > 1 for hero in game.tale.heroes) or outcome == "surrendered":
        lines += [f"They go through your pockets, and find {game.coins // _ROBBED} coins."] * (
            game.coins >= _ROBBED
        )
        game.tale.state.coins -= game.coins // _ROBBED
    if season.job and not season.event:
        # One who was wanted alive goes to whoever wanted them.
        wanted = f"{CHIEF}.surrendered" in battle.win
        season.captives = tuple(one for one in season.captives if not (wanted and one.id == CHIEF))
    elif not season.ending:
        game.next("captives")
    # A halt for a death, and for a rest if there is another fight to come.
    if game.tale.heroes and (len(season.graves) > buried or "work" in season.agenda):
        game.show("aftermath", "Afterwards", [" ".join(lines)], [option("on", "Go on")])
    else:
        game.say(" ".join(lines))


def settled(game: Campaign, _: str) -> None:
    company.rejoin(game)
    _conclude(game, True)


def _conclude(game: Campaign, won: bool) -> Battle:
    """Decide what follows from the battle in hand, and return it."""
    season, job, happening = game.season, game.season.job, game.country.events.get(game.season.event)
    season.waiting = False
    if happening and happening.fight:
        if job and not won:
            season.agenda = ("result lost",)
        return happening.fight
    game.flags.update(thinned=0, roused=0)
    if job:
        season.agenda = (f"result {'done' if won else 'failed'}",)
        return board.written(game, job)[0].fight
    season.ending = "held" if won else "fallen"
    return game.country.last_fight


def result(game: Campaign, outcome: str) -> None:
    season, job = game.season, game.season.job
    assert job
    _focus(game)
    kind, tale = board.written(game, job)
    finds = []
    if outcome == "done":
        game.flags["jobs-done"] = season.done = season.done + 1
        game.run(tale.done)
        effects.change_coins(game.tale, job.pay)
        if kind.lair:
            plans.break_up(game)
        else:
            plans.setback(game, str(job.stake))
        finds = ["find"] * game.lots().chance(kind.finds)
    else:
        game.run(tale.failed if outcome == "failed" else None)
        game.say("There will be no pay for this one.")
        season.board += (job,) * (kind.lair and job.faction in game.active)
    if kind.fight.prize:
        game.run(Effect(take=(kind.fight.prize,)))
    season.at, season.job = job.place, None
    season.agenda = ("captives", *finds, *["day"] * kind.days, "promote", f"crossroads {outcome}")


def crossroads(game: Campaign, outcome: str) -> None:
    """Home to rest, or straight on to a job nearby."""
    season = game.season
    far = land.distances(season, season.at)
    saving = {job: land.distances(season, season.home)[job.place] + far[season.home] - far[job.place]
              for job in board.within_reach(game) if far[job.place] <= 1 and outcome == "done"}  # fmt: skip
    near: list[Job] = sorted(saving, key=lambda job: -board.worth(game, job))[:_MOST_AHEAD]
    home = option("home", f"Home to {game.flags['home']}: {counted(far[season.home], 'day')}", "homeward")
    ahead = [board.offer(game, job) for job in near]
    heroes = game.tale.heroes
    fresh = all(4 * hero.hp >= 3 * hero.sheet.hp and hero.id not in season.wounds for hero in heroes)
    advice = ("home", "the company needs its beds")
    if near and fresh and len(heroes) > 3 and board.danger_of(game, near[0]) in ("easy", "fair"):
        advice = (ahead[0].id, "it is close, and nobody is much hurt")
    state = ", ".join(f"{hero.sheet.name} {hero.hp}/{hero.sheet.hp}" for hero in heroes)
    text = f"{state}. You could go straight on, with no more than a `rest short`." if near else ""
    game.show(
        "crossroads",
        f"Leaving {game.place_name(season.at)}, day {season.day}",
        [text],
        [home, *ahead],
        advice,
    )


def homeward(game: Campaign, _: str) -> None:
    season = game.season
    season.agenda = (*["day"] * land.distances(season, season.at)[season.home], "arrive")
