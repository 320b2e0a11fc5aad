"""Setting a fight up from an encounter."""

from solo.combat import clocks, life, morale, placement, triggers
from solo.combat.core import Context, Fight
from solo.combat.space import needs_squares
from solo.model.creature import NOWHERE, Creature
from solo.model.encounter import Encounter
from solo.model.events import FightBegins, Notice


def begin_fight(context: Context, encounter: Encounter) -> Fight:
    """Put the world's party and the encounter's foes on its map. `flow.step` takes it from there.

    The last fight's foes leave the world. The context that was passed in is stale afterwards.
    """
    world = context.world
    life.regroup(context)
    clear_field(context)
    party = [hero for hero in world.party if hero.life == "up"]
    foes = [placement.enlist(context, recruit) for recruit in (*encounter.foes, *encounter.allies)]
    for ally in foes[len(encounter.foes) :]:
        ally.ally = True
    placement.number_namesakes(context)
    context.rules.choose_space(False)
    overruled = not context.rules.space.has_squares and needs_squares(encounter)
    context.rules.choose_space(overruled)
    state = context.rules.space.lay_out(encounter, party + foes)
    state.on_grid = overruled
    state.first, state.stunts = encounter.first, encounter.stunts
    state.goal, state.win, state.lose = encounter.goal, encounter.win, encounter.lose
    state.when = encounter.when
    state.clocks = tuple(encounter.clocks)
    for spec in encounter.clocks.values():
        clocks.start(context, spec)
    world.fight, world.outcome = state, None
    fight = Fight(world, context.rules, context.host, context.events)
    _take_places(fight, encounter, party, foes)
    if encounter.surprised:
        for creature in party + foes:
            creature.surprised = creature.side in encounter.surprised or creature.id in encounter.surprised
    surprised = tuple(creature.id for creature in party + foes if creature.surprised)
    fight.emit(FightBegins(encounter.title, encounter.intro, surprised))
    if overruled:
        fight.emit(Notice("grid-kept"))
    triggers.fire_for_fight(fight, "fight-start")
    return fight


def clear_field(context: Context) -> None:
    """Forget the last fight: its foes, its clocks, and where the heroes stood."""
    world = context.world
    if world.fight is None:
        return
    for clock_id in world.fight.clocks:
        world.clocks.pop(clock_id, None)
    world.fight = None
    for creature in list(context.creatures.values()):
        if not creature.in_party:
            del context.creatures[creature.id]
            continue
        creature.at = creature.dropped = NOWHERE
        creature.zone, creature.held, creature.own_in_fight = creature.sheet.zone, None, {}
        creature.altitude = creature.falling = creature.phase = 0
        creature.vanished = creature.spent = ()
        creature.hurt_by = creature.ward = ""
        creature.stance = ""
        creature.actions = creature.minor = creature.reactions = creature.movement = 0
        creature.surprised = creature.searched = creature.withdrawn = False
        context.refit(creature)


def _take_places(fight: Fight, encounter: Encounter, party: list[Creature], foes: list[Creature]) -> None:
    named = {recruit.id: recruit.at for recruit in encounter.party if recruit.at}
    starts = [name for name in encounter.starts if name not in named.values()]
    wanted: list[tuple[Creature, str]] = []
    for hero in party:
        # With more heroes than marks, the rest crowd round the last mark.
        mark = named.get(hero.id) or (starts.pop(0) if starts else "".join(encounter.starts[-1:]))
        wanted.append((hero, mark))
    wanted += zip(foes, (recruit.at for recruit in (*encounter.foes, *encounter.allies)), strict=True)
    # Those with a square of their own go first, so that nobody else is put on it.
    later = []
    for creature, name in wanted:
        at = fight.square_named(name)
        if at is None or fight.occupied >> at & 1:
            later.append((creature, at))
        else:
            placement.place(fight, creature, at)
    for creature, at in later:
        placement.place(fight, creature, at)
    for foe in foes:
        if foe.at == NOWHERE:
            del fight.creatures[foe.id]
    fight.recount()
    for creature in party + foes:
        if creature.at != NOWHERE:
            fight.rules.positions_changed(fight, creature)
        elif creature.in_party:
            # There is no room for this hero, who sits the fight out.
            morale.DRIVER.fire("escape", fight, creature)
