### The lab on the page, and its findings on the catalogue's cards.

lab-panel = The lab
    .about = Is it fair? Is it too long? Does skill count? Let the computer play it many times and tell you.
    .games = Games, at most
    .players = Players
    .compare = Compare with “{ $game }”
    .run = Test the game
    .mend = Mend it for me
    .mending = The computer is trying small changes
    .apply = Use this change
    .applied = In use
    .stop = Stop
    .playing = The computer is playing
    .ready = The report is ready.
    .save = Save the report
    .stale = The rules have changed since this report.
    .busiest = The busiest cells, with their moves a game: { $cells }

## Cards

note-length = About { $minutes } min
note-decider =
    .luck = Mostly luck
    .both = Luck and skill
    .skill = Skill
    .neither = Easy-going
caveat = Between computer players, { $faults }.
    .lopsided = { $count ->
        [1] player { $seats } wins
       *[other] players { $seats } win
    } too often
    .drawish = draws are common
    .drawn-out = play often drags on
    .remedy = A house rule does better: { $change }
    .play = Play with the house rule

## House rules that mend built-in games

remedy-any-lane = Any direction
    .about = everyone takes runs of three, in any direction.
remedy-apart = A step apart
    .about = the sets start a step back, and play uses the whole board.
remedy-first-to-four = First to four
    .about = the first with four tiles on the enemy half wins.
remedy-forward = No retreat
    .about = tiles go only straight or diagonally forward.
remedy-forward-count = No retreat
    .about = tiles go only forward, and if nobody arrives, most captures wins.
remedy-four-captures = Four captures
    .about = taking four tiles also wins, and a stall goes to whoever took more.
remedy-last-move = Last move wins
    .about = whoever cannot move is out.
remedy-notches = Count the notches
    .about = score the notches that you match; no pairs, and the first move takes any tile for 4 points.
remedy-opened-notches = Count the notches
    .about = an opened tile scores the notches that it matches, and one from the hand 1; most points wins.
remedy-runs-of-three = Runs of three
    .about = three face-down tiles in a row are enough.
remedy-diagonal-opening = Diagonal opening
    .about = the very first move goes along a diagonal.
remedy-shuffled = Shuffled
    .about = shuffle each colour, as in the main game.
remedy-square-first-out = Square board, first out
    .about = play on 8 by 8 cells, and the first tile off the board wins.
remedy-square = Square board
    .about = play on 8 by 8 cells, so that everyone has as far to go.
remedy-square-forward = Square board, no retreat
    .about = play on 8 by 8 cells, and step only forward.
remedy-wide-forward = No retreat
    .about = tiles go only forward, on the whole board.
