easy: {nodes: 0, trained: false, slips: 0.3}
