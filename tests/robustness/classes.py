"""Writes a jar of empty classes C0, C1...: classes.py JAR COUNT [deep]. In a deep one, each extends the next."""

import struct
import sys
from zipfile import ZIP_DEFLATED, ZipFile


def class_file(name: str, superclass: str) -> bytes:
    def constants(index: int, text: str) -> bytes:
        return struct.pack(">BH", 1, len(text)) + text.encode() + struct.pack(">BH", 7, index)

    head = struct.pack(">IHHH", 0xCAFEBABE, 0, 52, 5)
    return head + constants(1, name) + constants(3, superclass) + struct.pack(">7H", 0x21, 2, 4, 0, 0, 0, 0)


count, deep = int(sys.argv[2]), len(sys.argv) > 3
with ZipFile(sys.argv[1], "w", ZIP_DEFLATED) as jar:
    for i in range(count):
        superclass = f"C{i + 1}" if deep and i + 1 < count else "java/lang/Object"
        jar.writestr(f"C{i}.class", class_file(f"C{i}", superclass))
