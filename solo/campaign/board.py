"""The job board: posting work, letting it lapse, and showing what there is."""

from math import prod
from typing import get_args

from solo.campaign import land, plans
from solo.campaign.context import Campaign, option
from solo.model.country import Danger, JobKind, JobVariant, PlaceKind
from solo.model.effects import Choice
from solo.model.english import quantity
from solo.model.season import Job

DANGERS: tuple[Danger, ...] = get_args(Danger)
_PAY = dict(zip(DANGERS, (75, 100, 145, 200), strict=True))  # In percent, as are the next three.
_PAY_PER_LEVEL = 25
_PAY_PER_RUIN = 10
_PAY_PER_DAY = 55
_STAKE_PER_DAY = 2
_STAKES = dict(zip(DANGERS, (-1, 0, 2, 4), strict=True))
_OPEN_FOR = (5, 7)
_NEGLECT = 1  # The days that a faction gains when nobody goes.
_RISKS = dict(zip(DANGERS, (0.95, 0.85, 0.6, 0.05), strict=True))  # How the advice weighs each.


def written(game: Campaign, job: Job) -> tuple[JobKind, JobVariant]:
    kind = game.country.jobs[job.kind]
    return kind, kind.tales[job.tale]


def post(game: Campaign, faction: str = "", lair: str = "") -> None:
    """A job of a kind that is not on the board, from among the tales told least."""
    season, lots, places = game.season, game.lots(), game.country.places
    up = [job.faction for job in season.board]
    faction = faction or min(lots.shuffled(game.active or season.plans), key=up.count)
    game.focus(faction)
    sites = [lair] if lair else _places_for_work(game)

    def suits(tale: JobVariant, place: PlaceKind) -> bool:
        """One that does not say where it happens supposes a sky."""
        if tale.at:
            return not {place.ground, *place.tags}.isdisjoint(tale.at)
        return bool(lair) or "underground" not in game.catalog.grounds[place.ground].tags

    def site_for(tale: JobVariant) -> str:
        return next((id for id in sites if suits(tale, places[id])), "")

    kinds = {id: kind for id, kind in game.country.jobs.items() if kind.lair == bool(lair)}
    tales = {
        f"{kind.id}/{id}": (kind, tale)
        for kind in kinds.values()
        for id, tale in game.story.present(kind.tales).items()
        if site_for(tale)
    }
    shown = {job.kind for job in season.board}
    fresh = {id: (kind, tale) for id, (kind, tale) in tales.items() if kind.id not in shown}
    dealt = game.deal("tale", fresh, 2) or game.deal("tale", tales)
    if dealt is None:
        return
    kind, tale = dealt
    danger, place = lots.pick(kind.dangers), site_for(tale)
    game.deal("place", {place: place})
    pay, stake = _terms(game, kind, danger, place)
    until = game.country.days if lair else season.day + lots.between(*_OPEN_FOR)
    season.posted += 1
    season.board += (
        Job(season.posted, kind.id, tale.id, faction, place, game.deal_name(), danger, pay, until, stake),
    )


def _places_for_work(game: Campaign) -> list[str]:
    """The best first: within reach, with no job already, and used least."""
    season = game.season
    far, busy = land.distances(season, season.home), {job.place for job in season.board}
    ids = [id for id, site in season.sites.items() if not (site.lair or site.ruined or id == season.home)]
    ids = game.lots().shuffled(ids)
    ids.sort(key=lambda id: (far[id] > land.FARTHEST, id in busy, season.dealt.get(f"place/{id}", 0)))
    return ids or [season.home]


def _terms(game: Campaign, kind: JobKind, danger: Danger, place: str) -> tuple[int, int]:
    """Its pay and its stake. Far work is worth more, or nobody would ever leave sight of the town."""
    season = game.season
    further = max(0, land.distances(season, season.home)[place] - 1)
    shares = (
        _PAY[danger],
        100 + _PAY_PER_LEVEL * (game.foe_level - 1),
        max(50, 100 - _PAY_PER_RUIN * sum(site.ruined for site in season.sites.values())),
        100 + _PAY_PER_DAY * further,
    )
    pay = kind.pay * prod(shares) // 100 ** len(shares) // 5 * 5
    return pay, max(0, kind.stake + _STAKES[danger] + _STAKE_PER_DAY * further)


