"""Narrates changes of life, morale, conditions and Luck."""

from solo.model.english import listed
from solo.model.events import ConditionChange, Event, Notice, Roll, Transition
from solo.narration.fight.batch import EventBatch, Tellers
from solo.narration.grammar import counted
from solo.narration.roll_text import brief_roll
from solo.narration.weapons import is_person
from solo.views.names import condition_name

# A deed whose own words already say that this came or went.
_IMPLIED = {
    ("defend", "defending"), ("help", "helped"), ("stand", "prone"), ("lie", "prone"), ("brace", "defending"),
    ("hold-door", "defending"),
}  # fmt: skip
_NERVE = {"shake": "shaken", "hold": "holds", "rally": "rallied", "retreat": "retreats"}


def _life(batch: EventBatch, change: Transition) -> None:
    creature = batch.creature(change.subject)
    key = "life.dies" if change.to == "dead" and change.source != "up" else f"life.{change.to}"
    person = batch.out.who(change.subject) if creature and is_person(creature) else None
    if batch.is_hidden(change.subject):
        return
    beat, is_hero = batch.say(key, change.subject, person=person), batch.is_hero(change.subject)
    beat.kind = "alarm" if is_hero and change.to != "up" else "chorus"
    if change.to != "up":
        beat.headline = "went down" if not is_hero else "died" if change.to == "dead" else "fell"


def _death_roll(batch: EventBatch, roll: Roll) -> None:
    creature = batch.creature(roll.actor)
    lost_since = sum(
        (isinstance(event, Notice) and (event.what, event.subject) == ("hit-die-lost", roll.actor))
        or (isinstance(event, Roll) and (event.purpose, event.actor) == ("death", roll.actor))
        for event in batch.events[batch.place + 1 :]
    )
    left = counted((creature.hit_dice if creature else 0) + lost_since, "hit die")
    batch.say(f"death.{roll.result}", roll.actor, f"{roll.total} on a {roll.name}", dice=left)


def _recovery_roll(batch: EventBatch, roll: Roll) -> None:
    outcome = "success" if roll.succeeded else roll.result
    batch.say(f"recovery.{outcome}", roll.actor, brief_roll(roll))


def _luck_roll(batch: EventBatch, roll: Roll) -> None:
    """Tell a party's Luck rolls in one sentence, at the last of them."""
    batch.lucky.append(roll)
    if not (isinstance(after := batch.nearby(1), Roll) and after.purpose == "luck"):
        rolls, batch.lucky = batch.lucky, []
        if len(rolls) == 1:
            batch.say("luck.rolled", roll.actor, f"rolled on {roll.name}", left=roll.total)
        else:
            shares = (f"{batch.out.who(one.actor).name} {one.total} (on {one.name})" for one in rolls)
            batch.say("luck.shared", shares=listed(shares))


def _morale_roll(batch: EventBatch, roll: Roll) -> None:
    batch.nerve_roll = roll


def _morale(batch: EventBatch, change: Transition) -> None:
    batch.nerve[change.subject] = change.to
    roll, batch.nerve_roll = batch.nerve_roll, None
    if change.trigger == "regroup":
        return
    turn = _NERVE.get(change.trigger) or ("cornered" if change.to == "steady" else change.to)
    if batch.is_hero(change.subject):
        turn = f"hero.{turn}"
    elif change.trigger == "give_up" and _is_taken(batch):
        turn = "taken"
    elif turn == "fled" and batch.deed and batch.deed.verb == "accept":
        turn = "leaves"
    elif turn == "shaken":
        turn = f"shaken.{batch.causes.get(change.subject, '')}"
    creature = batch.creature(change.subject)
    side = [c for c in batch.out.cast.values() if creature and c.side == creature.side]
    if turn == "shaken.outnumbered" and not any(c.fighting for c in side if c is not creature):
        turn = "shaken.alone"
    leaders = [c.id for c in side if c.sheet.leader]
    figures = f"morale roll {roll.total}, needed {roll.against} or less" if roll else ""
    leader = batch.out.who(*leaders) if leaders and turn == "shaken.leader" else None
    batch.chorus(f"morale.{turn}", change.subject, figures, leader=leader)


def _is_taken(batch: EventBatch) -> bool:
    """Whether it was subdued or spared, which leaves nothing for it to decide."""
    before = batch.nearby(-1)
    subdued = isinstance(before, Notice) and before.what == "subdued"
    return subdued or (batch.deed is not None and batch.deed.verb == "accept")


def _condition(batch: EventBatch, change: ConditionChange) -> None:
    if not change.gained:
        batch.follow_hiding(change)
    if not _goes_without_saying(batch, change):
        _tell_condition(batch, change)
    batch.follow_hiding(change)


def _tell_condition(batch: EventBatch, change: ConditionChange) -> None:
    family, name = "gains" if change.gained else "loses", condition_name(batch.catalog, change.condition)
    last = batch.beats[-1] if batch.beats else None
    if last and last.who == (change.target,) and last.keys[0].partition(".")[0] == family:
        joiner = "and" if change.gained else "or"
        earlier = str(last.values["condition"]).replace(f" {joiner} ", ", ")
        last.keys, last.values = [family], {"condition": f"{earlier} {joiner} {name}"}
    else:
        source = batch.out.who(change.source) if change.source else None
        beat = batch.say(f"{family}.{change.condition}", change.target, condition=name, source=source)
        beat.kind = "chorus"


def _goes_without_saying(batch: EventBatch, change: ConditionChange) -> bool:
    before, deed = batch.nearby(-1), batch.deed
    if isinstance(before, Transition) and before.machine == "life" and before.subject == change.target:
        return True
    if deed and deed is before and _IMPLIED & {(deed.verb, change.condition), (deed.using, change.condition)}:
        return True
    if change.gained:
        return batch.is_hidden(change.target)
    if any(_is_regained(change, later) for later in batch.coming(3)):
        return True
    condition = batch.catalog.conditions.get(change.condition)
    fleeting = condition and not condition.grants and {"turn-start", "attacked"} & {*condition.ends}
    creature = batch.creature(change.target)
    gone = creature is not None and not creature.fighting
    return batch.over or bool(fleeting) or gone or batch.is_hidden(change.target)


def _is_regained(lost: ConditionChange, later: Event) -> bool:
    if not isinstance(later, ConditionChange):
        return False
    return later.gained and (later.target, later.condition) == (lost.target, lost.condition)


TELLERS: Tellers = {
    ConditionChange: _condition,
    (Transition, "life"): _life,
    (Transition, "morale"): _morale,
    (Roll, "death"): _death_roll,
    (Roll, "recovery"): _recovery_roll,
    (Roll, "luck"): _luck_roll,
    (Roll, "morale"): _morale_roll,
}
