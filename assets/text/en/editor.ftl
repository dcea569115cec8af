## Editor

page-position = Position
page-rules = Rules
brush-peg = { $colour } pegs: { $count } of { $limit }
eraser = Eraser
rotate = Rotate the position
mirror = Mirror the position
clear = Clear the board
turn-view = Turn the view
starting-setups = Starting set-up, by number of players
seat-to-move = To move
position-line = Position line
copy-line = Copy the line
analyse-in-replay = Analyse in Replay
saved-positions = Saved positions
delete-named = Delete { $name }
earlier-round = An earlier round
later-round = A later round
mark-returned = Tap pegs to mark them as returned
mark-returned-note = A returned peg has left its camp and come back. It keeps others out even after round 30.
clear-returned = Clear the returned marks
shortest-finish = Find the shortest finish
finish-proven = Moves home: { $moves }, proven shortest
finish-found = Moves home: { $moves }, the best found
finish-none = No way home was found while the other pegs stay put.
unequal-counts = The colours have unequal numbers of pegs. Is one missing?
fault-over = This game is already over: { $name } finished.
fault-stuck = This game is already over: nobody can move.
name-taken = There is already a position called “{ $name }”. Choose another name.
board-from-backup = The board from a backup
pegs-dropped = { $count ->
        [one] One peg lay outside the small board, and has been taken off.
       *[other] { $count } pegs lay outside the small board, and have been taken off.
    }
undo-board = Bring back the standard board
fault-no-way-home = { $name } has no way home: these rules keep a peg from ever reaching its target.
tap-to-play = tap one to play it
