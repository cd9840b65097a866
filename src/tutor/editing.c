#include "tutor/editing.h"

#include "sandbox/sandbox.h"
#include "tutor/inner.h"

enum {
  SECONDS_TRIED_AHEAD = 4,
};

Editing *editing_new(void)
{
  static guint visits;
  Editing *editing = g_new0(Editing, 1);
  editing->serial = ++visits;
  editing->latest = -1;
  return editing;
}

static void drop_rule(const Rule **rule)
{
  if (*rule)
    sandbox_rule_unref(g_steal_pointer(rule));
}

static void draft_clear(Draft *draft)
{
  drop_rule(&draft->running);
  drop_rule(&draft->previous);
  g_free(draft->text);
  g_free(draft->fault);
  *draft = (Draft){0};
}

void editing_free(Editing *editing)
{
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    draft_clear(&editing->drafts[feature]);
  g_free(editing->check_result);
  g_free(editing);
}

static bool is_the_bug(const Tutor *tutor, int feature)
{
  return tutor->step->bug && tutor->step->bug->feature == feature;
}

const Rule *editing_rule(const Tutor *tutor, Version version, int feature)
{
  if (version == VERSION_FIXED && is_the_bug(tutor, feature))
    return NULL;
  return tutor->editing->drafts[feature].running;
}

const Rule *editing_filed_under(const Tutor *tutor, int feature)
{
  return step_machine(tutor->step, VERSION_FIXED, &tutor->variation).rules[feature];
}

const Rule *editing_starts_from(const Tutor *tutor, int feature)
{
  return step_machine(tutor->step, VERSION_BUGGY, &tutor->variation).rules[feature];
}

char *editing_saved_code(const Tutor *tutor, int feature)
{
  const Rule *rule = editing_filed_under(tutor, feature);
  char *code = progress_code(tutor->progress, tutor->step, rule);
  if (code || tutor->step->bug)
    return code;
  return progress_code_anywhere(tutor->progress, tutor->lesson->scene, rule);
}

static void set_fault(Tutor *tutor, Draft *draft, const char *fault, int line)
{
  g_free(draft->fault);
  draft->fault = g_strdup(fault);
  draft->fault_line = line;
  tutor_changed(tutor, CHANGED_EDITING);
}

static void adopt(Tutor *tutor, int feature, const Rule *rule)
{
  Draft *draft = &tutor->editing->drafts[feature];
  drop_rule(&draft->previous);
  draft->previous = draft->running;
  draft->running = rule;
  tutor->editing->latest = feature;
  set_fault(tutor, draft, NULL, 0);
}

bool editing_borrow(Tutor *tutor, int feature, const char *code, GError **error)
{
  const Rule *rule = sandbox_compile(tutor->lesson->scene, feature, code, NULL, error);
  if (!rule)
    return false;
  /* Their own code stays as it is, unless they go on to type over the borrowed text. */
  g_autofree char *own = editing_saved_code(tutor, feature);
  if (own && !g_str_equal(own, code))
    progress_keep_code(tutor->progress, tutor->step, editing_filed_under(tutor, feature), own);
  tutor->editing->drafts[feature] = (Draft){.open = true, .text = g_strdup(code)};
  adopt(tutor, feature, rule);
  return true;
}

bool editing_give_up(Tutor *tutor, const GError *error)
{
  Editing *editing = tutor->editing;
  int feature = editing->latest;
  for (int other = 0; other < MAX_FEATURES && (feature < 0 || !editing->drafts[feature].running);
       other++)
    feature = other;
  Draft *draft = &editing->drafts[feature];
  if (!draft->running)
    return false;

  drop_rule(&draft->running);
  draft->running = g_steal_pointer(&draft->previous);
  if (!draft->fault)
    set_fault(tutor, draft, error->message, 0);
  return true;
}

typedef struct {
  Job job;
  guint serial;
  int feature;
  char *text;
  Machine machine;
  State start;
  GArray *events;
  int ticks;
  const Rule *rule;
  CompileFault fault;
} TryJob;

/* An endless loop takes a while to be sure of, so new code first runs where nobody waits for it. */
static void compile_and_try(Job *job)
{
  TryJob *self = (TryJob *)job;
  self->rule =
    sandbox_compile(self->machine.scene, self->feature, self->text, &self->fault, &job->error);
  if (!self->rule)
    return;
  self->machine.rules[self->feature] = self->rule;
  g_autoptr(Run) run = run_new(&self->machine, &self->start, self->events);
  State last;
  run_seek(run, self->ticks, &last, &job->error);
}

