void hurt(void)
{
  if (safe > 0) safe = safe - 1;
  else if (touching) { safe=90; lives -= 1; }
}
