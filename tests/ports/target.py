"""What is common to the platforms. Each overrides what it does in another way."""

import tempfile
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from pathlib import Path

from . import archives, handlers, lessons, tools
from .case import DEFAULT_BUILD, DEFAULT_RUN, Case, assert_same_text, cases_of

# A test fails with an `AssertionError`.
Test = Callable[[], None]

ON_EVERY_LIBRARY = ["basics/", "init/", "loaders/", "linking/", "verify/", "memory/", "threads/"]
ON_A_JDK = ["jni/", "apps/javac"]


class Skipped(Exception):
    """Ends a test that does not apply. Its text is the reason."""


class Target(ABC):
    name: str
    triple: str
    executable_name = "demitasse"
    libraries = ["embedded", "jdk17"]
    features: list[str] = []

    # The beginnings of the names of the tests that `--quick` runs.
    quick = [
        "embedded::basics/hello",
        "embedded::basics/lambdas",
        "embedded::basics/files",
        "embedded::init/failed",
        "embedded::loaders/resources",
        "embedded::linking/selection-fails",
        "embedded::verify/verification-can-be-switched-off",
        "embedded::memory/old-objects",
        "embedded::memory/stack-overflow",
        "embedded::threads/interrupt",
        "jdk17::basics/hello",
        "jdk17::jni/calls",
        "lessons::lock-upgrade",
        "port::",
    ]

    def __init__(self, profile: str) -> None:
        self.profile = profile

    def set_up(self) -> None:
        """Installs what building and running need."""
        tools.debian("openjdk-17-jdk-headless", "ecj", "libasmtools-java", "libasm-java", "gcc", "libc6-dev", "binutils")

    @abstractmethod
    def linker(self) -> str | Path:
        """The C compiler that links the executable."""

    @abstractmethod
    def emulator(self) -> list[str]:
        """The words that stand before a program of this platform, to run it here."""

    @abstractmethod
    def jdk(self) -> str:
        """The home of this platform's JDK 17, as `--jdk` takes it."""

    def oldest_system(self) -> list[str]:
        """Like `emulator`, with the oldest libraries that an archive is for."""
        return self.emulator()

    def objdump(self) -> str | Path:
        return "objdump"

    def folder(self) -> Path:
        """Where Cargo builds."""
        return tools.PROJECT / "target/cross"

    def build(self) -> None:
        arguments = ["--profile", self.profile, *(f"--features={feature}" for feature in self.features)]
        tools.cargo("build", self.triple, self.folder(), *arguments, linker=self.linker())

    def executable(self) -> Path:
        return self.folder() / self.triple / ("debug" if self.profile == "dev" else self.profile) / self.executable_name

    def command(self) -> list[str]:
        """What starts demitasse."""
        return [*self.emulator(), str(self.executable())]

    def command_on(self, library: str) -> list[str]:
        return self.command() + (["--embedded"] if library == "embedded" else ["--jdk", self.jdk()])

    def tests(self) -> dict[str, Test]:
        """Every test, by name."""
        tests: dict[str, Test] = {}
        for library in self.libraries:
            for prefix in ON_EVERY_LIBRARY + ON_A_JDK:
                for case in cases_of(prefix):
                    if case.allows(library):
                        tests[f"{library}::{case.name}"] = partial(self.test_case, case, library)
        for page in lessons.pages():
            tests[f"lessons::{page.stem}"] = partial(lessons.test_lesson, page, self.command())
        is_dev = self.profile == "dev"
        return tests | {
            "port::every_handler_tail_calls": partial(
                handlers.test_tail_calls, self.objdump(), self.executable(), has_superinstructions=not is_dev
            ),
            "port::the_native_stack_stays_flat": partial(
                handlers.test_flat_stack, self.command_on("embedded"), can_spoil=is_dev
            ),
            "port::hello_runs_from_the_archive": self.test_archive,
        }

    def test_archive(self, folder: Path | None = None) -> None:
        """Packs the executable, and tries the archive. It is kept only if there is a folder for it."""
        with tempfile.TemporaryDirectory() as scratch:
            archive = archives.pack(self.triple, self.executable(), folder or Path(scratch))
            archives.test_archive(archive, self.executable_name, self.oldest_system())

    def build_script(self, case: Case) -> str:
        script = case.text("build.sh", DEFAULT_BUILD)
        release = case.setting("jdk", "17")
        return script if release == "17" else f'javac() {{ command javac --release {release} "$@"; }}\n{script}'

    def output(self, case: Case, library: str) -> str:
        return case.run(self.build_script(case), case.text("run.sh", DEFAULT_RUN), self.command_on(library))

    def test_case(self, case: Case, library: str) -> None:
        assert_same_text(case.text("expected.txt"), self.output(case, library))
