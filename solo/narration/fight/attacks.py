"""Attacks, damage and healing. An attack is told once it has hit or missed, or a question stops it."""

from solo.model.creature import Creature
from solo.model.events import Attack, Damage, Event, Heal, LuckChange, Miss, Roll, Transition
from solo.narration.fight import actions
from solo.narration.fight.beats import Beat
from solo.narration.fight.state import Account, Tellers
from solo.narration.grammar import Noun
from solo.narration.memory import Blow
from solo.narration.placeholders import Value
from solo.narration.roll_text import brief_roll, whole_damage, whole_roll
from solo.narration.story.events import TableTalk
from solo.narration.text import Span
from solo.narration.weapons import is_person, manner_of, missile_noun, power_of, weapon_noun

_PHYSICAL = ("slashing", "piercing", "bludgeoning")
_QUIET_HEALING = ("victory", "waking", "long-rest")


def _attack(account: Account, attack: Attack) -> None:
    just_turned = isinstance(before := account.nearby(-1), Miss) and before.how == "counter"
    if attack.occasion not in ("action", "trap") and attack.actor != attack.target and not just_turned:
        occasion = "falling" if _has_just_fallen(account, attack.actor) else attack.occasion
        beat = account.say(f"occasion.{occasion}", attack.actor, target=account.out.who(attack.target))
        beat.kind = "solo" if account.in_party(attack.actor) else "remark"
    account.memory.blow = Blow(attack)


def _has_just_fallen(account: Account, id: str) -> bool:
    """A counter is already on its way when the blow that it answers lands."""
    for event in reversed(account.events[: account.place]):
        if isinstance(event, Attack):
            break
        if isinstance(event, Transition) and (event.machine, event.subject) == ("life", id):
            return event.to != "up"
    return False


def _blow_roll(account: Account, roll: Roll) -> None:
    blow = account.memory.blow
    if blow is None:
        actions.tell_test(account, roll)
        return
    blow.rolls += (roll,)
    if roll.purpose == "counter" and not roll.succeeded:
        account.say("counter-fails", roll.actor).kind = "remark"


def _amount_roll(account: Account, roll: Roll) -> None:
    account.amount = roll


def _luck(account: Account, change: LuckChange) -> None:
    if change.use == "reroll":
        pause(account)
        if account.memory.blow:
            account.memory.blow.rolls = account.memory.blow.rolls[:-1]
    account.say(f"luck.{change.use}", change.actor, left=change.left or "none")


def _miss(account: Account, miss: Miss) -> None:
    blow = account.memory.blow or Blow(Attack(miss.actor, miss.target, miss.using))
    account.memory.blow = None
    if blow.rolls and blow.told is not None and blow.told == blow.rolls[-1]:
        account.say("miss-stands")
    else:
        _tell_miss(account, blow, miss.how)


def _tell_miss(account: Account, blow: Blow, how: str = "") -> None:
    manner = manner_of(power_of(account.catalog, account.creature(blow.attack.actor), blow.attack.using))
    keys = [f"miss.{manner}"]
    if any(roll.result == "fumble" and roll.actor == blow.attack.actor for roll in blow.rolls[-2:]):
        keys = ["fumble.aimed" if manner in ("shot", "magic") else "fumble"]
    elif _is_helpless(account, blow):
        keys = ["miss.helpless"]
    elif f"stopped.{how}" in account.out.book:
        keys = [f"stopped.{how}", *(keys if how == "dodge" and manner != "magic" else ())]
    _beat(account, blow, keys)


def _is_helpless(account: Account, blow: Blow) -> bool:
    """Someone asleep on the floor does not sway back from a blow."""
    conditions = account.catalog.conditions
    target = account.creature(blow.attack.target)
    # It may have woken since, and a reroll does not say why the first was Favored.
    causes = [
        *(target.conditions if target else ()),
        *(cause for roll in blow.rolls for cause in roll.favored),
    ]
    return any(cause in conditions and "act" in conditions[cause].forbids for cause in causes)


def _damage(account: Account, damage: Damage) -> None:
    blow, rolled = account.memory.blow, account.amount
    account.amount = None
    sums = [whole_roll(rolled) if rolled else "", whole_damage(damage) if damage.steps else ""]
    figures = "; ".join(filter(None, sums)) if account.out.detail == "full" else ""
    if blow and (blow.attack.target, blow.attack.actor) == (damage.target, damage.source):
        account.memory.blow = None
        beat = _tell_hit(account, blow, damage)
        beat.aside = ". ".join(filter(None, (beat.aside, figures)))
    elif not account.is_hidden(damage.target):
        key = f"harm.{damage.cause}" if damage.amount else "harm.none"
        target = account.out.who(damage.target)
        account.say(key, damage.target, figures, target=target, damage=_amount(account, damage))
    _remark_on_wound(account, damage)


def _tell_hit(account: Account, blow: Blow, damage: Damage) -> Beat:
    target = account.creature(damage.target)
    manner = manner_of(power_of(account.catalog, account.creature(blow.attack.actor), blow.attack.using))
    if not damage.amount:
        cause = next((name for name, _ in damage.steps if name in ("armor", "immune")), "")
        beat = _beat(account, blow, [f"absorbed.{cause}"])
        beat.values["type"] = damage.damage_type
    elif blow.attack.occasion in ("redirected", "rebound"):
        beat = _beat(account, blow, ["hit.own" if damage.source == damage.target else "hit"], settled=False)
        beat.tail = (": ", _amount(account, damage), ".")
    else:
        wound = damage.damage_type if manner == "magic" else _wound(target, damage)
        plain = "hit" if manner == "other" else f"hit.{manner}"
        keys = [f"hit.{manner}.{wound}", f"hit.{manner}.heavy" if wound == "last" else plain]
        if (particular := f"hit.with.{blow.attack.using}") in account.out.book:
            keys.append(particular)
        beat = _beat(account, blow, keys)
        beat.tail = (": ", "a critical, " * damage.critical, _amount(account, damage), _despite(damage), ".")
    beat.dealt = damage.amount
    return beat


