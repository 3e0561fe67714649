"""The kinds of picture that are read.

These are all that Pillow decodes by itself. It hands EPS to Ghostscript and WMF to Windows, and an
IPTC file may wrap either, so a mod could run code through those.
"""

_SUFFIXES = {
    "PNG": ".png .apng",
    "JPEG": ".jpg .jpeg .jpe .jfif",
    "GIF": ".gif",
    "BMP": ".bmp",
    "WEBP": ".webp",
    "TIFF": ".tif .tiff",
    "AVIF": ".avif",
    "BLP": ".blp",
    "DCX": ".dcx",
    "DDS": ".dds",
    "FITS": ".fit .fits",
    "FLI": ".fli .flc",
    "FTEX": ".ftc .ftu",
    "ICNS": ".icns",
    "JPEG2000": ".jp2 .j2k .jpc .jpf .jpx .j2c",
    "MSP": ".msp",
    "PCX": ".pcx",
    "PIXAR": ".pxr",
    "PPM": ".pbm .pgm .ppm .pnm .pfm",
    "PSD": ".psd",
    "QOI": ".qoi",
    "SGI": ".sgi .bw .rgb .rgba",
    "SUN": ".ras",
    "XBM": ".xbm",
    "XPM": ".xpm",
    # These have no sure mark at their start, so they are tried last.
    "TGA": ".tga",
    "ICO": ".ico",
    "CUR": ".cur",
    "DIB": ".dib",
    "GBR": ".gbr",
    "IM": ".im",
    "PCD": ".pcd",
}
FORMATS = tuple(_SUFFIXES)
"""By Pillow's names."""
READABLE_SUFFIXES = tuple(suffix for each in _SUFFIXES.values() for suffix in each.split())
EXPORT_SUFFIX = ".json"
"""Aseprite writes such a file beside a sheet."""
ANIMATED_FORMATS = ("GIF", "WEBP")
"""Any other file is one picture, even if it has pages or layers."""
MAX_FRAMES = 1000
MAX_PICTURE_SIDE = 8192
MAX_PICTURE_PIXELS = 4096 * 4096
"""In all the frames of an animation together."""
