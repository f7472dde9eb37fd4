// The safe area and the size of text. The game asks in every frame, and to read a style can cost a
// layout, so they are kept from when an unseen box for each last changed.

const USUAL_TEXT_PIXELS = CSS.supports("font", "-apple-system-body") ? 17 : 16;

const boxes = [...document.querySelectorAll("#surroundings > *")];
const measure = () => boxes.map((box) => box.getBoundingClientRect().height);
/** The four edges, and then the text. */
let heights = measure();

const observer = new ResizeObserver(() => (heights = measure()));
boxes.forEach((box) => observer.observe(box));

/** @param {number} edge */
export const inset = (edge) => heights[edge];

export const textSize = () => heights[4] / USUAL_TEXT_PIXELS;
