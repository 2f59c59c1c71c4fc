### What the solver says, in the page and on the command line.

error-not-a-patience = Only a patience can be solved, and this game is for several players.

## Why a position is lost

proof-exhausted = Every way to go on ends in a dead end.
proof-penalty = A penalty has been taken.
proof-line-count = The tiles left cannot be divided into whole lines.
proof-last-line = The tiles left cannot stand together in one line.
proof-digit-count = The digits on the tiles left cannot all be matched.
proof-no-fit = The tiles left do not fit the cells left.
