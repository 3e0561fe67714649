easy: {depth: 0, nodes: 10000, exact_empties: 1, solving_nodes: 0, greed: 1.0, noise: 2.0}
