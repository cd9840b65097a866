/* Habits from Spanish, from maths, and from Python, JavaScript, Java and C++. */
#include "language/advice/advice.h"

typedef struct {
  const char *words; /* with a space between each two */
  const char *in_c;
  bool is_certain; /* swapping the word is all that it takes */
} Translation;

static const Translation words[] = {
  {.words = "si Si", .in_c = "if", .is_certain = true},
  {.words = "sino Sino", .in_c = "else", .is_certain = true},
  {.words = "elif elseif elsif", .in_c = "else if", .is_certain = true},
  {.words = "mientras Mientras", .in_c = "while", .is_certain = true},
  {.words = "para Para foreach repeat repetir", .in_c = "for"},
  {.words = "devolver retornar devuelve", .in_c = "return", .is_certain = true},
  {.words = "verdadero cierto Verdadero", .in_c = "true", .is_certain = true},
  {.words = "falso Falso", .in_c = "false", .is_certain = true},
  {.words = "null nil None nullptr nulo undefined", .in_c = "NULL", .is_certain = true},
  {.words = "let var local real decimal number numero número",
   .in_c = "double",
   .is_certain = true},
  {.words = "entero integer Integer", .in_c = "int", .is_certain = true},
  {.words = "boolean Boolean booleano", .in_c = "bool", .is_certain = true},
  {.words = "string String str texto cadena", .in_c = "const char *", .is_certain = true},
  {.words = "def function func fn funcion función", .in_c = "void", .is_certain = true},
  {.words = "class clase", .in_c = "struct"},
  {.words = "not no", .in_c = "!"},
  {.words = "π M_Pi", .in_c = "PI", .is_certain = true},
  {.words = "min", .in_c = "fmin", .is_certain = true},
  {.words = "max", .in_c = "fmax", .is_certain = true},
  {.words = "sen seno", .in_c = "sin", .is_certain = true},
  {.words = "coseno", .in_c = "cos", .is_certain = true},
  {.words = "raiz raíz", .in_c = "sqrt", .is_certain = true},
  {.words = "ln", .in_c = "log", .is_certain = true},
  {.words = "random randint azar aleatorio", .in_c = "rand"},
  {.words = "print fprintf println cout console System imprimir escribir mostrar",
   .in_c = "printf"},
};

static const Translation operators[] = {
  {.words = "and AND y Y", .in_c = "&&", .is_certain = true},
  {.words = "or OR o O", .in_c = "||", .is_certain = true},
  {.words = "mod MOD", .in_c = "%", .is_certain = true},
  {.words = "is es", .in_c = "==", .is_certain = true},
  {.words = "x", .in_c = "*"},
};

static void check_translations(Compiler *c, const Token *token, const Translation *rows,
                               size_t count)
{
  for (const Translation *row = rows; row < rows + count; row++) {
    if (!token_is_one_of(token, row->words))
      continue;
    if (row->is_certain)
      offer_instead(c, token, row->in_c);
    refuse(c, token->span, N_("There is no “%s” here: write “%s”."), SPELL(token), row->in_c);
  }
}

/* Math.floor is floor, and Math.abs is fabs. */
static void check_maths_object(Compiler *c, const Token *object)
{
  const Token *member = object->next->next;
  if (!token_is_one_of(object, "Math math Mathf std") || !token_is_one_of(object->next, ". :"))
    return;
  member = token_is(member, ":") ? member->next : member;
  GString *plain = g_string_assign(c->buffer, member->text);
  g_string_ascii_down(plain);
  if (word_is_one_of(plain->str, "abs min max"))
    g_string_prepend_c(plain, 'f');
  if (g_str_equal(plain->str, "pi"))
    g_string_ascii_up(plain);
  if (g_str_equal(plain->str, "random"))
    g_string_assign(plain, "rand");

  Span span = span_over(object->span, member->span);
  const Word *word = g_hash_table_lookup(c->words, plain->str);
  if (word && (word->binding || word->macro) && !token_is(member, "random"))
    offer(c, span, plain->str);
  refuse(c, span, N_("There is no “%s” here: write “%s”."), source_excerpt(c->source, span).text,
         excerpt_of(plain->str, plain->len).text);
}

/* Parts of C's own library that a game here has no use for, or may not have. */
static void check_missing_library(Compiler *c, const Token *name)
{
  if (token_is_one_of(name, "malloc calloc realloc free alloca new"))
    refuse(
      c, name->span,
      N_("Rebote has no “%s”. Declare an array with room for the most that you need, and count "
         "how many are in use."),
      name->text);
  if (token_is_one_of(name, "scanf getchar getch gets fgets cin input leer"))
    refuse(c, name->span,
           N_("Rebote has no “%s”: a game never waits for typing. Look at the keys in each tick, "
              "as in “if (pressed('A'))”."),
           name->text);
  if (token_is_one_of(name, "sleep Sleep usleep delay wait esperar"))
    refuse(c, name->span,
           N_("Rebote has no “%s”: a game never waits. Count ticks in a variable instead."),
           name->text);
  const Token *after = name->next->partner ? name->next->partner->next : name;
  if (token_is(name, "srand") && token_is(after, ";") && token_is_one_of(c->previous, "; { }"))
    offer(c, span_over(name->span, after->span), "");
  if (token_is_one_of(name, "srand time clock"))
    refuse(
      c, name->span,
      N_("Rebote has no “%s”. Chance is already seeded, and time is counted in ticks, so that a "
         "run can be rewound."),
      name->text);
  if (token_is_one_of(
        name,
        "atof bsearch div frexp ldexp memchr modf sscanf strcspn strdup strncat strrchr strspn "
        "strtod strtok strtol tanh va_arg va_start"))
    refuse(c, name->span, N_("“%s” is part of C's library, but not of Rebote's."), name->text);
  if (token_is_one_of(name, "len length size"))
    refuse(c, name->span,
           N_("C has no “%s”: an array does not know how much of it is in use. Use the variable "
              "that counts that."),
           name->text);
  if (token_is_one_of(name, "fopen system exit abort getenv"))
    refuse(c, name->span, N_("Rebote has no “%s”: a program cannot reach outside its game."),
           name->text);
}

void check_foreign_word(Compiler *c, const Token *name)
{
  const Token *next = name->next;
  if (token_is_one_of(name, "L u U") && next->kind != TOKEN_SIGN && tokens_touch(name, next))
    refuse_feature(c, name->span, _("wide letters"));
  if (token_is_one_of(name, "then entonces begin"))
    refuse(c, name->span, N_("C has no “%s” here. What is to be done goes between “{” and “}”."),
           name->text);
  /* Followed by "=", it is a variable that was never declared. */
  if (is_being_changed(name))
    return;
  check_maths_object(c, name);
  if (token_is(next, "(") || token_is_one_of(name, "new cin"))
    check_missing_library(c, name);
  if (token_is_one_of(next, "( .") || !token_is_one_of(name, "min max random"))
    check_translations(c, name, words, G_N_ELEMENTS(words));
}

void check_foreign_operator(Compiler *c, const Token *token)
{
  if (token_is_one_of(token, "in en"))
    refuse(c, token->span, N_("C has no “%s”. Look at each item in turn, with a “for”."),
           token->text);
  /* In "2 y;" or "2 y + 1" it is the variable y, with a sign missing before it. */
  const Token *next = token->next;
  if (next->kind != TOKEN_SIGN || token_is_one_of(next, "( !"))
    check_translations(c, token, operators, G_N_ELEMENTS(operators));
}
