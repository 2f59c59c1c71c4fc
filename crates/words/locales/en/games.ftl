### The rules in plain words, shared by the page and the printed rulebook.
###
### game-N         a title, with .goal .setup .turn .end and sometimes .rulings
### variant-N-NAME a title, with .summary and sometimes .details .goal .rulings; its .goal replaces the game's
### basics-*       a title, with .text and sometimes .rulings
###
### Each line of a value is one paragraph or one ruling, so lines are never wrapped.
### A ruling is a point that the original manual leaves open and this edition decides.

## What all games share

basics-tiles = The tiles
    .text =
        There are 48 square tiles. Each side carries one, two or three notches, and an arrow in the middle shows which way the tile points.
        The tiles come in two sets of 24, and each set holds every possible pattern of notches exactly once. Set 1 has dark arrows and is made of the red and yellow groups. Set 2 has light arrows and is made of the green and blue groups.
        The four groups of twelve are evenly matched: on any side, each number of notches appears on exactly four of a group's tiles. A tile's back shows its group and nothing else.
    .rulings =
        Which twelve tiles and which back belong to each colour follows the order in which the manual lists the players.
        Set 2 is set 1 turned half a turn under the arrow, as the manual's text says, although two of its figures suggest the opposite arrows.
basics-board = The board
    .text =
        The board has eight columns, A to H, and ten rows, 0 to 9. A letter and a number name a cell, and A0 is dark. Row 0 is the south edge and row 9 the north; column A is the west edge and column H the east.
        The 48 cells from B1 to G8, in a contrasting colour, are the centre. The 32 cells around them are the periphery. The centre's 24 outer cells are the ring, and the 24 inside it are the inner area.
        The midline, between rows 4 and 5, parts the south half from the north half. Split each half between columns D and E and you have the four quarters. E0 and E9 carry a dot.
basics-matching = Matching
    .text =
        Two face-up tiles touch when their cells share a side; corners do not count. If the touching sides have the same number of notches, they match. If not, they clash.
        Almost every game asks one of two things of the tile you put down. “No clash” means that every side it touches must match, and touching nothing is fine. “A match and no clash” means that it must also touch at least one tile.
        Only the tile that you have just put down is checked, and only where it stops. Tiles that it passes on the way do not matter, nor do matches and clashes left by the deal, unless the game says so.
    .rulings = A face-down tile neither matches nor clashes. It only takes up its cell and stands in the way.
basics-capturing = Capturing
    .text = In games with captures, your tile captures every enemy tile that it matches where it stops. The captured tiles leave the game, and yours stays.
    .rulings = Partners never capture each other's tiles.
basics-moves = Kinds of move
    .text = Each game uses only a few of these. A tile always goes to a free cell. When a game is played on the centre, tiles may neither stop outside it nor slide across cells outside it.
basics-move-lay = Lay
    .text = Put a tile on any free cell, pointing any way you like. It may be one that you have just drawn from the stock, one that you have just opened (picked up from lying face-down), or one from your hand.
basics-move-transfer = Transfer
    .text = Lift a face-up tile and put it on any other free cell, pointing any way you like. To carry a tile is to transfer it without changing where it points.
basics-move-turn = Turn
    .text = Leave a tile on its cell and point it another way.
basics-move-slide = Slide
    .text = Move a tile any distance along a row, column or diagonal, over free cells only, like a queen in chess. It keeps pointing the same way.
basics-move-step = Step
    .text = Move a tile one cell along a row, column or diagonal, like a king in chess. It keeps pointing the same way.
basics-move-jump = Jump
    .text = Hop diagonally over a neighbouring tile of your own to the free cell just beyond it. The tile jumped over stays.
