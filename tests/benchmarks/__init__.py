"""The benchmarks. Those that make moves must not be heard."""

import os

os.environ["MINEHUNTER_SILENT"] = "1"
