"""What is common to the platforms. Each overrides what it does in another way."""

import difflib
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from pathlib import Path

from . import tools
from .case import DEFAULT_BUILD, DEFAULT_RUN, Case, cases_of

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
    ]

    def __init__(self, profile: str) -> None:
        self.profile = profile

    def set_up(self) -> None:
        """Installs what building and running need."""
        tools.debian("openjdk-17-jdk-headless", "ecj", "libasmtools-java", "libasm-java", "gcc", "libc6-dev")

    @abstractmethod
    def linker(self) -> str | Path:
        """The C compiler that links the executable."""

    @abstractmethod
    def emulator(self) -> list[str]:
        """The words that stand before a program of this platform, to run it here."""

    @abstractmethod
    def jdk(self) -> str:
        """The home of this platform's JDK 17, as `--jdk` takes it."""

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
        return tests

    def build_script(self, case: Case) -> str:
        script = case.text("build.sh", DEFAULT_BUILD)
        release = case.setting("jdk", "17")
        return script if release == "17" else f'javac() {{ command javac --release {release} "$@"; }}\n{script}'

    def test_case(self, case: Case, library: str) -> None:
        actual = case.run(self.build_script(case), case.text("run.sh", DEFAULT_RUN), self.command_on(library))
        assert_same_text(case.text("expected.txt"), actual)


def assert_same_text(expected: str, actual: str) -> None:
    """Fails with the start of a diff unless the texts are equal."""
    if expected != actual:
        diff = difflib.unified_diff(expected.splitlines(True), actual.splitlines(True), "expected", "actual", n=1)
        raise AssertionError("".join(list(diff)[:40]))
