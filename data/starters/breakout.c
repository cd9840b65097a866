// Breakout: break every brick, and catch stars for a wider paddle.

const double paddle_speed = 8;   // 2 to 16
const double ball_speed = 5;     // 2 to 10
const double first_reach = 44;   // 15 to 120
const double star_chance = 0.2;  // 0 to 1

// Each # is a brick, 40 wide and 20 high. Draw a wall of your own!
Map wall = {
  "................",
  "................",
  "................",
  "...###....###...",
  "..#####..#####..",
  "..############..",
  "...##########...",
  ".....######.....",
  ".......##.......",
};
const int colours[] = {SKY, PURPLE, PINK, RED, ORANGE, YELLOW, LIME};

Picture star = {
  "...Y...",
  "..YYY..",
  "YYYYYYY",
  ".YYYYY.",
  ".YY.YY.",
  "YY...YY",
};

double x = 320, y = 362, vx, vy;
double paddle_x = 320, reach = first_reach;
double star_x, star_y;
bool flying, star_falls;
int score, lives = 3, bricks_left;

void start(void)
{
  for (int row = 0; row < rows(wall); row++)
    for (int column = 0; column < 16; column++)
      if (wall[row][column] == '#')
        bricks_left++;
}

void move_paddle(void)
{
  if (held(LEFT))
    paddle_x -= paddle_speed;
  if (held(RIGHT))
    paddle_x += paddle_speed;
  paddle_x = clamp(paddle_x, reach, WIDTH - reach);
}

// An angle of 0 is straight up.
void send_ball(double angle)
{
  vx = ball_speed * sin(angle);
  vy = -ball_speed * cos(angle);
  sound(HIT);
}

void serve(void)
{
  if (flying)
    return;
  x = paddle_x;
  y = 362;
  if (pressed(SPACE)) {
    flying = true;
    send_ball(random_between(-0.5, 0.5));
  }
}

// Breaks the brick where the ball is, and says if there was one.
bool break_brick(void)
{
  int row = y / 20, column = x / 40;
  if (row < 0 || row >= rows(wall) || column < 0 || column >= 16 ||
      wall[row][column] != '#')
    return false;
  wall[row][column] = '.';
  bricks_left--;
  score += 10;
  tone(1000 - 30 * row, 0.06);
  if (bricks_left == 0)
    sound(WIN);
  if (!star_falls && random_chance(star_chance)) {
    star_falls = true;
    star_x = x;
    star_y = y;
  }
  return true;
}

// First across, then up or down, so we know which way to bounce.
void move_ball(void)
{
  if (!flying)
    return;
  x += vx;
  if (break_brick() || (x < 7 && vx < 0) || (x > WIDTH - 7 && vx > 0))
    vx = -vx;
  y += vy;
  if (break_brick() || (y < 7 && vy < 0))
    vy = -vy;
}

bool touches_paddle(double at_x, double at_y, double radius)
{
  return circle_touches_box(at_x, at_y, radius, paddle_x - reach, 370,
                            2 * reach, 12);
}

void bounce_off_paddle(void)
{
  if (flying && vy > 0 && touches_paddle(x, y, 7))
    send_ball(clamp((x - paddle_x) / reach, -1, 1));
}

void drop_star(void)
{
  if (!star_falls)
    return;
  star_y += 3;
  star_falls = star_y < HEIGHT + 20;
  if (touches_paddle(star_x, star_y, 14)) {
    star_falls = false;
    reach = fmin(reach + 10, 150);
    score += 50;
    sound(COIN);
  }
}

void lose_ball(void)
{
  if (y > HEIGHT + 20) {
    flying = false;
    reach = first_reach;
    lives--;
    sound(LOSE);
  }
}

void tick(void)
{
  if (lives == 0 || bricks_left == 0) {
    if (pressed(SPACE))
      restart();
    return;
  }
  move_paddle();
  serve();
  move_ball();
  bounce_off_paddle();
  drop_star();
  lose_ball();
}

void draw_wall(void)
{
  for (int row = 0; row < rows(wall); row++) {
    colour(colours[row % 7]);
    for (int column = 0; column < 16; column++)
      if (wall[row][column] == '#')
        rectangle(column * 40 + 1, row * 20 + 1, 38, 18);
  }
}

void draw(void)
{
  draw_wall();
  if (star_falls)
    sprite(star, star_x, star_y);
  colour(SKY);
  rectangle(paddle_x - reach, 370, 2 * reach, 12);
  colour(WHITE);
  circle(x, y, 7);
  text(10, 8, "Score: %d", score);
  text(550, 8, "Lives: %d", lives);
  if (lives == 0 || bricks_left == 0) {
    title(320, 290, "Press Space to play again");
    text_size(48);
    title(320, 235, lives > 0 ? "You win!" : "Game over");
  } else if (!flying) {
    title(320, 290, "Press Space to serve");
  }
}
