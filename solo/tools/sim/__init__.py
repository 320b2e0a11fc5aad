"""`solo sim`: play a fight many times with no player, and say how it goes."""

import argparse
import json
import os
import shutil
import sys
from itertools import product

from msgspec.structs import replace

from solo.authoring import load_content
from solo.combat import flow
from solo.errors import UsageError
from solo.game.launch import Flags, given_settings
from solo.model.classes import MAX_LEVEL
from solo.model.content import Content
from solo.narration.layout import plain
from solo.narration.narrator import Narrator
from solo.narration.text import harmless
from solo.rules import DEFAULT_RULES, RULESETS
from solo.session import Settings
from solo.storage.names import shell_word
from solo.tools.play_flags import add_table_flags
from solo.tools.sim import figures, pool, report, tuning, variants
from solo.tools.sim.runs import Runner, Trial

_MOST_JOBS = 256


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="an encounter or adventure, or a name from `solo list`")
    add("--runs", type=int, default=1000, metavar="N", help="how many fights (1000)")
    add("--jobs", type=int, metavar="N", help="how many processes (one a core)")
    add("--json", action="store_true", help="print the figures as one JSON object")
    add("--seed", type=int, default=0, metavar="N", help="of the first fight (0); the next is one more")
    add("--rules", action="append", help=f"{', '.join(RULESETS)}; several, or all, to compare")
    add("--house", action="append", metavar="SWITCH=VALUE", help="a house rule; repeatable")
    add_table_flags(parser)
    add(
        "--party", action="append", metavar="FILE_OR_NAMES", help="play it with this party; repeat to compare"
    )
    add(
        "--set",
        action="append",
        metavar="WHO.KEY=N,N",
        help="change a number, as in thug.hp=8,12 or foes.skill=+1",
    )
    add("--scene", help="only this scene's fight, in an adventure")
    add("--level", type=int, metavar="N", help="raise the party to this level first")
    add("--target", metavar="PERCENT", help="find the least change to the foes that gives this share of wins")
    add("--watch", type=int, metavar="SEED", help="narrate the one fight with this seed")


def run(args: argparse.Namespace) -> int:
    jobs = (os.cpu_count() or 1) if args.jobs is None else args.jobs
    _require_between("--runs", args.runs, 1, 10**9)
    _require_between("--jobs", jobs, 1, _MOST_JOBS)
    _require_between("--level", 1 if args.level is None else args.level, 1, MAX_LEVEL)
    target = None if args.target is None else _share(args.target)
    content = load_content(args.file)
    trials = _trials(args, content)
    if len(trials) > 1 and (target is not None or args.watch is not None):
        raise UsageError(
            f"--watch and --target take one fight, not {len(trials)}. Pick a --scene, or compare less."
        )
    if args.watch is not None:
        _watch(content, trials[0], args.watch)
        return 0
    results = []
    for trial in trials:
        results.append(pool.play(trial, args.runs, jobs))
        if results[-1].interrupted:
            print("Stopped early. These are the results so far.", file=sys.stderr)
            break
    finished = [played for played in results if played.tally.runs]
    if finished:
        _report(args, content, finished, None if results[-1].interrupted else target, jobs)
    return 0 if finished else 130


def _require_between(flag: str, number: int, least: int, most: int) -> None:
    if not least <= number <= most:
        raise UsageError(f"{flag} cannot be {number}. Use a whole number from {least} to {most:,}.")


def _share(text: str) -> float:
    try:
        number = float(text.strip().removesuffix("%").replace(",", "."))
    except ValueError:
        number = 0
    share = number if number < 1 and "%" not in text else number / 100
    if not 0 < share < 1:
        raise UsageError(f"--target cannot be {text!r}. Give the share of wins you want, from 1% to 99%.")
    return share


