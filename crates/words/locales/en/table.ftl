### What a table says.

## Why a game ended, where the rules did not end it

cause-resigned = The game was resigned.
cause-out-of-time = Time ran out.
cause-agreed = The players agreed to stop.
cause-cancelled = Nobody had joined, so it counts for nothing.
cause-declined = The rematch was declined, so it counts for nothing.
cause-withdrawn = The invitation was withdrawn, so the rematch counts for nothing.
overlooked-ending = By the rules this game ended after move { $move }. The first version of the program missed that and let play go on, so the game is shown as it was played.

## Refusals

error-unknown-occupant = “{ $text }” is not a kind of seat: give “open”, or “bot:1” to “bot:5”.
error-name-too-long = A name may have at most { $limit } characters.
error-bad-clock = A clock takes from 1 to { $limit } seconds, and so may its increment.
error-not-both = “{ $one }” cannot be given together with “{ $other }”.
error-no-such-seat = There is no seat { $seat }: this table has { $seats }.
error-seat-taken = Seat { $seat } is taken.
error-not-seated = You have no seat at this table. If you played on another device, add this one from there.
error-not-your-turn = It is not your move.
error-computer-plays = The computer is playing seat { $seat }.
error-stale-ply = The game has moved on. Look at the board again.
error-game-not-over = The game is not over yet.
error-out-of-time = Seat { $seat } has run out of time.
error-no-longer-playing = You are no longer playing in this game.
error-nothing-to-undo = You have no move to take back.
error-undo-reveals = A tile has been revealed since that move, so it cannot be taken back.
error-undo-past-absent = That would take back a move of someone who is not here to agree.
error-not-host = Only whoever made the table can free a seat.
error-cannot-free = A seat can be freed only before its player has moved.
error-offer-pending = Another offer is waiting for an answer.
error-no-offer = That offer is no longer open.
error-nobody-to-agree = There is nobody to agree with.
error-not-away = The computer takes over only from someone who is away and has kept the table waiting for { $seconds ->
        [60] a minute
        [259200] three days
       *[other] { $seconds } seconds
    }.
error-nothing-to-reclaim = The computer is not standing in for you.
error-not-accepted = Not everyone has accepted the rematch yet.
error-called-off = This game was called off.
error-not-local = Once a game is over, you can go back in it only if it was played on one device.
error-record-is-secret = The record would give away unseen tiles. You can save it once the game is over.
error-no-help = The computer gives no advice while you are playing other people online.
error-table-full = A table holds at most { $limit } moves and other actions.
error-unknown-table-format = This game was stored by a later release. Update the program to open it.
error-bad-request = The request is not understood: { $detail }
error-unreachable = The server cannot be reached. Check the connection and try again.
error-unexpected = Something went wrong: { $detail }
error-not-downloaded = This part has not been downloaded yet. Connect to the network once, and it will work offline too.
error-browser-storage = The browser would not store the game. Free some space, or allow this site to keep data.
error-not-in-this-browser = This game is not stored in this browser. To bring it here, export it on the device where it was played.
error-hands-are-secret = Advice on a secret hand is only for its owner, and a review waits until the hands are shown.
error-not-a-match = This table plays a single game, not a match.
error-no-entropy = The next deal could not be shuffled.

## What an author adds to the rules

rules-author = By { $author }
rules-notes = The author’s notes
