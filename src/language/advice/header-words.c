/* Advice on the functions and constants of a dialect's header, from its vocabulary. */
#include "i18n/spelling.h"
#include "language/advice/advice.h"

enum {
  SMALL_COUNT = 32,
};

/* The function that this names, if it is the header's and there is a vocabulary. */
static const Symbol *header_function(const Compiler *c, const Expression *callee)
{
  bool is_one = c->dialect->vocabulary && callee->kind == EXPRESSION_FUNCTION &&
                source_is_own(c->source, callee->span) &&
                !source_is_own(c->source, callee->symbol->span);
  return is_one ? callee->symbol : NULL;
}

static const char *parameter_name(const Symbol *function, int index)
{
  const Token *name =
    index < function->type->length ? function->type->parameters[index].name : NULL;
  return name ? name->text : "";
}

static const Choice *choice_for(const Compiler *c, const Symbol *function, int index)
{
  for (const Choice *each = c->dialect->vocabulary->choices; each->parameters; each++)
    if (word_is_one_of(parameter_name(function, index), each->parameters))
      return each;
  return NULL;
}

/* What the header means by a name, whether or not the learner's own hides it. */
static const Symbol *header_symbol(const Compiler *c, const char *name)
{
  const Word *word = g_hash_table_lookup(c->words, name);
  const Binding *binding = word ? word->binding : NULL;
  while (binding && binding->scope != SCOPE_LIBRARY)
    binding = binding->hidden;
  return binding ? binding->symbol : NULL;
}

const char *synonym_for(const Synonym *table, const char *word)
{
  g_autofree char *unaccented = g_str_to_ascii(word, "C");
  g_autofree char *plain = g_ascii_strdown(unaccented, -1);
  for (; table->tried; table++)
    if (word_is_one_of(plain, table->tried))
      return table->meant;
  return NULL;
}

static G_NORETURN void refuse_for(Compiler *c, const Token *token, const char *meant)
{
  offer_instead(c, token, meant);
  refuse(c, token->span, N_("There is no “%s” here: write “%s”."), SPELL(token), meant);
}

/* key == LEFT */
static void check_compared_choice(Compiler *c, const Token *name)
{
  const Token *constant = name->next->next;
  for (const Choice *each = c->dialect->vocabulary->choices; each->parameters; each++) {
    if (!each->asker || !token_is(name->next, "==") ||
        !token_is_one_of(constant, each->constants) ||
        !word_is_one_of(name->text, each->parameters))
      continue;
    Span span = span_over(name->span, constant->span);
    g_string_printf(c->buffer, "%s(%s)", each->asker, constant->text);
    offer(c, span, c->buffer->str);
    refuse(c, span, N_("There is no “%s” here: write “%s”."), source_excerpt(c->source, span).text,
           c->buffer->str);
  }
}

void check_header_synonym(Compiler *c, const Token *name)
{
  const Vocabulary *vocabulary = c->dialect->vocabulary;
  if (!vocabulary)
    return;
  check_compared_choice(c, name);
  const char *meant = synonym_for(vocabulary->names, name->text);
  if (!meant || is_being_changed(name))
    return;
  bool is_called = token_is(name->next, "(");
  if (g_str_has_suffix(meant, "()")) {
    g_string_truncate(g_string_assign(c->buffer, meant), strlen(meant) - strlen("()"));
    refuse_for(c, name, is_called ? c->buffer->str : meant);
  }
  /* In small letters, it is more likely to be a variable that was never declared. */
  if (g_ascii_isupper(meant[0]) ? !is_called && g_ascii_isupper(name->text[0]) : is_called)
    refuse_for(c, name, meant);
}

/* The constant that a word stands for, in the buffer; or NULL. */
static const char *constant_meant(Compiler *c, const Choice *choice, const char *word)
{
  const char *synonym = synonym_for(c->dialect->vocabulary->names, word);
  GString *meant = g_string_ascii_up(g_string_assign(c->buffer, synonym ? synonym : word));
  if (word_is_one_of(meant->str, choice->constants))
    return meant->str;
  if (choice->takes_letters && meant->len == 1 && g_ascii_isalnum(meant->str[0]))
    return g_string_append_c(g_string_prepend_c(meant, '\''), '\'')->str;

  g_auto(GStrv) constants = g_strsplit(choice->constants, " ", -1);
  for (char **each = constants; *each; each++)
    if (meant->len > 2 && slips_between(meant->str, *each) == 1)
      return g_string_assign(meant, *each)->str;
  return NULL;
}

static const char *listed(Compiler *c, const Choice *choice)
{
  g_string_replace(g_string_assign(c->buffer, choice->constants), " ", ", ", 0);
  return c->buffer->str;
}

static bool could_be_a_choice(const Token *token)
{
  const Symbol *symbol = token_symbol(token);
  if (token_is_name(token))
    return symbol && type_is_integer(symbol->type) && symbol->type->kind != TYPE_BOOL;
  bool is_one_letter = token->kind == TOKEN_CHARACTER && strlen(token->text) <= strlen("'\\n'");
  return is_one_letter || token->kind == TOKEN_NUMBER;
}

