void draw(void)
{
  if (held(SPACE))
    background(NAVY);
  else
    background(SKY);
  colour(YELLOW);
  circle(320, 200, 60);
}
