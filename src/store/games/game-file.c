#include "store/games/game-file.h"

#include "i18n/i18n.h"
#include "lesson/text-file.h"
#include "store/save-file.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define BYTE_ORDER_MARK "\uFEFF"

/* Far more than compiles, so that a game which has grown too long can be opened and mended. */
enum {
  MOST_MEGABYTES = 16,
};

char *game_file_read(const char *path, GError **error)
{
  return text_file_read(path, MOST_MEGABYTES << 20, error);
}

char *game_text_plain(const char *text)
{
  while (g_str_has_prefix(text, BYTE_ORDER_MARK))
    text += strlen(BYTE_ORDER_MARK);
  return with_plain_line_ends(g_strdup(text));
}

bool game_file_write(const char *path, const char *text, GError **error)
{
  g_autofree char *old = NULL;
  if (g_file_get_contents(path, &old, NULL, NULL) && g_access(path, W_OK) != 0)
    return fail(error, ERROR_FILE, _("cannot save %s: %s"), path, _("the file is read-only"));

  bool has_returns = old && strstr(old, "\r\n");
  g_autoptr(GString) bytes =
    g_string_new(old && g_str_has_prefix(old, BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "");
  for (const char *at = text; *at; at++) {
    if (*at == '\n' && has_returns)
      g_string_append_c(bytes, '\r');
    g_string_append_c(bytes, *at);
  }
  if (bytes->len > MOST_MEGABYTES << 20)
    return fail(error, ERROR_FILE, _("%s: the file is over the limit of %d MB"), path,
                MOST_MEGABYTES);
  return save_file(path, bytes->str, bytes->len, error);
}
