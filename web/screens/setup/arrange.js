// Changing which children an element has, without disturbing one that has the focus.

/**
 * @param {Element} parent
 * @param {(Element | false | null)[]} children in order
 */
export function arrange(parent, children) {
  const wanted = children.filter((child) => !!child);
  for (const child of [...parent.children]) if (!wanted.includes(child)) child.remove();
  for (const [place, child] of wanted.entries()) {
    if (parent.children[place] !== child) parent.insertBefore(child, parent.children[place] ?? null);
  }
}
