#define R 6
const double pace = 7; // 3 to 10
double pos[2] = {320, 200};
double a = 0.5;

void tick(void) {
  pos[0] += pace * cos(a);
  pos[1] += pace * sin(a);
  if ((pos[1] < R && sin(a) < 0) || (pos[1] > HEIGHT - R && sin(a) > 0)) a = -a;
}

void draw(void) {
  background(rgb(40, 0, 60));
  line(320, 0, 320, 400);
  ring(320, 200, 60);
  colour(PINK);
  circle(pos[0], pos[1], R);
}
