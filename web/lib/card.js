// A card's face. It holds two designs, and the style sheet shows one: the classic, or a compact one for
// overlapping hands, where half-covered pips beside an index would misread.
/** @import { Face } from "../types.js" */
import { h, svg } from "./dom.js";
import { RANK_OUTLINES, SUIT_OUTLINES } from "./outlines.js";

/** @param {number[]} heights */
const sides = (heights) => heights.flatMap((y) => [-1, 1].map((x) => [x, y]));
/** @param {number[]} heights */
const middle = (heights) => heights.map((y) => [0, y]);
const FOUR_DOWN = [-1, -1 / 3, 1 / 3, 1];

/** @type {Record<string, number[][]>} from -1 to 1, across and down */
const PIPS = {
  2: middle([-1, 1]),
  3: middle([-1, 0, 1]),
  4: sides([-1, 1]),
  5: [...sides([-1, 1]), ...middle([0])],
  6: sides([-1, 0, 1]),
  7: [...sides([-1, 0, 1]), ...middle([-0.5])],
  8: [...sides([-1, 0, 1]), ...middle([-0.5, 0.5])],
  9: [...sides(FOUR_DOWN), ...middle([0])],
  10: [...sides(FOUR_DOWN), ...middle([-2 / 3, 2 / 3])],
};
const FACE = { viewBox: "0 0 100 140", "aria-hidden": "true" };
const PANEL = { x: 7, y: 49, width: 86, height: 84, rx: 5 };
const UPSIDE_DOWN = "rotate(180 50 70)";

/**
 * @param {Face} face
 * @param {string} [spec] the element that holds the face; anything but a button is named as a picture
 */
export function cardElement({ rank, sign, suit, promoted, name }, spec = "div") {
  return h(
    `${spec}.card.suit-${sign ?? suit}`,
    { role: spec.startsWith("button") ? null : "img", "aria-label": name },
    promoted ? highTrump(rank, sign, suit) : [compact(rank, suit), classic(rank, suit)],
  );
}

export function cardBack() {
  return h("img.back", { src: "art/back.svg", alt: "", draggable: "false" });
}

/**
 * A joker or a promoted deuce. Its dark panel says that it ranks above the ace.
 * @param {string} rank
 * @param {string | null} sign the printed suit, which a joker lacks
 * @param {string} suit the one that it plays as
 */
function highTrump(rank, sign, suit) {
  const picture = sign
    ? [
        part("rank", rank, 9, 10, 1),
        part("suit", sign, 49, 25, 1.38),
        svg(
          "g",
          { class: "gilt" },
          part("suit", suit, 50, 78, 2.2),
          svg("path", { class: "rank", d: "M37 116l13-8 13 8M37 126l13-8 13 8" }),
        ),
      ]
    : [
        part("rank", rank, 9, 11, 0.92),
        part("suit", suit, 80, 25, 1.15),
        svg("image", { href: `art/joker-${rank.toLowerCase()}.svg`, x: 7, y: 49, width: 86, height: 84 }),
      ];
  return svg("svg", { ...FACE, class: "high" }, svg("rect", { class: "night", ...PANEL }), picture);
}

/**
 * @param {"rank" | "suit" | "court"} kind
 * @param {string} name
 * @param {number} x
 * @param {number} y
 * @param {number} scale negative for upside down
 */
function part(kind, name, x, y, scale) {
  const placed = { class: kind, transform: `translate(${x} ${y}) scale(${scale})` };
  if (kind === "court") return svg("use", { ...placed, href: `#court-${name}` });
  return svg("path", { ...placed, d: (kind === "rank" ? RANK_OUTLINES : SUIT_OUTLINES)[name] });
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function compact(rank, suit) {
  const ten = rank === "10";
  const picture = "JQK".includes(rank)
    ? [part("court", rank, 50, 133, 1.42)]
    : pips(rank, suit, { y: 91, across: 23, down: 28, size: Number(rank) > 8 ? 0.86 : 1 });
  return svg(
    "svg",
    { ...FACE, class: ten ? "compact ten" : "compact" },
    part("rank", rank, 9, ten ? 11 : 10, ten ? 0.94 : 1),
    part("suit", suit, ten ? 51 : 49, 25, ten ? 1.28 : 1.38),
    svg("g", { class: "picture" }, svg("rect", { class: "panel", ...PANEL }), picture),
    svg("g", { class: "large" }, part("suit", suit, 50, 96, 3.4)),
  );
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function classic(rank, suit) {
  const court = "JQK".includes(rank);
  /** @param {string | null} transform */
  const half = (transform) =>
    svg(
      "g",
      { transform },
      part("rank", rank, 6.5, 8, 0.58),
      part("suit", suit, 13, 37, 0.72),
      court && part("court", rank, 50, 70, 0.89),
    );
  return svg(
    "svg",
    { ...FACE, class: "classic" },
    court && svg("rect", { class: "panel", x: 25, y: 13, width: 50, height: 114, rx: 4 }),
    half(null),
    half(UPSIDE_DOWN),
    court ? [] : pips(rank, suit, { y: 70, across: 15.5, down: 42, size: 1 }),
  );
}

/**
 * @param {string} rank
 * @param {string} suit
 * @param {{y: number, across: number, down: number, size: number}} field
 */
function pips(rank, suit, { y, across, down, size }) {
  if (rank === "A") {
    const ring = suit === "S" && svg("circle", { class: "ring", cx: 50, cy: y, r: 31 });
    return [ring, part("suit", suit, 50, y - 1, 2.2)];
  }
  // One path for the upright pips and one for the rest, since every element is restyled at each turn.
  return [size, -size].map((scale) => {
    const places = PIPS[rank].filter(([, dy]) => dy > 0 === scale < 0);
    const outlines = places.map(
      ([dx, dy]) => `M${(dx * across) / scale} ${(dy * down) / scale}${SUIT_OUTLINES[suit]}`,
    );
    return svg("path", { transform: `translate(50 ${y}) scale(${scale})`, d: outlines.join("") });
  });
}
