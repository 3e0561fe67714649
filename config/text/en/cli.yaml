clean: No problems found.
checked: "Errors: {errors}. Warnings: {warnings}."
translated: "Translation {language}: {done:,} of {total:,} texts ({percent}%)."
untranslated: "Missing: {missing:,}. The same as the English: {copies:,}."
list_missing: "To list them, add --missing {language}"
no_display: "Madang found no screen. Start it from a desktop session, or use 'madang run' to play without a window."
no_opengl: "Madang needs OpenGL 3.3."
no_library: "Madang is missing a system library ({cause})."
with_advice: "{problem} {advice}"
advice:
  opengl:
    linux: "Update your graphics driver (on Debian or Ubuntu: apt install libgl1 libglu1-mesa libgl1-mesa-dri)."
    windows: "Install the newest graphics driver from AMD, Intel or NVIDIA, whichever made your graphics chip. A virtual machine or a remote desktop may not offer OpenGL."
    macos: "It is a part of macOS, so update macOS. A virtual machine may not offer OpenGL."
  library:
    linux: "On Debian or Ubuntu: apt install libgl1 libglu1-mesa libgl1-mesa-dri libfontconfig1"
    windows: "Unpack or install Madang again, with all its files. If that doesn't help, install Microsoft's Visual C++ Redistributable and update your graphics driver."
    macos: "Unpack or install Madang again, with all its files. If that doesn't help, update macOS."
crashed: "Madang has failed, and is sorry. The log and your game so far are in {folder}"
