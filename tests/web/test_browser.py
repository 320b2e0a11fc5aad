"""The page, in headless Chromium. These run where SOLO_TEST_PYODIDE names the folder of a Pyodide."""

import json
import shutil

import msgspec
import pytest

from solo import Game
from solo.authoring import content_root
from solo.cli import main
from solo.commands import Presentation
from solo.game import OpenGame
from solo.game.launch import Flags
from solo.game.opening import new_playthrough
from solo.game.sources import read_source
from solo.web import bytecode
from tests.authoring.reading import write
from tests.web.browsing import BROWSER, DESKTOP, PHONE, RUNTIME, Player, chromium, publish, serving

if not (RUNTIME and BROWSER):
    pytest.skip("needs Chromium, and a Pyodide named by SOLO_TEST_PYODIDE", allow_module_level=True)
pytest.importorskip("playwright")

MARKUP = "<img src=x onerror=alert(1)><b>$title</b></title>&amp;"
FRAME = '<link rel="icon" href="data:,"><iframe src="a b/odd/" width="900" height="600"></iframe>'
ODD = {
    "title": MARKUP,
    "author": f'"{MARKUP}',
    "credit": MARKUP,
    "party": {"ann": {"is": "brea", "name": MARKUP}},
    "scenes": {
        "hall": {"text": f"{MARKUP} \u2014 \u5bb6", "choices": {"go": {"text": MARKUP, "goto": "yard"}}},
        "yard": {"text": "Mud.", "fight": {"foes": {"orc": {"hp": 9, "name": MARKUP}}}, "ending": "done"},
    },
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    root = tmp_path_factory.mktemp("web")
    odd = write(
        root,
        {
            "odd.json": json.dumps(ODD),
            "www/frame.html": FRAME,
        },
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SOLO_CACHE", str(root / "cache"))
        for name in ("the-ferry-bell", "first-fight", odd):
            publish(name, root / "www/a b" / ("odd" if name == odd else name))
        patch.setattr(bytecode, "compilers", list)
        publish("first-fight", root / "www/a b/uncompiled")
    with serving(root / "www") as server:
        server.root = root / "www/a b"
        yield server


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser, server):
    """Opens a site in a tab. At the end, none may have met an error or asked anything of another host."""
    contexts, players, asked = [], [], []

    def opened(path, device=DESKTOP, framed=False, prepare=None):
        if not contexts:
            contexts.append(browser.new_context(**device))
            contexts[0].on("request", lambda request: asked.append(request.url))
            if prepare:
                prepare(contexts[0])
        players.append(Player(contexts[0], f"{server.url}/{'' if framed else 'a b/'}{path}", framed))
        return players[-1]

    yield opened
    contexts[0].close()
    assert [error for player in players for error in player.errors] == []
    assert [url for url in asked if not url.removeprefix("blob:").startswith(server.url)] == []


def in_the_terminal(name, seed, lines):
    """The events of the opening and of each line."""
    game = OpenGame(new_playthrough(read_source(name), Flags(seed), None))
    game.conversation.presentation = Presentation(terminal=True)
    told = [game.conversation.session.public_events(game.start().events)]
    told += [
        (reply := game.respond(line)) and game.conversation.session.public_events(reply.events)
        for line in lines
    ]
    return json.loads(msgspec.json.encode(told))


def assert_ended_as_in_the_terminal(player, name, seed):
    answers = player.answers
    assert player.view["mode"] == "ended"
    assert [answer["events"] for answer in answers] == in_the_terminal(
        name, seed, [answer["typed"] for answer in answers[1:]]
    )
    assert sum(len(answer["events"]) for answer in answers) > 20


def click_through_the_fight(player):
    for _ in range(150):
        if player.view["mode"] != "fight" and not player.view["question"]:
            return
        attack = '#moves .move[data-key*=" attack "]'
        if player.view["question"]:
            player.click("#moves .move")
        else:
            player.click(attack if player.frame.locator(attack).count() else "text=End turn")


def test_the_ferry_bell_by_typing(visit):
    player = visit("the-ferry-bell/?seed=1")
    player.frame.type("#line", "exami")
    player.frame.wait_for_selector("#suggestions >> text=examine")
    player.page.keyboard.press("Tab")
    player.frame.click("#suggestions >> text=post")
    player.page.keyboard.press("Enter")
    assert player.wait()["typed"] == "examine post"
    player.page.keyboard.press("ArrowUp")
    assert player.frame.input_value("#line") == "examine post"
    for line in (content_root() / "adventures/the-ferry-bell.all-aboard.walk").read_text().splitlines():
        if line.startswith("> "):
            player.type(line[2:])
    assert player.view["ending"] == "all-aboard"
    assert_ended_as_in_the_terminal(player, "the-ferry-bell", 1)
    assert player.type("rules morale")["ok"]


def test_the_ferry_bell_by_taps(visit):
    player = visit("the-ferry-bell/?seed=3", PHONE)
    onward = ("take bell", "use bell", "fight", "choose jump", "go north", "")
    homeward = ("take bell", "use bell", "choose wait", "go south", "go west", "")
    for _ in range(40):
        if player.view["mode"] == "fight":
            click_through_the_fight(player)
            onward = homeward
        question = player.view["question"]
        if lines := [move["line"] for move in (question["answers"] if question else player.view["moves"])]:
            player.press(next(line for start in onward for line in lines if line.startswith(start)))
    assert onward is homeward
    assert_ended_as_in_the_terminal(player, "the-ferry-bell", 3)
    assert player.frame.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    assert player.click("text=Play again")["view"]["scene"]["id"] == "landing"


def test_a_fight_by_clicks_and_by_the_map(visit):
    player = visit("first-fight/?seed=1")
    assert "75%" in player.text('[data-key="brea attack bandit-1"]')
    player.frame.click('#grid [data-key="d3"]')
    assert player.click("text=Move to d3")["view"]["creatures"]["brea"]["at"] == "d3"
    player.frame.focus('#grid [tabindex="0"]')
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "Enter"):
        player.page.keyboard.press(key)
    assert "bandit 1" in player.frame.get_by_role("gridcell", selected=True).get_attribute("title")
    player.page.keyboard.press("Enter")
    assert player.wait()["typed"] == "brea attack bandit-1"
    player.frame.fill("#line", "wick attack ")
    player.frame.click("#roster >> text=Bandit 2")
    assert player.frame.input_value("#line") == "wick attack bandit-2 "
    assert player.click("#undo")["view"]["creatures"]["brea"]["at"] == "d3"
    click_through_the_fight(player)
    assert_ended_as_in_the_terminal(player, "first-fight", 1)


