/* A libadwaita window that only moves a label, drawn as Rebote's is: what GTK itself costs. */
#include "platform/display/rendering.h"

#include <adwaita.h>

static gboolean move_label(GtkWidget *field, GdkFrameClock *clock, void *label)
{
  gint64 frame = gdk_frame_clock_get_frame_counter(clock);
  gtk_fixed_move(GTK_FIXED(field), label, (double)(frame * 4 % 1000), 300);
  return G_SOURCE_CONTINUE;
}

static void on_activate(GtkApplication *application)
{
  GtkWidget *field = gtk_fixed_new();
  GtkWidget *label = gtk_label_new("Ball");
  gtk_fixed_put(GTK_FIXED(field), label, 0, 300);
  gtk_widget_add_tick_callback(field, move_label, label, NULL);

  GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(column), adw_header_bar_new());
  gtk_box_append(GTK_BOX(column), field);
  GtkWidget *window =
    g_object_new(ADW_TYPE_APPLICATION_WINDOW, "application", application, "content", column,
                 "default-width", 1280, "default-height", 800, NULL);
  gtk_window_present(GTK_WINDOW(window));
  pace_frames_only_if_composited(window);
}

int main(void)
{
  draw_with_cairo();
  g_autoptr(AdwApplication) application = adw_application_new(NULL, G_APPLICATION_NON_UNIQUE);
  g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
  return g_application_run(G_APPLICATION(application), 0, NULL);
}
