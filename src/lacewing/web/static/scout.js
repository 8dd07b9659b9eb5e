// Taking and sending photos.
import { get, picture } from "./api.js";
import { button, card, caution, chip, choice, dayName, field, h, plural, put, quiet, toast, values } from "./dom.js";
import { add, cancel, changes, uploads } from "./queue.js";

const SHOWN = 60;
const NO_PHOTO = /^\.|\.(txt|md|csv|json|xml|ya?ml|xmp|aae|db|ini|mov|mp4)$/i;

export const alerts = (found) =>
  found.map((x) => h("a", { class: "alert", href: `#/site/${x.site_id}` }, h("b", {}, `${x.site}, ${dayName(x.day)}: `), `${x.text}.`));

async function filesIn(entry) {
  if (entry.isFile) return [await new Promise((resolve, reject) => entry.file(resolve, reject))];
  const reader = entry.createReader();
  const files = [];
  for (let some; (some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject))).length; ) {
    for (const inner of some) files.push(...(await filesIn(inner)));
  }
  return files;
}

function line({ name, state, sent, why, photo }) {
  if (!photo) {
    return h("li", { class: state }, h("div", {}, h("b", {}, name),
      state === "sending" ? h("progress", { value: sent, "aria-label": name }) : quiet(why ?? "Waiting")));
  }
  return h("li", {}, h("a", { href: `#/photo/${photo.id}` }, h("img", { src: picture(photo.id, "small"), alt: "", loading: "lazy" }),
    h("div", {}, h("b", {}, name),
      h("div", { class: "chips" }, photo.found.length ? photo.found.map(chip) : quiet("Nothing that this model knows was found.")),
      photo.duplicate && quiet(`It was already in ${photo.site}, and counts once.`),
      photo.left_out.map((why) => caution(`Stored without its ${why}`)))));
}

function progress(signal) {
  const summary = h("div", { role: "status" });
  const list = h("ul", { class: "uploads" });
  const lines = new WeakMap();
  const box = card("Uploads", summary, list);
  const count = (state) => uploads.filter((x) => x.state === state).length;
  let due = false;

  function draw() {
    due = false;
    const [done, refused] = [count("done"), count("refused")];
    const left = uploads.length - done - refused;
    box.hidden = !uploads.length;
    put(summary, h("p", {}, `${done} of ${plural(uploads.length, "photo")} stored${refused ? `, ${refused} refused` : ""}.`),
      left > 0 && h("div", { class: "row" }, h("progress", { value: done + refused, max: uploads.length, "aria-label": "All uploads" }), stop));
    const order = ["sending", "refused", "done", "waiting"];
    const shown = order.flatMap((state) => uploads.filter((x) => x.state === state).reverse()).slice(0, SHOWN);
    put(list, shown.map((x) => (x.photo ? (lines.get(x) ?? lines.set(x, line(x)).get(x)) : line(x))));
  }

  const stop = button("Cancel the rest", cancel);
  changes.addEventListener("change", () => (due ||= Boolean(setTimeout(draw, 100))), { signal });
  draw();
  return box;
}

export default async function scout({ signal }) {
  const tolerant = (error) => (error.status ? Promise.reject(error) : []); // Photos can be added offline.
  const [sites, reached] = await Promise.all([get("/sites").catch(tolerant), get("/alerts").catch(tolerant)]);
  const plants = field("Plants inspected", { name: "plants", type: "number", min: 1, max: 1e6 });
  const days = field("Days since the card was changed", { name: "card_days", type: "number", min: 0, max: 3650 });
  const where = h("form", { class: "fields", oninput: fit, onsubmit: (event) => event.preventDefault() },
    field("Field or trap", { name: "site", list: "sites", maxlength: 200, placeholder: "Unsorted", value: localStorage.getItem("site") }),
    choice("It is a", "kind", [["field", "Field"], ["trap", "Trap"]]),
    plants, days,
    field("Crop", { name: "crop", list: "crops", maxlength: 200 }),
    h("details", { class: "wide" }, h("summary", {}, "Notes and day"),
      field("Notes for the next photos", { name: "notes", rows: 2, maxlength: 2000, placeholder: "brown rings on the lower leaves, after a wet week" }, "textarea"),
      field("Day, if not the photo's own", { name: "day", type: "date", min: "1900-01-01", max: new Date().toLocaleDateString("sv") })));

  function fit() {
    const { site, kind, crop } = where.elements;
    const known = sites.find((x) => x.name.toLowerCase() === site.value.trim().toLowerCase());
    if (known) kind.value = known.kind;
    kind.disabled = Boolean(known);
    crop.placeholder = known?.crop ?? "";
    for (const [label, use] of [[plants, "field"], [days, "trap"]]) label.hidden = label.control.disabled = kind.value !== use;
    localStorage.setItem("site", site.value);
  }

  function take(files) {
    const photos = files.filter((x) => !NO_PHOTO.test(x.name));
    if (!where.reportValidity()) return;
    add(photos, values(where));
    where.elements.notes.value = ""; // They are of this plant, and would mislead about the next.
    if (photos.length < files.length) toast(`Passed over, as not photos: ${plural(files.length - photos.length, "file")}.`);
    shown.scrollIntoView({ behavior: "smooth", block: "nearest" });
  }

  function chooser(text, attributes, kind) {
    const onchange = ({ target }) => (take([...target.files]), (target.value = ""));
    const input = h("input", { type: "file", hidden: true, onchange, ...attributes });
    return [button(text, () => input.click(), { class: kind }), input];
  }

  async function ondrop(event) {
    event.preventDefault();
    zone.classList.remove("over");
    const found = [...event.dataTransfer.items].map((x) => [x.webkitGetAsEntry(), x.getAsFile()]);
    take((await Promise.all(found.map(([entry, file]) => (entry?.isDirectory ? filesIn(entry) : file ? [file] : [])))).flat());
  }

  const zone = h("div", { class: "drop" },
    h("div", { class: "row" },
      chooser("Take a photo", { accept: "image/*", capture: "environment" }, "main touch"),
      chooser("Choose photos", { accept: "image/*,.heic", multiple: true }, "main"),
      chooser("Choose a folder", { webkitdirectory: true })),
    h("p", { class: "quiet pointer" }, "Or drop photos or a folder here."));
  const shown = progress(signal);
  fit();
  return h("div", { ondrop, ondragover: (event) => (event.preventDefault(), zone.classList.add("over")), ondragleave: () => zone.classList.remove("over") },
    h("h1", {}, "Scout"), alerts(reached), card(null, where, zone), shown);
}
