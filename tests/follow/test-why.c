/* "Why is it so?" */
#include "follow/record.h"
#include "follow/searching.h"

/* Follows every line of every tick, and keeps the last change to each number of the state. */
typedef struct {
  int tick;
  TypeKind kinds[MAX_SCENE_STATE]; /* VOID where no number is known to start */
  Value values[MAX_SCENE_STATE];
  LastChange changes[MAX_SCENE_STATE], earlier[MAX_SCENE_STATE];
  size_t size;
  int visit;
} Ledger;

static bool is_same(TypeKind kind, Value a, Value b)
{
  return numbers_match(value_as_double(a, kind), value_as_double(b, kind));
}

static void enter_state(Ledger *ledger, const State *state)
{
  for (size_t at = 0; at < ledger->size; at++) {
    if (ledger->kinds[at] == TYPE_VOID)
      continue;
    Value value = value_read(ledger->kinds[at], state->bytes + at);
    if (is_same(ledger->kinds[at], value, ledger->values[at]))
      continue;
    LastChange *last = &ledger->changes[at];
    bool was_a_hair = last->maker == MADE_BY_SCENE && last->spot.tick == ledger->tick &&
                      last->before.bits == value.bits && ledger->kinds[at] == TYPE_DOUBLE &&
                      fabs(value.real - ledger->values[at].real) < 1e-8;
    LastChange change = {.maker = ledger->tick ? MADE_BY_SCENE : MADE_BY_START,
                         .spot = {.tick = ledger->tick, .act = NO_ACT},
                         .before = ledger->values[at]};
    change = was_a_hair ? ledger->earlier[at] : change;
    ledger->earlier[at] = *last;
    *last = change;
    ledger->values[at] = value;
  }
}

static bool enter_act(const Visit *visit, const Act *act, G_GNUC_UNUSED const void *game,
                      void *data)
{
  Ledger *ledger = data;
  if (ledger->visit != visit->index)
    enter_state(ledger, visit->before);
  ledger->visit = visit->index;
  for (const Writing *each = act->writings; each != act->writings + act->writing_count; each++) {
    if (each->at.area != AREA_SHARED || is_same(each->kind, each->before, each->after))
      continue;
    ledger->kinds[each->at.offset] = each->kind;
    ledger->values[each->at.offset] = each->after;
    ledger->changes[each->at.offset] =
      (LastChange){.maker = MADE_BY_LINE,
                   .spot = {ledger->tick, act->number, visit->feature, act->line},
                   .before = each->before};
  }
  return true;
}

static int agreed_on_lines;

static void compare(const Search *search, const Ledger *ledger, size_t at)
{
  Subject subject = {.at = {AREA_SHARED, at}, .kind = ledger->kinds[at]};
  const LastChange *expected = &ledger->changes[at];
  LastChange found;
  g_assert_true(find_last_change(search, &subject, ledger->tick, END_OF_TICK, &found, NULL));
  g_assert_cmpint(found.spot.tick, ==, expected->spot.tick);
  g_assert_true(is_same(subject.kind, found.after, ledger->values[at]));
  g_assert_cmpint(found.maker == MADE_BY_LINE, ==, expected->maker == MADE_BY_LINE);
  if (found.maker != MADE_BY_LINE)
    return;
  g_assert_cmpint(found.spot.act, ==, expected->spot.act);
  g_assert_cmpint(found.spot.feature, ==, expected->spot.feature);
  g_assert_cmpint(found.spot.line, ==, expected->spot.line);
  g_assert_true(is_same(subject.kind, found.before, expected->before));
  agreed_on_lines++;
}

static void check_against_brute_force(const Step *step)
{
  g_autofree char *name = g_strjoin("/", step->lesson->id, step->id, NULL);
  g_test_message("%s", name);
  Random random = {g_str_hash(name)};
  int last = step->free_play ? SNAPSHOT_EVERY + 200 : 20 + random_below(&random, 100);
  g_auto(Search) search = search_of(play_at_random(name, 1 + random_below(&random, 1000), last));

  const Scene *scene = step->machine.scene;
  g_autofree Ledger *ledger = g_new0(Ledger, 1);
  ledger->size = scene->layout.size;
  for (int i = 0; i < scene->quantities->count; i++)
    ledger->kinds[subject_of_quantity(scene, i).at.offset] = subject_of_quantity(scene, i).kind;
  State state;
  for (int tick = 0; tick <= last; tick++) {
    ledger->tick = tick;
    ledger->visit = -1;
    g_assert_true(follow_tick(search.follower, search.run, tick, enter_act, ledger, &state, NULL));
    enter_state(ledger, &state);
  }
  for (size_t at = 0; at < ledger->size; at++)
    if (ledger->kinds[at] != TYPE_VOID)
      compare(&search, ledger, at);
}

static void it_agrees_with_brute_force_on_random_runs(void)
{
  for_each_step(check_against_brute_force);
  g_assert_cmpint(agreed_on_lines, >, 300);
}

static void assert_answer(const Search *search, const Subject *subject, Spot from,
                          const char *expected)
{
  LastChange change;
  g_assert_true(find_last_change(search, subject, from.tick, from.act, &change, NULL));
  g_autofree char *words = last_change_in_words(run_machine(search->run)->scene, subject, &change);
  assert_contains(words, expected);
}

