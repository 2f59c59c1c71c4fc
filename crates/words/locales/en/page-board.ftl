### What a screen reader says of the board.

board-name = Board
board-colour = { $group ->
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
board-back = face-down { $colour } tile
board-empty = empty
board-goal = goal
board-outside = outside the playing area
board-movable = can be played
board-threatened = can be captured
board-target = legal destination
