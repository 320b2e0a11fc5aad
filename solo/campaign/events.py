"""Events: the screens that are dealt on the road, in town and on the way in to a job."""

from solo.campaign import battles, board, land, musters, rivals, stakes
from solo.campaign.context import Campaign, going_on
from solo.model.country import Happening

_CHANCES = {"road": 60, "town": 50}  # That there is an event, in 100.


def focus(game: Campaign) -> None:
    """Set the flags for the job in hand, or with none for any faction."""
    season = game.season
    season.rival = ""
    _pick_hero(game)
    game.flags["job"] = season.job.kind if season.job else ""
    if job := season.job:
        game.focus(job.faction, job.place, job.person)
    else:
        game.focus(game.lots().pick(game.active or list(season.plans)))


def _pick_hero(game: Campaign) -> None:
    sheet = game.lots().pick(game.story.heroes).sheet
    game.flags.update(hero=sheet.name, calling=sheet.hero_class)


def line(game: Campaign, deck: str) -> str:
    """The text of an event about one of the company, while the deck has any that have not been told."""
    _pick_hero(game)
    event = game.deal_event(deck, most=1)
    return game.fill(event.text) if event else ""


def road(game: Campaign, _: str) -> None:
    """Someone with a debt to pay comes before any chance meeting."""
    focus(game)
    for id in rivals.due(game, grudge=False)[:1]:
        if (faction := game.season.rivals[id].faction) in game.active and game.season.job:
            game.focus(faction, game.season.job.place)
        if event := game.deal_event("debt"):
            rivals.call_up(game, id)
            return show(game, event)
    return deal(game, "road")


def deal(game: Campaign, deck: str) -> None:
    focus(game)
    if deck in _CHANCES:
        game.flags["person"] = game.deal_name()
    if event := game.deal_event(deck, chance=_CHANCES.get(deck, 100)):
        show(game, event)


def show(game: Campaign, event: Happening) -> None:
    season, on_the_road = game.season, event.at in ("road", "debt")
    season.event = event.id
    where = game.words("trip.road") if on_the_road else str(game.flags["place"])
    title = game.dated(game.fill(event.title) or where)
    text = ["" if on_the_road else first_sight(game), game.fill(event.text)]
    if event.fight:
        ground = game.country.places[season.job.place if season.job else season.at].ground
        level = board.level_for(game, season.job) if season.job else game.foe_level
        battles.show(
            game, title, text, event.choices.values(), event.fight, musters.Odds("easy", level, ground)
        )
    elif event.at == "town" and not (event.choices or event.effect):
        season.news += (text[-1],)  # Words alone are not worth a screen.
    else:
        # An author's choices may all be shut, and the player must not be.
        choices = [going_on(stakes.labelled(game, one)) for one in game.story.present(event.choices).values()]
        game.show(
            "event", title, text, choices, game.likeliest(choices), enter=stakes.told(game, event.effect)
        )


def first_sight(game: Campaign) -> str:
    """The words for the place where the company is, if it has not been here before."""
    season = game.season
    if season.sites[season.at].seen:
        return ""
    land.change(season, season.at, seen=True)
    return game.fill(game.country.places[season.at].text)
