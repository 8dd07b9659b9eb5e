// A photo that zooms and pans, with its findings drawn on it. Coordinates are the photo's pixels.
import { picture } from "./api.js";
import { button, h, put, s } from "./dom.js";

const CLOSEST = 40;
const NAMED = 3; // With more findings than this, names would hide the things.
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export function viewer({ id, width, height }, { onselect, ondraw } = {}) {
  const image = s("image", { width, height, preserveAspectRatio: "none" });
  const marks = s("g");
  const pointers = new Map();
  let view = { x: width / 2, y: height / 2, zoom: 1 };
  let findings = [], selected, heat, sharp, drawing, draft, pressed;

  const svg = s("svg", { tabindex: 0, role: "application", "aria-label": "The photo. Plus and minus zoom, and the arrows move.", onkeydown, onwheel, onpointerdown, onpointermove, onpointerup, onpointercancel: onpointerup }, image, marks);
  svg.style.aspectRatio = `${width} / ${height}`;
  const hint = h("p", { class: "hint", hidden: true }, "Drag a box. Or move this one with the arrows, size it with Shift, and press Enter.");

  function draw() {
    const [w, t] = [width / view.zoom, height / view.zoom];
    view = { ...view, x: clamp(view.x, w / 2, width - w / 2), y: clamp(view.y, t / 2, height - t / 2) };
    svg.setAttribute("viewBox", `${view.x - w / 2} ${view.y - t / 2} ${w} ${t}`);
    svg.classList.toggle("held", view.zoom > 1 || Boolean(drawing));
    sharp ||= view.zoom > 2 && Math.max(width, height) > 1600;
    const address = heat ?? picture(id, sharp ? "large" : "medium");
    if (image.getAttribute("href") !== address) image.setAttribute("href", address);
    const unit = Math.max(w / (svg.clientWidth || 600), t / (svg.clientHeight || 600));
    const shown = findings.filter((x) => x.box && x.status !== "deleted").sort((a, b) => (a.id === selected) - (b.id === selected));
    put(marks, shown.map((x) => mark(x, findings.indexOf(x) + 1, unit, view.y - t / 2)),
      draft && s("polygon", { class: "draft", points: outline(draft) }));
    hint.hidden = !drawing;
  }

  const outline = ([x1, y1, x2, y2]) => [[x1, y1], [x2, y1], [x2, y2], [x1, y2]].join(" ");

  function mark(finding, number, unit, top) {
    const chosen = finding.id === selected;
    const words = chosen || findings.length <= NAMED ? `${findings.length > 1 ? `${number} ` : ""}${finding.label}` : number;
    const left = Math.max(0, Math.min(finding.box[0] + 3 * unit, width - 7.5 * unit * `${words}`.length));
    return s("g", { class: chosen ? "mark chosen" : "mark", colour: finding.colour, "data-id": finding.id },
      ["halo", false].map((kind) => s("polygon", { class: kind, points: finding.answer?.corners?.join(" ") ?? outline(finding.box) })),
      finding.box[3] > top && s("text", { x: left, y: Math.max(finding.box[1] - 5 * unit, top + 15 * unit), "font-size": 13 * unit, "stroke-width": 5 * unit }, words));
  }

  const at = (event) => new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM().inverse());

  function zoomBy(factor, { x, y } = view) {
    const zoom = clamp(view.zoom * factor, 1, CLOSEST);
    view = { x: x + ((view.x - x) * view.zoom) / zoom, y: y + ((view.y - y) * view.zoom) / zoom, zoom };
    draw();
  }

  function onwheel(event) {
    event.preventDefault();
    zoomBy(Math.exp(-event.deltaY / 400), at(event));
  }

  function onpointerdown(event) {
    svg.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, event);
    pressed = pointers.size === 1 ? { event, from: at(event), id: event.target.closest(".mark")?.dataset.id } : null;
  }

  function onpointermove(event) {
    const before = pointers.get(event.pointerId);
    if (!before) return;
    const other = [...pointers.values()].find((x) => x.pointerId !== event.pointerId);
    const apart = (one, two) => Math.hypot(one.clientX - two.clientX, one.clientY - two.clientY);
    const [from, to] = [at(before), at(event)];
    pointers.set(event.pointerId, event);
    if (pressed) pressed.moved ||= apart(event, pressed.event) > 6;
    if (other) return zoomBy(apart(event, other) / (apart(before, other) || 1), at(other));
    if (drawing && pressed?.moved) {
      const { x, y } = pressed.from;
      draft = [Math.min(x, to.x), Math.min(y, to.y), Math.max(x, to.x), Math.max(y, to.y)];
    } else view = { ...view, x: view.x + from.x - to.x, y: view.y + from.y - to.y };
    draw();
  }

  function onpointerup(event) {
    pointers.delete(event.pointerId);
    const ended = event.type === "pointerup" && pressed;
    pressed = null;
    if (ended && drawing && ended.moved) return finish(draft);
    if (ended && !drawing && !ended.moved && ended.id) onselect?.(Number(ended.id));
  }

  function finish(box) {
    drawing = draft = null;
    draw();
    return box && ondraw(box);
  }

  function onkeydown(event) {
    const [x, y] = (ARROWS[event.key] ?? [0, 0]).map((sign) => (sign * width) / view.zoom / (drawing ? 60 : 10));
    if (drawing && ["Enter", "Escape"].includes(event.key)) return event.preventDefault(), finish(event.key === "Enter" && draft);
    if ("+=-".includes(event.key) && !event.ctrlKey && !event.metaKey) zoomBy(event.key === "-" ? 1 / 1.5 : 1.5);
    if (!x && !y) return;
    event.preventDefault();
    if (!drawing) view = { ...view, x: view.x + x, y: view.y + y };
    else if (event.shiftKey) draft = [draft[0], draft[1], Math.max(draft[2] + x, draft[0] + 4), Math.max(draft[3] + y, draft[1] + 4)];
    else draft = draft.map((edge, place) => edge + (place % 2 ? y : x));
    draw();
  }

  new ResizeObserver(draw).observe(svg);
  draw();
  return {
    element: h("div", { class: "viewer" }, svg, hint, h("div", { class: "zoom" },
      button("+", () => zoomBy(1.5), { "aria-label": "Zoom in" }), button("−", () => zoomBy(1 / 1.5), { "aria-label": "Zoom out" }))),
    show(some, chosen, heatMap) {
      [findings, selected, heat] = [some, chosen, heatMap];
      draw();
    },
    frame(box) {
      const [x1, y1, x2, y2] = box ?? [0, 0, width, height];
      view = { x: (x1 + x2) / 2, y: (y1 + y2) / 2, zoom: clamp(0.5 * Math.min(width / (x2 - x1), height / (y2 - y1)), 1, CLOSEST) };
      draw();
    },
    startDrawing() {
      const half = width / view.zoom / 12;
      [drawing, draft] = [true, [view.x - half, view.y - half, view.x + half, view.y + half]];
      svg.focus();
      draw();
    },
  };
}
