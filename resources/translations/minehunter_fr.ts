<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Mine Hunter</source>
        <translation>À propos de Mine Hunter</translation>
    </message>
    <message>
        <source>Mine Hunter {version}</source>
        <translation>Mine Hunter {version}</translation>
    </message>
    <message>
        <source>Inspired by two games of 1991: Mine Hunter for NeXTSTEP, by Michael M. Mayer, and Search and Destroy for the Atari ST, by Herb Chong. None of their text or art is used.</source>
        <translation>Inspiré de deux jeux de 1991&#xa0;: Mine Hunter pour NeXTSTEP, de Michael M. Mayer, et Search and Destroy pour Atari ST, de Herb Chong. Aucun de leurs textes ou graphismes n’est repris.</translation>
    </message>
    <message>
        <source>Built with Qt {version} and PySide6, which are under the GNU LGPL.</source>
        <translation>Réalisé avec Qt {version} et PySide6, sous licence GNU LGPL.</translation>
    </message>
    <message>
        <source>The translations were made by a language model, and no native speaker has reviewed them. To correct one, follow resources/translations/README.md in the game&apos;s source code.</source>
        <translation>Les traductions ont été faites par un modèle de langage, et aucun locuteur natif ne les a relues. Pour en corriger une, suivez resources/translations/README.md dans le code source du jeu.</translation>
    </message>
</context>
<context>
    <name>Activity</name>
    <message>
        <source>&amp;Stop</source>
        <translation>A&amp;rrêter</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Opération en cours</translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message>
        <source>Show Why</source>
        <translation>Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>leaves a proof</comment>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Other Hint</source>
        <translation>Autre indice</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Hint: a safe square</source>
        <translation>Indice&#xa0;: une case sûre</translation>
    </message>
    <message>
        <source>Open it.</source>
        <translation>Ouvrez-la.</translation>
    </message>
    <message>
        <source>Hint: safe squares</source>
        <translation>Indice&#xa0;: des cases sûres</translation>
    </message>
    <message>
        <source>Open them.</source>
        <translation>Ouvrez-les.</translation>
    </message>
    <message>
        <source>Hint: a mine</source>
        <translation>Indice&#xa0;: une mine</translation>
    </message>
    <message>
        <source>Flag it.</source>
        <translation>Marquez-la.</translation>
    </message>
    <message>
        <source>Hint: mines</source>
        <translation>Indice&#xa0;: des mines</translation>
    </message>
    <message>
        <source>Flag them.</source>
        <translation>Marquez-les.</translation>
    </message>
    <message>
        <source>Hint: a wrong flag</source>
        <translation>Indice&#xa0;: un drapeau mal placé</translation>
    </message>
    <message>
        <source>Hint: the best guess</source>
        <translation>Indice&#xa0;: le meilleur pari</translation>
    </message>
    <message>
        <source>Hint: a guess that cannot be avoided</source>
        <translation>Indice&#xa0;: un pari inévitable</translation>
    </message>
    <message>
        <source>Remove the flag, in the same way as you set it.</source>
        <translation>Retirez le drapeau comme vous l’avez posé.</translation>
    </message>
    <message>
        <source>Hint: where to look</source>
        <translation>Indice&#xa0;: où chercher</translation>
    </message>
    <message>
        <source>Choose “{button}”, above the board, or press {key}.</source>
        <translation>Choisissez «&#xa0;{button}&#xa0;», en haut, ou appuyez sur {key}.</translation>
    </message>
    <message>
        <source>Press {key} to see why.</source>
        <translation>Appuyez sur {key} pour voir pourquoi.</translation>
    </message>
    <message>
        <source>Tap “{button}”, above the board.</source>
        <translation>Touchez «&#xa0;{button}&#xa0;», au-dessus de la grille.</translation>
    </message>
    <message>
        <source>Press {key} to go on.</source>
        <translation>Appuyez sur {key} pour continuer.</translation>
    </message>
    <message>
        <source>No-guess boards never force a guess.</source>
        <translation>Une grille sans hasard n’oblige jamais à deviner.</translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message>
        <source>Odds on.</source>
        <translation>Probabilités affichées.</translation>
    </message>
    <message>
        <source>Odds off.</source>
        <translation>Probabilités masquées.</translation>
    </message>
    <message>
        <source>The odds are on, so this game will not rank. Press {key} to turn them off.</source>
        <translation>Les probabilités sont affichées&#xa0;: cette partie ne sera pas classée. Appuyez sur {key} pour les masquer.</translation>
    </message>
    <message>
        <source>Odds: {reason}</source>
        <translation>Probabilités&#xa0;: {reason}</translation>
    </message>
</context>
<context>
    <name>Analyst</name>
    <message>
        <source>The first square that you open is always safe. Pick any.</source>
        <translation>La première case ouverte est toujours sûre. Choisissez celle que vous voulez.</translation>
    </message>
    <message>
        <source>Begin at the start sign, where this board was first opened.</source>
        <translation>Commencez par le symbole de départ&#xa0;: c’est la première case ouverte sur cette grille.</translation>
    </message>
</context>
<context>
    <name>Announcer</name>
    <message>
        <source>upper left {face}</source>
        <translation>en haut à gauche {face}</translation>
    </message>
    <message>
        <source>above {face}</source>
        <translation>en haut {face}</translation>
    </message>
    <message>
        <source>upper right {face}</source>
        <translation>en haut à droite {face}</translation>
    </message>
    <message>
        <source>left {face}</source>
        <translation>à gauche {face}</translation>
    </message>
    <message>
        <source>right {face}</source>
        <translation>à droite {face}</translation>
    </message>
    <message>
        <source>lower left {face}</source>
        <translation>en bas à gauche {face}</translation>
    </message>
    <message>
        <source>below {face}</source>
        <translation>en bas {face}</translation>
    </message>
    <message>
        <source>lower right {face}</source>
        <translation>en bas à droite {face}</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>La partie est en pause.</translation>
    </message>
    <message>
        <source>Neighbours: {list}.</source>
        <translation>Cases voisines&#xa0;: {list}.</translation>
    </message>
    <message>
        <source>The number of mines is not given.</source>
        <translation>Le nombre de mines n’est pas indiqué.</translation>
    </message>
    <message>
        <source>There is no clock here.</source>
        <translation>Il n’y a pas de chrono ici.</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s).</source>
        <translation>
            <numerusform>%n seconde.</numerusform>
            <numerusform>%n secondes.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the only unfinished number.</source>
        <translation>C’est le seul chiffre non terminé.</translation>
    </message>
    <message>
        <source>No number is unfinished.</source>
        <translation>Il ne reste aucun chiffre à terminer.</translation>
    </message>
    <message>
        <source>{arrows} move. {open} opens, {flag} flags, {read} reads the neighbours, and {hint} gives a hint.</source>
        <translation>{arrows} pour déplacer le curseur. {open} ouvre, {flag} pose un drapeau, {read} lit les cases voisines et {hint} donne un indice.</translation>
    </message>
    <message>
        <source>{count} unmarked.</source>
        <translation>{count} à marquer.</translation>
    </message>
    <message>
        <source>Nothing changed.</source>
        <translation>Rien n’a changé.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Coup annulé.</translation>
    </message>
    <message>
        <source>Opened: {face}.</source>
        <translation>Case ouverte&#xa0;: {face}.</translation>
    </message>
    <message numerus="yes">
        <source>Opened %n square(s).</source>
        <translation>
            <numerusform>%n case ouverte.</numerusform>
            <numerusform>%n cases ouvertes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Flagged %n square(s).</source>
        <translation>
            <numerusform>%n drapeau posé.</numerusform>
            <numerusform>%n drapeaux posés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Flagged.</source>
        <translation>Drapeau posé.</translation>
    </message>
    <message>
        <source>Flagged, {count} unmarked.</source>
        <translation>Drapeau posé, {count} à marquer.</translation>
    </message>
    <message>
        <source>Question mark, {count} unmarked.</source>
        <translation>Point d’interrogation, {count} à marquer.</translation>
    </message>
    <message>
        <source>Cleared, {count} unmarked.</source>
        <translation>Marque retirée, {count} à marquer.</translation>
    </message>
    <message>
        <source>{rows} by {columns} board.</source>
        <translation>Grille de {rows} sur {columns}.</translation>
    </message>
    <message>
        <source>Continued.</source>
        <translation>La partie reprend.</translation>
    </message>
    <message>
        <source>The cursor is on {square}. Press again to play there.</source>
        <translation>Position du curseur&#xa0;: {square}. Appuyez de nouveau pour y jouer.</translation>
    </message>
    <message>
        <source>{key} starts a new game.</source>
        <translation>{key} lance une nouvelle partie.</translation>
    </message>
    <message>
        <source>Tab leads to {buttons}</source>
        <translation>Tab mène à {buttons}</translation>
    </message>
    <message>
        <source>{words}.</source>
        <comment>ends a sentence</comment>
        <translation>{words}.</translation>
    </message>
    <message>
        <source>Read the &amp;Neighbours</source>
        <translation>Lire les cases &amp;voisines</translation>
    </message>
    <message>
        <source>Read &amp;Unmarked</source>
        <translation>Lire le compteur «&#xa0;À &amp;marquer&#xa0;»</translation>
    </message>
    <message>
        <source>Read the &amp;Time</source>
        <translation>Lire le &amp;temps</translation>
    </message>
    <message>
        <source>&amp;Jump to an Unfinished Number</source>
        <translation>&amp;Aller à un chiffre non terminé</translation>
    </message>
</context>
<context>
    <name>Answer</name>
    <message>
        <source>Thinking…</source>
        <translation>Calcul en cours…</translation>
    </message>
</context>
<context>
    <name>Arithmetic</name>
    <message>
        <source>{terms}&#xa0;+&#xa0;{number}</source>
        <translation>{terms}&#xa0;+&#xa0;{number}</translation>
    </message>
    <message>
        <source>{terms}&#xa0;=&#xa0;{total}</source>
        <translation>{terms}&#xa0;=&#xa0;{total}</translation>
    </message>
    <message>
        <source>{whole}&#xa0;−&#xa0;{part}&#xa0;=&#xa0;{rest}</source>
        <translation>{whole}&#xa0;−&#xa0;{part}&#xa0;=&#xa0;{rest}</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>&amp;Back Up…</source>
        <translation>Créer une copie de &amp;secours…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>Rest&amp;aurer une copie…</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Créer une copie de secours</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Création de la copie de secours…</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Restauration…</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>Copie de secours créée</translation>
    </message>
    <message>
        <source>No backup was made</source>
        <translation>Aucune copie de secours n’a été créée</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>Restauration terminée</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>Rien n’a été restauré</translation>
    </message>
    <message>
        <source>Partly restored</source>
        <translation>Restauration partielle</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Restaurer cette copie de secours&#xa0;?</translation>
    </message>
    <message>
        <source>“{file}” was made on {date}.</source>
        <translation>La copie «&#xa0;{file}&#xa0;» date du {date}.</translation>
    </message>
    <message>
        <source>Its games, times, progress and settings are added to yours. Nothing here is lost.</source>
        <translation>Ses parties, ses temps, sa progression et ses réglages s’ajoutent aux vôtres. Vous ne perdez rien.</translation>
    </message>
    <message>
        <source>“{file}” holds:</source>
        <translation>«&#xa0;{file}&#xa0;» contient&#xa0;:</translation>
    </message>
    <message>
        <source>These were added:</source>
        <translation>Éléments ajoutés&#xa0;:</translation>
    </message>
    <message>
        <source>There was nothing new to add.</source>
        <translation>Il n’y avait rien de nouveau à ajouter.</translation>
    </message>
    <message>
        <source>Restoring again adds the rest.</source>
        <translation>Restaurez de nouveau pour ajouter le reste.</translation>
    </message>
    <message>
        <source>“{file}” cannot be restored. {cause}</source>
        <translation>Impossible de restaurer «&#xa0;{file}&#xa0;». {cause}</translation>
    </message>
    <message>
        <source>The backup’s unfinished game opens when you start Mine Hunter with no other one unfinished.</source>
        <translation>La partie inachevée de la copie s’ouvrira quand vous lancerez Mine Hunter sans autre partie en cours.</translation>
    </message>
    <message>
        <source>An unfinished daily board opens when you choose its day.</source>
        <translation>Une grille du jour inachevée s’ouvre quand vous choisissez sa date.</translation>
    </message>
    <message>
        <source>The last backup or restore has not ended yet.</source>
        <translation>La copie ou la restauration précédente n’est pas encore terminée.</translation>
    </message>
    <message>
        <source>• {item}</source>
        <comment>a line of a list</comment>
        <translation>• {item}</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) in the history</source>
        <translation>
            <numerusform>%n partie dans l’historique</numerusform>
            <numerusform>%n parties dans l’historique</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n best time(s)</source>
        <translation>
            <numerusform>%n meilleur temps</numerusform>
            <numerusform>%n meilleurs temps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n renamed or removed time(s)</source>
        <translation>
            <numerusform>%n temps renommé ou supprimé</numerusform>
            <numerusform>%n temps renommés ou supprimés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) of progress</source>
        <translation>
            <numerusform>%n donnée de progression</numerusform>
            <numerusform>%n données de progression</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finished daily board(s)</source>
        <translation>
            <numerusform>%n grille du jour terminée</numerusform>
            <numerusform>%n grilles du jour terminées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) in progress</source>
        <translation>
            <numerusform>%n partie en cours</numerusform>
            <numerusform>%n parties en cours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s)</source>
        <translation>
            <numerusform>%n réglage</numerusform>
            <numerusform>%n réglages</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not a Mine Hunter backup.</source>
        <translation>Ce n’est pas une copie de secours de Mine Hunter.</translation>
    </message>
    <message>
        <source>It is cut off or damaged.</source>
        <translation>Le fichier est tronqué ou endommagé.</translation>
    </message>
    <message>
        <source>“{name}” in it is missing or damaged.</source>
        <translation>Son élément «&#xa0;{name}&#xa0;» est absent ou endommagé.</translation>
    </message>
    <message>
        <source>“{name}” in it could lead outside the data folder.</source>
        <translation>Son élément «&#xa0;{name}&#xa0;» pourrait mener hors du dossier de données.</translation>
    </message>
    <message>
        <source>It holds “{name}” twice.</source>
        <translation>L’archive contient deux fois «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>It was zipped with a password, or by a method other than Deflate.</source>
        <translation>L’archive est protégée par un mot de passe, ou compressée par une autre méthode que Deflate.</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of {limit} MB.</source>
        <translation>Une fois décompressée, l’archive dépasse la limite de {limit} Mo.</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} files.</source>
        <translation>L’archive dépasse la limite de {limit} fichiers.</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} games.</source>
        <translation>L’archive dépasse la limite de {limit} parties.</translation>
    </message>
    <message>
        <source>The score file’s times are not in this backup. {cause}</source>
        <translation>Les temps du fichier de scores ne sont pas dans cette copie. {cause}</translation>
    </message>
    <message>
        <source>Choose a score file in Preferences.</source>
        <translation>Choisissez un fichier de scores dans les préférences.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n saved game(s) that could not be read.</source>
        <translation>
            <numerusform>%n partie sauvegardée illisible a été omise.</numerusform>
            <numerusform>%n parties sauvegardées illisibles ont été omises.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n time(s) by other players.</source>
        <translation>
            <numerusform>%n temps d’un autre joueur a été omis.</numerusform>
            <numerusform>%n temps d’autres joueurs ont été omis.</numerusform>
        </translation>
    </message>
    <message>
        <source>The data folder “{folder}” cannot be used. {cause}</source>
        <translation>Impossible d’utiliser le dossier de données «&#xa0;{folder}&#xa0;». {cause}</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Mine Hunter backups</source>
        <translation>Copies de secours de Mine Hunter</translation>
    </message>
</context>
<context>
    <name>BestTimes</name>
    <message>
        <source>&amp;Best Times…</source>
        <translation>&amp;Meilleurs temps…</translation>
    </message>
    <message>
        <source>Best Times</source>
        <translation>Meilleurs temps</translation>
    </message>
</context>
<context>
    <name>BestTimesDialog</name>
    <message>
        <source>Best Times</source>
        <translation>Meilleurs temps</translation>
    </message>
    <message>
        <source>Re&amp;cords</source>
        <translation>Re&amp;cords</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>&amp;Top ten</source>
        <translation>&amp;Top 10</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>&amp;Voir le replay</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Renommer</translation>
    </message>
    <message>
        <source>Re&amp;move…</source>
        <translation>&amp;Supprimer…</translation>
    </message>
    <message>
        <source>Win a game to set the first time.</source>
        <translation>Gagnez une partie pour inscrire un premier temps.</translation>
    </message>
    <message>
        <source>No times to show.</source>
        <translation>Aucun temps à afficher.</translation>
    </message>
    <message>
        <source>Your time: {time}</source>
        <translation>Votre temps&#xa0;: {time}</translation>
    </message>
    <message>
        <source>A new record</source>
        <translation>Nouveau record</translation>
    </message>
    <message>
        <source>Number {place} in the top ten</source>
        <translation>Numéro {place} du top 10</translation>
    </message>
</context>
<context>
    <name>Blame</name>
    <message>
        <source>The framed flag was wrong, and the numbers could have told you.</source>
        <translation>Le drapeau dans le cadre était mal placé, et les chiffres le montraient.</translation>
    </message>
    <message>
        <source>The framed flag was a guess, and wrong.</source>
        <translation>Le drapeau dans le cadre, posé sans certitude, était mal placé.</translation>
    </message>
    <message>
        <source>Why the flag was wrong</source>
        <translation>Pourquoi le drapeau était mal placé</translation>
    </message>
</context>
<context>
    <name>Boards</name>
    <message>
        <source>Dealing a practice board…</source>
        <translation>Création d’une grille d’application…</translation>
    </message>
    <message>
        <source>Needs “{technique}”</source>
        <translation>Demande «&#xa0;{technique}&#xa0;»</translation>
    </message>
</context>
<context>
    <name>BoxDialog</name>
    <message>
        <source>Find the Board</source>
        <translation>Repérer la grille</translation>
    </message>
    <message>
        <source>Drag a box round the board&apos;s squares, or type where its sides are.</source>
        <translation>Tracez un cadre autour des cases de la grille, ou saisissez la position de ses côtés.</translation>
    </message>
    <message>
        <source>&amp;Left:</source>
        <translation>&amp;Gauche&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Top:</source>
        <translation>&amp;Haut&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Right:</source>
        <translation>&amp;Droite&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Bottom:</source>
        <translation>&amp;Bas&#xa0;:</translation>
    </message>
    <message>
        <source>Read Again</source>
        <translation>Relire</translation>
    </message>
</context>
<context>
    <name>Buttons</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>Beat {time} on this {level} board. Paste it into Mine Hunter: {code}</source>
        <translation>Battez {time} sur cette grille ({level}). Collez-la dans Mine Hunter&#xa0;: {code}</translation>
    </message>
    <message>
        <source>Try this {level} board. Paste it into Mine Hunter: {code}</source>
        <translation>Essayez cette grille ({level}). Collez-la dans Mine Hunter&#xa0;: {code}</translation>
    </message>
    <message>
        <source>The time to beat is {time}.</source>
        <translation>Le temps à battre est {time}.</translation>
    </message>
    <message>
        <source>You beat {time} by {margin}.</source>
        <translation>Vous avez battu {time} de {margin}.</translation>
    </message>
    <message>
        <source>You were {margin} slower than {time}.</source>
        <translation>Vous avez mis {margin} de plus que {time}.</translation>
    </message>
    <message>
        <source>You matched {time} exactly.</source>
        <translation>Égalité parfaite&#xa0;: {time}.</translation>
    </message>
    <message>
        <source>The time to beat was {time}, but an assisted game is not compared.</source>
        <translation>Le temps à battre était {time}, mais une partie avec aide ne compte pas.</translation>
    </message>
    <message>
        <source>To beat: {time}</source>
        <translation>À battre&#xa0;: {time}</translation>
    </message>
    <message>
        <source>&amp;Challenge a Friend</source>
        <translation>&amp;Défier un ami</translation>
    </message>
</context>
<context>
    <name>Challenges</name>
    <message>
        <source>The board is copied with its time, as a line to send to a friend.</source>
        <translation>Grille copiée avec son temps, en une ligne à envoyer à un ami.</translation>
    </message>
    <message>
        <source>The board is copied, as a line to send to a friend. Only an unassisted win adds a time.</source>
        <translation>Grille copiée, en une ligne à envoyer à un ami. Seule une victoire sans aide y ajoute un temps.</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Su&amp;ggest a Next Step</source>
        <translation>&amp;Suggérer la prochaine étape</translation>
    </message>
    <message>
        <source>Take the next step</source>
        <translation>Suivre la prochaine étape</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>Non merci</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Compétences</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Play No-Guess</source>
        <translation>Sans hasard</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>Retry</source>
        <comment>the same board</comment>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>&amp;Easy</source>
        <translation>&amp;Facile</translation>
    </message>
    <message>
        <source>&amp;Beginner</source>
        <translation>&amp;Débutant</translation>
    </message>
    <message>
        <source>&amp;Intermediate / Medium</source>
        <translation>&amp;Intermédiaire / Moyen</translation>
    </message>
    <message>
        <source>E&amp;xpert / Hard</source>
        <translation>E&amp;xpert / Difficile</translation>
    </message>
    <message>
        <source>The next new game will have an ordinary board.</source>
        <translation>La prochaine partie aura une grille classique.</translation>
    </message>
    <message>
        <source>The next new game will have a no-guess board.</source>
        <translation>La prochaine partie aura une grille sans hasard.</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Déplacer le curseur</translation>
    </message>
    <message>
        <source>Open the square, or Examine a number</source>
        <translation>Ouvrir la case, ou explorer un chiffre</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Drapeau</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Point d’interrogation</translation>
    </message>
    <message>
        <source>&amp;Retry This Board</source>
        <translation>&amp;Rejouer cette grille</translation>
    </message>
    <message>
        <source>No-Guess Boards</source>
        <translation>Grilles sans hasard</translation>
    </message>
    <message>
        <source>Move the cursor to an edge</source>
        <translation>Amener le curseur à un bord</translation>
    </message>
    <message>
        <source>up</source>
        <translation>haut</translation>
    </message>
    <message>
        <source>down</source>
        <translation>bas</translation>
    </message>
    <message>
        <source>left</source>
        <translation>gauche</translation>
    </message>
    <message>
        <source>right</source>
        <translation>droite</translation>
    </message>
    <message>
        <source>Cancel, go back, or leave full screen</source>
        <translation>Annuler, revenir ou quitter le plein écran</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>{name}  ({size})</source>
        <translation>{name}  ({size})</translation>
    </message>
    <message>
        <source>Cu&amp;stom…</source>
        <translation>Per&amp;sonnalisé…</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Zoom &amp;avant</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>Taille &amp;normale</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>P&amp;lein écran</translation>
    </message>
    <message>
        <source>“{caption}”</source>
        <comment>stands for the key of a command that has none</comment>
        <translation>«&#xa0;{caption}&#xa0;»</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Your first Mine Hunter win at this level.</source>
        <translation>Votre première victoire à ce niveau dans Mine Hunter.</translation>
    </message>
    <message numerus="yes">
        <source>You have won %n game(s) at this level.</source>
        <translation>
            <numerusform>Vous avez gagné %n partie à ce niveau.</numerusform>
            <numerusform>Vous avez gagné %n parties à ce niveau.</numerusform>
        </translation>
    </message>
    <message>
        <source>About your usual time.</source>
        <translation>À peu près votre temps habituel.</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) faster than usual.</source>
        <translation>
            <numerusform>%n seconde de moins que d’habitude.</numerusform>
            <numerusform>%n secondes de moins que d’habitude.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) faster than usual.</source>
        <translation>
            <numerusform>%n minute de moins que d’habitude.</numerusform>
            <numerusform>%n minutes de moins que d’habitude.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) slower than usual.</source>
        <translation>
            <numerusform>%n seconde de plus que d’habitude.</numerusform>
            <numerusform>%n secondes de plus que d’habitude.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) slower than usual.</source>
        <translation>
            <numerusform>%n minute de plus que d’habitude.</numerusform>
            <numerusform>%n minutes de plus que d’habitude.</numerusform>
        </translation>
    </message>
    <message>
        <source>About as fast as last time.</source>
        <translation>À peu près comme la dernière fois.</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) faster than last time.</source>
        <translation>
            <numerusform>%n seconde de moins que la dernière fois.</numerusform>
            <numerusform>%n secondes de moins que la dernière fois.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) faster than last time.</source>
        <translation>
            <numerusform>%n minute de moins que la dernière fois.</numerusform>
            <numerusform>%n minutes de moins que la dernière fois.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) slower than last time.</source>
        <translation>
            <numerusform>%n seconde de plus que la dernière fois.</numerusform>
            <numerusform>%n secondes de plus que la dernière fois.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) slower than last time.</source>
        <translation>
            <numerusform>%n minute de plus que la dernière fois.</numerusform>
            <numerusform>%n minutes de plus que la dernière fois.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Context</name>
    <message>
        <source>A file is still being written. Quit again to give it up.</source>
        <translation>Un fichier est en cours d’écriture. Quittez de nouveau pour y renoncer.</translation>
    </message>
