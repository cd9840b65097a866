void turn(void)
{
  if (pressed(UP)) {
    if (fits(x, y + 1))
      spin(1);
  }
}
