/* What a learner is told. Each remarks.txt has programs, and says how they are written. */
#include "game/dialect.h"
#include "i18n/i18n.h"
#include "provoking.h"
#include "trying.h"

/* The cases are game files, which are only compiled. */
static bool in_games;

static Attempt attempt_here(const char *source)
{
  if (!in_games)
    return attempt(source);
  Attempt tried = {.printed = g_string_new("")};
  g_autoptr(Program) program = game_compile(source, &tried.remarks);
  g_assert_true(program || tried.remarks.mistake.line > 0);
  return tried;
}

/* The English of each remark that a case has provoked. */
static GHashTable *provoked;
static GString *sentences;

static Remark remark_of(const char *source, const char *heading)
{
  g_auto(Attempt) tried = attempt_here(source);
  if (g_str_has_prefix(heading, "warning"))
    return tried.remarks.warning_count && !attempt_stop(&tried) ? tried.remarks.warnings[0]
                                                                : (Remark){0};
  return g_str_has_prefix(heading, "fault") ? tried.fault : tried.remarks.mistake;
}

static bool cure_works(const Remark *remark, const char *source)
{
  g_autofree char *cured = cure_apply(&remark->cure, source);
  g_auto(Attempt) tried = attempt_here(cured);
  return remark->cure.exists && !attempt_stop(&tried) && tried.remarks.warning_count == 0;
}

static int line_of(const char *source, int offset)
{
  int line = 1;
  for (int i = 0; i < offset; i++)
    line += source[i] == '\n';
  return line;
}

static const char *what_is_wrong(const char *heading, const char *source, Span underlined,
                                 const Remark *remark)
{
  language_choose(LANGUAGE_SPANISH);
  Remark spanish = remark_of(source, heading);
  language_choose(LANGUAGE_ENGLISH);
  if (!strstr(remark->text, strstr(heading, ": ") + 2))
    return "sentence";
  if (underlined.start >= 0 &&
      (remark->span.start != underlined.start || remark->span.end != underlined.end ||
       remark->line != line_of(source, underlined.start)))
    return "span";
  if (spanish.line != remark->line || g_str_equal(spanish.text, remark->text))
    return "Spanish";
  if (strstr(heading, " cured: ") && !cure_works(remark, source))
    return "cure";
  return NULL;
}

static void try_case(const char *text)
{
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  Span underlined;
  g_autofree char *source = program_of(lines + 1, in_games, &underlined);
  Remark remark = remark_of(source, lines[0]);
  const char *wrong = what_is_wrong(lines[0], source, underlined, &remark);
  if (wrong) {
    g_test_message("wrong %s for %s\n  got on line %d, under “%.*s”: %s", wrong, lines[0],
                   remark.line, MIN(remark.span.end - remark.span.start, 40),
                   source + remark.span.start, remark.text);
    g_test_fail();
    return;
  }
  g_hash_table_add(provoked, (char *)remark.wording);
  g_string_append(sentences, remark.text);
}

static char *read_from_tests(const char *path)
{
  g_autofree char *whole_path = g_test_build_filename(G_TEST_DIST, path, NULL);
  char *text = NULL;
  g_assert_true(g_file_get_contents(whole_path, &text, NULL, NULL));
  return g_strchomp(text);
}

/* The catalogue lists all that the language can say, since another test sees to that. */
static void assert_all_were_provoked(const char *path)
{
  g_autofree char *catalogue = read_from_tests(path);
  g_auto(GStrv) lines = g_strsplit(catalogue, "\n", -1);
  for (char **line = lines; *line; line++) {
    if (!g_str_has_prefix(*line, "msgid \""))
      continue;
    g_autofree char *quoted =
      g_strndup(*line + strlen("msgid \""), strlen(*line) - strlen("msgid \"\""));
    g_autofree char *english = g_strcompress(quoted);
    if (!g_hash_table_contains(provoked, english) && !strstr(sentences->str, english)) {
      g_test_message("no case provokes: %s", english);
      g_test_fail();
    }
  }
}

/* Only a host's own struct can be locked. */
static void provoke_locks(void)
{
  for (int is_input = 0; is_input <= 1; is_input++) {
    Dialect dialect = {.header = "typedef struct { int free, fixed; } Shared;",
                       .shared_type = "Shared",
                       .locks = &(Lock){sizeof(int), sizeof(int), "fixed", is_input},
                       .lock_count = 1,
                       .entries = {{.name = "start"}},
                       .source_limit = MAX_SOURCE_BYTES};
    Remarks remarks;
    g_autoptr(Program) program = program_compile(
      &dialect, "void start(Shared *s) {\n*s = (Shared){1, 7};\ns->fixed++; }", &remarks);
    int shared[] = {0, 7};
    Remark fault;
    g_assert_false(
      program_run(program, &(Invocation){.shared = shared, .budget = &(gint64){1000}}, &fault));
    g_assert_cmpint(fault.line, ==, 3);
    g_assert_cmpint(shared[0], ==, 0);
    g_hash_table_add(provoked, (char *)fault.wording);
  }
}

