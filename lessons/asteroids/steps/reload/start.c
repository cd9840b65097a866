void reload(void)
{
  // Count down here.
}
