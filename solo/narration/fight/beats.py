"""Merges and writes beats, each a planned sentence, so that many foes still make few sentences."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from solo.narration.grammar import Noun, number_word
from solo.narration.placeholders import Value
from solo.narration.text import Span
from solo.narration.writer import Writer

_MOST_BLOWS = {"brief": 3, "normal": 6, "full": 1000}
_LONG_TURN = {"brief": 4, "normal": 9, "full": 1000}  # In sentences.
_STANCES = ("act.defend", "act.dodge")
_MOST_OF_A_KIND = 4  # Sentences about a crowd's moves, or about its blows.


class Beat(Struct):
    """`who` fills {actor} and {subject}.

    A "chorus" or a "move" merges with its like. A "blow" can be folded into a count of many,
    and then a "remark" goes unsaid. Nothing is done to a "solo". An "alarm" has a line to itself.
    """

    keys: Sequence[str]
    who: tuple[str, ...] = ()
    values: dict[str, Value | None] = {}
    kind: Literal["solo", "chorus", "move", "blow", "remark", "alarm"] = "solo"
    tail: tuple[str | Span, ...] = ()
    aside: str = ""
    target: str = ""  # Of a blow,
    dealt: int | None = None  # and its damage, or None for a miss.
    opens: bool = False  # It begins a deed, rather than following from one.
    turn: str = ""  # The creature in whose turn it happens. Each turn starts a line.
    headline: str = ""  # What became of `who`, if the player must not miss it: "fell".


def write(out: Writer, beats: list[Beat]) -> None:
    if sum(beat.kind == "blow" for beat in beats) > _MOST_BLOWS[out.detail]:
        beats = _as_crowd(out, beats)
    elif len(beats) > _LONG_TURN[out.detail]:
        beats = _to_the_point(beats)
    merged = [
        beat
        for choral, run in groupby(beats, lambda beat: beat.kind in ("chorus", "move"))
        for beat in (_fewer_moves(out, _merged(sorted(run, key=_is_stance))) if choral else run)
    ]
    for place, beat in enumerate(merged):
        if (beat.turn and beat.turn != out.turn) or beat.kind == "alarm":
            out.end_paragraph()
        out.turn = beat.turn or out.turn
        who = out.who(*beat.who) if beat.who else None
        say = out.say_on if place and _follows_through(merged[place - 1], beat) else out.say
        say(beat.keys, **{"actor": who, "subject": who, **beat.values})
        if beat.kind == "move":
            out.keep_to_subject()
        if beat.tail:
            out.go_on(*beat.tail)
        if beat.aside and out.detail != "brief":
            out.aside(beat.aside)
        if beat.headline:
            out.headlines += [(out.who(id).name, beat.headline) for id in beat.who]
        if beat.kind == "alarm":
            out.end_paragraph()


def _is_stance(beat: Beat) -> bool:
    """Whether it is a defensive stance, which ends a turn and so can be told of several together."""
    return beat.keys[0] in _STANCES


def _follows_through(move: Beat, blow: Beat) -> bool:
    same_pair = move.who == blow.who and move.values.get("target") == blow.values.get("target")
    return move.kind == "move" and bool(blow.target) and same_pair


def _to_the_point(beats: list[Beat]) -> list[Beat]:
    """Shorten a long turn: drop the moves of those who struck, and all but the last count of a wound."""
    strikers = {beat.who for beat in beats if beat.target and beat.opens}
    last_wound = {beat.target: place for place, beat in enumerate(beats) if beat.dealt}
    return [
        beat
        for place, beat in enumerate(beats)
        if not (beat.kind == "move" and beat.who in strikers)
        and not (beat.keys[0].startswith("wounded") and place < last_wound.get(beat.who[0], 0))
    ]


def _merged(beats: list[Beat]) -> list[Beat]:
    """Each beat joins the latest of its like, unless that would put one creature's doings out of order."""
    merged: list[Beat] = []
    like: dict[tuple[object, ...], int] = {}
    latest: dict[str, int] = {}
    for beat in beats:
        shared = (value for name, value in beat.values.items() if name != "person")
        likeness = (*beat.keys, *shared)
        place = like.get(likeness, -1) if beat.kind in ("chorus", "move") else -1
        if place < 0 or any(latest.get(id, -1) > place for id in beat.who):
            place = like[likeness] = len(merged)
            merged.append(beat)
        else:
            first = merged[place]
            values = first.values | {"person": None}
            merged[place] = replace(first, who=first.who + beat.who, values=values, tail=(), aside="")
        latest |= dict.fromkeys(beat.who, place)
    return merged


