void hurt(void)
{
  if (safe > 0)
    safe--;
  if (touching || safe == 0) {
    lives--;
    safe = 60;
    sound(HIT);
  }
}
