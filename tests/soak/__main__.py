"""python3 tests/run.py soak [--quick] [--json]. The status is 1 if a seat or a game was lost."""

import argparse
import json
import sys
import tempfile
from math import inf
from pathlib import Path

from tests.soak import bystander, drops, kills, memory, returns
from tests.soak.tally import report

TARGETS = {
    "kills_survived": "all",
    "drops_survived": "all",
    "rss_growth_mb": "<= 5",
    "bystander_p99_ms": "<= 25",
    "away_s": "<= 5",
    "back_s": "<= 2",
    "ctrl_c_s": "<= 2",
}


def main():
    parser = argparse.ArgumentParser(prog="soak", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="fewer samples, in under 45 s")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    flags = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder, quick = Path(name), flags.quick
        killed, ctrl_c_s = kills.run(folder / "kills", *((6, 7) if quick else (100, inf)))
        dropped, away_s = drops.run(folder / "drops", *((60, 8) if quick else (1000, inf)))
        growth_mb = memory.run(folder / "memory", *((6, 24, 7) if quick else (20, 200, inf)))
        p99_ms = bystander.run(folder / "bystander", 2 if quick else 10)
        back_s = None if quick else returns.run(folder / "returns", 20)
    figures = {
        "kills": killed.tried,
        "kills_survived": killed.survived,
        "drops": dropped.tried,
        "drops_survived": dropped.survived,
        "rss_growth_mb": round(growth_mb, 2),
        "bystander_p99_ms": round(p99_ms, 2),
    }
    times = {"away_s": round(away_s, 2), "ctrl_c_s": round(ctrl_c_s, 2)}
    if back_s is not None:
        times["back_s"] = round(back_s, 2)
    if flags.json:
        report(json.dumps(times))
        print(json.dumps(figures))
    else:
        for key, value in (figures | times).items():
            print(f"{key:<18}{value:>8}   {TARGETS.get(key, '')}".rstrip())
    return int(killed.survived < killed.tried or dropped.survived < dropped.tried)


if __name__ == "__main__":
    sys.exit(main())
