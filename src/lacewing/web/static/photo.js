// One photo: its findings, diagnosis, relations and next steps.
import { call, get, offerNames, query } from "./api.js";
import { askName, button, card, caution, dayName, field, form, gaps, h, put, quiet, steps, toast } from "./dom.js";
import { actions, buttons, details, facts, title } from "./finding.js";
import { viewer } from "./viewer.js";

const diagnosis = ({ diagnosis: found, findings }) =>
  found && card("Diagnosis",
    findings.some((x) => ["renamed", "deleted"].includes(x.status)) && caution("This is the model's own view. It does not follow your corrections."),
    found.lines.map((line) =>
    line.startsWith("Conflict") ? caution(line) : h("p", { class: line.startsWith(" ") ? "quiet indent" : /^\d/.test(line) && "suspect" }, line)));

export default async function photoPage({ id }) {
  const path = `/photos/${id}`;
  let photo = await get(path);
  let selected = photo.findings[0]?.id;
  let heat = false;
  const heading = h("p", { class: "quiet" });
  const side = h("div");
  const view = viewer(photo, { onselect: select, ondraw: add });

  async function add(box) {
    const label = await askName("What did the model miss?");
    if (!label) return;
    const changed = await call("POST", `${path}/findings`, { label, box });
    selected = changed.findings.at(-1).id;
    draw(changed);
    offerNames();
  }

  function select(chosen) {
    [selected, heat] = [chosen, false];
    draw(photo, true);
  }

  function row(finding, place) {
    const chosen = finding.id === selected;
    const act = actions(finding, (changed) => (draw(changed, true), offerNames()));
    return h("li", { class: `finding ${finding.status}`, colour: finding.colour },
      h("button", { type: "button", class: "plain", "aria-expanded": `${chosen}`, onclick: () => select(finding.id) },
        h("span", { class: "number" }, place + 1), h("span", {}, title(finding), h("small", {}, facts(finding)))),
      chosen && h("div", { class: "more" }, details(finding), h("div", { class: "row" }, buttons(finding, act)),
        h("div", { class: "row links" },
          finding.box && button("Zoom to it", () => view.frame(finding.box), { class: "link" }),
          finding.answer && button(heat ? "Hide the heat map" : "Heat map", () => ((heat = !heat), draw(photo, true)), { class: "link" }),
          finding.role && h("a", { href: `#/ask?${query({ name: finding.label })}` }, "Food web"))));
  }

  function draw(changed, keepFocus) {
    photo = changed;
    view.show(photo.findings, selected, heat ? `/api/findings/${selected}/heat` : undefined);
    put(heading, h("a", { href: `#/site/${photo.site_id}` }, photo.site), ` · ${dayName(photo.day)}`,
      photo.latitude != null && ` · ${photo.latitude.toFixed(5)}, ${photo.longitude.toFixed(5)}`, ` · model ${photo.model}`);
    const change = (part, said) => async (given) => (draw(await call("PUT", `${path}/${part}`, given)), toast(said));
    put(side,
      card("Findings",
        photo.findings.length ? h("ol", { class: "findings" }, photo.findings.map(row)) : quiet("Nothing that this model knows was found."),
        h("div", { class: "row" },
          photo.unreviewed > 1 && button("Confirm all named", async () => draw(await call("POST", `${path}/confirmation`))),
          button("Draw a finding", view.startDrawing), button("Name the whole photo", () => add(null)))),
      diagnosis(photo),
      photo.relation_lines.length > 0 && card("Who eats whom", h("ul", {}, photo.relation_lines.map((x) => h("li", {}, x)))),
      steps(photo.advice),
      gaps(photo.not_assessed),
      card("Crop and notes", form(change("notes", "Scouted again."), {},
        field("Crop", { name: "crop", list: "crops", value: photo.crop, maxlength: 200 }),
        field("Notes", { name: "notes", rows: 3, maxlength: 2000 }, "textarea", photo.notes),
        h("div", { class: "row" }, h("button", { class: "main" }, "Diagnose"), h("a", { href: `#/ask?photo=${id}` }, "Ask about this photo")))),
      card(null, h("details", {}, h("summary", {}, "Move or delete this photo"),
        form(change("origin", "Moved."), {},
          h("div", { class: "fields" }, field("Field or trap", { name: "site", list: "sites", value: photo.site }), field("Day", { name: "day", type: "date", value: photo.day })),
          h("div", { class: "row" }, h("button", {}, "Move"), button("Delete the photo", remove, { class: "danger" }))))));
    if (keepFocus) side.querySelector("[aria-expanded=true]")?.focus({ preventScroll: true });
  }

  async function remove() {
    if (!confirm("Delete this photo and its findings for good?")) return;
    await call("DELETE", path);
    location.hash = "/history";
  }

  draw(photo);
  return h("div", {}, h("h1", {}, photo.filename), heading, h("div", { class: "split" }, view.element, side));
}
