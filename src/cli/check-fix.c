/* `rebote check STEP --code FILE.c`: the window's "Check my fix". */
#include "cli/request.h"
#include "i18n/i18n.h"
#include "tutor/words/verdict-words.h"

#include <stdio.h>

bool command_check_fix(const Call *call, GError **error)
{
  if (g_strv_length(call->names) > 1)
    return fail(error, ERROR_USAGE, _("did not expect “%s”; see rebote --help"), call->names[1]);
  const Step *step = NULL;
  if (!call_find_step(call, &step, error))
    return false;
  if (!step->bug)
    return fail(error, ERROR_USAGE,
                _("the step “%s” has no bug to fix; rebote bugs lists those that do"),
                call->names[0]);

  g_auto(Request) request = {0};
  if (!request_read(&request, call, error))
    return false;
  g_auto(Verdict) verdict = {0};
  const Rule *rule = request.code[step->bug->feature];
  if (!cases_judge(step, rule, &verdict, error))
    return false;

  g_autofree char *words = verdict_in_words(step, rule, &verdict);
  if (verdict.passed) {
    puts(words);
    return true;
  }
  g_autofree char *options = variation_as_options(step->machine.scene, &verdict.failing);
  g_autofree char *where =
    g_strdup_printf(_("It shows at tick %d of this case: %s"), verdict.tick, options);
  return fail(error, ERROR_FILE, "%s: %s\n%s", call->options->code, words, where);
}
