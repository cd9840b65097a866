#include "ui/code/printed-pane.h"

#include "engine/kept.h"
#include "play/present.h"

G_DECLARE_FINAL_TYPE(PrintedPane, printed_pane, REBOTE, PRINTED_PANE, GtkBox)

struct _PrintedPane {
  GtkBox parent;
  Play *play;
  GtkWidget *heading, *lines; /* made when something is first printed */
  char *shown;
  gint64 last_shown;
};

G_DEFINE_FINAL_TYPE(PrintedPane, printed_pane, GTK_TYPE_BOX)

static void add_line(GString *markup, const char *sign, const PrintedLine *line)
{
  g_autofree char *tick = g_strdup_printf(_("tick %d"), line->tick);
  g_autofree char *escaped =
    g_markup_printf_escaped("%s<span foreground=\"#808080\">%s%s</span>  %s",
                            markup->len ? "\n" : "", sign, tick, line->text);
  g_string_append(markup, escaped);
}

/* In Both, the two runs' lines go together in order of tick. */
static char *printed_markup(const Play *play)
{
  Track *shown[VERSION_COUNT];
  int count = play_shown(play, shown);
  g_autoptr(GArray) first = state_printed(&shown[0]->now);
  g_autoptr(GArray) last = state_printed(&shown[count - 1]->now);
  const PrintedLine *others = (const PrintedLine *)last->data;
  guint other_count = count > 1 ? last->len : 0;
  Words sign = look_sign(count == 1 ? LOOK_PLAIN : shown[0]->look);
  Words other_sign = look_sign(shown[count - 1]->look);

  GString *markup = g_string_new(NULL);
  guint other = 0;
  for (guint i = 0; i < first->len; i++) {
    const PrintedLine *line = &g_array_index(first, PrintedLine, i);
    while (other < other_count && others[other].tick < line->tick)
      add_line(markup, other_sign.text, &others[other++]);
    add_line(markup, sign.text, line);
  }
  while (other < other_count)
    add_line(markup, other_sign.text, &others[other++]);
  return g_string_free(markup, FALSE);
}

/* Built-in rules keep nothing in the state, so with them this is all that a tick costs. */
static bool may_have_printed(const Play *play)
{
  for (Version version = 0; version < VERSION_COUNT; version++)
    if (play_shows(play, version) && play->tracks[version]->now.kept_count > 0)
      return true;
  return false;
}

static void scroll_to_latest(GtkWidget *lines)
{
  GtkAdjustment *scroll = scroll_around(lines);
  gtk_adjustment_set_value(scroll, gtk_adjustment_get_upper(scroll));
}

static void add_lines(PrintedPane *pane)
{
  pane->lines = paragraph("code monospace");
  g_object_set(pane->lines, "selectable", TRUE, "yalign", 0.0, NULL);
  pane->heading = paragraph("quiet caption list-heading");
  gtk_box_append(GTK_BOX(pane), pane->heading);
  gtk_box_append(GTK_BOX(pane), named(scrolling(pane->lines), N_("Printed")));
}

static void show_markup(PrintedPane *pane, const char *markup)
{
  if (!pane->lines)
    add_lines(pane);
  bool is_cut = state_has_lost_printed(&play_first_shown(pane->play)->now);
  label_set(pane->heading, "%s", is_cut ? _("Printed (only the latest lines)") : _("Printed"));
  gtk_label_set_markup(GTK_LABEL(pane->lines), markup);
  after_next_frame(pane->lines, scroll_to_latest);
}

static void update(void *data, Changes changes)
{
  PrintedPane *pane = data;
  const Play *play = pane->play;
  bool visible = gtk_widget_get_visible(GTK_WIDGET(pane));
  if (!play->scene || (!visible && !may_have_printed(play)) || play_lags(play) ||
      !is_time_to_show(play, changes, &pane->last_shown, 4))
    return;

  g_autofree char *markup = printed_markup(play);
  /* Going back to before the first line leaves it on show, so that the page does not jump. */
  visible = markup[0] || (visible && !(changes & CHANGED_RULES));
  gtk_widget_set_visible(GTK_WIDGET(pane), visible);
  if (!visible || (g_strcmp0(markup, pane->shown) == 0 && !(changes & CHANGED_LANGUAGE)))
    return;
  show_markup(pane, markup);
  g_free(pane->shown);
  pane->shown = g_steal_pointer(&markup);
}

static void printed_pane_dispose(GObject *object)
{
  g_clear_pointer(&REBOTE_PRINTED_PANE(object)->shown, g_free);
  G_OBJECT_CLASS(printed_pane_parent_class)->dispose(object);
}

static void printed_pane_class_init(PrintedPaneClass *class)
{
  G_OBJECT_CLASS(class)->dispose = printed_pane_dispose;
}

static void printed_pane_init(G_GNUC_UNUSED PrintedPane *self)
{
}

GtkWidget *printed_pane_new(Play *play)
{
  GtkWidget *column = styled(column_of_type(printed_pane_get_type(), 0), "under-code printed");
  g_object_set(column, "visible", FALSE, "vexpand", FALSE, NULL);
  REBOTE_PRINTED_PANE(column)->play = play;
  play_observe(play, CHANGED_WORDS | CHANGED_TICK | CHANGED_RULES | CHANGED_CLOCK, update, column);
  update(column, CHANGED_WORDS);
  return column;
}
