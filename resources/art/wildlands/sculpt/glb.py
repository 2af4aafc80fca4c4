"""The binary glTF container: a JSON document, and one buffer that its accessors read."""

import json
import struct
from collections.abc import Sequence

Json = dict[str, object]

VERTICES = 34962
INDICES = 34963

COMPONENTS = {"B": 5121, "H": 5123, "f": 5126}
TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}


def padded(data: bytes, filler: bytes) -> bytes:
    return data + filler * (-len(data) % 4)


class Glb:
    def __init__(self) -> None:
        self._lists: dict[str, list[Json]] = {}
        self._buffer = b""
        self._accessors: dict[tuple[str, int | None, bytes], int] = {}

    def add(self, kind: str, item: Json) -> int:
        """Append to one of the document's lists, and give the index."""
        items = self._lists.setdefault(kind, [])
        items.append(item)
        return len(items) - 1

    def view(self, data: bytes, target: int | None = None) -> int:
        view: Json = {"buffer": 0, "byteOffset": len(self._buffer), "byteLength": len(data)}
        self._buffer += padded(data, b"\0")
        return self.add("bufferViews", (view | {"target": target}) if target else view)

    def accessor(self, rows: Sequence[Sequence[float]], component: str = "f", target: int | None = None) -> int:
        """Store rows of a struct component, once however often they are asked for.

        Rounding keeps the last bits of the platform's trigonometry out of the file.
        """
        layout = struct.Struct(f"<{len(rows[0])}{component}")
        data = b"".join(layout.pack(*(round(value, 6) + 0 for value in row)) for row in rows)
        key = (layout.format, target, data)
        if key not in self._accessors:
            columns = list(zip(*layout.iter_unpack(data)))
            accessor: Json = {
                "bufferView": self.view(data, target),
                "componentType": COMPONENTS[component],
                "count": len(rows),
                "type": TYPES[len(columns)],
                "min": [min(column) for column in columns],
                "max": [max(column) for column in columns],
            }
            self._accessors[key] = self.add("accessors", accessor)
        return self._accessors[key]

    def encoded(self) -> bytes:
        document = {"asset": {"version": "2.0"}, "scene": 0, "buffers": [{"byteLength": len(self._buffer)}]}
        text = padded(json.dumps(document | self._lists, separators=(",", ":")).encode(), b" ")
        chunks = ((b"JSON", text), (b"BIN\0", self._buffer))
        body = b"".join(struct.pack("<I4s", len(data), kind) + data for kind, data in chunks)
        return struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body
