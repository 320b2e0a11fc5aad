"""Prisoners, those who got away, and the name that the company makes by them."""

from msgspec.structs import replace

from solo.campaign import company
from solo.campaign.context import Campaign, a, bullets, counted, listed, option, orders
from solo.combat import morale
from solo.model.creature import Creature
from solo.model.effects import Choice, Effect
from solo.model.english import capital
from solo.model.season import Parting, Rival
from solo.model.sheet import Recruit, Sheet
from solo.model.terms import FOES, Test
from solo.story import effects, prisoners, sheets

_KNOWN, _FAMOUS = 2, 5  # How far from 0 `mercy` must be.
_SEASONING = 6  # The HP that surviving once is worth.
_MOST_FAME = 7  # So that a name can still be lost.
_SECRET = 17  # What it takes to learn of a lair.
_MOST_ABROAD = 4  # Of those who have yet to come back.
_GRUDGES: dict[Parting, int] = {"fled": 85, "ransomed": 70, "spared": 20}  # In 100.
_PARTINGS: dict[Parting, str] = {"fled": "ran from you", "spared": "was let go", "ransomed": "was ransomed"}
_NAMES = {
    -2: ("feared as butchers", "are feared as butchers. Foes will run at a look, and none will give up."),
    -1: ("known as killers", "are known as killers. Foes will run sooner, but leaders fight to the end."),
    0: ("no name yet", "are no better or worse than anyone else."),
    1: ("known for mercy", "are known for mercy. Foes will give up sooner."),
    2: ("famous for mercy", "are famous for mercy. Foes will give up sooner still."),
}
_FEELINGS = {True: "Has not forgiven it.", False: "Owes you."}
_FATES = {"dead": "Dead now.", "joined": "Signed on with you.", "quits": "The debt was paid."}


def renown(game: Campaign) -> int:
    """From -2, for famous killers, to 2."""
    mercy = game.number("mercy")
    return ((abs(mercy) >= _KNOWN) + (abs(mercy) >= _FAMOUS)) * (1 if mercy > 0 else -1)


def reputation(game: Campaign) -> str:
    return _NAMES[renown(game)][0]


def can_talk(sheet: Sheet) -> bool:
    return sheet.surrenders and sheet.morale is not None


def swayed(game: Campaign, sheet: Sheet) -> Sheet:
    """Foes give up sooner to the merciful. From killers they run, and their leader fights to the end."""
    name = renown(game)
    if not name or sheet.morale is None or not can_talk(sheet):
        return sheet
    if name > 0:
        return replace(sheet, morale=max(2, sheet.morale - name))
    if sheet.leader:
        return replace(sheet, morale=None)
    return replace(sheet, morale=max(2, sheet.morale + name - 1), surrenders=name > -2)


def due(game: Campaign, grudge: bool) -> list[str]:
    rivals = game.season.rivals.items()
    return [id for id, one in rivals if not one.fate and one.grudge == grudge and one.due <= game.season.day]


def joining(game: Campaign) -> list[str]:
    """Those with a grudge who would be in this fight: its faction's own, and any whose faction is gone."""
    sides = {id: game.season.rivals[id].faction for id in due(game, grudge=True)}
    return [
        id for id, faction in sides.items() if faction == game.season.faction or faction not in game.active
    ]


def _change(game: Campaign, id: str, **changes: object) -> None:
    game.season.rivals = game.season.rivals | {id: replace(game.season.rivals[id], **changes)}


def call_up(game: Campaign, id: str) -> None:
    """Make this one the rival in hand, and count a return. One with a debt has then paid it."""
    season, rival = game.season, game.season.rivals[id]
    season.rival = id
    game.flags.update(rival=rival.name, met=game.place_name(rival.place))
    later = season.day + game.lots().between(10, 18)
    _change(game, id, returns=rival.returns + 1, due=later, fate="" if rival.grudge else "quits")


def teach(game: Campaign, id: str) -> str:
    """Give a rival a scar, and what was learnt by it. Returns the words for it."""
    known = game.season.rivals[id].lessons
    lesson = game.deal("lesson", {id: one for id, one in game.country.lessons.items() if id not in known})
    if lesson is None:
        return ""
    _change(game, id, lessons=(*known, lesson.id))
    return lesson.text


