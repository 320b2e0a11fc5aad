"""Whether stunts are often worth trying, and never the best move every turn.

Run as `python -m tests.bench.stunts [FIGHTS [RULES...]]`. Each way of playing meets the same hard fights,
at levels 1 to 5.
"""

import sys
from collections import Counter

from solo.authoring import stock_catalog
from solo.combat.actions import improvising
from solo.combat.actions.base import legal_commands, odds, refusal
from solo.model.commands import Command
from solo.rules import RULESETS
from solo.session.host import StoryHost
from solo.tools.sim.runs import Runner, Trial
from tests.bench.generation import case

(ACTION,) = improvising.ACTIONS


class Stuntman(StoryHost):
    """The AI, but for a stunt `always`, or when it `seems better` than the damage of the best attack."""

    way, counts = "never", Counter()

    def plan(self, fight, ready):
        planned = super().plan(fight, ready)
        main = next((one for one in planned if one.verb in ("attack", "cast", "use")), None)
        hero = main and fight.creatures[main.actor]
        if self.way == "never" or not hero or not hero.in_party or not hero.actions:
            return planned
        self.counts["turns"] += 1
        commands = [
            Command(ACTION.verb, hero.id, foe.id if trick.power else "", trick.id)
            for trick in fight.catalog.tricks.values()
            for foe in fight.nearest_enemies(hero)[: 3 if trick.power else 1]
        ]
        worths = {
            one: improvising.worth(fight, hero, ACTION.prepare(fight, hero, one))
            for one in commands
            if not refusal(fight, one)
        }
        best = max(worths, key=worths.get, default=None)
        if best is None or (self.way != "always" and worths[best] <= self.usual(fight, hero, main)):
            return planned
        self.counts["stunts"] += 1
        self.counts[best.using] += 1
        return (best,)

    def usual(self, fight, hero, main):
        """A spell or a potion that the AI has picked is never passed over."""
        if main.verb != "attack":
            return 99
        attacks = (one for one in legal_commands(fight, [hero]) if one.verb == "attack")
        return max((chances.damage for one in attacks if (chances := odds(fight, one))), default=0)


def main():
    fights, *rulesets = sys.argv[1:] or ["200"]
    cases = [case(f"stunts/{number}", "hard", 5)[0] for number in range(int(fights))]
    for rules in rulesets or RULESETS:
        for way in ("never", "seems better", "always"):
            Stuntman.way, Stuntman.counts, wins = way, Counter(), 0
            for number, fight in enumerate(cases):
                runner = Runner(Trial(fight, stock_catalog(), rules))
                runner.host = Stuntman(runner.content, "tactical", "tactical")
                wins += runner.play(number).world.outcome == "won"
            counts = Stuntman.counts
            turns, stunts = counts.pop("turns", 1), counts.pop("stunts", 0)
            commonest = ", ".join(f"{id} {count / stunts:.0%}" for id, count in counts.most_common(5))
            print(
                f"{rules:8} {way:13} won {wins / len(cases):.0%}; {stunts / turns:.0%} stunts {commonest}",
                flush=True,
            )


if __name__ == "__main__":
    main()
