void finish(void)
{
  if (___) {
    state = ___;
    waited = 0;
    best = fmax(best, score);
    sound(lives > 0 ? WIN : LOSE);
  }
}
