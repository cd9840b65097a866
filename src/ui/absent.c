/* Takes the place of this folder in a build with -Dwindow=disabled. */
#include "engine/error.h"
#include "i18n/i18n.h"
#include "ui/app.h"

bool app_run(G_GNUC_UNUSED const Opening *opening, GError **error)
{
  return fail(error, ERROR_FILE,
              _("cannot open a window, since there is no display; see rebote --help"));
}
