"""Uses Rebote as a pupil would, from the zip in Spanish and from the installer in English.

drive.py FOLDER ZIP INSTALLER [--starts COUNT]; it leaves screenshots in FOLDER.
"""
import base64
import os
import shutil
import sys
import unittest
import unittest.mock
import zipfile
from pathlib import Path

from desktop import Desktop, Window, output_of, wait_for

work, portable_zip, installer = (Path(argument) for argument in sys.argv[1:4])
samples = Path(__file__).parents[2] / "tests/install"

# All on one line, and with each sign that a Spanish keyboard has under AltGr.
FIX = ("void walls(Court *game) { Ball *b = &game->ball; Walls w = game->wall; "
       "double r[1] = {b->radius}; "
       "if (b->y - r[0] <= w.top || 0) b->vy = fabs(b->vy); "
       "if (b->y + r[0] >= w.bottom) b->vy = -fabs(b->vy); "
       "if (b->x - r[0] <= w.left) b->vx = fabs(b->vx); "
       "if (b->x + r[0] >= w.right) b->vx = -fabs(b->vx); }")


def holds(file: Path, text: str) -> bool:
    return file.exists() and text in file.read_text(encoding="utf-8")


class Package(unittest.TestCase):
    """What must hold for either package. Its subclass puts Rebote in `home`."""
    desktop: Desktop
    home: Path
    data: Path
    sticky_title: str
    worksheet_word: str
    chooser_title: str
    share_button: tuple[int, int]

    def tearDown(self) -> None:
        self.desktop.photograph(work / f"{self.id().partition('.')[2]}.png")
        self.desktop.switch_off()

    def double_click(self, *arguments: str) -> None:
        self.desktop.start(self.home / "Rebote.exe", *arguments)

    def rebote(self, *arguments: str, status: int = 0) -> str:
        given, printed = self.desktop.run(self.home / "rebote.com", *arguments)
        self.assertEqual(given, status, printed)
        return printed

    def test_a_double_click_opens_no_console(self) -> None:
        for program in ("Rebote.exe", "bin/rebote.exe"):
            self.assertIn("(Windows GUI)", output_of("objdump", "-p", self.home / program))

    def test_commands_print_and_give_their_status(self) -> None:
        self.assertIn(self.sticky_title, self.rebote("list"))
        self.assertIn("sticky", self.rebote("trace", "bounce/stiky", status=2))
        self.assertIn("nada.c", self.rebote("check", "nada.c", status=1))

    def test_no_thread_lists_the_installed_programs(self) -> None:
        """It would load xmllite.dll, and now and then hang the start: see patches/glib2.0.patch."""
        with unittest.mock.patch.dict(os.environ, WINEDEBUG="+loaddll"):
            loaded = self.rebote("check", "bounce")
        self.assertIn("libgio", loaded)
        self.assertNotIn("xmllite", loaded)

    def test_a_worksheet_and_a_class_are_made_in_a_folder_with_accents(self) -> None:
        folder = self.desktop.drive / "2º B, mañana"
        folder.mkdir(exist_ok=True)
        shutil.copy(samples / "Ana.ini", folder)
        self.rebote("worksheet", "bounce", "-o", self.desktop.path_of(folder / "hoja.pdf"))
        self.assertIn(self.worksheet_word, output_of("pdftotext", folder / "hoja.pdf", "-"))
        self.assertRegex(self.rebote("class", self.desktop.path_of(folder)), "(?m)^Ana[,;]")

    def test_a_fix_is_typed_and_passes_and_outlasts_a_power_cut(self) -> None:
        self.double_click("bounce/sticky")
        window = Window(self.sticky_title)
        self.assertEqual(window.edges(), (0, 0, Desktop.WIDTH, Desktop.HEIGHT - Desktop.TASKBAR))
        window.press("ctrl+e", "ctrl+a", "BackSpace")
        window.type(FIX)
        window.press("ctrl+Return")
        progress = self.data / "progress.ini"
        wait_for("the fix to pass", lambda: holds(progress, "fix-passed=true"))
        self.desktop.switch_off()

        self.double_click("bounce/sticky")
        Window(self.sticky_title).press("alt+Right")
        wait_for("the next step", lambda: not holds(progress, "place=bounce/sticky"))
        self.assertTrue(holds(progress, FIX))

    def test_a_game_sounds_and_is_shared(self) -> None:
        game, heard = self.desktop.drive / "mi pitón.c", self.desktop.drive / "heard"
        shutil.copy(samples / "games/beeper.c", game)
        heard.write_bytes(b"")
        os.environ.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=self.desktop.path_of(heard))
        self.double_click(self.desktop.path_of(game))
        window = Window("mi pit.*Rebote")
        wait_for("a sound", lambda: heard.read_bytes().strip(b"\0"))

        window.click(*self.share_button)
        chooser = Window(self.chooser_title)
        chooser.click(600, 468)
        chooser.press("Home", "shift+End")
        chooser.type(f"C:\\from {type(self).__name__}")
        chooser.press("Return")
        page = self.desktop.drive / f"from {type(self).__name__}.html"
        wait_for("the page", lambda: holds(page, base64.b64encode(game.read_bytes()).decode()))


class Zip(Package):
    sticky_title = "La pelota se queda pegada"
    worksheet_word = "Nombre"
    chooser_title = "Ponle nombre"
    share_button = (963, 23)

    @classmethod
    def setUpClass(cls) -> None:
        cls.desktop = Desktop(work / "locales", "es_ES")
        output_of("setxkbmap", "es")
        zipfile.ZipFile(portable_zip).extractall(cls.desktop.drive / "Mi memoria, año 1")
        cls.home = cls.desktop.drive / "Mi memoria, año 1/Rebote"
        cls.data = cls.home / "data/rebote"


class Installer(Package):
    sticky_title = "The ball gets stuck"
    worksheet_word = "Name"
    chooser_title = "Name your game"
    share_button = (995, 23)

    @classmethod
    def setUpClass(cls) -> None:
        cls.desktop = Desktop(work / "locales", "en_US")
        output_of("setxkbmap", "us")
        output_of("wine", installer, "/S")
        cls.home = cls.desktop.user_folder() / "AppData/Local/Programs/Rebote"
        cls.data = cls.desktop.user_folder() / "AppData/Roaming/rebote"

    def test_uninstalling_leaves_only_the_pupils_work(self) -> None:
        self.double_click("bounce/sticky")
        Window(self.sticky_title).press("ctrl+q")
        output_of("wineserver", "--wait")
        output_of("wine", self.home / "uninstall.exe", "/S")
        wait_for("the folder to go", lambda: not self.home.exists())
        self.assertTrue(holds(self.data / "progress.ini", "[bounce/sticky]"))


def start_many_times(count: int) -> None:
    Zip.setUpClass()
    for start in range(count):
        Zip.desktop.start(Zip.home / "Rebote.exe", "bounce/sticky")
        Window(Zip.sticky_title)
        Zip.desktop.switch_off()
        print(f"start {start + 1} of {count} opened its window", flush=True)


if sys.argv[4:5] == ["--starts"]:
    start_many_times(int(sys.argv[5]))
else:
    unittest.main(argv=sys.argv[:1], defaultTest=sys.argv[4:] or ["Zip", "Installer"], verbosity=2)
