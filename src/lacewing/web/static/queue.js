// Uploads wait in the browser's own database until the server has them, so they outlast a dropped
// connection and a closed tab. The server counts the same bytes once, so trying again is safe.

const AT_ONCE = 3;
const LONGEST_WAIT = 15000;
const MOST_BYTES = 40e6;
export const uploads = [];
export const changes = new EventTarget();

const opened = new Promise((resolve) => {
  const request = indexedDB.open("lacewing", 1);
  request.onupgradeneeded = () => request.result.createObjectStore("uploads", { keyPath: "id" });
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => resolve(null);
});

/** It resolves to undefined if the browser refuses, as in a private window or with a full disk. */
async function shelf(act) {
  const transaction = (await opened)?.transaction("uploads", "readwrite");
  const request = transaction && act(transaction.objectStore("uploads"));
  return transaction && new Promise((resolve) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => resolve();
  });
}

const pending = (upload) => upload.state === "waiting" || upload.state === "sending";

function change(upload, values) {
  Object.assign(upload, values);
  changes.dispatchEvent(new Event("change"));
}

export function add(files, fields) {
  for (const file of files) {
    const entry = { id: `${Date.now()}-${uploads.length}-${Math.random()}`, file, name: file.name, fields };
    const upload = { ...entry, state: "waiting" };
    uploads.push(upload);
    if (file.size > MOST_BYTES) change(upload, { state: "refused", why: "It is larger than the limit of 40 MB." });
    else shelf((store) => store.put(entry)).then((key) => (upload.kept = Boolean(key)));
  }
  resume();
}

/** Drop the uploads that are still waiting. */
export function cancel() {
  for (const upload of uploads.filter((x) => x.state === "waiting")) settle(upload, { state: "refused", why: "Cancelled." });
}

let wait = 0;
let timer;

export function resume() {
  timer = clearTimeout(timer);
  const free = AT_ONCE - uploads.filter((x) => x.state === "sending").length;
  uploads.filter((x) => x.state === "waiting").slice(0, free).forEach(send);
  changes.dispatchEvent(new Event("change"));
}

function settle(upload, values) {
  shelf((store) => store.delete(upload.id));
  change(upload, { ...values, file: null });
}

function send(upload) {
  const body = new FormData();
  for (const [name, value] of Object.entries(upload.fields)) if (value != null) body.append(name, value);
  body.append("photo", upload.file, upload.name);
  const request = Object.assign(new XMLHttpRequest(), { responseType: "json", timeout: 300000 });
  request.upload.onprogress = (event) => change(upload, { sent: event.loaded / event.total });
  request.onloadend = () => {
    const { status, response } = request;
    if (status === 200 || status === 201) {
      const { id, found, duplicate, site, left_out } = response;
      settle(upload, { state: "done", photo: { id, found, duplicate, site, left_out } });
    } else if ([400, 413, 422].includes(status)) {
      settle(upload, { state: "refused", why: response?.detail ?? "The server refused it." });
    } else {
      change(upload, { state: "waiting", why: response?.detail ?? "No connection. It will be tried again." });
      wait = Math.min(2 * wait || 1000, LONGEST_WAIT);
      timer ??= setTimeout(resume, wait);
      return;
    }
    wait = 0;
    resume();
  };
  request.open("POST", "/api/photos");
  request.send(body);
  change(upload, { state: "sending", sent: 0, why: null });
}

addEventListener("online", resume);
addEventListener("beforeunload", (event) => uploads.some((x) => pending(x) && !x.kept) && event.preventDefault());
shelf((store) => store.getAll()).then((entries = []) => {
  const fresh = entries.filter((x) => !uploads.some((y) => y.id === x.id));
  uploads.unshift(...fresh.map((x) => ({ ...x, state: "waiting", kept: true })));
  resume();
});
