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
