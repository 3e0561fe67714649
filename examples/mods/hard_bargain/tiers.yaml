# A whole-number field is rounded, so 18 x 0.7 gives 13.
common: {sell: {multiply: 0.7}}
rare: {sell: {multiply: 0.7}}
epic: {sell: {multiply: 0.7}}
