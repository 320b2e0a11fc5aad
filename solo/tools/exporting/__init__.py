"""A played story as a page to read and share."""

from solo.tools.exporting.document import Document, Entry, Listed
from solo.tools.exporting.markdown import to_markdown
from solo.tools.exporting.webpage import to_html

__all__ = ["Document", "Entry", "Listed", "to_html", "to_markdown"]
