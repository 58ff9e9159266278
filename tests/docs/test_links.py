import re
from urllib.parse import unquote, urlsplit

from tests.docs.pages import DOCS

CODE = re.compile(r"^```.*?^```$|`[^`\n]*`", re.DOTALL | re.MULTILINE)
LINK = re.compile(r"\]\(([^)\s]+)\)")
HEADING = re.compile(r"^#+ (.*)", re.MULTILINE)


def anchors(page):
    headings = HEADING.findall(page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def broken_links(page):
    for link in LINK.findall(CODE.sub("", page.read_text(encoding="utf-8"))):
        scheme, _, path, _, anchor = urlsplit(link)
        target = page.parent / unquote(path) if path else page
        if not scheme and not (target.exists() and (not anchor or anchor in anchors(target))):
            yield link


def test_every_relative_link_leads_to_its_file_and_heading():
    pages = [DOCS.parent / "README.md", DOCS.parent / "CONTRIBUTING.md", *DOCS.rglob("*.md")]
    assert [f"{page}: {link}" for page in pages for link in broken_links(page)] == []


def test_a_broken_link_is_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# The `top`\n[a](page.md#the-top) [`b`](gone.md) [c](#gone) [d](https://example.com)\n"
        "`e[0](f)`\n```\ng[0](h)\n```\n"
    )
    assert list(broken_links(page)) == ["gone.md", "#gone"]
