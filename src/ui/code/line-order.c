#include "ui/code/line-order.h"

#include "ui/shortcuts.h"

#include <string.h>

/* The rows stay in their places, and their lines are swapped. */
typedef struct {
  int line; /* in the text, from 0 */
  GtkWidget *row, *code, *up, *down;
} LineRow;

struct _LineOrder {
  GtkBox parent;
  GtkListBox *list;
  GStrv lines;
  GArray *rows; /* of LineRow */
  int dragged;  /* the row that has the line in hand, or -1 */
};

G_DEFINE_FINAL_TYPE(LineOrder, line_order, GTK_TYPE_BOX)

static LineRow *row_at(const LineOrder *order, int index)
{
  return &g_array_index(order->rows, LineRow, index);
}

static void choose_row(LineOrder *order, int index)
{
  gtk_list_box_select_row(order->list, GTK_LIST_BOX_ROW(row_at(order, index)->row));
  gtk_widget_grab_focus(row_at(order, index)->row);
}

static void move_line(LineOrder *order, int from, int to)
{
  if (from < 0 || to < 0 || to >= (int)order->rows->len || from == to)
    return;
  char *moved = order->lines[row_at(order, from)->line];
  int way = to > from ? 1 : -1;
  for (int i = from; i != to; i += way)
    order->lines[row_at(order, i)->line] = order->lines[row_at(order, i + way)->line];
  order->lines[row_at(order, to)->line] = moved;

  g_autofree char *text = g_strjoinv("\n", order->lines);
  line_order_show(order, text, 0);
  choose_row(order, to);
  g_signal_emit_by_name(order, "moved", text);
}

static void on_up(LineOrder *order, GtkWidget *button)
{
  move_line(order, index_of(button), index_of(button) - 1);
}

static void on_down(LineOrder *order, GtkWidget *button)
{
  move_line(order, index_of(button), index_of(button) + 1);
}

static GtkWidget *arrow_new(LineOrder *order, const char *icon, const char *english, GCallback move)
{
  GtkWidget *button = explained(styled(button_calling(NULL, move, order), "flat small"), english);
  g_object_set(button, "icon-name", icon, "focusable", FALSE, NULL);
  set_index(button, (int)order->rows->len);
  return centred(button);
}

static void add_row(LineOrder *order)
{
  LineRow row = {.code = widened(paragraph("monospace")),
                 .up = arrow_new(order, "go-up-symbolic", N_("Move it up"), G_CALLBACK(on_up)),
                 .down =
                   arrow_new(order, "go-down-symbolic", N_("Move it down"), G_CALLBACK(on_down))};
  GtkWidget *grip = styled(gtk_image_new_from_icon_name("list-drag-handle-symbolic"), "quiet");
  row.row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child",
                         ROW(6, grip, centred(row.code), row.up, row.down), NULL);
  gtk_widget_set_cursor_from_name(row.row, "grab");
  gtk_list_box_append(order->list, row.row);
  g_array_append_val(order->rows, row);
}

void line_order_show(LineOrder *order, const char *text, int faulty_line)
{
  g_strfreev(order->lines);
  order->lines = g_strsplit(text, "\n", -1);
  int count = 0;
  for (int line = 0; order->lines[line]; line++) {
    const char *words = order->lines[line];
    if (words[strspn(words, " \t")] == '\0')
      continue;
    if (count == (int)order->rows->len)
      add_row(order);
    LineRow *row = row_at(order, count++);
    row->line = line;
    label_set(row->code, "%s", words);
    set_spoken_name(row->row, words);
    set_style(row->code, "error", line + 1 == faulty_line);
  }
  for (int i = count; i < (int)order->rows->len; i++)
    gtk_list_box_remove(order->list, row_at(order, i)->row);
  g_array_set_size(order->rows, count);
  for (int i = 0; i < count; i++) {
    gtk_widget_set_sensitive(row_at(order, i)->up, i > 0);
    gtk_widget_set_sensitive(row_at(order, i)->down, i < count - 1);
  }
}

static int row_under(const LineOrder *order, double y)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_y(order->list, (int)y);
  return row ? gtk_list_box_row_get_index(row) : y < 0 ? 0 : (int)order->rows->len - 1;
}

static void on_drag_begun(LineOrder *order, G_GNUC_UNUSED double x, double y)
{
  order->dragged = row_under(order, y);
}

static void on_dragged(LineOrder *order, G_GNUC_UNUSED double across, double down,
                       GtkGestureDrag *drag)
{
  double y = 0;
  gtk_gesture_drag_get_start_point(drag, NULL, &y);
  int to = row_under(order, y + down);
  if (to == order->dragged)
    return;
  gtk_gesture_set_state(GTK_GESTURE(drag), GTK_EVENT_SEQUENCE_CLAIMED);
  move_line(order, order->dragged, to);
  order->dragged = to;
}

static gboolean on_move_key(GtkWidget *widget, G_GNUC_UNUSED GVariant *arguments, void *way)
{
  LineOrder *order = REBOTE_LINE_ORDER(widget);
  GtkWidget *row = gtk_widget_get_focus_child(GTK_WIDGET(order->list));
  int from = row ? gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row)) : -1;
  move_line(order, from, from + GPOINTER_TO_INT(way));
  return TRUE;
}

static gboolean line_order_grab_focus(GtkWidget *widget)
{
  LineOrder *order = REBOTE_LINE_ORDER(widget);
  GtkListBoxRow *chosen = gtk_list_box_get_selected_row(order->list);
  if (order->rows->len > 0)
    choose_row(order, chosen ? gtk_list_box_row_get_index(chosen) : 0);
  return order->rows->len > 0;
}

static void line_order_finalize(GObject *object)
{
  g_strfreev(REBOTE_LINE_ORDER(object)->lines);
  g_array_unref(REBOTE_LINE_ORDER(object)->rows);
  G_OBJECT_CLASS(line_order_parent_class)->finalize(object);
}

static void line_order_class_init(LineOrderClass *class)
{
  G_OBJECT_CLASS(class)->finalize = line_order_finalize;
  GTK_WIDGET_CLASS(class)->grab_focus = line_order_grab_focus;
  g_signal_new("moved", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void line_order_init(LineOrder *self)
{
  self->rows = g_array_new(FALSE, FALSE, sizeof(LineRow));
}

GtkWidget *line_order_new(void)
{
  GtkWidget *column = column_of_type(line_order_get_type(), 0);
  LineOrder *order = REBOTE_LINE_ORDER(column);
  GtkWidget *list = named(styled(gtk_list_box_new(), "navigation-sidebar line-order"),
                          N_("Lines to put in order. Alt+Up and Alt+Down move one."));
  order->list = GTK_LIST_BOX(list);
  gtk_box_append(GTK_BOX(column), scrolling(one_tab_stop(list)));

  GtkGesture *drag = gtk_gesture_drag_new();
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begun), order);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_dragged), order);
  gtk_widget_add_controller(list, GTK_EVENT_CONTROLLER(drag));
  shortcut_add(column, GTK_SHORTCUT_SCOPE_LOCAL, "<Alt>Up", on_move_key, GINT_TO_POINTER(-1));
  shortcut_add(column, GTK_SHORTCUT_SCOPE_LOCAL, "<Alt>Down", on_move_key, GINT_TO_POINTER(1));
  return column;
}
