# SPDX-License-Identifier: GPL-3.0-or-later
"""Writes the files that GIMP's exporters cannot, and reads what its loaders do not tell."""

import re
import struct
import zlib


def png_chunk(name, data):
    return struct.pack('>I', len(data)) + name + data + struct.pack('>I', zlib.crc32(name + data))


def indexed_png(rows, *chunks):
    return png(len(rows[0]), 8, 3, rows, *chunks)


def png(width, bits, kind, rows, *chunks):
    header = struct.pack('>IIBBBBB', width, len(rows), bits, kind, 0, 0, 0)
    data = zlib.compress(b''.join(b'\0' + bytes(row) for row in rows))
    parts = [(b'IHDR', header), *chunks, (b'IDAT', data), (b'IEND', b'')]
    return b'\x89PNG\r\n\x1a\n' + b''.join(png_chunk(*part) for part in parts)


def png_chunks(path):
    data, at, chunks = path.read_bytes(), 8, []
    while at < len(data):
        size, name = struct.unpack_from('>I4s', data, at)
        chunks.append((name, data[at + 8:at + 8 + size]))
        at += size + 12
    return chunks


def tiff(size, *pages, orientation=1):
    """Uncompressed RGB or gray pages, each with its tags before its pixels."""
    data = b'II*\0\x08\0\0\0'
    for index, pixels in enumerate(pages, 1):
        start, samples = len(data) + 126, len(pixels) // (size[0] * size[1]) or 3
        tags = [(256, size[0]), (257, size[1]), (258, 8), (259, 1), (262, min(samples, 2)),
                (273, start), (274, orientation), (277, samples), (278, size[1]),
                (279, len(pixels))]
        entries = b''.join(struct.pack('<HHII', tag, 4 if tag in (273, 279) else 3, 1, value)
                           for tag, value in tags)
        following = start + len(pixels) if index < len(pages) else 0
        data += struct.pack('<H', len(tags)) + entries + struct.pack('<I', following) + pixels
    return data


def jpeg_encoding(path):
    """The quantization tables, and the frame's kind and sampling."""
    data, at, found = path.read_bytes(), 2, []
    while (marker := data[at + 1]) != 0xda:
        size = struct.unpack_from('>H', data, at + 2)[0]
        if marker in (0xdb, 0xc0, 0xc2):
            found.append(data[at:at + 2 + size])
        at += 2 + size
    return found


def gif_playback(path):
    """The delays in hundredths of a second, and the repeats: 0 for ever, None for none."""
    data = path.read_bytes()
    loop = re.search(b'NETSCAPE2.0\x03\x01(..)', data, re.DOTALL)
    delays = re.findall(b'\x21\xf9\x04.(..).\0\x2c', data, re.DOTALL)
    return ([int.from_bytes(delay, 'little') for delay in delays],
            loop and int.from_bytes(loop[1], 'little'))


def gif_palette(path):
    data = path.read_bytes()
    return data[13:13 + (6 << (data[10] & 7))]
