"""The scorer is trained on today's examples, and each of its labels comes to something that there is."""

import re

import pytest

from solo.commands.english.language import language, word_list
from solo.commands.english.scorer import scorer
from solo.commands.english.words import words_of
from solo.commands.fight.questions import ANSWERS
from solo.commands.fight.slots import FightSlots
from solo.commands.parsing import pointing, slots
from solo.commands.parsing.reader import read
from solo.commands.parsing.verbs import READERS, grammar_for
from solo.commands.readings import Do
from solo.narration import manual
from solo.rules import RULESETS
from tests.commands import train
from tests.commands.playing import Player, first_step
from tests.commands.test_rulings import YARD

SECTIONS = {
    "fight": ("fight", "anywhere"),
    "scene": ("prisoners", "scene", "standoff", "fork", "peace", "open", "anywhere"),
}
SORTS = {*slots.NOUNS, *slots.FINDERS, *map(str.upper, vars(FightSlots)), "TOLD", "ABSENT", "ASKED", "ALONE"}


def rows(*sections):
    """Each as its labels, its key and one of its outcomes."""
    for entry in (entry for name in sections or language().rulings for entry in language().rulings[name]):
        for heading, own in entry.items():
            for key, outcome in ({"else": own} if isinstance(own, str) else own).items():
                for one in outcome.split(" | ") if isinstance(outcome, str) else outcome:
                    yield set(heading.split(", ")), key, one


@pytest.mark.parametrize("situation", train.SITUATIONS)
def test_the_weights_are_those_of_the_examples(situation):
    stale = "Run `python -m tests.commands.train`."
    assert scorer(situation).digest == train.digest(train.bags(situation)), stale


@pytest.mark.parametrize("situation", train.SITUATIONS)
def test_each_label_has_a_ruling_and_each_ruling_a_label(situation):
    ruled = {label for labels, _, _ in rows(*SECTIONS[situation]) for label in labels}
    assert ruled - {"unknown"} == set(scorer(situation).labels)


def test_the_lists_of_labels_name_only_labels():
    labels = {"unknown", *scorer("fight").labels, *scorer("scene").labels}
    for name in (name for name in language().lists if name.endswith("-labels")):
        assert word_list(name) <= labels, name
    assert {label for row in (*language().near, *language().same) for label in row.split(", ")} <= labels


def test_the_rulings_name_only_what_there_is():
    games = [Player(rules=rules) for rules in RULESETS] + [Player("market")]
    contexts, tricks = [one.conversation.context() for one in games], games[0].session.context.catalog.tricks
    for _, key, outcome in rows():
        for part in key.split():
            assert part.removeprefix("any-") in {*SORTS, *language().lists, "else"}, key
        line = re.sub(r"[?!]|\{[\w/]+\}", "", outcome).strip()
        if outcome[0] == "=":
            assert outcome[1:] in {*ANSWERS, "told"}
        elif outcome[0].islower():
            assert any(grammar_for(ctx).first_sentence(line).verb for ctx in contexts), outcome
        assert set(re.findall(r"improvise ([\w-]+)", line)) <= tricks.keys()
    assert all(set(verbs) <= set(READERS[where]) for where, verbs in language().verbs.items())


@pytest.mark.parametrize("rules", RULESETS)
def test_a_pointer_names_only_the_commands_and_rules_in_play(rules):
    ctx = Player(rules=rules).conversation.context()
    sentence = grammar_for(ctx).first_sentence("hm")
    for _, _, outcome in rows("fight", "anywhere"):
        said = (
            f"`{outcome}`"
            if re.fullmatch(r"rules [\w ]+", outcome)
            else pointing.pointer(ctx, sentence, outcome)
        )
        for words in map(words_of, re.findall(r"`(.+?)`", said)):
            assert words[0] not in {"ready", "flank"} - set(ctx.game.rules.actions)
            if words[0] == "rules":
                assert manual.rules_page(ctx.game, " ".join(words[1:]))


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("hang on, let me think about this", "Take your time"),
        ("ouch, that one hurt a lot", "Noted"),
        ("how many rounds have gone by", "This is round 1"),
        ("wait, how does flanking work", "Flanking"),
        ("Tom drops and plays dead", "Tom can play dead"),
        ("Ida lays into the tinker over the price of kettles", "`attack tinker`"),
        ("how do I take Mrs Rudd alive?", "subdue FOE"),
    ],
)
def test_it_is_answered_or_offered_and_nothing_is_done(line, reply):
    player = Player(YARD)
    assert not player.send(line).changed
    assert reply in player.text


def test_a_line_that_its_verb_can_read_does_not_load_the_scorer():
    player = Player(YARD)
    scorer.cache_clear()
    player.play("attack tinker", "auto")
    assert scorer.cache_info().currsize == 0


def test_an_unsure_offer_names_the_next_reading():
    assert "If not, there is `" in Player(YARD).refused("give the tinker something to think about")


def test_no_example_of_table_talk_or_of_a_question_is_a_deed_done():
    names = {"FOE": "the tinker", "HERO": "Tom", "WEAPON": "sword", "GROUND": "the handcart", "SQUARE": "d4"}
    context, idle = Player(YARD).conversation.context(), {*ANSWERS, "remark", "pause", "story", "hint"}
    lines = [words for label, words in train.examples("fight") if label in idle][::8]
    assert len(lines) > 200
    for line in (" ".join(names.get(word, word) for word in words) for words in lines):
        reading = read(line, context)
        assert not (isinstance(reading, Do) and reading.commands), line


def test_one_hero_does_not_end_the_turn_of_another_unasked():
    assert "ends the turn for Tom too" in Player(YARD, terminal=True).refused("Ida waits")


def test_two_letters_swapped_in_an_everyday_verb_are_put_right():
    assert first_step(Player(YARD), "Ida whcaks the tinker").target == "tinker"


def test_a_name_late_in_a_very_long_line_does_no_harm():
    assert not Player(YARD).send(f"wibble {'on and on ' * 15}at the tinker by the handcart").changed
