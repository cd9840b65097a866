/* On the page, a program prints the same, leaves the same variables, uses the same fuel, and stops
 * at the same line with the same words.
 *
 * For a longer run: WEB_PROGRAMS=20000 ./dev test web-language -t 20 */
#include "agreement.h"
#include "game/dialect.h"
#include "i18n/i18n.h"
#include "language/bytecode.h"
#include "language/invented.h"
#include "language/provoking.h"
#include "language/running/library.h"
#include "language/trying.h"

enum {
  BUDGET = 10000000,
  PROGRAMS_AT_A_TIME = 300,
};

/* A program with a mistake is left out. Returns whether it ran to its end. */
static bool add_program(Agreement *agreement, const char *source, gint64 budget)
{
  Dialect dialect = attempt_dialect();
  Remarks remarks;
  Program *program = program_compile(&dialect, source, &remarks);
  if (!program)
    return false;
  g_ptr_array_add(agreement->programs, program);
  if (!program_entry_line(program, 0))
    return false;
  agreement_begin_case(agreement, source);
  program_write_data(g_string_append(agreement->calls, "tellProgram("), program);
  g_string_append_printf(agreement->calls, ", %d);\n", (int)budget);

  g_autofree void *kept = g_memdup2(program_kept_at_start(program), program_kept_size(program));
  g_autoptr(GString) printed = g_string_new("");
  Invocation invocation = {.kept = kept,
                           .budget = &budget,
                           .host = printed,
                           .print = attempt_print,
                           .most_prints = 100000};
  Remark fault;
  bool finished = program_run(program, &invocation, &fault);
  if (finished)
    g_string_append_printf(agreement->expected, "fuel %d, variables %u\n", (int)budget,
                           hash_of(kept, program_kept_size(program)));
  else
    g_string_append_printf(agreement->expected, "line %d: %s\n", fault.line, fault.text);
  g_string_append_printf(agreement->expected, "%s\n", printed->str);
  return finished;
}

static void add_names(GString *calls, const Native *natives)
{
  for (; natives->name; natives++)
    g_string_append_printf(calls, "'%s',", natives->name);
}

static void every_opcode_and_native_has_a_counterpart(void)
{
#define OPCODE_TEXT(name) #name,
  static const char *const opcodes[] = {"HALT", FOR_EACH_OPCODE(OPCODE_TEXT)};
  g_auto(Agreement) agreement = agreement_new();
  agreement_begin_case(&agreement, "what the page lacks");
  g_string_append(agreement.calls, "tellWhatIsMissing([");
  for (int op = OP_HALT + 1; op < OPCODE_COUNT; op++) {
    bool is_for_following = op >= OP_BEGIN_ACT && op <= OP_WROTE;
    if (!is_for_following)
      g_string_append_printf(agreement.calls, "'%s',", opcodes[op]);
  }
  add_names(g_string_append(agreement.calls, "], ["), library_natives);
  add_names(agreement.calls, game_natives());
  g_string_append(agreement.calls, "]);");

  /* Maths is translated only for a program that uses it. */
  g_autoptr(GString) source = g_string_new("void start(void) {");
  for (const Native *native = library_natives; native->name; native++)
    if (!native->call)
      g_string_append_printf(source, "printf(\"%%g\", %s(0.5%s));", native->name,
                             native->of_two ? ", 2" : "");
  g_assert_true(add_program(&agreement, g_string_append(source, "}")->str, BUDGET));
  assert_page_agrees(&agreement, "node");
}

static void written_programs_do_the_same(void)
{
  static const char *const paths[] = {
    "language/programs/arithmetic.c", "language/programs/control.c", "language/programs/memory.c",
    "web/programs/formats.c",         "web/programs/maths.c",        "web/programs/wide.c",
  };
  g_auto(Agreement) agreement = agreement_new();
  for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
    g_autofree char *source = test_file(paths[i]);
    g_auto(Attempt) tried = attempt_with(source, G_MAXINT, false);
    g_assert_cmpstr(attempt_stop(&tried) ? attempt_stop(&tried)->text : "", ==, "");
    add_program(&agreement, source, G_MAXINT);
  }
  assert_page_agrees(&agreement, "node");
}

static void every_fault_has_the_same_line_and_words(void)
{
  g_autofree char *text = test_file("language/remarks.txt");
  g_auto(GStrv) cases = g_strsplit(g_strchomp(text), "\n\n", -1);
  for (Language language = 0; language < LANGUAGE_COUNT; language++) {
    language_choose(language);
    g_auto(Agreement) agreement = agreement_new();
    for (char **each = cases; *each; each++) {
      if (!g_str_has_prefix(*each, "fault"))
        continue;
      g_auto(GStrv) lines = g_strsplit(*each, "\n", -1);
      g_autofree char *source = program_of(lines + 1, false, &(Span){0});
      g_assert_false(add_program(&agreement, source, BUDGET));
    }
    add_program(&agreement, "void start(void) { for (int i = 0; i < 9999; i++) {} }", 1000);
    g_assert_cmpint(agreement.cases->len, >, 30);
    assert_page_agrees(&agreement, "node");
  }
  language_choose(LANGUAGE_ENGLISH);
}

/* Every other one does all that it can to misuse pointers. */
static void invented_programs_do_the_same(void)
{
  const char *asked = g_getenv("WEB_PROGRAMS");
  guint32 count = asked ? (guint32)g_ascii_strtoull(asked, NULL, 10) : PROGRAMS_AT_A_TIME;
  guint finished = 0;
  guint compiled = 0;
  for (guint32 first = 0; first < count; first += PROGRAMS_AT_A_TIME) {
    g_auto(Agreement) agreement = agreement_new();
    for (guint32 seed = first; seed < first + PROGRAMS_AT_A_TIME; seed++) {
      g_autofree char *program = invent_program(seed, seed % 2 ? "" : NULL);
      g_autofree char *source =
        g_strdup_printf("%s\nvoid start(void) { run_%u(); }", program, seed);
      finished += add_program(&agreement, source, BUDGET / 100);
    }
    compiled += agreement.cases->len;
    assert_page_agrees(&agreement, "node");
  }
  g_test_message("%u ran to their end, and %u stopped", finished, compiled - finished);
  g_assert_cmpint(finished, >, count / 8);
  g_assert_cmpint(compiled - finished, >, count / 8);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  TEST(every_opcode_and_native_has_a_counterpart);
  TEST(written_programs_do_the_same);
  TEST(every_fault_has_the_same_line_and_words);
  TEST(invented_programs_do_the_same);
  return g_test_run();
}
