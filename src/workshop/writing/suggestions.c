#include "workshop/writing/suggestions.h"

#include "game/frame.h"
#include "i18n/i18n.h"
#include "play/words/c-words.h"
#include "workshop/writing/reference.h"

#include <string.h>

enum {
  MOST_SUGGESTIONS = 30,
  LONGEST_CHAIN = 16,
  LONGEST_CALL = 400, /* in lexemes */
  LONGEST_FORM = 120,
};

/* The innermost bracket that is still open at this lexeme, in the same statement; or NULL. */
static const Lexeme *bracket_around(const Lexeme *at)
{
  int depth = 0;
  for (int step = 0; step < LONGEST_CALL; step++) {
    at--;
    if (at->kind == LEXEME_END || lexeme_is_one_of(at, "; { }"))
      break;
    depth += lexeme_closes(at) - lexeme_opens(at);
    if (depth < 0)
      return at;
  }
  return NULL;
}

static bool is_dot(const Lexeme *lexeme)
{
  return lexeme_is_one_of(lexeme, ". ->");
}

/* What `rocks[i].place`, which ends at this lexeme, was declared as. */
static const Declared *resolve(const Outline *outline, const Lexeme *last, int depth)
{
  while (last && lexeme_is_sign(last, ']')) {
    last = bracket_around(last);
    last = last ? last - 1 : NULL;
  }
  if (!last || last->kind != LEXEME_WORD || depth == LONGEST_CHAIN)
    return NULL;
  g_autofree char *name = span_text(outline->text, last->span);
  if (!is_dot(last - 1))
    return outline_find(outline, name, last->span.start);
  const Declared *whole = resolve(outline, last - 2, depth + 1);
  return whole ? outline_find_field(outline, whole, name) : NULL;
}

/* The comment at the end of its line, or else on the line above. */
static char *comment_on(const Outline *outline, const Declared *declared)
{
  const char *text = outline->text;
  int line = line_start_at(text, declared->place->span.start);
  int above = line_start_at(text, MAX(line - 1, 0));
  int end = line_end_at(text, line);
  const Lexeme *found = NULL;
  for (guint i = 0; i < outline->asides->len; i++) {
    const Lexeme *aside = &g_array_index(outline->asides, Lexeme, i);
    if (aside->span.start > end)
      break;
    if (aside->kind == LEXEME_COMMENT && aside->span.start >= above &&
        (aside->span.start >= line || aside->span.start == indentation_of_line(text, above).end))
      found = aside;
  }
  if (!found)
    return g_strdup("");
  g_autofree char *words =
    span_text(text, (Span){found->span.start + 2,
                           MIN(found->span.end, line_end_at(text, found->span.start))});
  if (g_str_has_suffix(words, "*/"))
    words[strlen(words) - 2] = '\0';
  return g_strdup(g_strstrip(words));
}

static char *own_form(const Declared *declared)
{
  if (declared->kind != DECLARED_FUNCTION)
    return g_strdup(declared->name);
  GString *form = g_string_new(NULL);
  const Lexeme *last = declared->value ? declared->value - 1 : declared->last;
  for (const Lexeme *at = declared->place; at <= last && form->len < LONGEST_FORM; at++) {
    if (at > declared->place && at->span.start > at[-1].span.end)
      g_string_append_c(form, ' ');
    if (!code_matches(at, "void)"))
      g_string_append_len(form, at->start, at->span.end - at->span.start);
  }
  return g_string_free(form, FALSE);
}

static char *own_meaning(const Outline *outline, const Declared *declared)
{
  g_autofree char *comment = comment_on(outline, declared);
  const char *kind = declared->kind == DECLARED_FUNCTION           ? _("your function")
                     : declared->kind == DECLARED_TYPE             ? _("your type")
                     : g_str_has_prefix(declared->type, "struct ") ? "struct"
                                                                   : declared->type;
  return g_strconcat(kind, declared->is_array ? "[]" : "", *comment ? " · " : "", comment, NULL);
}

