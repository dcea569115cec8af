## Starting a game

new-game = Nouvelle partie
play-button = JOUER
continue-button = CONTINUER
continue-note = Votre partie en cours, après { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }. Si vous en commencez une autre, elle reste dans Revoir.
first-time = Vous découvrez les dames chinoises ? La leçon dure une minute.
take-lesson = Suivre la leçon
difficulty = Difficulté
opponents = Adversaires
computers = { $count ->
        [one] 1 ordinateur
       *[other] { $count } ordinateurs
    }
custom-game = Partie sur mesure
how-to-play = Comment jouer
play-from-here = Jouer d’ici
not-counted = Ne compte pas dans les statistiques
players = Joueurs
seat = Place { $seat }
seat-colour = La place { $seat } joue { $colour } : changer de couleur
who-starts = Qui commence
starts = { $name } commence
preset-standard = Jeu classique
preset-1983 = Le jeu de 1983

## Playing

score-home = Arrivés : { $home }
score-rivals = Arrivés : { $home }  ·  meilleur rival : { $best }
score-solo = Arrivés : { $home }  ·  { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
score-leader = En tête : { $name }, { $home }
score-nobody = Aucun pion n’est arrivé
status-your-move = À vous de jouer
status-to-move = Au tour de { $name }
status-thinking = { $name } réfléchit…
status-confirm = Touchez encore pour confirmer
status-paused = En pause
player-home = { $name } : { $home } pions arrivés sur { $pegs }
partner = avec { $name }
place = rang { $place }
skipped = Aucun coup possible pour { $name } : le tour passe.
no-blocking = Règle anti-blocage : les pions jamais sortis de leur camp comptent comme cases remplies pour { $name }.
stall-warning = Personne n’avance. Dans { $rounds ->
        [one] un tour
       *[other] { $rounds } tours
    }, le plus proche du but gagne.
one-move = Un seul coup
resign = Abandonner
resign-confirm = Vraiment ? Ce sera une défaite
sound = Son
game-gone = Cette partie n’est plus dans la bibliothèque.
thinker-failed = Le moteur échoue sans cesse. Ouvrez le menu et reprenez pour réessayer.

## Results

results = Résultats
verdict-you-win = Vous gagnez !
verdict-wins = { $name } { $count ->
        [one] gagne
       *[other] gagnent
    }
verdict-draw = Partie nulle
verdict-given-up = Abandon
verdict-solo = Arrivée en { $moves ->
        [one] un coup
       *[other] { $moves } coups
    }
ended-resigned = { $name } a abandonné.
ended-no-blocking = La règle anti-blocage a tranché : le but de { $name } est plein, et les autres pions y comptent comme cases remplies.
ended-stalled = La partie s’est enlisée : aucun progrès en 30 tours, ou plus aucun coup possible. Au plus près du but : { $name }.
ended-draw = La partie s’est enlisée : aucun progrès en 30 tours, ou plus aucun coup possible, et les premiers sont à égalité.
results-yours = vos pions arrivés
results-theirs = { $count ->
        [one] ceux de l’ordinateur
       *[other] ceux du meilleur rival
    }
results-moves = Vous avez joué { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } contre { $opponents ->
        [one] un adversaire
       *[other] { $opponents } adversaires
    }.
standing = { $name } : { $home } au but, { $moves } coups
statistics = Statistiques
statistics-opponents = { $count } × { $levels }
statistics-assisted = avec annulation ou indice
statistics-played = jouées
statistics-won = gagnées
statistics-streak = série
statistics-fewest = record de coups
statistics-your-best = votre record
statistics-best-known = record connu
statistics-wins = Victoires de { $name } : { $wins }
