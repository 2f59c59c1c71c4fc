### The "Print the kit" screen.

kit-intro = Make Quadradomino at home: 48 tiles, a board and an illustrated rulebook, in one PDF.
kit-sheet = Rules sheet: { $title }.
    .whole = Print the whole kit instead
kit-language = Language of the kit
kit-paper = Paper
    .a4 = A4
    .letter = Letter
    .a3 = A3
    .a2 = A2
kit-paper-note = { $paper ->
        [a2] The board is one sheet. Pages of text stay A4.
        [a3] The board comes in halves. Pages of text stay A4.
       *[other] The board comes in four quarters.
    }
kit-parts = What to print
    .instructions = Instructions
    .tiles = Tiles
    .board = Board
    .rulebook = Rulebook
    .puzzles = Puzzles
kit-duplex = Backs of the tiles
    .long-edge = Long edge
    .short-edge = Short edge
    .fold = Fold over
kit-duplex-note = { $duplex ->
        [fold] For any printer: fold each sheet in half and glue it.
        [short-edge] Two-sided, turned like a notepad.
       *[long-edge] Two-sided, turned like a book; or on separate sheets, to glue.
    }
kit-ink-saver = Save ink: outlines only
kit-length-tile = Tile size, mm
kit-length-right = X: right, mm
kit-length-down = Y: down, mm
kit-shift = Backs come out off centre?
    .text = Up to 2 mm does no harm. For more, print the calibration sheet and enter the two numbers that it shows you.
    .sheet = Calibration sheet
kit-cutter = For a cutting machine
    .text = Faces and cut lines as SVG, on separate layers.
    .set = Set { $set }, SVG
kit-download = Download PDF
kit-making = Making the file…
kit-actual-size-note = Print at 100%, not “Fit to page”.
kit-preview = Preview
kit-drawing = Drawing the preview…
kit-page = Page { $page } of { $pages }: { $title }
kit-previous = Previous page
kit-next = Next page
kit-go-to = Go to page
