void parallax(void)
{
  hills_x = x * depth;
}
