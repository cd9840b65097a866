void hurt(void)
{
  if (safe > 0)
    safe--;
  if (touching) {
    lives--;
    sound(HIT);
  }
}
