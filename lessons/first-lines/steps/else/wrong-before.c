void draw(void)
{
  background(SKY);
  if (held(SPACE))
    background(NAVY);
  colour(YELLOW);
  circle(320, 200, 60);
}
