// `match` and `storm` as PixiJS's performance guide advises: particle containers, bitmap text, one sheet,
// no antialiasing, no events, and no clearing under an opaque backdrop.

import * as Pixi from "./node_modules/pixi.js/dist/pixi.min.mjs";
import { BUBBLE_WIDTH, HUES, LABELS, LABEL_SIZE, SIZE, SPARK_GRAVITY, SPARK_TICKS, SPARK_WIDTH, Workload } from "./workload.js";

const TICK = 1 / 60;
/** As in shaders/particles.wgsl. */
const KEPT = Math.exp(-3 * TICK);

const [width, height] = SIZE;
const renderer = new Pixi.WebGLRenderer();
await renderer.init({ width, height, antialias: false, clearBeforeRender: false, eventMode: "none" });
document.body.append(Object.assign(renderer.canvas, { style: "position: fixed; inset: 0; width: 100%; height: 100%" }));
document.fonts.add(await new FontFace("Quicksand", "url(/assets/fonts/Quicksand-Bold.ttf)").load());
const [backdrop, sheet] = await Promise.all(["backdrop", "sheet"].map((name) => Pixi.Assets.load(`/art/${name}.png`)));
const cell = (index, side) => new Pixi.Texture({ source: sheet.source, frame: new Pixi.Rectangle(index * (BUBBLE_WIDTH + 2) + 1, 1, side, side) });
const [faces, sparkFace] = [HUES.map((_, index) => cell(index, BUBBLE_WIDTH)), cell(HUES.length, SPARK_WIDTH)];
const particle = (texture) => new Pixi.Particle({ texture, anchorX: 0.5, anchorY: 0.5 });

const workload = new Workload(new URLSearchParams(location.search).get("scene"));
const bubbles = new Pixi.ParticleContainer({ texture: sheet });
bubbles.addParticle(...workload.bubbles.map(({ colour }) => particle(faces[colour])));
// A ring of a fixed length, so that the container's buffers are never built again.
const sparks = new Pixi.ParticleContainer({ texture: sheet, dynamicProperties: { position: true, vertex: true, color: true } });
const motions = Array.from({ length: workload.particles }, () => ({ x: 0, y: 0, dx: 0, dy: 0, colour: 0, age: SPARK_TICKS }));
motions.forEach(() => sparks.addParticle(particle(sparkFace)));
let oldest = 0;

Pixi.BitmapFont.install({ name: "Score", style: { fontFamily: "Quicksand", fontSize: LABEL_SIZE, fill: 0xfff4e0 }, chars: "SCORE:0123456789" });
const labels = Array.from({ length: LABELS }, (_, index) => {
  const [x, y] = [(0.25 + 0.5 * (index % 2)) * width, (0.05 + 0.1 * (index >> 1)) * height];
  return new Pixi.BitmapText({ x, y, anchor: 0.5, style: { fontFamily: "Score", fontSize: LABEL_SIZE } });
});
const stage = new Pixi.Container({ children: [new Pixi.Sprite({ texture: backdrop, blendMode: "none" }), bubbles, sparks, ...labels] });

function frame() {
  for (const born of workload.tick()) {
    sparks.particleChildren[oldest].tint = HUES[born.colour];
    Object.assign(motions[oldest], born).age = 0;
    oldest = (oldest + 1) % motions.length;
  }
  motions.forEach((motion, index) => {
    const [spark, spent] = [sparks.particleChildren[index], Math.min(motion.age++ / SPARK_TICKS, 1)];
    spark.x = motion.x += motion.dx *= KEPT;
    spark.y = motion.y += motion.dy = motion.dy * KEPT + SPARK_GRAVITY * TICK * TICK;
    spark.scaleX = spark.scaleY = 1 - 0.8 * spent * spent;
    spark.alpha = Math.min(3 - 3 * spent, 1);
  });
  workload.bubbles.forEach((bubble, index) => {
    bubbles.particleChildren[index].x = bubble.x;
    bubbles.particleChildren[index].y = bubble.y;
  });
  labels.forEach((label, index) => (label.text = workload.label(index)));
  renderer.render(stage);
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
