$clear: true                    # this conversion has none
