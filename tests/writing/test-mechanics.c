/* Each mechanic of Add…, alone and with each other one, does what it says. */
#include "lesson/library.h"
#include "running.h"
#include "workshop/writing/mechanics.h"

/* As it was, if it has that mechanic already. */
static char *with(Mechanic mechanic, const char *text)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(Edits) edits = mechanic_add(mechanic, text, &error);
  if (!edits)
    g_assert_cmpstr(error->message, ==, _("Your game has that already."));
  return edits ? edits_apply(edits, text) : g_strdup(text);
}

static const Drawn *last_drawn(const Running *running, DrawnKind kind, double width)
{
  for (guint i = running->frame->drawn->len; i-- > 0;) {
    const Drawn *drawn = &g_array_index(running->frame->drawn, Drawn, i);
    if (drawn->kind == kind && drawn->width == width)
      return drawn;
  }
  return NULL;
}

static Point place_of(const Drawn *drawn)
{
  return (Point){drawn->points->x + drawn->camera.x, drawn->points->y + drawn->camera.y};
}

/* Every game here is given a picture last, which shows where its player is. */
static Point player(const Running *running)
{
  return place_of(last_drawn(running, DRAWN_SPRITE, 24));
}

static int quantity(const Running *running, const char *english, const char *spanish)
{
  int found = scene_find_quantity(running->play->scene, english, NULL);
  return found >= 0 ? found : scene_find_quantity(running->play->scene, spanish, NULL);
}

static double value(Running *running, const char *english, const char *spanish)
{
  int index = quantity(running, english, spanish);
  run_ticks(running, 1, NULL, 0);
  return state_get(&running->state, running->play->scene, index);
}

static void put(Running *running, const char *english, const char *spanish, double number)
{
  Event event =
    event_value(running->state.tick + 1, EVENT_PUT, quantity(running, english, spanish), number);
  run_ticks(running, 1, &event, 1);
}

static bool has_sounded(const Running *running, Effect effect)
{
  const GameState *state = game_state(&running->state);
  for (int i = 0; i < state->sound_count; i++)
    if (state->sounds[i].effect == effect)
      return true;
  return false;
}

static bool shows(const Running *running, const char *start)
{
  for (guint i = 0; i < running->frame->drawn->len; i++) {
    const char *text = g_array_index(running->frame->drawn, Drawn, i).text;
    if (text && g_str_has_prefix(text, start))
      return true;
  }
  return false;
}

static const char *either(const char *english, const char *spanish)
{
  return language_current() == LANGUAGE_SPANISH ? spanish : english;
}

static bool keys_move(Running *running)
{
  g_autofree State *start = g_memdup2(&running->state, sizeof *start);
  double places[3];
  for (int i = 0; i < 3; i++) {
    running->state = *start;
    hold_for(running, (Key[]){KEY_LEFT, KEY_P, KEY_RIGHT}[i], 6);
    places[i] = player(running).x;
  }
  return places[0] < places[1] && places[1] < places[2];
}

static bool falls_and_lands(Running *running)
{
  double start = player(running).y;
  double lowest = start;
  for (int tick = 0; tick < 100; tick++) {
    run_ticks(running, 1, NULL, 0);
    lowest = fmax(lowest, player(running).y);
  }
  return lowest >= start && lowest > 200 && lowest < 420;
}

static bool bounces(Running *running)
{
  double lowest = 0;
  for (int tick = 0; tick < 240 && player(running).y > lowest - 20; tick++) {
    run_ticks(running, 1, NULL, 0);
    lowest = fmax(lowest, player(running).y);
  }
  return player(running).y <= lowest - 20;
}

static bool jumps(Running *running)
{
  for (int tick = 0; tick < 300; tick++) {
    double before = player(running).y;
    Event key =
      event_key(running->state.tick + 1, tick % 2 ? EVENT_RELEASE : EVENT_PRESS, KEY_SPACE);
    run_ticks(running, 1, &key, 1);
    if (has_sounded(running, EFFECT_JUMP)) {
      run_ticks(running, 6, NULL, 0);
      if (player(running).y < before - 30)
        return true;
    }
  }
  return false;
}

static bool has_a_picture(Running *running)
{
  return last_drawn(running, DRAWN_SPRITE, 24) != NULL;
}

