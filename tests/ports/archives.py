"""What is in an archive must run on a machine that has only its operating system."""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from .case import assert_same_text, shell
from .tools import PROJECT

NEWEST_GLIBC = (2, 28)
PARTS_OF_GLIBC = r"lib(c|m|dl|rt|pthread|util)\.so\.\d|ld-linux-.*"
PARTS_OF_WINDOWS = (
    r"(advapi32|bcryptprimitives|kernel32|ktmw32|msvcrt|ntdll|ole32|oleaut32|shell32|ucrtbase|user32|userenv|winmm|ws2_32)\.dll"
    r"|api-ms-win-core-.*"
)


def pack(triple: str, executable: Path, folder: Path) -> Path:
    command = [sys.executable, PROJECT / "packaging/pack", triple, executable, folder]
    return Path(subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.strip())


def test_archive(archive: Path, executable_name: str, emulator: list[str]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        shutil.unpack_archive(archive, scratch)
        [folder] = Path(scratch).iterdir()
        assert (folder / "docs/lessons/init-order.md").is_file(), "it has no lessons"
        test_imports(folder / executable_name)
        said = shell('"$VM" --embedded -cp examples Hello', folder, [*emulator, str(folder / executable_name)])
        assert_same_text("Hello, world!\n[exit 0]\n", said.replace("\r", ""))


def test_imports(executable: Path) -> None:
    headers = subprocess.run(["objdump", "-p", executable], check=True, capture_output=True, text=True).stdout
    libraries = re.findall(r"(?:NEEDED|DLL Name:) +(\S+)", headers)
    assert libraries, "no import was found"
    assert not re.search(r"^ +(RPATH|RUNPATH) ", headers, re.MULTILINE), "it looks for libraries where it was built"
    is_for_windows = executable.suffix == ".exe"
    for library in libraries:
        is_part = re.fullmatch(PARTS_OF_WINDOWS if is_for_windows else PARTS_OF_GLIBC, library, re.IGNORECASE)
        assert is_part, f"it needs {library}"
    if not is_for_windows:
        newest = max((int(major), int(minor)) for major, minor in re.findall(r"GLIBC_(\d+)\.(\d+)", headers))
        assert newest <= NEWEST_GLIBC, f"it needs glibc {newest[0]}.{newest[1]}"
