// The HTTP API, which is all that these pages know of the server.
import { h, put } from "./dom.js";

export class Refusal extends Error {
  constructor(status, body) {
    super(body?.detail ?? `The server answered ${status}.`);
    Object.assign(this, { status, choices: body?.choices ?? [] });
  }
}

export const query = (values) =>
  new URLSearchParams(Object.entries(values).filter(([, x]) => x != null && x !== "" && x !== false)).toString();

export async function call(method, path, body) {
  const sent = body && { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const response = await fetch(`/api${path}`, { method, ...sent }).catch(() => {
    throw new Refusal(0, { detail: "The server cannot be reached. Photos that you add will wait for it." });
  });
  const content = await response.json().catch(() => null);
  if (!response.ok) throw new Refusal(response.status, content);
  return content;
}

export const get = (path, values = {}) => call("GET", `${path}?${query(values)}`);
export const picture = (id, size) => `/api/photos/${id}/picture?size=${size}`;

/** Fill the lists that text fields offer. */
export async function offerNames() {
  const [{ names, crops }, sites] = await Promise.all([get("/models"), get("/sites")]);
  for (const [id, some] of Object.entries({ names, crops, sites: sites.map((x) => x.name) })) {
    put(document.getElementById(id), some.map((value) => h("option", { value })));
  }
}
