// The open page's tab is brought into sight.
document.querySelector(".leaves [aria-current]").scrollIntoView({ inline: "center", block: "nearest" });
