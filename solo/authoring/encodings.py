"""Telling a file in Windows-1252 from one in another old encoding, which would read as garbage.

A short file does not show for certain which it is in, so the guess only goes into a refusal.
"""

# ruff: noqa: RUF001 - other alphabets are the subject here

import re

# Each encoding's name, its codec, its languages' commonest letters, and their usual share of a text.
_SCRIPTS = (
    ("Windows-1251 (Cyrillic)", "cp1251", "оеаинтсрвл", 0.5),
    ("KOI8-R (Cyrillic)", "koi8_r", "оеаинтсрвл", 0.6),
    ("code page 866 (Cyrillic)", "cp866", "оеаинтсрвл", 0.6),
    ("Windows-1253 (Greek)", "cp1253", "αοετινρσςη", 0.6),
    ("Windows-1255 (Hebrew)", "cp1255", "יוהלמתבאר", 0.6),
    ("Windows-1256 (Arabic)", "cp1256", "اليمونترة", 0.6),
    ("Windows-874 (Thai)", "cp874", "านรอกเงมยลวดทสไ", 0.7),
    ("Shift-JIS (Japanese)", "cp932", "".join(map(chr, range(0x3041, 0x30FD))), 0.6),
    ("EUC-JP (Japanese)", "euc_jp", "".join(map(chr, range(0x3041, 0x30FD))), 0.6),
    ("GBK (Chinese)", "gbk", "的一是不了在有个人这中大为上你我他们到说要来用时无法文出，。", 0.15),
    ("Big5 (Chinese)", "cp950", "的一是不了在有個人這中大為上你我他們到說要來用時無法文出，。", 0.15),
    ("code page 949 (Korean)", "cp949", "다이는에을를의가하고지니습은서로한수있기", 0.3),
)
# Of an alphabet like our own: its accented letters, some that come out as others in Windows-1252,
# and some that set it apart from the Western language that those others suggest.
_ALPHABETS = (
    ("Windows-1250 (Polish)", "cp1250", "ąćęłńóśźż", "ąłśż", "ął"),
    ("Windows-1250 (Czech or Slovak)", "cp1250", "áäčďéěíĺľňóôŕřšťúůýž", "ěřůľť", "áíý"),
    ("Windows-1254 (Turkish)", "cp1254", "âçğıîöşûü\u0307", "ğış", "çü"),
)
_TELLING_WORDS = 5  # Fewer could be a story's outlandish names.
# Three letters on end, none of them in ASCII, or the pairs of Shift-JIS or Big5.
_FOREIGN_WORD = re.compile(
    rb"(?:[\x82\x83][\x40-\xfc]){2,}|(?:[\xa1-\xc6][\x40-\xfe]){3,}[\x80-\xff]*|"
    rb"(?<![A-Za-z\x80-\xff])[\x80-\xff]{3,}(?![A-Za-z])|[\x80-\xff]{4,}"
)


def other_encoding(data: bytes) -> str:
    """The likely name of the encoding of what is not UTF-8, or "" if it may well be Windows-1252."""
    lines = [line for line in data.splitlines() if not _is_utf_8(line)][:200]
    sample = b"\n".join(lines)[:50_000]
    words = [word for word in _FOREIGN_WORD.findall(sample) if _is_writing(word)]
    if 2 * sum(map(len, words)) > sum(byte > 127 for byte in sample):
        fit, name = max((_fit(sample, codec, common, usual), name) for name, codec, common, usual in _SCRIPTS)
        if fit > 0.25:
            return name
    return next((name for name, *alphabet in _ALPHABETS if _is_in(sample, *alphabet)), "")


def _is_utf_8(line: bytes) -> bool:
    return line.decode(errors="ignore").encode() == line


def _is_writing(word: bytes) -> bool:
    """Not a rule of dashes, a row of a map's signs, or a scrap of UTF-8."""
    letters = {
        letter for letter in word.decode("cp1252", "ignore") if letter.isalpha() and not letter.isascii()
    }
    return len(set(word)) > 2 and bool(letters) and not _is_utf_8(word)


def _fit(sample: bytes, codec: str, common: str, usual: float) -> float:
    letters = [letter for letter in sample.decode(codec, "replace") if not letter.isascii()]
    return (sum(letter in common for letter in letters) - 2 * letters.count("\ufffd")) / len(letters) / usual


def _is_in(sample: bytes, codec: str, accented: str, telling: str, apart: str) -> bool:
    text = sample.decode(codec, "replace").lower()
    if any(letter.isalpha() and not letter.isascii() and letter not in accented for letter in text):
        return False
    words = {word for word in re.findall(r"\w{2,}", text) if set(word) & set(telling)}
    return len(words) >= _TELLING_WORDS and len(set(text) & set(telling)) > 1 and bool(set(text) & set(apart))
