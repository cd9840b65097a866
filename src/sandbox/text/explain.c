#include "sandbox/text/explain.h"

#include "i18n/i18n.h"
#include "sandbox/text/brackets.h"
#include "sandbox/text/explain-names.h"
#include "sandbox/text/slips.h"

#include <string.h>

enum {
  MOST_TOKENS_EXAMINED = 300,
};

/* What the compiler said, and the tokens that it may have been looking at. It reads one token
 * ahead, so they start with the last of the line before. */
typedef struct {
  const Draft *draft;
  const char *words;
  int line;
  int from, to;
} Complaint;

typedef bool (*TokenTest)(const Draft *draft, int token, CompileFault *fault);

static bool says(const Complaint *complaint, const char *words)
{
  return strstr(complaint->words, words) != NULL;
}

/* What the pattern's group matches in the complaint, or NULL. */
static char *quoted(const Complaint *complaint, const char *pattern)
{
  g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  return g_regex_match(regex, complaint->words, 0, &match) ? g_match_info_fetch(match, 1) : NULL;
}

static bool any_token(const Complaint *complaint, TokenTest test, CompileFault *fault)
{
  for (int i = complaint->from; i < complaint->to; i++)
    if (test(complaint->draft, i, fault))
      return true;
  return false;
}

static bool is_typographic_sign(const Draft *draft, int token, CompileFault *fault)
{
  static const char *const plain[][2] = {
    {"− – —", "-"}, {"× ·", "*"}, {"÷", "/"},  {"≤", "<="},
    {"≥", ">="},    {"≠", "!="},  {"π", "PI"}, {"→", "->"},
  };
  const Token *sign = token_at(draft->tokens, token);
  for (size_t i = 0; i < G_N_ELEMENTS(plain); i++)
    if (is_one_of(sign->text, plain[i][0]))
      return fault_at(fault, sign->line, _("There is no “%s” here: write “%s”."), sign->text,
                      plain[i][1]);
  bool is_foreign = (guchar)sign->text[0] >= 0x80 || is_one_of(sign->text, "@ ` # \\");
  if (sign->kind != TOKEN_SIGN || !is_foreign)
    return false;
  if (!g_unichar_isgraph(g_utf8_get_char(sign->text)))
    return fault_at(fault, sign->line,
                    _("This line has an invisible sign that C cannot read. Type it again."));
  if (sign->text[0] == '#')
    return fault_at(fault, sign->line, _("In C, a comment starts with “//”."));
  return fault_at(fault, sign->line, _("C cannot read the sign “%s”."), sign->text);
}

static bool is_misspelt_operator(const Draft *draft, int token, CompileFault *fault)
{
  static const char *const meant[][2] = {
    {"=<", "<="}, {"=>", ">="}, {"<>", "!="}, {"===", "=="}, {"!==", "!="}, {":=", "="},
  };
  const Tokens *tokens = draft->tokens;
  g_autofree char *pair = g_strconcat(draft_text(draft, token), draft_text(draft, token + 1), NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(meant); i++)
    if (g_str_equal(pair, meant[i][0]))
      return fault_at(fault, draft_line(draft, token), _("There is no “%s” here: write “%s”."),
                      pair, meant[i][1]);
  return (token_is(tokens, token, "^") ||
          (g_str_equal(pair, "**") && token_at(tokens, token + 2)->kind == TOKEN_NUMBER)) &&
         fault_at(fault, draft_line(draft, token),
                  _("C has no sign for powers: write “x * x”, or “pow(x, 2)”."));
}

static bool is_bare_condition(const Draft *draft, int token, CompileFault *fault)
{
  return token_is(draft->tokens, token, "if while") && !token_is(draft->tokens, token + 1, "(") &&
         fault_at(fault, draft_line(draft, token),
                  _("The condition of “%s” goes in round brackets: “%s (x > 0)”."),
                  draft_text(draft, token), draft_text(draft, token));
}

