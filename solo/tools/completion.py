"""`solo completion SHELL`. The scripts only ask solo what fits, so they never go out of date."""

import argparse
import os
import shlex
from contextlib import suppress
from pathlib import Path

from solo.bundles.installed import installed, installed_games
from solo.errors import SoloError, UsageError
from solo.storage.names import saves_folder
from solo.storage.shelf import Shelf
from solo.tools.subcommands import SUBCOMMANDS, Parser, bare_parser, parser_for

SCRIPTS = {
    "bash": """\
# Add to ~/.bashrc:  eval "$(solo completion bash)"
_solo() {
    local word
    COMPREPLY=()
    while IFS= read -r word; do
        COMPREPLY+=("$word")
    done < <(solo completion --words "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -o default -o filenames -F _solo solo
""",
    "zsh": """\
# Add to ~/.zshrc, after compinit:  eval "$(solo completion zsh)"
_solo() {
    local -a found
    found=(${(f)"$(solo completion --words "${(@)words[2,CURRENT]}" 2>/dev/null)"})
    if (( $#found )); then compadd -a found; else _files; fi
}
compdef _solo solo
""",
    "fish": """\
# Add to ~/.config/fish/config.fish:  solo completion fish | source
function __solo_words
    set -l current (commandline -ct)
    solo completion --words (commandline -opc)[2..] "$current" 2>/dev/null
end
complete -c solo -f -n 'count (__solo_words) >/dev/null' -a '(__solo_words)'
""",
    "powershell": """\
# Add to $PROFILE:  solo completion powershell | Out-String | Invoke-Expression
Register-ArgumentCompleter -Native -CommandName solo -ScriptBlock {
    param($current, $ast, $cursor)
    $typed = $ast.CommandElements | Select-Object -Skip 1 | Where-Object { $_.Extent.StartOffset -lt $cursor }
    $words = @($typed | ForEach-Object { if ($_.Value -is [string]) { $_.Value } else { "$_" } })
    if (-not $current) { $words += ' ' }
    $encoding = [Console]::OutputEncoding
    try {
        [Console]::OutputEncoding = New-Object Text.UTF8Encoding
        $found = solo completion --words @words 2>$null
    } finally { [Console]::OutputEncoding = $encoding }
    foreach ($word in $found) {
        $quoted = if ($word -match '^[\\w./=-]+$') { $word } else { "'" + ($word -replace "'", "''") + "'" }
        New-Object Management.Automation.CompletionResult $quoted, $word, ParameterValue, $word
    }
}
""",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("shell", nargs="?", choices=SCRIPTS, help="the shell; by default, that of $SHELL")
    parser.add_argument("--words", nargs=argparse.REMAINDER, help=argparse.SUPPRESS)


def run(args: argparse.Namespace) -> int:
    if args.words is not None:
        with suppress(SoloError):
            for word in completions(args.words or [""]):
                print(word)
        return 0
    shell = args.shell or Path(os.environ.get("SHELL", "")).name
    if shell not in SCRIPTS:
        raise UsageError(f"Name the shell: solo completion {'|'.join(SCRIPTS)}")
    print(SCRIPTS[shell], end="")
    return 0


def completions(words: list[str]) -> list[str]:
    """For the last of the words after `solo`. With none, the shell offers files."""
    *before, current = words
    before = [_unquoted(word) for word in before if word != "="]  # bash makes three words of --rules=fa.
    current = "" if current in ("=", " ") else current
    if current.startswith("--") and "=" in current:
        flag, _, value = current.partition("=")
        return [f"{flag}={word}" for word in completions([*words[:-1], flag, value])]
    parser = parser_for(before[0]) if before and before[0] in SUBCOMMANDS else bare_parser()
    if current.startswith("-"):
        offered = list(parser.flags())
    elif not before:
        offered = list(SUBCOMMANDS)
    else:
        offered = _values(_argument_due(parser, before), before)
    return [word for word in offered if word.startswith((current, _unquoted(current)))]


def _unquoted(word: str) -> str:
    """Most shells hand on a word as it was typed, and its quote may still be open."""
    if os.path.lexists(word):  # A path on Windows keeps its backslashes.
        return word
    for closing in ("", '"', "'"):
        with suppress(ValueError):
            return " ".join(shlex.split(word + closing))
    return word


def _argument_due(parser: Parser, before: list[str]) -> argparse.Action | None:
    flags = parser.flags()
    positionals = [action for action in parser.arguments() if not action.option_strings]
    waiting: argparse.Action | None = None
    for word in before[before[0] in SUBCOMMANDS :]:
        if word in flags:
            waiting = flags[word] if flags[word].nargs != 0 else None
        elif waiting:
            waiting = None
        elif positionals and positionals[0].nargs not in ("*", "+"):
            del positionals[0]
    return waiting or next(iter(positionals), None)


def _values(action: argparse.Action | None, before: list[str]) -> list[str]:
    if action is None:
        return []
    if action.choices:
        return [str(choice) for choice in action.choices]
    if action.dest == "save" and not {"unpack", "replay"} & set(before):
        shelf = Shelf(saves_folder(before[before.index("--saves") + 1] if "--saves" in before else None))
        return (shelf.trash if "undelete" in before else shelf).names()
    if before[0] == "uninstall":
        return [each.name for each in installed()]
    if not action.option_strings and before[0] in ("play", "sim", "playtest", "graph", "publish"):
        from solo.authoring import shipped

        files = sorted(path.name for pattern in ("*.y*ml", "*.zip") for path in Path().glob(pattern))
        return [*(item.name for item in shipped()), *installed_games(), *files]
    return []
