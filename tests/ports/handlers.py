"""The native stack must stay flat on each platform, with every handler's own code in use."""

import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from .case import assert_same_text, shell
from .tools import PROJECT

# With superinstructions there are over three times as many.
FEWEST_HANDLERS = 400

# The first line of a handler's code. The newer mangling of names keeps the generic arguments.
HANDLER = r"\s*\w+ <demitasse_interpreter::handlers::(fused_)?handler(::<.*>)?>:"


def test_tail_calls(objdump: str | Path, executable: Path, has_superinstructions: bool) -> None:
    """A handler with no `ret` can leave only by a jump."""
    command = [objdump, "-d", "--demangle", "--no-show-raw-insn", executable]
    functions = subprocess.run(command, check=True, capture_output=True, text=True).stdout.split("\n\n")
    handlers = [code for code in functions if re.match(HANDLER, code)]
    fewest = FEWEST_HANDLERS * (3 if has_superinstructions else 1)
    assert len(handlers) > fewest, f"only {len(handlers)} handlers were found"
    for code in handlers:
        assert not re.search(r"\tret\b", code), f"a handler returns:\n{code}"


def test_flat_stack(vm: list[str], can_spoil: bool) -> None:
    """The program would overflow the native stack if it grew. The VM warns of each handler that it does not trust."""
    run = 'RUST_LOG=demitasse_interpreter=warn "$VM" -cp out Deep'
    answer = "1783293664 75025 -729091839"
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copy(PROJECT / "tests/optimized/Deep.java", scratch)
        said = shell(f"javac -d out Deep.java && {run}", Path(scratch), vm)
        assert_same_text(f"{answer}\n[exit 0]\n", said.replace("\r", ""))
        if can_spoil:
            said = shell(f"DEMITASSE_MISS_TAIL_CALLS=IntAdd,CallStatic {run}", Path(scratch), vm)
            assert answer in said and "stands in" in said, said
