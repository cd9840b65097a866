#include "workshop/writing/graft.h"

#include "engine/error.h"
#include "i18n/i18n.h"
#include "workshop/writing/reference.h"

#include <string.h>

static const char *const function_names[] = {
  [IN_START] = "start", [IN_TICK] = "tick", [IN_DRAW] = "draw"};

Graft *graft_new(const char *text)
{
  Graft *graft = g_new(Graft, 1);
  graft->outline = outline_new(text);
  graft->is_new = g_string_set_size(g_string_new(NULL), strlen(text));
  memset(graft->is_new->str, false, graft->is_new->len);
  return graft;
}

void graft_free(Graft *graft)
{
  outline_free(graft->outline);
  g_string_free(graft->is_new, TRUE);
  g_free(graft);
}

static void insert(Graft *graft, int byte, const char *addition)
{
  g_autoptr(GString) added = g_string_new(addition);
  g_autoptr(GString) text = g_string_new(graft->outline->text);
  g_string_replace(added, "\n", line_ending_of(text->str), 0);
  g_string_insert(text, byte, added->str);
  g_string_insert(graft->is_new, byte, memset(added->str, true, added->len));
  outline_free(graft->outline);
  graft->outline = outline_new(text->str);
}

static bool is_blank_line(const char *text, int byte)
{
  return indentation_of_line(text, byte).end == line_end_at(text, line_start_at(text, byte));
}

/* As whole lines. A paragraph gets a blank line on each side, except next to a brace. */
static void insert_lines(Graft *graft, int byte, const char *lines, int indentation,
                         bool is_paragraph)
{
  const char *text = graft->outline->text;
  g_autoptr(GString) addition = g_string_new(byte > 0 && text[byte - 1] != '\n' ? "\n" : "");
  const Lexeme *next = outline_code_from(graft->outline, byte);
  if (is_paragraph && byte > 0 && !is_blank_line(text, byte - 1) && !lexeme_is_sign(next - 1, '{'))
    g_string_append_c(addition, '\n');
  g_auto(GStrv) each = g_strsplit(lines, "\n", 0);
  for (char **line = each; *line; line++)
    g_string_append_printf(addition, "%*s%s\n", **line ? indentation : 0, "", *line);
  if (is_paragraph && byte != line_end_at(text, byte) && !is_blank_line(text, byte) &&
      !lexeme_is_sign(next, '}'))
    g_string_append_c(addition, '\n');
  insert(graft, byte, addition->str);
}

/* The start of its line, or of the comments that sit on that line. */
static int place_above(const Outline *outline, const Lexeme *lexeme)
{
  const char *text = outline->text;
  int place = lexeme->span.start;
  for (guint i = outline->asides->len; i-- > 0;) {
    const Lexeme *aside = &g_array_index(outline->asides, Lexeme, i);
    if (aside->kind == LEXEME_COMMENT && aside->span.end <= place &&
        aside->span.start >= lexeme[-1].span.end &&
        next_line_at(text, aside->span.end) >= line_start_at(text, place) &&
        indentation_of_line(text, aside->span.start).end == aside->span.start)
      place = aside->span.start;
  }
  Span spaces = indentation_of_line(text, place);
  return spaces.end == place ? spaces.start : place;
}

static const Declared *find_function(const Graft *graft, GameFunction function)
{
  const Declared *found = outline_find(graft->outline, function_names[function], G_MAXINT);
  return found && found->kind == DECLARED_FUNCTION && found->value ? found : NULL;
}

/* Above the first of the game's functions from this one on, or else at the end. */
static int place_above_functions(const Graft *graft, GameFunction from)
{
  int place = (int)graft->is_new->len;
  for (GameFunction function = from; function < GAME_FUNCTION_COUNT; function++)
    if (find_function(graft, function))
      place = MIN(place, place_above(graft->outline, find_function(graft, function)->first));
  return place;
}

static int place_for_variables(const Graft *graft)
{
  const Outline *outline = graft->outline;
  int place = (int)graft->is_new->len;
  for (const Declared *each = outline->declared; each->name; each++)
    if (each->kind == DECLARED_FUNCTION && each->value)
      place = MIN(place, place_above(outline, each->first));
  while (place > 0 && outline->text[place - 1] == '\n' && is_blank_line(outline->text, place - 1))
    place = line_start_at(outline->text, place - 1);
  return place;
}

void graft_declaration(Graft *graft, const char *lines)
{
  g_autoptr(Outline) added = outline_new(lines);
  bool has_function = false;
  for (const Declared *each = added->declared; each->name; each++)
    has_function |= each->kind == DECLARED_FUNCTION;
  int place = has_function ? place_above_functions(graft, IN_START) : place_for_variables(graft);
  /* Single lines that are added together stay together. */
  const char *text = graft->outline->text;
  bool joins = place > 0 && graft->is_new->str[place - 1] && !strchr(lines, '\n') &&
               text[line_start_at(text, place - 1)] != '}';
  insert_lines(graft, place, lines, 0, !joins);
}

