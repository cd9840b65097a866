/* What each function of the games' library does. */
#include "game/host.h"
#include "played.h"

static Frame *frame_of(const char *source)
{
  g_autoptr(GameAlone) game = game_with(source, "");
  g_autoptr(Run) run = game_alone_run(game);
  State state;
  Frame *frame = frame_new();
  g_autoptr(GError) error = NULL;
  g_assert_true(run_seek(run, 0, &state, NULL));
  game_draw(&game->machine, &state, 0, frame, &error);
  g_assert_no_error(error);
  return frame;
}

static const Drawn *drawn_at(const Frame *frame, guint index)
{
  g_assert_cmpuint(index, <, frame->drawn->len);
  return &g_array_index(frame->drawn, Drawn, index);
}

static void keys_are_pressed_then_held_then_released(void)
{
  g_autoptr(GameAlone) game = game_with(
    "int key; void tick(void) { key = 100 * pressed('a') + 10 * held('A') + released('a'); }",
    "2 press a\n4 release a\n6 press a\n6 release a\n8 press a\n9 blur\n");
  const double expected[] = {0, 0, 110, 10, 1, 0, 111, 0, 110, 1, 0};
  for (int tick = 0; tick < (int)G_N_ELEMENTS(expected); tick++)
    g_assert_cmpfloat(game_value(game, tick, "key"), ==, expected[tick]);
}

static void every_letter_and_digit_is_its_own_key(void)
{
  for (const char *letter = "abcdefghijklmnopqrstuvwxyz0123456789"; *letter; letter++)
    g_assert_cmpstr(key_name(key_of_code(*letter)), ==, ((char[]){*letter, 0}));
}

static void controls_are_those_named_or_asked_about(void)
{
  g_autoptr(GameAlone) game = game_with("int n; void use(int key) { n += held(key); }\n"
                                        "void tick(void) { n += pressed(ENTER); use('7'); }",
                                        "");
  g_assert_cmpuint(machine_controls(&game->machine).keys & KEY_BIT(KEY_ENTER), !=, 0);
  g_assert_false(machine_controls(&game->machine).pointer);
  g_autoptr(Run) run = game_alone_run(game);
  State state;
  g_assert_true(run_seek(run, 1, &state, NULL));
  g_assert_cmpuint(game_state(&state)->asked, ==,
                   KEY_BIT(KEY_ENTER) | KEY_BIT(KEY_FIRST_DIGIT + 7));
}

static void shapes_are_in_order_and_moved_by_the_camera(void)
{
  g_autoptr(Frame) frame = frame_of("void draw(void) {\n"
                                    "  circle(1, 1, 1); background(SKY); color(rgb(300, 16, -4));\n"
                                    "  camera(100, 10); rectangle(130, 20, -10, 5);\n"
                                    "  camera(0, 0); text(1, 2, \"%d <b>\", 7);\n}");
  g_assert_cmpuint(frame->drawn->len, ==, 2);
  g_assert_cmphex(frame->background, ==, 0x7EC8F0);
  g_assert_cmphex(drawn_at(frame, 0)->colour, ==, 0xFF1000);
  g_assert_cmpfloat(drawn_at(frame, 0)->points[0].x, ==, 20);
  g_assert_cmpfloat(drawn_at(frame, 0)->width, ==, 10);
  g_assert_cmpint(drawn_at(frame, 0)->line, ==, 3);
  g_assert_cmpstr(drawn_at(frame, 1)->text, ==, "7 <b>");
}

static void the_table_of_colours_is_the_preludes(void)
{
  for (const NamedColour *each = named_colours; each < named_colours + NAMED_COLOUR_COUNT; each++) {
    g_autofree char *line =
      g_strdup_printf("%s = 0x%06X, +/\\* %c \\*/", each->name, each->colour, each->letter);
    g_assert_true(g_regex_match_simple(line, game_prelude, 0, 0));
  }
}

