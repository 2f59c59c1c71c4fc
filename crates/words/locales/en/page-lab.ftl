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
    .even = So it is dealt evenly unless you choose otherwise.
    .remedy-too = A house rule also helps: { $change }
    .play = Play with the house rule

## House rules that mend built-in games

remedy-10-turns = Five turns each
    .about = after five turns each, whoever has more tiles wins.
remedy-120-turns = Sixty turns each
    .about = after 60 turns each, the score decides.
remedy-50-turns = Twenty-five turns each
    .about = the very first move is diagonal, and after 25 turns each the score decides.
remedy-apart = A step apart
    .about = the sets start a step back, and play uses the whole board.
remedy-first-to-four = First to four
    .about = the first with four tiles on the enemy half wins.
remedy-forward-count = No retreat
    .about = tiles go only forward, and if nobody arrives, most captures wins.
remedy-four-captures = Four captures
    .about = taking four tiles also wins, and a stall goes to whoever took more.
remedy-free-slides = Free slides
    .about = a tile need not end beside another.
remedy-hand-outside = Room to lay
    .about = a tile from the hand may go anywhere on the board.
remedy-home-opening = A home opening
    .about = the very first move stays on its own half.
remedy-home-rounds = Two moves at home
    .about = each player’s first two moves stay on their own half.
remedy-last-move = Last move wins
    .about = whoever cannot move is out.
remedy-matching-jumps = Matching jumps
    .about = a jump must end beside a tile that it matches.
remedy-move-outside = Room to move
    .about = a tile that is moved may go anywhere on the board.
remedy-notches = Count the notches
    .about = score the notches that you match; no pairs, and the first move takes any tile for 4 points.
remedy-quiet-opening = A quiet opening
    .about = the very first move captures nothing.
remedy-runs-of-three = Runs of three
    .about = three face-down tiles in a row are enough.
remedy-six-captures = Six captures
    .about = taking six tiles also wins, and a stall goes to whoever took more.
remedy-square = Square board
    .about = play on 8 by 8 cells, so that everyone has as far to go.
remedy-square-first-out = Square board, first out
    .about = play on 8 by 8 cells, and the first tile off the board wins.
remedy-square-forward = Square board, no retreat
    .about = play on 8 by 8 cells, and step only forward.
remedy-wide-forward = Forward, on the whole board
    .about = tiles go only forward, and may use the whole board.
