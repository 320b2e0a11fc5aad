"""The company's name for mercy or for killing, and what it does to foes and to pay."""

from msgspec.structs import replace

from solo.campaign.context import Campaign
from solo.model.sheet import Sheet

_KNOWN, _FAMOUS = 2, 5  # How far from 0 `mercy` must be.
_MOST_FAME = 7  # So that a name can still be lost.
_NAMES = {-2: "butchers", -1: "killers", 0: "unknown", 1: "merciful", 2: "saints"}
_MOST_DESERTERS = 3
_TRIBUTE = 15  # Added to a job's pay for each degree of dread, in percent.


def degree(game: Campaign) -> int:
    """From -2, for famous killers, to 2."""
    mercy = game.number("mercy")
    return ((abs(mercy) >= _KNOWN) + (abs(mercy) >= _FAMOUS)) * (1 if mercy > 0 else -1)


def dread(game: Campaign) -> int:
    """From 0 to 2."""
    return max(0, -degree(game))


def in_words(game: Campaign) -> str:
    return game.words(f"name.{_NAMES[degree(game)]}")


def spread_word(game: Campaign) -> None:
    """Tell the player if the company's name has changed, by whatever deed."""
    game.flags["mercy"] = max(-_MOST_FAME, min(_MOST_FAME, game.number("mercy")))
    if (name := degree(game)) != game.season.renown:
        game.season.renown = name
        game.say(game.words(f"name.{_NAMES[name]}.news"))


def can_talk(sheet: Sheet) -> bool:
    return sheet.surrenders and sheet.morale is not None


def swayed(game: Campaign, sheet: Sheet) -> Sheet:
    """Foes give up sooner to the merciful. From killers they run, and their leader fights to the end."""
    name = degree(game)
    if not name or sheet.morale is None or not can_talk(sheet):
        return sheet
    if name > 0:
        return replace(sheet, morale=max(2, sheet.morale - name))
    if sheet.leader:
        return replace(sheet, morale=None)
    return replace(sheet, morale=max(2, sheet.morale + name - 1), surrenders=name > -2)


def tribute(game: Campaign, pay: int) -> int:
    """What is added to a job's pay for killers."""
    return pay * _TRIBUTE * dread(game) // 100


def count_deserters(game: Campaign) -> None:
    """After a won fight: each of the first few who ran from killers costs the faction a day."""
    foes = (one for one in game.world.creatures.values() if not one.is_hero)
    runners = sum(foe.morale == "fled" and foe.sheet.pronoun != "it" for foe in foes)
    if runners and dread(game) and game.season.faction in game.active and not game.season.ending:
        game.say(game.words("name.deserters", faction=game.faction.name))
        game.season.orders += (f"setback {min(runners, _MOST_DESERTERS)}",)
