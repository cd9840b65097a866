#include "print/guide/needs.h"

#include "lesson/c-teachers.h"
#include "print/guide/course-words.h"

static const struct {
  const char *pattern, *topic;
} maths[] = {
  {"", N_("Coordinates, with y growing downward, and negative numbers.")},
  {"\\d\\.\\d", N_("Decimals.")},
  {"\\bf?abs\\(", N_("Absolute value.")},
  {"[\\w)] % [\\w(]", N_("The remainder of a division.")},
  {"\\b(?:sqrt|hypot|distance)\\(", N_("Pythagoras' theorem, for a distance or a speed.")},
  {"\\b(?:sin|cos|atan2)\\(", N_("Sine and cosine, with angles in radians.")},
  {"\\b(?:random|chance)\\w*\\(", N_("Chance.")},
};

static CPieceSet pieces_taught(const Lesson *lesson)
{
  CPieceSet taught = 0;
  for (int i = 0; i < lesson_step_count(lesson); i++)
    taught |= lesson_step(lesson, i)->teaches_c;
  return taught;
}

static char *sample_of(int piece)
{
  g_autofree char *code = g_strconcat("`", c_piece(piece)->sample, "`", NULL);
  return markup_of_markdown(code);
}

static void write_samples(Document *document, const char *label, CPieceSet pieces)
{
  g_autoptr(GString) markup = g_string_new(label);
  for (int i = 0; i < c_piece_count(); i++) {
    g_autofree char *sample = sample_of(i);
    if (c_pieces_include(pieces, i))
      g_string_append_printf(markup, "%s%s", g_str_equal(markup->str, label) ? " " : ", ", sample);
  }
  if (pieces)
    document_add(document, BLOCK_TEXT, markup->str);
}

void needs_write_c(Document *document, const Lesson *lesson)
{
  CPieceSet taught = pieces_taught(lesson);
  CPieceSet known = lesson_c_pieces(lesson) & ~taught;
  write_samples(document, _("It explains:"), taught);
  write_samples(document, _("It takes as known:"), known);
  if (!taught && !known)
    document_print(document, BLOCK_TEXT, "%s", _("It shows no code."));
}

static char *where_taught(Library *library, const Lesson *lesson, int piece)
{
  const Step *step = c_piece_teacher(library, lesson, piece);
  return step ? g_markup_printf_escaped(_("%s, step %d"), lesson_passage(step->lesson)->title,
                                        step->index + 1)
              : g_strdup("");
}

void needs_write_c_table(Document *document, Library *library, const Lesson *lesson)
{
  static const double shares[] = {0.14, 0.58, 0.28};
  CPieceSet wanted = lesson ? lesson_c_pieces(lesson) | pieces_taught(lesson) : ~(CPieceSet)0;
  const Node *meanings = node_get(course_table("c", NULL), "pieces");
  document_table(document, shares, CELLS("C", _("What it means"), _("Where it is taught")));
  for (int i = 0; i < c_piece_count(); i++) {
    if (!c_pieces_include(wanted, i))
      continue;
    g_autofree char *sample = sample_of(i);
    g_autofree char *meaning = markup_of_node(node_get(meanings, c_piece(i)->name));
    g_autofree char *place = where_taught(library, lesson, i);
    document_row(document, CELLS(sample, meaning, place));
  }
}

void needs_write_maths(Document *document, const Lesson *lesson)
{
  g_autofree char *code = lesson_shown_code(lesson);
  g_autoptr(GString) topics = g_string_new(NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(maths); i++)
    if (g_regex_match_simple(maths[i].pattern, code, 0, 0))
      g_string_append_printf(topics, "%s ", _(maths[i].topic));
  document_print(document, BLOCK_TEXT, "%s", g_strchomp(topics->str));
}
