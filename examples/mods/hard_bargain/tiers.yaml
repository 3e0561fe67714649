# A whole number stays whole: 18 x 0.7 is 13.
common: {sell: {multiply: 0.7}}
rare: {sell: {multiply: 0.7}}
epic: {sell: {multiply: 0.7}}
