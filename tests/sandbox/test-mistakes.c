/* What a learner is told about code that does not compile, or does not say what they meant. */
#include "edited.h"
#include "engine/text.h"
#include "i18n/i18n.h"
#include "sandbox/scene-facts.h"
#include "scenes/models.h"

typedef struct {
  const char *source;
  int line;
  const char *told;
} Mistake;

static const Mistake punctuation[] = {
  {WALLS("game->ball.x = 1\n\n// next\ngame->ball.y = 2;"), 5, "“;” is missing after “1”"},
  {WALLS("double r = game->ball.radius\ndouble s = r;"), 5, "“;” is missing after “radius”"},
  {WALLS("game->ball.x = fabs(1)"), 5, "“;” is missing after “)”"},
  {WALLS("Point p = {1, 2}\ngame->ball.x = p.x;"), 5, "“;” is missing after “}”"},
  {WALLS("if (game->ball.x > 1)\n  return\ngame->ball.x = 1;"), 6, "“;” is missing after “return”"},
  {WALLS("game->ball.x = 2 game->ball.y;"), 5, "missing between “2” and “game”"},
  {WALLS("game->ball.x = ;"), 5, "missing after “=”"},
  {WALLS("  if (true) {\n    game->ball.x = 1;\n  if (true) {\n  }"), 5, "a “}” is missing"},
  {"void walls(Court *game)\n{\n  if (true) {\n  }\n", 2, "a “}” is missing"},
  {WALLS("  if (true)\n    game->ball.x = 1;\n  }\n  game->ball.y = 1;"), 7, "“}” on this line"},
  {WALLS("if (fabs(game->ball.x > 1)\n  game->ball.x = 1;"), 5, "a “)” is missing"},
  {WALLS("if (game->ball.x > 1))\n  game->ball.x = 1;"), 5, "“)” on this line closes nothing"},
  {WALLS("game->lesson.values[0 = 1;"), 5, "a “]” is missing"},
  {WALLS("/* a note\ngame->ball.x = 1;"), 5, "comment never ends"},
  {WALLS("game->ball.x = 1';"), 5, "quotation mark"},
  {WALLS("if game->ball.x > 1 {\n}"), 5, "goes in round brackets"},
  {WALLS("if (true)\n  game->ball.x = 1;\n  game->ball.y = 1;\nelse\n  return;"), 8, "no “if”"},
};

