## Words used everywhere

and = { $first } and { $second }
board = Board
close = Close
copied = Copied.
delete = Delete
done = Done
hint = Hint
menu = Menu
name = Name
next = Next
open = Open…
pause = Pause
percent = { $percent }%
person = Person
redo = Redo
resume = Resume
review = Review
round = Round { $round }
save = Save
seconds = { $seconds } s
share = Share…
skip = Skip
title = Title
try-again = Try again
undo = Undo
you = You
tab-play = Play
tab-editor = Editor
tab-replay = Replay
tab-learn = Learn
colour-red = Red
colour-orange = Orange
colour-yellow = Yellow
colour-blue = Blue
colour-purple = Purple
colour-pink = Pink
level-easy = Easy
level-normal = Normal
level-hard = Hard
level-crazy = Crazy
level-master = Master
level-easy-note = Takes the longest jump it sees, and often just any move forward.
level-normal-note = Picks its best single move, and looks after its rear pegs.
level-hard-note = Plans two moves, so it builds hops for its next turn.
level-crazy-note = Plans two moves and reckons with the answer in between.
level-master-note = The full engine. It thinks many moves ahead.

## The board, for screen readers

hole-empty = { $hole }, empty
hole-peg = { $hole }, { $colour } peg
hole-reachable = { $hole }, can be reached
spoken-move = { $name }: { $from } to { $to }, { $hops ->
        [0] a step
        [one] one hop
       *[other] { $hops } hops
    }.

## Starting a game

new-game = New game
play-button = PLAY
continue-button = CONTINUE
continue-note = Your unfinished game, after { $moves ->
        [one] one move
       *[other] { $moves } moves
    }. If you start a new one, it stays in Replay.
first-time = New to Chinese Checkers? The lesson takes a minute.
take-lesson = Take the lesson
difficulty = Difficulty
opponents = Opponents
computers = { $count ->
        [one] 1 computer
       *[other] { $count } computers
    }
custom-game = Custom game
how-to-play = How to play
play-from-here = Play from here
not-counted = Not counted in the statistics
players = Players
seat = Seat { $seat }
seat-colour = Seat { $seat } is { $colour }: change colour
who-starts = Who starts
starts = { $name } starts
preset-standard = Standard set
preset-1983 = The 1983 set
board-standard = Standard board
board-small = Small board
option-camp-point = Usual camps
option-camp-point-note = Each camp is one point of the star.
option-camp-wide = Wide camps
option-camp-wide-note = One more row: 15 pegs each, or 10 on the small board.
option-teams-none = Each alone
option-teams-none-note = Everybody races for themselves.
option-teams-pairs = Pairs
option-teams-pairs-note = Opposite seats are partners, and win when both are home.
option-blocking-stayers = No blocking
option-blocking-stayers-note = From round 30, pegs that never left their camp cannot keep you out.
option-blocking-any = Full target wins
option-blocking-any-note = A full target with one peg of yours in it is always a finish.
option-blocking-off = Blocking allowed
option-blocking-off-note = Only getting every peg home is a finish.
option-lock-off = Open target
option-lock-off-note = A peg may leave its target again.
option-lock-on = Locked target
option-lock-on-note = A peg that lands in its target stays inside it.
option-foreign-open = Open points
option-foreign-open-note = A peg may stop in any point of the star.
option-foreign-pass = Hop through
option-foreign-pass-note = A peg may hop through other points, but not stop there.
option-foreign-closed = Closed points
option-foreign-closed-note = A peg may land only in its own camp, the centre and its target.
option-places-off = First home ends it
option-places-off-note = The game ends as soon as somebody finishes.
option-places-on = Play for places
option-places-on-note = After the first finisher, the others play on.

## Playing