basics-turns = Taking turns
    .text =
        Two players sit south and north. Four players on the sides sit south, east, north and west. Four in the quarters sit south-west (red), south-east (yellow), north-east (green) and north-west (blue). Player 1 starts, and play goes in that order. “Forward” is straight away from you.
        A turn is one move, unless the game says otherwise; drawing or opening a tile and then dealing with it is one turn. If you have no move, you pass. You are skipped once you have finished or been put out, or, in games where players have tiles of their own on the board (9 and 13 to 24), once you have no face-up tile left.
        Everyone who finishes has won, no matter who was first, unless the game says otherwise. Players who do equally well share a place.
    .rulings =
        “Any number” of players means two to eight. The order of seats is ours too.
        In games for two groups, player 1 has red and player 2 yellow. Games for one set use set 1.
        Hands lie face-up on the table, and anyone may look at the back of any tile, the top one of a stock included.
        You may pass by choice only where the game says so.
        Partners add their scores and share their place.
basics-patience = Playing alone
    .text = A patience is a game for one. There is no passing. You solve it by reaching its goal, and lose it when no move is left or you give up.
basics-stalling = When a game stalls
    .text = Sooner or later some games stop going anywhere. Such a game has stalled: it ends, and its rules say who has won.
    .rulings =
        The manual trusts players to notice a stall. Here a game stalls when everyone still playing passes, one after another, or after 50 turns for each player who began the game (100 turns for two) without progress.
        Progress is any tile drawn, opened, laid, taken, captured, turned face-down or moved off the board, or any player finishing. In Games 17, 18 and 23, and in Game 19 when played for the count, it is also a player's count rising above their best so far.
basics-rulings = Rulings
    .text = The original Russian manual leaves many points open. Where this edition had to decide, the decision is listed as a ruling, so that nobody mistakes it for the original's. The manual itself calls its rules suggestions: change them as you please, and invent games of your own.

## The laying games

game-1 = Square dominoes
    .goal = Get rid of all your tiles.
    .setup = Shuffle both sets into one face-down stock. Play on the centre, which starts empty.
    .turn =
        While the stock lasts, either draw a tile or lay one from your hand. A tile needs a match and no clash; only the very first goes anywhere. Lay a drawn tile if you can. If you cannot, keep it in your hand.
        Once the stock is empty, you may transfer any tile on the board, or lay one from your hand, or do both in that order, or pass. Each tile still needs a match and no clash.
    .end = Once the stock is used up, everyone with an empty hand finishes and has won. Play on until at most one player is left: that player loses. If the game stalls, those still playing rank by the fewest tiles in hand.
    .rulings =
        A drawn tile must be laid if it can be.
        Once the stock is empty you may pass, and a transferred tile needs a match.
variant-1-patience = Patience
    .summary = Play alone, and fit all 48 tiles into the centre.
    .details = Once the stock is empty, transfer tiles and lay from your hand in any order.
    .goal = Lay all 48 tiles.

game-2 = Turn them over
    .goal = Be left with no tiles in your hand.
    .setup = Shuffle both sets and spread them face-down over the centre. Play on the centre.
    .turn =
        While a face-down tile is left, either open one or lay a tile from your hand. A tile must make no clash, but needs no match. Lay an opened tile if you can, on its own cell or another. If you cannot, keep it in your hand.
        Once all tiles are open, you may transfer any tile on the board, or lay one from your hand, or do both in that order, or pass. Now each tile needs a match and no clash.
    .end = Once all tiles are open, everyone with an empty hand finishes and has won. Play on until at most one player is left: that player loses. If the game stalls, those still playing rank by the fewest tiles in hand.
    .rulings =
        While tiles are being opened no match is needed, or the first tile could not be laid.
        An opened tile must be laid if it can be.
        Once all tiles are open you may pass, and a transferred tile needs a match.
variant-2-adjacent = Next door
    .summary = You may open only a tile that shares a side with a face-up tile.
    .rulings = When there is no such tile, any may be opened.
variant-2-patience = Patience
    .summary = Play alone, until every tile lies face-up on the board.
    .details = Once all tiles are open, transfer tiles and lay from your hand in any order.
    .goal = Open and lay all 48 tiles.

