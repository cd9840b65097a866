#include "workshop/workshop.h"

#include "play/clock.h"
#include "play/following.h"
#include "play/halting.h"
#include "play/job.h"
#include "play/present.h"
#include "workshop/running.h"

#include <string.h>

enum {
  /* After a try that takes longer, as an endless loop does, the next waits for a pause in the
   * typing. */
  QUICK_TRY_MILLISECONDS = 30,
  PAUSE_MILLISECONDS = 300,
  /* Typing that goes on after a rest this long is another change. */
  REST_SECONDS = 5,
  /* A text with more bytes is shown first, and compiled two frames later. */
  LONG_TEXT = 8000,
  SHOWING_MILLISECONDS = 35,
};

const char *workshop_text(const Workshop *workshop)
{
  return kept_game_text(workshop->game);
}

bool workshop_runs_its_text(const Workshop *workshop)
{
  return g_str_equal(workshop_text(workshop), workshop->rule->code->source);
}

static void judge(Workshop *workshop, bool compiles)
{
  kept_game_judge(workshop->game, compiles);
  play_changed(workshop->play, CHANGED_REMARKS);
}

static void write_constants(Workshop *workshop)
{
  g_clear_handle_id(&workshop->writer, g_source_remove);
  Play *play = workshop->play;
  if (!workshop->game || !constants_are_unwritten(&workshop->constants) ||
      !workshop_runs_its_text(workshop))
    return;
  g_autofree char *text =
    constants_write(&workshop->constants, &play->piece.machine, &play->variation);
  if (g_str_equal(text, workshop_text(workshop)))
    return;
  kept_game_set_text(workshop->game, text);
  play_changed(play, CHANGED_TEXT);
  workshop->change_has_ended = true;
  judge(workshop, running_adopt(workshop, text, true));
  workshop->change_has_ended = true;
}

static void try_text(Workshop *workshop)
{
  g_clear_handle_id(&workshop->trier, g_source_remove);
  judge(workshop, running_adopt(workshop, workshop_text(workshop), false));
  if (!workshop->writer)
    write_constants(workshop);
}

static void show_result(Workshop *workshop)
{
  play_go(workshop->play, workshop->play->clock.tick);
  play_settle(workshop->play);
}

/* A text that does not compile changes nothing on the stage, not even the line being followed. */
static void announce(Workshop *workshop)
{
  if (workshop->play->unannounced & CHANGED_RULES)
    show_result(workshop);
  else
    play_announce(workshop->play);
}

static gboolean on_time_to_try(void *data)
{
  Workshop *workshop = data;
  gint64 start = g_get_monotonic_time();
  try_text(workshop);
  announce(workshop);
  workshop->is_slow_to_try =
    g_get_monotonic_time() - start > QUICK_TRY_MILLISECONDS * G_TIME_SPAN_MILLISECOND;
  return G_SOURCE_REMOVE;
}

static gboolean on_time_to_write(void *data)
{
  Workshop *workshop = data;
  if (workshop->play->steering.dragging)
    return G_SOURCE_CONTINUE;
  write_constants(workshop);
  announce(workshop);
  return G_SOURCE_REMOVE;
}

void workshop_catch_up(Workshop *workshop)
{
  if (workshop->trier)
    try_text(workshop);
  write_constants(workshop);
  announce(workshop);
}

void workshop_type(Workshop *workshop, const char *text)
{
  gint64 now = g_get_monotonic_time();
  if (workshop_runs_its_text(workshop) &&
      now - workshop->typed_at > REST_SECONDS * G_TIME_SPAN_SECOND)
    workshop->change_has_ended = true;
  workshop->typed_at = now;
  kept_game_set_text(workshop->game, text);
  g_clear_handle_id(&workshop->trier, g_source_remove);
  g_clear_handle_id(&workshop->stepper, g_source_remove);
  workshop->trier =
    g_timeout_add_full(G_PRIORITY_HIGH_IDLE, workshop->is_slow_to_try ? PAUSE_MILLISECONDS : 0,
                       on_time_to_try, workshop, NULL);
}

static void on_replaced(Workshop *workshop)
{
  workshop->change_has_ended = true;
  play_changed(workshop->play, CHANGED_TEXT);
  try_text(workshop);
  workshop->change_has_ended = true;
  announce(workshop);
}

void workshop_replace_text(Workshop *workshop, const char *text)
{
  kept_game_set_text(workshop->game, text);
  on_replaced(workshop);
}

static void on_status(Workshop *workshop)
{
  play_changed(workshop->play, CHANGED_KEEPING);
  play_announce(workshop->play);
}

/* Notches that come close together, and a whole drag, are written as one edit. */
static void on_slid(Workshop *workshop, const Slider *slider, const double *value)
{
  Constant *constant = &workshop->constants.of[slider->quantity];
  constant->is_unwritten = value != NULL;
  constant->slid = value ? *value : constant->written;
  g_clear_handle_id(&workshop->writer, g_source_remove);
  workshop->writer = g_timeout_add(PAUSE_MILLISECONDS, on_time_to_write, workshop);
}

/* A restart takes its numbers from the text. */
static void on_began(Workshop *workshop)
{
  Play *play = workshop->play;
  if (play->steering.only_shows)
    return;
  memset(play->steering.moved, 0, sizeof play->steering.moved);
  g_array_set_size(play->variation.settings, 0);
  for (int quantity = 0; quantity < MAX_QUANTITIES; quantity++) {
    const Constant *constant = &workshop->constants.of[quantity];
    if (constant->is_unwritten)
      g_array_append_vals(play->variation.settings, &(Setting){quantity, constant->slid}, 1);
  }
}

