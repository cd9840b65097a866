void fall(void)
{
  vy = fmin(vy + 0.6, 14);
  y += vy;
  on_ground = false;
  if (vy > 0 && is_blocked(x, y)) {
    y = round(y);
    while (is_blocked(x, y))
      y--;
    on_ground = true;
    vy = 0;
  }
}
