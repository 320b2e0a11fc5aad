"""A file in an old encoding is read right or refused by name, and never played as garbage."""

# ruff: noqa: RUF001

import pytest

from solo.authoring import ContentError, load_content
from solo.cli import main

RUSSIAN = "Паромщик не вернётся до темноты, и лодки нет."
JAPANESE = "橋の下でゴブリンが待っている。"


def saved(tmp_path, intro, codec):
    path = tmp_path / "fight.yaml"
    path.write_bytes(f"intro: |\n  {intro}\nfoes: [orc]\n".encode(codec))
    return path


@pytest.mark.parametrize(
    ("intro", "codec", "name"),
    [
        (RUSSIAN, "cp1251", "Windows-1251"),
        ("Засада", "cp1251", "Windows-1251"),
        (RUSSIAN, "koi8_r", "KOI8-R"),
        ("Ο βαρκάρης δεν θα γυρίσει απόψε.", "cp1253", "Windows-1253"),
        (JAPANESE, "shift_jis", "Shift-JIS"),
        ("ゴブリン", "shift_jis", "Shift-JIS"),
        (JAPANESE, "euc_jp", "EUC-JP"),
        ("桥下有一个人在等你，他不说话。", "gbk", "GBK"),
        ("橋下有一個人在等你，他不說話。", "big5", "Big5"),
        ("다리 아래에서 고블린이 기다리고 있습니다.", "cp949", "949"),
        ("Przewoźnik śpi, a łódź stoi. Żołnierze idą już drogą.", "cp1250", "Polish"),
        ("Převozník dřímá u řeky, v loďce čeká dítě a ještě tři muži.", "cp1250", "Czech"),
        ("Kayıkçı akşam dönmeyecek, kapı açık ve ışık yanıyor.", "cp1254", "Turkish"),
    ],
)
def test_another_alphabet_is_refused_by_name(tmp_path, capsys, intro, codec, name):
    assert main(["check", str(saved(tmp_path, intro, codec))]) == 1
    said = capsys.readouterr().err
    assert name in said
    assert "Save it as UTF-8" in said


@pytest.mark.parametrize(
    "intro",
    [
        "« Où est passée l’épée ? » Déjà créée, à côté.",
        "Søren, Hélène and Niccolò meet Anaïs più tardi, på øen.",
        "Það er þoka við ferjuna og ferjumaðurinn þegir. Þýðing: öðru.",
        "¡¿Qué?! ¿Él? ¡Ñandú!",
        "“Él…” ——— “…” ½ ©®™",
        "····¤¤§§°°···· ·a·b·c·d",
        "Größe, Äußeres, jäääär",
    ],
)
def test_western_text_still_reads_as_windows_1252(tmp_path, intro):
    assert load_content(saved(tmp_path, intro, "cp1252")).encounter.intro == intro


def test_utf_8_in_another_alphabet_survives_a_stray_byte(tmp_path):
    path = saved(tmp_path, f"{RUSSIAN} cafe", "utf-8")
    path.write_bytes(path.read_bytes().replace(b"cafe", b"caf\xe9"))
    assert load_content(path).encounter.intro == f"{RUSSIAN} café"


def test_an_import_is_refused_by_name_too(tmp_path, capsys):
    (tmp_path / "beast.json").write_bytes(f'{{"name": "{RUSSIAN}"}}'.encode("cp1251"))
    assert main(["import", str(tmp_path / "beast.json"), "--out", str(tmp_path / "out.yaml")]) == 1
    assert "Windows-1251" in capsys.readouterr().err


@pytest.mark.parametrize(
    "text",
    [
        "title: LONG\nfoes: [orc]",
        "foes: {a: {is: orc, name: LONG}}",
        "scenes: {a: {title: LONG, text: x, ending: done}}",
        "scenes: {a: {text: x, things: {b: {name: LONG}}, ending: done}}",
    ],
)
def test_a_name_or_a_title_has_a_limit(tmp_path, text):
    path = tmp_path / "long.yaml"
    path.write_text(text.replace("LONG", "a" * 200))
    load_content(path)
    path.write_text(text.replace("LONG", "a" * 5000))
    with pytest.raises(ContentError, match="limit of 200 characters") as refusal:
        load_content(path)
    assert len(str(refusal.value)) < 500
