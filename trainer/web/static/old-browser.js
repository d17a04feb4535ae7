// Tells a browser that lacks what the pages need. This file uses no recent syntax, so that such a browser can run it.
{
  const isRecent = "findLastIndex" in Array.prototype && "SubmitEvent" in window && CSS.supports("height", "1dvh");
  const warning = document.getElementById("too-old");
  if (warning) warning.hidden = isRecent;
}
