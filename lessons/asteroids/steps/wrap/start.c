void wrap(void)
{
  if (ship.x > WIDTH)
    ship.x -= WIDTH;
}
