# Clever with paper sheets. Colours stand alone, as players say them, so that nothing needs inflecting.
status-paper-sheets = J’arbitre les dés et le plateau. Notez vos points sur vos feuilles.
status-not-saved = Cette partie n’est pas enregistrée. { $why }
record-no-paper-game = Aucune partie inachevée sur papier n’est enregistrée.
status-pick-taken-back = Choix repris.
status-played-on = Vous avez continué, je laisse passer.
paper-roll = { CAPITAL($dice) }.
paper-pick = Choix : { $dice }.
paper-resolved = C’est corrigé.
paper-cannot-see = Je ne vois pas : { $colours }. Retirez votre main ; un dé tombé se relance seul.

# Options.
paper-options = { $sentences }
paper-if-thrown = Si c’est votre lancer : { $options }
paper-option-none = Avec { $colours }, rien ne va sur le plateau.
paper-option-some = Avec { $colours } : { $sent }.
paper-option-all = Avec { $colours } : tous les autres.
paper-options-last =
    { $count ->
        [one] Dernier dé : prenez-le ou passez.
       *[other] Dernier lancer : prenez un dé, les autres vont sur le plateau.
    }
paper-blue-sum = Bleu plus blanc font { $sum }.
paper-turquoise-crosses = Turquoise donne jusqu’à { $count } croix.
paper-tray-options = À choisir sur le plateau : { $dice }.

# Prompts.
paper-prompt-dice-to-tray = Mettez { $colours } sur le plateau.
paper-prompt-dice-off-tray = Retirez { $colours } du plateau.
paper-prompt-turn-back =
    { $count ->
        [one] Le dé { $colours } garde sa valeur. Remettez-le sur { $values }.
       *[other] Ces dés gardent leur valeur. Remettez-les ainsi : { $dice }.
    }
paper-solo-tray = Mettez les trois plus petits sur le plateau : { $colours }.
paper-solo-tray-tied = Mettez { $colours } sur le plateau, plus { $count } parmi { $tied }.
paper-solo-tray-all-tied = Mettez sur le plateau trois dés parmi { $tied }.

# Fouls: what is wrong, then how to mend it.
paper-foul-lower-die-thrown = Un dé plus petit que le dé choisi ne se relance pas. Mettez { $dice } sur le plateau.
paper-foul-wrong-die-on-tray = Seuls les dés plus petits que le dé choisi vont sur le plateau. Reprenez { $dice } pour le prochain lancer.
paper-foul-tray-die-thrown = Les dés du plateau y restent. Remettez { $dice } sur le plateau.
paper-foul-picked-die-thrown = Un dé choisi ne se relance pas. Remettez { $dice } sur votre feuille.
paper-foul-die-left-out =
    { $count ->
        [one] Le dé { $colours } n’a pas été lancé. Lancez-le maintenant.
       *[other] Les dés { $colours } n’ont pas été lancés. Lancez-les maintenant.
    }
paper-foul-die-turned = Un dé garde la valeur obtenue. Remettez { $dice }.
paper-foul-two-dice-picked = Vous avez pris { $dice }. Gardez un seul dé par lancer et remettez l’autre.
paper-foul-second-pick-kept = On ne prend qu’un dé par lancer. Retirez { $colours } de votre feuille et lancez maintenant.
paper-foul-wrong-solo-tray = Les trois plus petits dés vont sur le plateau, les autres sur votre feuille. Déplacez { $dice }.
paper-foul-no-roll-left = Vos trois lancers sont finis. Mettez { $dice } sur le plateau.

# When it may be a foul.
paper-doubt-thrown = Je ne sais pas s’il fallait lancer { $colours }. Vérifiez, ou continuez.
paper-doubt-placed = Je ne sais pas si ceci est bien placé : { $dice }. Vérifiez, ou continuez.

# Turns.
paper-next-turn = Ensuite : { $player }.
paper-next-round = Manche { $round } : { $player }.
paper-last-round = Dernière manche : { $player }.
paper-solo-turn = Maintenant le tour passif : lancez les six dés.
paper-game-over = C’était le dernier tour. Utilisez vos dés supplémentaires et vos jokers, puis comptez vos points.
