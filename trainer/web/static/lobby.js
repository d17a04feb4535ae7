// House rules are sent as they are changed, and follow what the others at the table change.
"use strict";
document.addEventListener("change", (event) => {
  const form = event.target.closest("[data-on-change]");
  if (form) ByHeart.post(form.getAttribute("action"), new FormData(form));
});
document.addEventListener("live:after", () => {
  for (const select of document.querySelectorAll("[data-chosen]")) if (select.dataset.chosen) select.value = select.dataset.chosen;
});
