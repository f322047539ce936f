"""Is `_kolo` in a traced program. src/engine/trace/records.rs describes what it prints."""

import os
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from types import FrameType
from typing import TypeVar

T = TypeVar("T")
ITEMS, RECORDS, BYTES, LAST_RECORD = 130, 20_000, 600_000, 500_000

shown: "dict[int, str]" = {}
records = written = 0
busy = cut = False


def fields_of(value: object) -> "dict[str, object]":
    is_own = type(value).__module__ == "__main__"
    return dict(getattr(value, "__dict__", {})) if is_own else {}


def plain_fields(value: object) -> "list[object]":
    kinds = (int, str, type(None))
    fields = fields_of(value).items()
    return [
        one for name, one in fields if isinstance(one, kinds) and name != link_of(value)
    ]


def link_of(value: object) -> "str | None":
    """The field that leads on to the next node, if it is one."""
    fields = fields_of(value).items()
    return next((name for name, one in fields if type(one) is type(value)), None)


def ring(first: object) -> "Iterator[object]":
    """Linked nodes are shown as the list that starts at this one."""
    link, node = link_of(first), first
    while link and type(node) is type(first):
        yield node
        node = fields_of(node).get(link)
        if node is first:
            return


def words(value: object, depth: int = 0) -> str:
    if value is None:
        return "None"
    if isinstance(value, bool):
        return str(value)
    if isinstance(value, int):
        return str(value) if abs(value) < 2**63 else "?"
    if isinstance(value, float):
        return f"f{value:.6}"
    if isinstance(value, str):
        return '" ' + "".join(f"'{ord(one)} " for one in value[:ITEMS]) + "]"
    items: Iterable[object]
    if depth > 2:
        return "?"
    if isinstance(value, dict):
        opening, items = "{", value.items()
    elif isinstance(value, (set, frozenset)):
        opening, items = "(", value
    elif isinstance(value, (list, tuple, deque, bytes, bytearray)):
        opening, items = "[", value
    elif depth > 0 and plain_fields(value):
        opening, items = "[", plain_fields(value)
    elif link_of(value):
        opening, items = "[", ring(value)
    else:
        return "?"
    most = ITEMS if depth == 0 else 8
    inside = [words(item, depth + 1) for item in islice(items, most)]
    return " ".join([opening, *inside, "]"])


def begin() -> bool:
    """Whether a record may be made."""
    global records, cut
    if busy:
        return False
    records += 1
    if records > LAST_RECORD:
        send("z0")
        os._exit(0)
    if not cut and (records > RECORDS or written > BYTES):
        cut = True
        send("x0")
    return not cut


def send(record: str) -> None:
    global written
    for stream in sys.stdout, sys.__stdout__:
        # The program may have closed it, or put anything in its place.
        if stream and not getattr(stream, "closed", True):
            stream.flush()
    data = f"\x1e~{record}\x1f".encode()
    written += len(data)
    while data:
        data = data[os.write(1, data) :]


def send_values(record: str, names: "dict[int, str]", frame: FrameType) -> None:
    global busy
    # Looking at a property runs the program's own code.
    busy = True
    own = frame.f_locals
    for variable, name in names.items():
        first, *fields = name.split(".")
        try:
            value = own[first] if first in own else frame.f_globals[first]
            for field in fields:
                value = getattr(value, field)
        except Exception:  # noqa: BLE001, S112
            continue
        text = words(value)
        record += f";{variable}:{'=' if shown.get(variable) == text else text}"
        shown[variable] = text
    busy = False
    send(record)


def step(kind: str, site: int, names: "dict[int, str]") -> "tuple[int, dict[int, str]]":
    if begin():
        send_values(f"{kind}{site}", names, sys._getframe(1))
    return site, names


def test(entered: "tuple[int, dict[int, str]]", value: object) -> bool:
    truth = bool(value)
    if begin():
        send_values(
            f"{'t' if truth else 'f'}{entered[0]}", entered[1], sys._getframe(1)
        )
    return truth


def subject(entered: "tuple[int, dict[int, str]]", value: T) -> T:
    if begin():
        send_values(f"l{entered[0]}", entered[1], sys._getframe(1))
    return value


def each(entered: "tuple[int, dict[int, str]]", items: "Iterable[T]") -> "Iterator[T]":
    yield from items
    if begin():
        send(f"f{entered[0]}")


def index(subscript: int, value: T) -> T:
    if begin():
        send(f"i{subscript};0:{words(value)}")
    return value
