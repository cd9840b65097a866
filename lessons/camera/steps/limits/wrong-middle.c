void limit(void)
{
  camera_x = clamp(camera_x, 320, 1600);
}
