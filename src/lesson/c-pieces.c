#include "lesson/c-pieces.h"

#include "i18n/i18n.h"

#define TYPE "\\b(?:int|double|float|bool|char|[A-Z][a-z]\\w*+)"

/* In the order in which a newcomer meets them. */
static const CPiece pieces[] = {
  {"call", "f(…);", "(?:[;{}=(,)]|\\belse)\\s*+(?!(?:if|for|while|switch)\\b)[a-z_]\\w*+\\("},
  {"variable", "x = 1", "[^-+*/%=!<>]=(?!=)"},
  {"update", "+=", "[-+*/%]="},
  {"increment", "++", "\\+\\+|--"},
  {"int", "int", "\\bint\\b"},
  {"double", "double", "\\bdouble\\b"},
  {"const", "const", "\\bconst\\b"},
  {"text", "\"…\"", "\""},
  {"if", "if", "\\bif\\b"},
  {"compare", "< == >", "[=!<>]=|<|(?<!-)>"},
  {"else", "else", "\\belse\\b"},
  {"and", "&&", "&&"},
  {"or", "||", "\\|\\|"},
  {"not", "!", "!(?!=)"},
  {"bool", "bool", "\\b(?:bool|true|false)\\b"},
  {"braces", "{ }", "\\b(?:if|for|while) ?(\\((?:[^()]++|(?1))*+\\))\\s*+\\{"},
  /* A game's own three are only headings to someone who is writing their first line. */
  {"function", "void f()", "(?m)^(?:static )?\\w++ \\*?(?!(?:start|tick|draw)\\()\\w++\\("},
  {"argument", "f(int a)", "\\((?:const )?" TYPE " \\*?\\w++[,)]"},
  {"return", "return", "\\breturn\\b"},
  {"for", "for", "\\bfor\\b"},
  {"while", "while", "\\bwhile\\b"},
  {"break", "break", "\\b(?:break|continue)\\b"},
  {"array", "a[i]", "\\["},
  {"struct", "a.b", "\\bstruct\\b|[a-z\\])]\\.[a-z]"},
  {"pointer", "* &", TYPE " \\*\\w|[=(,] ?&\\w"},
  {"arrow", "->", "->"},
  {"remainder", "%", "%"},
  {"choice", "? :", "\\?"},
  {"cast", "(int)", "\\((?:int|double|float)\\)"},
  {"char", "'a'", "'"},
  {"enum", "enum", "\\benum\\b"},
  {"switch", "switch", "\\bswitch\\b"},
  {"static", "static", "\\bstatic\\b"},
};

enum {
  PIECE_COUNT = G_N_ELEMENTS(pieces),
};

typedef struct {
  GRegex *words; /* whatever is not code: comments, #include, and the insides of quotes */
  GRegex *pieces[PIECE_COUNT];
} Finders;

int c_piece_count(void)
{
  return PIECE_COUNT;
}

const CPiece *c_piece(int index)
{
  return &pieces[index];
}

CPieceSet read_c_pieces(Reader *reader, const Node *node)
{
  CPieceSet found = 0;
  for (int i = 0; i < node_item_count(node); i++) {
    int index =
      read_one_of(reader, node_item(node, i), NAMES(pieces, PIECE_COUNT), _("unknown piece of C"));
    found |= index < 0 ? 0 : (CPieceSet)1 << index;
  }
  return found;
}

static void *compile_finders(G_GNUC_UNUSED void *data)
{
  static Finders finders;
  finders.words = g_regex_new("//.*+|/\\*(?s:.*?)(?:\\*/|$)|#include.*+|"
                              "(\")(?:[^\"\\\\\\n]++|\\\\.)*+\"?|(')(?:\\\\.|.)'",
                              0, 0, NULL);
  for (int i = 0; i < PIECE_COUNT; i++)
    finders.pieces[i] = g_regex_new(pieces[i].pattern, 0, 0, NULL);
  return &finders;
}

CPieceSet c_pieces_in(const char *code)
{
  static GOnce once = G_ONCE_INIT;
  const Finders *finders = g_once(&once, compile_finders, NULL);
  g_autofree char *bare = g_regex_replace(finders->words, code, -1, 0, "\\1\\2", 0, NULL);
  CPieceSet found = 0;
  for (int i = 0; bare && i < PIECE_COUNT; i++)
    found |= (CPieceSet)g_regex_match(finders->pieces[i], bare, 0, NULL) << i;
  return found;
}

/* Adds the texts that the step's code pane opens with, or asks for, to a set. */
static void step_shown_code(const Step *step, GHashTable *texts)
{
  if (step->exercise)
    g_hash_table_add(texts, (void *)step->exercise->start->code->source);
  if (step->exercise && step->exercise->solution)
    g_hash_table_add(texts, (void *)step->exercise->solution->code->source);
  for (Version version = 0; step->taught >= 0 && version < VERSION_COUNT; version++)
    g_hash_table_add(texts,
                     (void *)step_machine(step, version, NULL).rules[step->taught]->code->source);
}

static GList *code_of_steps(const Lesson *lesson, int first, int end)
{
  g_autoptr(GHashTable) texts = g_hash_table_new(NULL, NULL);
  for (int i = first; i < end; i++)
    step_shown_code(lesson_step(lesson, i), texts);
  return g_hash_table_get_keys(texts);
}

char *lesson_shown_code(const Lesson *lesson)
{
  GString *code = g_string_new(NULL);
  g_autoptr(GList) list = code_of_steps(lesson, 0, lesson_step_count(lesson));
  for (const GList *text = list; text; text = text->next)
    g_string_append_printf(code, "%s\n", (const char *)text->data);
  return g_string_free(code, FALSE);
}

static CPieceSet pieces_of_steps(const Lesson *lesson, int first, int end)
{
  CPieceSet found = 0;
  g_autoptr(GList) list = code_of_steps(lesson, first, end);
  for (const GList *text = list; text; text = text->next)
    found |= c_pieces_in(text->data);
  return found;
}

CPieceSet lesson_c_pieces(const Lesson *lesson)
{
  return pieces_of_steps(lesson, 0, lesson_step_count(lesson));
}

CPieceSet step_first_uses(const Step *step)
{
  return pieces_of_steps(step->lesson, step->index, step->index + 1) &
         ~pieces_of_steps(step->lesson, 0, step->index);
}
