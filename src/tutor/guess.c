/* Guesses at a secret rule. */
#include "tutor/inner.h"
#include "tutor/tasks.h"

const Menu *tutor_secret_menu(const Tutor *tutor)
{
  const GArray *menus = tutor->step->menus;
  for (guint i = 0; i < menus->len; i++)
    if (g_array_index(menus, Menu, i).secret)
      return &g_array_index(menus, Menu, i);
  return NULL;
}

bool tutor_is_secret(const Tutor *tutor, int feature)
{
  const Menu *menu = tutor_secret_menu(tutor);
  return menu && menu->feature == feature && !tutor->guessing.guess;
}

void tutor_guess(Tutor *tutor, const Rule *rule)
{
  tutor->guessing.guess = rule;
  tutor_changed(tutor, CHANGED_TASKS | CHANGED_RULES);
  tutor_announce(tutor);
}