game-3 = Three arrows
    .goal = Get three tiles in a line, all pointing away from you.
    .setup = Four players sit on the four sides. Shuffle both sets and spread them face-down over the centre. Play on the centre.
    .turn =
        While a face-down tile is left, either open one or lay a tile from your hand. A tile may point any way and must make no clash. You may keep an opened tile in your hand only if it fits nowhere pointing forward, away from you.
        Once all tiles are open, lay one tile from your hand, or transfer any tile, or pass. Now a tile needs a match and no clash.
    .end = You finish, and have won, when three face-up tiles on consecutive cells of a row, column or diagonal all point away from you, whoever put them there. Your hand leaves the game; the board stays as it is. The last player left loses. If the game stalls, those still playing share a place.
    .rulings = Once all tiles are open you may pass, and a transferred tile needs a match.
variant-3-colours = Colours
    .summary = Open only tiles of your own colour, and line up three of them, however they point.
    .details = The players are red, yellow, green and blue, in that order. You may keep an opened tile only if it fits nowhere at all.
    .goal = Get three face-up tiles of your colour in a line.
    .rulings = Transfers begin when nobody still playing has a tile left to open.

game-4 = Fill the gaps
    .goal = End with the fewest tiles in your hand.
    .setup = Shuffle both sets and spread them over the centre: face-up on the light cells, pointing any which way, and face-down on the dark. Play on the centre.
    .turn = Either open a face-down tile or lay one from your hand. A tile must make no clash. Lay an opened tile if you can. If you cannot, keep it in your hand. Face-up tiles never move.
    .end = The game ends when nobody can move. The player with the fewest tiles in hand wins.
    .rulings = An opened tile must be laid if it can be.
variant-4-hands-last = Hands last
    .summary = Nobody lays from their hand while a face-down tile is left.
variant-4-unlike = Opposites
    .summary = Turn the rule around: a tile may clash, but must not match any neighbour.
    .rulings = This variant is our addition. One sentence of the manual asks for unequal sides, while the next sentence and its closing remarks ask for equal ones. The main game follows those two, and this variant the first.

game-5 = All one way
    .goal = Clear the board by making full lines that point one way.
    .setup = Shuffle both sets and spread them face-up over the centre, pointing any which way. Play on the centre.
    .turn =
        Begin by taking any one tile into your hand, to make room. From then on, transfer any tile or lay the one from your hand. A tile needs a match and no clash.
        After every move, the first included, remove each row (6 cells) and column (8 cells) of the centre that is full and whose arrows all point the same way.
    .end = The patience is solved when the board is empty.
    .rulings =
        A line must be full, which is why the spare tile has to come back.
        All finished lines are removed at once, whether you want it or not.
variant-5-turning = With turning
    .summary = After the first move you may also turn a tile on its cell, if it then has a match and no clash.

game-6 = Harvest
    .goal = Collect the most tiles.
    .setup = Shuffle both sets and spread them face-up over the centre, pointing any which way. Play on the whole board.
    .turn =
        Either take two tiles that touch and match.
        Or turn or transfer any tile so that it has a match and no clash, and take every tile that it then matches. The tile that you moved stays.
    .end = The game ends when nobody can move. The player who has taken the most tiles wins.
    .rulings =
        You take only one pair a turn.
        A turned or transferred tile itself stays, and every move must take something.
        The whole board is used.
variant-6-sliding = Sliding
    .summary = Slide tiles instead of transferring them; you may still take pairs and turn tiles.

game-7 = Five face-down
    .goal = Collect the most tiles by making lines of five face-down tiles.
    .setup = Shuffle both sets into one face-down stock. Play on the whole board, which starts empty.
    .turn =
        Draw a tile and lay it with no clash. Turn face-down every tile that it matches.
        Then take every face-down tile that lies in an unbroken line of five or more face-down tiles, along a row, column or diagonal.
    .end = The game ends when the last tile of the stock has been played. The player who has taken the most tiles wins.
    .rulings =
        A tile that fits nowhere leaves the game, and you take nothing that turn.
        The whole board is used.
