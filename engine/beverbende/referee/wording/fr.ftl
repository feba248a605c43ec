# What may be done now.
table-cards-ready = Prêt. Distribuez les cartes, et retournez-en une.
table-deal = Manche { $round } : distribuez { $size } cartes à chacun, et retournez-en une.
table-deal-again = Redistribuez.
table-look = Regardez vos deux cartes extérieures.
table-anyone = Commence qui veut.
table-turn = { $player }, à toi.
table-last-turn = Dernier tour pour { $player }.
table-take-or-draw = Prends { $top }, ou pioche.
table-draw = Pioche une carte.
table-draw-again =
    { $count ->
        [one] Pioche ta deuxième carte.
       *[other] Pioche encore. Si tu défausses cette carte sans l’utiliser, tu en pioches une autre.
    }
table-use-spiek = Espionner : tu peux regarder une de tes cartes.
table-use-ruil = Échanger : tu peux échanger une de tes cartes contre celle d’un autre joueur, sans regarder.
table-reveal = La manche est finie. Retournez toutes les rangées.
table-replace = Remplacez chaque carte action par une carte de la pioche, jusqu’à obtenir un nombre.
table-discarded = Sur la défausse : { $top }.
table-must-replace = La carte { $top } a quitté la défausse. Elle doit remplacer une carte de ta rangée.

# The record.
table-as-it-lies = Je prends la table telle qu’elle est, avec la carte { $top } sur la défausse.
table-taken-back = J’annule le dernier coup.
table-taken-back-too = Et celui d’avant.
table-noted = C’est noté.
table-corrected = La carte est corrigée.
table-points = { $player } { $points }
table-round-scores = Manche { $round } : { $scores }.
table-totals = Au total : { $scores }.
table-winners =
    { $count ->
        [one] { $players } gagne !
       *[other] { $players } gagnent ensemble !
    }

# Doubts and questions.
table-unclear-move = Je n’ai pas bien vu ce coup.
table-unclear-card = Je lis « { $face } », mais pas nettement. Corrigez-moi si c’est une autre carte.
table-unread-top = Je ne peux pas lire la carte de la défausse. Posez-la bien droite, à l’abri des reflets.
table-unread-row = { $player }, je ne peux pas lire toute ta rangée. Écarte les cartes, à l’abri des reflets.
table-unread-round = Les cartes sont redistribuées, mais je n’ai pas vu toutes les rangées de la dernière manche. Entrez ce qui manque.
table-whose-turn = Était-ce le tour de { $player } ? J’ai peut-être manqué un coup, alors je reprends d’ici.
table-lost-track = Quelque chose m’a échappé, et je ne sais plus où est chaque carte.
table-no-knock = Une rangée est retournée, et je n’ai entendu personne toquer.
table-ended-early = Les rangées sont retournées avant le dernier tour de chacun. Je les compte telles quelles.
table-rows-differ = Je vois { $rows } rangées, pour { $players } joueurs. Sont-elles toutes dans l’image ?
table-if-missed = Seulement si je ne l’ai pas vu. { $question }
table-ask-who-knocked = Qui a toqué ?
table-ask-knock = Qui toque ?
table-knocks = { $player } toque
table-ask-top = Quelle carte est sur la défausse ?
table-ask-places = { $player }, saisis seulement { $count ->
        [one] la place
       *[other] les places
    } { $slots }.
table-enter-top = saisir cette carte
table-no-move = ce n’était pas un coup
refusal-no-question = Aucun coup n’est douteux pour l’instant. Tu peux annuler le dernier.

# Fouls. Each says how to mend it.
table-resolved = C’est réparé. Continuez.
table-foul-row-out-of-turn = { $player }, ta rangée a changé, mais c’est à { $due } de jouer. Remets les cartes, avec la carte { $top } sur la défausse.
table-foul-swap = { $players }, vos cartes ont changé de place sans carte Échanger. Remettez-les.
table-foul-take-replaces-nothing = La carte { $top } a été prise sur la défausse : elle doit remplacer une carte de la rangée. Défausse celle-ci.
table-foul-action-from-discard-spiek = Une carte Espionner prise sur la défausse n’a pas d’effet : { $player } ne peut pas regarder. N’en dis rien, et continuez.
table-foul-action-from-discard-ruil = Une carte Échanger de la défausse n’a pas d’effet. Remettez les deux cartes à leur place.
table-foul-action-from-discard-trek2x = Une carte Piocher deux fois de la défausse n’a pas d’effet. Remets les cartes, avec la carte { $top } sur la défausse.
table-foul-action-from-row-spiek = Une carte Espionner qui sort d’une rangée n’a pas d’effet : { $player } ne peut pas regarder. N’en dis rien, et continuez.
table-foul-action-from-row-ruil = Une carte Échanger qui sort d’une rangée n’a pas d’effet. Remettez les deux cartes à leur place.
table-foul-action-from-row-trek2x = Une carte Piocher deux fois qui sort d’une rangée n’a pas d’effet. Remets les cartes, avec la carte { $top } sur la défausse.
table-foul-row-count = { $player }, ta rangée a { $count } cartes, et doit en avoir { $size }. Corrige cela.
table-foul-card-moved = { $player }, tout le monde a vu la carte { $face } aller à ta place { $slot }, et il en sort une autre. Reprends ton coup, et remets ta rangée dans l’ordre.
table-foul-card-moved-shown = { $player }, tout le monde a vu la carte { $face } aller à ta place { $slot }, et elle n’y est pas. Remets ta rangée dans l’ordre.
table-foul-turn-after-end = La manche est finie, et personne ne rejoue. Remettez les cartes, avec la carte { $top } sur la défausse.
table-foul-take-action-card = Dans cette partie, on ne peut pas prendre la carte { $top }. Remets les cartes, et pioche.
table-foul-draw-due = Après Piocher deux fois, { $player } doit piocher, et non prendre. Remets les cartes, avec la carte { $top } sur la défausse.
refusal-camera-reads-rows = Je lis les rangées sur la table : retournez-les. Pour ne donner que les points, continuez sans caméra.