static bool is_remainder(const Draft *draft, int token, CompileFault *fault)
{
  return token_is(draft->tokens, token, "% %=") &&
         fault_at(fault, draft_line(draft, token),
                  _("The sign for a remainder works only on whole numbers. With decimals, write "
                    "“fmod(a, b)”."));
}

static bool is_stray_else(const Draft *draft, int token, CompileFault *fault)
{
  return token_is(draft->tokens, token, "else") &&
         fault_at(fault, draft_line(draft, token),
                  _("This “else” has no “if”. When an “if” does several things, put them between "
                    "“{” and “}”, with no “;” after the condition."));
}

static bool ends_a_value(const Tokens *tokens, int token)
{
  TokenKind kind = token_at(tokens, token)->kind;
  if (token_is(tokens, token, ")")) {
    int keyword = token_at(tokens, token)->partner - 1;
    bool ends_do = token_is(tokens, keyword - 1, "}") &&
                   token_is(tokens, token_at(tokens, keyword - 1)->partner - 1, "do");
    return ends_do || !token_is(tokens, keyword, "if while for switch");
  }
  return kind == TOKEN_NUMBER || kind == TOKEN_QUOTE || token_is(tokens, token, "] ++ --") ||
         (kind == TOKEN_WORD &&
          !token_is(tokens, token, C_TYPE_WORDS " else do const static struct enum typedef"));
}

/* The compiler notices a missing ; only at what comes next, which is usually on a later line. */
static bool follows_missing_semicolon(const Draft *draft, int token, CompileFault *fault)
{
  const Tokens *tokens = draft->tokens;
  const Token *next = token_at(tokens, token);
  bool ends_values = token_is(tokens, token - 1, "}") &&
                     token_is(tokens, token_at(tokens, token - 1)->partner - 1, "=");
  bool starts_anew =
    (token_is(tokens, token, "}") && !token_is(tokens, next->partner - 1, "= ,")) ||
    (next->kind == TOKEN_WORD && next->line > draft_line(draft, token - 1));
  return token > draft->first && starts_anew && (ends_a_value(tokens, token - 1) || ends_values) &&
         !token_is(tokens, next->parent, "( [") &&
         fault_at(fault, draft_line(draft, token - 1),
                  _("A “;” is missing after “%s”. Every instruction ends with one."),
                  draft_text(draft, token - 1));
}

static bool follows_missing_operator(const Draft *draft, int token, CompileFault *fault)
{
  const Token *next = token_at(draft->tokens, token);
  const Declaration *before = draft_meaning(draft, token - 1);
  bool starts_a_value = next->kind == TOKEN_WORD || next->kind == TOKEN_NUMBER;
  bool after_cast = token_is(draft->tokens, token - 2, C_TYPE_WORDS " *") &&
                    token_is(draft->tokens, token - 1, ")");
  return token > draft->first && starts_a_value && ends_a_value(draft->tokens, token - 1) &&
         !after_cast && !token_is(draft->tokens, token - 1, "return case") &&
         !(before && before->kind == DECLARES_TYPE) &&
         fault_at(fault, next->line,
                  _("Something is missing between “%s” and “%s”: a “;”, a comma or a sign such as "
                    "“*”."),
                  draft_text(draft, token - 1), next->text);
}

static bool follows_missing_value(const Draft *draft, int token, CompileFault *fault)
{
  return token_is(draft->tokens, token - 1, "= + - * / < > <= >= == != && || += -= *= /= . -> ,") &&
         token_is(draft->tokens, token, "; ) ] } , / && || < > <= >= == !=") &&
         fault_at(fault, draft_line(draft, token - 1), _("Something is missing after “%s”."),
                  draft_text(draft, token - 1));
}

static bool explain_signature(const Draft *draft, CompileFault *fault)
{
  return fault_at(fault, draft_function_line(draft),
                  _("The game looks for a function that starts exactly like this: "
                    "“void %s(%s *game)”."),
                  draft->function, draft->type_name);
}

