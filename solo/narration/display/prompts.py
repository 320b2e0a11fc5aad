"""The odds of a command, and questions with the odds of each answer. A question brings its own words."""

import re

from solo import ai
from solo.combat.actions import base as actions
from solo.combat.core import Context, Fight
from solo.model.commands import PASS, Command, Option, Question
from solo.model.english import capital, listed
from solo.model.story import Menu, OpenQuestion
from solo.narration.grammar import counted, percent, possessive
from solo.narration.text import Text, columns, paragraph
from solo.views.creatures import is_hidden
from solo.views.names import condition_name, name_of

_MOST_TRIGGERS = 3
_DICE = {"defense": "defence", "death": "roll against death", "recovery": "Recovery roll", "luck": "Luck"}


def odds_line(fight: Fight, command: Command) -> str:
    """ "65% to hit, needs 13", for a legal command. Empty if it rolls nothing."""
    odds = actions.odds(fight, command)
    if odds is None:
        return ""
    aim = "to hit" if fight.rules.actions[command.verb].using in ("attack", "spell", "item") else "to succeed"
    if odds.success >= 1 and odds.needs is None:
        return f"certain {aim}"
    return f"{percent(odds.success)} {aim}" + f", needs {odds.needs}" * (odds.needs is not None)


def triggers_line(fight: Fight, command: Command) -> str:
    """ "may set off 3.5 damage to Brea (60%)", for a legal command. Empty if it sets nothing off."""
    chances: dict[str, float] = {}
    for one in ai.sets_off(fight, command):
        clauses = ["reinforcements"] * bool(one.cause.effect.spawn and not one.target)
        if one.target and not is_hidden(fight, one.target):
            name = one.target.called
            clauses += [f"{one.damage:.3g} damage to {name}"] * bool(one.damage)
            clauses += [f"{one.healing:.3g} HP for {name}"] * bool(one.healing)
            clauses += [f"{condition_name(fight.catalog, id)} on {name}" for id in one.gains]
        for clause in clauses:
            chances[clause] = min(1.0, chances.get(clause, 0.0) + one.chance)
    likeliest = sorted(chances, key=lambda clause: -chances[clause])[:_MOST_TRIGGERS]
    return "may set off " * bool(chances) + listed(f"{one} ({percent(chances[one])})" for one in likeliest)


def question_prompt(context: Context, question: Question) -> Text:
    """The question and its answers, as in "[reroll/pass]". If there are many, a line on each follows."""
    if isinstance(question, OpenQuestion):
        return [paragraph(question_words(context, question), " ", ("command", f"[your answer, or {PASS}]"))]
    if isinstance(question, Menu):
        numbered = enumerate(question.labels, 1)
        return columns(([("command", f"{n}."), capital(label)] for n, label in numbered), 2)
    choices = [option for option in question.options if option.id != PASS]
    answers = [option.id for option in choices] + [PASS] * (len(choices) < len(question.options))
    menu = f"1-{len(answers)}" if question.kind == "die" else "/".join(answers)
    prompt = paragraph(question_words(context, question), " ", ("command", f"[{menu}]"))
    if len(choices) < 2 or not choices[0].outlook:
        return [prompt]
    return [prompt, *columns(([("command", option.id), outlook(option)] for option in choices), 2)]


def question_words(context: Context, question: Question) -> str:
    if question.kind == "die":
        return _die(context, question)
    offer = next((option for option in question.options if option.id != PASS), question.options[0])
    hero = context.creatures.get(question.actor)
    word = context.rules.wording.budget_words[2]
    values = {
        "about": question.about,
        "hit dice": counted(hero.hit_dice if hero else 0, "hit die"),
        "chance": percent(offer.chance or 0),
        "outlook": capital(outlook(offer)),
        "reaction": word if word.endswith("action") else f"{capital(word)} action",
    }
    for role, id, nobody in (("actor", question.actor, "you"), ("other", question.other, "them")):
        creature = context.creatures.get(id)
        name = creature.called if creature else nobody
        thing = name_of(context.catalog, creature, question.about) or "something"
        values |= {role: name, f"{role}'s": possessive(name), f"{role}'s thing": thing}
    return " ".join(capital(part.format_map(values)) for part in question.prompt.split("\n"))


def outlook(option: Option) -> str:
    """What an answer would do, or "" if its name says enough."""
    chances = {"chance": option.chance or 0, **dict(option.detail)}
    return re.sub(
        r"{(.*?)}", lambda slot: percent(sum(map(chances.__getitem__, slot[1].split("+")))), option.outlook
    )


def _die(context: Context, question: Question) -> str:
    sides, purpose, hero = len(question.options), question.about, context.creatures.get(question.actor)
    whose = f"{possessive(hero.called)} " if hero else ""
    if sides == 2 and purpose == "initiative":
        return "Toss a coin for the first turn: 1 is your side, 2 is theirs."
    return f"Roll a d{sides}{f' for {whose}{_DICE.get(purpose, purpose)}' * bool(purpose)}."
