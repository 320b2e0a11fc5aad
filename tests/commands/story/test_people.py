"""People answer what they are asked, and a request gets a reply that fits it."""

import pytest
from msgspec.structs import replace

from solo.authoring import ContentError, load_content, load_text
from solo.commands import Conversation
from solo.commands.anywhere import questions
from solo.commands.parsing.reader import read
from solo.commands.parsing.verbs import grammar_for
from solo.commands.readings import Do
from solo.narration.layout import plain
from solo.paths import content_root
from solo.session import Session, Settings
from tests.commands.playing import Player

FORGE = """
title: Forge
coins: 10
items: {ticket: A ticket.}
scenes:
  forge:
    text: Nails lie about the anvil. The coach leaves at noon, and the ticket is on a hook.
    scenery: {anvil: It has a bite out of it.}
    exits: {out: road}
    people:
      smith:
        text: Wide.
        greeting: She does not look up.
        price: 2
        against: 0
        pockets: {give: ticket}
        sells: {bandage: 4}
        refusal: '"I have a fire to mind."'
        shrug: '"Iron is all I know."'
        favors: {shoe: {text: shoe your mule, price: 3, success: {set: shod}}}
        topics:
          rats: '"They have had the cellar since spring."'
          coach: '"Always late."'
        knows:
          horse: {aka: [pony], say: '"The army had them all."'}
          bill: {if: shod, say: '"Paid."'}
      boy: {text: He works the bellows., deaf_to: [bribe], rebuff: His hands are full.}
  road: {text: A road., ending: away}
"""


def forge():
    return Player(FORGE, terminal=True)


def reply(line):
    ctx = forge().conversation.context()
    reading = questions.reply(ctx, grammar_for(ctx).first_sentence(line))
    if isinstance(reading, Do):
        return reading.commands[0].using
    return reading.text if isinstance(reading.text, str) else plain(reading.text, None)


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("what's in the cellar?", "rats"),
        ("is there a pony anywhere?", "horse"),
        ("heard any gossip?", "rats"),
        ("when is noon?", "The coach leaves at noon"),
        ("why do nails lie about?", "Iron is all I know"),
        ("who is the king?", "Iron is all I know"),
        ("what about the bill?", "Iron is all I know"),
    ],
)
def test_a_question_gets_a_topic_or_what_was_told_or_a_shrug(line, answer):
    assert answer in reply(line)


def test_what_someone_knows_is_answered_and_never_listed():
    player = forge()
    assert "orse" not in player.play("talk to smith")
    assert "horse" not in [one.using for one in player.session.options()]
    assert "The army had them all" in player.play("ask smith about ponies")


def test_a_topic_is_not_both_listed_and_unlisted():
    with pytest.raises(ContentError, match="under 'topics' as well"):
        load_text(FORGE.replace("bill:", "rats:"))


def test_each_call_for_news_gets_a_topic_not_yet_heard():
    player = forge()
    heard = [player.play("ask smith for news") for _ in range(3)]
    assert ["cellar" in heard[0], "late" in heard[1], "army" in heard[2]] == [True] * 3
    assert "no more news" in player.refused("ask smith for news")


def test_a_pronoun_picks_the_one_whom_the_prose_calls_so():
    player = forge()
    player.send("gauge is she lying")
    assert "Size up the smith" in player.text


def test_a_gift_costs_what_was_named_and_warms_only_once():
    player = forge()
    story = lambda: player.session.world.story  # noqa: E731
    player.play("give 1 coin to smith")
    assert (story().coins, "smith" in story().minds) == (9, False)
    player.play("give three coins to smith", "give 3 coins to smith")
    assert (story().coins, story().minds["smith"].disposition) == (3, 1)
    assert "You have 3 coins" in player.refused("give 4 coins to smith")
    assert "Say how many" in player.refused("give 0 coins to smith")
    assert "His hands are full" in player.refused("give 1 coin to boy")


def test_a_bribe_pays_the_sum_named_and_a_favor_is_not_had_for_less_than_its_price():
    player = forge()
    assert "it would take 3" in player.refused("bribe smith 2 coins for shoe")
    player.send("bribe smith 5 coins for shoe")
    assert "you pay 5 coins" in player.text
    player.play("yes")
    assert player.session.world.story.coins == 5


def test_coins_with_a_condition_are_a_bribe():
    player = forge()
    player.send("give smith 3 coins if she will shoe the mule")
    assert "Bribe the smith" in player.text


def test_a_request_that_is_no_favor_gets_the_persons_reason_and_no_test():
    player = forge()
    assert "The army had them all" in player.play("persuade smith for a horse")
    said = player.refused("persuade smith to leave town")
    assert "I have a fire to mind" in said
    assert "might shoe your mule" in said


def test_a_trifle_in_the_prose_can_be_stolen_and_leaves_the_pockets_to_be_tried():
    player = forge()
    player.play("talk to smith")
    player.send("steal some nails")
    assert "Steal the nail from under the nose of the smith" in player.text
    player.play("yes")
    assert any("nail" in hero.items for hero in player.session.world.party)
    player.send("pickpocket smith")
    player.play("yes")
    assert any("ticket" in hero.items for hero in player.session.world.party)


@pytest.mark.parametrize("what", ["the anvil", "the ticket", "a cheese"])
def test_nothing_else_can_be_stolen(what):
    assert "Go ahead" not in forge().refused(f"steal {what}")


def test_a_deal_that_cannot_be_made_says_why():
    player = forge()
    assert "comes to 12, and you have 10" in player.refused("buy 3 bandages")
    assert "will not part with the knife" in player.refused("sell Wick's knife")


@pytest.mark.parametrize("name", ["the-ferry-bell.yaml", "high-water"])
def test_all_that_a_shipped_person_knows_can_be_asked_for_by_name(name):
    content, missed = load_content(content_root() / "adventures" / name), []
    for scene in (one for one in content.adventure.scenes.values() if one.people):
        people = {id: replace(one, when="") for id, one in scene.people.items()}
        calm = {scene.id: replace(scene, people=people, fight=None)}
        adventure = replace(content.adventure, start=scene.id, scenes=content.adventure.scenes | calm)
        conversation = Conversation(Session.start(replace(content, adventure=adventure), Settings(seed=1)))
        conversation.opening()
        for person, id in ((one.id, id) for one in people.values() for id in one.knows):
            reading = read(f"ask {person} about {id.replace('-', ' ')}", conversation.context())
            if not isinstance(reading, Do) or reading.commands[0].using != id:
                missed.append((person, id))
    assert not missed
