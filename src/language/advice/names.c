/* A name that means nothing here: what was probably meant. */
#include "i18n/spelling.h"
#include "language/advice/advice.h"

static const Token *declaration_after(const Token *name, bool looks_inside)
{
  for (const Token *token = name; token->kind != TOKEN_END;) {
    const Token *next = token->next;
    if (next->word == name->word && (starts_type(token) || token_is(token, "}")) &&
        !next->starts_line)
      return next;
    token = token->partner && !(looks_inside && token_is(token, "{")) ? token->partner : next;
  }
  return NULL;
}

const Token *declared_later(const Token *name)
{
  return declaration_after(name, false);
}

/* It is declared inside some other braces, before here or after. */
static void check_out_of_reach(Compiler *c, const Token *name)
{
  const Symbol *gone = name->word->gone;
  const Token *later = declaration_after(name, true);
  bool is_counter = token_is(c->before_previous, "for");
  if (gone && c->within.symbol && gone->span.start > c->within.symbol->span.start)
    refuse(c, name->span,
           N_("“%s” is declared on line %d, and exists only inside the braces there."), SPELL(name),
           source_line_in_part(c->source, gone->span));
  if (((gone && !gone->is_parameter) || later) && !is_counter)
    refuse(
      c, name->span,
      N_("“%s” is declared on line %s, and exists only inside the braces there. To use it here "
         "too, declare it at the top instead, outside every function."),
      SPELL(name),
      source_citation(c->source, later && !gone ? later->span : gone->span, name->span).text);
}

/* After `for (int i…);` the i is gone, but the thing to mend is the semicolon. */
static void check_cause_was_cautioned(Compiler *c, const Symbol *gone)
{
  Remarks *remarks = c->remarks;
  const Remark *last =
    remarks->warning_count ? &remarks->warnings[remarks->warning_count - 1] : NULL;
  if (gone && last && last->line == source_line(c->source, gone->span) &&
      c->source->text[c->source->own_start + last->span.start] == ';') {
    remarks->mistake = remarks->warnings[--remarks->warning_count];
    longjmp(c->escape, 1);
  }
}

/* ball-vy */
static void check_half_arrow(Compiler *c, const Token *name)
{
  const Symbol *owner = token_symbol(c->before_previous);
  if (!token_is_one_of(c->previous, "- >") || !owner || !type_points_to(owner->type, TYPE_STRUCT) ||
      !record_find(owner->type->inner->record, name->text))
    return;
  offer_instead(c, c->previous, "->");
  refuse(c, span_over(c->before_previous->span, name->span),
         N_("“%s” is a pointer, so it takes an arrow: write “%s->%s”."), NAME(owner), NAME(owner),
         SPELL(name));
}

/* A name with a field after it, or one in capitals, is not meant to be a new number. */
static void list_like_names(Compiler *c, const Token *name)
{
  enum {
    MOST_LISTED = 8
  };
  bool has_field = token_is_one_of(name->next, ". ->");
  bool is_constant =
    strlen(name->text) > 2 && word_is_in_capitals(name->text) && !token_is(name->next, "=");
  int count = 0;
  g_string_truncate(c->buffer, 0);
  for (const Binding *each = c->bindings; each && count < MOST_LISTED; each = each->previous) {
    const Symbol *symbol = each->symbol;
    bool has_fields = symbol->type->record || type_points_to(symbol->type, TYPE_STRUCT);
    /* A game's header has dozens of colours and keys, which would crowd out the learner's own. */
    bool is_listed_constant = symbol->kind == SYMBOL_CONSTANT && g_ascii_isupper(symbol->name[0]) &&
                              (!c->dialect->vocabulary || source_is_own(c->source, symbol->span));
    if (has_field ? symbol->kind == SYMBOL_VARIABLE && has_fields
                  : is_constant && is_listed_constant)
      g_string_append_printf(c->buffer, "%s%s", count++ ? ", " : "", NAME(symbol));
  }
  if (count > 0)
    refuse(c, name->span, N_("Nothing is called “%s”. These exist here: %s."), SPELL(name),
           c->buffer->str);
}