def _side(out: Writer, id: str) -> str:
    return out.cast[id].side if id in out.cast else ""


def _fewer_moves(out: Writer, beats: list[Beat]) -> list[Beat]:
    """Replace more than a few moves with one sentence for each side."""
    moves = [beat for beat in beats if beat.kind == "move"]
    if len(moves) <= _MOST_OF_A_KIND or out.detail == "full":
        return beats
    sides: dict[str, tuple[str, ...]] = {}
    for move in moves:
        side = _side(out, move.who[0])
        sides[side] = sides.get(side, ()) + move.who
    surges = [Beat(["move.crowd"], who, opens=True, turn=who[0]) for who in sides.values()]
    return surges + [beat for beat in beats if beat.kind != "move"]


def _as_crowd(out: Writer, beats: list[Beat]) -> list[Beat]:
    """All the moves together, and all the blows at one target, or with many targets at one side.

    A count of blows stands where the first of them did, ahead of all that came of them.
    """
    moves = _fewer_moves(out, _merged([beat for beat in beats if beat.kind == "move"]))
    blows = [beat for beat in beats if beat.kind == "blow"]
    spread = len({blow.target for blow in blows}) > 2 * _MOST_OF_A_KIND

    def mark(blow: Beat) -> str:
        return _side(out, blow.target) if spread else blow.target

    volleys: dict[str, list[Beat]] = {}
    for blow in blows:
        volleys.setdefault(mark(blow), []).append(blow)
    first_move = next((beat for beat in beats if beat.kind == "move"), None)
    told: list[Beat] = []
    for beat in _preparations_first(beats):
        if beat is first_move:
            told += moves
        elif beat.kind == "blow" and beat is volleys[mark(beat)][0]:
            told.append(_volley(out, volleys[mark(beat)]))
        elif beat.kind in ("solo", "chorus", "alarm"):
            told.append(beat)
    return _merged(told) if spread else told


def _preparations_first(beats: list[Beat]) -> list[Beat]:
    """What each did before striking, such as getting up, moves ahead of the first blow."""
    strikes = {beat.who: n for n, beat in reversed(list(enumerate(beats))) if beat.kind == "blow"}
    start = min(strikes.values())
    order = sorted(range(start, len(beats)), key=lambda n: n >= strikes.get(beats[n].who, 0))
    return beats[:start] + [beats[n] for n in order]


def _volley(out: Writer, blows: list[Beat]) -> Beat:
    if len(blows) == 1:
        return blows[0]
    dealt = [blow.dealt for blow in blows if blow.dealt is not None]
    key = "volley.none" if not dealt else "volley.all" if len(dealt) == len(blows) else "volley.some"
    attacks = number_word(len(blows))
    hits = Noun(str(len(dealt)) if attacks.isdigit() else number_word(len(dealt)), plural=len(dealt) != 1)
    target = out.who(*(blow.target for blow in blows))
    values: dict[str, Value | None] = {"target": target, "attacks": attacks, "hits": hits}
    tail: tuple[str | Span, ...] = (": ", ("bad", f"{sum(dealt)} damage"), ".") if dealt else ()
    who = tuple(id for blow in blows for id in blow.who)
    return Beat([key], who, values, tail=tail, opens=True, turn=" ".join(dict.fromkeys(who)))
