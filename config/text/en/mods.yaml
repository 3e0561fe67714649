title: Mods
open_folder: Open folder
check_again: Check again
enable: Enable
disable: Disable
earlier: Load earlier
later: Load later
first: It is the first already.
last: It is the last already.
order: Mods load from the top down. Where two set the same value, the lower one wins.
state:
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
more_errors: "More errors: {count}. 'madang check' lists them all."
copied: "Files copied: {count}. Already there, and left as they are: {kept}."
packed: "Wrote {file}. Files: {count}. Size: {size} kB."
schemas_written: "Wrote the editor's schemas in {folder}."
no_problems: No problems found.
problems: "Problems: {count}"
none: No mods yet
how: Put a mod's folder or zip in the mods folder, then choose Check again.
make: "To make your own, run: madang new-mod my_mod"
folder: "The mods folder is {folder}"
checked: The mods were checked again.
left_out: "Left out because of errors: {mods}. The Mods screen says why."
replaced: "Left out: {mods}. Another version is loaded instead."
created: |-
  Wrote a starter mod in {folder}. Edit its units.yaml, and then:
    madang check "{folder}"
    madang play defense --mod "{folder}"
help:
  install_title: Install a mod
  install: A mod is a folder or a zip that changes units, stages, monsters or texts. Choose Open folder, put it there, and choose Check again.
  order_title: Choose and order
  order: Enable the mods that you want. Where two set the same value, the lower one wins. A broken mod is left out, with its file and line.
  make_title: Make your own
  make: "Run: madang new-mod my_mod. It writes a working mod to edit. Save a file while you play, and the game takes the change in."
