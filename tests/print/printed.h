/* What ends up on paper, read back from a PDF with Poppler's pdftotext. */
#pragma once

#include "support/program.h"

typedef struct {
  char *words; /* with one space between them */
  int pages;
} Printed;

static inline void printed_clear(Printed *printed)
{
  g_free(printed->words);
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

  Printed printed = {0};
  for (const char *c = text; *c; c++)
    printed.pages += *c == '\f';
  g_autoptr(GRegex) spaces = g_regex_new("\\s+", 0, 0, NULL);
  printed.words = g_regex_replace_literal(spaces, text, -1, 0, " ", 0, NULL);
  return printed;
}
