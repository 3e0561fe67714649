"""The download's manual: the pages of docs/ as web pages, which a double-click opens."""

import html
import re
import shutil
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).resolve().parents[2]
_FOR_DEVELOPERS = ("architecture.md", "download.md")
_LINK_TO_DATA = re.compile(r"\]\((\.\./)+(?=config|resources)")
_LINK_TO_PAGE = re.compile(r"\]\(((?!\w+:)[^)#]+)\.md(?=[)#])")
_LINK_LEFT_OUT = re.compile(rf"\[([^]]*)\]\(({'|'.join(_FOR_DEVELOPERS)})[^)]*\)")
_HEADING = re.compile(r"<(h\d)>(.*)</\1>")
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{title}</title>
<style>
:root {{ color-scheme: light dark }}
body {{ font: 16px/1.55 system-ui, sans-serif; max-width: 62em; margin: 2em auto; padding: 0 1em }}
code, pre {{ background: #8882; border-radius: 4px }}
pre {{ padding: 0.8em; overflow-x: auto }}
pre code {{ background: none }}
table {{ border-collapse: collapse }}
th, td {{ border: 1px solid #8886; padding: 0.3em 0.6em; text-align: left; vertical-align: top }}
img {{ max-width: 100% }}
</style>
<nav><a href="{index}">Contents</a></nav>
{body}"""


def add_manual(folder: Path) -> None:
    """With the example mods that it sends a modder to, and its links led to the bundled data."""
    manual = folder / "manual"
    shutil.copytree(ROOT / "docs", manual, ignore=shutil.ignore_patterns(*_FOR_DEVELOPERS))
    examples = shutil.copytree(ROOT / "examples" / "mods", folder / "examples" / "mods")
    (manual / "index.md").write_text(_contents(), encoding="utf-8")
    data = next(folder.rglob("game/_data")).relative_to(folder).as_posix()
    for page in [*manual.rglob("*.md"), *examples.rglob("*.md")]:
        text = _LINK_LEFT_OUT.sub(r"\1", page.read_text(encoding="utf-8"))
        text = _LINK_TO_DATA.sub(rf"\g<0>{data}/", text)
        text = _LINK_TO_PAGE.sub(r"](\1.html", text).replace("../docs/", "../manual/")
        index = "../" * len(page.relative_to(folder).parts[1:]) + "manual/index.html"
        page.with_suffix(".html").write_text(_web_page(text, index), encoding="utf-8")
        page.unlink()


def _contents() -> str:
    """The README's table of the pages."""
    table = (ROOT / "README.md").read_text(encoding="utf-8").partition("## Manual\n")[2]
    rows = [row for row in table.splitlines() if not any(name in row for name in _FOR_DEVELOPERS)]
    return "\n".join(["# Madang's manual", *rows]).replace("](docs/", "](")


def _web_page(markdown: str, index: str) -> str:
    body = MarkdownIt("js-default").render(markdown)
    title = html.escape(markdown.partition("\n")[0].lstrip("# "))
    return _PAGE.format(title=title, index=index, body=_HEADING.sub(_with_anchor, body))


def _with_anchor(heading: re.Match[str]) -> str:
    """It is spelled as on GitHub, for which the links are written."""
    words = html.unescape(re.sub("<.*?>", "", heading[2])).lower()
    anchor = re.sub(r"[^\w\- ]", "", words).replace(" ", "-")
    return f'<{heading[1]} id="{anchor}">{heading[2]}</{heading[1]}>'
