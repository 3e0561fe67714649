"""Black and White 2: secret bids, shown only by a colour and some lamps."""
