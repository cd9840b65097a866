#include "tutor/words/verdict-words.h"

#include "i18n/i18n.h"
#include "tutor/words/clause-words.h"

static char *clause_failure_in_words(const Clause *clause, Situation situation)
{
  g_autoptr(GArray) requirements = clause_requirements(clause, situation);
  g_autofree char *facts = requirements_in_words(requirements, clause->timing != NEVER);
  int tick = situation.now->tick;
  if (clause->timing == NEVER)
    return g_strdup_printf(_("At tick %d, %s, which should never happen."), tick, facts);
  if (clause->timing == EVER)
    return g_strdup_printf(_("It never happens that %s."), facts);

  for (guint i = 0; clause->timing != FOR_TICKS && i < requirements->len; i++) {
    Requirement requirement = g_array_index(requirements, Requirement, i);
    if (requirement.unmet)
      return g_strdup_printf(_("At tick %d, “%s” is %s, but it should be %s."), tick,
                             requirement.subject, requirement.value.text, requirement.wanted);
  }
  return g_strdup_printf(_("It never happens for %d ticks in a row that %s."), clause->ticks,
                         facts);
}

static bool read_tick(Run *run, int tick, const Findings *findings, Readings *readings)
{
  State state;
  if (!run_seek(run, tick, &state, NULL))
    return false;
  readings_take(readings, run_machine(run)->scene, &state, findings);
  return true;
}

/* Runs the failing case again for its numbers. NULL if it will not run. */
static char *unnamed_failure_in_words(const Step *step, const Rule *rule, const Verdict *verdict)
{
  Variation variation = verdict->failing;
  variation.rules[step_asked_feature(step)] = rule;
  g_autoptr(Run) run = step_run(step, VERSION_FIXED, &variation);
  State start;
  Findings findings = {0};
  Readings now;
  Past past;
  const Study *study = step_study(step);
  bool ran = run_seek(run, 0, &start, NULL) &&
             (!study || study->carry_out(run_machine(run), &start, &findings, NULL)) &&
             read_tick(run, 0, &findings, &past.start) &&
             read_tick(run, MAX(verdict->tick - 1, 0), &findings, &past.previous) &&
             read_tick(run, verdict->tick, &findings, &now);
  Situation situation = {.step = step, .now = &now, .past = &past};
  return ran ? clause_failure_in_words(verdict->unmet, situation) : NULL;
}

const Passage *verdict_sentence(const Step *step, const Verdict *verdict)
{
  if (verdict->passed || verdict->lacking)
    return NULL;
  if (verdict->unused)
    return step_usage_passage(step, verdict->unused);
  return verdict->unmet ? step_expectation_passage(step, verdict->unmet)
                        : step_passage(step, SYMPTOM);
}

static char *success_in_words(const Step *step, const Verdict *verdict)
{
  if (step->bug)
    return g_strdup_printf(_("Your rule passes all %d cases. You fixed it!"), verdict->tried);
  return verdict->tried == 1
           ? g_strdup(_("Your code does what was asked. Well done!"))
           : g_strdup_printf(_("Your code passes all %d cases. Well done!"), verdict->tried);
}

char *verdict_in_words(const Step *step, const Rule *rule, const Verdict *verdict)
{
  const Passage *sentence = verdict_sentence(step, verdict);
  if (sentence)
    return g_strdup(sentence->title);
  if (verdict->passed)
    return success_in_words(step, verdict);
  if (verdict->lacking)
    return g_strdup_printf(_("The check looks for “%s”, and your code has no such name outside its "
                             "functions. Use exactly that name."),
                           verdict->lacking);
  char *words = verdict->unmet ? unnamed_failure_in_words(step, rule, verdict) : NULL;
  return words ? words
               : g_strdup_printf(_("The bug is still there: look at tick %d."), verdict->tick);
}
