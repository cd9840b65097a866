void finish(void)
{
  if (score==goal || lives==0) {
    state = OVER;
    waited = 0;
    best = fmax(best, score);
    sound(lives > 0 ? WIN : LOSE);
  }
}
