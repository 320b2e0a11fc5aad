from typing import get_args

from solo.model.effects import TickCause
from solo.narration import display
from solo.narration.layout import plain
from solo.narration.text import Screen
from tests.arena import CLUB
from tests.narration.narrated import Narrated


def examine(fight, id):
    seen = display.examine(fight.fight, id, Screen())
    return seen and plain(seen, None)


def test_a_foe_is_sized_up():
    seen = examine(Narrated("@.1", foes={"orc": {"morale": 7, "attacks": CLUB, "resist": ["fire"]}}), "orc")
    for fact in (
        "c1, 2 squares east of Brea",
        "42% to break",
        "club (1d6 bludgeoning)",
        "resists fire",
        "Brea 65%",
    ):
        assert fact in seen


def test_what_is_hidden_cannot_be_examined():
    traps = {"pit": {"at": "b1", "power": {"damage": "1d6"}}}
    clocks = {"plot": {"size": 4, "hidden": True}}
    fight = Narrated(
        "@.1.2", foes={"orc": {}, "lurker": {"conditions": ["hidden"]}}, traps=traps, clocks=clocks
    )
    assert examine(fight, "lurker") is None
    assert examine(fight, "pit") is None
    assert examine(fight, "b1") == "b1, just east of Brea: open ground."
    assert examine(fight, "e1").endswith("open ground.")
    assert "Plot" not in plain(display.status(fight.fight, Screen()) + display.look(fight.fight, Screen()))


def test_a_found_trap_can_be():
    fight = Narrated("@.1", traps={"pit": {"at": "b1", "power": {"damage": "1d6"}}}, d20=[19])
    assert "a trap at b1: the pit" in fight.send("search")
    assert "1d6 bludgeoning" in examine(fight, "pit")


def test_a_sheet_speaks_the_rulesets_numbers():
    expected = {
        "squad": ("+5 to hit", "Endure +3"),
        "facing": ("+d6+3 to hit", "AC 18"),
        "riposte": ("+3 to hit", "Block +3"),
    }
    for rules, facts in expected.items():
        sheet = examine(Narrated(rules=rules), "brea")
        assert all(fact in sheet for fact in facts), sheet


def test_why_gives_every_term():
    fight = Narrated("@1@", foes={"orc": {"armor": 2, "conditions": ["prone"]}}, d20=[3, 20], d8=[4])
    fight.send("attack orc")
    assert fight.why().split("\n") == [
        "Brea's sword, at the orc",
        " Attack  20 on the d20 + 3 might + 2 trained + 2 flanking = 27, needing 13 to beat 12. "
        "Favored (prone): the better of 3 and 20. A critical.",
        " Damage  4 on 1d8 + 3 might = 7.",
        " Wound   7 + 7 critical - 2 armor = 12 slashing.",
    ]


def test_why_heads_a_deed_with_who_did_what():
    fight = Narrated("@.1", {"brea": {"items": ["healing-potion"]}})
    fight["brea"].hp = 5
    fight.send("use with healing-potion")
    assert fight.why().split("\n")[0] == "Brea: use healing potion"


def test_why_outlasts_a_command_with_no_roll():
    fight = Narrated(".@1", d20=[2])
    fight.send("attack orc", "withdraw")
    assert "2 on the d20" in fight.why()


def test_why_a_foe_gives_its_reason():
    fight = Narrated("@...1", foes={"orc": {"speed": 6, "attacks": CLUB}}, reactions="never")
    assert "has not made a move" in plain(display.why_creature(fight.fight, fight["orc"]))
    fight.send("end")
    assert fight["orc"].reason
    assert fight["orc"].reason in plain(display.why_creature(fight.fight, fight["orc"]), None)


def test_a_commands_odds():
    fight = Narrated()
    assert display.odds_line(fight.fight, fight.arena.command("attack orc")) == "65% to hit, needs 13"
    assert display.odds_line(fight.fight, fight.arena.command("defend")) == ""


def test_status_says_what_moves_each_clock():
    clocks = {"tide": {"size": 2, "ticks_on": list(get_args(TickCause))}}
    words = plain(display.status(Narrated(clocks=clocks).fight, Screen()), None)
    assert "Tide [--] ticks on a failed skill test" in words
    assert "a long rest" in words
