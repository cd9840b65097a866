void reload(void)
{
  if (held(SPACE))
    wait--;
}
