void turn(void)
{
  if (pressed(UP)) {
    spin(1);
    if (fits(x, y))
      return;
    if (fits(x, y - 1))
      y--;
    else
      spin(3);
  }
}
