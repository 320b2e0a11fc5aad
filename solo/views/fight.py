"""Works out what the player may know of a fight."""

from collections import Counter

from solo.ai import intent
from solo.board import squares_in
from solo.combat import morale, routes
from solo.combat.core import Context, Fight
from solo.combat.space import Bands
from solo.model.creature import NOWHERE, Creature
from solo.model.english import spaced
from solo.model.terms import HEROES
from solo.views.clocks import clock_views
from solo.views.creatures import creature_view, is_hidden, players_turn, visible
from solo.views.labels import labels
from solo.views.names import filled, name_of
from solo.views.structs import CreatureView, Feature, FightView, Nerve, Reach, Turn

_PLANS_IN_A_CROWD = 10


def fight_view(fight: Fight) -> FightView:
    seen, letters, turn = visible(fight), labels(fight), turn_view(fight)
    known = without_hidden(fight)
    has_map = fight.rules.space.has_squares
    views = {creature.id: creature_view(fight, creature) for creature in seen}
    here = [c for c in seen if views[c.id].present]
    foes = [c for c in here if c.side != HEROES]
    for id, view in views.items():
        view.label = letters[id]
    for creature in here:
        view, faced = views[creature.id], fight.rules.front(fight, creature) if creature.fighting else None
        view.facing = faced.id if faced and faced.id in views else None
        if creature.side != HEROES:
            continue
        if not has_map:
            view.bands = {foe.id: Bands.band(fight.distance(creature, foe)) for foe in foes}
            view.engaged = tuple(id for id in fight.rules.arcs(fight, creature) if id in views)
        elif creature.id in turn.heroes:
            view.reach = _reach(known, creature.id)
    for id, nerve in _nerves(known).items():
        views[id].nerve = nerve
    for foe in _worth_a_plan(fight, here, letters):
        add_plan(fight, foe, views[foe.id])
    rows = fight.board.rows if has_map else ()
    legend = {symbol: fight.board.legend[symbol] for symbol in sorted(set("".join(rows)))}
    features, clocks = _features(fight, seen), clock_views(fight)
    return FightView(max(1, fight.round), turn, goal_of(fight), rows, legend, views, features, clocks)


def goal_of(context: Context) -> str:
    return filled(context, context.state.goal) if isinstance(context, Fight) else ""


def turn_view(fight: Fight) -> Turn:
    turn = fight.state.turn
    if fight.state.turn_state != "acting" or (turn.actor and is_hidden(fight, fight.creatures[turn.actor])):
        return Turn()
    return Turn(turn.side, turn.actor or None, turn.kind == "extra", tuple(c.id for c in players_turn(fight)))


def add_plan(fight: Fight, foe: Creature, view: CreatureView) -> None:
    if foe.fighting and foe.at != NOWHERE:
        view.plan, target = intent(fight, foe)
        if view.plan == "cast" and all(one.power.kind != "spell" for one in foe.stats.powers.values()):
            view.plan = "use"
        view.target = target.id if target and not is_hidden(fight, target) else None


def _worth_a_plan(fight: Fight, here: list[Creature], letters: dict[str, str]) -> list[Creature]:
    """A plan is slow to work out, so of a crowd that shares a letter only the nearest few show one."""
    heroes, sharing = [c for c in here if c.side == HEROES], Counter(letters[c.id] for c in here)
    foes = [c for c in here if c.side != HEROES]
    foes.sort(key=lambda foe: min((fight.distance(hero, foe) for hero in heroes), default=0))
    return [foe for n, foe in enumerate(foes) if n < _PLANS_IN_A_CROWD or sharing[letters[foe.id]] == 1]


def _nerves(fight: Fight) -> dict[str, Nerve]:
    """By id, for the foes who can break. In a crowd, those who are alike share one."""
    alike: dict[tuple[object, ...], Nerve] = {}
    nerves = {}
    for foe in fight.enemies[HEROES]:
        if (score := morale.score(foe)) is not None:
            sheet = foe.sheet
            key = (foe.side, score, sheet.leader and foe.id, foe.morale, foe.triggers, foe.hp, sheet.hp)
            nerves[foe.id] = alike[key] = alike.get(key) or _nerve(fight, foe, score)
    return nerves


def _nerve(fight: Fight, foe: Creature, score: int) -> Nerve:
    left = {check.cause: check for check in morale.pending_checks(fight, foe)}
    leaders = (c.id for c in fight.standing[foe.side] if c.sheet.leader and c is not foe)
    return Nerve(
        score,
        morale.break_chance(score),
        next(leaders) if "leader" in left else None,
        left["losses"].falls if "losses" in left else None,
        "outnumbered" in left and not left["outnumbered"].falls,
        tuple(check.words for check in left.values()),
    )


def without_hidden(fight: Fight) -> Fight:
    """The fight as if its hidden foes were not in it, so that no figure gives one away."""
    hidden = [creature.id for creature in fight.creatures.values() if is_hidden(fight, creature)]
    if not hidden:
        return fight
    world = fight.world.copy()
    for id in hidden:
        world.creatures[id].at, world.creatures[id].side = NOWHERE, ""
    return Fight(world, fight.rules, fight.host, [])


def seen_to_hide(fight: Fight) -> dict[str, int]:
    """Where each hidden foe went into hiding, by its name. One who came unseen is never told of."""
    hidden = (one for one in fight.creatures.values() if is_hidden(fight, one) and not one.came_unseen)
    return {one.called: one.vanished[0] for one in hidden if one.vanished}


def _reach(fight: Fight, id: str) -> Reach:
    hero = fight.creatures[id]
    foes = sorted(fight.enemies[hero.side], key=lambda foe: fight.distance(hero, foe))
    melee, shot = hero.stats.melee, hero.stats.shot
    stops = routes.reach(fight, hero).squares & fight.free_squares(hero)
    close = tuple(foe.id for foe in foes if melee and fight.can_reach(hero, foe, melee))
    beyond = (foe for foe in foes if foe.id not in close)
    return Reach(
        tuple(map(fight.board.name, squares_in(stops & ~(1 << hero.at)))),
        close,
        tuple(foe.id for foe in beyond if melee and stops & fight.within(foe, melee.reach, hero)),
        tuple(foe.id for foe in foes if shot and fight.can_reach(hero, foe, shot)),
    )


def _features(fight: Fight, seen: list[Creature]) -> tuple[Feature, ...]:
    state = fight.state

    def feature(kind: str, id: str, name: str, at: str, text: str = "") -> Feature:
        return Feature(kind, id, name, fight.rules.space.shown(at) or None, filled(fight, text))

    return (
        *(feature("trap", id, spaced(id), trap.at) for id, trap in state.traps.items() if not trap.hidden),
        *(feature("object", id, name_of(fight.catalog, None, id), at) for at, id in state.objects.items()),
        *(
            feature("dropped", c.id, f"the weapon that {c.called} dropped", fight.board.name(c.dropped))
            for c in seen
            if c.dropped != NOWHERE
        ),
        *(feature("stunt", id, spaced(id), stunt.at, stunt.text) for id, stunt in state.stunts.items()),
    )
