### The workshop's editor. A control's attributes name its values as a file writes them.

## Around the editor

workshop-title = Name your game
workshop-save = Save
    .done = Saved
    .here = Saved in this browser
    .unsent = The last change is not saved
    .failed = This browser cannot save it: use Share to keep a file.
workshop-undo = Undo
workshop-redo = Redo
workshop-play = Play
workshop-remove = Remove: { $what }
    .short = Remove
workshop-share = Share
    .link = Link to these rules
    .about = The link holds the rules as they are now. Whoever opens it gets a copy to play or change.
    .file = Save as a file
    .file-about = A file opens in any copy of this program.
workshop-mended = Other rules had to change to fit. Undo brings everything back.
workshop-followed = This game was changed in another tab or on another device. Undo brings back what was here.
workshop-copied = This game was also changed elsewhere. That version is kept among your games.
workshop-refusal =
    .cells-for-tiles = { $cause } Take a tile off the board first, or choose other tiles.
    .tiles-overlap = Some of those tiles are already on the board or in the stock. Choose exactly the same tiles, or quite different ones.
    .needs-fixed-seats = Where players have tiles, cells or stocks of their own, their number must be fixed.
    .not-one-each = Tiles of one’s own are enough for four players at most.
    .not-for-patience = That needs an opponent, and this is a patience.
    .not-for-this-move = That does not go with this kind of move.
    .needs-rivals = That needs rivals, and here everyone plays together.
    .circle = Those moves would wait for each other, so none could be made.
    .needs = Another rule depends on this one. Change that first.
workshop-rules = The rules, as they stand
    .stale = These are the rules from before the mistake.
workshop-tab = What to change
    .moves = Moves
    .endings = Ending
    .players = Players and stock
    .text = Text
workshop-text = The rules file
    .sound = No mistakes. The controls and this text change each other.
    .fix = Fix it
    .first = The text has a mistake on line { $line }. Mend it, or press Undo.

## Painting

workshop-board = A sample deal to paint on
workshop-layer = Paint on the board
    .deal = Tiles
    .area = Playing area
    .goal = Goal
workshop-how =
    .deal = Tap a tile to take it off, or a cell to add one.
    .area = Tap a cell to close it or to open it.
    .goal = Tap a cell to mark it. Moves say what a goal does.
workshop-whom = For whom
    .all = Everyone
    .seat = Player { $seat }
workshop-spread = Tiles to deal, { $number }
workshop-add-spread = More tiles
workshop-deal-again = Shuffle
workshop-tiles = Which tiles
    .default = As written
workshop-facing = How they lie
workshop-area = Or choose a ready-made area
    .board = The whole board
    .centre-goal = The centre and one’s goal
    .board-without-near-edge = All but one’s own edge
    .custom = As painted
workshop-goal = Or choose a ready-made goal
    .nowhere = No goal
    .custom = As painted

## Moves

workshop-custom = As the rule above says
workshop-add-move = Add a move
workshop-do = Kind of move
workshop-whose = With which tiles
workshop-directions = Which ways
workshop-landing = Where it lands, it needs
workshop-then = After the move
    .add = Add an effect
workshop-on-goal = If it lands on your goal
    .add = Add an effect on the goal
workshop-limits = Where and when
workshop-from = From where
workshop-to = To where
workshop-pick = The tile must also be
    .default = Nothing more
workshop-place = The cell must also be
    .default = Nothing more
workshop-range = At most so many cells or jumps
    .default = Any number
workshop-over = Over which tiles
workshop-pair = The two tiles must
workshop-bearings = It may point
workshop-rim = Digit toward the border
    .default = Any
workshop-followed-by = The same turn may go on with
    .default = Nothing
workshop-when = Allowed only when
    .add = Add a condition
workshop-provided = Allowed only if afterwards
    .add = Add a condition for afterwards
workshop-slot = Part of “{ $of }”
workshop-unless = Allowed only if none of these is possible

## Endings and scores

workshop-won-by-move = A move can also win the game at once: see Moves.
workshop-ending = Ending { $number }
workshop-add-ending = Add an ending
workshop-ends-when = When all of this is so
    .add = Add a condition
workshop-result = Then
    .solved = The patience is solved
workshop-count = The score counts
    .default = No score
workshop-count-on = Counted where
workshop-best = The best score is
    .most = The highest
    .fewest = The lowest
workshop-score-more = Head starts and stalls
workshop-score-start = Head start of player { $seat }
workshop-progress = A new highest score puts off a stall
workshop-ranking = Those who finish or are out

## Players and stock

workshop-seats = Number of players
    .alone = 1: a patience
workshop-seating = They sit
    .sides = On the four sides
    .quarters = In the quarters
workshop-partners = Teams
    .default = None
    .all = Everyone together
    .against = against
workshop-owners = Whose the tiles are
    .default = Nobody’s
    .arrows = By their arrows
workshop-without-tiles = A player with no tiles
    .stops = Takes no more turns
    .plays-on = Plays on
workshop-stock = Stock
    .default = No stock
    .shared = Shared: { $tiles }
    .each = One each: { $tiles }
workshop-refill = Draw up to that again after each turn
workshop-even-deals = Offer even deals
workshop-winnable = Deal only what can be won
workshop-deal-until = Deal again until this move is possible
    .default = Any deal will do
workshop-hand = Tiles in each hand at the start
workshop-hands = Hands
workshop-awards = What a deal adds to a total
workshop-equal-leads = Play on until everyone has led equally often
workshop-puzzles = Puzzles from these rules
