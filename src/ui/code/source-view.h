/* Shows C, and says what a name in it means. */
#pragma once

#include "ui/pane-kit.h"

#include <gtksourceview/gtksource.h>

/* It explains the names under the pointer, with their values in the play. */
GtkWidget *source_view_new(Play *play);

/* In the current style. */
GtkSourceBuffer *source_buffer_new(void);
void highlight_as_c(GtkTextBuffer *buffer);

char *buffer_text(GtkTextBuffer *buffer);
/* The text's byte offset of a place in the buffer. */
size_t buffer_byte_offset(const GtkTextIter *place);