static void a_picture_is_filled_out_and_a_local_one_is_read_anew(void)
{
  g_autoptr(Frame) frame = frame_of(
    "Picture bird = {\"Y\", \"YOY\"};\n"
    "void draw(void) { sprite(bird, 5, 6);\n"
    "  char dot[1][2] = {\"R\"}; sprite(dot, 0, 0); dot[0][0] = 'G'; sprite(dot, 0, 0); }");
  g_assert_cmpmem(drawn_at(frame, 0)->pixels->letters, 6, "Y..YOY", 6);
  g_assert_cmpfloat(drawn_at(frame, 0)->width, ==, 12);
  g_assert_cmpint(drawn_at(frame, 1)->pixels->letters[0], ==, 'R');
  g_assert_cmpint(drawn_at(frame, 2)->pixels->letters[0], ==, 'G');
}

static void only_tiles_in_view_are_drawn(void)
{
  g_autoptr(Frame) frame = frame_of("Map level = {\"##.#######\", \"#\"};\n"
                                    "void draw(void) { camera(250, 0); tiles(level, 200, '#'); }");
  g_assert_cmpuint(frame->drawn->len, ==, 3);
  g_assert_cmpfloat(drawn_at(frame, 0)->points[0].x, ==, -50);
  g_assert_cmpfloat(drawn_at(frame, 2)->points[0].x, ==, 550);
}

static void a_map_is_read_and_changed_by_place(void)
{
  g_autoptr(GameAlone) game = game_with(
    "Map level = {\"abc\", \"d\"}; int inside, left, past, changed, wide, high;\n"
    "void start(void) { inside = tile_at(level, 10, 29.9, 0); left = tile_at(level, 10, -0.1, 0);\n"
    "  past = tile_at(level, 10, 10, 10); set_tile(level, 10, 0, 10, 'z');\n"
    "  set_tile(level, 10, 1e300, 0, 'z'); changed = level[1][0];\n"
    "  wide = columns(level); high = rows(level); }",
    "");
  g_assert_cmpfloat(game_value(game, 0, "inside"), ==, 'c');
  g_assert_cmpfloat(game_value(game, 0, "left"), ==, ' ');
  g_assert_cmpfloat(game_value(game, 0, "past"), ==, ' ');
  g_assert_cmpfloat(game_value(game, 0, "changed"), ==, 'z');
  g_assert_cmpfloat(game_value(game, 0, "wide") * 10 + game_value(game, 0, "high"), ==, 32);
}

static void things_that_only_meet_do_not_touch(void)
{
  g_autoptr(GameAlone) game = game_with(
    "int meet, overlap; void start(void) {\n"
    "  meet = circles_touch(0, 0, 2, 3, 4, 3) + boxes_touch(0, 0, 5, 5, 5, 0, 5, 5) +\n"
    "         circle_touches_box(-3, -4, 5, 0, 0, 9, 9);\n"
    "  overlap = circles_touch(0, 0, 2, 3, 4, 3.1) + boxes_touch(0, 0, 5, 5, 4.9, 0, 5, 5) +\n"
    "            circle_touches_box(-3, -4, 5.1, 0, 0, 9, 9); }",
    "");
  g_assert_cmpfloat(game_value(game, 0, "meet"), ==, 0);
  g_assert_cmpfloat(game_value(game, 0, "overlap"), ==, 3);
}

static void a_sound_is_in_its_tick_once(void)
{
  g_autoptr(GameAlone) game = game_with("void tick(void) { if (ticks() == 2) { for (int i = 0; i < "
                                        "50; i++) sound(HIT); tone(440, 9); } }",
                                        "");
  g_autoptr(Run) run = game_alone_run(game);
  State state;
  Sound sounds[MAX_SOUNDS_IN_A_TICK];
  g_assert_true(run_seek(run, 2, &state, NULL));
  g_assert_cmpint(game->machine.scene->sounds(NULL, &state, sounds), ==, 2);
  g_assert_cmpint(sounds[0].effect, ==, EFFECT_HIT);
  g_assert_cmpfloat(sounds[1].seconds, ==, 5);
  g_assert_true(run_seek(run, 3, &state, NULL));
  g_assert_cmpint(game->machine.scene->sounds(NULL, &state, sounds), ==, 0);
}

