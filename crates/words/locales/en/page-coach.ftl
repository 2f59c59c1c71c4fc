### Hints and the review of a game.

coach-hint = Hint
coach-thinking = Looking for a good move…
coach-play-it = Play it
coach-hide = Hide
coach-reason =
    .wins = Wins at once.
    .only-move = It is the only move.
    .loses = It loses at once, but no move looks better.
    .allows-win = Your opponent can then win, but no move looks better.
    .stops-win = Stops your opponent from winning.
    .captures = Captures { $tiles ->
            [1] a tile
            [2] two tiles
           *[other] { $tiles } tiles
        }.
    .takes = Takes { $tiles ->
            [1] a tile
            [2] two tiles
           *[other] { $tiles } tiles
        } off the board.
    .exits = Gets a tile off the board.
    .scores = Scores { $points ->
            [1] a point
           *[other] { $points } points
        }.
    .sheds = Gets a tile out of your hand.
    .threatens-win = Threatens to win next move.
    .makes-room = Makes room for a tile from your hand.
    .defends = Leaves the next player less to capture.
    .attacks = Prepares a capture.
    .reveals = Turning up this tile gives the best chances.
    .waits = No move does better than waiting.
    .advances = Brings a tile nearer the goal.
    .looks-ahead = It leaves the best chances.

coach-review = Review
    .working = Reviewing the game…
coach-chances = Chances
    .graph = Chances through the game
    .start = At the start
    .after = After move { $ply }
    .many = 50% is an even game; 100% is ahead of everyone.
coach-percent = { $percent }%
coach-slips = Worst slips
    .none = No serious slips were found.
    .played = Move { $ply }: { $move }
    .better = Better was { $move }.
    .fall = { $from }% → { $to }%
