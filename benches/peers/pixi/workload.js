// A copy of src/screens/bench/workload.rs. Lengths are in pixels, and speeds in pixels a tick.

export const SIZE = [1080, 2340];
export const [BUBBLE_WIDTH, SPARK_WIDTH, SPARK_TICKS, SPARK_GRAVITY, LABELS, LABEL_SIZE] = [64, 12, 30, 600, 20, 32];
export const HUES = [0xff3d5a, 0x3dd66b, 0x2f8bff, 0xffc629, 0xb455ff];
const LOADS = { match: [300, 2000], storm: [3000, 20_000] };

function mover(number) {
  const share = (step) => (Math.imul(Math.imul(number, number), step) >>> 8) / 2 ** 24;
  const within = (step, side) => BUBBLE_WIDTH / 2 + share(step) * (side - BUBBLE_WIDTH);
  const [dx, dy] = [share(0xa0f2ec75) * 8 - 4, share(0x89e18285) * 8 - 4];
  return { x: within(0xdb4f0b91, SIZE[0]), y: within(0xbbe05633, SIZE[1]), dx, dy, colour: number % HUES.length };
}

export class Workload {
  ticks = 0;
  born = 0;

  constructor(scene) {
    const [bubbles, particles] = LOADS[scene];
    Object.assign(this, { particles, bubbles: Array.from({ length: bubbles }, (_, number) => mover(number)) });
  }

  /** Moves the bubbles, and gives the sparks that are born. */
  tick() {
    const isOut = (position, side) => Math.abs(position - side / 2) > (side - BUBBLE_WIDTH) / 2;
    for (const bubble of this.bubbles) {
      if (isOut((bubble.x += bubble.dx), SIZE[0])) bubble.dx *= -1;
      if (isOut((bubble.y += bubble.dy), SIZE[1])) bubble.dy *= -1;
    }
    const length = Math.floor((this.particles + (this.ticks++ % SPARK_TICKS)) / SPARK_TICKS);
    return Array.from({ length }, () => mover(this.born++));
  }

  label(index) {
    return `SCORE:${String((this.ticks * (137 + index)) % 1e6).padStart(6, "0")}`;
  }
}
