"""A line in a scene that no verb could read: an author's choice, a question, or a deed to rule on."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from zlib import crc32

from solo.commands.anywhere import examining, questions
from solo.commands.context import LineContext
from solo.commands.english.language import word_list
from solo.commands.english.nouns import Noun, matches, mentions
from solo.commands.english.sentences import Sentence
from solo.commands.english.words import words_of
from solo.commands.moves import story_line
from solo.commands.parsing.verbs import by_verb, grammar_for
from solo.commands.readings import Do, NotUnderstood, Reading, Refuse, Show, propose
from solo.commands.story import advice, choosing, talking
from solo.commands.story.choosing import Fit, Written
from solo.commands.story.gist import BLANK, UNKNOWN, Gist
from solo.commands.story.naming import is_open_table, nouns
from solo.commands.story.scenery import is_scenery, remark_on, told_of
from solo.commands.story.vocabulary import bearing, deeds_in, vocabulary
from solo.errors import Refusal
from solo.model.english import listed

_FREE = ("examine", "talk", "ask")


def first(ctx: LineContext, sentence: Sentence) -> Reading | None:
    """For a line that its verb or a phrase would misread: "talk him round", or "how much is the eel"."""
    verb = sentence.verb
    if not _is_free(ctx, sentence) or (verb and verb.is_("text")):
        return None
    gist, own = Gist(ctx, sentence), [deed.kind for deed in deeds_in(words_of(sentence.phrase.said))]
    is_an_idiom = (
        verb and gist.kind in word_list("idiom-kinds") and (gist.kind not in own or gist.kind == "search")
    )
    is_ours = gist.is_asked and word_list("scene-questions") & {
        gist.kind,
        *(deed.kind for deed in gist.deeds),
    }
    return ruling(ctx, sentence, NotUnderstood()) if is_an_idiom or is_ours or gist.is_quoted else None


def ruling(ctx: LineContext, sentence: Sentence, refusal: Refusal) -> Reading | None:
    """None if the line is not about the scene, or is about the game as well."""
    is_of_the_game = not word_list("game-talk").isdisjoint(sentence.words)
    return None if is_of_the_game or not _is_free(ctx, sentence) else _rule(Gist(ctx, sentence), refusal)


def last(ctx: LineContext, sentence: Sentence, refusal: Refusal) -> Reading | None:
    """For a line that no example phrase fits either. It says what was recognised, and what can be done."""
    if not _is_free(ctx, sentence):
        return None
    gist = Gist(ctx, sentence)
    if reading := _rule(gist, refusal):
        return reading
    if ctx.mode == "ended":
        return None
    if ctx.story.state.talking and gist.words[1:] and not (sentence.verb or sentence.rest):
        return _carry_out(gist, "ask about {words}", [])
    if gist.is_asked:
        return questions.not_known(ctx, gist.words)
    if sentence.verb or sentence.rest or str(refusal) or not (gist.deed and gist.words[1:]):
        return None
    return Refuse(f"Nothing comes of trying to {gist.deed}. {advice.ways_on(ctx, gist.words)}")


def _is_free(ctx: LineContext, sentence: Sentence) -> bool:
    is_authored = (ctx.mode == "scene" and not is_open_table(ctx)) or (
        ctx.mode == "ended" and bool(ctx.world.story.prisoners)
    )
    return is_authored and not ctx.question and sentence.mood != "forbidding" and bool(sentence.words)


def _rule(gist: Gist, refusal: Refusal) -> Reading | None:
    ctx = gist.ctx
    if ctx.mode == "ended":
        return _by_rows(gist, ("prisoners",))
    fit, offers = choosing.likest(gist)
    if gist.is_asked and gist.kind not in ("speak", "tell"):
        return _by_rows(gist, ("question",)) or _answer(gist, fit, offers)
    if not isinstance(refusal, NotUnderstood):
        # The verb's own reason stands, unless the line names one of the author's offers.
        is_named = fit >= Fit.LIKELY and (not gist.objects or bearing(gist.objects, offers[0].words))
        return choosing.reading_of(gist, fit, offers) if is_named else None
    if fit >= Fit.SAME:
        return choosing.reading_of(gist, fit, offers)
    if not (gist.sentence.verb or gist.is_quoted) and matches(
        gist.words, examining.sights(ctx), loosely=False
    ):
        return examining.look(ctx, gist.sentence.phrase)
    if gist.kind == UNKNOWN and is_scenery(ctx, gist.words) and not gist.find("TOPIC") and fit < Fit.LIKELY:
        return Show(remark_on(ctx, gist.words))
    sections = ("prisoners", "anywhere", "standoff" if ctx.story.confronted else "peace")
    reading = _by_rows(gist, sections, offers, by_name_only=fit == Fit.LIKELY)
    return reading or (choosing.reading_of(gist, fit, offers) if fit == Fit.LIKELY else None)


def _answer(gist: Gist, fit: Fit, offers: list[Written]) -> Reading | None:
    """From someone who can be asked, or from what has been told, whichever has more of the question."""
    ctx, words = gist.ctx, gist.words
    if asking := talking.asked_of_anyone(ctx, words, told_of(ctx, words)[1]):
        return asking
    if fit >= Fit.LIKELY and (
        gist.kind in offers[0].kinds or (ctx.story.confronted and "speak" in offers[0].kinds)
    ):
        return choosing.reading_of(gist, Fit.SAME, offers)
    return questions.answer(ctx, gist.sentence)


def _by_rows(
    gist: Gist, sections: tuple[str, ...], near: Sequence[Written] = (), by_name_only: bool = False
) -> Reading | None:
    """What the first row that can be done comes to. `by_name_only` wants a command on something named."""
    kinds = {deed.kind for deed in gist.deeds} if "question" in sections else {gist.kind}
    for key, outcome, found in _rows(gist, sections, kinds):
        is_a_command = outcome[0].islower()
        if by_name_only and not (is_a_command and any(map(str.isupper, key.split()))):
            break
        with suppress(NotUnderstood):
            if is_a_command:
                return _carry_out(gist, outcome, found)
            if gist.opens or "{deed}" not in outcome:
                return _say(gist, outcome, found, near)
    return None


def _rows(gist: Gist, sections: tuple[str, ...], kinds: set[str]) -> Iterator[tuple[str, str, list[Noun]]]:
    """Those of rulings.yaml that hold, each with what the line has for the first sort of name in its key."""
    groups = (group for name in sections for entry in vocabulary().rulings[name] for group in entry.items())
    for key, outcome in (
        row for heading, rows in groups if kinds & {*heading.split(", ")} for row in rows.items()
    ):
        gist.explained.clear()
        found = [(part.islower(), gist.find(part)) for part in key.split() if part != "else"]
        if all(named for _, named in found):
            variants = (outcome,) if isinstance(outcome, str) else outcome
            text = variants[crc32(" ".join(gist.words).encode(errors="replace")) % len(variants)]
            yield key, text, min(found, key=lambda one: one[0], default=(False, []))[1]


def _filled(gist: Gist, text: str, found: list[Noun]) -> str:
    ctx = gist.ctx

    def one() -> Noun:
        is_people = found and found[0] in nouns(ctx, "PERSON")
        return (
            talking.likeliest(ctx, found)
            if is_people
            else ctx.pick((), found, "way" if found[0].id in ctx.story.scene.exits else "one")
        )

    values: dict[str, Callable[[], str]] = {
        "{id}": lambda: one().id,
        "{name}": lambda: one().called,
        "{person}": lambda: talking.likeliest(ctx, gist.find("any-PERSON")).id,
        "{hero}": lambda: gist.find("HERO")[0].id,
        "{count}": lambda: str(gist.count) * (gist.count > 1),
        "{unseen}": lambda: listed([f"`examine {noun.id}`" for noun in found], "or"),
        "{ways}": lambda: advice.ways_on(ctx, gist.words),
        "{told}": lambda: told_of(ctx, gist.rest)[0],
        "{words}": lambda: " ".join(gist.words),
        "{rest}": lambda: " ".join(word for word in gist.rest if word != BLANK),
        "{deed}": lambda: gist.deed or "do so",
    }
    for name, value in values.items():
        text = text.replace(name, value()) if name in text else text
    return " ".join(text.split())


def _say(gist: Gist, text: str, found: list[Noun], near: Sequence[Written]) -> Reading:
    """Nothing changes. An author's choice that the line is near is pointed out."""
    if gist.sentence.rest and gist.kind in word_list("preamble-kinds"):
        return Show("")
    if "{deed}" in text and (absent := gist.find("ABSENT")):
        text, found = "You see no {name} here. {ways}", absent
    elif "{deed}" in text and "{ways}" not in text and gist.sentence.mood == "wondering":
        text = "You could, though nothing would come of it."
    said = _filled(gist, text, found)
    if "{ways}" in text:
        return Refuse(said)
    nearest = [f"`{story_line(one.command)}` ({one.head})" for one in near[:2]]
    nearest += [f"`examine {one.id}`" for one in gist.find("UNEXAMINED")[:1] if "{unseen}" not in text]
    return Show(said + f" You could {listed(nearest, 'or')}." * bool(nearest))


def _carry_out(gist: Gist, outcome: str, found: list[Noun]) -> Reading:
    ctx, phrase = gist.ctx, gist.sentence.phrase
    line = f"{phrase.actor} {_filled(gist, outcome.rstrip('?!'), found)}{' with luck' * phrase.lucky}"
    meant = grammar_for(ctx).first_sentence(line)
    assert meant.verb, outcome
    reading = by_verb(ctx, meant, meant.verb)
    if not isinstance(reading, Do) or _is_sure(gist, outcome, reading):
        return reading
    return propose(line.strip()) if reading.commands[1:] else choosing.proposal(ctx, reading.commands[0])


def _is_sure(gist: Gist, outcome: str, reading: Do) -> bool:
    verb = reading.commands[0].verb
    if outcome[-1] == "?" or verb in _FREE or "{rest}" in outcome:
        return outcome[-1] != "?"
    if "{words}" in outcome or verb == "scout":
        return gist.ctx.presentation.terminal  # There the verb has shown its stakes, and had a yes.
    others = mentions(gist.left_over, nouns(gist.ctx, "THING", "PERSON", "ITEM"))
    return gist.opens and not (others if outcome[-1] == "!" else gist.left_over)
