### The play screen.

play-loading = Loading the game…
play-not-shown = This game cannot be shown
play-patience = patience
play-players = { $count } players
play-key =
    .match = Equal: a match
    .clash = Unequal: a clash

## Seats

play-seats = Players
play-you = You
play-player = Player { $number }
play-computer = Computer
    .numbered = Computer { $number }
play-level = level { $level }
play-partner = partner: { $names }
play-owner = owner: { $name }
play-lane =
    .files = takes columns
    .ranks = takes rows
    .rising-diagonals = takes diagonals like A0–H7
    .falling-diagonals = takes diagonals like H0–A7
play-status =
    .finished = finished
    .put-out = out
    .no-tiles = no tiles left
    .resigned = resigned
    .out-of-time = out of time
play-score = { $count ->
        [chain] Chain
        [notches] Notches
        [taken] Taken
        [exits] Led off
        [points] Points
        [penalties] Penalties
        [hand] In hand
        [across] Counted
       *[tiles] Tiles
    }
play-stock = Stock
    .size = Stock: { $count } { $count ->
        [one] tile
       *[other] tiles
    }
play-held = To lay
play-hand = Your hand
play-hand-of = Hand: { $name }

## What can be done now

play-your-move = Your move
play-to-move = { $name } to move
play-turn-step = { $whose } ({ $number } of { $of })
    .open = { $whose } (continued)
play-over = The game is over
play-browsing = Move { $ply } of { $total }
play-do =
    .skip = skip this step
    .pass = pass
    .end-turn = end your turn
    .place = put it on a marked cell
    .partner = pick an outlined tile to take both
    .turn-it = turn it where it lies
    .take-it = take it
    .choose-it = choose it
    .exit-it = lead it off the board
play-with =
    .same = { $verb } with the same tile
    .same-again = { $verb } again with the same tile
    .another = { $verb } with another tile
    .onward = { $verb } with the same tile in the same direction
play-may = you may { $deeds }
play-landing =
    .clean = sides that touch must match
    .joined = it must match a neighbour and clash with none
    .joins-own = it must match a tile of yours and clash with none
    .joins-enemy = it must match an enemy tile and clash with none
    .unlike = it must match no neighbour
play-only =
    .swap = You can only swap sides.
    .draw = Drawing a tile for you…
    .pass = You have no move, so you pass.
    .skip = There is nothing to do in this step.
    .end-turn = There is nothing more to do in this turn.
    .keep = This tile fits nowhere, so it goes to your hand.
    .drop = This tile fits nowhere, so it leaves the game.
play-drawn = It was drawn for you.
play-make-room = This tile fits nowhere yet. Pick a tile on the board and make room for it.
play-no-move = This tile has no move now. Try it on a cell to see why, or pick another.
play-choose-direction = It fits { $count } ways. Turn it, then confirm.
play-choose-kind = { $form ->
        [pair] Take both tiles?
        [take] Take this tile?
        [choose] Choose this tile?
        [transfer] Lift the tile to this cell?
       *[shift] Move the tile here as it is?
    } Confirm, or switch to another move.
play-confirm-move = Press the same cell again to confirm.
play-will =
    .taken = takes { $count } { $count ->
        [one] tile
       *[other] tiles
    }
    .turned = turns { $count } face-down
    .kept = takes { $count } into your hand
    .won = claims { $count }
    .rotated = rotates { $count }
    .crowned = crowns { $count }
    .uncrowned = uncrowns { $count }
    .points = scores { $count }
    .out = puts you out of the game
play-stall-pass = One more pass ends the game.
play-stall-turns = Without progress the game ends in { $count } { $count ->
        [one] turn
       *[other] turns
    }.

## What was done

play-did =
    .swap = swapped sides
    .draw = drew a tile
    .forced-draw = a tile was drawn automatically
    .keep = kept the tile
    .drop = dropped the tile
    .pass = passed
    .forced-pass = had no move and passed automatically
    .skip = skipped a step
    .end-turn = ended the turn
    .reveal = turned up { $from }
    .choose = chose { $from }
    .open = opened { $from }
    .lay = laid a tile on { $to }
    .travel = { $from } to { $to }
    .turn = turned { $from }
    .exit = led { $from } off the board
    .take = took { $from }
    .pair = took { $from } and { $to }
play-done =
    .taken = took { $count }
    .turned = turned { $count } face-down
    .kept = took { $count } into the hand
    .won = claimed { $count }
    .rotated = rotated { $count }
    .crowned = crowned { $count }
    .uncrowned = uncrowned { $count }
    .points = scored { $count }
    .out = out of the game
play-announcements = Latest moves
play-cells =
    .taken = Taken: { $cells }.
    .turned = Turned face-down: { $cells }.
    .won = Claimed: { $cells }.
    .rotated = Rotated: { $cells }.
    .will-win = Would make { $cells } yours.
    .will-take = Would take { $cells }.
    .will-turn = Would turn { $cells } face-down.
