"""Attacks, damage and healing. An attack is told once it has hit or missed, or a question stops it."""

from solo.model.creature import Creature
from solo.model.events import Attack, ConditionChange, Damage, Event, Heal, LuckChange, Miss, Roll, Transition
from solo.model.powers import Power
from solo.narration.fight import actions
from solo.narration.fight.batch import EventBatch, Tellers
from solo.narration.fight.beats import Beat
from solo.narration.grammar import Noun, joined
from solo.narration.memory import Blow
from solo.narration.placeholders import Value
from solo.narration.roll_text import brief_roll, whole_damage, whole_roll
from solo.narration.story.events import TableTalk
from solo.narration.text import Span
from solo.narration.weapons import is_person, manner_of, missile_noun, weapon_noun
from solo.views.names import power_of

_PHYSICAL = ("slashing", "piercing", "bludgeoning")
_QUIET_HEALING = ("victory", "waking", "long-rest")


def _attack(batch: EventBatch, attack: Attack) -> None:
    just_turned = isinstance(before := batch.nearby(-1), Miss) and before.how == "counter"
    if attack.occasion not in ("action", "trap") and attack.actor != attack.target and not just_turned:
        occasion = "falling" if _has_just_fallen(batch, attack.actor) else attack.occasion
        beat = batch.say(f"occasion.{occasion}", attack.actor, target=batch.out.who(attack.target))
        beat.kind = "solo" if batch.in_party(attack.actor) else "remark"
    last = batch.last_attack
    if _power(batch, attack).area or (last and last.actor == attack.actor and last.target != attack.target):
        batch.mover = f"{attack.actor} {attack.target}"  # Each target starts a line, as a turn does.
    batch.last_attack = attack
    batch.memory.blow = Blow(attack)


def _has_just_fallen(batch: EventBatch, id: str) -> bool:
    """Whether the attacker has just fallen, as one does who counters a blow that drops them."""
    for event in reversed(batch.events[: batch.place]):
        if isinstance(event, Attack):
            break
        if isinstance(event, Transition) and (event.machine, event.subject) == ("life", id):
            return event.to != "up"
    return False


def _blow_roll(batch: EventBatch, roll: Roll) -> None:
    blow = batch.memory.blow
    if blow is None:
        actions.tell_test(batch, roll)
        return
    blow.rolls += (roll,)
    if roll.purpose == "counter" and not roll.succeeded:
        batch.say("counter-fails", roll.actor).kind = "remark"


def _amount_roll(batch: EventBatch, roll: Roll) -> None:
    batch.amount = roll


def _luck(batch: EventBatch, change: LuckChange) -> None:
    blow, figures = batch.memory.blow, ""
    if change.use == "reroll" and blow and blow.rolls:
        if not _was_announced(batch, blow):  # Otherwise the first roll needs only its figures.
            pause(batch)
        figures = "" if blow.told == blow.rolls[-1] else _figures(batch, blow)
        blow.rolls = blow.rolls[:-1]
    batch.say(f"luck.{change.use}", change.actor, figures, left=change.left or "none")


def _miss(batch: EventBatch, miss: Miss) -> None:
    blow = batch.memory.blow or Blow(Attack(miss.actor, miss.target, miss.using))
    batch.memory.blow = None
    if blow.rolls and blow.told is not None and blow.told == blow.rolls[-1]:
        batch.say("miss-stands")
    else:
        _tell_miss(batch, blow, miss.how)


def _tell_miss(batch: EventBatch, blow: Blow, how: str = "") -> None:
    manner = manner_of(power := _power(batch, blow.attack))
    keys = [f"miss.{manner}"]
    if power.defense == "resolve" and how in ("", "resolve") and not _is_helpless(batch, blow):
        keys = ["stopped.resolve"]  # Words and stares do not fly wide, whichever side rolled.
    elif any(roll.result == "fumble" and roll.actor == blow.attack.actor for roll in blow.rolls[-2:]):
        keys = ["fumble.aimed" if manner in ("shot", "magic") else "fumble"]
    elif _is_helpless(batch, blow):
        keys = ["miss.helpless"]
    elif _is_from_behind(blow):
        keys = ["miss.behind"]
    elif f"stopped.{how}" in batch.out.book:
        keys = [f"stopped.{how}", *(keys if how == "dodge" and manner != "magic" else ())]
    _beat(batch, blow, keys)


def _power(batch: EventBatch, attack: Attack) -> Power:
    return power_of(batch.catalog, batch.creature(attack.actor), attack.using)


