double speed;
int outside, flying, fired, new_shots, since_shot = 1000, pause;
double off_nose, off_ship, shot_pace, off_heading, off_pointer;
double pointer_far, gap;
int rocks_left, broken, missed;
double from_x, from_y;

// How far apart two directions are, in radians.
double turn_between(double a, double b)
{
  return fabs(atan2(sin(a - b), cos(a - b)));
}

void measure_new_shot(Thing shot)
{
  double heading = atan2(shot.vy, shot.vx);
  new_shots++;
  fired++;
  pause = since_shot;
  since_shot = 0;
  from_x = shot.x;
  from_y = shot.y;
  shot_pace = hypot(shot.vx, shot.vy);
  off_ship = distance(shot.x, shot.y, ship.x, ship.y);
  off_nose = distance(shot.x, shot.y,
                      ship.x + ship_size * cos(angle),
                      ship.y + ship_size * sin(angle));
  off_heading = turn_between(heading, angle);
  off_pointer = 0;
  if (pointer_far > 0)
    off_pointer = turn_between(heading,
      atan2(pointer_y() - ship.y, pointer_x() - ship.x));
}

void measure_rocks(void)
{
  rocks_left = broken = missed = 0;
  for (int r = 0; r < rock_count; r++) {
    if (rocks[r].life <= 0) {
      broken++;
      continue;
    }
    rocks_left++;
    for (int s = 0; s < max_shots; s++)
      missed += shots[s].life > 0 && touch(shots[s], rocks[r]);
  }
  gap = distance(ship.x, ship.y, rocks[0].x, rocks[0].y) -
        ship_size - rocks[0].size;
}

void measure(void)
{
  speed = hypot(ship.vx, ship.vy);
  outside = fabs(ship.x - 320) > 360 || fabs(ship.y - 200) > 240;
  pointer_far = distance(ship.x, ship.y, pointer_x(), pointer_y());
  since_shot++;
  flying = new_shots = 0;
  for (int s = 0; s < max_shots; s++) {
    flying += shots[s].life > 0;
    if (shots[s].life == shot_life)
      measure_new_shot(shots[s]);
  }
  measure_rocks();
}

void show_pool(void)
{
  text_size(16);
  for (int s = 0; s < max_shots; s++) {
    double x = 100 + s * 56;
    colour(SLATE);
    rectangle(x, 320, 48, 40);
    colour(YELLOW);
    rectangle(x, 354, 48.0 * shots[s].life / shot_life, 6);
    colour(shots[s].life > 0 ? YELLOW : WHITE);
    title(x + 24, 338, "%d", shots[s].life);
    colour(GREY);
    title(x + 24, 376, "[%d]", s);
  }
  text(100, 294, "shots[s].life");
}

void show_wait(void)
{
  colour(LIME);
  text(ship.x - 40, ship.y - 70, "wait = %d", wait);
  rectangle(ship.x - 40, ship.y - 42, clamp(wait, 0, 40) * 4, 6);
}

void show_nose(void)
{
  double x = ship.x + ship_size * cos(angle);
  double y = ship.y + ship_size * sin(angle);
  colour(GREY);
  ring(ship.x, ship.y, ship_size);
  colour(LIME);
  line(ship.x, ship.y, x, ship.y);
  line(x, ship.y, x, y);
  ring(x, y, 6);
  if (fired > 0) {
    colour(RED);
    ring(from_x, from_y, 10);
  }
}

void show_reach(void)
{
  double x = pointer_x(), y = pointer_y();
  colour(GREY);
  line(ship.x, ship.y, x, ship.y);
  line(x, ship.y, x, y);
  text_size(16);
  text(12, 12, "dx = %.0f   dy = %.0f", x - ship.x, y - ship.y);
  colour(LIME);
  line(ship.x, ship.y, x, y);
  ring(x, y, 8);
  text(12, 36, "hypot(dx, dy) = %.0f", pointer_far);
  colour(YELLOW);
  text(12, 60, "Shot: %.1f px a tick", shot_pace);
}

void show_radii(void)
{
  Thing rock = rocks[0];
  double a = atan2(rock.y - ship.y, rock.x - ship.x);
  colour(GREY);
  line(ship.x, ship.y, rock.x, rock.y);
  text(12, 310, "apart = %.0f", gap + ship_size + rock.size);
  thickness(3);
  colour(LIME);
  ring(ship.x, ship.y, ship_size);
  line(ship.x, ship.y, ship.x + ship_size * cos(a),
       ship.y + ship_size * sin(a));
  text(12, 336, "ship_size = %.0f", ship_size);
  colour(PINK);
  ring(rock.x, rock.y, rock.size);
  line(rock.x, rock.y, rock.x - rock.size * cos(a),
       rock.y - rock.size * sin(a));
  text(12, 362, "rock.size = %.0f", rock.size);
}

void show_places(void)
{
  text_size(16);
  for (int r = 0; r < rock_count && r < 9; r++) {
    double x = 110 + r * 56;
    colour(SLATE);
    rectangle(x, 320, 48, 44);
    colour(rocks[r].life > 0 ? BROWN : GREY);
    if (rocks[r].life > 0)
      circle(x + 24, 342, rocks[r].size / 2);
    else
      title(x + 24, 342, "x");
    colour(WHITE);
    title(x + 24, 380, "[%d]", r);
    if (rocks[r].life > 0)
      title(rocks[r].x, rocks[r].y, "%d", r);
  }
  text(110, 294, "rocks[r]");
}
