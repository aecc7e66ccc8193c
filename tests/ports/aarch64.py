"""Linux on aarch64, under qemu."""

import re
import shlex
import tempfile
from pathlib import Path

from . import tools
from .case import Case
from .target import Target

QEMU = "/usr/bin/qemu-aarch64"
ROOT_PACKAGES = ["openjdk-17-jre-headless", "libc6", "libstdc++6", "libgcc-s1", "zlib1g"]


class Aarch64(Target):
    name = "aarch64"
    triple = "aarch64-unknown-linux-gnu"
    # The largest that Arm's kernels use, so that nothing can rely on a smaller one.
    page_size = 64 << 10

    def set_up(self) -> None:
        super().set_up()
        tools.debian("qemu-user")
        self.root = tools.installed("aarch64-root", ROOT_PACKAGES, unpack_root)

    def linker(self) -> Path:
        return tools.toolchain() / "bin/aarch64-conda-linux-gnu-gcc"

    def emulator(self) -> list[str]:
        return [QEMU, "-p", str(self.page_size), "-L", str(self.root)]

    def oldest_system(self) -> list[str]:
        return [QEMU, "-L", str(tools.toolchain() / "aarch64-conda-linux-gnu/sysroot")]

    def objdump(self) -> Path:
        return tools.toolchain() / "bin/aarch64-conda-linux-gnu-objdump"

    def jdk(self) -> str:
        return str(self.root / "usr/lib/jvm/java-17-openjdk-arm64")

    def output(self, case: Case, library: str) -> str:
        # qemu has its own say when a signal ends a program.
        return re.sub(r"\nqemu: uncaught target signal .* - core dumped", "", super().output(case, library))

    def build_script(self, case: Case) -> str:
        script = super().build_script(case)
        if "gcc" not in script:
            return script
        # A library is loaded by the VM. Any other C program starts the VM, and so runs outside the emulator.
        cross_gcc = shlex.quote(str(self.linker()))
        return f'gcc() {{ if [[ $* == *-shared* ]]; then {cross_gcc} "$@"; else command gcc "$@"; fi; }}\n{script}'


def unpack_root(root: Path) -> None:
    """Unpacks Debian's packages for arm64, through lists of their own, so that the system's stay as they are."""
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        (scratch / "lists/partial").mkdir(parents=True)
        (scratch / "status").touch()
        options = {
            "APT::Architecture": "arm64",
            "APT::Architectures::": "arm64",
            "APT::Sandbox::User": "root",
            "Dir::Cache": scratch,
            "Dir::State::Lists": scratch / "lists",
            "Dir::State::Status": scratch / "status",
        }
        apt_get = ["apt-get", "-qq", *(f"-o{key}={value}" for key, value in options.items())]
        tools.run(*apt_get, "update")
        tools.run(*apt_get, "download", *ROOT_PACKAGES, cwd=scratch)
        for package in scratch.glob("*.deb"):
            tools.run("dpkg", "-x", package, root)

    # The JDK's settings are links to /etc, which must mean the root's own.
    for link in list(root.rglob("*")):
        if link.is_symlink() and link.readlink().is_absolute():
            within = root / link.readlink().relative_to("/")
            link.unlink()
            link.symlink_to(within)