def as_recruit(game: Campaign, id: str, side: str = FOES) -> Recruit:
    rival = game.season.rivals[id]
    sheet = game.catalog.creatures[rival.creature]
    sheet = replace(sheet, hp=sheet.hp + _SEASONING)
    lessons = [game.country.lessons[lesson] for lesson in rival.lessons if lesson in game.country.lessons]
    for lesson in lessons:
        sheet = sheets.with_perk(sheet, lesson)
    text = " ".join([story_of(game, rival), *(lesson.text for lesson in lessons)])
    return Recruit(id, replace(sheet, name=rival.name, pronoun=rival.pronoun, text=text, leader=False), side)


def story_of(game: Campaign, rival: Rival) -> str:
    faction = game.country.factions[rival.faction].name
    return f"{rival.name}, of {faction}, {_PARTINGS[rival.parting]} at {game.place_name(rival.place)}."


def roll_call(game: Campaign) -> list[str]:
    return [
        f"{story_of(game, one)} {_FATES.get(one.fate) or _FEELINGS[one.grudge]}"
        for one in game.season.rivals.values()
    ]


def show_graves(game: Campaign, _: str) -> None:
    graves = bullets(grave.words for grave in game.season.graves)
    game.show("graves", "The reckoning", [graves, bullets(roll_call(game))], [option("back", "Back")])


def _kind(game: Campaign, foe: Creature | Recruit) -> str:
    """The creature that it is one of, if that is someone who could bear a grudge."""
    id = foe.sheet.stock or prisoners.kind_of(foe.id)
    sheet = game.catalog.creatures.get(id)
    return id if sheet and can_talk(sheet) and sheet.name[:1].islower() else ""


def _remember(game: Campaign, foe: Creature | Recruit, parting: Parting) -> str:
    """Returns the name that it will be known by, or nothing if it will be forgotten."""
    season, lots = game.season, game.lots()
    grudge, day = lots.chance(_GRUDGES[parting]), season.day + lots.between(5, 12)
    if foe.id in season.rivals:
        _change(game, foe.id, parting=parting, grudge=grudge, due=day, place=season.at, fate="")
        return foe.sheet.name
    waiting = sum(not one.fate and not one.returns and one.grudge == grudge for one in season.rivals.values())
    if not (kind := _kind(game, foe)) or 2 * waiting >= _MOST_ABROAD:
        return ""
    name = game.deal_name() if foe.sheet.name[:1].islower() else foe.sheet.name
    rival = Rival(name, kind, foe.sheet.pronoun, season.faction, season.at, parting, grudge, day)
    id = sheets.id_for(name)
    while id in season.rivals or any(hero.id == id for hero in game.company):
        id += "-again"
    season.rivals = season.rivals | {id: rival}
    return name


def take_stock(game: Campaign) -> list[str]:
    """After a fight: note who died, name one who got away, and take the prisoners in hand."""
    season, state = game.season, game.tale.state
    foes = [one for one in game.world.creatures.values() if not one.is_hero]
    held = {prisoner.id for prisoner in state.prisoners}
    for foe in game.world.creatures.values():
        if foe.id in season.rivals and foe.life == "dead" and not foe.in_party:
            _change(game, foe.id, fate="dead")
    captives = [foe for foe in foes if foe.id in held and morale.can_surrender(foe)]
    captives.sort(key=lambda foe: (foe.id not in season.rivals, foe.sheet.name[:1].islower()))
    season.captives, state.prisoners = tuple(Recruit(foe.id, foe.sheet) for foe in captives), ()
    runners = [foe for foe in foes if foe.morale == "fled" and (_kind(game, foe) or foe.id in season.rivals)]
    runners.sort(key=lambda foe: (foe.id not in season.rivals, -foe.sheet.hp))
    for foe in runners[:1]:
        if name := _remember(game, foe, "fled"):
            who = name if name == foe.sheet.name else f"{capital(foe.called)}, whose name is {name},"
            return [f"{who} got away, and had a good look at you first."]
    return []


