#include "tutor/pupils.h"

#include "play/job.h"
#include "store/transfer.h"
#include "tutor/notices.h"
#include "tutor/steps.h"

/* The panes are told later, since a progress may speak while the tutor is changing to it. */
static gboolean announce_now(void *data)
{
  Tutor *tutor = data;
  tutor->announcer = 0;
  play_announce(tutor->play);
  return G_SOURCE_REMOVE;
}

static void hear_from_progress(const char *text, void *data)
{
  Tutor *tutor = data;
  tutor_add_notice(tutor, text);
  if (!tutor->announcer)
    tutor->announcer = g_idle_add(announce_now, tutor);
}

Progress *pupils_take(Tutor *tutor, const char *name)
{
  for (guint i = 0; i < tutor->unsaved->len; i++)
    if (profile_names_match(progress_name(tutor->unsaved->pdata[i]), name))
      return g_ptr_array_steal_index(tutor->unsaved, i);
  return progress_open(name, hear_from_progress, tutor);
}

void pupils_put_away(Tutor *tutor, Progress *progress)
{
  progress_flush(progress);
  if (progress_is_unsaved(progress))
    g_ptr_array_add(tutor->unsaved, progress);
  else
    progress_close(progress);
}

void tutor_use_preferred_language(Tutor *tutor)
{
  g_autofree char *code = progress_preference(tutor->progress, PREFERENCE_LANGUAGE);
  g_autofree char *reading = progress_preference(tutor->progress, PREFERENCE_READING);
  Preferred before = languages_preferred();
  if (code)
    language_choose_code(code);
  if (reading)
    language_choose_code(reading);
  Preferred after = languages_preferred();
  if (before.codes[0] != after.codes[0] || before.codes[1] != after.codes[1])
    play_changed(tutor->play, CHANGED_LANGUAGE);
}

/* No answer or code of the progress that was there before may stay on the screen. */
static void show_afresh(Tutor *tutor, const Step *step)
{
  if (step)
    tutor_reopen(tutor, step);
  play_changed(tutor->play, CHANGED_PROGRESS | CHANGED_TASKS);
  play_announce(tutor->play);
}

/* False if it was that pupil's already. */
static bool change_pupil(Tutor *tutor, const char *name)
{
  if (profile_names_match(progress_name(tutor->progress), name))
    return false;
  play_wait(tutor->play);
  Progress *next = pupils_take(tutor, name);
  pupils_put_away(tutor, tutor->progress);
  tutor->progress = next;
  tutor_use_preferred_language(tutor);
  play_changed(tutor->play, CHANGED_LANGUAGE);
  return true;
}

static const Step *step_to_carry_on_at(Tutor *tutor)
{
  const Step *left_at = tutor_step_left_at(tutor);
  return left_at ? left_at : tutor->step;
}

void tutor_set_profile(Tutor *tutor, const char *name)
{
  if (change_pupil(tutor, name)) {
    show_afresh(tutor, step_to_carry_on_at(tutor));
  } else if (name) {
    progress_respell(tutor->progress, name);
    play_changed(tutor->play, CHANGED_LANGUAGE);
    play_announce(tutor->play);
  }
}

GStrv tutor_profile_names(const Tutor *tutor)
{
  g_autoptr(GStrvBuilder) names = g_strv_builder_new();
  g_auto(GStrv) saved = profile_names();
  for (guint i = 0; i < tutor->unsaved->len; i++) {
    const char *name = progress_name(tutor->unsaved->pdata[i]);
    if (name && !g_strv_contains((const char *const *)saved, name))
      g_strv_builder_add(names, name);
  }
  g_strv_builder_addv(names, (const char **)saved);
  return g_strv_builder_end(names);
}

const Progress *tutor_save_all(Tutor *tutor)
{
  progress_flush(tutor->progress);
  const Progress *unsaved = progress_is_unsaved(tutor->progress) ? tutor->progress : NULL;
  for (guint i = 0; i < tutor->unsaved->len; i++) {
    progress_flush(tutor->unsaved->pdata[i]);
    if (!unsaved && progress_is_unsaved(tutor->unsaved->pdata[i]))
      unsaved = tutor->unsaved->pdata[i];
  }
  return unsaved;
}

