### The introduction.

screen-learn = Learn
screen-basics = Rules that all the games share
    .match = 2 meets 2: a match
    .clash = 3 meets 2: a clash

learn-progress = Step { $number } of { $count }
learn-next = Next
learn-turn = Turn
learn-lay = Lay it
learn-show = Show me
learn-done = You are ready to play
    .text = All 24 games grow from what you have just done. Each one keeps its goal in sight, and tells you why a move does not work.

lesson-match = Count the notches
    .text = Every side of a tile has one, two or three notches. Two sides that touch match if they have the same number.
    .task = Only one of these pairs matches. Tap it.
    .clash = { $digit } meets { $against }: that is a clash. Look where the tiles touch.
    .met = Three meets three: a match. Equal sides are shaded alike.
lesson-lay = Turn it to fit
    .text = In laying games you may turn a tile any way. It must match on every side that it touches: anything else is a clash.
    .task = Turn the new tile until it fits, then lay it.
    .clash = { $digit } meets { $against }: a clash. Turn the tile some more.
    .met = Both sides match, so the tile stays.
lesson-slide = Slide
    .text = In moving games a tile slides along a row, column or diagonal, over free cells. It never turns.
    .task = Tap a light tile, then the marked cell. Only one has a clear way.
    .astray = Yours are the light tiles. Slide one to the marked cell in one move.
    .met = There! The dots always show where a tile may stop.
lesson-capture = Capture
    .text = Stop beside an enemy tile with a match, and you capture it. You may not stop where sides would clash.
    .task = Slide your light tile so that it captures the dark one.
    .astray = That captures nothing. Stop the light tile side by side with the dark.
    .met = One met one, and the dark tile is gone.
lesson-win = Win a game
    .text = This is the end of “{ game-14 }”. Whoever lands a tile on the dot at the far side wins.
    .task = Both your tiles can reach the dot, but only one may stop there. Win!
    .astray = That does not win. Slide a light tile onto the dot at the top.
    .met = You win, and with a capture too!
