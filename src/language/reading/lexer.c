#include "language/reading/lexer.h"

enum {
  TAB_WIDTH = 4,
  LONGEST_WORD = 200,
};

bool word_is_one_of(const char *word, const char *list)
{
  size_t length = strlen(word);
  for (const char *at = list; length > 0 && (at = strstr(at, word)); at++)
    if ((at == list || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0'))
      return true;
  return false;
}

bool token_is_one_of(const Token *token, const char *list)
{
  return word_is_one_of(token->text, list);
}

static void add_words(Compiler *c, Role role, const char *list)
{
  for (const char *at = list; *at; at += strspn(at, " ")) {
    size_t length = strcspn(at, " ");
    word_for(c, at, length)->role = role;
    at += length;
  }
}

void lexer_add_keywords(Compiler *c)
{
  add_words(c, ROLE_KEYWORD,
            "if else while do for switch case default break continue return goto sizeof");
  add_words(c, ROLE_DECLARES,
            "void _Bool char short int long float double signed unsigned struct union enum "
            "typedef static extern auto register const volatile restrict inline");
  add_words(c, ROLE_REFUSED,
            "asm __asm __asm__ __attribute __attribute__ __extension__ typeof __typeof__ _Alignas "
            "_Alignof _Atomic _Complex _Generic _Imaginary _Noreturn _Pragma _Static_assert "
            "_Thread_local __int128");
}

static bool is_letter(const char *at)
{
  if ((guchar)*at < 0x80)
    return g_ascii_isalnum(*at) || *at == '_';
  gunichar letter = g_utf8_get_char(at);
  return g_unichar_isalpha(letter) || g_unichar_ismark(letter);
}

/* The length of a backslash that joins this line to the next, or 0. */
static int splice_at(const char *at)
{
  if (at[0] != '\\')
    return 0;
  int length = 1 + (int)strspn(at + 1, " \t\r");
  return at[length] == '\n' ? length + 1 : 0;
}

static const char *end_of_word(const char *at)
{
  while (is_letter(at))
    at = g_utf8_next_char(at);
  return at;
}

/* It takes in any letters too, so that "2x" is one token that can be explained. */
static const char *end_of_number(const char *at)
{
  while (is_letter(at) || *at == '.' || ((*at == '+' || *at == '-') && strchr("eEpP", at[-1])))
    at = g_utf8_next_char(at);
  return at;
}

/* NULL if the line ends first. */
static const char *end_of_quote(const char *at)
{
  char quote = *at++;
  while (*at && *at != '\n' && *at != quote)
    at += splice_at(at) ? splice_at(at) : 1 + (at[0] == '\\' && at[1]);
  return *at == quote ? at + 1 : NULL;
}

static const char *sign_at(const char *at)
{
  static const char longer[][4] = {
    "->", "==", "+=", "++", "&&", "||", "<=",  ">=",  "!=",  "-=", "--", "*=",
    "/=", "%=", "&=", "|=", "^=", "##", "...", "<<=", ">>=", "<<", ">>"};
  static const char single[] =
    "(\0)\0;\0,\0.\0=\0{\0}\0[\0]\0+\0-\0*\0/\0<\0>\0!\0&\0|\0?\0:\0%\0^\0~\0#";
  for (size_t i = 0; g_ascii_ispunct(at[1]) && i < G_N_ELEMENTS(longer); i++)
    if (at[0] == longer[i][0] && at[1] == longer[i][1] && (!longer[i][2] || at[2] == longer[i][2]))
      return longer[i];
  return memchr(single, *at, sizeof single);
}

static const char *copy_of(Compiler *c, const char *start, const char *end)
{
  return memcpy(take_scratch(c, (size_t)(end - start) + 1), start, (size_t)(end - start));
}

/* Fills in the token that starts here, and returns where it ends. */
static const char *read_token(Compiler *c, const char *at, Token *token)
{
  const char *end = NULL;
  if (g_ascii_isdigit(at[0]) || (at[0] == '.' && g_ascii_isdigit(at[1]))) {
    token->kind = TOKEN_NUMBER;
    end = end_of_number(at);
  } else if (is_letter(at)) {
    end = end_of_word(at);
    token->kind = end - at > LONGEST_WORD ? TOKEN_STRAY : TOKEN_WORD;
  } else if (*at == '"' || *at == '\'') {
    end = end_of_quote(at);
    token->kind = !end ? TOKEN_STRAY : *at == '"' ? TOKEN_STRING : TOKEN_CHARACTER;
    end = end ? end : at + strcspn(at, "\n");
  } else if (at[0] == '/' && at[1] == '*') {
    token->kind = TOKEN_STRAY;
    token->text = "/*";
    return at + strlen(at);
  } else if ((token->text = sign_at(at))) {
    token->kind = TOKEN_SIGN;
    return at + strlen(token->text);
  } else {
    token->kind = TOKEN_STRAY;
    end = g_utf8_next_char(at);
  }

  if (token->kind == TOKEN_WORD)
    token->word = word_for(c, at, (size_t)(end - at));
  token->text = token->word ? token->word->text : copy_of(c, at, end);
  return end;
}

static const char *end_of_comment(const char *at)
{
  if (at[1] == '/') {
    while (*at && *at != '\n')
      at += MAX(splice_at(at), 1);
    return at;
  }
  for (at += 2; *at; at++)
    if (at[0] == '*' && at[1] == '/')
      return at + 2;
  return NULL;
}

static int indentation_of(const char *line)
{
  int columns = 0;
  for (; *line == ' ' || *line == '\t'; line++)
    columns += *line == ' ' ? 1 : TAB_WIDTH - columns % TAB_WIDTH;
  return MIN(columns, G_MAXUINT16);
}

/* Passes over spaces and comments, and notes in the token what they say about its place. */
static const char *skip_space(const char *at, Token *token)
{
  for (const char *end = NULL;; token->follows_space = true) {
    if (*at == '\n') {
      token->starts_line = true;
      token->indentation = (guint16)indentation_of(++at);
    } else if (g_ascii_isspace(*at) || *at == '\v') {
      at++;
    } else if (splice_at(at)) {
      at += splice_at(at);
    } else if (at[0] == '\xEF' && g_str_has_prefix(at, "\uFEFF")) {
      at += strlen("\uFEFF");
    } else if (at[0] == '/' && (at[1] == '/' || at[1] == '*') && (end = end_of_comment(at))) {
      at = end;
    } else {
      return at;
    }
  }
}

Token *token_new_end(Compiler *c, Span span)
{
  Token *end = SCRATCH(Token);
  *end = (Token){.kind = TOKEN_END, .starts_line = true, .span = span, .text = "", .next = end};
  return end;
}

Token *lex_source(Compiler *c)
{
  const char *text = c->source->text;
  Token first = {0};
  Token *last = &first;
  for (const char *at = text;;) {
    Token *token = SCRATCH(Token);
    token->starts_line = at == text;
    token->indentation = last->indentation;
    const char *start = skip_space(at, token);
    if (!*start)
      break;
    at = read_token(c, start, token);
    token->span = (Span){(int)(start - text), (int)(at - text)};
    last = last->next = token;
  }
  int end = MAX(last->span.end, c->source->own_start);
  last->next = token_new_end(c, (Span){end, end});
  return first.next;
}

Token *lex_one(Compiler *c, const char *text, Span span)
{
  Token *token = SCRATCH(Token);
  token->span = span;
  token->from_macro = true;
  return *text && !*read_token(c, text, token) && token->kind != TOKEN_STRAY ? token : NULL;
}
