#include "store/mode.h"

#include "engine/names.h"
#include "i18n/i18n.h"

static const char *const mode_names[MODE_COUNT] = {
  [MODE_BUGGY] = "buggy",
  [MODE_FIXED] = "fixed",
  [MODE_BOTH] = "both",
};

const char *mode_name(Mode mode)
{
  return mode_names[mode];
}

bool mode_parse(const char *name, Mode *mode, GError **error)
{
  int found = names_find(NAMES(mode_names, MODE_COUNT), name, _("unknown mode"), error);
  if (found >= 0)
    *mode = found;
  return found >= 0;
}

bool mode_shows(Mode mode, const Step *step, Version version)
{
  Piece piece = step_piece(step);
  return piece_shows(&piece, mode, version);
}
