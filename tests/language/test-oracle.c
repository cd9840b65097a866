/* A program means what gcc makes of it. Each one here is also compiled by the system's compiler,
 * with UndefinedBehaviorSanitizer, and both must print the same.
 *
 * For a longer run: ORACLE_PROGRAMS=20000 ./dev test language-oracle -t 20 */
#include "invented.h"
#include "support/program.h"
#include "trying.h"

enum {
  PROGRAMS_AT_A_TIME = 150,
};

static char *run_natively(const char *source)
{
  g_autofree char *whole = g_strconcat(source, "\nint main(void) { start(); return 0; }\n", NULL);
  scratch_write("native.c", whole);
  g_autofree char *folder = scratch_path("");
  const char *command[] = {
    "sh", "-c",
    "cc -w -fsigned-char -ffp-contract=off -fno-sanitize-recover "
    "-fsanitize=undefined,float-cast-overflow -o native native.c -lm && ./native",
    NULL};
  char *printed = NULL;
  int status = 0;
  g_assert_true(g_spawn_sync(folder, (char **)command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                             &printed, NULL, &status, NULL));
  g_assert_cmpint(status, ==, 0);
  return printed;
}

static void assert_same_lines(const char *ours, const char *theirs)
{
  g_auto(GStrv) our_lines = g_strsplit(ours, "\n", -1);
  g_auto(GStrv) their_lines = g_strsplit(theirs, "\n", -1);
  for (int i = 0; our_lines[i] || their_lines[i]; i++)
    g_assert_cmpstr(our_lines[i], ==, their_lines[i]);
}

static void written_programs_print_what_gcc_s_do(void)
{
  static const char *const names[] = {"arithmetic.c", "control.c", "memory.c"};
  for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autofree char *path =
      g_test_build_filename(G_TEST_DIST, "language", "programs", names[i], NULL);
    g_autofree char *source = NULL;
    g_assert_true(g_file_get_contents(path, &source, NULL, NULL));
    g_auto(Attempt) ours = attempt(source);
    const Remark *stop = attempt_stop(&ours);
    if (stop)
      g_error("%s:%d: %s", names[i], stop->line, stop->text);
    g_auto(Attempt) followed = attempt_with(source, G_MAXINT, true);
    assert_same_lines(followed.printed->str, ours.printed->str);
    g_autofree char *theirs = run_natively(source);
    assert_same_lines(ours.printed->str, theirs);
  }
}

/* Returns how many ran to their end. UBSan finding nothing in those shows that we missed nothing.
 */
static int compare_invented(guint32 first_seed)
{
  g_autoptr(GString) all = g_string_new("#include <math.h>\n#include <stdio.h>\n");
  g_autoptr(GString) calls = g_string_new("");
  g_autoptr(GString) printed = g_string_new("");
  int finished = 0;
  for (guint32 seed = first_seed; seed < first_seed + PROGRAMS_AT_A_TIME; seed++) {
    g_autofree char *program = invent_program(seed, NULL);
    g_autofree char *source = g_strdup_printf("%s\nvoid start(void) { run_%u(); }", program, seed);
    g_auto(Attempt) ours = attempt(source);
    if (ours.remarks.mistake.line > 0)
      g_error("%s\nline %d: %s", source, ours.remarks.mistake.line, ours.remarks.mistake.text);
    if (attempt_stop(&ours))
      continue;
    g_auto(Attempt) followed = attempt_with(source, G_MAXINT, true);
    g_assert_cmpstr(followed.printed->str, ==, ours.printed->str);
    finished++;
    g_string_append(all, program);
    g_string_append_printf(calls, "run_%u();", seed);
    g_string_append(printed, ours.printed->str);
  }
  g_string_append_printf(all, "void start(void) { %s }", calls->str);
  g_autofree char *theirs = run_natively(all->str);
  assert_same_lines(printed->str, theirs);
  return finished;
}

static void invented_programs_print_what_gcc_s_do(void)
{
  const char *asked = g_getenv("ORACLE_PROGRAMS");
  guint32 count = asked ? (guint32)g_ascii_strtoull(asked, NULL, 10) : PROGRAMS_AT_A_TIME;
  int finished = 0;
  for (guint32 seed = 0; seed < count; seed += PROGRAMS_AT_A_TIME)
    finished += compare_invented(seed);
  g_test_message("%d of %u ran to their end", finished, count);
  g_assert_cmpint(finished, >, count / 4);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(written_programs_print_what_gcc_s_do);
  TEST(invented_programs_print_what_gcc_s_do);
  return g_test_run();
}
