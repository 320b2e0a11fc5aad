"""The course of a season: orders are carried out until a screen waits for the player."""

from collections.abc import Callable

from solo.campaign import (
    board,
    captives,
    company,
    delves,
    events,
    finale,
    land,
    market,
    plans,
    renown,
    rivals,
    town,
    trips,
)
from solo.campaign.context import Campaign
from solo.combat.core import Context
from solo.model.content import Content
from solo.story import levels
from solo.story.context import StoryContext


def step(context: Context, content: Content) -> bool:
    """Do the next thing that is the season's to do. False if it is the story's turn."""
    world, season = context.world, context.world.season
    country = content.adventure.country if content.adventure else None
    if not (season and country) or world.due or world.ending or world.story.stage not in ("idle", "leaving"):
        return False
    game = Campaign(StoryContext(context, content, strict=True), country, season)
    if season.orders:
        order, season.orders = season.orders[0], season.orders[1:]
    elif not game.story.heroes and season.day and not _has_ended(game):
        order = _after_the_last_death(game)
    elif world.goto:
        season.waiting = True  # An author's own scene, if it is not ours, goes on with `season: onward`.
        return False
    elif season.waiting and (taken := market.taken_from_stock(game)):
        season.waiting, order = False, f"sold-out {taken[0]}"
    elif season.waiting and not _has_trained(game):
        return False
    else:
        season.waiting = False
        order, season.agenda = (*season.agenda, "town")[0], season.agenda[1:]
    verb, _, words = order.partition(" ")
    if season.day:
        renown.spread_word(game)
    if season.day or verb == "begin":
        _ORDERS[verb](game, words)
    return True


def _has_trained(game: Campaign) -> bool:
    return (
        game.story.scene.id == company.LEVEL
        and bool(game.story.state.annex)
        and not levels.options(game.story)
    )


def _has_ended(game: Campaign) -> bool:
    return game.story.adventure.scenes.get(game.world.goto, game.story.scene).ending != ""


def _after_the_last_death(game: Campaign) -> str:
    """The story would end here, with no screen waited for."""
    season = game.season
    for hero in game.world.party:
        game.say(company.bury(game, hero))
    game.world.goto = ""
    order = "epilogue" if season.ending else "wiped"
    if season.job and board.written(game, season.job)[0].lair and season.job.faction in game.active:
        season.board += (season.job,)
    game.drop_job()
    season.waiting, season.agenda, season.captives = False, (), ()
    return order


def _onward(game: Campaign, _: str) -> None:
    # An order just before this one may have put up a screen of its own.
    game.season.waiting = bool(game.world.goto)


_ORDERS: dict[str, Callable[[Campaign, str], None]] = {
    # Those that an author can give.
    "begin": town.begin,
    "onward": _onward,
    "burn": plans.burn,
    "close-road": land.close_road,
    "swallow": plans.swallow,
    "reveal": board.reveal,
    "enlist": rivals.enlist,
    "find": market.find,
    "mend": company.mend,
    "delay": trips.delay,
    "setback": plans.setback,
    # The town.
    "arrive": town.arrive,
    "town": town.show,
    "wait": town.wait,
    "works": town.show_works,
    "board": board.show,
    "market": market.show,
    "buy": market.buy,
    "sold-out": market.sold_out,
    "carry": market.carry,
    "company": company.show,
    "hiring": company.show_hopefuls,
    "hire": company.hire,
    "ask-swap": company.ask_swap,
    "swap": company.swap,
    "relieve": company.relieve,
    "operate": company.operate,
    "promote": company.promote,
    "graves": rivals.show_graves,
    # A trip.
    "take": trips.take,
    "day": trips.pass_day,
    "ripen": plans.ripen,
    "fulfil": plans.fulfil,
    "road": events.road,
    "reach": trips.reach,
    "event": events.deal,
    "descend": delves.descend,
    "enter": delves.enter,
    "room": delves.show_room,
    "ways": delves.show_ways,
    "work": trips.work,
    "fought": trips.fought,
    "settled": trips.settled,
    "withdraw": trips.withdraw,
    "captives": captives.show,
    "release": captives.release,
    "execute": captives.execute,
    "turn-coat": captives.recruit,
    "result": trips.result,
    "crossroads": trips.crossroads,
    "homeward": trips.homeward,
    # The end.
    "eve": finale.eve,
    "last-fight": finale.last_fight,
    "wiped": finale.wiped,
    "epilogue": finale.epilogue,
}
