"""`python -m spades.training`: trains the Expert, or goes on from a run's checkpoint."""

import argparse
import sys
from pathlib import Path
from pickle import UnpicklingError
from time import monotonic

import torch

from spades.training.export import export
from spades.training.run import Run, Settings

_SECONDS_A_CHECKPOINT = 60
_DEALS_A_REPORT = 1000


def main() -> None:
    arguments = _parser().parse_args()
    # The matrices are too small for threads to pay, and one thread repeats exactly.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    checkpoint = arguments.folder / "checkpoint.pt"
    arguments.folder.mkdir(parents=True, exist_ok=True)
    run = _resumed(checkpoint, arguments.seed) if checkpoint.exists() else Run(arguments.seed)
    if not run.hands or arguments.restudy:
        print(f"The imitator foresees {run.study_playbook(arguments.study):.0%} of the Playbook's moves.")
    _report(run, {})
    while run.hands < arguments.hands:
        stop = monotonic() + _SECONDS_A_CHECKPOINT
        while run.hands < arguments.hands and monotonic() < stop:
            figures = run.train_round(Settings.at(run.hands / arguments.hands))
        run.save(checkpoint)
        _report(run, figures)
    export(run.actor, arguments.folder / "weights.bin")
    print(f"Wrote {arguments.folder / 'weights.bin'}")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m spades.training", description="Trains the Expert.")
    parser.add_argument("folder", type=Path, help="for the checkpoint and the weights; a run in it goes on")
    parser.add_argument("--seed", type=_count, default=1)
    parser.add_argument("--hands", type=_count, default=4_400_000, help="to have played by the end")
    parser.add_argument("--study", type=_count, default=8000, help="hands of the Playbook's to imitate")
    parser.add_argument(
        "--restudy", action="store_true", help="imitate again, after the Playbook has changed"
    )
    return parser


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def _resumed(checkpoint: Path, seed: int) -> Run:
    try:
        run = Run.load(checkpoint)
    except (EOFError, KeyError, OSError, RuntimeError, UnpicklingError) as error:
        sys.exit(f"{checkpoint} is not a checkpoint of this net: {error!s:.200}")
    if run.seed != seed:
        sys.exit(f"{checkpoint} was started with --seed {run.seed}: give that, or another folder")
    return run


def _report(run: Run, figures: dict[str, float]) -> None:
    lead, error = run.lead(_DEALS_A_REPORT)
    rest = "".join(f", {name} {figure:.2f}" for name, figure in figures.items())
    print(f"{run.hands:,} hands: leads the imitator by {lead:+.1f} ± {error:.1f}{rest}", flush=True)


if __name__ == "__main__":
    main()
