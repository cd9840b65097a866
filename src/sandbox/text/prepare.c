#include "sandbox/text/prepare.h"

#include "engine/text.h"
#include "i18n/i18n.h"
#include "sandbox/wire.h"

#include <string.h>

static bool is_include(const Token *directive)
{
  return g_str_has_prefix(directive->text + strspn(directive->text, "# \t"), "include");
}

/* The header has what a learner would want from math.h and stdbool.h. */
static bool is_in_header(const Draft *draft, const Token *include)
{
  g_autofree char *scene = g_ascii_strdown(draft->type_name, -1);
  g_autofree char *known = g_strdup_printf("%s.h prelude.h math.h stdbool.h", scene);
  g_auto(GStrv) parts = g_strsplit_set(include->text, "\"<>/", -1);
  for (char **part = parts; *part; part++)
    if (is_one_of(*part, known))
      return true;
  return false;
}

bool find_foreign_include(const Draft *draft, CompileFault *fault)
{
  for (guint i = 0; i < draft->tokens->directives->len; i++) {
    const Token *directive = &g_array_index(draft->tokens->directives, Token, i);
    if (is_include(directive) && !is_in_header(draft, directive)) {
      g_autofree char *scene = g_ascii_strdown(draft->type_name, -1);
      return fault_at(fault, directive->line,
                      _("A rule can include only “%s.h”, which already has the maths."), scene);
    }
  }
  return false;
}

/* C does not let an array be given values if its size is only known when it runs. */
static bool has_fixed_size(const Draft *draft, const Declaration *variable)
{
  for (int i = variable->token + 1; i < variable->end; i++) {
    const Declaration *size = draft_meaning(draft, i);
    if (size && size->kind != DECLARES_CONSTANT && !token_is(draft->tokens, i, "]"))
      return false;
  }
  return true;
}

static bool needs_a_value(const Draft *draft, const Declaration *each)
{
  return each->token >= draft->first && each->kind == DECLARES_VARIABLE && each->scope >= 0 &&
         !each->is_extern && token_is(draft->tokens, each->end, ", ;") &&
         has_fixed_size(draft, each);
}

static void append_source(GString *text, const Draft *draft)
{
  g_autofree char *source = g_strdup(draft->source);
  for (guint i = 0; i < draft->tokens->directives->len; i++) {
    const Token *directive = &g_array_index(draft->tokens->directives, Token, i);
    for (int at = directive->start; is_include(directive) && at < directive->end; at++)
      source[at] = source[at] == '\n' ? '\n' : ' ';
  }

  int copied = 0;
  for (const Declaration *each = draft->names; each < draft->names_end; each++) {
    int place = token_at(draft->tokens, each->end)->start;
    if (needs_a_value(draft, each) && place > copied) {
      g_string_append_len(text, source + copied, place - copied);
      g_string_append(text, " = {0}");
      copied = place;
    }
  }
  g_string_append(text, source + copied);
}

char *prepare_text(const Draft *draft, int *lines_before)
{
  /* The function is renamed as the build renames it, so it may share a name such as `floor`. */
  GString *text = g_string_new(draft->header);
  g_string_append_printf(text, "#define %s(game) " ENTRY_NAME "(game)\nvoid %s(%s *game);\n",
                         draft->function, draft->function, draft->type_name);
  *lines_before = line_at(text->str, text->str + text->len) - 1;
  append_source(text, draft);
  return g_string_free(text, FALSE);
}
