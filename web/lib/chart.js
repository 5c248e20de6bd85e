// A small line chart. A second line is dashed, so that nothing rests on colour.
import { h, svg } from "./dom.js";
import { signed } from "./words.js";

/**
 * @param {string} title
 * @param {{name: string, values: number[]}[]} series each with two values or more
 */
export function lineChart(title, series) {
  const all = series.flatMap(({ values }) => values);
  const [low, high] = [Math.min(0, ...all), Math.max(0, ...all)];
  /** @param {number} value */
  const y = (value) => 100 - (100 * (value - low)) / (high - low || 1);
  const lines = series.map(({ values }, line) => {
    const points = values.map((value, index) => `${(100 * index) / (values.length - 1)},${y(value)}`);
    return svg("polyline", { class: `line-${line}`, points: points.join(" ") });
  });
  const label = `${title}. ${series.map(({ name, values }) => `${name}: ${values.join(", ")}`).join(". ")}`;
  const plot = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": label },
    svg("line", { x1: 0, x2: 100, y1: y(0), y2: y(0) }),
    lines.toReversed(),
  );
  const keys = series.map(({ name, values }, line) =>
    h(`span.line-${line}`, {}, `${name} ${signed(values[values.length - 1])}`),
  );
  return h("div.chart", {}, plot, series.length > 1 && h("p", {}, h("span", {}, title), keys));
}
