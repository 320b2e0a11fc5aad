from solo import Game
from tests.authoring.reading import load, only_fault, write

QUAY = """
    scenes:
      quay:
        things: {post: Tarred.}
        scenery:
          rope: Holding the ferry.
          ferryman: {text: Asleep., aka: [man]}
        choices: {leave: {ending: gone}}
"""


def test_scenery_is_an_unlisted_thing_and_never_the_item_of_that_name():
    things = load(QUAY).adventure.scenes["quay"].things
    assert [(id, thing.listed, thing.item) for id, thing in things.items()] == [
        ("post", True, ""), ("rope", False, ""), ("ferryman", False, ""),
    ]  # fmt: skip


def test_scenery_can_be_examined_and_not_taken(tmp_path):
    game = Game.new(write(tmp_path, {"quay.yaml": QUAY}))
    assert "Asleep." in game.send("x man")["text"]
    assert not game.send("take rope")["ok"]


def test_an_id_is_a_thing_or_scenery_and_not_both():
    fault = only_fault(QUAY.replace("rope:", "Post:"))
    assert (fault.line, "also one of this scene's 'things'" in fault.message) == (5, True)
