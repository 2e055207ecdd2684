"""Follows the links and pictures of a Markdown page, and of every page that it leads to.

links.py check PAGE         Fails unless each is there, within the page's folder.
links.py copy PAGE FOLDER   The same, and copies the page and all that it leads to.
"""

import os
import re
import shutil
import sys
from functools import cache
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt

HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}


class Page(HTMLParser):
    """The addresses that a page uses, and the anchors that it offers."""

    def __init__(self, path):
        super().__init__()
        self.addresses = []
        self.anchors = set()
        self.text = ""
        self.feed(MarkdownIt().enable("table").render(path.read_text(encoding="utf-8")))

    def handle_starttag(self, tag, attrs):
        self.addresses += [value for name, value in attrs if name in ("href", "src")]
        self.anchors |= {value for name, value in attrs if name in ("id", "name")}
        if tag in HEADINGS:
            self.text = ""

    def handle_data(self, data):
        self.text += data

    def handle_endtag(self, tag):
        if tag in HEADINGS:
            self.add_heading(self.text)

    def add_heading(self, text):
        """Names the anchor as GitHub does, which numbers the repeats of a heading."""
        stem = re.sub(r"[^\w\- ]", "", text.lower()).replace(" ", "-")
        anchor = stem
        repeat = 0
        while anchor in self.anchors:
            repeat += 1
            anchor = f"{stem}-{repeat}"
        self.anchors.add(anchor)


read_page = cache(Page)


def follow(address, page, root):
    """Returns the files that an address leads to. Raises LookupError if it is dead."""
    url = urlsplit(address)
    if url.scheme or url.netloc:
        return []

    target = Path(os.path.normpath(page.parent / unquote(url.path))) if url.path else page
    if not (target.is_relative_to(root) and target.exists()):
        raise LookupError("there is no such file")
    if target.is_dir():
        return [path for path in target.rglob("*") if path.is_file()]

    names_heading = url.fragment and target.suffix == ".md"
    if names_heading and unquote(url.fragment) not in read_page(target).anchors:
        raise LookupError("there is no such heading")
    return [target]


def reachable_files(start):
    """Returns the page and every file that it leads to. Exits if a link is dead."""
    root = start.parent
    files = {start}
    pages = [start]
    faults = []
    while pages:
        page = pages.pop()
        for address in read_page(page).addresses:
            try:
                found = set(follow(address, page, root)) - files
            except LookupError as fault:
                faults.append(f"{page}: {address}: {fault}")
                continue
            files |= found
            pages += [path for path in found if path.suffix == ".md"]

    if faults:
        sys.exit("\n".join(faults))
    return files


def copy(start, folder):
    for path in reachable_files(start):
        destination = folder / path.relative_to(start.parent)
        destination.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, destination)


match sys.argv[1:]:
    case ["check", page]:
        reachable_files(Path(page).resolve())
    case ["copy", page, folder]:
        copy(Path(page).resolve(), Path(folder))
    case _:
        sys.exit(__doc__)
