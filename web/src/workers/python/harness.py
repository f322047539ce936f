"""Checks and runs a solution. All memory is put back after each, so nothing is undone here."""

import ast
import atexit
import contextlib
import gc
import importlib
import os
import signal
import sys
import threading
import traceback
import types
import warnings
from typing import NoReturn

NAME = "solution.py"
# Importing these modules has effects, which must happen in the run and not ahead of it.
NOT_AHEAD = {"antigravity", "this", "__hello__", "__phello__"}
# These modules can be imported, but cannot work in a browser.
NO_USE = {"multiprocessing", "socket", "subprocess"}
BRIDGES = {"js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core"}

program: types.CodeType


def end(how: str) -> NoReturn:
    """The worker takes over at this write, and never returns."""
    os.write(os.open("/dev/end", os.O_WRONLY), how.encode())
    raise AssertionError(how)


def run_now(thread: threading.Thread) -> None:
    """There are no threads, and solutions start one only for its deeper stack."""
    try:
        thread.run()
    except SystemExit:
        pass
    except Exception:  # noqa: BLE001
        traceback.print_exc()


def prepare() -> None:
    """Makes this interpreter look like one that a judge has started."""
    sys.meta_path[:] = [one for one in sys.meta_path if "Js" not in type(one).__name__]
    for name in list(sys.modules):
        if name.split(".")[0] in BRIDGES:
            del sys.modules[name]
    vars(threading).update(stack_size=lambda size=0: 0)
    for name, method in {"start": run_now, "join": lambda *_, **__: None}.items():
        setattr(threading.Thread, name, method)
    vars(os).update(_exit=lambda code: end(f"exit {code & 255}"), system=lambda _: 0)
    signal.signal(signal.SIGINT, lambda *_: end("time"))
    warnings.simplefilter("ignore")
    sys.dont_write_bytecode = True
    sys.argv[:] = [NAME]
    sys.path.insert(0, os.getcwd())
    for fd, name in enumerate(["stdin", "stdout", "stderr"]):
        mode, errors = ("r", "strict") if fd == 0 else ("w", "backslashreplace")
        stream = os.fdopen(fd, mode, 1 if fd == 2 else -1, "utf-8", errors, None, False)
        vars(sys).update({name: stream, f"__{name}__": stream})


def build() -> None:
    """Compiles the solution, and imports ahead what each run would."""
    global program
    with open(NAME, encoding="utf-8") as file:
        text = file.read()
    try:
        program = compile(text, NAME, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        sys.stderr.write("".join(traceback.format_exception_only(error)))
        end("exit 1")
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Import):
            for alias in node.names:
                import_ahead(alias.name)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            import_ahead(node.module)
    # The collector would otherwise walk all of the interpreter's objects in some runs.
    gc.freeze()


def import_ahead(name: str) -> None:
    if name.split(".")[0] in sys.stdlib_module_names - NOT_AHEAD:
        # The run meets the same error, on the solution's own line.
        with contextlib.suppress(Exception):
            importlib.import_module(name)


def run() -> NoReturn:
    if "random" in sys.modules:
        sys.modules["random"].seed()
    vars(sys).update(platform="linux")
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = os.path.abspath(NAME)
    code = 0
    try:
        exec(program, vars(main))  # noqa: S102
    except SystemExit as request:
        if isinstance(request.code, int):
            code = request.code
        elif request.code is not None:
            print(request.code, file=sys.stderr)
            code = 1
    except MemoryError:
        # No traceback is printed, as that would need memory too.
        end("memory")
    except BaseException as error:  # noqa: BLE001
        blame_the_page(error)
        frames = last_frames(error.__traceback__)
        traceback.print_exception(type(error), error, frames, file=sys.__stderr__)
        code = 1
    atexit._run_exitfuncs()
    flush()
    # This closes the solution's own files, and so writes out what they hold.
    vars(main).clear()
    flush()
    end(f"exit {code & 255}")


def last_frames(first: types.TracebackType | None) -> types.TracebackType | None:
    """Without this file's own, and without the thousands that would take seconds to print."""
    frames = []
    while first := first.tb_next if first else None:
        frames.append(first)
    return frames[-30:][0] if frames else None


def blame_the_page(error: BaseException) -> None:
    """Ends with no verdict if the error is for something that a real Python has."""
    module = (error.name or "") if isinstance(error, ModuleNotFoundError) else ""
    if module in sys.stdlib_module_names - {"msvcrt", "winreg", "winsound", "nt"}:
        end(f"unsupported {module}")
    for frame, _ in traceback.walk_tb(error.__traceback__):
        package = str(frame.f_globals.get("__name__")).split(".")[0]
        if package in NO_USE:
            end(f"unsupported {package}")


def flush() -> None:
    for stream in sys.stdout, sys.__stdout__, sys.stderr, sys.__stderr__:
        # The solution may have closed the stream, or replaced it with any object.
        with contextlib.suppress(Exception):
            if stream:
                stream.flush()
