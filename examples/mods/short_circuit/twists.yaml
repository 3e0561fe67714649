$clear: true                    # an endless battle would bring in the game's own
