import sys

from spades.tools.cli import main

sys.exit(main())
