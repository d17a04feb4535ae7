// One rule for every page: the second tap of a double tap does nothing, whatever has come to lie under it.
// Keys are never held back. The last tap is kept in session storage, since it may have opened a new page.
(() => {
  const NEAR = 32; // px
  const AFTER_TAP = 600; // ms
  const AFTER_CHANGE = 400; // ms; nobody has read a new screen sooner

  /** @typedef {{x: number, y: number, at: number, changedAt?: number}} Tap */

  /** @returns {Tap | null} */
  const lastTap = () => JSON.parse(sessionStorage.getItem("last-tap") ?? "null");

  /** @param {Tap} tap */
  const remember = (tap) => sessionStorage.setItem("last-tap", JSON.stringify(tap));

  /** Only the first change after a tap counts: at a table, the others' moves change the screen all the time. */
  function screenChanged() {
    const tap = lastTap();
    if (tap && !tap.changedAt) remember({ ...tap, changedAt: Date.now() });
  }

  /** @param {MouseEvent} event */
  function isRepeat(event) {
    const tap = lastTap();
    if (!tap || Math.hypot(event.clientX - tap.x, event.clientY - tap.y) > NEAR) return false;
    // A busy phone hands a tap over late, so it counts from when the finger came down.
    const now = Date.now();
    const touched = now - (performance.now() - event.timeStamp);
    /** @type {(moment: number | undefined, span: number) => boolean} */
    const isWithin = (moment, span) => moment !== undefined && moment <= now && touched - moment < span;
    return isWithin(tap.at, AFTER_TAP) || isWithin(tap.changedAt, AFTER_CHANGE);
  }

  // A click that follows no press comes from a key, a script, or a label that passes its own click on.
  let pressed = false;

  /** @param {MouseEvent} event */
  function press(event) {
    const inText = event.target instanceof Element && event.target.matches("textarea, input:not([type=checkbox])");
    pressed = !inText;
    if (pressed && isRepeat(event)) event.preventDefault(); // or it would take the focus from the new screen
  }

  /** @param {MouseEvent} event */
  function click(event) {
    if (!pressed || !event.detail) return;
    pressed = false;
    if (isRepeat(event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      remember({ x: event.clientX, y: event.clientY, at: Date.now() });
    }
  }

  addEventListener("mousedown", press, true);
  addEventListener("click", click, true);
  addEventListener("live:after", screenChanged);
  screenChanged();
})();
