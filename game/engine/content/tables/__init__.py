"""Tables: loading, patching and exporting them."""
