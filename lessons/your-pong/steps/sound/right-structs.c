typedef struct {
  double x, y, w, h, vx, vy;
} Box;

Box b = {315, 195, 10, 10, 6, -2.5};
Box p[2] = {{40, 170, 10, 60}, {590, 170, 10, 60}};
int wait = 0;
int points[2];

void bounce(Box *bat, double way)
{
  if (b.vx * way < 0 && boxes_touch(b.x, b.y, b.w, b.h, bat->x, bat->y, bat->w, bat->h)) {
    b.vx = way * fmin(fabs(b.vx) * 1.05, 12);
    b.vy = (b.y + 5 - bat->y - bat->h / 2) * 0.2;
    tone(440 + 100 * way, 0.05);
  }
}

void tick(void)
{
  if (points[0] >= 11 || points[1] >= 11) {
    if (pressed(ENTER))
      restart();
    return;
  }
  p[0].y += 7 * (held(DOWN) - held(UP));
  if (p[0].y < 20) p[0].y = 20;
  if (p[0].y > 320) p[0].y = 320;
  if (wait > 0) {
    wait--;
    return;
  }
  b.x += b.vx;
  b.y += b.vy;
  if (b.y < 20 || b.y > 370) {
    b.y = clamp(b.y, 20, 370);
    b.vy *= -1;
  }
  bounce(&p[0], 1);
  if (b.vx > 0)
    p[1].y += clamp(b.y - p[1].y - 25, -3.5, 3.5);
  bounce(&p[1], -1);
  if (b.x < -10 || b.x > WIDTH) {
    points[b.x < 0]++;
    tone(150, 0.3);
    b.x = 315;
    b.y = random_between(100, 300);
    b.vx = random_chance(0.5) ? 6 : -6;
    b.vy = random_between(-4, 4);
    wait = 45;
  }
}

void draw(void)
{
  rectangle(0, 10, WIDTH, 10);
  rectangle(0, 380, WIDTH, 10);
  rectangle(b.x, b.y, b.w, b.h);
  for (int i = 1; i < 19; i++)
    rectangle(315, i * 20 + 5, 10, 10);
  for (int i = 0; i < 2; i++)
    rectangle(p[i].x, p[i].y, p[i].w, p[i].h);
  if (points[0] >= 11 || points[1] >= 11)
    title(320, 100, "PLAYER %d WINS", points[0] > points[1] ? 1 : 2);
  title(320, 50, "%d - %d", points[0], points[1]);
}
