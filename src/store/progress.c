#include "store/progress.h"

#include "store/address.h"
#include "store/save-file.h"

#include <string.h>

struct Progress {
  char *name;
  char *folder;
  Ledger *ledger;
};

static const char *const feat_keys[] = {
  [FEAT_SEEN] = "seen",
  [FEAT_PREDICTED_RIGHT] = "predicted-right",
  [FEAT_GOAL] = "goal-met",
  [FEAT_FIX] = "fix-passed",
};

static const char *const preference_keys[] = {
  [PREFERENCE_PLACE] = "place",
  [PREFERENCE_LANGUAGE] = "language",
};

Progress *progress_open(const char *name, LedgerNotice notice, void *listener)
{
  Progress *progress = g_new(Progress, 1);
  progress->name = name ? g_strstrip(g_strdup(name)) : NULL;
  progress->folder = profile_folder(progress->name);
  progress->ledger = ledger_open(progress->folder, notice, listener);
  if (name)
    ledger_set(progress->ledger, LEDGER_HEAD, "name", progress->name);
  return progress;
}

void progress_close(Progress *progress)
{
  ledger_close(progress->ledger);
  g_free(progress->name);
  g_free(progress->folder);
  g_free(progress);
}

void progress_flush(Progress *progress)
{
  ledger_flush(progress->ledger);
}

const char *progress_name(const Progress *progress)
{
  return progress->name;
}

static char *group_of(const Step *step)
{
  g_autofree char *address = step_address(step);
  return g_uri_escape_string(address, "/", TRUE);
}

static char *read_key(const Progress *progress, const Step *step, const char *key)
{
  g_autofree char *group = group_of(step);
  return g_key_file_get_string(ledger_entries(progress->ledger), group, key, NULL);
}

static void write_key(Progress *progress, const Step *step, const char *key, const char *text)
{
  g_autofree char *group = group_of(step);
  ledger_set(progress->ledger, group, key, text);
}

bool progress_has(const Progress *progress, const Step *step, Feat feat)
{
  g_autofree char *text = read_key(progress, step, feat_keys[feat]);
  return g_strcmp0(text, "true") == 0;
}

void progress_award(Progress *progress, const Step *step, Feat feat)
{
  write_key(progress, step, feat_keys[feat], "true");
}

bool progress_is_done(const Progress *progress, const Step *step)
{
  Prediction prediction;
  return progress_has(progress, step, FEAT_SEEN) &&
         (!step->question || progress_prediction(progress, step, &prediction)) &&
         (!step->goal || progress_has(progress, step, FEAT_GOAL));
}

bool progress_prediction(const Progress *progress, const Step *step, Prediction *prediction)
{
  g_autofree char *text = step->question ? read_key(progress, step, "prediction") : NULL;
  if (!text)
    return false;

  *prediction = (Prediction){.choice = -1};
  const GArray *choices = step->question->choices;
  for (guint i = 0; i < choices->len; i++)
    if (g_str_equal(text, g_array_index(choices, Choice, i).id))
      prediction->choice = (int)i;
  if (choices->len > 0)
    return prediction->choice >= 0;

  g_auto(GStrv) numbers = g_strsplit(text, " ", 2);
  return g_strv_length(numbers) == 2 && number_parse(numbers[0], &prediction->mark.x, NULL) &&
         number_parse(numbers[1], &prediction->mark.y, NULL);
}

void progress_predict(Progress *progress, const Step *step, Prediction prediction, bool right)
{
  Prediction first;
  if (progress_prediction(progress, step, &first))
    return;
  g_autofree char *text =
    prediction.choice >= 0
      ? g_strdup(g_array_index(step->question->choices, Choice, prediction.choice).id)
      : g_strjoin(" ", number_exact(prediction.mark.x).text, number_exact(prediction.mark.y).text,
                  NULL);
  write_key(progress, step, "prediction", text);
  /* A "false" is written too, so that importing another's "true" cannot go with our answer. */
  write_key(progress, step, feat_keys[FEAT_PREDICTED_RIGHT], right ? "true" : "false");
}