/* Ball, for struct Ball */
static void check_bare_tag(Compiler *c, const Token *name)
{
  const Binding *tag = name->word->tag;
  if (!tag)
    return;
  TypeKind kind = tag->symbol->type->kind;
  const char *keyword = kind == TYPE_STRUCT ? "struct" : kind == TYPE_UNION ? "union" : "enum";
  g_string_printf(c->buffer, "%s %s", keyword, name->text);
  offer_instead(c, name, c->buffer->str);
  refuse(c, name->span, N_("With no “typedef”, this type's full name is “%s %s”."), keyword,
         SPELL(name));
}

/* Returns if there is no likely answer. */
static void check_other_meaning(Compiler *c, const Token *name)
{
  const char *meant = name_meant(c, name);
  if (meant && g_ascii_strcasecmp(meant, name->text) == 0) {
    offer_instead(c, name, meant);
  } else {
    bool is_value = !token_is(name->next, "(") && !token_is_name(name->next);
    bool is_call_on_it = token_is(name->next, ".") && token_is(name->next->next->next, "(");
    const char *field = is_value && !is_call_on_it ? name_as_field(c, name->text) : NULL;
    if (!field) {
      check_header_synonym(c, name);
      check_foreign_word(c, name);
    }
    /* In a game, `lives = 3` is far more often a new variable than two slips in `level`. */
    if (meant && c->dialect->vocabulary && is_being_changed(name) &&
        slips_between(meant, name->text) > 1)
      meant = NULL;
    meant = field ? field : meant;
  }
  if (meant)
    refuse(c, name->span, N_("Nothing is called “%s”. Did you mean “%s”?"), SPELL(name),
           excerpt_of(meant, strlen(meant)).text);
}

static G_NORETURN void refuse_undeclared_variable(Compiler *c, const Token *name)
{
  if (token_is(c->before_previous, "for"))
    offer(c, (Span){name->span.start, name->span.start}, "int ");
  else if (c->within.symbol && c->dialect->vocabulary)
    refuse(c, name->span,
           N_("Nothing is called “%s”. To make a new variable, write “double %s = 0;” at the top, "
              "outside every function."),
           SPELL(name), SPELL(name));
  refuse(c, name->span,
         N_("Nothing is called “%s”. To make a new variable, start with its type: “%s %s = 0;”."),
         SPELL(name), token_is(c->before_previous, "for") ? "int" : "double", SPELL(name));
}

void refuse_unknown_name(Compiler *c, const Token *name)
{
  const Token *later = declared_later(name);
  if (later)
    refuse(c, name->span,
           N_("“%s” is not declared until line %s. C reads from the top, so move that above this."),
           SPELL(name), source_citation(c->source, later->span, name->span).text);
  check_bare_tag(c, name);
  check_cause_was_cautioned(c, name->word->gone);
  check_out_of_reach(c, name);
  check_half_arrow(c, name);
  check_other_meaning(c, name);

  if (token_is(name->next, "("))
    refuse(c, name->span, N_("There is no function called “%s”."), SPELL(name));
  if (token_is_name(name->next) && !name->next->starts_line)
    refuse(c, name->span,
           N_("There is no type called “%s”. For a number, write “double” or “int”."), SPELL(name));
  list_like_names(c, name);
  refuse_undeclared_variable(c, name);
}

void check_unquoted(Compiler *c, const Type *wanted)
{
  const Token *name = c->token;
  if (type_is_text(wanted) && token_is_name(name) && !token_symbol(name) && !name->word->gone &&
      !token_is_one_of(name->next, "( [ . ->") && !declared_later(name))
    refuse(c, name->span,
           N_("Nothing is called “%s”. If it is a text, put it between double quotes: \"%s\"."),
           SPELL(name), SPELL(name));
}

void refuse_taken_name(Compiler *c, const Token *name, const Symbol *known)
{
  refuse(c, name->span,
         N_("“%s” already exists, on line %s. To change it, leave out the type; for something new, "
            "choose another name."),
         SPELL(name), source_citation(c->source, known->span, name->span).text);
}
