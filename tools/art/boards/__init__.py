"""The pieces, boards and launcher cards of the table games."""
