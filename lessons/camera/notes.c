double screen_x;   // Where the hero is drawn.
double flag_x;     // And the flag.
int shakes;        // Times that screen_x has turned back.
int still_shakes;  // Those with the hero standing still.
int built, missed; // Crates, and clicks with no crate under them.
int clicks;
double crate_off;  // From the last click to the first crate.
int inside;        // The hero is in a rock.
int false_ground;  // on_ground, with nothing underfoot.
int hanging;       // Ticks with a rock overhead, and vy upward.
int idle, running; // Ticks with no arrow held, and with one.
int same_pose;     // Ticks of running with no change of pose.

double last_screen_x, last_move, last_x, click_x, click_y;
int last_pose;

void measure_shaking(void)
{
  double move = ticks() > 0 ? screen_x - last_screen_x : 0;
  if (move * last_move < -0.25) {
    shakes++;
    still_shakes += x == last_x;
  }
  if (fabs(move) > 0.01)
    last_move = move;
  last_screen_x = screen_x;
}

void measure(void)
{
  screen_x = x - camera_x;
  flag_x = 2180 - camera_x;
  measure_shaking();

  if (pressed(CLICK)) {
    clicks++;
    click_x = pointer_x() + camera_x;
    click_y = pointer_y();
    missed += tile_at(level, 40, click_x, click_y) == '.';
    for (int at = level_width() - 20; at > 0; at -= 40)
      if (tile_at(level, 40, at, click_y) == '=')
        crate_off = at - click_x;
  }
  built = 3 + gems - crates;

  inside = is_blocked(x, y);
  false_ground = on_ground && !is_blocked(x, y + 15);
  hanging = vy < 0 && is_blocked(x, y - 14) ? hanging + 1 : 0;

  idle = held(LEFT) || held(RIGHT) ? 0 : idle + 1;
  running = x != last_x && on_ground ? running + 1 : 0;
  same_pose = running > 0 && pose == last_pose ? same_pose + 1 : 0;
  last_x = x;
  last_pose = pose;
}

// The whole level, small, with the part that the camera sees.
void show_world(void)
{
  camera(-180, -44);
  colour(BLACK);
  opacity(0.6);
  rectangle(0, 0, 280, 50);
  opacity(1);
  colour(ORANGE);
  tiles(level, 5, '#');
  colour(YELLOW);
  tiles(level, 5, '=');
  colour(RED);
  tiles(level, 5, 'F');
  colour(SKY);
  circle(x / 8, y / 8 - 3, 4);
  double left = camera_x / 8, right = left + WIDTH / 8;
  colour(WHITE);
  line(left, 0, right, 0);
  line(left, 50, right, 50);
  line(left, 0, left, 50);
  line(right, 0, right, 50);
}

void show_places(void)
{
  double at = clamp(screen_x, 90, WIDTH - 90);
  colour(WHITE);
  line(0, 312, screen_x, 312);
  line(screen_x, 304, screen_x, 320);
  text_size(18);
  title(320, 112, "x - camera_x");
  title(320, 134, "%.0f - %.0f = %.0f", x, camera_x, screen_x);
  title(at, 296, "%.0f", screen_x);
}

void show_middle(void)
{
  colour(LIME);
  for (int top = 150; top < 360; top += 20)
    line(WIDTH / 2, top, WIDTH / 2, top + 10);
}

void show_layers(void)
{
  text_size(18);
  colour(PINK);
  rectangle(180, 108, hills_x / 8, 12);
  text(20, 103, "hills_x %.0f", hills_x);
  colour(ORANGE);
  rectangle(180, 130, camera_x / 8, 12);
  text(20, 125, "camera_x %.0f", camera_x);
}

void show_click(void)
{
  colour(LIME);
  ring(pointer_x(), pointer_y(), 10);
  text_size(18);
  title(320, 112, "pointer_x() = %.0f    camera_x = %.0f",
        pointer_x(), camera_x);
  if (clicks > 0)
    circle(click_x - camera_x, click_y, 5);
}

void show_corners(void)
{
  colour(on_ground ? LIME : WHITE);
  for (int i = 0; i < 4; i++)
    circle(screen_x - 10 + i % 2 * 20, y - i / 2 * 32, 2.5);
  text_size(18);
  text(screen_x + 24, y - 30, "vy = %.1f", vy);
}

void show_poses(void)
{
  sprite_flip(false);
  sprite_size(9);
  for (int i = 0; i < 3; i++) {
    double at = 220 + i * 100;
    colour(i == pose ? GREEN : BLACK);
    rectangle(at - 46, 44, 92, 112);
    sprite(body, at, 79);
    sprite(i == 0 ? stand : i == 1 ? apart : cross, at, 115);
    colour(WHITE);
    title(at, 142, "%d", i);
  }
}

void show_walking(void)
{
  colour(WHITE);
  title(320, 176, walking ? "walking = true" : "walking = false");
}
