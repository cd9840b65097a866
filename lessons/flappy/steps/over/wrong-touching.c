void finish(void)
{
  if (touching || score >= goal) {
    state = OVER;
    waited = 0;
    best = fmax(best, score);
    sound(lives > 0 ? WIN : LOSE);
  }
}
