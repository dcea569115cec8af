## Commencer une partie à distance

play-elsewhere = Amis à distance
play-elsewhere-note = Envoyez un lien et jouez, où qu’ils soient.
way-live = En direct
way-link = Par lien
way-live-note = Vos amis ouvrent l’invitation et prennent place. Les coups arrivent d’eux-mêmes et, sans pendule, une partie peut durer des semaines.
way-link-note = Après chaque coup, vous envoyez un lien par message ou par courriel. Vous avez la place de la première personne.
site-address = Adresse de votre site Pegstar
site-note = Les liens que vous envoyez y mènent, et s’ouvrent ainsi dans un navigateur.
server-needed = Le jeu en direct demande un serveur Pegstar. Tapez son adresse, ou collez l’invitation de quelqu’un qui en a un.
no-server-there = Aucun serveur Pegstar ne répond à cette adresse.
clock = Pendule
no-clock = Sans pendule
clock-name = { $minutes } min + { $seconds } s par coup
friends-rules = Plateau et règles
friends-needed = Il faut au moins deux personnes.
make-table = Créer la table
begin-by-link = Commencer la partie

## Par lien

send-move = Envoyer mon coup
send-again = Renvoyer
open-reply = Coller la réponse
status-send = Envoyez votre coup
send-link = Envoyer le lien
status-send-link = Envoyez le lien
status-waiting-for = On attend { $name }
link-copied = Le lien est copié. Collez-le dans un message.
link-own = C’est le lien que vous avez envoyé. C’est aux autres de l’ouvrir.
link-again = Vous avez déjà ouvert ce lien. Rien n’a changé.
link-old = Ce lien est ancien : { $moves ->
        [0] la partie a continué
        [one] un autre coup a été joué
       *[other] { $moves } autres coups ont été joués
    } depuis. Voici la partie actuelle.
link-unrelated = Ce lien porte le numéro d’une de vos parties, mais avec d’autres joueurs ou un autre départ. Votre partie est inchangée.
link-differs-title = Ce lien ne suit pas votre partie
link-differs = À partir du tour { $round }, il raconte une autre partie que cet appareil. Quelqu’un a peut-être répondu à un ancien lien. Annuler laisse votre partie telle quelle. Si vous suivez le lien, votre version est gardée en variante.
link-plays-for-you = Il contient des coups à vous qui n’ont pas été joués sur cet appareil. Suivez-le si vous les avez joués ailleurs. Annuler laisse votre partie telle quelle.
link-follow = Suivre le lien
who-are-you = Qui êtes-vous ?
who-are-you-note = { $name } vous envoie une partie. La question n’est posée qu’une fois.
i-am = Je suis { $name }

## En direct

lobby-connecting = Connexion…
lobby-waiting = On attend les joueurs
lobby-invited = On vous invite à jouer
lobby-note = Avec ce lien ou ce code, chacun peut prendre une place libre ou regarder. Vous pouvez quitter cette page : la table attend.
lobby-loopback = Cette adresse ne marche que sur cet ordinateur. Pour inviter d’autres appareils, utilisez l’adresse du serveur sur votre réseau.
qr-code = L’invitation en code QR
your-name = Votre nom
take-seat = Prendre place
free-seat = Place libre
a-computer = Ordinateur
send-invitation = Envoyer l’invitation
start-with-computers = Ajouter des ordinateurs
leave-table = Quitter la table
invitation-damaged = Cette invitation est abîmée ou tronquée. Redemandez-la.
connected = En ligne
away = Hors ligne
who-is-connected = En ligne : { $name }
who-is-away = Hors ligne : { $name }
watching = Vous regardez
status-sending = Envoi…
status-gone = N’est plus sur le serveur
title-your-move = À vous · Pegstar
live-your-move-in = À vous de jouer : { $game }
take-back = Annuler mon coup ?
invite-watchers = Inviter à regarder
agree = Accepter
decline = Refuser
withdraw = Laisser tomber
offer-take-back = { $name } demande à reprendre un coup.
offer-rematch = { $name } demande une revanche.
offer-waiting = On attend une réponse : { $name }.
accept-rematch = Accepter
rematch-asked = Revanche proposée
go-to-rematch = Aller à la revanche
live-abandoned = { $name } n’a pas joué depuis longtemps.
live-claim = Déclarer son forfait
live-replace = Mettre un ordinateur
live-keep = La garder dans la bibliothèque
ended-out-of-time = { $name } a perdu au temps.
ended-abandoned = { $name } a cessé de jouer et perd par forfait.
ended-replaced = { $name } a cessé de jouer, et un ordinateur a pris sa place.
ended-out-of-time-you = Vous avez perdu au temps.
ended-abandoned-you = Vous n’avez pas joué depuis longtemps, et perdez par forfait.
ended-replaced-you = Vous n’avez pas joué depuis longtemps, et un ordinateur a pris votre place.
live-unreachable = Le serveur est injoignable pour l’instant.
live-gone = Le serveur n’a pas cette partie. Elle a peut-être expiré.
live-full = Toutes les places sont prises. Vous pouvez regarder.
live-no-seat = Le serveur ne connaît pas votre place dans cette partie.
live-too-late = La partie avait changé avant l’arrivée de votre demande, qui est restée sans effet.
live-too-many-games = Le serveur ne peut pas garder d’autre partie pour vous en ce moment.
live-busy = Le serveur est occupé pour l’instant.
live-refused = Le serveur a refusé : { $reason }
remove-game = Retirer cette partie…
remove-title = Retirer cette partie de l’accueil ?
remove-detail = Ses coups restent dans la bibliothèque. Les autres ne sont pas prévenus : pour finir la partie pour eux, abandonnez plutôt.
remove-confirm = La retirer
moved-title = Le serveur a-t-il changé d’adresse ?
moved-detail = Vous avez pris place sur { $old }, et cette invitation mène à { $new }. Ne changez que si vous faites confiance à cette adresse, car elle pourra jouer à votre place.
moved-confirm = Prendre la nouvelle adresse
send-result = Envoyer le résultat
result-unsent = Les autres ne le savent pas encore.
link-first = { $name } joue avec vous par lien. Après chaque coup, renvoyez un lien.
link-answered = Vous avez déjà répondu à ce lien, mais votre coup n’est pas encore envoyé.
live-overdue = Vous n’avez pas joué depuis longtemps : les autres peuvent vous déclarer forfait.
stop-waiting = Ne plus attendre…
claim-title = Ne plus attendre ce coup ?
claim-detail = Déclarée forfait, la personne absente perd la partie. Un ordinateur peut aussi prendre sa place.
taken-back = Le coup a été repris.
not-taken-back = Le coup est maintenu.
no-rematch = Pas de revanche pour l’instant.