variant-7-lanes = Lanes
    .summary = Four play, and lines of four or more count, but each player takes only lines that run their own way.
    .goal = Collect the most tiles by making lines of four face-down tiles in your lane.
    .rulings =
        Player 1 takes columns, player 2 rows, player 3 diagonals like H0–A7, and player 4 diagonals like A0–H7.
        A line made by someone else waits until its owner next lays a tile.

game-8 = Moving house
    .goal = Move every tile to the north half of the centre.
    .setup = Shuffle set 1 and spread it face-up over the south half of the centre, B1 to G4, pointing any which way.
    .turn = Transfer a tile from the south half of the centre to the north half, B5 to G8. It needs a match and no clash; neighbours on either half count. Once across, a tile stays put.
    .end = The patience is solved when the south half is empty.
variant-8-in-order = Row by row
    .summary = Only tiles on the lowest row that still has any may move.
    .details = When none of them can, take one of them off as a penalty and go on until the south half is empty. The fewer penalties the better; the patience is solved only with none.
    .goal = Move every tile north, row by row, with no penalty.
    .rulings = Penalties are taken one tile at a time.

game-9 = Face to face
    .goal = Capture all the enemy tiles.
    .setup = Player 1 shuffles set 1 over the south half of the centre, and player 2 set 2 over the north half, all face-up and pointing any which way. At least one pair must match across the midline.
    .turn =
        At the start, as long as any of your tiles matches an enemy tile, your turn is to take one such enemy tile.
        After that, transfer one of your tiles within the centre so that it has a match and no clash, and capture the enemy tiles that it matches. You may pass instead.
    .end = A player with no tiles left loses.
    .rulings =
        Play stays on the centre.
        The opening takes are compulsory, and a deal without one is dealt again.
        If the game stalls, the player with more tiles on the board wins.
variant-9-invade = Invasion
    .summary = Capturing the last enemy tile wins only if you then have a tile on the enemy half; otherwise you lose.
    .details = You may not pass by choice. If the game stalls, it is a draw.
    .goal = Capture all the enemy tiles, and have a tile on the enemy half when you do.

game-10 = Frame and picture
    .goal = Build a frame from set 1, then fill it with set 2.
    .setup = Shuffle each set by itself, and make one face-down stock with set 1 on top of set 2. The board starts empty.
    .turn =
        Draw a tile and lay it. A tile of set 1 goes on the ring, the outer cells of the centre, and must make no clash. A tile of set 2 goes inside the ring, and needs a match and no clash.
        While a drawn tile of set 2 fits nowhere, and only then, you may transfer tiles of set 2 inside the ring to make room. They too need a match and no clash.
    .end = The patience is solved when all 48 tiles are laid.
    .rulings = Tiles on the ring need not touch one another as you lay them.
variant-10-turning = With turning
    .summary = You may also turn any tile on the board, if it then has a match and no clash.
    .rulings = Tiles may be turned only while you are holding a drawn tile.

game-11 = Stay at home
    .goal = Keep laying your tiles at home while the others are forced out.
    .setup = Shuffle both sets into one face-down stock. The board starts empty. Its south half is home for everyone.
    .turn =
        Draw a tile and lay it with no clash. If it can make a match anywhere on the board, it must. Among the places that this leaves, choose one at home if there is one.
        If you have to lay away from home, you are out, and your tile stays. If your tile fits nowhere, it leaves the game and you are out too.
    .end = The game ends when one player is left or the stock is used up. Whoever is still in wins, and those who are out share the next place.
    .rulings =
        The duty to match comes first, even when the only match is away from home.
        You must lay at home when you can.
variant-11-count = Penalty points
    .summary = Nobody is put out: each tile that you lay away from home, or cannot lay, is a penalty point.
    .goal = Get the fewest penalty points.