play-moves = Moves
play-no-moves = The moves will be listed here.
play-word =
    .swap = swap
    .draw = draw
    .keep = keep
    .drop = drop
    .pass = pass
    .skip = skip
    .end-turn = end

## Buttons

play-button =
    .swap = Swap sides
    .draw = Draw
    .keep = Keep
    .drop = Drop
    .pass = Pass
    .end-turn = End turn
    .skip = Skip
    .exit = Lead off
    .take = Take
    .choose = Choose
play-other-move = Other move
play-turn = Turn
play-confirm = Confirm
play-cancel = Cancel
play-to-game = Back to the game
play-to-end = Skip to the end
play-undo = Undo
play-rules = Rules
play-more = Moves and more
play-stop = Stop here and count the result?
    .people = Everyone at the table must agree. The places are as the game stands.
    .people-yes = We all agree
    .computer = The places are as the game stands. The computer agrees unless it expects to do better.
    .computer-yes = Offer
play-undone = Moves taken back: { $count }.
play-put-out = { $name }: out, for laying a tile on { $cell }, away from home.
    .other = { $name }: put out by the last move.
play-resign-named = { $name }: resign this game?
play-resign = Resign
    .ask = Resign this game?
play-call-off = Call off
    .ask = Call this game off?
play-give-up = Give up
    .ask = Give up this patience?
play-play-on = Play on
play-new-game = New game
play-turn-board = Turn the board
play-step =
    .first = To the start
    .back = Previous move
    .forward = Next move
    .last = To the last move
play-type = Type a move
    .example = Type a move, like { $example }
play-export = Export
    .about = The record holds the deal and every move. Import it on any device to get the same game.
    .record = The game’s record
    .save = Save as a file
    .copy = Copy
    .done = Copied.
    .by-hand = The record is selected: copy it from there.
    .link = Share as a link
    .link-about = Whoever opens it can replay the game, or play on from here.
play-keys = Keyboard
    .board = Go to the board
    .cursor = Move over the board
    .next = Next tile that can move, or next marked cell; with Shift, the one before
    .pick = Pick a tile, put it down, confirm
    .turn = Turn the tile to the next direction that fits; so does the mouse wheel
    .cancel = Put the tile back
    .hand = Pick a tile from your hand
    .draw = Draw
    .keep = Keep or drop the tile
    .exit = Lead the picked tile off the board, or take it
    .choose = Choose the picked tile
    .pass = Pass, skip a step or end the turn
    .type = Type a move
    .undo = Undo
    .redo = Redo, in a patience
    .hint = Hint
    .step = Previous and next move; so do ← and → off the board
    .flip = Turn the board
    .help = This list
    .layout = The same keys work on a Russian layout.
    .notation = Typed moves look like B2-D4, B2-D5e (move it and point it east), @D5n (lay), R1312@D5n (from the hand), ?C4 (open, turn up or choose), xC4 or xB2C2 (take), A4-off, draw, keep, drop and pass.

## The result

play-result =
    .won-together = You all won!
    .lost-together = You all lost
    .deal-won = You win this deal
    .deal-lost = You lose this deal
    .deal-drawn = This deal is drawn
    .deal-winners = The deal goes to { $names }
    .won = You won!
    .shared = You share first place!
    .lost = You lost
    .placed = You came { $place }
    .drawn = A draw
    .cancelled = The table is cancelled
    .winners = { $names } won
    .solved = Solved!
    .unsolved = Not solved
play-tie-broken = The result was level, so the tie-break decided.
play-place = { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
play-counted =
    .most = { $score }: more is better
    .fewest = { $score }: fewer is better
play-moves-made = { $count } { $count ->
        [one] move
       *[other] moves
    }
play-rematch = Rematch
play-new-deal = New deal
play-same-deal = Same deal again

## Secret hands and matches

play-curtain = Pass the device to { $name }
    .lift = Show my tiles
play-sort =
    .colour = Sort the hand by colour
    .notches = Sort the hand by notches
play-resign-match = Resign
    .ask = Resign the whole match?
    .named = { $name }: resign the whole match?
match-plan =
    .deals = Match of { $count } deals
    .total = Match to { $count }
    .pair = Pair of games
match-deal = deal { $number }
match-sheet =
    .deal = Deal
    .total = Total
match-next = Next deal
    .waiting = Waiting for { $names }…
match-over = { $match }: the final totals.
    .last-deal = How the last deal ended: { $reason }
    .limit = Nobody reached the total in as many deals as a match may have.
match-equal-leads = The total has been reached, but the match goes on until everyone has led equally often.
play-copy = This is a copy, and counts as played with help. The finished game keeps its result.
play-redealt = Somebody who had seen a hand has left, so the tiles were dealt again.
