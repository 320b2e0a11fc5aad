"""The home town: where a season begins, and where each trip starts and ends."""

from solo.campaign import board, company, land, market, plans, rivals
from solo.campaign.context import Campaign, bullets, counted, going_on, listed, option
from solo.combat import rests
from solo.model.country import NUMBER_FLAGS, TEXT_FLAGS
from solo.model.english import capital
from solo.model.story import MAX_PARTY

_FIRST_JOBS = 4
_MOST_NEWS = 2  # The latest. More would push the plans off the screen.


def begin(game: Campaign, _: str) -> None:
    season = game.season
    if season.day:
        return
    game.flags.update(dict.fromkeys(TEXT_FLAGS, "") | dict.fromkeys(NUMBER_FLAGS, 0) | game.flags)
    land.lay_out(game)
    land.change(season, season.home, seen=True)
    season.day, season.level = 1, max(hero.sheet.level for hero in game.tale.heroes)
    game.flags.update(day=1, level=season.level, home=game.place_name(season.home))
    text = [game.fill(game.country.places[season.home].text)]
    for faction in season.plans:
        plans.wind(game, faction)
        game.focus(faction)
        text.append(game.fill(game.faction.text))
    for _job in range(_FIRST_JOBS):
        board.post(game)
    company.find_hopefuls(game)
    market.restock(game)
    game.next(*["hiring"] * company.is_short(game))
    game.show("arrival", game.place_name(season.home), text)


def arrive(game: Campaign, _: str) -> None:
    season = game.season
    season.at = season.home
    for hero in season.bench[: MAX_PARTY - len(game.tale.heroes)]:
        company.take_the_road(game, hero)
    told = len(game.context.events)
    rests.long_rest(game.context)
    del game.context.events[told:]  # That beds mend people goes without saying, every time.
    game.next("event town")


def show(game: Campaign, _: str) -> None:
    season, country = game.season, game.country
    if any(hero.sheet.level < season.level for hero in game.tale.heroes):
        company.promote(game, "")
        if season.waiting:
            return
    season.event = ""
    news, season.news = bullets(season.news[-_MOST_NEWS:]), ()
    standings = bullets(plans.standing(game, faction) for faction in season.plans)
    jobs, last_day = board.within_reach(game), season.day >= country.days
    works = game.tale.present(country.works)
    choices = {
        "stand": (last_day, "Go to the gate, for the last fight", "eve"),
        "hire": (company.wants_hands(game), "Hire someone", "hiring"),
        "jobs": (bool(jobs), f"The job board: {len(jobs)} on offer", "board"),
        "idle": (not (jobs or last_day), "Rest until there is something to do", "wait"),
        "market": (True, f"The market{market.window(game)}", "market"),
        "company": (True, "The company", "company"),
        "works": (bool(works), "The town's defences", "works"),
        "wait": (bool(jobs), "Rest a day", "wait"),
    }
    offered = [option(id, text, order) for id, (is_open, text, order) in choices.items() if is_open]
    if pairs := company.reliefs(game):
        hurt, fit = (listed(pair[side].sheet.name for pair in pairs) for side in (0, 1))
        offered.append(option("relieve", f"Leave {hurt} to mend, and take {fit}", "relieve"))
    purse = f"Level {season.level}, {counted(game.coins, 'coin')}, {rivals.reputation(game)}."
    game.show(
        "town", f"{game.flags['home']}, day {season.day} of {country.days}",
        [news, standings, f"{purse} {company.roll_call(game)}"], offered,
        _advice(game, [choice.id for choice in offered]), safe=True,
    )  # fmt: skip


def _advice(game: Campaign, offered: list[str]) -> tuple[str, str]:
    season = game.season
    hurt = sum(hero.id in season.wounds for hero in game.tale.heroes)
    closing = game.country.days - season.day < 14
    bill = company.surgeons_bill(game)
    reasons = {
        "relieve": "the wounded fight badly, and mend only in town",
        "hire": "the company is short of hands",
        "company": "the surgeon is quicker than rest"
        * (bool(hurt) and "stand" in offered and bill <= game.coins),
        "works": "the last fight is near" * (closing and bool(_open_works(game))),
        "market": "there is something there worth its price" * bool(market.advised(game)),
        "wait": "too many are wounded" * (hurt > 1),
        "jobs": "the days are going",
        "stand": "it is time",
    }
    return next(
        ((id, why) for id, why in reasons.items() if why and id in offered), ("idle", "there is no work")
    )


def _open_works(game: Campaign) -> list[str]:
    works = game.tale.present(game.country.works).items()
    return [id for id, choice in works if -game.tale.scope.number(choice.effect.coins or 0) <= game.coins]


def show_works(game: Campaign, _: str) -> None:
    """What is too dear is listed, so that the company can save for it."""
    affordable, works = _open_works(game), game.tale.present(game.country.works)
    dear = [game.fill(choice.text) for id, choice in works.items() if id not in affordable]
    text = [
        f"Whatever is built will be there on day {game.country.days}. You have {counted(game.coins, 'coin')}."
    ]
    text.append(bullets(f"Too dear for now. {capital(words)}." for words in dear))
    choices = [*(going_on(works[id]) for id in affordable), option("back", "Back")]
    game.show("works", "The town's defences", text, choices, (choices[0].id, "coins are no use afterwards"))


def wait(game: Campaign, idle: str) -> None:
    """A day; and with no work to be had, on until there is some."""
    jobs = board.within_reach(game)
    if game.season.day < game.country.days and not (idle and jobs):
        game.next("day town", *["wait idle"] * (not jobs))
