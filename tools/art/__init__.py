"""Sources and generators of the pictures and maps in resources/."""
