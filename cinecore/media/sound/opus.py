"""Sound as a row of Opus packets. A browser makes them, and they can be cut and silenced with no decoder."""

import struct
import zlib
from collections.abc import Sequence

from cinecore.basics.errors import require

PACKETS_A_SECOND = 50
RATE = 48_000
BITS_A_SECOND = 20_000  # as in the board's microphone.js
SILENCE = b"\xf8\xff\xfe"
DAMAGED = "That sound is damaged."

_TWENTY_MILLISECONDS = {1, 5, 9, 13, 15, 19, 23, 27, 31}  # of the configurations in RFC 6716, section 3.1
_LONGEST_PACKET = 1275
_PACKETS_A_PAGE = 40  # a page has room for 255 pieces of 255 bytes
_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def packed(packets: Sequence[bytes]) -> bytes:
    """Join packets, each after its length in two bytes."""
    return b"".join(len(packet).to_bytes(2) + packet for packet in packets)


def unpacked(data: bytes) -> list[bytes]:
    """Part what `packed` has joined, and refuse anything but packets of a fiftieth of a second."""
    packets, place = [], 0
    while place < len(data):
        length = int.from_bytes(data[place : place + 2])
        packet = data[place + 2 : place + 2 + length]
        require(0 < length <= _LONGEST_PACKET and len(packet) == length, DAMAGED)
        require(packet[0] >> 3 in _TWENTY_MILLISECONDS and packet[0] & 3 == 0, DAMAGED)
        packets.append(packet)
        place += 2 + length
    return packets


def as_ogg(packets: Sequence[bytes]) -> bytes:
    """Give packets as a file that players know, as RFC 7845 lays it out."""
    pages = [
        _page(0, [b"OpusHead" + struct.pack("<BBHIhB", 1, 1, 0, RATE, 0, 0)], first=True),
        _page(1, [b"OpusTags" + bytes(8)]),
    ]
    for start in range(0, len(packets), _PACKETS_A_PAGE):
        end = min(start + _PACKETS_A_PAGE, len(packets))
        pages.append(_page(len(pages), packets[start:end], so_far=end, last=end == len(packets)))
    return b"".join(pages)


def _page(number: int, packets: Sequence[bytes], *, so_far: int = 0, first: bool = False, last: bool = False) -> bytes:
    lengths = b"".join(b"\xff" * (len(packet) // 255) + bytes([len(packet) % 255]) for packet in packets)
    samples = so_far * RATE // PACKETS_A_SECOND
    before = b"OggS" + struct.pack("<BBqII", 0, 2 * first + 4 * last, samples, 1, number)
    after = bytes([len(lengths)]) + lengths + b"".join(packets)
    # Ogg's checksum is zlib's, with every bit in mirror order and nothing inverted.
    checksum = zlib.crc32((before + bytes(4) + after).translate(_MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return before + checksum.to_bytes(4).translate(_MIRRORED) + after
