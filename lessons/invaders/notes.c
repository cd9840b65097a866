double torn, west, east, any_west, any_east;
int living, drops, drops_here, shot_inside, shots_lost;
double last_y;
bool dropped_on_right, was_flying;

// Where an invader belongs, going by the last one.
double place_x(int i)
{
  return invaders[count - 1].x - (7 - i % 8) * 48;
}

double place_y(int i)
{
  return invaders[count - 1].y - (2 - i / 8) * 40;
}

void measure_drops(void)
{
  if (ticks() > 0 && invaders[0].y > last_y) {
    bool on_right = any_west + any_east > WIDTH;
    if (on_right != dropped_on_right)
      drops_here = 0;
    dropped_on_right = on_right;
    drops_here++;
    drops++;
  }
  last_y = invaders[0].y;
}

void measure(void)
{
  torn = living = shot_inside = 0;
  west = any_west = WIDTH;
  east = any_east = 0;
  for (int i = 0; i < count; i++) {
    Thing one = invaders[i];
    torn = fmax(torn, distance(one.x, one.y, place_x(i), place_y(i)));
    any_west = fmin(any_west, one.x);
    any_east = fmax(any_east, one.x);
    if (!one.alive)
      continue;
    living++;
    west = fmin(west, one.x);
    east = fmax(east, one.x);
    shot_inside += shot.alive && touch(shot, one);
  }
  measure_drops();
  shots_lost += was_flying && !shot.alive;
  was_flying = shot.alive;
}

void show_timer(void)
{
  colour(SLATE);
  rectangle(220, 240, beat * 8, 12);
  colour(SKY);
  rectangle(220, 240, timer * 8, 12);
  text(220, 212, "timer = %d", timer);
}

void show_limits(void)
{
  colour(GREY);
  line(30, 40, 30, 350);
  line(610, 40, 610, 350);
  text_size(16);
  text(36, 270, "30");
  text(576, 270, "610");
  title(320, 280, "direction = %d", direction);
}

void show_columns(void)
{
  for (int i = 0; i < 16; i++) {
    Thing a = invaders[i], b = invaders[i + 8];
    colour(fabs(a.x - b.x) > 0.01 ? RED : GREY);
    line(a.x, a.y + 10, b.x, b.y - 10);
  }
}

void show_sides(void)
{
  double top = invaders[0].y - 20;
  if (ticks() == 0)
    return;
  text_size(16);
  colour(SKY);
  line(leftmost, top, leftmost, top + 130);
  title(clamp(leftmost, 40, 600), top + 142, "leftmost");
  colour(ORANGE);
  line(rightmost, top, rightmost, top + 150);
  title(clamp(rightmost, 40, 600), top + 162, "rightmost");
}

void show_poses(void)
{
  sprite_size(10);
  colour(pose == 0 ? WHITE : SLATE);
  sprite(arms_down, 250, 220);
  title(250, 268, "pose = %d", 0);
  colour(pose != 0 ? WHITE : SLATE);
  sprite(arms_up, 390, 220);
  title(390, 268, "pose = %d", 1);
}

void show_ghosts(void)
{
  opacity(0.25);
  for (int i = 0; i < count; i++)
    if (!invaders[i].alive)
      sprite(arms_down, invaders[i].x, invaders[i].y);
}

void show_cells(void)
{
  colour(GREY);
  thickness(1);
  opacity(0.5);
  for (int x = 0; x < WIDTH; x += 12)
    line(x, 300, x, 336);
  for (int y = 300; y <= 336; y += 12)
    line(0, y, WIDTH, y);
}