/* It is given keys, and walks into the blocks on the left of the pit. */
static bool blocks_are_solid(Running *running)
{
  hold_for(running, KEY_DOWN, 50);
  for (int step = 0; step < 12; step++) {
    hold_for(running, KEY_LEFT, 3);
    Point at = player(running);
    if (at.y > 350 && at.y < 400 && at.x < 250 && at.x > 0)
      return false;
  }
  return last_drawn(running, DRAWN_RECTANGLE, 40) != NULL;
}

static bool coin_scores(Running *running)
{
  put(running, "coin_x", "moneda_x", -500);
  double before = value(running, "score", "puntos");
  put(running, "coin_y", "moneda_y", player(running).y);
  put(running, "coin_x", "moneda_x", player(running).x);
  return has_sounded(running, EFFECT_COIN) && value(running, "score", "puntos") > before;
}

static bool shoots(Running *running)
{
  double start = player(running).y;
  hold_for(running, key_of_character('x'), 5);
  const Drawn *shot = last_drawn(running, DRAWN_CIRCLE, 8);
  return shot && place_of(shot).y < start - 40;
}

static bool shows_score(Running *running)
{
  put(running, "score", "puntos", 4200);
  for (guint i = 0; i < running->frame->drawn->len; i++) {
    const char *text = g_array_index(running->frame->drawn, Drawn, i).text;
    if (text && strstr(text, "4200"))
      return true;
  }
  return false;
}

static bool loses_lives(Running *running)
{
  double before = value(running, "lives", "vidas");
  put(running, "rock_x", "roca_x", player(running).x);
  put(running, "rock_y", "roca_y", player(running).y);
  return value(running, "lives", "vidas") == before - 1;
}

static bool counts_down(Running *running)
{
  bool starts_at_five = shows(running, either("Time: 5", "Tiempo: 5"));
  put(running, "timer", "reloj", 1);
  return starts_at_five && has_sounded(running, EFFECT_BLIP);
}

static bool ends_and_restarts(Running *running)
{
  put(running, "lives", "vidas", 0);
  double y = player(running).y;
  hold_for(running, KEY_DOWN, 5);
  bool is_over = shows(running, either("Game over", "Fin de la partida")) && player(running).y == y;
  hold_for(running, KEY_ENTER, 1);
  return is_over && value(running, "lives", "vidas") > 0;
}

static bool (*const works[MECHANIC_COUNT])(Running *running) = {
  [MECHANIC_KEYS] = keys_move,        [MECHANIC_GRAVITY] = falls_and_lands,
  [MECHANIC_BOUNCE] = bounces,        [MECHANIC_JUMP] = jumps,
  [MECHANIC_PICTURE] = has_a_picture, [MECHANIC_MAP] = blocks_are_solid,
  [MECHANIC_COIN] = coin_scores,      [MECHANIC_SHOOTING] = shoots,
  [MECHANIC_SCORE] = shows_score,     [MECHANIC_LIVES] = loses_lives,
  [MECHANIC_TIMER] = counts_down,     [MECHANIC_GAME_OVER] = ends_and_restarts,
};

static bool does_what_it_says(Mechanic mechanic, const char *text)
{
  g_autofree char *steered = mechanic == MECHANIC_MAP ? with(MECHANIC_KEYS, text) : g_strdup(text);
  g_autofree char *marked =
    mechanic == MECHANIC_PICTURE ? g_strdup(text) : with(MECHANIC_PICTURE, steered);
  assert_compiles(marked, 0);
  g_autoptr(Running) running = running_new(marked);
  if (strstr(text, "Press Space to serve")) {
    hold_for(running, KEY_SPACE, 4);
  }
  return works[mechanic](running);
}

/* `had` names those that the game has in its own way, and that must leave it alone. */
static void try_every_pair(const char *name, const char *game, const char *had)
{
  for (Mechanic first = 0; first < MECHANIC_COUNT; first++) {
    g_autofree char *one = with(first, game);
    if (strstr(had, mechanic_rows[first].name)) {
      g_assert_cmpstr(one, ==, game);
      continue;
    }
    for (Mechanic second = 0; second < MECHANIC_COUNT; second++) {
      if (strstr(had, mechanic_rows[second].name))
        continue;
      g_autofree char *both = second == first ? g_strdup(one) : with(second, one);
      for (Mechanic each = first, i = 0; i < 2; each = second, i++) {
        if (does_what_it_says(each, both))
          continue;
        g_test_message("%s fails in %s with %s and then %s", mechanic_rows[each].name, name,
                       mechanic_rows[first].name, mechanic_rows[second].name);
        g_test_fail();
      }
    }
  }
}

