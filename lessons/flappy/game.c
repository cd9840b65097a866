// Flappy: flap with Space, and slip through the gaps.

const double gravity = 0.4;    // 0.1 to 1
const double flap_speed = 6;   // 2 to 12
const double gap = 140;        // 80 to 240
const double first_speed = 2;  // 1 to 6
const double speed_up = 0.001; // 0 to 0.005
const int goal = 20;           // 1 to 50

enum { BIRD_X = 150, RADIUS = 12, GROUND = 370 };
enum { PIPE_WIDTH = 56, SPACING = 232 };
enum { TITLE, PLAYING, OVER };

typedef struct {
  double x;     // its left side
  double gap_y; // the middle of its gap
  bool counted;
} Pipe;

Pipe pipes[3];
int state = TITLE;
double y = 200, vy, speed = 2, flown;
int score, best, lives = 3;
int safe;        // ticks left in which nothing hurts
int waited = 60; // ticks since the last game ended
bool touching;

Picture bird = {
  "..YYYY..",
  ".YYYWKY.",
  "WWYYWWOO",
  "WWWYYOOO",
  ".YYYYYY.",
  "..YYYY..",
};

void place_pipe(int i, double x)
{
  pipes[i].x = x;
  pipes[i].gap_y = random_between(120, 250);
  pipes[i].counted = false;
}

void start(void)
{
  for (int i = 0; i < 3; i++)
    place_pipe(i, 444 + i * SPACING);
}

bool tapped(void)
{
  return pressed(SPACE) || pressed(CLICK);
}

void fly(void)
{
  vy += gravity;
  if (tapped()) {
    vy = -flap_speed;
    sound(JUMP);
  }
  y = fmin(y + vy, GROUND - RADIUS);
}

void scroll(void)
{
  for (int i = 0; i < 3; i++)
    pipes[i].x -= speed;
  flown += speed; // for the scenery
}

void reuse(void)
{
  for (int i = 0; i < 3; i++) {
    if (pipes[i].x < -PIPE_WIDTH)
      place_pipe(i, pipes[i].x + 3 * SPACING);
  }
}

bool hits_pipe(int i)
{
  double top = pipes[i].gap_y - gap / 2;
  return circle_touches_box(BIRD_X, y, RADIUS, pipes[i].x,
                            0, PIPE_WIDTH, top) ||
         circle_touches_box(BIRD_X, y, RADIUS, pipes[i].x,
                            top + gap, PIPE_WIDTH, HEIGHT);
}

void crash(void)
{
  if (y < RADIUS)
    y = RADIUS;
  touching = y >= GROUND - RADIUS;
  for (int i = 0; i < 3; i++) {
    if (hits_pipe(i))
      touching = true;
  }
}

void hurt(void)
{
  if (safe > 0)
    safe--;
  if (touching && safe == 0) {
    lives--;
    safe = 60;
    sound(HIT);
  }
}

void count(void)
{
  for (int i = 0; i < 3; i++) {
    double back = pipes[i].x + PIPE_WIDTH;
    if (back < BIRD_X && !pipes[i].counted) {
      pipes[i].counted = true;
      score++;
      sound(COIN);
    }
  }
}

void hurry(void)
{
  speed += speed_up;
}

void finish(void)
{
  if (lives <= 0 || score >= goal) {
    state = OVER;
    waited = 0;
    best = fmax(best, score);
    sound(lives > 0 ? WIN : LOSE);
  }
}

void begin(void)
{
  waited++;
  if (tapped() && waited > 30) {
    start(); // lines up the pipes
    y = 200;
    vy = -flap_speed;
    speed = first_speed;
    score = 0;
    lives = 3;
    safe = 0;
    touching = false;
    state = PLAYING;
  }
}

void tick(void)
{
  if (state == PLAYING) {
    fly();
    scroll();
    reuse();
    crash();
    hurt();
    count();
    hurry();
    finish();
  } else {
    begin();
  }
}

void draw_pipe(Pipe pipe)
{
  double top = pipe.gap_y - gap / 2;
  colour(GREEN);
  rectangle(pipe.x, 0, PIPE_WIDTH, top);
  rectangle(pipe.x, top + gap, PIPE_WIDTH, HEIGHT);
  colour(LIME);
  rectangle(pipe.x, top - 14, PIPE_WIDTH, 14);
  rectangle(pipe.x, top + gap, PIPE_WIDTH, 14);
  colour(WHITE);
  if (pipe.counted && pipe.x > 30)
    title(pipe.x + 28, pipe.gap_y + pipe.x / 2 - 45, "+1");
}

void draw(void)
{
  background(SKY);
  colour(WHITE);
  for (int i = 0; i < 8; i++) // far things move slowly
    circle(i * 110 - fmod(flown / 4, 110), 395, 75);
  for (int i = 0; i < 3; i++)
    draw_pipe(pipes[i]);
  colour(BROWN);
  rectangle(0, GROUND, WIDTH, HEIGHT - GROUND);
  colour(RED);
  for (int i = 0; i < lives; i++)
    circle(24 + i * 24, 385, 9);
  if (touching)
    circle(BIRD_X, y, 24);
  if (safe > 0)
    opacity(0.5);
  sprite_turn(clamp(vy / 14, -0.5, 1.2));
  sprite(bird, BIRD_X, y);
  opacity(1);

  colour(NAVY);
  text_size(44);
  title(320, 40, "%d", score);
  if (state == TITLE)
    title(320, 150, "Flappy");
  if (state == OVER)
    title(320, 150, lives > 0 ? "You win!" : "Game over");
  text_size(22);
  if (state != PLAYING && waited > 30)
    title(320, 205, "Press Space. Best: %d", best);
  colour(YELLOW);
  for (int i = 0; state == OVER && lives > 0 && i < 30; i++)
    circle(320 + cos(i) * waited * (2 + i % 4),
           150 + sin(i) * waited * (2 + i % 4), 7);
}