static void restart_keeps_the_sliders_and_throws_new_dice(void)
{
  g_autoptr(GameAlone) game =
    game_with("const double speed = 2; double x = speed, luck; int age;\n"
              "void start(void) { luck = random_between(0, 1); }\n"
              "void tick(void) { x += speed; age = ticks(); if (pressed('R')) restart(); }",
              "2 set speed 5\n4 press r\n");
  g_assert_cmpfloat(game_value(game, 3, "x"), ==, 14);
  g_assert_cmpfloat(game_value(game, 4, "x"), ==, 5);
  g_assert_cmpfloat(game_value(game, 6, "age"), ==, 2);
  g_assert_cmpfloat(game_value(game, 4, "luck"), !=, game_value(game, 3, "luck"));
}

static void chance_in_draw_leaves_the_game_alone(void)
{
  const char *source = "int n; void tick(void) { n = rand(); }\n"
                       "void draw(void) { circle(rand() % 9, 0, 1); }";
  g_autoptr(GameAlone) drawn = game_with(source, "");
  g_autoptr(GameAlone) undrawn = game_with(source, "");
  game_scene_always_draws(drawn->machine.scene);
  g_assert_cmpfloat(game_value(drawn, 9, "n"), ==, game_value(undrawn, 9, "n"));
}

static void misuse_stops_at_its_line(void)
{
  static const char *const rows[][2] = {
    {"void tick(void) { int k = 3;\n held(k); }", "'0' + n"},
    {"void tick(void) { int k = 33;\n held(k); }", "33 is no key"},
    {"void tick(void) { int k = 3;\n sound(k); }", "3 is no sound"},
    {"void draw(void) { int k = -3;\n colour(k); }", "-3 is no colour"},
    {"void draw(void) { double z = 0;\n circle(1, 1 / z, 1); }", "Value number 2"},
    {"void draw(void) { for (int i = 0; i < 30000; i++)\n circle(i, 1, 1); }", "more than 20000"},
    {"void tick(void) { for (int i = 0; i < 9; i++)\n tone(200 + i, 1); }", "at most 8"},
    {"void tick(void) { for (int i = 0; i < 5000; i++)\n printf(\"%d\\n\", i); }", "1000"},
    {"Map m = {\"#\"}; void draw(void) {\n tiles(m, 0, '#'); }", "more than 0"},
    {"void both(int d) { if (!d)\n circle(1, 1, 1); } void tick(void) { both(0); }"
     " void draw(void) { both(1); }",
     "only works inside “draw”"},
    {"void both(int d) { if (d)\n sound(HIT); } void tick(void) { both(0); }"
     " void draw(void) { both(1); }",
     "does not work inside “draw”"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_autoptr(GameAlone) game = game_with(rows[i][0], "");
    g_autoptr(Run) run = game_alone_run(game);
    g_autoptr(GError) error = NULL;
    State state;
    g_test_message("%s", rows[i][0]);
    g_assert_false(run_explain(run, 1, &state, &(TickLog){0}, &error));
    g_test_message("%s", error->message);
    g_assert_true(g_str_has_prefix(error->message, "game.c:2: "));
    g_assert_nonnull(strstr(error->message, rows[i][1]));
  }
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(keys_are_pressed_then_held_then_released);
  TEST(every_letter_and_digit_is_its_own_key);
  TEST(controls_are_those_named_or_asked_about);
  TEST(shapes_are_in_order_and_moved_by_the_camera);
  TEST(the_table_of_colours_is_the_preludes);
  TEST(a_picture_is_filled_out_and_a_local_one_is_read_anew);
  TEST(only_tiles_in_view_are_drawn);
  TEST(a_map_is_read_and_changed_by_place);
  TEST(things_that_only_meet_do_not_touch);
  TEST(a_sound_is_in_its_tick_once);
  TEST(restart_keeps_the_sliders_and_throws_new_dice);
  TEST(chance_in_draw_leaves_the_game_alone);
  TEST(misuse_stops_at_its_line);
  return g_test_run();
}
