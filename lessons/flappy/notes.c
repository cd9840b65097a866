// 1 flies through the gaps, and 2 flaps without a rest, until
// the learner takes over.
const int pilot = 0;

bool is_flapping, is_relieved;

int passed; // pipes that are now behind the bird
int clean;  // of those, in a row and with no touch
int level;  // ticks in a row between the two lines
int same_gaps; // in a row, since one may be chance
bool vanished, popped_up, crowded, lost, jumped;
bool sneaked, missed_pipe, missed_ground, thin_air, shoved;
int since_hurt = 1000;

Pipe pipes_before[3];
double y_before, vy_before;
int lives_before;
bool was_playing;

int next_pipe(void)
{
  int next = 0;
  double nearest = 10000;
  for (int i = 0; i < 3; i++) {
    double back = pipes[i].x + PIPE_WIDTH + RADIUS;
    if (back > BIRD_X && back < nearest) {
      nearest = back;
      next = i;
    }
  }
  return next;
}

void fly_for_the_learner(void)
{
  double lowest = pipes[next_pipe()].gap_y + gap / 2 - 30;
  bool wants = pilot == 2 ? ticks() % 8 == 0 : y + vy > lowest;
  is_flapping = wants && !is_flapping && !is_relieved &&
                state == PLAYING;
  hold_key(SPACE, is_flapping);
}

void follow_pipe(int i)
{
  Pipe now = pipes[i], before = pipes_before[i];
  if (before.x + PIPE_WIDTH >= BIRD_X &&
      now.x + PIPE_WIDTH < BIRD_X) {
    passed++;
    clean++;
  }
  lost |= now.x < -200;
  if (fabs(now.x - before.x) <= speed + 1)
    return;
  vanished |= before.x - speed > 6 - PIPE_WIDTH;
  popped_up |= now.x < WIDTH - 20;
  same_gaps = now.gap_y == before.gap_y ? same_gaps + 1 : 0;
  for (int other = 0; other < 3; other++)
    crowded |= other != i &&
               fabs(pipes[other].x - now.x) < SPACING - 70;
  jumped |= now.x > WIDTH + SPACING * 0.9;
}

// As if the pipes went up and down for ever.
bool is_in_pipe(double margin)
{
  for (int i = 0; i < 3; i++) {
    double across = pipes[i].x + PIPE_WIDTH / 2 - BIRD_X;
    if (fabs(across) < PIPE_WIDTH / 2 + margin &&
        fabs(y - pipes[i].gap_y) > gap / 2 - margin)
      return true;
  }
  return false;
}

void judge_touch(void)
{
  bool is_down = y >= GROUND - RADIUS;
  // Out of sight, it is enough to catch the bird's centre.
  sneaked |= y < 0 && is_in_pipe(-1) && !touching;
  missed_pipe |= y >= 0 && is_in_pipe(RADIUS / 2) && !touching;
  missed_ground |= is_down && !touching;
  thin_air |= touching && y < GROUND - RADIUS - 2 &&
              y > 2 * RADIUS && !is_in_pipe(RADIUS + 2);
  double fallen = tapped() ? -flap_speed : vy_before + gravity;
  double due = fmin(y_before + fallen, GROUND - RADIUS);
  shoved |= fabs(y - due) > 0.01 &&
            (due > 2 * RADIUS || y > 2 * RADIUS || y < due);
}

void measure(void)
{
  if (was_playing) {
    for (int i = 0; i < 3; i++)
      follow_pipe(i);
    judge_touch();
    is_relieved |= tapped() && !is_flapping;
    since_hurt = lives < lives_before ? 0 : since_hurt + 1;
  }
  if (touching)
    clean = 0;
  level = y > 120 && y < 280 ? level + 1 : 0;
  for (int i = 0; i < 3; i++)
    pipes_before[i] = pipes[i];
  y_before = y;
  vy_before = vy;
  lives_before = lives;
  was_playing = state == PLAYING;
  if (pilot != 0)
    fly_for_the_learner();
}

void show_lane(void)
{
  colour(NAVY);
  line(0, 120, 300, 120);
  line(0, 280, 300, 280);
}

void show_places(void)
{
  colour(NAVY);
  text_size(18);
  title(BIRD_X, y - 28, "x = %d", BIRD_X);
  colour(WHITE);
  for (int i = 0; i < 3; i++)
    text(pipes[i].x, 375, "pipes[%d].x = %.0f", i, pipes[i].x);
}

// The whole row of pipes, small, with the stage as a window.
void show_backstage(void)
{
  colour(NAVY);
  rectangle(380, 290, 250, 70);
  camera(-440, -305);
  colour(SKY);
  rectangle(0, 0, WIDTH / 5, 40);
  colour(GREEN);
  for (int i = 0; i < 3; i++)
    if (pipes[i].x > -300 && pipes[i].x < 890)
      rectangle(pipes[i].x / 5, 0, PIPE_WIDTH / 5, 40);
  colour(YELLOW);
  circle(BIRD_X / 5, clamp(y / 10, 0, 40), 4);
}

void outline(double left, double top, double bottom)
{
  double right = left + PIPE_WIDTH;
  line(left, top, right, top);
  line(right, top, right, bottom);
  line(right, bottom, left, bottom);
  line(left, bottom, left, top);
}

void show_hit_boxes(void)
{
  colour(RED);
  ring(BIRD_X, y, RADIUS);
  for (int i = 0; i < 3; i++) {
    outline(pipes[i].x, 1, pipes[i].gap_y - gap / 2);
    outline(pipes[i].x, pipes[i].gap_y + gap / 2, GROUND);
  }
  if (y < -RADIUS) {
    triangle(BIRD_X, 4, BIRD_X - 12, 24, BIRD_X + 12, 24);
    colour(NAVY);
    title(BIRD_X, 40, "y = %.0f", y);
  }
}

void show_finish_line(void)
{
  colour(NAVY);
  line(BIRD_X, 0, BIRD_X, GROUND);
  text_size(18);
  title(BIRD_X, 385, "%d", BIRD_X);
  for (int i = 0; i < 3; i++) {
    double back = pipes[i].x + PIPE_WIDTH;
    circle(back, 350, 5);
    text(back + 8, 340, "back = %.0f", back);
  }
}

void show_safe(void)
{
  colour(NAVY);
  text(BIRD_X + 30, y - 30, "safe = %d", safe);
}

void draw_state(int which, const char *name)
{
  double left = 125 + which * 140;
  colour(state == which ? YELLOW : WHITE);
  rectangle(left, 250, 110, 36);
  colour(NAVY);
  title(left + 55, 268, "%s", name);
  if (which != OVER)
    triangle(left + 118, 260, left + 118, 276, left + 133, 268);
}

void show_states(void)
{
  draw_state(TITLE, "TITLE");
  draw_state(PLAYING, "PLAYING");
  draw_state(OVER, "OVER");
  line(460, 286, 460, 312);
  line(460, 312, 320, 312);
  line(320, 312, 320, 300);
  triangle(320, 288, 312, 302, 328, 302);
}