</context>
<context>
    <name>CrashReporter</name>
    <message>
        <source>The details are in {path}</source>
        <translation>Les détails sont dans {path}</translation>
    </message>
    <message>
        <source>The details could not be written to {path}</source>
        <translation>Impossible d’écrire les détails dans {path}</translation>
    </message>
    <message>
        <source>Mine Hunter ran into an unexpected error. You can go on playing.</source>
        <translation>Mine Hunter a rencontré une erreur inattendue. Vous pouvez continuer à jouer.</translation>
    </message>
    <message>
        <source>Unexpected Error</source>
        <translation>Erreur inattendue</translation>
    </message>
</context>
<context>
    <name>CustomDialog</name>
    <message>
        <source>Custom Board</source>
        <translation>Grille personnalisée</translation>
    </message>
    <message>
        <source>&amp;Height ({least}–{most}):</source>
        <translation>&amp;Hauteur ({least}–{most})&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Width ({least}–{most}):</source>
        <translation>&amp;Largeur ({least}–{most})&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Mines:</source>
        <translation>&amp;Mines&#xa0;:</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message numerus="yes">
        <source>At most %n mine(s). Density: {density}</source>
        <translation>
            <numerusform>%n mine au plus. Densité&#xa0;: {density}</numerusform>
            <numerusform>%n mines au plus. Densité&#xa0;: {density}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Not played yet</source>
        <translation>Pas encore jouée</translation>
    </message>
    <message>
        <source>Tried, but not solved yet</source>
        <translation>Tentée, mais pas encore résolue</translation>
    </message>
    <message>
        <source>Solved on a later try, so not timed</source>
        <translation>Résolue après plusieurs essais, donc sans temps</translation>
    </message>
    <message>
        <source>Solved in {time}</source>
        <translation>Résolue en {time}</translation>
    </message>
    <message>
        <source>Solved in {time}, assisted</source>
        <translation>Résolue en {time}, avec aide</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <comment>the length of a streak</comment>
        <translation>
            <numerusform>%n jour</numerusform>
            <numerusform>%n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>{level} today, the same for everyone</source>
        <translation>{level} aujourd’hui, la même pour tous</translation>
    </message>
    <message>
        <source>Daily board solved.</source>
        <translation>Grille du jour résolue.</translation>
    </message>
    <message>
        <source>Solved. Only your first try gives the day&apos;s time.</source>
        <translation>Résolue. Seul le premier essai compte pour le temps du jour.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s).</source>
        <translation>
            <numerusform>Série&#xa0;: %n jour.</numerusform>
            <numerusform>Série&#xa0;: %n jours.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is a new board tomorrow.</source>
        <translation>Une nouvelle grille vous attend demain.</translation>
    </message>
    <message>
        <source>Mine Hunter daily {day}: solved</source>
        <translation>Mine Hunter, grille du {day}&#xa0;: résolue</translation>
    </message>
    <message>
        <source>Mine Hunter daily {day}: solved in {time}, assisted</source>
        <translation>Mine Hunter, grille du {day}&#xa0;: résolue en {time}, avec aide</translation>
    </message>
    <message>
        <source>Mine Hunter daily {day}: solved in {time}</source>
        <translation>Mine Hunter, grille du {day}&#xa0;: résolue en {time}</translation>
    </message>
    <message numerus="yes">
        <source>streak: %n day(s)</source>
        <translation>
            <numerusform>série&#xa0;: %n jour</numerusform>
            <numerusform>série&#xa0;: %n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Daily Board</source>
        <translation>&amp;Grille du jour</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>Copier le résultat</translation>
    </message>
    <message>
        <source>Close Daily</source>
        <comment>goes back to the ordinary game</comment>
        <translation>Fermer la grille</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Grille du jour</translation>
    </message>
    <message>
        <source>It needs no guess. Only your first try is timed.</source>
        <translation>Elle est sans hasard. Seul le premier essai est chronométré.</translation>
    </message>
    <message>
        <source>Daily Board</source>
        <translation>Grille du jour</translation>
    </message>
    <message>
        <source>Daily board, {day}</source>
        <translation>Grille du {day}</translation>
    </message>
    <message>
        <source>{level} · Hardest step: {technique}</source>
        <translation>{level} · Étape la plus dure&#xa0;: {technique}</translation>
    </message>
    <message>
        <source>Dealing the daily board…</source>
        <translation>Création de la grille du jour…</translation>
    </message>
</context>
<context>
    <name>DailyController</name>
    <message>
        <source>Copied. It tells nothing of the board.</source>
        <translation>Copié. Le texte ne dévoile rien de la grille.</translation>
    </message>
</context>
<context>
    <name>DailyPage</name>
    <message>
        <source>Everyone gets the same board. Only your first try is timed, and you can make up a missed day.</source>
        <translation>La grille est la même pour tous. Seul le premier essai est chronométré, et vous pouvez rattraper un jour manqué.</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Série en cours</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Meilleure série</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mois suivant</translation>
    </message>
    <message>
        <source>Today, {date}. {state}</source>
        <translation>Aujourd’hui, {date}. {state}</translation>
    </message>
    <message>
        <source>{date}. {state}</source>
        <translation>{date}. {state}</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <comment>a board that has been tried</comment>
        <translation>&amp;Ouvrir</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>&amp;Copy Result</source>
        <translation>&amp;Copier le résultat</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>Showing {month}</source>
        <translation>Mois affiché&#xa0;: {month}</translation>
    </message>
    <message>
        <source>&amp;Copied</source>
        <translation>&amp;Copié</translation>
    </message>
</context>
<context>
    <name>Dashboard</name>
    <message>
        <source>Unmarked</source>
        <translation>À marquer</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>The number of mines, minus your flags</source>
        <translation>Le nombre de mines, moins vos drapeaux</translation>
    </message>
</context>
<context>
    <name>Deal</name>
    <message numerus="yes">
        <source>No board of {rows}×{columns} with %n mine(s) that needs no guess was found in a few seconds. Try fewer mines, or another first square.</source>
        <translation>
            <numerusform>Aucune grille sans hasard de {rows}×{columns} avec %n mine n’a été trouvée en quelques secondes. Essayez avec moins de mines, ou une autre case de départ.</numerusform>
            <numerusform>Aucune grille sans hasard de {rows}×{columns} avec %n mines n’a été trouvée en quelques secondes. Essayez avec moins de mines, ou une autre case de départ.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n mine(s) there is no room for a blank at the first square, so the next move would be a guess. Try fewer mines, or start in a corner.</source>
        <translation>
            <numerusform>Avec %n mine, la première case ne peut pas être vide&#xa0;: il faudrait deviner dès le coup suivant. Mettez moins de mines, ou commencez dans un coin.</numerusform>
            <numerusform>Avec %n mines, la première case ne peut pas être vide&#xa0;: il faudrait deviner dès le coup suivant. Mettez moins de mines, ou commencez dans un coin.</numerusform>
        </translation>
    </message>
    <message>
        <source>On two rows, an odd number of mines always forces a guess: some column holds just one, and no number can tell its row. Try {fewer} or {more} mines.</source>
        <translation>Sur deux lignes, un nombre impair de mines oblige toujours à deviner&#xa0;: une colonne n’en contient qu’une, et aucun chiffre ne dit sur quelle ligne. Essayez avec {fewer} ou {more} mines.</translation>
    </message>
    <message numerus="yes">
        <source>No board of {rows}×{columns} with %n mine(s) that needs “{technique}” was found. Try another level.</source>
        <translation>
            <numerusform>Aucune grille de {rows}×{columns} avec %n mine qui demande «&#xa0;{technique}&#xa0;» n’a été trouvée. Essayez un autre niveau.</numerusform>
            <numerusform>Aucune grille de {rows}×{columns} avec %n mines qui demande «&#xa0;{technique}&#xa0;» n’a été trouvée. Essayez un autre niveau.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Diagnosis</name>
    <message numerus="yes">
        <source>The coach needs %n more game(s) to tell what to practise.</source>
        <translation>
            <numerusform>Encore %n partie, et le coach saura quoi vous faire travailler.</numerusform>
            <numerusform>Encore %n parties, et le coach saura quoi vous faire travailler.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No skill stands out as weak in your last %n game(s).</source>
        <translation>
            <numerusform>Aucun point faible ne ressort de votre dernière partie.</numerusform>
            <numerusform>Aucun point faible ne ressort de vos %n dernières parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>Guessing costs you {seconds} s a game.</source>
        <translation>Les paris vous coûtent {seconds}&#xa0;s par partie.</translation>
    </message>
    <message>
        <source>Finding the next move costs you {seconds} s a game.</source>
        <translation>Chercher le coup suivant vous coûte {seconds}&#xa0;s par partie.</translation>
    </message>
    <message>
        <source>Wasted clicks cost you {seconds} s a game.</source>
        <translation>Les clics inutiles vous coûtent {seconds}&#xa0;s par partie.</translation>
    </message>
    <message>
        <source>“{skill}” costs you {seconds} s a game.</source>
        <translation>«&#xa0;{skill}&#xa0;» vous coûte {seconds}&#xa0;s par partie.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped as damaged or too complex: %n game(s).</source>
        <translation>
            <numerusform>%n partie ignorée, car endommagée ou trop complexe.</numerusform>
            <numerusform>%n parties ignorées, car endommagées ou trop complexes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You wasted %n click(s).</source>
        <translation>
            <numerusform>Vous avez fait %n clic inutile.</numerusform>
            <numerusform>Vous avez fait %n clics inutiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You met it %n time(s). Mistakes: {mistakes}.</source>
        <translation>
            <numerusform>Cas rencontré %n fois. Erreurs&#xa0;: {mistakes}.</numerusform>
            <numerusform>Cas rencontré %n fois. Erreurs&#xa0;: {mistakes}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You paused %n time(s) before an easy move.</source>
        <translation>
            <numerusform>Vous avez hésité %n fois avant un coup facile.</numerusform>
            <numerusform>Vous avez hésité %n fois avant un coup facile.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You met it %n time(s), with no mistake.</source>
        <translation>
            <numerusform>Cas rencontré %n fois, sans erreur.</numerusform>
            <numerusform>Cas rencontré %n fois, sans erreur.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You met it %n time(s). Poor or early guesses: {mistakes}.</source>
        <translation>
            <numerusform>Cas rencontré %n fois. Paris mal choisis ou prématurés&#xa0;: {mistakes}.</numerusform>
            <numerusform>Cas rencontré %n fois. Paris mal choisis ou prématurés&#xa0;: {mistakes}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Play an ordinary board instead? It may need a guess.</source>
        <translation>Jouer plutôt une grille classique&#xa0;? Il faudra peut-être deviner.</translation>
    </message>
    <message>
        <source>Play an Ordinary Board</source>
        <translation>Jouer une grille classique</translation>
    </message>
    <message>
        <source>Mine Hunter</source>
        <translation>Mine Hunter</translation>
    </message>
</context>
<context>
    <name>DisplaySection</name>
    <message>
        <source>Display</source>
        <translation>Affichage</translation>
    </message>
    <message>
        <source>&amp;Animate the board</source>
        <translation>&amp;Animer la grille</translation>
    </message>
    <message>
        <source>&amp;Hide the clock until the game ends</source>
        <translation>&amp;Masquer le chrono jusqu’à la fin de la partie</translation>
    </message>
    <message>
        <source>&amp;Dim finished numbers</source>
        <translation>E&amp;stomper les chiffres terminés</translation>
    </message>
</context>
<context>
    <name>Drill</name>
    <message>
        <source>Solve as many as you can in a minute. The clock starts with your first move.</source>
        <translation>Résolvez-en le plus possible en une minute. Le chrono part à votre premier coup.</translation>
    </message>
    <message>
        <source>A click that does nothing is a miss.</source>
        <translation>Un clic sans effet compte comme une erreur.</translation>
    </message>
    <message>
        <source>Close Drill</source>
        <translation>Fermer l’entraînement</translation>
    </message>
    <message>
        <source>Mixed Drill</source>
        <translation>Entraînement mixte</translation>
    </message>
    <message numerus="yes">
        <source>{drill} · %n solved</source>
        <comment>puzzles</comment>
        <translation>
            <numerusform>{drill} · %n réussi</numerusform>
            <numerusform>{drill} · %n réussis</numerusform>
        </translation>
    </message>
    <message>
        <source>Drill</source>
        <comment>a minute of puzzles</comment>
        <translation>Entraînement</translation>
    </message>
    <message numerus="yes">
        <source>Time is up: %n solved, {missed} missed</source>
        <comment>puzzles</comment>
        <translation>
            <numerusform>Temps écoulé&#xa0;: %n réussi, manqués&#xa0;: {missed}</numerusform>
            <numerusform>Temps écoulé&#xa0;: %n réussis, manqués&#xa0;: {missed}</numerusform>
        </translation>
    </message>
    <message>
        <source>Again</source>
        <comment>another drill</comment>
        <translation>Encore</translation>
    </message>
    <message>
        <source>That click did nothing</source>
        <translation>Ce clic n’a rien fait</translation>
    </message>
    <message>
        <source>That is the score to beat next time.</source>
        <translation>Ce sera le score à battre la prochaine fois.</translation>
    </message>
    <message>
        <source>A new best: it was {best}.</source>
        <translation>Nouveau record&#xa0;: l’ancien était de {best}.</translation>
    </message>
    <message>
        <source>Your best is {best}.</source>
        <translation>Votre record est de {best}.</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>1-2-1 is a 1-2 from each side. The mines are next to the 1s, and the square between them is safe.</source>
        <translation>Le 1-2-1 est un 1-2 vu de chaque côté. Les mines sont en face des 1, et la case entre elles est sûre.</translation>
    </message>
    <message>
        <source>1-2-2-1 is also a 1-2 from each side. Here the mines are next to the 2s.</source>
        <translation>Le 1-2-2-1 est aussi un 1-2 vu de chaque côté. Ici, les mines sont en face des 2.</translation>
    </message>
    <message>
        <source>Guess only when no square on the whole board is safe. The one exception is a true 50/50, which no later move can decide. This board has one.</source>
        <translation>Ne devinez que si aucune case de la grille n’est sûre. Seule exception&#xa0;: un vrai 50/50, qu’aucun coup ultérieur ne peut trancher. Cette grille en contient un.</translation>
    </message>
    <message>
        <source>When you must guess, count. Here two pairs of squares hold one mine each, a risk of 50%. Unmarked, above the board, tells how many mines that leaves for all the rest.</source>
        <translation>S’il faut deviner, comptez. Ici, deux paires de cases ont chacune une mine, soit un risque de 50&#xa0;%. En haut, «&#xa0;À marquer&#xa0;» permet de savoir combien il en reste pour les autres cases.</translation>
    </message>
    <message>
        <source>Beside the numbers, try each way in which the mines could lie. The square that is a mine in the fewest is the safest.</source>
        <translation>Près des chiffres, essayez chaque disposition possible des mines. La case la moins souvent minée est la plus sûre.</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest left clicks that clear this board: how many are done, and all of them.</source>
        <translation>Le minimum de clics gauches pour finir cette grille&#xa0;: ceux déjà faits, et leur total.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>From the first square opened.</source>
        <translation>Depuis l’ouverture de la première case.</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>Temps estimé</translation>
    </message>
    <message>
        <source>How long the whole board would take at this speed.</source>
        <translation>Le temps que prendrait toute la grille à cette vitesse.</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Speed: the 3BV done for each second.</source>
        <translation>La vitesse&#xa0;: le 3BV réalisé par seconde.</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Clics gauches</translation>
    </message>
    <message>
        <source>Clicks to open a square, with those that opened nothing or missed the board.</source>
        <translation>Les clics pour ouvrir une case, même sans effet ou hors de la grille.</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Clics droits</translation>
    </message>
    <message>
        <source>Clicks to set or remove a mark. They do not count if all are undone before the start.</source>
        <translation>Les clics pour poser ou retirer une marque. Ceux qui sont tous annulés avant le départ ne comptent pas.</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Chords</translation>
    </message>
    <message>
        <source>Examine: clicks to open the squares around a number, whether or not they did.</source>
        <translation>Explorer&#xa0;: les clics pour ouvrir les cases autour d’un chiffre, avec ou sans effet.</translation>
    </message>
    <message>
        <source>Efficiency (IOE)</source>
        <translation>Efficacité (IOE)</translation>
    </message>
    <message>
        <source>The 3BV done for each click. Chords can lift it over 100%.</source>
        <translation>Le 3BV réalisé par clic. Les chords permettent de dépasser 100&#xa0;%.</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>Précision</translation>
    </message>
    <message>
        <source>The share of clicks that were effective: they opened something, or flagged a new mine.</source>
        <translation>La part de clics utiles&#xa0;: ceux qui ont ouvert une case ou marqué une nouvelle mine.</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Rendement</translation>
    </message>
    <message>
        <source>The 3BV done for each effective click: the efficiency with no click wasted.</source>
        <translation>Le 3BV réalisé par clic utile&#xa0;: l’efficacité sans les clics inutiles.</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Ouvertures</translation>
    </message>
    <message>
        <source>The board&apos;s areas of blank squares. One click opens each.</source>
        <translation>Les zones de cases vides de la grille. Chacune s’ouvre d’un clic.</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Îlots</translation>
    </message>
    <message>
        <source>The board&apos;s groups of numbers that touch no blank square.</source>
        <translation>Les groupes de chiffres qui ne touchent aucune case vide.</translation>
    </message>
    <message>
        <source>ZiNi</source>
        <translation>ZiNi</translation>
    </message>
    <message>
        <source>About how few clicks clear this board with flags and chords, by the greedy method.</source>
        <translation>Le minimum approximatif de clics pour finir cette grille avec drapeaux et chords, selon la méthode gloutonne.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Trajet</translation>
    </message>
    <message>
        <source>How far the mouse moved over the board, in pixels, of which a square has 16.</source>
        <translation>La distance parcourue par la souris sur la grille, en pixels, à raison de 16 par case.</translation>
    </message>
    <message>
        <source>‹ &amp;All Levels</source>
        <translation>‹ &amp;Tous les niveaux</translation>
    </message>
    <message>
        <source>Back to all levels</source>
        <translation>Retour à tous les niveaux</translation>
    </message>
    <message>
        <source>Count ass&amp;isted games</source>
        <translation>Compter les parties avec a&amp;ide</translation>
    </message>
    <message>
        <source>Played here</source>
        <translation>Jouées ici</translation>
    </message>
    <message>
        <source>Imported replays</source>
        <translation>Replays importés</translation>
    </message>
    <message>
        <source>&amp;No-flag games only</source>
        <translation>Parties sans &amp;drapeau uniquement</translation>
    </message>
    <message>
        <source>Games in which no mine was ever flagged.</source>
        <translation>Parties où aucune mine n’a jamais été marquée.</translation>
    </message>
    <message>
        <source>S&amp;how:</source>
        <translation>&amp;Afficher&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Games:</source>
        <translation>&amp;Parties&#xa0;:</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Tous les niveaux</translation>
    </message>
</context>
<context>
    <name>FiguresPanel</name>
    <message>
        <source>Speed Figures</source>
        <translation>Mesures de vitesse</translation>
    </message>
    <message>
        <source>Shown after the game</source>
        <translation>Affichées après la partie</translation>
    </message>
    <message>
        <source>none</source>
        <comment>a figure that is missing</comment>
        <translation>aucune valeur</translation>
    </message>
    <message>
        <source>{done} / {all}</source>
        <translation>{done} / {all}</translation>
    </message>
    <message>
        <source>{done} of {all}</source>
        <translation>{done} sur {all}</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Replays, boards and screenshots</source>
        <translation>Replays, grilles et captures d’écran</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Choose the Folder of Your Replays</source>
        <translation>Choisir le dossier de vos replays</translation>
    </message>
    <message>
        <source>Mine Hunter replay</source>
        <translation>Replay Mine Hunter</translation>
    </message>
    <message>
        <source>EVF, for replay viewers</source>
        <translation>EVF, pour les lecteurs de replays</translation>
    </message>
    <message>
        <source>RAWVF, as text</source>
        <translation>RAWVF, au format texte</translation>
    </message>
    <message>
        <source>The board alone</source>
        <translation>La grille seule</translation>
    </message>
    <message>
        <source>Save Replay or Board</source>
        <translation>Enregistrer le replay ou la grille</translation>
    </message>
    <message numerus="yes">
        <source>This is the first of %n board(s).</source>
        <translation>
            <numerusform>C’est la seule grille.</numerusform>
            <numerusform>Voici la première des %n grilles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved “{file}”.</source>
        <translation>«&#xa0;{file}&#xa0;» a été enregistré.</translation>
    </message>
