void begin(void)
{
  waited++;
  if (tapped() && waited > 30) {
    start(); // lines up the pipes
    y = 200;
    vy = -flap_speed;
    score = 0;
    lives = 3;
    safe = 0;
    touching = false;
    state = PLAYING;
  }
}
