void wrap(void)
{
  ship.x = fmod(ship.x + WIDTH, WIDTH);
  ship.y = fmod(ship.y + HEIGHT, HEIGHT);
}
