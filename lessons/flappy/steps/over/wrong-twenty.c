void finish(void)
{
  if (lives <= 0 || score >= 20) {
    state = OVER;
    waited = 0;
    best = fmax(best, score);
    sound(lives > 0 ? WIN : LOSE);
  }
}