static const Mistake names[] = {
  {WALLS("double speed = 1;\ngame->ball.x = sped;"), 6, "“sped”. Did you mean “speed”?"},
  {WALLS("game->ball.x = vx;"), 5, "Did you mean “game->ball.vx”?"},
  {WALLS("ball.x = 1;"), 5, "Did you mean “game->ball”?"},
  {WALLS("Ball *ball = &game->ball;\nvy = 1;"), 6, "Did you mean “ball->vy”?"},
  {WALLS("doble r = 1;"), 5, "Did you mean “double”?"},
  {WALLS("If (true)\n  return;"), 5, "Did you mean “if”?"},
  {WALLS("game->ball.x = pi;"), 5, "Did you mean “PI”?"},
  {WALLS("distancia = 1;"), 5, "“double distancia = 0;”"},
  {WALLS("if (true) {\n  double gap = 1;\n}\ngame->ball.x = gap;"), 8, "declared on line 6"},
  {WALLS("game->ball.x = twice(1);") "double twice(double x) { return 2 * x; }", 5, "until line 7"},
  {WALLS("game->ball.x = sqtr(2);"), 5, "Did you mean “sqrt”?"},
  {WALLS("game->ball.x = abs(2);"), 5, "write “fabs”"},
  {WALLS("game->ball.x = teleport(2);"), 5, "no function called “teleport”"},
  {"int getpid(void);\nvoid walls(Court *game) { getpid(); }", 1, "no function called “getpid”"},
  {WALLS("printf(\"%f\", game->ball.x);"), 5, "cannot print"},
  {WALLS("game->ball.x = game->ball.radio;"), 5, "“radio”. Did you mean “radius”?"},
  {WALLS("game->vx = 1;"), 5, "Did you mean “ball.vx”?"},
  {WALLS("game->ball.x = game->wall.arriba;"), 5, "It has: top, bottom, left, right."},
  {WALLS("game->walls.flips = 0;"), 5, "“game” has no field called “walls”"},
  {WALLS("double r = 1;\ndouble r = 2;"), 6, "“r” already exists"},
  {WALLS("Ball *ball = &game->ball;\nball.x = 1;"), 6, "write “ball->x”"},
  {WALLS("game.ball.x = 1;"), 5, "write “game->ball”"},
  {WALLS("game->ball->x = 1;"), 5, "write “ball.x”"},
  {WALLS("game->ball.x.y = 1;"), 5, "“x” is a single value"},
  {WALLS("Point dots[2];\ndots.x = 1;"), 6, "“dots[0]”"},
  {"\nvoid paredes(Court *game)\n{\n}\n", 2, "“void walls(Court *game)”"},
  {"\nint walls(Court *game)\n{\n  return 0;\n}\n", 2, "“void walls(Court *game)”"},
  {"\nvoid walls(Court game)\n{\n}\n", 2, "“void walls(Court *game)”"},
  {"\nvoid walls(Court *game, int n)\n{\n}\n", 2, "“void walls(Court *game)”"},
  {"\nvoid walls()\n{\n  game->ball.x = 1;\n}\n", 2, "“void walls(Court *game)”"},
  {"\nstatic void walls(Court *game)\n{\n}\n", 2, "“void walls(Court *game)”"},
  {"", 1, "“void walls(Court *game)”"},
};

static const Mistake other_notations[] = {
  {WALLS("game->ball.x = 1,5;"), 5, "1.5, not 1,5"},
  {WALLS("double half = 0,5;"), 5, "0.5, not 0,5"},
  {WALLS("if (game->ball.x > 2,25)\n  return;"), 5, "2.25, not 2,25"},
  {WALLS("game->ball.x = fmax(game->ball.x, 0,5);"), 5, "0.5, not 0,5"},
  {WALLS("if (game->ball.x = 1)\n  return;"), 5, "write “==”"},
  {WALLS("if (true && game->ball.x = 1)\n  return;"), 5, "write “==”"},
  {WALLS("if (true)\n  game->ball.x == 1;"), 6, "write “=”"},
  {WALLS("if (game->ball.x > 1);\n  game->ball.x = 1;"), 5, "ends the “if”"},
  {WALLS("if (0 < game->ball.x < 5)\n  return;"), 5, "a < b && b < c"},
  {WALLS("if (true and false)\n  return;"), 5, "write “&&”"},
  {WALLS("if (game->ball.x => 1)\n  return;"), 5, "write “>=”"},
  {WALLS("let x = 1;"), 5, "write “double”"},
  {WALLS("game->ball.x = game->ball.y ^ 2;"), 5, "pow(x, 2)"},
  {WALLS("game->ball.x = game->ball.y ** 2;"), 5, "pow(x, 2)"},
  {WALLS("game->ball.x = game->ball.y % 2;"), 5, "fmod(a, b)"},
  {WALLS("game->ball.x = −game->ball.y;"), 5, "write “-”"},
  {WALLS("game->ball.x =\u00A01;"), 5, "invisible sign"},
  {WALLS("game->ball.x = 1; # a note"), 5, "starts with “//”"},
  {WALLS("game->ball.x = 2PI;"), 5, "“2 * x”"},
  {WALLS("game->ball.x = 2(game->ball.y);"), 5, "To multiply"},
};

