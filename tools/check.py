"""Run ruff, mypy, import-linter and pytest. Arguments go to pytest."""

import subprocess
import sys

from bootstrap import INTERRUPTED, ROOT, environment

CHECKS = (
    ["ruff", "check"],
    ["ruff", "format", "--check"],
    ["mypy"],
    ["lint-imports"],
    ["pytest", "--numprocesses=auto", "--dist=worksteal", *sys.argv[1:]],
)

if __name__ == "__main__":
    programs = environment("check", "check").parent
    try:
        failed = [name for name, *rest in CHECKS if subprocess.call([programs / name, *rest], cwd=ROOT)]
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)
