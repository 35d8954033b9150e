import shutil
import subprocess
from pathlib import Path

import pytest


@pytest.mark.slow
def test_the_client_passes_the_strict_type_check():
    npm = shutil.which("npm")
    assert npm, "the type check needs npm on PATH"
    for command in (["install", "--no-package-lock", "--no-audit", "--no-fund"], ["run", "check"]):
        result = subprocess.run([npm, *command], cwd=Path(__file__).parent, capture_output=True, text=True)
        assert result.returncode == 0, result.stdout + result.stderr
