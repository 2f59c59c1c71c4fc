### House rules at a table, and the workshop's first screen.

## House rules at a table

house-differences = What differs from “{ $base }”
    .none = The rules are those of “{ $base }”.
    .changed = Changed:
    .added = Added:
    .removed = Removed:
    .was = was{" "}
    .now = now{" "}
house-summary = “{ $base }” with { $count } { $count ->
        [one] change
       *[other] changes
    }: see the rules.
house-open = Open these rules in the workshop
house-change = Change the rules in the workshop
kit-print-rules = Print these rules

## The first screen

workshop-about = The manual calls its rules suggestions. Change any game, or invent your own: the computer will referee it and play it, and you can invite friends to it.
workshop-start = Start from a game
    .go = Change this game
workshop-shelf = Your games
    .empty = Whatever you change is saved here.
    .title = { $title }
    .copy = { $title } (another version)
    .removed = “{ $title }” is removed.
workshop-open = Open a rules file
workshop-examples = Ideas to build on
workshop-example-digit-sum = Digit sum
    .about = Lay tiles and score the digits that match.
workshop-example-dominoes = Dominoes
    .about = Five secret tiles each. Lay one into a corner or draw; the first empty hand wins.
workshop-example-block-dominoes = Block dominoes
    .about = Lengthen the line at either end, or pass. Play out your hand first.
workshop-example-block-dominoes-partners = Block dominoes for partners
workshop-example-draw-dominoes = Draw dominoes
    .about = Lengthen the line, or draw until you can. The winner scores what the others still hold.
workshop-example-all-fives = All fives
    .about = Score whenever the open sides add up to 5, 10, 15 and so on.
workshop-example-higher-captures = Higher captures
    .about = Game 15, where any digits may touch and the higher captures the lower.
workshop-example-home-first = Home first
    .about = Game 11, where staying at home comes before matching.
workshop-example-knights = Knights
    .about = Game 14 with the moves of a chess knight.
workshop-example-macmahon = MacMahon’s puzzle
    .about = Fill a 4×6 rectangle, with one digit all round its border.
workshop-example-runs-of-three = Runs of three
    .about = Game 7 with shorter runs, on the centre only.
workshop-example-again = Again
    .about = Game 6, where taking two or more tiles earns another turn.
workshop-example-connection = Connection
    .about = Join your two edges with a chain of your own tiles.
workshop-example-fox-and-hounds = Fox and hounds
    .about = One fox must slip past four hounds.
workshop-example-free-pairs = Free pairs
    .about = A patience: remove free tiles in pairs that show a like side.
workshop-example-gravity = Gravity
    .about = Tiles fall to the bottom. Four of your own in a row wins.
workshop-example-refill = Refill
    .about = Hands of three, and more points for more matching sides.
workshop-example-square = Square
    .about = Game 1, won at once by a 2×2 square of one colour.
workshop-example-together = Together
    .about = Fill the inner cells as a team, before anyone is stuck.
workshop-example-twenty-turns = Twenty turns
    .about = Game 18, scored after 20 turns in all.
workshop-well-known = Well-known games: draughts, Reversi and others
workshop-example-tic-tac-toe = Tic-tac-toe
    .about = Lay one tile a turn. Three of your own in a row wins.
    .credit = Traditional
    .notes = Based on the traditional game of tic-tac-toe.
workshop-example-four-in-a-row = Four in a row
    .about = Tiles fall to the bottom of a 7×6 frame. Four of your own in a row wins.
    .credit = Howard Wexler and Ned Strongin
    .notes = Based on four in a row, as published by Howard Wexler and Ned Strongin.
workshop-example-breakthrough = Breakthrough
    .about = Tiles step forward and take diagonally. The first to reach the far row wins.
    .credit = Dan Troyka
    .notes = Based on Breakthrough, by Dan Troyka.
workshop-example-clobber = Clobber
    .about = Every move steps onto an enemy tile and takes it. Whoever cannot move loses.
    .credit = Michael Albert, J. P. Grossman and Richard Nowakowski
    .notes = Based on Clobber, by Michael Albert, J. P. Grossman and Richard Nowakowski.
workshop-example-lines-of-action = Lines of Action
    .about = A tile goes as many cells as there are tiles on its line. Gather yours into one group.
    .credit = Claude Soucie
    .notes = Based on Lines of Action, by Claude Soucie.
workshop-example-draughts = Draughts
    .about = You must jump when you can, and a tile that reaches the far row is crowned.
    .credit = Traditional, by the English rules
    .notes = Based on the traditional game of English draughts.
workshop-example-reversi = Reversi
    .about = Flank enemy tiles to make them yours. The most tiles win.
    .credit = Claimed by both Lewis Waterman and John Mollett
    .notes = Based on Reversi, which Lewis Waterman and John Mollett each claimed to have invented.
error-damaged-link = This link is cut short or damaged. Ask for it again, or for the rules as a file.
error-not-saved-here = This game is not among yours. To pass a game on, use Share and not the address bar.