variant-11-centre = Home in the centre
    .summary = Home is the centre instead of the south half.

game-12 = Growing across
    .goal = End with the most tiles on the enemy half.
    .setup = Each player shuffles a face-down stock of their own: set 1 for player 1, set 2 for player 2. The board starts empty.
    .turn =
        Draw a tile and lay it so that it matches at least one of your own tiles and makes no clash. Capture the enemy tiles that it matches. A tile that fits nowhere leaves the game.
        If you have no tile on the board, lay on your back row instead (row 0 for player 1, row 9 for player 2), with no clash.
    .end = The game ends when the stocks are used up. The player with more tiles standing on the enemy half wins.
    .rulings = A player whose tiles have all been captured starts again in the same way as at the beginning.
variant-12-four = Four corners
    .summary = Four play, one in each quarter, each with a stock of their own colour.
    .details = Start on your own corner cell. At the end, count your tiles standing outside your own quarter.
    .goal = End with the most tiles outside your own quarter.

game-13 = Bridge builders
    .goal = Reach the far row first.
    .setup = Player 1 shuffles set 1 over rows 0 to 2, and player 2 set 2 over rows 7 to 9. All tiles lie face-up and point forward.
    .turn = Carry one of your tiles to any free cell, without turning it. It must match at least one of your own tiles and make no clash. Capture the enemy tiles that it matches.
    .end = You win by putting a tile on the far row: row 9 for player 1, row 0 for player 2.
    .rulings = A player with no tiles left loses at once. If the game stalls, it is a draw.
variant-13-small = Small bridge
    .summary = Play with twelve tiles each: red on B1 to G2, yellow on B7 to G8.
    .details = Your tiles may go only to the centre and to your far row.

## The moving games

game-14 = Race to the dot
    .goal = Land a tile on the dot at the far side.
    .setup = Shuffle red over B1 to G2 and yellow over B7 to G8. All tiles lie face-up and point forward; they never turn.
    .turn = Slide one of your tiles in a straight line, and stop where it makes no clash. Capture the enemy tiles that it matches. Stay within the centre: the only cell outside it that you may enter is your goal.
    .end = You win by landing on your goal: the dot on E9 for red, the dot on E0 for yellow.
    .rulings = A player with no tiles left loses at once. If the game stalls, it is a draw.
variant-14-king = King's steps
    .summary = Tiles step one cell at a time instead of sliding.

game-15 = Breakthrough
    .goal = Slide a tile onto the far row.
    .setup = Player 1 shuffles set 1 over rows 1 to 3, and player 2 set 2 over rows 6 to 8. All tiles lie face-up and point forward; they never turn.
    .turn = Slide one of your tiles in a straight line, and stop where it makes no clash. Capture the enemy tiles that it matches. You may go anywhere except your own back row.
    .end = You win by landing on the far row: row 9 for player 1, row 0 for player 2.
    .rulings = A player with no tiles left loses at once. If the game stalls, it is a draw.
variant-15-reply = Right of reply
    .summary = Arriving is not enough: you win only if you still have a tile on the far row after your opponent's next turn.
    .goal = Reach the far row and survive one reply.

game-16 = Storm the corners
    .goal = Seize the most enemy corners.
    .setup = Each player shuffles their colour over the twelve cells at their own corner, face-up: red on A0 to C3 and yellow on F0 to H3, pointing north; green on F6 to H9 and blue on A6 to C9, pointing south. Tiles never turn.
    .turn =
        Slide one of your face-up tiles in a straight line, and stop where it makes no clash. Capture the enemy tiles that it matches.
        A tile that lands on an enemy's corner cell (A0, H0, H9 or A9) scores a point, and is turned face-down there for good.
    .end = The game ends when nobody still playing has an enemy corner left to seize, or when it stalls. The player with the most corners wins.
    .rulings =
        A tile that lands on a corner captures before it is turned face-down.
        The game may end with corners unclaimed.
