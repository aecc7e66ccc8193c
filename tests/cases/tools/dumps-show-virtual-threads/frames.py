"""Prints the method that holds each Luggage, from a heap dump's traces and its roots of frames."""
import struct
import sys

data = open(sys.argv[1], "rb").read()
at, names, methods, traces, classes, heap = data.index(0) + 13, {}, {}, {}, {}, b""
while at < len(data):
    tag, _, length = struct.unpack_from(">BII", data, at)
    body, at = data[at + 9:at + 9 + length], at + 9 + length
    if tag == 0x01:
        names[body[:8]] = body[8:].decode(errors="replace")
    elif tag == 0x02:
        classes[names[body[16:]]] = body[4:12]
    elif tag == 0x04:
        methods[body[:8]] = names[body[8:16]]
    elif tag == 0x05:
        traces[body[4:8]] = [body[start:start + 8] for start in range(12, length, 8)]
    elif tag == 0x1C:
        heap += body

# An instance is a tag, its id, a trace, its class and the length of its fields.
instance = heap.index(classes["Main$Luggage"] + struct.pack(">II", 4, 23))
luggage = heap[instance - 12:instance - 4]
# A frame's root is a tag, the object, a thread and a depth.
root = heap.index(b"\x03" + luggage)
thread, depth = heap[root + 9:root + 13], int.from_bytes(heap[root + 13:root + 17], "big")
print("the luggage is held by", methods[traces[thread][depth]])
