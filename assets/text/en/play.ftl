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
