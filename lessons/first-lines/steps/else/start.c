void draw(void)
{
  if (held(SPACE))
    background(NAVY);

  colour(YELLOW);
  circle(320, 200, 60);
}
