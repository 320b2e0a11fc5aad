"""The verbs for recovering between fights: spells, healing and rest."""

from solo.commands.context import LineContext, Puzzled
from solo.commands.english.nouns import PRONOUNS, Noun, mentioned
from solo.commands.english.thesaurus import weighty
from solo.commands.english.verbs import Phrase, Verb
from solo.commands.english.words import SELF, Words, after, squashed
from solo.commands.story import naming
from solo.commands.story.scenery import is_scenery
from solo.errors import Refusal
from solo.model.commands import Command
from solo.narration.grammar import listed
from solo.narration.visibility import open_clocks
from solo.story import camp

_LENGTHS = [Noun("short", "short", ("while", "bit", "here")), Noun("long", "long", ("night", "the"))]


def _hero_named(talk: LineContext, words: Words, actor: str) -> str:
    if squashed(words) in SELF:
        return actor
    if (not weighty(words) and PRONOUNS.keys().isdisjoint(words)) or words[-1] in ("party", "everyone"):
        return ""
    return talk.pick(words, naming.living_hero_nouns(talk), "hero").id


def cast(talk: LineContext, phrase: Phrase) -> None:
    spell, target = phrase.split("at", "on", "upon")
    if talk.tale.confronted and mentioned(target, naming.foe_nouns(talk)):
        raise Puzzled("Spells are aimed at foes once the fight is on.", "`fight` starts it.")
    id = talk.pick(spell, naming.power_nouns(talk), "spell").id
    if talk.find(target, naming.things_in_sight(talk), loosely=False) or is_scenery(talk, target):
        raise Refusal("Outside a fight, spells are cast only on the party. `spells` lists them.")
    talk.perform(Command("cast", phrase.actor, _hero_named(talk, target, phrase.actor), id))


def _heal(talk: LineContext, phrase: Phrase) -> None:
    """Spells come back with a night's sleep and potions do not, so a spell is tried first."""
    patient = _hero_named(talk, phrase.words, phrase.actor)
    cures = [one for one in camp.options(talk.tale) if one.verb == "cast" and phrase.actor in ("", one.actor)]
    cures = [one for one in cures if patient in ("", one.target)]
    if not cures:
        raise Refusal(
            "No spell at hand would help. You could `rest short`, or `use` something that you carry."
        )
    talk.perform(cures[0])


def _rest(talk: LineContext, phrase: Phrase) -> None:
    said = {*phrase.said.split(), *phrase.words}
    length = "long" if said & {"long", "sleep", "camp", "night"} else "short"
    if phrase.said == "rest" and phrase.words and length == "short":
        found = talk.find(after(phrase.words, "for", "a")[:1], _LENGTHS)
        if len(found) != 1 and not talk.tale.confronted:
            raise Refusal("`rest short` spends hit dice, and `rest long`, somewhere safe, heals everything.")
        length = found[0].id if found else length  # At a standoff, no length would be allowed.
    if length == "short" and "short" not in said:
        talk.confirm(_wasted_rest(talk))
    talk.perform(Command("rest", target=length))


def _wasted_rest(talk: LineContext) -> str:
    tale = talk.tale
    running = [clock.spec for clock in open_clocks(talk.context) if clock.state == "running"]
    ticking = [spec.called for spec in running if "short-rest" in spec.ticks_on]
    if not ticking or tale.confronted or any(hero.hp < hero.sheet.hp for hero in tale.heroes):
        return ""
    return f"Nobody is hurt, and a rest ticks {listed(ticking)}."


VERBS = (
    Verb(
        "cast", cast, "Cast a spell that helps, or use an ability.", "cast SPELL [on HERO]", (), "scene",
        nouns=naming.power_nouns,
    ),
    Verb(
        "heal", _heal, "Heal whoever needs it most, with a spell.", "heal [HERO]", ("cure", ), "scene",
        nouns=naming.living_hero_nouns,
    ),
    Verb(
        "rest", _rest, "A short rest spends hit dice and ticks clocks. A long one needs a safe place.",
        "rest short | long", ("sleep", "camp", "make camp", "short rest", "long rest", "take a rest",
                              "take a short rest", "take a long rest", "nap", "take a nap", "take a break"),
        "scene", nouns=lambda talk: _LENGTHS,
    ),
)  # fmt: skip
