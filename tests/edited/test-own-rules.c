/* A lesson's own rules and sliders, starting with the example in docs/. */
#include "i18n/i18n.h"
#include "written.h"

static Lesson *load(const char *folder)
{
  g_autoptr(Problems) problems = problems_new();
  Lesson *lesson = lesson_load(folder, problems);
  g_autofree char *text = problems_text(problems);
  g_assert_cmpstr(text, ==, "");
  return lesson;
}

static const char *wind_folder(void)
{
  return g_test_get_filename(G_TEST_DIST, "..", "docs", "wind-lesson", NULL);
}

/* A lesson of one step, whose descriptor has `top` from line 3. */
static void write_lesson(const char *top, const char *step)
{
  g_autofree char *descriptor =
    g_strdup_printf("format: 1\nscene: court\n%s\nsteps:\n  - {id: one, %s}\n", top, step);
  scratch_write("mine/lesson.yaml", descriptor);
  scratch_write("mine/en.md", "# Mine\nAbout.\n\n## One {#one}\nText.\n");
}

static void assert_refused(const char *told)
{
  g_auto(Outcome) outcome = rebote("check ./mine");
  g_assert_cmpint(outcome.status, ==, 1);
  assert_contains(outcome.err, told);
}

static void the_wind_lesson_does_what_it_says(void)
{
  g_auto(Outcome) outcome = rebote("check '%s'", wind_folder());
  g_assert_cmpstr(outcome.err, ==, "");
  assert_contains(outcome.out, "bugs: 1, questions: 1, goals: 1");
}

static void its_rules_read_its_sliders(void)
{
  g_autoptr(Lesson) lesson = load(wind_folder());
  const Step *step = lesson_step(lesson, 0);
  g_autoptr(Run) buggy = step_run(step, VERSION_BUGGY, NULL);
  assert_near(value_at(buggy, 100, "ball.vx"), 100 * 3 * 0.05);

  g_autoptr(GArray) events = events_new();
  events_add(events,
             event_value(200, EVENT_SET, scene_find_quantity(lesson->scene, "wind", NULL), -2));
  g_autoptr(Run) fixed = step_run(step, VERSION_FIXED, &(Variation){.events = events});
  assert_near(value_at(fixed, 199, "ball.vx"), 3);
  assert_near(value_at(fixed, 500, "ball.vx"), -2);
}

static void a_learner_may_read_those_sliders_but_not_change_them(void)
{
  g_autoptr(Lesson) lesson = load(wind_folder());
  const Step *step = lesson_step(lesson, 0);
  g_autoptr(EditedRule) rule = compile_for(step, "void move(Court *g) { g->lesson.drag = 1; }");
  g_autoptr(Run) run = run_with(step, rule);
  g_autoptr(GError) error = NULL;
  g_assert_false(run_seek(run, 1, &(State){0}, &error));
  assert_contains(error->message, "changes “drag”");
}

static void labels_and_titles_are_the_authors_in_each_language(void)
{
  write_lesson("sliders:\n"
               "  - {name: a, value: 0, from: 0, to: 1, by: 1, label: {EN: Wind, es: Viento}}\n"
               "  - {name: b, value: 0, from: 0, to: 1, by: 1, label: Speed}\n"
               "rules: {move: {titled: {title: {pt: Vento}}}}",
               "sliders: [a, b]");
  scratch_write("mine/rules/move/titled.c", "");
  scratch_write("mine/rules/move/plain.c", "");
  g_autofree char *folder = scratch_path("mine");
  g_autoptr(Lesson) lesson = load(folder);
  const Scene *scene = lesson->scene;
  const Feature *move = scene_feature(scene, scene_find_feature(scene, "move", NULL));
  const char *texts[] = {
    scene_quantity(scene, scene_find_quantity(scene, "a", NULL))->label,
    scene_quantity(scene, scene_find_quantity(scene, "b", NULL))->label,
    scene_quantity(scene, scene_find_quantity(scene, "ball.speed", NULL))->label,
    feature_find_rule(move, "titled", NULL)->title,
    feature_find_rule(move, "plain", NULL)->title,
  };

  language_choose(LANGUAGE_SPANISH);
  const char *spanish[] = {"Viento", "Speed", _("Speed"), "Vento", "plain"};
  for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
    g_assert_cmpstr(lesson_translate(lesson, texts[i]), ==, spanish[i]);
  language_choose(LANGUAGE_ENGLISH);
  g_assert_cmpstr(lesson_translate(lesson, texts[0]), ==, "Wind");
}

static void a_bug_can_be_proved_beside_another_own_rule(void)
{
  write_lesson("", "enable: {move: down}, bug: {feature: walls, buggy: centre, fixed: edge, "
                   "symptom: ball.sunk >= 5, cases: {count: 5, expect: never ball.y > 400}}");
  scratch_write("mine/rules/Move/Down.c",
                "\uFEFFvoid move(Court *game)\r\n{\r\n  game->ball.y += game->ball.vy;\r\n}\r\n");
  g_auto(Outcome) outcome = rebote("check ./mine");
  g_assert_cmpstr(outcome.err, ==, "");
}

