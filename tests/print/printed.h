/* What ends up on paper, read back from a PDF with Poppler's pdftotext. */
#pragma once

#include "lesson/markup.h"
#include "support/program.h"

#include <pango/pango.h>
#include <string.h>

typedef struct {
  char *words; /* with one space between them */
  int pages;
  GStrv page_texts; /* as they are laid out */
} Printed;

static inline void printed_clear(Printed *printed)
{
  g_free(printed->words);
  g_strfreev(printed->page_texts);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Printed, printed_clear)

static inline Printed read_back(const char *name)
{
  g_autofree char *path = scratch_path(name);
  const char *arguments[] = {"pdftotext", "-raw", path, "-", NULL};
  g_autofree char *text = NULL;
  GError *error = NULL;
  int status = 0;
  g_spawn_sync(NULL, (GStrv)arguments, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &text, NULL, &status,
               &error);
  g_assert_no_error(error);
  g_assert_cmpint(status, ==, 0);

  Printed printed = {.page_texts = g_strsplit(text, "\f", -1)};
  for (const char *c = text; *c; c++)
    printed.pages += *c == '\f';
  g_autoptr(GRegex) spaces = g_regex_new("\\s+", 0, 0, NULL);
  printed.words = g_regex_replace_literal(spaces, text, -1, 0, " ", 0, NULL);
  return printed;
}

/* Without its spaces, which paper and code lay out in their own ways. */
static inline char *squeezed(const char *text)
{
  g_auto(GStrv) words = g_strsplit_set(text, " \n", -1);
  return g_strjoinv("", words);
}

static inline bool holds(const char *text, const char *part)
{
  g_autofree char *haystack = squeezed(text);
  g_autofree char *needle = squeezed(part);
  return strstr(haystack, needle) != NULL;
}

static inline char *words_in(const char *markup)
{
  char *text = NULL;
  g_autofree char *plain = markup_without_links(markup);
  g_assert_true(pango_parse_markup(plain, -1, 0, NULL, &text, NULL, NULL));
  return text;
}

static inline Printed printed_by(const char *arguments)
{
  g_auto(Outcome) outcome = rebote("%s -o sheet.pdf", arguments);
  g_assert_cmpstr(outcome.err, ==, "");
  g_assert_cmpint(outcome.status, ==, 0);
  return read_back("sheet.pdf");
}
