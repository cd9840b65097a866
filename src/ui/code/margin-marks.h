/* Shows in a view of code what the paused tick did there: a note in the right margin of each line,
 * grey for what did not run, and yellow for the present line. */
#pragma once

#include "ui/pane-kit.h"

typedef struct MarginMarks MarginMarks;

MarginMarks *margin_marks_new(GtkTextView *view, Play *play);
void margin_marks_free(MarginMarks *marks);

/* After a change to the play, the text or the view's width. */
void margin_marks_update(MarginMarks *marks);
void margin_marks_clear(MarginMarks *marks);

/* Quick, since it leaves the text's colours as they are until the next update. */
void margin_marks_hide_notes(MarginMarks *marks);
bool margin_marks_are_blank(const MarginMarks *marks);

/* In the buffer's coordinates. */
void margin_marks_draw(MarginMarks *marks, GtkSnapshot *snapshot);

/* The line of the buffer whose note is at this point of the widget, or -1. */
int margin_marks_line_at(MarginMarks *marks, double x, double y);

/* What that line did, or NULL; and what they all did. */
const char *margin_marks_line_aloud(const MarginMarks *marks, int line);
char *margin_marks_aloud(const MarginMarks *marks);

/* If the line with that number has an act on show. */
void margin_marks_step_to(MarginMarks *marks, int number);