static bool takes_no_game(const Draft *draft)
{
  for (const Declaration *each = draft->names; each < draft->names_end; each++)
    if (g_str_equal(each->name, draft->function) && token_is(draft->tokens, each->token + 2, ")"))
      return true;
  return false;
}

/* With no complaint at all, the text is sound C that lacks the feature's function. */
static bool is_about_signature(const Complaint *complaint)
{
  const Draft *draft = complaint->draft;
  bool in_head = complaint->line == draft_function_line(draft);
  for (int i = complaint->from; i < complaint->to - 1; i++)
    in_head &= !token_is(draft->tokens, i, "{");
  return complaint->words[0] == '\0' || in_head || takes_no_game(draft) ||
         says(complaint, "for redefinition of '" ENTRY_NAME);
}

/* The last token on the complaint's line or before it that is this unknown name; or -1. */
static int find_unknown(const Complaint *complaint, const char *name, bool is_field)
{
  const Draft *draft = complaint->draft;
  for (int i = complaint->to - 1; name && i >= draft->first; i--)
    if (g_str_equal(draft_text(draft, i), name) &&
        token_is(draft->tokens, i - 1, ". ->") == is_field && !draft_meaning(draft, i))
      return i;
  return -1;
}

static bool explain_name(const Complaint *complaint, CompileFault *fault)
{
  const Draft *draft = complaint->draft;
  g_autofree char *field = quoted(complaint, "field not found: (\\S+)");
  int token = find_unknown(complaint, field, true);
  if (token >= 0)
    return explain_unknown_field(draft, token, fault);

  g_autofree char *name =
    quoted(complaint, "(?|'(.+)' undeclared|implicit declaration of function '(.+)')");
  token = find_unknown(complaint, name, false);
  if (token >= 0)
    return explain_unknown_name(draft, token, fault);

  g_autofree char *missing = quoted(complaint, "undefined symbol '(.+)'");
  for (int i = draft->first; missing && i < draft->end; i++)
    if (g_str_equal(draft_text(draft, i), missing))
      return fault_at(fault, draft_line(draft, i), _("There is no function called “%s”."), missing);

  g_autofree char *twice = quoted(complaint, "re(?:declaration|definition) of '(.+)'");
  return twice && fault_at(fault, complaint->line,
                           _("“%s” already exists. To change it, leave out the type; for something "
                             "new, choose another name."),
                           g_str_equal(twice, ENTRY_NAME) ? draft->function : twice);
}

static bool explain_grammar(const Complaint *complaint, CompileFault *fault)
{
  static const TokenTest tests[] = {
    is_bare_condition,        explain_foreign_word,  is_misspelt_operator,
    follows_missing_value,    explain_decimal_comma, follows_missing_semicolon,
    follows_missing_operator, is_stray_else,
  };
  for (size_t i = 0; says(complaint, "expected") && i < G_N_ELEMENTS(tests); i++)
    if (any_token(complaint, tests[i], fault))
      return true;
  return false;
}

