"""Times turns for another process, under whichever version of gaikou this Python has. Its argument is a store."""

import json
import sys

from timing import timer

from gaikou import Bot

run = timer(Bot.load("shop", store=sys.argv[1]))
for line in sys.stdin:
    print(json.dumps(run(json.loads(line))), flush=True)
