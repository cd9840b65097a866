/* The features whose rule the learner picks. */
#include "tutor/editing.h"
#include "ui/panes.h"

G_DECLARE_FINAL_TYPE(MenusPane, menus_pane, REBOTE, MENUS_PANE, GtkBox)

struct _MenusPane {
  GtkBox parent;
  Tutor *tutor;
  GtkWidget *rows;
};

G_DEFINE_FINAL_TYPE(MenusPane, menus_pane, GTK_TYPE_BOX)

static const Menu *menu_of(const Tutor *tutor, GtkWidget *button)
{
  return &g_array_index(tutor->step->menus, Menu, index_of(button));
}

/* Its items are made only when it opens, which keeps a change of step quick. */
static void fill_menu(GtkMenuButton *button, void *data)
{
  const Tutor *tutor = data;
  if (index_of(button) >= (int)tutor->step->menus->len)
    return;
  const Menu *menu = menu_of(tutor, GTK_WIDGET(button));
  g_autoptr(GMenu) items = g_menu_new();
  for (guint i = 0; i < menu->rules->len; i++) {
    const Rule *rule = menu->rules->pdata[i];
    g_autoptr(GMenuItem) item = menu_item_plain(lesson_translate(tutor->lesson, rule->title));
    g_menu_item_set_action_and_target(item, "win.choose", "(ii)", index_of(button), (int)i);
    g_menu_append_item(items, item);
  }
  gtk_menu_button_set_menu_model(button, G_MENU_MODEL(items));
}

static GtkWidget *menu_row_new(Tutor *tutor, int index)
{
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *button =
    g_object_new(GTK_TYPE_MENU_BUTTON, "child", label, "always-show-arrow", TRUE, NULL);
  set_index(button, index);
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), fill_menu, tutor, NULL);
  return COLUMN(2, paragraph("quiet caption"), styled(button, "wordy"));
}

static void show_menu(Tutor *tutor, GtkWidget *row)
{
  GtkWidget *button = gtk_widget_get_last_child(row);
  const Menu *menu = menu_of(tutor, button);
  const char *feature = _(scene_feature(tutor->step->machine.scene, menu->feature)->title);
  const char *rule =
    lesson_translate(tutor->lesson, editing_filed_under(tutor, menu->feature)->title);
  g_autofree char *name = g_strdup_printf("%s: %s", feature, rule);
  label_set(gtk_widget_get_first_child(row), "%s", feature);
  label_set(gtk_menu_button_get_child(GTK_MENU_BUTTON(button)), "%s", rule);
  set_spoken_name(button, name);
  set_tooltip(button, name);
}

static void update(void *data, G_GNUC_UNUSED Changes changes)
{
  MenusPane *pane = data;
  Tutor *tutor = pane->tutor;
  if (!tutor->step)
    return;

  const GArray *menus = tutor->step->menus;
  bool any = false;
  GtkWidget *row = gtk_widget_get_first_child(pane->rows);
  for (guint i = 0; i < menus->len || row; i++, row = gtk_widget_get_next_sibling(row)) {
    if (!row) {
      row = menu_row_new(tutor, (int)i);
      gtk_box_append(GTK_BOX(pane->rows), row);
    }
    bool shown = i < menus->len && !g_array_index(menus, Menu, i).secret;
    if (shown)
      show_menu(tutor, row);
    gtk_widget_set_visible(row, shown);
    any |= shown;
  }
  gtk_widget_set_visible(GTK_WIDGET(pane), any);
}

static void menus_pane_class_init(G_GNUC_UNUSED MenusPaneClass *class)
{
}

static void menus_pane_init(G_GNUC_UNUSED MenusPane *self)
{
}

GtkWidget *menus_pane_new(Tutor *tutor)
{
  GtkWidget *rows = styled(COLUMN(8, NULL), "panel");
  GtkWidget *column = column_of_type(menus_pane_get_type(), 6);
  gtk_box_append(GTK_BOX(column), saying(paragraph("heading"), "label", N_("Rules")));
  gtk_box_append(GTK_BOX(column), rows);
  MenusPane *pane = REBOTE_MENUS_PANE(column);
  pane->tutor = tutor;
  pane->rows = rows;
  play_observe(tutor->play, CHANGED_WORDS | CHANGED_RULES, update, pane);
  return column;
}
