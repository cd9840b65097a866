#include "tutor/words/goal-words.h"

#include "tutor/goal.h"
#include "tutor/words/clause-words.h"

/* From best to worst: a line that stands for several things shows the worst. */
typedef enum {
  MARK_MET,
  MARK_OPEN,
  MARK_LOST,
} Mark;

static const char *const marks[] = {[MARK_MET] = "✓", [MARK_OPEN] = "○", [MARK_LOST] = "✗"};

typedef struct {
  char *wanted;
  char *progress; /* or NULL */
  Mark mark;
} Line;

static void line_clear(void *data)
{
  Line *line = data;
  g_free(line->wanted);
  g_free(line->progress);
}

/* Takes the line. One that says what another does is merged with it. */
static void add_line(GArray *lines, Line line)
{
  for (guint i = 0; i < lines->len; i++) {
    Line *same = &g_array_index(lines, Line, i);
    if (!g_str_equal(same->wanted, line.wanted))
      continue;
    Line lesser = line.mark > same->mark ? *same : line;
    *same = line.mark > same->mark ? line : *same;
    line_clear(&lesser);
    return;
  }
  g_array_append_val(lines, line);
}

/* Whether the tick that it waits for has gone by. */
static bool is_too_late(const Clause *clause, Situation situation)
{
  for (int i = 0; i < clause->count; i++) {
    const Comparison *limit = &clause->comparisons[i];
    bool is_deadline =
      limit->left->kind == FORMULA_TICK && limit->right->kind == FORMULA_NUMBER &&
      (limit->relation == EQUAL || limit->relation == AT_MOST || limit->relation == LESS);
    if (is_deadline && situation.now->tick > limit->right->number)
      return true;
  }
  return false;
}

static Mark mark_of(const Clause *clause, ClauseWatch seen, Situation situation)
{
  bool decided = seen.decided_at >= 0;
  if (clause->timing == NEVER || clause->timing == ALWAYS)
    return decided ? MARK_LOST : MARK_MET;
  if (decided ||
      (clause->timing != FOR_TICKS && clause_holds_now(clause, situation.now, situation.past)))
    return MARK_MET;
  return is_too_late(clause, situation) ? MARK_LOST : MARK_OPEN;
}

/* A goal's limit on a slider is usually its answer, so only the way to it is told. */
static bool is_the_answer(const Step *step, const Clause *clause, const Comparison *comparison)
{
  const Formula *left = comparison->left;
  return clause->timing != NEVER && left->kind == FORMULA_QUANTITY &&
         step_slider(step, left->index) &&
         scene_quantity(step->machine.scene, left->index)->kind == PARAMETER &&
         comparison->relation != EQUAL && comparison->relation != UNEQUAL;
}

static char *value_in_words(const Step *step, const Clause *clause, Requirement requirement)
{
  const Comparison *unmet = requirement.unmet;
  if (!unmet || !is_the_answer(step, clause, unmet))
    return g_strdup_printf(_("now %s"), requirement.value.text);
  bool too_high = unmet->relation == AT_MOST || unmet->relation == LESS;
  return g_strdup_printf(too_high ? _("%s is too high") : _("%s is too low"),
                         requirement.value.text);
}

static char *streak_in_words(const Clause *clause, ClauseWatch seen)
{
  return g_strdup_printf("%d/%d", seen.streak, clause->ticks);
}

/* Beside a sentence, a number helps only if it is plain what it is the value of. */
static bool has_one_number(const Step *step, const GArray *requirements)
{
  const Formula *left = g_array_index(requirements, Requirement, 0).comparison->left;
  bool is_a_number =
    left->kind == FORMULA_QUANTITY &&
    scene_quantity(step->machine.scene, left->index)->field.storage != STORED_AS_BOOL;
  return requirements->len == 1 &&
         (is_a_number || left->kind == FORMULA_FIGURE || left->kind == FORMULA_TICK);
}

