title: Mods
open_folder: Open the mods folder
check_again: Check again
enable: Enable
disable: Disable
earlier: Load earlier
later: Load later
first: It is the first already.
last: It is the last already.
order: Mods load from the top down. Where two set the same value, the lower one wins.
state:
  checking: Checking…
  enabled: Enabled
  disabled: Disabled
  broken: Broken, so left out
  warned: "Enabled. Warnings: {count}"
  given: From the command line
  replaced: "Left out in favour of {mod}"
given: This mod was given with --mod, so it loads last and stays enabled.
version: "Version {version}"
author: "By {author}"
needs: "Needs: {mods}"
needed_by: "Needed by: {mods}"
needs_first: "{mod} needs {needed}, which must load first."
changes: "Changes {tables}"
more_errors: "More errors: {count}. The Mods screen and 'madang check' list them."
copied: "Files copied: {count}. Already there, and left as they are: {kept}."
packed: "Wrote {file}. Files: {count}. Size: {size} kB."
schemas_written: "Wrote the editor's schemas in {folder}."
no_problems: No problems found.
problems: "Problems: {count}"
none: No mods yet
how: Drop a mod's zip on this window, or put it in the mods folder.
make: To make your own, choose New mod.
folder: "The mods folder is {folder}"
checked: The mods were checked again.
leaving: This screen closes as soon as the mods are checked.
unsettled: A mod's files keep changing. Until they can be checked, the mods stay as they were.
manual: Manual
manual_at: "The manual is at {file}"
left_out: "Left out because of errors: {mods}. The Mods screen says why."
replaced: "Left out: {mods}. Another version is loaded instead."
created: |-
  Wrote a starter mod in {folder}. Edit its units.yaml, and then:
    madang check "{folder}"
    madang play defense --mod "{folder}"
new: New mod
new_tip: Writes a small working mod with a Tiled project, and opens its folder.
edit: Open its folder
pack: Pack
pack_tip: Checks the mod, and makes a zip to share.
refresh: Update editor files
refresh_tip: Gives your editor and Tiled the newest fields and your own ids, and makes Tiled's F5 and F6 start this Madang. Close Tiled first. Your tables, maps and settings are kept.
refreshed: The editor's schemas and the Tiled project are up to date.
outdated: Its editor files are from another copy of Madang. Update them before you edit.
unnamed: Before you share it, give it a name in its mod.yaml. Mods of the same name replace each other.
fix_first: Fix its errors first.
busy: Working…
made: "Your mod is in {folder}. Start with its units.yaml."
packed_to: "Packed as {file}"
installed: "Installed: {mods}"
not_a_mod: "{file} was not installed. If it is a mod, give it a mod.yaml, or put it in the mods folder."
not_droppable: "Madang can't open {file}. Drop a mod's zip, a Tiled map, a saved game or a file of Othello games."
help:
  install_title: Install a mod
  install: A mod is a folder or a zip that changes units, stages, monsters or texts. Drop it on this window, or put it in the mods folder and choose Check again.
  order_title: Choose and order
  order: Enable the mods that you want. Where two set the same value, the lower one wins. A broken mod is left out, with its file and line.
  make_title: Make your own
  make: New mod writes a working mod to edit. Save a file while you play, and the game takes the change in. Pack makes a zip to share.