void check_choice_word(Compiler *c, const Expression *callee, int index)
{
  const Symbol *function = header_function(c, callee);
  const Choice *choice = function ? choice_for(c, function, index) : NULL;
  const Token *token = c->token;
  if (!choice || (!token_is(token, "#") && !token_is_one_of(token->next, ", )")) ||
      could_be_a_choice(token))
    return;
  const Symbol *symbol = token_symbol(token);
  if ((symbol && type_is_number(symbol->type) && choice->takes_any_number) ||
      (token->word && !symbol && (token->word->gone || declared_later(token))))
    return;

  bool is_quoted = token->kind == TOKEN_STRING || token->kind == TOKEN_CHARACTER;
  Excerpt word = is_quoted ? excerpt_of(token->text + 1, strlen(token->text) - 2)
                           : excerpt_of(token->text, strlen(token->text));
  const char *meant = constant_meant(c, choice, word.text);
  if (meant && !token_is(token, meant)) {
    offer_instead(c, token, meant);
    refuse(c, token->span,
           is_quoted ? N_("“%s” cannot take %s, in quotes: write “%s”.")
                     : N_("“%s” cannot take “%s”: write “%s”."),
           function->name, SPELL(token), meant);
  }
  if (!meant)
    refuse(c, token->span, N_("“%s” takes one of these: %s. %s"), function->name, listed(c, choice),
           _(choice->advice));
}

static bool is_among(const Compiler *c, const Choice *choice, gint64 value)
{
  bool is_found = choice->takes_any_number ||
                  (choice->takes_letters && value == (char)value && g_ascii_isalnum(value));
  g_auto(GStrv) constants = g_strsplit(choice->constants, " ", -1);
  for (char **each = constants; *each && !is_found; each++)
    is_found = header_symbol(c, *each)->value.whole == value;
  return is_found;
}

static void check_choice(Compiler *c, const Symbol *function, const Choice *choice,
                         const Expression *argument)
{
  Excerpt written = source_excerpt(c->source, argument->span);
  const Word *word = word_is_one_of(written.text, choice->constants)
                       ? g_hash_table_lookup(c->words, written.text)
                       : NULL;
  bool is_hidden = word && (word->macro || word->binding->scope != SCOPE_LIBRARY);
  bool is_wrong = argument->is_constant ? !is_among(c, choice, argument->value.whole)
                                        : expression_is_truth(expression_as_written(argument));
  /* Where any number will do, the learner's own may be meant, unless it only counts in an enum. */
  bool only_counts =
    word && word->binding->symbol->kind == SYMBOL_CONSTANT && argument->value.bits < SMALL_COUNT;
  if (is_hidden && (is_wrong || only_counts))
    caution(c, argument->span,
            N_("Your own “%s” hides the one that “%s” needs. Give yours another name."),
            written.text, function->name);
  if (is_wrong)
    caution(c, argument->span, N_("“%s” takes one of these: %s. %s"), function->name,
            listed(c, choice), _(choice->advice));
}

void check_header_arguments(Compiler *c, const Expression *call)
{
  const Symbol *function = header_function(c, call->left);
  for (int i = 0; function && i < call->argument_count; i++) {
    const Choice *choice = choice_for(c, function, i);
    if (choice)
      check_choice(c, function, choice, call->arguments[i]);
  }
}

void check_argument_order(Compiler *c, const Expression *callee, int index,
                          const Expression *argument)
{
  const Symbol *function = header_function(c, callee);
  const char *parameter = function ? parameter_name(function, index) : "";
  if (!*parameter)
    return;
  if (word_is_one_of(parameter, c->dialect->vocabulary->rows_parameters) &&
      !type_points_to_rows(argument->type))
    refuse(
      c, argument->span,
      N_("The name of some rows of letters goes here, and “%s” is not one. The function is “%s”."),
      QUOTE(argument), signature_of(c, callee, function->type));
  if (kind_is_real(function->type->parameters[index].type->kind) && type_is_text(argument->type))
    refuse(c, argument->span, N_("A number goes here, and not a text. The function is “%s”."),
           signature_of(c, callee, function->type));
}

void check_choice_alone(Compiler *c, const Expression *test)
{
  const Vocabulary *vocabulary = c->dialect->vocabulary;
  if (!vocabulary || test->kind != EXPRESSION_NUMBER || !source_is_own(c->source, test->span))
    return;
  Span name = test->span;
  Excerpt written = source_excerpt(c->source, name);
  for (const Choice *each = vocabulary->choices; each->parameters; each++) {
    bool is_one = word_is_one_of(written.text, each->constants) ||
                  (each->takes_letters && written.text[0] == '\'');
    if (!each->asker || !is_one || !is_among(c, each, test->value.whole))
      continue;
    g_string_printf(c->buffer, "%s(%s)", each->asker, written.text);
    offer(c, name, c->buffer->str);
    caution(c, name, N_("“%s” alone is always true. To ask about it, write “%s”."), written.text,
            c->buffer->str);
  }
}

const char *advice_on_count(const Compiler *c, const Expression *call, int given)
{
  const Symbol *function = header_function(c, call->left);
  for (const Miscount *each = function ? c->dialect->vocabulary->miscounts : NULL;
       each && each->functions; each++)
    if (each->count == given && word_is_one_of(function->name, each->functions))
      return _(each->advice);
  return NULL;
}

bool call_only_answers(const Compiler *c, const Expression *call)
{
  const Symbol *function = header_function(c, call->left);
  return function && word_is_one_of(function->name, c->dialect->vocabulary->answering);
}
