old_bow: {file: sounds/bow.wav, volume: 1.0}
