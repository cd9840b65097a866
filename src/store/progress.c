#include "store/progress.h"

#include "store/address.h"
#include "store/games/carrying.h"
#include "store/progress-inner.h"

#include <glib/gstdio.h>
#include <string.h>

static const char *const feat_keys[] = {
  [FEAT_SEEN] = "seen",
  [FEAT_PREDICTED_RIGHT] = "predicted-right",
  [FEAT_GOAL] = "goal-met",
  [FEAT_FIX] = "fix-passed",
};

static const char *const preference_keys[] = {
  [PREFERENCE_PLACE] = "place",
  [PREFERENCE_LANGUAGE] = "language",
  [PREFERENCE_READING] = "reading",
  [PREFERENCE_WAY] = "way",
};

static const char SOLUTION_SEEN[] = "fix-seen-first";

static GKeyFile *entries_of(const Progress *progress)
{
  return progress->ledger ? ledger_entries(progress->ledger) : progress->only_read;
}

/* A twin's folder is then moved inside ours, so that it is taken in only once. */
static void take_in_twin(Progress *progress, const char *twin, LedgerNotice notice, void *listener)
{
  Ledger *theirs = ledger_open(twin, notice, listener);
  ledger_merge(progress->ledger, ledger_entries(theirs), NULL);
  ledger_close(theirs);
  games_take_in(progress->games, twin);
  progress_flush(progress);
  g_autofree char *kept = g_build_filename(progress->folder, "merged-XXXXXX", NULL);
  /* Only the name is wanted: Windows moves no folder onto another. */
  if (!progress_is_unsaved(progress) && g_mkdtemp(kept) && g_rmdir(kept) == 0)
    g_rename(twin, kept);
}

Progress *progress_open(const char *name, LedgerNotice notice, void *listener)
{
  Progress *progress = g_new0(Progress, 1);
  progress->folder = profile_folder(name);
  progress->ledger = ledger_open(progress->folder, notice, listener);
  progress->games = games_new(progress->folder, notice, listener);
  if (!name)
    return progress;

  progress_respell(progress, name);
  g_auto(GStrv) twins = profile_twin_folders(name);
  for (char **twin = twins; *twin; twin++)
    take_in_twin(progress, *twin, notice, listener);
  return progress;
}

Progress *progress_to_read(GKeyFile *entries, const char *name)
{
  Progress *progress = g_new(Progress, 1);
  *progress = (Progress){.name = g_strdup(name), .only_read = g_key_file_ref(entries)};
  return progress;
}

void progress_respell(Progress *progress, const char *name)
{
  char *tidy = profile_name_tidied(name);
  g_free(progress->name);
  progress->name = tidy;
  ledger_set(progress->ledger, HEAD_GROUP, "name", tidy);
}

void progress_close(Progress *progress)
{
  g_clear_pointer(&progress->ledger, ledger_close);
  g_clear_pointer(&progress->games, games_close);
  g_clear_pointer(&progress->only_read, g_key_file_unref);
  g_clear_pointer(&progress->imported_games, g_hash_table_unref);
  g_clear_pointer(&progress->before_import, g_key_file_unref);
  g_clear_pointer(&progress->after_import, g_key_file_unref);
  g_free(progress->name);
  g_free(progress->folder);
  g_free(progress);
}

void progress_flush(Progress *progress)
{
  ledger_flush(progress->ledger);
  games_flush(progress->games);
}

bool progress_is_unsaved(const Progress *progress)
{
  return ledger_is_failing(progress->ledger) || games_are_unsaved(progress->games);
}

Games *progress_games(const Progress *progress)
{
  return progress->games;
}

const char *progress_name(const Progress *progress)
{
  return progress->name;
}

char *progress_group(const char *address)
{
  return g_uri_escape_string(address, "/", TRUE);
}

static char *group_of(const Step *step)
{
  g_autofree char *address = step_address(step);
  return progress_group(address);
}

char *progress_read(const Progress *progress, const Step *step, const char *key)
{
  g_autofree char *group = group_of(step);
  return g_key_file_get_string(entries_of(progress), group, key, NULL);
}

void progress_write(Progress *progress, const Step *step, const char *key, const char *text)
{
  g_autofree char *group = group_of(step);
  ledger_set(progress->ledger, group, key, text);
}

bool progress_has_begun(const Progress *progress, const Step *step)
{
  g_autofree char *group = group_of(step);
  return g_key_file_has_group(entries_of(progress), group);
}

bool progress_has(const Progress *progress, const Step *step, Feat feat)
{
  g_autofree char *text = progress_read(progress, step, feat_keys[feat]);
  g_autofree char *passed = feat == FEAT_FIX ? progress_passed_code(progress, step) : NULL;
  return passed || g_strcmp0(text, "true") == 0;
}

void progress_award(Progress *progress, const Step *step, Feat feat)
{
  progress_write(progress, step, feat_keys[feat], "true");
}

bool progress_is_done(const Progress *progress, const Step *step)
{
  Prediction prediction;
  return progress_has(progress, step, FEAT_SEEN) &&
         (!step->question || progress_prediction(progress, step, &prediction)) &&
         (!step->goal || progress_has(progress, step, FEAT_GOAL)) &&
         (step->bug || !step_asks_for_code(step) || progress_has(progress, step, FEAT_FIX));
}

bool progress_is_complete(const Progress *progress, const Step *step)
{
  return progress_is_done(progress, step) &&
         (!step_asks_for_code(step) || progress_has(progress, step, FEAT_FIX));
}

static const char *hints_key(Feat feat)
{
  return feat == FEAT_GOAL ? GOAL_HINTS : FIX_HINTS;
}

