# `skill` is the share of bids that come from the learned strategy. The others ignore the clues,
# and lie within `swing` of `pace`, in even shares of the points over the rounds left.
easy: {skill: 0, pace: 2, swing: 2}
normal: {skill: 0, pace: 1.2, swing: 0.8}
hard: {skill: 0.6, pace: 1.2, swing: 0.8}
master: {skill: 1}
