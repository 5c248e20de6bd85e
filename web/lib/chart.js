// A small line chart, whose scale is its highest and lowest points. A second line is dashed, so that nothing
// rests on colour.
import { h, svg } from "./dom.js";
import { signed } from "./words.js";

/**
 * @param {string} title
 * @param {{name: string, values: number[], labels?: string[]}[]} series each with two values or more, and how
 *   each value is written if it is not as a margin
 * @param {string[]} [ends] what the left and the right end stand for
 */
export function lineChart(title, series, ends) {
  const labels = series.map((line) => line.labels ?? line.values.map(signed));
  const all = series.flatMap(({ values }) => values);
  const [low, high] = [Math.min(...all), Math.max(...all)];
  const scale = [...new Set([high, low].map((value) => labels.flat()[all.indexOf(value)]))];
  // A difference too small to be written is too small to be drawn.
  const y = (/** @type {number} */ value) => (scale.length > 1 ? (100 * (high - value)) / (high - low) : 50);
  const rules = [high, low, ...(low < 0 && high > 0 ? [0] : [])].map((value) =>
    svg("line", { x1: 0, x2: 100, y1: y(value), y2: y(value), class: value ? null : "zero" }),
  );
  const lines = series.map(({ values }, line) => {
    const points = values.map((value, index) => `${(100 * index) / (values.length - 1)},${y(value)}`);
    return svg("polyline", { class: `line-${line}`, points: points.join(" ") });
  });
  const spoken = `${title}. ${series.map(({ name }, line) => `${name}: ${labels[line].join(", ")}`).join(". ")}`;
  const plot = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": spoken },
    rules,
    lines.toReversed(),
  );
  const keys = series.map(({ name }, line) => h(`span.line-${line}`, {}, `${name} ${labels[line].at(-1)}`));
  return h(
    "div.chart",
    {},
    axis("scale", scale),
    plot,
    ends && axis("ends", ends),
    series.length > 1 && h("p", {}, h("span", {}, title), keys),
  );
}

/**
 * @param {"scale" | "ends"} kind
 * @param {string[]} marks
 */
function axis(kind, marks) {
  const labels = marks.map((mark) => h("span", {}, mark));
  return h(`div.${kind}`, { "aria-hidden": "true" }, labels);
}
