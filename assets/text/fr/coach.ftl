## What the coach says

mark-inaccuracy = Imprécision
mark-mistake = Erreur
mark-blunder = Gaffe

## Parts of the coach's sentences. $hole is where the better move ends; $peg and $ring are the ringed peg and its hole.
## $peg begins with "le", so it never follows "de" or "à".

coach-green-hole = la case verte
coach-ringed-peg = le pion cerclé
coach-ringed-hole = la case cerclée
coach-named-peg = le pion en { $hole }
# The mover, before a participle. Only verbs that take "avoir" follow, as a name has no known gender.
coach-who = { $you ->
    [yes] Vous avez
   *[no] { $name } a
  }
coach-who-could = { $you ->
    [yes] Vous pouviez
   *[no] { $name } pouvait
  }
coach-rival-can = { $rivalIsYou ->
    [yes] vous pouvez
   *[no] { $rival } peut
  }
coach-rival-had = { $rivalIsYou ->
    [yes] vous aviez
   *[no] { $rival } avait
  }
coach-rival-best = { $rivalIsYou ->
    [yes] votre meilleur coup
   *[no] le meilleur coup pour { $rival }
  }
coach-rows = { $rows ->
    [one] { $rows } rangée
   *[other] { $rows } rangées
  }
coach-when = { $turns ->
    [1] au tour suivant
   *[other] { $turns } tours plus tard
  }
coach-would-gain = { $otherwise ->
    [0] n’en gagnerait aucune
    [1] n’en gagnerait qu’une
   *[other] n’en gagnerait que { $otherwise }
  }
coach-now-at-most = { $otherwise ->
    [0] Après le coup joué, ce tour-là n’en gagne aucune.
   *[other] Après le coup joué, ce tour-là en gagne { $otherwise } au plus.
  }
coach-move-gains = { $backwards ->
    [yes] Le coup joué recule { $played ->
        [one] d’une rangée
       *[other] de { $played } rangées
      }.
   *[no] Le coup joué { $played ->
        [0] n’avance pas
        [one] ne gagne qu’une rangée
       *[other] ne gagne que { $played } rangées
      }.
  }
coach-habit-cost = En tout, cela a coûté { $cost }.

## Why a move was worse: a headline, and its text

reason-missed-chain = { coach-who } manqué une série de sauts
reason-missed-chain-text = { $peg } pouvait sauter jusqu’à { $hole } et gagner { coach-rows }. { coach-move-gains }
reason-stopped-short = { coach-who } arrêté le pion trop tôt
reason-stopped-short-text = Le pion pouvait continuer à sauter jusqu’à { $hole }, et gagner encore { coach-rows }.
reason-hopped-too-far = { coach-who } sauté trop loin
reason-hopped-too-far-text = Mieux valait s’arrêter { coach-rows } plus tôt, sur { $hole }. { $uses ->
    [0] Aller le plus loin possible n’est pas toujours le mieux.
    [one] Là, le pion sert de tremplin pour un autre coup.
   *[other] Là, le pion sert de tremplin pour { $uses } autres coups.
  }
