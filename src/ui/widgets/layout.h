/* Puts widgets in rows and columns. */
#pragma once

#include <gtk/gtk.h>

/* Boxes of the given children. */
GtkWidget *box_of(GtkOrientation orientation, int spacing, GtkWidget *const *children);
#define COLUMN(spacing, ...)                                                                       \
  box_of(GTK_ORIENTATION_VERTICAL, spacing, (GtkWidget *[]){__VA_ARGS__, NULL})
#define ROW(spacing, ...)                                                                          \
  box_of(GTK_ORIENTATION_HORIZONTAL, spacing, (GtkWidget *[]){__VA_ARGS__, NULL})
void box_clear(GtkWidget *box);

/* Makes it a row or a column, of uneven cells. Setting its "orientation" would change its style
 * class, and so have all that it holds styled again. */
void box_turn(GtkWidget *box, bool is_row);

/* Empty boxes of a type that derives from GtkBox. */
GtkWidget *column_of_type(GType type, int spacing);
GtkWidget *row_of_type(GType type, int spacing);

/* Each returns the widget that it was given. */
GtkWidget *widened(GtkWidget *widget);
GtkWidget *centred(GtkWidget *widget);

/* Holds a column that sits beside others. GTK would otherwise ask it how wide it must be for a
 * given height, which with wrapping text is slow, and in GTK 4.8 goes wrong. */
GtkWidget *beside_others(GtkWidget *column);

/* The same, but measured in a way of its own, which may build on measure_column(). */
GtkWidget *holder_new(GtkWidget *child, GtkCustomMeasureFunc measure);
void measure_column(GtkWidget *holder, GtkOrientation orientation, int for_size, int *least,
                    int *natural, int *least_baseline, int *natural_baseline);

/* Centres a page, and limits its width to so many times the size of its text. */
GtkWidget *no_wider_than(GtkWidget *page, int ems);

/* Calls it once the widget has been laid out as it is now, if it is still on show. */
void after_next_frame(GtkWidget *widget, void (*call)(GtkWidget *widget));
