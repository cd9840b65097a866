#include "ui/stage/stage-pane.h"

#include "engine/body.h"
#include "play/clock.h"
#include "play/following.h"
#include "play/present.h"
#include "play/watching.h"
#include "play/words/tick-words.h"
#include "ui/stage/stage-private.h"
#include "ui/widgets/canvas-view.h"

enum {
  /* How long the play may keep the window waiting. */
  SLICE_MILLISECONDS = 25,
};

G_DEFINE_FINAL_TYPE(StagePane, stage_pane, ADW_TYPE_BIN)

static void draw_side(Canvas *canvas, Box window, void *data)
{
  Side *side = data;
  const Play *play = side->pane->play;
  if (!play->scene || !play_shows(play, side->version))
    return;

  State blend;
  Stage stage = track_stage(play_on_stage(play, side->version), play_share(play), &blend);
  stage.draggable = stage_is_draggable(play);
  stage_draw(canvas, &stage, window);
  side->screen = stage_camera(play->scene, window);
  side->camera = canvas_camera(canvas);
  stage_notes_draw(canvas, side, &stage);
}

static void refresh_sides(StagePane *pane)
{
  /* The last picture stays until the next is worked out. */
  if (play_lags(pane->play))
    return;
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
  pane->changed_in_frame = false;
  play_pass_time(pane->play, seconds);
  pane->in_frame = false;
  /* A game file is not drawn between ticks. */
  if (pane->changed_in_frame || !scene_is_game(pane->play->scene))
    refresh_sides(pane);
  return G_SOURCE_CONTINUE;
}

/* Without a frame callback GTK sleeps, so a paused or hidden stage costs nothing. */
static void follow_clock(StagePane *pane)
{
  bool moving = pane->play->clock.playing && gtk_widget_get_mapped(pane->focus);
  if (moving && !pane->frame_callback) {
    pane->last_frame = 0;
    pane->frame_callback = gtk_widget_add_tick_callback(pane->focus, on_frame, pane, NULL);
  } else if (!moving && pane->frame_callback) {
    gtk_widget_remove_tick_callback(pane->focus, pane->frame_callback);
    pane->frame_callback = 0;
  }
}

/* A ball that is only on its way to the next serve, or to the piece's loop, needs no rescue. */
static void offer_restart_if_lost(StagePane *pane)
{
  const Play *play = pane->play;
  const Scene *scene = play->scene;
  const State *now = &play_first_shown(play)->now;
  bool lost = body_is_lost(scene, now);
  pane->lost_since = lost ? MIN(pane->lost_since, now->tick) : NEVER_TICK;
  bool for_long = lost && now->tick - pane->lost_since > 2 * state_tick_rate(now, scene);
  gtk_widget_set_visible(pane->lost_button, for_long || (lost && !play->clock.playing));
}

static void describe(StagePane *pane)
{
  const Play *play = pane->play;
  g_autofree char *text = stage_watched_in_words(pane);
  if (!text)
    text = play->clock.playing ? g_strdup(_("Running. Pause to hear what is on it."))
                               : stage_in_words(play);
  set_spoken_description(pane->focus, text);
}

static void update(void *data, Changes changes)
{
  StagePane *pane = data;
  const Play *play = pane->play;
  if (!play->scene)
    return;
  for (Version version = 0; version < VERSION_COUNT; version++) {
    gtk_widget_set_visible(pane->sides[version].view, play_shows(play, version));
    if (changes & CHANGED_PIECE && !play_lags(play))
      canvas_view_refresh_later(pane->sides[version].view);
  }
  follow_clock(pane);
  offer_restart_if_lost(pane);
  if (!play->clock.playing || changes & (CHANGED_CLOCK | CHANGED_LANGUAGE))
    describe(pane);
  pane->changed_in_frame = true;
  if (!pane->in_frame)
    refresh_sides(pane);
  if (!stage_pane_can_point(pane))
    play_glance(pane->play, NULL);
}

