"""The home town: where a season begins, and where each trip starts and ends."""

from solo.campaign import board, company, land, market, plans, renown
from solo.campaign.context import Campaign, going_on, option
from solo.campaign.words import bullets
from solo.combat import rests
from solo.model.country import NUMBER_FLAGS, TEXT_FLAGS
from solo.model.english import listed, quantity
from solo.model.story import MAX_PARTY

_FIRST_JOBS = 4
_CLOSING = 14  # The days left from which the advice is to build.
_MOST_NEWS = 2  # The latest. More would push the plans off the screen.


def begin(game: Campaign, _: str) -> None:
    season = game.season
    if season.day:
        return
    game.flags.update(dict.fromkeys(TEXT_FLAGS, "") | dict.fromkeys(NUMBER_FLAGS, 0) | game.flags)
    land.lay_out(game)
    land.change(season, season.home, seen=True)
    season.day, season.level = 1, max(hero.sheet.level for hero in game.story.heroes)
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
    for hero in season.bench[: MAX_PARTY - len(game.story.heroes)]:
        company.take_the_road(game, hero)
    told = len(game.context.events)
    rests.long_rest(game.context)
    del game.context.events[told:]  # That beds mend people goes without saying, every time.
    game.next("event town")


def calendar(game: Campaign) -> str:
    """The job, the day and each faction's next step. It moves the focus, so a look must use a copy."""
    season, lines = game.season, []
    if job := season.job:
        game.focus(job.faction, job.place, job.person)
        lines.append(game.words("calendar.job", title=game.fill(board.written(game, job)[1].title)))
    lines.append(game.words("calendar", day=season.day, days=game.country.days))
    return "\n".join((*lines, bullets(plans.standing(game, faction) for faction in season.plans)))


def show(game: Campaign, _: str) -> None:
    season, country = game.season, game.country
    if any(hero.sheet.level < season.level for hero in game.story.heroes):
        company.promote(game, "")
        if season.waiting:
            return
    season.event = ""
    news, season.news = bullets(season.news[-_MOST_NEWS:]), ()
    standings = bullets(plans.standing(game, faction) for faction in season.plans)
    jobs, last_day = board.within_reach(game), season.day >= country.days
    works = game.story.present(country.works)
    hurt, fit = (listed(pair[side].sheet.name for pair in company.reliefs(game)) for side in (0, 1))
    wares = market.window(game)
    # Whether each is offered, its order and its words. Those that come and go are last, so numbers stay put.
    choices = {
        "stand": (last_day, "eve", game.words("town.stand")),
        "jobs": (jobs, "board", game.words("town.jobs", count=len(jobs))),
        "idle": (not (jobs or last_day), "wait", game.words("town.idle")),
        "market": (True, "market", game.words("town.market.window" if wares else "town.market", wares=wares)),
        "company": (True, "company", game.words("town.company")),
        "works": (works, "works", game.words("town.works")),
        "wait": (jobs, "wait", game.words("town.wait")),
        "hire": (company.wants_hands(game), "hiring", game.words("town.hire")),
        "relieve": (hurt, "relieve", game.words("town.relieve", hurt=hurt, fit=fit)),
    }
    aka = {
        id: game.words(f"town.{id}.aka").split(", ") for id in ("jobs", "market", "company", "works", "wait")
    }
    offered = [
        option(id, text, order, aka=aka.get(id, ()))
        for id, (is_open, order, text) in choices.items()
        if is_open
    ]
    coins, advised = quantity(game.coins, "coin"), _advice(game, [choice.id for choice in offered])
    purse = game.words("town.purse", level=season.level, coins=coins, name=renown.in_words(game))
    game.show(
        "town", game.words("town.title", home=game.flags["home"], day=season.day, days=country.days),
        [news, standings, f"{purse} {company.roll_call(game)}"], offered,
        (advised, game.words(f"town.{advised}.why")), safe=True,
    )  # fmt: skip


def _advice(game: Campaign, offered: list[str]) -> str:
    season = game.season
    hurt = sum(hero.id in season.wounds for hero in game.story.heroes)
    wanted = {
        "relieve": True,
        "hire": True,
        "company": hurt and "stand" in offered and company.surgeons_bill(game) <= game.coins,
        "works": game.country.days - season.day < _CLOSING and _open_works(game),
        "market": market.advised(game),
        "wait": hurt > 1,
        "jobs": True,
        "stand": True,
    }
    return next((id for id, is_wanted in wanted.items() if is_wanted and id in offered), "idle")


def _open_works(game: Campaign) -> list[str]:
    works = game.story.present(game.country.works).items()
    return [id for id, choice in works if -game.story.scope.number(choice.effect.coins or 0) <= game.coins]


def show_works(game: Campaign, _: str) -> None:
    """What is too dear is listed, so that the company can save for it."""
    affordable, works = _open_works(game), game.story.present(game.country.works)
    dear = [game.fill(choice.text) for id, choice in works.items() if id not in affordable]
    text = [
        game.words("works.text", day=game.country.days, coins=quantity(game.coins, "coin")),
        bullets(game.words("works.dear", work=work) for work in dear),
    ]
    choices = [*(going_on(works[id]) for id in affordable), game.back]
    advice = (choices[0].id, game.words("works.why")) if affordable else ("back",)
    game.show("works", game.words("town.works"), text, choices, advice)


def wait(game: Campaign, idle: str) -> None:
    """A day; and with no work to be had, on until there is some."""
    jobs = board.within_reach(game)
    if game.season.day < game.country.days and not (idle and jobs):
        game.next("day town", *["wait idle"] * (not jobs))
