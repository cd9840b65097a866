void bounce(void)
{
  if (y > GROUND) {
    y = GROUND;
    vy = -0.7 * vy;
  }
}
