// The findings that await review, one at a time and the least certain first.
import { get, offerNames } from "./api.js";
import { button, card, h, put, quiet, toast } from "./dom.js";
import { actions, buttons, details, facts, title } from "./finding.js";
import { viewer } from "./viewer.js";

export default async function review({ signal }) {
  const stage = h("div");
  let skip = 0;
  let keys = {};

  async function next() {
    keys = {};
    const [doubt] = await get("/findings", { skip, limit: 1 });
    if (!doubt) {
      put(stage, card(skip ? "That was the last" : "Nothing awaits review",
        skip > 0 && h("p", {}, button(`Go back to the ${skip} skipped`, () => ((skip = 0), next()))),
        h("p", {}, h("a", { href: "#/model" }, "Let the model learn from what you confirmed"))));
      return;
    }
    const { finding, width, height } = doubt;
    const view = viewer({ id: finding.photo_id, width, height });
    const act = actions(finding, () => (offerNames(), next()));
    const hadFocus = stage.contains(document.activeElement);
    keys = { c: act.confirm, r: act.rename, d: act.remove, s: () => (skip++, next()) };
    put(stage, h("div", { class: "split" }, view.element,
      card(null, h("h2", { tabindex: -1 }, title(finding)), quiet(facts(finding)), details(finding),
        h("div", { class: "row" }, buttons(finding, act), button("Skip", keys.s)),
        h("p", {}, h("a", { href: `#/photo/${finding.photo_id}` }, "Open the whole photo")),
        h("p", { class: "quiet pointer" }, "Keys: C confirms, R renames, D deletes, S skips."))));
    view.show([finding], finding.id);
    view.frame(finding.box);
    if (hadFocus) stage.querySelector("h2").focus({ preventScroll: true });
  }

  addEventListener("keydown", (event) => {
    const act = keys[event.key.toLowerCase()];
    if (!act || event.repeat || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    act().catch((error) => toast(error.message));
  }, { signal });
  await next();
  return h("div", {}, h("h1", {}, "Review"), quiet("The least certain findings come first."), stage);
}
