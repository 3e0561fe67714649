# How each computer player searches. The limit is a count of positions (nodes) and not a time,
# so a seed gives the same game on any machine.
easy: {depth: 0, greed: 1, noise: 2}
normal: {depth: 1, exact_empties: 2, noise: 14}
hard: {depth: 3, exact_empties: 8, noise: 4}
master: {depth: 60, nodes: 25000, exact_empties: 12, solving_nodes: 80000, noise: 0.5}
coach: {depth: 60, nodes: 25000, exact_empties: 12}
