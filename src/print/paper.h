/* Pages of a PDF, filled from the top down. A new page starts wherever one is needed.
 * Lengths are in points. */
#pragma once

#include "draw/shape.h"

#include <glib.h>

typedef struct Paper Paper;

typedef enum {
  STYLE_TITLE,
  STYLE_HEADING,
  STYLE_BODY,
  STYLE_STRONG,
  STYLE_LABEL, /* over a question, a goal or some code */
  STYLE_NOTE,
  STYLE_CELL,
  STYLE_CODE,
} Style;

/* The name, in plain text, goes at the foot of every page. */
Paper *paper_new(const char *name);
/* The same, in two columns of smaller type. */
Paper *paper_new_compact(const char *name);
void paper_free(Paper *paper);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Paper, paper_free)

bool paper_is_compact(const Paper *paper);
/* So far. */
int paper_pages(const Paper *paper);
/* Of a line. */
double paper_width(const Paper *paper);

/* Ends the last page, and saves them all. */
bool paper_save(Paper *paper, const char *path, GError **error);

/* Plain text for the head of any page that starts from now on, to say what it carries on from.
 * It is not copied. NULL is for none. */
void paper_set_topic(Paper *paper, const char *topic);

/* A passage's markup. Nobody can click on paper, so a link is followed by its address. */
void paper_write(Paper *paper, Style style, const char *markup);

/* The format is markup, and its arguments are plain text. */
void paper_print(Paper *paper, Style style, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Markup beside a box to tick. */
void paper_choice(Paper *paper, bool ticked, const char *markup);

/* Lines to write on. */
void paper_lines(Paper *paper, int count);

/* One line to write on, shared among these labels, which end with NULL. */
void paper_blanks(Paper *paper, const char *const *labels);

/* One row of a table. The cells are markup and end with NULL; each has its share of the width. A
 * row that is taller than a page is written as paragraphs. */
void paper_row(Paper *paper, const double *shares, const char *const *cells);

/* A little room, as after a table. */
void paper_space(Paper *paper);

/* A line across the page, below everything so far. */
void paper_divide(Paper *paper);

/* Starts a new page. */
void paper_turn(Paper *paper);

/* Moves below any picture that the text is running beside. */
void paper_pass_picture(Paper *paper);

typedef void (*Painter)(cairo_t *cr, const void *data);

/* Paints at the right, with (0, 0) at the picture's corner. What follows runs down its left. */
void paper_picture(Paper *paper, Point size, Painter paint, const void *data);

typedef void (*Writer)(Paper *paper, const void *data);

/* Starts a new page or column first, if that keeps all that `write` writes on one. It is called
 * twice. */
void paper_keep_together(Paper *paper, Writer write, const void *data);

/* The same, but it may go on into the page's other column. */
void paper_keep_on_page(Paper *paper, Writer write, const void *data);

/* Shrinks all that `write` writes, if need be, to fit the rest of this page. If that would make it
 * hard to read, it takes more pages instead. */
void paper_fit(Paper *paper, Writer write, const void *data);
