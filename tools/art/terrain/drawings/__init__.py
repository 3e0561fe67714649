"""The props, as SVG. Each one stands on the origin."""
