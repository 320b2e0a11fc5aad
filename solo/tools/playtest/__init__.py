"""`solo playtest`: explore a whole adventure with no player, and run its walkthroughs."""

import argparse
import json
import time

from solo.authoring import load_content, locate
from solo.errors import UsageError
from solo.game.launch import read_house
from solo.rules import DEFAULT_RULES
from solo.session import Settings
from solo.tools.play_flags import add_rule_flags
from solo.tools.playtest.chart import Chart
from solo.tools.playtest.explorer import USUAL_RUNS, Explorer
from solo.tools.playtest.report import as_text, report_of
from solo.tools.playtest.seasons import STUCK, country_report, playtest_country
from solo.tools.playtest.walkthroughs import walk_through, walkthroughs_of
from solo.tools.progress import progress_bar
from solo.tools.streams import print_error


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="an adventure's file or folder, or a shipped name")
    add_rule_flags(parser)
    parser.add_argument(
        "--runs",
        type=int,
        metavar="N",
        help=f"games from the start ({USUAL_RUNS}, or fewer if they are long)",
    )
    parser.add_argument("--json", action="store_true", help="print the report as JSON")


def run(args: argparse.Namespace) -> int:
    if args.runs is not None and args.runs < 1:
        raise UsageError("solo playtest: --runs must be 1 or more.")
    content = load_content(args.file)
    if content.adventure is None:
        raise UsageError(f"solo playtest: {args.file} is one fight, with no scenes. Try `solo sim` on it.")
    rules = args.rules or content.rules or DEFAULT_RULES
    settings = Settings(args.seed or 0, rules, read_house(args.house or ()))
    if content.adventure.country:
        return _run_seasons(args, rules)
    started = time.perf_counter()
    chart = Chart(content, content.adventure)
    with progress_bar() as show:
        explorer = Explorer(chart, settings, lambda share: show(share, f"{int(100 * share)}% seen"))
        explorer.explore(args.runs)
    walked = [walk_through(path, content, settings) for path in walkthroughs_of(locate(args.file))]
    report = report_of(explorer, rules, walked, time.perf_counter() - started)
    print(json.dumps(report) if args.json else as_text(report, args.file))
    faults = [one.fault for one in walked if one.fault]
    for fault in faults:
        print_error(str(fault))
    return 1 if faults or explorer.stuck_points else 0


def _run_seasons(args: argparse.Namespace, rules: str) -> int:
    with progress_bar() as show:
        report = playtest_country(
            args.file,
            args.seed or 0,
            args.runs,
            rules,
            args.house or (),
            lambda share: show(share, "seasons"),
        )
    print(json.dumps(report) if args.json else country_report(report, args.file))
    return int(STUCK in report["endings"])
