void wrap(void)
{
  if (ship.x > WIDTH) ship.x -= WIDTH;
  if (ship.x < WIDTH) ship.x += WIDTH;
  if (ship.y > HEIGHT) ship.y -= HEIGHT;
  if (ship.y < HEIGHT) ship.y += HEIGHT;
}
