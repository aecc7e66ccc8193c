"""The lessons must give the same explanations on each platform: those that their pages show."""

import re
import shutil
import tempfile
from pathlib import Path

from .case import assert_same_text, shell
from .tools import PROJECT

LESSONS = PROJECT / "docs/lessons"


def pages() -> list[Path]:
    """Those that run on the embedded library."""
    lessons = [page for page in sorted(LESSONS.glob("*.md")) if page.name != "README.md"]
    return [page for page in lessons if "This lesson needs JDK" not in page.read_text()]


def test_lesson(page: Path, vm: list[str]) -> None:
    blocks = re.findall(r"^```console( approximate)?\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)
    assert blocks, "the page runs nothing"
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(LESSONS, scratch, dirs_exist_ok=True)
        for approximate, transcript in blocks:
            lines = transcript.splitlines()
            commands = [line.removeprefix("$ ") for line in lines if line.startswith("$ ")]
            expected = [line for line in lines if not line.startswith("$ ")] + ["[exit 0]"]
            script = "\n".join(['set -e; demitasse() { "$VM" "$@"; }', *commands])
            actual = shell(script, Path(scratch), vm).splitlines()
            assert_same_text(without_sizes(expected, bool(approximate)), without_sizes(actual, bool(approximate)))


def without_sizes(lines: list[str], approximate: bool) -> str:
    """Some sizes follow the class library and the VM's own records."""
    size = re.compile(r"\d+(\.\d+)?| (bytes|KiB|MiB)")
    lines = [without_monitor_index(line) for line in lines]
    return "".join((size.sub("", line) if approximate or "method area" in line else line) + "\n" for line in lines)


def without_monitor_index(line: str) -> str:
    """Which monitor a mark word names depends on whether an earlier `join` had to wait, and so took one."""
    return re.sub(r" -> 0x[0-9a-f]{7}[37bf]([0-9a-f]{8})$", r" -> monitor, hash \1", line)
