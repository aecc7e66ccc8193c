"""The cases of `tests/cases`, as `docs/testing.md` describes them, and the shell that builds and runs them."""

import difflib
import hashlib
import os
import shlex
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from .tools import CACHE, PROJECT

CASES = PROJECT / "tests/cases"
DEFAULT_BUILD = "javac -J-XX:TieredStopAtLevel=1 -g -encoding UTF-8 -nowarn -d out *.java"
DEFAULT_RUN = '"$VM" -cp out Main'

# The JDK of this machine, which compiles the cases for every platform.
HOST_JDK = Path("/usr/lib/jvm/java-17-openjdk-amd64")

# A case's time limit is set for a release build on an idle machine, with no emulator.
SLACK = 20


@dataclass(frozen=True)
class Case:
    name: str
    """GROUP/NAME."""

    def text(self, file: str, default: str = "") -> str:
        path = CASES / self.name / file
        return path.read_bytes().decode() if path.exists() else default

    def setting(self, key: str, default: str) -> str:
        """The case's own settings override its group's."""
        for line in (self.text("settings") + "\n" + self.text("../settings")).splitlines():
            if line.startswith(f"{key}:"):
                return line.removeprefix(f"{key}:").strip()
        return default

    def allows(self, library: str) -> bool:
        """Whether it is meant for `embedded`, or for a JDK's library such as `jdk17`."""
        kind = self.setting("library", "both")
        if library == "embedded":
            return kind != "jdk"
        return kind != "embedded" and library == "jdk" + self.setting("jdk", "17")

    def built(self, script: str) -> Path:
        """A folder in which the script has built the case. It is kept for each state of the files."""
        digest = hashlib.sha256(script.encode())
        for path in sorted((CASES / self.name).rglob("*")):
            if path.is_file():
                digest.update(path.name.encode() + path.read_bytes())
        built = CACHE / "cases" / digest.hexdigest()[:16]
        if not built.exists():
            built.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=built.parent) as scratch:
                staging = Path(shutil.copytree(CASES / self.name, f"{scratch}/case"))
                said = shell(f"set -e; mkdir -p out\n{script}", staging, [str(HOST_JDK / "bin/java")], 120)
                assert said.endswith("[exit 0]\n"), f"the case does not build:\n{said}"
                # The folder appears whole or not at all, because another test may be building it too.
                try:
                    staging.rename(built)
                except OSError:
                    assert built.exists()
        return built

    def run(self, build_script: str, run_script: str, vm: list[str]) -> str:
        """What a script prints in a fresh copy of the built case."""
        with tempfile.TemporaryDirectory() as scratch:
            shutil.copytree(self.built(build_script), scratch, symlinks=True, dirs_exist_ok=True)
            return shell(run_script, Path(scratch), vm, int(self.setting("timeout", "30")))


def cases_of(prefix: str) -> list[Case]:
    names = (str(path.relative_to(CASES)) for path in sorted(CASES.glob("*/*/")))
    return [Case(name) for name in names if name.startswith(prefix)]


def shell(script: str, folder: Path, vm: list[str], seconds: int = 30) -> str:
    """Runs a bash script in which "$VM" starts `vm`. Gives its stdout and stderr together, then `[exit N]`."""
    variables = {
        "PATH": f"{HOST_JDK}/bin:{os.environ['PATH']}",
        "HOME": str(Path.home()),
        "JDK": str(HOST_JDK),
        "VM": str(PROJECT / "tests/support/vm"),
        "VM_COMMAND": shlex.join(vm),
        "LC_ALL": "C.UTF-8",
        "TZ": "UTC",
        "XDG_CACHE_HOME": str(PROJECT / "target/cross/cache"),
    }
    # `timeout` leads a process group, so it ends whatever the script started too.
    command = ["timeout", "--signal=KILL", str(seconds * SLACK), "bash", "-c", script]
    with tempfile.TemporaryFile() as output:
        ended = subprocess.run(command, cwd=folder, env=variables, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
        output.seek(0)
        ending = f"exit {ended.returncode}" if ended.returncode >= 0 else "killed, or no answer in time"
        return f"{output.read().decode(errors='replace')}[{ending}]\n"


def assert_same_text(expected: str, actual: str) -> None:
    """Fails with the start of a diff unless the texts are equal."""
    if expected != actual:
        diff = difflib.unified_diff(expected.splitlines(True), actual.splitlines(True), "expected", "actual", n=1)
        raise AssertionError("".join(list(diff)[:40]))