</context>
<context>
    <name>FileWriter</name>
    <message>
        <source>Stopped. Nothing was changed.</source>
        <translation>Opération arrêtée. Rien n’a été modifié.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>That is not the name of a file.</source>
        <translation>Ce n’est pas un nom de fichier.</translation>
    </message>
    <message>
        <source>It is not a regular file.</source>
        <translation>Ce n’est pas un fichier ordinaire.</translation>
    </message>
    <message>
        <source>“{file}” cannot be written. {cause}</source>
        <translation>Impossible d’écrire «&#xa0;{file}&#xa0;». {cause}</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Le disque est plein.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Ce fichier ou ce dossier n’existe pas.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>Le fichier ou son dossier est en lecture seule.</translation>
    </message>
    <message>
        <source>It is in use: another program has it open.</source>
        <translation>Il est déjà ouvert dans un autre programme.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>C’est un dossier.</translation>
    </message>
    <message>
        <source>It is in use: another program has locked it.</source>
        <translation>Il est verrouillé par un autre programme.</translation>
    </message>
    <message>
        <source>Its disk cannot lock files.</source>
        <translation>Son disque ne permet pas de verrouiller les fichiers.</translation>
    </message>
    <message>
        <source>{reason}.</source>
        <comment>the system&apos;s words for an error</comment>
        <translation>{reason}.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Il est vide.</translation>
    </message>
    <message>
        <source>It is over the limit of {size} MB.</source>
        <translation>Il dépasse la limite de {size}&#xa0;Mo.</translation>
    </message>
    <message>
        <source>It is not a replay ({replays}) or a board (.mbf, .abf, .board, hex, a link, or rows of * and .).</source>
        <translation>Ce n’est ni un replay ({replays}) ni une grille (.mbf, .abf, .board, hexadécimal, lien ou lignes de * et de points).</translation>
    </message>
    <message>
        <source>A position is rows of dots, F and numbers. A board is a challenge&apos;s line, rows of * with dots or numbers, .board text, a PTTACG link, or an .mbf file in hex.</source>
        <translation>Une position est faite de lignes de points, de F et de chiffres. Une grille est la ligne d’un défi, des lignes de * avec des points ou des chiffres, du texte .board, un lien PTTACG ou un fichier .mbf en hexadécimal.</translation>
    </message>
    <message>
        <source>The formats that can be written are {formats}.</source>
        <translation>Les formats d’enregistrement possibles sont {formats}.</translation>
    </message>
    <message>
        <source>A board has no moves, so it can be written only as .mbf.</source>
        <translation>Une grille ne contient aucun coup&#xa0;: elle ne s’enregistre qu’en .mbf.</translation>
    </message>
    <message>
        <source>It could not have been opened again. {cause}</source>
        <translation>Il aurait été impossible de le rouvrir. {cause}</translation>
    </message>
    <message>
        <source>“{file}” cannot be opened. {cause}</source>
        <translation>Impossible d’ouvrir «&#xa0;{file}&#xa0;». {cause}</translation>
    </message>
    <message>
        <source>The pasted text cannot be opened. {cause}</source>
        <translation>Impossible d’ouvrir le texte collé. {cause}</translation>
    </message>
    <message>
        <source>“{file}” was not written. {cause}</source>
        <translation>«&#xa0;{file}&#xa0;» n’a pas été enregistré. {cause}</translation>
    </message>
    <message>
        <source>It is a {program} replay ({extension}), a format that is not read yet.</source>
        <translation>C’est un replay {program} ({extension}), un format pas encore pris en charge.</translation>
    </message>
    <message>
        <source>It has no [real] section, so it does not say where the mines are.</source>
        <translation>Il n’a pas de section [real] et ne dit donc pas où sont les mines.</translation>
    </message>
    <message>
        <source>It stops at the game’s first ending, since that format cannot hold Undo.</source>
        <translation>Il s’arrête à la première fin de la partie, car ce format ne gère pas les coups annulés.</translation>
    </message>
    <message>
        <source>Its question marks are left out.</source>
        <translation>Les points d’interrogation n’y figurent pas.</translation>
    </message>
    <message>
        <source>Each flag that a number placed is written as a click of its own.</source>
        <translation>Chaque drapeau posé en explorant est enregistré comme un clic distinct.</translation>
    </message>
    <message>
        <source>That format cannot hold a move that Undo took back, but .mhreplay can.</source>
        <translation>Ce format ne gère pas les coups annulés, contrairement à .mhreplay.</translation>
    </message>
    <message>
        <source>No square was opened, so there is no game to write.</source>
        <translation>Aucune case n’a été ouverte&#xa0;: il n’y a pas de partie à enregistrer.</translation>
    </message>
    <message>
        <source>That format cannot hold a game of over ten days, but .mhreplay can.</source>
        <translation>Ce format ne gère pas les parties de plus de dix jours, contrairement à .mhreplay.</translation>
    </message>
    <message>
        <source>Line {line} is not a whole board in JSON.</source>
        <translation>La ligne {line} n’est pas une grille complète en JSON.</translation>
    </message>
    <message>
        <source>“{word}”, after byte {number}, is not a pair of hex digits.</source>
        <translation>«&#xa0;{word}&#xa0;», après l’octet {number}, n’est pas une paire de chiffres hexadécimaux.</translation>
    </message>
    <message numerus="yes">
        <source>It is cut off, or is no board: it lists {listed} of %n mine(s).</source>
        <translation>
            <numerusform>Il est tronqué, ou ce n’est pas une grille&#xa0;: il annonce %n mine et en donne {listed}.</numerusform>
            <numerusform>Il est tronqué, ou ce n’est pas une grille&#xa0;: il annonce %n mines et en donne {listed}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It goes on after its %n mine(s), so it is no board.</source>
        <translation>
            <numerusform>Il continue après %n mine annoncée&#xa0;: ce n’est donc pas une grille.</numerusform>
            <numerusform>Il continue après les %n mines annoncées&#xa0;: ce n’est donc pas une grille.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its game was never started, so it has no board.</source>
        <translation>Sa partie n’a jamais commencé&#xa0;: il ne contient donc pas de grille.</translation>
    </message>
    <message>
        <source>It is damaged: its moves go back in time.</source>
        <translation>Il est endommagé&#xa0;: ses coups remontent le temps.</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} squares taken back by Undo.</source>
        <translation>Il dépasse la limite de {limit} cases rétablies par Annuler.</translation>
    </message>
    <message>
        <source>It was played in the mode “{mode}”, whose rules are not this game’s.</source>
        <translation>La partie a été jouée en mode «&#xa0;{mode}&#xa0;», dont les règles ne sont pas celles de ce jeu.</translation>
    </message>
    <message>
        <source>Its clicks do not lead to the result that it records.</source>
        <translation>Ses clics ne mènent pas au résultat qu’il indique.</translation>
    </message>
    <message>
        <source>It is too long for a board, which has up to {limit} squares a side.</source>
        <translation>Il est trop long pour une grille, qui a au plus {limit} cases de côté.</translation>
    </message>
    <message>
        <source>Its board is {rows}×{columns}; boards go from 1 to {limit} squares a side.</source>
        <translation>Sa grille fait {rows}×{columns}, or une grille a de 1 à {limit} cases de côté.</translation>
    </message>
    <message>
        <source>It gives its number of rows as {stated}, but it has {found}.</source>
        <translation>Il indique {stated} comme nombre de lignes, mais en contient {found}.</translation>
    </message>
    <message>
        <source>It gives its number of columns as {stated}, but it has {found}.</source>
        <translation>Il indique {stated} comme nombre de colonnes, mais en contient {found}.</translation>
    </message>
    <message>
        <source>It gives its number of mines as {stated}, but it has {found}.</source>
        <translation>Il indique {stated} comme nombre de mines, mais en contient {found}.</translation>
    </message>
    <message>
        <source>Its mine at row {row}, column {column} (from 0) is off the board.</source>
        <translation>Sa mine de la ligne {row}, colonne {column} (à partir de 0) est hors de la grille.</translation>
    </message>
    <message>
        <source>It has two mines at row {row}, column {column} (from 0).</source>
        <translation>Il a deux mines à la ligne {row}, colonne {column} (à partir de 0).</translation>
    </message>
    <message>
        <source>A board needs at least one mine and one safe square.</source>
        <translation>Une grille doit avoir au moins une mine et une case sûre.</translation>
    </message>
    <message>
        <source>Line {line} has {symbol} at character {character}, but a square is 0-8 or - if open, or . F or ? if covered.</source>
        <translation>La ligne {line} contient {symbol} au caractère {character}, or une case s’écrit 0-8 ou - si elle est ouverte, et . F ou&#xa0;? si elle est cachée.</translation>
    </message>
    <message>
        <source>Line {line} should give the mines as a whole number, as in “Mines: 40”.</source>
        <translation>La ligne {line} doit donner les mines en nombre entier, comme dans «&#xa0;Mines: 40&#xa0;».</translation>
    </message>
    <message>
        <source>Line {line} should list cut edges from: top, bottom, left, right.</source>
        <translation>La ligne {line} doit citer des bords coupés parmi&#xa0;: top, bottom, left, right.</translation>
    </message>
    <message>
        <source>Line {line} should list flags by row and column from 0, as in “Supposed: 2,3”.</source>
        <translation>La ligne {line} doit citer des drapeaux par rangée et colonne, à partir de 0, comme dans «&#xa0;Supposed: 2,3&#xa0;».</translation>
    </message>
    <message>
        <source>It is not text in UTF-8 or UTF-16.</source>
        <translation>Ce n’est pas du texte en UTF-8 ou en UTF-16.</translation>
    </message>
    <message numerus="yes">
        <source>Line {line} has %n square(s), but the first row has {width}.</source>
        <translation>
            <numerusform>La ligne {line} a %n case, mais la première rangée en a {width}.</numerusform>
            <numerusform>La ligne {line} a %n cases, mais la première rangée en a {width}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The link’s size, “b={size}”, is not 1, 2, 3, or a width and a height.</source>
        <translation>Dans le lien, la taille «&#xa0;b={size}&#xa0;» n’est ni 1, 2 ou 3, ni une largeur et une hauteur.</translation>
    </message>
    <message>
        <source>The link’s mines, after “m=”, should be {count} of the characters 0 to 9 and a to v.</source>
        <translation>Dans le lien, les mines qui suivent «&#xa0;m=&#xa0;» doivent s’écrire avec les caractères 0 à 9 et a à v, au nombre de {count}.</translation>
    </message>
    <message>
        <source>The board’s code was cut short: after “m=” it has {found} characters of {count}.</source>
        <translation>Le code de la grille est tronqué&#xa0;: après «&#xa0;m=&#xa0;», il n’a que {found} sur {count} caractères.</translation>
    </message>
    <message>
        <source>It has no board, which is rows of 0 and *.</source>
        <translation>Il ne contient pas de grille, c’est-à-dire de lignes de 0 et de *.</translation>
    </message>
    <message>
        <source>Its “{key}” is not a whole number.</source>
        <translation>Sa valeur «&#xa0;{key}&#xa0;» n’est pas un nombre entier.</translation>
    </message>
    <message>
        <source>It is cut off before its end.</source>
        <translation>Il est tronqué.</translation>
    </message>
    <message>
        <source>It is damaged at line {line}.</source>
        <translation>Il est endommagé à la ligne {line}.</translation>
    </message>
    <message>
        <source>It is a replay, not a game in progress.</source>
        <translation>C’est un replay, pas une partie en cours.</translation>
    </message>
    <message>
        <source>It is from a newer version of Mine Hunter.</source>
        <translation>Il provient d’une version plus récente de Mine Hunter.</translation>
    </message>
    <message>
        <source>Its first line is not that of a Mine Hunter game.</source>
        <translation>Sa première ligne n’est pas celle d’une partie de Mine Hunter.</translation>
    </message>
    <message>
        <source>It opens squares but holds no mines.</source>
        <translation>Il ouvre des cases, mais ne contient aucune mine.</translation>
    </message>
    <message>
        <source>It is damaged, or is not in the {format} format.</source>
        <translation>Il est endommagé, ou n’est pas au format {format}.</translation>
    </message>
    <message>
        <source>It is in version {version} of the {format} format, which is not read yet.</source>
        <translation>Il utilise la version {version} du format {format}, pas encore prise en charge.</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} moves.</source>
        <translation>Il dépasse la limite de {limit} coups.</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} events.</source>
        <translation>Il dépasse la limite de {limit} événements.</translation>
    </message>
    <message>
        <source>Square {place} of line {line} shows {said}, but its mines make it {number}.</source>
        <translation>La case {place} de la ligne {line} indique {said}, mais ses mines donnent {number}.</translation>
    </message>
    <message numerus="yes">
        <source>The heading at line {line} is for %n row(s), not {rows}.</source>
        <translation>
            <numerusform>L’en-tête de la ligne {line} annonce %n rangée, et non {rows}.</numerusform>
            <numerusform>L’en-tête de la ligne {line} annonce %n rangées, et non {rows}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line {line} has {symbol}, but a square is * for a mine, or else . or its number.</source>
        <translation>La ligne {line} contient {symbol}, or une case s’écrit * pour une mine, et sinon . ou son chiffre.</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <translation>{file}&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Pas&amp;te Board, Position or Screenshot</source>
        <translation>&amp;Coller une grille, une position ou une capture</translation>
    </message>
    <message>
        <source>S&amp;ave Replay or Board…</source>
        <translation>Enregistrer le &amp;replay ou la grille…</translation>
    </message>
    <message>
        <source>&amp;Import My Replays…</source>
        <translation>&amp;Importer mes replays…</translation>
    </message>
</context>
<context>
    <name>FirstSteps</name>
    <message>
        <source>Open every square that has no mine</source>
        <translation>Ouvrez toutes les cases sans mine</translation>
    </message>
    <message>
        <source>A number counts mines</source>
        <translation>Ce qu’indiquent les chiffres</translation>
    </message>
    <message>
        <source>A square touches up to eight others, corners included. The circled 1 says that exactly one of its eight is a mine. A blank touches none, so its neighbours opened by themselves.</source>
        <translation>Une case a jusqu’à huit voisines, diagonales comprises. Le 1 entouré indique qu’une seule de ses voisines est minée. Une case vide ne touche aucune mine&#xa0;: ses voisines s’ouvrent toutes seules.</translation>
    </message>
    <message>
        <source>Find a mine</source>
        <translation>Trouvez une mine</translation>
    </message>
    <message>
        <source>Find a safe square</source>
        <translation>Trouvez une case sûre</translation>
    </message>
    <message>
        <source>This 1 touches your flag, so it has its one mine. Its other covered square is safe.</source>
        <translation>Ce 1 touche votre drapeau&#xa0;: il a donc sa mine. Son autre voisine cachée est sûre.</translation>
    </message>
    <message>
        <source>Find two mines</source>
        <translation>Trouvez deux mines</translation>
    </message>
    <message>
        <source>The circled 2 touches only two covered squares, so flag both. Unmarked, above the board, counts the mines that have no flag yet.</source>
        <translation>Le 2 entouré ne touche que deux cases cachées&#xa0;: marquez-les. En haut, «&#xa0;À marquer&#xa0;» compte les mines encore sans drapeau.</translation>
    </message>
    <message>
        <source>Examine a number</source>
        <translation>Explorez autour d’un chiffre</translation>
    </message>
    <message>
        <source>This 2 has both its flags, so its other squares are safe. Opening them at once is called Examine.</source>
        <translation>Ce 2 a ses deux drapeaux&#xa0;: ses autres voisines sont sûres. Les ouvrir d’un coup s’appelle «&#xa0;explorer&#xa0;».</translation>
    </message>
    <message>
        <source>Finish the board</source>
        <translation>Terminez la grille</translation>
    </message>
    <message>
        <source>Go on in the same way: flag what must be a mine, and open what must be safe. If you are stuck, choose Hint.</source>
        <translation>Continuez ainsi&#xa0;: marquez les cases forcément minées et ouvrez les cases forcément sûres. Si vous bloquez, demandez un indice.</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Vous avez gagné</translation>
    </message>
    <message>
        <source>Only one square around the circled 1 is still covered, so that must be its mine. Put a flag on it, as a reminder. Flagging it again takes the flag off.</source>
        <translation>Il ne reste qu’une case cachée autour du 1 entouré&#xa0;: c’est donc sa mine. Posez-y un drapeau, pour mémoire. Le même geste le retire.</translation>
    </message>
    <message>
        <source>That is the whole game. Now and then nothing is certain, and you must guess. Play a real game now, or go on to the next lesson.</source>
        <translation>Vous savez tout&#xa0;! Parfois, rien n’est certain, et il faut deviner. Lancez une vraie partie, ou passez à la leçon suivante.</translation>
    </message>
    <message>
        <source>Seven mines are hidden on this board. Begin at the start sign: that square is safe.</source>
        <translation>Sept mines se cachent dans cette grille. Commencez par le symbole de départ&#xa0;: cette case est sûre.</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>Premiers pas</translation>
    </message>
    <message>
        <source>First Steps · {step} of {steps}</source>
        <translation>Premiers pas · {step} sur {steps}</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Not that square yet</source>
        <translation>Pas encore cette case</translation>
    </message>
    <message>
        <source>That is a mine: opening it would lose a game</source>
        <translation>C’est une mine&#xa0;: l’ouvrir vous ferait perdre</translation>
    </message>
    <message>
        <source>That square has no mine, so it needs no flag</source>
        <translation>Pas de mine ici, donc pas de drapeau</translation>
    </message>
    <message>
        <source>This time, Examine the 2 instead</source>
        <translation>Cette fois, explorez plutôt autour du 2</translation>
    </message>
</context>
<context>
    <name>FlagMode</name>
    <message>
        <source>Flag mode is on: a click or a tap flags, and a long press opens.</source>
        <translation>Mode drapeau activé&#xa0;: un clic ou un appui bref marque, un appui long ouvre.</translation>
    </message>
    <message>
        <source>Flag mode is off.</source>
        <translation>Mode drapeau désactivé.</translation>
    </message>
    <message>
        <source>Fla&amp;g Mode</source>
        <translation>Mode &amp;drapeau</translation>
    </message>
</context>
<context>
    <name>Foreground</name>
    <message>
        <source>Opening…</source>
        <translation>Ouverture…</translation>
    </message>
</context>
<context>
    <name>GameKeeper</name>
    <message>
        <source>{reason} You can play on, but your games may not be kept.</source>
        <translation>{reason} Vous pouvez continuer à jouer, mais vos parties risquent de ne pas être conservées.</translation>
    </message>
</context>
<context>
    <name>GameList</name>
    <message>
        <source>Won</source>
        <translation>Gagnée</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdue</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Abandonnée</translation>
    </message>
    <message>
        <source>{solved} of {all}</source>
        <translation>{solved} sur {all}</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Efficacité</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Enter opens the replay. Space sorts by the current column.</source>
        <translation>Entrée ouvre le replay. Espace trie selon la colonne active.</translation>
    </message>
</context>
<context>
    <name>GameStatus</name>
    <message>
        <source>Tap the board to continue.</source>
        <translation>Touchez la grille pour reprendre.</translation>
    </message>
    <message>
        <source>Dealing a board that needs no guess…</source>
        <translation>Création d’une grille sans hasard…</translation>
    </message>
    <message>
        <source>Choose Continue, or press {key}.</source>
        <translation>Choisissez Reprise, ou appuyez sur {key}.</translation>
    </message>
    <message>
        <source>Click the board or press {key} to continue.</source>
        <translation>Cliquez sur la grille ou appuyez sur {key} pour reprendre.</translation>
    </message>
    <message>
        <source>Press {key} to continue.</source>
        <translation>Appuyez sur {key} pour reprendre.</translation>
    </message>
    <message>
        <source>Statistics counts your win before the Undo.</source>
        <translation>Les statistiques comptent votre victoire d’avant l’annulation.</translation>
    </message>
    <message>
        <source>Statistics still counts it as a loss.</source>
        <translation>Pour les statistiques, cela reste une défaite.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Cleared with Undo in {time}</source>
        <translation>Terminée avec «&#xa0;Annuler&#xa0;» en {time}</translation>
    </message>
    <message>
        <source>You won in {time}</source>
        <translation>Vous avez gagné en {time}</translation>
    </message>
    <message>
        <source>Your first click opens the square with the start sign, which is safe.</source>
        <translation>Votre premier clic ouvre la case au symbole de départ, qui est sûre.</translation>
    </message>
    <message>
        <source>Your other game is kept. {key} goes back to it.</source>
        <translation>Votre autre partie est conservée. {key} y ramène.</translation>
    </message>
    <message>
        <source>This board&apos;s mines are fixed, so even the first square may be one.</source>
        <translation>Les mines sont déjà placées&#xa0;: même la première case peut en cacher une.</translation>
    </message>
    <message>
        <source>The daily board is kept as you left it.</source>
        <translation>La grille du jour reste telle que vous l’avez laissée.</translation>
    </message>
    <message>
        <source>Until you open a square, Undo ({keys}) goes back to it and rescues your unfinished game ({level}).</source>
        <comment>it is the daily board</comment>
        <translation>Tant qu’aucune case n’est ouverte, Annuler ({keys}) y ramène et sauve votre partie inachevée ({level}).</translation>
    </message>
    <message>
        <source>Until you open a square, Undo ({keys}) brings back your unfinished game ({level}).</source>
        <translation>Tant qu’aucune case n’est ouverte, Annuler ({keys}) rétablit votre partie inachevée ({level}).</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>Une mine a explosé</translation>
    </message>
</context>
<context>
    <name>Habit</name>
    <message>
        <source>Guessing</source>
        <translation>Deviner</translation>
    </message>
    <message>
        <source>Finding the next move</source>
        <translation>Trouver le coup suivant</translation>
    </message>
    <message>
        <source>Wasted clicks</source>
        <translation>Clics inutiles</translation>
    </message>
    <message>
        <source>Take a true 50/50 at once. Otherwise guess only when nothing is safe, and keep the risk low.</source>
        <translation>Jouez un vrai 50/50 tout de suite. Sinon, ne devinez que si rien n’est sûr, et limitez le risque.</translation>
    </message>
    <message>
        <source>Examine (chord) a number only when it has all its flags, and something to open.</source>
        <translation>N’explorez (chord) autour d’un chiffre que s’il a tous ses drapeaux et une case à ouvrir.</translation>
    </message>
    <message>
        <source>Run your eye along the edge of the covered squares, for a number that has all its flags.</source>
        <translation>Parcourez du regard le bord des cases cachées, à la recherche d’un chiffre qui a tous ses drapeaux.</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Comment jouer</translation>
    </message>
    <message>
        <source>&amp;About Mine Hunter</source>
        <translation>À &amp;propos de Mine Hunter</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Touche</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Effet</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Nothing is open yet. A corner is a good start: it has the fewest neighbours to work out.</source>
        <translation>Rien n’est encore ouvert. Un coin est un bon départ&#xa0;: c’est là qu’il y a le moins de voisines à résoudre.</translation>
    </message>
    <message>
        <source>This is a 50/50, so you may as well take it now, at square A.</source>
        <translation>C’est un 50/50&#xa0;: autant le tenter tout de suite, sur la case A.</translation>
    </message>
    <message>
        <source>A guess is unavoidable here, so you may as well take it now, at square A (risk: {risk}).</source>
        <translation>Un pari est inévitable ici&#xa0;: autant le tenter tout de suite, sur la case A (risque&#xa0;: {risk}).</translation>
    </message>
    <message>
        <source>Nothing is left to find: every safe square is open.</source>
        <translation>Plus rien à trouver&#xa0;: toutes les cases sûres sont ouvertes.</translation>
    </message>
    <message>
        <source>No square is certainly safe, and this flag is unproven. Its square is the best guess, with a risk of {risk}.</source>
        <translation>Aucune case n’est sûre à 100&#xa0;%, et rien ne prouve ce drapeau. Sa case est le meilleur pari (risque&#xa0;: {risk}).</translation>
    </message>
    <message>
        <source>No square is certainly safe. This is the best guess: its risk of a mine is {risk}.</source>
        <translation>Aucune case n’est sûre à 100&#xa0;%. Voici le meilleur pari (risque de mine&#xa0;: {risk}).</translation>
    </message>
    <message>
        <source>No square is certainly safe. This is the best guess: its risk is {risk}, and the safest square ({lowest}) is likely to tell you less.</source>
        <translation>Aucune case n’est sûre à 100&#xa0;%. Voici le meilleur pari (risque&#xa0;: {risk})&#xa0;: la case la moins risquée ({lowest}) vous en apprendrait sans doute moins.</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Indice</translation>
    </message>
    <message>
        <source>Odds of &amp;a Mine</source>
        <translation>&amp;Probabilités de mine</translation>
    </message>
    <message>
        <source>Go back in a proof</source>
        <translation>Reculer dans une preuve</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>The history “{path}” is from a newer version of Mine Hunter, and was left alone.</source>
        <translation>L’historique «&#xa0;{path}&#xa0;» provient d’une version plus récente de Mine Hunter. Il n’a pas été modifié.</translation>
    </message>
    <message>
        <source>The history was damaged, so a new one was begun. The old one is now “{path}”.</source>
        <translation>L’historique était endommagé&#xa0;: un nouveau a été créé. L’ancien s’appelle désormais «&#xa0;{path}&#xa0;».</translation>
    </message>
    <message>
        <source>The history “{path}” is damaged.</source>
        <translation>L’historique «&#xa0;{path}&#xa0;» est endommagé.</translation>
    </message>
    <message>
        <source>The history “{path}” cannot be upgraded, and was left alone. {cause}</source>
        <translation>Impossible de mettre à niveau l’historique «&#xa0;{path}&#xa0;». Il n’a pas été modifié. {cause}</translation>
    </message>
    <message>
        <source>The history “{path}” cannot be used. {cause}</source>
        <translation>Impossible d’utiliser l’historique «&#xa0;{path}&#xa0;». {cause}</translation>
    </message>
    <message>
        <source>The history&apos;s copy of this game is damaged.</source>
        <translation>La copie de cette partie dans l’historique est endommagée.</translation>
    </message>
