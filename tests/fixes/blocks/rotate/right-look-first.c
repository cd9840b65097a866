void turn(void)
{
  if (pressed(UP)) {
    spin(1);
    bool ok = fits(x, y);
    spin(3);
    if (ok)
      spin(1);
  }
}
