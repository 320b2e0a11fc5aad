"""Each recipe of docs/cookbook.md, played as written under each ruleset."""

import re
from pathlib import Path

import pytest
import yaml

from solo import Game
from solo.cli import main
from solo.rules import RULESETS
from tests.arena import Told

PAGE = (Path(__file__).parents[2] / "docs" / "cookbook.md").read_text(encoding="utf-8")
RECIPES = dict(re.findall(r"### (.*?)\n.*?```yaml\n(.*?)```", PAGE, re.S))
ATTACKS = {
    "sword": {"damage": 6, "type": "slashing", "sure": True},
    "torch": {"damage": 6, "type": "fire", "sure": True},
    "bow": {"damage": 6, "type": "piercing", "sure": True, "range": 20},
}
BREA = {"hp": 200, "speed": 12, "attacks": ATTACKS}


def recipe(words):
    return next(text for title, text in RECIPES.items() if words in title)


class Play:
    """A recipe, with a hero who never misses unless it has a party or scenes of its own."""

    def __init__(self, path, rules, words, dice=(), **keys):
        content = yaml.safe_load(recipe(words))
        if "scenes" not in content:
            content = {"party": {"brea": BREA}, "first": "heroes"} | content
        path.write_text(yaml.safe_dump(content | keys, sort_keys=False))
        self.game = Game.new(path, 1, rules, reactions="never", dice=dice)
        self.reply, self.text = self.game.opening, ""

    def send(self, *lines):
        events, self.text = Told(), ""
        for line in lines:
            self.reply = self.game.send(line)
            assert self.reply["ok"], (line, self.reply["text"])
            events += self.reply["events"]
            self.text += self.reply["text"]
        return events

    def until(self, line, done):
        events = Told()
        for _ in range(40):
            events += self.send("pass" if self.reply["ask"] else line)
            if done(events):
                return events
        raise AssertionError(f"{line!r} never brought it about")

    @property
    def state(self):
        return self.reply["state"]

    def __getitem__(self, id):
        return self.state["creatures"][id]


@pytest.fixture(params=RULESETS)
def play(request, tmp_path):
    return lambda words, **keys: Play(tmp_path / "recipe.yaml", request.param, words, **keys)


def by_effect(events, target):
    attacks = {attack["with"] for attack in events if attack["type"] == "attack"}
    return [event.amount for event in events.of("damage", target=target) if event.cause not in attacks]


def test_there_are_26_short_recipes_with_no_fault_or_warning(tmp_path, capsys):
    assert len(RECIPES) == 26
    for number, text in enumerate(RECIPES.values()):
        assert text.count("\n") <= 15
        (tmp_path / f"{number}.yaml").write_text(text)
    assert main(["check", "--strict", *map(str, tmp_path.glob("*.yaml"))]) == 0, capsys.readouterr().err


@pytest.mark.parametrize("title", RECIPES)
def test_sim_or_playtest_plays_each_recipe(title, tmp_path, capsys):
    (path := tmp_path / "recipe.yaml").write_text(RECIPES[title])
    tool = ["playtest"] if "scenes:" in RECIPES[title] else ["sim", "--runs", "5", "--jobs", "1"]
    assert main([*tool, str(path)]) == 0, capsys.readouterr()


def test_a_burst_catches_whoever_is_next_to_it(play):
    close, far = play("Bursts", dice=["d6:4"]), play("Bursts")
    assert (
        "when it dies, each creature within 1 square takes 1d6 poison"
        in close.game.send("look puffball")["text"].lower()
    )
    assert by_effect(close.send("attack puffball with sword"), "brea") == [4]
    assert "It goes off." in close.text
    assert by_effect(far.send("attack puffball with bow"), "brea") == []


@pytest.mark.parametrize(("weapon", "hp"), [("sword", 27), ("torch", 24)])
def test_a_troll_heals_unless_burned(play, weapon, hp):
    fight = play("Regenerates")
    fight.send(f"attack troll with {weapon}", "end")
    assert fight["moss-troll"]["hp"] == hp


