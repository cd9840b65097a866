/* `rebote worksheet` and `rebote guide`: what a teacher prints. */
#include "cli/commands.h"
#include "i18n/i18n.h"
#include "print/guide/guide.h"
#include "print/worksheet.h"

#include <stdio.h>
#include <string.h>

bool path_is_for_pdf(const char *path, GError **error)
{
  const char *ending = strrchr(path, '.');
  return (ending && g_ascii_strcasecmp(ending, ".pdf") == 0) ||
         fail(error, ERROR_USAGE, _("“%s” must end in .pdf"), path);
}

bool command_worksheet(const Call *call, GError **error)
{
  const char *path = call->options->output;
  if (!call->names[0])
    return fail(error, ERROR_USAGE, _("name a lesson; rebote list shows them all"));
  bool named_step = false;
  const Step *step = library_find_step(call->library, call->names[0], &named_step, error);
  if (!step)
    return false;
  if (named_step && call->options->steps)
    return fail(error, ERROR_USAGE, _("--%s does not go with “%s”"), "steps", call->names[0]);
  if (!path)
    return fail(error, ERROR_USAGE, _("say where to save the worksheet, with -o FILE.pdf"));
  Worksheet form = {.answers = call->options->answers,
                    .compact = call->options->compact,
                    .steps = named_step ? step->id : call->options->steps};
  return path_is_for_pdf(path, error) && worksheet_save(step->lesson, form, path, error);
}

bool command_guide(const Call *call, GError **error)
{
  const char *name = call->names[0];
  const char *path = call->options->output;
  const Lesson *only = name ? library_find_lesson(call->library, name, error) : NULL;
  if (name && !only)
    return false;
  if (path)
    return path_is_for_pdf(path, error) && guide_save(call->library, only, path, error);
  g_autoptr(Document) guide = guide_new(call->library, only, error);
  if (!guide)
    return false;
  g_autofree char *markdown = document_as_markdown(guide);
  fputs(markdown, stdout);
  return true;
}
