void draw(void)
{
  if (held(SPACE))
    background(NAVY);
  else
  colour(YELLOW);
  circle(320, 200, 60);
}
