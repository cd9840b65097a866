void fall(void)
{
  vy = fmin(vy + 0.6, 14);
  y += vy;
  on_ground = false;
  if (is_blocked(x, y)) {
    y = round(y);
    int way_out = -1;
    if (vy < 0)
      way_out = 1;
    on_ground = true;
    while (is_blocked(x, y))
      y += way_out;
    vy = 0;
  }
}
