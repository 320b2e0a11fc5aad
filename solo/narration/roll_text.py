"""Rolls as figures: in brief beside the prose, and whole for `why`."""

from solo.model.english import capital, listed, spaced
from solo.model.events import Damage, Roll
from solo.model.stats import Parts

# Terms of a sum that come from where someone stands, and so are worth a word even in brief.
_POSITIONAL = ("flank", "outnumbered", "exposed", "to its")
_EXTREMES = {"critical": "a critical", "fumble": "a critical miss"}  # They outweigh a contest's totals.


def signed(amount: int) -> str:
    return f"- {-amount}" if amount < 0 else f"+ {amount}"


def is_die(name: str) -> bool:
    return name[:1] == "d" and name[1:].isdecimal()


def label(roll: Roll) -> str:
    """What was rolled, where the prose does not already say."""
    if roll.purpose == "counter" and roll.name != "speed":
        return "Counter"
    return "" if roll.purpose == "attack" else capital(spaced(roll.name or roll.purpose))


def short_sum(roll: Roll) -> str:
    """ "14 + 5 = 19". A second die is shown on its own."""
    dice = [face for name, face in roll.parts if is_die(name)]
    added = roll.total - roll.natural - sum(dice)
    terms = [signed(term) for term in (*dice, added) if term]
    return f"{roll.natural} {' '.join(terms)} = {roll.total}" if terms else str(roll.total)


def brief_roll(roll: Roll, opposing: Roll | None = None, with_sum: bool = True) -> str:
    """ "14 + 5 = 19, needed 13", or "14 + 5 = 19 against Block 12"."""
    words = f"{label(roll)} {short_sum(roll) if with_sum else roll.total}".strip()
    if opposing:
        words += f" against {label(opposing) or 'attack'} {opposing.total}"
    elif roll.result in ("critical", "fumble") and roll.natural in (1, 20):
        words = f"natural {roll.natural}" + f" on {label(roll)}" * bool(label(roll))
    elif roll.result == "critical":
        words = f"{roll.natural} on both dice"
    elif roll.needs is not None:
        words += f", needed {roll.needs}"
    notes = [name for name, _ in (*roll.parts, *roll.against_parts) if name.startswith(_POSITIONAL)]
    if bool(roll.favored) != bool(roll.hindered):
        notes.append("Favored" if roll.favored else "Hindered")
    if opposing and opposing.natural == 20:
        words += ", whose natural 20 always stops it" if roll.purpose == "attack" else ", a natural 20"
    elif opposing and roll.purpose == "test" and (opposing.result in _EXTREMES or roll.result in _EXTREMES):
        one, whose = (opposing, "the second") if opposing.result in _EXTREMES else (roll, "the first")
        words += f", {whose} {_EXTREMES[one.result]}"
    return f"{words}; {', '.join(notes)}" if notes else words


def terms(parts: Parts) -> str:
    return "".join(
        f" {signed(amount)} {'on the ' if is_die(name) else ''}{spaced(name)}" for name, amount in parts
    )


def whole_roll(roll: Roll) -> str:
    """Every term of a roll, and what it had to reach."""
    if roll.purpose in ("damage", "healing", "luck"):
        return f"{_faces(roll)} on {roll.name}{terms(roll.parts)}" + _equals(roll)
    if roll.purpose == "morale":
        return f"{_faces(roll)} = {roll.total} on 2d6, and holds on {roll.against} or less"
    if roll.purpose == "death":
        return f"{roll.total} on a {roll.name}, and dies on a 1"
    words = f"{roll.natural} on the d20{terms(roll.parts)}" + _equals(roll)
    if roll.needs is not None:
        words += f", needing {roll.needs}"
        if roll.against is not None and roll.against != roll.needs:
            words += f" to beat {roll.against}"
    if roll.against_parts and roll.against is not None:
        base = roll.against - sum(amount for _, amount in roll.against_parts)
        words += f" ({base}{terms(roll.against_parts)})"
    return words + _edge(roll)


def whole_damage(damage: Damage) -> str:
    """What became of damage between the roll and the wound."""
    before = damage.amount - sum(amount for _, amount in damage.steps)
    steps = f"{before}{terms(damage.steps)} = " if damage.steps else ""
    return f"{steps}{damage.amount} {damage.damage_type}"


def _faces(roll: Roll) -> str:
    """The dice one by one, where they are all that there is to it."""
    plain = 1 < len(roll.dice) <= 12 and sum(roll.dice) == roll.natural
    return " + ".join(map(str, roll.dice)) if plain else str(roll.natural)


def _equals(roll: Roll) -> str:
    return f" = {roll.total}" if roll.parts or _faces(roll) != str(roll.total) else ""


def _edge(roll: Roll) -> str:
    favored = listed(map(spaced, dict.fromkeys(roll.favored)))
    hindered = listed(map(spaced, dict.fromkeys(roll.hindered)))
    if favored and hindered:
        return f". Favored ({favored}) and Hindered ({hindered}) cancel"
    faces = listed(map(str, roll.dice))
    if favored:
        return f". Favored ({favored}): the better of {faces}"
    return f". Hindered ({hindered}): the worse of {faces}" if hindered else ""
