"""Black and White 2: secret bids, told only by a colour and some lamps."""
