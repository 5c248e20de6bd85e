// The four seats: a portrait, and tricks against the bid.
/** @import { Seat, SeatView, TableView } from "../types.js" */
import { icon, portrait } from "../lib/art.js";
import { cardBack } from "../lib/card.js";
import { fill, h, set, write } from "../lib/dom.js";
import { move } from "../lib/motion.js";
import { bidName, SEAT_NAMES } from "../lib/words.js";
import { TABLE } from "../words/table.js";

const FAN = 5;

const seats = SEAT_NAMES.map((_, seat) => {
  const backs = Array.from({ length: FAN }, cardBack);
  const parts = {
    face: portrait(seat, 0),
    name: h("span.name", { translate: "no" }),
    tally: h("span.tally"),
    dealer: h("span.badge.dealer", { "data-mark": TABLE.dealerMark, title: TABLE.dealer }),
    blind: h("span.badge.blind", { title: TABLE.wentBlind }, icon("blind")),
  };
  const element = h(
    `div.seat.seat-${seat}`,
    { "data-seat": seat, role: "img" },
    h("span.face", {}, h("span.fan", {}, backs), parts.face, parts.dealer, parts.blind),
    parts.name,
    parts.tally,
  );
  return { element, backs, ...parts };
});

export const seatElements = seats.map(({ element }) => element);

/** @param {Seat} seat */
export function faceOf(seat) {
  return seats[seat].face;
}

/** @param {TableView} table */
export function drawSeats(table) {
  for (const [seat, view] of table.seats.entries()) {
    const { element, face, name, tally, dealer, blind, backs } = seats[seat];
    const deals = table.dealerShown && table.dealer === seat;
    const label = TABLE.seat(view, table.hasBids, deals);
    const playing = table.phase === "play" || table.phase === "over";
    const says = `${label} ${playing}`;
    if (says !== element.dataset.says) fill(tally, written(view, table.hasBids, playing));
    set(element, {
      "aria-label": `${SEAT_NAMES[seat]}: ${label}`,
      "data-says": says,
      "data-tricks": view.tricks,
      "data-bid": view.bid,
      "data-nil": view.nil,
      "data-turn": table.turn === seat,
    });
    set(face, { class: `portrait team-${view.side}` });
    write(set(name, { class: `name team-${view.side}` }), SEAT_NAMES[seat]);
    set(dealer, { hidden: !deals });
    set(blind, { hidden: !view.blind });
    for (const [index, back] of backs.entries()) set(back, { hidden: index >= view.cards });
  }
}

/** @param {Seat} seat */
export function turnOverBid(seat) {
  move(seats[seat].tally, [{ transform: "rotateX(90deg) scale(1.7)" }, {}], 420);
}

/** @param {Seat} seat */
export function markTrickWon(seat) {
  move(seats[seat].tally, [{ transform: "scale(1.35)" }, {}], 380);
}

/**
 * @param {SeatView} view
 * @param {boolean} hasBids
 * @param {boolean} playing
 */
function written({ bid, call, counts, tricks, nil, blind }, hasBids, playing) {
  if (!hasBids) return [h("b", {}, tricks)];
  if (bid === null) return [`${counts ? TABLE.has : TABLE.bid} `, h("b", {}, "?")];
  if (call && !blind && !playing)
    return counts ? [h("b", {}, `“${bid}”`)] : [`${TABLE.bid} `, h("b", {}, bid)];
  if (call) return [h("b", {}, tricks), h("small.call", {}, ` · ${call}`)];
  if (nil === "alive") return [h("b", {}, bidName(bid))];
  return [h("b", {}, tricks), "\u200a/\u200a", nil ? h("s", {}, bidName(bid)) : bid];
}
