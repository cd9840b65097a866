void finish(void)
{
  if (lives <= 0 || score >= goal) {
    state = TITLE;
    waited = 0;
    best = fmax(best, score);
    sound(lives > 0 ? WIN : LOSE);
  }
}
