/* Checks that Pango can read the markup made from a lesson's words. */
#pragma once

#include "lesson/markup.h"
#include "lesson/prose.h"

#include <pango/pango.h>

static inline void assert_markup_parses(const char *markup)
{
  g_autofree char *unlinked = markup_without_links(markup);
  GError *error = NULL;
  pango_parse_markup(unlinked, -1, 0, NULL, NULL, NULL, &error);
  g_assert_no_error(error);
}

static inline void assert_prose_parses(const Prose *prose)
{
  for (guint i = 0; i < prose->passages->len; i++) {
    const Passage *passage = prose->passages->pdata[i];
    g_assert_true(g_utf8_validate(passage->title, -1, NULL));
    g_free(markup_to_markdown(passage->title_markup));
    assert_markup_parses(passage->title_markup);
    assert_markup_parses(passage->body);
    for (guint j = 0; j < passage->hints->len; j++)
      assert_markup_parses(passage->hints->pdata[j]);
  }
}
