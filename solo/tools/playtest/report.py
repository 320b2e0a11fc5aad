"""What a playtest found, as data and as text."""

import textwrap
from collections.abc import Collection, Iterable, Iterator
from typing import Any

from solo.authoring.faults import VISIBLE
from solo.commands import story_line
from solo.model.english import quantity
from solo.storage.names import shell_word
from solo.story.survey import Way
from solo.tools.playtest.explorer import Explorer
from solo.tools.playtest.walkthroughs import Walked

Report = dict[str, Any]

_WIDTH = 79
_MOST_LISTED = 12
_COVERED = ("scenes", "choices", "exits", "endings")


def _coverage(everything: Iterable[str], seen: Collection[str]) -> Report:
    listed = list(everything)
    missed = [name for name in listed if name not in seen]
    return {"seen": len(listed) - len(missed), "total": len(listed), "missed": missed}


def _condition(way: Way) -> str:
    """All that it takes to be offered, as an `if`."""
    parts = [*filter(None, way.guards), *([f"has {way.item}"] if way.item else [])]
    return " and ".join(f"({part})" if " or " in part and len(parts) > 1 else part for part in parts)


def report_of(explorer: Explorer, rules: str, walked: list[Walked], seconds: float) -> Report:
    chart, runs = explorer.chart, explorer.results.total()
    names = {key: f"{key[0] or 'anywhere'}: {story_line(key[1])}" for key in chart.points}
    taken = {names[key] for key in explorer.taken}

    def points(kind: str) -> Report:
        return _coverage((names[key] for key, point in chart.points.items() if point.kind == kind), taken)

    return {
        "title": chart.content.title,
        "rules": rules,
        "seed": explorer.settings.seed,
        "runs": runs,
        "commands": explorer.moves,
        "seconds": round(seconds, 2),
        "scenes": _coverage(chart.adventure.scenes, explorer.scenes),
        "choices": points("choice"),
        "exits": points("exit"),
        "endings": _coverage(chart.endings, explorer.endings),
        "conditions": {
            names[key]: condition
            for key, point in chart.points.items()
            if point.kind != "other" and names[key] not in taken and (condition := _condition(point.way))
        },
        "shares": {name: round(count / runs, 4) for name, count in explorer.results.most_common()}
        | {name: 0.0 for name in sorted(explorer.endings) if name not in explorer.results},
        "stuck": [point._asdict() for point in explorer.stuck_points],
        "walkthroughs": [
            {"file": str(one.path), "ending": one.ending, "fault": one.fault and str(one.fault)}
            for one in walked
        ],
    }


def as_text(report: Report, where: str) -> str:
    return "\n".join(_lines(report, where)).translate(VISIBLE)


def _lines(report: Report, where: str) -> Iterator[str]:
    yield f"{report['title']}, under {report['rules']} rules with seed {report['seed']}"
    played = f"{quantity(report['runs'], 'run')} and {quantity(report['commands'], 'command')}"
    yield f"{played} in {report['seconds']:.1f} s."
    yield ""
    for part in _COVERED:
        seen, total, missed = report[part].values()
        if total:
            yield f"{part.capitalize():<8}{seen:>6,} of {total:<6,}{100 * seen // total:>4}%"
        for name in missed[:_MOST_LISTED]:
            yield f"    never seen: {name}"
            if name in report["conditions"]:
                yield f"      offered only if {report['conditions'][name]}"
        if len(missed) > _MOST_LISTED:
            yield f"    and {len(missed) - _MOST_LISTED:,} more, which --json lists"
    yield "\nHow the runs ended"
    width = max(map(len, report["shares"]))
    for ending, share in report["shares"].items():
        bar = "#" * round(20 * share) if share else "(reached only by going back for it)"
        yield f"  {ending:<{width}} {share:>4.0%}  {bar}".rstrip()
    if walked := report["walkthroughs"]:
        yield f"\nWalkthroughs: {sum(not one['fault'] for one in walked)} of {len(walked)} pass."
    for stuck in report["stuck"]:
        yield f"\nStuck for good in '{stuck['scene']}': no ending can be reached after"
        yield f"  solo play {shell_word(where)} --rules {report['rules']} --seed {stuck['seed']}"
        commands = "; ".join(command.replace(" ", "\0") for command in stuck["commands"]) or "(the opening)"
        for line in textwrap.wrap(commands, _WIDTH - 4, break_on_hyphens=False, break_long_words=False):
            yield "    " + line.replace("\0", " ")
    if not report["stuck"]:
        yield "\nNobody got stuck."