/* Of a row such as "fmin(a, b)  fmax(a, b)", the call that has this name; or else the name. */
static char *library_form(const ReferenceRow *row, const char *name)
{
  g_autofree char *call = g_strconcat(name, "(", NULL);
  g_auto(GStrv) forms = g_strsplit(_(row->form), "  ", 0);
  for (char **form = forms; *form; form++)
    if (g_str_has_prefix(*form, call))
      return g_strdup(*form);
  const char *brackets = strchr(_(row->form), '(');
  bool is_other_spelling = brackets && row->topic > TOPIC_C && g_strv_length(forms) == 1;
  return g_strconcat(name, is_other_spelling ? brackets : NULL, NULL);
}

static char *library_meaning(const ReferenceRow *row, const char *name)
{
  for (int i = 0; reference_row_lists_colours(row) && i < NAMED_COLOUR_COUNT; i++)
    if (g_str_equal(colour_in_words(named_colours[i].name), colour_in_words(name)))
      return g_strdup_printf(_("The colour %s. Its letter in a picture is %c."),
                             colour_in_words(name), named_colours[i].letter);
  return g_strdup(_(row->meaning));
}

/* C's own words. Only rules have a `game`. */
static const char *meaning_in_c(const char *name)
{
  for (int i = 0; i < c_words.count && !g_str_equal(name, "game"); i++)
    if (g_str_equal(c_words.rows[i].name, name))
      return _(c_words.rows[i].meaning);
  return NULL;
}

typedef struct {
  const Outline *outline;
  const char *typed;
  GArray *found;
  bool is_whole; /* what has been typed is a name already */
} Offering;

static bool is_wanted(Offering *offering, const char *name)
{
  if (g_ascii_strncasecmp(name, offering->typed, strlen(offering->typed)) != 0)
    return false;
  offering->is_whole |= g_str_equal(name, offering->typed);
  for (guint i = 0; i < offering->found->len && i < MOST_SUGGESTIONS; i++)
    if (g_str_equal(g_array_index(offering->found, Suggestion, i).name, name))
      return false;
  return offering->found->len < MOST_SUGGESTIONS;
}

static void offer(Offering *offering, Suggestion suggestion)
{
  g_array_append_val(offering->found, suggestion);
}

static void offer_own(Offering *offering, const Declared *declared)
{
  if (is_wanted(offering, declared->name))
    offer(offering, (Suggestion){.name = g_strdup(declared->name),
                                 .form = own_form(declared),
                                 .meaning = own_meaning(offering->outline, declared)});
}

static void offer_library(Offering *offering)
{
  for (const ReferenceRow *row = reference_rows; row->form; row++) {
    g_auto(GStrv) names = g_strsplit(row->names ? row->names : "", " ", 0);
    for (char **name = names; *name; name++)
      if (is_wanted(offering, *name))
        offer(offering, (Suggestion){.name = g_strdup(*name),
                                     .form = library_form(row, *name),
                                     .meaning = library_meaning(row, *name)});
  }
}

static void offer_in_scope(Offering *offering, int byte)
{
  const Outline *outline = offering->outline;
  for (int locals = 1; locals >= 0; locals--)
    for (const Declared *each = outline->declared; each->name; each++)
      if (each->is_local == locals && !each->owner && each->place->span.end < byte &&
          byte <= each->scope_end)
        offer_own(offering, each);
  offer_library(offering);
  for (int i = 0; i < c_words.count; i++) {
    const char *name = c_words.rows[i].name;
    if (g_str_has_prefix(name, offering->typed) && meaning_in_c(name) && is_wanted(offering, name))
      offer(offering,
            (Suggestion){.name = g_strdup(name), .meaning = g_strdup(meaning_in_c(name))});
  }
}

static bool is_being_declared(const Outline *outline, const Lexeme *word)
{
  for (const Declared *each = outline->declared; each->name; each++)
    if (each->place == word)
      return true;
  return false;
}

