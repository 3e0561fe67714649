# `skill` is the share of bids that come from the learned strategy. The other bids ignore the clues.
# They are `pace` plus or minus `swing`, times the points left divided by the rounds left.
easy: {skill: 0, pace: 2, swing: 2}
normal: {skill: 0, pace: 1.2, swing: 0.8}
hard: {skill: 0.6, pace: 1.2, swing: 0.8}
master: {skill: 1}
