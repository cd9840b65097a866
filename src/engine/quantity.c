#include "engine/quantity.h"

#include "i18n/i18n.h"

#include <limits.h>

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
/* Other numbers stop where a rule can still multiply several without reaching infinity. */
static const double LARGEST_REAL = 1e9;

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

bool quantity_states_limits(const Quantity *quantity)
{
  return quantity->limits.low < quantity->limits.high;
}

bool quantity_is_whole(const Quantity *quantity)
{
  return quantity->whole || quantity->field.storage != STORED_AS_DOUBLE;
}

Limits quantity_limits(const Quantity *quantity)
{
  if (quantity->field.storage == STORED_AS_BOOL)
    return (Limits){.low = 0, .high = 1};
  if (quantity->limits_are_exact)
    return quantity->limits;
  double largest = quantity_is_whole(quantity) ? LARGEST_WHOLE : LARGEST_REAL;
  if (!quantity_states_limits(quantity))
    return (Limits){.low = -largest, .high = largest};
  return (Limits){.low = fmax(quantity->limits.low, -largest),
                  .high = fmin(quantity->limits.high, largest)};
}

double quantity_nearest_allowed(const Quantity *quantity, double value)
{
  Limits limits = quantity_limits(quantity);
  return clamp(quantity_is_whole(quantity) ? round(value) : value, limits.low, limits.high);
}

/* With enough digits that a value just past a limit does not look like the limit itself. */
static Words as_typed(const Quantity *quantity, double value)
{
  double scale = unit_scale(quantity->unit);
  Words words;
  g_ascii_formatd(words.text, sizeof words.text, "%.12g", value * scale);
  if (scale != 1)
    g_strlcat(words.text, quantity->unit == UNIT_SHARE ? "%" : "°", sizeof words.text);
  return words;
}

bool quantity_reaches(const Quantity *quantity, double value, GError **error)
{
  Limits limits = quantity_limits(quantity);
  return (value >= limits.low && value <= limits.high) ||
         fail(error, ERROR_USAGE, _("“%s” goes from %s to %s, so it cannot be %s"), quantity->name,
              as_typed(quantity, limits.low).text, as_typed(quantity, limits.high).text,
              as_typed(quantity, value).text);
}

bool quantity_accepts(const Quantity *quantity, double value, GError **error)
{
  if (quantity->field.storage == STORED_AS_BOOL && value != 0 && value != 1)
    return fail(error, ERROR_USAGE, _("“%s” is 0 or 1, not %s"), quantity->name,
                number_exact(value).text);
  if (quantity_is_whole(quantity) && value != round(value))
    return fail(error, ERROR_USAGE, _("“%s” is a whole number, not %s"), quantity->name,
                number_exact(value).text);
  return quantity_reaches(quantity, value, error);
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
