"""Gear for sale and gear found, both drawn from the catalog by price."""

from solo.campaign import company
from solo.campaign.context import Campaign, option, orders
from solo.model.creature import Creature
from solo.model.effects import Choice, Targets
from solo.model.english import a, capital, listed, quantity
from solo.model.powers import Item
from solo.model.story import Passage, Person
from solo.model.terms import RANKS
from solo.story import effects

_SCENE = "market"
_GEAR, _SUPPLIES = 4, 2
_DEAREST, _DEARER_BY_LEVEL = 25, 40
_POTIONS = 2  # The fewest of the first staple that the advice will set out with.


def _wares(game: Campaign, lasting: bool, dearer: int = 0) -> dict[str, Item]:
    """What suits the company's level, less the gear that it has."""
    top = _DEAREST + _DEARER_BY_LEVEL * (game.season.level + dearer)
    owned = {id for hero in game.company for id in hero.items}
    return {
        id: item
        for id, item in game.catalog.items.items()
        if not item.bound and id not in game.country.staples and 0 < item.price <= top
        if (
            _is_gear(item) and id not in owned and item.price > top // 5
            if lasting
            else item.use and item.consumed
        )
    }


def _is_gear(item: Item) -> bool:
    return bool(item.worn or item.weapon or (item.use and not item.consumed))


def restock(game: Campaign) -> None:
    drawn = [game.deal("ware", _wares(game, lasting)) for lasting in [True] * _GEAR + [False] * _SUPPLIES]
    game.season.stock = tuple(dict.fromkeys(item.id for item in drawn if item))


def find(game: Campaign, _: str) -> None:
    if item := game.deal("ware", _wares(game, lasting=True, dearer=1)):
        game.next(f"carry {item.id}")


def _suits(hero: Creature, item: Item) -> int:
    """0 if it is of no use to this hero."""
    if item.weapon:
        ranks = [RANKS.index(hero.sheet.aptitudes.get(tag, "untrained")) for tag in item.weapon.tags]
        return max(ranks, default=0)
    return 1


def _best_bearer(game: Campaign, item: Item) -> Creature | None:
    def load(hero: Creature) -> list[Item]:
        return [one for one in map(game.story.item, hero.items) if _is_gear(one)]

    def has_better(hero: Creature) -> bool:
        rivals = [
            one for one in load(hero) if (one.weapon and item.weapon) or (item.slot and one.slot == item.slot)
        ]
        return any(one.price >= item.price for one in rivals)

    able = [hero for hero in game.story.heroes if _suits(hero, item) and not has_better(hero)]
    return max(able, key=lambda hero: (_suits(hero, item), -len(load(hero))), default=None)


def window(game: Campaign) -> str:
    """The dearest gear that the company could buy now."""
    items = (game.catalog.items[id] for id in game.season.stock)
    gear = sorted(
        (one for one in items if _is_gear(one) and one.price <= game.coins), key=lambda one: -one.price
    )
    return listed(a(one.called) for one in gear[:2])


def advised(game: Campaign) -> str:
    """What a careful company would buy now, with the wages put by."""
    purse, items = game.coins - company.wages(game), game.catalog.items
    for id in game.country.staples[:1]:
        if sum(hero.items.get(id, 0) for hero in game.story.heroes) < _POTIONS and items[id].price <= purse:
            return id
    gear = [items[id] for id in game.season.stock if _is_gear(items[id]) and items[id].price <= purse]
    best = max((one for one in gear if _best_bearer(game, one)), key=lambda one: one.price, default=None)
    return best.id if best else ""


def show(game: Campaign, _: str) -> None:
    items = [game.catalog.items[id] for id in (*game.season.stock, *game.country.staples)]
    choices = [option(one.id, _label(game, one), f"buy {one.id}", aka=[one.called]) for one in items]
    trader = Person(
        "trader",
        text=(Passage(game.words("market.trader")),),
        sells=dict.fromkeys(one.id for one in items),
        buys=True,
    )
    pick = advised(game)
    game.show(
        _SCENE, game.words("market.title", coins=quantity(game.coins, "coin")), [], [*choices, game.back],
        (pick, game.words("market.why")) if pick else ("back",), people={"trader": trader},
        on_show=tuple(trader.sells),
    )  # fmt: skip


def _label(game: Campaign, item: Item) -> str:
    """Gear that needs training or takes another piece's place says whom it would suit."""
    notes = [game.words("market.dear")] * (item.price > game.coins)
    best = _best_bearer(game, item)
    if _is_gear(item) and (item.weapon or not best):
        notes.append(game.words("market.for", hero=best.sheet.name) if best else game.words("market.useless"))
    aside = f" ({', '.join(notes)})" * bool(notes)
    return f"{capital(item.called)}, {item.price}{aside}."


def buy(game: Campaign, id: str) -> None:
    item = game.catalog.items[id]
    if item.price > game.coins:
        game.say(game.words("market.short", price=item.price, coins=game.coins))
        game.next("market")
        return
    effects.change_coins(game.story, -item.price)
    sold_out(game, id)
    game.next(f"carry {id}")


def taken_from_stock(game: Campaign) -> list[str]:
    """What the trader has parted with by the story's own commands, which are `buy` and theft."""
    marks = game.story.place.marks if game.story.scene.id == _SCENE else ()
    return [id for id in game.season.stock if f"got/{id}" in marks]


def sold_out(game: Campaign, id: str) -> None:
    game.season.stock = tuple(other for other in game.season.stock if other != id)
    game.next("market")


def carry(game: Campaign, id: str) -> None:
    """Ask who is to have it, where that matters."""
    item, heroes = game.catalog.items[id], game.story.heroes
    if not _is_gear(item) or len(heroes) == 1:
        game.run(orders(to=Targets(min(heroes, key=lambda hero: hero.items.get(id, 0)).id), give=(id,)))
        return
    best = _best_bearer(game, item) or heroes[0]
    choices = [
        Choice(hero.id, orders("onward", to=Targets(hero.id), give=(id,)), _bearer(game, hero, item))
        for hero in sorted(heroes, key=lambda hero: hero is not best)
    ]
    text, advice = f"{item.text} {game.words('market.carry')}", (best.id, game.words("market.carry.why"))
    game.show("gear", a(item.called), [text], choices, advice, on_show=(id,))


def _bearer(game: Campaign, hero: Creature, item: Item) -> str:
    gear = [one.called for one in map(game.story.item, hero.items) if _is_gear(one)]
    notes = [
        hero.sheet.hero_class,
        game.words("market.untrained") * (not _suits(hero, item)),
        game.words("market.has", gear=", ".join(gear)) * bool(gear),
    ]
    return f"{hero.sheet.name} ({'; '.join(filter(None, notes))})"
