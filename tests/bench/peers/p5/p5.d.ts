// What the sketch uses of p5.js, so that it can be type-checked without installing that.
interface Slider {
  value(): number;
}

declare class p5 {
  constructor(sketch: (p: p5) => void);
  setup: () => void;
  draw: () => void;
  createCanvas(width: number, height: number): void;
  createSlider(least: number, most: number, value: number, step: number): Slider;
  background(red: number, green: number, blue: number): void;
  scale(factor: number): void;
  noStroke(): void;
  fill(grey: number): void;
  rect(x: number, y: number, width: number, height: number): void;
  circle(x: number, y: number, diameter: number): void;
  text(text: string, x: number, y: number): void;
}
