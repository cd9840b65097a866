// Hop: keep the ball bouncing, and jump with Space.
const double gravity = 0.4; // 0 to 1
const double jump_speed = 9; // 0 to 15

enum { GROUND = 360, RADIUS = 16 };

double y = 100, vy;
int jumps;

void fall(void)
{
  vy += gravity;
  y += vy;
}

void bounce(void)
{
  if (y > GROUND - RADIUS) {
    y = GROUND - RADIUS;
    vy = -0.7 * vy;
  }
}

void jump(void)
{
  if (pressed(SPACE)) {
    vy = -jump_speed;
    jumps++;
  }
}

void tick(void)
{
  fall();
  bounce();
  jump();
}

void draw(void)
{
  background(SKY);
  colour(GREEN);
  rectangle(0, GROUND, WIDTH, HEIGHT - GROUND);
  colour(RED);
  circle(WIDTH / 2, y, RADIUS);
  colour(NAVY);
  text(10, 10, "Jumps: %d", jumps);
}
