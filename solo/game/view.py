"""The whole `view` of a reply: the fight or the scene, with the moves and the question in words."""

from msgspec.structs import asdict

from solo.combat.actions import base as actions
from solo.combat.core import Context, Fight
from solo.commands import Conversation
from solo.model.commands import PASS, Command, Question
from solo.model.english import capital, spaced
from solo.model.story import Menu, OpenQuestion
from solo.narration.display.creature_notes import condition_notes, foe_notes, morale_note
from solo.narration.display.prompts import odds_line, outlook, question_words
from solo.narration.grammar import percent
from solo.narration.story.scene_view import choice_words, odds_words
from solo.story.context import StoryContext
from solo.views import clock_views, creature_view, fight_view, scene_view
from solo.views.structs import FightView, Move, QuestionView, SceneView, View


def whole_view(conversation: Conversation) -> View:
    session = conversation.session
    context, question, world = session.context, session.question, session.context.world
    offers = {} if question else conversation.offers()
    scene = None
    if isinstance(context, Fight) and world.in_fight:
        field = fight_view(context)
        moves = [_fight_move(context, field, line, command) for line, command in offers.items()]
    else:
        story = StoryContext(context, session.content)
        party = {hero.id: creature_view(story.context, hero) for hero in world.party}
        field = FightView(creatures=party, clocks=clock_views(story.context))
        scene = scene_view(story, {command: line for line, command in offers.items()})
        scene.choices = () if question else scene.choices
        moves = [_scene_move(scene, line, command) for line, command in offers.items()]
    ranks = {line: rank for rank, line in enumerate(conversation.suggested() if moves else ())}
    for move in moves:
        move.suggested = move.line in ranks
    for creature in field.creatures.values():
        is_foe = creature.present and not creature.is_hero
        creature.notes = tuple(foe_notes(field, creature) if is_foe else condition_notes(creature))
    return View(
        **asdict(field),
        mode=session.mode,
        title=session.content.title,
        rules=world.rules,
        party=tuple(hero.id for hero in world.party),
        coins=world.story.coins,
        scene=scene,
        question=_held_back(conversation) or (_question(context, question) if question else None),
        moves=tuple(sorted(moves, key=lambda move: ranks.get(move.line, len(ranks)))),
        morale_note=morale_note(field),
        outcome=world.outcome,
        ending=world.ending or None,
    )


def _move(line: str, command: Command) -> Move:
    label = capital(spaced(line.removeprefix(f"{command.actor} ")))
    return Move(line, label, command.verb, command.actor or None, command.target or None)


def _fight_move(fight: Fight, view: FightView, line: str, command: Command) -> Move:
    move = _move(line, command)
    if target := view.creatures.get(command.target):
        verb, _, rest = line.removeprefix(f"{command.actor} ").partition(" ")
        ids = (target.id, f"{target.id}-1")
        words = (target.name if word in ids else spaced(word) for word in rest.split())
        move.label = " ".join([capital(spaced(verb)), *words])
    if odds := actions.odds(fight, command):
        move.chance, move.damage, move.odds = odds.success, odds.damage or None, odds_line(fight, command)
    move.cost, move.risk = actions.cost_label(fight, command), actions.warning(fight, command) or ""
    return move


def _scene_move(scene: SceneView, line: str, command: Command) -> Move:
    move = _move(line, command)
    forced = (exit for exit in scene.exits if (command.verb, command.target) == ("force", exit.direction))
    test = next((exit.force for exit in forced), None)
    if choice := next((choice for choice in scene.choices if choice.line == line), None):
        move.label, test = choice_words(choice), choice.test
    if test:
        move.chance, move.odds = test.chance, odds_words(test)
    return move


def _held_back(conversation: Conversation) -> QuestionView | None:
    """A line that waits for a yes, or to be told which one is meant. Only a terminal is asked these."""
    held = conversation.memory.pending
    if held is None:
        return None
    picks = tuple(Move(str(number), capital(one.called)) for number, one in enumerate(held.choices, 1))
    if picks:
        return QuestionView("which", "Which one?", None, picks, ())
    return QuestionView("confirm", "Go ahead?", None, (Move("yes", "Yes"), Move("no", "No")), ())


def _question(context: Context, question: Question) -> QuestionView:
    labels = dict(zip(question.options, question.labels, strict=True)) if isinstance(question, Menu) else {}
    answers = tuple(
        Move(
            option.id,
            capital(labels.get(option, option.id)),
            chance=option.chance,
            odds=outlook(option) or ("" if option.chance is None else percent(option.chance)),
        )
        for option in sorted(question.options, key=lambda option: option.id == PASS)
    )
    lines = (*(answer.line for answer in answers), *question.unlisted)
    squares = tuple(line.removeprefix("move ") for line in lines if line.startswith("move "))
    prompt, free = question_words(context, question), isinstance(question, OpenQuestion)
    return QuestionView(question.kind, prompt, question.actor or None, answers, squares, free)