static char *code_key(const Scene *scene, const Rule *rule)
{
  g_autofree char *file = g_uri_escape_string(rule->code->file, "/", FALSE);
  return g_strconcat(WRITING_PREFIX, scene->name, "/", g_strdelimit(file, "~", '-'), NULL);
}

char *progress_code(const Progress *progress, const Step *step, const Rule *rule)
{
  g_autofree char *key = code_key(step->lesson->scene, rule);
  return read_key(progress, step, key);
}

void progress_set_code(Progress *progress, const Step *step, const Rule *rule, const char *code)
{
  g_autofree char *group = group_of(step);
  g_autofree char *key = code_key(step->lesson->scene, rule);
  ledger_set_writing(progress->ledger, group, key, code);
}

char *progress_code_anywhere(const Progress *progress, const Scene *scene, const Rule *rule)
{
  GKeyFile *entries = ledger_entries(progress->ledger);
  g_autofree char *key = code_key(scene, rule);
  g_auto(GStrv) groups = g_key_file_get_groups(entries, NULL);
  const char *best = NULL;
  for (char **group = groups; *group; group++)
    if (g_key_file_has_key(entries, *group, key, NULL) &&
        (!best || g_key_file_get_boolean(entries, *group, feat_keys[FEAT_FIX], NULL)))
      best = *group;
  return best ? g_key_file_get_string(entries, best, key, NULL) : NULL;
}

GStrv progress_older_code(const Progress *progress, const Step *step, const Rule *rule)
{
  g_autofree char *group = group_of(step);
  g_autofree char *key = code_key(step->lesson->scene, rule);
  return ledger_texts_aside(ledger_entries(progress->ledger), group, key);
}

void progress_keep_code(Progress *progress, const Step *step, const Rule *rule, const char *code)
{
  g_autofree char *group = group_of(step);
  g_autofree char *key = code_key(step->lesson->scene, rule);
  ledger_set_aside(progress->ledger, group, key, code);
}

char *progress_preference(const Progress *progress, Preference preference)
{
  return g_key_file_get_string(ledger_entries(progress->ledger), LEDGER_HEAD,
                               preference_keys[preference], NULL);
}

void progress_prefer(Progress *progress, Preference preference, const char *value)
{
  if (!value || g_utf8_validate(value, -1, NULL))
    ledger_set(progress->ledger, LEDGER_HEAD, preference_keys[preference], value);
}

bool progress_export(const Progress *progress, const char *path, GError **error)
{
  gsize length = 0;
  g_autofree char *text = g_key_file_to_data(ledger_entries(progress->ledger), &length, NULL);
  return save_file(path, text, length, error);
}

bool progress_import(Progress *progress, const char *path, GError **error)
{
  g_autoptr(GKeyFile) other = ledger_read(path, error);
  if (other)
    ledger_merge(progress->ledger, other);
  return other != NULL;
}

char *progress_reset(Progress *progress, GError **error)
{
  g_autoptr(GDateTime) now = g_date_time_new_now_local();
  g_autofree char *name = g_date_time_format(now, "before-reset-%Y-%m-%d-%H%M%S.%f.ini");
  g_autofree char *copy = g_build_filename(progress->folder, name, NULL);
  g_mkdir_with_parents(progress->folder, 0700);
  if (!progress_export(progress, copy, error))
    return NULL;

  GKeyFile *entries = ledger_entries(progress->ledger);
  g_auto(GStrv) groups = g_key_file_get_groups(entries, NULL);
  for (char **group = groups; *group; group++) {
    g_auto(GStrv) keys = g_key_file_get_keys(entries, *group, NULL, NULL);
    for (char **key = keys; *key && !g_str_equal(*group, LEDGER_HEAD); key++)
      ledger_set_writing(progress->ledger, *group, *key, NULL);
  }
  progress_prefer(progress, PREFERENCE_PLACE, NULL);
  return g_steal_pointer(&copy);
}