static const Mistake meanings[] = {
  {WALLS("game->ball.x = fmax(1);"), 5, "fewer values"},
  {WALLS("game->ball.x = fabs(1, 2);"), 5, "more values"},
  {WALLS("game->ball.x + 1 = 2;"), 5, "alone on the left"},
  {WALLS("game->ball.x = game->ball + 1;"), 5, "not a number"},
  {WALLS("Ball *ball = game->ball;"), 5, "made with “&”"},
  {WALLS("const int n = 1;\nn = 2;"), 6, "“const”"},
  {WALLS("return 1;"), 5, "gives nothing back"},
  {"double f(int n)\n{\n  if (n)\n    return 1;\n}\nvoid walls(Court *game) {}", 5, "“return”"},
  {WALLS("static int count;\ncount++;"), 5, "“count” would keep its value outside"},
  {"\ndouble last = 0;\nvoid walls(Court *game) {}", 2, "“last” would keep its value outside"},
  {WALLS("double sum;\nsum += 1;"), 6, "before it has a value. Give it one on line 5."},
  {WALLS("double x;\ngame->ball.x = x;"), 6, "before it has a value"},
  {WALLS("asm(\"nop\");"), 5, "cannot use “asm”"},
  {"\n#include <stdio.h>\nvoid walls(Court *game) {}", 2, "only “court.h”"},
  {WALLS("break;"), 5, "It says: cannot break"},
};

static CompileFault fault_of(const char *source)
{
  const Step *step = course_step("bounce/sticky");
  CompileFault fault;
  g_autoptr(GError) error = NULL;
  g_autoptr(EditedRule) rule =
    sandbox_compile(step->lesson->scene, step->taught, source, &fault, &error);
  if (!rule) {
    g_assert_error(error, REBOTE_ERROR, ERROR_RULE);
    g_assert_cmpstr(error->message, ==, fault.explanation);
  }
  return fault;
}

static void check_mistakes(const Mistake *mistakes, size_t count)
{
  for (const Mistake *each = mistakes; each < mistakes + count; each++) {
    CompileFault english = fault_of(each->source);
    language_choose(LANGUAGE_SPANISH);
    CompileFault spanish = fault_of(each->source);
    language_choose(LANGUAGE_ENGLISH);
    if (english.line != each->line || !strstr(english.explanation, each->told) ||
        spanish.line != each->line || g_str_equal(english.explanation, spanish.explanation)) {
      g_test_message("wanted %d: %s; got %d: %s", each->line, each->told, english.line,
                     english.explanation);
      g_test_fail();
    }
    g_assert_cmpstr(fault_of(WALLS("game->ball.x = 1.5;")).explanation, ==, "");
  }
}

static void missing_punctuation_is_marked_where_it_belongs(void)
{
  check_mistakes(punctuation, G_N_ELEMENTS(punctuation));
}

static void a_wrong_name_gets_the_right_one(void)
{
  check_mistakes(names, G_N_ELEMENTS(names));
}

static void habits_from_maths_and_other_languages_are_put_into_c(void)
{
  check_mistakes(other_notations, G_N_ELEMENTS(other_notations));
}

static void what_makes_no_sense_or_is_not_allowed_is_explained(void)
{
  check_mistakes(meanings, G_N_ELEMENTS(meanings));
}

static void sound_code_that_looks_like_a_slip_is_accepted(void)
{
  static const char *const sources[] = {
    WALLS("game->ball.x = clamp(game->ball.x,1,5);"),
    WALLS("int pairs[2][2] = {{1,2},{3,4}};\nPoint p = (Point){1,5};"),
    WALLS("for (int i = 0, j = 1; i < j; i++)\n  game->heading_right = i == j;"),
    WALLS("double gap;\nif ((gap = game->ball.x) > 1 && gap < 5)\n  return;"),
    WALLS("double a, b;\na = b = 1;\ngame->ball.x = a < b ? a : b;"),
    WALLS("double last;\nfor (int i = 0; i < 2; i++) {\n  if (i) game->ball.x = last;\n"
          "  last = i;\n}"),
    WALLS("int n = 3;\ndouble sized_late[n];\nsized_late[0] = 1;"),
    WALLS("double año = 1; // ¿y si = 1,5?\r\ngame->ball.x = año;\r"),
    WALLS("double min = 1, max = 2;\nunsigned long long big = max;\ngame->ball.x = big + min;"),
    "#include <math.h> /* fabs,\n sqrt */\n#define HALF 0.5\nstatic const double lift[] = {1, 2};\n"
    "typedef struct { double low, high; } Span;\nenum { TWO = 2 };\n"
    "static void set(double *to);\nstatic void set(double *to) { *to = HALF; }\n"
    "void walls(Court *court) { double x; Span spans[TWO]; set(&x); court->ball.x = x; }",
  };
  for (size_t i = 0; i < G_N_ELEMENTS(sources); i++)
    g_assert_cmpstr(fault_of(sources[i]).explanation, ==, "");
}