def test_a_breath_is_used_again_only_once_it_has_recharged(play):
    def breaths(events):
        return events.of("attack", **{"with": "breath"})

    events = play("breath").until("end", lambda events: len(breaths(events)) == 2)
    steps = [e.get("with") or e.get("what") for e in events if e["type"] in ("attack", "notice")]
    assert [step for step in steps if step in ("breath", "recharged")][:3] == [
        "breath",
        "recharged",
        "breath",
    ]


def test_an_aura_hurts_only_those_near(play):
    assert by_effect(play("aura").send("attack wraith with sword", "end"), "brea") == [2]
    assert by_effect(play("aura").send("end"), "brea") == []


def test_one_who_is_swallowed_cannot_move_and_can_cut_a_way_out(play):
    fight = play("Swallows")
    fight.until("end", lambda _: "gulped" in fight["brea"]["conditions"])
    assert not fight.game.send("retreat")["ok"]
    fight.send("attack toad with sword")
    assert "gulped" not in fight["brea"]["conditions"]


@pytest.mark.parametrize(("weapon", "blobs"), [("sword", 1), ("torch", 0)])
def test_only_an_edge_splits_a_jelly(play, weapon, blobs):
    assert len(play("Splits").send(f"attack jelly with {weapon}").of("arrival")) == blobs


def test_a_summoner_from_another_file_summons(play, tmp_path):
    library = yaml.safe_load(recipe("summoner"))
    (tmp_path / "bestiary.yaml").write_text(
        yaml.safe_dump({key: library[key] for key in ("spells", "creatures")})
    )
    fight = play("summoner", include="bestiary.yaml", spells={}, creatures={})
    assert len(fight.send("end").of("arrival")) >= 2
    assert fight["giant-rat"]["side"] == "foes"


def test_a_lair_acts_once_a_round(play):
    assert len(by_effect(play("lair").send("end", "end", "end"), "brea")) == 3


def test_a_boss_acts_after_each_hero(play):
    fight = play("between", party={"brea": BREA, "wick": BREA})
    events = fight.until("end", lambda _: fight.state["round"] == 2)
    before_its_turn = [e for e in events if e["type"] == "attack" and e["with"] == "sneer"][:2]
    assert [attack["target"] for attack in before_its_turn] == ["brea", "wick"]


@pytest.mark.parametrize(("weapon", "pricks"), [("sword", [2]), ("bow", [])])
def test_thorns_prick_in_melee(play, weapon, pricks):
    assert by_effect(play("Thorns").send(f"attack briar-man with {weapon}"), "brea") == pricks


def test_a_bodyguard_takes_the_blow(play):
    events = play("bodyguard").send("attack duke with sword")
    assert (events.damage("duke"), events.damage("champion")) == (0, 6)


def test_a_cursed_ring_stays_on_until_an_effect_takes_it(play):
    story = play("cursed")
    assert story.send("choose wear").of("item", item="lead-ring", change=1)
    assert not story.game.send("drop lead-ring")["ok"]
    assert story.send("choose pray").of("item", item="lead-ring", change=-1)


def test_a_sword_does_more_after_a_kill(play):
    foes = {"giant-rat": 1, "orc": {"is": "orc", "morale": "none"}}
    fight = play("sword that grows", party={"brea": BREA | {"items": ["notched-sword"]}}, foes=foes)
    assert by_effect(fight.send("attack rat with bow"), "giant-rat") == []
    assert by_effect(fight.send("end", "attack orc with bow"), "orc") == [1]


def test_a_class_builds_and_spends_its_resource(play):
    gnat = {"hp": 99, "ac": 1, "morale": "none", "attacks": {"bite": {"damage": 1, "sure": True}}}
    fight = play("resource", foes={"gnat": gnat})
    fight.until("end", lambda _: fight.state["flags"].get("fury", 0) >= 3)
    fight.until("auto", lambda events: by_effect(events, "gnat"))
    assert "prone" in fight["gnat"]["conditions"] or "prone" in fight.text


