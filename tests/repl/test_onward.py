"""What an ending says of the party, and taking it on to another game."""

from tests.repl.terminals import piped

PIT = """
party:
  mara: {class: rogue, name: Mara, level: 3, items: [flea-boots]}
  odo: {name: Odo, hp: 1, hit_dice: 0}
scenes:
  top:
    text: A pit.
    choices:
      jump: {goto: bottom}
      climb: {ending: down}
  bottom:
    text: Spikes.
    fight:
      foes: {post: {hp: 9, speed: 0, morale: none}}
      when: {fight-start: {to: odo, damage: 50}}
      win: odo.dead
      won: {ending: down}
"""


def played(tmp_path, typed):
    path = tmp_path / "pit.yaml"
    path.write_text(PIT)
    return piped(["play", str(path), "--seed", "1"], typed).stdout.decode()


def test_an_ending_names_the_dead_and_offers_to_take_the_living_on(tmp_path):
    text = played(tmp_path, b"jump\nend\nonward\nopen table\ninventory\nsheet\n")
    assert "Dead on the way: Odo." in text
    assert "`onward` takes Mara on to another game" in text
    afterwards = text.partition("What will you play with Mara?")[2]
    assert "flea boots" in afterwards
    assert "level 3 rogue" in afterwards
    assert "Odo" not in afterwards


def test_an_ending_that_all_live_to_see_names_no_dead(tmp_path):
    text = played(tmp_path, b"climb\n")
    assert "Dead on the way" not in text
    assert "`onward` takes Mara and Odo on" in text
