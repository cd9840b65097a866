void hurt(void)
{
  safe--;
  if (safe<1 && touching==true) {
    safe = 50;
    lives--;
    sound(BOOM);
  }
}
