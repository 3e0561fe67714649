"""Makes a mod's zip, with names that every system can hold."""

import io
import unicodedata
from collections.abc import Callable, Sequence
from pathlib import Path

from game.engine.content.mods.contents import name_clashes
from game.engine.file_names import portability_error
from game.engine.problems import Place, Problem, raise_errors

COMMENT = b"Packed by Madang"


def zipped(folder: Path, files: Sequence[Path], content: Callable[[Path], bytes]) -> bytes:
    from zipfile import ZIP_DEFLATED, ZipFile

    # macOS may store a name decomposed, which Windows shows as separate letters.
    names = {f: unicodedata.normalize("NFC", f.relative_to(folder).as_posix()) for f in files}
    errors = {file: portability_error(Path(name)) for file, name in names.items()}
    problems = [Problem(Place(file), error) for file, error in errors.items() if error]
    raise_errors([*problems, *name_clashes(files, warning=False)])
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        archive.comment = COMMENT
        for file, name in names.items():
            archive.writestr(name, content(file))
    return packed.getvalue()
