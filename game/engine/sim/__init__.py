"""The entity world, dice, the contract that rules implement, and the match."""