/* Playing on from the past drops the later input, but the sliders stay where the text has them. */
static void on_rewritten(Workshop *workshop, int tick)
{
  Variation *run = &workshop->play->variation;
  if (tick >= 0 && events_first_after(run->events, tick) == run->events->len)
    constants_restore(&workshop->constants, run, tick);
}

static gboolean step_to_fault(void *data)
{
  Workshop *workshop = data;
  if (play_lags(workshop->play))
    return G_SOURCE_CONTINUE;
  workshop->stepper = 0;
  if (play_is_at_halt(workshop->play) && workshop_runs_its_text(workshop))
    play_step_to_halt(workshop->play);
  return G_SOURCE_REMOVE;
}

/* Following a tick can be slow, and a half-typed line often has a fault. So that waits a moment,
 * and an endless loop is followed only on request. */
static void on_changed(Workshop *workshop, Changes changes)
{
  if (!(changes & CHANGED_HALT))
    return;
  g_clear_handle_id(&workshop->stepper, g_source_remove);
  const GError *fault = workshop->play->halt.error;
  if (fault && !error_culprit(fault)->is_endless)
    workshop->stepper = g_timeout_add(PAUSE_MILLISECONDS, step_to_fault, workshop);
}

Workshop *workshop_new(void)
{
  Workshop *workshop = g_new0(Workshop, 1);
  Play *play = workshop->play = play_new();
  play->halts = true;
  play_connect(play, PLAY_SLID, G_CALLBACK(on_slid), workshop);
  play_connect(play, PLAY_BEGAN, G_CALLBACK(on_began), workshop);
  play_connect(play, PLAY_REWRITTEN, G_CALLBACK(on_rewritten), workshop);
  play_connect(play, PLAY_CHANGED, G_CALLBACK(on_changed), workshop);
  return workshop;
}

static void put_away(Workshop *workshop)
{
  if (!workshop->game)
    return;
  if (workshop->trier)
    try_text(workshop);
  write_constants(workshop);
  g_clear_handle_id(&workshop->stepper, g_source_remove);
  g_signal_handlers_disconnect_by_data(workshop->game, workshop);
  g_clear_object(&workshop->game);
}

void workshop_close(Workshop *workshop)
{
  put_away(workshop);
  running_start_empty(workshop);
  play_settle(workshop->play);
}

void workshop_free(Workshop *workshop)
{
  put_away(workshop);
  g_clear_handle_id(&workshop->play->resumer, g_source_remove);
  play_forget_answer(workshop->play);
  g_signal_handlers_disconnect_by_data(workshop->play, workshop);
  play_wait(workshop->play);
  g_object_unref(workshop->play);
  running_clear(workshop);
  g_free(workshop);
}

static gboolean start_game(void *data)
{
  Workshop *workshop = data;
  try_text(workshop);
  workshop->change_has_ended = true;
  show_result(workshop);
  if (workshop->starts_playing && !workshop->play->halt.error)
    play_resume(workshop->play);
  return G_SOURCE_REMOVE;
}

void workshop_open(Workshop *workshop, KeptGame *game)
{
  g_object_ref(game);
  put_away(workshop);
  workshop->game = game;
  g_signal_connect_swapped(game, "replaced", G_CALLBACK(on_replaced), workshop);
  g_signal_connect_swapped(game, "status", G_CALLBACK(on_status), workshop);
  running_start_empty(workshop);
  play_changed(workshop->play, CHANGED_KEEPING);
  if (strlen(workshop_text(workshop)) <= LONG_TEXT) {
    start_game(workshop);
    return;
  }
  workshop->trier = g_timeout_add(SHOWING_MILLISECONDS, start_game, workshop);
  show_result(workshop);
}

bool workshop_remarks(const Workshop *workshop, Remarks *remarks)
{
  const Play *play = workshop->play;
  *remarks = workshop->remarks;
  if (remarks->mistake.line == 0 && play->halt.track == play_first_shown(play)) {
    const Culprit *culprit = error_culprit(play->halt.error);
    remarks->mistake =
      (Remark){.line = MAX(culprit->line, 1), .span = {culprit->start, culprit->end}};
    g_strlcpy(remarks->mistake.text, play->halt.error->message, sizeof remarks->mistake.text);
  }
  return !workshop->trier;
}

/* Remarks and faults are put into words when they are found. */
void workshop_retranslate(Workshop *workshop)
{
  play_changed(workshop->play, CHANGED_LANGUAGE);
  if (workshop->game)
    try_text(workshop);
  if (workshop->play->halt.error)
    running_reload(workshop);
  announce(workshop);
}

void workshop_compare(Workshop *workshop, bool compares)
{
  workshop_catch_up(workshop);
  workshop->compares = compares && workshop->before;
  running_reload(workshop);
  play_changed(workshop->play, CHANGED_MODE);
  show_result(workshop);
}

int workshop_plot_of(const Workshop *workshop, const char *name)
{
  const GArray *plots = workshop->play->piece.plots;
  for (guint i = 0; i < plots->len; i++)
    if (g_str_equal(scene_quantity(workshop->play->scene, g_array_index(plots, int, i))->name,
                    name))
      return (int)i;
  return -1;
}

void workshop_plot(Workshop *workshop, const char *name, bool plotted)
{
  const Play *play = workshop->play;
  GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < play->piece.plots->len; i++)
    if ((int)i != workshop_plot_of(workshop, name))
      g_ptr_array_add(
        names,
        g_strdup(scene_quantity(play->scene, g_array_index(play->piece.plots, int, i))->name));
  if (plotted)
    g_ptr_array_add(names, g_strdup(name));
  if (names->len > MAX_PLOTS)
    g_ptr_array_remove_index(names, 0);
  g_clear_pointer(&workshop->plotted, g_ptr_array_unref);
  workshop->plotted = names;
  running_reload(workshop);
  show_result(workshop);
}
