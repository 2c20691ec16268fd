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


def tiff(size, *pages, orientation=1, resolution=72):
    """Uncompressed RGB or gray pages, each with its tags before its pixels."""
    data = b'II*\0\x08\0\0\0'
    for index, pixels in enumerate(pages, 1):
        density = [(282, resolution), (283, resolution)] if resolution else []
        start = len(data) + 126 + 12 * len(density)
        samples = len(pixels) // (size[0] * size[1]) or 3
        tags = [(256, size[0]), (257, size[1]), (258, 8), (259, 1), (262, min(samples, 2)),
                (273, start), (274, orientation), (277, samples), (278, size[1]),
                (279, len(pixels)), *density]
        entries = b''.join(struct.pack('<HHII', tag, 4 if tag in (273, 279) else 3, 1, value)
                           for tag, value in tags)
        following = start + len(pixels) if index < len(pages) else 0
        data += struct.pack('<H', len(tags)) + entries + struct.pack('<I', following) + pixels
    return data


def bmp(size, bits, data, grays=0, compression=0):
    """With the header of Windows 3."""
    palette = b''.join(bytes([60 * i] * 3 + [0]) for i in range(grays))
    start = 54 + len(palette)
    return struct.pack('<2sI4xIIiiHHI12xI4x', b'BM', start + len(data), start, 40, *size, 1, bits,
                       compression, grays) + palette + data


def tga(bits, name=b''):
    """Eight by eight pixels of true color, with `name` as its ID."""
    return struct.pack('<BxB9xHHBx', len(name), 2, 8, 8, bits) + name + b'\x21' * 8 * bits


def icon(*sides):
    """Of one color, in 32 bits."""
    images = [struct.pack('<IiiHH24x', 40, side, 2 * side, 1, 32) + b'\1\2\3\xff' * side * side +
              bytes(4 * side) for side in sides]
    data, start = struct.pack('<3H', 0, 1, len(sides)), 6 + 16 * len(sides)
    for side, image in zip(sides, images):
        data += struct.pack('<BB2xHHII', side, side, 1, 32, len(image), start)
        start += len(image)
    return data + b''.join(images)


def gif_extension(code, *blocks):
    return bytes([0x21, code]) + b''.join(bytes([len(block)]) + block for block in blocks) + b'\0'


def gif(*delays, start=b'', aspect=0):
    """A pixel for each frame, after the extensions in `start`. A delay may be None."""
    pixel = b'\x2c' + bytes(4) + b'\1\0\1\0\0\2\2\x44\1\0'
    frames = [(b'' if delay is None else gif_extension(0xf9, bytes([0, delay, 0, 0]))) + pixel
              for delay in delays]
    return b'GIF89a\1\0\1\0\x80\0' + bytes([aspect]) + bytes(6) + start + b''.join(frames) + b';'


def with_segment(jpeg, marker, data):
    """The JPEG with that after its JFIF header."""
    return jpeg[:20] + struct.pack('>2BH', 0xff, marker, len(data) + 2) + data + jpeg[20:]


def cmyk_profile():
    """An ICC profile of a press that has only black ink."""
    def table(inputs, outputs, corners):
        matrix = struct.pack('>9I', *(0x10000 * (i % 4 == 0) for i in range(9)))
        return (b'mft1' + bytes([0, 0, 0, 0, inputs, outputs, 2, 0]) + matrix +
                bytes(range(256)) * inputs + bytes(corners) + bytes(range(256)) * outputs)

    white = struct.pack('>3I', 0xf6d6, 0x10000, 0xd32d)
    tags = {b'wtpt': b'XYZ ' + bytes(4) + white,
            b'A2B0': table(4, 3, [255, 128, 128, 0, 128, 128] * 8),
            b'B2A0': table(3, 4, [0, 0, 0, 255] * 4 + [0] * 16)}
    index, body = struct.pack('>I', len(tags)), b''
    for name, data in tags.items():
        index += struct.pack('>4sII', name, 132 + 12 * len(tags) + len(body), len(data))
        body += data
    return struct.pack('>I4xI12s12x4s28x12s48x', 128 + len(index + body), 0x2100000,
                       b'prtrCMYKLab ', b'acsp', white) + index + body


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
