// The smallest self-playing Pong with sliders that a p5.js tutorial would reach.
/* global p5 */
new p5((p) => {
  let x = 275, y = 200, dx = 1, dy = 1, left = 200, right = 200;
  /** @type {Slider[]} */
  let speeds = [];

  p.setup = () => {
    p.createCanvas(770, 560);
    speeds = [p.createSlider(0, 10, 4, 0.1), p.createSlider(0, 10, 2.5, 0.1)];
  };

  p.draw = () => {
    x += dx * speeds[0].value();
    y += dy * speeds[1].value();
    if (y < 15) dy = 1; else if (y > 385) dy = -1;
    if (x < 30) dx = 1; else if (x > 520) dx = -1;
    left += (y - left) / 10;
    right += (y - right) / 10;
    p.background(26, 31, 41);
    p.scale(1.4);
    p.noStroke();
    p.fill(255);
    p.rect(0, 0, 550, 10);
    p.rect(0, 390, 550, 10);
    p.rect(15, left - 30, 10, 60);
    p.rect(525, right - 30, 10, 60);
    p.circle(x, y, 10);
    p.text(`x ${Math.round(x)}  y ${Math.round(y)}`, 240, 30);
  };
});
