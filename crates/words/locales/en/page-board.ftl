### The board in words: for a screen reader, and to explain its marks.

board-name = Board
board-colour = { $group ->
        [light] light
        [dark] dark
        [neutral] grey
        [R] red
        [Y] yellow
        [G] green
       *[B] blue
    }
board-facing = { $facing ->
        [n] north
        [e] east
        [s] south
       *[w] west
    }
board-tile = { $colour } tile pointing { $facing }: north { $n }, east { $e }, south { $s }, west { $w }
board-loose-tile = { $colour } tile: { $n }, { $e }, { $s }, { $w } clockwise from the arrow
board-plain-tile = { $colour } tile
    .pointing = { $colour } tile pointing { $facing }
board-crowned = { $tile }, crowned
board-back = face-down { $colour } tile
board-empty = empty
board-goal = goal
board-outside = outside the playing area
board-movable = can be played
board-threatened = can be captured
board-target = legal destination
board-prey = would be taken

board-marks = Marks on the board
board-mark =
    .goal = Your goal
    .rival-goal = Your rival’s goal
    .last = The last move
    .emptied = A tile was taken here
    .altered = The last move changed it
    .target = It can go here
    .strike = Here it captures
    .prey = It can take this tile
    .flip = Here it turns tiles over
    .partner = Can be taken with it
    .taken = Will be taken
    .flipped = Will be turned over
    .won = Will become yours
    .rotated = Will point another way
    .mobile = This tile has a move
    .threatened = Could be captured
    .pair = A match to take
    .flaw = A clash to mend
board-dyes = On the screen, { $light } tiles are light, while { $dark } tiles are dark.
board-dye-colour = { $group ->
        [R] red
        [Y] yellow
        [G] green
       *[B] blue
    }
