tile_2: {tile: 2, face: '#f6efe0', digits: '#2b2033'}
