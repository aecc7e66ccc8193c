"""Installs the compilers for every platform, on x86-64 Debian, and runs Cargo with them."""

import fcntl
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
CACHE = Path.home() / ".cache/demitasse-cross"

# The sysroots give the oldest glibc that the Linux executables are to run on.
TOOLCHAIN_PACKAGES = [
    "rust=1.94",
    "rust-src",
    "rust-std-aarch64-unknown-linux-gnu",
    "rust-std-aarch64-apple-darwin",
    "rust-std-x86_64-pc-windows-msvc",
    "gcc_impl_linux-aarch64",
    "sysroot_linux-aarch64=2.28",
    "sysroot_linux-64=2.28",
]

# conda-forge has no standard library for these, so Cargo builds one.
WITHOUT_STANDARD_LIBRARY = ["x86_64-pc-windows-gnu"]


def is_chosen(name: str, filters: list[str]) -> bool:
    return not filters or any(text in name for text in filters)


def run(*command: str | Path, cwd: Path = PROJECT, variables: dict[str, str] | None = None) -> None:
    """Runs a command that must succeed. What it prints goes to stderr, since stdout is for results."""
    environment = os.environ | (variables or {})
    if subprocess.run(command, cwd=cwd, env=environment, stdout=sys.stderr).returncode != 0:
        sys.exit(f"failed: {' '.join(map(str, command))}")


@contextmanager
def locked(name: str) -> Iterator[None]:
    """Keeps out every other run that asks for the same name."""
    CACHE.mkdir(parents=True, exist_ok=True)
    with open(CACHE / f"{name}.lock", "w") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield


def installed(name: str, recipe: list[str], install: Callable[[Path], None]) -> Path:
    """A folder of the cache. `install` makes it anew, unless it was finished before with the same recipe."""
    folder = CACHE / name
    receipt = CACHE / f"{name}.receipt"
    with locked(name):
        if not (folder.exists() and receipt.exists() and receipt.read_text() == "\n".join(recipe)):
            receipt.unlink(missing_ok=True)
            shutil.rmtree(folder, ignore_errors=True)
            install(folder)
            receipt.write_text("\n".join(recipe))
    return folder


def conda(name: str, *arguments: str) -> Path:
    """An environment of conda-forge's packages."""

    def install(folder: Path) -> None:
        if not shutil.which("micromamba"):
            sys.exit("install micromamba, and run this again")
        run("micromamba", "create", "--yes", "--prefix", folder, "-c", "conda-forge", *arguments)

    return installed(name, list(arguments), install)


def debian(*packages: str) -> None:
    """Installs those of Debian's packages that are missing."""

    def is_installed(package: str) -> bool:
        query = ["dpkg-query", "-W", "-f", "${db:Status-Status}", package]
        return subprocess.run(query, capture_output=True, text=True).stdout == "installed"

    with locked("debian"):
        missing = [package for package in packages if not is_installed(package)]
        if missing:
            as_root = [] if os.geteuid() == 0 else ["sudo"]
            apt_get = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-o", "DPkg::Lock::Timeout=600"]
            run(*apt_get, "update")
            run(*apt_get, "install", "-y", "--no-install-recommends", "--no-upgrade", *missing)


def toolchain() -> Path:
    return conda("rust", *TOOLCHAIN_PACKAGES)


def cargo(action: str, triple: str, folder: Path, *arguments: str, linker: str | Path | None = None) -> None:
    """Runs Cargo for a platform, with its products in `folder`."""
    programs = toolchain() / "bin"
    variables = {"RUSTC": str(programs / "rustc")}
    setting = f"CARGO_TARGET_{triple.upper().replace('-', '_')}"
    if linker:
        variables[f"{setting}_LINKER"] = str(linker)
        if Path(linker).parent == programs:
            # conda-forge's own specs would have the executable look for libraries in the cache.
            variables[f"{setting}_RUSTFLAGS"] = "-Clink-arg=-specs=builtin.specs"
    if triple in WITHOUT_STANDARD_LIBRARY:
        variables["RUSTC_BOOTSTRAP"] = "1"
        arguments = ("-Zbuild-std=std,panic_abort", *arguments)
    run(programs / "cargo", action, "--target", triple, "--target-dir", folder, *arguments, variables=variables)


def check(triples: list[str]) -> None:
    for triple in triples:
        cargo("check", triple, PROJECT / "target/cross")
