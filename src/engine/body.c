#include "engine/body.h"

static double value_of(const Scene *scene, const State *state, const char *name)
{
  return name ? state_get(state, scene, scene_find_quantity(scene, name, NULL)) : 0;
}

void body_columns(const Scene *scene, int quantities[2])
{
  quantities[0] = scene_find_quantity(scene, scene->body.x, NULL);
  quantities[1] = scene_find_quantity(scene, scene->body.y, NULL);
}

Point body_to_stage(const Scene *scene, Point position)
{
  const Body *body = &scene->body;
  return (Point){body->origin.x + position.x * body->cell.x,
                 body->origin.y + position.y * body->cell.y};
}

Point body_place(const Scene *scene, const State *state)
{
  Point position = {value_of(scene, state, scene->body.x), value_of(scene, state, scene->body.y)};
  return body_to_stage(scene, position);
}

Point body_arrow_tip(const Scene *scene, const State *state)
{
  const Body *body = &scene->body;
  Point place = body_place(scene, state);
  return (Point){place.x + value_of(scene, state, body->vx) * body->arrow_scale,
                 place.y + value_of(scene, state, body->vy) * body->arrow_scale};
}

bool body_is_lost(const Scene *scene, const State *state)
{
  /* A game file's world may be larger than its stage. */
  if (scene_is_game(scene))
    return false;
  Point place = body_place(scene, state);
  double reach = scene->body.radius;
  /* Written this way round so that NaN, which fails every comparison, counts as lost. */
  return !(place.x >= -reach && place.x <= scene->width + reach && place.y >= -reach &&
           place.y <= scene->height + reach);
}

/* Adds a setting, if the body has that quantity and these rules let it be set. */
static int add_setting(const Machine *machine, const char *name, double value, Setting *settings,
                       int count)
{
  int quantity = name ? scene_find_quantity(machine->scene, name, NULL) : -1;
  if (quantity < 0 || count == 2 || !machine_can_set(machine, quantity, NULL))
    return count;
  settings[count] = (Setting){.quantity = quantity, .value = value};
  return count + 1;
}

int body_drag_place(const Machine *machine, Point place, Setting settings[2])
{
  const Scene *scene = machine->scene;
  const Body *body = &scene->body;
  if (!scene_is_game(scene))
    place = (Point){clamp(place.x, 0, scene->width), clamp(place.y, 0, scene->height)};
  double x = round((place.x - body->origin.x) / body->cell.x);
  double y = round((place.y - body->origin.y) / body->cell.y);
  int count = add_setting(machine, body->x, x, settings, 0);
  return add_setting(machine, body->y, y, settings, count);
}

static double in_tenths(double value)
{
  return round(value * 10) / 10;
}

int body_drag_arrow(const Machine *machine, const State *state, Point tip, Setting settings[2])
{
  const Body *body = &machine->scene->body;
  Point place = body_place(machine->scene, state);
  double vx = (tip.x - place.x) / body->arrow_scale;
  double vy = (tip.y - place.y) / body->arrow_scale;
  double degrees = fmod(round(atan2(vx, -vy) * 180 / PI) + 360, 360);

  /* Only one of the two pairs can be set: the one that owns the velocity. */
  int count = add_setting(machine, body->vx, in_tenths(vx), settings, 0);
  count = add_setting(machine, body->vy, in_tenths(vy), settings, count);
  count = add_setting(machine, body->speed, in_tenths(hypot(vx, vy)), settings, count);
  return add_setting(machine, body->angle, DEGREES(degrees), settings, count);
}
