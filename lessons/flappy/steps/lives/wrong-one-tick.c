void hurt(void)
{
  if (safe > 0)
    safe--;
  if (touching && safe == 0) {
    lives--;
    safe = 1;
    sound(HIT);
  }
}