static void try_cases(const char *path)
{
  g_autofree char *text = read_from_tests(path);
  g_auto(GStrv) cases = g_strsplit(text, "\n\n", -1);
  for (char **each = cases; *each; each++)
    if (**each != '#')
      try_case(*each);
}

static void every_remark_is_provoked_and_is_in_its_place(void)
{
  provoked = g_hash_table_new(g_str_hash, g_str_equal);
  sentences = g_string_new("");
  try_cases("language/remarks.txt");
  in_games = true;
  try_cases("game/remarks.txt");
  in_games = false;

  g_auto(Attempt) hurried =
    attempt_with("void start(void) { for (int i = 0; i < 9999; i++) {} }", 1000, false);
  g_assert_nonnull(strstr(hurried.fault.text, "too slow"));
  g_hash_table_add(provoked, (char *)hurried.fault.wording);
  provoke_locks();
  g_test_message("%u different remarks", g_hash_table_size(provoked));
  assert_all_were_provoked("../po/es/language.po");
  assert_all_were_provoked("../po/es/vocabulary.po");
  g_hash_table_unref(provoked);
  g_string_free(sentences, TRUE);
}

static void sound_code_that_looks_like_a_slip_draws_no_remark(void)
{
  static const char *const bodies[] = {
    "speed = fmax(1,5);",
    "int pairs[2][2] = {{1,2},{3,4}};\nball.centre = (Point){1,5};",
    "double gap;\nif ((gap = speed) > 1 && gap < 5)\n  return;",
    "double last;\nfor (int i = 0; i < 2; i++) {\n  if (i) speed = last;\n  last = i;\n}",
    "const int n = 3;\ndouble sized[n];\nsized[0] = 1;",
    "double año = 1; // ¿y si = 1,5?\r\nspeed = año;\r",
    "double min = 1, PI = 3, y1 = 2, y = 0;\nspeed = min + PI + y1 + y;",
    "score = score / 2 + 640 / 2;\nspeed = 640 / 2;\nscore = 7 / 2;",
    "Point p = ball.centre;\np.x += 1;\nball.centre = p;",
    "int flags = 6;\nif (flags & 2)\n  score =-1;",
    "#define QUIET()\nif (score) QUIET();\nwhile (score++ < 3)\n  ;",
    "int *end = &lives[3];\nheld = NULL;\nscore = end - lives;",
    "char letter = 'P';\nscore = letter == 'P' || score == 'Q' || is_down(P);",
    "double far = 1 / speed;\nspeed = fmin(far, 5);",
  };
  for (size_t i = 0; i < G_N_ELEMENTS(bodies); i++) {
    g_autofree char *source =
      g_strconcat("\uFEFF", preamble, "void start(void) {\n", bodies[i], "\n}", NULL);
    g_auto(Attempt) tried = attempt(source);
    g_assert_cmpstr(attempt_stop(&tried) ? attempt_stop(&tried)->text : "", ==, "");
    g_assert_cmpstr(tried.remarks.warning_count ? tried.remarks.warnings[0].text : "", ==, "");
  }
}

static void sound_games_that_look_like_slips_draw_no_remark(void)
{
  static const char *const games[] = {
    "int line, rows, key = LEFT; enum { UP, IDLE }; typedef struct { int a; } Map;\n"
    "#define WIDTH 320\ndouble distance(double a) { return a; }\n"
    "void tick(void) { if (held(key) || held('w') || UP) line = distance(WIDTH) + rows; }",
    "const int RED = 0xFF0000; double shade; void draw(void) { colour(RED); colour(shade);\n"
    "colour(GRAY); background(0); }",
    "int n; void show(void) { circle(1, 2, 3); } void step(void) { n++; }\n"
    "void (*const parts[])(void) = {show, step};\n"
    "void tick(void) { parts[1](); } void draw(void) { parts[0](); }",
    "double x; void tick(void) { double push = 0; push += x; push -= 1; x += push;\n"
    "int near = 0; if (x) near++; sound(near ? HIT : BLIP); }",
  };
  for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
    Remarks remarks;
    g_autoptr(Program) program = game_compile(games[i], &remarks);
    g_assert_cmpstr(program ? "" : remarks.mistake.text, ==, "");
    g_assert_cmpstr(remarks.warning_count ? remarks.warnings[0].text : "", ==, "");
  }
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(every_remark_is_provoked_and_is_in_its_place);
  TEST(sound_code_that_looks_like_a_slip_draws_no_remark);
  TEST(sound_games_that_look_like_slips_draw_no_remark);
  return g_test_run();
}