def reveal(game: Campaign, _: str) -> None:
    """The lair of the faction in hand goes on the map, and on the board."""
    season, faction = game.season, game.season.faction
    for id, site in season.sites.items():
        if site.hidden and site.lair == faction and faction in game.active:
            land.change(season, id, hidden=False)
            post(game, faction, id)
            days = quantity(land.distances(season, season.home)[id], "day")
            game.say(
                game.words("board.lair", leader=game.flags["leader"], place=game.place_name(id), days=days)
            )


def expire(game: Campaign) -> None:
    season = game.season
    lapsed = [job for job in season.board if job.until < season.day and not written(game, job)[0].lair]
    season.board = tuple(job for job in season.board if job not in lapsed)
    for job in lapsed:
        game.focus(job.faction, job.place, job.person)
        season.news += (game.fill(written(game, job)[1].ignored),)
        plans.advance(game, job.faction, _NEGLECT)


def level_for(game: Campaign, job: Job) -> int:
    return max(game.foe_level, game.country.lair_level * written(game, job)[0].lair)


def danger_of(game: Campaign, job: Job) -> Danger:
    """As it would be for this company, which may be behind the foes or ahead of them."""
    behind = level_for(game, job) - game.season.level
    behind += behind > 0 and written(game, job)[0].lair  # A leader is no match to be even a level short of.
    return DANGERS[max(0, min(len(DANGERS) - 1, DANGERS.index(job.danger) + int(behind / 2)))]


def days_for(game: Campaign, job: Job) -> int:
    """From here to there, the work, and home."""
    far = land.distances(game.season, job.place)
    return far[game.season.at] + written(game, job)[0].days + far[game.season.home]


def within_reach(game: Campaign) -> list[Job]:
    """The oldest first, and lairs last."""
    jobs = (job for job in game.season.board if game.season.day + days_for(game, job) <= game.country.days)
    return sorted(jobs, key=lambda job: written(game, job)[0].lair)


def offer(game: Campaign, job: Job) -> Choice:
    season, (kind, tale) = game.season, written(game, job)
    game.focus(job.faction, job.place, job.person)
    days, left = quantity(days_for(game, job), "day"), job.until - season.day
    text = game.words(
        "board.job", title=game.fill(tale.title), pay=job.pay, days=days, danger=danger_of(game, job)
    )
    if not kind.lair:
        text += "\n   " + game.words(
            "board.stakes" if left else "board.stakes.tomorrow", faction=game.faction.name,
            days=quantity(job.stake, "day"), left=quantity(left + 1, "day"), threat=game.fill(tale.threat),
        )  # fmt: skip
    twin = any(other.kind == job.kind and other.number < job.number for other in season.board)
    aka = [game.place_name(job.place), job.person]
    return option(f"{kind.id}-{job.number}" if twin else kind.id, text, f"take {job.number}", aka=aka)


def worth(game: Campaign, job: Job) -> float:
    """By the day, to a careful company."""
    left = plans.days_left(game, job.faction)
    pressing = left is not None and game.season.day + left <= game.country.days + 5
    delay = 25 if written(game, job)[0].lair else job.stake
    gain = 8 + delay * pressing + job.pay / (10 + 3 * game.season.level)
    return _RISKS[danger_of(game, job)] * gain / days_for(game, job)


def show(game: Campaign, _: str) -> None:
    jobs = within_reach(game)
    choices = [offer(game, job) for job in jobs]
    advice: tuple[str, ...] = ("back",)
    if jobs:
        best = max(jobs, key=lambda job: worth(game, job))
        advice = (choices[jobs.index(best)].id, game.words("board.why"))
    lairs = game.words("board.lairs") * any(written(game, job)[0].lair for job in jobs)
    text = f"{game.words('board.text')} {lairs}".strip()
    game.show("board", game.dated(game.words("board.title")), [text], [*choices, game.back], advice)
