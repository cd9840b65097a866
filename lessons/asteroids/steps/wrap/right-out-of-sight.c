void wrap(void)
{
  if (ship.x > WIDTH + ship_size) ship.x = -ship_size;
  else if (ship.x < -ship_size) ship.x = WIDTH + ship_size;
  if (ship.y > HEIGHT + 20) ship.y = -20;
  else if (ship.y < -20) ship.y = HEIGHT + 20;
}
