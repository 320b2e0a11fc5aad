"""What a line may come to, with the phrases that ask for it, made from an author's own words."""

from collections.abc import Iterator
from typing import NamedTuple

from solo.commands.english.language import groups_at, language, word_list
from solo.commands.english.scoring import Pattern, Term, patterns, prose_terms
from solo.commands.english.words import words_of
from solo.model.terms import Test

AT_A_FOE = Term(("FOE",), optional=True)


class Meaning(NamedTuple):
    """A `line` to give, or else a `pointer` to say. Either may name {slots}.

    A line that ends in ? is always asked about, and one that ends in ! never.
    """

    patterns: tuple[Pattern, ...]
    line: str = ""
    pointer: str = ""
    label: str = ""  # How to ask about something that an author wrote.


def written(
    line: str,
    names: tuple[str, ...],
    test: Test | None,
    note: str,
    aim: tuple[Term, ...] = (),
    needs: tuple[Term, ...] = (),
) -> Iterator[Meaning]:
    """A line that begins as a name does, and has only their words, is that. Any other is asked about."""
    label = f'"{names[0].rstrip(".")}"{note}'
    skill = test.aptitude if test and test.aptitude else ""
    words = prose_terms(" ".join((*names, skill, "roll" * bool(skill))), True)
    # A stunt is not known by its verb alone: "throw the knife" is not "Throw the stew".
    own = (*needs, *prose_terms(names[0], False)[1:])
    named = (Term(tuple(key for term in own for key in term.keys)),) if needs else ()
    firsts = [terms[0] for name in names if (terms := prose_terms(name, False))]
    sure = (Pattern((first, *named * (first not in own), *words, *aim), True, True) for first in firsts)
    yield Meaning(tuple(sure), line, label=label)
    openings = [said[:3] for name in (*names, skill) if (said := words_of(name.replace("-", " ")))]
    groups = [group for said in openings for group, _ in groups_at(said, 0)]
    near = [f"~~{group}" for group in groups if group not in word_list("vague-groups") or not needs]
    deed = Term((*(f"~{group}" for group in groups), *near), optional=True)
    aim = (AT_A_FOE,) if needs else aim  # A stunt that picks its own victims may still be said with one.
    yield Meaning((Pattern((*named, *words, deed, *aim)),), f"{line}?", label=label)


def by_example(
    line: str, stock: str, phrases: tuple[str, ...], text: str = "", aim: tuple[Term, ...] = ()
) -> Meaning:
    own = (Pattern((*terms, *aim)) for phrase in phrases if (terms := prose_terms(phrase, False)))
    label = f'"{text.rstrip(".")}"' if text else f"`{line.rstrip('?')}`" if phrases else ""
    return Meaning((*patterns(language().examples.get(stock, "")), *own), line, label=label)
