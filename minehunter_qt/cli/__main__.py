import sys

from minehunter_qt.cli import main

sys.exit(main())
