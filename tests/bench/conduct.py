"""How the AI fights the shipped fights: morale, zones and the actions it uses.

Run as `python -m tests.bench.conduct [RUNS [LEVEL]]`.
"""

import sys
from collections import Counter

from solo.authoring import load_content, shipped
from solo.combat import flow, morale, routes
from solo.model.commands import HOLD
from solo.model.events import Attack
from solo.rules import RULESETS
from solo.tools.sim import variants
from solo.tools.sim.runs import Runner, Trial


def shipped_trials(rules=None, level="tactical"):
    """By name: every shipped fight, under its own ruleset unless one is given."""
    trials = {}
    for item in shipped():
        content = load_content(item.name)
        if content.encounter or any(scene.fight for scene in content.adventure.scenes.values()):
            used = rules or content.rules or next(iter(RULESETS))
            house = content.house if used == (content.rules or used) else {}
            for scene, fight in variants.fights_in(content, None, None).items():
                trials[f"{item.name} {scene}".strip()] = Trial(
                    fight, content.catalog, used, house, heroes=level, foes=level, adventure=content.adventure
                )
    return trials


def could_attack(fight, creature):
    """Whether it has an action, and its move would bring an enemy who still fights within melee."""
    weapon = creature.stats.melee
    if not (weapon and creature.actions) or "act" in creature.stats.forbids:
        return False
    stops = routes.stops(fight, creature, routes.reach(fight, creature))
    enemies = [enemy for enemy in fight.known_enemies(creature) if enemy.morale != "fleeing"]
    return any(fight.vantage(creature, enemy, weapon, stops) for enemy in enemies)


class Watcher:
    """Plays fights, and counts each turn that a steady creature finishes."""

    def __init__(self, trial, counts):
        self.runner, self.counts, self.could = Runner(trial), counts, {}
        self.plan, self.runner.host.plan = self.runner.host.plan, self.noting_plan

    def noting_plan(self, fight, creatures):
        plan = self.plan(fight, creatures)
        self.counts.update(f"verb {command.verb}" for command in plan if command.verb != HOLD)
        for creature in (fight.creatures[command.actor] for command in plan if command.actor):
            if creature not in self.could and creature.morale != "fleeing":
                self.could[creature] = could_attack(fight, creature)
        return plan

    def play(self, seed):
        fight, start = self.runner.start(seed, []), 0
        self.could.clear()
        while flow.step(fight):
            if fight.state.turn_state != "acting":
                self.count_turns(fight, fight.events[start:])
                start = len(fight.events)
        self.counts["fights"] += 1
        self.counts[fight.world.outcome] += 1
        for foe in fight.creatures.values():
            if not (foe.is_hero or foe.fighting) and morale.can_surrender(foe):
                self.counts.update(("beaten", f"foe {foe.morale if foe.life == 'up' else 'dead'}"))

    def count_turns(self, fight, events):
        struck = {event.actor for event in events if type(event) is Attack and event.occasion == "action"}
        for creature, could in self.could.items():
            if creature.fighting and "move" not in creature.stats.forbids:
                zone, clear = creature.zone, not fight.adjacent_enemies(creature)
                could = could and (clear or zone == "frontline")
                self.counts[zone, "turns"] += 1
                self.counts[zone, "clear"] += clear
                self.counts[zone, "could"] += could
                self.counts[zone, "struck"] += could and creature.id in struck
        self.could.clear()


def conduct(trials, runs):
    counts = Counter()
    for trial in trials:
        watcher = Watcher(trial, counts)
        for seed in range(runs):
            watcher.play(seed)
    return counts


def shares(counts):
    """Each measure's share, and the least that it should be."""
    figures = {
        "beaten foes who surrender": ("foe surrendered", "beaten", 0.12),
        "beaten foes who flee": ("foe fled", "beaten", 0.15),
        "frontline attacks when it can": (("frontline", "struck"), ("frontline", "could"), 0.75),
        "midline ends out of melee": (("midline", "clear"), ("midline", "turns"), 0.70),
        "midline attacks on those when it can": (("midline", "struck"), ("midline", "could"), 0.60),
        "backline ends out of melee": (("backline", "clear"), ("backline", "turns"), 0.95),
        "fights that reach an end": ("decided", "fights", 0.995),
    }
    counts["decided"] = counts["fights"] - counts["stalemate"]
    return {name: (counts[part] / max(1, counts[of]), least) for name, (part, of, least) in figures.items()}


def main(runs="20", level="tactical"):
    for rules, ruleset in RULESETS.items():
        counts = conduct(shipped_trials(rules, level).values(), int(runs))
        print(f"{rules}: {counts['fights']} fights, {counts['won'] / counts['fights']:.0%} won")
        for name, (share, least) in shares(counts).items():
            print(f"  {name:38}{share:7.1%}  target {least:.1%}{'' if share >= least else '  MISSED'}")
        used = {key[5:]: count for key, count in counts.most_common() if str(key).startswith("verb ")}
        print("  used:", ", ".join(f"{verb} {count}" for verb, count in used.items()))
        print("  never:", ", ".join(sorted(set(ruleset.actions) - set(used))), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
