Picture cat = {"O....O", "OOOOOO", "OKOOKO", "OOOOOO", ".OIIO."};
float cx = 320, cy = 60, dx = -2, dy = 1.5;
float me = 200, push = 0;
float dog = 200;
double mine = 0, theirs = 0;
bool started = false;

void tick(void)
{
  if (pressed(SPACE)) started = true;
  if (!started) return;
  if (mine < 30 && theirs < 30) {
    cx += dx; cy += dy;
  }
  if (cy - 10 < 0) dy = fabs(dy);
  if (cy + 10 > HEIGHT) dy = -fabs(dy);
  if (cx < 0) theirs += 10;
  if (cx > WIDTH) mine += 10;
  if (cx < 0 || cx > WIDTH) sound(BOOM);
  if (cx < 0 || cx > WIDTH) { cx = WIDTH / 2; cy = HEIGHT / 2; dx = -2; dy = 1.5; }
  if (held(UP) || held('W')) push -= 1;
  else if (held(DOWN) || held('S')) push += 1;
  push *= 0.8;
  me += push;
  me = fmax(60, fmin(me, 340));
  if (fabs(cx - 60) < 20 && fabs(cy - me) < 70 && dx < 0) {
    dx = 5;
    cx = 80;
    dy = clamp(dy + (cy - me) / 12, -7, 7);
    sound(BLIP);
  }
  dog += (cy - dog) * 0.03;
  if (fabs(cx - 580) < 20 && fabs(cy - dog) < 70 && dx > 0) {
    dx = -5;
    sound(BLIP);
  }
}

void draw(void)
{
  background(WHITE);
  colour(PURPLE);
  if (!started) { title(320, 200, "CAT PONG"); return; }
  rectangle(52, me - 60, 16, 120);
  circle(60, me - 52, 14);
  circle(60, me + 52, 14);
  rectangle(572, dog - 60, 16, 120);
  sprite(cat, cx, cy);
  text(500, 370, "dog %g", theirs);
  text(80, 370, "cat %g", mine);
  if (mine >= 30) title(320, 200, "MIAU");
  if (theirs >= 30) title(320, 200, "GUAU");
}
