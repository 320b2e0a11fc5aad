"""Carrying out an effect: its branches, and the keys that belong to the story."""

from msgspec.structs import replace

from solo.combat import checks, clocks, powers, rests
from solo.combat.effects import apply_effect
from solo.model.effects import Due, Effect
from solo.model.story_events import ClockSet, CoinChange, Deed, Note
from solo.story import levels, oracle, party
from solo.story.context import StoryContext

MAX_CHAIN = 10_000
MAX_REPEATS = 100
MAX_COUNT = 10**15


def run(tale: StoryContext, effect: Effect | None, actor: str = "", tester: str = "") -> bool:
    """False if the effect's own test was failed. `actor` bears it, and `tester` makes its tests."""
    passed = True
    waiting = [Due(effect, actor)] if effect else []
    while waiting:
        if tale.state.chain >= MAX_CHAIN:
            _cut_short(tale)
            break
        tale.state.chain += 1
        due = waiting.pop()
        following, succeeded = _carry_out(tale, due, tester)
        if due.effect is effect:
            passed = succeeded
        waiting += reversed(following)
    return passed


def may_repeat(tale: StoryContext) -> bool:
    """Count a step that could be part of a loop. False, with the loop ended, if there have been too many."""
    tale.state.repeats += 1
    if tale.state.repeats > MAX_REPEATS:
        tale.state.foes, tale.state.looming = "wary", ()
        _cut_short(tale)
    return tale.state.repeats <= MAX_REPEATS


def _cut_short(tale: StoryContext) -> None:
    """End a loop that hung on an `if`, and so could not be refused when the file loaded."""
    tale.world.due, tale.world.goto = (), ""
    tale.emit(Deed("cut-short"))


def change_coins(tale: StoryContext, change: int) -> None:
    change = max(change, -tale.state.coins)
    if change:
        tale.state.coins += change
        tale.emit(CoinChange(change, tale.state.coins))


def _carry_out(tale: StoryContext, due: Due, tester: str) -> tuple[list[Due], bool]:
    """The effects that follow from this one, and whether it passed its test."""
    effect, actor, rolls = due.effect, due.actor, tale.context.rolls
    if not tale.holds(effect.when) or (effect.chance < 100 and rolls.die(100, "", "chance") > effect.chance):
        return [Due(effect.otherwise, actor)] if effect.otherwise else [], True
    tale.say(filter(None, [effect.say]))
    _wind_clocks(tale, effect)
    apply_effect(tale.context, Due(replace(effect, say=""), actor))
    _change_holdings(tale, effect, actor)
    _change_story(tale, effect)
    following, passed = [], True
    if effect.test:
        hero = tale.tester(effect.test, tester if tester in (hero.id for hero in tale.heroes) else "")
        passed = checks.skill_test(tale.context, hero, effect.test).succeeded
        if result := effect.success if passed else effect.failure:
            following.append(Due(result, hero.id))
    if effect.one_of:
        following.append(Due(effect.one_of[rolls.die(len(effect.one_of), "", "chance") - 1], actor))
    following += [Due(tale.adventure.effects[id], actor) for id in effect.do]
    following += [Due(further, actor) for further in effect.then]
    return following, passed


def _wind_clocks(tale: StoryContext, effect: Effect) -> None:
    running = tale.world.clocks
    for id in (*effect.start, *(id for id in effect.tick if id not in running)):
        if spec := running[id].spec if id in running else tale.adventure.clocks.get(id):
            clocks.start(tale.context, spec)
            tale.emit(ClockSet(id, spec.called, spec.size, spec.hidden))
    for id in effect.stop:
        clocks.stop(tale.context, id)


def _change_holdings(tale: StoryContext, effect: Effect, actor: str) -> None:
    for item_id in effect.take:
        if holder := tale.holder(item_id, actor):
            powers.change_items(tale.context, holder, item_id, -1)
    if effect.coins:
        change_coins(tale, tale.context.rolls.roll(effect.coins, actor, "coins")[0])
    for flag, amount in effect.add.items():
        before = tale.world.flags.get(flag, 0)
        count = amount + (0 if isinstance(before, str) else before)
        tale.world.flags[flag] = max(-MAX_COUNT, min(MAX_COUNT, count))


def _change_story(tale: StoryContext, effect: Effect) -> None:
    state = tale.state
    for table_id in effect.roll:
        tale.context.events += oracle.roll_on(tale.world, tale.catalog, table_id)
    if effect.journal:
        tale.emit(Note(effect.journal, "story"))
    state.surprised = effect.surprise or state.surprised
    if tale.world.in_fight:
        # The party cannot change or rest with the fight still on, so that part waits for its end.
        later = Effect(level=effect.level, join=effect.join, leave=effect.leave, rest=effect.rest)
        if later != Effect():
            state.postponed += (later,)
        return
    state.looming += tuple(replace(recruit, at="") for recruit in effect.spawn)
    for id in effect.leave:
        party.leave(tale, id)
    for recruit in effect.join:
        party.join(tale, recruit, automatic=True)
    if effect.level:
        levels.raise_to(tale, effect.level)
    if effect.rest:
        rests.long_rest(tale.context)
