// The season's two plots.
import { dayName, h, s } from "./dom.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [420, 230, 40, 28, 12, 26];
const COLOURS = ["#c2410c", "#1878c8", "#7c3aed", "#0f766e", "#a16207", "#be185d"];
const METRES = 111320; // In a degree of latitude.

function roundUp(value) {
  const power = 10 ** Math.floor(Math.log10(value));
  return power * [1, 2, 4, 6, 8, 10].find((step) => step * power >= value);
}

/** Each series has a name, and a value or null for each day. A null leaves a gap: it is not a zero. */
export function lines(caption, days, series) {
  const times = days.map(Date.parse);
  const span = times.at(-1) - times[0];
  const top = roundUp(Math.max(...series.map((x) => Math.max(...x.values))) || 1);
  const x = (time) => LEFT + (WIDTH - LEFT - RIGHT) * (span ? (time - times[0]) / span : 0.5);
  const y = (value) => HEIGHT - BOTTOM - ((HEIGHT - TOP - BOTTOM) * value) / top;
  let edge = -Infinity;
  const labelled = days.filter((_, n) => x(times[n]) - edge > 62 && (edge = x(times[n])));
  const coloured = series.map((one, n) => ({ colour: COLOURS[n], ...one }));
  return h("figure", {}, h("figcaption", {}, caption),
    s("svg", { class: "plot", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": `${caption}. The table of visits has the figures.` },
      [0, top / 2, top].map((value) => [
        s("line", { x1: LEFT, x2: WIDTH - RIGHT, y1: y(value), y2: y(value) }),
        s("text", { x: LEFT - 8, y: y(value) + 4, "text-anchor": "end" }, `${+value.toPrecision(3)}`)]),
      labelled.map((day) => s("text", { x: x(Date.parse(day)), y: HEIGHT - 6, "text-anchor": "middle" }, dayName(day, null))),
      coloured.map(({ name, values, colour }) => s("g", { class: "series", colour },
        s("path", { d: values.map((value, n) => (value == null ? "" : `${values[n - 1] == null ? "M" : "L"}${x(times[n])} ${y(value)}`)).join("") }),
        values.map((value, n) => value != null && s("circle", { cx: x(times[n]), cy: y(value), r: days.length > 40 ? 1.5 : 3.5 }, s("title", {}, `${name}, ${dayName(days[n])}: ${value}`)))))),
    h("div", { class: "chips" }, coloured.map(({ name, colour }) => h("span", { class: "chip", colour }, name))));
}

/** North is up, and a metre is as long both ways. */
export function positions(points) {
  const [first] = points;
  const east = points.map((p) => (((p.longitude - first.longitude + 540) % 360) - 180) * METRES * Math.cos((first.latitude * Math.PI) / 180));
  const north = points.map((p) => (p.latitude - first.latitude) * METRES);
  const [[midX, wide], [midY, tall]] = [east, north].map((x) => [(Math.max(...x) + Math.min(...x)) / 2, Math.max(...x) - Math.min(...x)]);
  const scale = Math.min((WIDTH - 60) / (wide || 1), (HEIGHT - 70) / (tall || 1), 8);
  const bar = roundUp(60 / scale);
  return h("figure", {}, h("figcaption", {}, "Where the photos were taken"),
    s("svg", { class: "plot map", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": `The positions of ${points.length} photos` },
      points.map((p, n) => s("a", { href: `#/photo/${p.photo_id}`, tabindex: -1 },
        s("circle", { class: p.troubles > 0 && "troubled", cx: WIDTH / 2 + (east[n] - midX) * scale, cy: HEIGHT / 2 - 8 - (north[n] - midY) * scale, r: 4 + Math.min(Math.sqrt(p.troubles), 8) },
          s("title", {}, `${p.troubles} at ${p.latitude}, ${p.longitude}`)))),
      s("path", { class: "bar", d: `M12 ${HEIGHT - 16}v4h${bar * scale}v-4` }),
      s("text", { x: 18 + bar * scale, y: HEIGHT - 10 }, bar < 1000 ? `${bar} m` : `${bar / 1000} km`),
      s("text", { x: WIDTH - 28, y: 18 }, "N ↑")),
    h("div", { class: "chips" }, h("span", { class: "chip", colour: "#d7301f" }, "Pests or disease, larger for more"), h("span", { class: "chip", colour: "#66707a" }, "None found")));
}
