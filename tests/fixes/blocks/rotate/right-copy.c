void turn(void)
{
  if (pressed(UP)) {
    Block old[4];
    for (int i = 0; i < 4; i++)
      old[i] = piece[i];
    spin(1);
    if (fits(x, y) == false)
      for (int i = 0; i < 4; i++)
        piece[i] = old[i];
  }
}
