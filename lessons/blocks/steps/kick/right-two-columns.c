void turn(void)
{
  if (!pressed(UP)) return;
  spin(1);
  if (fits(x, y)) return;
  if (fits(x+1,y)) x++;
  else if (fits(x-1,y)) x--;
  else if (fits(x+2,y)) x+=2;
  else if (fits(x-2,y)) x-=2;
  else spin(3);
}
