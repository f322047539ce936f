"""Runs in a Pyodide that has just started, and writes its library again for tools/python.ts."""

import marshal
import sys
import zipfile
from importlib.util import MAGIC_NUMBER

# This header says that the compiled file is never to be checked against its source.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

started = {getattr(module.__spec__, "origin", None) for module in sys.modules.values()}
library = next(path for path in sys.path if path.endswith(".zip"))
# The entries are stored, as Zstandard packs the whole better than Deflate packs each.
with zipfile.ZipFile(library) as old, zipfile.ZipFile("/library.zip", "w") as new:
    for name in old.namelist():
        path, source = f"{library}/{name}", old.read(name)
        if path in started:
            code = compile(source, path, "exec", dont_inherit=True)
            new.writestr(zipfile.ZipInfo(f"{name}c"), HEADER + marshal.dumps(code))
        else:
            new.writestr(zipfile.ZipInfo(name), source)
