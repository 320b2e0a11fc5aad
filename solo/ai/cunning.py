"""The cunning level: plan the side's whole turn together, against the enemy's best reply.

Each creature has a few lines of play, the first being what a tactical one would do. Each in turn swaps
to whichever of its lines serves the whole plan best. Only the first step is taken before planning again.
"""

from functools import reduce
from operator import or_

from solo.ai import tactical, worth, zones
from solo.ai.choices import Choice, choices
from solo.ai.instincts import Plan, hold, instinct
from solo.ai.outlook import Line, Outlook
from solo.ai.view import View, one_of
from solo.ai.weights import WEIGHTS
from solo.combat.fight import Fight
from solo.model.creature import Creature

_FRIENDS_WEIGHED = 4
_CHOICES_EACH = 4
_KINDS_OF_SQUARE = 12
_PASSES = 2
_WHY = "that leaves the enemy the poorest reply"


def plan(fight: Fight, ready: list[Creature]) -> Plan:
    me = tactical.next_to_act(ready)
    usual = tactical.plan(fight, ready)
    view = View(fight, me)
    if not view.enemies or instinct(fight, me):
        return usual
    outlook = Outlook(fight, view.enemies)
    moving = all(command.verb in ("move", "dash", "withdraw", "defend", "hold") for command in usual)
    mine = _moves(view, outlook, usual) if moving else _blows(view, outlook)
    if len(mine) < 2:
        return usual
    friends = sorted((c for c in fight.standing[me.side] if c is not me), key=lambda c: fight.distance(me, c))
    menus = [
        mine,
        *(_friends_lines(outlook, friend, friend in ready) for friend in friends[:_FRIENDS_WEIGHED]),
    ]
    line = _best_together(outlook, menus)[0]
    if line is mine[0]:
        return usual
    if line.choice:
        line.choice.why = line.choice.why or "that fits best with what the rest of its side can do"
        return tactical.together(view, line.choice, ready) or tactical.carry_out(view, line.choice)
    safely = tuple(command for command in usual if command.verb == "withdraw")
    if me.zone == "backline" and me.actions:
        return (*safely, *zones.move(me, line.end, _WHY))
    bracing = () if safely else tactical.brace(view, line.end)
    return (*safely, *zones.move(me, line.end, _WHY), *bracing, hold(me, _WHY))


def _best_together(outlook: Outlook, menus: list[list[Line]]) -> list[Line]:
    chosen = [menu[0] for menu in menus]
    best = outlook.score(chosen)
    for _ in range(_PASSES):
        before = best
        for place in reversed(range(len(menus))):
            for line in menus[place]:
                if line is not chosen[place]:
                    trial = [*chosen[:place], line, *chosen[place + 1 :]]
                    score = outlook.score(trial)
                    if score > best + 1e-9:
                        chosen, best = trial, score
        if best == before:
            break
    return chosen


def _friends_lines(outlook: Outlook, friend: Creature, still_to_act: bool) -> list[Line]:
    acting = still_to_act and friend.actions and friend.morale != "fleeing"
    lines = _blows(View(outlook.fight, friend), outlook) if acting else []
    return lines or [Line(friend, None, friend.at, 0.0, outlook.exposure(friend, friend.at))]


def _blows(view: View, outlook: Outlook) -> list[Line]:
    options = choices(view)
    usual = tactical.best_choice(view, options)
    if usual is None:
        return []
    others = [choice for choice in options if choice is not usual]
    lines = [_blow(view, outlook, choice) for choice in (usual, *others[: _CHOICES_EACH - 1])]
    lines[0].extra += WEIGHTS["usual_blow"]
    return lines


def _blow(view: View, outlook: Outlook, choice: Choice) -> Line:
    fight, me, target = view.fight, view.me, choice.target
    end = square = choice.square if target else me.at
    spare = me.movement - (view.near.cost(square) if square != me.at else 0)
    if me.zone != "frontline" and spare:
        away = view.clear_of_enemies(fight.walking.strides[spare][square] & fight.free_squares(me))
        away = view.least_exposed(away)
        end = one_of(view.clear_of_enemies(away, 2) or away) if away else square
    exposure = outlook.exposure(me, end)
    extra = choice.worth - view.strikes_drawn(square) * WEIGHTS["strikes"]
    if target and target in outlook.enemies:
        # The outlook counts the wound itself, together with the rest of the side's.
        extra -= choice.chance * worth.wound_worth(target, choice.damage) * WEIGHTS["shared"]
        extra += WEIGHTS[f"{me.zone}_on_{target.zone}"] + WEIGHTS["no_reaction"] * (not target.reactions)
        extra += WEIGHTS["wounded"] * (1 - target.hp / target.sheet.hp)
    extra -= WEIGHTS["exposed_striking"] * worth.wound_worth(me, sum(exposure))
    return Line(me, choice, end, extra, exposure, me.actions if choice.verb == "attack" else 1)