</context>
<context>
    <name>HistoryCommands</name>
    <message>
        <source>The export failed. {cause}</source>
        <translation>L’exportation a échoué. {cause}</translation>
    </message>
    <message>
        <source>Nothing was cleared. {cause}</source>
        <translation>Rien n’a été effacé. {cause}</translation>
    </message>
    <message>
        <source>Export History</source>
        <translation>Exporter l’historique</translation>
    </message>
    <message>
        <source>Spreadsheet tables</source>
        <translation>Feuilles de calcul</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s) to “{file}”.</source>
        <translation>
            <numerusform>%n partie exportée dans «&#xa0;{file}&#xa0;».</numerusform>
            <numerusform>%n parties exportées dans «&#xa0;{file}&#xa0;».</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportation…</translation>
    </message>
    <message>
        <source>Clear History</source>
        <translation>Effacer l’historique</translation>
    </message>
    <message>
        <source>Clear the history of every level?</source>
        <translation>Effacer l’historique de tous les niveaux&#xa0;?</translation>
    </message>
    <message>
        <source>Its statistics and replays will be gone for good. Best Times stay.</source>
        <translation>Les statistiques et les replays seront perdus définitivement. Les meilleurs temps sont conservés.</translation>
    </message>
    <message>
        <source>C&amp;lear History</source>
        <translation>&amp;Effacer l’historique</translation>
    </message>
    <message>
        <source>The history was cleared.</source>
        <translation>L’historique a été effacé.</translation>
    </message>
    <message>
        <source>Clearing…</source>
        <translation>Effacement…</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>There are over {limit} replays here. Import a folder of them at a time.</source>
        <translation>Il y a plus de {limit} replays ici. Importez-les dossier par dossier.</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(sans nom)</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n replay(s) by other players.</source>
        <translation>
            <numerusform>%n replay d’un autre joueur ignoré.</numerusform>
            <numerusform>%n replays d’autres joueurs ignorés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n file(s) of other kinds.</source>
        <translation>
            <numerusform>%n fichier d’un autre type ignoré.</numerusform>
            <numerusform>%n fichiers d’autres types ignorés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n file(s) that could not be read:</source>
        <translation>
            <numerusform>%n fichier illisible ignoré&#xa0;:</numerusform>
            <numerusform>%n fichiers illisibles ignorés&#xa0;:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n duplicate game(s).</source>
        <translation>
            <numerusform>%n partie en double ignorée.</numerusform>
            <numerusform>%n parties en double ignorées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{done} of %n file(s)</source>
        <translation>
            <numerusform>{done} sur %n fichier</numerusform>
            <numerusform>{done} sur %n fichiers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} — %n replay(s)</source>
        <translation>
            <numerusform>{name} — %n replay</numerusform>
            <numerusform>{name} — %n replays</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Import %n Replay(s)</source>
        <translation>
            <numerusform>Importer %n replay</numerusform>
            <numerusform>Importer %n replays</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n game(s)</source>
        <translation>
            <numerusform>%n partie importée</numerusform>
            <numerusform>%n parties importées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <comment>files</comment>
        <translation>
            <numerusform>Et %n autre.</numerusform>
            <numerusform>Et %n autres.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import My Replays</source>
        <translation>Importer mes replays</translation>
    </message>
    <message>
        <source>Files that could not be read</source>
        <translation>Fichiers illisibles</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Looking for replays…</source>
        <translation>Recherche des replays…</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Lecture de l’historique…</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>Only replays under the ticked names come in. They count in Statistics, and never in Best Times.</source>
        <translation>Seuls les replays des noms cochés sont importés. Ils comptent dans les statistiques, jamais dans les meilleurs temps.</translation>
    </message>
    <message>
        <source>Which of these names are yours?</source>
        <translation>Lesquels de ces noms sont les vôtres&#xa0;?</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importation…</translation>
    </message>
    <message>
        <source>It was stopped before the end. Importing again adds only the rest.</source>
        <translation>L’importation a été interrompue. La relancer n’ajoutera que le reste.</translation>
    </message>
    <message>
        <source>No replays were found</source>
        <translation>Aucun replay trouvé</translation>
    </message>
    <message>
        <source>They are files that end in {kinds}.</source>
        <translation>Ce sont des fichiers qui se terminent par {kinds}.</translation>
    </message>
</context>
<context>
    <name>KeyDialog</name>
    <message>
        <source>Press the new key for “{command}”.</source>
        <translation>Appuyez sur la nouvelle touche pour «&#xa0;{command}&#xa0;».</translation>
    </message>
    <message>
        <source>You can hold other keys with it, such as Shift.</source>
        <translation>Vous pouvez la combiner avec d’autres touches, comme Maj.</translation>
    </message>
    <message>
        <source>Use It Here</source>
        <translation>Réattribuer</translation>
    </message>
    <message>
        <source>{key} is already the key for “{command}”.</source>
        <translation>{key} sert déjà à la commande «&#xa0;{command}&#xa0;».</translation>
    </message>
    <message>
        <source>If you use it here, that command loses it.</source>
        <translation>Si vous réattribuez cette touche, l’autre commande la perd.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>The settings give {key} to both “{first}” and “{second}”. Only the first has it.</source>
        <translation>Les réglages attribuent {key} à la fois à «&#xa0;{first}&#xa0;» et à «&#xa0;{second}&#xa0;». Seule la première commande garde cette touche.</translation>
    </message>
    <message>
        <source>Tab is kept for moving between buttons.</source>
        <translation>Tab est réservée au passage d’un bouton à l’autre.</translation>
    </message>
    <message>
        <source>Alt with a letter is kept for the menus.</source>
        <translation>Alt avec une lettre est réservé aux menus.</translation>
    </message>
    <message>
        <source>That key cannot be used.</source>
        <translation>Cette touche ne peut pas être utilisée.</translation>
    </message>
</context>
<context>
    <name>KeysSection</name>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translation>Les commandes et leurs touches</translation>
    </message>
    <message>
        <source>&amp;Find:</source>
        <translation>&amp;Chercher&#xa0;:</translation>
    </message>
    <message>
        <source>Restore &amp;Defaults</source>
        <translation>&amp;Tout rétablir</translation>
    </message>
    <message>
        <source>&amp;Change Key…</source>
        <translation>&amp;Modifier…</translation>
    </message>
    <message>
        <source>&amp;Add Key…</source>
        <translation>&amp;Ajouter…</translation>
    </message>
    <message>
        <source>&amp;No Key</source>
        <translation>A&amp;ucune touche</translation>
    </message>
    <message>
        <source>“{command}” now has no key.</source>
        <translation>«&#xa0;{command}&#xa0;» n’a plus de touche.</translation>
    </message>
    <message>
        <source>Every key is back at its default.</source>
        <translation>Toutes les touches par défaut sont rétablies.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
</context>
<context>
    <name>LadderPage</name>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Start the &amp;Drill</source>
        <translation>S’&amp;entraîner</translation>
    </message>
    <message>
        <source>Practice &amp;Board</source>
        <translation>&amp;Grille d’application</translation>
    </message>
    <message>
        <source>A whole board that needs this technique, and no guess.</source>
        <translation>Une grille entière, sans hasard, qui demande cette technique.</translation>
    </message>
    <message>
        <source>&amp;Take the Lesson</source>
        <translation>Voir la &amp;leçon</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>The language changes when you next start Mine Hunter.</source>
        <translation>La langue changera au prochain démarrage de Mine Hunter.</translation>
    </message>
    <message>
        <source>English</source>
        <comment>the name of your language, in itself, for the list in Preferences</comment>
        <translation>Français</translation>
    </message>
</context>
<context>
    <name>LanguageChoice</name>
    <message>
        <source>Follow the system</source>
        <translation>Celle du système</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Langue&#xa0;:</translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message>
        <source>&amp;First Steps</source>
        <translation>&amp;Premiers pas</translation>
    </message>
    <message>
        <source>&amp;Lessons…</source>
        <translation>&amp;Leçons…</translation>
    </message>
    <message>
        <source>&amp;My Mistakes</source>
        <translation>&amp;Mes erreurs</translation>
    </message>
    <message>
        <source>Go on in a lesson, or skip a puzzle</source>
        <translation>Continuer une leçon, ou passer un exercice</translation>
    </message>
    <message>
        <source>Another Board</source>
        <translation>Autre grille</translation>
    </message>
    <message>
        <source>Practise This</source>
        <translation>S’exercer</translation>
    </message>
    <message>
        <source>Take the Lesson</source>
        <translation>Voir la leçon</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
</context>
<context>
    <name>LessonBar</name>
    <message>
        <source>Next Lesson</source>
        <translation>Leçon suivante</translation>
    </message>
    <message>
        <source>Close Lesson</source>
        <translation>Fermer la leçon</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>a step</comment>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Next</source>
        <comment>marks the lesson to take next</comment>
        <translation>À suivre</translation>
    </message>
    <message>
        <source>{title}, learned</source>
        <translation>{title}, leçon acquise</translation>
    </message>
    <message numerus="yes">
        <source>{title}, next, {done} of %n puzzle(s)</source>
        <translation>
            <numerusform>{title}, leçon à suivre, {done} sur %n exercice</numerusform>
            <numerusform>{title}, leçon à suivre, {done} sur %n exercices</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{title}, {done} of %n puzzle(s)</source>
        <translation>
            <numerusform>{title}, {done} sur %n exercice</numerusform>
            <numerusform>{title}, {done} sur %n exercices</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{learned} of %n lesson(s) learned</source>
        <translation>
            <numerusform>Leçons acquises&#xa0;: {learned} sur %n</numerusform>
            <numerusform>Leçons acquises&#xa0;: {learned} sur %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A lesson is learned after %n puzzle(s) with no mistake or hint.</source>
        <translation>
            <numerusform>Une leçon est acquise après %n exercice sans erreur ni indice.</numerusform>
            <numerusform>Une leçon est acquise après %n exercices sans erreur ni indice.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have learned every lesson. Practise any of them again.</source>
        <translation>Toutes les leçons sont acquises. Refaites celles que vous voulez.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>{text} is not a level: use easy, beginner, intermediate, medium, expert, hard, or ROWSxCOLUMNS/MINES with 2-36 rows, 10-54 columns and from 1 mine to 75% of the squares</source>
        <translation>{text} n’est pas un niveau&#xa0;: utilisez easy, beginner, intermediate, medium, expert, hard, ou LIGNESxCOLONNES/MINES avec 2 à 36 lignes, 10 à 54 colonnes et de 1 mine à 75&#xa0;% des cases</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Débutant</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Intermédiaire</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personnalisé</translation>
    </message>
    <message numerus="yes">
        <source>{rows} × {columns}, %n mine(s)</source>
        <translation>
            <numerusform>{rows} × {columns}, %n mine</numerusform>
            <numerusform>{rows} × {columns}, %n mines</numerusform>
        </translation>
    </message>
    <message>
        <source>{level}, no-guess</source>
        <translation>{level}, sans hasard</translation>
    </message>
</context>
<context>
    <name>LevelList</name>
    <message>
        <source>Your own size and number of mines</source>
        <translation>Taille et nombre de mines au choix</translation>
    </message>
    <message>
        <source>Logic alone always wins</source>
        <translation>La logique suffit toujours</translation>
    </message>
</context>
<context>
    <name>LevelPicker</name>
    <message>
        <source>The gentlest, with few mines</source>
        <translation>Le plus simple, avec peu de mines</translation>
    </message>
    <message>
        <source>Longer, and patterns matter</source>
        <translation>Plus long&#xa0;: les motifs sont utiles</translation>
    </message>
    <message>
        <source>Crowded, and often needs a guess</source>
        <translation>Dense&#xa0;: il faut souvent deviner</translation>
    </message>
    <message>
        <source>Small and quick</source>
        <translation>Petit et rapide</translation>
    </message>
    <message>
        <source>{name} {size}. {note}.</source>
        <comment>a level, its size and how hard it is</comment>
        <translation>{name} {size}. {note}.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
</context>
<context>
    <name>LevelTable</name>
    <message>
        <source>Details ›</source>
        <translation>Détails ›</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Réussite</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Meilleur temps</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Défaites</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Enter opens a level&apos;s details.</source>
        <translation>Entrée ouvre les détails d’un niveau.</translation>
    </message>
</context>
<context>
    <name>LinePlot</name>
    <message>
        <source>Earlier {first}, lately {last}</source>
        <translation>Avant&#xa0;: {first}, récemment&#xa0;: {last}</translation>
    </message>
    <message>
        <source>On average {last}</source>
        <translation>En moyenne&#xa0;: {last}</translation>
    </message>
</context>
<context>
    <name>MacMenus</name>
    <message>
        <source>Minimize</source>
        <translation>Placer dans le Dock</translation>
    </message>
    <message>
        <source>Zoom</source>
        <comment>the window</comment>
        <translation>Réduire/agrandir</translation>
    </message>
    <message>
        <source>Close Window</source>
        <translation>Fermer la fenêtre</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Reprendre</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <comment>a replay</comment>
        <translation>&amp;Lecture</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nouveau</translation>
    </message>
</context>
<context>
    <name>ManualDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
</context>
<context>
    <name>Marking</name>
    <message>
        <source>The squares with a dashed edge show one way to place the mines that fits every number.</source>
        <translation>Les cases en pointillé montrent une disposition des mines qui respecte tous les chiffres.</translation>
    </message>
    <message>
        <source>It has a mine at A, which you tried to open. So A is not certain.</source>
        <translation>Elle a une mine en A, que vous vouliez ouvrir. On ne peut donc rien affirmer sur A.</translation>
    </message>
    <message>
        <source>It has no mine at A, which you tried to flag. So A is not certain.</source>
        <translation>Elle n’a pas de mine en A, que vous vouliez marquer. On ne peut donc rien affirmer sur A.</translation>
    </message>
    <message>
        <source>Wrong: that square is safe</source>
        <translation>Erreur&#xa0;: cette case est sûre</translation>
    </message>
    <message>
        <source>Wrong: that is a mine</source>
        <translation>Erreur&#xa0;: c’est une mine</translation>
    </message>
    <message>
        <source>Wrong: that square could be either</source>
        <translation>Erreur&#xa0;: cette case peut être minée ou non</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;This Game</source>
        <translation>&amp;Cette partie</translation>
    </message>
    <message>
        <source>&amp;Files</source>
        <translation>Fichi&amp;ers</translation>
    </message>
    <message>
        <source>For Screen &amp;Readers</source>
        <translation>Pour &amp;lecteurs d’écran</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenêtre</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Apprendre</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>A&amp;ffichage</translation>
    </message>
    <message>
        <source>&amp;Info</source>
        <translation>&amp;Infos</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
</context>
<context>
    <name>MomentList</name>
    <message>
        <source>Moments</source>
        <translation>Moments</translation>
    </message>
    <message>
        <source>Enter opens the replay there.</source>
        <translation>Entrée ouvre le replay à cet endroit.</translation>
    </message>
</context>
<context>
    <name>MouseSection</name>
    <message>
        <source>Mouse</source>
        <translation>Souris</translation>
    </message>
    <message>
        <source>With Shift-click</source>
        <translation>Avec Maj+clic</translation>
    </message>
    <message>
        <source>With right-click too</source>
        <translation>Aussi avec le clic droit</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>&amp;Examine with one click</source>
        <translation>&amp;Explorer d’un seul clic</translation>
    </message>
    <message>
        <source>Let Examine &amp;flag squares that must all be mines</source>
        <translation>Explorer &amp;marque les cases forcément minées</translation>
    </message>
    <message>
        <source>Examine, or a chord, opens the squares around a number that has all its flags. A double-click or both buttons always do it.</source>
        <translation>Explorer, ou faire un chord, ouvre les cases autour d’un chiffre qui a tous ses drapeaux. Un double-clic ou les deux boutons le font toujours.</translation>
    </message>
    <message>
        <source>&amp;Question marks:</source>
        <translation>Points d’&amp;interrogation&#xa0;:</translation>
    </message>
</context>
<context>
    <name>MyMistakes</name>
    <message>
        <source>My Mistakes</source>
        <translation>Mes erreurs</translation>
    </message>
    <message>
        <source>Looking for a mistake…</source>
        <translation>Recherche d’une erreur…</translation>
    </message>
    <message>
        <source>Nothing to practise</source>
        <translation>Rien à retravailler</translation>
    </message>
    <message>
        <source>You lost here on {day}</source>
        <translation>Vous avez perdu ici le {day}</translation>
    </message>
    <message>
        <source>You took a needless risk here on {day}</source>
        <translation>Risque inutile pris ici le {day}</translation>
    </message>
    <message>
        <source>Games reviewed: {done} of {games}.</source>
        <translation>Parties analysées&#xa0;: {done} sur {games}.</translation>
    </message>
    <message>
        <source>When you lose a game that logic could have saved, or take a needless risk, that position comes back here as a puzzle.</source>
        <translation>Quand vous perdez une partie que la logique pouvait sauver, ou prenez un risque inutile, la position revient ici en exercice.</translation>
    </message>
    <message numerus="yes">
        <source>It will come back in %n day(s), to see that it stuck.</source>
        <translation>
            <numerusform>Il reviendra dans %n jour, pour vérifier que c’est acquis.</numerusform>
            <numerusform>Il reviendra dans %n jours, pour vérifier que c’est acquis.</numerusform>
        </translation>
    </message>
    <message>
        <source>That one will not come back.</source>
        <translation>Cet exercice ne reviendra plus.</translation>
    </message>
    <message>
        <source>It will come back until you solve it without a mistake or a hint.</source>
        <translation>Cet exercice reviendra jusqu’à ce que vous le réussissiez sans erreur ni indice.</translation>
    </message>
</context>
<context>
    <name>NameEditor</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
</context>
<context>
    <name>NextStep</name>
    <message>
        <source>The lesson “{skill}” would have helped there.</source>
        <translation>La leçon «&#xa0;{skill}&#xa0;» aurait été utile ici.</translation>
    </message>
    <message>
        <source>“{skill}” has caught you out again.</source>
        <translation>Encore une erreur sur «&#xa0;{skill}&#xa0;».</translation>
    </message>
    <message>
        <source>Time to refresh “{skill}”: one minute.</source>
        <translation>Révisez «&#xa0;{skill}&#xa0;» en une minute.</translation>
    </message>
    <message>
        <source>Your next lesson is “{skill}”.</source>
        <translation>Votre prochaine leçon&#xa0;: «&#xa0;{skill}&#xa0;».</translation>
    </message>
    <message>
        <source>Play It</source>
        <comment>a board or a level</comment>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>New to Minesweeper?</source>
        <translation>Vous débutez au démineur&#xa0;?</translation>
    </message>
    <message>
        <source>Learn to Play in Two Minutes</source>
        <translation>Apprendre à jouer en deux minutes</translation>
    </message>
    <message>
        <source>Try that spot again, as a puzzle.</source>
        <translation>Reprenez cette position en exercice.</translation>
    </message>
    <message>
        <source>Start the Drill</source>
        <translation>S’entraîner</translation>
    </message>
    <message numerus="yes">
        <source>Today&apos;s daily board is {level}. Your streak: %n day(s).</source>
        <translation>
            <numerusform>Grille du jour&#xa0;: {level}. Votre série&#xa0;: %n jour.</numerusform>
            <numerusform>Grille du jour&#xa0;: {level}. Votre série&#xa0;: %n jours.</numerusform>
        </translation>
    </message>
    <message>
        <source>Today&apos;s daily board is {level}, and needs no guess.</source>
        <translation>Grille du jour&#xa0;: {level}, sans hasard.</translation>
    </message>
    <message numerus="yes">
        <source>A win on any try keeps your streak of %n day(s).</source>
        <translation>
            <numerusform>Gagnez à n’importe quel essai pour garder votre série de %n jour.</numerusform>
            <numerusform>Gagnez à n’importe quel essai pour garder votre série de %n jours.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Time to try %n old mistake(s) again.</source>
        <translation>
            <numerusform>Vous avez %n ancienne erreur à revoir.</numerusform>
            <numerusform>Vous avez %n anciennes erreurs à revoir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won {wins} of your last %n game(s) at this level. Ready for {level}?</source>
        <comment>four or more</comment>
        <translation>
            <numerusform>{wins} victoires sur %n partie. On passe au niveau {level}&#xa0;?</numerusform>
            <numerusform>{wins} victoires sur vos %n dernières parties. On passe au niveau {level}&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>This level is hard for now. {level} will teach you faster.</source>
        <translation>Ce niveau est encore dur. Vous apprendrez plus vite en {level}.</translation>
    </message>
    <message>
        <source>For a change: a no-guess board that needs “{skill}”.</source>
        <translation>Pour changer&#xa0;: une grille sans hasard avec «&#xa0;{skill}&#xa0;».</translation>
    </message>
    <message>
        <source>You are getting better at “{skill}”.</source>
        <translation>Vous progressez sur «&#xa0;{skill}&#xa0;».</translation>
    </message>
    <message>
        <source>See Your Progress</source>
        <translation>Voir la progression</translation>
    </message>
</context>
<context>
    <name>Odds</name>
    <message>
        <source>under 1%</source>
        <translation>moins de 1&#xa0;%</translation>
    </message>
    <message>
        <source>over 99%</source>
        <translation>plus de 99&#xa0;%</translation>
    </message>
</context>
<context>
    <name>Overlay</name>
    <message>
        <source>Shows a step, and why. The game then does not rank.</source>
        <translation>Montre un coup et l’explique. La partie n’est alors pas classée.</translation>
    </message>
