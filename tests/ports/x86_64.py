"""Linux on x86-64, built as its archive is: for an old glibc."""

from pathlib import Path

from . import tools
from .case import HOST_JDK
from .target import Target


class X86_64(Target):
    name = "x86_64"
    triple = "x86_64-unknown-linux-gnu"

    def linker(self) -> Path:
        return tools.toolchain() / "bin/x86_64-conda-linux-gnu-gcc"

    def emulator(self) -> list[str]:
        return []

    def oldest_system(self) -> list[str]:
        glibc = tools.toolchain() / "x86_64-conda-linux-gnu/sysroot/lib64"
        return [str(glibc / "ld-linux-x86-64.so.2"), "--library-path", str(glibc)]

    def jdk(self) -> str:
        return str(HOST_JDK)
