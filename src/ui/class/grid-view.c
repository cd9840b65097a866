/* The grid of pupils by steps, over the chosen cell in words and a key to the signs. */
#include "ui/class/grid-drawing.h"
#include "ui/class/views.h"

G_DECLARE_FINAL_TYPE(GridView, grid_view, REBOTE, GRID_VIEW, GtkBox)

struct _GridView {
  GtkBox parent;
  ClassPage *page;
  GtkWidget *cells, *chosen, *next_stuck;
  GtkWidget *keys[STANDING_COUNT];
};

G_DEFINE_FINAL_TYPE(GridView, grid_view, GTK_TYPE_BOX)

static int count_stuck(const Class *class)
{
  int count = 0;
  for (guint i = 0; i < class->pupils->len; i++)
    count += pupil_totals(class, class_pupil(class, i)).stuck_at >= 0;
  return count;
}

static void refresh(GtkWidget *widget)
{
  GridView *view = REBOTE_GRID_VIEW(widget);
  const ClassPage *page = view->page;
  g_autofree char *words =
    page->pupil >= 0 ? cell_in_words(page->class, page->pupil, page->step)
    : page->reading  ? g_strdup(_("Reading the files…"))
                     : g_strdup(_("No work in any lesson yet. It will show here as it arrives."));
  label_set(view->chosen, "%s", words);
  set_spoken_name(view->cells, words);
  set_spoken_description(view->cells,
                         _("Pupils by steps. Arrows move, and Enter opens the pupil's work."));
  int stuck = count_stuck(page->class);
  g_autofree char *next = g_strdup_printf(_("Next Who Is Stuck (%d)"), stuck);
  gtk_button_set_label(GTK_BUTTON(view->next_stuck), next);
  gtk_widget_set_sensitive(view->next_stuck, stuck > 0);
  for (Standing standing = BEGUN; standing < STANDING_COUNT; standing++) {
    g_autofree char *sign = sign_as_in_grid(standing);
    g_autofree char *name = g_markup_escape_text(standing_name(standing), -1);
    g_autofree char *markup = g_strjoin(" ", sign, name, NULL);
    gtk_label_set_markup(GTK_LABEL(view->keys[standing]), markup);
    set_tooltip(view->keys[standing], standing_meaning(standing));
    set_spoken_description(view->keys[standing], standing_meaning(standing));
  }
}

static void choose_next_stuck(GridView *view)
{
  ClassPage *page = view->page;
  int count = (int)page->class->pupils->len;
  for (int i = 0; i <= count; i++) {
    int pupil = (page->pupil + i) % count;
    int step = pupil_totals(page->class, class_pupil(page->class, pupil)).stuck_at;
    if (step >= 0 && (i > 0 || step != page->step)) {
      class_page_choose(page, pupil, step);
      break;
    }
  }
  gtk_widget_grab_focus(view->cells);
}

static gboolean grid_view_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(REBOTE_GRID_VIEW(widget)->cells);
}

static void grid_view_class_init(GridViewClass *class)
{
  GTK_WIDGET_CLASS(class)->grab_focus = grid_view_grab_focus;
}

static void grid_view_init(G_GNUC_UNUSED GridView *self)
{
}

GtkWidget *grid_view_new(ClassPage *page)
{
  GtkWidget *column = column_of_type(grid_view_get_type(), 4);
  GridView *view = REBOTE_GRID_VIEW(column);
  view->page = page;
  view->chosen = one_line_new("");
  view->next_stuck =
    centred(styled(button_calling(NULL, G_CALLBACK(choose_next_stuck), view), "small"));
  GtkWidget *key = styled(ROW(12, NULL), "class-key");
  for (Standing standing = BEGUN; standing < STANDING_COUNT; standing++)
    gtk_box_append(GTK_BOX(key), view->keys[standing] = one_line_new("caption"));
  gtk_box_append(GTK_BOX(column), class_grid_new(page, &view->cells));
  gtk_box_append(GTK_BOX(column), ROW(12, widened(view->chosen), view->next_stuck));
  gtk_box_append(GTK_BOX(column), key);
  class_page_follow(page, column, refresh);
  return column;
}
