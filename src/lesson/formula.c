#include "lesson/formula.h"

#include "engine/names.h"
#include "engine/text.h"
#include "game/frame.h"
#include "i18n/i18n.h"
#include "maths/maths.h"

#include <math.h>
#include <string.h>

static double sign(double value)
{
  return value > 0 ? 1 : value < 0 ? -1 : 0;
}

static const struct {
  const char *name;
  FormulaKind kind;
  double (*of)(double value);
} functions[] = {
  {.name = "abs", .kind = FORMULA_FUNCTION, .of = fabs},
  {.name = "sign", .kind = FORMULA_FUNCTION, .of = sign},
  {.name = "sqrt", .kind = FORMULA_FUNCTION, .of = sqrt},
  {.name = "floor", .kind = FORMULA_FUNCTION, .of = floor},
  {.name = "sin", .kind = FORMULA_FUNCTION, .of = maths_sin},
  {.name = "cos", .kind = FORMULA_FUNCTION, .of = maths_cos},
  {.name = "previous", .kind = FORMULA_PREVIOUS},
  {.name = "start", .kind = FORMULA_START},
  {.name = "change", .kind = FORMULA_CHANGE},
};

typedef struct {
  const Scene *scene;
  const Study *study;
  const char *text;
  const char *next;
  int terms;
  bool in_the_past;
  GError **error;
} Parser;

void formula_free(Formula *formula)
{
  g_clear_pointer(&formula->left, formula_free);
  g_clear_pointer(&formula->right, formula_free);
  g_free(formula);
}

static Formula *formula_new(Formula formula)
{
  return g_memdup2(&formula, sizeof formula);
}

/* Takes both sides. NULL if `right` is. */
static Formula *operation_new(Formula *left, char operation, Formula *right)
{
  if (right)
    return formula_new(
      (Formula){.kind = FORMULA_OPERATION, .sign = operation, .left = left, .right = right});
  formula_free(left);
  return NULL;
}

/* The next character, if it is one of these; else 0. */
static char take(Parser *parser, const char *wanted)
{
  parser->next += strspn(parser->next, " ");
  if (!*parser->next || !strchr(wanted, *parser->next))
    return '\0';
  return *parser->next++;
}

/* All up to the next sign or bracket. The sign in 1e-3 is part of its number. */
static char *take_word(Parser *parser)
{
  const char *word = parser->next;
  const char *end = word + strcspn(word, "+-*/()");
  if (g_ascii_isdigit(*word) && end[-1] == 'e' && (*end == '-' || *end == '+'))
    end += 1 + strcspn(end + 1, "+-*/()");
  parser->next = end;
  return g_strstrip(g_strndup(word, end - word));
}

static Formula *malformed(Parser *parser)
{
  fail(parser->error, ERROR_FILE, _("a number, a name, a sign or a bracket is missing in “%s”"),
       parser->text);
  return NULL;
}

static Formula *parse_name(Parser *parser, const char *word)
{
  if (g_str_equal(word, "tick"))
    return formula_new((Formula){.kind = FORMULA_TICK});
  int colour = names_find(NAMES(named_colours, NAMED_COLOUR_COUNT), word, "", NULL);
  if (colour >= 0 && scene_is_game(parser->scene) &&
      scene_find_quantity(parser->scene, word, NULL) < 0)
    return formula_new((Formula){.number = named_colours[colour].colour});
  const Study *study = parser->study;
  Names figures = study ? NAMES(study->figures, study->figure_count) : (Names){0};
  bool is_figure =
    scene_find_quantity(parser->scene, word, NULL) < 0 && names_nearest(figures, word);
  int index = is_figure ? names_find(figures, word, _("unknown quantity"), parser->error)
                        : scene_find_quantity(parser->scene, word, parser->error);
  if (index < 0)
    return NULL;
  return formula_new(
    (Formula){.kind = is_figure ? FORMULA_FIGURE : FORMULA_QUANTITY, .index = index});
}

static Formula *parse_sum(Parser *parser);

/* After its opening bracket. */
static Formula *parse_bracketed(Parser *parser)
{
  g_autoptr(Formula) inner = parse_sum(parser);
  return !inner || take(parser, ")") ? g_steal_pointer(&inner) : malformed(parser);
}

static Formula *parse_call(Parser *parser, const char *name)
{
  int index = names_find(NAMES(functions, G_N_ELEMENTS(functions)), name, _("unknown function"),
                         parser->error);
  if (index < 0)
    return NULL;
  FormulaKind kind = functions[index].kind;
  bool was_in_the_past = parser->in_the_past;
  if (kind != FORMULA_FUNCTION && was_in_the_past) {
    fail(parser->error, ERROR_FILE, _("previous, start and change cannot go inside one another"));
    return NULL;
  }
  parser->in_the_past |= kind != FORMULA_FUNCTION;
  Formula *inner = parse_bracketed(parser);
  parser->in_the_past = was_in_the_past;
  return inner ? formula_new((Formula){.kind = kind, .index = index, .left = inner}) : NULL;
}

