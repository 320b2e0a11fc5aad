"""The story's side of a fight: the standoff before it, and what comes of it."""

from collections import Counter

from msgspec.structs import replace

from solo.combat import life, powers
from solo.combat.setup import begin_fight
from solo.errors import Refusal
from solo.language import Scope
from solo.machines import STAGE, Driver
from solo.model.commands import Command
from solo.model.creature import Creature
from solo.model.effects import Due
from solo.model.encounter import Encounter
from solo.model.events import FightBegins
from solo.model.sheet import Recruit, goes_by
from solo.model.story import Choice, Prisoner, StoryState
from solo.model.story_events import Deed
from solo.model.terms import FOES, MAX_CREATURES
from solo.story import choices, party, prisoners
from solo.story.context import StoryContext
from solo.story.open_table.aftermath import record_fight
from solo.story.social import minds


def approaches(story: StoryContext) -> dict[str, Choice]:
    """The choices of the standoff."""
    offered = story.scene.standoff.items()
    return {
        id: minds.eased(story, choice)
        for id, choice in offered
        for key in [f"standoff/{id}"]
        if choices.is_open(story, choice, key) and not _is_seen_through(story, choice, key)
    }


def _is_seen_through(story: StoryContext, choice: Choice, key: str) -> bool:
    """Running away costs nothing, so it does not buy another roll at a test that was failed."""
    failed = choice.effect.test and story.did(f"tried/{key}") and not story.did(f"passed/{key}")
    return bool(failed) and story.place.outcome == "fled"


def approach(story: StoryContext, command: Command) -> None:
    choice = approaches(story).get(command.target)
    if choice is None:
        others = "".join(f"`choose {id}` or " for id in approaches(story))
        raise Refusal(f"That is not open to you with them in the way. You can {others}`fight`.")
    story.emit(Deed("choose", command.actor, choice.id, story.fill(choice.text)))
    result = choice.result if choices.pick(story, choice, f"standoff/{choice.id}", command) else "fight"
    if result == "fight":
        story.state.foes = "provoked"
    elif result != "wait":
        story.state.foes = "passed"
        story.mark("parleyed" if result == "peace" else "sneaked")
        story.emit(Deed(result))


def attack(story: StoryContext, command: Command) -> None:
    """Start the scene's fight. Foes that the party has just crept past are surprised."""
    if not story.foes_at(story.scene):
        raise Refusal("There is nobody here to fight. `fight 3 goblins` sets up a fight of your own.")
    if story.state.foes == "passed" and "sneaked" in story.place.marks and not story.world.fight:
        story.state.surprised = FOES
    story.state.foes = "provoked"


def is_due(story: StoryContext) -> bool:
    state = story.state
    sprung = state.foes == "provoked" or (state.foes == "unmet" and not story.scene.standoff)
    return bool(state.looming) or (sprung and story.confronted)


def engage(story: StoryContext) -> None:
    """Start the fight with the scene's foes, any others who have turned up, or both."""
    state, written = story.state, story.scene.fight
    prisoners.abandon(story)
    own = story.foes_at(story.scene) if story.confronted else []
    encounter = written if written and own else Encounter(())
    foes = (*_less_the_gone(story, own), *state.looming)[: MAX_CREATURES - len(story.world.party)]
    allies = _less_the_gone(story, [ally for ally in encounter.allies if not _has_joined(story, ally)])
    surprised = (state.surprised,) if state.surprised else encounter.surprised
    surprised += (FOES,) if own and minds.is_off_guard(story) else ()
    # Foes who have been run from are waiting, or the party could strike and run until they were all dead.
    first = FOES if own and story.place.outcome == "fled" and FOES not in surprised else encounter.first
    state.improvised, state.looming, state.surprised, state.route = not own, (), "", ()
    start(story, replace(encounter, foes=foes, allies=allies, surprised=surprised, first=first))


def _has_joined(story: StoryContext, ally: Recruit) -> bool:
    return any(hero.id == ally.id for hero in story.world.party)


