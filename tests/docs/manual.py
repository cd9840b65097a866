"""The manual's links lead somewhere, and its pages have their twins: manual.py SOURCE_FOLDER"""
import re
import sys
import unittest
from pathlib import Path

top = Path(sys.argv[1]).resolve()
docs = top / "docs"
index, spanish_index = docs / "README.md", docs / "es/README.md"


def pages_in(*folders: str) -> set[Path]:
    return {page for folder in folders for page in docs.glob(f"{folder}/*.md")}


english, spanish = pages_in("learners", "teachers"), pages_in("es/*")
contributors = {*docs.glob("*.md"), *pages_in("contributors")} - {index}
pages = sorted({*top.glob("*.md"), index, spanish_index} | english | spanish | contributors)


def prose(page: Path) -> str:
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def headings(page: Path) -> list[tuple[str, str]]:
    """Each one's # signs and its words."""
    return re.findall(r"(?m)^(#+) (.*)", prose(page))


def anchors(page: Path) -> set[str]:
    """As GitHub makes them."""
    return {re.sub(r"[^\w -]", "", words).lower().replace(" ", "-") for _, words in headings(page)}


def links(page: Path, text: str) -> list[tuple[Path, str]]:
    """The file and the anchor of each relative link in a part of the page."""
    without_code = re.sub(r"`[^`]*`", "", text)
    return [((page.parent / path).resolve() if path else page, anchor)
            for path, anchor in re.findall(r"\]\(([^):#]*)(?:#([^)]*))?\)", without_code)]


def linked_from(page: Path) -> set[Path]:
    return {target for target, _ in links(page, prose(page))}


def twins() -> list[tuple[Path, Path]]:
    """A row of the index links to a page, and then to its Spanish."""
    rows = [links(index, row) for row in prose(index).splitlines() if "[español]" in row]
    return [(row[0][0], row[-1][0]) for row in rows]


class Links(unittest.TestCase):
    def test_lead_to_a_file_and_a_heading(self) -> None:
        for page in pages:
            for target, anchor in links(page, prose(page)):
                with self.subTest(page=str(page), target=str(target)):
                    self.assertTrue(target.exists(), "there is no such file")
                    if anchor:
                        self.assertIn(anchor, anchors(target))

    def test_reach_every_page_from_its_index(self) -> None:
        self.assertEqual((english | contributors) - linked_from(index), set())
        self.assertEqual(spanish - linked_from(spanish_index), set())

    def test_from_the_source_name_real_pages(self) -> None:
        sources = [*top.glob("src/**/*"), *top.glob("tests/**/*"), top / "dev"]
        for source in filter(Path.is_file, sources):
            for name in re.findall(rb"\bdocs/[\w/-]+\.md", source.read_bytes()):
                with self.subTest(str(source)):
                    self.assertTrue((top / name.decode()).exists(), name)


class Twins(unittest.TestCase):
    def test_exist_for_every_page_of_learners_and_teachers(self) -> None:
        self.assertTrue(english)
        self.assertCountEqual([page for page, _ in twins()], english)
        self.assertCountEqual([twin for _, twin in twins()], spanish)

    def test_have_the_same_sections(self) -> None:
        for page, twin in twins():
            with self.subTest(page=page.name, twin=twin.name):
                self.assertEqual([signs for signs, _ in headings(page)],
                                 [signs for signs, _ in headings(twin)])


unittest.main(argv=sys.argv[:1])