static Formula *negated(Formula *formula)
{
  if (!formula || formula->kind != FORMULA_NUMBER)
    return operation_new(formula_new((Formula){.number = -1}), '*', formula);
  formula->number = -formula->number;
  return formula;
}

/* term: ("+" | "-") term | "(" sum ")" | function "(" sum ")" | name | number */
static Formula *parse_term(Parser *parser)
{
  if (++parser->terms > MAX_TERMS) {
    fail(parser->error, ERROR_FILE, _("one side of a comparison can have at most %d terms"),
         MAX_TERMS);
    return NULL;
  }
  char mark = take(parser, "+-(");
  if (mark == '(')
    return parse_bracketed(parser);
  if (mark)
    return mark == '-' ? negated(parse_term(parser)) : parse_term(parser);

  g_autofree char *word = take_word(parser);
  if (word[0] == '\0')
    return malformed(parser);
  if (g_ascii_isalpha(word[0]))
    return take(parser, "(") ? parse_call(parser, word) : parse_name(parser, word);
  Formula number = {.kind = FORMULA_NUMBER};
  return number_parse(word, &number.number, parser->error) ? formula_new(number) : NULL;
}

/* product: term (("*" | "/") term)* */
static Formula *parse_product(Parser *parser)
{
  Formula *product = parse_term(parser);
  for (char operation; product && (operation = take(parser, "*/"));)
    product = operation_new(product, operation, parse_term(parser));
  return product;
}

/* sum: product (("+" | "-") product)* */
static Formula *parse_sum(Parser *parser)
{
  Formula *sum = parse_product(parser);
  for (char operation; sum && (operation = take(parser, "+-"));)
    sum = operation_new(sum, operation, parse_product(parser));
  return sum;
}

/* Not g_string_replace(), which moves all the rest of the text for each one. */
static char *with_plain_minuses(const char *text)
{
  static const char *const minus[] = {"−", NULL};
  GString *plain = g_string_new(NULL);
  while (*text) {
    size_t length = prefix_length(text, minus);
    g_string_append_len(plain, length > 0 ? "-" : text, 1);
    text += MAX(length, 1);
  }
  return g_string_free(plain, FALSE);
}

Formula *formula_parse(const Scene *scene, const Study *study, const char *text, GError **error)
{
  g_autofree char *plain = with_plain_minuses(text);
  Parser parser = {.scene = scene, .study = study, .text = text, .next = plain, .error = error};
  g_autoptr(Formula) formula = parse_sum(&parser);
  return !formula || *parser.next == '\0' ? g_steal_pointer(&formula) : malformed(&parser);
}

const char *formula_function_name(const Formula *formula)
{
  return functions[formula->index].name;
}

bool formulas_match(const Formula *a, const Formula *b)
{
  if (!a || !b)
    return a == b;
  return a->kind == b->kind && a->index == b->index && a->number == b->number &&
         a->sign == b->sign && formulas_match(a->left, b->left) &&
         formulas_match(a->right, b->right);
}

void formula_add_needs(const Formula *formula, Needs *needs)
{
  if (!formula)
    return;
  if (formula->kind == FORMULA_QUANTITY)
    needs->quantities[formula->index] = true;
  needs->figures |= formula->kind == FORMULA_FIGURE;
  needs->past |= formula->kind >= FORMULA_PREVIOUS;
  formula_add_needs(formula->left, needs);
  formula_add_needs(formula->right, needs);
}

void readings_take(Readings *readings, const Scene *scene, const State *state,
                   const Findings *findings)
{
  readings->tick = state->tick;
  readings->findings = findings;
  for (int i = 0; i < scene->quantities->count; i++)
    readings->values[i] = state_get(state, scene, i);
}

static double operate(double left, char operation, double right)
{
  switch (operation) {
  case '+':
    return left + right;
  case '-':
    return left - right;
  case '*':
    return left * right;
  default:
    return left / right;
  }
}

double formula_value(const Formula *formula, const Readings *now, const Past *past)
{
  const Formula *left = formula->left;
  switch (formula->kind) {
  case FORMULA_QUANTITY:
    return now->values[formula->index];
  case FORMULA_FIGURE:
    return now->findings ? now->findings->values[formula->index] : NAN;
  case FORMULA_TICK:
    return now->tick;
  case FORMULA_OPERATION:
    return operate(formula_value(left, now, past), formula->sign,
                   formula_value(formula->right, now, past));
  case FORMULA_FUNCTION:
    return functions[formula->index].of(formula_value(left, now, past));
  case FORMULA_PREVIOUS:
    return formula_value(left, &past->previous, past);
  case FORMULA_START:
    return formula_value(left, &past->start, past);
  case FORMULA_CHANGE:
    return formula_value(left, now, past) - formula_value(left, &past->previous, past);
  default:
    return formula->number;
  }
}
