void draw(void)
{
  colour(rgb(255, 230, 0));
  circle(WIDTH / 2, HEIGHT / 2, 80);
}
