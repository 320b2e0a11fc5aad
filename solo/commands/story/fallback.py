"""A line in a scene that no verb could read: an author's choice, a question, or a deed to rule on."""

from solo.commands.anywhere import examining, questions
from solo.commands.context import LineContext
from solo.commands.english.language import word_list
from solo.commands.english.nouns import matches
from solo.commands.english.sentences import Sentence
from solo.commands.english.words import words_of
from solo.commands.readings import NotUnderstood, Reading, Refuse, Show
from solo.commands.story import advice, likeness, rulings, talking
from solo.commands.story.choosing import Written
from solo.commands.story.gist import UNKNOWN, Gist
from solo.commands.story.likeness import Fit
from solo.commands.story.naming import is_open_table
from solo.commands.story.scenery import is_scenery, remark_on, told_of
from solo.commands.story.vocabulary import bearing, deeds_in
from solo.errors import Refusal


def first(ctx: LineContext, sentence: Sentence) -> Reading | None:
    """For a line that its verb or a phrase would misread: "talk him round", or "how much is the eel"."""
    verb = sentence.verb
    if not _applies(ctx, sentence) or (verb and verb.is_("text")):
        return None
    gist = Gist(ctx, sentence)
    own = {deed.kind for deed in deeds_in(words_of(sentence.phrase.said))} - word_list("searching-kinds")
    is_an_idiom = (verb or (gist.opens and gist.deeds[0].places[1:])) and gist.kind in word_list(
        "idiom-kinds"
    ) - own
    is_ours = gist.is_asked and (not verb or word_list("scene-questions") & gist.kinds)
    is_ours = is_ours or (gist.is_asked and is_scenery(ctx, gist.objects) and not gist.find("CLOCK"))
    is_ours = is_an_idiom or is_ours or gist.is_quoted
    return _read(gist, NotUnderstood()) if is_ours and not _is_of_the_game(sentence) else None


def ruling(ctx: LineContext, sentence: Sentence, refusal: Refusal) -> Reading | None:
    """None if the line is not about the scene, or is about the game as well."""
    is_ours = _applies(ctx, sentence) and not _is_of_the_game(sentence)
    return _read(Gist(ctx, sentence), refusal) if is_ours else None


def _is_of_the_game(sentence: Sentence) -> bool:
    return not word_list("game-talk").isdisjoint(sentence.words)


def last(ctx: LineContext, sentence: Sentence, refusal: Refusal) -> Reading | None:
    """For a line that no example phrase fits either. It says what was recognised, and what can be done."""
    if not _applies(ctx, sentence):
        return None
    gist = Gist(ctx, sentence)
    if (reading := _read(gist, refusal)) or ctx.mode == "ended" or not isinstance(refusal, NotUnderstood):
        return reading
    is_loose = gist.words[1:] and not (sentence.verb or sentence.rest)
    if is_loose and ctx.story.state.talking:
        return rulings.carry_out(gist, "ask about {words}", [])
    if gist.is_asked:
        return questions.not_known(ctx, gist.words)
    if is_loose and gist.deed and not str(refusal):
        return Refuse(f"Nothing comes of trying to {gist.deed}. {advice.ways_on(ctx, gist.words)}")
    return None


def _applies(ctx: LineContext, sentence: Sentence) -> bool:
    if ctx.question or sentence.mood == "forbidding" or not sentence.words:
        return False
    if ctx.mode == "ended":
        return bool(ctx.world.story.prisoners)
    return ctx.mode == "scene" and not is_open_table(ctx)


def _read(gist: Gist, refusal: Refusal) -> Reading | None:
    ctx = gist.ctx
    if ctx.mode == "ended":
        return rulings.apply(gist, ("prisoners",))
    fit, offers = likeness.likest(gist)
    if gist.is_asked and gist.kind not in ("speak", "tell"):
        return rulings.apply(gist, ("question",)) or _answer(gist, fit, offers)
    if not isinstance(refusal, NotUnderstood):
        # The verb's own reason stands, unless the line names one of the author's offers.
        is_named = fit >= Fit.LIKELY and (not gist.objects or bearing(gist.objects, offers[0].words))
        return likeness.reading_of(gist, fit, offers) if is_named else None
    if fit >= Fit.SAME:
        return likeness.reading_of(gist, fit, offers)
    is_a_name = not (gist.sentence.verb or gist.is_quoted)
    if is_a_name and matches(gist.words, examining.sights(ctx), loosely=False):
        return examining.look(ctx, gist.sentence.phrase)
    if gist.kind == UNKNOWN and fit < Fit.LIKELY and is_scenery(ctx, gist.words) and not gist.find("TOPIC"):
        return Show(remark_on(ctx, gist.words))
    sections = ("prisoners", "anywhere", "standoff" if ctx.story.confronted else "peace")
    reading = rulings.apply(gist, sections, offers, by_name_only=fit == Fit.LIKELY)
    return reading or (likeness.reading_of(gist, fit, offers) if fit == Fit.LIKELY else None)


def _answer(gist: Gist, fit: Fit, offers: list[Written]) -> Reading | None:
    """From someone who can be asked, or from what has been told, whichever has more of the question."""
    ctx, words = gist.ctx, gist.rest
    if asking := talking.asked_of_anyone(ctx, words, told_of(ctx, words)[1]):
        return asking
    if fit >= Fit.LIKELY and offers[0].kinds & {gist.kind, "speak" * ctx.story.confronted}:
        return likeness.reading_of(gist, Fit.SAME, offers)
    return questions.answer(ctx, gist.sentence)
