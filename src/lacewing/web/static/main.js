// Which page the address asks for.
import { call, offerNames } from "./api.js";
import ask from "./ask.js";
import { button, card, caution, field, form, h, put, quiet } from "./dom.js";
import history from "./history.js";
import model from "./model.js";
import photo from "./photo.js";
import { resume } from "./queue.js";
import review from "./review.js";
import scout from "./scout.js";
import site from "./season.js";
import sites from "./sites.js";

const PAGES = new Map(Object.entries({ history, photo, review, sites, site, ask, model }));
const SECTIONS = { photo: "history", site: "sites" };
const main = document.querySelector("main");
let leaving;

async function signIn({ token }) {
  await call("POST", "/session", { token });
  resume();
}

const signInPage = () => h("div", {}, h("h1", {}, "Sign in"), card(null,
  quiet("Scan the code that the server showed, or type its token."),
  form(async (given) => (await signIn(given), show()), {}, field("Token", { name: "token", required: true, type: "password" }), h("button", { class: "main" }, "Sign in"))));

async function show(event) {
  leaving?.abort();
  const { signal } = (leaving = new AbortController());
  if (location.hash.startsWith("#token=")) {
    const token = location.hash.slice("#token=".length);
    window.history.replaceState(null, "", "#/");
    await signIn({ token }).catch(() => {});
  }
  const address = new URL(location.hash.slice(1).replace(/^\/*/, "/"), location.origin);
  const [, name, id] = address.pathname.split("/");
  const given = { id: Number(id), filters: Object.fromEntries(address.searchParams), signal, refresh: () => show() };
  const page = await (PAGES.get(name) ?? scout)(given).catch((error) =>
    error.status === 401 ? signInPage() : h("div", {}, h("h1", {}, "That did not work"), caution(error.message), button("Try again", () => show())));
  if (signal.aborted) return;
  put(main, page);
  document.title = `${main.querySelector("h1").textContent} · Lacewing`;
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.hash === `#/${SECTIONS[name] ?? name}` ? "page" : null;
  }
  if (event) {
    scrollTo(0, 0);
    main.focus({ preventScroll: true });
  }
  offerNames().catch(() => {}); // They are only suggestions.
}

addEventListener("hashchange", show);
show();
