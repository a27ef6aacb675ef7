import sys

from liftgui.cli.main import main

sys.exit(main())
