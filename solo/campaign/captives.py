"""Prisoners: questioning them, and letting them go, ransoming, killing or recruiting them."""

from msgspec.structs import replace

from solo.campaign import company, renown, rivals
from solo.campaign.context import Campaign, option, orders
from solo.campaign.words import is_nameless, with_article
from solo.model.effects import Choice, Effect
from solo.model.english import counted, listed
from solo.model.season import Parting
from solo.model.sheet import Recruit
from solo.model.terms import Test
from solo.story import effects, prisoners

_SECRET = 17  # What it takes to learn of a lair.


def _ransom(game: Campaign) -> int:
    return sum(3 + captive.sheet.hp // 2 for captive in game.season.captives)


def show(game: Campaign, questioned: str) -> None:
    """The first of them is given a name, and speaks for the rest."""
    season = game.season
    if not season.captives or not game.story.heroes:
        season.captives = ()
        return
    first, *rest = season.captives
    kind = rivals.kind_of(game, first)
    if is_nameless(first.sheet):
        first = replace(first, sheet=replace(first.sheet, name=game.deal_name(), stock=kind))
        season.captives = (first, *rest)
    name = first.sheet.name
    them, coins = game.words("captives.them") if rest else name, counted(_ransom(game), "coin")
    choices = [
        option("spare", game.words("captives.spare", captives=them), "release spared",
               aka=["free", "spare all"]),
        option("ransom", game.words("captives.ransom", captives=them, coins=coins), "release ransomed",
               aka=["bind", "sell"]),
        option("kill", game.words("captives.kill", captives=them, faction=game.faction.name), "execute",
               aka=["kill all", "hang"]),
    ]  # fmt: skip
    if not questioned and _lair_is_hidden(game):
        choices.insert(0, _question(game, name))
    if kind and not renown.dread(game) and len(game.company) < company.MAX_COMPANY:
        choices.append(option("recruit", game.words("captives.recruit", captive=name), "turn-coat"))
    held = f"{name}, {with_article(game.catalog.creatures[kind].name)}" if kind else name
    if rest:
        named = [one.sheet.name for one in rest if not is_nameless(one.sheet)]
        others = [counted(len(rest) - len(named), "other")] * (len(rest) > len(named))
        held = game.words("captives.with", first=held, rest=listed([*named, *others]))
    text = game.words("captives.text", captives=held, name=renown.in_words(game))
    advice = (choices[0].id, game.words("captives.why"))
    game.show("prisoners", game.words("captives.title"), [text], choices, advice)


def _question(game: Campaign, name: str) -> Choice:
    """One try. A name of either kind makes it easier."""
    aptitude = "intimidation" if renown.dread(game) else "persuasion"
    test = Test("presence", aptitude, _SECRET - 2 * abs(renown.degree(game)))
    names = {"captive": name, "leader": game.flags["leader"]}
    silence = Effect(say=game.words("captives.silent", **names))
    effect = orders("captives asked", test=test, success=orders("reveal"), failure=silence)
    return Choice("question", effect, game.words("captives.question", **names))


def _lair_is_hidden(game: Campaign) -> bool:
    faction = game.season.faction
    return faction in game.active and any(s.hidden and s.lair == faction for s in game.season.sites.values())


def _dispose(game: Campaign, fate: str, mercy: int) -> tuple[Recruit, ...]:
    captives, game.season.captives = game.season.captives, ()
    for captive in captives:
        prisoners.count_fate(game.story, captive.id, fate)
    game.flags["mercy"] = game.number("mercy") + mercy
    return captives


def release(game: Campaign, how: str) -> None:
    paid = how == "ransomed"
    if paid:
        effects.change_coins(game.story, _ransom(game))
    parting: Parting = "ransomed" if paid else "spared"
    first, *rest = _dispose(game, "bound" if paid else "spared", 0 if paid else 1)
    for captive in (first, *(other for other in rest if other.id in game.season.rivals)):
        if name := rivals.remember(game, captive, parting):
            game.say(game.words("rival.remembers", rival=name))


def execute(game: Campaign, _: str) -> None:
    captives = _dispose(game, "killed", -2)
    for captive in captives:
        if captive.id in game.season.rivals:
            rivals.change(game, captive.id, fate="dead")
    game.season.orders += (f"setback {1 + len(captives)}",)


def recruit(game: Campaign, _: str) -> None:
    """The first of them joins, and the rest go free."""
    first, *_rest = _dispose(game, "spared", 1)
    if first.id in game.season.rivals:
        rivals.change(game, first.id, fate="joined")
    past = game.words("captives.past", faction=game.faction.name, place=game.place_name(game.season.at))
    rivals.sign_on(game, first.sheet, past)
