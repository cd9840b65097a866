void build(void)
{
  if (pressed(CLICK))
    put_crate(camera_x + pointer_x(), pointer_y());
}
