"""What the game offers now, in a fight or out of one: every legal line, the sensible ones, and a hint."""

from solo.commands import fight, story
from solo.commands.context import LineContext, Puzzled
from solo.commands.english.thesaurus import has_phrase
from solo.commands.english.verbs import Phrase, Verb
from solo.commands.story import advice
from solo.model.commands import Command
from solo.narration.text import message


def over(talk: LineContext) -> str:
    another = "pick another with `new`, " * talk.manner.menu
    ways = f"{another}`undo`, `restart`, read the `journal`, or `quit`"
    if talk.world.story.prisoners:
        fates = "`question`, `spare`, `bind` or `kill`"
        return f"This game is over but for the prisoners, whom you can only {fates}. Or you can {ways}."
    return f"This game is over. You can {ways}."


def offered(talk: LineContext) -> dict[str, Command]:
    if talk.session.mode == "fight":
        return fight.offered(talk)
    return {story.line_for(talk, command): command for command in talk.session.options()}


def perform(talk: LineContext, command: Command) -> None:
    if talk.session.mode == "fight":
        fight.carry_out(talk, command)
    else:
        talk.perform(command)


def _moves(talk: LineContext, phrase: Phrase) -> None:
    mode = talk.session.mode
    if talk.session.question:
        return  # The question is put again after every reply.
    if mode == "fight" and has_phrase(phrase.words, "bonus quick free"):
        talk.sequel = "rules actions"
    elif mode == "fight":
        fight.list_moves(talk)
    elif moves := advice.scene_moves(talk):
        talk.offer(moves)
    elif mode == "scene":
        story.examine(talk, Phrase())
    else:
        talk.say(over(talk))


def _hint(talk: LineContext, phrase: Phrase) -> None:
    question = talk.session.question
    if question and question.kind not in ("die", "story"):
        talk.say(message(f"By the odds, `{question.best}` is worth most.", "hint"))
    elif talk.session.mode == "fight" and not question:
        fight.hint(talk)
    elif talk.session.mode == "scene" and not question and (lead := advice.scene_hint(talk)):
        talk.say(message(f"Try `{lead[0]}`: {lead[1]}.", "hint"))
    else:
        _moves(talk, phrase)


def _odds(talk: LineContext, phrase: Phrase) -> None:
    if talk.session.question and phrase.words:
        raise Puzzled(
            "Answer first.", "The odds that matter now are in the question, which an empty line repeats."
        )
    if talk.session.mode == "fight" and not talk.session.question:
        fight.preview(talk, phrase)
    elif talk.session.mode == "scene" and has_phrase(phrase.words, "fail fails"):
        raise Puzzled("", vague=True)
    elif talk.session.mode == "scene" and phrase.words:
        story.examine(talk, Phrase())  # The scene shows the odds of its doors as well as of its choices.
    else:
        _moves(talk, phrase)


VERBS = (
    Verb(
        "moves", _moves, "List the sensible moves, numbered. An empty line does the same.", "",
        ("options", "choices", "actions", "list", "what can i do", "what can we do"), looks=True, aside=True,
        bare=True,
    ),
    Verb(
        "hint", _hint, "Get a suggestion, and the reason for it.", "",
        ("suggest", "advice", "advise", "tip", "stuck", "im stuck", "what now", "now what", "what next",
         "what do i do", "what should i do", "what do we do", "dont know", "not sure", "idk",
         "tell me what to do"),
        looks=True, aside=True, bare=True,
    ),
    Verb(
        "odds", _odds, "See the chances of an order without giving it.", "odds [FOE or ORDER]",
        ("chance", "chances", "preview", "what are the odds", "what are my chances", "what if"),
        looks=True, aside=True,
    ),
)  # fmt: skip