def _ransom(game: Campaign) -> int:
    return sum(3 + captive.sheet.hp // 2 for captive in game.season.captives)


def show_captives(game: Campaign, questioned: str) -> None:
    season = game.season
    if not season.captives or not game.tale.heroes:
        season.captives = ()
        return
    first, *rest = season.captives
    if first.sheet.name[:1].islower():
        stock = _kind(game, first)
        first = replace(first, sheet=replace(first.sheet, name=game.deal_name(), stock=stock))
        season.captives = (first, *rest)
    name, them = first.sheet.name, "them" if rest else first.sheet.name
    choices = [
        option("spare", f"Let {them} go: a name for mercy, and perhaps a friend", "release spared",
               aka=["free", "spare all"]),
        option("ransom", f"Ransom {them} for {_ransom(game)} coins: they will be back", "release ransomed",
               aka=["bind", "sell"]),
        option("kill", f"Kill {them}: a name for killing, and {game.faction.name} lose time", "execute",
               aka=["kill all", "hang"]),
    ]  # fmt: skip
    if not questioned and _lair_is_hidden(game):
        choices.insert(0, _question(game, name))
    if renown(game) >= 0 and len(game.company) < company.MAX_COMPANY and _kind(game, first):
        choices.append(option("recruit", f"Offer {name} a place in the company", "turn-coat"))
    named = [one.sheet.name for one in rest if not one.sheet.name[:1].islower()]
    more = [counted(len(rest) - len(named), "other")] * (len(rest) > len(named))
    others = f", with {listed([*named, *more])}" * bool(rest)
    kind = game.catalog.creatures.get(_kind(game, first))
    text = f"You hold {name}{f', {a(kind.name)}' if kind else ''}{others}. The company: {reputation(game)}."
    game.show("prisoners", "Prisoners", [text], choices, (choices[0].id, "a prisoner is worth more alive"))


def _question(game: Campaign, name: str) -> Choice:
    """One try. A name of either kind loosens tongues."""
    test = Test(
        "presence", "intimidation" if renown(game) < 0 else "persuasion", _SECRET - 2 * abs(renown(game))
    )
    silence = Effect(say=f"{name} is more afraid of {game.flags['leader']} than of you.")
    effect = orders("captives asked", test=test, success=orders("reveal"), failure=silence)
    return Choice("question", effect, f"Ask {name} where {game.flags['leader']} is")


def _lair_is_hidden(game: Campaign) -> bool:
    faction = game.season.faction
    return faction in game.active and any(s.hidden and s.lair == faction for s in game.season.sites.values())


def _dispose(game: Campaign, fate: str, mercy: int) -> tuple[Recruit, ...]:
    captives, game.season.captives = game.season.captives, ()
    for captive in captives:
        prisoners.count_fate(game.tale, captive.id, fate)
    game.flags["mercy"] = game.number("mercy") + mercy
    return captives


def spread_word(game: Campaign) -> None:
    """Tell the player if the company's name has changed, by whatever deed."""
    game.flags["mercy"] = max(-_MOST_FAME, min(_MOST_FAME, game.number("mercy")))
    if (name := renown(game)) != game.season.renown:
        game.season.renown = name
        game.say(f"Word gets round: you {_NAMES[name][1]}")


def release(game: Campaign, words: str) -> None:
    paid = words == "ransomed"
    if paid:
        effects.change_coins(game.tale, _ransom(game))
    first, *rest = _dispose(game, "bound" if paid else "spared", 0 if paid else 1)
    for captive in (first, *(other for other in rest if other.id in game.season.rivals)):
        if name := _remember(game, captive, "ransomed" if paid else "spared"):
            game.say(f"{name} will remember this.")


def execute(game: Campaign, _: str) -> None:
    captives = _dispose(game, "killed", -2)
    for captive in captives:
        if captive.id in game.season.rivals:
            _change(game, captive.id, fate="dead")
    game.season.orders += (f"setback {1 + len(captives)}",)


def turn_coat(game: Campaign, _: str) -> None:
    first, *_rest = _dispose(game, "spared", 1)
    if first.id in game.season.rivals:
        _change(game, first.id, fate="joined")
    _sign_on(game, first.sheet, f"Fought for {game.faction.name}, until {game.place_name(game.season.at)}.")


def enlist(game: Campaign, _: str) -> None:
    """The rival in hand joins the company, or with none the person of the event."""
    season = game.season
    if season.rival:
        _change(game, season.rival, fate="joined")
        _sign_on(game, as_recruit(game, season.rival).sheet, story_of(game, season.rivals[season.rival]))
    else:
        class_id = game.lots().pick(list(game.catalog.classes))
        company.enlist(game, company.make_recruit(game, class_id, str(game.flags["person"])))


def _sign_on(game: Campaign, sheet: Sheet, past: str) -> None:
    """As a hero of a class that fights in the same part of the field."""
    classes = game.catalog.classes
    like = [id for id, kind in classes.items() if bool(kind.sheet.mana) == bool(sheet.mana)]
    like = [id for id in like if classes[id].sheet.zone == sheet.zone] or like or list(classes)
    pronoun = "they" if sheet.pronoun == "it" else sheet.pronoun
    recruit = company.make_recruit(game, game.lots().pick(like), sheet.name, pronoun)
    company.enlist(game, replace(recruit, sheet=replace(recruit.sheet, text=past)))