static bool explain_by_wording(const Complaint *complaint, CompileFault *fault)
{
  static const struct {
    const char *words;
    TokenTest likely_cause;
    const char *otherwise;
  } wordings[] = {
    {"too many arguments", explain_decimal_comma,
     N_("A function on this line is given more values than it takes.")},
    {"too few arguments", NULL, N_("A function on this line is given fewer values than it needs.")},
    {"lvalue expected", explain_access, NULL},
    {"lvalue expected", explain_assignment_in_condition,
     N_("Only a variable or a field can be changed: it goes alone on the left of “=”.")},
    {"struct or union expected", explain_access, NULL},
    {"pointer expected", explain_access, NULL},
    {"function pointer expected", NULL,
     N_("Only a function can be followed by “(”. To multiply, write “*”; or the line before may "
        "lack its “;”.")},
    {"invalid operand", is_remainder, NULL},
    {"invalid operand", is_misspelt_operator,
     N_("This line does sums with something that is not a number. Name one of its fields, as in "
        "“ball.x”.")},
    {"division by zero", NULL, N_("This line divides by zero.")},
    {"read-only", NULL, N_("This line changes something that is “const”.")},
    {"might return no value", NULL,
     N_("This function can reach its end without a “return” that gives a value.")},
    {"void function returns", follows_missing_semicolon,
     N_("A “void” function gives nothing back: write “return;” alone.")},
    {"cannot cast", NULL,
     N_("This line puts one kind of thing where another is needed. A pointer "
        "to a struct is made with “&”, as in “&game->random”.")},
    {"cannot convert", NULL,
     N_("This line puts one kind of thing where another is needed. A "
        "pointer to a struct is made with “&”, as in “&game->random”.")},
    {"invalid number", NULL,
     N_("A number on this line is badly written. To multiply, write "
        "“2 * x”, not “2x”.")},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(wordings); i++) {
    if (!says(complaint, wordings[i].words))
      continue;
    if (wordings[i].likely_cause && any_token(complaint, wordings[i].likely_cause, fault))
      return true;
    if (wordings[i].otherwise)
      return fault_at(fault, complaint->line, "%s", _(wordings[i].otherwise));
  }
  return false;
}

/* It comes as "<string>:12: error: words", or as "tcc: error: words" with no line. */
static Complaint read_complaint(const Draft *draft, const char *text, int lines_before)
{
  Complaint complaint = {.draft = draft, .words = text};
  const char *colon = strchr(text, ':');
  gint64 line = colon ? g_ascii_strtoll(colon + 1, NULL, 10) : 0;
  line = CLAMP(line, 0, G_MAXINT) - lines_before;
  complaint.line = (int)CLAMP(line, 1, draft_line(draft, draft->end));
  const char *words = strstr(text, "error: ") ? strstr(text, "error: ") : strstr(text, "warning: ");
  if (words)
    complaint.words = strchr(words, ' ') + 1;

  complaint.from = draft->first;
  while (complaint.from + 1 < draft->end && draft_line(draft, complaint.from + 1) < complaint.line)
    complaint.from++;
  complaint.to = complaint.from;
  while (complaint.to < draft->end && draft_line(draft, complaint.to) <= complaint.line)
    complaint.to++;
  complaint.to = MIN(complaint.to, complaint.from + MOST_TOKENS_EXAMINED);
  return complaint;
}

/* The compiler takes what follows such a line for old-style parameters, and complains later. */
static bool find_unfinished_prototype(const Draft *draft, CompileFault *fault)
{
  for (const Declaration *each = draft->names; each < draft->names_end; each++)
    if (each->token >= draft->first && each->kind == DECLARES_FUNCTION &&
        token_is(draft->tokens, each->end, "static " C_TYPE_WORDS))
      return follows_missing_semicolon(draft, each->end, fault);
  return false;
}

void explain_rejection(const Draft *draft, const Reply *reply, int lines_before,
                       CompileFault *fault)
{
  if (find_unbalanced(draft, fault) || find_unfinished_prototype(draft, fault))
    return;
  if (reply->kind != REPLY_REJECTED) {
    fault_at(fault, draft_function_line(draft),
             _("The compiler could not get through this code. Undo your last change."));
    return;
  }

  g_autofree char *text = g_utf8_make_valid(reply->complaint, -1);
  Complaint complaint = read_complaint(draft, g_strdelimit(text, "\r\n", ' '), lines_before);
  if (is_about_signature(&complaint))
    explain_signature(draft, fault);
  else if (!any_token(&complaint, is_typographic_sign, fault) && !explain_name(&complaint, fault) &&
           !explain_by_wording(&complaint, fault) && !explain_grammar(&complaint, fault))
    fault_at(fault, complaint.line, _("The compiler does not understand this line. It says: %s"),
             complaint.words);
}
