# The sounds of attacks. A record may also have a volume, from 0 to 1.
bow:    {file: sounds/bow.wav}
sling:  {file: sounds/sling.wav}
thrust: {file: sounds/thrust.wav}
fire:   {file: sounds/fire.wav}
frost:  {file: sounds/frost.wav}
coin:   {file: sounds/coin.wav}
gun:    {file: sounds/gun.wav}
cannon: {file: sounds/cannon.wav}
zap:    {file: sounds/zap.wav}
hammer: {file: sounds/hammer.wav}
drum:   {file: sounds/drum.wav}
rocket: {file: sounds/rocket.wav}
bell:   {file: sounds/bell.wav}
blade:  {file: sounds/blade.wav}
beam:   {file: sounds/beam.wav}
roar:   {file: sounds/roar.wav}