def _trials(args: argparse.Namespace, content: Content) -> list[Trial]:
    """One for each way of combining the things to compare, labelled by what sets it apart."""
    flags = Flags(args.seed, None, args.house, args.dice, args.reactions, args.heroes, args.foes)
    settings = Settings(**given_settings(flags))
    if settings.manual:
        raise UsageError("--dice manual needs a player, and a simulation has none. Leave it out.")
    named = [name for text in args.rules or () for name in (RULESETS if text == "all" else text.split(","))]
    rulesets = [given_settings(Flags(rules=name))["rules"] for name in named] or [
        content.rules or DEFAULT_RULES
    ]
    parties = {where: variants.with_party_from(content, where) for where in args.party or ()} or {"": content}
    changes = [variants.settings_of(text) for text in args.set or ()]
    trials = []
    for party, played in parties.items():
        fights = variants.fights_in(played, args.scene, args.level)
        for (scene, fight), rules, *chosen in product(fights.items(), rulesets, *changes):
            for _, change in chosen:
                fight = change(fight)
            apart = ((scene, fights), (party, parties), (rules, rulesets))
            labels = [label for label, among in apart if len(among) > 1] + [label for label, _ in chosen]
            trials.append(
                Trial(
                    fight,
                    played.catalog,
                    rules,
                    content.house | settings.house,
                    settings.seed,
                    settings.heroes,
                    settings.foes,
                    settings.dice,
                    settings.reactions == "never",
                    " ".join(labels),
                    played.adventure and replace(played.adventure, scenes={}),
                )
            )
    return trials


def _report(
    args: argparse.Namespace, content: Content, results: list[pool.Played], target: float | None, jobs: int
) -> None:
    first = results[0]
    wins = first.tally.outcomes["won"] / first.tally.runs
    off_target = target is not None and abs(wins - target) > tuning.NEAR_ENOUGH
    suggestions = tuning.suggest(first.trial, wins, target, args.runs, jobs) if target and off_target else []
    if args.json:
        data = figures.as_json(first)
        if len(results) > 1:
            data["compared"] = [figures.as_json(played) for played in results]
        if target is not None:
            data["suggestions"] = [{"change": change, "won": won} for change, won, _ in suggestions]
        print(json.dumps(data))
        return
    title = " ".join(filter(None, (content.title, args.scene and f"({args.scene})")))
    lines = (
        report.side_by_side(title, results)
        if len(results) > 1
        else report.in_full(title, first, _again(args))
    )
    if target is not None:
        lines += ["", *_advice(target, suggestions)]
    print(harmless("\n".join(lines)))


def _advice(target: float, suggestions: list[tuning.Suggestion]) -> list[str]:
    if not suggestions:
        return [f"That is within {tuning.NEAR_ENOUGH:.0%} of {target:.0%} as it stands."]
    best, *others = suggestions
    reached = abs(best.wins - target) <= tuning.NEAR_ENOUGH
    opening = (
        f"The least change for {target:.0%}" if reached else f"No one change gives {target:.0%}. The nearest"
    )
    return [
        f"{opening}: {best.change} ({best.wins:.0%} won).",
        *(f"  or {s.change} ({s.wins:.0%})" for s in others),
    ]


def _again(args: argparse.Namespace) -> str:
    """This command, less what has no bearing on one fight."""
    words = ["solo", "sim", args.file]
    for flag in ("rules", "house", "dice", "reactions", "heroes", "foes", "party", "set", "scene", "level"):
        given = getattr(args, flag)
        for value in given if isinstance(given, list) else filter(None, [given]):
            words += [f"--{flag}", str(value)]
    return " ".join(map(shell_word, words))


def _watch(content: Content, trial: Trial, seed: int) -> None:
    narrator = Narrator(
        replace(content, encounter=replace(trial.encounter, teaches=False), catalog=trial.catalog)
    )
    width = shutil.get_terminal_size().columns
    fight = Runner(trial).start(seed, [])
    going = True
    while going:
        going = flow.step(fight)
        if fight.events and (fight.state.turn_state == "waiting" or not going):
            text = narrator.tell(fight, fight.events)
            fight.events.clear()
            if text:
                print(plain(text, width))
