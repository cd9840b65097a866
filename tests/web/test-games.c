/* On the same seed and input, the page's game has the desktop's variables, dice, shapes and sounds
 * at every tick. It runs under Node.js and in Chromium. */
#include "agreement.h"
#include "game/frame.h"
#include "game/played.h"
#include "i18n/i18n.h"
#include "sound/synth.h"
#include "workshop/starters.h"

/* Zero has no sign here. */
static void add_numbers(GArray *all, const double *numbers, size_t count)
{
  for (size_t i = 0; i < count; i++)
    g_array_append_vals(all, &(double){numbers[i] + 0.0}, 1);
}

#define ADD(all, ...)                                                                              \
  add_numbers(all, (double[]){__VA_ARGS__}, sizeof((double[]){__VA_ARGS__}) / sizeof(double))

static guint32 hash_of_numbers(const GArray *numbers)
{
  return hash_of(numbers->data, numbers->len * sizeof(double));
}

static guint32 hash_of_frame(const Frame *frame)
{
  g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(double));
  ADD(all, frame->background);
  for (guint i = 0; i < frame->drawn->len; i++) {
    const Drawn *drawn = &g_array_index(frame->drawn, Drawn, i);
    const Pixels *pixels = drawn->pixels;
    bool is_stroked = drawn->kind == DRAWN_RING || drawn->kind == DRAWN_LINE;
    ADD(all, drawn->kind, drawn->colour, drawn->opacity, drawn->width, drawn->height, drawn->turn,
        drawn->flipped, drawn->is_tile, pixels ? pixels->columns : 0,
        is_stroked ? drawn->thickness : 0);
    for (size_t corner = 0; corner < G_N_ELEMENTS(drawn->points); corner++)
      ADD(all, drawn->points[corner].x, drawn->points[corner].y);
    for (const char *letter = drawn->text; letter && *letter; letter++)
      ADD(all, (guchar)*letter);
    for (int letter = 0; pixels && letter < pixels->columns * pixels->rows; letter++)
      ADD(all, (guchar)pixels->letters[letter]);
  }
  return hash_of_numbers(all);
}

static void expect_tick(GString *expected, const Program *program, const State *state,
                        const Frame *frame)
{
  const GameState *game = game_state(state);
  g_autoptr(GArray) sounds = g_array_new(FALSE, FALSE, sizeof(double));
  for (const Sound *sound = game->sounds; sound < game->sounds + game->sound_count; sound++)
    ADD(sounds, sound->effect, sound->hertz, sound->seconds);
  g_string_append_printf(expected, "tick %d: variables %u, dice %llu, sounds %u, %u shapes %u\n",
                         state->tick, hash_of(game_memory(state), program_kept_size(program)),
                         game->game.random.state, hash_of_numbers(sounds), frame->drawn->len,
                         hash_of_frame(frame));
}

/* Presses, releases and taps that are over within a tick, and the pointer. */
static char *random_events(guint32 seed, int ticks)
{
  static const char *const keys[] = {"left", "right", "up", "down", "space", "enter", "click",
                                     "w",    "a",     "s",  "d",    "z",     "7"};
  Random random = {seed};
  GString *events = g_string_new("");
  for (int tick = 1; tick <= ticks; tick++) {
    while (random_chance(&random, 0.35)) {
      const char *key = keys[random_below(&random, G_N_ELEMENTS(keys))];
      if (random_chance(&random, 0.6))
        g_string_append_printf(events, "%d press %s\n", tick, key);
      if (random_chance(&random, 0.5))
        g_string_append_printf(events, "%d release %s\n", tick, key);
    }
    if (random_chance(&random, 0.1)) {
      int x = random_below(&random, GAME_WIDTH);
      g_string_append_printf(events, "%d pointer %d.125 %d.7\n", tick, x,
                             random_below(&random, GAME_HEIGHT));
    }
  }
  return g_string_free(events, FALSE);
}

/* Returns whether it ran to the end with no fault. */
static bool add_game(Agreement *agreement, const char *source, guint32 seed, int ticks)
{
  g_autofree char *events = random_events(seed, ticks);
  g_autoptr(GameAlone) game = game_with(source, events);
  game->seed = seed;
  Program *program = game_compile(source, &(Remarks){0});
  g_ptr_array_add(agreement->programs, program);
  agreement_begin_case(agreement, source);
  game_write_data(g_string_append(agreement->calls, "tellGame("), program);
  g_string_append_printf(agreement->calls, ", %u, %d, ", seed, ticks);
  json_add_text(agreement->calls, events);
  g_string_append(agreement->calls, ");\n");

  g_autoptr(Run) run = game_alone_run(game);
  g_autoptr(Frame) frame = frame_new();
  g_autoptr(GError) error = NULL;
  g_autofree State *state = g_new(State, 1);
  for (int tick = 0; tick <= ticks && run_seek(run, tick, state, &error) &&
                     game_draw(&game->machine, state, 0, frame, &error);
       tick++)
    expect_tick(agreement->expected, program, state, frame);
  if (error) {
    const char *after_line = strstr(error->message, ": ") + 2;
    g_string_append_printf(agreement->expected, "line %d%s\n", error_culprit(error)->line,
                           strstr(after_line, ": "));
  }
  return !error;
}

