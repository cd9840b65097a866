#include "class/reports.h"

#include "engine/text.h"
#include "game/dialect.h"
#include "i18n/i18n.h"
#include "store/save-file.h"

#include <string.h>

char *class_page_of_games(const Class *class, GPtrArray *left_out, GError **error)
{
  g_autoptr(GArray) games = g_array_new(FALSE, FALSE, sizeof(PageGame));
  for (guint i = 0; i < class->pupils->len; i++) {
    const Pupil *pupil = class_pupil(class, i);
    g_autofree char *file = printable(pupil->files[0]);
    for (guint j = 0; j < pupil->games->len; j++) {
      const PageGame *game = &g_array_index(pupil->games, PageGame, j);
      Remarks remarks;
      g_autoptr(Program) program = game_compile(game->source, &remarks);
      if (program)
        g_array_append_vals(games, game, 1);
      else
        g_ptr_array_add(left_out,
                        g_strdup_printf(_("%s: “%s” is left out, for a mistake on line %d"), file,
                                        game->title, remarks.mistake.line));
    }
  }
  if (games->len == 0) {
    fail(error, ERROR_FILE, _("nobody in this class has a game that runs"));
    return NULL;
  }
  g_autofree char *title = class_title(class);
  return page_of_games(title, (const PageGame *)games->data, (int)games->len, error);
}

bool class_save(Class *class, const char *path, GPtrArray *left_out, GError **error)
{
  g_autofree char *lower = g_ascii_strdown(path, -1);
  if (g_str_has_suffix(lower, ".pdf"))
    return class_save_sheets(class, path, error);
  if (!g_str_has_suffix(lower, ".csv") && !name_is_page(path))
    return fail(error, ERROR_USAGE, _("a class is saved as .csv, .pdf or .html, not as “%s”"),
                path);
  g_autofree char *text =
    name_is_page(path) ? class_page_of_games(class, left_out, error) : class_table(class);
  return text && save_file(path, text, strlen(text), error);
}
