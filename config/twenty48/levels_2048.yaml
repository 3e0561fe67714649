# How each computer player chooses a move. `master` also gives the hints, coaches and auto-plays.
easy:   {slips: 0.3}                # the share of its moves that it makes at random
normal: {nodes: 0}                  # about how many grids it may evaluate; at 0 it doesn't search
hard:   {nodes: 60}
master: {nodes: 400, trained: true} # uses the trained network on 3 × 3 and 4 × 4
