"""Real saves, exports and links of each format version. `write_samples` makes them, and none is edited."""

import json
from pathlib import Path


def sample(name):
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def storage(version):
    return json.loads(sample(f"storage-{version}.json"))


STORAGE, EXPORT, LINK = storage(1), sample("export-1.json"), sample("link-1.txt").strip()
