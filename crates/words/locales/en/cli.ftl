### What the command line tells a player.

## quadradomino replay

replay-house-rules = House rules
replay-checked = { $game }: { $moves } { $moves ->
        [one] move
       *[other] moves
    }, all legal.
replay-to-move = Seat { $seat } is to move.
replay-held = Held: { $tile }
replay-stock = Tiles in stock { $number }: { $tiles }
replay-seat = Seat { $seat }
replay-place = place { $place }
replay-score = score { $score }
replay-hand = hand { $tiles }

## Files

file-unreadable = Cannot read the file: { $detail }