static void stage_pane_finalize(GObject *object)
{
  StagePane *self = REBOTE_STAGE_PANE(object);
  frame_free(self->frame);
  typesetter_free(self->typesetter);
  G_OBJECT_CLASS(stage_pane_parent_class)->finalize(object);
}

static void stage_pane_class_init(StagePaneClass *class)
{
  g_signal_new("draw-notes", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, G_TYPE_POINTER);
  g_signal_new("aimed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, G_TYPE_POINTER);
  g_signal_new("aim-nudged", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, G_TYPE_POINTER);
  g_signal_new("aim-confirmed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_BOOLEAN, 0);
  g_signal_new("shape-chosen", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, G_TYPE_POINTER);
  G_OBJECT_CLASS(class)->finalize = stage_pane_finalize;
}

static void stage_pane_init(StagePane *self)
{
  self->lost_since = NEVER_TICK;
  self->allows_pointing = true;
  self->frame = frame_new();
  self->typesetter = typesetter_new_scalable();
}

GtkWidget *stage_pane_new(Play *play)
{
  GtkWidget *overlay = gtk_overlay_new();
  StagePane *pane = g_object_new(stage_pane_get_type(), "child", overlay, NULL);
  pane->play = play;
  play->pace.slice = SLICE_MILLISECONDS * G_TIME_SPAN_MILLISECOND;
  /* A grid, since Tab passes over a box even when it can take the focus. */
  pane->focus =
    g_object_new(GTK_TYPE_GRID, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, "column-spacing", 8,
                 "row-spacing", 8, "column-homogeneous", TRUE, "row-homogeneous", TRUE, "focusable",
                 TRUE, "vexpand", TRUE, "height-request", 160, NULL);
  named(styled(pane->focus, "stage"), N_("Stage"));
  for (Version version = 0; version < VERSION_COUNT; version++) {
    Side *side = &pane->sides[version];
    *side = (Side){.pane = pane, .version = version, .screen.scale = 1, .camera.scale = 1};
    side->view = named(widened(canvas_view_new(SURFACE_STAGE, draw_side, side)), N_("Picture"));
    gtk_grid_attach(GTK_GRID(pane->focus), side->view, (int)version, 0, 1, 1);
  }
  stage_input_attach(pane);

  pane->lost_button =
    styled(button_calling(N_("Restart"), G_CALLBACK(play_restart), play), "rescue");
  g_object_set(pane->lost_button, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, NULL);
  gtk_overlay_set_child(GTK_OVERLAY(overlay), pane->focus);
  gtk_overlay_add_overlay(GTK_OVERLAY(overlay), pane->lost_button);

  g_signal_connect_data(pane->focus, "map", G_CALLBACK(follow_clock), pane, NULL,
                        G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_data(pane->focus, "unmap", G_CALLBACK(follow_clock), pane, NULL,
                        G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  play_observe(play,
               CHANGED_WORDS | CHANGED_TICK | CHANGED_CLOCK | CHANGED_RULES | CHANGED_SUSPENSE |
                 CHANGED_LINE,
               update, pane);
  update(pane, CHANGED_WORDS);
  return GTK_WIDGET(pane);
}

GtkWidget *stage_pane_focus(StagePane *pane)
{
  return pane->focus;
}

void stage_pane_set_stacked(StagePane *pane, bool stacked)
{
  GtkGridLayoutChild *second = GTK_GRID_LAYOUT_CHILD(gtk_layout_manager_get_layout_child(
    gtk_widget_get_layout_manager(pane->focus), pane->sides[VERSION_FIXED].view));
  gtk_grid_layout_child_set_row(second, stacked);
  gtk_grid_layout_child_set_column(second, !stacked);
}

void stage_pane_set_aiming(StagePane *pane, bool aiming)
{
  pane->aiming = aiming;
}

bool stage_pane_is_aiming(StagePane *pane)
{
  return pane->aiming;
}

void stage_pane_set_pointing(StagePane *pane, bool allowed)
{
  pane->allows_pointing = allowed;
}
