// One site's season. Printed, it is the report.
import { call, get, query } from "./api.js";
import { lines, positions } from "./charts.js";
import { button, card, caution, dayName, field, form, gaps, h, plural, quiet, steps, table, toast } from "./dom.js";
import { exportLinks } from "./history.js";
import { siteFields } from "./sites.js";

const PLOTTED = 6;
const LISTED = 12;
const ACTIVE = ["pest", "pest damage", "disease", "natural enemy"];

function plots({ visits, names, unit, knows_enemies }) {
  const rated = visits.some((x) => x.sampled);
  const value = (visit, label) => visit.counts[label]?.[rated ? "rate" : "count"] ?? null;
  const per = rated ? `per ${unit}` : "found";
  const days = visits.map((x) => x.day);
  const telling = names.filter((x) => ACTIVE.includes(x.role));
  const byRole = (role) => visits.map((visit) => {
    const each = names.filter((x) => x.role === role).map((x) => value(visit, x.label)).filter((x) => x != null);
    return each.length ? +each.reduce((a, b) => a + b).toPrecision(4) : null;
  });
  return [
    lines(`Counts ${per}`, days, (telling.length ? telling : names).slice(0, PLOTTED).map(({ label }) => ({ name: label, values: visits.map((x) => value(x, label)) }))),
    knows_enemies && names.some((x) => x.role === "natural enemy") && lines(`Pests and their enemies ${per}`, days, [
      { name: "Pests", colour: "#d7301f", values: byRole("pest") },
      { name: "The enemies that the model knows", colour: "#1878c8", values: byRole("natural enemy") }]),
  ];
}

function visitTable({ site, visits, names, unit }, refresh) {
  const trap = site.kind === "trap";
  const [key, heading] = trap ? ["card_days", "Days since the card was changed"] : ["plants", "Plants inspected"];
  const shown = [...names].sort((a, b) => ACTIVE.includes(b.role) - ACTIVE.includes(a.role)).slice(0, LISTED);

  const effort = (visit) => h("input", {
    type: "number", min: trap ? 0 : 1, value: visit[key], "aria-label": `${heading}, ${dayName(visit.day)}`,
    async onchange({ target }) {
      await call("PUT", `/visits/${visit.id}`, { [key]: target.value ? Number(target.value) : null });
      await refresh();
    },
  });
  const cell = (found) => (found ? [found.count, found.rate != null && h("small", {}, ` (${+found.rate.toPrecision(2)})`)] : h("small", {}, "not assessed"));

  return card("Visits",
    table(["Day", heading, "Photos", ...shown.map((x) => x.label)], [...visits].reverse().map((visit) => [
      h("a", { href: `#/history?${query({ site_id: site.id, since: visit.day, until: visit.day })}` }, dayName(visit.day)),
      effort(visit), visit.photos, ...shown.map((x) => cell(visit.counts[x.label]))])),
    quiet(`Counts, and in brackets per ${unit}. They include findings that nobody has reviewed. `,
      trap && "Each photo is taken to show the whole card, and only what is new on it counts. ",
      names.length > LISTED && `The CSV has the other ${plural(names.length - LISTED, "name")}.`));
}

export default async function seasonPage({ id, filters, refresh }) {
  const season = await get(`/sites/${id}/season`, filters);
  const { site, visits } = season;
  const last = visits.at(-1);
  const unrated = visits.filter((x) => !x.sampled).length;
  const verdict = (x) => `${x.name}, at ${x.threshold} ${x.unit}: ${x.status}${x.reason ? `, since ${x.reason}` : `, with ${+x.observed.toPrecision(3)} found`}.`;
  const earlier = visits.slice(0, -1).flatMap((visit) => visit.checks.filter((x) => x.status === "reached").map((x) => [visit, x])).reverse();

  function print() {
    for (const part of document.querySelectorAll("main details")) part.open = true;
    window.print();
  }

  return h("div", {}, h("h1", {}, site.name),
    quiet([site.kind === "trap" ? "Trap" : "Field", site.crop, plural(site.photos, "photo"), last && `${dayName(visits[0].day)} to ${dayName(last.day)}`].filter(Boolean).join(" · ")),
    form((chosen) => (location.hash = `/site/${id}?${query(chosen)}`), { class: "row dates no-print" },
      field("From", { name: "since", type: "date", value: filters.since }), field("To", { name: "until", type: "date", value: filters.until }),
      h("button", {}, "Show"), button("Print the report", print)),
    last ? [
      last.checks.length > 0 && card(`Your thresholds on ${dayName(last.day)}`,
        last.checks.map((x) => h("p", { class: x.status === "reached" && "alert" }, verdict(x))),
        earlier.length > 0 && h("details", {}, h("summary", {}, `Reached ${plural(earlier.length, "time")} before`), earlier.map(([visit, x]) => quiet(`${dayName(visit.day)}. ${verdict(x)}`)))),
      visits.filter((x) => x.card_in_doubt).slice(-3).map((x) =>
        caution(`The card had fewer insects on ${dayName(x.day)} than before. If it was changed, correct its days in the table.`)),
      unrated > 0 && caution(`${plural(unrated, "visit")} without sampling effort cannot be given per ${season.unit}. Add it in the table.`),
      (season.names.length > 0 || season.positions.length > 0) && card(null, h("div", { class: "plots" }, season.names.length > 0 && plots(season), season.positions.length > 0 && positions(season.positions))),
      visitTable(season, refresh), steps(season.advice), gaps(season.not_assessed), exportLinks({ ...filters, site_id: id }),
    ] : quiet("There are no photos from these days."),
    h("section", { class: "card no-print" }, h("details", {}, h("summary", {}, "Change this site"),
      form(async (given) => (await call("PUT", `/sites/${id}`, given), await refresh(), toast("Saved.")), {}, siteFields(site), h("button", {}, "Save")))));
}
