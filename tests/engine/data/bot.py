"""Plays the first legal move, notes each request in a folder, and misbehaves as told at its third."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

manner, notes = sys.argv[1], Path(sys.argv[2]) / str(os.getpid())
for number, line in enumerate(sys.stdin, 1):
    with notes.open("a") as file:
        file.write(line)
    if json.loads(line)["op"] == "result":
        continue
    move = json.loads(line)["legal"][0]
    if number == 3 and manner == "crash":
        sys.exit(7)
    if number == 3 and manner == "hang":
        child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
        notes.with_name(str(child.pid)).touch()
        time.sleep(600)
    if number == 3 and manner == "chatter":
        print("thinking hard")
    answer = {"move": "A0-A9" if number == 3 and manner == "cheat" else move, "results": manner == "learn"}
    print(json.dumps(answer), flush=True)

if manner == "learn":
    time.sleep(1)
    notes.with_name("saved").touch()
