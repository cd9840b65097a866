/* Headings, paragraphs and tables, gathered once and then written as Markdown or as a PDF. All
 * text is a passage's markup, unless it says otherwise. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct Document Document;

typedef enum {
  BLOCK_TITLE,
  BLOCK_CHAPTER, /* on paper it starts a page */
  BLOCK_SECTION,
  BLOCK_TEXT,
  BLOCK_TABLE,
  BLOCK_ROW,
} BlockKind;

/* The name is plain text. */
Document *document_new(const char *name);
void document_free(Document *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Document, document_free)

/* Empty text adds nothing. */
void document_add(Document *document, BlockKind kind, const char *markup);
/* The format is markup, and its arguments are plain text. */
void document_print(Document *document, BlockKind kind, const char *format, ...)
  G_GNUC_PRINTF(3, 4);

/* Headings and cells end with NULL. The columns' shares of the width are not copied. A table with
 * no rows is left out. */
void document_table(Document *document, const double *shares, const char *const *headings);
void document_row(Document *document, const char *const *cells);
#define CELLS(...) ((const char *[]){__VA_ARGS__, NULL})

char *document_as_markdown(const Document *document);
bool document_save_pdf(const Document *document, const char *path, GError **error);
