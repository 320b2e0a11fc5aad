"""Everyday English, sorted by meaning. It is for a second reading of a line that the verbs could not read.

In each table, `_` joins the words of a phrase.
"""

from collections.abc import Iterator, Mapping
from itertools import groupby

from solo.commands.english.words import ARTICLES, Words, is_slip, word_set

# What a player may be trying to do. A word in two kinds is taken for the earlier.
_DEEDS = {
    "look": """look examine inspect investigate investigation peek peer observe watch study scrutinize glance
        gaze stare view survey rummage rifle probe count scan analyze analyse check read search find seek see
        identify size_up scout spy perception insight notice x l track frisk admire""",
    "sense": "listen hear smell sniff taste lick feel eavesdrop",
    "greet": """hello hi hey hiya howdy heya yo oi ahoy greet greetings good_morning good_evening good_day
        good_afternoon excuse_me introduce how_are_you""",
    "part": "bye goodbye farewell thanks thank cheers see_you",
    "speak": """talk speak say ask tell chat question interrogate interview inquire enquire discuss mention
        answer reply explain whisper converse quiz query request warn inform gossip""",
    "persuade": """persuade persuasion convince coax plead beg parley negotiate reason diplomacy urge
        encourage charm flatter compliment befriend friendly nicely calm soothe reassure comfort console
        apologise apologize truce peace appeal invite recruit come_with follow_me follow_us join let_us
        let_me""",
    "deceive": """lie bluff deceive deception trick fool pretend disguise distract lure con feint fake
        draw_off divert""",
    "threaten": """threaten intimidate intimidation scare frighten menace bully shoo taunt insult mock jeer
        provoke torture glare growl roar curse swear""",
    "pay": "pay bribe tip offer_money offer_gold donate",
    "haggle": "haggle bargain barter discount cheaper expensive",
    "caress": "kiss hug embrace flirt seduce marry pet stroke pat cuddle tickle high_five",
    "shout": "shout yell call hail holler scream cry bellow whistle signal",
    "gesture": """wave nod bow kneel salute smile laugh wink shrug sigh dance sing hum pray clap point spit
        weep meditate think ponder perform performance""",
    "spare": """spare mercy release free forgive pardon untie set_free let_go let_him_go let_her_go let_live
        let_him_live let_him_run let_her_live let_them_live can_go may_go send_him_away send_her_away
        go_home leave_him leave_her""",
    "bind": "bind tie manacle shackle handcuff cuff gag restrain arrest capture truss",
    "kill": "kill execute murder slay finish behead slit dispatch assassinate hang stab_him stab_her",
    "shoot": "shoot shot fire snipe loose",
    "harm": """attack hit fight strike intercept stab slash swing punch charge whack wallop chop cleave
        clobber thump thrash thrashing smack slap bonk beat batter club bludgeon pummel slice skewer impale
        gut maim hurt harm wound injure smite backstab headbutt bite strangle choke destroy assault ambush
        rush lunge thrust poke jab hack hamstring target focus engage defeat knock_out knock_him_out
        knock_her_out take_out take_down take_on go_for go_after deal_with get_him get_her get_them get_em""",
    "knock": "knock rap",
    "shove": "shove push barge ram kick",
    "trip": "trip topple sweep sweep_the_leg",
    "disarm": "disarm take_his_weapon take_her_weapon take_their_weapons",
    "grapple": "grapple wrestle tackle pin seize",
    "throw": "throw toss hurl fling chuck lob",
    "burn": "burn ignite scorch incinerate kindle set_fire on_fire alight ablaze",
    "magic": "hold_person cast spell magic buff zap blast conjure summon enchant cantrip",
    "heal": "heal cure revive patch treat bandage medicine first_aid",
    "guard": "defend guard protect block parry dodge brace defense defence defensive save rescue safe",
    "help": "help assist aid support",
    "sneak": "sneak creep tiptoe duck stealth stealthily hide slip skulk crouch lurk quietly shadows",
    "steal": "steal pickpocket rob pilfer swipe nick pinch filch shoplift mug thievery sleight",
    "buy": "buy purchase shop afford stock_up hire sale order",
    "sell": "sell pawn value appraise",
    "want": "want borrow need like fancy ill_have give_me i_have have_a",
    "take": "take get grab pick_up collect loot fetch gather snatch pocket carry retrieve scoop plunder",
    "give": "give offer hand show feed present lend deliver share",
    "choose": "choose pick select learn train prefer become",
    "equip": "equip unequip wear wield don doff remove draw sheathe unsheathe ready light turn_on switch_on",
    "consume": "drink eat quaff sip swallow gulp chug consume chew",
    "open": "open unlock unbar unbolt unseal unwrap lockpick",
    "break": "break shoulder smash bash force pry prise shatter bust cut rip tear snap sever demolish wreck",
    "handle": """use touch pull press turn twist lift raise shake flip tip_over tilt yank tug drag rub ring
        put place insert operate activate move_the shift close shut lock dig pour fill empty clean
        interact""",
    "make": "make build craft fix repair mend cook brew forge",
    "jump": "jump leap hop vault step_over",
    "climb": "climb scale clamber mount",
    "cross": "cross traverse across get_across",
    "swim": "swim wade ford dive paddle",
    "back": """back stay_out stay_away stay_back keep_away walk_away return retreat flee escape withdraw
        backtrack run_away turn_around turn_back leave exit get_out get_away go_away kite""",
    "onward": "onward onwards continue proceed forward forwards ahead advance keep_going carry_on explore",
    "go": """go get_in get_into get_on get_to get_between get_around get_over get_going walk head travel run
        move enter visit follow approach step stroll wander march ride sail row crawl descend ascend sidestep
        stand reposition hurry come""",
    "rest": """rest sleep nap camp relax snooze doze recover recuperate bed stay_the_night spend_the_night
        lie_down lie_on rent have_a_nap have_a_rest have_a_sleep""",
    "wait": "wait stand_still stay sit seat hold pause remain linger delay z",
    "agree": "agree accept promise volunteer well_do will_do ill_do",
    "refuse": "refuse decline reject deny ignore",
}
# Names that a player may use for one another.
_NAMES = """
    lamp lantern torch light; sign notice signpost poster placard plaque; letter order note message envelope
    paper document; inn pub tavern alehouse bar; health healing heal; potion vial elixir bottle;
    axe hatchet; sword blade sabre scimitar rapier; knife dagger dirk; club cudgel mace; soup stew pot;
    chair armchair seat stool; rug carpet mat; chest box crate trunk coffer; barrel cask keg; cart wagon;
    door doorway gate entrance; stairs steps staircase stair stairway; path road track trail lane way street;
    river stream water; pit hole drop chasm cliff ledge edge; bridge plank; rope cord;
    book tome volume ledger diary journal log logbook;
    food rations; fee pay payment reward money wage wages; numbers figures sums;
    body corpse; boat ferry barge; swamp marsh bog fen; shed hut shack; cellar basement; wall pillar column;
    priest chaplain cleric shaman acolyte; mage wizard witch sorcerer caster; archer bowman; dog hound;
    bandit robber thief thug brigand outlaw; shopkeeper merchant trader chandler pedlar vendor seller;
    gran granny grandma grandmother; child kid boy girl; guard sentry watchman; round around; best better;
    fire flame flames fireball firebolt burning; cold ice frost freeze; lightning shock bolt;
    tangle entangle snare root vines; lockpicks picks tools; well shaft
"""
# Words that say nothing of what is to be done, or to what.
SLIGHT = ARTICLES | word_set("""
    i im id ill ive we were me us you youre he him she her it they them em this that these those there here
    is are am was be been do does did has have had can could will would should shall may might must not no
    to of at on in into onto by for from with about as and or but if so then than too very really just also
    up down out off over under through across along towards toward any all both each every more much many
    what whats who whos where wheres when why how hows which one ones thing things something anything please
    now again own lets let try ok okay yes oh bit little theyre hes shes thats theres instead
""")


