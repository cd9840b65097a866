#include "sandbox/mishap.h"

#include "i18n/i18n.h"

static char *what_became_of(const char *quantity, ReplyKind kind)
{
  switch (kind) {
  case REPLY_CHANGED_PARAMETER:
    return g_strdup_printf(_("the rule changed “%s”, which is a setting: rules may only read it."),
                           quantity);
  case REPLY_INFINITE:
    return g_strdup_printf(_("the rule made “%s” infinite. Look for a division by zero, or for a "
                             "number that never stops growing."),
                           quantity);
  case REPLY_NOT_A_NUMBER:
    return g_strdup_printf(_("the rule left “%s” as not a number (NaN). Look for zero divided by "
                             "zero, or for the square root of a negative number."),
                           quantity);
  default:
    return NULL;
  }
}

static const char *what_happened(ReplyKind kind)
{
  switch (kind) {
  case REPLY_ENDLESS:
    return _("the rule never finished. Look for a loop whose condition is always true.");
  case REPLY_TOO_SLOW:
    return _("the rule was stopped for being too slow. Look for a loop that goes round far too "
             "many times.");
  case REPLY_TOO_DEEP:
    return _("the rule ran out of memory. Look for a function that keeps calling itself, or for a "
             "huge array.");
  case REPLY_DIVIDED_BY_ZERO:
    return _("the rule divided a whole number by zero.");
  case REPLY_BAD_MEMORY:
    return _("the rule crashed: it used memory that is not its own. Look for an index outside its "
             "array, or for a pointer to nothing.");
  case REPLY_KEPT_STATE:
    return _("the rule changed a static or global variable. Rewinding cannot undo that: whatever "
             "lasts between ticks must be in “game”.");
  case REPLY_CHANGED_INPUT:
    return _("the rule changed “game->input”, which is what the player did: rules may only read "
             "it.");
  default:
    return _("or soon after, the rule crashed.");
  }
}

void mishap_describe(const Scene *scene, const Reply *reply, GError **error)
{
  g_autofree char *about_a_quantity =
    reply->quantity >= 0 && reply->quantity < scene->quantities->count
      ? what_became_of(scene_quantity(scene, reply->quantity)->name, reply->kind)
      : NULL;
  error_set(error, ERROR_RULE, _("At tick %d, %s"), reply->tick,
            about_a_quantity ? about_a_quantity : what_happened(reply->kind));
}
