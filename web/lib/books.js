// Many tables call a trick a book. Everything is written with "trick", and changed here on its way to the page.

const LABELS = ["aria-label", "title"];
const OTHER_WORD = { trick: "book", Trick: "Book", book: "trick", Book: "Trick" };
const [TRICKS, BOOKS] = [/\b[Tt]rick(?=s?\b)/g, /\b[Bb]ook(?=s?\b)/g];

const table = { saysBooks: false };

/** @param {string} word */
const other = (word) => OTHER_WORD[/** @type {keyof typeof OTHER_WORD} */ (word)];
/** @param {Element | null} element */
const isVerbatim = (element) => !!element?.closest('[translate="no"]');

/**
 * @param {string} text
 * @param {Element} place where it goes. A player's own words go where `translate` is "no", and stay theirs.
 */
export function worded(text, place) {
  return table.saysBooks && !isVerbatim(place) ? text.replace(TRICKS, other) : text;
}

/** @param {string} attribute */
export const isLabel = (attribute) => LABELS.includes(attribute);

/** @param {boolean} books */
export function sayBooks(books) {
  if (books === table.saysBooks) return;
  table.saysBooks = books;
  reword(document.body);
}

/**
 * For what is already written.
 * @param {Element} root
 */
export function reword(root) {
  const wrong = table.saysBooks ? TRICKS : BOOKS;
  for (const element of root.querySelectorAll(":not(script, svg *)")) {
    if (isVerbatim(element)) continue;
    const texts = [...element.childNodes].filter((node) => node instanceof Text);
    for (const node of [...texts, ...LABELS.map((name) => element.getAttributeNode(name))]) {
      if (node?.nodeValue?.match(wrong)) node.nodeValue = node.nodeValue.replace(wrong, other);
    }
  }
}
