easy: {skill: 0.0, pace: 2.0, swing: 2.0, imagined_games: 80}