static char *titles_of(Tutor *tutor, const GArray *clashes, bool theirs_is_newer)
{
  GString *titles = g_string_new(NULL);
  const char *last = NULL;
  for (guint i = 0; i < clashes->len; i++) {
    const Clash *clash = &g_array_index(clashes, Clash, i);
    if (clash->theirs_is_newer != theirs_is_newer || g_strcmp0(clash->address, last) == 0)
      continue;
    last = clash->address;
    const Step *step = name_is_path(last) ? NULL : tutor_find_step(tutor, last, NULL);
    g_string_append_printf(titles, "%s%s", titles->len > 0 ? " · " : "",
                           step ? step_passage(step, NULL)->title : last);
  }
  return g_string_free(titles, FALSE);
}

static void tell_of_clashes(Tutor *tutor, const GArray *clashes)
{
  g_autofree char *replaced = titles_of(tutor, clashes, true);
  g_autofree char *kept = titles_of(tutor, clashes, false);
  g_autoptr(GString) text = g_string_new(NULL);
  if (replaced[0])
    g_string_append_printf(text, _("The file's code is newer, so it is now current in: %s.\n"),
                           replaced);
  if (kept[0])
    g_string_append_printf(text, _("The code here is newer, so it stays current in: %s.\n"), kept);
  g_string_append(text, _("The older code is among the editor's earlier versions."));
  tutor_add_notice(tutor, text->str);
  tutor->import_notice = g_strdup(text->str);
}

static void withdraw_import_notice(Tutor *tutor)
{
  g_autofree char *text = g_steal_pointer(&tutor->import_notice);
  GList *notice = g_queue_find_custom(&tutor->notices, text, (GCompareFunc)g_strcmp0);
  if (!notice)
    return;
  g_free(notice->data);
  g_queue_delete_link(&tutor->notices, notice);
  play_changed(tutor->play, CHANGED_NOTICES);
}

void tutor_import(Tutor *tutor, GKeyFile *exported, const char *name)
{
  g_free(tutor->name_before_import);
  tutor->name_before_import = g_strdup(progress_name(tutor->progress));
  bool changed = change_pupil(tutor, name);
  g_autoptr(GArray) clashes = progress_import(tutor->progress, exported);
  withdraw_import_notice(tutor);
  if (clashes->len > 0)
    tell_of_clashes(tutor, clashes);
  show_afresh(tutor, changed ? step_to_carry_on_at(tutor) : tutor->step);
}

void tutor_carry_on_as(Tutor *tutor, const char *name)
{
  g_autoptr(Lesson) lesson = tutor->lesson ? lesson_ref(tutor->lesson) : NULL;
  const Step *step = tutor->step;

  g_autoptr(GError) left_out = NULL;
  g_autoptr(GKeyFile) work = progress_packed(tutor->progress, &left_out);
  tutor_import(tutor, work, name);
  if (left_out)
    tutor_notify(tutor, left_out->message);
  if (step && step != tutor->step)
    show_afresh(tutor, step);
}

void tutor_undo_import(Tutor *tutor)
{
  if (!progress_can_undo_import(tutor->progress))
    return;
  progress_undo_import(tutor->progress);
  withdraw_import_notice(tutor);
  bool changed = change_pupil(tutor, tutor->name_before_import);
  show_afresh(tutor, changed ? step_to_carry_on_at(tutor) : tutor->step);
}

char *tutor_reset_progress(Tutor *tutor, GError **error)
{
  char *copy = progress_reset(tutor->progress, error);
  if (copy)
    show_afresh(tutor, tutor->step);
  return copy;
}

bool tutor_undo_reset(Tutor *tutor, const char *copy, GError **error)
{
  g_autoptr(GKeyFile) exported = entries_read(copy, error);
  if (!exported)
    return false;
  /* Someone else may have given their name since. */
  g_autofree char *owner = progress_owner(exported);
  tutor_import(tutor, exported, owner);
  return true;
}
