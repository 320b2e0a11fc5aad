"""`why`: the whole of the latest rolls, and the reasons for a creature's last move."""

from solo.combat.core import Context, Fight
from solo.model.creature import NOWHERE, Creature
from solo.model.english import capital, listed, pronoun_form, spaced
from solo.model.events import Act, Attack, Damage, Roll
from solo.narration.display.creature_notes import state_words
from solo.narration.grammar import joined, possessive, said_of
from solo.narration.memory import Explained, Memory
from solo.narration.phrasebook import stock_words
from solo.narration.roll_text import label, whole_damage, whole_roll
from solo.narration.text import Span, Text, columns, message, paragraph
from solo.views import fight_view, is_hidden
from solo.views.names import name_of

_VERDICTS = {"success": "Success", "failure": "Failure", "critical": "A critical", "fumble": "A fumble"}
_APART = ("morale", "death", "recovery", "initiative", "luck")


def why(context: Context, memory: Memory) -> Text:
    text: Text = []
    for opener, figures in _actions(context, memory):
        actor = _concerns(opener)
        title = _title(context, opener) if isinstance(opener, Attack | Act) else _called(context, actor)
        if figures:
            rows = [_row(context, figure, actor) for figure in figures]
            text += [paragraph(capital(title), style="heading"), *columns(rows, 1)]
    return text or message("No dice have been rolled yet. `why FOE` gives the reasons for a foe's last move.")


def _concerns(deed: Explained) -> str:
    return deed.target if isinstance(deed, Damage) else deed.actor


def _actions(context: Context, memory: Memory) -> list[tuple[Explained, list[Roll | Damage]]]:
    """Each action with its figures. A roll that belongs to none opens a group of its own."""
    groups: list[tuple[Explained, list[Roll | Damage]]] = []
    involved: tuple[str, ...] = ()
    for deed in memory.deeds:
        creature = context.creatures.get(_concerns(deed))
        if creature and is_hidden(context, creature):
            involved = ()
        elif isinstance(deed, Attack | Act):
            groups.append((deed, []))
            involved = (deed.actor, deed.target)
        elif _concerns(deed) in involved and not (isinstance(deed, Roll) and deed.purpose in _APART):
            groups[-1][1].append(deed)
        else:
            groups.append((deed, [deed]))
            involved = (_concerns(deed),)
    return groups


def _called(context: Context, id: str) -> str:
    return context.creatures[id].called if id in context.creatures else f"the {spaced(id)}"


def _title(context: Context, deed: Attack | Act) -> str:
    actor = _called(context, deed.actor)
    what = name_of(context.catalog, context.creatures.get(deed.actor), deed.using) if deed.using else ""
    if isinstance(deed, Attack):
        return f"{possessive(actor)} {what}, at {_called(context, deed.target)}"
    target = _called(context, deed.target) if deed.target in context.creatures else deed.target
    aimed = "" if deed.target in ("", deed.actor) else f"at {target}" if what else target
    return f"{actor}: {joined(' ', spaced(deed.verb), what, aimed)}"


def _row(context: Context, deed: Roll | Damage, actor: str) -> list[str | Span]:
    if isinstance(deed, Damage):
        target = context.creatures.get(deed.target)
        left = f", leaving {deed.hp} HP" if target and target.is_hero else ""
        return [("dim", "Wound"), f"{whole_damage(deed)}{left}."]
    name = label(deed) if deed.purpose in ("defense", "test") else capital(deed.purpose)
    if deed.actor != actor:
        name = capital(f"{possessive(_called(context, deed.actor))} {name}")
    judged = deed.against is not None and deed.purpose != "initiative"
    return [("dim", name), f"{whole_roll(deed)}." + f" {_VERDICTS[deed.result]}." * judged]


def why_creature(context: Context, creature: Creature) -> Text:
    name = capital(creature.called)
    if is_hidden(context, creature):
        return message("You cannot see any such foe.")
    if creature.is_hero and not creature.reason:
        return [paragraph(f"{name} does what you say. The reasons are yours.")]
    their = pronoun_form(creature.sheet.pronoun, "their")
    reason = said_of(creature.reason, creature.sheet.pronoun).rstrip(".")
    idle = f"{name} has not made a move yet." if creature.fighting else f"{name} is out of the fight."
    lines = [f"{possessive(name)} reason for {their} last move: {reason}." if reason else idle]
    if creature.triggers:
        causes = listed(stock_words(f"shaken-by.{cause}") or cause for cause in creature.triggers)
        lines.append(f"{capital(their)} nerve has been tested by {causes}.")
    if isinstance(context, Fight) and creature.fighting and not creature.is_hero and creature.at != NOWHERE:
        lines.append(f"Now: {state_words(context, fight_view(context), creature)}.")
    return [paragraph(line) for line in lines]
