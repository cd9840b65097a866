#include "workshop/writing/snippet.h"

#include "i18n/i18n.h"
#include "workshop/writing/graft.h"

static char *renamed(const char *code, GHashTable *new_names)
{
  g_autoptr(Edits) edits = edits_new();
  for (Lexeme at = lexeme_from(code, 0); at.kind != LEXEME_END;
       at = lexeme_from(code, at.span.end)) {
    g_autofree char *word = span_text(code, at.span);
    const char *name = g_hash_table_lookup(new_names, word);
    if (name)
      edits_add(edits, at.span, "%s", name);
  }
  return edits_apply(edits, code);
}

static void choose_names(const Graft *graft, const char *code, GHashTable *new_names)
{
  g_autoptr(Outline) outline = outline_new(code);
  for (const Declared *each = outline->declared; each->name; each++) {
    if (each->is_local || each->owner)
      continue;
    char *name = g_strdup(each->name);
    for (int number = 2; !graft_name_is_free(graft, name); number++) {
      g_free(name);
      name = g_strdup_printf("%s%d", each->name, number);
    }
    g_hash_table_insert(new_names, g_strdup(each->name), name);
  }
}

/* NULL for a part that the snippet lacks. */
static char *suited(const Graft *graft, const char *english, GHashTable *new_names)
{
  if (!english)
    return NULL;
  choose_names(graft, _(english), new_names);
  return renamed(_(english), new_names);
}

Edits *snippet_insert(const Snippet *snippet, const char *text, GError **error)
{
  g_autoptr(Graft) graft = graft_new(text);
  g_autoptr(GHashTable) new_names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  g_autofree char *declarations = suited(graft, snippet->top, new_names);
  if (declarations)
    graft_declaration(graft, declarations);
  const char *bodies[] = {
    [IN_START] = snippet->start, [IN_TICK] = snippet->tick, [IN_DRAW] = snippet->draw};
  for (GameFunction function = 0; function < GAME_FUNCTION_COUNT; function++) {
    g_autofree char *lines = suited(graft, bodies[function], new_names);
    /* A background would cover all that was drawn before it. */
    bool goes_first = lines && g_str_has_prefix(lines, "background") &&
                      !outline_search(graft->outline, "background(");
    if (lines)
      graft_statements(graft, function, lines, (const char *[]){goes_first ? "" : NULL, NULL});
  }
  return graft_finish(graft, error);
}

char *snippet_as_game(const Snippet *snippet)
{
  g_autoptr(Edits) edits = snippet_insert(snippet, "", NULL);
  return edits_apply(edits, "");
}