def _wound(target: Creature | None, damage: Damage) -> str:
    most = target.sheet.hp if target else damage.hp + damage.amount
    if not damage.hp:
        return "last" if target and not target.is_hero else "heavy"
    if damage.amount * 5 >= most * 2 or damage.critical:
        return "heavy"
    return "light" if damage.amount * 5 <= most and damage.amount <= 4 else "fair"


def _amount(account: Account, damage: Damage) -> Span:
    plain = damage.damage_type in _PHYSICAL or damage.cause in account.catalog.conditions
    words = f"{damage.amount} damage" if plain else f"{damage.amount} {damage.damage_type} damage"
    return "bad" if account.is_hero(damage.target) else "good", words


def _despite(damage: Damage) -> str:
    """What the player should learn about this foe."""
    steps = dict(damage.steps)
    if "counter" in steps:
        return ", halved by the counter"
    if "resistant" in steps:
        return ", halved by resistance"
    return ", doubled by a weakness to it" if "vulnerable" in steps else ""


def _remark_on_wound(account: Account, damage: Damage) -> None:
    target = account.creature(damage.target)
    if not target or not damage.hp or not damage.amount or account.is_hidden(target.id):
        return
    most, before = target.sheet.hp, damage.hp + damage.amount
    if target.is_hero:
        key = "wounded.hero" if 2 * damage.hp <= most else ""
    elif account.out.detail == "brief":
        key = ""
    elif 4 * damage.hp <= most < 4 * before:
        key = "wounded.quarter"
    else:
        key = "wounded.half" if 2 * damage.hp <= most < 2 * before else ""
    if key:
        account.say(key, target.id, hp=damage.hp).kind = "remark"


def _heal(account: Account, heal: Heal) -> None:
    rolled, account.amount = account.amount, None
    wakes = heal.cause == "recovery" and not heal.source
    unasked = not heal.amount and heal.source in ("", heal.target)  # A drain, or a meal on a full stomach.
    if heal.cause not in _QUIET_HEALING and not (wakes or unasked) and not account.is_hidden(heal.target):
        figures = whole_roll(rolled) if rolled and account.out.detail == "full" else ""
        has_total = account.is_hero(heal.target) and heal.hp != heal.amount
        key = "heal.none" if not heal.amount else "heal.hero" if has_total else "heal"
        account.say(key, heal.target, figures, amount=heal.amount, hp=heal.hp)


def settle(account: Account, next_event: Event | None) -> None:
    """Tell of an open attack that has landed without damage, if this event shows that it is over."""
    blow = account.memory.blow
    if blow and not isinstance(next_event, Roll | LuckChange | Miss | Damage | TableTalk):
        account.memory.blow = None
        if blow.rolls or not _was_announced(account, blow):
            own = blow.attack.actor == blow.attack.target
            _beat(account, blow, ["hit.own" if own else f"lands.with.{blow.attack.using}"], settled=False)


def _was_announced(account: Account, blow: Blow) -> bool:
    deed = account.deed
    return (
        deed is not None
        and account.announced
        and (deed.actor, deed.using) == (blow.attack.actor, blow.attack.using)
    )


def pause(account: Account, die_wanted: str = "") -> None:
    """Tell how an open attack stands, for a player who must now choose, or roll a die for that purpose."""
    blow = account.memory.blow
    if blow is None:
        return
    last = blow.rolls[-1] if blow.rolls and die_wanted in ("", "damage") else None
    if blow.told == (last or blow.attack) or (blow.told and not last):
        return
    if last is None:
        power = power_of(account.catalog, account.creature(blow.attack.actor), blow.attack.using)
        _beat(account, blow, [f"aims.{manner_of(power)}"], settled=False)
    elif die_wanted or last.succeeded == (last.actor == blow.attack.actor):
        _beat(account, blow, ["connects"], settled=False)
    else:
        _tell_miss(account, blow)
        account.beats[-1].kind = "solo"
    blow.told = last or blow.attack


def _beat(account: Account, blow: Blow, keys: list[str], settled: bool = True) -> Beat:
    """A `settled` hit or miss may be lost in a crowd of others, unless it is the party's own."""
    attack = blow.attack
    beat = Beat(keys, (attack.actor,), _values(account, attack), target=attack.target, turn=account.mover)
    beat.kind = "blow" if settled and not account.in_party(attack.actor) else "solo"
    beat.opens = attack.occasion == "action"
    if blow.rolls and blow.told != blow.rolls[-1] and not keys[0].startswith("aims"):
        beat.aside = _figures(account, blow)
    account.beats.append(beat)
    return beat


def _figures(account: Account, blow: Blow) -> str:
    if account.out.detail == "full":
        return ". ".join(map(whole_roll, blow.rolls))
    own = account.is_hero(blow.attack.actor)
    first, *opposing = blow.rolls[-2:]
    return brief_roll(first, next(iter(opposing), None), with_sum=own)


def _values(account: Account, attack: Attack) -> dict[str, Value | None]:
    power = power_of(account.catalog, account.creature(attack.actor), attack.using)
    target, noun = account.creature(attack.target), account.out.who(attack.target)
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
