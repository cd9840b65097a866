#include "sandbox/text/brackets.h"

#include "i18n/i18n.h"

#include <string.h>

static const char *other_of(const char *bracket)
{
  static const char *const brackets[] = {"(", ")", "[", "]", "{", "}"};
  size_t index = 0;
  while (index < G_N_ELEMENTS(brackets) - 1 && !g_str_equal(brackets[index], bracket))
    index++;
  return brackets[index ^ 1];
}

static bool never_closed(const Draft *draft, int bracket, CompileFault *fault)
{
  const char *text = draft_text(draft, bracket);
  return fault_at(fault, draft_line(draft, bracket),
                  _("The “%s” on this line is never closed: a “%s” is missing."), text,
                  other_of(text));
}

static bool never_opened(const Draft *draft, int bracket, CompileFault *fault)
{
  const char *text = draft_text(draft, bracket);
  return fault_at(fault, draft_line(draft, bracket),
                  _("The “%s” on this line closes nothing: take it out, or add the “%s” that is "
                    "missing before it."),
                  text, other_of(text));
}

/* When a brace is missing, the others pair up wrongly and the one left over is the function's own.
 * Indentation shows where the pairs first go wrong: an opening brace that is closed further left,
 * or a closing one that stands further right than its partner. */
static int first_misaligned(const Draft *draft, int from, int to, const char *brace, int otherwise)
{
  for (int i = from; i < to; i++) {
    const Token *token = token_at(draft->tokens, i);
    if (!token_is(draft->tokens, i, "}") || token->partner < 0)
      continue;
    /* A condition of several lines is indented as its first line is. */
    int head = token->partner - 1;
    head = token_is(draft->tokens, head, ")") ? token_at(draft->tokens, head)->partner : head + 1;
    int shift = token->indent - token_at(draft->tokens, head)->indent;
    if (brace[0] == '{' ? shift < 0 : shift > 0)
      return brace[0] == '{' ? token->partner : i;
  }
  return otherwise;
}

static bool is_open_quote(const Token *token)
{
  size_t length = strlen(token->text);
  return token->kind == TOKEN_QUOTE && (length < 2 || token->text[length - 1] != token->text[0]);
}

static bool is_left_over(const Draft *draft, int index, CompileFault *fault)
{
  const Tokens *tokens = draft->tokens;
  const Token *token = token_at(tokens, index);
  if (token->partner >= 0 || !token_is(tokens, index, ") ] }"))
    return false;
  if (token_is(tokens, token->parent, "( ["))
    return never_closed(draft, token->parent, fault);
  if (token_is(tokens, index, "}"))
    index = first_misaligned(draft, draft->first, index, "}", index);
  return never_opened(draft, index, fault);
}

bool find_unbalanced(const Draft *draft, CompileFault *fault)
{
  const Tokens *tokens = draft->tokens;
  for (int i = draft->first; i < draft->end; i++) {
    const Token *token = token_at(tokens, i);
    if (token->kind == TOKEN_OPEN_COMMENT)
      return fault_at(fault, token->line, _("This comment never ends: close it with “*/”."));
    if (is_open_quote(token))
      return fault_at(fault, token->line, _("The quotation mark on this line is never closed."));
    if (is_left_over(draft, i, fault))
      return true;
  }

  for (int i = draft->end - 1; i >= draft->first; i--)
    if (token_at(tokens, i)->partner < 0 && token_is(tokens, i, "( [ {"))
      return never_closed(
        draft, token_is(tokens, i, "{") ? first_misaligned(draft, i, draft->end, "{", i) : i,
        fault);
  return false;
}
