void wrap(void)
{
  if (ship.x > WIDTH) ship.x -= WIDTH;
  if (ship.x == 0) ship.x = WIDTH;
  if (ship.y == HEIGHT) ship.y = 0;
  if (ship.y == 0) ship.y = HEIGHT;
}
