#define R 6
const double pace = 7; // 3 to 10
double pos[2] = {320, 200};
double a = 0.5;
double L = 175;

void tick(void) {
  pos[0] += pace * cos(a);
  pos[1] += pace * sin(a);
  if ((pos[1] < R && sin(a) < 0) || (pos[1] > HEIGHT - R && sin(a) > 0)) a = -a;
  if (held(UP)) { L -= 4; }
  if (held(DOWN)) { L += 4; }
  L = clamp(L, 0, HEIGHT - 50);
  if (fabs(pos[0] - 320) > 450) {
    pos[0] = 320; pos[1] = 200;
    a = PI + random_between(-0.5, 0.5);
  }
}

void draw(void) {
  background(rgb(40, 0, 60));
  line(320, 0, 320, 400);
  ring(320, 200, 60);
  colour(PINK);
  circle(pos[0], pos[1], R);
  rectangle(10, L, 8, 50);
}