def _moves(view: View, outlook: Outlook, usual: Plan) -> list[Line]:
    """The usual move, and one to each other kind of square that its zone allows."""
    fight, me = view.fight, view.me
    usual_end = next((command.to for command in usual if command.verb in ("move", "dash")), me.at)
    stays_in_melee = usual_end == me.at and fight.adjacent_enemies(me)
    if (
        stays_in_melee
        or not (view.patient and me.movement)
        or me.kit.temperament.guard
        or tactical.holding_a_gap(view)
    ):
        return []
    nearest = view.enemies[0]
    weapon = (me.kit.shot if me.zone == "backline" else None) or me.kit.melee or me.kit.shot
    steps = me.kit.speed + (weapon.reach if weapon else 1)
    prospects = [fight.walking.strides[steps][enemy.at] for enemy in view.enemies]
    if me.zone == "frontline":
        # It may stop a little short of where it would have, but it always closes.
        farthest = min(fight.distance(me, nearest, usual_end) + 2, fight.distance(me, nearest) - 1)
        stops = view.stops & fight.within(nearest, farthest, me)
    else:
        # It stays where it could strike next turn, if the usual move would.
        stops = view.clear_of_enemies(view.stops)
        stops &= reduce(or_, prospects) if any(zone >> usual_end & 1 for zone in prospects) else 0
    if me.zone == "midline":
        # And near enough to strike and get out again.
        stops &= fight.within(nearest, max(me.kit.speed - 1, fight.distance(me, nearest, usual_end)), me)
    if me.zone == "backline" and me.actions and weapon:
        stops &= reduce(or_, (fight.vantage(me, enemy, weapon, stops) for enemy in view.enemies))
    squares = [usual_end, *(_pick(view, kind) for kind in _kinds(view, outlook, stops, prospects))]
    lines = [_move(view, outlook, square, prospects, usual) for square in dict.fromkeys(squares)]
    lines[0].extra += WEIGHTS[f"usual_{me.zone}"]
    return lines


def _kinds(view: View, outlook: Outlook, stops: int, prospects: list[int]) -> list[int]:
    """Squares grouped by who could get at it there, and whom it could get at."""
    board, me = view.fight.board, view.me
    threats = outlook.threats_to(me)
    splits = [threat.squares for threat in threats]
    splits += [board.seeing(t.enemy.at, t.enemy.kit.span, stops, me.kit.span) for t in threats if t.shoots]
    kinds = [stops] if stops else []
    for split in (*splits, view.fight.walking.spread(board.cover), *prospects):
        if len(kinds) <= _KINDS_OF_SQUARE // 2:
            kinds = [part for kind in kinds for part in (kind & split, kind & ~split) if part]
    return kinds


def _pick(view: View, squares: int) -> int:
    if view.me.zone == "frontline":
        return one_of(view.fight.ground(view.me).nearest(1 << view.enemies[0].at, squares) or squares)
    for gap in (2, 4):
        squares = view.clear_of_enemies(squares, gap) or squares
    return one_of(view.near.cheapest(squares))


def _move(view: View, outlook: Outlook, square: int, prospects: list[int], usual: Plan) -> Line:
    fight, me = view.fight, view.me
    exposure = outlook.exposure(me, square)
    in_reach = [enemy for enemy, zone in zip(view.enemies, prospects, strict=True) if zone >> square & 1]
    extra = WEIGHTS[f"prospect_{me.zone}"] * max(
        (worth.wound_worth(e, me.kit.menace) for e in in_reach), default=0
    )
    extra += WEIGHTS[f"distance_{me.zone}"] * fight.distance(me, view.enemies[0], square)
    extra -= WEIGHTS[f"exposed_{me.zone}"] * worth.wound_worth(me, sum(exposure))
    friends = fight.held_by[me.side] & ~(1 << me.at) & fight.board.around(square, me.kit.span, 3)
    extra += WEIGHTS[f"company_{me.zone}"] * friends.bit_count()
    if view.stops >> square & 1 and all(command.verb != "withdraw" for command in usual):
        extra -= view.strikes_drawn(square) * WEIGHTS["strikes"]
    return Line(me, None, square, extra, exposure)
