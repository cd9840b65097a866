// Pong: get the ball past the computer's paddle.

const double my_speed = 6;     // 2 to 12
const double rival_speed = 3;  // 0 to 10
const double reach = 36;       // 10 to 100
const double speed_up = 1.1;   // 1 to 1.5
const int points_to_win = 5;   // 1 to 11

double x = 320, y = 200, vx = -4, vy = 1;
double my_y = 200, rival_y = 200;
int my_score, rival_score;

Picture ball = {
  ".YYYY.",
  "YKYYKY",
  "YYYYYY",
  "YKYYKY",
  "YYKKYY",
  ".YYYY.",
};

void move_paddles(void)
{
  if (held(UP))
    my_y -= my_speed;
  if (held(DOWN))
    my_y += my_speed;
  my_y = clamp(my_y, reach, HEIGHT - reach);

  // The rival follows the ball, but has a top speed.
  rival_y += clamp(y - rival_y, -rival_speed, rival_speed);
  rival_y = clamp(rival_y, reach, HEIGHT - reach);
}

void move_ball(void)
{
  x += vx;
  y += vy;
  if ((y < 10 && vy < 0) || (y > HEIGHT - 10 && vy > 0)) {
    vy = -vy;
    sound(BLIP);
  }
}

// The further from the paddle's middle, the steeper the bounce.
void hit(double paddle_x, double paddle_y)
{
  if (!circle_touches_box(x, y, 10, paddle_x, paddle_y - reach,
                          12, 2 * reach))
    return;
  vx = clamp(-vx * speed_up, -14, 14);
  vy = (y - paddle_y) / reach * 6 + random_between(-1, 1);
  sound(HIT);
}

void bounce_off_paddles(void)
{
  if (vx < 0)
    hit(20, my_y);
  else
    hit(WIDTH - 32, rival_y);
}

void score_points(void)
{
  // The ball flies on out of sight, which makes a short pause.
  if (x > -100 && x < WIDTH + 100)
    return;
  if (x > 0)
    my_score++;
  else
    rival_score++;
  sound(x > 0 ? WIN : LOSE);
  vx = x > 0 ? 4 : -4;
  vy = random_between(-2, 2);
  x = WIDTH / 2;
  y = HEIGHT / 2;
}

bool is_over(void)
{
  return my_score >= points_to_win || rival_score >= points_to_win;
}

void tick(void)
{
  if (is_over()) {
    if (pressed(SPACE))
      restart();
    return;
  }
  move_paddles();
  move_ball();
  bounce_off_paddles();
  score_points();
}

void draw(void)
{
  background(NAVY);
  colour(SLATE);
  line(WIDTH / 2, 0, WIDTH / 2, HEIGHT);
  ring(WIDTH / 2, HEIGHT / 2, 50);
  text_size(48);
  colour(SKY);
  rectangle(20, my_y - reach, 12, 2 * reach);
  title(260, 40, "%d", my_score);
  colour(PINK);
  rectangle(WIDTH - 32, rival_y - reach, 12, 2 * reach);
  title(380, 40, "%d", rival_score);
  sprite(ball, x, y);
  if (is_over()) {
    colour(WHITE);
    title(320, 120, my_score > rival_score ? "You win!" : "You lose");
    text_size(20);
    title(320, 280, "Press Space to play again");
  }
}
