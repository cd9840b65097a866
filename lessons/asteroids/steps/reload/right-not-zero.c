void reload(void)
{
  if (wait != 0) {
    wait -= 1;
  }
}
