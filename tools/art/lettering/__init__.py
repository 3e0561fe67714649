"""The font of headings and numbers: the logo's capitals, and Hangul to go with them."""
