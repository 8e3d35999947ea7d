"""What tests, benchmarks and scripts share."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
