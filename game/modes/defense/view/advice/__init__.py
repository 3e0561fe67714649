"""What the screen tells a player about waves to come, the goal, and a defeat."""
