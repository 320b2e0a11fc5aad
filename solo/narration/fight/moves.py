"""Movement. A hero's is told by its square, and a foe's by what it is for."""

from msgspec.structs import replace

from solo.model.creature import Creature
from solo.model.events import Act, Move, Transition
from solo.narration.fight.state import Account, Tellers

_OWN_ACCORD = ("walk", "fly")


def _move(account: Account, move: Move) -> None:
    square = account.where[move.actor] = move.path[-1]
    mover = account.creature(move.actor)
    if mover is None or account.is_hidden(mover.id):
        return
    after = account.nearby(1)
    if isinstance(after, Transition) and (after.subject, after.to) == (mover.id, "fled"):
        return
    if any(beat.who == (mover.id,) and "morale.fleeing" in beat.keys for beat in account.beats):
        return
    square = account.context.rules.space.shown(square)
    target = account.out.who(move.toward) if move.toward else None
    if move.manner not in _OWN_ACCORD:
        account.say(f"move.{move.manner}", mover.id, square=square or None)
        return
    before = account.nearby(-1)
    gait = before.verb if isinstance(before, Act) and before.actor == mover.id else ""
    if mover.is_hero and square and not move.toward and gait != "flee":
        way = gait if gait in ("dash", "withdraw") else "fly" if move.manner == "fly" else ""
        account.say(f"move.to.{way or ('step' if len(move.path) == 1 else 'walk')}", mover.id, square=square)
        return
    if account.beats and account.beats[-1].kind == "move" and account.beats[-1].who == (mover.id,):
        account.beats.pop()  # Only where it set out from and where it ended up matter.
        move = replace(move, origin=account.set_out)
    account.set_out = move.origin
    beat = account.say(f"move.{_purpose(account, mover, move, gait)}", mover.id, target=target)
    beat.kind, beat.opens = "move", bool(move.toward)


def _purpose(account: Account, mover: Creature, move: Move, gait: str) -> str:
    if account.nerve.get(mover.id) == "fleeing" or gait == "flee":
        return "flees"
    start, end = move.origin, move.path[-1]
    if (other := account.creature(move.toward)) and other.side == mover.side:
        return "joins"
    if move.toward:
        reach = mover.stats.melee.reach if mover.stats.melee else 1
        if _gap(account, mover, end, move.toward) > reach:
            return "wades" if move.manner == "walk" and _terrain(account, end) == "water" else "advances"
        if 0 < _gap(account, mover, start, move.toward) <= reach:
            return "circles"
        return "swoops" if move.manner == "fly" else "darts" if mover.zone == "midline" else "closes"
    if gait == "withdraw":
        return "withdraws"
    enemies = [c.id for c in account.out.cast.values() if c.side != mover.side and c.fighting]
    enemies = [id for id in enemies if id not in account.unseen]  # It does not back away from the unseen.
    was, now = (min((_gap(account, mover, at, id) for id in enemies), default=0) for at in (start, end))
    if now > was:
        return "backs"
    if mover.zone == "backline" and _beside_cover(account, end) and not _beside_cover(account, start):
        return "covers"
    return "nears" if now < was else "shifts"


def _square(account: Account, name: str | None) -> int | None:
    return account.board.square(name) if account.board and name else None


def _gap(account: Account, mover: Creature, at: str, other_id: str) -> int:
    """Squares between them at this point in the telling; 0 where that can no longer be known."""
    here, there = _square(account, at), _square(account, account.where.get(other_id))
    other = account.creature(other_id)
    if account.board is None or other is None or here is None or there is None:
        return 0
    return account.board.distance(here, there, mover.stats.span, other.stats.span)


def _terrain(account: Account, name: str) -> str:
    square = _square(account, name)
    return account.board.tile(square).terrain if account.board and square is not None else ""


def _beside_cover(account: Account, name: str) -> bool:
    square, board = _square(account, name), account.board
    return bool(board and square is not None and board.cover & board.around(square, 1, 1))


TELLERS: Tellers = {Move: _move}
