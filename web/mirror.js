// The screen's outline as unseen elements, for screen readers.

import { Inbox } from "./reprieve.js";

/**
 * @typedef {{key: number, role: string, label: string}} Item
 * @typedef {{items: Item[], news: string, language: string}} Outline
 * @typedef {[[number, number], [number, number]]} Area Its corner and its size, in the display's pixels.
 */

const root = /** @type {HTMLElement} */ (document.getElementById("mirror"));
const news = /** @type {HTMLElement} */ (document.getElementById("news"));
/** An element lasts as long as its item, or a reader would lose its place. @type {Map<number, HTMLElement>} */
let elements = new Map();

// A reader moves the focus to what it reads. The game would take that for being left, and pause.
addEventListener(
  "blur",
  (event) => {
    const next = event instanceof FocusEvent && event.relatedTarget;
    if (next instanceof Node && root.contains(next)) event.stopImmediatePropagation();
  },
  true,
);

/** @param {Item} item */
function create({ key, role }) {
  if (role === "text") return Object.assign(document.createElement("p"), { tabIndex: -1 });
  // Tab stays with the game, which has a focus of its own.
  const button = Object.assign(document.createElement("button"), { tabIndex: -1 });
  button.onclick = () => {
    root.className = "used";
    Inbox.activated(key);
  };
  return button;
}

/** @param {HTMLElement} element @param {Item} item @param {Area} area */
function update(element, { role, label }, area) {
  const [left, top, width, height] = area.flat().map((pixels) => `${pixels / devicePixelRatio}px`);
  Object.assign(element.style, { left, top, width, height });
  if (element.textContent !== label) element.textContent = label;
  if (role.startsWith("switch")) {
    element.setAttribute("role", "switch");
    element.setAttribute("aria-checked", String(role === "switch_on"));
  }
}

/** @param {string} json */
export function mirror(json) {
  /** @type {{outline: Outline, areas: Area[]}} */
  const { outline, areas } = JSON.parse(json);
  const hadFocus = root.contains(document.activeElement);
  const earlier = elements;
  elements = new Map(outline.items.map((item) => [item.key, earlier.get(item.key) ?? create(item)]));
  for (const [key, element] of earlier) if (!elements.has(key)) element.remove();
  [...elements.values()].forEach((element, index) => {
    update(element, outline.items[index], areas[index]);
    if (root.children[index] !== element) root.insertBefore(element, root.children[index] ?? null);
  });
  if (hadFocus && !root.contains(document.activeElement)) elements.values().next().value?.focus();
  document.documentElement.lang = outline.language;
  if (news.textContent !== outline.news) news.textContent = outline.news;
}
