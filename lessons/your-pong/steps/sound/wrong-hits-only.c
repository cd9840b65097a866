const double rival_speed = 2; // 0 to 8

double x = 320;
double y = 200;
double vx = -4;
double vy = 3;
double paddle_y = 160;
double rival_y = 160;
int my_score = 0;
int rival_score = 0;

void move_ball(void)
{
  x += vx;
  y += vy;
  if (y < 10 && vy < 0)
    vy = -vy;
  if (y > 390 && vy > 0)
    vy = -vy;
}

void serve(void)
{
  if (x < 0 || x > 640) {
    if (x > 320)
      my_score++;
    else
      rival_score++;
    x = 320;
    y = 200;
    vx = -vx;
    vy = random_between(-3, 3);
  }
}

void move_paddle(void)
{
  if (held(UP))
    paddle_y -= 6;
  if (held(DOWN))
    paddle_y += 6;
  paddle_y = clamp(paddle_y, 0, 320);
}

void hit(void)
{
  if (vx < 0 &&
      circle_touches_box(x, y, 10, 20, paddle_y, 12, 80)) {
    vx = -vx;
    vy = (y - (paddle_y + 40)) / 8;
    sound(HIT);
  }
}

void play_rival(void)
{
  if (y < rival_y + 30)
    rival_y -= rival_speed;
  if (y > rival_y + 50)
    rival_y += rival_speed;
  rival_y = clamp(rival_y, 0, 320);
  if (vx > 0 &&
      circle_touches_box(x, y, 10, 608, rival_y, 12, 80)) {
    vx = -vx;
    sound(BLIP);
  }
}

void tick(void)
{
  if (my_score < 5 && rival_score < 5) {
    move_ball();
    serve();
    move_paddle();
    hit();
    play_rival();
  } else if (pressed(SPACE)) {
    restart();
  }
}

void draw(void)
{
  background(PURPLE);
  colour(YELLOW);
  circle(x, y, 10);
  rectangle(20, paddle_y, 12, 80);
  rectangle(608, rival_y, 12, 80);
  text_size(40);
  title(240, 40, "%d", my_score);
  title(400, 40, "%d", rival_score);
  if (my_score == 5)
    title(320, 120, "You win!");
  if (rival_score == 5)
    title(320, 120, "You lose");
}
