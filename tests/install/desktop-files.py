"""The launcher and the metainfo are valid and translated.

desktop-files.py DESKTOP METAINFO REBOTE
"""
import configparser
import re
import subprocess
import sys
import unittest
from xml.etree import ElementTree

desktop_file, metainfo, rebote = sys.argv[1:]
LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"


def run(*command: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


class Launcher(unittest.TestCase):
    def test_is_valid(self) -> None:
        result = run("desktop-file-validate", desktop_file)
        self.assertEqual((result.returncode, result.stdout), (0, ""))

    def test_is_in_both_languages(self) -> None:
        file = configparser.ConfigParser(interpolation=None)
        file.read(desktop_file, encoding="utf-8")
        for key in "GenericName", "Comment", "Keywords":
            self.assertNotEqual(file["Desktop Entry"][key], file["Desktop Entry"][key + "[es]"])


class Metainfo(unittest.TestCase):
    component = ElementTree.parse(metainfo).getroot()

    def test_is_valid(self) -> None:
        result = run("appstreamcli", "validate", "--no-net", metainfo)
        faults = re.findall(r"^[EW]: \S+ (\S+)", result.stdout, re.MULTILINE)
        # Newer validators ask for a homepage, which the project does not have.
        self.assertTrue(result.returncode == 0 or faults == ["url-homepage-missing"], result.stdout)

    def test_is_in_both_languages(self) -> None:
        for tag in "summary", "p", "li":
            languages = [text.get(LANGUAGE, "en") for text in self.component.iter(tag)]
            self.assertEqual(languages, ["en", "es"] * max(1, len(languages) // 2), tag)

    def test_names_this_version(self) -> None:
        newest = self.component.findall("releases/release")[0].get("version")
        self.assertEqual(run(rebote, "--version").stdout, f"rebote {newest}\n")


unittest.main(argv=sys.argv[:1])
