import subprocess
import sys

import pytest

from tests.runs.fuzzing import TARGETS


@pytest.mark.soak
@pytest.mark.parametrize("target", TARGETS)
def test_ten_minutes_of_fuzzing(target, tmp_path):
    flags = [
        "-max_total_time=600",
        "-max_len=256",
        "-len_control=0",
        "-timeout=20",
        f"-artifact_prefix={tmp_path}/",
    ]
    command = [sys.executable, "-m", "tests.soak.fuzz", target, tmp_path, *flags]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stdout[-3_000:] + done.stderr[-3_000:]
    print(target, done.stderr.splitlines()[-1])
