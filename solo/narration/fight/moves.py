"""Movement. A hero's is told by its square, and a foe's by what it is for."""

from msgspec.structs import replace

from solo.model.creature import Creature
from solo.model.events import Act, Move, Transition
from solo.narration.fight.batch import EventBatch, Tellers

_AIMED = ("joins", "circles", "wades", "advances", "swoops", "darts", "closes")
_OWN_ACCORD = ("walk", "fly")


def _move(batch: EventBatch, move: Move) -> None:
    square = batch.where[move.actor] = move.path[-1]
    mover = batch.creature(move.actor)
    if mover is None or batch.is_hidden(mover.id):
        return
    after = batch.nearby(1)
    if isinstance(after, Transition) and (after.subject, after.to) == (mover.id, "fled"):
        return
    if any(beat.who == (mover.id,) and "morale.fleeing" in beat.keys for beat in batch.beats):
        return
    square = batch.context.rules.space.shown(square)
    target = batch.out.who(move.toward) if move.toward else None
    if move.manner not in _OWN_ACCORD:
        batch.say(f"move.{move.manner}", mover.id, square=square or None)
        return
    before = batch.nearby(-1)
    gait = before.verb if isinstance(before, Act) and before.actor == mover.id else ""
    if mover.is_hero and square and not move.toward and gait != "flee":
        way = gait if gait in ("dash", "withdraw") else "fly" if move.manner == "fly" else ""
        batch.say(f"move.to.{way or ('step' if len(move.path) == 1 else 'walk')}", mover.id, square=square)
        return
    if batch.beats and batch.beats[-1].kind == "move" and batch.beats[-1].who == (mover.id,):
        batch.beats.pop()  # Only where it set out from and where it ended up matter.
        move = replace(move, origin=batch.set_out)
    batch.set_out = move.origin
    purpose = _purpose(batch, mover, move, gait)
    aimed = purpose in _AIMED
    beat = batch.say(f"move.{purpose}", mover.id, target=target if aimed else None)
    beat.kind, beat.opens = "move", aimed


def _purpose(batch: EventBatch, mover: Creature, move: Move, gait: str) -> str:
    if batch.nerve.get(mover.id) == "fleeing" or gait == "flee":
        return "flees"
    start, end = move.origin, move.path[-1]
    if other := batch.creature(move.toward):
        was, now = _gap(batch, mover, start, other.id), _gap(batch, mover, end, other.id)
        reach = mover.stats.melee.reach if mover.stats.melee else 1
        if other.side == mover.side:
            return "joins" if now < was else "shifts"
        if 0 < max(was, now) <= reach:
            return "circles"
        if reach < now < was:
            return "wades" if move.manner == "walk" and _terrain(batch, end) == "water" else "advances"
        if now <= reach:
            return "swoops" if move.manner == "fly" else "darts" if mover.zone == "midline" else "closes"
    enemies = _enemies(batch, mover)
    was = min((_gap(batch, mover, start, enemy.id) for enemy in enemies), default=0)
    now = min((_gap(batch, mover, end, enemy.id) for enemy in enemies), default=0)
    if now > was:
        clear = all(_gap(batch, mover, end, enemy.id) > max(1, enemy.stats.threat) for enemy in enemies)
        return "withdraws" if gait == "withdraw" and clear else "backs"
    if mover.zone == "backline" and _in_cover(batch, end, enemies) and not _in_cover(batch, start, enemies):
        return "covers"
    return "nears" if now < was else "shifts"


def _square(batch: EventBatch, name: str | None) -> int | None:
    return batch.board.square(name) if batch.board and name else None


def _gap(batch: EventBatch, mover: Creature, at: str, other_id: str) -> int:
    """Squares between them at this point in the telling; 0 where that can no longer be known."""
    here, there = _square(batch, at), _square(batch, batch.where.get(other_id))
    other = batch.creature(other_id)
    if batch.board is None or other is None or here is None or there is None:
        return 0
    return batch.board.distance(here, there, mover.stats.span, other.stats.span)


def _terrain(batch: EventBatch, name: str) -> str:
    square = _square(batch, name)
    return batch.board.tile(square).terrain if batch.board and square is not None else ""


def _in_cover(batch: EventBatch, name: str, enemies: list[Creature]) -> bool:
    square, board = _square(batch, name), batch.board
    shooters = (_square(batch, batch.where.get(enemy.id)) for enemy in enemies)
    if board is None or square is None:
        return False
    return any(at is not None and board.covered(at, square) for at in shooters)


def _enemies(batch: EventBatch, mover: Creature) -> list[Creature]:
    """Those who were in the fight at this point. It does not back away from the unseen."""
    lives: dict[str, str] = {id: creature.life for id, creature in batch.out.cast.items()}
    for event in reversed(batch.events[batch.place :]):
        if isinstance(event, Transition) and event.machine == "life":
            lives[event.subject] = event.source
    return [
        other
        for id, other in batch.out.cast.items()
        if other.side != mover.side and id in batch.where and id not in batch.unseen
        if lives[id] == "up" and batch.nerve.get(id) not in ("fled", "surrendered")
    ]


TELLERS: Tellers = {Move: _move}
