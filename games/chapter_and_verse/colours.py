"""The themes' colours, on screen and on paper: red, yellow, blue, white and black. A `Theme` indexes each."""

THEME_COLOURS = ("#9c3030", "#86690f", "#2856a0", "#6f7178", "#08080c")  # grounds, on which white can be read
THEME_INKS = ("#ff9a8c", "#ffd966", "#8fbcff", "#ffffff", "#b3a8c9")  # for writing on a dark ground
