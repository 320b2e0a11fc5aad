"""Lines in a fight that begin with none of this ruleset's verbs."""

from solo.commands.context import LineContext, Puzzled
from solo.commands.creatures import creature_nouns, fight_of, present_hero, ready_heroes
from solo.commands.english.nouns import PRONOUNS, Noun, matches
from solo.commands.english.verbs import Phrase
from solo.commands.english.words import Words, words_of
from solo.commands.fight.gear import gear_nouns, leading_name
from solo.commands.fight.orders import give, lexicon_of
from solo.commands.fight.places import square_in
from solo.errors import Refusal
from solo.narration import views
from solo.narration.grammar import capital, listed, possessive
from solo.rules import RULESETS


def bare(talk: LineContext, phrase: Phrase) -> bool:
    """A square is a move, a weapon or spell is its use, a stunt's words are the stunt, a name is a look."""
    fight, words = fight_of(talk), phrase.words
    actions, hero = fight.rules.actions, present_hero(talk)
    if not words or hero is None:
        return bool(phrase.actor) and _select(talk, phrase.actor)
    creatures = creature_nouns(talk, hero)
    stunts = [Noun(id, stunt.text) for id, stunt in fight.state.stunts.items()]
    if words[0] in ("lucky", "luckily") and (found := lexicon_of(type(fight.rules)).exact(words[1:])):
        rest = (*words[1 + len(found[1]) :], "with", "luck")
        found[0].run(talk, Phrase(rest, "", " ".join(found[1]), phrase.actor))
    elif square_in(fight, fight.creatures.get(phrase.actor, hero), words) is not None:
        give(actions["move"], talk, phrase)
    elif words[1:] and not phrase.actor and (lettered := _hero_lettered(talk, words[0])):
        talk.sequel = f"{lettered} {' '.join(words[1:])}"
    elif (named := leading_name(talk, words, gear_nouns(talk, fight.world.party), False)) and words[
        named : named + 1
    ] not in (("to",), ("down",), ("before",)):
        give(actions["use"], talk, phrase)
    elif words[0] not in PRONOUNS and not words[0].isdigit() and matches(words, creatures, loosely=False):
        talk.say(views.examine(fight, talk.pick(words, creatures, "one").id, talk.manner.screen) or [])
    elif words[1:] and matches(words, stunts, loosely=False):
        give(actions["stunt"], talk, phrase)
    else:
        return False
    return True


def _hero_lettered(talk: LineContext, word: str) -> str:
    """The id of the hero whom the map shows by this letter."""
    labels = views.labels(fight_of(talk))
    return next((hero.id for hero in talk.world.party if labels.get(hero.id, "").lower() == word), "")


def _select(talk: LineContext, id: str) -> bool:
    fight = fight_of(talk)
    hero = fight.creatures[id]
    if hero in ready_heroes(talk):
        talk.memory.hero = id
        talk.say(f"{capital(hero.called)} is next, with {views.actions_left(fight, hero) or 'nothing'} left.")
    else:
        talk.say(views.examine(fight, id, talk.manner.screen) or [])
        talk.say(f"It is not {possessive(hero.called)} turn. `end` moves on to the next.")
    talk.aside = True
    return True


def point_across_rules(talk: LineContext, words: Words) -> None:
    """Raises Refusal if the words begin with a verb that only other rules have."""
    rules = talk.context.rules
    for other in RULESETS.values():
        for action in other.actions.values():
            spellings = [words_of(name) for name in (action.verb, *action.synonyms)]
            if action.verb not in rules.actions and any(words[: len(said)] == said for said in spellings):
                having = listed(name for name, ruleset in RULESETS.items() if action.verb in ruleset.actions)
                advice = rules.wording.pointers.get(action.verb, "`help` lists what there is.")
                raise Puzzled(
                    f"`{action.verb}` is from the {having} rules, and this game plays {rules.name}.", advice
                )
    if words[0] in rules.wording.pointers:
        raise Refusal(
            f"There is no `{words[0]}` in the {rules.name} rules. {rules.wording.pointers[words[0]]}"
        )
