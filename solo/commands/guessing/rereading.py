"""A second reading, by its gist, of a line that the verbs could not read.

It gives a command only if that is harmless. Otherwise it asks, or says what could be done instead.
"""

from solo.commands.anywhere import offers
from solo.commands.context import LineContext, Puzzled, Unclear
from solo.commands.english import moods
from solo.commands.english.thesaurus import has_phrase, main_deed, weighty
from solo.commands.english.verbs import Phrase
from solo.commands.english.words import words_of
from solo.commands.guessing import (
    fight_gist,
    fight_pointers,
    near_offers,
    scene_gist,
    scene_leads,
    scene_pointers,
    screen_words,
    stock_replies,
    unread,
)
from solo.commands.guessing.questions import line_answering, reach_asked_about, rule_in, view_named
from solo.commands.parsing.answers import unanswered
from solo.errors import Refusal

_MOST_WORDS = 24
# "What is HP?" asks for a rule, but a question about one of these asks to see it.
_NO_RULE = ("rules", "map", "hint", "help")
_OUTCOMES = {"won": "You won.", "lost": "You lost.", "fled": "You fled.", "surrendered": "You surrendered."}


def reread(talk: LineContext, text: str, whole: Phrase, puzzle: Puzzled) -> None:
    """Leaves a command in `talk.sequel`, or raises Refusal. `text` has the courtesies that `whole` lacks."""
    mode, whole = talk.session.mode, whole._replace(words=whole.words[:_MOST_WORDS])
    said = whole._replace(words=words_of(text)[:_MOST_WORDS])
    asking = moods.is_question(said.words, text) or moods.is_question(whole.words, "")
    if explained := screen_words.explanation(talk, text, asking):
        raise Refusal(f"{explained} {unanswered(asked)}" if (asked := talk.session.question) else explained)
    # An order that could not be read, put as "can I ...", may be a question of the rules.
    asking |= mode == "fight" and moods.asks_leave(said.words) and not talk.session.question
    if not talk.reread:
        talk.reread = True
        is_held = talk.session.question or mode == "ended"
        talk.sequel = (
            _while_held(talk, said, asking) if is_held else _in_play(talk, said, whole, puzzle, asking)
        )
        if talk.sequel:
            return
    if talk.session.question or mode == "ended":
        held = unanswered(question) if (question := talk.session.question) else Refusal(offers.over(talk))
        raise puzzle if puzzle.advice and not puzzle.vague else held
    pointers = fight_pointers if mode == "fight" else scene_pointers
    # A line such as "death saves" names a rule, and no deed.
    rule = rule_in(talk, weighty(whole.words)[:2]) if puzzle.vague and mode == "fight" and not asking else ""
    page = f"`rules {rule}` may help." if rule and not main_deed(whole.words[:1]) else ""
    if mode == "fight" and (asking or (puzzle.vague and not main_deed(whole.words))):
        page = page or unread.in_the_manual(talk, whole.words)
    if mode == "scene" and has_phrase(words_of(text), "^how_do ^how_can ^find ^help_me"):
        page = "`hint` suggests a next step."
    raise Refusal(f"{pointers.pointer(talk, whole.words, puzzle, asking)} {page}".strip())


def _while_held(talk: LineContext, said: Phrase, asking: bool) -> str:
    """Under a question, or after the end, there is only looking."""
    question = talk.session.question
    if not question and has_phrase(said.words, "win won lose lost end ending over"):
        outcome = _OUTCOMES.get(talk.world.outcome or "", "") if not talk.content.adventure else ""
        raise Refusal(f"{outcome} {offers.over(talk)}".strip())
    if (
        not question
        and talk.world.story.prisoners
        and (line := scene_gist.for_a_prisoner(talk, said, asking))
    ):
        return line
    try:
        line = stock_replies.line_for_stock_phrase(talk, said.words)
    except Refusal as pointer:
        raise Refusal(f"{pointer} {unanswered(question) if question else offers.over(talk)}") from None
    asking |= bool(question) and main_deed(said.words) == "look"
    return line or (line_answering(talk, said) if asking else view_named(talk, said.words))


def _in_play(talk: LineContext, said: Phrase, whole: Phrase, puzzle: Puzzled, asking: bool) -> str:
    """The surer readings come first."""
    words, fighting = said.words, talk.session.mode == "fight"
    view = view_named(talk, words)
    if view and (not asking or view in _NO_RULE):
        return view
    if fighting and (line := reach_asked_about(talk, said, asking)):
        return line
    near_offers.ask_about_near_choice(talk, words, asking)
    line = stock_replies.line_for_stock_phrase(talk, words)
    if asking and not fighting:
        line = line or scene_gist.put_to_someone(talk, said)
    if asking or moods.wants_to_see(words):
        line = line or line_answering(talk, said) or view
    if not fighting:
        line = line or scene_gist.line_meant(talk, said, asking)
    elif not (line or asking):
        line = _order_meant(talk, whole, puzzle)
    if not line:
        near_offers.ask_about_near_choice(talk, words, asking, faintly=True)
    return line


def _order_meant(talk: LineContext, phrase: Phrase, puzzle: Puzzled) -> str:
    try:
        return fight_gist.line_meant(talk, phrase)
    except Unclear as unclear:
        # That there is no "fireball" is worth knowing, before another spell is offered.
        why = str(puzzle) if puzzle.cause and not puzzle.vague and not puzzle.missing else ""
        raise Unclear(f"{why} {unclear}".strip(), "", instead=unclear.instead) from None


def ways_on(talk: LineContext) -> str:
    """A sentence of what can be done now."""
    return fight_pointers.ways_on(talk) if talk.session.mode == "fight" else scene_leads.ways_on(talk)