GArray *game_suggest(const Outline *outline, int byte)
{
  GArray *found = suggestions_new();
  const Lexeme *at = outline_code_from(outline, byte - 1);
  bool is_in_word = at->span.start < byte && at->kind == LEXEME_WORD;
  if (outline_is_in_prose(outline, byte) || (at->span.start < byte && at->kind == LEXEME_NUMBER) ||
      (is_in_word && is_being_declared(outline, at)))
    return found;
  g_autofree char *typed =
    span_text(outline->text, (Span){is_in_word ? at->span.start : byte, byte});
  Offering offering = {.outline = outline, .typed = typed, .found = found};
  const Lexeme *before = is_in_word || at->span.start >= byte ? at - 1 : at;
  const Declared *whole = is_dot(before) ? resolve(outline, before - 1, 0) : NULL;
  const char *type = whole ? outline_type_of(outline, whole) : NULL;
  for (const Declared *each = outline->declared; type && each->name; each++)
    if (g_strcmp0(each->owner, type) == 0)
      offer_own(&offering, each);
  if (!is_dot(before))
    offer_in_scope(&offering, byte);
  /* A list would then only be in the way of the arrow keys. */
  if (offering.is_whole)
    g_array_set_size(found, 0);
  return found;
}

static bool describe(const Outline *outline, const Lexeme *word, CallHint *hint)
{
  g_autofree char *name = span_text(outline->text, word->span);
  const Declared *own = resolve(outline, word, 0);
  const ReferenceRow *row = is_dot(word - 1) ? NULL : reference_find(name);
  bool is_entry =
    own && own->kind == DECLARED_FUNCTION && lexeme_is_one_of(word, "start tick draw");
  if (own && !is_entry)
    *hint = (CallHint){.form = own_form(own), .meaning = own_meaning(outline, own)};
  else if (row)
    *hint =
      (CallHint){.form = row->topic == TOPIC_C ? g_strdup(_(row->form)) : library_form(row, name),
                 .meaning = library_meaning(row, name)};
  else if (meaning_in_c(name))
    *hint = (CallHint){.form = g_strdup(name), .meaning = g_strdup(meaning_in_c(name))};
  return hint->form != NULL;
}

char *game_explain(const Outline *outline, int byte)
{
  const Lexeme *word = outline_code_from(outline, byte);
  g_auto(CallHint) hint = {0};
  if (word->kind != LEXEME_WORD || word->span.start > byte || !describe(outline, word, &hint))
    return NULL;
  return g_strjoin("\n", hint.form, hint.meaning, NULL);
}

static Span argument_in(const char *form, int index)
{
  const char *start = strchr(form, '(');
  for (; start && index > 0 && !g_str_has_prefix(start, ", …"); index--)
    start = strchr(start + 1, ',');
  if (!start)
    return (Span){0};
  start += 1 + (start[1] == ' ');
  return (Span){(int)(start - form), (int)(start - form + (int)strcspn(start, ",)"))};
}

bool call_hint_at(const Outline *outline, int byte, CallHint *hint)
{
  const Lexeme *next = outline_code_from(outline, byte);
  const Lexeme *bracket = bracket_around(next);
  while (bracket && !(lexeme_is_sign(bracket, '(') && bracket[-1].kind == LEXEME_WORD))
    bracket = bracket_around(bracket);
  if (!bracket || lexeme_is_one_of(bracket - 1, "if for while switch return") ||
      is_being_declared(outline, bracket - 1) || !describe(outline, bracket - 1, hint))
    return false;
  int index = 0;
  for (const Lexeme *at = bracket + 1; at < next;
       at = lexeme_opens(at) ? closing_bracket(at) : at + 1)
    index += lexeme_is_sign(at, ',');
  hint->argument = argument_in(hint->form, index);
  return true;
}

void call_hint_clear(CallHint *hint)
{
  g_clear_pointer(&hint->form, g_free);
  g_clear_pointer(&hint->meaning, g_free);
}
