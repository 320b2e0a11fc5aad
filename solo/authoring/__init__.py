"""Files to model, with a line and a column on every fault.

Text becomes a tree of nodes, and each node is read by the kind that its key declares. The tables
of keys are the one source of the loader, the JSON Schema and the reference.
"""

from solo.authoring.faults import ContentError, Fault
from solo.authoring.fetching import load_content, load_party, load_text, load_with_files, locate
from solo.authoring.stock import Shipped, shipped, stock_catalog, stock_phrases
from solo.paths import content_root

__all__ = [
    "ContentError",
    "Fault",
    "Shipped",
    "content_root",
    "load_content",
    "load_party",
    "load_text",
    "load_with_files",
    "locate",
    "shipped",
    "stock_catalog",
    "stock_phrases",
]
