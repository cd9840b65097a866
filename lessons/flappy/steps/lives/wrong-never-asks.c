void hurt(void)
{
  if (safe > 0)
    safe--;
  if (touching) {
    lives--;
    safe = 60;
    sound(HIT);
  }
}