static void assert_why(const Search *search, const char *name, int tick, const char *expected)
{
  const Scene *scene = run_machine(search->run)->scene;
  Subject subject = subject_of_quantity(scene, scene_find_quantity(scene, name, NULL));
  assert_answer(search, &subject, (Spot){.tick = tick, .act = END_OF_TICK}, expected);
}

static void a_write_that_is_undone_at_once_is_found(void)
{
  g_autoptr(EditedRule) rule = compile_for(BOX, WALLS("static int n;\n"
                                                      "game->ball.vy = game->ball.vy;\n"
                                                      "if (++n == 30) {\n"
                                                      "  game->ball.vy += 2;\n"
                                                      "  game->ball.vy -= 2;\n"
                                                      "}"));
  g_auto(Search) search = search_of(run_with(BOX, rule));
  assert_why(&search, "ball.vy", 29, "tick 0: ball.vy has been 5 since the start");
  assert_why(&search, "ball.vy", 2100, "tick 30: ball.vy 7 → 5, at line 9 of “");
}

static void changes_that_no_line_made_are_named(void)
{
  g_auto(Search) box = search_of(play("bounce/sticky", (Take){.input = "9 set ball.radius 8"}));
  assert_why(&box, "ball.radius", 20, "tick 9: ball.radius 5 → 8, by a slider or a drag");
  assert_why(&box, "ball.flips", 20, "tick 2: ball.flips 1 → 0, worked out by the scene");

  g_auto(Search) keys = search_of(play("match/play", (Take){.input = "4 press up"}));
  size_t input = run_machine(keys.run)->scene->layout.input;
  Subject held = {"up", {AREA_SHARED, input + offsetof(Input, held.up)}, .kind = TYPE_BOOL};
  assert_answer(&keys, &held, (Spot){.tick = 9, .act = END_OF_TICK},
                "tick 4: up false → true, by the keys or the pointer");
}

static void pressing_the_ball_on_a_wall_is_no_change(void)
{
  g_auto(Search) search =
    search_of(play("bounce/edge", (Take){.buggy = true, .set = "ball.y=380 ball.vy=5"}));
  assert_why(&search, "ball.y", 1, "tick 1: ball.y 380 → 385, at line 6");
}

static void each_value_that_a_line_used_can_be_asked_about(void)
{
  const char *source = WALLS("static int n, kick = 3, cells[4];\n"
                             "double half = 0.5;\n"
                             "if (++n == 6)\n"
                             "  cells[2] = 8;\n"
                             "if (n == 20)\n"
                             "  game->ball.vx = cells[2] * half + kick + n;\n"
                             "half = 1;");
  g_autoptr(EditedRule) rule = compile_for(BOX, source);
  g_auto(Search) search = search_of(run_with(BOX, rule));
  const Scene *scene = BOX->lesson->scene;
  Subject vx = subject_of_quantity(scene, scene_find_quantity(scene, "ball.vx", NULL));
  LastChange change;
  g_assert_true(find_last_change(&search, &vx, 50, END_OF_TICK, &change, NULL));

  g_autoptr(TickRecord) record = record_new(search.follower, search.run, change.spot.tick);
  g_autoptr(GArray) used =
    subjects_used_by(&record_at(record, change.spot.act)->act, source, BOX->taught, 0);
  const char *answers[] = {"tick 6: cells[2] 0 → 8, at line 8", "tick 20: half = 0.5, at line 6",
                           "kick has been 3 since the start", "tick 20: n 19 → 20, at line 7"};
  g_assert_cmpuint(used->len, ==, G_N_ELEMENTS(answers));
  for (guint i = 0; i < used->len; i++)
    assert_answer(&search, &g_array_index(used, Subject, i), change.spot, answers[i]);
}

static void a_long_name_is_cut_between_two_letters(void)
{
  g_autoptr(GString) name = g_string_new("");
  for (int i = 0; i < 50; i++)
    g_string_append(name, "ñ");
  Subject subject = subject_of_global(&(Global){.name = name->str});
  g_assert_true(g_utf8_validate(subject.name, -1, NULL));
  g_assert_cmpint(g_utf8_strlen(subject.name, -1), ==, 31);
}

static void a_search_can_be_cancelled(void)
{
  g_auto(Search) search = search_of(play("match/play", (Take){0}));
  g_autoptr(GCancellable) cancellable = search.cancellable = g_cancellable_new();
  g_cancellable_cancel(cancellable);
  Subject subject = subject_of_quantity(run_machine(search.run)->scene, 0);
  LastChange change;
  g_autoptr(GError) error = NULL;
  g_assert_false(find_last_change(&search, &subject, MAX_TICKS, END_OF_TICK, &change, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(a_write_that_is_undone_at_once_is_found);
  TEST(changes_that_no_line_made_are_named);
  TEST(pressing_the_ball_on_a_wall_is_no_change);
  TEST(each_value_that_a_line_used_can_be_asked_about);
  TEST(a_long_name_is_cut_between_two_letters);
  TEST(a_search_can_be_cancelled);
  TEST(it_agrees_with_brute_force_on_random_runs);
  return g_test_run();
}
