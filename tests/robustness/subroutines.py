"""Writes C0.class, whose initializer has subroutines that each call the next twice: subroutines.py DEPTH."""

import struct
import sys
from pathlib import Path

ICONST_0, IFEQ, ASTORE, JSR, RET, RETURN = 0x03, 0x99, 0x3A, 0xA8, 0xA9, 0xB1
depth = int(sys.argv[1])
# The branch skips the first jsr, so none of them runs.
code = struct.pack(">BBhBhB", ICONST_0, IFEQ, 6, JSR, 4, RETURN)
for local in range(depth):
    code += struct.pack(">BBBhBhBB", ASTORE, local, JSR, 8, JSR, 5, RET, local)
code += bytes([ASTORE, depth, RET, depth])

texts = [b"C0", b"java/lang/Object", b"<clinit>", b"()V", b"Code"]
pool = b"".join(struct.pack(">BH", 1, len(text)) + text for text in texts) + struct.pack(">BHBH", 7, 1, 7, 2)
body = struct.pack(">HHI", 1, depth + 1, len(code)) + code + bytes(4)
method = struct.pack(">5HI", 0x8, 3, 4, 1, 5, len(body)) + body
head = struct.pack(">IHHH", 0xCAFEBABE, 0, 49, 8)
Path("C0.class").write_bytes(head + pool + struct.pack(">6H", 0x21, 6, 7, 0, 0, 1) + method + bytes(2))
