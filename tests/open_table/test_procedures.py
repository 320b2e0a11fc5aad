import random
import re
from collections import Counter
from itertools import product

import pytest

from solo.model.chronicle import Listing
from solo.story.open_table.drawing import Drawing
from solo.story.open_table.stakes import chance_to_keep
from solo.story.oracle import answer_for
from tests.story.playing import Play


def news(play):
    return {one["what"]: one for one in play.of("chronicle")}


def entry(play, key):
    return play.world.chronicle.entries[key]


def test_a_scene_turns_by_its_two_dice_and_more_often_under_tension(play):
    play("scene The first")
    assert list(news(play)) == ["scene"]
    turned = Counter()
    for tension in (1, 5) * 30:
        play(f"tension {tension}", "scene Another")
        turn = play.of("chronicle")[-1]
        faces = map(int, re.findall(r"\d", turn["figures"])[:2])
        assert turn["what"] == ("expected", "altered", "interrupted")[sum(face <= tension for face in faces)]
        turned[tension] += bool(turn.get("text"))
    assert turned[1] < 15 < turned[5]


def test_tension_follows_how_scenes_end(table):
    play = table(d20=[1])
    steps = [(["cut badly"], 3), (["end scene well"], 2), (["cut"], 2), (["test might 30", "scene Next"], 3)]
    for lines, tension in steps:
        play("scene One", *lines)
        assert play.world.chronicle.tension == tension
    play("tension 5", "cut badly")
    assert play.world.chronicle.tension == 5
    assert "No scene" in play.refused("cut")


def test_tension_sharpens_the_oracle_but_leaves_its_odds():
    calm, grim = (Counter(answer_for(roll, 50, tension) for roll in range(1, 101)) for tension in (1, 5))
    assert (calm["yes, and"], grim["yes, and"], grim["no, and"]) == (5, 25, 25)
    assert sum(count for answer, count in grim.items() if answer.startswith("yes")) == 50


def test_the_lists_take_notes_and_are_searched_and_closed(play):
    play("add thread Find my brother", "npc Torvald: a clerk", "place The Eel Pot", "person Åsa Vik she")
    play("note torvald: owes the Eel Pot money", "thread Find my brother: last seen in May", "x asa")
    assert entry(play, "person/torvald").notes == ("a clerk", "owes the Eel Pot money")
    assert "Torvald" in play("people money")
    assert "Vik" not in play.text
    play("close brother: he was home all along")
    assert "brother" not in play("threads")
    assert "home all along" in play("threads closed")
    play("reopen brother", "rename torvald as Torvald Ash", "forget eel pot")
    assert list(play.world.chronicle.entries) == [
        "thread/find-my-brother",
        "person/torvald-ash",
        "person/åsa-vik",
    ]
    assert set(play.world.chronicle.people) == {"torvald-ash", "åsa-vik"}


def test_two_entries_that_fit_are_asked_between(play):
    play("thread The red boat", "thread The blue boat")
    assert play.refused("close boat").endswith("The blue boat (thread)?")
    play("2")
    assert [one.closed for one in play.world.chronicle.entries.values()] == ["", "closed"]


def test_events_come_back_to_the_lists_and_are_noted_there(play):
    play("thread The ledger", "person Torvald", "place Saltmouth", "person Old Nan", "close nan")
    told = [play("event") for _ in range(40)]
    for one in play.world.chronicle.entries.values():
        about = [text for text in told if one.name in text]
        assert about
        assert len(one.notes) == len(about)


def test_a_scene_brings_in_those_whom_it_names(play):
    play("person Torvald Ash", "person Hob", "place The Eel Pot", "scene Torvald waits at the eel pot")
    assert (list(play.world.chronicle.people), play.world.chronicle.place) == (
        ["torvald-ash"],
        "place/eel-pot",
    )
    play("talk to hob")
    assert entry(play, "person/hob").traits["want"] in play("x hob")
    assert "Torvald Ash, Hob" in play("look")


def test_a_person_is_fought_by_name_and_what_became_of_them_is_kept(play):
    play("person Torvald he", "stat Torvald as giant rat", "attack torvald")
    assert (play["torvald"].called, play["torvald"].sheet.stock or "giant-rat") == ("Torvald", "giant-rat")
    play.fight_it_out()
    assert entry(play, "person/torvald").notes[-1].startswith(("Killed", "Ran", "Gave up"))
    assert (entry(play, "person/torvald").closed == "dead") == (play["torvald"].life == "dead")
    assert not play.world.chronicle.people


def test_a_person_is_recruited_as_they_are_or_as_a_class(play):
    play(
        "person Torvald",
        "person Mara she",
        "stat torvald as guard",
        "recruit torvald",
        "recruit Mara as rogue",
    )
    assert (play["torvald"].automatic, play["torvald"].sheet.hp) == (
        True,
        play.session.content.catalog.creatures["guard"].hp,
    )
    assert (play["mara"].sheet.hero_class, play["mara"].sheet.pronoun) == ("rogue", "she")
    assert "party" in play.refused("fight torvald")


def test_the_stated_chance_of_a_vow_is_that_of_its_dice():
    kept = sum(sum(face <= 2 for face in faces) <= 1 for faces in product(range(1, 7), repeat=5))
    assert chance_to_keep(Listing("thread", "", size=6, progress=4)) == pytest.approx(kept / 6**5)


