## The ways into the puzzles

puzzles = Problèmes
puzzle-rating = Classement aux problèmes
puzzle-rating-note = Il varie vite au début, et les problèmes le suivent.
puzzle-rating-graph = Courbe de votre classement aux problèmes
puzzles-solved = { $count ->
    [one] { $count } problème résolu
   *[other] { $count } problèmes résolus
  }
next-puzzle = Résoudre un problème
daily = Problème du jour
daily-open = Ouvrir le problème du jour
daily-solved = { $streak ->
        [one] Résolu. Un autre vous attend demain.
       *[other] Résolu : { $streak } jours de suite !
    }
by-theme = S’exercer par thème
mistakes = Vos propres erreurs
mistakes-due = { $count ->
    [one] Une position de vos parties vous attend.
   *[other] { $count } positions de vos parties vous attendent.
  }
mistakes-later = Aucune aujourd’hui. La prochaine revient { $days ->
    [one] demain
   *[other] dans { $days } jours
  }.
mistakes-learnt = Vous les avez toutes corrigées.
mistakes-none = Finissez une partie : ses coups les plus coûteux reviendront ici en problèmes.
mistakes-done = C’étaient toutes vos erreurs du jour.

## Solving one

puzzle = Problème { $number }
puzzle-rated = { $name } · classé { $rating }
mistake-of = De votre partie du { $date }
mistake-back = revient { $days ->
    [one] demain
   *[other] dans { $days } jours
  }
mistake-learnt = acquis
puzzle-rating-change = classement { $change }
puzzle-home = Arrivez au but en { $moves ->
    [one] un coup
   *[other] { $moves } coups
  }
puzzle-home-text = Amenez tous les pions au but. Personne d’autre ne joue.
puzzle-so-far = Juste jusqu’ici. Il reste { $moves ->
    [one] un coup.
   *[other] { $moves } coups.
  }
puzzle-move = À { $name } de jouer
puzzle-move-text = La course est indécise. Trouvez le coup qui vous évite de prendre du retard.
puzzle-mistake-text = Vous aviez joué le coup en pointillé. Trouvez mieux.
puzzle-ringed = Jouez le pion cerclé.
puzzle-rules = Règles : { $options }.
puzzle-right = Résolu !
puzzle-right-at-last = Trouvé !
puzzle-shown = La solution
watch-again = Revoir
the-answer = La réponse
natural-move = Coup naturel
in-the-game = Dans la partie
open-in-replay = Analyser

## Hints, and wrong tries

idea-left-behind = Regardez vos pions de l’arrière.
idea-open-roads = Regardez ce qu’un rival pourrait faire ensuite.
idea-missed-chains = Il existe une suite plus longue.
idea-ladders = Pensez à une suite pour un prochain tour.
idea-wandering = Ne laissez pas un pion dériver vers le bord, ni y rester.
idea-packing = Pensez à la façon dont les derniers pions entreront au but.
puzzle-long-way = Ce chemin est plus long
puzzle-long-way-text = La fin la plus courte trouvée ensuite fait { $total ->
    [one] un coup
   *[other] { $total } coups
  } en tout. C’est faisable en { $best }.
puzzle-no-way-text = Après ce coup, il en reste trop peu.
allows-chain = { $rival } gagne alors { coach-rows } en un coup.
allows-later = { $rival } prépare alors une suite de { coach-rows }.
allows-short = Ce coup laisse passer une suite de { coach-rows }.
allows-stopped = La suite s’arrête trop tôt.
allows-too-far = La suite va trop loin. La plus longue n’est pas toujours la meilleure.
allows-no-ladder = Ensuite, votre meilleur coup { coach-when } { $otherwise ->
    [0] ne gagne rien
    [1] ne gagne qu’une rangée
   *[other] ne gagne que { $otherwise } rangées
  }. Un autre coup prépare une suite de { coach-rows }.
allows-behind = Un pion reste { coach-rows } derrière le groupe.
allows-stranded = Votre dernier pion n’a plus rien à sauter.
allows-shut-in = { $rival } peut alors enfermer un de vos pions dans son camp.
allows-strayed = Le pion s’écarte vers le bord, ce qui est un détour.
allows-edge = Un pion reste sur le côté, loin des sauts du milieu.
allows-door = Moins de pions peuvent alors entrer au but.
allows-tidying = Ce coup range le but alors que d’autres pions sont dehors.
allows-slower = Par ce chemin, on arrive plus tard.
natural-behind = Vous voilà en retard dans la course.

## Why the answer is right. $other is one of the first two.

other-natural = le coup naturel
other-played = votre coup d’alors
why-chain = Cette suite gagne { coach-rows } en un coup.
why-further = La suite va { coach-rows } plus loin que { $other }.
why-stop = Le pion s’arrête { coach-rows } plus tôt. { $uses ->
    [0] Il y est mieux placé qu’au bout de la suite.
    [one] Là, il sert de tremplin pour un autre coup.
   *[other] Là, il sert de tremplin pour { $uses } autres coups.
  }
why-road = { $rival } gagnerait { coach-rows } après { $other }. Ici, son meilleur coup { $otherwise ->
    [0] n’en gagne aucune
   *[other] en gagne { $otherwise }
  }.
why-road-later = Après { $other }, { $rival } préparerait une suite de { coach-rows }. Ici, ce tour { $otherwise ->
    [0] n’en gagne aucune
   *[other] en gagne { $otherwise } au plus
  }.
why-otherwise = Après { $other }, ce tour { $otherwise ->
    [0] n’en gagne aucune
   *[other] en gagne { $otherwise } au plus
  }.
why-ladder = Ce coup prépare une suite de { coach-rows } { coach-when }. { why-otherwise }
why-keeps-rung = Un barreau reste en place, pour une suite de { coach-rows } { coach-when }. { why-otherwise }
why-keeps-gap = Une case reste libre, pour une suite de { coach-rows } { coach-when }. { why-otherwise }
why-behind = Un pion de l’arrière avance à temps. Après { $other }, il aurait { coach-rows } de retard sur le groupe.
why-stranded = Le dernier pion peut alors sauter { coach-rows }. Après { $other }, il n’a plus rien à sauter.
why-shut-in = Après { $other }, { $rival } pourrait enfermer un de vos pions dans son camp.
why-middle = Vos pions restent plus près du milieu, là où sont les sauts, alors que { $other } s’écarte vers le bord.
why-edge = Ce coup ramène un pion du bord vers le milieu, là où sont les sauts.
why-ready = Maintenant, { $ready ->
    [one] un pion peut
   *[other] { $ready } pions peuvent
  } entrer au but. Après { $other }, { $otherwise ->
    [0] aucun
   *[other] seulement { $otherwise }
  }.
why-outside = Ce coup avance un pion encore dehors, alors que { $other } ne fait que ranger le but.
why-forward = Ce coup gagne { coach-rows }, alors que { $other } n’en gagne aucune.
why-sooner = Ce coup mène au but plus vite que { $other }.
why-shortest = { $outside ->
    [one] Il faut un coup pour rentrer le pion resté dehors.
   *[other] Il faut un coup pour rentrer chacun des { $outside } pions restés dehors.
  } { $quiet ->
    [0] Dans cet ordre, aucun n’est perdu.
    [one] Un coup de plus prépare le chemin.
   *[other] { $quiet } de plus préparent le chemin.
  } Il n’y a pas plus court.
puzzle-copied = Juste, mais vous l’aviez vue
daily-waiting = { $streak ->
        [0] Choisi pour vous
        [one] Faites-en deux jours de suite
       *[other] { $streak } jours de suite
    }