score-home = { $home } home
score-rivals = { $home } home  ·  best computer { $best }
score-solo = { $home } home  ·  { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
score-leader = Most home: { $name }, { $home }
score-nobody = Nobody has a peg home
status-your-move = Your move
status-to-move = { $name } to move
status-thinking = { $name } is thinking…
status-confirm = Tap again to confirm
status-paused = Paused
player-home = { $name }: { $home } of { $pegs } home
partner = with { $name }
place = place { $place }
skipped = No legal move for { $name }: the turn passes on.
no-blocking = No-blocking rule: pegs that never left their camp count as filled holes for { $name }.
stall-warning = Nobody is getting closer. In { $rounds ->
        [one] one round
       *[other] { $rounds } rounds
    } the side nearest home wins.
one-move = One move
resign = Resign
resign-confirm = Really resign? It counts as a loss
sound = Sound
game-gone = That game is no longer in the library.
thinker-failed = The engine keeps failing. Open the menu and resume to try again.

## Results

results = Results
verdict-you-win = You win!
verdict-wins = { $name } { $count ->
        [one] wins
       *[other] win
    }
verdict-draw = A draw
verdict-given-up = Given up
verdict-solo = Home in { $moves ->
        [one] one move
       *[other] { $moves } moves
    }
ended-resigned = { $name } resigned.
ended-no-blocking = The no-blocking rule decided: the target of { $name } is full, and the other pegs in it count as filled holes.
ended-stalled = The game stalled: nobody got closer for 30 rounds, or nobody could move. Nearest home: { $name }.
ended-draw = The game stalled: nobody got closer for 30 rounds, or nobody could move, and the leaders were equally near home.
results-yours = your pegs home
results-theirs = { $count ->
        [one] the computer's
       *[other] the best computer's
    }
results-moves = You made { $moves ->
        [one] one move
       *[other] { $moves } moves
    } against { $opponents ->
        [one] one opponent
       *[other] { $opponents } opponents
    }.
standing = { $name }: { $home } home, { $moves } moves
statistics = Statistics
statistics-opponents = { $count } × { $levels }
statistics-assisted = with undo or hints
statistics-played = played
statistics-won = won
statistics-streak = streak
statistics-fewest = fewest moves
statistics-your-best = your best
statistics-best-known = best known
statistics-wins = Wins for { $name }: { $wins }

## Settings and data

settings = Settings
system = System
language = Language
appearance = Appearance
dark = Dark
light = Light
skin-wood = Wood
skin-card = 1983 card
text-size = Text size
pace = Animation speed
pace-slow = Slow
pace-normal = Normal
pace-fast = Fast
pace-instant = Instant
motion = Motion
motion-full = Full
motion-reduced = Reduced
master-time = Master's time for a move
confirm-moves = Confirm moves with a second tap
turn-board = Turn the board to whoever moves
hole-names = Hole names
your-data = Your games, statistics and settings, as one file
back-up = Back up
restore = Restore…
restored = Backup restored. New games: { $games }.
notices = About your data
data-unreadable = { $file } cannot be read, and has been left as it is. { $cause }
data-set-aside = { $file } is damaged, and has been kept as { $place }. { $cause }
data-forked = This game was also changed in another window. Both versions are in the library.
storage-trouble = Nothing can be saved just now. You can play on, but back up before you close. ({ $cause })

## Files and sharing

open-title = Open a game or position
choose-file = Choose a file…
open-note = Or paste moves, a position line or a link. You can also drop a file on the page.
open-note-paths = Or paste moves, a position line or a link, or type a file's path.
paste-here = Paste or type here
open-text = Open this
refusal = This cannot be opened
open-salvaged = { $moves ->
        [one] Open the first move
       *[other] Open the first { $moves } moves
    }
seating-guessed = Several tables fit these moves. Taking the smallest, with players: { $players }.
share-title = Share
copy-link = Copy link
copy-moves = Copy moves
save-ron = Save the whole record (RON)
save-text = Save the moves as text
save-picture = Save a picture of the board
save-path = No file dialog? Type a folder here
saved = Saved: { $place }
nothing-chosen = No file was chosen. If no dialog appeared, type a path instead.
file-failed = That did not work. { $cause }
picture-failed = The picture could not be taken.
read-line = Line { $line }: { $cause }
read-move = Move { $number }, “{ $text }”: { $reason }
read-too-large = The file is larger than { $megabytes } MB.
read-too-many = A game cannot have more than { $moves } moves.
read-empty = It holds no position and no moves.
read-version = It has format version { $version }, which needs a newer Pegstar.
read-truncated = The file stops before the end of the record.
read-syntax = The file is not well formed: { $detail }
read-late-position = A position must come once, before the moves.
read-mismatch = The record's “{ $field }” do not fit the game.
read-link = The link is damaged or cut short.
move-not-a-move = A move is two or more holes joined by hyphens, such as o11-m11.
move-no-hole = This board has no hole “{ $hole }”.
move-game-over = The game is already over.
move-no-peg = There is no peg on { $hole }.
move-wrong-turn = The peg on { $hole } belongs to seat { $owner }, and seat { $mover } is to move.
move-nowhere = A move cannot end where it began.
move-occupied = { $hole } is occupied.
move-out-of-reach = No step or chain of hops leads from { $from } to { $to }.
move-not-a-hop = { $from } to { $to } is not a legal hop.
line-incomplete = A position is the rows, the seat to move and the round.
line-row-count = The board has { $count } rows, and needs 17 or 13 with / between them.
line-row-length = Row { $row } has { $found } holes, and needs { $wanted }.
line-mark = Row { $row } has “{ $mark }”. A hole is a dot or a seat from 1 to 6.
line-seat = “{ $word }” is not a number from 1 to 6.
line-round = “{ $word }” is not a round number.
line-option = “{ $word }” is not an option, or repeats or contradicts another.
line-value = { $key } cannot be “{ $value }”. It is one of: { $allowed }.

## Replay

library = Library
filter = Search the games
no-games = No game matches.
column-date = Date
column-players = Players
column-level = Level
column-result = Result
column-moves = Moves
unfinished = Unfinished
move-count = { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
game-menu = Rename, resume or delete: { $game }
undo-delete = Undo delete
resume-game = Resume game
edit-position = Edit this position
page-analysis = Analysis
page-moves = Moves
page-game = Game
first-move = Go to the start
previous-move = Back one move
auto-play = Play the moves
next-move = Forward one move
last-move = Go to the end
speed = Speed { $speed }
move-slider = Move
no-moves = No moves yet. Move a peg to begin a line.
main-line = Back to the main line
side-line = or { $moves }
too-many-lines = This game has no room for more side lines.
comment = Comment on this position
outlook-waiting = Thinking…
outlook-level = The race is level
outlook-lead = { $name } { $count ->
        [one] leads
       *[other] lead
    } by { $moves }
decimal-moves = { $count ->
        [one] { $shown } moves
       *[other] { $shown } moves
    }
outlook-solo = { $moves } to go
finished-first = { $name } { $count ->
        [one] has
       *[other] have
    } finished first
to-go-and-chance = { $moves } to go · { $percent }%
best-moves = Best moves
best-moves-depth = Best moves · depth { $depth }
show-best = Draw the best moves
graph = Graph of the lead
graph-lead = The lead of { $name }
graph-leads = Each player's lead over their best rival
reviewing = Reviewing… { $percent }%
point-of-view = Point of view
seen-by = Seen by { $name }
mark-inaccuracy = Inaccuracy
mark-mistake = Mistake
mark-blunder = Blunder
mark-threshold = { $symbol } { $mark }: loses { $moves } moves or more
judged = { $played }  { $mark }: loses { $moves }
better = Better: { $better }
lost = lost { $moves }
summary-lost = moves lost
previous-mistake = Previous mistake
next-mistake = Next mistake
retry = Retry
retry-mistakes = Retry the mistakes
retry-prompt = Find a better move for { $name }
retry-played = In the game, { $played } was played.
retry-best = That is the best move!
retry-good = Good: that is nearly the best.
retry-bad = That loses { $moves }. Try again.
show-solution = Solution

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
fault-no-pegs = There are no pegs on the board.
fault-too-many = { $name } has { $count } pegs, and a camp holds { $limit }.
fault-mover = { $name } is to move but has no pegs.
fault-wide = Wide camps are for one player, or two facing each other.
fault-pairs = Pairs need both partners of two or three pairs.
fault-returned = { $hole } is marked as returned, but holds no peg in its own camp.
fault-round = The round must be from 1 to a million.
fault-placed = The seats marked as placed must be in play, in a game for places.
fault-off-board = Some pegs lie off this board.
fault-over = This game is already over: { $name } finished.
fault-stuck = This game is already over: nobody can move.

## Learn

lesson = First lesson
lesson-note = Step, hop, chain and ladder, each on the real board.
lesson-stage = Lesson { $number } of { $count }
lesson-strayed = Not that one. Move the ringed peg to the ringed hole.
lesson-step-1 = A step goes to an empty hole next door. Tap the ringed peg, then the ringed hole.
lesson-step-done = That was a step. Your pegs race to the point with the red rim.
lesson-hop-1 = A hop goes over one peg, anybody's, to the hole behind it. Try it.
lesson-hop-done = Twice as far as a step, and nothing is captured.
lesson-chain-1 = After a hop you may hop again. Tap the last hole, and the peg finds the way.
lesson-chain-done = Three hops in a single move.
lesson-ladder-1 = A ladder is a row of pegs with gaps to hop along. One rung is out of line: step it in.
lesson-ladder-2 = Now climb the whole ladder with your last peg.
lesson-ladder-done = Ten rows in one move. That is how games are won.
skip-lesson = Skip the lesson
play-first-game = Play a game
solitaire = Solitaire
solitaire-note = Cross the board alone in the fewest moves. Your best: { $own }. Best known: { $known }.
play-solitaire = Play solitaire
watch-best = Watch the best known
best-crossing = The best known crossing
puzzles-home = Puzzles: get home
puzzles-move = Puzzles: find the move
puzzles-solved = { $grade } · { $solved } of { $count } solved
grade-1 = Gentle
grade-2 = Tricky
grade-3 = Fiendish
puzzle = Puzzle { $number }
puzzle-solved = Puzzle { $number }, solved
puzzle-home = Get every peg home in { $moves ->
        [one] one move
       *[other] { $moves } moves
    }.
puzzle-move = { $name } has one move that is clearly best. Find it.
puzzle-right = Solved!
puzzle-wrong = Not quite. Try again.
puzzle-shown = That was the solution.
all-puzzles = All puzzles

## How to play

page-controls = Controls
page-strategy = Strategy
page-about = About
help-aim = The aim
help-aim-text = Your pegs start in one point of the star, your camp. Be the first to bring them all to the point opposite, your target. A peg in its target is home. Turns go clockwise.
help-moves = Steps and hops
help-moves-text =
    On your turn, move one peg. It either steps to an empty hole next to it, or hops straight over one neighbouring peg into the empty hole behind.
    After a hop it may hop again, in any direction, and it may stop whenever you like. A step and a hop never share a turn.
    You may hop over anybody, and nothing is ever captured. You cannot pass; if you have no move, you are skipped.
help-blocking = No blocking
help-blocking-text = Leaving a peg behind does not keep a rival out. From round 30, you have also finished if your target is full, you have a peg in it, and every other peg there has never left that camp.
help-stall = When nobody gets on
help-stall-text = If 30 rounds pass without the leader getting nearer home than anyone has been, or if nobody can move, the side with the fewest steps left wins. A tie is a draw. You are warned ten rounds before.
help-tables = Other tables
help-tables-text = Custom game seats one to six people or computers, alone or in pairs, on either board. Each house rule is explained there, and any that is in use is named beside the board.
help-touch = Mouse and touch
help-touch-text = Tap a peg to lift it. Grey dots are steps and blue rings are hops; tap one, or drag the peg there. Pointing at one shows the route. On a touch screen, Confirm moves in the settings shows it at the first tap.
help-keys = Keyboard
help-keys-text =
    Tab – the next control, or the board
    Arrows – move the cursor on the board
    N – the next peg, or the lifted peg's next destination
    Enter or Space – press, lift or place
    Ctrl+Z, Ctrl+Y – undo, redo
    H – hint
    M – menu
    F1 – this page
    Esc – close, or leave the board
    Ctrl+V – open pasted moves or a link
help-replay-keys = In Replay
help-replay-keys-text =
    ← and →, Page Up and Page Down, or the wheel – one move
    Home, End – the start, the end
    Space – play or pause
    Move any peg to try a line of your own.
help-editor = In the Editor
help-editor-text = Choose a colour, then tap holes or paint across them. Drag a peg to move it, or off the board to remove it.
help-chains = Look for long chains
help-chains-text = A chain may bend, and even go backwards for a hop. Lift each peg in turn before you settle for a step.
help-ladders = Build ladders, and mind who climbs them
help-ladders-text = Pegs with one gap between them carry peg after peg across the board. A ladder works in both directions and for anybody, so check what your rival could do with yours, and borrow theirs.
help-centre = Stay central
help-centre-text = The middle is the shortest way and has the most pegs to hop over. A peg that drifts to the side has to walk back.
help-stragglers = Leave nobody behind
help-stragglers-text = The game ends with your last peg, not your first. One that is left alone has nothing to hop over, and costs a move for every row.
help-packing = Fill the deepest holes first
help-packing-text = Pegs that stop in the front row of the target shut the door on the rest. Send the first ones to the tip.
help-crowds = With six players
help-crowds-text = The centre jams, and long plans rarely survive five other moves. Take a good chain as soon as it appears, and clear your camp before the player opposite arrives.
help-levels = The computer's levels
help-history = Where the game comes from
help-history-text = Not from China, whatever old boxes say. It appeared in Germany in the 1890s as Stern-Halma, a star-shaped offshoot of the American game Halma. It got the name Chinese Checkers in the United States, decades later, from makers who thought that would sell.
help-1983 = The 1983 set
help-1983-text = The small board and its card follow a boxed set made in England in 1983. The museum that keeps it records 93 squares, but no six-pointed star has that many: points of six counters make 73.
