### The printed rulebook's own words. The rules themselves are in games.ftl.

book-cover = { $games } games with 48 tiles, for one to eight players
book-footer = Quadradomino · Rulebook
    .sheet = Quadradomino · Rules sheet
book-contents = Contents
book-basics = The basics
book-games = The games
book-about = How to use this book
    .text =
        Quadradomino is not one game but a box of them, all built on one idea: where two tiles touch, their notches should agree.
        Read about the tiles, the board and matching, which takes five minutes. Then pick a game from the table: each has a page of its own, with its set-up and an example. Look up the rest when you need it.
        A game's variants may be combined, unless its page says otherwise.

## The basics

book-all-tiles = All 48 tiles
book-group = { $group ->
        [R] Red, set 1: a dark arrow in a circle
        [Y] Yellow, set 1: a dark arrow in a square
        [G] Green, set 2: a light arrow in a square
       *[B] Blue, set 2: a light arrow in a circle
    }
    .back = back
book-anatomy-notches = Notches
    .text = one, two or three on each side
book-anatomy-arrow = Arrow
    .text = shows which way the tile points
book-anatomy-back = Back
    .text = shows only the group
book-compass =
    .n = north
    .e = east
    .s = south
    .w = west
book-areas =
    .centre = The centre
    .periphery = The periphery
    .ring = The ring
    .inner = The inner area
    .half = The south half
    .quarter = A quarter
book-case-match = A match
    .text = The touching sides have the same number of notches. Colours do not matter.
book-case-clash = A clash
    .text = The numbers differ. In nearly every game the tile may not stop here.
book-case-apart = Neither
    .text = Corners and face-down tiles do not count. There is no clash here, but no match either.
book-case-joined = A match and no clash
    .text = The outlined tile matches every tile that it touches.
book-case-spoilt = One clash spoils it
    .text = A match on one side does not excuse a clash on another.
book-case-capture = A capture
    .text = Red stops here and matches two yellow tiles. Both leave the game.
book-moves-key = In these pictures the outlined tile is the one that moves, and dots are other cells that it could have reached.
book-seats-two = Two players
    .text = South and north. The arrows point forward.
book-seats-sides = Four on the sides
    .text = South, east, north and west.
book-seats-quarters = Four in the quarters
    .text = Red, yellow, green and blue.

## Choosing

book-choosing = Choosing a game
    .game = Game and goal
    .players = Players
    .moves = Main move
    .tiles = Tiles
    .page = Page
    .captures = with captures
    .secrets = { $secrets ->
        [true] hidden
       *[false] all in view
    }
book-main-move =
    .lay = Lay
    .transfer = Transfer
    .carry = Carry
    .slide = Slide
    .step = Step
    .jump = Step or jump
book-players = { $most ->
        [1] Patience for one
       *[other] { $range } players
    }
    .short = { $range }
    .other = or { $range }

## A game's page

book-game-number = Game { $number }
book-house-rules = House rules
    .based = Based on “{ $base }”. { $changes ->
        [0] Nothing is changed.
       *[other] New and changed rules are in bold.
    }
    .dropped = No longer applies
book-tile-count = { $count } { $count ->
        [one] tile
       *[other] tiles
    }
book-goal = Goal:
book-section =
    .setup = Setting up
    .turn = On your turn
    .end = How it ends
book-rulings = { $count ->
        [1] Ruling
       *[other] Rulings
    }
book-variants = { $count ->
        [1] Variant
       *[other] Variants
    }
    .played = Played with these changes
    .not-with = Not together with “{ $other }”.
    .alike = { $rivals ->
        [true] Choose at most one of the last { $count }. In each:
       *[false] In each of the last { $count }:
    }
book-key =
    .moved = the tile that moves
    .match = a match
    .removed = taken off the board
    .changed = turned or claimed
    .row = the rest of the row
book-figure-setup = The start.
book-figure-example = Example.
book-setup-empty = The board is empty.
book-setup-shuffled = One possible deal; yours will differ.
book-setup-fixed = Lay the tiles exactly as shown.
book-setup-area = { $shade ->
        [dark] Play on the dark cells
        [light] Play on the light cells
       *[any] Play
    } inside the blue line.
book-setup-stocks = Keep the { $stocks ->
        [1] stock
       *[other] stocks
    } beside the board.
book-setup-goal = Dashes mark { $seats ->
        [1] the goal
       *[other] player 1's goal
    }.
