void turn(void)
{
  if (!pressed(UP)) return;
  spin(1);
  if (fits(x, y)) return;
  if (fits(x-1,y)) x--;
  else spin(3);
}
