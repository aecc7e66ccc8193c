"""macOS on arm64, as far as Linux can stand in for it: with its heap base, its pages of 16 KiB, and no JDK."""

from pathlib import Path

from . import tools
from .aarch64 import Aarch64
from .case import assert_same_text, shell
from .target import Test


class MacOs(Aarch64):
    name = "macos"
    libraries = ["embedded"]
    features = ["as-on-macos"]
    page_size = 16 << 10

    def folder(self) -> Path:
        return tools.PROJECT / "target/cross-macos"

    def tests(self) -> dict[str, Test]:
        return super().tests() | {"port::a_jdk_is_refused_by_name": self.a_jdk_is_refused_by_name}

    def a_jdk_is_refused_by_name(self) -> None:
        script = f"""
            "$VM" --jdk '{self.jdk()}' Hello 2>&1 | grep -o 'no JDK.*'
            JAVA_HOME='{self.jdk()}' "$VM" -version 2>&1 | grep -o 'JAVA_HOME.*macOS' | sed 's/, .*:/:/'
            JAVA_HOME='{self.jdk()}' "$VM" Hello > /dev/null
        """
        refusal = "no JDK's class library can be used on macOS"
        said = shell(script, tools.PROJECT / "examples", self.command())
        assert_same_text(f"{refusal}\nJAVA_HOME: {refusal}\n[exit 0]\n", said)