static void every_function_of_the_header_can_be_called(void)
{
  const char *header = scene_facts(course_step("bounce/sticky")->lesson->scene)->header;
  g_autoptr(GRegex) prototype =
    g_regex_new("^\\w+ (\\w+)\\(.*\\);$", G_REGEX_MULTILINE, G_REGEX_MATCH_DEFAULT, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  g_assert_true(g_regex_match(prototype, header, G_REGEX_MATCH_DEFAULT, &match));
  do {
    g_autofree char *name = g_match_info_fetch(match, 1);
    g_autofree char *source = g_strdup_printf(WALLS("void *address = %s;"), name);
    g_assert_cmpstr(fault_of(source).explanation, ==, "");
  } while (g_match_info_next(match, NULL));
}

static void check_fault_is_usable(const char *source)
{
  CompileFault fault = fault_of(source);
  g_assert_cmpint(fault.line, <=, line_at(source, source + strlen(source)));
  g_assert_cmpint(fault.line > 0, ==, fault.explanation[0] != '\0');
  g_assert_true(g_utf8_validate(fault.explanation, -1, NULL));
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
    CompileFault fault;
    g_autoptr(EditedRule) rule = sandbox_compile(scene, feature, source, &fault, NULL);
    if (fault.line != line || !strstr(fault.explanation, "“;” is missing")) {
      g_test_message("%s/%s:%d: got %d: %s", scene->name, code->file, line, fault.line,
                     fault.explanation);
      g_test_fail();
    }
  }
}

static void any_semicolon_dropped_from_a_shipped_rule_is_found(void)
{
  for (int i = 0; i < scene_count(); i++) {
    const Scene *scene = scene_at(i);
    for (int feature = 0; feature < scene->features->count; feature++)
      for (int j = 0; j < scene_feature(scene, feature)->rule_count; j++)
        drop_each_semicolon(scene, feature, scene_feature(scene, feature)->rules[j].code);
  }
}

static void enormous_texts_are_refused(void)
{
  g_autofree char *too_long = g_strnfill(MAX_RULE_BYTES + 1, ' ');
  assert_contains(fault_of(too_long).explanation, "too long");

  g_autofree char *opened = g_strnfill(MAX_RULE_BYTES / 3, '(');
  g_autofree char *closed = g_strnfill(MAX_RULE_BYTES / 3, ')');
  g_autofree char *deep = g_strdup_printf(WALLS("game->ball.x = %s1%s;"), opened, closed);
  assert_contains(fault_of(deep).explanation, "could not get through");
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  SANDBOX_TEST(missing_punctuation_is_marked_where_it_belongs);
  SANDBOX_TEST(a_wrong_name_gets_the_right_one);
  SANDBOX_TEST(habits_from_maths_and_other_languages_are_put_into_c);
  SANDBOX_TEST(what_makes_no_sense_or_is_not_allowed_is_explained);
  SANDBOX_TEST(sound_code_that_looks_like_a_slip_is_accepted);
  SANDBOX_TEST(every_function_of_the_header_can_be_called);
  SANDBOX_TEST(any_half_typed_text_gets_a_line_and_a_sentence);
  SANDBOX_TEST(any_semicolon_dropped_from_a_shipped_rule_is_found);
  SANDBOX_TEST(enormous_texts_are_refused);
  return g_test_run();
}
