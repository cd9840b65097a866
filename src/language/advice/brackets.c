/* A missing bracket makes nonsense of all that follows, so brackets are paired before parsing. */
#include "language/advice/advice.h"

typedef struct {
  Token *bracket;
  int indentation; /* of the statement that it belongs to */
} Opening;

typedef struct {
  Opening open[MAX_NESTING];
  int count;
  int last_indentation; /* of the opening that was closed last */
  /* When a brace is missing, the others pair up wrongly and the one left over is the function's
   * own. Indentation shows where the pairs first go wrong. */
  const Token *closed_too_far_left, *stands_too_far_right;
} Pairing;

static const char *other_of(const Token *bracket)
{
  static const char *const brackets[] = {"(", ")", "[", "]", "{", "}"};
  size_t index = 0;
  while (index < G_N_ELEMENTS(brackets) - 1 && !token_is(bracket, brackets[index]))
    index++;
  return brackets[index ^ 1];
}

static G_NORETURN void never_closed(Compiler *c, const Token *bracket)
{
  refuse(c, bracket->span, N_("The “%s” on this line is never closed: a “%s” is missing."),
         bracket->text, other_of(bracket));
}

static G_NORETURN void never_opened(Compiler *c, const Token *bracket)
{
  refuse(c, bracket->span,
         N_("The “%s” on this line closes nothing: take it out, or add the “%s” that is missing "
            "before it."),
         bracket->text, other_of(bracket));
}

static void close_bracket(Compiler *c, Pairing *pairing, Token *token)
{
  bool is_brace = token_is(token, "}");
  if (pairing->count == 0)
    never_opened(c,
                 is_brace && pairing->stands_too_far_right ? pairing->stands_too_far_right : token);
  Opening opening = pairing->open[--pairing->count];
  if (!token_is(opening.bracket, other_of(token))) {
    if (token_is(opening.bracket, "{"))
      never_opened(c, token);
    never_closed(c, opening.bracket);
  }

  opening.bracket->partner = token;
  pairing->last_indentation = opening.indentation;
  if (!is_brace || !source_is_own(c->source, token->span))
    return;
  if (token->indentation < opening.indentation && !pairing->closed_too_far_left)
    pairing->closed_too_far_left = opening.bracket;
  /* A statement that was never indented is no guide to where its brace should be. */
  bool is_a_guide =
    pairing->count == 0 || opening.indentation > pairing->open[pairing->count - 1].indentation;
  if (is_a_guide && token->starts_line && token->indentation > opening.indentation &&
      !pairing->stands_too_far_right)
    pairing->stands_too_far_right = token;
}

void pair_brackets(Compiler *c, Token *tokens)
{
  Pairing pairing = {0};
  for (Token *token = tokens, *before = tokens; token->kind != TOKEN_END;
       before = token, token = token->next) {
    if (token->word && token->word->role == ROLE_REFUSED) {
      g_string_printf(c->buffer, "“%s”", token->text);
      refuse_feature(c, token->span, c->buffer->str);
    }
    if (token->kind != TOKEN_SIGN || !strchr("()[]{}", token->text[0]))
      continue;
    if (strchr(")]}", token->text[0])) {
      close_bracket(c, &pairing, token);
      c->nesting = pairing.count;
      continue;
    }
    nest(c, token->span);
    /* A condition of several lines is indented as its first line is. */
    bool follows_condition = token_is(before, ")") && !token->starts_line;
    pairing.open[pairing.count++] =
      (Opening){token, follows_condition ? pairing.last_indentation : token->indentation};
  }

  if (pairing.count == 0)
    return;
  const Token *left_over = pairing.open[pairing.count - 1].bracket;
  const Token *misaligned = pairing.closed_too_far_left;
  bool is_later = misaligned && misaligned->span.start > left_over->span.start;
  never_closed(c, is_later && token_is(left_over, "{") ? misaligned : left_over);
}