</context>
<context>
    <name>Package</name>
    <message>
        <source>Minesweeper</source>
        <comment>the kind of game, beside its name in a desktop&apos;s menu</comment>
        <translation>Démineur</translation>
    </message>
    <message>
        <source>Clear a minefield by logic</source>
        <comment>a menu&apos;s tooltip and a software centre&apos;s subtitle; no full stop</comment>
        <translation>Déminez un champ de mines par la logique</translation>
    </message>
    <message>
        <source>minesweeper;mines;puzzle;logic;</source>
        <comment>words that find the game in a desktop&apos;s search, each followed by a semicolon; add any that players use</comment>
        <translation>démineur;demineur;minesweeper;mines;casse-tête;puzzle;logique;réflexion;</translation>
    </message>
    <message>
        <source>Open every square that hides no mine, going by the numbers that count the mines next to them. Mine Hunter is Minesweeper with boards that need no guess, hints that draw their proof, lessons and a daily board.</source>
        <comment>in a software centre; the name Mine Hunter is never translated</comment>
        <translation>Ouvrez toutes les cases sans mine en vous aidant des chiffres, qui comptent les mines voisines. Mine Hunter est un démineur avec des grilles sans hasard, des indices qui dessinent leur preuve, des leçons et une grille du jour.</translation>
    </message>
    <message>
        <source>It saves your game as you play, keeps best times that can be shared, and shows in a replay where the time went. You can play by mouse, touch, keyboard or screen reader.</source>
        <comment>in a software centre, the second paragraph; “it” is Mine Hunter</comment>
        <translation>Il sauvegarde votre partie en continu, garde des meilleurs temps à partager et montre en replay où vous avez perdu du temps. Il se joue à la souris, sur écran tactile, au clavier ou avec un lecteur d’écran.</translation>
    </message>
    <message>
        <source>Mine Hunter replay</source>
        <comment>a type of file, in a file manager</comment>
        <translation>Replay Mine Hunter</translation>
    </message>
    <message>
        <source>Minesweeper replay</source>
        <comment>a type of file that other programs write</comment>
        <translation>Replay de démineur</translation>
    </message>
    <message>
        <source>Minesweeper board</source>
        <comment>a type of file that holds where the mines are</comment>
        <translation>Grille de démineur</translation>
    </message>
    <message>
        <source>Mine Hunter needs 64-bit Windows 10 or later.</source>
        <comment>the Windows installer refuses to start</comment>
        <translation>Mine Hunter nécessite Windows 10 ou ultérieur, en 64 bits.</translation>
    </message>
    <message>
        <source>Close Mine Hunter first.</source>
        <comment>the installer or uninstaller, above Retry and Cancel</comment>
        <translation>Fermez d’abord Mine Hunter.</translation>
    </message>
    <message>
        <source>Mine Hunter is running.</source>
        <comment>why the installer or uninstaller stopped</comment>
        <translation>Mine Hunter est en cours d’exécution.</translation>
    </message>
    <message>
        <source>Mine Hunter will be removed. Your settings, best times and games will be kept.</source>
        <comment>the first page of the Windows uninstaller</comment>
        <translation>Mine Hunter va être désinstallé. Vos préférences, vos meilleurs temps et vos parties seront conservés.</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>All games</source>
        <translation>Toutes les parties</translation>
    </message>
    <message>
        <source>No games</source>
        <translation>Aucune partie</translation>
    </message>
    <message>
        <source>Won games</source>
        <translation>Parties gagnées</translation>
    </message>
    <message>
        <source>No won games</source>
        <translation>Aucune partie gagnée</translation>
    </message>
    <message>
        <source>Lost games</source>
        <translation>Parties perdues</translation>
    </message>
    <message>
        <source>No lost games</source>
        <translation>Aucune partie perdue</translation>
    </message>
    <message>
        <source>Abandoned games</source>
        <translation>Parties abandonnées</translation>
    </message>
    <message>
        <source>No abandoned games</source>
        <translation>Aucune partie abandonnée</translation>
    </message>
    <message>
        <source>Best time for each 3BV</source>
        <translation>Meilleur temps pour chaque 3BV</translation>
    </message>
    <message>
        <source>No unassisted wins</source>
        <translation>Aucune victoire sans aide</translation>
    </message>
    <message>
        <source>These times are of assisted wins.</source>
        <translation>Ces temps sont ceux de victoires avec aide.</translation>
    </message>
    <message numerus="yes">
        <source>Times leave out %n assisted win(s).</source>
        <translation>
            <numerusform>Les temps excluent %n victoire avec aide.</numerusform>
            <numerusform>Les temps excluent %n victoires avec aide.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Pauses</name>
    <message>
        <source>Too complex to tell</source>
        <translation>Trop complexe à analyser</translation>
    </message>
    <message>
        <source>Needed: “{technique}”</source>
        <translation>Requis&#xa0;: «&#xa0;{technique}&#xa0;»</translation>
    </message>
    <message>
        <source>Missed: “{technique}”</source>
        <comment>it would have helped, but the player moved on</comment>
        <translation>Manqué&#xa0;: «&#xa0;{technique}&#xa0;»</translation>
    </message>
    <message>
        <source>Searching for the next move</source>
        <translation>Recherche du coup suivant</translation>
    </message>
    <message>
        <source>Nothing was certain nearby</source>
        <translation>Rien de certain à proximité</translation>
    </message>
    <message>
        <source>The next move needed the highlighted numbers.</source>
        <translation>Le coup suivant reposait sur les chiffres signalés.</translation>
    </message>
    <message>
        <source>The highlighted numbers, near the pointer, could have decided a square.</source>
        <translation>Les chiffres signalés, près du pointeur, permettaient de résoudre une case.</translation>
    </message>
    <message>
        <source>Nothing hard was left near the pointer: the time went on finding a move.</source>
        <translation>Rien de difficile ne restait près du pointeur&#xa0;: le temps a servi à chercher un coup.</translation>
    </message>
    <message>
        <source>Nothing was certain about the shaded squares, near the pointer.</source>
        <translation>Rien n’était certain dans les cases hachurées, près du pointeur.</translation>
    </message>
    <message>
        <source>What there was to see</source>
        <translation>Ce qu’il y avait à voir</translation>
    </message>
</context>
<context>
    <name>Picks</name>
    <message>
        <source>Nothing is certain. Open the square with the lowest risk.</source>
        <translation>Rien n’est certain. Ouvrez la case la moins risquée.</translation>
    </message>
    <message>
        <source>Wrong: another square is safer</source>
        <translation>Erreur&#xa0;: une autre case est plus sûre</translation>
    </message>
    <message>
        <source>Which is the true 50/50?</source>
        <translation>Où est le vrai 50/50&#xa0;?</translation>
    </message>
    <message>
        <source>No later move can decide one pair of squares. Open either of the two.</source>
        <translation>Il y a une paire de cases qu’aucun coup ultérieur ne peut trancher. Ouvrez l’une des deux.</translation>
    </message>
    <message>
        <source>Wrong: later moves may tell more about that square</source>
        <translation>Erreur&#xa0;: la suite peut en dire plus sur cette case</translation>
    </message>
    <message numerus="yes">
        <source>Of the %n mine(s) left, the numbers account for {held}. The rest lie in the {away} squares that touch no number, so each of those has a risk of {risk}.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>Sur %n mine restante, les chiffres en expliquent {held}. Le reste est dans les {away} cases qui ne touchent aucun chiffre. Risque de chacune&#xa0;: {risk}.</numerusform>
            <numerusform>Sur les %n mines restantes, les chiffres en expliquent {held}. Le reste est dans les {away} cases qui ne touchent aucun chiffre. Risque de chacune&#xa0;: {risk}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the mines: where is it safest?</source>
        <translation>Comptez les mines&#xa0;: où risque-t-on le moins&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>The mines beside the numbers can lie in %n way(s). Square A has a mine in only {times} of them.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>Les mines près des chiffres ont %n disposition possible. La case A n’est minée que dans {times}.</numerusform>
            <numerusform>Les mines près des chiffres ont %n dispositions possibles. La case A n’est minée que dans {times} d’entre elles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Which square is safest?</source>
        <translation>Quelle case est la plus sûre&#xa0;?</translation>
    </message>
    <message>
        <source>Where is the next move?</source>
        <translation>Où est le coup suivant&#xa0;?</translation>
    </message>
    <message>
        <source>The flags are right. Open any square that is certainly safe.</source>
        <translation>Les drapeaux sont justes. Ouvrez une case forcément sûre.</translation>
    </message>
    <message>
        <source>Wrong: that square is not certainly safe</source>
        <translation>Erreur&#xa0;: cette case n’est pas forcément sûre</translation>
    </message>
</context>
<context>
    <name>PicturePanel</name>
    <message>
        <source>Your screenshot</source>
        <translation>Votre capture d’écran</translation>
    </message>
    <message>
        <source>Wrong Grid…</source>
        <translation>Recadrer…</translation>
    </message>
    <message>
        <source>Pick a misread square here to correct all like it.</source>
        <translation>Désignez ici une case mal lue pour corriger toutes ses semblables.</translation>
    </message>
</context>
<context>
    <name>PictureView</name>
    <message>
        <source>Your screenshot</source>
        <translation>Votre capture d’écran</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>No wins yet</source>
        <translation>Pas encore de victoire</translation>
    </message>
    <message numerus="yes">
        <source>The times of %n win(s), from {first} to {last}. Best: {best}.</source>
        <translation>
            <numerusform>Le temps de %n victoire, du {first} au {last}. Record&#xa0;: {best}.</numerusform>
            <numerusform>Les temps de %n victoires, du {first} au {last}. Record&#xa0;: {best}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dots: typical times. Line: best so far</source>
        <translation>Points&#xa0;: médianes. Ligne&#xa0;: record</translation>
    </message>
    <message>
        <source>Dots: wins. Line: best so far</source>
        <translation>Points&#xa0;: victoires. Ligne&#xa0;: record</translation>
    </message>
    <message>
        <source>Win by win</source>
        <translation>Au fil des victoires</translation>
    </message>
    <message>
        <source>Winning times</source>
        <translation>Temps des victoires</translation>
    </message>
    <message numerus="yes">
        <source>{start} to {end}: %n win(s).</source>
        <translation>
            <numerusform>De {start} à {end}&#xa0;: %n victoire.</numerusform>
            <numerusform>De {start} à {end}&#xa0;: %n victoires.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{start} or more: %n win(s).</source>
        <translation>
            <numerusform>{start} ou plus&#xa0;: %n victoire.</numerusform>
            <numerusform>{start} ou plus&#xa0;: %n victoires.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bars: wins. Hollow: all slower</source>
        <translation>Barres&#xa0;: victoires. Creuse&#xa0;: plus lentes</translation>
    </message>
    <message>
        <source>Bars: wins</source>
        <translation>Barres&#xa0;: victoires</translation>
    </message>
</context>
<context>
    <name>Plots</name>
    <message>
        <source>Winning time</source>
        <translation>Temps de victoire</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Réussite</translation>
    </message>
    <message>
        <source>Mistakes a game</source>
        <translation>Erreurs par partie</translation>
    </message>
    <message>
        <source>&amp;Plots of:</source>
        <translation>&amp;Graphiques&#xa0;:</translation>
    </message>
    <message>
        <source>Each dot is a day&apos;s average.</source>
        <translation>Chaque point est la moyenne d’un jour.</translation>
    </message>
    <message>
        <source>Each dot is a week&apos;s average.</source>
        <translation>Chaque point est la moyenne d’une semaine.</translation>
    </message>
    <message>
        <source>No unassisted wins yet</source>
        <translation>Pas encore de victoire sans aide</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Pas encore de partie</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>{lesson} · learned</source>
        <translation>{lesson} · leçon acquise</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Création d’un exercice…</translation>
    </message>
    <message numerus="yes">
        <source>{lesson} · {done} of %n flawless</source>
        <translation>
            <numerusform>{lesson} · {done} sur %n sans faute</numerusform>
            <numerusform>{lesson} · {done} sur %n sans faute</numerusform>
        </translation>
    </message>
    <message>
        <source>An example</source>
        <translation>Un exemple</translation>
    </message>
    <message>
        <source>Try One</source>
        <translation>Essayer</translation>
    </message>
    <message>
        <source>Only a puzzle without a mistake or a hint counts for the lesson.</source>
        <translation>Seul un exercice sans erreur ni indice compte pour la leçon.</translation>
    </message>
    <message numerus="yes">
        <source>%n more like that, and this lesson is learned.</source>
        <translation>
            <numerusform>Encore %n comme celui-ci, et la leçon est acquise.</numerusform>
            <numerusform>Encore %n comme celui-ci, et la leçon est acquise.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have learned this. Keep practising, or take the next lesson: {lesson}.</source>
        <translation>Leçon acquise. Continuez à vous exercer, ou passez à la suivante&#xa0;: {lesson}.</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Préférences…</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Mouse and Touch</source>
        <translation>Souris et tactile</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>It is from a newer version of Mine Hunter, and was left alone.</source>
        <translation>Ce fichier provient d’une version plus récente de Mine Hunter. Il n’a pas été modifié.</translation>
    </message>
    <message>
        <source>It is over the limit of 256 MB, and was left alone.</source>
        <translation>Ce fichier dépasse la limite de 256&#xa0;Mo. Il n’a pas été modifié.</translation>
    </message>
    <message>
        <source>Your progress cannot be read from “{path}”. {cause}</source>
        <translation>Impossible de lire votre progression dans «&#xa0;{path}&#xa0;». {cause}</translation>
    </message>
    <message>
        <source>Your progress cannot be saved in “{path}”. {cause}</source>
        <translation>Impossible d’enregistrer votre progression dans «&#xa0;{path}&#xa0;». {cause}</translation>
    </message>
    <message>
        <source>Your progress in “{path}” is damaged, and cannot be mended. {cause}</source>
        <translation>Votre fichier de progression «&#xa0;{path}&#xa0;» est endommagé et ne peut pas être réparé. {cause}</translation>
    </message>
    <message>
        <source>Your progress file was damaged. What could be read was kept, and the old file is now “{path}”.</source>
        <translation>Votre fichier de progression était endommagé. Ce qui était lisible a été conservé, et l’ancien fichier s’appelle désormais «&#xa0;{path}&#xa0;».</translation>
    </message>
    <message>
        <source>Reading your progress…</source>
        <translation>Lecture de votre progression…</translation>
    </message>
    <message>
        <source>Pro&amp;gress and Statistics…</source>
        <translation>Progression et &amp;statistiques…</translation>
    </message>
</context>
<context>
    <name>ProgressDialog</name>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
</context>
<context>
    <name>Proof</name>
    <message>
        <source>A flag that is not proven counts as a covered square.</source>
        <translation>Un drapeau non prouvé compte comme une case cachée.</translation>
    </message>
    <message>
        <source>Which covered squares do the circled and the boxed numbers share?</source>
        <translation>Quelles cases cachées touchent à la fois un chiffre entouré et un chiffre encadré&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>Look at Unmarked, above the board, and at the circled number(s).</source>
        <translation>
            <numerusform>Regardez le compteur «&#xa0;À marquer&#xa0;» et le chiffre entouré.</numerusform>
            <numerusform>Regardez le compteur «&#xa0;À marquer&#xa0;» et les chiffres entourés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look at the circled number(s).</source>
        <translation>
            <numerusform>Regardez le chiffre entouré.</numerusform>
            <numerusform>Regardez les chiffres entourés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at Unmarked, above the board.</source>
        <translation>Regardez le compteur «&#xa0;À marquer&#xa0;», au-dessus de la grille.</translation>
    </message>
    <message>
        <source>One of your flags is wrong.</source>
        <translation>Un de vos drapeaux est mal placé.</translation>
    </message>
    <message>
        <source>Each small tag shows how many mines its number still needs.</source>
        <translation>Chaque pastille indique les mines qui manquent à son chiffre.</translation>
    </message>
    <message>
        <source>Treat the crossed flag as an ordinary covered square.</source>
        <translation>Voyez le drapeau barré comme une simple case cachée.</translation>
    </message>
    <message numerus="yes">
        <source>The circled {number} has %n flag(s), so it needs {sum} more.</source>
        <comment>sum: 3 − %n = 1</comment>
        <translation>
            <numerusform>Le {number}&#xa0;entouré a %n drapeau&#xa0;: il lui en manque {sum}.</numerusform>
            <numerusform>Le {number}&#xa0;entouré a %n drapeaux&#xa0;: il lui en manque {sum}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The boxed {number} has %n flag(s), so it needs {sum} more.</source>
        <comment>sum: 3 − %n = 1</comment>
        <translation>
            <numerusform>Le {number}&#xa0;encadré a %n drapeau&#xa0;: il lui en manque {sum}.</numerusform>
            <numerusform>Le {number}&#xa0;encadré a %n drapeaux&#xa0;: il lui en manque {sum}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The circled blank touches no mines.</source>
        <translation>La case vide entourée ne touche aucune mine.</translation>
    </message>
    <message numerus="yes">
        <source>The circled %n already touches %n flagged mine(s).</source>
        <translation>
            <numerusform>Le %n&#xa0;entouré touche déjà %n mine marquée.</numerusform>
            <numerusform>Le %n&#xa0;entouré touche déjà %n mines marquées.</numerusform>
        </translation>
    </message>
    <message>
        <source>The circled 1 touches only one covered square, so that is its mine.</source>
        <translation>Le 1 entouré ne touche qu’une case cachée&#xa0;: c’est donc sa mine.</translation>
    </message>
    <message numerus="yes">
        <source>Flags included, the circled %n touches only %n covered square(s), so all are mines.</source>
        <translation>
            <numerusform>Drapeaux compris, le %n&#xa0;entouré ne touche qu’une case cachée&#xa0;: c’est donc une mine.</numerusform>
            <numerusform>Drapeaux compris, le %n&#xa0;entouré ne touche que %n cases cachées&#xa0;: toutes sont donc minées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled %n touches only %n covered square(s), so all are mines.</source>
        <translation>
            <numerusform>Le %n&#xa0;entouré ne touche qu’une case cachée&#xa0;: c’est donc une mine.</numerusform>
            <numerusform>Le %n&#xa0;entouré ne touche que %n cases cachées&#xa0;: toutes sont donc minées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled {number} must find %n mine(s).</source>
        <translation>
            <numerusform>Il manque %n mine au {number}&#xa0;entouré.</numerusform>
            <numerusform>Il manque %n mines au {number}&#xa0;entouré.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers must find {sum} mine(s).</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>Il manque {sum} mine aux chiffres entourés.</numerusform>
            <numerusform>Il manque {sum} mines aux chiffres entourés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The boxed {number} allows at most %n mine(s) in the shaded squares.</source>
        <translation>
            <numerusform>Le {number}&#xa0;encadré permet au plus %n mine dans les cases hachurées.</numerusform>
            <numerusform>Le {number}&#xa0;encadré permet au plus %n mines dans les cases hachurées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Together, the boxed numbers allow at most {sum} mine(s) in the shaded squares.</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>Ensemble, les chiffres encadrés permettent au plus {sum} mine dans les cases hachurées.</numerusform>
            <numerusform>Ensemble, les chiffres encadrés permettent au plus {sum} mines dans les cases hachurées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The other mines are in the shaded squares, and complete the boxed number(s).</source>
        <translation>
            <numerusform>Les autres mines sont dans les cases hachurées et complètent le chiffre encadré.</numerusform>
            <numerusform>Les autres mines sont dans les cases hachurées et complètent les chiffres encadrés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The boxed {number} touches every shaded square, and needs just %n mine(s).</source>
        <translation>
            <numerusform>Le {number}&#xa0;encadré touche toutes les cases hachurées, et il lui manque juste %n mine.</numerusform>
            <numerusform>Le {number}&#xa0;encadré touche toutes les cases hachurées, et il lui manque juste %n mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Together, the boxed numbers touch every shaded square, and need just {sum} mine(s).</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>Ensemble, les chiffres encadrés touchent toutes ces cases, et il leur manque juste {sum} mine.</numerusform>
            <numerusform>Ensemble, les chiffres encadrés touchent toutes ces cases, et il leur manque juste {sum} mines.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves {rest} for the circled {number}&apos;s one unshaded square: a mine.</source>
        <comment>rest: 3 − 2 = 1</comment>
        <translation>Il en reste {rest} pour la seule case non hachurée du {number}&#xa0;entouré&#xa0;: c’est une mine.</translation>
    </message>
    <message>
        <source>That leaves {rest} for the circled numbers&apos; one unshaded square: a mine.</source>
        <comment>rest: 3 − 2 = 1</comment>
        <translation>Il en reste {rest} pour la seule case non hachurée des chiffres entourés&#xa0;: c’est une mine.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves {rest} for the circled {number}&apos;s %n unshaded square(s): all mines.</source>
        <comment>two or more; rest: 3 − 1 = %n</comment>
        <translation>
            <numerusform>Il en reste {rest} pour la case non hachurée du {number}&#xa0;entouré&#xa0;: c’est une mine.</numerusform>
            <numerusform>Il en reste {rest} pour les %n cases non hachurées du {number}&#xa0;entouré&#xa0;: toutes sont minées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves {rest} for the circled numbers&apos; %n unshaded square(s): all mines.</source>
        <comment>two or more; rest: 3 − 1 = %n</comment>
        <translation>
            <numerusform>Il en reste {rest} pour la case non hachurée des chiffres entourés&#xa0;: c’est une mine.</numerusform>
            <numerusform>Il en reste {rest} pour les %n cases non hachurées des chiffres entourés&#xa0;: toutes sont minées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has only %n mine(s) left to find.</source>
        <translation>
            <numerusform>Il ne reste qu’une mine à trouver dans toute la grille.</numerusform>
            <numerusform>Il ne reste que %n mines à trouver dans toute la grille.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every mine has its flag, and none is left to find.</source>
        <translation>Chaque mine a son drapeau&#xa0;: il n’en reste aucune à trouver.</translation>
    </message>
    <message numerus="yes">
        <source>The whole board still has %n mine(s) to find.</source>
        <translation>
            <numerusform>Il reste %n mine à trouver dans toute la grille.</numerusform>
            <numerusform>Il reste %n mines à trouver dans toute la grille.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only as many covered squares are left, so each is a mine.</source>
        <translation>Il reste tout juste autant de cases cachées&#xa0;: chacune est donc minée.</translation>
    </message>
    <message numerus="yes">
        <source>The circled {number} allows only %n mine(s) in the shaded squares.</source>
        <translation>
            <numerusform>Le {number}&#xa0;entouré permet seulement %n mine dans les cases hachurées.</numerusform>
            <numerusform>Le {number}&#xa0;entouré ne permet que %n mines dans les cases hachurées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers allow only {sum} mine(s) in the shaded squares.</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>Les chiffres entourés permettent seulement {sum} mine dans les cases hachurées.</numerusform>
            <numerusform>Les chiffres entourés permettent seulement {sum} mines dans les cases hachurées.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves {rest} for the board&apos;s one other covered square: a mine.</source>
        <comment>rest: 3 − 2 = 1</comment>
        <translation>Il en reste {rest} pour la seule autre case cachée de la grille&#xa0;: c’est une mine.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves {rest} for the board&apos;s %n other covered square(s): all mines.</source>
        <comment>two or more; rest: 3 − 1 = %n</comment>
        <translation>
            <numerusform>Il en reste {rest} pour l’autre case cachée de la grille&#xa0;: c’est une mine.</numerusform>
            <numerusform>Il en reste {rest} pour les %n autres cases cachées de la grille&#xa0;: toutes sont minées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled {number} puts %n mine(s) in the shaded squares.</source>
        <translation>
            <numerusform>Le {number}&#xa0;entouré impose %n mine dans les cases hachurées.</numerusform>
            <numerusform>Le {number}&#xa0;entouré impose %n mines dans les cases hachurées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers put {sum} mine(s) in the shaded squares.</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>Les chiffres entourés imposent {sum} mine dans les cases hachurées.</numerusform>
            <numerusform>Les chiffres entourés imposent {sum} mines dans les cases hachurées.</numerusform>
        </translation>
    </message>
    <message>
        <source>So there is no mine under the crossed flag.</source>
        <translation>Il n’y a donc pas de mine sous le drapeau barré.</translation>
    </message>
    <message>
        <source>So the ticked square is safe.</source>
        <translation>La case cochée est donc sûre.</translation>
    </message>
    <message numerus="yes">
        <source>So the %n ticked square(s) are safe.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>La case cochée est donc sûre.</numerusform>
            <numerusform>Les %n cases cochées sont donc sûres.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves no mine under the crossed flag.</source>
        <translation>Il ne reste donc aucune mine pour la case au drapeau barré.</translation>
    </message>
    <message>
        <source>That leaves none for the ticked square: it is safe.</source>
        <translation>Il n’en reste aucune pour la case cochée&#xa0;: elle est sûre.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves none for the %n ticked square(s): all safe.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>Il n’en reste aucune pour la case cochée&#xa0;: elle est sûre.</numerusform>
            <numerusform>Il n’en reste aucune pour les %n cases cochées&#xa0;: elles sont sûres.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Flag each square that must be a mine, and open each that must be safe.</source>
        <translation>Marquez les cases forcément minées, et ouvrez les cases forcément sûres.</translation>
    </message>
    <message>
        <source>Open each square that must be safe. No flags are needed.</source>
        <translation>Ouvrez les cases forcément sûres. Pas besoin de drapeaux.</translation>
    </message>
    <message>
        <source>A dash is an open square. You do not need its number.</source>
        <translation>Un tiret est une case ouverte dont le chiffre est inutile.</translation>
    </message>
    <message>
        <source>Unmarked, above the board, shows how many mines are left.</source>
        <translation>En haut, «&#xa0;À marquer&#xa0;» compte les mines restantes.</translation>
    </message>
    <message>
        <source>{headline} · {caption}</source>
        <translation>{headline} · {caption}</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Réussi</translation>
    </message>
    <message>
        <source>What is certain here?</source>
        <translation>Que peut-on déduire&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s) left to find.</source>
        <translation>
            <numerusform>Encore %n case à trouver.</numerusform>
            <numerusform>Encore %n cases à trouver.</numerusform>
        </translation>
    </message>
    <message>
        <source>Carry On</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>Autre exercice</translation>
    </message>
    <message>
        <source>Skip</source>
        <comment>a puzzle</comment>
        <translation>Passer</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Folder</source>
        <comment>All other platforms</comment>
        <translation>Dossier</translation>
    </message>