static void add_sounds(Agreement *agreement)
{
  agreement_begin_case(agreement, "the synthesiser");
  for (int effect = 0; effect <= EFFECT_TONE; effect++) {
    g_autoptr(GArray) samples = g_array_new(FALSE, FALSE, sizeof(double));
    for (int i = 0; i < synth_length(effect, 440.5, 0.3); i++)
      ADD(samples, synth_limit(4 * synth_sample(effect, 440.5, 0.3, i)));
    g_string_append_printf(agreement->calls, "tellSound(%d, 440.5, 0.3);\n", effect);
    g_string_append_printf(agreement->expected, "%u samples %u\n", samples->len,
                           hash_of_numbers(samples));
  }
}

static void compare_starters(const char *engine)
{
  g_auto(Agreement) agreement = agreement_new();
  g_autoptr(GPtrArray) starters = starters_built_in();
  for (guint i = 0; i < starters->len; i++) {
    const Starter *starter = starters->pdata[i];
    g_assert_true(add_game(&agreement, starter->source, 1 + i, 900));
    g_assert_true(add_game(&agreement, starter->source, G_MAXUINT32 - i, 300));
  }
  g_autofree char *library = test_file("web/programs/library.c");
  g_assert_true(add_game(&agreement, library, 7, 400));
  add_sounds(&agreement);
  assert_page_agrees(&agreement, engine);
}

static void every_starter_has_the_desktop_s_bits_under_node(void)
{
  compare_starters("node");
}

/* WEB_ENGINE names another browser's command. */
static void every_starter_has_the_desktop_s_bits_in_chromium(void)
{
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "web", "chromium.py", NULL);
  g_autofree char *quoted = g_shell_quote(path);
  g_autofree char *engine = g_strconcat("python3 ", quoted, NULL);
  compare_starters(g_getenv("WEB_ENGINE") ? g_getenv("WEB_ENGINE") : engine);
}

static void the_library_s_faults_have_the_same_line_and_words(void)
{
  static const char *const bodies[][2] = {
    /* in `tick`, and in `draw` */
    {"void (*shape)(double, double, double) = circle; shape(1, 2, 3);", ""},
    {"", "void (*play)(int) = sound; play(HIT);"},
    {"", "if (n == 3) *p = 9;"},
    {"", "if (n == 3) memset(level, 1, 2);"},
    {"*(double *)&pull = 3;", ""},
    {"held(n);", ""},
    {"sound(n);", ""},
    {"for (int i = 0; i < n; i++) tone(100 + i, 1);", ""},
    {"tone(1, 1.0 / (n - 3));", ""},
    {"tile_at(level, -n / 3.0, 0, 0);", ""},
    {"tile_at(level, n - 1, 0, 0);", ""},
    {"void *map = bird; set_tile((const char **)map, 9, 0, 0, 'x');", ""},
    {"int (*count)(const void *) = rows; count(p);", ""},
    {"const char **map = NULL; rows(map);", ""},
    {"{ char row[] = \"ab\"; bird[0] = row; }", "sprite(bird, 0, 0);"},
    {"for (int i = 0; i < 400 * n; i++) puts(\"\");", ""},
    {"while (n > 2) held(UP);", ""},
    {"", "while (n > 2) distance(1, 2, 3, 4);"},
    {"", "colour(-n);"},
    {"", "colour(rgb(0, 0, sqrt(-n)));"},
    {"", "line(0, 0, 1.0 / (n - 3), 0);"},
    {"", "while (n > 2) circle(1, 2, 3);"},
    {"", "while (n > 2) text(0, 0, \"%200d\", 1);"},
    {"", "static const char big[300][2] = {\"\"}; sprite(big, 0, 0);"},
  };
  for (Language language = 0; language < LANGUAGE_COUNT; language++) {
    language_choose(language);
    g_auto(Agreement) agreement = agreement_new();
    for (size_t i = 0; i < G_N_ELEMENTS(bodies); i++) {
      g_autofree char *source =
        g_strdup_printf("const double pull = 1; int n, *p = &n;\n"
                        "Picture bird = {\"Y\"}; Map level = {\"#\"};\n"
                        "void tick(void) { n++;\n%s }\nvoid draw(void) {\n%s }",
                        bodies[i][0], bodies[i][1]);
      if (add_game(&agreement, source, 1, 20))
        g_error("no fault in:\n%s", source);
    }
    assert_page_agrees(&agreement, "node");
  }
  language_choose(LANGUAGE_ENGLISH);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(every_starter_has_the_desktop_s_bits_under_node);
  TEST(the_library_s_faults_have_the_same_line_and_words);
  TEST(every_starter_has_the_desktop_s_bits_in_chromium);
  return g_test_run();
}
