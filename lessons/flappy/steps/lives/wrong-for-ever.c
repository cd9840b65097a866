void hurt(void)
{
  if (touching && safe == 0) {
    lives--;
    safe = 60;
    sound(HIT);
  }
}
