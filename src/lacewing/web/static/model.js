// What the model knows, learning from confirmed findings, and going back.
import { call, get, offerNames } from "./api.js";
import { button, card, caution, dayName, gaps, h, put, quiet } from "./dom.js";

const OUTCOMES = {
  running: "Learning… You can go on working.",
  "took over": "The new model has taken over.",
  "kept back": "The new model was worse, so it was kept back.",
  failed: "Nothing was learned.",
};

export default async function modelPage({ signal }) {
  const page = h("div");
  const send = (path) => async () => (await call("POST", `/models/${path}`), offerNames(), draw());

  async function draw() {
    const { models, learning, classes, not_assessed } = await get("/models");
    const running = learning.state === "running";
    put(page,
      card("Learn from your reviews",
        h("p", {}, "It learns only from findings that you confirmed, renamed or drew. One reviewed photo in four is kept back, and the new model takes over only if it is no worse on those."),
        h("div", { role: "status" }, learning.state !== "idle" && (running || learning.state === "took over" ? quiet : caution)(h("b", {}, OUTCOMES[learning.state]), ` ${learning.detail}`)),
        h("div", { class: "row" }, button("Learn now", send("learning"), { class: "main", disabled: running }),
          models.filter((x) => x.was_used).length > 1 && button("Roll back", send("rollback")))),
      card("Models", h("ul", { class: "list" }, models.map(({ id, name, added_at, in_use, trial }) => h("li", {},
        h("span", {}, h("b", {}, `${name} (no. ${id})`), h("br"), h("small", {}, dayName(added_at.slice(0, 10)),
          trial && ` · ${trial.after} of ${trial.findings} held-out findings right, against ${trial.before} · learned ${trial.taught.join(", ")}`)),
        in_use ? h("span", { class: "chip", colour: "#2b8a4b" }, "In use") : button("Use", send(`${id}/use`), { "aria-label": `Use no. ${id}` }))))),
      card("What it can recognise", Object.entries(classes).map(([role, names]) =>
        h("details", {}, h("summary", {}, `${role} (${names.length})`), h("p", {}, names.join(", ")))), gaps(not_assessed)));
    if (running) setTimeout(() => signal.aborted || draw().then(offerNames), 1000);
  }

  await draw();
  return h("div", {}, h("h1", {}, "Model"), page);
}
