"""Foes who got away or were let go, and who come back with a grudge or a debt."""

from msgspec.structs import replace

from solo.campaign import company, renown
from solo.campaign.context import Campaign
from solo.campaign.words import bullets, is_nameless
from solo.combat import morale
from solo.model.creature import Creature
from solo.model.season import Parting, Rival
from solo.model.sheet import Recruit, Sheet
from solo.model.terms import FOES
from solo.story import prisoners, sheets

_EXTRA_HP, _LEAST_MORALE = 6, 9  # Of one who has come back.
_MOST_WAITING = 2  # With a grudge, and with a debt, who have yet to come back.
_GRUDGES: dict[Parting, int] = {"fled": 85, "ransomed": 70, "spared": 20}  # In 100.


def due(game: Campaign, grudge: bool) -> list[str]:
    rivals = game.season.rivals.items()
    return [id for id, one in rivals if not one.fate and one.grudge == grudge and one.due <= game.season.day]


def joining(game: Campaign) -> list[str]:
    """Those with a grudge who would be in this fight: its faction's own, and any whose faction is gone."""
    sides = {id: game.season.rivals[id].faction for id in due(game, grudge=True)}
    return [
        id for id, faction in sides.items() if faction == game.season.faction or faction not in game.active
    ]


def change(game: Campaign, id: str, **changes: object) -> None:
    game.season.rivals = game.season.rivals | {id: replace(game.season.rivals[id], **changes)}


def call_up(game: Campaign, id: str) -> None:
    """Make this one the rival in hand, and count a return. One with a debt has then paid it."""
    season, rival = game.season, game.season.rivals[id]
    season.rival = id
    game.flags.update(rival=rival.name, met=game.place_name(rival.place))
    later = season.day + game.lots().between(10, 18)
    change(game, id, returns=rival.returns + 1, due=later, fate="" if rival.grudge else "quits")


def teach(game: Campaign, id: str) -> str:
    """Give a rival a scar, and what was learnt by it. Returns the words for it."""
    known = game.season.rivals[id].lessons
    lesson = game.deal("lesson", {id: one for id, one in game.country.lessons.items() if id not in known})
    if lesson is None:
        return ""
    change(game, id, lessons=(*known, lesson.id))
    return lesson.text


def as_recruit(game: Campaign, id: str, side: str = FOES) -> Recruit:
    rival = game.season.rivals[id]
    sheet = game.catalog.creatures[rival.creature]
    sheet = replace(sheet, hp=sheet.hp + _EXTRA_HP, morale=sheet.morale and max(sheet.morale, _LEAST_MORALE))
    lessons = [game.country.lessons[lesson] for lesson in rival.lessons if lesson in game.country.lessons]
    for lesson in lessons:
        sheet = sheets.with_perk(sheet, lesson)
    text = " ".join([story_of(game, rival), *(lesson.text for lesson in lessons)])
    return Recruit(id, replace(sheet, name=rival.name, pronoun=rival.pronoun, text=text, leader=False), side)


def story_of(game: Campaign, rival: Rival) -> str:
    faction = game.country.factions[rival.faction].name
    return game.words(
        f"rival.{rival.parting}", rival=rival.name, faction=faction, place=game.place_name(rival.place)
    )


def roll_call(game: Campaign) -> list[str]:
    return [
        f"{story_of(game, one)} {game.words(f'rival.{state}')}"
        for one in game.season.rivals.values()
        for state in [one.fate or ("grudge" if one.grudge else "debt")]
    ]


def show_graves(game: Campaign, _: str) -> None:
    graves = bullets(grave.words for grave in game.season.graves)
    game.show("graves", game.words("grave.title"), [graves, bullets(roll_call(game))], [game.back])


def kind_of(game: Campaign, foe: Creature | Recruit) -> str:
    """The creature that it is one of, if that is someone who could bear a grudge."""
    id = foe.sheet.stock or prisoners.kind_of(foe.id)
    sheet = game.catalog.creatures.get(id)
    return id if sheet and renown.can_talk(sheet) and is_nameless(sheet) else ""


def remember(game: Campaign, foe: Creature | Recruit, parting: Parting) -> str:
    """Returns the name that it will be known by, or nothing if it will be forgotten."""
    season, lots = game.season, game.lots()
    grudge, day = lots.chance(_GRUDGES[parting]), season.day + lots.between(5, 12)
    if foe.id in season.rivals:
        change(game, foe.id, parting=parting, grudge=grudge, due=day, place=season.at, fate="")
        return foe.sheet.name
    waiting = sum(not one.fate and not one.returns and one.grudge == grudge for one in season.rivals.values())
    if not (kind := kind_of(game, foe)) or waiting >= _MOST_WAITING:
        return ""
    name = game.deal_name() if is_nameless(foe.sheet) else foe.sheet.name
    rival = Rival(name, kind, foe.sheet.pronoun, season.faction, season.at, parting, grudge, day)
    id = sheets.id_for(name)
    while id in season.rivals or any(hero.id == id for hero in game.company):
        id += "-again"
    season.rivals = season.rivals | {id: rival}
    return name


def take_stock(game: Campaign) -> list[str]:
    """After a fight: note who died, name one who got away, and take the prisoners in hand."""
    season, state = game.season, game.story.state
    foes = [one for one in game.world.creatures.values() if not one.is_hero]
    held = {prisoner.id for prisoner in state.prisoners}
    for foe in game.world.creatures.values():
        if foe.id in season.rivals and foe.life == "dead" and not foe.in_party:
            change(game, foe.id, fate="dead")
    # One whom the company's name had set against giving up may still have been knocked out.
    people = (foe for foe in foes if morale.can_surrender(foe) or kind_of(game, foe))
    captives = [foe for foe in people if foe.id in held]
    captives.sort(key=lambda foe: (foe.id not in season.rivals, is_nameless(foe.sheet)))
    season.captives, state.prisoners = tuple(Recruit(foe.id, foe.sheet) for foe in captives), ()
    runners = [
        foe for foe in foes if foe.morale == "fled" and (kind_of(game, foe) or foe.id in season.rivals)
    ]
    runners.sort(key=lambda foe: (foe.id not in season.rivals, -foe.sheet.hp))
    for foe in runners[:1]:
        if name := remember(game, foe, "fled"):
            key = "rival.again" if name == foe.sheet.name else "rival.named"
            return [game.words(key, foe=foe.called, rival=name)]
    return []


def enlist(game: Campaign, _: str) -> None:
    """The rival in hand joins the company, or with none the person of the event."""
    season = game.season
    if season.rival:
        change(game, season.rival, fate="joined")
        sign_on(game, as_recruit(game, season.rival).sheet, story_of(game, season.rivals[season.rival]))
    else:
        class_id = game.lots().pick(list(game.catalog.classes))
        company.enlist(game, company.make_recruit(game, class_id, str(game.flags["person"])))


def sign_on(game: Campaign, sheet: Sheet, past: str) -> None:
    """As a hero of a class that fights in the same part of the field."""
    classes = game.catalog.classes
    like = [id for id, kind in classes.items() if bool(kind.sheet.mana) == bool(sheet.mana)]
    like = [id for id in like if classes[id].sheet.zone == sheet.zone] or like or list(classes)
    pronoun = "they" if sheet.pronoun == "it" else sheet.pronoun
    recruit = company.make_recruit(game, game.lots().pick(like), sheet.name, pronoun)
    company.enlist(game, replace(recruit, sheet=replace(recruit.sheet, text=past)))
