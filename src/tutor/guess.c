#include "tutor/guess.h"

const Menu *tutor_secret_menu(const Tutor *tutor)
{
  const GArray *menus = tutor->step->menus;
  for (guint i = 0; i < menus->len; i++)
    if (g_array_index(menus, Menu, i).secret)
      return &g_array_index(menus, Menu, i);
  return NULL;
}

static void set_guess(Tutor *tutor, const Rule *guess)
{
  const Menu *menu = tutor_secret_menu(tutor);
  tutor->guessing.guess = guess;
  tutor->play->secret_feature = menu && !guess ? menu->feature : -1;
  play_changed(tutor->play, CHANGED_TASKS | CHANGED_RULES);
}

void tutor_guess(Tutor *tutor, const Rule *rule)
{
  set_guess(tutor, rule);
  play_announce(tutor->play);
}

static void forget_guess(Tutor *tutor)
{
  set_guess(tutor, NULL);
}

void guess_observe_play(Tutor *tutor)
{
  play_connect(tutor->play, PLAY_BEGAN, G_CALLBACK(forget_guess), tutor);
}
