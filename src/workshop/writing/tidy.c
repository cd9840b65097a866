#include "workshop/writing/tidy.h"

#include <string.h>

enum {
  INDENT = 2,
  /* Beyond these, nesting is not followed, so that a wild text cannot grow without limit. */
  DEEPEST = 48,
  WIDEST = 120,
};

/* An open bracket, or the file itself. */
typedef struct {
  int outer, inner; /* the columns of the closing bracket and of what is inside */
  bool holds_statements;
  bool is_heading; /* the brackets after if, for, while or switch */
  bool is_mid_statement, is_in_label;
  /* The first letters of the if, else, for, while and do that the next statement belongs to. */
  char owners[DEEPEST];
  int owner_count;
} Nest;

typedef struct {
  const char *text;
  Nest nests[DEEPEST];
  int depth, too_deep;
  int indentation;       /* of this line, once tidied */
  int line_start;        /* its first byte after the spaces */
  const Lexeme *ends_do; /* the while that is no loop of its own */
} Indenter;

static int column_for(const Indenter *indenter, const Lexeme *first)
{
  const Nest *nest = &indenter->nests[indenter->depth];
  if (first && lexeme_closes(first))
    return nest->outer;
  if (!nest->holds_statements)
    return nest->inner;
  if (first && lexeme_is_one_of(first, "case default") && indenter->depth > 0)
    return nest->outer;
  if (first && lexeme_is_sign(first, '{'))
    return nest->inner + INDENT * MAX(nest->owner_count - 1, 0);
  return nest->inner + INDENT * (nest->owner_count + nest->is_mid_statement);
}

static void add_owner(Nest *nest, char letter)
{
  if (nest->owner_count < DEEPEST)
    nest->owners[nest->owner_count++] = letter;
  nest->is_mid_statement = false;
}

static void end_statement(Indenter *indenter, const Lexeme *next)
{
  Nest *nest = &indenter->nests[indenter->depth];
  nest->is_mid_statement = false;
  while (nest->owner_count > 0) {
    char owner = nest->owners[--nest->owner_count];
    if (owner == 'd')
      indenter->ends_do = next;
    if (owner == 'd' || (owner == 'i' && lexeme_is(next, "else")))
      return;
  }
}

static bool share_a_line(const Lexeme *first, const Lexeme *second)
{
  return second->kind != LEXEME_END &&
         !memchr(first->start, '\n', (size_t)(second->start - first->start));
}

static bool opens_statements(const Nest *around, const Lexeme *at)
{
  bool is_enum =
    lexeme_is(at - 1, "enum") || (at[-1].kind == LEXEME_WORD && lexeme_is(at - 2, "enum"));
  return lexeme_is_sign(at, '{') && around->holds_statements && !lexeme_is_sign(at - 1, '=') &&
         !is_enum;
}

static void open_nest(Indenter *indenter, const Lexeme *at)
{
  const Nest *around = &indenter->nests[indenter->depth];
  if (indenter->depth == DEEPEST - 1) {
    indenter->too_deep++;
    return;
  }
  Nest nest = {.holds_statements = opens_statements(around, at),
               .is_heading =
                 lexeme_is_one_of(at - 1, "if for while switch") && at - 1 != indenter->ends_do};
  nest.outer = nest.holds_statements && !around->is_in_label && !lexeme_is_sign(at - 1, ':')
                 ? column_for(indenter, at)
                 : indenter->indentation;
  nest.inner = nest.outer + INDENT;
  int across = at[1].span.start - indenter->line_start;
  if (!nest.holds_statements && across < WIDEST && share_a_line(at, at + 1))
    nest.inner =
      indenter->indentation + (int)g_utf8_strlen(indenter->text + indenter->line_start, across);
  indenter->nests[++indenter->depth] = nest;
}

static void close_nest(Indenter *indenter, const Lexeme *at)
{
  if (indenter->too_deep > 0 || indenter->depth == 0) {
    indenter->too_deep -= indenter->too_deep > 0;
    return;
  }
  const Nest *closed = &indenter->nests[indenter->depth--];
  indenter->nests[indenter->depth].is_mid_statement = !closed->is_heading;
  if (closed->holds_statements)
    end_statement(indenter, at + 1);
}

