### The printed kit: its sheets and its instructions.

print-name = Quadradomino
print-decimal-mark = .

## Sheets

print-ruler = Check this against a real ruler. If it is off,
    .tile = print again at 100%. Tiles are { $tile } mm.
print-faces = Set { $set }: faces
    .note = Cut along the dashed lines once the backs are on. For two-sided printing, flip on the { $duplex ->
        [short-edge] short
       *[other] long
    } edge.
print-backs = Set { $set }: backs
    .note = Cut from the side with the faces. The backs are moved { $x } mm to the right and { $y } mm down.
print-folded = { $group ->
        [R] Red
        [Y] Yellow
        [G] Green
       *[B] Blue
    } tiles: fold and glue
    .note = Score the long dashes, fold with the print outside, and glue. When dry, cut along the short dashes.
print-board = { $pieces ->
        [1] The whole board
        [2] Board, half { $number }: { $from } to { $to }
       *[other] Board, quarter { $number }: { $from } to { $to }
    }
    .note = Trim between the corner marks. Join each edge to the piece whose number is beside it, so that the diamonds close.
    .whole = Trim between the corner marks, and glue to card.
print-calibration = Calibration sheet: { $side ->
        [front] front
       *[back] back
    }
    .front =
        Print this page and the next on the two sides of one sheet, with the paper and settings that you will use for the tiles: at 100%, flipped on the { $duplex ->
            [short-edge] short
           *[other] long
        } edge.
        Prick the middle of the cross with a needle, and turn the sheet over.
    .back =
        Hold this side so that you can read it, and find the hole on the grid. Each small square is one millimetre. Read X under the grid and Y to its left.
        Make the tiles again with these two numbers as the shift of the backs: on the “Print the kit” page, or with --back-offset X,Y. A hole 2 mm right of the middle and 1.5 mm above it gives 2,-1.5.
    .reading = X = ________ mm        Y = ________ mm

## Assembly

print-assembly = Making your kit
    .intro = You will make 48 tiles and a board. Have ready a craft knife, a steel rule, a glue stick and some card. Glue first, dry flat under a few books, and cut last.{ $duplex ->
        [fold] {" "}The tiles in this file are laid out to be folded and glued, as the next page shows.
       *[other] {""}
    }
    .tiles = The tiles: choose one of four ways
    .board = The board: flat or folding
print-way-needle = On card, with a needle
    .text = Glue a sheet of faces to card. Prick the four corners of the trim line right through. Trim the backs at their corner marks and glue them behind, corner to hole. Cut along the dashed lines.
print-way-duplex = On both sides of thick paper
    .text = Print faces and backs on the two sides of the thickest paper that your printer takes, then cut from the side with the faces. Try a plain sheet first.
print-way-glue = Thick faces, thin backs
    .text = Print the faces on thick paper and the backs on thin. Hold the two to a window, blank sides together, to line up the corner marks. Glue, then cut.
print-way-shop = At a print shop
    .text = Take this file along. Ask for the tiles two-sided on heavy card, at actual size, laminated and cut, and for the board mounted on card.
print-board-flat = On one sheet of A2 card
    .text = Trim the four quarters. Glue them edge to edge on the card, working out from the middle, so that the small diamonds close.
print-board-hinged = On two A3 halves, hinged
    .text = Glue two quarters to each half, flush with one long edge. Lay the halves face-down, midline to midline, and join them with wide tape.
print-sketch =
    .faces = faces
    .card = card
    .backs = backs
    .thick = faces, thick paper
    .thin = backs, thin paper
    .glue = glue
    .tape = tape

## Printing

print-printing = Printing it right
    .pages = The pages of this file
    .backs = Three ways to get backs behind faces
print-part-instructions = Instructions
    .how = { $paper }, plain paper; or just read them on the screen.
print-part-calibration = Calibration sheet
    .how = { $paper }, two-sided, with the same settings as the tiles.
print-part-tiles = Tiles
    .how = { $paper }, at 100%. { $duplex ->
        [fold] One-sided: each sheet is folded.
        [short-edge] Two-sided, flipped on the short edge; or one-sided if you will glue.
       *[long-edge] Two-sided, flipped on the long edge; or one-sided if you will glue.
    }
print-part-board = Board
    .how = { $paper }, at 100%, always one-sided.{ $paper ->
        [A2] {" "}It is whole, so there is nothing to join.
        [A3] {" "}Each sheet is a half: two quarters, already joined.
       *[other] {""}
    }
print-part-rulebook = Rulebook
    .how = { $paper }, plain paper, one-sided or two-sided.
print-part-puzzles = Puzzles
    .how = { $paper }, plain paper.
print-part-rules = Rules sheet
    .how = { $paper }, plain paper.
print-duplex-long-edge = Flip on the long edge
    .text = The sheet turns like the page of a book. Most printers do this unless told otherwise.
print-duplex-short-edge = Flip on the short edge
    .text = The sheet turns like the page of a notepad. Either flip puts the right back behind each face.
print-duplex-fold = Fold over
    .text = Any printer will do. Choose this layout when you make the file, then fold and glue each sheet.
print-tip-scale = Print at actual size
    .text = Choose “Actual size” or “100%”, never “Fit to page”. Then check the ruler on each sheet against a real one. Nothing lies within 7 mm of the paper's edge, so no page needs shrinking.
print-tip-offset = If the backs are off centre
    .text = Many printers shift the second side. Up to 2 mm does no harm, as the backs have no lines. For more, print the calibration sheet (--parts calibration), read two numbers from it, and make the file again with that shift.
print-tip-ink = Short of ink?
    .text = The ink saver (--ink-saver) draws outlines only. Even with no colour the four groups differ: a circle or a square, around a dark arrow or a light one.
print-tip-sizes = Sizes
    .text = In this file a tile is { $tile } mm, a cell { $cell } mm, and the board { $width } × { $height } mm. The “Print the kit” page and the command quadradomino kit offer other sizes, and an SVG file for a cutting machine.

## quadradomino kit

kit-written = Wrote { $file }: { $pages } { $pages ->
        [one] page
       *[other] pages
    }, { $kilobytes } kB.
kit-actual-size = Print at 100%, not “Fit to page”.
kit-not-to-terminal = A PDF cannot be shown in a terminal. Name a file with --out, or redirect the output.
