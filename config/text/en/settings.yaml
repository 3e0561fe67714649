title: Settings
language: Language
volume: Volume
music_volume: Music
battle_volume: Battle sounds
interface_volume: Interface sounds
full_screen: Full screen
scale: Size in pixels
animation_speed: Animation speed
reduced_motion: Reduced motion
ask_about_tryouts: Ask before replacing a map's try-out
"on": "On"
"off": "Off"
fit: Fit the window
size: "{width} × {height}"
languages:
  system: Automatic
  en: English
  ko: Korean
tips:
  language: Korean needs a Hangul font on the system.
  volume: All sound.
  music_volume: The tunes that play behind each game.
  battle_volume: Attacks and other sounds that come many times a second.
  interface_volume: Clicks, moves and fanfares.
  full_screen: Fill the whole screen.
  scale: How large the game is drawn. The window takes the same size.
  animation_speed: How fast things move and fade. It never changes the rules.
  reduced_motion: No shaking, bobbing or flashes, and pieces move at once.
  ask_about_tryouts: Whether trying out a map asks before it replaces the try-out that you saved last.
no_font: "Korean needs a Hangul font, so Madang stays in English. Install Noto Sans CJK or Nanum (on Debian or Ubuntu: apt install fonts-nanum)."
no_font_for: "No font has the letters of the language '{language}', so Madang stays in English. Put a font that has them (.ttf or .otf) in the mod's folder, or install the Noto fonts."
no_letter: "Some letters show as boxes, since no font has them ({letter}). Put a font that has them (.ttf or .otf) in the mod's folder, or install the Noto fonts."
keys: Keys
keys_hint: Choose an action, then press its new key. Esc keeps the old one.
press_key: Press a key
reset_keys: Restore the usual keys
pad: Gamepad
pad_hint: Choose an action, then press its new button. A direction or Esc keeps the old one.
press_button: Press one
reset_pad: Restore the usual buttons
key_taken: "{key} is taken: {action}."
