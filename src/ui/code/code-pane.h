/* The parts of the code pane: the list of features, a rule's source, and its editor. */
#pragma once

#include "ui/panes.h"

#include <gtksourceview/gtksource.h>

typedef void (*FeatureChosen)(void *data, int feature);
GtkWidget *feature_list_new(Tutor *tutor, FeatureChosen chosen, void *data);
void feature_list_select(GtkWidget *list, int feature);

/* A buffer in the current style, and a view that explains the names under the pointer. */
GtkSourceBuffer *source_buffer_new(void);
void highlight_as_c(GtkTextBuffer *buffer);
GtkWidget *source_view_new(Tutor *tutor);
GtkWidget *source_scroller_new(GtkWidget *view);
char *buffer_text(GtkTextBuffer *buffer);
/* The text's byte offset of a place in the buffer. */
size_t buffer_byte_offset(const GtkTextIter *place);

GtkWidget *listing_new(Tutor *tutor);
/* With a `before`, the two are shown as a diff. */
void listing_show(GtkWidget *widget, const char *before, const char *source);

GtkWidget *editor_new(Tutor *tutor);
void editor_show(GtkWidget *widget, int feature);
void editor_focus(GtkWidget *widget);

GtkSourceCompletionProvider *completion_new(Tutor *tutor);
