#include "ui/class/views.h"

char *step_in_course(const Step *step)
{
  return g_strdup_printf("%s › %d. %s", lesson_passage(step->lesson)->title, step->index + 1,
                         step_passage(step, NULL)->title);
}

char *cell_in_words(const Class *class, int pupil, int step)
{
  const Pupil *whose = class_pupil(class, pupil);
  g_autofree char *place = step_in_course(class_step(class, step));
  Standing standing = work_standing(pupil_work(whose, step), class_step(class, step));
  return g_strdup_printf("%s · %s · %s", whose->name, place, standing_meaning(standing));
}

int step_of_column(const ClassPage *page, int column)
{
  return g_array_index(page->begun, int, column);
}

int class_page_column(const ClassPage *page)
{
  for (int i = 0; i < (int)page->begun->len; i++)
    if (step_of_column(page, i) == page->step)
      return i;
  return -1;
}

static void set_up_row(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child(item, paragraph(""));
}

static void fill_row(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label = gtk_list_item_get_child(item);
  const char *text = gtk_string_object_get_string(gtk_list_item_get_item(item));
  label_set(label, "%s", text);
  set_spoken_name(gtk_widget_get_parent(label), text);
}

GtkWidget *text_list_new(GtkSelectionModel *strings)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
  g_signal_connect(factory, "setup", G_CALLBACK(set_up_row), NULL);
  g_signal_connect(factory, "bind", G_CALLBACK(fill_row), NULL);
  return styled(gtk_list_view_new(strings, factory), "class-list");
}

GtkWidget *list_scroller_new(GtkWidget *list)
{
  return one_tab_stop(g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                                   GTK_POLICY_NEVER, "vexpand", TRUE, "overlay-scrolling", FALSE,
                                   NULL));
}

bool strings_become(GtkStringList *list, GStrvBuilder *builder)
{
  g_auto(GStrv) strings = g_strv_builder_end(builder);
  guint count = g_list_model_get_n_items(G_LIST_MODEL(list));
  bool is_same = count == g_strv_length(strings);
  for (guint i = 0; is_same && i < count; i++)
    is_same = g_str_equal(strings[i], gtk_string_list_get_string(list, i));
  if (!is_same)
    gtk_string_list_splice(list, 0, count, (const char *const *)strings);
  return !is_same;
}

GtkWidget *one_line_new(const char *classes)
{
  return styled(g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL),
                classes);
}

GtkWidget *halves_new(GtkWidget *left, GtkWidget *right)
{
  GtkWidget *row = ROW(8, beside_others(left), beside_others(right));
  gtk_box_set_homogeneous(GTK_BOX(row), TRUE);
  return row;
}

GtkWidget *arrow_button_new(int direction, const char *english, GCallback clicked, void *data)
{
  GtkWidget *button =
    gtk_button_new_from_icon_name(direction < 0 ? "go-previous-symbolic" : "go-next-symbolic");
  set_index(button, direction);
  g_signal_connect(button, "clicked", clicked, data);
  return explained(centred(button), english);
}

void draw_marked_place(Canvas *canvas, Point mark, Ink ink)
{
  canvas_circle(canvas, mark, canvas_pixels(canvas, 6), (Pen){.ink = ink, .fade = 0.25});
}
