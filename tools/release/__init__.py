"""Makes the download, and tries Madang on other systems. `tools/dev.py` runs these."""
