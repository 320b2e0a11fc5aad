"""What the game asks, with the odds of each answer."""

from collections.abc import Callable

from solo.combat.context import Context
from solo.model.commands import PASS, Option, Question, QuestionKind
from solo.model.creature import Creature
from solo.narration.grammar import capital, counted, percent, possessive
from solo.narration.text import Span, Text, columns, paragraph
from solo.narration.weapons import name_of

_REROLLS = {"attack": "to hit", "defense": "to avoid it"}
_DICE = {
    "attack": "attack", "defense": "defence", "counter": "counter", "damage": "damage", "morale": "morale",
    "death": "roll against death", "recovery": "Recovery roll", "test": "test", "healing": "healing",
    "initiative": "initiative", "luck": "Luck",
}  # fmt: skip


class Asked:
    """A question, with its people named."""

    def __init__(self, context: Context, question: Question) -> None:
        self.context = context
        self.question = question
        self.hero: Creature | None = context.creatures.get(question.actor)
        self.foe: Creature | None = context.creatures.get(question.other)
        self.actor = self.hero.called if self.hero else "you"
        self.other = self.foe.called if self.foe else "them"
        self.choices = [option for option in question.options if option.id != PASS]
        self.offer = self.choices[0] if self.choices else question.options[0]
        self.figures = dict(self.offer.detail)
        self.chance = percent(self.offer.chance or 0)
        word = context.rules.budget_words[2]
        self.reaction = word if word.endswith("action") else f"{capital(word)} action"
        self.luck = f"1 of {possessive(self.actor)} {self.hero.luck if self.hero else 1} Luck"
        if self.hero and self.hero.luck == 1:
            self.luck = f"{possessive(self.actor)} last Luck"

    def thing(self, owner: Creature | None) -> str:
        return name_of(self.context.catalog, owner, self.question.about)


def question_prompt(context: Context, question: Question) -> Text:
    """The question and its answers, as in "[reroll/pass]". If there are many, a line on each follows."""
    asked = Asked(context, question)
    answers = [option.id for option in asked.choices] + [PASS] * (len(asked.choices) < len(question.options))
    menu = f"1-{len(answers)}" if question.kind == "die" else "/".join(answers)
    words = capital(PROMPTS[question.kind](asked))
    prompt = paragraph(words, " ", ("command", f"[{menu}]"))
    if question.kind not in _WEIGHED or len(asked.choices) < 2:
        return [prompt]
    rows: list[list[str | Span]] = [[("command", o.id), _outlook(o)] for o in asked.choices]
    return [prompt, *columns(rows, 2)]


def _outlook(option: Option) -> str:
    if option.chance is None:
        return _EFFECTS.get(option.id, "")
    words = f"{percent(option.chance)} {_AIMS.get(option.id, 'to work')}"
    rungs = dict(option.detail)
    if "half" in rungs:
        turned = percent(rungs["redirect"] + rungs["natural"])
        words += f", taking the blow: {percent(rungs['half'])} halves it, {turned} turns it away"
    return words


def _reroll(asked: Asked) -> str:
    return f"Spend {asked.luck} to reroll? {asked.chance} {_REROLLS.get(asked.question.about, 'to succeed')}."


def _max(asked: Asked) -> str:
    most, usual = asked.figures.get("max", 0), asked.figures.get("mean", 0)
    return f"Spend {asked.luck} for the maximum? {most:.0f} damage, against about {usual:.0f} if rolled."


def _counter(asked: Asked) -> str:
    return (
        f"Spend {possessive(asked.actor)} {asked.reaction} to counter? {asked.chance} to hit {asked.other}."
    )


def _opportunity(asked: Asked) -> str:
    going = "running from" if asked.foe and asked.foe.morale == "fleeing" else "moving away from"
    offer = f"Spend the {asked.reaction} to strike? {asked.chance} to hit."
    return f"{asked.other} is {going} {asked.actor}. {offer}"


def _free_attack(asked: Asked) -> str:
    return f"{asked.actor} has a free attack on {asked.other}. Strike? {asked.chance} to hit."


def _sustain(asked: Asked) -> str:
    cost = asked.context.rules.cost_label(asked.context.rules.costs["sustain"])
    return f"{possessive(asked.actor)} {asked.thing(asked.hero)} is about to lapse. Sustain it ({cost})?"


def _reaction(asked: Asked) -> str:
    words = f"How does {asked.actor} meet {possessive(asked.other)} {asked.thing(asked.foe)}?"
    return words if len(asked.choices) > 1 else f"{words} {capital(_outlook(asked.offer))}."


def _critical_dodge(asked: Asked) -> str:
    leave = "may `move` to any square within 30 feet, and draw no strikes"
    return f"A perfect dodge. {capital(asked.actor)} {leave}."


def _interrupt(asked: Asked) -> str:
    return (
        f"{asked.other} is starting on {asked.thing(asked.foe) or 'something'}. "
        f"Spend {possessive(asked.actor)} {asked.reaction} to interrupt? {asked.chance} to stop it."
    )


def _readied(asked: Asked) -> str:
    chance = f" {asked.chance} to hit." * (asked.offer.chance is not None)
    return f"{asked.other} has done what {asked.actor} was waiting for. Take the readied action?{chance}"


def _recover(asked: Asked) -> str:
    aim = "to wake" if asked.question.about == "wake" else "to heal"
    left = asked.figures.get("rolls", 1)
    whose = possessive(asked.actor)
    rolls = f"1 of {whose} {left:.0f} Recovery rolls" if left > 1 else f"{whose} last Recovery roll"
    return f"Use {rolls}? {asked.chance} {aim}."


def _hit_die(asked: Asked) -> str:
    hero = asked.hero
    state = (
        f"{asked.actor} has {hero.hp} of {hero.sheet.hp} HP and {counted(hero.hit_dice, 'hit die')}. "
        if hero
        else ""
    )
    return f"{state}Spend one? It heals about {asked.figures.get('mean', 1):.0f}."


def _die(asked: Asked) -> str:
    sides, purpose = len(asked.choices), asked.question.about
    whose = f"{possessive(asked.actor)} " if asked.hero else ""
    if sides == 2 and purpose == "initiative":
        return "Toss a coin for the first turn: 1 is your side, 2 is theirs."
    return f"Roll a d{sides}{f' for {whose}{_DICE.get(purpose, purpose)}' * bool(purpose)}."


_WEIGHED = ("reaction", "critical-block")  # Each answer gets a line.
_AIMS = {"block": "to stop it", "dodge": "to avoid it", "counter": "to hit back"}
_EFFECTS = {"grapple": "they cannot move away", "disarm": "they drop their weapon"}

PROMPTS: dict[QuestionKind, Callable[[Asked], str]] = {
    "reroll": _reroll,
    "max": _max,
    "counter": _counter,
    "opportunity": _opportunity,
    "free-attack": _free_attack,
    "sustain": _sustain,
    "reaction": _reaction,
    "critical-block": lambda asked: f"A perfect block. What does {asked.actor} do to {asked.other}?",
    "critical-dodge": _critical_dodge,
    "redirect": lambda asked: f"{asked.actor} can send the blow elsewhere. Who takes it?",
    "interrupt": _interrupt,
    "readied": _readied,
    "recover": _recover,
    "hit-die": _hit_die,
    "die": _die,
    "story": lambda asked: asked.question.about,
}
