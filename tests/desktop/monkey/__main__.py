"""A long run of the monkey: python -m tests.desktop.monkey [--seed N] [--events N]"""

import argparse
import sys
import tempfile
from pathlib import Path

from tests.desktop.monkey.run import run_monkey

parser = argparse.ArgumentParser(description="Play the real window at random, on a scratch profile.")
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--events", type=int, default=100_000)
options = parser.parse_args()
with tempfile.TemporaryDirectory() as scratch:
    tally, faults = run_monkey(Path(scratch), options.seed, options.events)
for name, count in sorted(tally.items()):
    print(f"{count:9,} {name}")
sys.exit(faults or None)
