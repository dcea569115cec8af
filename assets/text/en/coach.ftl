## What the coach says

mark-inaccuracy = Inaccuracy
mark-mistake = Mistake
mark-blunder = Blunder

## Parts of the coach's sentences. $hole is where the better move ends; $peg and $ring are the ringed peg and its hole.

coach-green-hole = the green hole
coach-ringed-peg = the ringed peg
coach-ringed-hole = the ringed hole
coach-named-peg = the peg on { $hole }
# The mover, before a verb in the past.
coach-who = { $you ->
    [yes] You
   *[no] { $name }
  }
coach-who-could = { $you ->
    [yes] You could
   *[no] { $name } could
  }
coach-rival-can = { $rivalIsYou ->
    [yes] you can
   *[no] { $rival } can
  }
coach-rival-had = { $rivalIsYou ->
    [yes] you had
   *[no] { $rival } had
  }
coach-rival-best = { $rivalIsYou ->
    [yes] your best move
   *[no] { $rival }’s best move
  }
coach-rows = { $rows ->
    [one] 1 row
   *[other] { $rows } rows
  }
coach-when = { $turns ->
    [1] next turn
   *[other] { $turns } turns later
  }
coach-would-gain = { $otherwise ->
    [0] would gain nothing
   *[other] would gain only { $otherwise }
  }
coach-now-at-most = { $otherwise ->
    [0] After the move played, that turn gains nothing.
   *[other] After the move played, that turn gains { $otherwise } at most.
  }
coach-move-gains = { $backwards ->
    [yes] The move played goes back { $played ->
        [one] 1 row
       *[other] { $played } rows
      }.
   *[no] The move played gains { $played ->
        [0] no ground
        [one] only 1 row
       *[other] only { $played } rows
      }.
  }
coach-habit-cost = In all, that cost { $cost }.

## Why a move was worse: a headline, and its text

reason-missed-chain = { coach-who } missed a chain
reason-missed-chain-text = { $peg } could hop all the way to { $hole } and gain { coach-rows }. { coach-move-gains }
reason-stopped-short = { coach-who } stopped too soon
reason-stopped-short-text = The peg could keep hopping as far as { $hole }, and gain another { coach-rows }.
reason-hopped-too-far = { coach-who } hopped too far
reason-hopped-too-far-text = It was better to stop { coach-rows } sooner, on { $hole }. { $uses ->
    [0] The longest chain is not always the best.
    [one] There the peg is a stepping stone for a later move.
   *[other] There the peg is a stepping stone for { $uses } later moves.
  }
reason-road-unblocked = { coach-who } left a road open
reason-road-unblocked-text = { coach-rival-can } now gain { coach-rows } in one move. A peg on { $hole } would shut that road: { coach-rival-best } { coach-would-gain }.
reason-road-moved-peg = { coach-who } gave away a stepping stone
reason-road-moved-peg-text = { coach-rival-can } now hop over { $peg } and gain { coach-rows }. After the better move, { coach-rival-best } { coach-would-gain }.
reason-road-vacated-hole = { coach-who } opened a road
reason-road-vacated-hole-text = This peg was blocking a road. With { $ring } empty, { coach-rival-can } gain { coach-rows }. After the better move, { coach-rival-best } { coach-would-gain }.
reason-road-unmoved-peg = { coach-who } left a road open
reason-road-unmoved-peg-text = { coach-rival-can } hop over { $peg } and gain { coach-rows }. With that peg moved to { $hole }, { coach-rival-best } { coach-would-gain }.
reason-opened-later = { coach-who } let a rival set up a chain
reason-opened-later-text = After one move to get ready, { coach-rival-can } gain { coach-rows }. After the better move, that turn { coach-would-gain }.
reason-missed-stone = { coach-who } missed a ladder
reason-missed-stone-text = A peg on { $hole } makes a stepping stone: { coach-when }, another peg hops over it and gains { coach-rows }. { coach-now-at-most }
reason-missed-run-up = { coach-who } missed a run-up
reason-missed-run-up-text = From { $hole }, { $peg } could hop on { coach-when } and gain { coach-rows }. { coach-now-at-most }
reason-missed-clearing = { coach-who } left a peg in the way
reason-missed-clearing-text = Moving { $peg } to { $hole } clears the way for a chain of { coach-rows } { coach-when }. { coach-now-at-most }
reason-broke-ladder = { coach-who } broke a ladder
reason-broke-ladder-text = Had this peg stayed on { $ring }, another could hop over it { coach-when } and gain { coach-rows }. { coach-now-at-most }
reason-blocked-ladder = { coach-who } blocked a ladder
reason-blocked-ladder-text = With { $ring } left empty, there was a chain of { coach-rows } { coach-when }. { coach-now-at-most }
reason-left-behind = { coach-who } left a peg behind
reason-left-behind-text = The move played leaves { $peg } { coach-rows } behind the main group. The last pegs soon have nothing to hop over, so it was time to move it to { $hole }.
reason-stranded = { coach-who } left a peg stranded
reason-stranded-text = { $peg } is left at the back with no hop forward. After the better move, it could hop { coach-rows } next turn.
reason-shut-in = { coach-who } let a peg get shut in
reason-shut-in-text = { $peg } is still in its camp, and { coach-rival-can } now block its way out. The better move does not allow that.
reason-strayed = { coach-who } strayed towards the edge
reason-strayed-text = { $peg } is now { $holes } holes out from the middle of the road. The edge is the long way round, and most hops are in the middle.
reason-left-on-edge = { coach-who } left a peg out wide
reason-left-on-edge-text = { $peg } is { $holes } holes out from the middle of the road, where most hops are. Moving it to { $hole } brings it nearer.
reason-packed-badly = { coach-who } packed in the wrong order
reason-packed-badly-text = After the better move, { $ready ->
    [one] 1 peg has
   *[other] { $ready } pegs have
  } a way into the target. After the move played, { $otherwise ->
    [0] none has
    [one] only 1 has
   *[other] only { $otherwise } have
  }.
