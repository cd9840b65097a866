void turn(void)
{
  if (pressed(UP)) {
    spin(1);
    if (!fits(x, y))
      spin(-1);
  }
}