book-setup-crowns = Bring some buttons to serve as crowns.
book-setup-coins = Bring a different kind of coin for each player; here a coin has its player's number.
book-setup-counters = Bring paper and a pencil for the counters.
book-other-setups = Other set-ups
    .text = These variants do not start as their games do.
    .see = See page { $page }.

## Example moves. Player 0 is the one player of a patience.

example-player = { $player ->
        [0] The player
       *[other] Player { $player }
    }
example-list = { $first } and { $last }
example-lay = { example-player } lays a new tile on { $to }.
example-lay-from-hand = { example-player } lays a tile from the hand on { $to }.
example-transfer = { example-player } transfers the tile from { $from } to { $to }.
example-carry = { example-player } carries the tile from { $from } to { $to }.
example-turn = { example-player } turns the tile on { $to }.
example-slide = { example-player } slides the tile from { $from } to { $to }.
example-step = { example-player } steps from { $from } to { $to }.
example-jump = { example-player } jumps from { $from } to { $to }.
example-exit = { example-player } leads the tile on { $from } off the board.
example-take = { example-player } takes { $cells }.
example-reveal = { example-player } turns up the tile on { $from }.
example-choose = { example-player } chooses the tile on { $from }.
example-line-of-travel = { $count ->
        [1] It is alone on that line, so it goes one cell.
       *[other] There are { $count } tiles on that line, so it goes { $count } cells.
    }
example-distance = It has to go exactly { $count ->
        [1] one cell
       *[other] { $count } cells
    }.
example-lands-on = It takes the tile that stood there.
example-outranks = Where it touches { $cells }, it shows the higher digit.
example-is-outranked = Where it touches { $cells }, it shows the lower digit.
example-flanks = The player's { $count ->
        [1] tile on { $cells } closes the line
       *[other] tiles on { $cells } close the lines
    } at the far end.
example-turned = { $count ->
        [1] The tile on { $cells } is
       *[other] The tiles on { $cells } are
    } turned.
example-turned-to-own = { $count ->
        [1] The tile on { $cells } is turned and changes
       *[other] The tiles on { $cells } are turned and change
    } sides.
example-claimed = { $count ->
        [1] The tile on { $cells } is
       *[other] The tiles on { $cells } are
    } claimed.
example-crowned = { $count ->
        [1] The tile on { $cells } gets a crown
       *[other] The tiles on { $cells } get crowns
    }.
example-uncrowned = { $count ->
        [1] The tile on { $cells } loses its crown
       *[other] The tiles on { $cells } lose their crowns
    }.
example-row = That makes a row on { $cells }.
example-scores = The move scores { $count } { $count ->
        [one] point
       *[other] points
    }.
example-counter = The counter “{ $name }” now stands at { $value }.
example-wins = { example-player } wins.
example-loses = { example-player } loses.
example-goes-on = The turn goes on.
example-touches-nothing = It touches no face-up tile.
example-matches = It matches { $cells }.
example-clashes = It clashes with { $cells }, which these rules allow.
example-turned-down = { $count ->
        [1] The tile on { $cells } is
       *[other] The tiles on { $cells } are
    } turned face-down.
example-removed = { $count ->
        [1] The tile on { $cells } is
       *[other] The tiles on { $cells } are
    } taken off the board.

## The booklet of puzzles

booklet-gaps = Complete the picture
    .about = Lay out the picture, then put the loose tiles into its gaps, turned as you like, so that all touching sides match. There is just one way. The more dots, the harder the puzzle.
    .task = { $turns } gaps
booklet-finish = Finish the patience
    .about = Lay out the position, and solve the patience by its rules in the number of moves given. The goal is outlined in blue.
    .task = Finish in { $turns }
    .game = Game { $number }, “{ $title }”. { $goal }
booklet-win = Find the win
    .about = Lay out the position, and win in the number of your own turns given, whatever the other side does. Your goal is outlined in blue, and your arrows point towards it.
    .task = Win in { $turns }
    .game = Game { $number }, “{ $title }”. { $goal } { $seat ->
        [1] South
       *[2] North
    } moves.
booklet-pictures = Answers: the pictures
    .about = A tile that shows the same notches when turned may lie either way.
booklet-lines = Answers: the moves
    .about = “B2-C3” moves the tile on B2 to C3. A letter after it says where its arrow then points: n, e, s or w, with north at the top. The other side’s replies are those that hold out longest.
    .others = You may also begin with { $moves }.