static void every_pair_works_in_each_starter(void)
{
  static const char *const starters[][2] = {
    {"empty", "keys"},
    {"pong", ""},
    {"breakout", "score lives game-over"},
    {"platformer", "keys gravity jump lives game-over"},
    {"snake", "score"},
    {"miner", "score"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(starters); i++) {
    g_autofree char *name = g_strconcat(starters[i][0], ".c", NULL);
    g_autofree char *path =
      g_test_build_filename(G_TEST_DIST, "..", "data", "starters", name, NULL);
    g_autofree char *game = scratch_read(path);
    try_every_pair(name, game, starters[i][1]);
  }
}

static void every_pair_works_in_an_empty_file(void)
{
  for (Language language = LANGUAGE_COUNT; language-- > 0;) {
    language_choose(language);
    try_every_pair(language_code(language), "", "");
  }
}

static void every_pair_works_among_names_that_mean_other_things(void)
{
  try_every_pair(
    "cells",
    "int x[2], vy, i; const int y = 1; char gravity[2], ground[2], level, face, shots;\r\n"
    "void draw(void) { }\r\nvoid tick(void) { int on_ground = i; x[y] = on_ground; return; }",
    "");
}

static void a_game_s_own_variables_and_ground_are_used(void)
{
  static const char *const games[] = {
    "int x = 320, y = 200;\nvoid draw(void) { circle(x, y, 9); }",
    "struct { double x, y, vy; } player = {320, 200};\nvoid draw(void) { circle(player.x, "
    "player.y, 9); }",
    "double x = 320, y = 200, vy;\nvoid tick(void) { vy += 0.5; y += vy; if (y > 350) { y = 350; "
    "vy = 0; } }\nvoid draw(void) { circle(x, y, 9); }",
  };
  for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
    for (Mechanic mechanic = MECHANIC_KEYS; mechanic <= MECHANIC_JUMP; mechanic++) {
      g_autofree char *added = with(mechanic, games[i]);
      g_assert_true(does_what_it_says(mechanic, added));
      g_assert_true(strstr(added, "circle(") == g_strrstr(added, "circle("));
    }
  }
}

static void what_cannot_work_is_refused_with_the_reason(void)
{
  static const char *const cases[][2] = {
    {"int text;", "Rebote's “text”"},
    {"void draw(void) {", "not closed"},
    {"/* a note", "not closed"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(mechanic_add(MECHANIC_SCORE, cases[i][0], &error));
    assert_contains(error->message, cases[i][1]);
  }
}

static void each_links_to_a_step_of_the_course(void)
{
  g_autoptr(Node) steps = course_file_read("mechanics.yaml");
  for (Mechanic mechanic = 0; mechanic < MECHANIC_COUNT; mechanic++)
    g_assert_nonnull(course_step(node_get(steps, mechanic_rows[mechanic].name)->text));
}

static void added_words_go_below_the_game_s_own(void)
{
  g_autofree char *scored =
    with(MECHANIC_SCORE, "void draw(void)\n{\n  text(500, 62, \"Far away\");\n  text_size(40);\n"
                         "  if (ticks() > 99)\n    text(4, 8, \"Late, and tall\");\n}\n");
  g_autofree char *timed = with(MECHANIC_TIMER, scored);
  assert_contains(timed, "text(10, 62, \"Score");
  assert_contains(timed, "text(10, 88, \"Time");
  g_autofree char *alone = with(MECHANIC_LIVES, "");
  assert_contains(alone, "text(10, 10, \"Lives");
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(every_pair_works_in_each_starter);
  TEST(every_pair_works_in_an_empty_file);
  TEST(every_pair_works_among_names_that_mean_other_things);
  TEST(a_game_s_own_variables_and_ground_are_used);
  TEST(what_cannot_work_is_refused_with_the_reason);
  TEST(each_links_to_a_step_of_the_course);
  TEST(added_words_go_below_the_game_s_own);
  return g_test_run();
}
