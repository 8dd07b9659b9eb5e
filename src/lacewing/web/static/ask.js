// Questions, and the food web.
import { call, get, picture, query } from "./api.js";
import { card, caution, field, form, h, put, quiet } from "./dom.js";

const link = (name) => `#/ask?${query({ name })}`;

function web({ centre, attackers, targets, text }) {
  const node = ({ name, caption, colour, fact }) => h("a", { class: "node", href: link(name), colour }, caption,
    h("small", {}, said(fact), ` · ${fact.source}`));
  // A fact of a member or of a higher group is given in full.
  const said = ({ subject, subject_stage, relation, object }) =>
    ([subject, object].includes(centre.name) ? [subject_stage, relation] : [subject, subject_stage, relation, object]).filter(Boolean).join(" ");
  const column = (heading, nodes) => h("div", {}, h("h3", {}, heading), nodes.length ? nodes.map(node) : quiet("The graph lists nothing."));
  return [
    h("div", { class: "web" }, column("What attacks it", attackers),
      h("div", { class: "node centre", colour: centre.colour }, centre.caption, h("small", {}, centre.role)), column("What it attacks", targets)),
    h("details", {}, h("summary", {}, "All that the graph holds on it"), h("pre", {}, text)),
  ];
}

export default async function ask({ filters: { name, photo } }) {
  const answer = h("div", { "aria-live": "polite" });

  async function submit({ question }) {
    put(answer, quiet("Looking it up…"));
    const found = await call("POST", "/questions", { question, photo_id: photo }).finally(() => put(answer));
    put(answer, h("pre", { class: found.declined && "caution" }, found.answer), found.notes.map((x) => quiet(x)));
  }

  const shown = name && (await get("/food-web", { name }).then(web, (error) => {
    if (error.status !== 422) throw error;
    return [caution(error.message), h("div", { class: "row" }, error.choices.map((x) => h("a", { href: link(x) }, x)))];
  }));
  return h("div", {}, h("h1", {}, "Ask"),
    card(photo ? "About this photo" : "A question", photo && h("img", { class: "about", src: picture(Number(photo), "small"), alt: "The photo" }),
      form(submit, { class: "row search" },
        field("Question", { name: "question", required: true, maxlength: 2000, placeholder: photo ? "What eats this?" : "What eats aphids on wheat?" }),
        h("button", { class: "main" }, "Ask")), answer),
    card("Food web", form((given) => (location.hash = link(given.name)), { class: "row search" },
      field("A pest, enemy, disease or crop", { name: "name", list: "names", value: name, required: true, maxlength: 200 }), h("button", {}, "Show")), shown));
}
