"""Windows on x86-64, under Wine. What `java.exe` prints there is what a case must print."""

import hashlib
import os
import re
import shlex
import subprocess
import sys
from functools import partial
from pathlib import Path

from . import tools
from .case import DEFAULT_RUN, Case, assert_same_text
from .target import Skipped, Target, Test

GCC = "x86_64-w64-mingw32-gcc"
WINE = Path("/usr/lib/wine")
HELPERS = tools.PROJECT / "tests/ports/wine"

# The cases of what Windows alone has. Their names lead there from `tests/cases`.
OWN_CASES = [Case(f"../windows/{folder.name}") for folder in sorted(tools.PROJECT.glob("tests/windows/*/"))]

UNIX_ONLY = {
    "jni/system-and-libraries-see-a-java-process": "it reads /proc, and the masks and actions of Unix's signals",
    "library/paths-and-files-match-the-jdk": "it makes symbolic links, and its paths are Unix's",
}

# HotSpot writes these through C's stderr, which on Windows holds them back until the process ends.
HELD_BACK = {
    "init/launched-class-is-initialised-before-main": 'Exception in thread "main" ',
    "threads/uncaught-exception-ends-only-its-thread": r'\r?\nException: .* in thread "fourth"\r?\n',
}


class Windows(Target):
    name = "windows"
    triple = "x86_64-pc-windows-gnu"
    executable_name = "demitasse.exe"
    quick = [*Target.quick, "embedded::windows/", "jdk17::windows/class-paths", "jdk17::windows/ctrl"]

    def set_up(self) -> None:
        super().set_up()
        tools.debian("gcc-mingw-w64-x86-64-win32", "wine64")
        self.jdk_home = tools.conda("windows-jdk", "--platform=win-64", "--no-deps", "openjdk=17") / "Library/lib/jvm"
        sources = [path.read_text() for path in sorted(HELPERS.glob("*.c"))]
        self.machine = tools.installed("windows-machine", sources, make_machine)

    def folder(self) -> Path:
        """Building the standard library takes a setting that would make the other platforms' build scripts stale."""
        return tools.PROJECT / "target/cross-windows"

    def linker(self) -> str:
        return GCC

    def emulator(self) -> list[str]:
        return wine(self.machine)

    def jdk(self) -> str:
        return windows_path(self.jdk_home)

    def tests(self) -> dict[str, Test]:
        keep_running(self.machine)
        tests = super().tests()
        for library in self.libraries:
            for case in OWN_CASES:
                if case.allows(library):
                    tests[f"{library}::{case.name.removeprefix('../')}"] = partial(self.test_case, case, library)
        return tests

    def build_script(self, case: Case) -> str:
        script = super().build_script(case)
        if "gcc" not in script:
            return script
        headers = shlex.quote(str(self.jdk_home / "include/win32"))
        # A DLL must name the library that each of its imports is from.
        vm = shlex.quote(str(self.jdk_home / "bin/server/jvm.dll"))
        # The library `libNAME.so` becomes `NAME.dll`.
        script = script.replace("-o lib", "-o ").replace(".so ", ".dll ")
        return f'gcc() {{ {GCC} -static -I{headers} "$@" {vm}; }}\n{script}'

    def test_case(self, case: Case, library: str) -> None:
        if case.name in UNIX_ONLY:
            raise Skipped(UNIX_ONLY[case.name])
        actual = self.run(case, self.command_on(library))
        recorded = case.text("expected.txt")
        if case.setting("jdk", "17") != "17" or case in OWN_CASES and recorded:
            # It is about what the `java.exe` of JDK 17 does not have. It may print a list of paths that it was given.
            assert_same_text(recorded, actual.replace("\r\n", "\n").replace(";", ":"))
            return
        expected = self.hotspots_output(case)
        if case not in OWN_CASES:
            # Two VMs that could not even start the case would agree too.
            assert expected.count("\n") == recorded.count("\n"), f"java.exe does not run it as recorded:\n{expected}"
        late = HELD_BACK.get(case.name, "")
        assert_same_text(re.sub(late, "", expected), re.sub(late, "", actual))

    def script(self, case: Case) -> str:
        script = case.text("run.sh", DEFAULT_RUN)
        if case in OWN_CASES:
            return f"JDK={shlex.quote(self.jdk())}\n{(HELPERS / 'prelude.sh').read_text()}{script}"
        return script.replace("$PWD/lib", "Z:$PWD/").replace('.so"', '.dll"')

    def run(self, case: Case, vm: list[str]) -> str:
        if case not in OWN_CASES:
            # The cases were recorded with colons between a path's entries, in English and in UTF-8.
            vm = [str(HELPERS / "with-semicolons"), *vm, "-Dfile.encoding=UTF-8", "-Duser.language=en"]
        return case.run(self.build_script(case), self.script(case), vm)

    def hotspots_output(self, case: Case) -> str:
        """It is kept for each state of the case and of the JDK."""
        java = [*self.emulator(), str(self.jdk_home / "bin/java.exe"), "-Xint", "-XX:+UseSerialGC"]
        state = [case.built(self.build_script(case)).name, self.script(case), (self.jdk_home / "release").read_text()]
        kept = self.machine / "outputs" / hashlib.sha256(repr(state).encode()).hexdigest()[:16]
        if not kept.exists():
            output = self.run(case, java)
            assert "[exit" in output.splitlines()[-1], f"java.exe gave no answer:\n{output}"
            with tools.locked("windows-outputs"):
                kept.write_bytes(output.encode())
        with tools.locked("windows-outputs"):
            return kept.read_bytes().decode()


