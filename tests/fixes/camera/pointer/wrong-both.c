void build(void)
{
  if (pressed(CLICK))
    put_crate(pointer_x() + camera_x, pointer_y() + camera_x);
}
