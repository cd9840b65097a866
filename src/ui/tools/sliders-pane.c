#include "ui/tools/sliders-pane.h"

#include "play/present.h"
#include "play/sliders.h"
#include "ui/tools/slider-row.h"

G_DECLARE_FINAL_TYPE(SlidersPane, sliders_pane, REBOTE, SLIDERS_PANE, GtkBox)

struct _SlidersPane {
  GtkBox parent;
  Play *play;
  GtkWidget *rows;
  GtkSizeGroup *names; /* these two are only a game's */
  GtkWidget *advice;
  guint row_count;
  guint frame_callback;
};

G_DEFINE_FINAL_TYPE(SlidersPane, sliders_pane, GTK_TYPE_BOX)

static const Slider *slider_at(const SlidersPane *pane, guint index)
{
  const GArray *sliders = pane->play->piece.sliders;
  return index < sliders->len ? &g_array_index(sliders, Slider, index) : NULL;
}

/* False when no more are needed. */
static bool add_row(SlidersPane *pane)
{
  const Slider *slider = slider_at(pane, pane->row_count);
  if (!slider)
    return false;
  GtkWidget *row = slider_row_new(pane->play, pane->names);
  slider_row_show(row, slider);
  gtk_box_append(GTK_BOX(pane->rows), row);
  pane->row_count++;
  return true;
}

static gboolean on_frame(G_GNUC_UNUSED GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock,
                         void *data)
{
  SlidersPane *pane = data;
  if (add_row(pane))
    return G_SOURCE_CONTINUE;
  pane->frame_callback = 0;
  return G_SOURCE_REMOVE;
}

static void lay_out(SlidersPane *pane)
{
  guint index = 0;
  for (GtkWidget *row = gtk_widget_get_first_child(pane->rows); row;
       row = gtk_widget_get_next_sibling(row))
    slider_row_show(row, slider_at(pane, index++));
  if (pane->advice)
    gtk_widget_set_visible(pane->advice, slider_at(pane, 0) == NULL);
  else
    gtk_widget_set_visible(GTK_WIDGET(pane), slider_at(pane, 0) != NULL);

  GtkRoot *window = gtk_widget_get_root(GTK_WIDGET(pane));
  if (!window || !gtk_widget_get_mapped(GTK_WIDGET(window)))
    while (add_row(pane))
      continue;
  else if (slider_at(pane, pane->row_count) && !pane->frame_callback)
    pane->frame_callback = gtk_widget_add_tick_callback(GTK_WIDGET(pane), on_frame, pane, NULL);
}

static void update(void *data, Changes changes)
{
  SlidersPane *pane = data;
  if (!pane->play->scene)
    return;
  if (changes & CHANGED_WORDS || (pane->advice && changes & CHANGED_RULES))
    lay_out(pane);
  if (play_lags(pane->play))
    return;
  for (GtkWidget *row = gtk_widget_get_first_child(pane->rows); row;
       row = gtk_widget_get_next_sibling(row))
    slider_row_follow(row);
}

static void sliders_pane_dispose(GObject *object)
{
  g_clear_object(&REBOTE_SLIDERS_PANE(object)->names);
  G_OBJECT_CLASS(sliders_pane_parent_class)->dispose(object);
}

static void sliders_pane_class_init(SlidersPaneClass *class)
{
  G_OBJECT_CLASS(class)->dispose = sliders_pane_dispose;
}

static void sliders_pane_init(G_GNUC_UNUSED SlidersPane *self)
{
}

static GtkWidget *finish(SlidersPane *pane, Play *play, GtkWidget *heading)
{
  pane->play = play;
  gtk_box_prepend(GTK_BOX(pane), pane->rows);
  gtk_box_prepend(GTK_BOX(pane), heading);
  play_observe(play, CHANGED_WORDS | CHANGED_RULES | CHANGED_TICK, update, pane);
  update(pane, CHANGED_WORDS);
  return GTK_WIDGET(pane);
}

GtkWidget *sliders_pane_new(Play *play)
{
  SlidersPane *pane = REBOTE_SLIDERS_PANE(column_of_type(sliders_pane_get_type(), 6));
  pane->rows = styled(COLUMN(4, NULL), "panel");
  GtkWidget *reset = button_calling(N_("Reset"), G_CALLBACK(play_reset_sliders), play);
  GtkWidget *heading = saying(paragraph("heading"), "label", N_("Parameters"));
  gtk_label_set_wrap(GTK_LABEL(heading), FALSE);
  return finish(pane, play, ROW(6, widened(heading), styled(reset, "flat small")));
}

GtkWidget *game_sliders_pane_new(Play *play)
{
  SlidersPane *pane = REBOTE_SLIDERS_PANE(column_of_type(sliders_pane_get_type(), 2));
  pane->rows = COLUMN(0, NULL);
  pane->names = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
  pane->advice = saying(
    paragraph("quiet caption"), "label",
    N_("A constant at the top of your code becomes a slider:\nconst double speed = 3; // 0 to 10"));
  gtk_box_append(GTK_BOX(pane), pane->advice);
  return finish(pane, play, saying(paragraph("heading"), "label", N_("Sliders")));
}