def windows_path(path: Path) -> str:
    """Wine's drive Z is this machine's root."""
    return "Z:" + str(path).replace("/", "\\")


def variables(machine: Path) -> dict[str, str]:
    """For a Windows with no display, whose language is Chinese, so that its code page is GBK."""
    return {
        "WINEPREFIX": str(machine / "prefix"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml,explorer.exe,winemenubuilder.exe,winedbg.exe=",
        "DISPLAY": "",
        "LOCPATH": str(machine / "locales"),
        "LC_ALL": "zh_CN.UTF-8",
    }


def wine(machine: Path) -> list[str]:
    return ["env", *(f"{name}={value}" for name, value in variables(machine).items()), str(WINE / "wine64")]


def make_machine(machine: Path) -> None:
    """Makes Wine's folder, with the tests' own programs in it."""
    for folder in ("locales", "outputs", "prefix"):
        (machine / folder).mkdir(parents=True)
    # Wine looks only at the locale's name and charset.
    (machine / "locales/zh_CN.UTF-8").symlink_to("/usr/lib/locale/C.utf8")
    keep_running(machine)
    system = machine / "prefix/drive_c/windows/system32"
    tools.run(GCC, "-Wall", "-shared", "-o", system / "bcryptprimitives.dll", HELPERS / "bcryptprimitives.c")
    for program in ("at-console", "piped"):
        tools.run(GCC, "-Wall", "-municode", "-o", system / f"{program}.exe", HELPERS / f"{program}.c")


def keep_running(machine: Path) -> None:
    """Starts Wine's server and services, which stay until a minute after the last program. A test that started them
    would take seconds, and would have them hold its pipes open."""
    log = machine / "wine.log"
    with open(log, "w") as file:
        logged = partial(subprocess.run, stdin=subprocess.DEVNULL, stdout=file, stderr=file)
        logged([WINE / "wineserver64", "--persistent=60"], env=os.environ | variables(machine))
        status = logged([*wine(machine), "cmd", "/c", "exit"]).returncode
    if status != 0:
        sys.exit(f"Wine did not start (status {status}):\n{log.read_text(errors='replace')}")
