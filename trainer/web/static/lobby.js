// House rules are sent as they are changed, and follow what the others at the table change.
"use strict";
document.addEventListener("change", (event) => event.target.closest("[data-on-change]")?.requestSubmit());
document.addEventListener("live:after", () => {
  for (const select of document.querySelectorAll("[data-chosen]")) if (select.dataset.chosen) select.value = select.dataset.chosen;
});