variant-16-diagonal-partners = Diagonal partners
    .summary = Red and green play together against yellow and blue.
    .goal = Seize both enemy corners with your partner.
    .rulings = Your partner's corner is not an enemy's. The first pair to score two corners wins at once.
variant-16-side-partners = Side by side
    .summary = Red and yellow play together against green and blue.
    .goal = Seize both enemy corners with your partner.
    .rulings = Your partner's corner is not an enemy's. The first pair to score two corners wins at once.
variant-16-flank-partners = Flank partners
    .summary = Red and blue play together against yellow and green.
    .goal = Seize both enemy corners with your partner.
    .rulings = Your partner's corner is not an enemy's. The first pair to score two corners wins at once.
variant-16-figure-6 = Even start
    .summary = Do not shuffle: start from the manual's figure 6, where all arrows point north and all touching sides match.

game-17 = Hand in hand
    .goal = End with more tiles on the enemy half.
    .setup = Shuffle red over B1 to G2 and yellow over B7 to G8. All tiles lie face-up and point forward; they never turn. Play on the centre.
    .turn =
        Slide one of your tiles in a straight line, and stop where it has a match and no clash. A match with either colour will do, and nothing is captured.
        Your count is the number of your tiles on the enemy half. While it is higher than your opponent's, you may pass.
    .end = Play until the game stalls. The higher count wins.
    .rulings =
        What counts is the tiles standing on the enemy half at the end.
        When the counts are level, you may not pass by choice.
variant-17-whole-board = Whole board
    .summary = Tiles may slide anywhere on the board, not just on the centre.
variant-17-patience = Patience
    .summary = Play alone, and bring all of set 1 across the midline.
    .details = Shuffle set 1 over B1 to G4, face-up and pointing north. Slide any tile, anywhere on the board, to a cell where it has a match and no clash.
    .goal = Bring every tile to the north half.

game-18 = Step by step
    .goal = End with more tiles on the enemy half.
    .setup = Shuffle red over B1 to G2 and yellow over B7 to G8. All tiles lie face-up and point forward; they never turn. Play on the centre.
    .turn = Step one of your tiles one cell in any direction, to where it makes no clash. Capture the enemy tiles that it matches. You may pass instead.
    .end = Play until the game stalls or someone resigns. Your count is the number of your tiles on the enemy half, and the higher count wins.
    .rulings = What counts is the tiles standing on the enemy half at the end.
variant-18-reverse = Giveaway
    .summary = The lower count wins, tiles step only straight or diagonally forward, and you must capture if you can.
    .goal = End with fewer tiles on the enemy half.
    .rulings =
        You may not pass by choice.
        The manual leaves it to your opponent to point out a capture; here a capture is always pointed out.

game-19 = Leapfrog
    .goal = Get a tile onto the enemy half and survive one reply.
    .setup = Shuffle red over the dark cells of rows 0 to 2, and yellow over the light cells of rows 7 to 9. All tiles lie face-up and point forward; they never turn.
    .turn =
        Step one of your tiles one cell diagonally. Or jump it diagonally over a neighbouring tile of your own to the free cell beyond, once or several times, changing direction as you like, but not ending where it began. The tiles jumped over stay.
        Your tile must make no clash on any cell where it touches down. Where it stops, capture the enemy tiles that it matches.
    .end = You win if you have a tile on the enemy half after your opponent's turn.
    .rulings =
        A jumping tile captures only where it stops.
        Tiles may move backwards.
        A player with no tiles left loses at once. If the game stalls, it is a draw.
variant-19-count = For the count
    .summary = Play until the game stalls; whoever then has more tiles on the enemy half wins.
    .details = Neither crossing the midline nor capturing the last enemy tile wins by itself. You may pass by choice.
    .goal = End with more tiles on the enemy half.

