#include "sandbox/text/draft.h"

enum {
  LONGEST_CHAIN = 16,
};

Draft *draft_new(const char *header, const char *source, const char *function,
                 const char *type_name)
{
  Draft *draft = g_new(Draft, 1);
  *draft = (Draft){.header = header,
                   .source = g_utf8_make_valid(source, -1),
                   .function = function,
                   .type_name = type_name,
                   .tokens = tokens_new()};
  tokens_read(draft->tokens, header);
  draft->first = tokens_count(draft->tokens);
  tokens_read(draft->tokens, draft->source);
  draft->end = tokens_count(draft->tokens);

  g_autoptr(GArray) declarations = declarations_find(draft->tokens);
  gsize count = 0;
  draft->names = g_array_steal(declarations, &count);
  draft->names_end = draft->names + count;
  return draft;
}

void draft_free(Draft *draft)
{
  g_free(draft->names);
  tokens_free(draft->tokens);
  g_free(draft->source);
  g_free(draft);
}

const char *draft_text(const Draft *draft, int token)
{
  return token_at(draft->tokens, token)->text;
}

int draft_line(const Draft *draft, int token)
{
  token = MIN(token, draft->end - 1);
  return token < draft->first ? 1 : token_at(draft->tokens, token)->line;
}

int draft_function_line(const Draft *draft)
{
  int last = -1;
  for (int i = draft->first; i < draft->end; i++) {
    if (token_at(draft->tokens, i)->parent >= 0 || !token_is(draft->tokens, i + 1, "("))
      continue;
    if (token_is(draft->tokens, i, draft->function))
      return draft_line(draft, i);
    last = i;
  }
  return draft_line(draft, last);
}

static const Declaration *meaning_within(const Draft *draft, int token, int links)
{
  const Tokens *tokens = draft->tokens;
  while (token_is(tokens, token, "]"))
    token = token_at(tokens, token)->partner - 1;

  bool is_field = token_is(tokens, token - 1, ". ->");
  const Declaration *owner =
    is_field && links > 0 ? meaning_within(draft, token - 2, links - 1) : NULL;
  const Declaration *meaning = NULL;
  for (const Declaration *each = draft->names; each < draft->names_end; each++) {
    if (!g_str_equal(each->name, draft_text(draft, token)))
      continue;
    if (is_field ? owner && each->kind == DECLARES_FIELD && each->scope == owner->body
                 : declaration_reaches(each, token))
      meaning = each;
  }
  return meaning;
}

const Declaration *draft_meaning(const Draft *draft, int token)
{
  return meaning_within(draft, token, LONGEST_CHAIN);
}

bool fault_at(CompileFault *fault, int line, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_vsnprintf(fault->explanation, sizeof fault->explanation, format, arguments);
  va_end(arguments);

  /* A very long name may have been cut in the middle of a letter. */
  const char *end = NULL;
  g_utf8_validate(fault->explanation, -1, &end);
  fault->explanation[end - fault->explanation] = '\0';
  fault->line = line;
  return true;
}
