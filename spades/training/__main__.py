"""`python -m spades.training`: trains the Expert, or goes on from a run's checkpoint."""

import argparse
import os
import sys
from operator import lt
from pathlib import Path
from pickle import UnpicklingError
from time import monotonic

from spades.core.errors import SpadesError
from spades.training.export import export
from spades.training.run import WIDTHS, Run, margin, work_alone

_SECONDS_A_CHECKPOINT = 300
_DEALS_A_REPORT = 2000
_RATE_AFRESH, _RATE_GOING_ON = 1.1e-3, 1.5e-4


def main() -> None:
    arguments = _parser().parse_args()
    work_alone()
    checkpoint, weights = arguments.folder / "checkpoint.pt", arguments.folder / "weights.bin"
    run = _resumed(checkpoint, arguments) if checkpoint.exists() else _begun(arguments)
    arguments.folder.mkdir(parents=True, exist_ok=True)
    if not run.hands or arguments.restudy:
        print(f"The imitator predicts {run.study_playbook(arguments.study):.0%} of the Playbook's cards.")
    _report(run, {})
    peak_rate = _RATE_GOING_ON if run.inherited else _RATE_AFRESH
    while run.hands < arguments.hands:
        stop = monotonic() + _SECONDS_A_CHECKPOINT
        while run.hands < arguments.hands and monotonic() < stop:
            figures = run.train_round(run.hands / arguments.hands, peak_rate, arguments.threads)
        run.save(checkpoint)
        export(run.average, weights)
        _report(run, figures)
    print(f"The weights are in {weights}")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m spades.training", description="Trains the Expert.")
    parser.add_argument("folder", type=Path, help="for the checkpoint and the weights; a run in it goes on")
    parser.add_argument("--from", dest="source", type=Path, metavar="WEIGHTS", help="to begin a new run with")
    parser.add_argument(
        "--widths",
        type=_count,
        nargs=len(WIDTHS),
        metavar="UNITS",
        help="of a new run's layers; --from's grow to fit",
    )
    parser.add_argument("--solo", action="store_true", help="train the weights for solo play")
    parser.add_argument("--seed", type=_count, default=1)
    parser.add_argument("--hands", type=_count, default=2_500_000, help="to have played by the end")
    parser.add_argument("--study", type=_count, default=12_000, help="hands of the Playbook's to imitate")
    parser.add_argument(
        "--restudy", action="store_true", help="imitate again, after the Playbook has changed"
    )
    parser.add_argument("--threads", type=_count, default=os.cpu_count(), help="by default, one a core")
    return parser


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def _begun(arguments: argparse.Namespace) -> Run:
    if not arguments.source:
        if any(map(lt, arguments.widths or (), WIDTHS)):
            sys.exit(f"A new net starts as a copy of the imitator, so it must be at least as wide: {WIDTHS}")
        return Run(arguments.seed, arguments.solo, widths=arguments.widths or WIDTHS)
    try:
        return Run.begun_from(arguments.source, arguments.seed, arguments.solo, widths=arguments.widths)
    except SpadesError as error:
        sys.exit(str(error))


def _resumed(checkpoint: Path, arguments: argparse.Namespace) -> Run:
    try:
        run = Run.load(checkpoint)
    except (EOFError, KeyError, OSError, RuntimeError, UnpicklingError) as error:
        sys.exit(f"{checkpoint} is not a checkpoint of this net: {error!s:.200}")
    if (run.seed, run.solo) != (arguments.seed, arguments.solo):
        flags = f"--seed {run.seed}{' --solo' * run.solo}"
        sys.exit(f"{checkpoint} was started with {flags}: give that, or another folder")
    return run


def _report(run: Run, figures: dict[str, float]) -> None:
    lead, error = margin(run.average, run.imitator, run.starts, _DEALS_A_REPORT, run.seed)
    rest = "".join(f", {name} {figure:.2f}" for name, figure in figures.items())
    print(f"{run.hands:,} hands: beats the imitator by {lead:+.1f} ± {error:.1f}{rest}", flush=True)


if __name__ == "__main__":
    main()
