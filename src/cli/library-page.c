/* `rebote library`: all that a game can use, as Markdown or as a sheet to print. */
#include "cli/commands.h"
#include "game/frame.h"
#include "i18n/i18n.h"
#include "print/library-sheet.h"
#include "workshop/writing/reference.h"

#include <stdio.h>

static void print_colours(void)
{
  for (const NamedColour *each = named_colours; each < named_colours + NAMED_COLOUR_COUNT; each++)
    printf("- `%s`, `%c`: %s\n", each->name, each->letter, colour_in_words(each->name));
  puts("");
}

bool command_library(const Call *call, GError **error)
{
  if (call->options->output)
    return path_is_for_pdf(call->options->output, error) &&
           library_sheet_save(call->options->output, error);
  printf("# %s\n\n", _("All that a game can use"));
  printf(_("Written by `rebote %s`."), "library");
  printf(" %s\n",
         _("Each example is a whole game. `rebote library -o FILE.pdf` makes one page to print."));
  for (const ReferenceRow *row = reference_rows; row->form; row++) {
    if (row == reference_rows || row[-1].topic != row->topic)
      printf("\n## %s\n", reference_topic_title(row->topic));
    printf("\n### `%s`\n\n%s\n\n", _(row->form), _(row->meaning));
    if (reference_row_lists_colours(row))
      print_colours();
    g_autofree char *game = snippet_as_game(&row->example);
    printf("```c\n%s```\n", game);
  }
  return true;
}
