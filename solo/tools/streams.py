"""Making the standard streams behave alike on every system, whatever they are attached to."""

import codecs
import io
import os
import sys
from pathlib import Path

from solo.errors import SoloError


class _Device(io.TextIOWrapper):
    """Windows calls NUL a terminal, and this does not."""

    def isatty(self) -> bool:
        return False


def prepare_streams() -> None:
    """Raises SoloError if there is no standard output."""
    closed = sys.stdout is None
    codecs.register_error("windows-1252", _as_windows_1252)
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name) or _Device(Path(os.devnull).open(f"{mode}b"), "utf-8")  # noqa: SIM115
        if isinstance(stream, io.TextIOWrapper):
            if stream.isatty() and not _is_console(stream):
                stream = _Device(stream.buffer, stream.encoding)
            # Pipes and files are UTF-8 in any locale, unless Python was told otherwise.
            if stream.isatty() or os.environ.get("PYTHONIOENCODING"):
                stream.reconfigure(errors="replace")
            else:
                stream.reconfigure(encoding="utf-8", errors="windows-1252" if mode == "r" else "replace")
        setattr(sys, name, stream)
    if closed:
        raise SoloError(f"solo: standard output is closed. To discard it, send it to {os.devnull}.")


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


def _is_console(stream: io.TextIOWrapper) -> bool:
    if sys.platform != "win32":
        return True
    import ctypes
    import msvcrt

    handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
    return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong())))


def print_error(message: str) -> None:
    """A terminal gets it wrapped between words. Anything else gets each line whole, for a tool to read."""
    if sys.stderr.isatty():
        import shutil
        import textwrap

        width = shutil.get_terminal_size().columns - 1
        wrapper = textwrap.TextWrapper(
            width, subsequent_indent="    ", break_long_words=False, break_on_hyphens=False
        )
        message = "\n".join(map(wrapper.fill, message.split("\n")))
    print(message, file=sys.stderr)
