// @ts-check
/** A double click counts once, even if the first click has put another button under the pointer. */

const DOUBLE_CLICK_MS = 350;
const RADIUS_PX = 24;

/**
 * After a click on a button, cover that spot for a moment.
 * @param {Event | undefined} event what caused a command
 */
export function ignoreSecondClick(event) {
  if (!(event instanceof MouseEvent) || event.type !== "click" || event.detail === 0) return;
  if (!(event.target instanceof Element) || !event.target.closest("button")) return;
  const cover = document.createElement("div");
  Object.assign(cover.style, {
    position: "fixed",
    zIndex: "100",
    left: `${event.clientX - RADIUS_PX}px`,
    top: `${event.clientY - RADIUS_PX}px`,
    width: `${2 * RADIUS_PX}px`,
    height: `${2 * RADIUS_PX}px`,
    cursor: "pointer",
    touchAction: "none",
  });
  cover.onmousedown = (press) => press.preventDefault();
  document.body.append(cover);
  setTimeout(() => cover.remove(), DOUBLE_CLICK_MS);
}
