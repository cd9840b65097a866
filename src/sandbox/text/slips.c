#include "sandbox/text/slips.h"

#include "i18n/i18n.h"

#include <string.h>

static bool is_digits(const Token *token)
{
  return token->kind == TOKEN_NUMBER && token->text[strspn(token->text, "0123456789")] == '\0';
}

bool explain_decimal_comma(const Draft *draft, int token, CompileFault *fault)
{
  const Token *whole = token_at(draft->tokens, token - 1);
  const Token *decimals = token_at(draft->tokens, token + 1);
  return token_is(draft->tokens, token, ",") && is_digits(whole) && is_digits(decimals) &&
         decimals->start == whole->end + 1 &&
         fault_at(fault, whole->line, _("C writes decimals with a point: %s.%s, not %s,%s."),
                  whole->text, decimals->text, whole->text, decimals->text);
}

bool explain_assignment_in_condition(const Draft *draft, int token, CompileFault *fault)
{
  const Tokens *tokens = draft->tokens;
  int bracket = token_at(tokens, token)->parent;
  return token_is(tokens, token, "=") && token_is(tokens, bracket, "(") &&
         token_is(tokens, bracket - 1, "if while") &&
         fault_at(fault, draft_line(draft, token),
                  _("One “=” changes a value. To ask whether two are equal, write “==”."));
}

/* Among a function's arguments or an array's values, 1,5 is two numbers. */
static bool is_in_a_list(const Tokens *tokens, int token)
{
  int bracket = token_at(tokens, token)->parent;
  if (token_is(tokens, bracket, "{"))
    return !token_is(tokens, token_at(tokens, bracket)->partner - 1, "; }") ||
           token_is(tokens, bracket - 1, "= ,");
  return token_is(tokens, bracket, "(") && token_at(tokens, bracket - 1)->kind == TOKEN_WORD &&
         !token_is(tokens, bracket - 1, "if while for return");
}

static bool is_stray_decimal_comma(const Draft *draft, int token, CompileFault *fault)
{
  return !is_in_a_list(draft->tokens, token) && explain_decimal_comma(draft, token, fault);
}

static bool is_empty_if(const Draft *draft, int token, CompileFault *fault)
{
  int after = token_skip(draft->tokens, token + 1);
  return token_is(draft->tokens, token, "if") && token_is(draft->tokens, after, ";") &&
         !token_is(draft->tokens, after + 1, "else") &&
         fault_at(fault, draft_line(draft, after),
                  _("This “;” ends the “if”, so what follows would always happen. Take it out."));
}

/* The first token of "game->cells[i].x", given the one after it. */
static int start_of_place(const Tokens *tokens, int after)
{
  int at = after - 1;
  while (token_is(tokens, at, "]") || token_is(tokens, at - 1, ". ->"))
    at = token_is(tokens, at, "]") ? token_at(tokens, at)->partner - 1 : at - 2;
  return at;
}

static bool is_comparison_alone(const Draft *draft, int token, CompileFault *fault)
{
  const Tokens *tokens = draft->tokens;
  if (!token_is(tokens, token, "==") || !token_is(tokens, token_at(tokens, token)->parent, "{"))
    return false;
  int before = start_of_place(tokens, token) - 1;
  bool after_condition = token_is(tokens, before, ")") &&
                         token_is(tokens, token_at(tokens, before)->partner - 1, "if while for");
  int end = token;
  while (end < draft->end && !token_is(tokens, end, "; ? && || , }"))
    end = token_skip(tokens, end);
  return (after_condition || token_is(tokens, before, "; { } else")) &&
         token_is(tokens, end, ";") &&
         fault_at(fault, draft_line(draft, token),
                  _("“==” only asks whether two values are equal. To change one, write “=”."));
}

static bool is_chained_comparison(const Draft *draft, int token, CompileFault *fault)
{
  const Tokens *tokens = draft->tokens;
  if (!token_is(tokens, token, "< <= > >="))
    return false;
  int next = token + 1;
  while (next < draft->end && !token_is(tokens, next, "< <= > >= == != && || & | ^ ? : , ; ) ] }"))
    next = token_skip(tokens, next);
  return token_is(tokens, next, "< <= > >=") &&
         fault_at(fault, draft_line(draft, token),
                  _("C compares two things at a time. For “a < b < c”, write “a < b && b < c”."));
}

static bool is_assembly(const Draft *draft, int token, CompileFault *fault)
{
  return token_is(draft->tokens, token, "asm __asm __asm__ __attribute __attribute__") &&
         fault_at(fault, draft_line(draft, token), _("A rule is plain C: it cannot use “%s”."),
                  draft_text(draft, token));
}

static bool outlives_the_tick(const Draft *draft, const Declaration *variable, CompileFault *fault)
{
  return (variable->is_static || variable->is_extern || variable->scope < 0) &&
         !variable->is_const &&
         fault_at(fault, draft_line(draft, variable->token),
                  _("“%s” would keep its value outside “game”, where rewinding cannot reach it. "
                    "Declare it inside the function, without “static”, or as “const” if it never "
                    "changes."),
                  variable->name);
}

/* Only what is certain: with a loop, a use that is written first may come second. */
static bool is_read_before_set(const Draft *draft, const Declaration *variable, CompileFault *fault)
{
  const Tokens *tokens = draft->tokens;
  if (variable->is_array || variable->body >= 0 || !token_is(tokens, variable->end, ", ;"))
    return false;
  int last = token_at(tokens, variable->scope)->partner;
  for (int i = variable->end; i < last && !token_is(tokens, i, "for while do goto"); i++) {
    if (!g_str_equal(draft_text(draft, i), variable->name) || token_is(tokens, i - 1, ". ->"))
      continue;
    return !token_is(tokens, i + 1, "=") && !token_is(tokens, i - 1, "& sizeof") &&
           draft_meaning(draft, i) == variable &&
           fault_at(fault, draft_line(draft, i),
                    _("“%s” is used here before it has a value. Give it one on line %d."),
                    variable->name, draft_line(draft, variable->token));
  }
  return false;
}

bool find_slip(const Draft *draft, CompileFault *fault)
{
  for (int i = draft->first; i < draft->end; i++)
    if (explain_assignment_in_condition(draft, i, fault) ||
        is_stray_decimal_comma(draft, i, fault) || is_empty_if(draft, i, fault) ||
        is_comparison_alone(draft, i, fault) || is_chained_comparison(draft, i, fault) ||
        is_assembly(draft, i, fault))
      return true;

  for (const Declaration *each = draft->names; each < draft->names_end; each++)
    if (each->token >= draft->first && each->kind == DECLARES_VARIABLE &&
        (outlives_the_tick(draft, each, fault) || is_read_before_set(draft, each, fault)))
      return true;
  return false;
}
