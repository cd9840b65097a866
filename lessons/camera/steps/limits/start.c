void limit(void)
{
  camera_x = clamp(camera_x, ___, ___);
}
