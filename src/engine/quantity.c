#include "engine/quantity.h"

#include "i18n/i18n.h"

#include <limits.h>
#include <math.h>

typedef struct {
  const char *symbol;
  double scale;
  bool attached; /* written straight after the number, and never left out */
} UnitLook;

static const UnitLook units[] = {
  [UNIT_NONE] = {.symbol = "", .scale = 1, .attached = true},
  [UNIT_PIXELS] = {.symbol = "px", .scale = 1},
  [UNIT_PIXELS_PER_TICK] = {.symbol = N_("px/tick"), .scale = 1},
  [UNIT_PIXELS_PER_TICK2] = {.symbol = N_("px/tick²"), .scale = 1},
  [UNIT_PIXELS_PER_SECOND] = {.symbol = "px/s", .scale = 1},
  [UNIT_PIXELS_PER_SECOND2] = {.symbol = "px/s²", .scale = 1},
  [UNIT_RADIANS] = {.symbol = "°", .scale = 180 / PI, .attached = true},
  [UNIT_RADIANS_PER_TICK] = {.symbol = N_("°/tick"), .scale = 180 / PI, .attached = true},
  [UNIT_DEGREES] = {.symbol = "°", .scale = 1, .attached = true},
  [UNIT_SHARE] = {.symbol = "%", .scale = 100, .attached = true},
  [UNIT_TICKS] = {.symbol = N_("ticks"), .scale = 1},
  [UNIT_SECONDS] = {.symbol = "s", .scale = 1},
  [UNIT_MILLISECONDS] = {.symbol = "ms", .scale = 1},
  [UNIT_PER_SECOND] = {.symbol = N_("per second"), .scale = 1},
  [UNIT_CELLS] = {.symbol = N_("cells"), .scale = 1},
};

/* Whole numbers stop well short of INT_MAX, so that a rule can add to one without overflow. */
static const double LARGEST_WHOLE = 1e6;

double quantity_read(const Quantity *quantity, const void *scene_state)
{
  const void *field = (const char *)scene_state + quantity->field.offset;
  switch (quantity->field.storage) {
  case STORED_AS_INT:
    return *(const int *)field;
  case STORED_AS_BOOL:
    return *(const unsigned char *)field != 0;
  default:
    return *(const double *)field;
  }
}

void quantity_write(const Quantity *quantity, void *scene_state, double value)
{
  void *field = (char *)scene_state + quantity->field.offset;
  switch (quantity->field.storage) {
  case STORED_AS_INT:
    *(int *)field = (int)round(clamp(value, INT_MIN, INT_MAX));
    break;
  case STORED_AS_BOOL:
    *(bool *)field = value != 0;
    break;
  default:
    *(double *)field = value;
  }
}

bool quantity_accepts(const Quantity *quantity, double value, GError **error)
{
  Storage storage = quantity->field.storage;
  if (storage == STORED_AS_BOOL && value != 0 && value != 1)
    return fail(error, ERROR_USAGE, _("“%s” is 0 or 1, not %s"), quantity->name,
                number_exact(value).text);
  if (storage == STORED_AS_INT && (value != round(value) || fabs(value) > LARGEST_WHOLE))
    return fail(error, ERROR_USAGE, _("“%s” is a whole number up to a million, not %s"),
                quantity->name, number_exact(value).text);
  return true;
}

const char *unit_symbol(Unit unit)
{
  return _(units[unit].symbol);
}

const char *unit_name(Unit unit)
{
  if (unit == UNIT_RADIANS || unit == UNIT_DEGREES)
    return _("degrees");
  return unit == UNIT_SHARE ? _("per cent") : unit_symbol(unit);
}

double unit_scale(Unit unit)
{
  return units[unit].scale;
}

static Words written(const Quantity *quantity, double value, bool with_any_unit)
{
  const UnitLook *unit = &units[quantity->unit];
  double shown = value * unit->scale;
  Words words = number_rounded(shown, fabs(shown) < 1 ? 3 : fabs(shown) < 100 ? 2 : 1);
  if (!unit->attached && with_any_unit)
    g_strlcat(words.text, " ", sizeof words.text);
  if (unit->attached || with_any_unit)
    g_strlcat(words.text, _(unit->symbol), sizeof words.text);
  return words;
}

Words quantity_brief(const Quantity *quantity, double value)
{
  return written(quantity, value, false);
}

Words quantity_with_unit(const Quantity *quantity, double value)
{
  return written(quantity, value, true);
}
