### Puzzles and analysis.

study-share = Share

puzzle-kind =
    .win = Wins
    .finish = Patiences
    .gaps = Pictures
    .daily = Daily
puzzle-task =
    .win = Win in { $turns }
    .finish = Finish in { $turns }
    .gaps = Complete the picture
    .picture = All touching sides must match. There is just one way.
# What a game's goal leaves unsaid, for the games that puzzles are usually made from.
puzzle-rule =
    .game-5 = Put any tile where it has a match and no clash.
    .game-8 = Each needs a match and no clash, and then stays put.
    .game-9 = Put your tile anywhere with no clash, and it captures the enemies that it matches.
    .game-13 = Carry a tile, unturned, to match one of your own with no clash. It captures enemies that it matches.
    .game-14 = Tiles slide straight or diagonally, stop with no clash, and capture enemies that they match.
    .game-15 = Tiles slide straight or diagonally, stop with no clash, and capture enemies that they match.
    .game-19 = Tiles step or jump their own diagonally, with no clash, and capture enemies that they match.
    .game-21 = Tiles slide straight or diagonally, to a match with no clash.
puzzle-grade = grade { $grade } of 5
puzzle-day = { $date }
    .solved = { $date }, solved
puzzle-making = Making a puzzle…
puzzle-strength = Your strength: { $grade } of 5. Solved at the first try: { $solved } of { $tried }.
    .untried = Puzzles get harder as you solve them.
puzzle-go-on = Right! { $turns ->
    [0] Now finish the turn.
    [one] One turn left.
   *[other] { $turns } turns left.
}
puzzle-solved = Solved!
puzzle-shown = That is the answer.
puzzle-refuted =
    .win = Now there is no win in time.
    .finish = After that move it cannot be finished in time.
    .gaps = The rest will not fit, so a tile is in the wrong place.
puzzle-back = Take back
puzzle-answer = Answer
puzzle-next = Next puzzle
puzzle-link = Link to this puzzle
    .about = Whoever opens it gets the same puzzle, without its answer.
puzzle-result = Quadradomino, { $date }: I solved the daily puzzle { $mistakes ->
        [0] at the first try
        [one] after one mistake
       *[other] after { $mistakes } mistakes
    }.
    .label = Your result
    .copy = Copy the result

analysis-nothing = Open the analysis board from a game’s menu, or from a deal that you arrange by hand.
analysis-best = The computer’s best moves
    .depth = How far it has thought
analysis-wins = wins in { $turns }
analysis-lines = Lines
    .none = Make a move for any side.
    .remove = Remove this line
analysis-play-on = Play on against the computer
    .alone = Play on from here
analysis-shuffled = Tiles that nobody had seen are shuffled afresh here.
analysis-link = Link to this analysis
    .about = It holds the position and all your lines.