</context>
<context>
    <name>QCocoaMenuBar</name>
    <message>
        <source>Edit</source>
        <translation>Édition</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Voir dans&#xa0;:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>Fichiers de &amp;type&#xa0;:</translation>
    </message>
</context>
<context>
    <name>Ranker</name>
    <message>
        <source>A practice board does not rank.</source>
        <translation>Une grille d’application n’est pas classée.</translation>
    </message>
    <message>
        <source>A retried board, or one from a file, does not rank.</source>
        <translation>Une grille rejouée ou tirée d’un fichier n’est pas classée.</translation>
    </message>
    <message>
        <source>An assisted game does not rank.</source>
        <translation>Une partie avec aide n’est pas classée.</translation>
    </message>
    <message>
        <source>A new {level} record!</source>
        <comment>level: its name, as in the menu</comment>
        <translation>Nouveau record au niveau {level}&#xa0;!</translation>
    </message>
    <message>
        <source>Number {place} in Best Times.</source>
        <translation>Numéro {place} des meilleurs temps.</translation>
    </message>
</context>
<context>
    <name>ReadoutView</name>
    <message>
        <source>Played with a hint, the odds or Undo, so it does not rank</source>
        <translation>Jouée avec un indice, les probabilités ou un coup annulé, donc non classée</translation>
    </message>
    <message>
        <source>Mine Hunter – {level}</source>
        <translation>Mine Hunter – {level}</translation>
    </message>
    <message>
        <source>No-guess</source>
        <translation>Sans&#xa0;hasard</translation>
    </message>
    <message>
        <source>Retried</source>
        <translation>Rejouée</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>D’un fichier</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Avec&#xa0;aide</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Records</translation>
    </message>
</context>
<context>
    <name>RemoveTimeBox</name>
    <message>
        <source>Remove {time}, set by {name}?</source>
        <translation>Supprimer le temps de {time}, réalisé par {name}&#xa0;?</translation>
    </message>
    <message>
        <source>Remove Time</source>
        <translation>Supprimer le temps</translation>
    </message>
    <message>
        <source>It cannot be put back. Your history is not changed.</source>
        <translation>Cette suppression est définitive. Votre historique ne change pas.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Supprimer</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>&amp;Voir le replay</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>Previous Mistake</source>
        <translation>Erreur précédente</translation>
    </message>
    <message>
        <source>Next Mistake</source>
        <translation>Erreur suivante</translation>
    </message>
    <message>
        <source>Mouse Path</source>
        <translation>Trajet de la souris</translation>
    </message>
    <message>
        <source>Where the Time Went</source>
        <translation>Temps perdu</translation>
    </message>
    <message>
        <source>Close Replay</source>
        <translation>Fermer le replay</translation>
    </message>
    <message>
        <source>Play or Pause a Replay</source>
        <translation>Lire un replay ou le mettre en pause</translation>
    </message>
    <message>
        <source>‹ Mistake</source>
        <comment>goes to the previous one</comment>
        <translation>‹ Erreur</translation>
    </message>
    <message>
        <source>Mistake ›</source>
        <comment>goes to the next one</comment>
        <translation>Erreur ›</translation>
    </message>
    <message>
        <source>That game is not in this computer&apos;s history.</source>
        <translation>Cette partie n’est pas dans l’historique de cet ordinateur.</translation>
    </message>
    <message>
        <source>Fewest Clicks</source>
        <translation>Minimum de clics</translation>
    </message>
</context>
<context>
    <name>ReplayBar</name>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
