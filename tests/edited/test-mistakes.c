/* What a learner is told about a rule that does not compile. tests/language has the rest. */
#include "edited/headers.h"
#include "engine/text.h"
#include "scenes/models.h"
#include "written.h"

static Remark mistake_in(const char *source)
{
  const Step *step = course_step("bounce/sticky");
  Remarks remarks;
  g_autoptr(GError) error = NULL;
  g_autoptr(EditedRule) rule =
    edited_rule_new(step->machine.scene, step->taught, source, &remarks, &error);
  if (!rule) {
    g_assert_error(error, REBOTE_ERROR, ERROR_RULE);
    g_assert_cmpstr(error->message, ==, remarks.mistake.text);
    g_assert_cmpint(error_culprit(error)->line, ==, remarks.mistake.line);
  }
  return remarks.mistake;
}

static void advice_knows_the_scene_and_the_feature(void)
{
  static const struct {
    const char *source;
    int line;
    const char *told;
  } mistakes[] = {
    {WALLS("game->ball.x = vx;"), 5, "Did you mean “game->ball.vx”?"},
    {WALLS("ball.x = 1;"), 5, "Did you mean “game->ball”?"},
    {WALLS("Ball *ball = &game->ball;\nvy = 1;"), 6, "Did you mean “ball->vy”?"},
    {WALLS("Ball *ball = &game->ball;\nball->y = ball;"), 6, "as in “ball->x”"},
    {WALLS("game->ball.x = pi;"), 5, "Did you mean “PI”?"},
    {WALLS("game->vx = 1;"), 5, "Did you mean “game->ball.vx”?"},
    {WALLS("game->ball.x = game->wall.arriba;"), 5, "It has: top, bottom, left, right."},
    {WALLS("game->walls.flips = 0;"), 5, "“game” has no field called “walls”"},
    {WALLS("random_below(game->random, 2);"), 5, "“&game->random”"},
    {WALLS("static double trail[2000];"), 5, "more than their 8 KB"},
    {"\nvoid paredes(Court *game)\n{\n}\n", 2, "“void walls(Court *game)”"},
    {"\nint walls(Court *game)\n{\n  return 0;\n}\n", 2, "“void walls(Court *game)”"},
    {"\nvoid walls(Court game)\n{\n}\n", 2, "“void walls(Court *game)”"},
    {"\nvoid walls(Court *game, int n)\n{\n}\n", 2, "“void walls(Court *game)”"},
    {"\nvoid walls()\n{\n  game->ball.x = 1;\n}\n", 2, "“void walls(Court *game)”"},
    {"", 1, "“void walls(Court *game)”"},
    {"\n#include \"snake.h\"\nvoid walls(Court *game) {}", 2, "no “snake.h” to include"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(mistakes); i++) {
    Remark mistake = mistake_in(mistakes[i].source);
    assert_contains(mistake.text, mistakes[i].told);
    g_assert_cmpint(mistake.line, ==, mistakes[i].line);
  }
}

static void a_rule_may_have_its_own_types_macros_and_helpers(void)
{
  Remark mistake = mistake_in(
    "#include <math.h> /* fabs,\n sqrt */\n#define HALF 0.5\nstatic const double lift[] = {1, 2};\n"
    "typedef struct { double low, high; } Span;\nenum { TWO = 2 };\n"
    "static void set(double *to);\nstatic void set(double *to) { *to = HALF; }\n"
    "void walls(Court *court) { double x; Span spans[TWO]; set(&x); court->ball.x = x; }");
  g_assert_cmpstr(mistake.text, ==, "");
}

static void every_function_of_the_prelude_can_be_called(void)
{
  g_autoptr(GRegex) prototype =
    g_regex_new("^\\w+ (\\w+)\\(.*\\);$", G_REGEX_MULTILINE, G_REGEX_MATCH_DEFAULT, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  g_assert_true(g_regex_match(prototype, prelude_text, G_REGEX_MATCH_DEFAULT, &match));
  do {
    g_autofree char *name = g_match_info_fetch(match, 1);
    g_autofree char *source = g_strdup_printf(WALLS("void *address = %s;"), name);
    g_assert_cmpstr(mistake_in(source).text, ==, "");
  } while (g_match_info_next(match, NULL));
}

static void check_fault_is_usable(const char *source)
{
  Remark mistake = mistake_in(source);
  g_assert_cmpint(mistake.line, <=, line_at(source, source + strlen(source)));
  g_assert_cmpint(mistake.span.end, <=, strlen(source));
  g_assert_cmpint(mistake.line > 0, ==, mistake.text[0] != '\0');
  g_assert_true(g_utf8_validate(mistake.text, -1, NULL));
}

static void any_half_typed_text_gets_a_line_and_a_sentence(void)
{
  static const char stray[] = "(){}[];,.=\"'#\\/*-\n x1\xC3";
  const char *whole = course_step("bounce/sticky")->bug->rules[VERSION_FIXED]->code->source;
  Random random = {1};
  for (int i = 0; whole[i]; i++) {
    g_autofree char *typed_so_far = g_strndup(whole, (gsize)i);
    check_fault_is_usable(typed_so_far);
    g_autofree char *mistyped = g_strdup(whole);
    mistyped[i] = stray[random_below(&random, sizeof stray - 1)];
    check_fault_is_usable(mistyped);
  }
}

static void drop_each_semicolon(const Scene *scene, int feature, const RuleCode *code)
{
  int line = 1;
  for (const char *at = code->source; *at; line += *at++ == '\n') {
    if (!g_str_has_prefix(at, ";\n"))
      continue;
    g_autofree char *source =
      g_strdup_printf("%.*s%s", (int)(at - code->source), code->source, at + 1);
    Remarks remarks;
    g_autoptr(EditedRule) rule = edited_rule_new(scene, feature, source, &remarks, NULL);
    g_autofree char *cured = cure_apply(&remarks.mistake.cure, source);
    if (remarks.mistake.line != line || !g_str_equal(cured, code->source)) {
      g_test_message("%s/%s:%d: got %d: %s", scene->name, code->file, line, remarks.mistake.line,
                     remarks.mistake.text);
      g_test_fail();
    }
  }
}

static void any_semicolon_dropped_from_a_shipped_rule_is_put_back(void)
{
  for (int i = 0; i < scene_count(); i++) {
    const Scene *scene = scene_at(i);
    for (int feature = 0; feature < scene->features->count; feature++)
      for (int j = 0; j < scene_feature(scene, feature)->rule_count; j++)
        drop_each_semicolon(scene, feature, scene_feature(scene, feature)->rules[j].code);
  }
}

static void a_text_past_the_limit_is_refused(void)
{
  g_autofree char *too_long = g_strnfill(MAX_RULE_BYTES + 1, ' ');
  assert_contains(mistake_in(too_long).text, "the limit is 16 KB");
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(advice_knows_the_scene_and_the_feature);
  TEST(a_rule_may_have_its_own_types_macros_and_helpers);
  TEST(every_function_of_the_prelude_can_be_called);
  TEST(any_half_typed_text_gets_a_line_and_a_sentence);
  TEST(any_semicolon_dropped_from_a_shipped_rule_is_put_back);
  TEST(a_text_past_the_limit_is_refused);
  return g_test_run();
}