def _less_the_gone(story: StoryContext, recruits: list[Recruit]) -> tuple[Recruit, ...]:
    """Without those who were lost in earlier fights here. A count that is worked out is so many fewer."""
    gone = Counter(map(prisoners.kind_of, story.place.gone))
    return tuple(
        replace(one, count=f"({one.count}) - {gone[one.id]}") if one.count and gone[one.id] else one
        for one in recruits
        if one.count or one.id not in story.place.gone
    )


def start(story: StoryContext, encounter: Encounter) -> None:
    DRIVER.fire("fight", story, story.state)
    scope = Scope(story.world, story.catalog, strict=True, rolls=story.context.rolls)
    foes = tuple(scope.recruits(encounter.foes)[:MAX_CREATURES])
    allies = tuple(scope.recruits(encounter.allies))
    begin_fight(story.context, replace(encounter, foes=foes, allies=allies))
    for event in story.context.events:
        if isinstance(event, FightBegins):  # Only now are the creatures there for its text to speak of.
            event.intro = story.fill(event.intro)


def _take_stock(story: StoryContext, state: StoryState) -> None:
    """As the fight ends: note what became of everyone, and queue the effect of its outcome."""
    world, outcome = story.world, story.world.outcome or "stalemate"
    foes = [creature for creature in world.creatures.values() if not creature.is_hero]
    fates = {foe.id: fate for foe in foes if (fate := _fate(foe, outcome == "won"))}
    for id, fate in fates.items():
        prisoners.count_fate(story, id, fate)
    if story.adventure.open:
        record_fight(world, fates)
    state.prisoners = tuple(Prisoner(id) for id, fate in fates.items() if fate == "surrendered")
    state.captured_at = "" if state.improvised else story.scene.id
    minds.forget_strays(story)
    encounter = None if state.improvised else story.content.encounter or story.scene.fight
    if story.content.adventure:
        life.regroup(story.context)
        party.inherit(story)
        if encounter:
            dead = {one.id for one in world.creatures.values() if one.ally and one.life == "dead"}
            allies = [id for id in sorted(dead) if any(goes_by(one.id, id, "") for one in encounter.allies)]
            gone = () if story.scene.fight_again else (*story.place.gone, *fates, *allies)
            story.remember(outcome=outcome, gone=gone)
    broken_off = outcome == "stalemate" and (world.goto or world.ending)
    written = None if broken_off else getattr(encounter, outcome, None)
    world.due += tuple(Due(effect) for effect in (written, *state.postponed) if effect)
    state.postponed = ()


def _fate(foe: Creature, won: bool) -> str:
    """Empty for one who is still there to be fought another day."""
    if foe.life == "dead" or (won and foe.life != "up"):
        return "dead"
    if foe.morale == "fled" or (won and foe.morale != "surrendered"):
        return "fled"
    return "surrendered" if won else ""


def _leave_field(story: StoryContext, state: StoryState) -> None:
    """Once the outcome's effect is done: loot, and somewhere to go if it named nowhere."""
    world, outcome = story.world, story.world.outcome
    if outcome == "won" and story.heroes and (story.adventure.open or not state.improvised):
        _leave_loot(story)
    if state.improvised:
        return
    state.foes = "wary" if outcome == "stalemate" and state.previous else "passed"
    if world.goto or world.ending or not story.heroes:
        return
    back = state.previous if state.previous != state.scene else ""
    if outcome == "fled":
        world.goto = back
    elif outcome in ("lost", "surrendered"):
        world.goto = state.refuge if state.refuge not in ("", state.scene) else back
        if story.adventure.defeat:
            world.due += (Due(story.adventure.defeat),)
        else:
            story.emit(Deed(outcome))


def _leave_loot(story: StoryContext) -> None:
    """On the ground, unless the story is about to move on: then the party gathers it first."""
    world = story.world
    loot = Counter(() if story.state.improvised else story.scene.loot)
    loot.update(world.fight.objects.values() if world.fight else ())
    for foe in world.creatures.values():
        if not foe.is_hero and _fate(foe, True) != "fled":
            loot.update(foe.items)
    if world.goto or world.ending:
        for item_id, count in loot.items():
            powers.change_items(story.context, story.heroes[0], item_id, count)
    elif loot:
        story.remember(floor=dict(Counter(story.place.floor) + loot))


DRIVER = Driver(STAGE, _take_stock, _leave_field)
