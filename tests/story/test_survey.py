from solo.authoring import load_content, load_text
from solo.story.survey import branches, ways
from tests.story.playing import MANOR


def parts(content):
    return [(way, part) for way in ways(content) for part, _ in branches(way.effect, content)]


def test_the_survey_finds_every_move_ending_and_flag():
    content = load_content(MANOR)
    found = [part for _, part in parts(content)]
    assert {part.goto for part in found} - {""} == set(content.adventure.scenes)
    assert {part.ending for part in found} - {""} == {"gave-up", "found"}
    flags = {flag for part in found for flag in (*part.set, *part.add)}
    assert flags == {"dawn-came", "glint", "warned", "gap", "knows-cellar", "mercy", "lit"}


def test_a_locked_exit_is_a_way_by_its_key_and_another_by_force():
    into_hall = [(way.path[2:], way.item) for way in ways(load_content(MANOR)) if way.effect.goto == "hall"]
    assert into_hall == [(("exits", "north"), "brass-key"), (("exits", "north", "force"), "")]


def test_a_branch_knows_the_ifs_that_lead_to_it_through_named_effects():
    content = load_text("""
        flags: [x, y]
        effects: {again: {if: y, do: again, ending: out}}
        scenes: {a: {enter: {if: x, do: again, else: {ending: in}}}}
    """)
    (way,) = [way for way in ways(content) if way.scene]
    guards = {part.ending: guards for part, guards in branches(way.effect, content) if part.ending}
    assert guards == {"in": (), "out": ("x", "y")}
