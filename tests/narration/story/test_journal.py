from solo import Game


def test_the_journal_keeps_what_was_rolled_without_its_row_or_who_is_at_hand(tmp_path):
    with Game.new("open-table", seed=2, saves=tmp_path) as game:
        rumour, _, row = game.send("roll rumour")["text"].rpartition("  ")
        assert "Here: Torvald." in game.send("scene The dock")["text"] + game.send("person Torvald")["text"]
        game.send("table Here: be wolves")
        game.send("roll here")
        journal = game.send("journal")["text"]
    assert f"* {rumour}\n" in journal
    assert row not in journal
    assert "Here: Torvald" not in journal
    assert "Here: be wolves" in journal
