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
