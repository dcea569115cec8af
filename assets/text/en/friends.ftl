## Beginning a game with people elsewhere

play-elsewhere = Friends elsewhere
play-elsewhere-note = Send a link, and play wherever they are.
way-live = Live
way-link = By link
way-live-note = Friends open your invitation and take a seat. Moves arrive by themselves, and with no clock a game can last for weeks.
way-link-note = After each move you send a link, in any chat or mail. You have the first person’s seat.
site-address = Address of your Pegstar site
site-note = Links that you send point there, so that they open in a browser.
server-needed = Live play needs a Pegstar server. Type its address, or paste an invitation from somebody who has one.
no-server-there = No Pegstar server answers at that address.
clock = Clock
no-clock = No clock
clock-name = { $minutes } min + { $seconds } s a move
friends-rules = Board and rules
friends-needed = At least two seats must be people’s.
make-table = Make the table
begin-by-link = Begin the game

## By link

send-move = Send your move
send-again = Send again
open-reply = Paste a reply
status-send = Now send your move
send-link = Send the link
status-send-link = Now send the link
status-waiting-for = Waiting for { $name }
link-copied = The link is copied. Paste it into a message.
link-own = This is the link that you sent. It is for the others to open.
link-again = You have opened this link before. Nothing has changed.
link-old = That link is old: { $moves ->
        [0] the game has gone on
        [one] one more move has been played
       *[other] { $moves } more moves have been played
    } since. This is the game as it stands.
link-unrelated = This link has the number of one of your games, but other players or another start. Your game is unchanged.
link-differs-title = This link does not match your game
link-differs = From round { $round } on, it tells another story than this device does. Somebody may have answered an old link. Cancel keeps your game as it is. If you follow the link, your own version is kept as a side line.
link-plays-for-you = It has moves for you that were not made on this device. Follow it if you made them on another. Cancel keeps your game as it is.
link-follow = Follow the link
who-are-you = Which player are you?
who-are-you-note = { $name } has sent you a game. You are asked this only once.
i-am = I am { $name }

## Live

lobby-connecting = Connecting…
lobby-waiting = Waiting for players
lobby-invited = You are invited to play
lobby-note = Anybody with this link or code can take a free seat, or watch. You may leave this page: the table waits.
lobby-loopback = This address works on this computer only. To invite other devices, use the server by its address on your network.
qr-code = The invitation as a QR code
your-name = Your name
take-seat = Take a seat
free-seat = Free seat
a-computer = Computer
send-invitation = Send the invitation
start-with-computers = Fill with computers
leave-table = Leave the table
invitation-damaged = This invitation is damaged or cut short. Ask for it again.
connected = Connected
away = Away
who-is-connected = Connected: { $name }
who-is-away = Away: { $name }
watching = You are watching
status-sending = Sending…
status-gone = No longer on the server
title-your-move = Your move · Pegstar
live-your-move-in = It is your move: { $game }
take-back = Ask to take back
invite-watchers = Invite to watch
agree = Agree
decline = Decline
withdraw = Never mind
offer-take-back = { $name } asks to take back a move.
offer-rematch = { $name } asks for a rematch.
offer-waiting = Waiting for an answer from { $name }.
accept-rematch = Accept
rematch-asked = Rematch offered
go-to-rematch = Go to the rematch
live-abandoned = { $name } has not moved for a long time.
live-claim = Claim the game
live-replace = Let a computer play
live-keep = Keep it in the library
ended-out-of-time = { $name } ran out of time.
ended-abandoned = { $name } stopped playing, and the game was claimed.
ended-replaced = { $name } stopped playing, and a computer took the seat.
ended-out-of-time-you = You ran out of time.
ended-abandoned-you = You did not move for a long time, and the game was claimed.
ended-replaced-you = You did not move for a long time, and a computer took your seat.
live-unreachable = The server cannot be reached just now.
live-gone = The server has no such game. It may have expired.
live-full = Every seat has been taken. You can watch.
live-no-seat = The server does not know your seat at this game.
live-too-late = The game had changed before that arrived, so it was not done.
live-too-many-games = The server will not keep any more games for you just now.
live-busy = The server is busy just now.
live-refused = The server refused that: { $reason }
remove-game = Remove this game…
remove-title = Take this game off the home screen?
remove-detail = Its moves are kept in the library. The others are not told: to end the game for them, resign instead.
remove-confirm = Take it off
moved-title = Has this game’s server moved?
moved-detail = You took your seat at { $old }, and this invitation leads to { $new }. Change only if you trust that address, since it will be able to play your seat.
moved-confirm = Use the new address
send-result = Send the result
result-unsent = The others do not know yet.
link-first = { $name } plays you by link. After each move, send a link back.
link-answered = You have already answered that link, but your move has not been sent yet.
live-overdue = You have not moved for a long time, so the others may now claim the game.
stop-waiting = Stop waiting…
claim-title = Stop waiting for this move?
claim-detail = If you claim the game, the absent player loses it. Or a computer can take their seat and play on.
taken-back = The move has been taken back.
not-taken-back = The move stands.
no-rematch = There is no rematch for now.
