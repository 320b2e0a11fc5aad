"""Whole books of 5e monsters: what is kept, whether each fights, and how fast they import.

python -m tests.bench.importing FOLDER [kept] [fights] [speed]
"""

import json
import resource
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from solo.authoring import load_text
from solo.rules import RULESETS
from solo.tools.importing import convert, files
from solo.tools.importing.output import as_yaml
from solo.tools.sim.runs import Runner, Trial
from tests.bench.measuring import SOLO, report
from tests.content.playing import against_the_pair
from tests.tools.importing.fidelity import BOOKS, findings

CREATURES = 3000


def kept(folder):
    for book in BOOKS:
        for what, found in zip(("attacks", "breaths"), findings(folder / book), strict=True):
            lost = [each for each in found if not each.kept]
            share, unlisted = 1 - len(lost) / len(found), sum(not each.listed for each in lost)
            print(
                f"{book:<28}{what} kept: {len(found) - len(lost)} of {len(found)}, {share:.1%}; "
                f"{unlisted} unlisted"
            )


def fights(folder):
    for book in BOOKS:
        imported = convert(files.read(folder / book), [])
        catalog = load_text(f"{as_yaml(imported)}\nfoes: [goblin]").catalog
        outcomes = Counter()
        for seed, id in enumerate(imported.entries):
            encounter = against_the_pair(catalog, id).encounter
            for rules in RULESETS:
                try:
                    outcomes += Runner(Trial(encounter, catalog, rules)).tally(seed, 1).outcomes
                except Exception as error:
                    print(f"  {id} under {rules}: {error!r}", flush=True)
        print(
            f"{book:<28}{outcomes.total()} of {len(imported.entries) * len(RULESETS)} end: {dict(outcomes)}",
            flush=True,
        )


def speed(folder):
    """The books that are single files, over and over, as one."""
    records = [each for book in BOOKS[:3] for each in json.loads((folder / book).read_text("utf-8"))]
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch, "all.json")
        source.write_text(json.dumps((records * 3)[:CREATURES]))
        subprocess.run(
            [*SOLO, "import", source, "--out", Path(scratch, "all.yaml")], check=True, capture_output=True
        )
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    report(f"importing {CREATURES:,} creatures, CPU time", usage.ru_utime + usage.ru_stime, " s", 10)


if __name__ == "__main__":
    for part in (kept, fights, speed):
        if part.__name__ in sys.argv[2:] or not sys.argv[2:]:
            part(Path(sys.argv[1]))
