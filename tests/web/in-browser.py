"""What a player meets on an exported page, in real Chromium."""
import csv
import itertools
import tempfile
import unittest
from pathlib import Path
from string import ascii_lowercase

from chromium import Browser, chromium
from visit import Visit, rebote

STARTERS = Path(__file__).parents[2] / "data" / "starters"
RED, SKY, YELLOW, BLACK = 0xE5383B, 0x7EC8F0, 0xFFD93B, 0x14161F

TELLS_KEYS = r"""
void tick(void)
{
  printf("%d%d%d %d %d%d %.0f %.0f\n", held(LEFT), held(RIGHT), held(SPACE), held('w'),
         pressed(CLICK), released(CLICK), pointer_x(), pointer_y());
}
"""


class Page(unittest.TestCase):
    browser: Browser

    @classmethod
    def setUpClass(cls) -> None:
        cls.browser = cls.enterClassContext(chromium())

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def export(self, games: dict[str, str], *options: str) -> None:
        for title, source in games.items():
            (self.folder / f"{title}.c").write_text(source, encoding="utf-8")
        rebote(self.folder, "export", *(f"{title}.c" for title in games), "-o", "page.html",
               *options)

    def visit(self, query: str = "", touch: bool = False, held_frames: bool = True) -> Visit:
        address = (self.folder / "page.html").as_uri() + query
        page = Visit(self.browser, address, touch, held_frames)
        self.addCleanup(self.leave, page, address)
        return page

    def leave(self, page: Visit, address: str) -> None:
        page.close()
        asked = {event["request"]["url"] for event in page.events("Network.requestWillBeSent")}
        self.assertEqual({url for url in asked if not url.startswith("data:")}, {address})
        self.assertEqual(page.complaints(), [])

    def play(self, source: str, touch: bool = False) -> Visit:
        self.export({"game": source})
        return self.visit(touch=touch)

    def next_line(self, page: Visit) -> str:
        page.frames(1)
        return page.logged()[-1]

    def test_it_plays_by_itself_and_paints_each_kind_of_shape(self) -> None:
        self.export({"game": """
            Picture dot = {"R.", ".#"};
            Map level = {"", " #"};
            void draw(void) {
              background(ticks() > 2 ? SKY : BLACK); colour(RED);
              tiles(level, 20, '#'); circle(100, 100, 20); thickness(8); ring(200, 100, 30);
              line(300, 50, 300, 150); triangle(400, 50, 450, 150, 350, 150);
              rectangle(560, 150, -40, -40); text_size(200); title(560, 300, "|");
              colour(YELLOW); sprite_size(20); sprite(dot, 100, 300);
              sprite_flip(true); sprite(dot, 200, 300); sprite_turn(PI / 2); sprite(dot, 300, 300);
            }"""})
        page = self.visit(held_frames=False)
        page.wait_until("host.tick > 2")
        for colour, places in {
            RED: [(30, 30), (100, 100), (230, 100), (300, 100), (400, 120), (540, 130), (560, 300),
                  (90, 290), (210, 290), (310, 310)],
            YELLOW: [(110, 310), (190, 310), (290, 290)],
            SKY: [(10, 10), (125, 100), (200, 100), (110, 290), (360, 60)],
        }.items():
            self.assertEqual([page.colour_at(*place) for place in places], [colour] * len(places))

    def test_a_title_too_wide_for_the_stage_shrinks_to_fit(self) -> None:
        page = self.play("""void draw(void) {
            background(SKY); colour(RED); text_size(400); title(320, 200, "████████");
        }""")
        page.frames(2)
        self.assertEqual([page.colour_at(x, 200) for x in (4, 30, 610, 636)], [SKY, RED, RED, SKY])
        self.assertEqual(page.colour_at(280, 80), SKY)

    def test_real_keys_give_the_numbers_of_a_trace(self) -> None:
        source = (STARTERS / "breakout.c").read_text(encoding="utf-8")
        self.export({"game": source})
        events = [(5, "space", True), (6, "space", False), (20, "left", True), (45, "left", False),
                  (90, "right", True), (130, "right", False), (400, "space", True)]
        (self.folder / "keys").write_text("".join(
            f"{tick} {'press' if down else 'release'} {key}\n" for tick, key, down in events))
        trace = rebote(self.folder, "trace", "page.html", "--seed=7", "--input=keys", "--ticks=500")
        last = list(csv.DictReader(trace.splitlines()))[-1]

        page = self.visit("?seed=7")
        for tick, key, down in events:
            page.frames(tick - 1 - page.evaluate("host.tick"))
            page.key(" " if key == "space" else f"Arrow{key.title()}", down)
        page.frames(500 - page.evaluate("host.tick"))
        values = page.evaluate("machine.variables.filter(({size}) => size === 8)"
                               ".map(({name, address}) => [name, real(address)])")
        ours = {name: value for name, value in values if name in last}
        self.assertGreater(len(ours), 3)
        self.assertEqual(ours, {name: float(last[name]) for name in ours})

    def test_each_opening_throws_new_dice(self) -> None:
        self.export({"game": 'void start(void) { printf("%d %d\\n", rand(), rand()); }'})
        self.assertNotEqual(self.visit().logged(), self.visit().logged())

    def test_sixty_ticks_a_second_on_any_display_and_after_a_hidden_tab(self) -> None:
        page = self.play(TELLS_KEYS)
        for hertz in (30, 60, 75, 120, 144, 240):
            before = len(page.logged())
            page.frames(2 * hertz, hertz)
            self.assertEqual(len(page.logged()) - before, 120, hertz)
        before = len(page.logged())
        page.frames(1, 1 / 600)
        self.assertLessEqual(len(page.logged()) - before, 6)
        before = len(page.logged())
        page.frames(120, 120)
        self.assertEqual(len(page.logged()) - before, 60)

    def test_a_game_too_slow_for_the_machine_gets_one_tick_a_frame(self) -> None:
        page = self.play(TELLS_KEYS)
        page.evaluate("machine.print = () => (frameTime += 100)")
        page.frames(5)
        self.assertEqual(page.evaluate("host.tick"), 5)

    def test_keys_and_the_mouse(self) -> None:
        page = self.play(TELLS_KEYS)
        page.key("ArrowLeft", True)
        page.key("W", True, "KeyZ")
        self.assertEqual(self.next_line(page), "100 1 00 320 200")
        page.key("w", False, "KeyZ")
        page.click(page.place("#stage", 0.25, 0.75))
        self.assertEqual(self.next_line(page), "100 0 11 160 300")
        page.evaluate("dispatchEvent(new Event('blur'))")
        self.assertEqual(self.next_line(page), "000 0 00 160 300")

    def test_several_fingers_at_once_and_one_that_slides(self) -> None:
        page = self.play(TELLS_KEYS, touch=True)
        left, right, space = (page.place(f"[data-key={key}]") for key in ("left", "right", "space"))
        page.touch("Start", {1: left})
        page.touch("Start", {1: left, 2: space})
        self.assertEqual(self.next_line(page), "101 0 00 320 200")
        page.touch("Move", {1: right, 2: space})
        page.touch("Start", {1: right, 2: space, 3: page.place("#stage", 0.5, 0.25)})
        self.assertEqual(self.next_line(page), "011 0 10 320 100")
        page.touch("End", {2: space})
        self.assertEqual(self.next_line(page), "010 0 00 320 100")
        page.touch("Cancel", {})
        self.assertEqual(self.next_line(page), "000 0 01 320 100")

    def test_buttons_are_for_keys_that_are_named_or_asked_about(self) -> None:
        page = self.play("int key = 'q';\n"
                         "void tick(void) { if ((ticks() > 5 && held(key)) ||\n"
                         "                      (!key && held(ENTER))) key++; }",
                         touch=True)
        self.assertEqual(page.words("kbd"), ["Enter"])
        page.frames(10)
        self.assertEqual(page.words("kbd"), ["Q", "Enter"])

    def test_digits_lie_as_on_a_telephone(self) -> None:
        page = self.play("int n; void start(void) { n = held(ENTER);\n"
                         "  for (int i = 0; i < 10; i++) n += held('0' + i); }", touch=True)
        self.assertEqual(page.words("kbd"), [*"1234567890", "Enter"])
        for size in ((320, 568), (844, 340)):
            page.resize(*size)
            rows = itertools.groupby(box["top"] for box in page.boxes(".pad kbd"))
            self.assertEqual([len(list(row)) for _, row in rows], [3, 3, 3, 1])

    def test_it_fits_any_screen_with_nothing_on_top_of_anything(self) -> None:
        for letters, last in (("", "SPACE"), ("wasd", "ENTER"), ("wasdzx", "ENTER"),
                              ("zx", "SPACE"), ("123456789", "SPACE"), ("0123456789z", "ENTER"),
                              (ascii_lowercase, "0")):
            page = self.play(f"""int n; void start(void) {{
                for (const char *key = "{letters}"; *key; key++) n += held(*key);
                for (int key = LEFT; key <= {last}; key++) n += held(key); }}""", touch=True)
            for width, height in ((320, 568), (568, 320), (390, 760), (844, 340), (1024, 768)):
                with self.subTest(letters=letters, width=width, height=height):
                    page.resize(width, height)
                    boxes = page.boxes("#stage, kbd, #tools")
                    for box in boxes:
                        self.assertTrue(0 <= box["left"] and box["right"] <= width and
                                        0 <= box["top"] and box["bottom"] <= height, box)
                        self.assertGreaterEqual(box["height"], 30)
                    for a, b in itertools.combinations(boxes, 2):
                        self.assertFalse(a["left"] < b["right"] and b["left"] < a["right"] and
                                         a["top"] < b["bottom"] and b["top"] < a["bottom"], (a, b))
                    [stage] = page.boxes("#stage")
                    self.assertAlmostEqual(stage["width"] / stage["height"], 1.6, places=1)
                    self.assertGreaterEqual(stage["width"], 0.39 * width)

    def test_a_fault_is_told_in_the_page_s_language_and_the_game_can_start_again(self) -> None:
        self.export({"game": "void tick(void)\n{\n  while (ticks() == 3) {}\n}\n"}, "--lang=es")
        page = self.visit()
        self.assertEqual(page.boxes("#fault"), [])
        page.frames(10)
        heading, code, cause = page.words("#fault > :not(button)")
        self.assertEqual(heading, "El juego se ha detenido en la línea 3")
        self.assertEqual(code, "while (ticks() == 3) {}")
        self.assertIn("20 millones", cause)
        page.click(page.place("#retry"))
        page.frames(2)
        self.assertEqual((page.boxes("#fault"), page.evaluate("host.tick")), ([], 1))

    def test_endless_printing_does_not_flood_the_console(self) -> None:
        page = self.play('void start(void) { for (;;) puts("again"); }')
        self.assertEqual(page.words("#fault-heading"), ["The game stopped at line 1"])
        self.assertEqual(len(page.logged()), 1000)

    def test_a_game_s_words_stay_words(self) -> None:
        title = "<img src=x> &amp; <!-- \u2028 {{script}} \"'"
        words = "</script><!--<script>\u2028</template><b>%s$&"
        source = f'// {words}\nvoid start(void) {{ puts("{words}"); char few[2];\n' \
                 f'strcpy(few, "<i>"); }}'
        self.export({title: source})
        page = self.visit()
        self.assertEqual(page.logged(), [words])
        self.assertEqual(page.words("title, h1"), [title, title])
        self.assertEqual(page.words("#fault-code"), ['strcpy(few, "<i>"); }'])
        page.click(page.place("#read"))
        self.assertEqual(page.words("li"), source.split("\n"))
        self.assertEqual(page.words("img, b, i"), [])

    def test_the_policy_refuses_any_other_script(self) -> None:
        page = self.play("")
        page.evaluate("document.body.appendChild(document.createElement('script')).text ="
                      "'window.intruded = true'")
        self.assertIsNone(page.evaluate("window.intruded"))
        page.browser.events = [event for event in page.browser.events
                               if event["method"] != "Log.entryAdded"]

    def test_sound_starts_with_a_key_and_muting_is_remembered(self) -> None:
        def voices_after_space(page: Visit) -> int:
            page.evaluate("started = 0; AudioBufferSourceNode.prototype.start = function () {"
                          "started += this.buffer.getChannelData(0).some((sample) => sample > 0.1);"
                          "AudioScheduledSourceNode.prototype.start.call(this); }")
            page.key(" ", True, "Space")
            page.key(" ", False, "Space")
            page.frames(1)
            return int(page.evaluate("started"))

        page = self.play("void tick(void) { if (pressed(SPACE)) { sound(COIN); tone(440, 1); } }")
        self.assertEqual(voices_after_space(page), 2)
        page.click(page.place("#mute"))
        self.assertEqual(voices_after_space(page), 0)
        page = self.visit()
        self.assertEqual(voices_after_space(page), 0)
        page.click(page.place("#mute"))
        self.assertEqual(voices_after_space(page), 2)

    def test_several_games_get_a_chooser(self) -> None:
        self.export({"Red": "void draw(void) { background(RED); }",
                     "Stuck": "void start(void) { for (;;) {} }",
                     "Sky": "void draw(void) { background(cos(0) ? SKY : RED); }"})
        page = self.visit()
        self.assertEqual(page.words("h1, a b"), ["page", "Red", "Stuck", "Sky"])
        page.wait_until("blankCards.size === 0")
        self.assertEqual([page.colour_at(9, 9, f"a:nth-child({n}) canvas") for n in (1, 2, 3)],
                         [RED, BLACK, SKY])
        for place, title, colour in ((3, "Sky", SKY), (1, "Red", RED)):
            page.click(page.place(f"a:nth-child({place})"))
            page.wait_until("document.getElementById('chooser').hidden")
            self.assertEqual((page.words("h1"), page.colour_at(9, 9)), ([title], colour))
            page.click(page.place("#back"))
            page.wait_until("!document.getElementById('chooser').hidden")
        self.assertEqual(self.play("").boxes("#back, #chooser"), [])


if __name__ == "__main__":
    unittest.main()