static void finish_trying(Job *job)
{
  TryJob *self = (TryJob *)job;
  Tutor *tutor = job->tutor;
  Draft *draft = &tutor->editing->drafts[self->feature];
  bool same_visit = self->serial == tutor->editing->serial;
  bool same_text = same_visit && g_strcmp0(draft->text, self->text) == 0;

  if (same_text && job->error) {
    set_fault(tutor, draft, job->error->message, self->fault.line);
  } else if (same_text) {
    adopt(tutor, self->feature, g_steal_pointer(&self->rule));
    tutor->steering.acted = true;
    tutor_rebuild(tutor);
    clock_go(tutor, tutor->clock.tick);
    clock_settle(tutor);
  }
  if (same_visit) {
    tutor->editing->compiling = false;
    tutor_try_drafts(tutor);
  }
  drop_rule(&self->rule);
  g_array_unref(self->events);
  g_free(self->text);
}

static void start_trying(Tutor *tutor, int feature)
{
  Draft *draft = &tutor->editing->drafts[feature];
  Variation variation = tutor_variation(tutor, VERSION_BUGGY);
  double rate = state_tick_rate(&tutor_first_shown(tutor)->now, tutor->lesson->scene);

  TryJob *self = g_new0(TryJob, 1);
  self->job = (Job){.work = compile_and_try, .finish = finish_trying};
  self->serial = tutor->editing->serial;
  self->feature = feature;
  self->text = g_strdup(draft->text);
  self->machine = step_machine(tutor->step, VERSION_BUGGY, &variation);
  step_start(tutor->step, &variation, &self->start);
  self->events = g_array_copy(variation.events);
  self->ticks = MAX(tutor->clock.end + (int)(SECONDS_TRIED_AHEAD * rate), tutor->step->ticks);

  draft->untried = false;
  tutor->editing->compiling = true;
  job_start(&self->job, tutor);
}

void tutor_try_drafts(Tutor *tutor)
{
  for (int feature = 0; feature < MAX_FEATURES && !tutor->editing->compiling; feature++)
    if (tutor->editing->drafts[feature].untried)
      start_trying(tutor, feature);
  if (tutor->editing->check == CHECK_WAITING && !tutor->editing->compiling)
    editing_start_check(tutor);
  tutor_changed(tutor, CHANGED_EDITING);
  tutor_announce(tutor);
}

bool tutor_edit(Tutor *tutor, int feature, GError **error)
{
  Draft *draft = &tutor->editing->drafts[feature];
  if (draft->open)
    return true;
  if (!sandbox_available(error))
    return false;

  char *saved = editing_saved_code(tutor, feature);
  *draft =
    (Draft){.open = true,
            .text = saved ? saved : g_strdup(editing_starts_from(tutor, feature)->code->source),
            .untried = true};
  tutor_changed(tutor, CHANGED_RULES);
  if (is_the_bug(tutor, feature) && tutor->mode == MODE_FIXED)
    tutor_set_mode(tutor, MODE_BUGGY);
  tutor_try_drafts(tutor);
  return true;
}

void editing_stop(Tutor *tutor, int feature)
{
  draft_clear(&tutor->editing->drafts[feature]);
  if (is_the_bug(tutor, feature))
    tutor->editing->check = CHECK_NONE;
  tutor_changed(tutor, CHANGED_EDITING);
}

void editing_stop_all(Tutor *tutor)
{
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    editing_stop(tutor, feature);
}

void tutor_stop_editing(Tutor *tutor, int feature)
{
  editing_stop(tutor, feature);
  tutor_rebuild(tutor);
  clock_go(tutor, tutor->clock.tick);
  clock_settle(tutor);
}

void tutor_type(Tutor *tutor, int feature, const char *text)
{
  Draft *draft = &tutor->editing->drafts[feature];
  g_free(draft->text);
  draft->text = g_strdup(text);
  draft->untried = true;
  if (is_the_bug(tutor, feature))
    tutor->editing->check = CHECK_NONE;
  progress_set_code(tutor->progress, tutor->step, editing_filed_under(tutor, feature), text);
}

void tutor_replace_draft(Tutor *tutor, int feature, const char *text)
{
  const char *old = tutor->editing->drafts[feature].text;
  if (!g_str_equal(old, editing_starts_from(tutor, feature)->code->source))
    progress_keep_code(tutor->progress, tutor->step, editing_filed_under(tutor, feature), old);
  tutor_type(tutor, feature, text);
  tutor_try_drafts(tutor);
}

bool tutor_can_check(const Tutor *tutor, int feature)
{
  return is_the_bug(tutor, feature) && tutor->step->bug->cases->len > 0;
}
