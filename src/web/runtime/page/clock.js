// Sixty ticks a second, however often the screen is drawn.

const MILLISECONDS_IN_A_TICK = 1000 / 60;

/** After a stall, or a time in a hidden tab, the rest is skipped. */
const MOST_TICKS_AT_ONCE = 6;

export class Clock {
  constructor() {
    /** @type {number | null} */
    this.last = null;
    // Frames at 60 and 120 Hz then fall between ticks, where a wobble in their timing is not seen.
    this.owed = 0.25;
  }

  /** @type {(now: number) => number} */
  ticksDue(now) {
    this.owed += Math.max(now - (this.last ?? now), 0) / MILLISECONDS_IN_A_TICK;
    this.last = now;
    const due = Math.floor(this.owed);
    this.owed -= due;
    return Math.min(due, MOST_TICKS_AT_ONCE);
  }
}