static void every_compile_error_has_its_file_and_line(void)
{
  write_lesson("sliders: {name: wind, value: 0, from: 0, to: 1, by: 1}",
               "bug: {feature: move, buggy: straight, fixed: first, symptom: ball.x > 300}");
  scratch_write("mine/rules/move/first.c", "void move(Court *game)\n{\n  game->lesson.wnid;\n}\n");
  scratch_write("mine/rules/walls/unused.c", WALLS("int n = 1"));
  g_autofree char *folder = scratch_path("mine");
  g_autoptr(Lesson) lesson = load(folder);
  g_autoptr(Problems) problems = problems_new();
  g_assert_false(lesson_compile_rules(lesson, problems));
  g_assert_cmpuint(problems->len, ==, 2);
  assert_contains((char *)problems->pdata[0], "mine/rules/move/first.c:3: ");
  assert_contains((char *)problems->pdata[0], "Did you mean “wind”?");
  assert_contains((char *)problems->pdata[1], "mine/rules/walls/unused.c:5: A “;” is missing");

  assert_refused("mine/rules/move/first.c:3: ");
  g_auto(Outcome) trace = rebote("trace ./mine/one");
  g_assert_cmpint(trace.status, ==, 1);
  g_strdelimit(trace.err, G_DIR_SEPARATOR_S, '/');
  g_assert_true(g_str_has_prefix(trace.err, "./mine/rules/move/first.c:3: "));
}

static void bad_sliders_and_titles_are_reported(void)
{
#define SLIDER(name) "{name: " name ", value: 1, from: 0, to: 2, by: 1}"
  static const char *const cases[][2] = {
    {"sliders: " SLIDER("wind-speed"), "lesson.yaml:3: “wind-speed” cannot name a slider"},
    {"sliders: " SLIDER("double"), "“double” is taken"},
    {"sliders: " SLIDER("degrees"), "“degrees” is taken"},
    {"sliders: [" SLIDER("a") ", " SLIDER("A") "]", "“A” is taken"},
    {"sliders: [a, b, c, d, e]", "at most 4 sliders"},
    {"sliders: {name: a, value: 1}", "“from” is missing"},
    {"sliders: {name: a, value: 1, from: 2, to: 0, by: 1}", "“from” must be less"},
    {"sliders: {name: a, value: 5, from: 0, to: 2, by: 1}", "“value” must be between"},
    {"sliders: {name: a, value: 1, from: 0, to: 2, by: 1, label: {english: A}}", "“english”"},
    {"rules: {move: {gust: {title: Gust}}}", "lesson.yaml:3: unknown rule “gust”"},
    {"rules: {move: {straight: {title: Mine}}}", "comes with Rebote"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    write_lesson(cases[i][0], "");
    assert_refused(cases[i][1]);
  }
}

static void misplaced_and_misnamed_files_are_reported(void)
{
  g_autofree char *long_text = g_strnfill(MAX_RULE_BYTES + 1, ' ');
  write_lesson("", "");
  scratch_write("mine/rules/loose.c", "");
  scratch_write("mine/rules/mvoe/a.c", "");
  scratch_write("mine/rules/move/straight.c", "");
  scratch_write("mine/rules/move/my rule.c", "");
  scratch_write("mine/rules/move/long.c", long_text);
  scratch_write("mine/rules/move/latin.c", "\n// a\xF1o");
  assert_refused("rules/loose.c:1: a rule goes in the folder of its feature");
  assert_refused("rules/mvoe:1: unknown feature “mvoe”; did you mean “move”?");
  assert_refused("straight.c:1: the name “straight” is taken");
  assert_refused("my rule.c:1: “my rule” cannot be an id");
  assert_refused("long.c:1: This is too long");
  assert_refused("latin.c:2: the text is not UTF-8");

  for (int i = 0; i < 100; i++) {
    g_autofree char *name = g_strdup_printf("mine/rules/walls/%d.c", i);
    scratch_write(name, "");
  }
  assert_refused("at most 100 rules");
}

static void no_link_leads_out_of_the_folder(void)
{
  write_lesson("", "");
  scratch_write("mine-too/private.c", WALLS(""));
  g_autofree char *file = scratch_path("mine/rules/move/linked.c");
  g_autofree char *folder = scratch_path("mine/rules/walls");
  make_link("../../../mine-too/private.c", file);
  make_link("../../mine-too", folder);
  assert_refused("linked.c:1: this must be an ordinary file inside");
  assert_refused("walls:1: this must be a folder inside");
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(the_wind_lesson_does_what_it_says);
  TEST(its_rules_read_its_sliders);
  TEST(a_learner_may_read_those_sliders_but_not_change_them);
  TEST(labels_and_titles_are_the_authors_in_each_language);
  TEST(a_bug_can_be_proved_beside_another_own_rule);
  TEST(every_compile_error_has_its_file_and_line);
  TEST(bad_sliders_and_titles_are_reported);
  TEST(misplaced_and_misnamed_files_are_reported);
  TEST_ON_UNIX(no_link_leads_out_of_the_folder);
  return g_test_run();
}
