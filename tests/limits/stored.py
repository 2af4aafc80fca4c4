"""Writes worlds and replays as docs/reference/stored-formats.md describes them, with more in them than the program would write."""

import ctypes
import sqlite3
import struct
from collections.abc import Iterable
from contextlib import closing

from elsewhere import ROOT
from inputs import Files, game, shares

STORED = ROOT / "tests/formats/1"
MASK = (1 << 64) - 1
XXH3 = ctypes.CDLL("libxxhash.so.0").XXH3_64bits
XXH3.argtypes = [ctypes.c_char_p, ctypes.c_size_t]
XXH3.restype = ctypes.c_uint64
INTEGER, TEXT, LIST, RECORD = 3, 5, 7, 8


def checksum(data: bytes) -> int:
    """As `checksumOf` has it, with a sign."""
    def scramble(value: int) -> int:
        value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9 & MASK
        value = (value ^ value >> 27) * 0x94D049BB133111EB & MASK
        return value ^ value >> 31

    return ctypes.c_int64(scramble(scramble(0x9E3779B97F4A7C15) ^ XXH3(data, len(data)))).value


def leb128(number: int) -> bytes:
    return bytes([number]) if number < 0x80 else bytes([number & 0x7F | 0x80]) + leb128(number >> 7)


def tagged(kind: int, number: int) -> bytes:
    return bytes([kind]) + leb128(number)


def record(**fields: bytes) -> bytes:
    return tagged(RECORD, len(fields)) + b"".join(leb128(len(name)) + name.encode() + fields[name] for name in fields)


def zstd(start: bytes, zeros: int = 0) -> bytes:
    """A frame of a few bytes as they are, and then runs of zeros. In a packed value, each zero is a nothing."""
    blocks = [(0, len(start), start), *((1, size, b"\0") for size in shares(zeros, 1 << 17))]
    return b"\x28\xb5\x2f\xfd\xa0" + struct.pack("<I", len(start) + zeros) + b"".join(
        (size << 3 | kind << 1 | (at == len(blocks))).to_bytes(3, "little") + data for at, (kind, size, data) in enumerate(blocks, 1))


def world(state: bytes) -> Files:
    """The stored world with another state, and with no checkpoint to fall back on."""
    with closing(sqlite3.connect(":memory:")) as database:
        database.deserialize((STORED / "yard.world").read_bytes())
        database.execute("DELETE FROM states")
        database.execute("INSERT INTO states VALUES (0, ?, ?)", (checksum(state), state))
        database.commit()
        return {"a.world": database.serialize()} | game(id="relic")


def replay(seconds: Iterable[bytes]) -> Files:
    """It starts as the stored one does, and its fingerprints have no parts."""
    def block(data: bytes) -> bytes:
        return struct.pack("<Iq", len(data), checksum(data)) + data

    def first_block(blocks: bytes) -> bytes:
        return blocks[: 12 + int.from_bytes(blocks[:4], "little")]

    stored = (STORED / "yard.replay").read_bytes()
    mark, blocks = stored[:20], stored[20:]
    start = first_block(blocks[len(first_block(blocks)):])
    heading = zstd(record(game=tagged(TEXT, 5) + b"relic"))
    return {"a.replay": mark + block(heading) + start + b"".join(map(block, seconds))} | game(id="relic")


def second(first: int, ticks: int, actions: int = 0) -> bytes:
    prints = 8 * (ticks + 1)
    return zstd(record(first=tagged(INTEGER, first), prints=tagged(TEXT, prints) + bytes(prints), actions=tagged(LIST, actions)), actions)
