"""Where the content that ships with solo is."""

from pathlib import Path


def content_root() -> Path:
    """solo/content in a wheel, and content/ in a checkout."""
    package = Path(__file__).resolve().parent
    return package / "content" if (package / "content").is_dir() else package.parent / "content"
