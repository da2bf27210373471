"""refused.py FILE COMMAND...: the compiler or checker finds a fault on each line marked "refused: WORDS".

Its message has those words, and it finds no fault on any other line. The file is added to the command.
"""

import re
import subprocess
import sys
from pathlib import Path

path = Path(sys.argv[1])
wanted = {
    number: mark[1]
    for number, line in enumerate(path.read_text().splitlines(), 1)
    if (mark := re.search(r"refused: (.*)", line))
}
done = subprocess.run([*sys.argv[2:], path], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
found = {}
for number, message in re.findall(rf"{re.escape(path.name)}:(\d+):(?:\d+:)? (error.*)", done.stdout):
    found[int(number)] = found.get(int(number), "") + message
if not wanted or found.keys() != wanted.keys() or any(words not in found[line] for line, words in wanted.items()):
    sys.exit(f"{done.stdout}\nFAILED: {path.name} must have exactly these faults, by line: {wanted}")