def test_a_fight_by_typing_on_a_site_that_was_not_compiled(visit):
    player = visit("uncompiled/?seed=2")
    for _ in range(60):
        if player.view["mode"] == "fight":
            player.type("pass" if player.view["question"] else "auto")
    assert_ended_as_in_the_terminal(player, "first-fight", 2)


def test_a_reload_in_mid_question_and_a_save_carried_both_ways(visit, tmp_path):
    player = visit("first-fight/?seed=1")
    player.type("reactions ask")
    player.type("note Mind the turnips")
    for _ in range(10):
        if not player.view["question"]:
            player.type("end")
    asking = player.view
    assert asking["question"]
    player.reload()
    assert player.view == asking
    assert "Mind the turnips" in player.text()

    player.frame.click("#open-menu")
    with player.page.expect_download() as download:
        player.frame.click("#download")
    download.value.save_as(tmp_path / download.value.suggested_filename)
    assert main(["saves", "unpack", str(tmp_path / "first-fight.solo"), "carried"]) == 0
    with Game.resume("carried", view=True) as game:
        assert game.opening["view"]["question"] == asking["question"]
        onward = game.send(game.opening["options"][0])["view"]
    assert main(["saves", "pack", "carried", str(tmp_path / "back.solo")]) == 0
    player.frame.set_input_files("#file", tmp_path / "back.solo")
    assert player.wait()["view"]["creatures"] == onward["creatures"]
    assert player.type("undo")["view"] == asking


def test_two_tabs_keep_their_games_apart(visit):
    one = visit("the-ferry-bell/")
    other = visit("the-ferry-bell/")
    assert other.answer["slot"] == one.answer["slot"]
    one.type("north")
    other.type("note Still on the landing")
    assert "another tab" in other.text("#notice")
    one.type("save as before the marsh")
    one.type("north")
    places = [one.view["scene"]["id"], "landing"]
    for player in (one, other):
        player.reload()
    assert [player.view["scene"]["id"] for player in (one, other)] == places
    assert "Still on the landing" not in one.text()
    other.frame.click("#open-menu")
    assert other.click("#slots >> text=before the marsh")["view"]["scene"]["id"] == "smokehouse"


def test_it_says_so_if_storage_is_refused_and_plays_on(visit, server):
    shutil.copytree(server.root / "first-fight", server.root / "refusing")
    [store] = (server.root / "refusing").rglob("store.js")
    store.write_text(
        'indexedDB.open = () => { throw new DOMException("No", "SecurityError"); };' + store.read_text()
    )
    refuse = "Storage.prototype.getItem = Storage.prototype.setItem = () => { throw new Error('No'); }"
    player = visit("refusing/", prepare=lambda context: context.add_init_script(refuse))
    assert "not keeping your game" in player.text("#notice")
    assert player.type("end")["ok"]


def test_in_an_iframe_nobody_s_text_is_markup(visit):
    player = visit("frame.html", framed=True)
    assert player.frame.title() == MARKUP
    assert f"{MARKUP} \u2014 \u5bb6" in player.text()
    player.type(f"note {MARKUP}")
    player.press("choose go")
    player.frame.click("#open-menu")
    player.frame.wait_for_selector("#slots li")
    for part in ("#story", "#roster", "#about", "#slots"):
        assert MARKUP in player.text(part)
    assert player.frame.locator("img").count() == 0


def test_a_site_with_a_file_missing_says_which(browser, server):
    shutil.copytree(
        server.root / "first-fight", server.root / "broken", ignore=shutil.ignore_patterns("*.wasm")
    )
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{server.url}/a b/broken/")
        page.wait_for_selector("text=could not start")
        assert "pyodide.asm.wasm could not be loaded" in page.inner_text("#stage")
