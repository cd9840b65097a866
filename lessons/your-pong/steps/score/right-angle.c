#define R 6
const double pace = 7; // 3 to 10
double pos[2] = {320, 200};
double a = 0.5;
double L = 175;
double Rt = 175;
int s1, s2;

void tick(void) {
  pos[0] += pace * cos(a);
  pos[1] += pace * sin(a);
  if ((pos[1] < R && sin(a) < 0) || (pos[1] > HEIGHT - R && sin(a) > 0)) a = -a;
  if (held(UP)) { L -= 4; }
  if (held(DOWN)) { L += 4; }
  L = clamp(L, 0, HEIGHT - 50);
  if (circle_touches_box(pos[0], pos[1], R, 10, L, 8, 50)) {
    a = (pos[1] - L - 25) / 35;
  }
  if (pos[0] > 250 && pos[1] > Rt + 30) Rt += 4;
  if (pos[0] > 250 && pos[1] < Rt + 20) Rt -= 4;
  if (cos(a) > 0 && circle_touches_box(pos[0], pos[1], R, 622, Rt, 8, 50)) {
    a = PI - a;
  }
  if (fabs(pos[0] - 320) > 450) {
    if (pos[0] > 320) s1++; else s2++;
    pos[0] = 320; pos[1] = 200;
    a = PI + random_between(-0.5, 0.5);
    L = Rt = 175;
  }
}

void draw(void) {
  background(rgb(40, 0, 60));
  line(320, 0, 320, 400);
  ring(320, 200, 60);
  colour(PINK);
  circle(pos[0], pos[1], R);
  rectangle(10, L, 8, 50);
  rectangle(622, Rt, 8, 50);
  text(280, 10, "%d", s1); text(350, 10, "%d", s2);
}
