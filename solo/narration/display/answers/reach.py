"""Answers about who can see, reach or get away from whom."""

from solo.board import squares_in
from solo.combat import routes
from solo.model.creature import Creature
from solo.model.english import listed
from solo.model.stats import PowerStats
from solo.narration.display.answers.asked import Asked, say, spot_is, spot_name, told
from solo.narration.display.answers.ground import by_terrain, what
from solo.narration.display.answers.positions import going, placed
from solo.views.creatures import is_up
from solo.views.ground import Spot, spot_of
from solo.views.prospects import Approach, approach, approach_with, strikers
from solo.views.threats import danger


def foe_reach(asked: Asked) -> str:
    fight, heroes = asked.fight, asked.heroes
    foes = asked.foes if asked.named_foes else asked.standing
    dangers = {
        (foe, one): danger(fight, foe, one, _square_supposed(asked, one)) for foe in foes for one in heroes
    }

    def facts(foe: Creature) -> list[str]:
        whom = {deed: [one for one in heroes if dangers[foe, one] == deed] for deed in ("strike", "shoot")}
        found = [say(f"could-{deed}", who=asked.group(some)) for deed, some in whom.items() if some]
        return found or [say("cannot-reach", who=listed((one.called for one in heroes), "or"))]

    is_so = any(dangers.values())
    foes = sorted(foes, key=lambda foe: not any(dangers[foe, one] for one in heroes))
    more = say("reach-map") * bool(asked.view.map)
    return told(
        asked.verdict(safe=not is_so, beyond=not is_so, reaching=is_so), asked.each(foes, facts), more
    )


def sight(asked: Asked) -> str | None:
    fight, hero = asked.fight, asked.heroes[0]
    if asked.is_astray and not asked.named:
        return None
    foes, at = asked.foes if asked.named_foes else asked.standing, _square_supposed(asked, hero)
    seen = [foe for foe in foes if fight.sees(hero, foe, at)]

    def facts(foe: Creature) -> list[str]:
        if foe not in seen:
            return [say("out-of-sight", who=hero.called)]
        is_covered = fight.board.cover and fight.board.covered(at, foe.at, foe.stats.span)
        far = say("is", what=asked.whereabouts(spot_of(fight, foe))) * (len(foes) == 1 and hero is asked.hero)
        return [say("in-sight.covered" if is_covered else "in-sight", who=hero.called), far]

    is_hidden, is_blind = hero.stats.unseen, "sight" in hero.stats.forbids
    is_noticed = seen and not is_hidden
    verdict = asked.verdict(
        unseen=not is_noticed, noticed=is_noticed, blocked=not seen, seeing=seen and not is_blind
    )
    state = say("blind" if is_blind else "hidden" if is_hidden else "not-hidden", who=hero.called)
    is_of_note = is_blind or is_hidden or not asked.cues.isdisjoint(("unseen", "noticed"))
    return told(verdict, asked.each(foes, facts), state * is_of_note)


def _square_supposed(asked: Asked, hero: Creature) -> int:
    """Where the hero stands, or the square that the question puts them on."""
    squares = [one.squares for one in asked.places if not (one.tile or one.feature)]
    return next(squares_in(squares[0])) if squares else hero.at


def my_reach(asked: Asked) -> str | None:
    fight, heroes = asked.fight, asked.heroes
    goals = [] if asked.named_foes else (asked.places or by_terrain(asked))[:1]
    if not asked.named_foes and not goals and heroes != [asked.hero] and "we" not in asked.cues:
        # One other hero is the goal, unless the question is what that hero can do.
        goals = [spot_of(fight, heroes[-1])] * (len(heroes) > 1 or "i" in asked.cues)
        heroes = heroes[:1] if len(heroes) > 1 or not goals else [asked.hero]
    if asked.gear and not any(one.stats.power(asked.gear) for one in heroes):
        heroes = [one for one in fight.standing[asked.hero.side] if one.stats.power(asked.gear)][:1] or heroes
    if goals and goals[0].feature and "handy" in asked.cues and not asked.is_polar:
        return what(asked)  # "How far can I throw the flask?"
    if goals:
        return _reach_of_place(asked, heroes, goals[0])
    if asked.is_astray and not (asked.named_foes or asked.gear):
        return None
    sentences, is_from_here = [], "standing" in asked.cues
    ways: list[Approach] = []
    for hero in heroes:
        weapon = hero.stats.power(asked.gear) or (hero.stats.shot if "shooting" in asked.cues else None)
        weapon = weapon or hero.stats.melee or hero.stats.shot
        if weapon is None:
            continue
        found = {foe: approach_with(fight, hero, foe, weapon) for foe in asked.foes}
        ways += found.values()
        is_from_here |= weapon.ranged
        sentences += _reach_of_foes(asked, hero, weapon, found)
    verdict = _in_reach(asked, ways, is_from_here)
    return told(verdict, *sentences, say("reach-map") * bool(asked.view.map and not asked.named_foes))