static Line sentence_line(const Clause *clause, ClauseWatch seen, Situation situation)
{
  const Step *step = situation.step;
  Line line = {.wanted = g_strdup(step_goal_passage(step, clause)->title),
               .mark = mark_of(clause, seen, situation)};
  g_autoptr(GArray) requirements = clause_requirements(clause, situation);
  if (line.mark == MARK_OPEN && clause->timing == FOR_TICKS)
    line.progress = streak_in_words(clause, seen);
  else if (line.mark == MARK_OPEN && has_one_number(step, requirements))
    line.progress = value_in_words(step, clause, g_array_index(requirements, Requirement, 0));
  return line;
}

static char *requirement_in_words(const Step *step, const Clause *clause, Requirement requirement)
{
  if (is_the_answer(step, clause, requirement.comparison))
    return g_strdup(requirement.subject);
  return g_strdup_printf("%s: %s", requirement.subject, requirement.wanted);
}

/* What is forbidden, or must last, is so only as a whole. */
static Line whole_clause_line(const Clause *clause, ClauseWatch seen, Situation situation)
{
  g_autoptr(GArray) requirements = clause_requirements(clause, situation);
  g_autofree char *facts = requirements_in_words(requirements, true);
  Line line = {.mark = mark_of(clause, seen, situation)};
  line.wanted = clause->timing == NEVER
                  ? g_strdup_printf(_("It never happens that %s"), facts)
                  : g_strdup_printf(_("For %d ticks in a row, %s"), clause->ticks, facts);
  if (line.mark == MARK_OPEN)
    line.progress = streak_in_words(clause, seen);
  return line;
}

static void add_requirement_lines(GArray *lines, const Clause *clause, ClauseWatch seen,
                                  Situation situation)
{
  Mark whole = mark_of(clause, seen, situation);
  g_autoptr(GArray) requirements = clause_requirements(clause, situation);
  for (guint i = 0; i < requirements->len; i++) {
    Requirement requirement = g_array_index(requirements, Requirement, i);
    g_autofree char *wanted = requirement_in_words(situation.step, clause, requirement);
    bool always = clause->timing == ALWAYS;
    bool is_tick = requirement.comparison->left->kind == FORMULA_TICK;
    Line line = {.wanted = g_strdup_printf(always ? _("%s, all the time") : "%s", wanted),
                 .mark = whole};
    if (whole != MARK_MET && !always && !is_tick)
      line.mark = requirement.unmet ? MARK_OPEN : MARK_MET;
    else if (whole == MARK_OPEN && !requirement.unmet)
      line.mark = MARK_MET;
    if (line.mark == MARK_OPEN)
      line.progress = value_in_words(situation.step, clause, requirement);
    add_line(lines, line);
  }
}

static char *lines_in_words(const GArray *lines)
{
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < lines->len; i++) {
    Line line = g_array_index(lines, Line, i);
    g_string_append_printf(text, "%s%s %s", i > 0 ? "\n" : "", marks[line.mark], line.wanted);
    const char *progress = line.mark == MARK_LOST ? _("restart to try again") : line.progress;
    if (progress)
      g_string_append_printf(text, " (%s)", progress);
  }
  return g_string_free(text, FALSE);
}

char *goal_progress_in_words(const Tutor *tutor)
{
  Readings now;
  if (!tutor_goal_readings(tutor, &now))
    return NULL;
  const Watch *watch = &tutor->aiming.watch;
  Past past = watch->past;
  past.previous.findings = past.start.findings = now.findings;
  Situation situation = {.step = tutor->step, .now = &now, .past = &past};

  g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(Line));
  g_array_set_clear_func(lines, line_clear);
  for (int i = 0; i < (int)watch->condition->len; i++) {
    const Clause *clause = condition_clause(watch->condition, i);
    if (clause->name)
      add_line(lines, sentence_line(clause, watch->clauses[i], situation));
    else if (clause->timing == NEVER || clause->timing == FOR_TICKS)
      add_line(lines, whole_clause_line(clause, watch->clauses[i], situation));
    else
      add_requirement_lines(lines, clause, watch->clauses[i], situation);
  }
  return lines_in_words(lines);
}
