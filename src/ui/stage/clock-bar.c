/* Play, pause, single ticks, the timeline and slow motion. */
#include "tutor/clock.h"
#include "tutor/words/tick-words.h"
#include "ui/panes.h"

typedef struct {
  Tutor *tutor;
  GtkWidget *play, *timeline, *marker, *tick, *speed, *difference, *difference_label;
  bool updating;
  gint64 last_shown;
} ClockBar;

static const struct {
  const char *label;
  double speed;
} speeds[] = {{"1×", 1}, {"½×", 0.5}, {"¼×", 0.25}, {"⅒×", 0.1}};

static void show_difference(ClockBar *bar)
{
  const Tutor *tutor = bar->tutor;
  bool both = tutor->step->bug && tutor->mode == MODE_BOTH;
  bool found = both && tutor->difference.tick != NEVER_TICK;
  g_autofree char *text =
    found ? difference_in_words(tutor) : g_strdup(_("So far the two runs are the same."));
  label_set(bar->difference_label, "%s", text);
  gtk_widget_set_visible(bar->difference, both);
  gtk_widget_set_sensitive(bar->difference, found);
  gtk_widget_set_visible(bar->marker, found);
  gtk_widget_queue_resize(bar->marker);
}

static gboolean place_marker(ClockBar *bar, GtkWidget *marker, GdkRectangle *place)
{
  GtkRequisition size;
  gtk_widget_get_preferred_size(marker, &size, NULL);
  double share = (double)bar->tutor->difference.tick / tutor_timeline_length(bar->tutor);
  double trough = gtk_widget_get_width(bar->timeline);
  double margin = (gtk_widget_get_allocated_width(bar->timeline) - trough) / 2;
  *place = (GdkRectangle){.x = (int)(margin + fmin(share, 1) * trough) - size.width / 2,
                          .y = -size.height / 3,
                          .width = size.width,
                          .height = size.height};
  return TRUE;
}

static void show_controls(ClockBar *bar)
{
  const Clock *clock = &bar->tutor->clock;
  const char *name = clock->playing ? _("Pause") : _("Play");
  gtk_button_set_icon_name(GTK_BUTTON(bar->play), clock->playing ? "media-playback-pause-symbolic"
                                                                 : "media-playback-start-symbolic");
  set_tooltip(bar->play, name);
  set_spoken_name(bar->play, name);
  for (size_t i = 0; i < G_N_ELEMENTS(speeds); i++)
    if (speeds[i].speed == clock->speed)
      menu_button_set_label(bar->speed, speeds[i].label);
}

static void update(void *data, Changes changes)
{
  ClockBar *bar = data;
  const Tutor *tutor = bar->tutor;
  if (!is_time_to_show(tutor, changes, &bar->last_shown, 3))
    return;
  if (changes & (CHANGED_WORDS | CHANGED_CLOCK))
    show_controls(bar);
  if (changes & (CHANGED_WORDS | CHANGED_DIFFERENCE))
    show_difference(bar);

  bar->updating = true;
  GtkAdjustment *adjustment = gtk_range_get_adjustment(GTK_RANGE(bar->timeline));
  gtk_adjustment_set_upper(adjustment, tutor_timeline_length(tutor));
  gtk_adjustment_set_value(adjustment, tutor->clock.tick);
  bar->updating = false;
  g_autofree char *text = g_strdup_printf(_("tick %d"), tutor->clock.tick);
  gtk_inscription_set_text(GTK_INSCRIPTION(bar->tick), text);
}

static void on_scrubbed(ClockBar *bar)
{
  if (!bar->updating)
    tutor_seek(bar->tutor, (int)round(gtk_range_get_value(GTK_RANGE(bar->timeline))));
}

static void go_to_difference(Tutor *tutor)
{
  if (tutor->difference.tick != NEVER_TICK)
    tutor_seek(tutor, tutor->difference.tick);
}

static GtkWidget *speed_button_new(void)
{
  g_autoptr(GMenu) menu = g_menu_new();
  for (size_t i = 0; i < G_N_ELEMENTS(speeds); i++) {
    g_autoptr(GMenuItem) item = g_menu_item_new(speeds[i].label, NULL);
    g_menu_item_set_action_and_target(item, "win.speed", "d", speeds[i].speed);
    g_menu_append_item(menu, item);
  }
  return explained(centred(g_object_new(GTK_TYPE_MENU_BUTTON, "menu-model", menu, NULL)),
                   N_("Slow motion"));
}

static GtkWidget *timeline_new(ClockBar *bar)
{
  bar->timeline = gtk_scale_new(GTK_ORIENTATION_HORIZONTAL, gtk_adjustment_new(0, 0, 1, 1, 30, 0));
  gtk_range_set_round_digits(GTK_RANGE(bar->timeline), 0);
  g_signal_connect_swapped(bar->timeline, "value-changed", G_CALLBACK(on_scrubbed), bar);
  bar->marker = explained(button_calling(NULL, G_CALLBACK(go_to_difference), bar->tutor),
                          N_("First difference"));
  g_object_set(styled(bar->marker, "flat difference marker"), "child", gtk_label_new("▼"),
               "focusable", FALSE, NULL);

  GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child",
                                    named(styled(bar->timeline, "timeline"), N_("Timeline")), NULL);
  gtk_overlay_add_overlay(GTK_OVERLAY(overlay), bar->marker);
  g_signal_connect_swapped(overlay, "get-child-position", G_CALLBACK(place_marker), bar);
  g_signal_connect_object(gtk_range_get_adjustment(GTK_RANGE(bar->timeline)), "notify::upper",
                          G_CALLBACK(gtk_widget_queue_allocate), overlay, G_CONNECT_SWAPPED);
  return centred(widened(overlay));
}

GtkWidget *clock_bar_new(Tutor *tutor)
{
  GtkWidget *column = COLUMN(2, NULL);
  ClockBar *bar = STATE_OF(column, ClockBar);
  bar->tutor = tutor;
  bar->play =
    styled(icon_button("media-playback-start-symbolic", NULL, "win.play"), "suggested-action");
  /* Unlike a label, an inscription never asks for the window to be laid out again. */
  bar->tick =
    g_object_new(GTK_TYPE_INSCRIPTION, "min-chars", 8, "nat-chars", 8, "xalign", 1.0, NULL);
  bar->speed = speed_button_new();
  bar->difference = styled(wordy_button(&bar->difference_label), "flat small difference");
  gtk_label_set_xalign(GTK_LABEL(bar->difference_label), 0.5F);
  g_signal_connect_swapped(bar->difference, "clicked", G_CALLBACK(go_to_difference), tutor);

  GtkWidget *buttons =
    ROW(6, icon_button("view-refresh-symbolic", N_("Restart"), "win.restart"),
        icon_button("media-skip-backward-symbolic", N_("One tick back"), "win.tick(-1)"), bar->play,
        icon_button("media-skip-forward-symbolic", N_("One tick on"), "win.tick(1)"));
  gtk_box_append(GTK_BOX(column),
                 ROW(6, steady(buttons), steady(timeline_new(bar)),
                     steady(styled(bar->tick, "quiet numeric")), steady(bar->speed)));
  gtk_box_append(GTK_BOX(column), steady(bar->difference));
  tutor_observe(tutor, CHANGED_WORDS | CHANGED_TICK | CHANGED_CLOCK | CHANGED_DIFFERENCE, update,
                bar);
  return column;
}
