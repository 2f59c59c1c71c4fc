### What the command line tells a player.

## quadradomino replay

replay-house-rules = House rules
replay-checked = { $game }: { $moves } { $moves ->
        [one] move
       *[other] moves
    }, all legal.
replay-record = Record { $number } of { $count }
replay-to-move = Seat { $seat } is to move.
replay-held = Held: { $tile }
replay-crowns = A star marks a tile with a crown.
replay-coins = The number after # is the seat whose coin lies on the tile.
replay-stock = Tiles in stock { $number }: { $tiles }
replay-seat = Seat { $seat }
replay-place = place { $place }
replay-score = score { $score }
replay-hand = hand { $tiles }

## quadradomino check

check-sound = { $file } is a sound ruleset.
check-caution = caution: { $caution }
check-code-page = The file is not Unicode, so it was read as { $name }, which is a guess. If its title looks wrong, save it as UTF-8.
check-same = It plays just as “{ $base }” does.
check-differs = What differs from “{ $base }” (- was, + now)

## Files

file-unreadable = Cannot read the file: { $detail }
replay-match = This is deal { $deal } of a match. Totals by seat: { $totals }.
puzzles-task = { $number }. { $kind ->
        [win] Seat { $seat } to win in { $turns }.
        [finish] Finish in { $turns }.
       *[gaps] Complete the picture with { $tiles }.
    } Grade { $grade } of 5.
puzzles-answer = Answer: { $line }

interrupted = Interrupted. These are the results so far.

## Files that a command writes

output-unwritable = Cannot write { $file }: { $detail }
output-is-input = { $file } is what this command reads, so it was left as it is. Name another file to write.
output-other-kind = { $file } exists and is not { $kind ->
        [pdf] a PDF
        [svg] an earlier SVG kit
       *[report] an earlier report
    }, so it was left as it is. Name another file, or delete this one first.