reason-packed-too-soon = { coach-who } tidied up too soon
reason-packed-too-soon-text = This peg was already in the target, and { $outside ->
    [one] 1 is
   *[other] { $outside } are
  } still outside. It was better to bring { $peg } on to { $hole }.
reason-longer-finish = { coach-who } took the long way home
reason-longer-finish-text = { coach-who-could } be home in { $best ->
    [one] 1 move, to { $hole }
   *[other] { $best } moves, starting with a move to { $hole }
  }. { $proven ->
    [yes] This way takes { $now }.
   *[no] This way, the shortest finish found takes { $now }.
  }
reason-went-back = { coach-who } went backwards
reason-went-back-text = { coach-move-gains } The better move, to { $hole }, gains { coach-rows }.
reason-went-sideways = { coach-who } went sideways
reason-went-sideways-text = { coach-move-gains } The better move, to { $hole }, gains { coach-rows }.
reason-none = There was a better move
reason-none-text = The coach found no simple reason. Play both lines out, and see how they differ.
coach-too-close = Too far from home to judge

## What is good about a move

merit-finishes = The way home
merit-finishes-text = { $moves ->
    [one] The move to { $hole } finishes the race.
   *[other] The move to { $hole } starts a finish in { $moves } moves.
  }
merit-chain = A long chain
merit-chain-text = Hopping all the way to { $hole } gains { coach-rows }.
merit-shuts-road = A road to shut
merit-shuts-road-text = { coach-rival-had } a chain of { coach-rows } with { $peg }. After the move to { $hole }, { coach-rival-best } gains { $left ->
    [0] nothing
   *[other] only { $left }
  }.
merit-stone = A ladder to build
merit-stone-text = A peg on { $hole } makes a stepping stone: next turn, another peg can hop over it and gain { coach-rows }.
merit-run-up = A run-up
merit-run-up-text = From { $hole }, the peg can hop on next turn and gain { coach-rows }.
merit-clearing = A way to clear
merit-clearing-text = The move to { $hole } clears the way for a chain of { coach-rows } next turn.
merit-brings-up = The last peg first
merit-brings-up-text = The move to { $hole } brings up the last peg, so that it is not left behind.
merit-enters-target = Into the target
merit-enters-target-text = The move to { $hole } brings one more peg into the target.
merit-makes-room = Room for the others
merit-makes-room-text = The move to { $hole } takes a peg deeper into the target, and frees a hole nearer the door.
merit-centres = Towards the middle
merit-centres-text = The move to { $hole } brings a peg nearer to the middle of the road, where most hops are.
merit-advances = A steady move
merit-advances-text = The move to { $hole } gains { coach-rows }.
merit-looks-ahead = A quiet move
merit-looks-ahead-text = The move to { $hole } gains no ground now, but it comes out best a few moves later.
merit-hard-to-find = Hard to find
merit-hard-to-find-text = Another move goes further, but this one is the best: anything else loses { $margin } or more.
praise-shut-road = { coach-who } shut a road
praise-found = { coach-who } found the best move

## Habits

