"""Prisoners: questioning them, and letting them go, ransoming, killing or recruiting them."""

from msgspec.structs import replace

from solo.campaign import company, events, renown, rivals
from solo.campaign.context import Campaign, going_on, option, orders
from solo.campaign.words import is_nameless
from solo.model.effects import Choice, Effect
from solo.model.english import a, listed, quantity
from solo.model.season import Parting
from solo.model.sheet import Recruit
from solo.model.terms import Test
from solo.story import effects, prisoners

_SECRET, _LOYALTY = 17, 15  # What it takes to learn of a lair, and to make one change sides.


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
    them, coins = game.words("captives.them") if rest else name, quantity(_ransom(game), "coin")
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
        choices.append(_offer_a_place(game, name))
    held = f"{name}, {a(game.catalog.creatures[kind].name)}" if kind else name
    if rest:
        named = [one.sheet.name for one in rest if not is_nameless(one.sheet)]
        count = len(rest) - len(named)
        others = [game.words("captives.others" if count > 1 else "captives.other", count=count)] * bool(count)
        held = game.words("captives.with", first=held, rest=listed([*named, *others]))
    text = game.words("captives.text", captives=held, name=renown.in_words(game))
    advice = (choices[0].id, game.words("captives.why"))
    game.show("prisoners", game.words("captives.title"), [text], choices, advice)


def _question(game: Campaign, name: str) -> Choice:
    """One try, in whichever way the company is best at. A name of either kind makes it easier."""
    against = _SECRET - 2 * abs(renown.degree(game))
    tests = (
        Test("presence", "persuasion", against),
        Test("presence", "intimidation", against),
        Test("might", "intimidation", against),
    )
    test = max(tests, key=game.chance)
    names = {"captive": name, "leader": game.flags["leader"]}
    silence = Effect(say=game.words("captives.silent", **names))
    effect = orders("captives asked", test=test, success=orders("reveal"), failure=silence)
    return Choice("question", effect, game.words("captives.question", **names))


def _offer_a_place(game: Campaign, name: str) -> Choice:
    test = Test("presence", "persuasion", _LOYALTY - 2 * renown.degree(game))
    refusal = orders("release spared", say=game.words("captives.declines", captive=name))
    effect = Effect(test=test, success=orders("turn-coat"), failure=refusal)
    return going_on(Choice("recruit", effect, game.words("captives.recruit", captive=name)))


def _lair_is_hidden(game: Campaign) -> bool:
    faction = game.season.faction
    return faction in game.active and any(s.hidden and s.lair == faction for s in game.season.sites.values())


def _dispose(game: Campaign, fate: str, mercy: int) -> tuple[Recruit, ...]:
    captives, game.season.captives = game.season.captives, ()
    for captive in captives:
        prisoners.count_fate(game.story, captive.id, fate)
    game.flags.update(mercy=game.number("mercy") + mercy, person=captives[0].sheet.name)
    return captives


def release(game: Campaign, how: str) -> None:
    paid = how == "ransomed"
    if paid:
        effects.change_coins(game.story, _ransom(game))
    parting: Parting = "ransomed" if paid else "spared"
    first, *rest = _dispose(game, "bound" if paid else "spared", 0 if paid else 1)
    known = (first, *(other for other in rest if other.id in game.season.rivals))
    names = list(filter(None, (rivals.remember(game, captive, parting) for captive in known)))
    farewell = "" if paid else events.line(game, "sparing")
    game.say(farewell or game.words("rival.remembers", rival=listed(names)) * bool(names))


def execute(game: Campaign, _: str) -> None:
    captives = _dispose(game, "killed", -min(2, len(game.season.captives)))
    game.say(events.line(game, "killing"))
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