def _is_from_behind(blow: Blow) -> bool:
    return any(name == "exposed rear" for roll in blow.rolls for name, _ in roll.against_parts)


def _is_helpless(batch: EventBatch, blow: Blow) -> bool:
    """Whether the target cannot act, and so must not be described as dodging."""
    conditions, target = batch.catalog.conditions, batch.creature(blow.attack.target)
    held = set(target.conditions if target else ())
    down = target is not None and target.life != "up"
    for event in reversed(batch.events[batch.place :]):  # Undo what has happened since.
        if isinstance(event, ConditionChange) and event.target == blow.attack.target:
            (held.discard if event.gained else held.add)(event.condition)
        elif isinstance(event, Transition) and (event.machine, event.subject) == ("life", blow.attack.target):
            down = event.source != "up"
    # The dead lose their conditions without a word, but the roll shows what they had.
    held.update(cause for roll in blow.rolls for cause in roll.favored)
    return down or any(id in conditions and "act" in conditions[id].forbids for id in held)


def _damage(batch: EventBatch, damage: Damage) -> None:
    blow, rolled = batch.memory.blow, batch.amount
    batch.amount = None
    sums = [whole_roll(rolled) if rolled else "", whole_damage(damage) if damage.steps else ""]
    figures = joined("; ", *sums) if batch.out.detail == "full" else ""
    if blow and (blow.attack.target, blow.attack.actor) == (damage.target, damage.source):
        batch.memory.blow = None
        beat = _tell_hit(batch, blow, damage)
        beat.aside = joined(". ", beat.aside, figures)
    elif not batch.is_hidden(damage.target):
        key = f"harm.{damage.cause}" if damage.amount else "harm.none"
        target = batch.out.who(damage.target)
        batch.say(key, damage.target, figures, target=target, damage=_amount(batch, damage))
    _remark_on_wound(batch, damage)


def _tell_hit(batch: EventBatch, blow: Blow, damage: Damage) -> Beat:
    target = batch.creature(damage.target)
    manner = manner_of(_power(batch, blow.attack))
    if not damage.amount:
        cause = next((name for name, _ in damage.steps if name in ("armor", "immune")), "")
        beat = _beat(batch, blow, [f"absorbed.{cause}"])
        beat.values["type"] = damage.damage_type
    elif blow.attack.occasion in ("redirected", "rebound"):
        beat = _beat(batch, blow, ["hit.own" if damage.source == damage.target else "hit"], settled=False)
        beat.tail = (": ", _amount(batch, damage), ".")
    else:
        wound = damage.damage_type if manner == "magic" else _wound(target, damage)
        plain = "hit" if manner == "other" else f"hit.{manner}"
        keys = [f"hit.{manner}.{wound}", f"hit.{manner}.heavy" if wound == "last" else plain]
        if (particular := f"hit.with.{blow.attack.using}") in batch.out.book:
            keys.append(particular)
        if manner != "magic" and (_is_helpless(batch, blow) or _is_from_behind(blow)):
            keys = ["hit.unguarded" if _is_helpless(batch, blow) else "hit.behind"]
        beat = _beat(batch, blow, keys)
        beat.tail = (": ", "a critical, " * damage.critical, _amount(batch, damage), _despite(damage), ".")
    beat.dealt = damage.amount
    return beat


def _wound(target: Creature | None, damage: Damage) -> str:
    most = target.sheet.hp if target else damage.hp + damage.amount
    if not damage.hp:
        return "last" if target and not target.is_hero else "heavy"
    if damage.amount * 5 >= most * 2 or damage.critical:
        return "heavy"
    return "light" if damage.amount * 5 <= most and damage.amount <= 4 else "fair"


def _amount(batch: EventBatch, damage: Damage) -> Span:
    plain = damage.damage_type in _PHYSICAL or damage.cause in batch.catalog.conditions
    words = f"{damage.amount} damage" if plain else f"{damage.amount} {damage.damage_type} damage"
    return "bad" if batch.is_hero(damage.target) else "good", words


def _despite(damage: Damage) -> str:
    """The words for a resistance, weakness or counter that changed the damage."""
    steps = dict(damage.steps)
    if "counter" in steps:
        return ", halved by the counter"
    if "resistant" in steps:
        return ", halved by resistance"
    return ", doubled by a weakness to it" if "vulnerable" in steps else ""


