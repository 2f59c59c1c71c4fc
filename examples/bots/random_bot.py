"""A bot for `quadradomino match` and `quadradomino seat` that plays at random."""

import json
import random
import sys

for line in sys.stdin:
    request = json.loads(line)
    print(json.dumps({"move": random.choice(request["legal"])}), flush=True)
