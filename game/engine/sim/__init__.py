"""The entity world, dice, the interface that rules implement, and the match."""
