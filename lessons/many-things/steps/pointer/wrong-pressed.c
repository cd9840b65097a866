double red = 20;
double blue = 20;

void tick(void)
{
  double *chosen = &red;
  if (pressed(SPACE))
    chosen = &blue;
  *chosen += 0.25;
}

void draw(void)
{
  background(NAVY);
  colour(RED);
  circle(180, 130, red);
  colour(BLUE);
  circle(460, 130, blue);
}
