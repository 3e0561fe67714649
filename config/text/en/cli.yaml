clean: No problems found.
checked: "Errors: {errors}. Warnings: {warnings}."
translated: "Translation {language}: {done:,} of {total:,} texts ({percent}%)."
untranslated: "Missing: {missing:,}. The same as the English: {copies:,}."
list_missing: "To list them, add --missing {language}"
no_display: "Madang found no screen. Start it from a desktop session, or use 'madang run' to play without a window."
no_opengl: "Madang needs OpenGL 3.3. Update your graphics driver (on Debian or Ubuntu: apt install libgl1 libglu1-mesa libgl1-mesa-dri)."
no_library: "Madang is missing a system library ({cause}). On Debian or Ubuntu: apt install libgl1 libglu1-mesa libgl1-mesa-dri libfontconfig1"
crashed: "Madang has failed, and is sorry. The log and your game so far are in {folder}"