def test_a_vow_ends_as_its_snags_say(table):
    seen = set()
    for seed in range(12):
        play = table(seed=seed)
        play("vow to burn the mill 3")
        assert "Nothing has been done" in play.refused("fulfil")
        play("progress", "progress: the oil is bought, and the night is chosen", "fulfil mill")
        ((what, result),) = news(play).items()
        snags = len(re.findall("[12]", result["figures"].partition(";")[0]))
        vow = entry(play, "thread/burn-the-mill")
        assert (what, vow.closed, vow.progress) == [
            ("kept", "kept", 2),
            ("kept-dearly", "kept", 2),
            ("not-kept", "", 1),
        ][min(snags, 2)]
        seen.add(what)
    assert len(seen) == 3


def test_a_failed_test_offers_a_cost_that_is_really_paid(table):
    play, paid = table(d20=[9] * 20), set()
    for _ in range(20):
        play("gain 20 hp", "gain 5 coins", "brea test wits 13")
        cost, before = play.world.chronicle.cost, (play["brea"].hp, play.world.story.coins)
        assert cost.text in play.text
        play("accept")
        lost = before[0] - play["brea"].hp + before[1] - play.world.story.coins
        assert lost == sum(map(int, re.findall(r"\d+", cost.text)))
        paid.add(cost.text)
    assert len(paid) == 20
    assert "No cost" in play.refused("accept")


def test_an_offer_does_not_hold_up_the_next_command(table):
    play = table(d20=[5, 20])
    play("test might 20", "gain rope", "test might 5")
    assert play.world.chronicle.cost is None


def test_a_table_is_made_in_play_and_its_results_are_rolled(play):
    play("table loot: 2d6 coins; a ring of [name] x2", "table loot: [loot][loot]", "roll loot 20 times")
    texts = [one["text"] for one in play.of("table")]
    assert len(texts) == 20
    assert {int(text.split()[0]) for text in texts if re.fullmatch(r"\w+ coins", text)} <= set(range(2, 13))
    assert not any("d6" in text or "[name]" in text for text in texts if len(text) < 40)
    assert "1 to 20" in play.refused("roll 21 loot")


def test_no_stock_row_repeats_until_its_table_is_spent_and_none_has_a_blank_left(play):
    catalog = play.session.content.catalog
    decks = {id: one for id, one in catalog.tables.items() if one.deck}
    assert len(decks["name"].rows) >= 120
    for id, deck in decks.items():
        world = play.world.copy()
        rolls = [Drawing(world, catalog).rolls(id)[0] for _ in deck.rows]
        assert len({roll.roll for roll in rolls}) == len({row.text for row in deck.rows}) == len(deck.rows)
        assert not [roll.text for roll in rolls if "[" in roll.text]


def test_an_authors_open_game_has_the_tables_and_keeps_its_own():
    play = Play("open: true\ntables: {name: [Zed]}\nscenes: {a: {text: Here.}}")
    assert "Zed" in play("person")
    assert play("roll job")


@pytest.mark.parametrize(
    ("line", "item", "count"),
    [
        ("gain ring", "ring", 1),
        ("gain a locket", "locket", 1),
        ("gain 3 torches", "torch", 3),
        ("gain 2 ropes", "rope", 2),
        ("gain Edda's key", "Edda's-key", 1),
    ],
)
def test_any_item_is_gained_by_name(play, line, item, count):
    play(line)
    assert play.carried(item) == count


@pytest.mark.parametrize(
    "lines", [["fight 3 bandits in a tavern"], ["scene A row at the inn", "fight 3 bandits"]]
)
def test_a_fight_is_on_fitting_ground_with_things_to_use(play, lines):
    play(*lines)
    assert set(play.world.fight.stunts) <= set(play.session.content.catalog.grounds["tavern"].stunts)
    assert play.world.fight.stunts
    assert sum(not one.is_hero for one in play.world.creatures.values()) == 3


def test_foes_are_picked_for_the_grade(table):
    def strength(grade):
        plays = [table(seed=seed) for seed in range(3)]
        for play in plays:
            play(f"fight something {grade}")
        return sum(one.sheet.hp for play in plays for one in play.world.creatures.values() if not one.is_hero)

    assert strength("easy") < strength("deadly")
    assert "kinds of ground" in table().refused("fight a wolf on the moon")


def test_a_delve_comes_back_to_the_scene_that_it_left(play):
    play("person Torvald", "scene Torvald at the mine", "delve")
    assert "Torvald" not in play("look")
    assert "delve" in play.refused("scene Elsewhere")
    play("Is it guarded?")
    assert play.of("oracle")
    play.conversation.send("go out")
    play("yes")
    assert "Scene 1: Torvald at the mine\nHere: Torvald." in play("look")


def test_any_line_is_done_or_refused_cleanly(play):
    rng = random.Random(4)
    verbs = [
        word
        for verb in play.conversation.context().lexicon.verbs
        if verb.where == "table"
        for word in (verb.name, *verb.synonyms)
    ]
    verbs = [
        verb
        for verb in (*verbs, "talk", "ask", "recruit", "tick", "roll", "x", "gain")
        if verb not in ("delve", "dungeon")
    ]
    words = [
        "Torvald",
        "the",
        "mill",
        ":",
        "as",
        "guard",
        "3",
        "-1",
        "?",
        "...",
        "[x]",
        "him",
        "Brea",
        "\x02{a",
        "/",
        ",",
        "to",
        "木",
    ]
    done = 0
    for _ in range(400):
        line = " ".join([rng.choice(verbs), *rng.choices(words, k=rng.randrange(4))])
        done += play.conversation.send(line).ok
        assert play.conversation.send("look").ok
    assert 100 < done < 400


def test_an_offered_talk_with_a_listed_person_tells_of_them(play):
    play("person Torvald: night clerk")
    assert "Wants" in play("talk to torvald")


def test_a_new_hero_joins_before_anything_is_rolled_for_them(play):
    told = play("hero Mara the rogue")
    assert told.index("joins") < told.index("Luck")
