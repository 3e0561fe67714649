# A row colours the tiles from its own value up to the next row's.
tile_2:      {tile: 2,      face: "#f6efe0", digits: "#2b2033"}
tile_4:      {tile: 4,      face: "#f3dca8", digits: "#2b2033"}
tile_8:      {tile: 8,      face: "#f5b45f", digits: "#2b2033"}
tile_16:     {tile: 16,     face: "#ee8a45", digits: "#2b2033"}
tile_32:     {tile: 32,     face: "#e2603f", digits: "#ffffff"}
tile_64:     {tile: 64,     face: "#c23a4b", digits: "#ffffff"}
tile_128:    {tile: 128,    face: "#7fcf9a", digits: "#2b2033"}
tile_256:    {tile: 256,    face: "#3f9e77", digits: "#ffffff"}
tile_512:    {tile: 512,    face: "#5cb8dc", digits: "#2b2033"}
tile_1024:   {tile: 1024,   face: "#3f74c9", digits: "#ffffff"}
tile_2048:   {tile: 2048,   face: "#ffd25e", digits: "#2b2033"}
tile_4096:   {tile: 4096,   face: "#b07ae0", digits: "#2b2033"}
tile_8192:   {tile: 8192,   face: "#8248c4", digits: "#ffffff"}
tile_16384:  {tile: 16384,  face: "#d9579f", digits: "#ffffff"}
tile_32768:  {tile: 32768,  face: "#2d8f96", digits: "#ffffff"}
tile_65536:  {tile: 65536,  face: "#4a4a8f", digits: "#ffd25e"}
tile_131072: {tile: 131072, face: "#8c1f35", digits: "#ffd25e"}