def _kinds_by_phrase(context: Mapping[str, str]) -> dict[Words, tuple[str, ...]]:
    kinds: dict[Words, tuple[str, ...]] = {}
    for kind, phrases in context.items():
        for phrase in phrases.split():
            words = tuple(phrase.split("_"))
            kinds[words] = (*kinds.get(words, ()), kind)
    return kinds


_DEED_KINDS = _kinds_by_phrase(_DEEDS)
# These often only lead up to the deed.
_LIGHT = ("want", "go", "take", "make", "give", "handle", "throw")
GOING = frozenset({"go", "onward", "back", "climb", "cross", "swim", "jump", "sneak"})
_DEED_OPENERS = frozenset(phrase[0] for phrase in _DEED_KINDS)
_NAME_KINDS = _kinds_by_phrase({names: names for names in _NAMES.split(";")})
_LONGEST_PHRASE = max(map(len, _DEED_KINDS))


def replies(context: str) -> dict[str, str]:
    """From lines of cues, each with the reply to them indented below."""
    runs = [" ".join(map(str.strip, run)) for _, run in groupby(context.splitlines()[1:], _is_reply)]
    return dict(zip(runs[::2], runs[1::2], strict=True))


def reply_to_each(context: str) -> dict[str, str]:
    """As `replies`, where each cue is a kind of deed."""
    return {cue: reply for cues, reply in replies(context).items() for cue in cues.split()}


