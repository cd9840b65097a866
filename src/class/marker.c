#include "class/marker.h"

#include "edited/edited.h"
#include "i18n/i18n.h"
#include "lesson/proof.h"
#include "lesson/trial.h"
#include "tutor/words/verdict-words.h"

#include <string.h>

struct Marker {
  const GPtrArray *steps;
  GThreadPool *threads;
  GAsyncQueue *finished; /* of Task */
  int left;

  GMutex lock;        /* of the rest */
  GHashTable *known;  /* from a step's index and a text to a sentence, which is "" if it passes */
  GPtrArray *running; /* of Rule */
  bool is_stopping;
};

typedef struct {
  Pupil *pupil;
  int step;
  Marking marking;
} Task;

static bool start_running(Marker *marker, const Rule *rule)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&marker->lock);
  g_ptr_array_add(marker->running, (void *)rule);
  return !marker->is_stopping;
}

static char *judge(Marker *marker, const Step *step, const char *code)
{
  g_autoptr(GError) error = NULL;
  const Rule *rule =
    edited_rule_new(step->machine.scene, step_asked_feature(step), code, NULL, &error);
  if (!rule)
    return g_strdup_printf(_("It does not compile: %s"), error->message);
  g_auto(Verdict) verdict = {0};
  char *sentence = NULL;
  if (!start_running(marker, rule) || !cases_judge(step, rule, &verdict, &error))
    sentence = g_strdup(error ? error->message : "?");
  else
    sentence = verdict.passed ? g_strdup("") : verdict_in_words(step, rule, &verdict);

  g_mutex_lock(&marker->lock);
  g_ptr_array_remove(marker->running, (void *)rule);
  g_mutex_unlock(&marker->lock);
  edited_rule_unref(rule);
  return sentence;
}

/* NULL if it passes. It lasts as long as the marker. */
static const char *failure_of(Marker *marker, int index, const Step *step, const char *code)
{
  g_autofree char *key = g_strdup_printf("%d %s", index, code);
  g_mutex_lock(&marker->lock);
  const char *sentence = g_hash_table_lookup(marker->known, key);
  g_mutex_unlock(&marker->lock);
  if (!sentence) {
    g_autofree char *found = judge(marker, step, code);
    g_mutex_lock(&marker->lock);
    if (!g_hash_table_contains(marker->known, key))
      g_hash_table_insert(marker->known, g_strdup(key), g_steal_pointer(&found));
    sentence = g_hash_table_lookup(marker->known, key);
    g_mutex_unlock(&marker->lock);
  }
  return *sentence ? sentence : NULL;
}

static char *bare(const char *code)
{
  static GRegex *filling;
  if (g_once_init_enter(&filling))
    g_once_init_leave(&filling,
                      g_regex_new("\\s+|//.*|/\\*(?s:.*?)(\\*/|$)", G_REGEX_RAW, 0, NULL));
  return g_regex_replace_literal(filling, code, -1, 0, "", 0, NULL);
}

static bool is_the_same(const char *code, const Rule *rule)
{
  g_autofree char *theirs = bare(code);
  g_autofree char *ours = bare(rule->code->source);
  return g_strcmp0(theirs, ours) == 0;
}

/* The code that once passed is tried first, since they may have gone on to spoil it for fun. */
static void mark_code(Marker *marker, const Task *task, const Step *step, Marking *marking)
{
  const Progress *progress = task->pupil->progress;
  g_autofree char *passed = progress_passed_code(progress, step);
  g_autofree char *present = progress_code(progress, step, step_right_rule(step));
  const char *texts[] = {
    passed, present && *present && !is_the_same(present, step_given_rule(step)) ? present : NULL};
  const char *code = NULL;
  const char *failure = NULL;
  for (size_t i = 0; i < G_N_ELEMENTS(texts) && (!code || failure); i++) {
    if (texts[i]) {
      code = texts[i];
      failure = failure_of(marker, task->step, step, code);
    }
  }
  if (!code) {
    marking->verdict = progress_has(progress, step, FEAT_FIX) ? CODE_MISSING : CODE_NONE;
    return;
  }
  marking->verdict = failure ? CODE_FAILS : CODE_PASSES;
  marking->code = g_strdup(code);
  marking->failure = g_strdup(failure);
  marking->is_solution = is_the_same(code, step_right_rule(step));
}

static bool is_stopping(Marker *marker)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&marker->lock);
  return marker->is_stopping;
}

static void mark(void *data, void *user_data)
{
  Task *task = data;
  Marker *marker = user_data;
  const Step *step =
    is_stopping(marker) ? NULL : step_in_full(marker->steps->pdata[task->step], NULL);
  Prediction prediction;
  Truth truth;
  if (!step)
    task->marking.verdict = CODE_MISSING;
  else if (step_asks_for_code(step))
    mark_code(marker, task, step, &task->marking);
  if (step && progress_prediction(task->pupil->progress, step, &prediction) &&
      trial_question(step, &truth, NULL)) {
    task->marking.right_choice = truth.choice + 1;
    task->marking.rightness =
      truth_bears_out(&truth, step->question, prediction.choice, prediction.mark) ? PREDICTED_RIGHT
                                                                                  : PREDICTED_WRONG;
  }
  g_async_queue_push(marker->finished, task);
}

Marker *marker_new(const GPtrArray *steps)
{
  Marker *marker = g_new(Marker, 1);
  *marker = (Marker){.steps = steps,
                     .finished = g_async_queue_new(),
                     .known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                     .running = g_ptr_array_new()};
  g_mutex_init(&marker->lock);
  marker->threads = g_thread_pool_new(mark, marker, judging_threads(), FALSE, NULL);
  return marker;
}

void marker_free(Marker *marker)
{
  g_mutex_lock(&marker->lock);
  marker->is_stopping = true;
  for (guint i = 0; i < marker->running->len; i++)
    edited_rule_halt(marker->running->pdata[i]);
  g_mutex_unlock(&marker->lock);
  g_thread_pool_free(marker->threads, FALSE, TRUE);
  marker_collect(marker, true);

  g_async_queue_unref(marker->finished);
  g_hash_table_unref(marker->known);
  g_ptr_array_unref(marker->running);
  g_mutex_clear(&marker->lock);
  g_free(marker);
}

void marker_add(Marker *marker, Pupil *pupil)
{
  for (int step = 0; step < (int)pupil->works->len; step++) {
    const Work *work = pupil_work(pupil, step);
    if (work->marking.verdict != CODE_WAITING && !work->has_predicted)
      continue;
    Task *task = g_new(Task, 1);
    *task = (Task){.pupil = pupil_ref(pupil), .step = step};
    marker->left++;
    g_thread_pool_push(marker->threads, task, NULL);
    /* Who is stuck is what a teacher looks for first. */
    if (work->marking.verdict == CODE_WAITING && !work->claims_pass)
      g_thread_pool_move_to_front(marker->threads, task);
  }
}

bool marker_collect(Marker *marker, bool waits)
{
  int before = marker->left;
  while (marker->left > 0) {
    Task *task =
      waits ? g_async_queue_pop(marker->finished) : g_async_queue_try_pop(marker->finished);
    if (!task)
      break;
    g_array_index(task->pupil->works, Work, task->step).marking = task->marking;
    pupil_unref(task->pupil);
    g_free(task);
    marker->left--;
  }
  return marker->left < before;
}

int marker_steps_left(const Marker *marker)
{
  return marker->left;
}
