// @ts-check
// Sends a browser that is too old for the screens to a page that says what to do.
// It is no module, and keeps to syntax that any TV can read.

if (
  !("toSorted" in Array.prototype) ||
  !HTMLScriptElement.supports("importmap") ||
  !CSS.supports("color", "color-mix(in srgb, red, blue)") ||
  !CSS.supports("selector(:has(a))")
) {
  location.replace("/static/old_browser.html");
}
