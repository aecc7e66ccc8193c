"""Runs a platform's tests, as many at once as there are processors, and reports on each."""

import os
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from .target import Skipped, Target, Test
from .tools import is_chosen


def run_tests(target: Target, filters: list[str], quick: bool) -> bool:
    """Whether some test ran, and none failed."""
    tests = {name: test for name, test in target.tests().items() if is_chosen(name, filters)}
    if quick:
        tests = {name: test for name, test in tests.items() if name.startswith(tuple(target.quick))}
    return run_all(tests)


def run_all(tests: dict[str, Test]) -> bool:
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        counts = Counter(pool.map(run_one, tests.keys(), tests.values()))
    print(f"{counts['passed']} passed, {counts['failed']} failed, {counts['skipped']} skipped")
    return bool(tests) and not counts["failed"]


def run_one(name: str, test: Test) -> str:
    outcome, details = "passed", ""
    try:
        test()
    except Skipped as reason:
        outcome, details = "skipped", f": {reason}"
    except AssertionError as fault:
        outcome, details = "failed", f"\n{fault}"
    print(f"{outcome:8}{name}{details}\n", end="", flush=True)
    return outcome
