#include "class/pupil.h"

#include "engine/text.h"
#include "store/games/carrying.h"
#include "store/transfer.h"

typedef struct {
  Pupil *pupil;
  GHashTable *titles; /* of the games that they have so far */
} Gathering;

/* Of two with one title, the one from the newer file stays. */
static void add_game(const char *name, const char *text, void *data)
{
  const Gathering *gathering = data;
  if (!g_hash_table_add(gathering->titles, printable(name)))
    return;
  PageGame game = {
    .title = printable(name), .source = g_strdup(text), .author = g_strdup(gathering->pupil->name)};
  g_array_append_val(gathering->pupil->games, game);
}

/* A lesson that the pupil opened from a folder goes by its path there, and by its id here. */
static GStrv take_in_visitors(GKeyFile *entries, const GPtrArray *steps)
{
  g_autoptr(GHashTable) installed = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < steps->len; i++)
    g_hash_table_add(installed, ((const Step *)steps->pdata[i])->lesson->id);

  GPtrArray *unknown = g_ptr_array_new();
  g_auto(GStrv) lessons = entries_lessons(entries);
  for (char **address = lessons; *address; address++) {
    g_auto(GStrv) folders = g_strsplit_set(*address, "/\\", -1);
    const char *id = folders[g_strv_length(folders) - 1];
    if (!g_hash_table_contains(installed, id)) {
      g_ptr_array_add(unknown, printable(id));
    } else if (!g_str_equal(id, *address)) {
      g_autoptr(GKeyFile) followed = entries_readdressed(entries, *address, id);
      merge_entries(entries, followed, NULL);
    }
  }
  g_ptr_array_add(unknown, NULL);
  return (GStrv)g_ptr_array_free(unknown, FALSE);
}

static void work_clear(void *data)
{
  Work *work = data;
  effort_clear(&work->effort);
  g_free(work->marking.code);
  g_free(work->marking.failure);
}

static Work work_in(const Progress *progress, const Step *step)
{
  Work work = {.begun = progress_has_begun(progress, step), .effort.is_known = true};
  if (!work.begun)
    return work;
  work.has_predicted = progress_prediction(progress, step, &work.prediction);
  work.met_goal = progress_has(progress, step, FEAT_GOAL);
  work.claims_pass = progress_has(progress, step, FEAT_FIX);
  work.effort = progress_effort(progress, step);
  work.marking.verdict = step_asks_for_code(step) ? CODE_WAITING : CODE_NONE;
  return work;
}

Pupil *pupil_new(const GPtrArray *hand_ins, int number, const GPtrArray *steps)
{
  const HandIn *newest = hand_ins->pdata[0];
  Pupil *pupil = g_atomic_rc_box_new0(Pupil);
  pupil->name =
    number > 1 ? g_strdup_printf("%s (%d)", newest->name, number) : g_strdup(newest->name);
  pupil->number = number;
  pupil->date = newest->date;
  pupil->files = g_new0(char *, hand_ins->len + 1);
  pupil->games = page_games_new();
  g_autoptr(GHashTable) titles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GKeyFile) entries = entries_copy(newest->entries);
  for (guint i = 0; i < hand_ins->len; i++) {
    const HandIn *hand_in = hand_ins->pdata[i];
    pupil->files[i] = g_strdup(hand_in->path);
    games_each_packed(hand_in->entries, add_game, &(Gathering){.pupil = pupil, .titles = titles});
    if (i > 0)
      merge_entries(entries, hand_in->entries, NULL);
  }
  pupil->unknown_lessons = take_in_visitors(entries, steps);
  pupil->progress = progress_to_read(entries, pupil->name);

  pupil->works = g_array_sized_new(FALSE, FALSE, sizeof(Work), steps->len);
  g_array_set_clear_func(pupil->works, work_clear);
  for (guint i = 0; i < steps->len; i++) {
    Work work = work_in(pupil->progress, steps->pdata[i]);
    g_array_append_val(pupil->works, work);
  }
  return pupil;
}

Pupil *pupil_ref(Pupil *pupil)
{
  return g_atomic_rc_box_acquire(pupil);
}

static void pupil_clear(void *data)
{
  Pupil *pupil = data;
  g_free(pupil->name);
  g_strfreev(pupil->files);
  g_strfreev(pupil->unknown_lessons);
  progress_close(pupil->progress);
  g_array_unref(pupil->games);
  g_array_unref(pupil->works);
}

void pupil_unref(Pupil *pupil)
{
  g_atomic_rc_box_release_full(pupil, pupil_clear);
}