</context>
<context>
    <name>ReplayWords</name>
    <message>
        <source>Move {move} of {moves}: {verdict}</source>
        <translation>Coup {move} sur {moves}&#xa0;: {verdict}</translation>
    </message>
    <message>
        <source>Move {move} of {moves}</source>
        <translation>Coup {move} sur {moves}</translation>
    </message>
    <message>
        <source>Won in {time}</source>
        <translation>Gagnée en {time}</translation>
    </message>
    <message>
        <source>Lost after {time}</source>
        <translation>Perdue après {time}</translation>
    </message>
    <message>
        <source>Whole game: {summary}</source>
        <comment>its mistakes and its guesses</comment>
        <translation>Toute la partie&#xa0;: {summary}</translation>
    </message>
    <message>
        <source>Unfinished after {time}</source>
        <translation>Inachevée après {time}</translation>
    </message>
    <message>
        <source>with Undo, won in {time}</source>
        <translation>après annulation, gagnée en {time}</translation>
    </message>
    <message>
        <source>with Undo, lost after {time}</source>
        <translation>après annulation, perdue à {time}</translation>
    </message>
    <message>
        <source>Click {move} of {moves}: open</source>
        <translation>Clic {move} sur {moves}&#xa0;: ouvrir</translation>
    </message>
    <message>
        <source>Click {move} of {moves}: flag</source>
        <translation>Clic {move} sur {moves}&#xa0;: marquer</translation>
    </message>
    <message>
        <source>Click {move} of {moves}: Examine</source>
        <translation>Clic {move} sur {moves}&#xa0;: explorer</translation>
    </message>
    <message>
        <source>It flags a mine only where Examine then saves clicks.</source>
        <translation>Elle ne marque une mine que si explorer épargne ensuite des clics.</translation>
    </message>
    <message numerus="yes">
        <source>ZiNi, a method that knows the mines, clears this board in %n click(s).</source>
        <translation>
            <numerusform>La méthode ZiNi, qui connaît les mines, finit cette grille en %n clic.</numerusform>
            <numerusform>La méthode ZiNi, qui connaît les mines, finit cette grille en %n clics.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The player took %n click(s).</source>
        <translation>
            <numerusform>Il a fallu %n clic au joueur.</numerusform>
            <numerusform>Il a fallu %n clics au joueur.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The player made %n click(s), and did not clear it.</source>
        <translation>
            <numerusform>Le joueur a fait %n clic, sans la finir.</numerusform>
            <numerusform>Le joueur a fait %n clics, sans la finir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reviewing: {done}</source>
        <translation>Analyse&#xa0;: {done}</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>This board&apos;s mines were laid before the first click, and nothing showed where they were.</source>
        <translation>Les mines étaient placées avant le premier clic, et rien n’indiquait où.</translation>
    </message>
    <message>
        <source>This move was certain to be safe.</source>
        <translation>Ce coup était sans aucun risque.</translation>
    </message>
    <message>
        <source>The board showed that this Examine&apos;s flags could not all be right.</source>
        <translation>La grille montrait que les drapeaux de cette exploration ne pouvaient pas tous être justes.</translation>
    </message>
    <message>
        <source>This was the first move.</source>
        <translation>C’était le premier coup.</translation>
    </message>
    <message>
        <source>A click in the first second, to find a start, is not a mistake. Its risk was {risk}.</source>
        <translation>Un clic dans la première seconde, pour trouver un départ, n’est pas une erreur (risque&#xa0;: {risk}).</translation>
    </message>
    <message>
        <source>A guess was unavoidable, and none there was better (risk: {risk}).</source>
        <translation>Un pari était inévitable, et aucun n’était meilleur à cet endroit (risque&#xa0;: {risk}).</translation>
    </message>
    <message>
        <source>Nothing was safe. This square&apos;s risk was {risk}, the lowest on the board.</source>
        <translation>Rien n’était sûr. Cette case était la moins risquée de la grille ({risk}).</translation>
    </message>
    <message>
        <source>Nothing was safe. This square&apos;s risk was {risk}; the lowest on the board was {lowest}.</source>
        <translation>Rien n’était sûr. Cette case avait {risk} de risque, contre {lowest} pour la moins risquée.</translation>
    </message>
    <message>
        <source>This 50/50 was not a mistake: no move could have told.</source>
        <translation>Ce 50/50 n’était pas une erreur&#xa0;: aucun coup n’aurait tranché.</translation>
    </message>
    <message>
        <source>Nothing was safe, but this guess risked {risk}, and square A only {better}.</source>
        <translation>Rien n’était sûr, mais cette case avait {risk} de risque, contre {better} pour la case A.</translation>
    </message>
    <message>
        <source>The shaded squares needed a guess. From this one (risk: {risk}) the best play clears them {clears} of the time; from square A (risk: {better}), {best}.</source>
        <translation>Il fallait deviner dans les cases hachurées. D’ici (risque&#xa0;: {risk}), le meilleur jeu les résout dans {clears} des cas&#xa0;; de la case A (risque&#xa0;: {better}), dans {best}.</translation>
    </message>
    <message>
        <source>The board showed that this square was a mine.</source>
        <translation>La grille montrait que cette case était minée.</translation>
    </message>
    <message>
        <source>Why it was a mine</source>
        <translation>Pourquoi c’était une mine</translation>
    </message>
    <message>
        <source>There was no need to guess (risk: {risk}).</source>
        <translation>Il était inutile de deviner (risque&#xa0;: {risk}).</translation>
    </message>
    <message numerus="yes">
        <source>This guess (risk: {risk}) could have waited: the nearest safe square was %n square(s) away.</source>
        <comment>three or more</comment>
        <translation>
            <numerusform>Ce pari (risque&#xa0;: {risk}) pouvait attendre&#xa0;: la case sûre la plus proche était à %n case.</numerusform>
            <numerusform>Ce pari (risque&#xa0;: {risk}) pouvait attendre&#xa0;: la case sûre la plus proche était à %n cases.</numerusform>
        </translation>
    </message>
    <message>
        <source>Perhaps the click slipped.</source>
        <translation>Le clic a peut-être dérapé.</translation>
    </message>
    <message>
        <source>Opening only the ticked square would have been safe.</source>
        <translation>N’ouvrir que la case cochée aurait été sans risque.</translation>
    </message>
    <message>
        <source>The square under the crossed flag was certain to be safe.</source>
        <translation>La case au drapeau barré était forcément sûre.</translation>
    </message>
    <message>
        <source>Only the mine count could help in the shaded area, so this guess (risk: {risk}) was best left for last.</source>
        <translation>Dans la zone hachurée, seul le compte des mines pouvait aider&#xa0;: ce pari (risque&#xa0;: {risk}) pouvait attendre la fin.</translation>
    </message>
    <message>
        <source>The count may not have settled it, but waiting was free: the ticked square was safe.</source>
        <translation>Le compte n’aurait peut-être pas suffi, mais attendre ne coûtait rien&#xa0;: la case cochée était sûre.</translation>
    </message>
    <message>
        <source>This Examine trusted a flag that was not proven.</source>
        <translation>Cette exploration se fiait à un drapeau non prouvé.</translation>
    </message>
    <message>
        <source>The ticked square was certain to be safe.</source>
        <translation>La case cochée était forcément sûre.</translation>
    </message>
    <message>
        <source>Why another square was safe</source>
        <translation>Pourquoi une autre case était sûre</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s).</source>
        <translation>
            <numerusform>%n erreur.</numerusform>
            <numerusform>%n erreurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistakes.</source>
        <translation>Aucune erreur.</translation>
    </message>
    <message numerus="yes">
        <source>%n guesses, with a chance of {chance} to survive all.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>%n pari, {chance} de chances de le réussir.</numerusform>
            <numerusform>%n paris, {chance} de chances de tous les réussir.</numerusform>
        </translation>
    </message>
    <message>
        <source>1 guess, with a chance of {chance} to survive it.</source>
        <translation>1 pari, {chance} de chances de le réussir.</translation>
    </message>
    <message>
        <source>No guesses.</source>
        <translation>Aucun pari.</translation>
    </message>
    <message numerus="yes">
        <source>Too complex to judge: %n move(s).</source>
        <translation>
            <numerusform>Trop complexe à juger&#xa0;: %n coup.</numerusform>
            <numerusform>Trop complexe à juger&#xa0;: %n coups.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Saves</name>
    <message>
        <source>This game cannot be saved in “{folder}”. {cause}</source>
        <translation>Impossible de sauvegarder cette partie dans «&#xa0;{folder}&#xa0;». {cause}</translation>
    </message>
    <message>
        <source>The saved game “{file}” cannot be removed from “{folder}”. {cause}</source>
        <translation>Impossible de supprimer le fichier de sauvegarde «&#xa0;{file}&#xa0;» de «&#xa0;{folder}&#xa0;». {cause}</translation>
    </message>
    <message>
        <source>The saved game “{file}” cannot be resumed. {cause}</source>
        <translation>Impossible de reprendre la partie du fichier «&#xa0;{file}&#xa0;». {cause}</translation>
    </message>
    <message>
        <source>That daily board is open in another Mine Hunter window.</source>
        <translation>Cette grille du jour est ouverte dans une autre fenêtre de Mine Hunter.</translation>
    </message>
    <message>
        <source>A saved game was damaged. It is kept as “{file}” in “{folder}”.</source>
        <translation>Une sauvegarde était endommagée. Elle est conservée sous le nom «&#xa0;{file}&#xa0;» dans «&#xa0;{folder}&#xa0;».</translation>
    </message>
    <message>
        <source>It is too large to be a saved game.</source>
        <translation>Il est trop volumineux pour être une sauvegarde.</translation>
    </message>
    <message>
        <source>Another program has locked its file.</source>
        <translation>Un autre programme a verrouillé son fichier.</translation>
    </message>
    <message>
        <source>The saved games in “{folder}” cannot be read. {cause}</source>
        <translation>Impossible de lire les sauvegardes du dossier «&#xa0;{folder}&#xa0;». {cause}</translation>
    </message>
</context>
<context>
    <name>ScoreFileSection</name>
    <message>
        <source>Best times</source>
        <translation>Meilleurs temps</translation>
    </message>
    <message>
        <source>Score &amp;file:</source>
        <translation>&amp;Fichier de scores&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Parcourir…</translation>
    </message>
    <message>
        <source>&amp;Carry the current times over to this file</source>
        <translation>&amp;Copier les temps actuels dans ce fichier</translation>
    </message>
    <message>
        <source>Choose a Score File</source>
        <translation>Choisir un fichier de scores</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>This file will be created.</source>
        <translation>Ce fichier sera créé.</translation>
    </message>
    <message numerus="yes">
        <source>This file holds %n best time(s).</source>
        <translation>
            <numerusform>Ce fichier contient %n meilleur temps.</numerusform>
            <numerusform>Ce fichier contient %n meilleurs temps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That also takes out %n time(s) removed from the current file.</source>
        <translation>
            <numerusform>Cela en retire aussi %n temps supprimé du fichier actuel.</numerusform>
            <numerusform>Cela en retire aussi %n temps supprimés du fichier actuel.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Scores</name>
    <message>
        <source>The score_file in “{file}” cannot be used, so correct it or choose a file in Preferences.</source>
        <translation>La valeur score_file de «&#xa0;{file}&#xa0;» est inutilisable&#xa0;: corrigez-la ou choisissez un fichier dans les préférences.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n damaged line(s) in “{file}”, starting at line {line}.</source>
        <translation>
            <numerusform>%n ligne endommagée ignorée dans «&#xa0;{file}&#xa0;», à la ligne {line}.</numerusform>
            <numerusform>%n lignes endommagées ignorées dans «&#xa0;{file}&#xa0;», à partir de la ligne {line}.</numerusform>
        </translation>
    </message>
    <message>
        <source>“{file}” is not responding.</source>
        <translation>«&#xa0;{file}&#xa0;» ne répond pas.</translation>
    </message>
    <message>
        <source>{cause} Your times are kept, and will be written when they can be.</source>
        <translation>{cause} Vos temps sont conservés et seront enregistrés dès que possible.</translation>
    </message>
    <message>
        <source>{cause} The data folder failed too, so quitting may lose new times.</source>
        <translation>{cause} Le dossier de données pose aussi problème&#xa0;: en quittant, vous risquez de perdre vos nouveaux temps.</translation>
    </message>
    <message>
        <source>A damaged file of unwritten times was set aside in “{folder}”.</source>
        <translation>Un fichier endommagé de temps non enregistrés a été mis de côté dans «&#xa0;{folder}&#xa0;».</translation>
    </message>
    <message>
        <source>“{file}” is over the limit of 16 MB for a score file.</source>
        <translation>«&#xa0;{file}&#xa0;» dépasse la limite de 16&#xa0;Mo d’un fichier de scores.</translation>
    </message>
    <message>
        <source>“{file}” cannot be read. {cause}</source>
        <translation>Impossible de lire «&#xa0;{file}&#xa0;». {cause}</translation>
    </message>
    <message>
        <source>“{file}” is not writable. {cause}</source>
        <translation>Impossible d’écrire dans «&#xa0;{file}&#xa0;». {cause}</translation>
    </message>
    <message>
        <source>“{file}” did not keep what was written to it.</source>
        <translation>«&#xa0;{file}&#xa0;» n’a pas conservé ce qui y a été écrit.</translation>
    </message>
    <message>
        <source>“{file}” has reached its limit of 16 MB.</source>
        <translation>«&#xa0;{file}&#xa0;» a atteint sa limite de 16&#xa0;Mo.</translation>
    </message>
    <message>
        <source>There is no folder “{folder}”.</source>
        <translation>Le dossier «&#xa0;{folder}&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>“{path}” is a folder, not a file.</source>
        <translation>«&#xa0;{path}&#xa0;» est un dossier, pas un fichier.</translation>
    </message>
    <message>
        <source>“{file}” is not a regular file.</source>
        <translation>«&#xa0;{file}&#xa0;» n’est pas un fichier ordinaire.</translation>
    </message>
    <message>
        <source>The folder “{folder}” is not writable.</source>
        <translation>Impossible d’écrire dans le dossier «&#xa0;{folder}&#xa0;».</translation>
    </message>
    <message>
        <source>“{file}” is from a newer version of Mine Hunter.</source>
        <translation>«&#xa0;{file}&#xa0;» provient d’une version plus récente de Mine Hunter.</translation>
    </message>
    <message>
        <source>“{file}” is not a Mine Hunter score file.</source>
        <translation>«&#xa0;{file}&#xa0;» n’est pas un fichier de scores de Mine Hunter.</translation>
    </message>
    <message>
        <source>“{file}” was saved as UTF-16 and must be saved as UTF-8.</source>
        <translation>«&#xa0;{file}&#xa0;» a été enregistré en UTF-16, mais doit l’être en UTF-8.</translation>
    </message>
    <message>
        <source>Enter the path of a score file.</source>
        <translation>Saisissez le chemin d’un fichier de scores.</translation>
    </message>
    <message>
        <source>A path cannot hold line breaks or control characters.</source>
        <translation>Un chemin ne peut contenir ni saut de ligne ni caractère de contrôle.</translation>
    </message>
    <message>
        <source>That is a Windows path. Enter the path where this computer mounts it.</source>
        <translation>C’est un chemin Windows. Saisissez celui où il est monté sur cet ordinateur.</translation>
    </message>
    <message>
        <source>That is a folder. Add the name of a file in it.</source>
        <translation>C’est un dossier. Ajoutez-y un nom de fichier.</translation>
    </message>
    <message>
        <source>Put a backslash after the drive’s letter and colon.</source>
        <translation>Ajoutez une barre oblique inverse après la lettre du lecteur et les deux-points.</translation>
    </message>
</context>
<context>
    <name>Screenshot</name>
    <message>
        <source>Study a Sc&amp;reenshot…</source>
        <translation>Étudier une c&amp;apture d’écran…</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>Voir la réponse</translation>
    </message>
    <message>
        <source>Reading the screenshot…</source>
        <translation>Lecture de la capture d’écran…</translation>
    </message>
    <message>
        <source>The screenshot cannot be used. {cause}</source>
        <translation>Impossible d’utiliser la capture d’écran. {cause}</translation>
    </message>
    <message numerus="yes">
        <source>This assumes %n mine(s) in all, as is usual for this size.</source>
        <translation>
            <numerusform>On suppose %n mine en tout, comme d’habitude pour cette taille.</numerusform>
            <numerusform>On suppose %n mines en tout, comme d’habitude pour cette taille.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Covered</source>
        <translation>&amp;Cachée</translation>
    </message>
    <message>
        <source>&amp;Flag</source>
        <translation>&amp;Drapeau</translation>
    </message>
    <message>
        <source>&amp;Blank</source>
        <comment>an open square with no number</comment>
        <translation>&amp;Vide</translation>
    </message>
    <message numerus="yes">
        <source>Read %n square(s) as</source>
        <translation>
            <numerusform>Lire %n case comme</numerusform>
            <numerusform>Lire %n cases comme</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n square(s) read as: {face}</source>
        <translation>
            <numerusform>%n case lue comme&#xa0;: {face}</numerusform>
            <numerusform>%n cases lues comme&#xa0;: {face}</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not a PNG or a JPEG file.</source>
        <translation>Ce n’est pas un fichier PNG ou JPEG.</translation>
    </message>
    <message>
        <source>It is damaged or cut off.</source>
        <translation>Elle est endommagée ou tronquée.</translation>
    </message>
    <message>
        <source>It has {width} × {height} pixels. The limit is {millions} million, and {side} a side.</source>
        <translation>Elle fait {width} × {height} pixels. La limite est de {millions} millions, et de {side} par côté.</translation>
    </message>
    <message>
        <source>No Minesweeper board with numbers on it was found. If there is one, crop the screenshot to it.</source>
        <translation>Aucune grille de démineur portant des chiffres n’a été trouvée. S’il y en a une, rognez la capture autour d’elle.</translation>
    </message>
    <message>
        <source>Its game is lost: the mines are showing.</source>
        <translation>Sa partie est perdue&#xa0;: les mines sont visibles.</translation>
    </message>
    <message>
        <source>Its game is won: every safe square is open.</source>
        <translation>Sa partie est gagnée&#xa0;: toutes les cases sûres sont ouvertes.</translation>
    </message>
    <message>
        <source>Screenshot</source>
        <translation>Capture d’écran</translation>
    </message>
    <message>
        <source>Are the boxed squares right?</source>
        <translation>Les cases encadrées sont-elles justes&#xa0;?</translation>
    </message>
    <message>
        <source>They were hard to read, and one wrong square can make a wrong answer.</source>
        <translation>Elles étaient difficiles à lire, et une seule case erronée peut fausser la réponse.</translation>
    </message>
    <message>
        <source>No layout of mines fits this reading, so something is misread.</source>
        <translation>Aucune disposition des mines ne respecte cette lecture&#xa0;: quelque chose a donc été mal lu.</translation>
    </message>
    <message>
        <source>Compare them with your screenshot, and pick any that is wrong.</source>
        <translation>Comparez les cases à votre capture, et désignez celles qui sont fausses.</translation>
    </message>
    <message>
        <source>Check the Screenshot</source>
        <translation>Vérifier la capture</translation>
    </message>
</context>
<context>
    <name>Screenshots</name>
    <message>
        <source>Open a screenshot of any Minesweeper. You can also paste or drop one.</source>
        <translation>Ouvrez une capture d’écran de n’importe quel démineur. Vous pouvez aussi la coller ou la déposer ici.</translation>
    </message>
</context>
<context>
    <name>Sealed</name>
    <message>
        <source>Why nothing can tell</source>
        <translation>Pourquoi rien ne peut trancher</translation>
    </message>
    <message>
        <source>One of the two shaded squares is a mine. Any number that can touch one touches both, so no later move can tell which.</source>
        <translation>L’une des deux cases hachurées est minée. Tout chiffre touche les deux ou aucune&#xa0;: rien ne dira laquelle.</translation>
    </message>
    <message>
        <source>The dashed squares show one way in which the mines could lie. It is only an example.</source>
        <translation>Les cases en pointillé montrent une disposition possible des mines. Ce n’est qu’un exemple.</translation>
    </message>
    <message>
        <source>This way fits just as well. It has as many mines, and every number outside the dashed squares, open or not, stays the same.</source>
        <translation>Celle-ci convient tout autant. Elle a autant de mines, et aucun chiffre hors des cases en pointillé, visible ou non, ne change.</translation>
    </message>
    <message numerus="yes">
        <source>The mines in the shaded squares can lie in %n way(s), and no move outside them can tell which.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>Les mines des cases hachurées ont %n disposition possible, et aucun coup joué ailleurs ne dira laquelle.</numerusform>
            <numerusform>Les mines des cases hachurées ont %n dispositions possibles, et aucun coup joué ailleurs ne dira laquelle est la bonne.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Your settings cannot be written to “{file}”, so they last until you quit.</source>
        <translation>Impossible d’écrire vos préférences dans «&#xa0;{file}&#xa0;»&#xa0;: elles seront perdues quand vous quitterez.</translation>
    </message>
    <message>
        <source>Check the settings file “{file}”.</source>
        <translation>Vérifiez le fichier de préférences «&#xa0;{file}&#xa0;».</translation>
    </message>
    <message>
        <source>Save it as UTF-8, or these lines cannot be read: {lines}.</source>
        <translation>Enregistrez-le en UTF-8, sinon ces lignes sont illisibles&#xa0;: {lines}.</translation>
    </message>
    <message>
        <source>These lines name no setting: {lines}.</source>
        <translation>Ces lignes ne désignent aucun réglage&#xa0;: {lines}.</translation>
    </message>
    <message>
        <source>These settings have no such value: {lines}.</source>
        <translation>Ces réglages n’admettent pas cette valeur&#xa0;: {lines}.</translation>
    </message>
    <message>
        <source>These lines contradict earlier ones: {lines}.</source>
        <translation>Ces lignes en contredisent de précédentes&#xa0;: {lines}.</translation>
    </message>
    <message>
        <source>Put the value in double quotes, or it is unclear where it ends and a comment begins: {lines}.</source>
        <translation>Mettez la valeur entre guillemets droits, sinon on ne sait pas où elle finit et où commence un commentaire&#xa0;: {lines}.</translation>
    </message>
    <message>
        <source>Until that is put right, the file is left alone and no change is kept.</source>
        <translation>Tant que ce n’est pas corrigé, le fichier reste intact et aucun changement n’est conservé.</translation>
    </message>
</context>
<context>
    <name>SizeDialog</name>
    <message>
        <source>Size of the Position</source>
        <translation>Taille de la position</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Hauteur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Largeur&#xa0;:</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionner</translation>
    </message>
</context>
<context>
    <name>SkillTable</name>
    <message>
        <source>Skills</source>
        <translation>Compétences</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Compétence</translation>
    </message>
    <message>
        <source>Cost a game</source>
        <translation>Coût/partie</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Tendance</translation>
    </message>
</context>
<context>
    <name>Skills</name>
    <message>
        <source>So far, the skill with the most mistakes is “{skill}”.</source>
        <translation>Pour l’instant, la compétence qui compte le plus d’erreurs est «&#xa0;{skill}&#xa0;».</translation>
    </message>
    <message>
        <source>A skill costs you time when you are slow at it, and when a mistake risks the game so far.</source>
        <translation>Une compétence vous coûte du temps quand elle vous ralentit, et quand une erreur met la partie en péril.</translation>
    </message>
    <message>
        <source>Most worth practising: {skill}</source>
        <translation>À travailler en priorité&#xa0;: {skill}</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) left to analyse.</source>
        <translation>
            <numerusform>Encore %n partie à analyser.</numerusform>
            <numerusform>Encore %n parties à analyser.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From your last %n game(s), here or imported, without assisted play or very short games.</source>
        <translation>
            <numerusform>D’après votre dernière partie, jouée ici ou importée, hors jeu avec aide et parties très courtes.</numerusform>
            <numerusform>D’après vos %n dernières parties, jouées ici ou importées, hors jeu avec aide et parties très courtes.</numerusform>
        </translation>
    </message>
    <message>
        <source>It typically takes you {time}.</source>
        <translation>Il vous faut en général {time}.</translation>
    </message>
    <message>
        <source>So few misses are probably slips.</source>
        <translation>Des erreurs si rares sont sans doute des étourderies.</translation>
    </message>
    <message>
        <source>{level}, imported</source>
        <translation>{level}, parties importées</translation>
    </message>
    <message>
        <source>weak</source>
        <comment>marks a skill</comment>
        <translation>faible</translation>
    </message>
    <message>
        <source>Better</source>
        <comment>than before</comment>
        <translation>Mieux</translation>
    </message>
    <message>
        <source>Steady</source>
        <comment>as before</comment>
        <translation>Stable</translation>
    </message>
    <message>
        <source>Worse</source>
        <comment>than before</comment>
        <translation>Moins bien</translation>
    </message>
    <message>
        <source>Thought for {time}</source>
        <translation>Réflexion de {time}</translation>
    </message>
    <message>
        <source>Paused {time}</source>
        <translation>Hésitation de {time}</translation>
    </message>
    <message>
        <source>Move {move}</source>
        <translation>Coup {move}</translation>
    </message>
    <message>
        <source>Took a risk at move {move}</source>
        <translation>Risque pris au coup {move}</translation>
    </message>
    <message>
        <source>Hit a mine at move {move}</source>
        <translation>Mine au coup {move}</translation>
    </message>
</context>
<context>
    <name>SkillsPage</name>
    <message>
        <source>See it in your replays</source>
        <translation>À voir dans vos replays</translation>
    </message>
    <message>
        <source>&amp;Go On</source>
        <comment>with the analysis</comment>
        <translation>&amp;Continuer</translation>
    </message>
    <message>
        <source>Mi&amp;xed Drill</source>
        <translation>Entraînement mi&amp;xte</translation>
    </message>
    <message>
        <source>&amp;Take the Lesson</source>
        <translation>Voir la &amp;leçon</translation>
    </message>
    <message>
        <source>Start the &amp;Drill</source>
        <translation>S’&amp;entraîner</translation>
    </message>
    <message>
        <source>Looking at your games…</source>
        <translation>Analyse de vos parties…</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Opération arrêtée</translation>
    </message>
    <message>
        <source>The history cannot be read</source>
        <translation>Impossible de lire l’historique</translation>
    </message>
    <message>
        <source>You have not met it in these games.</source>
        <translation>Cas non rencontré dans ces parties.</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Lecture de l’historique…</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>This position is too complex to work out exactly.</source>
        <translation>Cette position est trop complexe pour un calcul exact.</translation>
    </message>
    <message numerus="yes">
        <source>The numbers need at least %n mine(s), but the total is {total}.</source>
        <translation>
            <numerusform>Les chiffres exigent au moins %n mine, mais le total est de {total}.</numerusform>
            <numerusform>Les chiffres exigent au moins %n mines, mais le total est de {total}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The board has room for at most %n mine(s), but the total is {total}.</source>
        <translation>
            <numerusform>La grille peut contenir au plus %n mine, mais le total est de {total}.</numerusform>
            <numerusform>La grille peut contenir au plus %n mines, mais le total est de {total}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No layout that fits the numbers has exactly %n mine(s).</source>
        <translation>
            <numerusform>Aucune disposition qui respecte les chiffres n’a exactement %n mine.</numerusform>
            <numerusform>Aucune disposition qui respecte les chiffres n’a exactement %n mines.</numerusform>
        </translation>
    </message>
    <message>
        <source>No layout of mines fits the numbers around row {row}, column {column} (counted from 0).</source>
        <translation>Aucune disposition des mines ne respecte les chiffres autour de la ligne {row}, colonne {column} (à partir de 0).</translation>
    </message>
</context>
<context>
    <name>SoundPlayer</name>
    <message>
        <source>Sound is on.</source>
        <translation>Son activé.</translation>
    </message>
    <message>
        <source>Sound is off.</source>
        <translation>Son désactivé.</translation>
    </message>
</context>
<context>
    <name>SoundSection</name>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>&amp;Volume&#xa0;:</translation>
    </message>
</context>
<context>
    <name>SpeedFigures</name>
    <message>
        <source>S&amp;peed Figures</source>
        <translation>Mesures de &amp;vitesse</translation>
    </message>
</context>
<context>
    <name>Square</name>
    <message>
        <source>hidden</source>
        <translation>masquée</translation>
    </message>
    <message>
        <source>finished</source>
        <comment>a number with nothing left to open or flag</comment>
        <translation>terminé</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>cachée</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>point d’interrogation</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>drapeau</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mine</translation>
    </message>
    <message>
        <source>exploded mine</source>
        <translation>mine explosée</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>drapeau mal placé</translation>
    </message>
    <message>
        <source>dash</source>
        <comment>an open square whose number is hidden</comment>
        <translation>tiret</translation>
    </message>
    <message>
        <source>framed</source>
        <translation>dans le cadre</translation>
    </message>
    <message>
        <source>losing move</source>
        <translation>coup perdant</translation>
    </message>
    <message>
        <source>circled</source>
        <translation>entouré</translation>
    </message>
    <message>
        <source>boxed</source>
        <translation>encadré</translation>
    </message>
    <message>
        <source>shaded</source>
        <translation>hachurée</translation>
    </message>
    <message>
        <source>ticked as safe</source>
        <translation>cochée comme sûre</translation>
    </message>
    <message>
        <source>marked as a mine</source>
        <translation>signalée comme minée</translation>
    </message>
    <message>
        <source>crossed as wrong</source>
        <translation>barré car mal placé</translation>
    </message>
    <message>
        <source>pretended safe</source>
        <translation>supposée sûre</translation>
    </message>
    <message>
        <source>pretend mine</source>
        <translation>mine supposée</translation>
    </message>
    <message>
        <source>pale tick</source>
        <translation>coche pâle</translation>
    </message>
    <message>
        <source>pale flag</source>
        <translation>drapeau pâle</translation>
    </message>
    <message>
        <source>start sign</source>
        <translation>symbole de départ</translation>
    </message>
    <message>
        <source>best guess</source>
        <translation>meilleur pari</translation>
    </message>
    <message>
        <source>goal of the proof</source>
        <translation>but de la preuve</translation>
    </message>
    <message>
        <source>next move</source>
        <translation>prochain coup</translation>
    </message>
    <message>
        <source>Safe: {places}.</source>
        <translation>Sans mine&#xa0;: {places}.</translation>
    </message>
    <message>
        <source>Mine: {places}.</source>
        <translation>Mine&#xa0;: {places}.</translation>
    </message>
    <message>
        <source>Wrong flag: {places}.</source>
        <translation>Drapeau mal placé&#xa0;: {places}.</translation>
    </message>
    <message>
        <source>Circled: {places}.</source>
        <translation>Cerclé&#xa0;: {places}.</translation>
    </message>
    <message>
        <source>Boxed: {places}.</source>
        <translation>Encadré&#xa0;: {places}.</translation>
    </message>
    <message>
        <source>Shaded: {places}.</source>
        <translation>Zone hachurée&#xa0;: {places}.</translation>
    </message>
    <message>
        <source>Pretend mine: {places}.</source>
        <translation>Mine supposée&#xa0;: {places}.</translation>
    </message>
    <message>
        <source>Pretended safe: {places}.</source>
        <translation>Supposée sûre&#xa0;: {places}.</translation>
    </message>
    <message>
        <source>Pale flags: {places}.</source>
        <translation>Drapeaux pâles&#xa0;: {places}.</translation>
    </message>
    <message>
        <source>Pale ticks: {places}.</source>
        <translation>Coches pâles&#xa0;: {places}.</translation>
    </message>
    <message>
        <source>The start sign is at {places}.</source>
        <translation>Le symbole de départ est en {places}.</translation>
    </message>
    <message>
        <source>The best guess is at {places}.</source>
        <translation>Le meilleur pari est en {places}.</translation>
    </message>
    <message>
        <source>The proof leads to {places}.</source>
        <translation>La preuve aboutit en {places}.</translation>
    </message>
    <message>
        <source>The next move is at {places}.</source>
        <translation>Le prochain coup est en {places}.</translation>
    </message>
    <message>
        <source>The framed square is at {place}.</source>
        <translation>La case dans le cadre est en {place}.</translation>
    </message>
    <message>
        <source>The losing move is at {place}.</source>
        <translation>Le coup perdant est en {place}.</translation>
    </message>
    <message>
        <source>Square {letter} is at {place}.</source>
        <translation>La case {letter} est en {place}.</translation>
    </message>
    <message>
        <source>{face} at {place}</source>
        <comment>as in: 2 at row 3, column 4</comment>
        <translation>{face} en {place}</translation>
    </message>
    <message>
        <source>row {row}, column {column}</source>
        <translation>ligne {row}, colonne {column}</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <comment>squares</comment>
        <translation>
            <numerusform>et %n autre</numerusform>
            <numerusform>et %n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>; </source>
        <comment>between squares</comment>
        <translation>&#xa0;; </translation>
    </message>
    <message numerus="yes">
        <source>needs %n</source>
        <comment>mines</comment>
        <translation>
            <numerusform>il manque %n mine</numerusform>
            <numerusform>il manque %n mines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Squares</name>
    <message>
        <source>Board</source>
        <translation>Grille</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>{value} (assisted)</source>
        <translation>{value} (avec aide)</translation>
    </message>
    <message>
        <source>none</source>
        <comment>a figure that is missing</comment>
        <translation>aucune valeur</translation>
    </message>
    <message>
        <source>{level} ({size})</source>
        <translation>{level} ({size})</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>&amp;Try Again</source>
        <translation>&amp;Réessayer</translation>
    </message>
    <message>
        <source>Watch &amp;Replay</source>
        <translation>&amp;Voir le replay</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>E&amp;xporter en CSV…</translation>
    </message>
    <message>
        <source>&amp;Clear History…</source>
        <translation>&amp;Effacer l’historique…</translation>
    </message>
    <message>
        <source>Finish a game, and your times, streaks and replays will gather here.</source>
        <translation>Terminez une partie&#xa0;: vos temps, vos séries et vos replays s’afficheront ici.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Pas encore de partie</translation>
    </message>
    <message>
        <source>The history cannot be read</source>
        <translation>Impossible de lire l’historique</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Opération arrêtée</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Lecture de l’historique…</translation>
    </message>
</context>
<context>
    <name>Study</name>
    <message>
        <source>In a study, set a square&apos;s number</source>
        <translation>Dans une étude, fixer le chiffre d’une case</translation>
    </message>
    <message>
        <source>In a study, suppose a mine</source>
        <translation>Dans une étude, supposer une mine</translation>
    </message>
    <message>
        <source>In a study, cover a square</source>
        <translation>Dans une étude, cacher une case</translation>
    </message>
    <message>
        <source>In a study, set an unknown number</source>
        <translation>Dans une étude, placer un chiffre inconnu</translation>
    </message>
    <message>
        <source>&amp;Study This Position</source>
        <translation>É&amp;tudier cette position</translation>
    </message>
    <message>
        <source>Copy &amp;Position as Text</source>
        <translation>Copier la &amp;position en texte</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>Jouer d’ici</translation>
    </message>
    <message>
        <source>Close Study</source>
        <translation>Fermer l’étude</translation>
    </message>
    <message>
        <source>Back to the Study</source>
        <translation>Retour à l’étude</translation>
    </message>
    <message>
        <source>This position is impossible</source>
        <translation>Cette position est impossible</translation>
    </message>
    <message>
        <source>No layout of mines fits the boxed numbers.</source>
        <translation>Aucune disposition des mines ne respecte les chiffres encadrés.</translation>
    </message>
    <message>
        <source>No layout fits the boxed numbers with the mines that you have supposed.</source>
        <translation>Avec vos mines supposées, aucune disposition ne respecte les chiffres encadrés.</translation>
    </message>
    <message>
        <source>A question mark stands for whatever lies beyond a cut edge.</source>
        <translation>Un point d’interrogation représente l’inconnu au-delà d’un bord coupé.</translation>
    </message>
    <message>
        <source>A crossed flag is wrong: its square is safe.</source>
        <translation>Un drapeau barré est mal placé&#xa0;: sa case est sûre.</translation>
    </message>
    <message>
        <source>Still counting: there may be more.</source>
        <translation>Calcul en cours&#xa0;: la liste peut s’allonger.</translation>
    </message>
    <message>
        <source>It is too complex to count. What is marked is certain, but there may be more.</source>
        <translation>Trop complexe à calculer. Ce qui est signalé est certain, mais peut-être incomplet.</translation>
    </message>
    <message>
        <source>With a cut edge there are no odds, no best guess and no Play From Here.</source>
        <translation>Avec un bord coupé, ni probabilités, ni meilleur pari, ni «&#xa0;Jouer d’ici&#xa0;».</translation>
    </message>
    <message>
        <source>Give the mine total to get the odds, the best guess and Play From Here.</source>
        <translation>Donnez le total de mines pour avoir les probabilités, le meilleur pari et «&#xa0;Jouer d’ici&#xa0;».</translation>
    </message>
    <message>
        <source>Each plain covered square&apos;s chance of a mine is {chance}.</source>
        <translation>Risque de mine pour chaque case cachée sans indication&#xa0;: {chance}.</translation>
    </message>
    <message>
        <source>Why it is not certain</source>
        <translation>Pourquoi ce n’est pas certain</translation>
    </message>
    <message>
        <source>Some layouts that fit have a mine at A, and some do not.</source>
        <translation>Certaines dispositions possibles ont une mine en A, d’autres non.</translation>
    </message>
    <message>
        <source>The position is too complex to tell what A is.</source>
        <translation>La position est trop complexe pour savoir ce que cache A.</translation>
    </message>
    <message>
        <source>Why it is a mine</source>
        <translation>Pourquoi c’est une mine</translation>
    </message>
    <message>
        <source>Why it is safe</source>
        <translation>Pourquoi elle est sûre</translation>
    </message>
    <message>
        <source>A guess is needed</source>
        <translation>Il faut deviner</translation>
    </message>
    <message numerus="yes">
        <source>%n safe square(s)</source>
        <translation>
            <numerusform>%n case sûre</numerusform>
            <numerusform>%n cases sûres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new mine(s)</source>
        <comment>that have no flag yet</comment>
        <translation>
            <numerusform>%n nouvelle mine</numerusform>
            <numerusform>%n nouvelles mines</numerusform>
        </translation>
    </message>
    <message>
        <source>Certain: {safe} and {mines}</source>
        <translation>Certain&#xa0;: {safe} et {mines}</translation>
    </message>
    <message>
        <source>Certain: {squares}</source>
        <translation>Certain&#xa0;: {squares}</translation>
    </message>
    <message>
        <source>Nothing new is certain</source>
        <translation>Aucune nouvelle certitude</translation>
    </message>
    <message>
        <source>Does not count</source>
        <translation>Ne compte pas</translation>
    </message>
    <message>
        <source>Study</source>
        <comment>a noun: the screen on which a position is studied</comment>
        <translation>Étude</translation>
    </message>
    <message>
        <source>Study a Position</source>
        <translation>Étudier une position</translation>
    </message>
    <message>
        <source>Fill in the position</source>
        <translation>Saisissez la position</translation>
    </message>
    <message>
        <source>Choose a number at the side, and then each square that shows it.</source>
        <translation>Choisissez un chiffre sur le côté, puis chaque case qui le porte.</translation>
    </message>
    <message>
        <source>Type each number on its square. {flag} flags, {mine} supposes a mine, and {cover} covers.</source>
        <translation>Tapez chaque chiffre sur sa case. {flag} marque, {mine} suppose une mine et {cover} cache.</translation>
    </message>
    <message>
        <source>You can also paste a position, as text or as a screenshot.</source>
        <translation>Vous pouvez aussi coller une position, en texte ou en capture d’écran.</translation>
    </message>
    <message>
        <source>Undo brings back the position that you studied before.</source>
        <translation>Annuler rétablit la position étudiée auparavant.</translation>
    </message>
    <message>
        <source>Pick a covered square to see why.</source>
        <translation>Choisissez une case cachée pour voir pourquoi.</translation>
    </message>
    <message>
        <source>The mines are those of the real game.</source>
        <translation>Les mines sont celles de la vraie partie.</translation>
    </message>
    <message>
        <source>The mines were drawn at random, from all the layouts that fit.</source>
        <translation>Les mines ont été tirées au sort parmi toutes les dispositions possibles.</translation>
    </message>
    <message>
        <source>Playing from the studied position</source>
        <translation>Partie depuis la position étudiée</translation>
    </message>
    <message>
        <source>You cleared it</source>
        <translation>Grille terminée</translation>
    </message>
    <message>
        <source>Drawing a layout that fits…</source>
        <translation>Tirage d’une disposition possible…</translation>
    </message>
</context>
<context>
    <name>StudyController</name>
    <message>
        <source>The position is copied. This game now counts as assisted.</source>
        <translation>Position copiée. Cette partie compte désormais comme avec aide.</translation>
    </message>
    <message>
        <source>The position is copied.</source>
        <translation>Position copiée.</translation>
    </message>
    <message>
        <source>Your game is kept, and now counts as assisted. {key} goes back to it.</source>
        <translation>Votre partie est conservée, et compte désormais comme avec aide. {key} y ramène.</translation>
    </message>
</context>
<context>
    <name>StudyPanel</name>
    <message>
        <source>Open, with its number unknown</source>
        <translation>Ouverte, chiffre inconnu</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>Cachée</translation>
    </message>
    <message>
        <source>A flag, which may be wrong</source>
        <translation>Drapeau, peut-être mal placé</translation>
    </message>
    <message>
        <source>Suppose a mine</source>
        <translation>Supposer une mine</translation>
    </message>
    <message>
        <source>Top</source>
        <comment>an edge</comment>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Bottom</source>
        <comment>an edge</comment>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>an edge</comment>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>an edge</comment>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Edit the position</source>
        <translation>Modifier la position</translation>
    </message>
    <message>
        <source>Size…</source>
        <translation>Taille…</translation>
    </message>
    <message>
        <source>What a click does</source>
        <translation>Effet d’un clic</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Expliquer</translation>
    </message>
    <message>
        <source>Mine total</source>
        <translation>Total de mines</translation>
    </message>
    <message>
        <source>All the board&apos;s mines, flagged ones too</source>
        <translation>Toutes les mines de la grille, même marquées</translation>
    </message>
    <message>
        <source>Cut edges</source>
        <translation>Bords coupés</translation>
    </message>
    <message>
        <source>The board goes on beyond this edge.</source>
        <translation>La grille continue au-delà de ce bord.</translation>
    </message>
</context>
<context>
    <name>Teacher</name>
    <message>
        <source>Press {key} for “{button}”.</source>
        <translation>Appuyez sur {key} pour «&#xa0;{button}&#xa0;».</translation>
    </message>
    <message>
        <source>{open} opens, {flag} flags, and {key} is for “{button}”.</source>
        <translation>{open}&#xa0;: ouvrir. {flag}&#xa0;: marquer. {key}&#xa0;: «&#xa0;{button}&#xa0;».</translation>
    </message>
    <message>
        <source>This is Beginner, the gentlest level. Pick any square to begin.</source>
        <translation>Voici Débutant, le niveau le plus simple. Choisissez une case pour commencer.</translation>
    </message>
</context>
<context>
    <name>Technique</name>
    <message>
        <source>A satisfied number</source>
        <translation>Un chiffre satisfait</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>Le motif 1-1</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>Le motif 1-2</translation>
    </message>
    <message>
        <source>Subtracting flags</source>
        <translation>Soustraire les drapeaux</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Deux chiffres</translation>
    </message>
    <message>
        <source>Three numbers</source>
        <translation>Trois chiffres</translation>
    </message>
    <message>
        <source>Four or more numbers</source>
        <translation>Quatre chiffres ou plus</translation>
    </message>
    <message>
        <source>Counting the mines</source>
        <translation>Compter les mines</translation>
    </message>
    <message>
        <source>Trying it out</source>
        <translation>Tester une hypothèse</translation>
    </message>
    <message>
        <source>All must be mines</source>
        <translation>Toutes minées</translation>
    </message>
    <message>
        <source>If a number touches only as many covered squares as it says, they are all mines.</source>
        <translation>Si un chiffre touche juste autant de cases cachées qu’il annonce de mines, toutes sont minées.</translation>
    </message>
    <message>
        <source>If a number already has all its mines, the other squares that it touches are safe.</source>
        <translation>Si un chiffre a déjà toutes ses mines, les autres cases qu’il touche sont sûres.</translation>
    </message>
    <message>
        <source>If one 1 must have its mine where the next 1 touches it too, that mine serves both.</source>
        <translation>Si la mine d’un 1 touche forcément le 1 voisin, elle compte pour les deux.</translation>
    </message>
    <message>
        <source>A 1 allows only one mine in the squares that it shares, so a higher number needs others.</source>
        <translation>Un 1 ne permet qu’une mine dans les cases communes&#xa0;: un chiffre plus grand en a donc ailleurs.</translation>
    </message>
    <message>
        <source>Subtract each number&apos;s flags to get what it still needs, and then compare.</source>
        <translation>Soustrayez ses drapeaux à chaque chiffre pour savoir ce qui lui manque, puis comparez.</translation>
    </message>
    <message>
        <source>Any two numbers that share squares can be compared: how many mines can they share?</source>
        <translation>Deux chiffres qui partagent des cases se comparent&#xa0;: combien de mines peuvent-ils partager&#xa0;?</translation>
    </message>
    <message>
        <source>Two of three numbers can be added up, and then compared with the other.</source>
        <translation>Sur trois chiffres, on peut en additionner deux, puis comparer au troisième.</translation>
    </message>
    <message>
        <source>Add up what each set of numbers needs, and compare the two totals.</source>
        <translation>Additionnez ce qui manque à chaque groupe de chiffres, puis comparez les deux totaux.</translation>
    </message>
    <message>
        <source>Compare the mines that are left with what the numbers still need.</source>
        <translation>Comparez les mines restantes à celles qui manquent aux chiffres.</translation>
    </message>
    <message>
        <source>Pretend that a square beside a number is a mine, or safe, and see what goes wrong.</source>
        <translation>Supposez qu’une case voisine d’un chiffre est minée, ou sûre, et cherchez la contradiction.</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, as a format for QLocale.toString</comment>
        <translation>d MMM yyyy</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clair</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Sombre</translation>
    </message>
    <message>
        <source>&amp;Classic</source>
        <translation>C&amp;lassique</translation>
    </message>
    <message>
        <source>&amp;Monochrome</source>
        <translation>&amp;Monochrome</translation>
    </message>
</context>
<context>
    <name>ThemeDialog</name>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>S&amp;ystème</translation>
    </message>
</context>
<context>
    <name>Themes</name>
    <message>
        <source>&amp;Theme…</source>
        <translation>&amp;Thème…</translation>
    </message>
</context>
<context>
    <name>TimePanel</name>
    <message>
        <source>A pause of {length} · {needed}</source>
        <translation>Hésitation de {length} · {needed}</translation>
    </message>
    <message>
        <source>Wasted click {place} of {count}</source>
        <comment>of one kind</comment>
        <translation>Clic inutile {place} sur {count}</translation>
    </message>
    <message>
        <source>The next click is on a square that is open already, or has a flag.</source>
        <translation>Le prochain clic vise une case déjà ouverte ou marquée d’un drapeau.</translation>
    </message>
    <message>
        <source>The next chord has nothing to open.</source>
        <translation>Le prochain chord n’a rien à ouvrir.</translation>
    </message>
    <message>
        <source>The next chord has too few flags around it.</source>
        <translation>Le prochain chord n’a pas assez de drapeaux autour de lui.</translation>
    </message>
    <message>
        <source>The next chord has too many flags around it.</source>
        <translation>Le prochain chord a trop de drapeaux autour de lui.</translation>
    </message>
    <message>
        <source>The next chord is not on a number.</source>
        <translation>Le prochain chord n’est pas sur un chiffre.</translation>
    </message>
    <message>
        <source>Only a mine&apos;s first flag is effective, and the next click does not set one.</source>
        <translation>Seul le premier drapeau posé sur une mine est utile, et ce n’est pas le cas du prochain clic.</translation>
    </message>
    <message>
        <source>The next click is off the board.</source>
        <translation>Le prochain clic tombe hors de la grille.</translation>
    </message>
    <message>
        <source>The next click is on a mine.</source>
        <translation>Le prochain clic tombe sur une mine.</translation>
    </message>
    <message numerus="yes">
        <source>%n left click(s) opened nothing</source>
        <translation>
            <numerusform>%n clic gauche sans effet</numerusform>
            <numerusform>%n clics gauches sans effet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chord(s) opened nothing</source>
        <translation>
            <numerusform>%n chord sans effet</numerusform>
            <numerusform>%n chords sans effet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n right click(s) flagged no new mine</source>
        <translation>
            <numerusform>%n clic droit sans nouvelle mine</numerusform>
            <numerusform>%n clics droits sans nouvelle mine</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n click(s) missed the board</source>
        <translation>
            <numerusform>%n clic hors de la grille</numerusform>
            <numerusform>%n clics hors de la grille</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n click(s) hit a mine</source>
        <translation>
            <numerusform>%n clic sur une mine</numerusform>
            <numerusform>%n clics sur une mine</numerusform>
        </translation>
    </message>
    <message>
        <source>Where the Time Went</source>
        <translation>Temps perdu</translation>
    </message>
    <message>
        <source>Longest pauses</source>
        <translation>Plus longues hésitations</translation>
    </message>
    <message>
        <source>There were none.</source>
        <translation>Aucune.</translation>
    </message>
    <message>
        <source>Wasted clicks: {count} of {all}</source>
        <translation>Clics inutiles&#xa0;: {count} sur {all}</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Voir</translation>
    </message>
    <message>
        <source>Goes to the next of them.</source>
        <translation>Passe au suivant.</translation>
    </message>
    <message>
        <source>{length} at {time}</source>
        <comment>a pause</comment>
        <translation>{length} à {time}</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Opens the lesson “{lesson}”.</source>
        <translation>Ouvre la leçon «&#xa0;{lesson}&#xa0;».</translation>
    </message>
</context>
<context>
    <name>TimeSlider</name>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>The bars are high for quick moves, and low for a pause.
A triangle is a mistake, and a ring any other guess.</source>
        <translation>Les barres sont hautes pour les coups rapides, basses pour une hésitation.
Un triangle est une erreur, un anneau tout autre pari.</translation>
    </message>
</context>
<context>
    <name>Tips</name>
    <message>
        <source>Open every square that has no mine</source>
        <translation>Ouvrez toutes les cases sans mine</translation>
    </message>
    <message>
        <source>A number counts the mines in the squares around it.</source>
        <translation>Un chiffre indique le nombre de mines voisines.</translation>
    </message>
    <message>
        <source>Pick any square to begin. The first is always safe.</source>
        <translation>Choisissez une case&#xa0;: la première est toujours sûre.</translation>
    </message>
    <message>
        <source>{arrows} move, {open} opens. The first is always safe.</source>
        <translation>{arrows}, puis {open}&#xa0;: la première case est toujours sûre.</translation>
    </message>
    <message>
        <source>Tip: flag the mines that you find</source>
        <translation>Astuce&#xa0;: marquez les mines trouvées</translation>
    </message>
    <message>
        <source>Tip: open many squares at once</source>
        <translation>Astuce&#xa0;: ouvrez plusieurs cases d’un coup</translation>
    </message>
    <message>
        <source>Use One Click Instead</source>
        <translation>Préférer un seul clic</translation>
    </message>
    <message>
        <source>So if a 1 touches only one covered square, that is a mine.</source>
        <translation>Si un 1 ne touche qu’une case cachée, elle est minée.</translation>
    </message>
    <message>
        <source>If a number has all its flags, its other neighbours are safe.</source>
        <translation>Si un chiffre a tous ses drapeaux, ses autres voisines sont sûres.</translation>
    </message>
    <message>
        <source>Click a square to open it.</source>
        <translation>Cliquez sur une case pour l’ouvrir.</translation>
    </message>
    <message>
        <source>Tap a square to open it.</source>
        <translation>Touchez une case pour l’ouvrir.</translation>
    </message>
    <message>
        <source>{arrows} move, and {open} opens a square.</source>
        <translation>{arrows} pour choisir une case, {open} pour l’ouvrir.</translation>
    </message>
    <message>
        <source>Press {flag} on a mine to flag it.</source>
        <translation>Appuyez sur {flag} pour poser un drapeau sur une mine.</translation>
    </message>
    <message>
        <source>Press {open} on the number to open them.</source>
        <translation>Sur le chiffre, appuyez sur {open} pour les ouvrir.</translation>
    </message>
    <message>
        <source>Click and hold a square to open it.</source>
        <translation>Un clic long sur une case l’ouvre.</translation>
    </message>
    <message>
        <source>Touch and hold a square to open it.</source>
        <translation>Un appui long sur une case l’ouvre.</translation>
    </message>
    <message>
        <source>Click a mine to flag it.</source>
        <translation>Cliquez sur une mine pour y poser un drapeau.</translation>
    </message>
    <message>
        <source>Tap a mine to flag it.</source>
        <translation>Touchez une mine pour y poser un drapeau.</translation>
    </message>
    <message>
        <source>Click the number to open them.</source>
        <translation>Cliquez sur le chiffre pour les ouvrir.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <comment>the four keys, to begin a sentence</comment>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Press {key} to cancel.</source>
        <translation>Appuyez sur {key} pour annuler.</translation>
    </message>
    <message>
        <source>Right-click a mine to flag it.</source>
        <translation>Un clic droit sur une mine y pose un drapeau.</translation>
    </message>
    <message>
        <source>Touch and hold a mine to flag it.</source>
        <translation>Un appui long sur une mine y pose un drapeau.</translation>
    </message>
    <message>
        <source>Double-click the number to open them.</source>
        <translation>Double-cliquez sur le chiffre pour les ouvrir.</translation>
    </message>
    <message>
        <source>Tap the number to open them.</source>
        <translation>Touchez le chiffre pour les ouvrir.</translation>
    </message>
    <message>
        <source>Option-click or right-click a mine to flag it.</source>
        <translation>Option+clic ou un clic droit pose un drapeau sur une mine.</translation>
    </message>
</context>
<context>
    <name>TopTen</name>
    <message>
        <source>Place</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>The ten fastest wins</source>
        <translation>Les dix victoires les plus rapides</translation>
    </message>
</context>
<context>
    <name>TotalsRow</name>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Réussite</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Série en cours</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Meilleur temps</translation>
    </message>
    <message>
        <source>Best 3BV/s</source>
        <translation>Meilleur 3BV/s</translation>
    </message>
    <message>
        <source>A game is assisted by a hint, the odds, undo or a retried board.</source>
        <translation>Un indice, les probabilités, un coup annulé ou une grille rejouée comptent comme une aide.</translation>
    </message>
    <message>
        <source>Wins among finished games. An abandoned game is no loss.</source>
        <translation>Part de victoires parmi les parties terminées. Un abandon n’est pas une défaite.</translation>
    </message>
    <message>
        <source>Wins in a row. A lost or abandoned game ends a streak.</source>
        <translation>Victoires d’affilée. Une défaite ou un abandon met fin à la série.</translation>
    </message>
    <message>
        <source>Half of your wins were faster than the typical time.</source>
        <translation>La moitié de vos victoires ont été plus rapides que le temps médian.</translation>
    </message>
    <message>
        <source>3BV is the fewest clicks that clear a board. 3BV/s is your speed.</source>
        <translation>Le 3BV est le minimum de clics pour finir une grille. Le 3BV/s est votre vitesse.</translation>
    </message>
    <message numerus="yes">
        <source>%n abandoned</source>
        <comment>games</comment>
        <translation>
            <numerusform>%n abandon</numerusform>
            <numerusform>%n abandons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n assisted</source>
        <comment>wins</comment>
        <translation>
            <numerusform>%n avec aide</numerusform>
            <numerusform>%n avec aide</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n won</source>
        <comment>games</comment>
        <translation>
            <numerusform>%n&#xa0;gagnée</numerusform>
            <numerusform>%n&#xa0;gagnées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lost</source>
        <comment>games</comment>
        <translation>
            <numerusform>%n&#xa0;perdue</numerusform>
            <numerusform>%n&#xa0;perdues</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: {value}</source>
        <translation>Record&#xa0;: {value}</translation>
    </message>
    <message>
        <source>Typical: {value}</source>
        <translation>Médiane&#xa0;: {value}</translation>
    </message>
    <message>
        <source>Best assisted time</source>
        <translation>Record avec aide</translation>
    </message>
    <message>
        <source>Best assisted 3BV/s</source>
        <translation>Meilleur 3BV/s avec aide</translation>
    </message>
</context>
<context>
    <name>TouchSection</name>
    <message>
        <source>Touch</source>
        <translation>Écran tactile</translation>
    </message>
    <message>
        <source>&amp;Long press, in milliseconds:</source>
        <translation>Appui &amp;long, en millisecondes&#xa0;:</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>{first} {second}</source>
        <comment>two whole sentences</comment>
        <translation>{first} {second}</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>{caption}: {value}</source>
        <translation>{caption}&#xa0;: {value}</translation>
    </message>
    <message>
        <source>{number} s</source>
        <comment>seconds</comment>
        <translation>{number}&#xa0;s</translation>
    </message>
    <message>
        <source>{number} seconds</source>
        <comment>with decimals</comment>
        <translation>{number} secondes</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) {seconds}</source>
        <translation>
            <numerusform>%n minute {seconds}</numerusform>
            <numerusform>%n minutes {seconds}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>a 50/50</source>
        <translation>50/50</translation>
    </message>
    <message>
        <source>an early guess</source>
        <comment>one that should have been left for last</comment>
        <translation>pari prématuré</translation>
    </message>
    <message>
        <source>a certain mine</source>
        <translation>mine certaine</translation>
    </message>
    <message>
        <source>safe</source>
        <comment>a move</comment>
        <translation>sûr</translation>
    </message>
    <message>
        <source>the start</source>
        <comment>the first moves of a game</comment>
        <translation>début de partie</translation>
    </message>
    <message>
        <source>an unavoidable guess</source>
        <translation>pari inévitable</translation>
    </message>
    <message>
        <source>a poor guess</source>
        <translation>pari mal choisi</translation>
    </message>
    <message>
        <source>a needless risk</source>
        <translation>risque inutile</translation>
    </message>
    <message>
        <source>a good guess</source>
        <translation>pari judicieux</translation>
    </message>
</context>
<context>
    <name>Walk</name>
    <message>
        <source>Squares with a dashed edge are only pretend: do not play them.</source>
        <translation>Les cases en pointillé ne sont que des hypothèses&#xa0;: ne les jouez pas.</translation>
    </message>
    <message>
        <source>Now try square {letter} both ways.</source>
        <translation>Testez maintenant les deux cas pour la case {letter}.</translation>
    </message>
    <message>
        <source>Pretend that square {letter} is a mine, and see what goes wrong.</source>
        <translation>Supposez que la case {letter} est minée, et cherchez la contradiction.</translation>
    </message>
    <message>
        <source>Pretend that square {letter} is safe, and see what goes wrong.</source>
        <translation>Supposez que la case {letter} est sûre, et cherchez la contradiction.</translation>
    </message>
    <message>
        <source>First pretend that {letter} is a mine.</source>
        <translation>Supposez d’abord que {letter} est minée.</translation>
    </message>
    <message>
        <source>First pretend that {letter} is safe.</source>
        <translation>Supposez d’abord que {letter} est sûre.</translation>
    </message>
    <message>
        <source>It failed with {letter} safe, so go back and pretend that it is a mine.</source>
        <translation>Avec {letter} sûre, c’est l’impasse&#xa0;: revenez en arrière et supposez-la minée.</translation>
    </message>
    <message>
        <source>It failed with a mine at {letter}, so go back and pretend that it is safe.</source>
        <translation>Avec une mine en {letter}, c’est l’impasse&#xa0;: revenez en arrière et supposez cette case sûre.</translation>
    </message>
    <message>
        <source>That is impossible.</source>
        <translation>C’est impossible.</translation>
    </message>
    <message>
        <source>Pretending that A was safe led to something impossible.</source>
        <translation>Supposer la case A sûre mène à une contradiction.</translation>
    </message>
    <message>
        <source>Pretending that A was a mine led to something impossible.</source>
        <translation>Supposer la case A minée mène à une contradiction.</translation>
    </message>
    <message>
        <source>With A safe, every possible way went wrong.</source>
        <translation>Si A est sûre, tous les cas mènent à une contradiction.</translation>
    </message>
    <message>
        <source>With a mine at A, every possible way went wrong.</source>
        <translation>Si A est minée, tous les cas mènent à une contradiction.</translation>
    </message>
    <message>
        <source>There are too many cases to show, but every layout that fits has a mine at A.</source>
        <translation>Il y a trop de cas pour les montrer, mais toutes les dispositions possibles ont une mine en A.</translation>
    </message>
    <message>
        <source>There are too many cases to show, but no layout that fits has a mine at A.</source>
        <translation>Il y a trop de cas pour les montrer, mais aucune disposition possible n’a de mine en A.</translation>
    </message>
    <message>
        <source>So A is really a mine.</source>
        <translation>La case A est donc minée.</translation>
    </message>
    <message>
        <source>So A is really safe.</source>
        <translation>La case A est donc sûre.</translation>
    </message>
    <message>
        <source>So A is really safe, and its flag is wrong.</source>
        <translation>La case A est donc sûre, et son drapeau est mal placé.</translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <translation>Étape {step} sur {steps}</translation>
    </message>
    <message numerus="yes">
        <source>Then the circled {number} would have all its mines, so its other square(s) would be safe.</source>
        <translation>
            <numerusform>Le {number}&#xa0;entouré aurait alors toutes ses mines&#xa0;: son autre case serait sûre.</numerusform>
            <numerusform>Le {number}&#xa0;entouré aurait alors toutes ses mines&#xa0;: ses autres cases seraient sûres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then the circled {number} would need 1 more, with only one square left: a mine.</source>
        <translation>Il manquerait alors 1 mine au {number}&#xa0;entouré, pour une seule case restante&#xa0;: elle serait minée.</translation>
    </message>
    <message numerus="yes">
        <source>Then the circled {number} would need %n more, with only %n square(s) left: all mines.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>Il manquerait alors %n mine au {number}&#xa0;entouré, pour une seule case restante&#xa0;: elle serait minée.</numerusform>
            <numerusform>Il manquerait alors %n mines au {number}&#xa0;entouré, pour %n cases restantes&#xa0;: toutes seraient minées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then the circled {number} would touch %n mine(s).</source>
        <translation>
            <numerusform>Mais le {number}&#xa0;entouré toucherait alors %n mine.</numerusform>
            <numerusform>Mais le {number}&#xa0;entouré toucherait alors %n mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then the circled {number} could touch at most %n mine(s).</source>
        <translation>
            <numerusform>Mais le {number}&#xa0;entouré toucherait alors au plus %n mine.</numerusform>
            <numerusform>Mais le {number}&#xa0;entouré toucherait alors au plus %n mines.</numerusform>
        </translation>
    </message>
    <message>
        <source>But then the circled {number} would touch no mine at all.</source>
        <translation>Mais le {number}&#xa0;entouré ne toucherait alors aucune mine.</translation>
    </message>
    <message numerus="yes">
        <source>That is %n pretend mine(s) so far.</source>
        <translation>
            <numerusform>Cela fait déjà %n mine supposée.</numerusform>
            <numerusform>Cela fait déjà %n mines supposées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes {sum}, but the board has only %n mine(s) left to find.</source>
        <comment>sum: 4, or 1 + 3 = 4</comment>
        <translation>
            <numerusform>Total&#xa0;: {sum}, or il reste %n mine à trouver dans la grille, pas plus.</numerusform>
            <numerusform>Total&#xa0;: {sum}, or il ne reste que %n mines à trouver dans la grille.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes at most {sum}, but the board has %n mine(s) left to find.</source>
        <comment>sum: 4, or 1 + 3 = 4</comment>
        <translation>
            <numerusform>Total&#xa0;: au plus {sum}, or il reste %n mine à trouver dans la grille.</numerusform>
            <numerusform>Total&#xa0;: au plus {sum}, or il reste %n mines à trouver dans la grille.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n other covered square(s) could hold %n mine(s).</source>
        <translation>
            <numerusform>L’autre case cachée pourrait contenir %n mine.</numerusform>
            <numerusform>Les %n autres cases cachées pourraient contenir %n mines.</numerusform>
        </translation>
    </message>
    <message>
        <source>No other covered square is left.</source>
        <translation>Il ne reste aucune autre case cachée.</translation>
    </message>
    <message numerus="yes">
        <source>The circled number would put %n more mine(s) in the shaded squares.</source>
        <translation>
            <numerusform>Le chiffre entouré imposerait encore %n mine dans les cases hachurées.</numerusform>
            <numerusform>Le chiffre entouré imposerait encore %n mines dans les cases hachurées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers would put {sum} more mine(s) in the shaded squares.</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>Les chiffres entourés imposeraient encore {sum} mine dans les cases hachurées.</numerusform>
            <numerusform>Les chiffres entourés imposeraient encore {sum} mines dans les cases hachurées.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Way</name>
    <message>
        <source>Each circled number touches only as many covered squares as it says: all mines.</source>
        <translation>Chaque chiffre entouré touche juste autant de cases cachées qu’il annonce de mines&#xa0;: toutes sont minées.</translation>
    </message>
    <message>
        <source>Each circled number already has all its mines, so the ticked squares are safe.</source>
        <translation>Chaque chiffre entouré a déjà toutes ses mines&#xa0;: les cases cochées sont donc sûres.</translation>
    </message>
    <message>
        <source>A pale flag is a mine that is already proven.</source>
        <translation>Un drapeau pâle est une mine déjà prouvée.</translation>
    </message>
    <message>
        <source>A pale tick is already proven safe, and counts as open.</source>
        <translation>Une coche pâle est une case déjà prouvée sûre, qui compte comme ouverte.</translation>
    </message>
    <message>
        <source>{step} · {technique}</source>
        <translation>{step} · {technique}</translation>
    </message>
</context>
<context>
    <name>_GroupButton</name>
    <message>
        <source>in doubt</source>
        <translation>lecture incertaine</translation>
    </message>
</context>
</TS>
