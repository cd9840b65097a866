/* Writes a page. reading.c reads one. */
#include "web/page.h"

#include "config.h"
#include "engine/error.h"
#include "game/dialect.h"
#include "i18n/i18n.h"
#include "web/json.h"
#include "web/program-data.h"
#include "web/script.h"

#include <string.h>

static const unsigned char layout[] = {
#include "page.html.inc"
  0};

static const unsigned char loader[] = {
#include "loader.js.inc"
  0};

static const unsigned char style[] = {
#include "page.css.inc"
  0};

/* In Base64, a text cannot be taken for markup, and outlives a change of line ends. */
static void add_attribute(GString *html, const char *name, const char *text)
{
  g_autofree char *base64 = g_base64_encode((const guchar *)text, strlen(text));
  g_string_append_printf(html, " data-%s=\"%s\"", name, base64);
}

static void add_game(GString *html, const PageGame *game, const Program *program)
{
  g_string_append(html, "<template");
  add_attribute(html, "title", game->title);
  add_attribute(html, "author", game->author ? game->author : "");
  add_attribute(html, "source", game->source);
  g_autoptr(GString) json = g_string_new("");
  game_write_data(json, program);
  g_autofree char *packed = text_packed(json);
  g_string_append_printf(html, " data-packed=\"%s\"></template>\n", packed);
}

/* By this the page's policy allows its own script and style, and no other. */
static char *fingerprint(const char *text)
{
  g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
  g_checksum_update(checksum, (const guchar *)text, -1);
  guint8 digest[32];
  g_checksum_get_digest(checksum, digest, &(gsize){sizeof digest});
  g_autofree char *base64 = g_base64_encode(digest, sizeof digest);
  return g_strconcat("sha256-", base64, NULL);
}

typedef struct {
  const char *name, *html;
} Filling;

static gboolean fill_blank(const GMatchInfo *match, GString *html, void *fillings)
{
  g_autofree char *name = g_match_info_fetch(match, 1);
  const Filling *filling = fillings;
  while (!g_str_equal(filling->name, name))
    filling++;
  g_string_append(html, filling->html);
  return FALSE;
}

static char *fill_layout(const char *heading, const char *games, const GString *script)
{
  g_autofree char *valid_heading = g_utf8_make_valid(heading, -1);
  g_autofree char *marked_heading = g_markup_escape_text(valid_heading, -1);
  g_autofree char *notice =
    g_markup_escape_text(_("To play, open this file in an up-to-date web browser."), -1);
  g_autofree char *style_hash = fingerprint((const char *)style);
  g_autofree char *script_hash = fingerprint(script->str);
  g_autofree char *loader_hash = fingerprint((const char *)loader);
  g_autofree char *packed_script = text_packed(script);
  Filling fillings[] = {
    {"language", language_code(language_current())},
    {"version", VERSION},
    {"heading", marked_heading},
    {"notice", notice},
    {"style", (const char *)style},
    {"style-hash", style_hash},
    {"loader", (const char *)loader},
    {"loader-hash", loader_hash},
    {"script", packed_script},
    {"script-hash", script_hash},
    {"games", games},
  };
  g_autoptr(GRegex) blanks =
    g_regex_new("\\{\\{(.*?)\\}\\}", G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
  return g_regex_replace_eval(blanks, (const char *)layout, -1, 0, G_REGEX_MATCH_DEFAULT,
                              fill_blank, fillings, NULL);
}

/* `faulty` gets the game that has a mistake, if one has. */
static char *write_page(const char *heading, const PageGame *games, int count,
                        const PageGame **faulty, GError **error)
{
  g_autoptr(GPtrArray) programs = g_ptr_array_new_with_free_func((GDestroyNotify)program_free);
  g_autoptr(GString) held = g_string_new("");
  for (const PageGame *game = games; game < games + count; game++) {
    Remarks remarks;
    Program *program = game_compile(game->source, &remarks);
    if (!program) {
      *faulty = game;
      fail(error, ERROR_RULE, "%d: %s", remarks.mistake.line, remarks.mistake.text);
      return NULL;
    }
    g_ptr_array_add(programs, program);
    add_game(held, game, program);
  }
  g_autoptr(GString) script = g_string_append(script_new(programs), "openPage();\n");
  g_autofree char *page = fill_layout(count == 1 ? games->title : heading, held->str, script);
  if (strlen(page) <= MAX_PAGE_BYTES)
    return g_steal_pointer(&page);
  fail(error, ERROR_FILE, _("the page would be over the limit of %d MB"), MAX_PAGE_BYTES >> 20);
  return NULL;
}

char *page_of_game(const char *title, const char *source, GError **error)
{
  const PageGame game = {.title = (char *)title, .source = (char *)source};
  return write_page(title, &game, 1, &(const PageGame *){NULL}, error);
}

char *page_of_games(const char *heading, const PageGame *games, int count, GError **error)
{
  const PageGame *faulty = NULL;
  char *page = write_page(heading, games, count, &faulty, error);
  if (faulty)
    g_prefix_error(error, "%s:", faulty->title);
  return page;
}
