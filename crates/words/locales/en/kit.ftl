### Why a kit cannot be made.

error-no-parts = Choose at least one part of the kit.
error-bad-tile-size = “{ $text }” is not a tile size. Give millimetres, such as 40 or 37.5.
error-tile-too-small = The smallest tile is { $smallest } mm.
error-tile-too-large = Tiles of that size do not fit on { $paper } paper. With these options the largest that fits is { $largest } mm.
error-bad-offset = “{ $text }” is not a shift of the backs. Give two lengths in millimetres, right and down, such as 2,-1.5.
error-ambiguous-offset = “{ $text }” can be read in two ways. Part the numbers with a semicolon, as in 1,5;2, or use a decimal point.
error-offset-too-large = The backs can be shifted by at most { $limit } mm each way.
error-offset-with-fold = The fold-over layout is printed on one side, so its backs take no shift.
error-bad-set = A set can be chosen only for an SVG file, and is 1 or 2.
error-two-rulesets = Give either a game's name or a ruleset file, not both.
error-kit-game = { $cause }
error-kit-rules = { mistake }
error-pdf-failed = The PDF could not be written: { $detail }
error-rules-as-svg = A rules sheet comes only as PDF. An SVG file holds faces and cut lines.