reason-road-unblocked = { coach-who } laissé une route ouverte
reason-road-unblocked-text = { coach-rival-can } maintenant gagner { coach-rows } d’un coup. Un pion sur { $hole } fermerait cette route : { coach-rival-best } { coach-would-gain }.
reason-road-moved-peg = { coach-who } offert un tremplin
reason-road-moved-peg-text = { coach-rival-can } maintenant sauter par-dessus { $peg } et gagner { coach-rows }. Avec le bon coup, { coach-rival-best } { coach-would-gain }.
reason-road-vacated-hole = { coach-who } ouvert une route
reason-road-vacated-hole-text = Ce pion barrait une route. Maintenant que { $ring } est libre, { coach-rival-can } gagner { coach-rows }. Avec le bon coup, { coach-rival-best } { coach-would-gain }.
reason-road-unmoved-peg = { coach-who } laissé une route ouverte
reason-road-unmoved-peg-text = { coach-rival-can } sauter par-dessus { $peg } et gagner { coach-rows }. Si ce pion allait sur { $hole }, { coach-rival-best } { coach-would-gain }.
reason-opened-later = { coach-who } laissé un rival préparer ses sauts
reason-opened-later-text = Après un coup de préparation, { coach-rival-can } gagner { coach-rows }. Avec le bon coup, ce tour-là { coach-would-gain }.
reason-missed-stone = { coach-who } manqué une échelle
reason-missed-stone-text = Un pion sur { $hole } sert de tremplin : { coach-when }, un autre saute par-dessus et gagne { coach-rows }. { coach-now-at-most }
reason-missed-run-up = { coach-who } oublié de prendre de l’élan
reason-missed-run-up-text = Depuis { $hole }, { $peg } pouvait sauter { coach-when } et gagner { coach-rows }. { coach-now-at-most }
reason-missed-clearing = { coach-who } laissé un pion dans le passage
reason-missed-clearing-text = Mettre { $peg } sur { $hole } libère le passage pour gagner { coach-rows } { coach-when }. { coach-now-at-most }
reason-broke-ladder = { coach-who } cassé une échelle
reason-broke-ladder-text = Si ce pion restait sur { $ring }, un autre pouvait sauter par-dessus { coach-when } et gagner { coach-rows }. { coach-now-at-most }
reason-blocked-ladder = { coach-who } bouché une échelle
reason-blocked-ladder-text = En laissant { $ring } libre, on pouvait gagner { coach-rows } { coach-when }. { coach-now-at-most }
reason-left-behind = { coach-who } laissé un pion à la traîne
reason-left-behind-text = Le coup joué laisse { $peg } avec { coach-rows } de retard sur le groupe. Les derniers n’ont bientôt plus rien à sauter : il était temps de le jouer sur { $hole }.
reason-stranded = { coach-who } isolé un pion
reason-stranded-text = { $peg } est à l’arrière, et ne peut pas sauter vers l’avant. Avec le bon coup, il pouvait gagner { coach-rows } au tour suivant.
reason-shut-in = { coach-who } laissé enfermer un pion
reason-shut-in-text = { $peg } est encore dans son camp, et { coach-rival-can } maintenant lui barrer la sortie. Le bon coup ne le permet pas.
reason-strayed = { coach-who } dévié vers le bord
reason-strayed-text = { $peg } est maintenant à { $holes } cases du milieu de la route. Le bord est un détour, et la plupart des sauts sont au milieu.
reason-left-on-edge = { coach-who } laissé un pion à l’écart
reason-left-on-edge-text = { $peg } est à { $holes } cases du milieu de la route, où sont la plupart des sauts. Le mettre sur { $hole } l’en rapproche.
reason-packed-badly = { coach-who } rangé dans le mauvais ordre
reason-packed-badly-text = Avec le bon coup, { $ready ->
    [one] un pion peut
   *[other] { $ready } pions peuvent
  } entrer dans le but. Après le coup joué, { $otherwise ->
    [0] aucun ne le peut
    [one] un seul le peut
   *[other] seuls { $otherwise } le peuvent
  }.
reason-packed-too-soon = { coach-who } rangé trop tôt
reason-packed-too-soon-text = Ce pion était déjà arrivé, et { $outside ->
    [one] un autre est
   *[other] { $outside } autres sont
  } encore dehors. Mieux valait avancer { $peg } sur { $hole }.
reason-longer-finish = { coach-who } pris le chemin le plus long
reason-longer-finish-text = { coach-who-could } finir en { $best ->
    [one] un coup, sur { $hole }
   *[other] { $best } coups, en jouant d’abord sur { $hole }
  }. { $proven ->
    [yes] Par ce chemin, il en faut { $now }.
   *[no] Par ce chemin, la plus courte fin trouvée en demande { $now }.
  }
