// Past photos, by day and site.
import { get, picture, query } from "./api.js";
import { button, card, chip, choice, dayName, field, form, h, plural, quiet } from "./dom.js";

const PAGE = 48;

export const exportLinks = (filters) =>
  h("p", { class: "row no-print" }, "Export:",
    [["csv", "CSV"], ["coco", "COCO"], ["dwca", "Darwin Core"]].map(([kind, text]) =>
      h("a", { href: `/api/exports/${kind}?${query(filters)}` }, text)));

const tile = (photo) =>
  h("a", { class: "tile", href: `#/photo/${photo.id}` },
    h("img", { src: picture(photo.id, "small"), alt: photo.filename, loading: "lazy" }),
    h("div", { class: "chips" }, photo.found.slice(0, 3).map(chip), photo.found.length > 3 && "…"),
    h("small", {}, photo.site, photo.unreviewed > 0 && ` · ${photo.unreviewed} to review`));

export default async function history({ filters }) {
  const list = h("div");
  const more = button("Show more", load);
  let last, grid;

  async function load() {
    more.disabled = true;
    const photos = await get("/photos", { ...filters, after: last?.id, limit: PAGE }).finally(() => (more.disabled = false));
    for (const photo of photos) {
      if (photo.day !== last?.day) list.append(h("h2", {}, dayName(photo.day)), (grid = h("div", { class: "grid" })));
      grid.append(tile((last = photo)));
    }
    more.hidden = photos.length < PAGE;
  }

  const [sites] = await Promise.all([get("/sites"), load()]);
  const narrowed = Object.keys(filters).some((x) => x !== "q");
  return h("div", {}, h("h1", {}, "History"),
    card(null, form((chosen) => (location.hash = `/history?${query(chosen)}`), { role: "search" },
      h("div", { class: "row search" }, field("Search", { name: "q", type: "search", value: filters.q, maxlength: 200, placeholder: "A name, site, file or note" }),
        h("button", { class: "main" }, "Search")),
      h("details", { open: narrowed }, h("summary", {}, "Filters"), h("div", { class: "fields" },
        choice("Site", "site_id", [["", "All"], ...sites.map((x) => [x.id, x.name])], filters.site_id),
        field("Name", { name: "label", list: "names", value: filters.label }),
        field("From", { name: "since", type: "date", value: filters.since }),
        field("To", { name: "until", type: "date", value: filters.until }),
        choice("Show", "unreviewed", [["", "All photos"], ["true", "To review"]], filters.unreviewed))))),
    last ? exportLinks(filters) : quiet(sites.length ? `None of the ${plural(sites.reduce((sum, x) => sum + x.photos, 0), "photo")} matches.` : "There are no photos yet."),
    list, more);
}