static void read_lexeme(Indenter *indenter, const Lexeme *at)
{
  Nest *nest = &indenter->nests[indenter->depth];
  if (lexeme_opens(at)) {
    open_nest(indenter, at);
  } else if (lexeme_closes(at)) {
    close_nest(indenter, at);
  } else if (!nest->holds_statements) {
    return;
  } else if (lexeme_is_sign(at, ';') || (nest->is_in_label && lexeme_is_sign(at, ':'))) {
    nest->is_in_label = false;
    end_statement(indenter, at + 1);
  } else if (lexeme_is_one_of(at, "if else for while do switch") && at != indenter->ends_do) {
    if (!(code_matches(at, "else if") && share_a_line(at, at + 1)))
      add_owner(nest, at->start[0]);
  } else {
    nest->is_in_label |= lexeme_is_one_of(at, "case default");
    nest->is_mid_statement = true;
  }
}

static void set_indentation(Edits *edits, const char *text, Span spaces, int wanted)
{
  if (spaces.end - spaces.start != wanted || (int)strspn(text + spaces.start, " ") != wanted)
    edits_add(edits, spaces, "%*s", wanted, "");
}

static bool follows_backslash(const char *text, int line)
{
  int end = line >= 2 && text[line - 2] == '\r' ? line - 2 : line - 1;
  return end > 0 && text[end - 1] == '\\';
}

static Edits *indent(const Outline *outline, Span lines, bool even_blank)
{
  const char *text = outline->text;
  Edits *edits = edits_new();
  Indenter indenter = {.text = text, .nests = {{.holds_statements = true}}};
  const Lexeme *code = outline->code;
  Lexeme next = lexeme_from(text, 0);
  int read_up_to = 0;
  for (int line = 0, end; line <= lines.end; line = end + 1) {
    end = line + (int)strcspn(text + line, "\n");
    Span spaces = indentation_of_line(text, line);
    bool is_blank = next.kind == LEXEME_END || next.span.start > end;
    const Lexeme *first = is_blank || next.kind == LEXEME_COMMENT ? NULL : code;
    indenter.line_start = spaces.end;
    indenter.indentation = MIN(column_for(&indenter, first), WIDEST);
    if (is_blank ? !even_blank : next.kind == LEXEME_DIRECTIVE)
      indenter.indentation = 0;
    if (end >= lines.start && read_up_to <= line && !follows_backslash(text, line))
      set_indentation(edits, text, spaces, indenter.indentation);
    for (; next.kind != LEXEME_END && next.span.start < end; next = lexeme_from(text, read_up_to)) {
      read_up_to = next.span.end;
      if (next.start == code->start)
        read_lexeme(&indenter, code++);
    }
    if (!text[end])
      break;
  }
  return edits;
}

Edits *tidy_lines(const Outline *outline, Span lines)
{
  return indent(outline, lines, false);
}

Edits *indent_line(const Outline *outline, int byte)
{
  return indent(outline, (Span){byte, byte}, true);
}

Edits *toggle_comment(const char *text, Span lines)
{
  /* A selection that stops at the start of a line does not take that line in. */
  int last = lines.end - (lines.end > lines.start && text[lines.end - 1] == '\n');
  g_autoptr(GArray) filled = g_array_new(FALSE, FALSE, sizeof(Span));
  bool all_are_comments = true;
  int least = G_MAXINT;
  for (int line = line_start_at(text, lines.start); line <= last && text[line];
       line = next_line_at(text, line)) {
    Span spaces = indentation_of_line(text, line);
    if (spaces.end == line_end_at(text, line))
      continue;
    g_array_append_val(filled, spaces);
    all_are_comments &= strncmp(text + spaces.end, "//", 2) == 0;
    least = MIN(least, spaces.end - spaces.start);
  }

  Edits *edits = edits_new();
  for (guint i = 0; i < filled->len; i++) {
    Span spaces = g_array_index(filled, Span, i);
    if (all_are_comments)
      edits_add(edits, (Span){spaces.end, spaces.end + 2 + (text[spaces.end + 2] == ' ')}, "%s",
                "");
    else
      edits_add(edits, (Span){spaces.start + least, spaces.start + least}, "// ");
  }
  return edits;
}
