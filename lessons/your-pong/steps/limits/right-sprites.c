Picture cat = {"O....O", "OOOOOO", "OKOOKO", "OOOOOO", ".OIIO."};
float cx = 320, cy = 60, dx = -2, dy = 1.5;
float me = 200, push = 0;

void tick(void)
{
    cx += dx; cy += dy;
  if (cy - 10 < 0) dy = fabs(dy);
  if (cy + 10 > HEIGHT) dy = -fabs(dy);
  if (cx < 0 || cx > WIDTH) { cx = WIDTH / 2; cy = HEIGHT / 2; dx = -2; dy = 1.5; }
  if (held(UP) || held('W')) push -= 1;
  else if (held(DOWN) || held('S')) push += 1;
  push *= 0.8;
  me += push;
  me = fmax(60, fmin(me, 340));
}

void draw(void)
{
  background(WHITE);
  colour(PURPLE);
  rectangle(52, me - 60, 16, 120);
  circle(60, me - 52, 14);
  circle(60, me + 52, 14);
  sprite(cat, cx, cy);
}
