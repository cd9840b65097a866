#include "ui/stage/stage-pane.h"

#include "engine/body.h"
#include "tutor/clock.h"
#include "tutor/tasks.h"
#include "tutor/words/tick-words.h"
#include "ui/widgets/canvas-view.h"

bool stage_is_draggable(const Tutor *tutor)
{
  return !tutor->clock.playing && !tutor_awaits_answer(tutor);
}

static void draw_side(Canvas *canvas, Box window, void *data)
{
  Side *side = data;
  const Tutor *tutor = side->pane->tutor;
  if (!tutor->step || !mode_shows(tutor->mode, tutor->step, side->version))
    return;

  State blend;
  Stage stage = track_stage(tutor->tracks[side->version], tutor_share(tutor), &blend);
  stage.draggable = stage_is_draggable(tutor);
  stage_draw(canvas, &stage, window);
  side->camera = canvas_camera(canvas);
  stage_notes_draw(canvas, side, &stage);
}

static void refresh_sides(StagePane *pane)
{
  for (Version version = 0; version < VERSION_COUNT; version++)
    canvas_view_refresh(pane->sides[version].view);
}

static gboolean on_frame(G_GNUC_UNUSED GtkWidget *widget, GdkFrameClock *clock, void *data)
{
  StagePane *pane = data;
  gint64 now = gdk_frame_clock_get_frame_time(clock);
  double seconds = pane->last_frame ? (double)(now - pane->last_frame) / G_USEC_PER_SEC : 0;
  pane->last_frame = now;

  pane->in_frame = true;
  tutor_pass_time(pane->tutor, seconds);
  pane->in_frame = false;
  refresh_sides(pane);
  return G_SOURCE_CONTINUE;
}

/* Without a frame callback GTK sleeps, so a paused or hidden stage costs nothing. */
static void follow_clock(StagePane *pane)
{
  bool moving = pane->tutor->clock.playing && gtk_widget_get_mapped(pane->focus);
  if (moving && !pane->frame_callback) {
    pane->last_frame = 0;
    pane->frame_callback = gtk_widget_add_tick_callback(pane->focus, on_frame, pane, NULL);
  } else if (!moving && pane->frame_callback) {
    gtk_widget_remove_tick_callback(pane->focus, pane->frame_callback);
    pane->frame_callback = 0;
  }
}

/* A ball that is only on its way to the next serve, or to the step's loop, needs no rescue. */
static void offer_restart_if_lost(StagePane *pane)
{
  const Tutor *tutor = pane->tutor;
  const Scene *scene = tutor->lesson->scene;
  const State *now = &tutor_first_shown(tutor)->now;
  bool lost = body_is_lost(scene, now);
  pane->lost_since = lost ? MIN(pane->lost_since, now->tick) : NEVER_TICK;
  bool for_long = lost && now->tick - pane->lost_since > 2 * state_tick_rate(now, scene);
  gtk_widget_set_visible(pane->lost_button, for_long || (lost && !tutor->clock.playing));
}

static void describe(StagePane *pane)
{
  const Tutor *tutor = pane->tutor;
  g_autofree char *text = tutor->clock.playing
                            ? g_strdup(_("Running. Pause to hear what is on it."))
                            : stage_in_words(tutor);
  set_spoken_description(pane->focus, text);
}

static void update(void *data, Changes changes)
{
  StagePane *pane = data;
  const Tutor *tutor = pane->tutor;
  if (!tutor->step)
    return;
  for (Version version = 0; version < VERSION_COUNT; version++)
    gtk_widget_set_visible(pane->sides[version].view,
                           mode_shows(tutor->mode, tutor->step, version));
  follow_clock(pane);
  offer_restart_if_lost(pane);
  if (!tutor->clock.playing || changes & (CHANGED_CLOCK | CHANGED_LANGUAGE))
    describe(pane);
  if (!pane->in_frame)
    refresh_sides(pane);
}

GtkWidget *stage_pane_new(Tutor *tutor, GtkWidget **focus)
{
  GtkWidget *overlay = gtk_overlay_new();
  StagePane *pane = STATE_OF(overlay, StagePane);
  pane->tutor = tutor;
  pane->lost_since = NEVER_TICK;
  /* A grid, since Tab passes over a box even when it can take the focus. */
  pane->focus = g_object_new(GTK_TYPE_GRID, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                             "column-spacing", 8, "column-homogeneous", TRUE, "row-homogeneous",
                             TRUE, "focusable", TRUE, "vexpand", TRUE, "height-request", 160, NULL);
  named(styled(pane->focus, "stage"), N_("Stage"));
  for (Version version = 0; version < VERSION_COUNT; version++) {
    Side *side = &pane->sides[version];
    *side = (Side){.pane = pane, .version = version, .camera.scale = 1};
    side->view = named(widened(canvas_view_new(SURFACE_STAGE, draw_side, side)), N_("Picture"));
    gtk_grid_attach(GTK_GRID(pane->focus), side->view, (int)version, 0, 1, 1);
  }
  stage_input_attach(pane);

  pane->lost_button = styled(button_for_action(N_("Restart"), "win.restart"), "rescue");
  g_object_set(pane->lost_button, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, NULL);
  gtk_overlay_set_child(GTK_OVERLAY(overlay), pane->focus);
  gtk_overlay_add_overlay(GTK_OVERLAY(overlay), pane->lost_button);

  g_signal_connect_data(pane->focus, "map", G_CALLBACK(follow_clock), pane, NULL,
                        G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_data(pane->focus, "unmap", G_CALLBACK(follow_clock), pane, NULL,
                        G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  tutor_observe(tutor, CHANGED_WORDS | CHANGED_TICK | CHANGED_CLOCK | CHANGED_RULES | CHANGED_TASKS,
                update, pane);
  *focus = pane->focus;
  return overlay;
}
