"""Runs a script once for each line of stdin, each time in a fork of this interpreter.

Usage: python -c THIS SCRIPT INPUT
warm.rs describes what it prints.
"""

import atexit
import gc
import io
import os
import sys

# Importing one of these changes nothing that a script could see without importing it too.
QUIET = "bisect collections copy functools heapq itertools math queue re string typing"
# A fork exits with this code if only a fresh process can tell how the run ends.
UNSURE = 113


def report(status: str) -> None:
    os.write(2, b"\x1ekolo \n")
    os.write(1, f"\x1ekolo {status}\n".encode())


def serve() -> None:
    """Returns only in a fork."""
    report("0 0")
    while os.read(0, 1):
        child = os.fork()
        if child == 0:
            return
        _, status, used = os.wait4(child, 0)
        peak = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        code = os.WEXITSTATUS(status) if os.WIFEXITED(status) else UNSURE
        report("unsure" if code == UNSURE else f"{code} {peak}")
    os._exit(0)


def finish() -> None:
    """The steps of an interpreter's end that come in a fixed order."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr):
        if not getattr(stream, "closed", False):
            stream.flush()


def has_last_words() -> bool:
    """Whether what is left would print as it is destroyed, as an unflushed writer does.

    If that gets out depends on the order of destruction, which a fork cannot repeat.
    """
    heard, told = os.pipe()
    os.dup2(told, 1)
    os.dup2(told, 2)
    left = gc.get_objects()
    left.append(sys.__stdout__)
    kinds = {kind for kind in set(map(type, left)) if hasattr(kind, "__del__")}
    left = [one for one in left if type(one) in kinds]
    streams = [one for one in left if isinstance(one, io.IOBase)]
    for end in [one.flush for one in streams] + [one.__del__ for one in left]:
        try:
            end()
        except Exception:  # noqa: BLE001, S110
            pass
    os.write(told, b".")
    return len(os.read(heard, 2)) > 1


path, given = os.path.abspath(sys.argv[1]), sys.argv[2]
sys.argv[:] = sys.argv[1:2]
sys.path[0] = os.path.dirname(path)
with open(path, "rb") as file:
    text = file.read()
code = compile(text, path, "exec")
for name in set(QUIET.split()) & set(code.co_names):
    __import__(name)
# A fork would otherwise copy every page that its collector looks at.
getattr(gc, "freeze", int)()
serve()

opened = os.open(given, os.O_RDONLY)
os.dup2(opened, 0)
os.close(opened)
main = sys.modules["__main__"] = type(sys)("__main__")
vars(main).update(__file__=path, __builtins__=sys.modules["builtins"])
status = 0
try:
    exec(code, vars(main))  # noqa: S102
except SystemExit as stop:
    if stop.code not in (None, 0):
        raise
except Exception as error:  # noqa: BLE001
    # The first frame is this one.
    trace = error.__traceback__.tb_next if error.__traceback__ else None
    sys.excepthook(type(error), error.with_traceback(trace), trace)
    status = 1
if not hasattr(gc, "freeze"):
    # PyPy ends quickly as it is, and would be slow to list its objects.
    sys.exit(status)
# Taking the interpreter apart would cost more than all the rest.
try:
    finish()
    if not has_last_words():
        os._exit(status)
finally:
    os._exit(UNSURE)
