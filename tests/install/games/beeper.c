// Beeps twice a second, with no key pressed.
int beeps;

void tick(void)
{
  if (ticks() % 30 == 0) {
    tone(440, 0.2);
    beeps++;
  }
}

void draw(void)
{
  circle(ticks() % WIDTH, HEIGHT / 2, 20);
}
