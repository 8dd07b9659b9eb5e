// One finding, and what a person can do with it.
import { call } from "./api.js";
import { askName, button, h, percent, quiet, toast } from "./dom.js";

const others = (finding) => (finding.answer?.candidates ?? []).filter((x) => x.label !== finding.label && x.probability >= 0.02);

export const title = (finding) => [
  h("b", {}, finding.label),
  finding.label === finding.answer?.label && finding.answer.common_name && ` (${finding.answer.common_name})`,
];

export const facts = (finding) =>
  [finding.role, !finding.box && "whole photo", finding.status === "open" ? finding.answer.path.length > 0 && `${percent(finding.confidence)} sure` : finding.status]
    .filter(Boolean).join(" · ");

export function details(finding) {
  const { answer, model, label } = finding;
  const alternatives = others(finding).slice(0, 3).map((x) => `${x.label} ${percent(x.probability)}`);
  return [
    alternatives.length > 0 && quiet(`Could be: ${alternatives.join(", ")}.`),
    answer && answer.label !== label && quiet(`${model} said ${answer.label}.`),
  ];
}

/** Each action passes the changed photo to `done`. */
export function actions(finding, done) {
  const send = async (correction) => done(await call("PUT", `/findings/${finding.id}`, correction));
  const before = finding.status === "open" ? { status: "open" } : { status: "renamed", label: finding.label };

  async function change(correction, said) {
    await send(correction);
    toast(said, () => send(before));
  }

  return {
    confirm: () => change({ status: "confirmed" }, `Confirmed ${finding.label}.`),
    remove: () => change({ status: "deleted" }, `Deleted ${finding.label}.`),
    restore: () => send({ status: "open" }),
    async rename() {
      const label = await askName("What is it?", "", others(finding).slice(0, 3).map((x) => x.label));
      if (label) await change({ status: "renamed", label }, `Renamed to ${label}.`);
    },
  };
}

export function buttons(finding, act) {
  if (finding.status === "deleted") return [button("Restore", act.restore)];
  return [
    finding.status === "open" && button("Confirm", act.confirm, { class: "main" }),
    button("Rename", act.rename),
    button("Delete", act.remove, { class: "danger" }),
  ];
}
