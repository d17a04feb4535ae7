// The short games' pages. A page that takes another's place begins at its top, and so does one with a notice.
(() => {
  /** @returns {string | undefined} the id of the kind of page that is shown */
  const kind = () => document.querySelector(".short-game")?.id;

  let shown = kind();
  document.addEventListener("live:after", () => {
    if (kind() !== shown || document.getElementById("notice")) {
      scrollTo(0, 0);
    }
    shown = kind();
  });
})();
