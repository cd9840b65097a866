void limit(void)
{
  camera_x = clamp(camera_x, 0, level_width() - 320);
}
