import pytest

from solo.authoring import ContentError, load_text
from solo.authoring.loading import read_source
from solo.authoring.review import review
from solo.cli import main
from tests.story.playing import Play

START = "edition: 2\nopen: true\nflags: {pies: 0, motto: onward}\nscenes:\n  a:\n"


def place_of(text):
    before = text[: text.index("^")]
    return before.count("\n") + 1, len(before.rpartition("\n")[2]) + 1


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("text: |\n      One line.\n      You have ^{pise} left.", "Did you mean 'pies'?"),
        ("text: 'Have {pies} and ^{pies +}'", "after `+` there is nothing"),
        ("text: 'An open ^{pies'", "never closed"),
        ("text: '^{pies: pie}'", "two wordings"),
        ("text: '^{motto * 2}'", "'motto' is text"),
        ("text: '^{self.max_hq}'", "Did you mean 'max-hp'?"),
        ("first: {damage: ^motto}", "needs a number"),
        ("first: {damage: ^1d6 fire}", "is not dice"),
        ("first: {coins: ^0d6 + pies}", "rolls nothing"),
        ("first: {let: {pies: ^pies-1}}", "spaces round the minus"),
        ("first: {if: ^1d6 > 3, say: x}", "rolls no dice"),
        ("first: {if: ^type == 'fier', say: x}", "Did you mean 'fire'?"),
        ("first: {if: ^self.hp == 'low', say: x}", "is a number"),
        ("first: {to: ^nobody, damage: 1}", "no creature 'nobody'"),
        ("first: {if: ^not brea, say: x}", "`brea.standing`"),
        ("first: {to: ^a}", "goto: a"),
        ("first: {power: ^kaboom}", "no spell, ability or attack"),
        ("first: {ask: {prompt: x, answers: {Owl: a, ^owl!: b}}}", "repeated"),
    ],
)
def test_a_wrong_name_or_type_has_its_line_and_column(body, message):
    text = f"{START}    {body}"
    with pytest.raises(ContentError) as raised:
        load_text(text.replace("^", ""))
    (fault,) = raised.value.faults
    assert (fault.line, fault.column) == place_of(text)
    assert message in fault.message


def test_a_flag_in_braces_with_no_edition_is_a_warning():
    text = "open: true\nflags: {pies: 2}\nscenes: {a: 'A {curly} ^{pies}'}"
    (fault,) = review(read_source(text.replace("^", ""), "a.yaml"))
    assert (fault.severity, fault.line, fault.column) == ("warning", *place_of(text))
    assert "edition: 2" in fault.message


@pytest.mark.parametrize(
    ("effect", "message"),
    [
        ("{set: touched, damage: 1, then: {let: {pies: 6 / (pies - 1)}}}", "divides by zero"),
        ("{add: {pies: -1}}", "divides by zero"),
        ("{set: touched, goto: b}", "divides by zero"),
        ("{let: {pies: 999999999 * 999999999}}", "limit of 1,000,000,000,000,000"),
        ("{do: double}", "limit of 1,000,000,000,000,000"),
        ("{let: {pies: motto}, then: {coins: pies + 1}}", "needs a number"),
        ("{set: {motto: " + "x" * 999 + "}, say: '" + "{motto}" * 60 + "'}", "limit of 50,000 characters"),
    ],
    ids=range(7),
)
def test_what_cannot_be_worked_out_is_refused_and_changes_nothing(effect, message):
    play = Play(f"""
        edition: 2
        open: true
        flags: {{pies: 1, motto: onward}}
        effects: {{double: {{if: pies, add: {{pies: pies}}, do: double}}}}
        scenes:
          a: {{text: "{{12 / pies}} each.", choices: {{act: {effect}}}}}
          b: {{enter: {{damage: 1 / (pies - 1)}}}}
    """)
    assert message in play.refused("choose act")
    assert "12 each." in play("look")


def test_a_file_of_edition_1_keeps_its_names_and_values():
    play = Play(
        """
        open: true
        flags: {round: 7, self: me, type: 2, d6: 4, min: 1, a-b: 5, a: 1, other.hp: 3, n: "3", t: "false"}
        items: {amount: A sum.}
        scenes:
          a:
            text:
              - {if: "round == 7 and self == 'me' and type == 2 and d6 == 4 and a-b == 5", text: "{round}"}
              - {if: other.hp == 3 and not amount and n > 2 and not t and min and a > -1, text: "{{kept}}"}
            first: {coins: d6 - 0, damage: 1 d 1+1}
    """,
        d6=[2],
    )
    assert play.of("scene")[0]["text"] == ("{round}", "{{kept}}")
    assert (play.world.story.coins, play.of("damage")[0]["amount"]) == (2, 2)


@pytest.mark.parametrize("word", ["no", "Yes", "off"])
def test_a_quoted_word_is_text(word):
    assert Play(f"open: true\nflags: {{said: '{word}', bare: no}}\nscenes: {{a: A}}").flags == {
        "said": word,
        "bare": False,
    }


@pytest.mark.parametrize(
    ("text", "guess"),
    [
        ("items: {ring: {cursed: 1}}", "Did you mean 'bound'?"),
        ("objective: Live", "Did you mean 'goal'?"),
        ("objection: Live", "lists its keys"),
        ("items: {ring: {amused: 1}}", "Use name, "),
    ],
)
def test_an_unknown_key_gets_no_guess_that_is_only_a_near_spelling(text, guess):
    with pytest.raises(ContentError) as raised:
        load_text(f"foes: [wolf]\n{text}")
    assert guess in str(raised.value)


def test_playtest_reports_a_division_by_zero_as_a_fault_in_the_file(tmp_path, capsys):
    path = tmp_path / "shares.yaml"
    path.write_text("flags: [crew]\nscenes: {a: {choices: {share: {coins: 9 / crew}, go: {ending: out}}}}")
    assert main(["playtest", str(path)]) == 1
    assert "`9 / crew` cannot be worked out: it divides by zero" in capsys.readouterr().err