game-20 = The great escape
    .goal = Lead the most tiles off the board.
    .setup = Player 1 shuffles set 1 over the dark cells of the centre, and player 2 set 2 over the light cells. All tiles lie face-up and point forward; they never turn.
    .turn =
        Step one of your tiles one cell in any direction, to where it makes no clash, and capture the enemy tiles that it matches.
        Or take one of your tiles that stands on the periphery off the board: it has escaped.
    .end = The game ends when the board is empty or play stalls. The player with more escaped tiles wins.
    .rulings = Player 1 has the dark cells.
variant-20-shed = Travel light
    .summary = A step removes your own tiles that it matches, never the enemy's, and the first player with no tile on the board wins.
    .details = If the game stalls, the player with fewer tiles on the board wins.
    .goal = Be the first with no tile on the board.

game-21 = The necklace
    .goal = Rearrange the ring so that all touching sides match.
    .setup = Shuffle set 1 over the ring, the 24 outer cells of the centre, face-up and pointing north. Tiles never turn. Play on the centre.
    .turn = Slide any tile in a straight line, and stop where it has a match and no clash. Use the space inside the ring to get tiles past one another.
    .end = The patience is solved when every tile is on the ring and there is no clash.
variant-21-any-arrows = Any which way
    .summary = Deal the tiles pointing in random directions.

game-22 = Crossroads
    .goal = Lead the most tiles across the board and off the far edge.
    .setup = Four players sit on the four sides. Shuffle set 1 and put six tiles face-up in the middle of each edge, pointing forward: B0 to G0, H2 to H7, B9 to G9 and A2 to A7. Your tiles are those that point away from you, whatever their colour. They never turn.
    .turn =
        Step one of your tiles one cell straight or diagonally forward, to where it makes no clash, and capture the enemy tiles that it matches.
        Or take one of your tiles that stands on the edge opposite you off the board: it is safely across.
    .end = The game ends when the board is empty or play stalls. The player who has led the most tiles off wins.
variant-22-first-out = First out
    .summary = The first player to lead a tile off the board wins at once.
    .details = The others share a place. If the game stalls, it is a draw.
    .goal = Be the first to lead a tile off the far edge.
variant-22-free-steps = Free steps
    .summary = Tiles may step in all eight directions; play this only together with “First out”.
variant-22-partners = Partners
    .summary = South and north play together against east and west.

game-23 = The gathering
    .goal = Bring all your tiles into the centre.
    .setup = Four players sit on the four sides. Shuffle set 1 and put six tiles face-up in the middle of each edge, pointing forward: B0 to G0, H2 to H7, B9 to G9 and A2 to A7. Your tiles are those that point away from you, whatever their colour. They never turn.
    .turn = Slide one of your tiles in a straight line, and stop where it has a match and no clash. A match with anyone's tile will do, and nothing is captured.
    .end = You finish, and have won, when all your tiles are in the centre; they stay there. The last player left loses.
    .rulings = If the game stalls, those still playing rank by their count: the more tiles in the centre, the better.
variant-23-partners = Partners
    .summary = South and north play together against east and west, and the first pair to finish wins.
    .details = If the game stalls, the pair with more tiles in the centre wins.
    .goal = Bring all your tiles and your partner's into the centre.
    .rulings = Both partners must finish.

game-24 = Treasure hunt
    .goal = Capture the most tiles.
    .setup = Shuffle red over B0 to G1 and yellow over B8 to G9, face-up and pointing forward; they never turn. Shuffle set 2 over B3 to G6, face-up and pointing any which way. It is the treasure: it belongs to nobody and never moves.
    .turn = Slide one of your tiles in a straight line, and stop where it makes no clash. Capture the treasure tiles and the enemy tiles that it matches.
    .end = The game ends when no treasure is left or play stalls. The player who has captured more tiles, of both kinds together, wins.
    .rulings = The tiles played for are set 2.
variant-24-figure-10 = From the flanks
    .summary = Start as in the manual's figure 10: red on row 0 and H1 to H4, yellow on row 9 and A5 to A8, and the treasure on C2 to F7.
