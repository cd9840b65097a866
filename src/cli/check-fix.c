/* `rebote check STEP --code FILE.c`: the window's "Check my fix". */
#include "cli/request.h"
#include "i18n/i18n.h"
#include "lesson/markup.h"
#include "tutor/words/verdict-words.h"

#include <stdio.h>

/* The lines that follow the verdict: its case, and the steps that it links to. */
static char *more_about(const Step *step, const Verdict *verdict)
{
  GString *lines = g_string_new(NULL);
  g_autofree char *options = variation_as_options(step->machine.scene, &verdict->failing);
  if (verdict->tried > 0)
    g_string_append_printf(g_string_append_c(lines, '\n'),
                           _("It shows at tick %d of this case: %s"), verdict->tick, options);
  const Passage *sentence = verdict_sentence(step, verdict);
  g_auto(GStrv) addresses = markup_step_links(sentence ? sentence->title_markup : "");
  for (char **address = addresses; *address; address++)
    g_string_append_printf(g_string_append_c(lines, '\n'), _("See: rebote %s"), *address);
  return g_string_free(lines, FALSE);
}

bool command_check_fix(const Call *call, GError **error)
{
  if (g_strv_length(call->names) > 1)
    return fail(error, ERROR_USAGE, _("did not expect “%s”; see rebote --help"), call->names[1]);
  const Step *step = NULL;
  if (!call_find_step(call, &step, error))
    return false;
  if (!step->bug && !step->exercise)
    return fail(error, ERROR_USAGE,
                _("the step “%s” has no bug to fix; rebote bugs lists those that do"),
                call->names[0]);

  g_auto(Request) request = {0};
  if (!request_read(&request, call, error))
    return false;
  g_auto(Verdict) verdict = {0};
  const Rule *rule = request.code[step_asked_feature(step)];
  if (!cases_judge(step, rule, &verdict, error))
    return false;

  g_autofree char *words = verdict_in_words(step, rule, &verdict);
  if (verdict.passed) {
    puts(words);
    return true;
  }
  g_autofree char *more = more_about(step, &verdict);
  return fail(error, ERROR_FILE, "%s: %s%s", call->options->code, words, more);
}