habit-one-peg = { coach-who } kept a peg waiting
habit-one-peg-text = { $peg } waited at the back. From round { $first } to round { $last }, moving it was the best move { $times } times. { coach-habit-cost }
habit-left-behind = { coach-who } often left pegs behind
habit-left-behind-text = { $times } times, a peg at the back needed help first. { coach-habit-cost }
habit-open-roads = { coach-who } often left roads open
habit-open-roads-text = { $times } times, a move let a rival make a long chain. { coach-habit-cost }
habit-missed-chains = { coach-who } often missed chains
habit-missed-chains-text = { $times } times, there was a longer chain to play. { coach-habit-cost }
habit-ladders = { coach-who } often missed ladders
habit-ladders-text = { $times } times, another move would have built or kept a ladder. { coach-habit-cost }
habit-wandering = { coach-who } often left the straight road
habit-wandering-text = { $times } times, a peg went sideways or back, or stayed out on the edge. { coach-habit-cost }
habit-packing = { coach-who } lost time at the finish
habit-packing-text = { $times } times, there was a quicker way to fill the target. { coach-habit-cost }
theme-left-behind = Pegs left behind
theme-open-roads = Roads left open
theme-missed-chains = Chains missed
theme-ladders = Ladders missed or broken
theme-wandering = Pegs off the road
theme-packing = Packing the target

## A reason beside another board than its own

board-played-text = { $backwards ->
    [yes] The move played goes back { $played ->
        [one] 1 row
       *[other] { $played } rows
      }.
   *[no] The move played gains { $played ->
        [0] no ground
        [one] 1 row
       *[other] { $played } rows
      }.
  } { $rows ->
    [0] The better move ends on { $hole }.
   *[other] The better move, to { $hole }, gains { coach-rows }.
  }
board-better-road-text = After the better move, to { $hole }, { coach-rival-best } { coach-would-gain }.
board-better-later-text = After the better move, to { $hole }, { coach-rival-best } on the turn after next { coach-would-gain }.
board-better-shut-in-text = The better move, to { $hole }, keeps { $peg } from being shut in.
board-better-strayed-text = The better move, to { $hole }, ends nearer to the middle of the road, where most hops are.
board-supposing = { $count ->
    [one] { $text } This supposes the move that is drawn faintly.
   *[other] { $text } This supposes the moves that are drawn faintly.
  }

## The story of a game. $form is you, single or pair; $when is a round or several.

told-who = { $form ->
    [you] You
   *[other] { $name }
  }
told-whom = { $form ->
    [you] you
   *[other] { $name }
  }
told-round = in round { $round }
told-rounds = in rounds { $first } to { $last }
told-steps = { $steps ->
    [one] 1 step
   *[other] { $steps } steps
  }
told-from-the-start = { told-who } led from the start, and clearly so from round { $round }.
told-turned = { told-who } came from behind { $when }, and stayed ahead.
told-pulled-ahead = { told-who } pulled ahead { $when }, and stayed in front.
told-gradual = { told-who } took the lead in round { $round }, and slowly built on it.
told-close = The race was close to the end.
told-still-close = The race was still close in round { $round }.
told-stalled = The race stalled from round { $round } on, until the stall rule ended it.
told-slip = No move cost more than the one in round { $round }, which lost { $cost }.
told-spell = { told-whom } { $when }
told-spells = The race was led by { $spells }.
told-fewer-slips = { told-who } won by slipping less: { $cost } lost in all, against { $other } for { $rival }.
told-no-straggler = { told-who } won with no peg left behind: in round { $round } the last was { told-steps } from the target, and every rival had one { $others } or more away.
told-sprint = { told-who } won on pace, with { coach-rows } gained from round { $round } on; no rival gained more than { $others }.
told-mistake = { told-who } lost { $cost } through one bad move in round { $round }.
told-roads-shut = { $times ->
    [one] { told-who } had a chain of { coach-rows } cut to { $left } by { $rival } in round { $round }.
    [2] { told-who } had a road shut twice, at worst by { $rival } in round { $round }: a chain of { coach-rows } was cut to { $left }.
   *[other] { told-who } had a road shut { $times } times, at worst by { $rival } in round { $round }: a chain of { coach-rows } was cut to { $left }.
  }
told-straggler = { told-who } left a peg behind: it was still { told-steps } from the target when the race was won.
told-target-taken = { told-who } spent { $turns } turns with a rival’s peg in the target, left there by { $rival } as late as round { $round }.

## The graph of a race between three or more

coach-race-graph = Graph of the race: how far each side is ahead of the field
