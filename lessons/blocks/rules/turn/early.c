void turn(void)
{
  if (pressed(UP)) {
    if (fits(x, y))
      spin(1);
  }
}
