import pytest

from solo.model.english import a, listed, plural
from solo.narration.grammar import (
    agreeing,
    counted,
    group_noun,
    newcomers,
    noun_for,
    percent,
    possessive,
    said_of,
)
from solo.narration.placeholders import fill
from solo.views.names import filled
from tests.arena import duel


@pytest.mark.parametrize(
    ("one", "many"),
    [
        ("thug", "thugs"), ("wolf", "wolves"), ("watchman", "watchmen"), ("shaman", "shamans"),
        ("harpy", "harpies"), ("monkey", "monkeys"), ("witch", "witches"), ("hit die", "hit dice"),
        ("swarm of rats", "swarms of rats"), ("man-at-arms", "men-at-arms"), ("lizardfolk", "lizardfolk"),
        ("chief", "chiefs"), ("knife", "knives"), ("octopus", "octopuses"), ("claws", "claws"),
        ("giant rat (diseased)", "giant rats (diseased)"),
    ],
)  # fmt: skip
def test_plurals(one, many):
    assert plural(one) == many


@pytest.mark.parametrize(
    "phrase",
    ["an orc", "a wolf", "a unicorn", "an undead knight", "an hourglass", "a one-eyed dog", "an imp"],
)
def test_the_article_follows_the_sound(phrase):
    assert a(phrase.partition(" ")[2]) == phrase


@pytest.mark.parametrize("name", ["Mother Ash", "the Miller", "caltrops"])
def test_some_names_take_no_article(name):
    assert a(name) == name


def test_lists_and_counts():
    assert [listed(names) for names in ([], ["a"], ["a", "b"], ["a", "b", "c"])] == [
        "",
        "a",
        "a and b",
        "a, b and c",
    ]
    assert [counted(n, "wolf") for n in (0, 1, 3, 30)] == [
        "no wolves",
        "one wolf",
        "three wolves",
        "30 wolves",
    ]


def test_possessives():
    names = ("Brea", "Agnes", "the abbess", "both thugs")
    assert list(map(possessive, names)) == ["Brea's", "Agnes's", "the abbess's", "both thugs'"]


def test_verbs_agree():
    verbs = ["is", "has", "goes", "tries", "dies", "misses", "catches", "closes", "seizes", "says"]
    assert (
        " ".join(agreeing(verb, True) for verb in verbs) == "are have go try die miss catch close seize say"
    )


def test_only_the_impossible_and_the_certain_show_as_0_and_100():
    assert [percent(p) for p in (0, 0.0025, 0.625, 0.9975, 1)] == ["0%", "1%", "63%", "99%", "100%"]


def test_groups_are_named_by_kind():
    arena = duel("@1112", foes={"thug": {}, "ash": {"name": "Mother Ash"}})
    foes = [creature for creature in arena.fight.creatures.values() if not creature.is_hero]
    assert newcomers(foes).name == "three thugs and Mother Ash"
    assert group_noun(foes[:3], foes).name == "all three thugs"
    assert group_noun(foes[:2], foes).name == "two thugs"
    assert group_noun(foes[1:2], foes).name == "the second thug"


def test_a_reason_takes_the_creatures_pronouns():
    assert said_of("it wants its weapon back", "she") == "she wants her weapon back"
    assert said_of("it strikes and gets out", "they") == "they strike and get out"
    assert said_of("it can reach (60% to hit)", "they") == "they can reach (60% to hit)"


def test_what_is_not_counted_takes_some():
    assert [a(name) for name in ("lamp oil", "holy water", "flask of oil", "oil lamp")] == [
        "some lamp oil", "some holy water", "a flask of oil", "an oil lamp",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("name", "pronoun", "words"),
    [
        ("rats", "they", "The rats pick themselves up."),
        ("assassin", "they", "The assassin picks themself up."),
        ("rhinoceros", "it", "The rhinoceros picks itself up."),
    ],
)
def test_a_they_with_a_plural_name_is_spoken_of_as_many(name, pronoun, words):
    arena = duel(foes={"orc": {"name": name, "pronoun": pronoun, "text": "{self.themself}"}}, edition=2)
    spans, _ = fill("{actor} {~picks} {actor.themself} up.", {"actor": noun_for(arena["orc"])})
    assert "".join(text for _, text in spans) == words
    assert filled(arena.fight, arena["orc"].sheet.text, "orc") == words.split()[-2]
