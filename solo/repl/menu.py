"""The menu of bare `solo`. Enter alone takes the likeliest entry."""

import random
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from solo.authoring import Shipped, load_content, shipped, stock_catalog
from solo.bundles.installed import installed_games
from solo.bundles.manifest import Manifest
from solo.commands.completion import continuations
from solo.commands.english.nouns import Noun, matches, place_in_list
from solo.commands.english.words import squashed, words_of
from solo.commands.parsing.answers import YES
from solo.commands.story.heroes import without_pronoun
from solo.errors import SoloError
from solo.game.hall import days_seed, hall_text
from solo.game.past_seasons import PastSeason, past_seasons
from solo.model.english import listed
from solo.model.sheet import Recruit
from solo.model.story import MAX_PARTY
from solo.model.terms import Difficulty
from solo.narration.text import BLANK, annotated, harmless, message, paragraph
from solo.repl.editor import Aids
from solo.repl.preferences import load_preferences
from solo.repl.terminal import Terminal
from solo.storage.shelf import Shelf
from solo.story.sheets import make_hero

_LONGEST_NAME = 24
_MOST_SEASONS = 7  # With the menu below them, they fit a screen.
_MOST_INSTALLED = 6  # More get a list of their own.
_FEATURED = {
    "first-fight": "a first fight, with a hint at each new thing",
    "the-ferry-bell": "a first adventure, in 15 minutes",
    "high-water": "the campaign: one dam, two towns, an evening",
    "the-marches": "the long game: a company, a country, a season",
    "open-table": "no script: the oracle, the dice and you",
}
_DELVE = Noun("delve", "A fresh delve", ("dungeon",), note="a dungeon that no one has seen")
_TODAY = Noun(
    "today", "Today's season", ("daily", "seed"), note="The Marches, on the seed that everyone has today"
)
_HALL = Noun("hall", "The hall", ("scores",), note="your past seasons")
_FIGHTS = Noun("fights", "Another fight", ("encounters", "more"), note="one encounter, from a list")
_INSTALLED = Noun("installed", "Your shelf", ("library",), note="a game that you installed, from a list")
_PARTY = Noun("party", "Make a party", ("heroes", "character"), note="your own heroes, for any of these")
_BACK = Noun("back", "Back", ("cancel",))
_DONE = Noun("done", "That is everyone")


class Pick(NamedTuple):
    """`party` is empty for the content's own."""

    kind: Literal["resume", "shipped", "delve"]
    name: str = ""
    party: tuple[Recruit, ...] = ()
    seed: int | None = None


def choose_game(
    folder: Path, latest: str | None, *, screen_reader: bool = False, veterans: Sequence[str] = ()
) -> Pick | None:
    """None if the player leaves. `latest` describes the save that can be continued.

    `veterans` names the heroes who come from another game, if any do.
    """
    with suppress(EOFError):
        terminal = Terminal(folder, load_preferences(folder), screen_reader)
        terminal.show([paragraph(("title", "solo"), ": a tabletop adventure for one.")])
        pick = _pick(terminal, latest, folder, veterans)
        terminal.show([BLANK])
        return pick
    return None


def _past_seasons(folder: Path) -> list[PastSeason]:
    try:
        return past_seasons(folder)
    except SoloError:
        return []


def _pick(terminal: Terminal, latest: str | None, folder: Path, veterans: Sequence[str]) -> Pick:
    saves, past = Shelf(folder).names(), _past_seasons(folder)
    games = {game.name: game for game in shipped()}
    featured = [Noun(name, games[name].title, note=note) for name, note in _FEATURED.items() if name in games]
    own = [Noun(name, about.title, note=_byline(about)) for name, about in installed_games().items()]
    shown = own if len(own) <= _MOST_INSTALLED else [_INSTALLED]
    resume = [Noun("resume", "Continue", note=latest)] if latest else []
    unplayed = [game for game in featured if not any(save.startswith(game.id) for save in saves)]
    party: tuple[Recruit, ...] = ()
    while True:
        entries = [*featured, *shown, _DELVE, _TODAY, _FIGHTS]
        names = veterans or [hero.sheet.name for hero in party]
        entries = entries if names else [*resume, *entries, _PARTY, *[_HALL] * bool(past)]
        company = f" with {listed(names)}" * bool(names)
        likeliest = next(entry for entry in (*resume, *unplayed, _DELVE) if entry in entries)
        chosen = _choose(terminal, f"What will you play{company}?", entries, likeliest)
        if chosen is _PARTY:
            party = _make_party(terminal)
        elif chosen in (_FIGHTS, _INSTALLED):
            fights = (game for name, game in games.items() if name not in _FEATURED)
            others = _by_difficulty(fights) if chosen is _FIGHTS else own
            if (chosen := _choose(terminal, "Which?", [*others, _BACK])) is not _BACK:
                return Pick("shipped", chosen.id, party)
        elif chosen is _HALL:
            terminal.show([BLANK, *hall_text(past, _MOST_SEASONS)])
        elif chosen is _TODAY:
            return Pick("shipped", "the-marches", party, days_seed())
        elif chosen is _DELVE:
            return Pick("delve", party=party)
        else:
            return Pick("resume") if chosen in resume else Pick("shipped", chosen.id, party)


