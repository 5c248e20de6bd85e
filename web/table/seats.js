// The four seats: a portrait, and tricks against the bid.
/** @import { Seat, SeatView, TableView } from "../types.js" */
import { portrait } from "../lib/art.js";
import { fill, h, set } from "../lib/dom.js";
import { boxOf, move } from "../lib/motion.js";
import { bidName, count, SEAT_NAMES } from "../lib/words.js";

const FAN = 5;

const seats = SEAT_NAMES.map((name, seat) => {
  const [face, tally] = [portrait(seat), h("span.tally")];
  const backs = Array.from({ length: seat % 2 ? FAN : 0 }, () => h("img", { src: "art/back.svg", alt: "" }));
  const element = h(
    `div.seat.seat-${seat}`,
    { "data-seat": seat, role: "img" },
    h("span.face", {}, h("span.fan", {}, backs), face),
    h(`span.name.team-${seat % 2}`, {}, name),
    tally,
  );
  return { element, face, tally, backs };
});

export const seatElements = seats.map(({ element }) => element);

/** @param {Seat} seat */
export function seatBox(seat) {
  return boxOf(seats[seat].face);
}

/** @param {TableView} table */
export function drawSeats(table) {
  for (const [seat, view] of table.seats.entries()) {
    const { element, tally, backs } = seats[seat];
    const label = spoken(seat, view);
    if (label !== element.getAttribute("aria-label")) fill(tally, written(view));
    set(element, {
      "aria-label": label,
      "data-tricks": view.tricks,
      "data-bid": view.bid,
      "data-nil": view.nil,
      "data-turn": table.turn === seat,
    });
    for (const [index, back] of backs.entries()) back.hidden = index >= view.cards;
  }
}

export function seatsWithoutBid() {
  return [...seats.keys()].filter((seat) => !seats[seat].element.hasAttribute("data-bid"));
}

/** @param {Seat[]} which */
export function turnOverBids(which) {
  for (const seat of which) move(seats[seat].tally, [{ transform: "rotateX(90deg) scale(1.7)" }, {}], 520);
}

/** @param {Seat} seat */
export function markTrickWon(seat) {
  move(seats[seat].tally, [{ transform: "scale(1.35)" }, {}], 380);
}

/** @param {SeatView} view */
function written({ bid, tricks, nil }) {
  if (bid === null) return ["bid ", h("b", {}, "?")];
  if (nil === "alive") return [h("b", {}, "Nil")];
  return [h("b", {}, tricks), " / ", nil ? h("s", {}, "Nil") : bid];
}

/**
 * @param {Seat} seat
 * @param {SeatView} view
 */
function spoken(seat, { bid, tricks, nil }) {
  if (bid === null) return `${SEAT_NAMES[seat]}: no bid shown yet`;
  return `${SEAT_NAMES[seat]}: bid ${bidName(bid)}${nil ? `, ${nil}` : ""}, ${count(tricks, "trick")} taken`;
}
