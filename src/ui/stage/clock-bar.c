#include "ui/stage/clock-bar.h"

#include "play/asking.h"
#include "play/clock.h"
#include "play/words/tick-words.h"

enum {
  COLUMNS = 4,
};

G_DECLARE_FINAL_TYPE(ClockBar, clock_bar, REBOTE, CLOCK_BAR, GtkBox)

struct _ClockBar {
  GtkBox parent;
  Play *play;
  GSimpleAction *speed_action;
  GtkWidget *grid, *timeline_cell;
  GtkWidget *play_button, *timeline, *marker, *tick, *speed, *difference, *difference_label;
  bool updating;
  gint64 last_shown;
};

G_DEFINE_FINAL_TYPE(ClockBar, clock_bar, GTK_TYPE_BOX)

static const struct {
  const char *label;
  double speed;
} speeds[] = {{"1×", 1}, {"½×", 0.5}, {"¼×", 0.25}, {"⅒×", 0.1}};

static void show_difference(ClockBar *bar)
{
  const Play *play = bar->play;
  bool both = piece_has_bug(&play->piece) && play->mode == MODE_BOTH;
  bool found = both && play->difference.tick != NEVER_TICK;
  g_autofree char *text =
    found ? difference_in_words(play) : g_strdup(_("So far the two runs are the same."));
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
  double share = (double)bar->play->difference.tick / play_timeline_length(bar->play);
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
  const Clock *clock = &bar->play->clock;
  const char *name = clock->playing ? _("Pause") : _("Play");
  gtk_button_set_icon_name(GTK_BUTTON(bar->play_button), clock->playing
                                                           ? "media-playback-pause-symbolic"
                                                           : "media-playback-start-symbolic");
  set_tooltip(bar->play_button, name);
  set_spoken_name(bar->play_button, name);
  g_simple_action_set_state(bar->speed_action, g_variant_new_double(clock->speed));
  for (size_t i = 0; i < G_N_ELEMENTS(speeds); i++)
    if (speeds[i].speed == clock->speed)
      menu_button_set_label(bar->speed, speeds[i].label);
}

static void update(void *data, Changes changes)
{
  ClockBar *bar = data;
  const Play *play = bar->play;
  if (!is_time_to_show(play, changes, &bar->last_shown, 3))
    return;
  if (changes & (CHANGED_WORDS | CHANGED_CLOCK))
    show_controls(bar);
  if (changes & (CHANGED_WORDS | CHANGED_DIFFERENCE))
    show_difference(bar);

  bar->updating = true;
  GtkAdjustment *adjustment = gtk_range_get_adjustment(GTK_RANGE(bar->timeline));
  gtk_adjustment_set_upper(adjustment, play_timeline_length(play));
  gtk_adjustment_set_value(adjustment, play->clock.tick);
  bar->updating = false;
  g_autofree char *text = g_strdup_printf(_("tick %d"), play->clock.tick);
  gtk_inscription_set_text(GTK_INSCRIPTION(bar->tick), text);
}

static void on_scrubbed(ClockBar *bar)
{
  if (!bar->updating)
    play_seek(bar->play, (int)round(gtk_range_get_value(GTK_RANGE(bar->timeline))));
}

static void one_tick_back(Play *play)
{
  play_seek(play, play->clock.tick - 1);
}

static void one_tick_on(Play *play)
{
  play_seek(play, play->clock.tick + 1);
}

static GtkWidget *command_button(ClockBar *bar, const char *icon, void (*command)(Play *play))
{
  GtkWidget *button = centred(button_calling(NULL, G_CALLBACK(command), bar->play));
  gtk_button_set_icon_name(GTK_BUTTON(button), icon);
  return button;
}

static void on_speed_chosen(Play *play, GVariant *speed)
{
  play_set_speed(play, g_variant_get_double(speed));
}

static GtkWidget *speed_button_new(ClockBar *bar)
{
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_autoptr(GSimpleAction) action =
    g_simple_action_new_stateful("speed", G_VARIANT_TYPE_DOUBLE, g_variant_new_double(1));
  g_signal_connect_swapped(action, "change-state", G_CALLBACK(on_speed_chosen), bar->play);
  g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(action));
  gtk_widget_insert_action_group(GTK_WIDGET(bar), "clock", G_ACTION_GROUP(actions));
  bar->speed_action = action;

  g_autoptr(GMenu) menu = g_menu_new();
  for (size_t i = 0; i < G_N_ELEMENTS(speeds); i++) {
    g_autoptr(GMenuItem) item = g_menu_item_new(speeds[i].label, NULL);
    g_menu_item_set_action_and_target(item, "clock.speed", "d", speeds[i].speed);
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
  bar->marker = explained(button_calling(NULL, G_CALLBACK(play_ask_where_they_part), bar->play),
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

void clock_bar_set_narrow(GtkWidget *widget, bool is_narrow)
{
  ClockBar *bar = REBOTE_CLOCK_BAR(widget);
  g_object_set(gtk_layout_manager_get_layout_child(gtk_widget_get_layout_manager(bar->grid),
                                                   bar->timeline_cell),
               "row", is_narrow ? 0 : 1, "column", is_narrow ? 0 : 1, "column-span",
               is_narrow ? COLUMNS : 1, NULL);
  gtk_widget_set_hexpand(bar->tick, is_narrow);
}

static void clock_bar_class_init(G_GNUC_UNUSED ClockBarClass *class)
{
}

static void clock_bar_init(G_GNUC_UNUSED ClockBar *self)
{
}

GtkWidget *clock_bar_new(Play *play)
{
  GtkWidget *column = column_of_type(clock_bar_get_type(), 2);
  ClockBar *bar = REBOTE_CLOCK_BAR(column);
  bar->play = play;
  bar->play_button = styled(
    command_button(bar, "media-playback-start-symbolic", play_resume_or_pause), "suggested-action");
  /* Unlike a label, an inscription never asks for the window to be laid out again. */
  bar->tick =
    g_object_new(GTK_TYPE_INSCRIPTION, "min-chars", 8, "nat-chars", 8, "xalign", 1.0, NULL);
  bar->speed = speed_button_new(bar);
  bar->difference = styled(wordy_button(&bar->difference_label), "flat small difference");
  gtk_label_set_xalign(GTK_LABEL(bar->difference_label), 0.5F);
  g_signal_connect_swapped(bar->difference, "clicked", G_CALLBACK(play_ask_where_they_part), play);

  GtkWidget *buttons = ROW(
    6, explained(command_button(bar, "view-refresh-symbolic", play_restart), N_("Restart")),
    explained(command_button(bar, "media-skip-backward-symbolic", one_tick_back),
              N_("One tick back")),
    bar->play_button,
    explained(command_button(bar, "media-skip-forward-symbolic", one_tick_on), N_("One tick on")));
  bar->grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 6, NULL);
  bar->timeline_cell = steady(timeline_new(bar));
  GtkWidget *cells[COLUMNS] = {steady(buttons), bar->timeline_cell,
                               steady(styled(bar->tick, "quiet numeric")), steady(bar->speed)};
  for (int i = 0; i < COLUMNS; i++)
    gtk_grid_attach(GTK_GRID(bar->grid), cells[i], i, 1, 1, 1);
  gtk_box_append(GTK_BOX(column), bar->grid);
  gtk_box_append(GTK_BOX(column), steady(bar->difference));
  play_observe(play, CHANGED_WORDS | CHANGED_TICK | CHANGED_CLOCK | CHANGED_DIFFERENCE, update,
               bar);
  update(bar, CHANGED_WORDS);
  return column;
}
