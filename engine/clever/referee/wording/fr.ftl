# Clever at the table. Colours stand alone, as players say them, so that nothing needs inflecting.
status-paper-sheets = J’arbitre les dés et le plateau. Notez vos points sur vos feuilles.
status-pick-taken-back = Choix repris.
status-played-on = Le jeu a continué, je laisse passer.
paper-roll = { CAPITAL($dice) }.
paper-pick = { CAPITAL($dice) } choisi.
paper-resolved = C’est corrigé.
paper-cannot-see = Je ne vois pas : { $colours }. Retire ta main ; un dé tombé se relance seul.

# Options.
paper-if-thrown = Si c’est ton lancer : { $options }
paper-any = Au choix.
paper-any-last = Dernier lancer, au choix.
paper-lower-dice = Les plus petits vont au plateau.
paper-option-none = Avec { $colours }, rien ne va sur le plateau.
paper-option-some = Avec { $colours } : { $sent }.
paper-option-all = Avec { $colours } : tous les autres.
paper-options-last =
    { $count ->
        [one] Dernier dé : prends-le ou passe.
       *[other] Dernier lancer : prends un dé, les autres vont sur le plateau.
    }
paper-blue-sum = Bleu plus blanc font { $sum }.
paper-turquoise-crosses = Turquoise donne jusqu’à { $count } croix.
paper-tray-options = Sur le plateau : { $dice }.

# Prompts.
paper-prompt-dice-to-tray = Mets { $colours } sur le plateau.
paper-prompt-dice-off-tray = Retire { $colours } du plateau.
paper-prompt-turn-back =
    { $count ->
        [one] Le dé { $colours } garde sa valeur. Remets-le sur { $values }.
       *[other] Ces dés gardent leur valeur. Remets-les ainsi : { $dice }.
    }
paper-solo-tray = Mets les trois plus petits sur le plateau : { $colours }.
paper-solo-tray-tied = Mets { $colours } sur le plateau, plus { $count } parmi { $tied }.
paper-solo-tray-all-tied = Mets sur le plateau trois dés parmi { $tied }.

# Fouls: what is wrong, then how to mend it.
paper-foul-lower-die-thrown = Un dé plus petit que le dé choisi ne se relance pas. Mets { $dice } sur le plateau.
paper-foul-wrong-die-on-tray = Seuls les dés plus petits que le dé choisi vont sur le plateau. Reprends { $dice } pour le prochain lancer.
paper-foul-tray-die-thrown = Les dés du plateau y restent. Remets { $dice } sur le plateau.
paper-foul-picked-die-thrown = Un dé choisi ne se relance pas. Remets { $dice } sur ta feuille.
paper-foul-die-left-out =
    { $count ->
        [one] Le dé { $colours } n’a pas été lancé. Lance-le maintenant.
       *[other] Les dés { $colours } n’ont pas été lancés. Lance-les maintenant.
    }
paper-foul-die-turned = Un dé garde la valeur obtenue. Remets { $dice }.
paper-foul-two-dice-picked = Tu as pris { $dice }. Garde un seul dé par lancer et remets l’autre.
paper-foul-second-pick-kept = On ne prend qu’un dé par lancer. Retire { $colours } de ta feuille et lance maintenant.
paper-foul-wrong-solo-tray = Les trois plus petits dés vont sur le plateau, les autres sur ta feuille. Déplace { $dice }.
paper-foul-no-roll-left = Tes trois lancers sont finis. Mets { $dice } sur le plateau.

# When it may be a foul.
paper-doubt-thrown = Je ne sais pas s’il fallait lancer { $colours }. Vérifie, ou continue.
paper-doubt-placed = Je ne sais pas si ceci est bien placé : { $dice }. Vérifie, ou continue.

# Turns.
paper-next-turn = Ensuite : { $player }.
paper-next-round = Manche { $round } : { $player }.
paper-last-round = Dernière manche : { $player }.
paper-solo-turn = Maintenant le tour passif : lance les six dés.
paper-game-over = C’était le dernier tour. Utilisez les dés supplémentaires et les jokers qui vous restent.

status-resumed = Je reprends le tour là où il en était.
paper-mismatch-lay = Le lancer était { $dice }. Remets les dés ainsi, ou continue avec les dés tels quels.
paper-mismatch-throw = Lance les dés à lancer, ou continue avec les dés tels quels.
paper-mismatch-pick = Remets le dé, ou continue.
paper-undone-pick = le choix du dé { $colour }.
status-rematch = C’est une nouvelle partie, avec les mêmes joueurs.
paper-foul-no-reroll-left = Tu ne peux plus relancer. Remets les dés sur { $dice } et prends-en un.
paper-foul-pick-fits-nowhere = { CAPITAL($dice) } ne va nulle part sur ta feuille. Remets-le et choisis à nouveau.

kept-fits = { CAPITAL($colour) } : { $places }.
kept-any-row = ligne { $rows }
kept-place-gains = { $place } ({ $gains })
kept-fits-joker = Seulement avec un joker : { $colours }.
kept-fits-nowhere = Pas de place pour { $colours }.
kept-not-entered = Le dé { $colour } n’allait nulle part, donc { $player } n’inscrit rien.
kept-waiting = { $player }, ta feuille attend encore une réponse.
kept-ask-passive = { $player } : quel dé du tour de { $active } ?
kept-ask-reroll-or-pass = { $player } : as-tu relancé ou passé ?
kept-ask-unseen-pick = { $player } : j’ai manqué ton dernier choix. Lequel était-ce ?
kept-ask-unread = Je n’ai pas vu la valeur de : { $colours }.
kept-answer-unread = la saisir

kept-guide-pick = Cherche le dé { $colours } et pose-le sur ta feuille.
kept-guide-tray = Mets maintenant le dé { $colours } sur le plateau.
kept-guide-fetch = Le dé { $colours } reste en jeu. Remets-le avec les autres.
kept-guide-throw = C’est tout. Lance { $colours }.
kept-named-pick = C’est le dé { $colours } : ton choix.
kept-named-tray = C’est le dé { $colours } : pour le plateau.
kept-named-stays = C’est le dé { $colours } : il reste en jeu.

kept-score = { $player } { $total }
kept-scores = Scores : { $scores }.
kept-unspent = { $player } a encore { $left }.
kept-extras =
    { $count ->
        [one] un dé supplémentaire
       *[other] { $count } dés supplémentaires
    }
kept-jokers =
    { $count ->
        [one] un joker
       *[other] { $count } jokers
    }
kept-ask-end = Tout le monde a fini ?
kept-answer-end = terminer la partie
kept-paper-total = { $player } a { $total }, dont { $foxes } pour les renards.
kept-ended = La partie est finie.
kept-paper-due = Saisissez les zones et les renards des feuilles papier pour savoir qui gagne.
kept-stars = Étoiles : { $stars } sur 5.
kept-winners =
    { $count ->
        [one] { $players } gagne.
       *[other] { $players } se partagent la victoire.
    }

refusal-no-throw-lies = Il n’y a pas de lancer où choisir pour l’instant.
refusal-die-not-thrown = Le dé { $die } n’était pas dans ce lancer.
refusal-pick-lies = Le dé { $die } a été pris. Remets-le d’abord.
refusal-other-die-picked = J’ai vu prendre le dé { $die }. Dis où il s’inscrit.
refusal-not-as-seen = Cela ne correspond pas à ce que j’ai vu. Réponds à la question en cours, ou annule.
refusal-camera-reads-dice = Je lis les dés sur la table. Si j’en ai mal lu un, corrige-le.
