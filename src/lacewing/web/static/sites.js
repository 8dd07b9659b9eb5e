// The fields and traps, and the user's thresholds.
import { call, get } from "./api.js";
import { button, card, choice, dayName, field, form, h, plural, quiet } from "./dom.js";
import { alerts } from "./scout.js";

const UNITS = ["per plant", "per trap-day", "per 7 trap-days", "per photo", "% of leaves", "% of photos", "total"];

export const siteFields = ({ name, kind, crop } = {}) =>
  h("div", { class: "fields" },
    field("Name", { name: "name", value: name, required: true, maxlength: 200 }),
    choice("It is a", "kind", [["field", "Field"], ["trap", "Trap"]], kind),
    field("Crop", { name: "crop", list: "crops", value: crop, maxlength: 200 }));

export default async function sitesPage({ refresh }) {
  const [sites, reached, limits] = await Promise.all([get("/sites"), get("/alerts"), get("/thresholds")]);
  const send = (method, path) => async (given) => (await call(method, path, given), refresh());
  return h("div", {}, h("h1", {}, "Season"), alerts(reached),
    card("Fields and traps",
      sites.length ? h("ul", { class: "list" }, sites.map((x) => h("li", {}, h("a", { href: `#/site/${x.id}` }, x.name),
        h("small", {}, [x.kind, x.crop, plural(x.photos, "photo"), x.last_day && dayName(x.last_day)].filter(Boolean).join(" · ")))))
        : quiet("Name a field or a trap when you send photos, or add one here."),
      h("details", {}, h("summary", {}, "Add a site"), form(send("POST", "/sites"), {}, siteFields(), h("button", {}, "Add the site")))),
    card("Your thresholds",
      quiet("Lacewing has none of its own. Take them from your adviser or your region's guidance."),
      h("ul", { class: "list" }, limits.map((x) => h("li", {}, `${x.name}: ${x.value} ${x.unit}`,
        button("Remove", () => send("DELETE", `/thresholds/${x.id}`)(), { class: "link", "aria-label": `Remove ${x.name}` })))),
      form(send("POST", "/thresholds"), {}, h("div", { class: "fields" },
        field("Pest or disease", { name: "name", list: "names", required: true, maxlength: 200 }),
        field("Threshold", { name: "value", type: "number", min: 0, step: "any", required: true }),
        choice("Unit", "unit", UNITS.map((x) => [x, x]))), h("button", {}, "Add the threshold"))));
}