def _is_reply(line: str) -> bool:
    return line.startswith(" " * 8)


def stems(word: str) -> Iterator[str]:
    """The word, then what it may be an inflection of."""
    yield word
    for ending in ("s", "es", "ed", "ing"):
        if len(stem := word.removesuffix(ending)) > 2 and stem != word:
            yield stem
            if ending in ("ed", "ing"):
                yield stem[:-1] if stem[-1] == stem[-2] else f"{stem}e"


def deeds_in(words: Words) -> list[str]:
    """The kinds of deed that the words speak of, in order. After an article, "ring" is no deed."""
    found: list[str] = []
    at = 0
    while at < len(words):
        phrases = (
            (stem, *words[at + 1 : at + length])
            for length in range(_LONGEST_PHRASE, 0, -1)
            for stem in stems(words[at])
        )
        phrase = next((phrase for phrase in phrases if phrase in _DEED_KINDS), ())
        if phrase and not (at and words[at - 1] in ARTICLES):
            found += _DEED_KINDS[phrase]
        at += len(phrase) or 1
    return found


def main_deed(words: Words) -> str:
    """The kind of deed that leads the line, or "". In "go to sleep" and "take a step" it is the second."""
    telling = [at for at, word in enumerate(words) if word not in SLIGHT]
    first = deeds_in(words[: telling[0] + _LONGEST_PHRASE])[:1] if telling else deeds_in(words)[:1]
    if not (first and first[0] in _LIGHT and telling[1:]):
        return "".join(first)
    second = telling[1]
    other = "".join(deeds_in(words[second : second + 1])[:1])
    # After an article it may be only a name: "take the lead", "get a fire flask".
    if words[second - 1] in ARTICLES:
        is_a_name = (
            words[second - 1] not in ("a", "an", "some")
            or second + 1 in telling
            or words[second] in ("fire", "bandage")
        )
        other = "" if is_a_name else other
    return other if other not in ("", "handle", "consume") else first[0]


def is_same_name(typed: str, known: str) -> bool:
    """As "lamp" is for "lantern", "pot" for "flowerpot" and "longsword" for "sword"."""
    short, long = sorted((typed, known), key=len)
    is_compound = len(short) > 2 and len(long) > len(short) + 2 and long.endswith(short)
    if is_compound and (long,) not in _DEED_KINDS:  # "Forward" is no kind of ward.
        return True
    names = (_NAME_KINDS.get((stem,), ()) for stem in stems(typed))
    return any(kind in _NAME_KINDS.get((known,), ()) for kinds in names for kind in kinds)


def is_everyday(word: str) -> bool:
    """Such a word is meant as it is spelled: "make" is no slip of "take"."""
    return word in SLIGHT or word in _DEED_OPENERS or (word,) in _NAME_KINDS


def is_like(typed: str, known: str) -> bool:
    """Another name for it, or a slip too long to be another word."""
    slipped = len(typed) > 4 and typed[0] == known[:1] and is_slip(typed, known) and not is_everyday(typed)
    return slipped or is_same_name(typed, known)


def weighty(words: Words) -> Words:
    return tuple(word for word in words if word not in SLIGHT)


def has_phrase(words: Words, phrases: str) -> bool:
    """Whether any of these, written as in the tables, is among the words. `^` marks the start."""
    line = f"_{'_'.join(words)}_ _^{'_'.join(words)}_"
    return any(f"_{phrase}_" in line for phrase in phrases.split())
