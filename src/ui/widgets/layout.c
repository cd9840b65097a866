#include "ui/widgets/layout.h"

#include "ui/widgets/labels.h"

#include <adwaita.h>

GtkWidget *box_of(GtkOrientation orientation, int spacing, GtkWidget *const *children)
{
  GtkWidget *box = gtk_box_new(orientation, spacing);
  for (; *children; children++)
    gtk_box_append(GTK_BOX(box), *children);
  return box;
}

GtkWidget *column_of_type(GType type, int spacing)
{
  return g_object_new(type, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", spacing, NULL);
}

GtkWidget *row_of_type(GType type, int spacing)
{
  return g_object_new(type, "spacing", spacing, NULL);
}

void box_clear(GtkWidget *box)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child(box));)
    gtk_box_remove(GTK_BOX(box), child);
  /* Filled again while it is hidden, it would keep the size of what it held before. */
  gtk_widget_queue_resize(box);
}

void box_turn(GtkWidget *box, bool is_row)
{
  GtkOrientation orientation = is_row ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL;
  if (gtk_orientable_get_orientation(GTK_ORIENTABLE(box)) != orientation)
    gtk_widget_set_layout_manager(box,
                                  g_object_new(GTK_TYPE_BOX_LAYOUT, "orientation", orientation,
                                               "spacing", gtk_box_get_spacing(GTK_BOX(box)), NULL));
}

GtkWidget *widened(GtkWidget *widget)
{
  gtk_widget_set_hexpand(widget, TRUE);
  return widget;
}

GtkWidget *centred(GtkWidget *widget)
{
  gtk_widget_set_valign(widget, GTK_ALIGN_CENTER);
  return widget;
}

static GtkSizeRequestMode height_follows_width(G_GNUC_UNUSED GtkWidget *holder)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

void measure_column(GtkWidget *holder, GtkOrientation orientation, int for_size, int *least,
                    int *natural, G_GNUC_UNUSED int *least_baseline,
                    G_GNUC_UNUSED int *natural_baseline)
{
  gtk_widget_measure(gtk_widget_get_first_child(holder), orientation,
                     orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1, least, natural, NULL,
                     NULL);
}

static void allocate_column(GtkWidget *holder, int width, int height, G_GNUC_UNUSED int baseline)
{
  gtk_widget_allocate(gtk_widget_get_first_child(holder), width, height, -1, NULL);
}

GtkWidget *holder_new(GtkWidget *child, GtkCustomMeasureFunc measure)
{
  GtkWidget *holder = g_object_new(ADW_TYPE_BIN, "child", child, NULL);
  gtk_widget_set_layout_manager(
    holder, gtk_custom_layout_new(height_follows_width, measure, allocate_column));
  return holder;
}

GtkWidget *beside_others(GtkWidget *column)
{
  return holder_new(column, measure_column);
}

static void limit_width(GtkWidget *clamp, void *ems)
{
  int most = (int)(GPOINTER_TO_INT(ems) * text_size_of(clamp));
  g_object_set(clamp, "maximum-size", most, "tightening-threshold", most, NULL);
}

GtkWidget *no_wider_than(GtkWidget *page, int ems)
{
  GtkWidget *clamp = g_object_new(ADW_TYPE_CLAMP, "child", page, NULL);
  g_signal_connect(clamp, "map", G_CALLBACK(limit_width), GINT_TO_POINTER(ems));
  return clamp;
}

typedef struct {
  GWeakRef widget; /* so that it cannot outlive its window, and the tutor that it shows */
  void (*call)(GtkWidget *widget);
} Errand;

static void run_errand(void *data)
{
  g_autofree Errand *errand = data;
  g_autoptr(GtkWidget) widget = g_weak_ref_get(&errand->widget);
  g_weak_ref_clear(&errand->widget);
  if (widget && gtk_widget_get_mapped(widget))
    errand->call(widget);
}

static gboolean send_on_errand(GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock, void *call)
{
  Errand *errand = g_new(Errand, 1);
  errand->call = call;
  g_weak_ref_init(&errand->widget, widget);
  g_idle_add_once(run_errand, errand);
  return G_SOURCE_REMOVE;
}

void after_next_frame(GtkWidget *widget, void (*call)(GtkWidget *widget))
{
  gtk_widget_add_tick_callback(widget, send_on_errand, call, NULL);
}
