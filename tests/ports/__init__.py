"""What `tests/cross` is made of. Each platform has a module with a subclass of `Target`."""

from .aarch64 import Aarch64
from .macos import MacOs
from .target import Target
from .windows import Windows
from .x86_64 import X86_64

TARGETS: dict[str, type[Target]] = {target.name: target for target in (Aarch64, MacOs, Windows, X86_64)}

CHECKED_TRIPLES = [
    "aarch64-unknown-linux-gnu",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-gnu",
    "x86_64-pc-windows-msvc",
]
