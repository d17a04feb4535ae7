// On-screen keyboards: keeping one open from question to question, and undoing its autocorrect.

// iOS opens its keyboard only inside a tap, and the next question comes later than that. So the tap focuses a field
// that is always there, and the focus passes from it to the question's own. `data-then-typing`, on a button or
// around it, says that a question is likely to follow.
(() => {
  const holder = Object.assign(document.createElement("input"), { id: "keyboard-holder", className: "unseen" });
  holder.tabIndex = -1;
  holder.setAttribute("aria-label", "One moment");

  /** @param {SubmitEvent} event */
  function hold(event) {
    const typing = document.activeElement?.matches("[data-answer]") || event.submitter?.closest("[data-then-typing]");
    if (!typing || !matchMedia("(pointer: coarse)").matches) return;
    if (!holder.isConnected) document.body.append(holder);
    holder.hidden = false;
    holder.focus({ preventScroll: true });
  }

  function handOver() {
    if (document.activeElement === holder) {
      const next = document.querySelector("[data-answer]") ?? document.querySelector("[autofocus]");
      if (next instanceof HTMLElement) next.focus();
    }
    holder.value = "";
    holder.hidden = true;
  }

  addEventListener("submit", hold, true);
  addEventListener("live:after", handOver, true);
})();

// Android composes a word as it is typed, and its autocorrect then commits another in its place. No event can refuse
// that, so the typed word is put back. A keyboard that turns keys into accents or another script is left alone.
(() => {
  const ALPHABETS = [/^\p{Script=Latin}+$/u, /^\p{Script=Cyrillic}+$/u, /^\p{Script=Greek}+$/u];
  let composed = "";
  let committing = false;

  /** @param {string} text */
  const letters = (text) => text.normalize("NFD").replace(/\P{L}/gu, "").toLowerCase();

  /**
   * @param {string} typed
   * @param {string} committed
   */
  function isCorrection(typed, committed) {
    const [before, after] = [letters(typed), letters(committed)];
    return before !== after && ALPHABETS.some((alphabet) => alphabet.test(before) && alphabet.test(after));
  }

  /** @param {Event} event */
  function input(event) {
    const field = event.target;
    if (!(event instanceof InputEvent && field instanceof HTMLTextAreaElement && "answer" in field.dataset)) return;
    const text = event.data ?? "";
    const start = field.selectionEnd - text.length;
    if (committing && isCorrection(composed, text) && field.value.startsWith(text, start)) {
      const ending = text.match(/[^\p{L}\p{M}]*$/u)?.[0] ?? "";
      field.setRangeText(composed + ending, start, field.selectionEnd, "end");
    }
    composed = event.isComposing && !committing ? text : "";
    committing = false;
  }

  // "textInput" comes just before the "input" of a commit, and never while a word is being composed.
  addEventListener("textInput", () => {
    committing = true;
  });
  addEventListener("compositionstart", () => {
    committing = false;
  });
  addEventListener("compositionend", () => {
    composed = "";
  });
  addEventListener("input", input, true);
})();
