/* No small slip in a bug's fixed rule gets past its cases, and no harmless one is held against it.
 *
 * In a bug that is a whole file, only the lines that the fix changes are mutated.
 * A mutant must fail, unless it only trades < for <= and the like: then it must pass. The
 * exceptions are in tests/fixes/LESSON/STEP/mutants.txt, each group under its reason:
 *
 *   # At a speed of exactly 0, either sign will do.
 *   12: if (ball->vy >= 0)
 *   # There is no place numbered `count`.
 *   wrong 7: for (int i = 0; i <= count; i++)
 *
 * To see the survivors of one bug alone, ready to be listed:
 *   ./dev test edited-mutants --test-args="-p /LESSON/STEP" */
#include "judged.h"
#include "lesson/mutants.h"

static void judge_mutants(const Step *step)
{
  g_autofree char *text = read_fixes_file(step, "mutants.txt");
  g_autoptr(GHashTable) exceptions = read_exceptions(text);
  const char *fixed = step_right_rule(step)->code->source;
  g_autoptr(GArray) mutants =
    step_is_whole_file(step)
      ? mutants_of_new_lines(fixed, step_given_rule(step)->code->source, G_MAXINT)
      : mutants_of(fixed);
  int counts[PASSES + 1] = {0};
  for (guint i = 0; i < mutants->len; i++) {
    Mutant mutant = g_array_index(mutants, Mutant, i);
    g_autofree char *words = NULL;
    Judgement judgement = judge(step, mutant.source, &words);
    counts[judgement]++;
    if (judgement != (mutant.moves_a_limit ? FAILS : PASSES))
      continue;
    g_autofree char *entry = mutant_entry(&mutant);
    if (g_hash_table_remove(exceptions, entry))
      continue;
    complain(judgement == FAILS ? "refused:" : "survives:", entry);
    if (judgement == FAILS)
      complain("", words);
  }

  complain_of_stale(exceptions);
  g_test_message("%d mutants fail, %d pass, and %d do not compile", counts[FAILS], counts[PASSES],
                 counts[DOES_NOT_COMPILE]);
  g_assert_cmpint(counts[FAILS], >, 0);
}

int main(int count, char **arguments)
{
  tests_init(&count, &arguments);
  return test_each_bug(judge_mutants);
}
