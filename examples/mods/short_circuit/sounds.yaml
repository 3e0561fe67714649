pew:     {file: sounds/pew.ogg, volume: 0.5}
blip:    {file: sounds/blip.ogg, volume: 0.7}
crackle: {file: sounds/crackle.ogg}
whirr:   {file: sounds/whirr.ogg}
hum:     {file: sounds/hum.ogg}
bleep:   {file: sounds/bleep.ogg, volume: 0.7}