def _remark_on_wound(batch: EventBatch, damage: Damage) -> None:
    target = batch.creature(damage.target)
    if not target or not damage.hp or not damage.amount or batch.is_hidden(target.id):
        return
    most, before = target.sheet.hp, damage.hp + damage.amount
    if target.is_hero:
        key = "wounded.hero" if 2 * damage.hp <= most else ""
    elif batch.out.detail == "brief":
        key = ""
    elif 4 * damage.hp <= most < 4 * before:
        key = "wounded.quarter"
    else:
        key = "wounded.half" if 2 * damage.hp <= most < 2 * before else ""
    if key:
        batch.say(key, target.id, hp=damage.hp).kind = "remark"


def _heal(batch: EventBatch, heal: Heal) -> None:
    rolled, batch.amount = batch.amount, None
    wakes = heal.cause == "recovery" and not heal.source
    unasked = not heal.amount and heal.source in ("", heal.target)  # A drain, or a meal on a full stomach.
    if heal.cause not in _QUIET_HEALING and not (wakes or unasked) and not batch.is_hidden(heal.target):
        figures = whole_roll(rolled) if rolled and batch.out.detail == "full" else ""
        has_total = batch.is_hero(heal.target) and heal.hp != heal.amount
        key = "heal.none" if not heal.amount else "heal.hero" if has_total else "heal"
        batch.say(key, heal.target, figures, amount=heal.amount, hp=heal.hp)


def settle(batch: EventBatch, next_event: Event | None) -> None:
    """Tell of an open attack that has landed without damage, if this event shows that it is over."""
    blow = batch.memory.blow
    if blow and not isinstance(next_event, Roll | LuckChange | Miss | Damage | TableTalk):
        batch.memory.blow = None
        if blow.rolls or not _was_announced(batch, blow):
            own = blow.attack.actor == blow.attack.target
            _beat(batch, blow, ["hit.own" if own else f"lands.with.{blow.attack.using}"], settled=False)


def _was_announced(batch: EventBatch, blow: Blow) -> bool:
    deed = batch.deed if batch.announced else None
    return deed is not None and (deed.actor, deed.using) == (blow.attack.actor, blow.attack.using)


def pause(batch: EventBatch, die_wanted: str = "") -> None:
    """Tell how an open attack stands, for a player who must now choose, or roll a die for that purpose."""
    blow = batch.memory.blow
    if blow is None:
        return
    last = blow.rolls[-1] if blow.rolls and die_wanted in ("", "damage") else None
    if blow.told == (last or blow.attack) or (blow.told and not last):
        return
    if last is None:
        _beat(batch, blow, [f"aims.{manner_of(_power(batch, blow.attack))}"], settled=False)
    elif die_wanted or last.succeeded == (last.actor == blow.attack.actor):
        _beat(batch, blow, ["connects"], settled=False)
    else:
        _tell_miss(batch, blow)
        batch.beats[-1].kind = "solo"
    blow.told = last or blow.attack


def _beat(batch: EventBatch, blow: Blow, keys: list[str], settled: bool = True) -> Beat:
    """Add an attack's sentence. If `settled` and not the party's own, it may be folded into a count."""
    attack = blow.attack
    beat = Beat(keys, (attack.actor,), _values(batch, attack), target=attack.target, turn=batch.mover)
    beat.kind = "blow" if settled and not batch.in_party(attack.actor) else "solo"
    beat.opens = attack.occasion == "action"
    if blow.rolls and blow.told != blow.rolls[-1] and not keys[0].startswith("aims"):
        beat.aside = _figures(batch, blow)
    batch.beats.append(beat)
    return beat


def _figures(batch: EventBatch, blow: Blow) -> str:
    if batch.out.detail == "full":
        return ". ".join(map(whole_roll, blow.rolls))
    own = batch.is_hero(blow.attack.actor)
    first, *opposing = blow.rolls[-2:]
    return brief_roll(first, next(iter(opposing), None), with_sum=own)


def _values(batch: EventBatch, attack: Attack) -> dict[str, Value | None]:
    power = _power(batch, attack)
    target, noun = batch.creature(attack.target), batch.out.who(attack.target)
    person = target is not None and is_person(target)
    return {
        "target": noun,
        "person": noun if person else None,
        "weapon": weapon_noun(power),
        "missile": missile_noun(power),
        "shield": Noun("shield") if target and person and target.sheet.shield else None,
        "armor": Noun("armor") if target and person and target.sheet.armor else None,
    }


TELLERS: Tellers = {
    Attack: _attack,
    Miss: _miss,
    Damage: _damage,
    Heal: _heal,
    LuckChange: _luck,
    (Roll, "attack"): _blow_roll,
    (Roll, "defense"): _blow_roll,
    (Roll, "counter"): _blow_roll,
    (Roll, "damage"): _amount_roll,
    (Roll, "healing"): _amount_roll,
}