int progress_hints(const Progress *progress, const Step *step, Feat feat)
{
  g_autofree char *group = group_of(step);
  int count = g_key_file_get_integer(entries_of(progress), group, hints_key(feat), NULL);
  return MAX(count, 0);
}

void progress_note_hints(Progress *progress, const Step *step, Feat feat, int count)
{
  if (!progress_has(progress, step, feat) && count > progress_hints(progress, step, feat))
    progress_write(progress, step, hints_key(feat), number_exact(count).text);
}

bool progress_saw_solution_first(const Progress *progress, const Step *step)
{
  g_autofree char *text = progress_read(progress, step, SOLUTION_SEEN);
  return g_strcmp0(text, "true") == 0;
}

void progress_note_solution_seen(Progress *progress, const Step *step)
{
  if (!progress_saw_solution_first(progress, step) && !progress_has(progress, step, FEAT_FIX))
    progress_write(progress, step, SOLUTION_SEEN, "true");
}

bool progress_prediction(const Progress *progress, const Step *step, Prediction *prediction)
{
  g_autofree char *text = step->question ? progress_read(progress, step, "prediction") : NULL;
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
  progress_write(progress, step, "prediction", text);
  /* A "false" is written too, so that importing another's "true" cannot go with our answer. */
  progress_write(progress, step, feat_keys[FEAT_PREDICTED_RIGHT], right ? "true" : "false");
}

/* A scene's rules are the same in every lesson, but each lesson's game has its own. */
static char *code_key(const char *prefix, const Step *step, const Rule *rule)
{
  const Scene *scene = step->machine.scene;
  g_autofree char *path = scene_is_game(scene)
                            ? g_strjoin("/", step->lesson->id, rule->code->file, NULL)
                            : g_strdup(rule->code->file);
  g_autofree char *file = g_uri_escape_string(path, "/", FALSE);
  return g_strconcat(prefix, scene->name, "/", g_strdelimit(file, "~", '-'), NULL);
}

/* A project's file is kept under a name that no step can have. */
static char *code_group(const Step *step)
{
  if (!step->in_project)
    return group_of(step);
  g_autofree char *lesson = lesson_address(step->lesson);
  g_autofree char *address = g_strconcat(lesson, "/project.c", NULL);
  return progress_group(address);
}

char *progress_code(const Progress *progress, const Step *step, const Rule *rule)
{
  g_autofree char *group = code_group(step);
  g_autofree char *key = code_key(CODE_PREFIX, step, rule);
  return g_key_file_get_string(entries_of(progress), group, key, NULL);
}

void progress_set_code(Progress *progress, const Step *step, const Rule *rule, const char *code)
{
  g_autofree char *group = code_group(step);
  g_autofree char *key = code_key(CODE_PREFIX, step, rule);
  ledger_set_writing(progress->ledger, group, key, code);
}

static char *passed_key(const Step *step)
{
  return code_key(PASSED_PREFIX, step, step_right_rule(step));
}

void progress_pass_fix(Progress *progress, const Step *step, const char *code)
{
  g_autofree char *group = group_of(step);
  g_autofree char *key = passed_key(step);
  ledger_set_writing(progress->ledger, group, key, code);
  progress_award(progress, step, FEAT_FIX);
}

char *progress_passed_code(const Progress *progress, const Step *step)
{
  g_autofree char *key =
    step->machine.scene && (step->bug || step->exercise) ? passed_key(step) : NULL;
  return key ? progress_read(progress, step, key) : NULL;
}

static char *newest_writing(GKeyFile *entries, char **groups, const char *key,
                            bool only_where_fixed)
{
  const char *newest = NULL;
  for (char **group = groups; *group; group++)
    if (g_key_file_has_key(entries, *group, key, NULL) &&
        (!only_where_fixed || g_key_file_get_boolean(entries, *group, feat_keys[FEAT_FIX], NULL)) &&
        (!newest || entries_date(entries, *group, key) > entries_date(entries, newest, key)))
      newest = *group;
  return newest ? g_key_file_get_string(entries, newest, key, NULL) : NULL;
}

char *progress_code_anywhere(const Progress *progress, const Step *step, const Rule *rule)
{
  GKeyFile *entries = entries_of(progress);
  g_autofree char *passed = code_key(PASSED_PREFIX, step, rule);
  g_autofree char *typed = code_key(CODE_PREFIX, step, rule);
  g_auto(GStrv) groups = g_key_file_get_groups(entries, NULL);
  char *code = newest_writing(entries, groups, passed, false);
  if (code)
    return code;
  g_autofree char *any = newest_writing(entries, groups, typed, false);
  code = any ? newest_writing(entries, groups, typed, true) : NULL;
  return code ? code : g_steal_pointer(&any);
}

GStrv progress_older_code(const Progress *progress, const Step *step, const Rule *rule)
{
  g_autofree char *group = code_group(step);
  g_autofree char *key = code_key(CODE_PREFIX, step, rule);
  return entries_texts_aside(entries_of(progress), group, key);
}

void progress_keep_code(Progress *progress, const Step *step, const Rule *rule, const char *code)
{
  g_autofree char *group = code_group(step);
  g_autofree char *key = code_key(CODE_PREFIX, step, rule);
  ledger_set_aside(progress->ledger, group, key, code);
}

char *progress_preference(const Progress *progress, Preference preference)
{
  return g_key_file_get_string(entries_of(progress), HEAD_GROUP, preference_keys[preference], NULL);
}

void progress_prefer(Progress *progress, Preference preference, const char *value)
{
  if (!value || g_utf8_validate(value, -1, NULL))
    ledger_set(progress->ledger, HEAD_GROUP, preference_keys[preference], value);
}
