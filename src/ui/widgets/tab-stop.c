#include "ui/widgets/tab-stop.h"

#include <adwaita.h>

G_DECLARE_FINAL_TYPE(TabStop, tab_stop, TAB, STOP, AdwBin)

struct _TabStop {
  AdwBin parent;
};

G_DEFINE_FINAL_TYPE(TabStop, tab_stop, ADW_TYPE_BIN)

static gboolean tab_stop_focus(GtkWidget *widget, GtkDirectionType direction)
{
  gboolean tabbing = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;
  if (tabbing && gtk_widget_get_focus_child(widget))
    return FALSE;
  return gtk_widget_child_focus(gtk_widget_get_first_child(widget), direction);
}

static void tab_stop_class_init(TabStopClass *class)
{
  GTK_WIDGET_CLASS(class)->focus = tab_stop_focus;
}

static void tab_stop_init(G_GNUC_UNUSED TabStop *self)
{
}

GtkWidget *one_tab_stop(GtkWidget *group)
{
  return g_object_new(tab_stop_get_type(), "child", group, NULL);
}

static gboolean leave_arrow_to_window(GtkWidget *flow_box)
{
  g_signal_stop_emission_by_name(flow_box, "move-cursor");
  return FALSE;
}

GtkWidget *with_passing_cells(GtkWidget *flow_box)
{
  g_signal_connect(flow_box, "move-cursor", G_CALLBACK(leave_arrow_to_window), NULL);
  return flow_box;
}
