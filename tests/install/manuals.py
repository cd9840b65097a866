"""The man pages are sound, and say all that the help does: manuals.py SOURCE_FOLDER REBOTE"""
import os
import re
import subprocess
import sys
import unittest
from pathlib import Path

top, rebote = Path(sys.argv[1]), sys.argv[2]
pages = {"en": top / "data/man/rebote.1", "es": top / "data/man/es/rebote.1"}


def run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    environment = os.environ | {"LC_ALL": "C.UTF-8", "MANWIDTH": "80"}
    return subprocess.run(command, env=environment, check=True, encoding="utf-8",
                          capture_output=True)


def show(page: Path) -> subprocess.CompletedProcess[str]:
    return run("man", "--warnings=w", "--local-file", page)


def commands(text: str) -> set[str]:
    return set(re.findall(r"^ *rebote ([a-z]+)(?: |$)", text, re.MULTILINE))


def options(text: str) -> set[str]:
    return set(re.findall(r"(?<![\w-])--?[a-z]+", text))


class Manuals(unittest.TestCase):
    def test_give_no_warnings(self) -> None:
        for language, page in pages.items():
            with self.subTest(language):
                self.assertEqual(show(page).stderr, "")

    def test_have_the_commands_of_the_help(self) -> None:
        for language, page in pages.items():
            with self.subTest(language):
                listed = commands(run(rebote, "--help", "--lang", language).stdout)
                self.assertIn("trace", listed)
                self.assertEqual(commands(show(page).stdout), listed)

    def test_have_every_option_of_the_help(self) -> None:
        for language, page in pages.items():
            with self.subTest(language):
                listed = options(run(rebote, "--help", "--lang", language).stdout)
                self.assertIn("--ticks", listed)
                self.assertEqual(listed - options(show(page).stdout), set())


unittest.main(argv=sys.argv[:1])
