// Building elements. Text is only ever added as text nodes, so nothing a user wrote becomes markup.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), guarded(value));
    else if (name === "colour") element.style.setProperty("--colour", value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  return put(element, children);
}

export const h = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

export const s = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** Replace an element's children. Lists are flattened, and what is false or absent is left out. */
export function put(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((x) => x !== false && x != null && x !== ""));
  return element;
}

let fading;
export function toast(text, undo) {
  const box = document.getElementById("toast");
  put(box, h("span", {}, text), undo && button("Undo", () => (put(box), undo())));
  clearTimeout(fading);
  fading = setTimeout(() => put(box), 7000);
}

function guarded(handler) {
  return async (event) => {
    try {
      await handler(event);
    } catch (error) {
      toast(error.message);
    }
  };
}

export const button = (text, onclick, attributes = {}) => h("button", { type: "button", onclick, ...attributes }, text);

export const field = (label, attributes, tag = "input", ...children) =>
  h("label", {}, h("span", {}, label), h(tag, attributes, children));

export const choice = (label, name, options, chosen) =>
  field(label, { name }, "select", options.map(([value, text]) => h("option", { value, selected: `${value}` === `${chosen}` }, text)));

/** A form's values, with null for each that is empty. */
export const values = (element) =>
  Object.fromEntries([...new FormData(element)].map(([name, value]) => [name, value === "" ? null : value]));

export function form(submit, attributes, ...children) {
  const onsubmit = (event) => (event.preventDefault(), submit(values(event.target), event.target));
  return h("form", { ...attributes, onsubmit }, children);
}

export const card = (title, ...children) => h("section", { class: "card" }, title && h("h2", {}, title), children);
export const quiet = (...text) => h("p", { class: "quiet" }, text);
export const caution = (...text) => h("p", { class: "caution" }, text);
export const percent = (share) => `${Math.min(Math.round(100 * share), 99)}%`;
export const plural = (count, noun) => `${count.toLocaleString()} ${noun}${count === 1 ? "" : "s"}`;
export const dayName = (day, year = "numeric") =>
  new Date(`${day}T12:00`).toLocaleDateString(undefined, { day: "numeric", month: "short", year: year || undefined });

export const chip = ({ label, colour, count }) =>
  h("span", { class: "chip", colour }, count > 1 ? `${count} × ${label}` : label);

export const table = (headings, rows) =>
  h("div", { class: "scroll", tabindex: 0 }, h("table", {},
    h("thead", {}, h("tr", {}, headings.map((x) => h("th", { scope: "col" }, x)))),
    h("tbody", {}, rows.map((row) => h("tr", {}, row.map((x) => h("td", {}, x)))))));

/** Ask for a name. It resolves to null if the person backs out. */
export function askName(title, value = "", offers = []) {
  return new Promise((resolve) => {
    let name = null;
    const close = (given) => ((name = given), dialog.close());
    const dialog = h("dialog", { "aria-label": title, onclose: () => (dialog.remove(), resolve(name)) },
      form(({ label }) => close(label), {},
        h("h2", {}, title),
        field("Name", { name: "label", list: "names", required: true, maxlength: 200, value, autocomplete: "off" }),
        h("div", { class: "row" }, offers.map((x) => button(x, () => close(x)))),
        h("div", { class: "row end" }, button("Cancel", () => close(null)), h("button", { class: "main" }, "Save"))));
    document.body.append(dialog);
    dialog.showModal();
    dialog.querySelector("input").select();
  });
}

export function steps(advice) {
  const names = [...new Set(advice.map((x) => x.about))];
  return names.length > 0 && card("Next steps",
    names.map((name, place) => h("details", { open: place < 2 }, h("summary", {}, name),
      h("ul", {}, advice.filter((x) => x.about === name).map((x) =>
        h("li", {}, h("b", {}, `${x.kind[0].toUpperCase()}${x.kind.slice(1)}: `), `${x.text} `, h("small", {}, `(${x.source})`)))))),
    quiet("What is marked model-compiled was written by a language model, and checked by no expert."));
}

export const gaps = (lines) =>
  caution(h("b", {}, "A photo with no pest listed is not shown to be clean. "), `Not assessed: ${lines.filter((x) => !x.endsWith(".")).join("; ")}. `,
    lines.filter((x) => x.endsWith(".")).join(" "));