def _byline(about: Manifest) -> str:
    return f"installed {about.kind}" + f", by {about.author}" * bool(about.author)


def _by_difficulty(games: Iterable[Shipped]) -> list[Noun]:
    ranked = []
    for game in games:
        content = load_content(game.path)
        fight = content.encounter
        difficulty = (fight and fight.difficulty) or ""
        rules = f"{'teaches ' * bool(fight and fight.teaches)}{content.rules} rules" if content.rules else ""
        entry = Noun(game.name, game.title, note="; ".join(filter(None, (difficulty, rules))))
        ranked.append(((*get_args(Difficulty), "").index(difficulty), entry))
    return [entry for _, entry in sorted(ranked, key=lambda pair: pair[0])]


def _make_party(terminal: Terminal) -> tuple[Recruit, ...]:
    catalog = stock_catalog()
    classes = [Noun(id, id.capitalize(), note=kind.text) for id, kind in catalog.classes.items()]
    party: list[Recruit] = []
    chosen = _choose(terminal, "What is your first hero?", classes)
    while chosen is not _DONE:
        party.append(_named_hero(terminal, chosen, party))
        terminal.show([paragraph(f"Your party: {listed(hero.sheet.name for hero in party)}.")])
        if len(party) == MAX_PARTY:
            break
        terminal.show(message("Type another class's number, or press Enter if that is everyone."))
        chosen = _read_choice(terminal, classes, _DONE)
    return tuple(party)


def _named_hero(terminal: Terminal, kind: Noun, party: Sequence[Recruit]) -> Recruit:
    if not party:
        terminal.show(message("Add `she` or `he` after a name if you like, as in `Mara, she`.", "hint"))
    offered = _spare_name(party)
    while True:
        typed = harmless(terminal.read(prompt=f"The {kind.id}'s name (Enter for {offered}): "))
        words, pronoun = without_pronoun(typed.split())
        name = " ".join(words).rstrip(",") or offered
        hero = make_hero(stock_catalog(), kind.id, name, pronoun or "they")
        if not any(char.isalpha() for char in name) or len(name) > _LONGEST_NAME:
            terminal.show(message(f"A name needs a letter, and has at most {_LONGEST_NAME} characters."))
        elif any(other.id == hero.id for other in party):
            terminal.show(message("That name is taken."))
        else:
            return hero


def _spare_name(party: Sequence[Recruit]) -> str:
    """One whose initial is free, since that is its letter on the map."""
    initials = {hero.sheet.name[0].upper() for hero in party}
    names = [row.text for row in stock_catalog().tables["hero-name"].rows]
    return random.choice([name for name in names if name[0] not in initials])


def _choose(terminal: Terminal, question: str, entries: Sequence[Noun], default: Noun | None = None) -> Noun:
    default = default or entries[0]
    rows = annotated(((entry.called, entry.note) for entry in entries), terminal.screen, numbered=True)
    terminal.show([BLANK, paragraph(question, style="heading"), *rows, BLANK])
    likeliest = "the first" if default is entries[0] else default.called
    terminal.show(message(f"Type a number, or press Enter for {likeliest}."))
    return _read_choice(terminal, entries, default)


def _read_choice(terminal: Terminal, entries: Sequence[Noun], default: Noun) -> Noun:
    """Raises EOFError if the player leaves."""
    aids = Aids(lambda typed: continuations(typed, {entry.id: entry.called for entry in entries}))
    while True:
        words = words_of(terminal.read(aids))
        if squashed(words) in ("quit", "q", "exit"):
            raise EOFError
        if squashed(words) in ("", "play", "start", "done", *YES):
            return default
        place = place_in_list(words)
        found = matches(words, entries) if place is None else entries[max(place, 0) : place + 1]
        if len(found) == 1:
            return found[0]
        terminal.show(message(f"Type a number from 1 to {len(entries)}, or `quit`."))