def test_holding_out_wins_after_six_rounds_and_not_before(play):
    fight = play("Hold out")
    events = fight.until("auto", lambda _: fight.state["outcome"])
    assert (fight.state["outcome"], fight.state["round"]) == ("won", 7)
    assert events.of("arrival")


def test_an_escort_is_won_on_the_square(play):
    fight = play("Escort")
    fight.until("auto", lambda _: fight.state["outcome"])
    assert (fight.state["outcome"], fight["mab"]["at"]) == ("won", "h2")


def test_a_leader_must_be_taken_and_not_killed(play):
    axe = {"brea": {"hp": 200, "speed": 12, "attacks": {"axe": {"damage": 50, "sure": True}}}}
    for line, outcome in (("subdue captain", "won"), ("attack captain", "lost")):
        fight = play("alive", party=axe)
        fight.send(line)
        assert fight.state["outcome"] == outcome


def test_a_weighted_table_starts_its_fight(play):
    story = play("weighted")
    events = story.until("choose walk", lambda events: events.of("fight-begins"))
    assert events.of("table")[-1].text == "Not sheep."
    assert "wolf" in story.state["creatures"]


def test_a_password_is_not_given_away(play):
    story = play("password")
    story.send("choose knock")
    assert "heron" not in str(story.reply)
    story.send("egret")
    assert '"egret? No."' in story.text
    story.send("choose knock", "Heron")
    assert story.state["ending"] == "in"


def test_a_lock_opens_to_its_numbers_alone(play):
    story = play("lock")
    story.send(*["choose left"] * 6, "choose middle", *["choose right"] * 2)
    assert story.game.send("go in")["state"]["scene"] == "vault"
    story.send("choose right", "go in")
    assert story.state["ending"] == "rich"


def test_a_person_is_in_one_scene_at_a_time(play):
    story = play("walks")
    story.send("ask warden about keys", "choose wait")
    assert "Mine" not in story.game.send("ask warden about keys")["text"]
    story.send("go east", "ask warden about keys")
    assert "Mine" in story.text


def test_a_dialogue_goes_three_deep(play):
    story = play("dialogue")
    story.send("ask landlord about room", "back", "without")
    assert story.state["ending"] == "cold"


def test_food_runs_out_in_the_text(play):
    story = play("Food")
    story.send("choose march", "look")
    assert "food for 1 day." in story.text
    assert not story.send("choose march").of("damage")
    assert story.send("choose march").damage("brea") == 2


@pytest.mark.parametrize(("face", "prone"), [(20, True), (19, False)])
def test_a_house_rule_knocks_down_on_a_critical(play, face, prone):
    keen = {"hp": 30, "speed": 12, "might": 1, "feats": ["keen"], "attacks": {"club": 1}}
    fight = play(
        "house rule", party={"brea": keen}, dice=[f"d20:{face},1"], foes={"orc": {"hp": 50, "ac": 5}}
    )
    assert bool(fight.send("attack orc").of("condition", target="orc", condition="prone")) == prone


def test_a_chandelier_falls_on_both_squares_and_only_once(play):
    fight = play("chandelier", dice=["d20:20"])
    events = fight.send("slash the rope")
    assert {event.target for event in events.of("damage")} == {"footman", "footman-2"}
    assert not any("chandelier" in line for line in fight.reply["options"])


def test_a_second_phase_comes_once(play):
    fight = play("second phase")
    for _ in range(6):
        fight.send("attack king with bow")
        rats = [id for id in fight.state["creatures"] if "rat" in id]
        assert len(rats) == (3 if fight["bog-king"]["hp"] <= 30 else 0)
        fight.send("end")
    assert rats
