"""Answers about the turn: whose it is, what is left of it, and the odds of what might be done with it."""

from solo.combat.actions.base import refusal
from solo.model.commands import Command
from solo.model.creature import Creature
from solo.model.english import listed
from solo.model.fight import Turn
from solo.narration.display.answers import arms, foes, ground
from solo.narration.display.answers.asked import MOST_SENTENCES, Asked, say, told
from solo.narration.display.prompts import odds_line, outlook, question_words
from solo.narration.grammar import counted, joined, percent
from solo.views.creatures import is_up
from solo.views.prospects import Prospect, prospect


def odds(asked: Asked) -> str:
    fight, hero = asked.fight, asked.heroes[0]
    question = None if asked.named or asked.gear else asked.question
    if question and "damage" not in asked.cues:
        outlooks = "; ".join(f"`{one.id}`, {outlook(one)}" for one in question.options if one.outlook)
        return say("odds.answers", answers=outlooks) if outlooks else question_words(fight, question)
    if question or (asked.arms and not asked.gear) or "incoming" in asked.cues:
        return arms.arms(asked)
    if not asked.named_foes and "jumping" in asked.cues and (words := ground.what(asked)):
        return words
    if asked.verb and "sneaking" not in asked.cues:
        target = asked.foes[0].id if fight.rules.actions[asked.verb].target == "enemy" else ""
        command = Command(asked.verb, hero.id, target)
        line = joined(" ", asked.verb, target)
        return refusal(fight, command) or told(
            say("odds.deed", who=hero.called, line=line, odds=odds_line(fight, command))
        )
    if asked.gear:
        hero = next((one for one in (hero, *fight.standing[hero.side]) if one.stats.power(asked.gear)), hero)
    best = {foe: found for foe in asked.foes if (found := _best(asked, hero, foe))}
    if not best:
        return told(say("odds.none", who=hero.called))
    order = sorted(best, key=lambda foe: (not best[foe].approach.is_in_time, -best[foe].odds.success))
    alike: dict[str, list[Creature]] = {}
    for foe in order:
        alike.setdefault(_chances(hero, best[foe]), []).append(foe)
    lines = [say("odds.against", who=asked.group(some), odds=words) for words, some in alike.items()]
    first = best[order[0]]
    is_assassin = "assassin" in hero.stats.grants
    verdict = asked.verdict(
        sneaking=is_assassin and hero.stats.unseen, hindered=first.hindered, favored=first.favored
    )
    sneak = "sneak" if not is_assassin else "sneak.hidden" if hero.stats.unseen else "sneak.seen"
    is_of_edges = not asked.cues.isdisjoint(("sneaking", "hindered", "favored"))
    return told(
        verdict,
        say(sneak, who=hero.called) * ("sneaking" in asked.cues),
        say("odds.level") * (is_of_edges and not first.favored and not first.hindered),
        *lines[: MOST_SENTENCES - 1],
        foes.health(asked) if "killing" in asked.cues and len(best) == 1 else "",
        say("odds.more", id=order[0].id),
    )


def _best(asked: Asked, hero: Creature, foe: Creature) -> Prospect | None:
    """With what was named, or else with the weapon that can do the most now."""
    stats = hero.stats
    named = stats.power(asked.gear) or (stats.shot if "shooting" in asked.cues else None)
    weapons = [named] if named else stats.weapons.values()
    found = (
        prospect(asked.fight, hero, foe, one) for one in weapons if one.power.target in ("enemy", "square")
    )
    return max(found, key=lambda one: (one.approach.is_in_time, one.odds.damage), default=None)


def _chances(hero: Creature, found: Prospect) -> str:
    odds, weapon = found.odds, found.weapon
    notes = [
        say("odds.needs", needs=odds.needs) * (odds.needs is not None),
        say("odds.favored", causes=listed(found.favored)) * bool(found.favored),
        say("odds.hindered", causes=listed(found.hindered)) * bool(found.hindered),
        say("odds.far") * (not found.approach.is_in_time),
    ]
    words = say("odds", who=hero.called, chance=percent(odds.success), weapon=weapon.power.called)
    damage = say("odds.damage", mean=f"{found.damage:.0f}") * bool(weapon.mean)
    return joined(" ", words, f"({joined('; ', *notes)})" * any(notes)) + damage


def left(asked: Asked) -> str:
    fight = asked.fight
    is_of_all = not asked.cues.isdisjoint(("who", "we"))
    heroes = [one for one in fight.standing[asked.hero.side] if not one.ally] * is_of_all or asked.heroes
    action, minor, reaction = fight.rules.wording.budget_words

    def budget(hero: Creature) -> dict[str, str]:
        up = is_up(fight, hero)
        move = say("movement", far=asked.length(hero.movement)) if asked.view.map else say("movement.bands")
        return {
            "reaction": counted(hero.reactions, _action(reaction)) * bool(hero.reactions),
            "minor": counted(hero.minor, _action(minor)) * bool(up and hero.minor),
            "moving": move * bool(up and hero.movement),
            "acting": counted(hero.actions, _action(action)) * bool(up and hero.actions),
        }

    def facts(hero: Creature) -> list[str]:
        parts = listed(filter(None, reversed(budget(hero).values())))
        waits = any(turn.actor == hero.id for turn in fight.state.queue)
        state = "" if is_up(fight, hero) else say("yet-to-go" if waits else "not-up")
        return [state, say("left", what=parts or "nothing")]

    hero = heroes[0]
    holds = {cue: bool(part) for cue, part in budget(hero).items()}
    if "used" in asked.cues:
        holds = {cue: not has for cue, has in holds.items()} | {
            "moving": hero.movement < hero.stats.speed,
            "acting": hero.actions < fight.rules.actions_a_turn,
        }
    verdict = asked.verdict(**holds) * is_up(fight, hero)
    return told(
        verdict * (not is_of_all),
        asked.each(heroes, facts),
        say("options") * any(is_up(fight, one) for one in heroes),
    )


def _action(word: str) -> str:
    """A ruleset may write it as a mark, or leave out the noun."""
    return word if word.endswith("action") else joined(" ", word * word.isalpha(), "action")


def initiative(asked: Asked) -> str:
    fight, state = asked.fight, asked.fight.state

    def who(turn: Turn) -> str:
        """Empty if that is nobody who can be seen."""
        some = [one for one in fight.standing.get(turn.side, ()) if turn.actor in ("", one.id)]
        return say("your-side") if some and some[0].is_hero and not turn.actor else asked.group(some)

    ready = [one for one in fight.standing[asked.hero.side] if is_up(fight, one)]
    if state.turn.actor or not ready:
        now = say("turn", who=who(state.turn)) * bool(who(state.turn))
    else:
        now = say("turn.side" if ready[1:] else "turn.last", who=asked.group(ready))
    coming = list(filter(None, map(who, state.queue)))
    order = list(filter(None, map(who, state.order)))
    return told(
        now,
        say("turn.next", who=", ".join(coming)) if coming else say("turn.round-ends"),
        say("turn.order", who=", ".join(order)) * (coming != order[1:]),
    )