def _in_reach(asked: Asked, ways: list[Approach], is_from_here: bool = False) -> str:
    """Yes or no, or what lies between them."""
    is_so, takes = any(way.is_in_time for way in ways), {way.takes for way in ways}
    verdict = asked.verdict(beyond=not is_so, reaching=is_so)
    if verdict and "beyond" not in asked.cues:
        if is_so and is_from_here and "nothing" not in takes:
            return say("not-from-here")
        if not is_so and "dash" in takes and "attacking" not in asked.cues and not is_from_here:
            return say("only-just")
    return verdict


def _reach_of_foes(
    asked: Asked, hero: Creature, weapon: PowerStats, ways: dict[Creature, Approach]
) -> list[str]:
    fight, shot = asked.fight, hero.stats.shot
    alike: dict[str, list[Creature]] = {}
    for foe, way in sorted(ways.items(), key=lambda pair: (not pair[1].is_in_time, pair[1].cost)):
        alike.setdefault(way.takes, []).append(foe)
    clauses = [
        going(asked, ways[some[0]], asked.group(some), not ways.keys() - some[:1]) for some in alike.values()
    ]
    name = weapon.power.called
    name = say("range", weapon=name, far=weapon.reach) if weapon.ranged and asked.view.map else name
    who = hero.called if is_up(fight, hero) else say("next-turn", who=hero.called)
    sentences = [say("with", weapon=name, who=who, clauses=", and ".join(clauses))]
    if is_up(fight, hero) and not hero.actions:
        sentences.append(say("no-action", who=hero.called))
    far = [
        foe for foe, way in ways.items() if not way.is_in_time and shot and fight.can_reach(hero, foe, shot)
    ]
    if far and shot:
        sentences.append(say("could-shoot-now", weapon=shot.power.called, who=asked.group(far)))
    return sentences


def _reach_of_place(asked: Asked, heroes: list[Creature], goal: Spot) -> str:
    fight, name = asked.fight, spot_name(goal)
    if not goal.squares:
        return told(asked.verdict(reaching=True), spot_is(goal, say("at-hand")))
    is_to_stand_on = not (
        goal.creature or goal.feature or (goal.tile and goal.tile.terrain in ("cover", "drop", "wall"))
    )
    ways = {
        hero: approach(
            fight,
            hero,
            goal.squares if is_to_stand_on else routes.beside_any(fight, goal.squares, hero.stats.span),
        )
        for hero in heroes
    }
    return told(
        _in_reach(asked, list(ways.values())),
        *(f"{hero.called} {going(asked, way, name)}" for hero, way in ways.items()),
        placed(asked, goal, spot_of(fight, heroes[0])),
    )


def flight(asked: Asked) -> str:
    fight = asked.fight
    heroes = [one for one in fight.standing[asked.hero.side] if not one.ally] or [asked.hero]
    ways = {hero: approach(fight, hero, routes.exits_for(fight, hero)) for hero in heroes}
    free = [hero for hero in heroes if ways[hero].takes != "no-way"]

    def facts(hero: Creature) -> list[str]:
        way = ways[hero]
        exit = (
            say("exit.at", at=fight.board.name(way.end)) if asked.view.map and hero in free else say("exit")
        )
        struck = asked.group(strikers(fight, hero))
        return [going(asked, way, exit, with_figures=False), say("draws", who=struck) * bool(struck)]

    fastest = max(asked.foes, key=lambda foe: foe.stats.speed)
    pace = say(
        "pace", who=fastest.called, speed=fastest.stats.speed, ours=min(one.stats.speed for one in heroes)
    )
    is_quick = all(way.is_in_time or way.takes == "dash" for way in ways.values())
    return told(
        asked.verdict(trapped=not free, outrunning=is_quick, running=free),
        asked.each(heroes, facts),
        (pace if asked.view.map else say("pace.bands")) * ("outrunning" in asked.cues),
        say("flee") * bool(free),
    )


def provoke(asked: Asked) -> str:
    fight, hero = asked.fight, asked.heroes[0]
    now = strikers(fight, hero)
    able = [foe for foe, _ in routes.watchers(fight, hero) if foe in (asked.named_foes or asked.standing)]
    some = able if "passing" in asked.cues else now
    verb = fight.rules.wording.verb_names.get("withdraw", "withdraw")
    if some:
        facts = [say("strikes", who=asked.group(some), hero=hero.called), say("withdraw", verb=verb)]
    elif able:
        facts = [say("strikes.not-now", hero=hero.called)]
    else:
        is_rule = not any(foe.stats.threat for foe in asked.standing)
        key = "strikes.none" if is_rule else "strikes.not-ready"
        facts = [
            say(key if hero.stats.draws_strikes and not hero.withdrawn else "strikes.slips", hero=hero.called)
        ]
    return told(asked.verdict(safe=not some, provoking=some), *facts)
