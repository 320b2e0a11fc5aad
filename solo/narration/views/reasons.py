"""`why`: the whole of the latest rolls, and the reasons for a creature's last move."""

from solo.combat.fight import Fight
from solo.combat.table import Table
from solo.model.creature import NOWHERE, Creature
from solo.model.events import Act, Attack, Damage, Roll
from solo.narration.arms import name_of
from solo.narration.grammar import capital, listed, possessive, spaced
from solo.narration.memory import Memory
from solo.narration.sight import is_hidden
from solo.narration.sums import label, whole_damage, whole_roll
from solo.narration.text import Span, Text, columns, message, paragraph
from solo.narration.views.states import foe_notes

_VERDICTS = {"success": "Success", "failure": "Failure", "critical": "A critical", "fumble": "A fumble"}
_SHAKEN_BY = {
    "leader": "the fall of a leader", "losses": "heavy losses", "alone": "being hurt and alone",
    "fear": "fear", "threat": "a threat", "clock": "the turn of events",
}  # fmt: skip


def why(table: Table, memory: Memory) -> Text:
    text: Text = []
    rows: list[list[str | Span]] = []
    title, actor, concerned = "", "", ()

    def close() -> None:
        if rows:
            text.extend([paragraph(capital(title), style="heading")] * bool(title) + columns(rows, 1))
        rows.clear()

    for deed in memory.deeds:
        who = deed.target if isinstance(deed, Damage) else deed.actor
        if who in table.creatures and is_hidden(table, table.creatures[who]):
            continue
        if isinstance(deed, Attack | Act):
            close()
            title, actor, concerned = _title(table, deed), deed.actor, (deed.actor, deed.target)
            continue
        if who not in concerned or (
            isinstance(deed, Roll) and deed.purpose in ("morale", "death", "initiative")
        ):
            close()
            title, actor, concerned = _called(table, who), who, (who,)
        rows.append(_row(table, deed, actor))
    close()
    return text or message("No dice have been rolled yet. `why FOE` gives the reasons for a foe's last move.")


def _called(table: Table, id: str) -> str:
    return table.creatures[id].called if id in table.creatures else f"the {spaced(id)}"


def _title(table: Table, deed: Attack | Act) -> str:
    actor = _called(table, deed.actor)
    what = name_of(table.catalog, table.creatures.get(deed.actor), deed.using) if deed.using else ""
    if isinstance(deed, Attack):
        return f"{possessive(actor)} {what}, at {_called(table, deed.target)}"
    target = _called(table, deed.target) if deed.target in table.creatures else deed.target
    return f"{actor}: {', '.join(filter(None, (spaced(deed.verb), what, target)))}"


def _row(table: Table, deed: Roll | Damage, actor: str) -> list[str | Span]:
    if isinstance(deed, Damage):
        target = table.creatures.get(deed.target)
        left = f", leaving {deed.hp} HP" if target and target.is_hero else ""
        return [("dim", "Wound"), f"{whole_damage(deed)}{left}."]
    name = label(deed) if deed.purpose in ("defense", "test") else capital(deed.purpose)
    if deed.actor != actor:
        name = capital(f"{possessive(_called(table, deed.actor))} {name}")
    judged = deed.against is not None and deed.purpose != "initiative"
    return [("dim", name), f"{whole_roll(deed)}." + f" {_VERDICTS[deed.result]}." * judged]


def why_creature(table: Table, creature: Creature) -> Text:
    name = capital(creature.called)
    if is_hidden(table, creature):
        return message("You cannot see any such foe.")
    if creature.is_hero and not creature.reason:
        return [paragraph(f"{name} does what you say. The reasons are yours.")]
    reason = creature.reason.rstrip(".")
    lines = [f"{possessive(name)} last move: {reason}." if reason else f"{name} has not made a move yet."]
    if creature.triggers:
        lines.append(
            f"Shaken so far by {listed(_SHAKEN_BY.get(cause, cause) for cause in creature.triggers)}."
        )
    if isinstance(table, Fight) and creature.fighting and not creature.is_hero and creature.at != NOWHERE:
        lines.append(f"Now: {', '.join(foe_notes(table, creature))}.")
    return [paragraph(line) for line in lines]
