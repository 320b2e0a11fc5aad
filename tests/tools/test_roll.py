import json

from solo.cli import main


def test_a_roll_is_repeatable_and_in_range(capsys):
    for _ in range(2):
        assert main(["roll", "2d6", "+", "1", "--json", "--seed", "4"]) == 0
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    assert first == second
    assert first["total"] == sum(first["dice"]) + 1


def test_odds_are_exact(capsys):
    main(["roll", "1d6!2", "--odds", "--json"])
    assert json.loads(capsys.readouterr().out) == {"min": 1, "max": 18, "mean": 301 / 72}
    main(["roll", "2d6", "--odds"])
    assert "    7   16.67%    58.33%" in capsys.readouterr().out


def test_bad_dice_are_a_wrong_call(capsys):
    assert main(["roll", "1001d6"]) == 2
    assert "1,000 dice" in capsys.readouterr().err
