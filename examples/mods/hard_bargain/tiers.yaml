# A whole-number field is rounded, so a price of 18 would become 13.
common: {sell: {multiply: 0.7}}
rare: {sell: {multiply: 0.7}}
epic: {sell: {multiply: 0.7}}
