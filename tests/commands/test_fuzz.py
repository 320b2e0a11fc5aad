"""Any line gets a reply; a refused one changes nothing; every option is understood."""

import os
import random

import pytest

from solo.narration.layout import plain
from solo.rules import RULESETS
from tests.commands.playing import CORPUS, Player

ROUNDS = int(os.environ.get("SOLO_FUZZ_LINES", "100"))
ODD = [
    "", "then", "and", ",", ";", ".", "with", "at", "from", "the", "0", "-1", "99999999999999999999",
    "\u00b2", "\x00", "\x1b[2J", "\ud800", "{x}", "%s", "`", "'", "\u00e9", "\U0001f409", "a0", "zz999", "it",
    "everyone", "again", "1d0", "1000d1000", "-", "_", "luck", "nearest", "always", "never",
]  # fmt: skip


def corpus_lines():
    texts = [
        (CORPUS / name).read_text(encoding="utf-8")
        for name in ("fights.txt", "asides.txt", "scenes.txt", "market.txt")
    ]
    return [line.partition(" =>")[0] for text in texts for line in text.splitlines() if " => " in line]


def garbled(rng, lines, words):
    kind = rng.randrange(4)
    if kind == 0:
        return " ".join(rng.choices(words, k=rng.randint(1, 5)))
    parts = rng.choice(lines).split()
    if kind == 1:
        parts.insert(rng.randint(0, len(parts)), rng.choice(ODD))
    elif kind == 2:
        parts[0] = rng.choice(words)
    return " ".join(parts)


@pytest.mark.parametrize("terminal", [False, True])
@pytest.mark.parametrize(
    ("game", "rules"), [*(("yard", rules) for rules in RULESETS), ("mill", "squad"), ("market", "squad")]
)
def test_any_line_gets_a_harmless_reply(game, rules, terminal):
    rng, lines = random.Random(f"{game} {rules} {terminal}"), corpus_lines()
    player = None
    for n in range(ROUNDS):
        if player is None or (player.session.mode == "ended" and rng.random() < 0.3):
            player = Player(game, terminal, rules, "ask", seed=n)
            verbs = player.conversation.context().lexicon.verbs
            words = [
                *ODD,
                *(word for line in lines for word in line.split()),
                *(verb.name for verb in verbs * 9),
            ]
        line = garbled(rng, lines, words)
        player.conversation.suggest(line[: rng.randint(0, len(line))])
        before = player.state
        reply = player.send(line)
        assert reply.ok or (player.state == before and not reply.events), line
        assert reply.text or reply.handoff or reply.changed, line
        assert "\x1b" not in plain(reply.text), line
        assert len(player.conversation.toolbar(37)) <= 37
        if rng.random() < 0.2 and (options := player.conversation.options()):
            player.send(rng.choice(options))


@pytest.mark.parametrize(("game", "rules"), [*(("yard", rules) for rules in RULESETS), ("mill", "squad")])
def test_the_parser_reads_each_option_as_the_command_it_stands_for(game, rules):
    """A capital letter keeps the line from being recognised whole, and so sends it through the parser."""
    rng = random.Random(rules)
    whole, parsed = (Player(game, rules=rules, reactions="ask") for _ in range(2))
    for _ in range(ROUNDS // 2):
        options = [
            line for line in whole.conversation.options() if "surrender" not in line and "flee" not in line
        ]
        if not options:
            break
        line = rng.choice(options)
        whole.play(line)
        if not parsed.send(line.upper()).ok and " improvise " in line:
            parsed.send("yes")  # A stunt is asked about unless it is typed just as offered.
        assert parsed.reply.ok, f"{line}: {parsed.text}"
        assert parsed.state == whole.state, line


@pytest.mark.parametrize(
    "line",
    [
        "brea " * 2000,
        "a " * 5000,
        "and " * 2500,
        "x " + "orc, " * 1990,
        "why " + "q" * 9000,
        "frob " * 1999,
        "what " + "orc " * 2400,
    ],
)
def test_the_longest_lines_are_answered_briefly(line):
    player = Player()
    player.send(line)
    assert 0 < len(player.text) < 2000
