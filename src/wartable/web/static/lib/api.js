/** Calling the server. */

import { redraw } from "./dom.js";
import { toast } from "./overlays.js";

/** How long a lookup waits to ask again, when the server was away or busy. */
const RETRY_MS = 2000;
const NO_ANSWER = "Wartable is not answering. Is it still running?";

/**
 * The JSON that the server answers. Throws an `Error` whose message is fit to show; it has the `status` too.
 * @param {string} method
 * @param {string} path
 * @param {object | Blob} [body]
 */
export async function call(method, path, body) {
  const response = await fetch(path, {
    method,
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => {
    throw Object.assign(new Error(NO_ANSWER), { isPassing: true });
  });
  if (response.ok) return response.json();
  // A tunnel answers for Wartable when it cannot reach it. Cloudflare's numbers for that start at 520.
  const isAway = [502, 503, 504].includes(response.status) || response.status >= 520;
  const refusal = await response.json().catch(() => ({}));
  refusal.error ??= isAway ? NO_ANSWER : "Something went wrong in Wartable.";
  throw Object.assign(new Error(refusal.error), {
    status: response.status,
    isPassing: isAway || [409, 429, 500].includes(response.status),
  });
}

/**
 * Like `call`, but a refusal is shown to the user and gives `null`.
 * @param {string} method
 * @param {string} path
 * @param {object | Blob} [body]
 */
export function attempt(method, path, body) {
  return call(method, path, body).catch((error) => toast(error.message, "refusal") ?? null);
}

/**
 * Answers that a draw function can simply read. `lookup(name, key, fetch)` gives the latest answer of that name,
 * and fetches a new one when `key` has changed, one at a time. `value` stays as it was while `busy`.
 * @returns {(name: string, key: string, fetch: () => Promise<any>) => {value: any, error: ?string, busy: boolean}}
 */
export function lookups() {
  const all = new Map();
  return (name, key, fetch) => {
    if (!all.has(name)) all.set(name, { value: null, error: null });
    const found = all.get(name);
    if (found.key !== key && !found.isFetching) {
      found.isFetching = true;
      fetch()
        .then(
          (value) => ({ value, error: null }),
          (error) => {
            if (error.isPassing) setTimeout(() => ((found.key = undefined), redraw()), RETRY_MS);
            return { value: null, error: error.message };
          },
        )
        .then((outcome) => Object.assign(found, outcome, { key, isFetching: false }))
        .then(redraw);
    }
    return { value: found.value, error: found.error, busy: found.key !== key };
  };
}

/** Have the browser save a file. @param {Blob} blob @param {string} name */
export function download(blob, name) {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(blob),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