reason-went-back = { coach-who } reculé
reason-went-back-text = { coach-move-gains } Le bon coup, sur { $hole }, gagne { coach-rows }.
reason-went-sideways = { coach-who } joué de côté
reason-went-sideways-text = { coach-move-gains } Le bon coup, sur { $hole }, gagne { coach-rows }.
reason-none = Il y avait mieux
reason-none-text = Le coach n’a pas trouvé de raison simple. Jouez les deux suites pour voir ce qui change.
coach-too-close = Trop loin du but pour juger

## What is good about a move

merit-finishes = Le chemin du but
merit-finishes-text = { $moves ->
    [one] Jouer sur { $hole } termine la course.
   *[other] Jouer sur { $hole } permet de finir en { $moves } coups.
  }
merit-chain = Une longue série de sauts
merit-chain-text = Sauter jusqu’à { $hole } gagne { coach-rows }.
merit-shuts-road = Une route à fermer
merit-shuts-road-text = { coach-rival-had } { coach-rows } à gagner avec { $peg }. Après le coup sur { $hole }, { coach-rival-best } { $left ->
    [0] n’en gagne aucune
    [1] n’en gagne qu’une
   *[other] n’en gagne que { $left }
  }.
merit-stone = Une échelle à construire
merit-stone-text = Un pion sur { $hole } sert de tremplin : au tour suivant, un autre peut sauter par-dessus et gagner { coach-rows }.
merit-run-up = Prendre de l’élan
merit-run-up-text = Depuis { $hole }, le pion peut sauter au tour suivant et gagner { coach-rows }.
merit-clearing = Un passage à libérer
merit-clearing-text = Jouer sur { $hole } libère le passage pour gagner { coach-rows } au tour suivant.
merit-brings-up = Le dernier pion d’abord
merit-brings-up-text = Jouer sur { $hole } fait avancer le dernier pion, pour qu’il ne reste pas à la traîne.
merit-enters-target = Dans le but
merit-enters-target-text = Jouer sur { $hole } fait entrer un pion de plus dans le but.
merit-makes-room = De la place pour les autres
merit-makes-room-text = Jouer sur { $hole } pousse un pion vers le fond du but, et libère une case plus près de l’entrée.
merit-centres = Vers le milieu
merit-centres-text = Jouer sur { $hole } rapproche un pion du milieu de la route, où sont la plupart des sauts.
merit-advances = Un coup solide
merit-advances-text = Jouer sur { $hole } gagne { coach-rows }.
merit-looks-ahead = Un coup tranquille
merit-looks-ahead-text = Jouer sur { $hole } n’avance pas tout de suite, mais c’est ce qui rapporte le plus quelques coups plus tard.
merit-hard-to-find = Difficile à trouver
merit-hard-to-find-text = Un autre coup va plus loin, mais celui-ci est le meilleur : tout autre perd au moins { $margin }.
praise-shut-road = { coach-who } fermé une route
praise-found = { coach-who } trouvé le meilleur coup

## Habits

habit-one-peg = { coach-who } fait attendre un pion
habit-one-peg-text = { $peg } a attendu à l’arrière. Du tour { $first } au tour { $last }, le jouer était { $times } fois le meilleur coup. { coach-habit-cost }
habit-left-behind = { coach-who } souvent laissé des pions à la traîne
habit-left-behind-text = { $times } fois, il fallait d’abord aider un pion de l’arrière. { coach-habit-cost }
habit-open-roads = { coach-who } souvent laissé des routes ouvertes
habit-open-roads-text = { $times } fois, un coup a permis une longue série de sauts à un rival. { coach-habit-cost }
habit-missed-chains = { coach-who } souvent manqué des sauts
habit-missed-chains-text = { $times } fois, il y avait une plus longue série de sauts à jouer. { coach-habit-cost }
habit-ladders = { coach-who } souvent manqué des échelles
habit-ladders-text = { $times } fois, un autre coup construisait ou gardait une échelle. { coach-habit-cost }
habit-wandering = { coach-who } souvent quitté le droit chemin
habit-wandering-text = { $times } fois, un pion est parti de côté ou en arrière, ou est resté sur le bord. { coach-habit-cost }
habit-packing = { coach-who } perdu du temps à l’arrivée
habit-packing-text = { $times } fois, il y avait une façon plus rapide de remplir le but. { coach-habit-cost }
theme-left-behind = Pions à la traîne
theme-open-roads = Routes laissées ouvertes
theme-missed-chains = Sauts manqués
theme-ladders = Échelles manquées ou cassées
theme-wandering = Pions hors de la route
theme-packing = Rangement du but

