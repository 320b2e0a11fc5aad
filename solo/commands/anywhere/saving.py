"""The verbs about the save. They are understood here, and performed by whoever holds it."""

from solo.commands.context import Handoff, LineContext, Puzzled
from solo.commands.creatures import creature_nouns
from solo.commands.english.nouns import PRONOUNS
from solo.commands.english.verbs import Phrase, Verb
from solo.commands.english.words import ARTICLES, Words

_NOT_A_NAME = frozenset({"that", "it", "please", "now", "thanks"})


def _is_a_rescue(talk: LineContext, words: Words) -> bool:
    """ "Save Wick" and "save the carter" are not meant as names for a copy."""
    if words[:1] in ((), ("as",), ("to",), ("in",)):
        return False
    return words[0] in (*ARTICLES, *PRONOUNS, "us") or bool(
        talk.find(words, creature_nouns(talk, None), loosely=False)
    )


def _handed_off(name: str, usage: str, summary: str, *synonyms: str, final: bool = False) -> Verb:
    def run(talk: LineContext, phrase: Phrase) -> None:
        if not usage and not _NOT_A_NAME.issuperset(phrase.words):
            raise Puzzled(f"`{phrase.said}` takes nothing after it.", vague=True)
        if name == "save" and phrase.words != ("it",) and _is_a_rescue(talk, phrase.words):
            raise Puzzled(
                "`heal` helps someone who is hurt,",
                "and `save as NAME` keeps a copy of the game.",
                vague=talk.session.mode == "scene",
            )
        talk.handoff = Handoff(name, "" if _NOT_A_NAME.issuperset(phrase.words) else phrase.raw)

    return Verb(name, run, summary, usage, synonyms, looks=True, final=final, free=True)


VERBS = (
    _handed_off("undo", "undo [N]", "Take back a command. The dice stay the same.", "oops", "take back"),
    _handed_off("redo", "redo [N]", "Put back what `undo` took."),
    _handed_off("checkpoint", "checkpoint [NAME]", "Mark this moment, to come back to.", "bookmark"),
    _handed_off("checkpoints", "", "List the moments that you marked."),
    _handed_off("restore", "restore NAME", "Go back to a checkpoint.", "load", final=True),
    _handed_off("restart", "", "Begin this game again.", "start over", "start again", final=True),
    _handed_off(
        "save", "save [as NAME|to DIR]", "Keep a copy. Every command is saved anyway.",
        "save game", "save the game", "save my game",
    ),
    _handed_off(
        "journal", "journal [WORD|all]", "The story so far, with your notes.",
        "j", "diary", "story", "recap", "quest log",
    ),
    _handed_off("notes", "notes [WORD|all]", "Read your notes."),
    _handed_off("transcript", "transcript [N|all]", "Read the latest replies again.", "log", "history"),
    _handed_off("reload", "reload [PATH]", "Take up this game's file after an edit.", "update", final=True),
    _handed_off(
        "quit", "", "Leave. The game waits for you.",
        "q", "exit", "exit game", "quit game", "leave game", "save and quit", "save and exit",
        final=True,
    ),
)  # fmt: skip
