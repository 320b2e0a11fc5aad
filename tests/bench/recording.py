"""Record seeded games, or compare two recordings, to show that a change of structure changes no play.

    python -m tests.bench.recording record FILE [--seeds N]
    python -m tests.bench.recording compare FILE OTHER

It plays every shipped fight under each ruleset and level of the AI, once on `auto` and once by seeded
picks from the options, and follows every walkthrough.
"""

import argparse
import gzip
import json
import random
import sys
from itertools import product, zip_longest
from unittest.mock import patch

import msgspec

import solo
from solo.authoring import content_root, load_content, locate, shipped
from solo.commands import Conversation
from solo.session import Settings
from solo.tools.playtest.walkthroughs import walk_through, walkthroughs_of

RULES = [("squad", []), ("facing", []), ("riposte", []), ("facing", ["distance=bands", "luck=true"])]
LEVELS = ["naive", "tactical", "cunning"]
MOST_COMMANDS = 150
KEYS = ("line", "ok", "events")


def fight(name, rules, house, level, seed, picking):
    picks = random.Random(seed)
    reactions = "ask" if picking else "auto"
    game = solo.Game.new(name, seed, rules, house=house, heroes=level, foes=level, reactions=reactions)
    reply, line = game.opening, ""
    for _ in range(MOST_COMMANDS):
        yield {"line": line, **{key: reply[key] for key in ("ok", "events")}}
        options = [
            option for option in reply["options"] if "surrender" not in option and "flee" not in option
        ]
        if not options or reply["state"]["mode"] != "fight":
            return
        line = picks.choice(sorted(options)) if reply["ask"] or (picking and picks.random() < 0.6) else "auto"
        reply = game.send(line)


def walkthrough(path, content):
    replies, send = [], Conversation.send

    def recorded(conversation, line):
        reply = send(conversation, line)
        replies.append({"line": line, "events": msgspec.to_builtins(reply.events)})
        return reply

    with patch.object(Conversation, "send", recorded):
        walk_through(path, content, Settings())
    return replies


def games(seeds):
    for one in shipped():
        if one.kind == "adventure":
            content = load_content(one.name)
            for path in walkthroughs_of(locate(one.name)):
                yield str(path.relative_to(content_root())), walkthrough(path, content)
            continue
        for (rules, house), level, seed in product(RULES, LEVELS, range(seeds)):
            for picking in (False, True) if level == "tactical" else (False,):
                title = " ".join([one.name, rules, *house, level, str(seed), "picks" if picking else "auto"])
                yield title, list(fight(one.name, rules, house, level, seed, picking))


def compare(first, second):
    with gzip.open(first, "rt") as one, gzip.open(second, "rt") as other:
        before, after = (dict(map(json.loads, lines)) for lines in (one, other))
    differing = 0
    for title in before.keys() & after.keys():
        for old, new in zip_longest(before[title], after[title], fillvalue={}):
            if key := next((key for key in KEYS if old.get(key) != new.get(key)), None):
                differing += 1
                was, now = old.get(key), new.get(key)
                if key == "events" and was and now:
                    was, now = next(pair for pair in zip_longest(was, now) if pair[0] != pair[1])
                print(f"{title}: {old.get('line')!r}: {key}\n  was {was!r:.400}\n  now {now!r:.400}")
                break
    print(f"{differing} of {len(before.keys() & after.keys())} games differ")
    return bool(differing)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("job", choices=["record", "compare"])
    parser.add_argument("files", nargs="+")
    parser.add_argument("--seeds", type=int, default=3)
    arguments = parser.parse_args()
    if arguments.job == "compare":
        sys.exit(compare(*arguments.files))
    with gzip.open(arguments.files[0], "wt", compresslevel=1) as file:
        for game in games(arguments.seeds):
            print(json.dumps(game), file=file)


if __name__ == "__main__":
    main()