## A reason beside another board than its own

board-played-text = { $backwards ->
    [yes] Le coup joué recule { $played ->
        [one] d’une rangée
       *[other] de { $played } rangées
      }.
   *[no] Le coup joué { $played ->
        [0] n’avance pas
        [one] gagne une rangée
       *[other] gagne { $played } rangées
      }.
  } { $rows ->
    [0] Le bon coup se termine sur { $hole }.
   *[other] Le bon coup, sur { $hole }, gagne { coach-rows }.
  }
board-better-road-text = Avec le bon coup, sur { $hole }, la route perd ses rangées : { coach-rival-best } { coach-would-gain }.
board-better-later-text = Avec le bon coup, sur { $hole }, il y a moins de rangées à prendre dans deux tours : { coach-rival-best } { coach-would-gain }.
board-better-shut-in-text = Le bon coup, sur { $hole }, évite que { $peg } soit enfermé.
board-better-strayed-text = Le bon coup, sur { $hole }, finit plus près du milieu de la route, où sont la plupart des sauts.
board-supposing = { $count ->
    [one] { $text } Cela suppose le coup tracé en pâle.
   *[other] { $text } Cela suppose les coups tracés en pâle.
  }

## The story of a game. $form is you, single or pair; $when is a round or several.

# A side, before a participle that takes "avoir".
told-who = { $form ->
    [you] Vous avez
    [pair] { $name } ont
   *[other] { $name } a
  }
told-whom = { $form ->
    [you] vous
   *[other] { $name }
  }
told-round = au tour { $round }
told-rounds = du tour { $first } au tour { $last }
told-steps = { $steps ->
    [one] un pas
   *[other] { $steps } pas
  }
told-from-the-start = { told-who } mené dès le départ, et nettement à partir du tour { $round }.
told-turned = { told-who } renversé la course { $when }, puis gardé la tête.
told-pulled-ahead = { told-who } creusé l’écart { $when }, puis gardé la tête.
told-gradual = { told-who } pris la tête au tour { $round }, puis creusé l’écart peu à peu.
told-close = La course a été serrée jusqu’au bout.
told-still-close = La course était encore serrée au tour { $round }.
told-stalled = La course s’est enlisée à partir du tour { $round }, et la règle d’enlisement y a mis fin.
told-slip = Aucun coup n’a coûté plus que celui du tour { $round }, qui a perdu { $cost }.
told-spell = { told-whom } { $when }
told-spells = La course a été menée par { $spells }.
told-fewer-slips = { told-who } gagné en se trompant moins : les erreurs ont coûté { $cost }, contre { $other } pour { $rival }.
told-no-straggler = { told-who } gagné sans pion à la traîne : au tour { $round }, le dernier était à { told-steps } du but, et chaque rival en avait un à { $others } ou plus.
told-sprint = { told-who } gagné à la vitesse, avec { coach-rows } à partir du tour { $round } ; aucun rival n’en a gagné plus de { $others }.
told-mistake = { told-who } perdu { $cost } sur une seule erreur, au tour { $round }.
told-roads-shut = { $times ->
    [one] { told-who } vu une série de { coach-rows } réduite à { $left } par { $rival } au tour { $round }.
   *[other] { told-who } trouvé la route fermée { $times } fois, surtout par { $rival } au tour { $round } : une série de { coach-rows } a été réduite à { $left }.
  }
told-straggler = { told-who } laissé un pion à la traîne : il était encore à { told-steps } du but quand la course a été gagnée.
told-target-taken = { told-who } joué { $turns } fois avec un pion adverse dans le but, encore laissé là par { $rival } au tour { $round }.

## The graph of a race between three or more

coach-race-graph = Graphique de la course : l’avance de chaque camp sur la moyenne