static const Lexeme *next_statement(const Lexeme *at, const Lexeme *end)
{
  for (; at < end; at++) {
    at = lexeme_opens(at) ? closing_bracket(at) : at;
    bool ends = lexeme_is_sign(at, ';') ||
                (lexeme_is_sign(at, '}') && !lexeme_is_one_of(at + 1, "; , while"));
    if (ends && !lexeme_is(at + 1, "else"))
      return MIN(at + 1, end);
  }
  return end;
}

/* As `if (ticks() % 8 != 0) return;` does. What came after it would run only now and then. */
static bool skips_most_ticks(const Lexeme *statement, const Lexeme *next)
{
  if (!code_matches(statement, "if (") || !code_matches(closing_bracket(statement + 1), ") return"))
    return false;
  for (const Lexeme *at = statement; at < next; at++)
    if (lexeme_is_one_of(at, "% ++ --"))
      return true;
  return false;
}

static const Lexeme *statement_with(const Declared *function, const char *const *patterns)
{
  for (const Lexeme *statement = function->value + 1, *next; statement < function->last;
       statement = next) {
    next = next_statement(statement, function->last);
    if (lexeme_is(statement, "return") || skips_most_ticks(statement, next))
      return statement;
    for (const Lexeme *at = statement; at < next; at++)
      for (const char *const *pattern = patterns; pattern && *pattern; pattern++)
        if (!**pattern || code_matches(at, *pattern))
          return statement;
  }
  return function->last;
}

void graft_statements(Graft *graft, GameFunction function, const char *lines,
                      const char *const *before)
{
  if (!find_function(graft, function)) {
    g_autofree char *empty = g_strdup_printf("void %s(void)\n{\n}", function_names[function]);
    insert_lines(graft, place_above_functions(graft, function), empty, 0, true);
  }
  const Declared *declared = find_function(graft, function);
  if (!declared)
    return;
  const char *text = graft->outline->text;
  const Lexeme *next = statement_with(declared, before);
  Span spaces = indentation_of_line(text, next->span.start);
  int last_line = spaces.end == next->span.start ? spaces.start : next->span.start;
  Span first = indentation_of_line(text, declared->value[1].span.start);
  insert_lines(graft, next == declared->last ? last_line : place_above(graft->outline, next), lines,
               MAX(first.end - first.start, 2), true);
}

static bool is_local_to_game_function(const Graft *graft, const char *name)
{
  for (GameFunction function = 0; function < GAME_FUNCTION_COUNT; function++) {
    const Declared *declared = find_function(graft, function);
    for (const Declared *each = graft->outline->declared; each->name; each++)
      if (declared && each > declared && each->is_local &&
          each->place->start < declared->last->start && g_str_equal(each->name, name) &&
          each->scope_end >= declared->last->span.start)
        return true;
  }
  return false;
}

bool graft_name_is_free(const Graft *graft, const char *name)
{
  return !outline_find(graft->outline, name, G_MAXINT) && !is_local_to_game_function(graft, name) &&
         !reference_find(name);
}

const Declared *graft_find_global(const Graft *graft, const char *name)
{
  const Declared *found =
    outline_find(graft->outline, name, place_above_functions(graft, IN_START) - 1);
  return found && !found->is_local && !is_local_to_game_function(graft, name) ? found : NULL;
}

static bool can_work(const Graft *graft, GError **error)
{
  const Outline *outline = graft->outline;
  int depth = 0;
  for (const Lexeme *at = outline->code; at->kind != LEXEME_END && depth >= 0; at++) {
    depth += lexeme_opens(at) - lexeme_closes(at);
    if (at->kind != LEXEME_WORD || !graft->is_new->str[at->span.start])
      continue;
    g_autofree char *name = span_text(outline->text, at->span);
    const Declared *own = reference_find(name) ? outline_find(outline, name, G_MAXINT) : NULL;
    own = own || !reference_find(name) ? own : outline_find(outline, name, at->span.start);
    if (own && !graft->is_new->str[own->place->span.start])
      return fail(
        error, ERROR_USAGE,
        _("This needs Rebote's “%s”, but you have used that name. Give yours another name first."),
        name);
  }
  bool is_swallowed = outline_is_in_prose(outline, (int)graft->is_new->len) &&
                      graft->is_new->str[graft->is_new->len - 1];
  return (depth == 0 && !is_swallowed) ||
         fail(error, ERROR_USAGE,
              _("A bracket or a comment in your code is not closed. Mend that first."));
}

Edits *graft_finish(const Graft *graft, GError **error)
{
  if (!can_work(graft, error))
    return NULL;
  Edits *edits = edits_new();
  const char *is_new = graft->is_new->str;
  for (int byte = 0, old = 0; byte < (int)graft->is_new->len; byte++, old++) {
    int length = (int)strlen(is_new + byte);
    if (length > 0)
      edits_add(edits, (Span){old, old}, "%.*s", length, graft->outline->text + byte);
    byte += length;
  }
  return edits;
}
