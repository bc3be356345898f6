<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Mine Hunter</source>
        <translation>Über Mine Hunter</translation>
    </message>
    <message>
        <source>Mine Hunter {version}</source>
        <translation>Mine Hunter {version}</translation>
    </message>
    <message>
        <source>Inspired by two games of 1991: Mine Hunter for NeXTSTEP, by Michael M. Mayer, and Search and Destroy for the Atari ST, by Herb Chong. None of their text or art is used.</source>
        <translation>Inspiriert von zwei Spielen aus dem Jahr 1991: Mine Hunter für NeXTSTEP von Michael M. Mayer und Search and Destroy für den Atari ST von Herb Chong. Texte und Grafiken daraus werden nicht verwendet.</translation>
    </message>
    <message>
        <source>Built with Qt {version} and PySide6, which are under the GNU LGPL.</source>
        <translation>Erstellt mit Qt {version} und PySide6, die unter der GNU LGPL stehen.</translation>
    </message>
    <message>
        <source>The translations were made by a language model, and no native speaker has reviewed them. To correct one, follow resources/translations/README.md in the game&apos;s source code.</source>
        <translation>Die Übersetzungen stammen von einem Sprachmodell und wurden nicht von Muttersprachlern geprüft. Wie du sie korrigierst, steht im Quellcode des Spiels unter resources/translations/README.md.</translation>
    </message>
</context>
<context>
    <name>Activity</name>
    <message>
        <source>&amp;Stop</source>
        <translation>St&amp;opp</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>In Arbeit</translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message>
        <source>Show Why</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>leaves a proof</comment>
        <translation>Verstanden</translation>
    </message>
    <message>
        <source>Other Hint</source>
        <translation>Anderer Tipp</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Hint: a safe square</source>
        <translation>Tipp: sicheres Feld</translation>
    </message>
    <message>
        <source>Open it.</source>
        <translation>Decke es auf.</translation>
    </message>
    <message>
        <source>Hint: safe squares</source>
        <translation>Tipp: sichere Felder</translation>
    </message>
    <message>
        <source>Open them.</source>
        <translation>Decke sie auf.</translation>
    </message>
    <message>
        <source>Hint: a mine</source>
        <translation>Tipp: eine Mine</translation>
    </message>
    <message>
        <source>Flag it.</source>
        <translation>Markiere sie.</translation>
    </message>
    <message>
        <source>Hint: mines</source>
        <translation>Tipp: Minen</translation>
    </message>
    <message>
        <source>Flag them.</source>
        <translation>Markiere sie.</translation>
    </message>
    <message>
        <source>Hint: a wrong flag</source>
        <translation>Tipp: falsche Flagge</translation>
    </message>
    <message>
        <source>Hint: the best guess</source>
        <translation>Tipp: am besten hier raten</translation>
    </message>
    <message>
        <source>Hint: a guess that cannot be avoided</source>
        <translation>Tipp: Raten ist unvermeidbar</translation>
    </message>
    <message>
        <source>Remove the flag, in the same way as you set it.</source>
        <translation>Entferne die Flagge so, wie du sie gesetzt hast.</translation>
    </message>
    <message>
        <source>Hint: where to look</source>
        <translation>Tipp: Schau hier</translation>
    </message>
    <message>
        <source>Choose “{button}”, above the board, or press {key}.</source>
        <translation>Wähle oben „{button}“ oder drücke {key}.</translation>
    </message>
    <message>
        <source>Press {key} to see why.</source>
        <translation>{key} zeigt, warum.</translation>
    </message>
    <message>
        <source>Tap “{button}”, above the board.</source>
        <translation>Tippe oben auf „{button}“.</translation>
    </message>
    <message>
        <source>Press {key} to go on.</source>
        <translation>Weiter geht es mit {key}.</translation>
    </message>
    <message>
        <source>No-guess boards never force a guess.</source>
        <translation>Im Modus „Ohne Raten“ reicht Logik immer aus.</translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message>
        <source>Odds on.</source>
        <translation>Minenrisiko an.</translation>
    </message>
    <message>
        <source>Odds off.</source>
        <translation>Minenrisiko aus.</translation>
    </message>
    <message>
        <source>The odds are on, so this game will not rank. Press {key} to turn them off.</source>
        <translation>Das Minenrisiko wird angezeigt, daher wird dieses Spiel nicht gewertet. {key} schaltet es aus.</translation>
    </message>
    <message>
        <source>Odds: {reason}</source>
        <translation>Minenrisiko: {reason}</translation>
    </message>
</context>
<context>
    <name>Analyst</name>
    <message>
        <source>The first square that you open is always safe. Pick any.</source>
        <translation>Das erste Feld, das du aufdeckst, ist immer sicher. Such dir eins aus.</translation>
    </message>
    <message>
        <source>Begin at the start sign, where this board was first opened.</source>
        <translation>Beginne beim Startzeichen: Dort wurde dieses Spielfeld zuerst aufgedeckt.</translation>
    </message>
</context>
<context>
    <name>Announcer</name>
    <message>
        <source>upper left {face}</source>
        <translation>oben links {face}</translation>
    </message>
    <message>
        <source>above {face}</source>
        <translation>oben {face}</translation>
    </message>
    <message>
        <source>upper right {face}</source>
        <translation>oben rechts {face}</translation>
    </message>
    <message>
        <source>left {face}</source>
        <translation>links {face}</translation>
    </message>
    <message>
        <source>right {face}</source>
        <translation>rechts {face}</translation>
    </message>
    <message>
        <source>lower left {face}</source>
        <translation>unten links {face}</translation>
    </message>
    <message>
        <source>below {face}</source>
        <translation>unten {face}</translation>
    </message>
    <message>
        <source>lower right {face}</source>
        <translation>unten rechts {face}</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>Das Spiel ist pausiert.</translation>
    </message>
    <message>
        <source>Neighbours: {list}.</source>
        <translation>Nachbarn: {list}.</translation>
    </message>
    <message>
        <source>The number of mines is not given.</source>
        <translation>Die Anzahl der Minen ist nicht angegeben.</translation>
    </message>
    <message>
        <source>There is no clock here.</source>
        <translation>Hier läuft keine Uhr.</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s).</source>
        <translation>
            <numerusform>Eine Sekunde.</numerusform>
            <numerusform>%n Sekunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the only unfinished number.</source>
        <translation>Das ist die einzige unerledigte Zahl.</translation>
    </message>
    <message>
        <source>No number is unfinished.</source>
        <translation>Es gibt keine unerledigte Zahl.</translation>
    </message>
    <message>
        <source>{arrows} move. {open} opens, {flag} flags, {read} reads the neighbours, and {hint} gives a hint.</source>
        <translation>{arrows} bewegen den Cursor. {open} deckt auf, {flag} markiert, {read} liest die Nachbarn vor und {hint} gibt einen Tipp.</translation>
    </message>
    <message>
        <source>{count} unmarked.</source>
        <translation>Übrig: {count}.</translation>
    </message>
    <message>
        <source>Nothing changed.</source>
        <translation>Keine Änderung.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Rückgängig gemacht.</translation>
    </message>
    <message>
        <source>Opened: {face}.</source>
        <translation>Aufgedeckt: {face}.</translation>
    </message>
    <message numerus="yes">
        <source>Opened %n square(s).</source>
        <translation>
            <numerusform>Ein Feld aufgedeckt.</numerusform>
            <numerusform>%n Felder aufgedeckt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Flagged %n square(s).</source>
        <translation>
            <numerusform>%n Feld markiert.</numerusform>
            <numerusform>%n Felder markiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Flagged.</source>
        <translation>Markiert.</translation>
    </message>
    <message>
        <source>Flagged, {count} unmarked.</source>
        <translation>Markiert, übrig: {count}.</translation>
    </message>
    <message>
        <source>Question mark, {count} unmarked.</source>
        <translation>Fragezeichen, übrig: {count}.</translation>
    </message>
    <message>
        <source>Cleared, {count} unmarked.</source>
        <translation>Entfernt, übrig: {count}.</translation>
    </message>
    <message>
        <source>{rows} by {columns} board.</source>
        <translation>Spielfeld {rows} mal {columns}.</translation>
    </message>
    <message>
        <source>Continued.</source>
        <translation>Es geht weiter.</translation>
    </message>
    <message>
        <source>The cursor is on {square}. Press again to play there.</source>
        <translation>Der Cursor steht auf {square}. Drücke noch einmal, um dort zu spielen.</translation>
    </message>
    <message>
        <source>{key} starts a new game.</source>
        <translation>{key} startet ein neues Spiel.</translation>
    </message>
    <message>
        <source>Tab leads to {buttons}</source>
        <translation>Tab führt zu {buttons}</translation>
    </message>
    <message>
        <source>{words}.</source>
        <comment>ends a sentence</comment>
        <translation>{words}.</translation>
    </message>
    <message>
        <source>Read the &amp;Neighbours</source>
        <translation>&amp;Nachbarn vorlesen</translation>
    </message>
    <message>
        <source>Read &amp;Unmarked</source>
        <translation>Übrige &amp;Minen vorlesen</translation>
    </message>
    <message>
        <source>Read the &amp;Time</source>
        <translation>&amp;Zeit vorlesen</translation>
    </message>
    <message>
        <source>&amp;Jump to an Unfinished Number</source>
        <translation>Zu unerledigter Zahl &amp;springen</translation>
    </message>
</context>
<context>
    <name>Answer</name>
    <message>
        <source>Thinking…</source>
        <translation>Moment…</translation>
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
        <translation>&amp;Backup erstellen…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>Backup &amp;wiederherstellen…</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Backup erstellen</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Backup wird erstellt…</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Backup wird wiederhergestellt…</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>Backup erstellt</translation>
    </message>
    <message>
        <source>No backup was made</source>
        <translation>Kein Backup erstellt</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>Wiederhergestellt</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>Nichts wiederhergestellt</translation>
    </message>
    <message>
        <source>Partly restored</source>
        <translation>Teilweise wiederhergestellt</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Dieses Backup wiederherstellen?</translation>
    </message>
    <message>
        <source>“{file}” was made on {date}.</source>
        <translation>„{file}“ wurde am {date} erstellt.</translation>
    </message>
    <message>
        <source>Its games, times, progress and settings are added to yours. Nothing here is lost.</source>
        <translation>Die Spiele, Zeiten, Fortschritte und Einstellungen darin kommen zu deinen hinzu. Hier geht nichts verloren.</translation>
    </message>
    <message>
        <source>“{file}” holds:</source>
        <translation>„{file}“ enthält:</translation>
    </message>
    <message>
        <source>These were added:</source>
        <translation>Hinzugekommen:</translation>
    </message>
    <message>
        <source>There was nothing new to add.</source>
        <translation>Es gab nichts Neues hinzuzufügen.</translation>
    </message>
    <message>
        <source>Restoring again adds the rest.</source>
        <translation>Erneutes Wiederherstellen ergänzt den Rest.</translation>
    </message>
    <message>
        <source>“{file}” cannot be restored. {cause}</source>
        <translation>„{file}“ lässt sich nicht wiederherstellen. {cause}</translation>
    </message>
    <message>
        <source>The backup’s unfinished game opens when you start Mine Hunter with no other one unfinished.</source>
        <translation>Das laufende Spiel aus dem Backup öffnet sich, wenn du Mine Hunter startest und kein anderes auf dich wartet.</translation>
    </message>
    <message>
        <source>An unfinished daily board opens when you choose its day.</source>
        <translation>Ein angefangenes Tagesrätsel öffnet sich, wenn du seinen Tag wählst.</translation>
    </message>
    <message>
        <source>The last backup or restore has not ended yet.</source>
        <translation>Das letzte Backup oder die letzte Wiederherstellung läuft noch.</translation>
    </message>
    <message>
        <source>• {item}</source>
        <comment>a line of a list</comment>
        <translation>• {item}</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) in the history</source>
        <translation>
            <numerusform>%n Spiel im Verlauf</numerusform>
            <numerusform>%n Spiele im Verlauf</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n best time(s)</source>
        <translation>
            <numerusform>%n Bestzeit</numerusform>
            <numerusform>%n Bestzeiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n renamed or removed time(s)</source>
        <translation>
            <numerusform>%n umbenannte oder entfernte Zeit</numerusform>
            <numerusform>%n umbenannte oder entfernte Zeiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) of progress</source>
        <translation>
            <numerusform>%n Eintrag zum Fortschritt</numerusform>
            <numerusform>%n Einträge zum Fortschritt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finished daily board(s)</source>
        <translation>
            <numerusform>%n beendetes Tagesrätsel</numerusform>
            <numerusform>%n beendete Tagesrätsel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) in progress</source>
        <translation>
            <numerusform>%n laufendes Spiel</numerusform>
            <numerusform>%n laufende Spiele</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s)</source>
        <translation>
            <numerusform>%n Einstellung</numerusform>
            <numerusform>%n Einstellungen</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not a Mine Hunter backup.</source>
        <translation>Die Datei ist kein Backup von Mine Hunter.</translation>
    </message>
    <message>
        <source>It is cut off or damaged.</source>
        <translation>Die Datei ist unvollständig oder beschädigt.</translation>
    </message>
    <message>
        <source>“{name}” in it is missing or damaged.</source>
        <translation>„{name}“ fehlt darin oder ist beschädigt.</translation>
    </message>
    <message>
        <source>“{name}” in it could lead outside the data folder.</source>
        <translation>„{name}“ darin könnte aus dem Datenordner hinausführen.</translation>
    </message>
    <message>
        <source>It holds “{name}” twice.</source>
        <translation>Die Datei enthält „{name}“ zweimal.</translation>
    </message>
    <message>
        <source>It was zipped with a password, or by a method other than Deflate.</source>
        <translation>Die Datei wurde mit einem Passwort oder einem anderen Verfahren als Deflate gepackt.</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of {limit} MB.</source>
        <translation>Entpackt überschreitet das Backup die Grenze von {limit}&#xa0;MB.</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} files.</source>
        <translation>Das Backup überschreitet die Grenze von {limit} Dateien.</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} games.</source>
        <translation>Das Backup überschreitet die Grenze von {limit} Spielen.</translation>
    </message>
    <message>
        <source>The score file’s times are not in this backup. {cause}</source>
        <translation>Die Zeiten aus der Bestzeitendatei fehlen in diesem Backup. {cause}</translation>
    </message>
    <message>
        <source>Choose a score file in Preferences.</source>
        <translation>Wähle in den Einstellungen eine Bestzeitendatei.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n saved game(s) that could not be read.</source>
        <translation>
            <numerusform>%n unlesbarer Spielstand wurde ausgelassen.</numerusform>
            <numerusform>%n unlesbare Spielstände wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n time(s) by other players.</source>
        <translation>
            <numerusform>%n Zeit eines anderen Spielers wurde ausgelassen.</numerusform>
            <numerusform>%n Zeiten anderer Spieler wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The data folder “{folder}” cannot be used. {cause}</source>
        <translation>Der Datenordner „{folder}“ ist nicht nutzbar. {cause}</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Mine Hunter backups</source>
        <translation>Backups von Mine Hunter</translation>
    </message>
</context>
<context>
    <name>BestTimes</name>
    <message>
        <source>&amp;Best Times…</source>
        <translation>&amp;Bestzeiten…</translation>
    </message>
    <message>
        <source>Best Times</source>
        <translation>Bestzeiten</translation>
    </message>
</context>
<context>
    <name>BestTimesDialog</name>
    <message>
        <source>Best Times</source>
        <translation>Bestzeiten</translation>
    </message>
    <message>
        <source>Re&amp;cords</source>
        <translation>Re&amp;korde</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>&amp;Top ten</source>
        <translation>&amp;Top Ten</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>&amp;Replay</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>Re&amp;move…</source>
        <translation>&amp;Entfernen…</translation>
    </message>
    <message>
        <source>Win a game to set the first time.</source>
        <translation>Gewinne ein Spiel, dann steht hier deine Zeit.</translation>
    </message>
    <message>
        <source>No times to show.</source>
        <translation>Keine Zeiten vorhanden.</translation>
    </message>
    <message>
        <source>Your time: {time}</source>
        <translation>Deine Zeit: {time}</translation>
    </message>
    <message>
        <source>A new record</source>
        <translation>Neuer Rekord</translation>
    </message>
    <message>
        <source>Number {place} in the top ten</source>
        <translation>Platz {place} in den Top Ten</translation>
    </message>
</context>
<context>
    <name>Blame</name>
    <message>
        <source>The framed flag was wrong, and the numbers could have told you.</source>
        <translation>Die umrahmte Flagge war falsch, und die Zahlen hätten es dir verraten.</translation>
    </message>
    <message>
        <source>The framed flag was a guess, and wrong.</source>
        <translation>Die umrahmte Flagge war geraten – und falsch.</translation>
    </message>
    <message>
        <source>Why the flag was wrong</source>
        <translation>Warum die Flagge falsch war</translation>
    </message>
</context>
<context>
    <name>Boards</name>
    <message>
        <source>Dealing a practice board…</source>
        <translation>Übungsspielfeld wird erstellt…</translation>
    </message>
    <message>
        <source>Needs “{technique}”</source>
        <translation>Braucht „{technique}“</translation>
    </message>
</context>
<context>
    <name>BoxDialog</name>
    <message>
        <source>Find the Board</source>
        <translation>Spielfeld finden</translation>
    </message>
    <message>
        <source>Drag a box round the board&apos;s squares, or type where its sides are.</source>
        <translation>Ziehe einen Kasten um die Felder des Spielfelds oder gib die Lage seiner Seiten ein.</translation>
    </message>
    <message>
        <source>&amp;Left:</source>
        <translation>&amp;Links:</translation>
    </message>
    <message>
        <source>&amp;Top:</source>
        <translation>&amp;Oben:</translation>
    </message>
    <message>
        <source>&amp;Right:</source>
        <translation>&amp;Rechts:</translation>
    </message>
    <message>
        <source>&amp;Bottom:</source>
        <translation>&amp;Unten:</translation>
    </message>
    <message>
        <source>Read Again</source>
        <translation>Neu erkennen</translation>
    </message>
</context>
<context>
    <name>Buttons</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>Beat {time} on this {level} board. Paste it into Mine Hunter: {code}</source>
        <translation>Schlag {time} auf diesem Spielfeld ({level}). Füge es in Mine Hunter ein: {code}</translation>
    </message>
    <message>
        <source>Try this {level} board. Paste it into Mine Hunter: {code}</source>
        <translation>Probier dieses Spielfeld ({level}). Füge es in Mine Hunter ein: {code}</translation>
    </message>
    <message>
        <source>The time to beat is {time}.</source>
        <translation>Es gilt, {time} zu schlagen.</translation>
    </message>
    <message>
        <source>You beat {time} by {margin}.</source>
        <translation>Du hast {time} um {margin} unterboten.</translation>
    </message>
    <message>
        <source>You were {margin} slower than {time}.</source>
        <translation>Du warst {margin} langsamer als {time}.</translation>
    </message>
    <message>
        <source>You matched {time} exactly.</source>
        <translation>Gleichstand: genau {time}.</translation>
    </message>
    <message>
        <source>The time to beat was {time}, but an assisted game is not compared.</source>
        <translation>Es galt, {time} zu schlagen, doch ein Spiel mit Hilfe zählt dafür nicht.</translation>
    </message>
    <message>
        <source>To beat: {time}</source>
        <translation>Zu schlagen: {time}</translation>
    </message>
    <message>
        <source>&amp;Challenge a Friend</source>
        <translation>&amp;Freunde herausfordern</translation>
    </message>
</context>
<context>
    <name>Challenges</name>
    <message>
        <source>The board is copied with its time, as a line to send to a friend.</source>
        <translation>Das Spielfeld ist samt Zeit als Zeile zum Teilen kopiert.</translation>
    </message>
    <message>
        <source>The board is copied, as a line to send to a friend. Only an unassisted win adds a time.</source>
        <translation>Das Spielfeld ist als Zeile zum Teilen kopiert. Eine Zeit steht nur nach einem Sieg ohne Hilfe dabei.</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Su&amp;ggest a Next Step</source>
        <translation>&amp;Nächsten Schritt vorschlagen</translation>
    </message>
    <message>
        <source>Take the next step</source>
        <translation>Dem nächsten Schritt folgen</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>Nein, danke</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Fähigkeiten</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Play No-Guess</source>
        <translation>Ohne Raten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Retry</source>
        <comment>the same board</comment>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>&amp;Easy</source>
        <translation>&amp;Leicht</translation>
    </message>
    <message>
        <source>&amp;Beginner</source>
        <translation>&amp;Anfänger</translation>
    </message>
    <message>
        <source>&amp;Intermediate / Medium</source>
        <translation>&amp;Fortgeschritten / Mittel</translation>
    </message>
    <message>
        <source>E&amp;xpert / Hard</source>
        <translation>E&amp;xperte / Schwer</translation>
    </message>
    <message>
        <source>The next new game will have an ordinary board.</source>
        <translation>Das nächste neue Spiel hat ein normales Spielfeld.</translation>
    </message>
    <message>
        <source>The next new game will have a no-guess board.</source>
        <translation>Das nächste neue Spiel hat ein Spielfeld ohne Raten.</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Cursor bewegen</translation>
    </message>
    <message>
        <source>Open the square, or Examine a number</source>
        <translation>Feld aufdecken oder alle Nachbarn einer Zahl aufdecken</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Flagge</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Fragezeichen</translation>
    </message>
    <message>
        <source>&amp;Retry This Board</source>
        <translation>&amp;Nochmal versuchen</translation>
    </message>
    <message>
        <source>No-Guess Boards</source>
        <translation>Spielfelder ohne Raten</translation>
    </message>
    <message>
        <source>Move the cursor to an edge</source>
        <translation>Cursor an den Rand bewegen</translation>
    </message>
    <message>
        <source>up</source>
        <translation>nach oben</translation>
    </message>
    <message>
        <source>down</source>
        <translation>nach unten</translation>
    </message>
    <message>
        <source>left</source>
        <translation>nach links</translation>
    </message>
    <message>
        <source>right</source>
        <translation>nach rechts</translation>
    </message>
    <message>
        <source>Cancel, go back, or leave full screen</source>
        <translation>Abbrechen, zurückgehen oder Vollbild verlassen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>{name}  ({size})</source>
        <translation>{name}  ({size})</translation>
    </message>
    <message>
        <source>Cu&amp;stom…</source>
        <translation>&amp;Eigene Größe…</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>&amp;Normale Größe</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>“{caption}”</source>
        <comment>stands for the key of a command that has none</comment>
        <translation>„{caption}“</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Your first Mine Hunter win at this level.</source>
        <translation>Dein erster Sieg in Mine Hunter auf dieser Stufe.</translation>
    </message>
    <message numerus="yes">
        <source>You have won %n game(s) at this level.</source>
        <translation>
            <numerusform>Du hast auf dieser Stufe %n Spiel gewonnen.</numerusform>
            <numerusform>Du hast auf dieser Stufe %n Spiele gewonnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>About your usual time.</source>
        <translation>Etwa so schnell wie sonst.</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) faster than usual.</source>
        <translation>
            <numerusform>%n Sekunde schneller als sonst.</numerusform>
            <numerusform>%n Sekunden schneller als sonst.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) faster than usual.</source>
        <translation>
            <numerusform>%n Minute schneller als sonst.</numerusform>
            <numerusform>%n Minuten schneller als sonst.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) slower than usual.</source>
        <translation>
            <numerusform>%n Sekunde langsamer als sonst.</numerusform>
            <numerusform>%n Sekunden langsamer als sonst.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) slower than usual.</source>
        <translation>
            <numerusform>%n Minute langsamer als sonst.</numerusform>
            <numerusform>%n Minuten langsamer als sonst.</numerusform>
        </translation>
    </message>
    <message>
        <source>About as fast as last time.</source>
        <translation>Etwa so schnell wie letztes Mal.</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) faster than last time.</source>
        <translation>
            <numerusform>%n Sekunde schneller als letztes Mal.</numerusform>
            <numerusform>%n Sekunden schneller als letztes Mal.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) faster than last time.</source>
        <translation>
            <numerusform>%n Minute schneller als letztes Mal.</numerusform>
            <numerusform>%n Minuten schneller als letztes Mal.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) slower than last time.</source>
        <translation>
            <numerusform>%n Sekunde langsamer als letztes Mal.</numerusform>
            <numerusform>%n Sekunden langsamer als letztes Mal.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) slower than last time.</source>
        <translation>
            <numerusform>%n Minute langsamer als letztes Mal.</numerusform>
            <numerusform>%n Minuten langsamer als letztes Mal.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Context</name>
    <message>
        <source>A file is still being written. Quit again to give it up.</source>
        <translation>Eine Datei wird noch geschrieben. Wähle noch einmal „Beenden“, um das abzubrechen.</translation>
    </message>
</context>
<context>
    <name>CrashReporter</name>
    <message>
        <source>The details are in {path}</source>
        <translation>Die Details stehen in {path}</translation>
    </message>
    <message>
        <source>The details could not be written to {path}</source>
        <translation>Die Details ließen sich nicht in {path} speichern.</translation>
    </message>
    <message>
        <source>Mine Hunter ran into an unexpected error. You can go on playing.</source>
        <translation>In Mine Hunter ist ein unerwarteter Fehler aufgetreten. Du kannst weiterspielen.</translation>
    </message>
    <message>
        <source>Unexpected Error</source>
        <translation>Unerwarteter Fehler</translation>
    </message>
</context>
<context>
    <name>CustomDialog</name>
    <message>
        <source>Custom Board</source>
        <translation>Eigene Größe</translation>
    </message>
    <message>
        <source>&amp;Height ({least}–{most}):</source>
        <translation>&amp;Höhe ({least}–{most}):</translation>
    </message>
    <message>
        <source>&amp;Width ({least}–{most}):</source>
        <translation>&amp;Breite ({least}–{most}):</translation>
    </message>
    <message>
        <source>&amp;Mines:</source>
        <translation>&amp;Minen:</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message numerus="yes">
        <source>At most %n mine(s). Density: {density}</source>
        <translation>
            <numerusform>Höchstens %n Mine. Dichte: {density}</numerusform>
            <numerusform>Höchstens %n Minen. Dichte: {density}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Not played yet</source>
        <translation>Noch nicht gespielt</translation>
    </message>
    <message>
        <source>Tried, but not solved yet</source>
        <translation>Versucht, aber noch nicht gelöst</translation>
    </message>
    <message>
        <source>Solved on a later try, so not timed</source>
        <translation>Nicht im ersten Versuch gelöst, daher ohne Zeit</translation>
    </message>
    <message>
        <source>Solved in {time}</source>
        <translation>Gelöst in {time}</translation>
    </message>
    <message>
        <source>Solved in {time}, assisted</source>
        <translation>Gelöst in {time}, mit Hilfe</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <comment>the length of a streak</comment>
        <translation>
            <numerusform>%n Tag</numerusform>
            <numerusform>%n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>{level} today, the same for everyone</source>
        <translation>Heute {level}, für alle gleich</translation>
    </message>
    <message>
        <source>Daily board solved.</source>
        <translation>Tagesrätsel gelöst.</translation>
    </message>
    <message>
        <source>Solved. Only your first try gives the day&apos;s time.</source>
        <translation>Gelöst. Die Zeit zählt nur beim ersten Versuch.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s).</source>
        <translation>
            <numerusform>Serie: %n Tag.</numerusform>
            <numerusform>Serie: %n Tage.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is a new board tomorrow.</source>
        <translation>Morgen gibt es ein neues.</translation>
    </message>
    <message>
        <source>Mine Hunter daily {day}: solved</source>
        <translation>Mine Hunter, Tagesrätsel {day}: gelöst</translation>
    </message>
    <message>
        <source>Mine Hunter daily {day}: solved in {time}, assisted</source>
        <translation>Mine Hunter, Tagesrätsel {day}: gelöst in {time}, mit Hilfe</translation>
    </message>
    <message>
        <source>Mine Hunter daily {day}: solved in {time}</source>
        <translation>Mine Hunter, Tagesrätsel {day}: gelöst in {time}</translation>
    </message>
    <message numerus="yes">
        <source>streak: %n day(s)</source>
        <translation>
            <numerusform>Serie: %n Tag</numerusform>
            <numerusform>Serie: %n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Daily Board</source>
        <translation>Ta&amp;gesrätsel</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>Close Daily</source>
        <comment>goes back to the ordinary game</comment>
        <translation>Rätsel schließen</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Tagesrätsel</translation>
    </message>
    <message>
        <source>It needs no guess. Only your first try is timed.</source>
        <translation>Es geht ohne Raten. Die Zeit zählt nur beim ersten Versuch.</translation>
    </message>
    <message>
        <source>Daily Board</source>
        <translation>Tagesrätsel</translation>
    </message>
    <message>
        <source>Daily board, {day}</source>
        <translation>Tagesrätsel, {day}</translation>
    </message>
    <message>
        <source>{level} · Hardest step: {technique}</source>
        <translation>{level} · Schwerster Schritt: {technique}</translation>
    </message>
    <message>
        <source>Dealing the daily board…</source>
        <translation>Tagesrätsel wird erstellt…</translation>
    </message>
</context>
<context>
    <name>DailyController</name>
    <message>
        <source>Copied. It tells nothing of the board.</source>
        <translation>Kopiert. Der Text verrät nichts über das Spielfeld.</translation>
    </message>
</context>
<context>
    <name>DailyPage</name>
    <message>
        <source>Everyone gets the same board. Only your first try is timed, and you can make up a missed day.</source>
        <translation>Alle bekommen dasselbe Spielfeld. Die Zeit zählt nur beim ersten Versuch. Verpasste Tage kannst du nachholen.</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Aktuelle Serie</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Längste Serie</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Voriger Monat</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>Today, {date}. {state}</source>
        <translation>Heute, {date}. {state}</translation>
    </message>
    <message>
        <source>{date}. {state}</source>
        <translation>{date}. {state}</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <comment>a board that has been tried</comment>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>&amp;Copy Result</source>
        <translation>Ergebnis &amp;kopieren</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>Showing {month}</source>
        <translation>Angezeigt wird {month}</translation>
    </message>
    <message>
        <source>&amp;Copied</source>
        <translation>&amp;Kopiert</translation>
    </message>
</context>
<context>
    <name>Dashboard</name>
    <message>
        <source>Unmarked</source>
        <translation>Übrig</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>The number of mines, minus your flags</source>
        <translation>Die Anzahl der Minen minus deine Flaggen</translation>
    </message>
</context>
<context>
    <name>Deal</name>
    <message numerus="yes">
        <source>No board of {rows}×{columns} with %n mine(s) that needs no guess was found in a few seconds. Try fewer mines, or another first square.</source>
        <translation>
            <numerusform>In einigen Sekunden fand sich kein Spielfeld mit {rows}×{columns} Feldern und %n Mine, das ohne Raten lösbar ist. Nimm weniger Minen oder ein anderes Startfeld.</numerusform>
            <numerusform>In einigen Sekunden fand sich kein Spielfeld mit {rows}×{columns} Feldern und %n Minen, das ohne Raten lösbar ist. Nimm weniger Minen oder ein anderes Startfeld.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n mine(s) there is no room for a blank at the first square, so the next move would be a guess. Try fewer mines, or start in a corner.</source>
        <translation>
            <numerusform>Bei %n Mine ist kein Platz für ein leeres Startfeld, der nächste Zug wäre also geraten. Nimm weniger Minen oder beginne in einer Ecke.</numerusform>
            <numerusform>Bei %n Minen ist kein Platz für ein leeres Startfeld, der nächste Zug wäre also geraten. Nimm weniger Minen oder beginne in einer Ecke.</numerusform>
        </translation>
    </message>
    <message>
        <source>On two rows, an odd number of mines always forces a guess: some column holds just one, and no number can tell its row. Try {fewer} or {more} mines.</source>
        <translation>Bei zwei Zeilen zwingt eine ungerade Minenzahl immer zum Raten: In irgendeiner Spalte liegt nur eine Mine, und keine Zahl verrät ihre Zeile. Nimm {fewer} oder {more} Minen.</translation>
    </message>
    <message numerus="yes">
        <source>No board of {rows}×{columns} with %n mine(s) that needs “{technique}” was found. Try another level.</source>
        <translation>
            <numerusform>Es fand sich kein Spielfeld mit {rows}×{columns} Feldern und %n Mine, das „{technique}“ braucht. Nimm eine andere Stufe.</numerusform>
            <numerusform>Es fand sich kein Spielfeld mit {rows}×{columns} Feldern und %n Minen, das „{technique}“ braucht. Nimm eine andere Stufe.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Diagnosis</name>
    <message numerus="yes">
        <source>The coach needs %n more game(s) to tell what to practise.</source>
        <translation>
            <numerusform>Noch %n Spiel, dann weiß der Coach, was du üben solltest.</numerusform>
            <numerusform>Noch %n Spiele, dann weiß der Coach, was du üben solltest.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No skill stands out as weak in your last %n game(s).</source>
        <translation>
            <numerusform>Dein letztes Spiel zeigt keine klare Schwäche.</numerusform>
            <numerusform>Deine letzten %n Spiele zeigen keine klare Schwäche.</numerusform>
        </translation>
    </message>
    <message>
        <source>Guessing costs you {seconds} s a game.</source>
        <translation>Raten kostet dich {seconds}&#xa0;s pro Spiel.</translation>
    </message>
    <message>
        <source>Finding the next move costs you {seconds} s a game.</source>
        <translation>Die Zugsuche kostet dich {seconds}&#xa0;s pro Spiel.</translation>
    </message>
    <message>
        <source>Wasted clicks cost you {seconds} s a game.</source>
        <translation>Vergeudete Klicks kosten dich {seconds}&#xa0;s pro Spiel.</translation>
    </message>
    <message>
        <source>“{skill}” costs you {seconds} s a game.</source>
        <translation>„{skill}“ kostet dich {seconds}&#xa0;s pro Spiel.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped as damaged or too complex: %n game(s).</source>
        <translation>
            <numerusform>Übersprungen, da beschädigt oder zu komplex: %n Spiel.</numerusform>
            <numerusform>Übersprungen, da beschädigt oder zu komplex: %n Spiele.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You wasted %n click(s).</source>
        <translation>
            <numerusform>Du hast %n Klick vergeudet.</numerusform>
            <numerusform>Du hast %n Klicks vergeudet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You met it %n time(s). Mistakes: {mistakes}.</source>
        <translation>
            <numerusform>Das kam einmal vor. Fehler: {mistakes}.</numerusform>
            <numerusform>Das kam %n-mal vor. Fehler: {mistakes}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You paused %n time(s) before an easy move.</source>
        <translation>
            <numerusform>Du hast einmal vor einem leichten Zug gezögert.</numerusform>
            <numerusform>Du hast %n-mal vor einem leichten Zug gezögert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You met it %n time(s), with no mistake.</source>
        <translation>
            <numerusform>Das kam einmal vor, ohne Fehler.</numerusform>
            <numerusform>Das kam %n-mal vor, ohne Fehler.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You met it %n time(s). Poor or early guesses: {mistakes}.</source>
        <translation>
            <numerusform>Das kam einmal vor. Unklug oder zu früh geraten: {mistakes}-mal.</numerusform>
            <numerusform>Das kam %n-mal vor. Unklug oder zu früh geraten: {mistakes}-mal.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Play an ordinary board instead? It may need a guess.</source>
        <translation>Stattdessen ein normales Spielfeld? Vielleicht musst du dann raten.</translation>
    </message>
    <message>
        <source>Play an Ordinary Board</source>
        <translation>Normales Spielfeld spielen</translation>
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
        <translation>Anzeige</translation>
    </message>
    <message>
        <source>&amp;Animate the board</source>
        <translation>Spielfeld a&amp;nimieren</translation>
    </message>
    <message>
        <source>&amp;Hide the clock until the game ends</source>
        <translation>&amp;Uhr bis zum Spielende ausblenden</translation>
    </message>
    <message>
        <source>&amp;Dim finished numbers</source>
        <translation>Erledigte &amp;Zahlen blass darstellen</translation>
    </message>
</context>
<context>
    <name>Drill</name>
    <message>
        <source>Solve as many as you can in a minute. The clock starts with your first move.</source>
        <translation>Löse in einer Minute so viele wie möglich. Die Uhr läuft ab dem ersten Zug.</translation>
    </message>
    <message>
        <source>A click that does nothing is a miss.</source>
        <translation>Ein Klick ohne Wirkung zählt als Fehler.</translation>
    </message>
    <message>
        <source>Close Drill</source>
        <translation>Training schließen</translation>
    </message>
    <message>
        <source>Mixed Drill</source>
        <translation>Gemischtes Training</translation>
    </message>
    <message numerus="yes">
        <source>{drill} · %n solved</source>
        <comment>puzzles</comment>
        <translation>
            <numerusform>{drill} · %n gelöst</numerusform>
            <numerusform>{drill} · %n gelöst</numerusform>
        </translation>
    </message>
    <message>
        <source>Drill</source>
        <comment>a minute of puzzles</comment>
        <translation>Training</translation>
    </message>
    <message numerus="yes">
        <source>Time is up: %n solved, {missed} missed</source>
        <comment>puzzles</comment>
        <translation>
            <numerusform>Zeit um: %n gelöst, {missed} verfehlt</numerusform>
            <numerusform>Zeit um: %n gelöst, {missed} verfehlt</numerusform>
        </translation>
    </message>
    <message>
        <source>Again</source>
        <comment>another drill</comment>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>That click did nothing</source>
        <translation>Dieser Klick hat nichts bewirkt</translation>
    </message>
    <message>
        <source>That is the score to beat next time.</source>
        <translation>Das gilt es nächstes Mal zu schlagen.</translation>
    </message>
    <message>
        <source>A new best: it was {best}.</source>
        <translation>Neuer Rekord! Der alte lag bei {best}.</translation>
    </message>
    <message>
        <source>Your best is {best}.</source>
        <translation>Dein Rekord liegt bei {best}.</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>1-2-1 is a 1-2 from each side. The mines are next to the 1s, and the square between them is safe.</source>
        <translation>1-2-1 ist ein 1-2 von beiden Seiten. Die Minen liegen über den Einsen, das Feld dazwischen ist sicher.</translation>
    </message>
    <message>
        <source>1-2-2-1 is also a 1-2 from each side. Here the mines are next to the 2s.</source>
        <translation>Auch 1-2-2-1 ist ein 1-2 von beiden Seiten. Hier liegen die Minen über den Zweien.</translation>
    </message>
    <message>
        <source>Guess only when no square on the whole board is safe. The one exception is a true 50/50, which no later move can decide. This board has one.</source>
        <translation>Rate nur, wenn auf dem ganzen Spielfeld kein Feld sicher ist. Die einzige Ausnahme ist ein echtes 50/50, das kein späterer Zug entscheiden kann. Hier gibt es eines.</translation>
    </message>
    <message>
        <source>When you must guess, count. Here two pairs of squares hold one mine each, a risk of 50%. Unmarked, above the board, tells how many mines that leaves for all the rest.</source>
        <translation>Musst du raten, dann zähle. Hier enthalten zwei Felderpaare je eine Mine: 50&#xa0;% Risiko. Der Zähler „Übrig“ oben verrät, wie viele Minen dann für den Rest bleiben.</translation>
    </message>
    <message>
        <source>Beside the numbers, try each way in which the mines could lie. The square that is a mine in the fewest is the safest.</source>
        <translation>Probiere neben den Zahlen jede mögliche Verteilung der Minen durch. Am sichersten ist das Feld, das am seltensten eine Mine ist.</translation>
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
        <translation>Die Mindestzahl an Linksklicks für dieses Spielfeld: erledigt und insgesamt.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>From the first square opened.</source>
        <translation>Ab dem ersten aufgedeckten Feld.</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>Geschätzte Zeit</translation>
    </message>
    <message>
        <source>How long the whole board would take at this speed.</source>
        <translation>So lange würde das ganze Spielfeld bei diesem Tempo dauern.</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Speed: the 3BV done for each second.</source>
        <translation>Tempo: erledigte 3BV pro Sekunde.</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Linksklicks</translation>
    </message>
    <message>
        <source>Clicks to open a square, with those that opened nothing or missed the board.</source>
        <translation>Klicks zum Aufdecken, auch wirkungslose und solche neben das Spielfeld.</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Rechtsklicks</translation>
    </message>
    <message>
        <source>Clicks to set or remove a mark. They do not count if all are undone before the start.</source>
        <translation>Klicks, die Markierungen setzen oder entfernen. Wird vor dem Start alles entfernt, zählen sie nicht.</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Chords</translation>
    </message>
    <message>
        <source>Examine: clicks to open the squares around a number, whether or not they did.</source>
        <translation>Rundum-Aufdecken: Klicks, um die Nachbarn einer Zahl aufzudecken, auch erfolglose.</translation>
    </message>
    <message>
        <source>Efficiency (IOE)</source>
        <translation>Effizienz (IOE)</translation>
    </message>
    <message>
        <source>The 3BV done for each click. Chords can lift it over 100%.</source>
        <translation>Erledigte 3BV pro Klick. Mit Chords sind über 100 % möglich.</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>The share of clicks that were effective: they opened something, or flagged a new mine.</source>
        <translation>Anteil der wirksamen Klicks: Sie haben etwas aufgedeckt oder eine neue Mine markiert.</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Durchsatz</translation>
    </message>
    <message>
        <source>The 3BV done for each effective click: the efficiency with no click wasted.</source>
        <translation>Erledigte 3BV pro wirksamem Klick: die Effizienz ohne vergeudete Klicks.</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Öffnungen</translation>
    </message>
    <message>
        <source>The board&apos;s areas of blank squares. One click opens each.</source>
        <translation>Die Flächen aus leeren Feldern. Für jede genügt ein Klick.</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Inseln</translation>
    </message>
    <message>
        <source>The board&apos;s groups of numbers that touch no blank square.</source>
        <translation>Die Gruppen von Zahlen, die kein leeres Feld berühren.</translation>
    </message>
    <message>
        <source>ZiNi</source>
        <translation>ZiNi</translation>
    </message>
    <message>
        <source>About how few clicks clear this board with flags and chords, by the greedy method.</source>
        <translation>Ungefähre Mindestzahl an Klicks mit Flaggen und Chords, nach dem Greedy-Verfahren.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Mausweg</translation>
    </message>
    <message>
        <source>How far the mouse moved over the board, in pixels, of which a square has 16.</source>
        <translation>Der Weg der Maus über das Spielfeld, in Pixeln. Ein Feld misst 16.</translation>
    </message>
    <message>
        <source>‹ &amp;All Levels</source>
        <translation>‹ &amp;Alle Stufen</translation>
    </message>
    <message>
        <source>Back to all levels</source>
        <translation>Zurück zu allen Stufen</translation>
    </message>
    <message>
        <source>Count ass&amp;isted games</source>
        <translation>Spiele mit &amp;Hilfe zählen</translation>
    </message>
    <message>
        <source>Played here</source>
        <translation>Hier gespielt</translation>
    </message>
    <message>
        <source>Imported replays</source>
        <translation>Importierte Replays</translation>
    </message>
    <message>
        <source>&amp;No-flag games only</source>
        <translation>Nur ohne &amp;Flaggen</translation>
    </message>
    <message>
        <source>Games in which no mine was ever flagged.</source>
        <translation>Spiele, in denen nie eine Mine markiert wurde.</translation>
    </message>
    <message>
        <source>S&amp;how:</source>
        <translation>&amp;Zeigen:</translation>
    </message>
    <message>
        <source>&amp;Games:</source>
        <translation>&amp;Spiele:</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Alle Stufen</translation>
    </message>
</context>
<context>
    <name>FiguresPanel</name>
    <message>
        <source>Speed Figures</source>
        <translation>Tempowerte</translation>
    </message>
    <message>
        <source>Shown after the game</source>
        <translation>Erscheinen nach dem Spiel</translation>
    </message>
    <message>
        <source>none</source>
        <comment>a figure that is missing</comment>
        <translation>kein Wert</translation>
    </message>
    <message>
        <source>{done} / {all}</source>
        <translation>{done} / {all}</translation>
    </message>
    <message>
        <source>{done} of {all}</source>
        <translation>{done} von {all}</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Replays, boards and screenshots</source>
        <translation>Replays, Spielfelder und Screenshots</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Choose the Folder of Your Replays</source>
        <translation>Ordner mit deinen Replays wählen</translation>
    </message>
    <message>
        <source>Mine Hunter replay</source>
        <translation>Mine-Hunter-Replay</translation>
    </message>
    <message>
        <source>EVF, for replay viewers</source>
        <translation>EVF, für Replay-Player</translation>
    </message>
    <message>
        <source>RAWVF, as text</source>
        <translation>RAWVF, als Text</translation>
    </message>
    <message>
        <source>The board alone</source>
        <translation>Nur das Spielfeld</translation>
    </message>
    <message>
        <source>Save Replay or Board</source>
        <translation>Replay oder Spielfeld speichern</translation>
    </message>
    <message numerus="yes">
        <source>This is the first of %n board(s).</source>
        <translation>
            <numerusform>Das ist das einzige Spielfeld.</numerusform>
            <numerusform>Das ist das erste von %n Spielfeldern.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved “{file}”.</source>
        <translation>„{file}“ wurde gespeichert.</translation>
    </message>
</context>
<context>
    <name>FileWriter</name>
    <message>
        <source>Stopped. Nothing was changed.</source>
        <translation>Abgebrochen. Nichts wurde geändert.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>That is not the name of a file.</source>
        <translation>Das ist kein Dateiname.</translation>
    </message>
    <message>
        <source>It is not a regular file.</source>
        <translation>Das ist keine reguläre Datei.</translation>
    </message>
    <message>
        <source>“{file}” cannot be written. {cause}</source>
        <translation>„{file}“ lässt sich nicht schreiben. {cause}</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Der Datenträger ist voll.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Die Datei oder der Ordner existiert nicht.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>Die Datei oder ihr Ordner ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>It is in use: another program has it open.</source>
        <translation>Die Datei ist in einem anderen Programm geöffnet.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Das ist ein Ordner.</translation>
    </message>
    <message>
        <source>It is in use: another program has locked it.</source>
        <translation>Ein anderes Programm hat die Datei gesperrt.</translation>
    </message>
    <message>
        <source>Its disk cannot lock files.</source>
        <translation>Der Datenträger kann keine Dateien sperren.</translation>
    </message>
    <message>
        <source>{reason}.</source>
        <comment>the system&apos;s words for an error</comment>
        <translation>{reason}.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Es gibt keinen Inhalt.</translation>
    </message>
    <message>
        <source>It is over the limit of {size} MB.</source>
        <translation>Die Grenze von {size}&#xa0;MB ist überschritten.</translation>
    </message>
    <message>
        <source>It is not a replay ({replays}) or a board (.mbf, .abf, .board, hex, a link, or rows of * and .).</source>
        <translation>Das ist weder ein Replay ({replays}) noch ein Spielfeld (.mbf, .abf, .board, Hex, ein Link oder Zeilen aus * und .).</translation>
    </message>
    <message>
        <source>A position is rows of dots, F and numbers. A board is a challenge&apos;s line, rows of * with dots or numbers, .board text, a PTTACG link, or an .mbf file in hex.</source>
        <translation>Eine Stellung besteht aus Zeilen mit Punkten, F und Zahlen. Ein Spielfeld ist die Zeile einer Herausforderung, Zeilen aus * mit Punkten oder Zahlen, .board-Text, ein PTTACG-Link oder eine .mbf-Datei als Hex.</translation>
    </message>
    <message>
        <source>The formats that can be written are {formats}.</source>
        <translation>Diese Formate lassen sich schreiben: {formats}.</translation>
    </message>
    <message>
        <source>A board has no moves, so it can be written only as .mbf.</source>
        <translation>Ein Spielfeld hat keine Züge und lässt sich daher nur als .mbf schreiben.</translation>
    </message>
    <message>
        <source>It could not have been opened again. {cause}</source>
        <translation>Die Datei hätte sich nicht wieder öffnen lassen. {cause}</translation>
    </message>
    <message>
        <source>“{file}” cannot be opened. {cause}</source>
        <translation>„{file}“ lässt sich nicht öffnen. {cause}</translation>
    </message>
    <message>
        <source>The pasted text cannot be opened. {cause}</source>
        <translation>Der eingefügte Text lässt sich nicht öffnen. {cause}</translation>
    </message>
    <message>
        <source>“{file}” was not written. {cause}</source>
        <translation>„{file}“ wurde nicht geschrieben. {cause}</translation>
    </message>
    <message>
        <source>It is a {program} replay ({extension}), a format that is not read yet.</source>
        <translation>Das ist ein Replay von {program} ({extension}). Dieses Format wird noch nicht unterstützt.</translation>
    </message>
    <message>
        <source>It has no [real] section, so it does not say where the mines are.</source>
        <translation>Der Abschnitt [real] fehlt und damit die Lage der Minen.</translation>
    </message>
    <message>
        <source>It stops at the game’s first ending, since that format cannot hold Undo.</source>
        <translation>Das Replay reicht nur bis zum ersten Spielende, da dieses Format kein Rückgängig kennt.</translation>
    </message>
    <message>
        <source>Its question marks are left out.</source>
        <translation>Die Fragezeichen wurden weggelassen.</translation>
    </message>
    <message>
        <source>Each flag that a number placed is written as a click of its own.</source>
        <translation>Jede Flagge, die eine Zahl gesetzt hat, wird als eigener Klick gespeichert.</translation>
    </message>
    <message>
        <source>That format cannot hold a move that Undo took back, but .mhreplay can.</source>
        <translation>Rückgängig gemachte Züge kann dieses Format nicht speichern, .mhreplay dagegen schon.</translation>
    </message>
    <message>
        <source>No square was opened, so there is no game to write.</source>
        <translation>Kein Feld wurde aufgedeckt, also gibt es kein Spiel zu speichern.</translation>
    </message>
    <message>
        <source>That format cannot hold a game of over ten days, but .mhreplay can.</source>
        <translation>Spiele von über zehn Tagen kann dieses Format nicht speichern, .mhreplay dagegen schon.</translation>
    </message>
    <message>
        <source>Line {line} is not a whole board in JSON.</source>
        <translation>Zeile {line} ist kein vollständiges Spielfeld in JSON.</translation>
    </message>
    <message>
        <source>“{word}”, after byte {number}, is not a pair of hex digits.</source>
        <translation>„{word}“ nach Byte {number} ist kein Paar von Hex-Ziffern.</translation>
    </message>
    <message numerus="yes">
        <source>It is cut off, or is no board: it lists {listed} of %n mine(s).</source>
        <translation>
            <numerusform>Der Inhalt ist abgeschnitten oder kein Spielfeld: Er nennt {listed} von %n Mine.</numerusform>
            <numerusform>Der Inhalt ist abgeschnitten oder kein Spielfeld: Er nennt {listed} von %n Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It goes on after its %n mine(s), so it is no board.</source>
        <translation>
            <numerusform>Der Inhalt geht nach der einzigen Mine weiter, ist also kein Spielfeld.</numerusform>
            <numerusform>Der Inhalt geht nach den %n Minen weiter, ist also kein Spielfeld.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its game was never started, so it has no board.</source>
        <translation>Das Spiel wurde nie begonnen und hat daher kein Spielfeld.</translation>
    </message>
    <message>
        <source>It is damaged: its moves go back in time.</source>
        <translation>Der Inhalt ist beschädigt: Die Züge springen in der Zeit zurück.</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} squares taken back by Undo.</source>
        <translation>Die Grenze von {limit} rückgängig gemachten Feldern ist überschritten.</translation>
    </message>
    <message>
        <source>It was played in the mode “{mode}”, whose rules are not this game’s.</source>
        <translation>Gespielt wurde im Modus „{mode}“, der andere Regeln hat als dieses Spiel.</translation>
    </message>
    <message>
        <source>Its clicks do not lead to the result that it records.</source>
        <translation>Die Klicks führen nicht zum verzeichneten Ergebnis.</translation>
    </message>
    <message>
        <source>It is too long for a board, which has up to {limit} squares a side.</source>
        <translation>Der Inhalt ist zu lang für ein Spielfeld, das höchstens {limit} Felder pro Seite hat.</translation>
    </message>
    <message>
        <source>Its board is {rows}×{columns}; boards go from 1 to {limit} squares a side.</source>
        <translation>Das Spielfeld misst {rows}×{columns}; erlaubt sind 1 bis {limit} Felder pro Seite.</translation>
    </message>
    <message>
        <source>It gives its number of rows as {stated}, but it has {found}.</source>
        <translation>Als Zeilenzahl ist {stated} angegeben, tatsächlich ist sie {found}.</translation>
    </message>
    <message>
        <source>It gives its number of columns as {stated}, but it has {found}.</source>
        <translation>Als Spaltenzahl ist {stated} angegeben, tatsächlich ist sie {found}.</translation>
    </message>
    <message>
        <source>It gives its number of mines as {stated}, but it has {found}.</source>
        <translation>Als Minenzahl ist {stated} angegeben, tatsächlich ist sie {found}.</translation>
    </message>
    <message>
        <source>Its mine at row {row}, column {column} (from 0) is off the board.</source>
        <translation>Die Mine in Zeile {row}, Spalte {column} (ab 0 gezählt) liegt außerhalb des Spielfelds.</translation>
    </message>
    <message>
        <source>It has two mines at row {row}, column {column} (from 0).</source>
        <translation>In Zeile {row}, Spalte {column} (ab 0 gezählt) liegen zwei Minen.</translation>
    </message>
    <message>
        <source>A board needs at least one mine and one safe square.</source>
        <translation>Ein Spielfeld braucht mindestens eine Mine und ein sicheres Feld.</translation>
    </message>
    <message>
        <source>Line {line} has {symbol} at character {character}, but a square is 0-8 or - if open, or . F or ? if covered.</source>
        <translation>In Zeile {line} steht an Stelle {character} {symbol}. Erlaubt sind 0-8 oder - für aufgedeckte Felder und . F oder ? für verdeckte.</translation>
    </message>
    <message>
        <source>Line {line} should give the mines as a whole number, as in “Mines: 40”.</source>
        <translation>Zeile {line} muss die Minen als ganze Zahl angeben, etwa „Mines: 40“.</translation>
    </message>
    <message>
        <source>Line {line} should list cut edges from: top, bottom, left, right.</source>
        <translation>Zeile {line} darf als Schnittkanten nur nennen: top, bottom, left, right.</translation>
    </message>
    <message>
        <source>Line {line} should list flags by row and column from 0, as in “Supposed: 2,3”.</source>
        <translation>Zeile {line} muss Flaggen mit Zeile und Spalte (ab 0 gezählt) nennen, etwa „Supposed: 2,3“.</translation>
    </message>
    <message>
        <source>It is not text in UTF-8 or UTF-16.</source>
        <translation>Das ist kein Text in UTF-8 oder UTF-16.</translation>
    </message>
    <message numerus="yes">
        <source>Line {line} has %n square(s), but the first row has {width}.</source>
        <translation>
            <numerusform>Zeile {line} hat %n Feld, die erste Spielfeldzeile aber {width}.</numerusform>
            <numerusform>Zeile {line} hat %n Felder, die erste Spielfeldzeile aber {width}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The link’s size, “b={size}”, is not 1, 2, 3, or a width and a height.</source>
        <translation>Die Größe im Link, „b={size}“, ist weder 1, 2 oder 3 noch eine Breite und Höhe.</translation>
    </message>
    <message>
        <source>The link’s mines, after “m=”, should be {count} of the characters 0 to 9 and a to v.</source>
        <translation>Die Minen im Link, nach „m=“, müssen aus {count} Zeichen von 0 bis 9 und a bis v bestehen.</translation>
    </message>
    <message>
        <source>The board’s code was cut short: after “m=” it has {found} characters of {count}.</source>
        <translation>Der Code des Spielfelds ist abgeschnitten: Nach „m=“ hat er {found} von {count} Zeichen.</translation>
    </message>
    <message>
        <source>It has no board, which is rows of 0 and *.</source>
        <translation>Es fehlt das Spielfeld, also Zeilen aus 0 und *.</translation>
    </message>
    <message>
        <source>Its “{key}” is not a whole number.</source>
        <translation>„{key}“ ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>It is cut off before its end.</source>
        <translation>Der Inhalt bricht vorzeitig ab.</translation>
    </message>
    <message>
        <source>It is damaged at line {line}.</source>
        <translation>Zeile {line} ist beschädigt.</translation>
    </message>
    <message>
        <source>It is a replay, not a game in progress.</source>
        <translation>Das ist ein Replay und kein laufendes Spiel.</translation>
    </message>
    <message>
        <source>It is from a newer version of Mine Hunter.</source>
        <translation>Der Inhalt stammt aus einer neueren Version von Mine Hunter.</translation>
    </message>
    <message>
        <source>Its first line is not that of a Mine Hunter game.</source>
        <translation>Die erste Zeile passt nicht zu einem Spiel von Mine Hunter.</translation>
    </message>
    <message>
        <source>It opens squares but holds no mines.</source>
        <translation>Es werden Felder aufgedeckt, aber die Minen fehlen.</translation>
    </message>
    <message>
        <source>It is damaged, or is not in the {format} format.</source>
        <translation>Der Inhalt ist beschädigt oder nicht im Format {format}.</translation>
    </message>
    <message>
        <source>It is in version {version} of the {format} format, which is not read yet.</source>
        <translation>Version {version} des Formats {format} wird noch nicht unterstützt.</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} moves.</source>
        <translation>Die Grenze von {limit} Zügen ist überschritten.</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} events.</source>
        <translation>Die Grenze von {limit} Ereignissen ist überschritten.</translation>
    </message>
    <message>
        <source>Square {place} of line {line} shows {said}, but its mines make it {number}.</source>
        <translation>Feld {place} in Zeile {line} ist eine {said}, den Minen nach aber eine {number}.</translation>
    </message>
    <message numerus="yes">
        <source>The heading at line {line} is for %n row(s), not {rows}.</source>
        <translation>
            <numerusform>Die Überschrift in Zeile {line} gilt für %n Zeile, nicht für {rows}.</numerusform>
            <numerusform>Die Überschrift in Zeile {line} gilt für %n Zeilen, nicht für {rows}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line {line} has {symbol}, but a square is * for a mine, or else . or its number.</source>
        <translation>In Zeile {line} steht {symbol}. Erlaubt sind * für eine Mine, sonst . oder die Zahl des Felds.</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <translation>{file}: {cause}</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Pas&amp;te Board, Position or Screenshot</source>
        <translation>Spielfeld, Stellung oder Screenshot &amp;einfügen</translation>
    </message>
    <message>
        <source>S&amp;ave Replay or Board…</source>
        <translation>&amp;Replay oder Spielfeld speichern…</translation>
    </message>
    <message>
        <source>&amp;Import My Replays…</source>
        <translation>Meine Replays &amp;importieren…</translation>
    </message>
</context>
<context>
    <name>FirstSteps</name>
    <message>
        <source>Open every square that has no mine</source>
        <translation>Decke alle Felder ohne Mine auf</translation>
    </message>
    <message>
        <source>A number counts mines</source>
        <translation>Zahlen zählen Minen</translation>
    </message>
    <message>
        <source>A square touches up to eight others, corners included. The circled 1 says that exactly one of its eight is a mine. A blank touches none, so its neighbours opened by themselves.</source>
        <translation>Ein Feld hat bis zu acht Nachbarn, auch diagonal. Bei der 1 im Kreis ist genau einer davon eine Mine. Leere Felder berühren keine Mine, darum gingen ihre Nachbarn von selbst auf.</translation>
    </message>
    <message>
        <source>Find a mine</source>
        <translation>Finde eine Mine</translation>
    </message>
    <message>
        <source>Find a safe square</source>
        <translation>Finde ein sicheres Feld</translation>
    </message>
    <message>
        <source>This 1 touches your flag, so it has its one mine. Its other covered square is safe.</source>
        <translation>Diese 1 berührt deine Flagge, hat ihre Mine also schon. Ihr anderer verdeckter Nachbar ist sicher.</translation>
    </message>
    <message>
        <source>Find two mines</source>
        <translation>Finde zwei Minen</translation>
    </message>
    <message>
        <source>The circled 2 touches only two covered squares, so flag both. Unmarked, above the board, counts the mines that have no flag yet.</source>
        <translation>Die 2 im Kreis berührt nur zwei verdeckte Felder: Markiere beide. Der Zähler „Übrig“ oben zeigt, wie viele Minen noch keine Flagge haben.</translation>
    </message>
    <message>
        <source>Examine a number</source>
        <translation>Decke rundum auf</translation>
    </message>
    <message>
        <source>This 2 has both its flags, so its other squares are safe. Opening them at once is called Examine.</source>
        <translation>Diese 2 hat beide Flaggen, ihre übrigen Nachbarn sind also sicher. Alle auf einmal aufzudecken heißt Rundum-Aufdecken.</translation>
    </message>
    <message>
        <source>Finish the board</source>
        <translation>Löse den Rest</translation>
    </message>
    <message>
        <source>Go on in the same way: flag what must be a mine, and open what must be safe. If you are stuck, choose Hint.</source>
        <translation>Mach so weiter: Markiere, was eine Mine sein muss, und decke auf, was sicher sein muss. Kommst du nicht weiter, wähle „Tipp“.</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Only one square around the circled 1 is still covered, so that must be its mine. Put a flag on it, as a reminder. Flagging it again takes the flag off.</source>
        <translation>Rund um die 1 im Kreis ist nur noch ein Feld verdeckt. Dort muss ihre Mine liegen. Setze zur Erinnerung eine Flagge darauf. Erneutes Markieren entfernt sie.</translation>
    </message>
    <message>
        <source>That is the whole game. Now and then nothing is certain, and you must guess. Play a real game now, or go on to the next lesson.</source>
        <translation>Das ist schon das ganze Spiel. Ab und zu steht nichts fest, und du musst raten. Spiel jetzt ein echtes Spiel oder geh zur nächsten Lektion.</translation>
    </message>
    <message>
        <source>Seven mines are hidden on this board. Begin at the start sign: that square is safe.</source>
        <translation>Hier sind sieben Minen versteckt. Beginne beim Startzeichen: Dieses Feld ist sicher.</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>Erste Schritte</translation>
    </message>
    <message>
        <source>First Steps · {step} of {steps}</source>
        <translation>Erste Schritte · {step} von {steps}</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Not that square yet</source>
        <translation>Dieses Feld noch nicht</translation>
    </message>
    <message>
        <source>That is a mine: opening it would lose a game</source>
        <translation>Eine Mine! Im Spiel hättest du verloren</translation>
    </message>
    <message>
        <source>That square has no mine, so it needs no flag</source>
        <translation>Hier liegt keine Mine, also keine Flagge</translation>
    </message>
    <message>
        <source>This time, Examine the 2 instead</source>
        <translation>Decke diesmal über die 2 rundum auf</translation>
    </message>
</context>
<context>
    <name>FlagMode</name>
    <message>
        <source>Flag mode is on: a click or a tap flags, and a long press opens.</source>
        <translation>Flaggenmodus an: Klicken oder Tippen markiert, langes Drücken deckt auf.</translation>
    </message>
    <message>
        <source>Flag mode is off.</source>
        <translation>Flaggenmodus aus.</translation>
    </message>
    <message>
        <source>Fla&amp;g Mode</source>
        <translation>&amp;Flaggenmodus</translation>
    </message>
</context>
<context>
    <name>Foreground</name>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
</context>
<context>
    <name>GameKeeper</name>
    <message>
        <source>{reason} You can play on, but your games may not be kept.</source>
        <translation>{reason} Du kannst weiterspielen, aber deine Spiele werden vielleicht nicht gespeichert.</translation>
    </message>
</context>
<context>
    <name>GameList</name>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>{solved} of {all}</source>
        <translation>{solved} von {all}</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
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
        <translation>Effizienz</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Enter opens the replay. Space sorts by the current column.</source>
        <translation>Enter öffnet das Replay. Die Leertaste sortiert nach der aktuellen Spalte.</translation>
    </message>
</context>
<context>
    <name>GameStatus</name>
    <message>
        <source>Tap the board to continue.</source>
        <translation>Tippe aufs Spielfeld, um weiterzuspielen.</translation>
    </message>
    <message>
        <source>Dealing a board that needs no guess…</source>
        <translation>Spielfeld ohne Raten wird erstellt…</translation>
    </message>
    <message>
        <source>Choose Continue, or press {key}.</source>
        <translation>Wähle „Weiter“ oder drücke {key}.</translation>
    </message>
    <message>
        <source>Click the board or press {key} to continue.</source>
        <translation>Klicke aufs Spielfeld oder drücke {key}, um weiterzuspielen.</translation>
    </message>
    <message>
        <source>Press {key} to continue.</source>
        <translation>Drücke {key}, um weiterzuspielen.</translation>
    </message>
    <message>
        <source>Statistics counts your win before the Undo.</source>
        <translation>Die Statistik zählt deinen Sieg vor dem „Rückgängig“.</translation>
    </message>
    <message>
        <source>Statistics still counts it as a loss.</source>
        <translation>In der Statistik bleibt es eine Niederlage.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Cleared with Undo in {time}</source>
        <translation>Mit „Rückgängig“ geräumt in {time}</translation>
    </message>
    <message>
        <source>You won in {time}</source>
        <translation>Gewonnen in {time}</translation>
    </message>
    <message>
        <source>Your first click opens the square with the start sign, which is safe.</source>
        <translation>Dein erster Klick deckt das Feld mit dem Startzeichen auf. Es ist sicher.</translation>
    </message>
    <message>
        <source>Your other game is kept. {key} goes back to it.</source>
        <translation>Dein anderes Spiel bleibt erhalten. {key} führt dorthin zurück.</translation>
    </message>
    <message>
        <source>This board&apos;s mines are fixed, so even the first square may be one.</source>
        <translation>Hier liegen die Minen schon fest. Auch das erste Feld kann eine sein.</translation>
    </message>
    <message>
        <source>The daily board is kept as you left it.</source>
        <translation>Das Tagesrätsel bleibt so, wie du es verlassen hast.</translation>
    </message>
    <message>
        <source>Until you open a square, Undo ({keys}) goes back to it and rescues your unfinished game ({level}).</source>
        <comment>it is the daily board</comment>
        <translation>Bis du ein Feld aufdeckst, führt „Rückgängig“ ({keys}) dorthin zurück und rettet dein unfertiges Spiel ({level}).</translation>
    </message>
    <message>
        <source>Until you open a square, Undo ({keys}) brings back your unfinished game ({level}).</source>
        <translation>Bis du ein Feld aufdeckst, holt „Rückgängig“ ({keys}) dein unfertiges Spiel ({level}) zurück.</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>Mine erwischt</translation>
    </message>
</context>
<context>
    <name>Habit</name>
    <message>
        <source>Guessing</source>
        <translation>Raten</translation>
    </message>
    <message>
        <source>Finding the next move</source>
        <translation>Zugsuche</translation>
    </message>
    <message>
        <source>Wasted clicks</source>
        <translation>Vergeudete Klicks</translation>
    </message>
    <message>
        <source>Take a true 50/50 at once. Otherwise guess only when nothing is safe, and keep the risk low.</source>
        <translation>Rate ein echtes 50/50 sofort. Rate sonst nur, wenn nichts sicher ist, und halte das Risiko klein.</translation>
    </message>
    <message>
        <source>Examine (chord) a number only when it has all its flags, and something to open.</source>
        <translation>Decke nur dann rundum auf (Chord), wenn die Zahl alle ihre Flaggen hat und noch etwas aufzudecken ist.</translation>
    </message>
    <message>
        <source>Run your eye along the edge of the covered squares, for a number that has all its flags.</source>
        <translation>Suche am Rand der verdeckten Felder nach einer Zahl, die schon alle ihre Flaggen hat.</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Spielanleitung</translation>
    </message>
    <message>
        <source>&amp;About Mine Hunter</source>
        <translation>Über &amp;Mine Hunter</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Wirkung</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Nothing is open yet. A corner is a good start: it has the fewest neighbours to work out.</source>
        <translation>Noch ist nichts aufgedeckt. Eine Ecke ist ein guter Anfang: Dort gibt es die wenigsten Nachbarn zu klären.</translation>
    </message>
    <message>
        <source>This is a 50/50, so you may as well take it now, at square A.</source>
        <translation>Das ist ein 50/50. Du kannst also ebenso gut gleich raten, auf Feld A.</translation>
    </message>
    <message>
        <source>A guess is unavoidable here, so you may as well take it now, at square A (risk: {risk}).</source>
        <translation>Raten ist hier unvermeidbar. Du kannst es ebenso gut gleich tun, auf Feld A (Risiko: {risk}).</translation>
    </message>
    <message>
        <source>Nothing is left to find: every safe square is open.</source>
        <translation>Es gibt nichts mehr zu finden: Alle sicheren Felder sind aufgedeckt.</translation>
    </message>
    <message>
        <source>No square is certainly safe, and this flag is unproven. Its square is the best guess, with a risk of {risk}.</source>
        <translation>Kein Feld ist garantiert sicher, und diese Flagge ist unbewiesen. Am besten rätst du bei ihrem Feld: Das Risiko liegt bei {risk}.</translation>
    </message>
    <message>
        <source>No square is certainly safe. This is the best guess: its risk of a mine is {risk}.</source>
        <translation>Kein Feld ist garantiert sicher. Am besten rätst du hier: Das Minenrisiko liegt bei {risk}.</translation>
    </message>
    <message>
        <source>No square is certainly safe. This is the best guess: its risk is {risk}, and the safest square ({lowest}) is likely to tell you less.</source>
        <translation>Kein Feld ist garantiert sicher. Am besten rätst du hier: Das Risiko liegt bei {risk}, und das sicherste Feld ({lowest}) verrät dir wohl weniger.</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>Odds of &amp;a Mine</source>
        <translation>&amp;Minenrisiko</translation>
    </message>
    <message>
        <source>Go back in a proof</source>
        <translation>Im Beweis zurückgehen</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>The history “{path}” is from a newer version of Mine Hunter, and was left alone.</source>
        <translation>Der Verlauf „{path}“ stammt aus einer neueren Version von Mine Hunter und bleibt unverändert.</translation>
    </message>
    <message>
        <source>The history was damaged, so a new one was begun. The old one is now “{path}”.</source>
        <translation>Der Verlauf war beschädigt, daher wurde ein neuer angelegt. Der alte heißt jetzt „{path}“.</translation>
    </message>
    <message>
        <source>The history “{path}” is damaged.</source>
        <translation>Der Verlauf „{path}“ ist beschädigt.</translation>
    </message>
    <message>
        <source>The history “{path}” cannot be upgraded, and was left alone. {cause}</source>
        <translation>Der Verlauf „{path}“ lässt sich nicht aktualisieren und bleibt unverändert. {cause}</translation>
    </message>
    <message>
        <source>The history “{path}” cannot be used. {cause}</source>
        <translation>Der Verlauf „{path}“ lässt sich nicht verwenden. {cause}</translation>
    </message>
    <message>
        <source>The history&apos;s copy of this game is damaged.</source>
        <translation>Die Kopie dieses Spiels im Verlauf ist beschädigt.</translation>
    </message>
</context>
<context>
    <name>HistoryCommands</name>
    <message>
        <source>The export failed. {cause}</source>
        <translation>Der Export ist fehlgeschlagen. {cause}</translation>
    </message>
    <message>
        <source>Nothing was cleared. {cause}</source>
        <translation>Nichts wurde gelöscht. {cause}</translation>
    </message>
    <message>
        <source>Export History</source>
        <translation>Verlauf exportieren</translation>
    </message>
    <message>
        <source>Spreadsheet tables</source>
        <translation>Tabellen</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s) to “{file}”.</source>
        <translation>
            <numerusform>%n Spiel nach „{file}“ exportiert.</numerusform>
            <numerusform>%n Spiele nach „{file}“ exportiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>Clear History</source>
        <translation>Verlauf löschen</translation>
    </message>
    <message>
        <source>Clear the history of every level?</source>
        <translation>Den Verlauf aller Stufen löschen?</translation>
    </message>
    <message>
        <source>Its statistics and replays will be gone for good. Best Times stay.</source>
        <translation>Statistik und Replays gehen für immer verloren. Die Bestzeiten bleiben.</translation>
    </message>
    <message>
        <source>C&amp;lear History</source>
        <translation>Verlauf &amp;löschen</translation>
    </message>
    <message>
        <source>The history was cleared.</source>
        <translation>Der Verlauf wurde gelöscht.</translation>
    </message>
    <message>
        <source>Clearing…</source>
        <translation>Wird gelöscht…</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>There are over {limit} replays here. Import a folder of them at a time.</source>
        <translation>Hier liegen über {limit} Replays. Importiere sie Ordner für Ordner.</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(ohne Namen)</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n replay(s) by other players.</source>
        <translation>
            <numerusform>%n Replay von jemand anderem übersprungen.</numerusform>
            <numerusform>%n Replays von anderen übersprungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n file(s) of other kinds.</source>
        <translation>
            <numerusform>%n Datei anderer Art übersprungen.</numerusform>
            <numerusform>%n Dateien anderer Art übersprungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n file(s) that could not be read:</source>
        <translation>
            <numerusform>%n unlesbare Datei übersprungen:</numerusform>
            <numerusform>%n unlesbare Dateien übersprungen:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n duplicate game(s).</source>
        <translation>
            <numerusform>%n doppeltes Spiel übersprungen.</numerusform>
            <numerusform>%n doppelte Spiele übersprungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{done} of %n file(s)</source>
        <translation>
            <numerusform>{done} von %n Datei</numerusform>
            <numerusform>{done} von %n Dateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} — %n replay(s)</source>
        <translation>
            <numerusform>{name} – %n Replay</numerusform>
            <numerusform>{name} – %n Replays</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Import %n Replay(s)</source>
        <translation>
            <numerusform>%n Replay importieren</numerusform>
            <numerusform>%n Replays importieren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n game(s)</source>
        <translation>
            <numerusform>%n Spiel importiert</numerusform>
            <numerusform>%n Spiele importiert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <comment>files</comment>
        <translation>
            <numerusform>Und eine weitere.</numerusform>
            <numerusform>Und %n weitere.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import My Replays</source>
        <translation>Meine Replays importieren</translation>
    </message>
    <message>
        <source>Files that could not be read</source>
        <translation>Unlesbare Dateien</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Looking for replays…</source>
        <translation>Replays werden gesucht…</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Verlauf wird gelesen…</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Only replays under the ticked names come in. They count in Statistics, and never in Best Times.</source>
        <translation>Nur Replays mit den angehakten Namen werden importiert. Sie zählen für die Statistik, aber nie für die Bestzeiten.</translation>
    </message>
    <message>
        <source>Which of these names are yours?</source>
        <translation>Welche dieser Namen sind deine?</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Wird importiert…</translation>
    </message>
    <message>
        <source>It was stopped before the end. Importing again adds only the rest.</source>
        <translation>Der Import wurde abgebrochen. Ein erneuter Import ergänzt nur den Rest.</translation>
    </message>
    <message>
        <source>No replays were found</source>
        <translation>Keine Replays gefunden</translation>
    </message>
    <message>
        <source>They are files that end in {kinds}.</source>
        <translation>Replays sind Dateien mit der Endung {kinds}.</translation>
    </message>
</context>
<context>
    <name>KeyDialog</name>
    <message>
        <source>Press the new key for “{command}”.</source>
        <translation>Drücke die neue Taste für „{command}“.</translation>
    </message>
    <message>
        <source>You can hold other keys with it, such as Shift.</source>
        <translation>Du kannst dabei weitere Tasten gedrückt halten, etwa Umschalt.</translation>
    </message>
    <message>
        <source>Use It Here</source>
        <translation>Hier verwenden</translation>
    </message>
    <message>
        <source>{key} is already the key for “{command}”.</source>
        <translation>{key} ist schon mit „{command}“ belegt.</translation>
    </message>
    <message>
        <source>If you use it here, that command loses it.</source>
        <translation>Verwendest du die Taste hier, verliert der andere Befehl sie.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>The settings give {key} to both “{first}” and “{second}”. Only the first has it.</source>
        <translation>In den Einstellungen ist {key} sowohl mit „{first}“ als auch mit „{second}“ belegt. Nur das Erste gilt.</translation>
    </message>
    <message>
        <source>Tab is kept for moving between buttons.</source>
        <translation>Tab ist für den Wechsel zwischen Schaltflächen reserviert.</translation>
    </message>
    <message>
        <source>Alt with a letter is kept for the menus.</source>
        <translation>Alt mit einem Buchstaben ist für die Menüs reserviert.</translation>
    </message>
    <message>
        <source>That key cannot be used.</source>
        <translation>Diese Taste lässt sich nicht verwenden.</translation>
    </message>
</context>
<context>
    <name>KeysSection</name>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translation>Befehle und ihre Tasten</translation>
    </message>
    <message>
        <source>&amp;Find:</source>
        <translation>&amp;Suchen:</translation>
    </message>
    <message>
        <source>Restore &amp;Defaults</source>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Change Key…</source>
        <translation>Ä&amp;ndern…</translation>
    </message>
    <message>
        <source>&amp;Add Key…</source>
        <translation>&amp;Hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;No Key</source>
        <translation>&amp;Keine Taste</translation>
    </message>
    <message>
        <source>“{command}” now has no key.</source>
        <translation>„{command}“ hat jetzt keine Taste.</translation>
    </message>
    <message>
        <source>Every key is back at its default.</source>
        <translation>Alle Tasten haben wieder ihre Standardbelegung.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
</context>
<context>
    <name>LadderPage</name>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Start the &amp;Drill</source>
        <translation>&amp;Trainieren</translation>
    </message>
    <message>
        <source>Practice &amp;Board</source>
        <translation>Übungs&amp;spielfeld</translation>
    </message>
    <message>
        <source>A whole board that needs this technique, and no guess.</source>
        <translation>Ein ganzes Spielfeld, das diese Technik braucht und ohne Raten lösbar ist.</translation>
    </message>
    <message>
        <source>&amp;Take the Lesson</source>
        <translation>Zur &amp;Lektion</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>The language changes when you next start Mine Hunter.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Mine Hunter.</translation>
    </message>
    <message>
        <source>English</source>
        <comment>the name of your language, in itself, for the list in Preferences</comment>
        <translation>Deutsch</translation>
    </message>
</context>
<context>
    <name>LanguageChoice</name>
    <message>
        <source>Follow the system</source>
        <translation>Wie im System</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Sprache:</translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message>
        <source>&amp;First Steps</source>
        <translation>&amp;Erste Schritte</translation>
    </message>
    <message>
        <source>&amp;Lessons…</source>
        <translation>&amp;Lektionen…</translation>
    </message>
    <message>
        <source>&amp;My Mistakes</source>
        <translation>&amp;Meine Fehler</translation>
    </message>
    <message>
        <source>Go on in a lesson, or skip a puzzle</source>
        <translation>In einer Lektion weitergehen oder eine Aufgabe überspringen</translation>
    </message>
    <message>
        <source>Another Board</source>
        <translation>Neues Spielfeld</translation>
    </message>
    <message>
        <source>Practise This</source>
        <translation>Stelle üben</translation>
    </message>
    <message>
        <source>Take the Lesson</source>
        <translation>Zur Lektion</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
</context>
<context>
    <name>LessonBar</name>
    <message>
        <source>Next Lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Close Lesson</source>
        <translation>Lektion schließen</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>a step</comment>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Next</source>
        <comment>marks the lesson to take next</comment>
        <translation>Als Nächstes</translation>
    </message>
    <message>
        <source>{title}, learned</source>
        <translation>{title}, gelernt</translation>
    </message>
    <message numerus="yes">
        <source>{title}, next, {done} of %n puzzle(s)</source>
        <translation>
            <numerusform>{title}, als Nächstes, {done} von %n Aufgabe</numerusform>
            <numerusform>{title}, als Nächstes, {done} von %n Aufgaben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{title}, {done} of %n puzzle(s)</source>
        <translation>
            <numerusform>{title}, {done} von %n Aufgabe</numerusform>
            <numerusform>{title}, {done} von %n Aufgaben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{learned} of %n lesson(s) learned</source>
        <translation>
            <numerusform>{learned} von %n Lektion gelernt</numerusform>
            <numerusform>{learned} von %n Lektionen gelernt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A lesson is learned after %n puzzle(s) with no mistake or hint.</source>
        <translation>
            <numerusform>Eine Lektion ist nach %n Aufgabe ohne Fehler und Tipp gelernt.</numerusform>
            <numerusform>Eine Lektion ist nach %n Aufgaben ohne Fehler und Tipp gelernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have learned every lesson. Practise any of them again.</source>
        <translation>Du hast alle Lektionen gelernt. Du kannst jede weiter üben.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>{text} is not a level: use easy, beginner, intermediate, medium, expert, hard, or ROWSxCOLUMNS/MINES with 2-36 rows, 10-54 columns and from 1 mine to 75% of the squares</source>
        <translation>{text} ist keine Stufe: Verwende easy, beginner, intermediate, medium, expert, hard oder ZEILENxSPALTEN/MINEN mit 2–36 Zeilen, 10–54 Spalten und von 1 Mine bis zu 75&#xa0;% der Felder</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Fortgeschritten</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigene Größe</translation>
    </message>
    <message numerus="yes">
        <source>{rows} × {columns}, %n mine(s)</source>
        <translation>
            <numerusform>{rows} × {columns}, %n Mine</numerusform>
            <numerusform>{rows} × {columns}, %n Minen</numerusform>
        </translation>
    </message>
    <message>
        <source>{level}, no-guess</source>
        <translation>{level}, ohne Raten</translation>
    </message>
</context>
<context>
    <name>LevelList</name>
    <message>
        <source>Your own size and number of mines</source>
        <translation>Größe und Minenzahl nach Wahl</translation>
    </message>
    <message>
        <source>Logic alone always wins</source>
        <translation>Immer mit Logik lösbar</translation>
    </message>
</context>
<context>
    <name>LevelPicker</name>
    <message>
        <source>The gentlest, with few mines</source>
        <translation>Am einfachsten, mit wenigen Minen</translation>
    </message>
    <message>
        <source>Longer, and patterns matter</source>
        <translation>Länger, und Muster werden wichtig</translation>
    </message>
    <message>
        <source>Crowded, and often needs a guess</source>
        <translation>Dicht vermint, oft muss man raten</translation>
    </message>
    <message>
        <source>Small and quick</source>
        <translation>Klein und schnell</translation>
    </message>
    <message>
        <source>{name} {size}. {note}.</source>
        <comment>a level, its size and how hard it is</comment>
        <translation>{name} {size}. {note}.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
</context>
<context>
    <name>LevelTable</name>
    <message>
        <source>Details ›</source>
        <translation>Details ›</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Bestzeit</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Enter opens a level&apos;s details.</source>
        <translation>Enter öffnet die Details einer Stufe.</translation>
    </message>
</context>
<context>
    <name>LinePlot</name>
    <message>
        <source>Earlier {first}, lately {last}</source>
        <translation>Früher {first}, zuletzt {last}</translation>
    </message>
    <message>
        <source>On average {last}</source>
        <translation>Im Schnitt {last}</translation>
    </message>
</context>
<context>
    <name>MacMenus</name>
    <message>
        <source>Minimize</source>
        <translation>Im Dock ablegen</translation>
    </message>
    <message>
        <source>Zoom</source>
        <comment>the window</comment>
        <translation>Zoomen</translation>
    </message>
    <message>
        <source>Close Window</source>
        <translation>Fenster schließen</translation>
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
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <comment>a replay</comment>
        <translation>Abs&amp;pielen</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
</context>
<context>
    <name>ManualDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
</context>
<context>
    <name>Marking</name>
    <message>
        <source>The squares with a dashed edge show one way to place the mines that fits every number.</source>
        <translation>Die gestrichelten Felder zeigen eine Verteilung der Minen, die zu allen Zahlen passt.</translation>
    </message>
    <message>
        <source>It has a mine at A, which you tried to open. So A is not certain.</source>
        <translation>Darin liegt auf A eine Mine, doch du wolltest A aufdecken. A steht also nicht fest.</translation>
    </message>
    <message>
        <source>It has no mine at A, which you tried to flag. So A is not certain.</source>
        <translation>Darin liegt auf A keine Mine, doch du wolltest A markieren. A steht also nicht fest.</translation>
    </message>
    <message>
        <source>Wrong: that square is safe</source>
        <translation>Falsch: Das Feld ist sicher</translation>
    </message>
    <message>
        <source>Wrong: that is a mine</source>
        <translation>Falsch: Das ist eine Mine</translation>
    </message>
    <message>
        <source>Wrong: that square could be either</source>
        <translation>Falsch: Hier ist beides möglich</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;This Game</source>
        <translation>&amp;Dieses Spiel</translation>
    </message>
    <message>
        <source>&amp;Files</source>
        <translation>Da&amp;teien</translation>
    </message>
    <message>
        <source>For Screen &amp;Readers</source>
        <translation>&amp;Für Screenreader</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Lernen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Info</source>
        <translation>&amp;Info</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
</context>
<context>
    <name>MomentList</name>
    <message>
        <source>Moments</source>
        <translation>Momente</translation>
    </message>
    <message>
        <source>Enter opens the replay there.</source>
        <translation>Die Eingabetaste öffnet das Replay an dieser Stelle.</translation>
    </message>
</context>
<context>
    <name>MouseSection</name>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>With Shift-click</source>
        <translation>Mit Umschalt+Klick</translation>
    </message>
    <message>
        <source>With right-click too</source>
        <translation>Auch mit Rechtsklick</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>&amp;Examine with one click</source>
        <translation>&amp;Rundum-Aufdecken mit einem Klick</translation>
    </message>
    <message>
        <source>Let Examine &amp;flag squares that must all be mines</source>
        <translation>Rundum-Aufdecken &amp;markiert, wenn ringsum nur Minen übrig sind</translation>
    </message>
    <message>
        <source>Examine, or a chord, opens the squares around a number that has all its flags. A double-click or both buttons always do it.</source>
        <translation>Rundum-Aufdecken, auch Chord genannt, deckt die Nachbarn einer Zahl auf, die alle ihre Flaggen hat. Per Doppelklick oder mit beiden Maustasten geht es immer.</translation>
    </message>
    <message>
        <source>&amp;Question marks:</source>
        <translation>&amp;Fragezeichen:</translation>
    </message>
</context>
<context>
    <name>MyMistakes</name>
    <message>
        <source>My Mistakes</source>
        <translation>Meine Fehler</translation>
    </message>
    <message>
        <source>Looking for a mistake…</source>
        <translation>Fehler wird gesucht…</translation>
    </message>
    <message>
        <source>Nothing to practise</source>
        <translation>Nichts zu üben</translation>
    </message>
    <message>
        <source>You lost here on {day}</source>
        <translation>Hier hast du am {day} verloren</translation>
    </message>
    <message>
        <source>You took a needless risk here on {day}</source>
        <translation>Hier hast du am {day} unnötig geraten</translation>
    </message>
    <message>
        <source>Games reviewed: {done} of {games}.</source>
        <translation>Analysierte Spiele: {done} von {games}.</translation>
    </message>
    <message>
        <source>When you lose a game that logic could have saved, or take a needless risk, that position comes back here as a puzzle.</source>
        <translation>Wenn du verlierst, obwohl Logik dich gerettet hätte, oder ein unnötiges Risiko eingehst, kommt die Stelle hier als Aufgabe wieder.</translation>
    </message>
    <message numerus="yes">
        <source>It will come back in %n day(s), to see that it stuck.</source>
        <translation>
            <numerusform>Zur Kontrolle kommt sie in %n Tag wieder.</numerusform>
            <numerusform>Zur Kontrolle kommt sie in %n Tagen wieder.</numerusform>
        </translation>
    </message>
    <message>
        <source>That one will not come back.</source>
        <translation>Diese Aufgabe kommt nicht wieder.</translation>
    </message>
    <message>
        <source>It will come back until you solve it without a mistake or a hint.</source>
        <translation>Die Aufgabe kommt wieder, bis du sie ohne Fehler und Tipp löst.</translation>
    </message>
</context>
<context>
    <name>NameEditor</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
</context>
<context>
    <name>NextStep</name>
    <message>
        <source>The lesson “{skill}” would have helped there.</source>
        <translation>Die Lektion „{skill}“ hätte hier geholfen.</translation>
    </message>
    <message>
        <source>“{skill}” has caught you out again.</source>
        <translation>„{skill}“ hat dich wieder erwischt.</translation>
    </message>
    <message>
        <source>Time to refresh “{skill}”: one minute.</source>
        <translation>Frische „{skill}“ auf: eine Minute.</translation>
    </message>
    <message>
        <source>Your next lesson is “{skill}”.</source>
        <translation>Deine nächste Lektion: „{skill}“.</translation>
    </message>
    <message>
        <source>Play It</source>
        <comment>a board or a level</comment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>New to Minesweeper?</source>
        <translation>Neu bei Minesweeper?</translation>
    </message>
    <message>
        <source>Learn to Play in Two Minutes</source>
        <translation>In zwei Minuten spielen lernen</translation>
    </message>
    <message>
        <source>Try that spot again, as a puzzle.</source>
        <translation>Versuche die Stelle nochmal als Aufgabe.</translation>
    </message>
    <message>
        <source>Start the Drill</source>
        <translation>Trainieren</translation>
    </message>
    <message numerus="yes">
        <source>Today&apos;s daily board is {level}. Your streak: %n day(s).</source>
        <translation>
            <numerusform>Tagesrätsel heute: {level}. Deine Serie: %n Tag.</numerusform>
            <numerusform>Tagesrätsel heute: {level}. Deine Serie: %n Tage.</numerusform>
        </translation>
    </message>
    <message>
        <source>Today&apos;s daily board is {level}, and needs no guess.</source>
        <translation>Tagesrätsel heute: {level}, ohne Raten.</translation>
    </message>
    <message numerus="yes">
        <source>A win on any try keeps your streak of %n day(s).</source>
        <translation>
            <numerusform>Ein Sieg, egal in welchem Versuch, hält deine Serie von %n Tag.</numerusform>
            <numerusform>Ein Sieg, egal in welchem Versuch, hält deine Serie von %n Tagen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Time to try %n old mistake(s) again.</source>
        <translation>
            <numerusform>Zeit, einen alten Fehler zu üben.</numerusform>
            <numerusform>Zeit, %n alte Fehler zu üben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won {wins} of your last %n game(s) at this level. Ready for {level}?</source>
        <comment>four or more</comment>
        <translation>
            <numerusform>Zuletzt {wins} von %n Spiel gewonnen. Bereit für „{level}“?</numerusform>
            <numerusform>Zuletzt {wins} von %n Spielen gewonnen. Bereit für „{level}“?</numerusform>
        </translation>
    </message>
    <message>
        <source>This level is hard for now. {level} will teach you faster.</source>
        <translation>Diese Stufe ist noch schwer. Auf „{level}“ lernst du schneller.</translation>
    </message>
    <message>
        <source>For a change: a no-guess board that needs “{skill}”.</source>
        <translation>Zur Abwechslung: ein Spiel ohne Raten, das „{skill}“ braucht.</translation>
    </message>
    <message>
        <source>You are getting better at “{skill}”.</source>
        <translation>Du wirst besser bei „{skill}“.</translation>
    </message>
    <message>
        <source>See Your Progress</source>
        <translation>Zum Fortschritt</translation>
    </message>
</context>
<context>
    <name>Odds</name>
    <message>
        <source>under 1%</source>
        <translation>unter 1&#xa0;%</translation>
    </message>
    <message>
        <source>over 99%</source>
        <translation>über 99&#xa0;%</translation>
    </message>
</context>
<context>
    <name>Overlay</name>
    <message>
        <source>Shows a step, and why. The game then does not rank.</source>
        <translation>Zeigt einen Zug und seinen Beweis. Das Spiel wird dann nicht gewertet.</translation>
    </message>
</context>
<context>
    <name>Package</name>
    <message>
        <source>Minesweeper</source>
        <comment>the kind of game, beside its name in a desktop&apos;s menu</comment>
        <translation>Minesweeper</translation>
    </message>
    <message>
        <source>Clear a minefield by logic</source>
        <comment>a menu&apos;s tooltip and a software centre&apos;s subtitle; no full stop</comment>
        <translation>Ein Minenfeld mit Logik räumen</translation>
    </message>
    <message>
        <source>minesweeper;mines;puzzle;logic;</source>
        <comment>words that find the game in a desktop&apos;s search, each followed by a semicolon; add any that players use</comment>
        <translation>Minesweeper;Minen;Minensuche;Minensucher;Minenfeld;Rätsel;Puzzle;Logik;Denkspiel;</translation>
    </message>
    <message>
        <source>Open every square that hides no mine, going by the numbers that count the mines next to them. Mine Hunter is Minesweeper with boards that need no guess, hints that draw their proof, lessons and a daily board.</source>
        <comment>in a software centre; the name Mine Hunter is never translated</comment>
        <translation>Decke alle Felder auf, unter denen keine Mine liegt. Die Zahlen verraten dir, wie viele Minen an sie grenzen. Mine Hunter ist Minesweeper mit Spielfeldern ohne Raten, Tipps mit gezeichnetem Beweis, Lektionen und einem Tagesrätsel.</translation>
    </message>
    <message>
        <source>It saves your game as you play, keeps best times that can be shared, and shows in a replay where the time went. You can play by mouse, touch, keyboard or screen reader.</source>
        <comment>in a software centre, the second paragraph; “it” is Mine Hunter</comment>
        <translation>Mine Hunter speichert dein Spiel laufend, führt Bestzeiten, die sich teilen lassen, und zeigt im Replay, wo die Zeit blieb. Du kannst mit Maus, Touchscreen, Tastatur oder Screenreader spielen.</translation>
    </message>
    <message>
        <source>Mine Hunter replay</source>
        <comment>a type of file, in a file manager</comment>
        <translation>Mine-Hunter-Replay</translation>
    </message>
    <message>
        <source>Minesweeper replay</source>
        <comment>a type of file that other programs write</comment>
        <translation>Minesweeper-Replay</translation>
    </message>
    <message>
        <source>Minesweeper board</source>
        <comment>a type of file that holds where the mines are</comment>
        <translation>Minesweeper-Spielfeld</translation>
    </message>
    <message>
        <source>Mine Hunter needs 64-bit Windows 10 or later.</source>
        <comment>the Windows installer refuses to start</comment>
        <translation>Mine Hunter benötigt Windows 10 oder neuer mit 64 Bit.</translation>
    </message>
    <message>
        <source>Close Mine Hunter first.</source>
        <comment>the installer or uninstaller, above Retry and Cancel</comment>
        <translation>Beende zuerst Mine Hunter.</translation>
    </message>
    <message>
        <source>Mine Hunter is running.</source>
        <comment>why the installer or uninstaller stopped</comment>
        <translation>Mine Hunter läuft noch.</translation>
    </message>
    <message>
        <source>Mine Hunter will be removed. Your settings, best times and games will be kept.</source>
        <comment>the first page of the Windows uninstaller</comment>
        <translation>Mine Hunter wird entfernt. Deine Einstellungen, Bestzeiten und Spiele bleiben erhalten.</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>All games</source>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>No games</source>
        <translation>Keine Spiele</translation>
    </message>
    <message>
        <source>Won games</source>
        <translation>Gewonnene Spiele</translation>
    </message>
    <message>
        <source>No won games</source>
        <translation>Keine gewonnenen Spiele</translation>
    </message>
    <message>
        <source>Lost games</source>
        <translation>Verlorene Spiele</translation>
    </message>
    <message>
        <source>No lost games</source>
        <translation>Keine verlorenen Spiele</translation>
    </message>
    <message>
        <source>Abandoned games</source>
        <translation>Abgebrochene Spiele</translation>
    </message>
    <message>
        <source>No abandoned games</source>
        <translation>Keine abgebrochenen Spiele</translation>
    </message>
    <message>
        <source>Best time for each 3BV</source>
        <translation>Bestzeit je 3BV</translation>
    </message>
    <message>
        <source>No unassisted wins</source>
        <translation>Keine Siege ohne Hilfe</translation>
    </message>
    <message>
        <source>These times are of assisted wins.</source>
        <translation>Diese Zeiten stammen von Siegen mit Hilfe.</translation>
    </message>
    <message numerus="yes">
        <source>Times leave out %n assisted win(s).</source>
        <translation>
            <numerusform>Bei den Zeiten ist %n Sieg mit Hilfe nicht mitgezählt.</numerusform>
            <numerusform>Bei den Zeiten sind %n Siege mit Hilfe nicht mitgezählt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Pauses</name>
    <message>
        <source>Too complex to tell</source>
        <translation>Zu komplex für ein Urteil</translation>
    </message>
    <message>
        <source>Needed: “{technique}”</source>
        <translation>Nötig: „{technique}“</translation>
    </message>
    <message>
        <source>Missed: “{technique}”</source>
        <comment>it would have helped, but the player moved on</comment>
        <translation>Übersehen: „{technique}“</translation>
    </message>
    <message>
        <source>Searching for the next move</source>
        <translation>Suche nach dem nächsten Zug</translation>
    </message>
    <message>
        <source>Nothing was certain nearby</source>
        <translation>In der Nähe stand nichts fest</translation>
    </message>
    <message>
        <source>The next move needed the highlighted numbers.</source>
        <translation>Der nächste Zug brauchte die hervorgehobenen Zahlen.</translation>
    </message>
    <message>
        <source>The highlighted numbers, near the pointer, could have decided a square.</source>
        <translation>Die hervorgehobenen Zahlen nahe am Zeiger hätten ein Feld geklärt.</translation>
    </message>
    <message>
        <source>Nothing hard was left near the pointer: the time went on finding a move.</source>
        <translation>Nahe am Zeiger war nichts Schweres übrig: Die Zeit ging für die Zugsuche drauf.</translation>
    </message>
    <message>
        <source>Nothing was certain about the shaded squares, near the pointer.</source>
        <translation>Bei den schraffierten Feldern nahe am Zeiger stand nichts fest.</translation>
    </message>
    <message>
        <source>What there was to see</source>
        <translation>Was zu erkennen war</translation>
    </message>
</context>
<context>
    <name>Picks</name>
    <message>
        <source>Nothing is certain. Open the square with the lowest risk.</source>
        <translation>Nichts steht fest. Decke das Feld mit dem kleinsten Risiko auf.</translation>
    </message>
    <message>
        <source>Wrong: another square is safer</source>
        <translation>Falsch: Ein anderes Feld ist sicherer</translation>
    </message>
    <message>
        <source>Which is the true 50/50?</source>
        <translation>Wo ist das echte 50/50?</translation>
    </message>
    <message>
        <source>No later move can decide one pair of squares. Open either of the two.</source>
        <translation>Ein Felderpaar kann kein späterer Zug entscheiden. Decke eines der beiden Felder auf.</translation>
    </message>
    <message>
        <source>Wrong: later moves may tell more about that square</source>
        <translation>Falsch: Spätere Züge können hier mehr verraten</translation>
    </message>
    <message numerus="yes">
        <source>Of the %n mine(s) left, the numbers account for {held}. The rest lie in the {away} squares that touch no number, so each of those has a risk of {risk}.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>Von %n übrigen Mine entfallen {held} auf die Zahlen. Der Rest liegt in den {away} Feldern, die keine Zahl berühren. Das Risiko ist dort also je {risk}.</numerusform>
            <numerusform>Von den %n übrigen Minen erklären die Zahlen {held}. Der Rest liegt in den {away} Feldern, die keine Zahl berühren. Das Risiko ist dort also je {risk}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the mines: where is it safest?</source>
        <translation>Zähle die Minen: Wo ist es am sichersten?</translation>
    </message>
    <message numerus="yes">
        <source>The mines beside the numbers can lie in %n way(s). Square A has a mine in only {times} of them.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>Für die Minen neben den Zahlen gibt es %n Verteilung. Feld A ist nur in {times} davon eine Mine.</numerusform>
            <numerusform>Für die Minen neben den Zahlen gibt es %n Verteilungen. Feld A ist nur in {times} davon eine Mine.</numerusform>
        </translation>
    </message>
    <message>
        <source>Which square is safest?</source>
        <translation>Welches Feld ist am sichersten?</translation>
    </message>
    <message>
        <source>Where is the next move?</source>
        <translation>Wo ist der nächste Zug?</translation>
    </message>
    <message>
        <source>The flags are right. Open any square that is certainly safe.</source>
        <translation>Die Flaggen stimmen. Decke ein eindeutig sicheres Feld auf.</translation>
    </message>
    <message>
        <source>Wrong: that square is not certainly safe</source>
        <translation>Falsch: Das Feld ist nicht eindeutig sicher</translation>
    </message>
</context>
<context>
    <name>PicturePanel</name>
    <message>
        <source>Your screenshot</source>
        <translation>Dein Screenshot</translation>
    </message>
    <message>
        <source>Wrong Grid…</source>
        <translation>Raster falsch…</translation>
    </message>
    <message>
        <source>Pick a misread square here to correct all like it.</source>
        <translation>Wähle hier ein falsch erkanntes Feld, um alle gleichen zu korrigieren.</translation>
    </message>
</context>
<context>
    <name>PictureView</name>
    <message>
        <source>Your screenshot</source>
        <translation>Dein Screenshot</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>No wins yet</source>
        <translation>Noch keine Siege</translation>
    </message>
    <message numerus="yes">
        <source>The times of %n win(s), from {first} to {last}. Best: {best}.</source>
        <translation>
            <numerusform>Die Zeit von einem Sieg, von {first} bis {last}. Bestzeit: {best}.</numerusform>
            <numerusform>Die Zeiten von %n Siegen, von {first} bis {last}. Bestzeit: {best}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dots: typical times. Line: best so far</source>
        <translation>Punkte: typische Zeiten. Linie: Bestzeit</translation>
    </message>
    <message>
        <source>Dots: wins. Line: best so far</source>
        <translation>Punkte: Siege. Linie: Bestzeit</translation>
    </message>
    <message>
        <source>Win by win</source>
        <translation>Sieg für Sieg</translation>
    </message>
    <message>
        <source>Winning times</source>
        <translation>Siegzeiten</translation>
    </message>
    <message numerus="yes">
        <source>{start} to {end}: %n win(s).</source>
        <translation>
            <numerusform>{start} bis {end}: ein Sieg.</numerusform>
            <numerusform>{start} bis {end}: %n Siege.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{start} or more: %n win(s).</source>
        <translation>
            <numerusform>{start} oder mehr: ein Sieg.</numerusform>
            <numerusform>{start} oder mehr: %n Siege.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bars: wins. Hollow: all slower</source>
        <translation>Balken: Siege. Hohl: alle langsameren</translation>
    </message>
    <message>
        <source>Bars: wins</source>
        <translation>Balken: Siege</translation>
    </message>
</context>
<context>
    <name>Plots</name>
    <message>
        <source>Winning time</source>
        <translation>Siegzeit</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>Mistakes a game</source>
        <translation>Fehler pro Spiel</translation>
    </message>
    <message>
        <source>&amp;Plots of:</source>
        <translation>&amp;Diagramme für:</translation>
    </message>
    <message>
        <source>Each dot is a day&apos;s average.</source>
        <translation>Jeder Punkt ist ein Tagesschnitt.</translation>
    </message>
    <message>
        <source>Each dot is a week&apos;s average.</source>
        <translation>Jeder Punkt ist ein Wochenschnitt.</translation>
    </message>
    <message>
        <source>No unassisted wins yet</source>
        <translation>Noch keine Siege ohne Hilfe</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Noch keine Spiele</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>{lesson} · learned</source>
        <translation>{lesson} · gelernt</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Aufgabe wird erstellt…</translation>
    </message>
    <message numerus="yes">
        <source>{lesson} · {done} of %n flawless</source>
        <translation>
            <numerusform>{lesson} · {done} von %n fehlerfrei</numerusform>
            <numerusform>{lesson} · {done} von %n fehlerfrei</numerusform>
        </translation>
    </message>
    <message>
        <source>An example</source>
        <translation>Ein Beispiel</translation>
    </message>
    <message>
        <source>Try One</source>
        <translation>Selbst probieren</translation>
    </message>
    <message>
        <source>Only a puzzle without a mistake or a hint counts for the lesson.</source>
        <translation>Für die Lektion zählen nur Aufgaben ohne Fehler und Tipp.</translation>
    </message>
    <message numerus="yes">
        <source>%n more like that, and this lesson is learned.</source>
        <translation>
            <numerusform>Noch eine solche Lösung, und die Lektion ist gelernt.</numerusform>
            <numerusform>Noch %n solche Lösungen, und die Lektion ist gelernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have learned this. Keep practising, or take the next lesson: {lesson}.</source>
        <translation>Das kannst du jetzt. Übe weiter oder starte die nächste Lektion: {lesson}.</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Mouse and Touch</source>
        <translation>Maus und Touch</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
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
        <translation>Die Datei stammt aus einer neueren Version von Mine Hunter und bleibt unverändert.</translation>
    </message>
    <message>
        <source>It is over the limit of 256 MB, and was left alone.</source>
        <translation>Die Datei ist größer als die Grenze von 256&#xa0;MB und bleibt unverändert.</translation>
    </message>
    <message>
        <source>Your progress cannot be read from “{path}”. {cause}</source>
        <translation>Dein Fortschritt lässt sich nicht aus „{path}“ lesen. {cause}</translation>
    </message>
    <message>
        <source>Your progress cannot be saved in “{path}”. {cause}</source>
        <translation>Dein Fortschritt lässt sich nicht in „{path}“ speichern. {cause}</translation>
    </message>
    <message>
        <source>Your progress in “{path}” is damaged, and cannot be mended. {cause}</source>
        <translation>Dein Fortschritt in „{path}“ ist beschädigt und lässt sich nicht reparieren. {cause}</translation>
    </message>
    <message>
        <source>Your progress file was damaged. What could be read was kept, and the old file is now “{path}”.</source>
        <translation>Deine Fortschrittsdatei war beschädigt. Was lesbar war, wurde übernommen. Die alte Datei heißt jetzt „{path}“.</translation>
    </message>
    <message>
        <source>Reading your progress…</source>
        <translation>Dein Fortschritt wird gelesen…</translation>
    </message>
    <message>
        <source>Pro&amp;gress and Statistics…</source>
        <translation>F&amp;ortschritt und Statistik…</translation>
    </message>
</context>
<context>
    <name>ProgressDialog</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
</context>
<context>
    <name>Proof</name>
    <message>
        <source>A flag that is not proven counts as a covered square.</source>
        <translation>Eine unbewiesene Flagge gilt als verdecktes Feld.</translation>
    </message>
    <message>
        <source>Which covered squares do the circled and the boxed numbers share?</source>
        <translation>Welche verdeckten Felder teilen sich die Zahlen in Kreis und Kasten?</translation>
    </message>
    <message numerus="yes">
        <source>Look at Unmarked, above the board, and at the circled number(s).</source>
        <translation>
            <numerusform>Sieh dir den Zähler „Übrig“ und die Zahl im Kreis an.</numerusform>
            <numerusform>Sieh dir den Zähler „Übrig“ und die Zahlen im Kreis an.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look at the circled number(s).</source>
        <translation>
            <numerusform>Sieh dir die Zahl im Kreis an.</numerusform>
            <numerusform>Sieh dir die Zahlen im Kreis an.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at Unmarked, above the board.</source>
        <translation>Sieh dir oben den Zähler „Übrig“ an.</translation>
    </message>
    <message>
        <source>One of your flags is wrong.</source>
        <translation>Eine deiner Flaggen ist falsch.</translation>
    </message>
    <message>
        <source>Each small tag shows how many mines its number still needs.</source>
        <translation>Die Schildchen zeigen, wie viele Minen jeder Zahl noch fehlen.</translation>
    </message>
    <message>
        <source>Treat the crossed flag as an ordinary covered square.</source>
        <translation>Behandle die durchgestrichene Flagge wie ein verdecktes Feld.</translation>
    </message>
    <message numerus="yes">
        <source>The circled {number} has %n flag(s), so it needs {sum} more.</source>
        <comment>sum: 3 − %n = 1</comment>
        <translation>
            <numerusform>Die {number} im Kreis hat %n Flagge, braucht also noch {sum}.</numerusform>
            <numerusform>Die {number} im Kreis hat %n Flaggen, braucht also noch {sum}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The boxed {number} has %n flag(s), so it needs {sum} more.</source>
        <comment>sum: 3 − %n = 1</comment>
        <translation>
            <numerusform>Die {number} im Kasten hat %n Flagge, braucht also noch {sum}.</numerusform>
            <numerusform>Die {number} im Kasten hat %n Flaggen, braucht also noch {sum}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The circled blank touches no mines.</source>
        <translation>Das leere Feld im Kreis berührt keine Mine.</translation>
    </message>
    <message numerus="yes">
        <source>The circled %n already touches %n flagged mine(s).</source>
        <translation>
            <numerusform>Die %n im Kreis berührt schon eine markierte Mine.</numerusform>
            <numerusform>Die %n im Kreis berührt schon %n markierte Minen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The circled 1 touches only one covered square, so that is its mine.</source>
        <translation>Die 1 im Kreis berührt nur ein verdecktes Feld. Dort liegt also ihre Mine.</translation>
    </message>
    <message numerus="yes">
        <source>Flags included, the circled %n touches only %n covered square(s), so all are mines.</source>
        <translation>
            <numerusform>Flaggen mitgezählt, berührt die %n im Kreis nur ein verdecktes Feld. Dort liegt also eine Mine.</numerusform>
            <numerusform>Flaggen mitgezählt, berührt die %n im Kreis nur %n verdeckte Felder. Also sind es alles Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled %n touches only %n covered square(s), so all are mines.</source>
        <translation>
            <numerusform>Die %n im Kreis berührt nur ein verdecktes Feld. Dort liegt also eine Mine.</numerusform>
            <numerusform>Die %n im Kreis berührt nur %n verdeckte Felder. Also sind es alles Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled {number} must find %n mine(s).</source>
        <translation>
            <numerusform>Die {number} im Kreis braucht %n Mine.</numerusform>
            <numerusform>Die {number} im Kreis braucht %n Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers must find {sum} mine(s).</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>Die Zahlen im Kreis brauchen {sum} Mine.</numerusform>
            <numerusform>Die Zahlen im Kreis brauchen {sum} Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The boxed {number} allows at most %n mine(s) in the shaded squares.</source>
        <translation>
            <numerusform>Die {number} im Kasten erlaubt höchstens %n Mine in den schraffierten Feldern.</numerusform>
            <numerusform>Die {number} im Kasten erlaubt höchstens %n Minen in den schraffierten Feldern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Together, the boxed numbers allow at most {sum} mine(s) in the shaded squares.</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>Die Zahlen im Kasten erlauben höchstens {sum} Mine in den schraffierten Feldern.</numerusform>
            <numerusform>Die Zahlen im Kasten erlauben höchstens {sum} Minen in den schraffierten Feldern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The other mines are in the shaded squares, and complete the boxed number(s).</source>
        <translation>
            <numerusform>Die übrigen Minen liegen in den schraffierten Feldern und erfüllen die Zahl im Kasten.</numerusform>
            <numerusform>Die übrigen Minen liegen in den schraffierten Feldern und erfüllen die Zahlen im Kasten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The boxed {number} touches every shaded square, and needs just %n mine(s).</source>
        <translation>
            <numerusform>Die {number} im Kasten berührt all diese Felder und braucht nur %n&#xa0;Mine.</numerusform>
            <numerusform>Die {number} im Kasten berührt all diese Felder und braucht nur %n&#xa0;Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Together, the boxed numbers touch every shaded square, and need just {sum} mine(s).</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>Die Zahlen im Kasten berühren zusammen all diese Felder und brauchen nur {sum}&#xa0;Mine.</numerusform>
            <numerusform>Die Zahlen im Kasten berühren zusammen all diese Felder und brauchen nur {sum}&#xa0;Minen.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves {rest} for the circled {number}&apos;s one unshaded square: a mine.</source>
        <comment>rest: 3 − 2 = 1</comment>
        <translation>Bleibt {rest} für das einzige unschraffierte Feld der {number} im Kreis: eine Mine.</translation>
    </message>
    <message>
        <source>That leaves {rest} for the circled numbers&apos; one unshaded square: a mine.</source>
        <comment>rest: 3 − 2 = 1</comment>
        <translation>Bleibt {rest} für das einzige unschraffierte Feld der Zahlen im Kreis: eine Mine.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves {rest} for the circled {number}&apos;s %n unshaded square(s): all mines.</source>
        <comment>two or more; rest: 3 − 1 = %n</comment>
        <translation>
            <numerusform>Bleibt {rest} für das %n unschraffierte Feld der {number} im Kreis: eine Mine.</numerusform>
            <numerusform>Bleiben {rest} für die %n unschraffierten Felder der {number} im Kreis: alles Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves {rest} for the circled numbers&apos; %n unshaded square(s): all mines.</source>
        <comment>two or more; rest: 3 − 1 = %n</comment>
        <translation>
            <numerusform>Bleibt {rest} für das %n unschraffierte Feld der Zahlen im Kreis: eine Mine.</numerusform>
            <numerusform>Bleiben {rest} für die %n unschraffierten Felder der Zahlen im Kreis: alles Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has only %n mine(s) left to find.</source>
        <translation>
            <numerusform>Insgesamt ist nur noch %n Mine übrig.</numerusform>
            <numerusform>Insgesamt sind nur noch %n Minen übrig.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every mine has its flag, and none is left to find.</source>
        <translation>Jede Mine hat ihre Flagge, keine ist mehr übrig.</translation>
    </message>
    <message numerus="yes">
        <source>The whole board still has %n mine(s) to find.</source>
        <translation>
            <numerusform>Insgesamt ist noch %n Mine übrig.</numerusform>
            <numerusform>Insgesamt sind noch %n Minen übrig.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only as many covered squares are left, so each is a mine.</source>
        <translation>Genauso viele Felder sind noch verdeckt. Also ist jedes eine Mine.</translation>
    </message>
    <message numerus="yes">
        <source>The circled {number} allows only %n mine(s) in the shaded squares.</source>
        <translation>
            <numerusform>Die {number} im Kreis erlaubt nur %n Mine in den schraffierten Feldern.</numerusform>
            <numerusform>Die {number} im Kreis erlaubt nur %n Minen in den schraffierten Feldern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers allow only {sum} mine(s) in the shaded squares.</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>Die Zahlen im Kreis erlauben nur {sum} Mine in den schraffierten Feldern.</numerusform>
            <numerusform>Die Zahlen im Kreis erlauben nur {sum} Minen in den schraffierten Feldern.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves {rest} for the board&apos;s one other covered square: a mine.</source>
        <comment>rest: 3 − 2 = 1</comment>
        <translation>Bleibt {rest} für das einzige andere verdeckte Feld: eine Mine.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves {rest} for the board&apos;s %n other covered square(s): all mines.</source>
        <comment>two or more; rest: 3 − 1 = %n</comment>
        <translation>
            <numerusform>Bleibt {rest} für das %n andere verdeckte Feld: eine Mine.</numerusform>
            <numerusform>Bleiben {rest} für die %n anderen verdeckten Felder: alles Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled {number} puts %n mine(s) in the shaded squares.</source>
        <translation>
            <numerusform>Die {number} im Kreis verlangt %n Mine in den schraffierten Feldern.</numerusform>
            <numerusform>Die {number} im Kreis verlangt %n Minen in den schraffierten Feldern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers put {sum} mine(s) in the shaded squares.</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>Die Zahlen im Kreis verlangen {sum} Mine in den schraffierten Feldern.</numerusform>
            <numerusform>Die Zahlen im Kreis verlangen {sum} Minen in den schraffierten Feldern.</numerusform>
        </translation>
    </message>
    <message>
        <source>So there is no mine under the crossed flag.</source>
        <translation>Unter der durchgestrichenen Flagge liegt also keine Mine.</translation>
    </message>
    <message>
        <source>So the ticked square is safe.</source>
        <translation>Das Feld mit Haken ist also sicher.</translation>
    </message>
    <message numerus="yes">
        <source>So the %n ticked square(s) are safe.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>Das Feld mit Haken ist also sicher.</numerusform>
            <numerusform>Die %n Felder mit Haken sind also sicher.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves no mine under the crossed flag.</source>
        <translation>Für das Feld mit der durchgestrichenen Flagge bleibt keine Mine.</translation>
    </message>
    <message>
        <source>That leaves none for the ticked square: it is safe.</source>
        <translation>Für das Feld mit Haken bleibt keine: Es ist sicher.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves none for the %n ticked square(s): all safe.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>Für das Feld mit Haken bleibt keine: Es ist sicher.</numerusform>
            <numerusform>Für die %n Felder mit Haken bleibt keine: Alle sind sicher.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Flag each square that must be a mine, and open each that must be safe.</source>
        <translation>Markiere jedes Feld, das eine Mine sein muss, und decke jedes auf, das sicher sein muss.</translation>
    </message>
    <message>
        <source>Open each square that must be safe. No flags are needed.</source>
        <translation>Decke jedes Feld auf, das sicher sein muss. Flaggen brauchst du nicht.</translation>
    </message>
    <message>
        <source>A dash is an open square. You do not need its number.</source>
        <translation>Ein Strich ist ein aufgedecktes Feld. Seine Zahl brauchst du nicht.</translation>
    </message>
    <message>
        <source>Unmarked, above the board, shows how many mines are left.</source>
        <translation>Der Zähler „Übrig“ oben zeigt, wie viele Minen übrig sind.</translation>
    </message>
    <message>
        <source>{headline} · {caption}</source>
        <translation>{headline} · {caption}</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>What is certain here?</source>
        <translation>Was steht hier fest?</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s) left to find.</source>
        <translation>
            <numerusform>Noch %n Feld zu finden.</numerusform>
            <numerusform>Noch %n Felder zu finden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Carry On</source>
        <translation>Weitermachen</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>Nächste Aufgabe</translation>
    </message>
    <message>
        <source>Skip</source>
        <comment>a puzzle</comment>
        <translation>Überspringen</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Folder</source>
        <comment>All other platforms</comment>
        <translation>Ordner</translation>
    </message>
</context>
<context>
    <name>QCocoaMenuBar</name>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Suchen in:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>Dateien des &amp;Typs:</translation>
    </message>
</context>
<context>
    <name>Ranker</name>
    <message>
        <source>A practice board does not rank.</source>
        <translation>Übungsspielfelder werden nicht gewertet.</translation>
    </message>
    <message>
        <source>A retried board, or one from a file, does not rank.</source>
        <translation>Wiederholte Spielfelder und solche aus Dateien werden nicht gewertet.</translation>
    </message>
    <message>
        <source>An assisted game does not rank.</source>
        <translation>Spiele mit Hilfe werden nicht gewertet.</translation>
    </message>
    <message>
        <source>A new {level} record!</source>
        <comment>level: its name, as in the menu</comment>
        <translation>Neuer Rekord auf Stufe „{level}“!</translation>
    </message>
    <message>
        <source>Number {place} in Best Times.</source>
        <translation>Platz {place} in den Bestzeiten.</translation>
    </message>
</context>
<context>
    <name>ReadoutView</name>
    <message>
        <source>Played with a hint, the odds or Undo, so it does not rank</source>
        <translation>Mit Tipp, Minenrisiko oder Rückgängig gespielt, darum nicht gewertet</translation>
    </message>
    <message>
        <source>Mine Hunter – {level}</source>
        <translation>Mine Hunter – {level}</translation>
    </message>
    <message>
        <source>No-guess</source>
        <translation>Ohne&#xa0;Raten</translation>
    </message>
    <message>
        <source>Retried</source>
        <translation>Wiederholt</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>Aus&#xa0;Datei</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Mit&#xa0;Hilfe</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Rekorde</translation>
    </message>
</context>
<context>
    <name>RemoveTimeBox</name>
    <message>
        <source>Remove {time}, set by {name}?</source>
        <translation>Die Zeit {time} von {name} entfernen?</translation>
    </message>
    <message>
        <source>Remove Time</source>
        <translation>Zeit entfernen</translation>
    </message>
    <message>
        <source>It cannot be put back. Your history is not changed.</source>
        <translation>Sie lässt sich nicht wiederherstellen. Dein Verlauf bleibt unverändert.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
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
        <translation>Repl&amp;ay</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Zug zurück</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Zug vor</translation>
    </message>
    <message>
        <source>Previous Mistake</source>
        <translation>Voriger Fehler</translation>
    </message>
    <message>
        <source>Next Mistake</source>
        <translation>Nächster Fehler</translation>
    </message>
    <message>
        <source>Mouse Path</source>
        <translation>Mausweg</translation>
    </message>
    <message>
        <source>Where the Time Went</source>
        <translation>Wo die Zeit blieb</translation>
    </message>
    <message>
        <source>Close Replay</source>
        <translation>Replay schließen</translation>
    </message>
    <message>
        <source>Play or Pause a Replay</source>
        <translation>Replay abspielen oder anhalten</translation>
    </message>
    <message>
        <source>‹ Mistake</source>
        <comment>goes to the previous one</comment>
        <translation>‹ Fehler</translation>
    </message>
    <message>
        <source>Mistake ›</source>
        <comment>goes to the next one</comment>
        <translation>Fehler ›</translation>
    </message>
    <message>
        <source>That game is not in this computer&apos;s history.</source>
        <translation>Dieses Spiel ist nicht im Verlauf dieses Computers.</translation>
    </message>
    <message>
        <source>Fewest Clicks</source>
        <translation>Wenigste Klicks</translation>
    </message>
</context>
<context>
    <name>ReplayBar</name>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
</context>
<context>
    <name>ReplayWords</name>
    <message>
        <source>Move {move} of {moves}: {verdict}</source>
        <translation>Zug {move} von {moves}: {verdict}</translation>
    </message>
    <message>
        <source>Move {move} of {moves}</source>
        <translation>Zug {move} von {moves}</translation>
    </message>
    <message>
        <source>Won in {time}</source>
        <translation>Gewonnen in {time}</translation>
    </message>
    <message>
        <source>Lost after {time}</source>
        <translation>Verloren nach {time}</translation>
    </message>
    <message>
        <source>Whole game: {summary}</source>
        <comment>its mistakes and its guesses</comment>
        <translation>Ganzes Spiel: {summary}</translation>
    </message>
    <message>
        <source>Unfinished after {time}</source>
        <translation>Unbeendet nach {time}</translation>
    </message>
    <message>
        <source>with Undo, won in {time}</source>
        <translation>mit Rückgängig gewonnen in {time}</translation>
    </message>
    <message>
        <source>with Undo, lost after {time}</source>
        <translation>mit Rückgängig verloren nach {time}</translation>
    </message>
    <message>
        <source>Click {move} of {moves}: open</source>
        <translation>Klick {move} von {moves}: aufdecken</translation>
    </message>
    <message>
        <source>Click {move} of {moves}: flag</source>
        <translation>Klick {move} von {moves}: markieren</translation>
    </message>
    <message>
        <source>Click {move} of {moves}: Examine</source>
        <translation>Klick {move} von {moves}: rundum aufdecken</translation>
    </message>
    <message>
        <source>It flags a mine only where Examine then saves clicks.</source>
        <translation>Es markiert Minen nur, wo Rundum-Aufdecken dann Klicks spart.</translation>
    </message>
    <message numerus="yes">
        <source>ZiNi, a method that knows the mines, clears this board in %n click(s).</source>
        <translation>
            <numerusform>ZiNi, ein Verfahren, das die Minen kennt, räumt dieses Spielfeld mit einem Klick.</numerusform>
            <numerusform>ZiNi, ein Verfahren, das die Minen kennt, räumt dieses Spielfeld mit %n Klicks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The player took %n click(s).</source>
        <translation>
            <numerusform>Der Spieler brauchte einen Klick.</numerusform>
            <numerusform>Der Spieler brauchte %n Klicks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The player made %n click(s), and did not clear it.</source>
        <translation>
            <numerusform>Der Spieler machte einen Klick und räumte es nicht.</numerusform>
            <numerusform>Der Spieler machte %n Klicks und räumte es nicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reviewing: {done}</source>
        <translation>Analyse: {done}</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>This board&apos;s mines were laid before the first click, and nothing showed where they were.</source>
        <translation>Die Minen lagen schon vor dem ersten Klick fest, und nichts verriet, wo sie waren.</translation>
    </message>
    <message>
        <source>This move was certain to be safe.</source>
        <translation>Dieser Zug war garantiert sicher.</translation>
    </message>
    <message>
        <source>The board showed that this Examine&apos;s flags could not all be right.</source>
        <translation>Es war zu erkennen, dass bei diesem Rundum-Aufdecken nicht alle Flaggen stimmen konnten.</translation>
    </message>
    <message>
        <source>This was the first move.</source>
        <translation>Das war der erste Zug.</translation>
    </message>
    <message>
        <source>A click in the first second, to find a start, is not a mistake. Its risk was {risk}.</source>
        <translation>Ein Klick in der ersten Sekunde, um einen Anfang zu finden, ist kein Fehler (Risiko: {risk}).</translation>
    </message>
    <message>
        <source>A guess was unavoidable, and none there was better (risk: {risk}).</source>
        <translation>Raten war unvermeidbar, und kein Feld dort war besser (Risiko: {risk}).</translation>
    </message>
    <message>
        <source>Nothing was safe. This square&apos;s risk was {risk}, the lowest on the board.</source>
        <translation>Nichts war sicher. Dieses Feld hatte mit {risk} das kleinste Risiko.</translation>
    </message>
    <message>
        <source>Nothing was safe. This square&apos;s risk was {risk}; the lowest on the board was {lowest}.</source>
        <translation>Nichts war sicher. Das Risiko lag hier bei {risk}, das kleinste auf dem Spielfeld bei {lowest}.</translation>
    </message>
    <message>
        <source>This 50/50 was not a mistake: no move could have told.</source>
        <translation>Dieses 50/50 war kein Fehler: Kein Zug hätte es geklärt.</translation>
    </message>
    <message>
        <source>Nothing was safe, but this guess risked {risk}, and square A only {better}.</source>
        <translation>Nichts war sicher, doch das Risiko lag hier bei {risk}, auf Feld A nur bei {better}.</translation>
    </message>
    <message>
        <source>The shaded squares needed a guess. From this one (risk: {risk}) the best play clears them {clears} of the time; from square A (risk: {better}), {best}.</source>
        <translation>In den schraffierten Feldern war Raten nötig. Von hier (Risiko: {risk}) räumt bestes Spiel sie in {clears} der Fälle, von Feld A (Risiko: {better}) in {best}.</translation>
    </message>
    <message>
        <source>The board showed that this square was a mine.</source>
        <translation>Es war zu erkennen, dass hier eine Mine lag.</translation>
    </message>
    <message>
        <source>Why it was a mine</source>
        <translation>Warum es eine Mine war</translation>
    </message>
    <message>
        <source>There was no need to guess (risk: {risk}).</source>
        <translation>Raten war unnötig (Risiko: {risk}).</translation>
    </message>
    <message numerus="yes">
        <source>This guess (risk: {risk}) could have waited: the nearest safe square was %n square(s) away.</source>
        <comment>three or more</comment>
        <translation>
            <numerusform>Das Raten (Risiko: {risk}) hätte warten können: Das nächste sichere Feld lag ein Feld entfernt.</numerusform>
            <numerusform>Das Raten (Risiko: {risk}) hätte warten können: Das nächste sichere Feld lag %n Felder entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Perhaps the click slipped.</source>
        <translation>Vielleicht ging der Klick daneben.</translation>
    </message>
    <message>
        <source>Opening only the ticked square would have been safe.</source>
        <translation>Nur das Feld mit Haken aufzudecken wäre sicher gewesen.</translation>
    </message>
    <message>
        <source>The square under the crossed flag was certain to be safe.</source>
        <translation>Das Feld unter der durchgestrichenen Flagge war garantiert sicher.</translation>
    </message>
    <message>
        <source>Only the mine count could help in the shaded area, so this guess (risk: {risk}) was best left for last.</source>
        <translation>Im schraffierten Bereich konnte nur die Minenzahl helfen. Raten (Risiko: {risk}) hatte also Zeit bis zuletzt.</translation>
    </message>
    <message>
        <source>The count may not have settled it, but waiting was free: the ticked square was safe.</source>
        <translation>Vielleicht hätte sie nicht gereicht, doch Warten kostete nichts: Das Feld mit Haken war sicher.</translation>
    </message>
    <message>
        <source>This Examine trusted a flag that was not proven.</source>
        <translation>Dieses Rundum-Aufdecken verließ sich auf eine unbewiesene Flagge.</translation>
    </message>
    <message>
        <source>The ticked square was certain to be safe.</source>
        <translation>Das Feld mit Haken war garantiert sicher.</translation>
    </message>
    <message>
        <source>Why another square was safe</source>
        <translation>Warum ein anderes Feld sicher war</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s).</source>
        <translation>
            <numerusform>Ein Fehler.</numerusform>
            <numerusform>%n Fehler.</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistakes.</source>
        <translation>Keine Fehler.</translation>
    </message>
    <message numerus="yes">
        <source>%n guesses, with a chance of {chance} to survive all.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>Einmal geraten, Erfolgschance: {chance}.</numerusform>
            <numerusform>%n-mal geraten, Erfolgschance insgesamt: {chance}.</numerusform>
        </translation>
    </message>
    <message>
        <source>1 guess, with a chance of {chance} to survive it.</source>
        <translation>Einmal geraten, Erfolgschance: {chance}.</translation>
    </message>
    <message>
        <source>No guesses.</source>
        <translation>Nie geraten.</translation>
    </message>
    <message numerus="yes">
        <source>Too complex to judge: %n move(s).</source>
        <translation>
            <numerusform>Zu komplex für ein Urteil: ein Zug.</numerusform>
            <numerusform>Zu komplex für ein Urteil: %n Züge.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Saves</name>
    <message>
        <source>This game cannot be saved in “{folder}”. {cause}</source>
        <translation>Dieses Spiel lässt sich nicht in „{folder}“ speichern. {cause}</translation>
    </message>
    <message>
        <source>The saved game “{file}” cannot be removed from “{folder}”. {cause}</source>
        <translation>Der Spielstand „{file}“ lässt sich nicht aus „{folder}“ entfernen. {cause}</translation>
    </message>
    <message>
        <source>The saved game “{file}” cannot be resumed. {cause}</source>
        <translation>Der Spielstand „{file}“ lässt sich nicht fortsetzen. {cause}</translation>
    </message>
    <message>
        <source>That daily board is open in another Mine Hunter window.</source>
        <translation>Dieses Tagesrätsel ist in einem anderen Fenster von Mine Hunter geöffnet.</translation>
    </message>
    <message>
        <source>A saved game was damaged. It is kept as “{file}” in “{folder}”.</source>
        <translation>Ein Spielstand war beschädigt. Er liegt jetzt als „{file}“ in „{folder}“.</translation>
    </message>
    <message>
        <source>It is too large to be a saved game.</source>
        <translation>Die Datei ist zu groß für einen Spielstand.</translation>
    </message>
    <message>
        <source>Another program has locked its file.</source>
        <translation>Ein anderes Programm hat die Datei gesperrt.</translation>
    </message>
    <message>
        <source>The saved games in “{folder}” cannot be read. {cause}</source>
        <translation>Die Spielstände in „{folder}“ lassen sich nicht lesen. {cause}</translation>
    </message>
</context>
<context>
    <name>ScoreFileSection</name>
    <message>
        <source>Best times</source>
        <translation>Bestzeiten</translation>
    </message>
    <message>
        <source>Score &amp;file:</source>
        <translation>&amp;Bestzeitendatei:</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Durchsuchen…</translation>
    </message>
    <message>
        <source>&amp;Carry the current times over to this file</source>
        <translation>Bis&amp;herige Zeiten in diese Datei übernehmen</translation>
    </message>
    <message>
        <source>Choose a Score File</source>
        <translation>Bestzeitendatei wählen</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>This file will be created.</source>
        <translation>Diese Datei wird neu angelegt.</translation>
    </message>
    <message numerus="yes">
        <source>This file holds %n best time(s).</source>
        <translation>
            <numerusform>Diese Datei enthält %n Bestzeit.</numerusform>
            <numerusform>Diese Datei enthält %n Bestzeiten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That also takes out %n time(s) removed from the current file.</source>
        <translation>
            <numerusform>Dabei verschwindet auch %n Zeit, die aus der bisherigen Datei entfernt wurde.</numerusform>
            <numerusform>Dabei verschwinden auch %n Zeiten, die aus der bisherigen Datei entfernt wurden.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Scores</name>
    <message>
        <source>The score_file in “{file}” cannot be used, so correct it or choose a file in Preferences.</source>
        <translation>Der Eintrag score_file in „{file}“ ist unbrauchbar. Korrigiere ihn oder wähle in den Einstellungen eine Datei.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n damaged line(s) in “{file}”, starting at line {line}.</source>
        <translation>
            <numerusform>%n beschädigte Zeile in „{file}“ übersprungen: Zeile {line}.</numerusform>
            <numerusform>%n beschädigte Zeilen in „{file}“ übersprungen, ab Zeile {line}.</numerusform>
        </translation>
    </message>
    <message>
        <source>“{file}” is not responding.</source>
        <translation>„{file}“ antwortet nicht.</translation>
    </message>
    <message>
        <source>{cause} Your times are kept, and will be written when they can be.</source>
        <translation>{cause} Deine Zeiten bleiben erhalten und werden geschrieben, sobald es geht.</translation>
    </message>
    <message>
        <source>{cause} The data folder failed too, so quitting may lose new times.</source>
        <translation>{cause} Auch der Datenordner ist nicht nutzbar. Beim Beenden können neue Zeiten verloren gehen.</translation>
    </message>
    <message>
        <source>A damaged file of unwritten times was set aside in “{folder}”.</source>
        <translation>Eine beschädigte Datei mit noch nicht eingetragenen Zeiten wurde in „{folder}“ beiseitegelegt.</translation>
    </message>
    <message>
        <source>“{file}” is over the limit of 16 MB for a score file.</source>
        <translation>„{file}“ überschreitet die Grenze von 16&#xa0;MB für eine Bestzeitendatei.</translation>
    </message>
    <message>
        <source>“{file}” cannot be read. {cause}</source>
        <translation>„{file}“ lässt sich nicht lesen. {cause}</translation>
    </message>
    <message>
        <source>“{file}” is not writable. {cause}</source>
        <translation>„{file}“ ist nicht beschreibbar. {cause}</translation>
    </message>
    <message>
        <source>“{file}” did not keep what was written to it.</source>
        <translation>„{file}“ hat die geschriebenen Daten nicht behalten.</translation>
    </message>
    <message>
        <source>“{file}” has reached its limit of 16 MB.</source>
        <translation>„{file}“ hat die Grenze von 16&#xa0;MB erreicht.</translation>
    </message>
    <message>
        <source>There is no folder “{folder}”.</source>
        <translation>Den Ordner „{folder}“ gibt es nicht.</translation>
    </message>
    <message>
        <source>“{path}” is a folder, not a file.</source>
        <translation>„{path}“ ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>“{file}” is not a regular file.</source>
        <translation>„{file}“ ist keine reguläre Datei.</translation>
    </message>
    <message>
        <source>The folder “{folder}” is not writable.</source>
        <translation>Der Ordner „{folder}“ ist nicht beschreibbar.</translation>
    </message>
    <message>
        <source>“{file}” is from a newer version of Mine Hunter.</source>
        <translation>„{file}“ stammt aus einer neueren Version von Mine Hunter.</translation>
    </message>
    <message>
        <source>“{file}” is not a Mine Hunter score file.</source>
        <translation>„{file}“ ist keine Bestzeitendatei von Mine Hunter.</translation>
    </message>
    <message>
        <source>“{file}” was saved as UTF-16 and must be saved as UTF-8.</source>
        <translation>„{file}“ wurde als UTF-16 gespeichert, muss aber UTF-8 sein.</translation>
    </message>
    <message>
        <source>Enter the path of a score file.</source>
        <translation>Gib den Pfad einer Bestzeitendatei ein.</translation>
    </message>
    <message>
        <source>A path cannot hold line breaks or control characters.</source>
        <translation>Ein Pfad darf keine Zeilenumbrüche oder Steuerzeichen enthalten.</translation>
    </message>
    <message>
        <source>That is a Windows path. Enter the path where this computer mounts it.</source>
        <translation>Das ist ein Windows-Pfad. Gib den Pfad ein, unter dem er auf diesem Computer eingebunden ist.</translation>
    </message>
    <message>
        <source>That is a folder. Add the name of a file in it.</source>
        <translation>Das ist ein Ordner. Ergänze den Namen einer Datei darin.</translation>
    </message>
    <message>
        <source>Put a backslash after the drive’s letter and colon.</source>
        <translation>Setze einen Backslash hinter Laufwerksbuchstaben und Doppelpunkt.</translation>
    </message>
</context>
<context>
    <name>Screenshot</name>
    <message>
        <source>Study a Sc&amp;reenshot…</source>
        <translation>S&amp;creenshot studieren…</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>Antwort zeigen</translation>
    </message>
    <message>
        <source>Reading the screenshot…</source>
        <translation>Screenshot wird gelesen…</translation>
    </message>
    <message>
        <source>The screenshot cannot be used. {cause}</source>
        <translation>Der Screenshot lässt sich nicht verwenden. {cause}</translation>
    </message>
    <message numerus="yes">
        <source>This assumes %n mine(s) in all, as is usual for this size.</source>
        <translation>
            <numerusform>Angenommen wird insgesamt %n Mine, wie bei dieser Größe üblich.</numerusform>
            <numerusform>Angenommen werden insgesamt %n Minen, wie bei dieser Größe üblich.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Covered</source>
        <translation>&amp;Verdeckt</translation>
    </message>
    <message>
        <source>&amp;Flag</source>
        <translation>&amp;Flagge</translation>
    </message>
    <message>
        <source>&amp;Blank</source>
        <comment>an open square with no number</comment>
        <translation>&amp;Leer</translation>
    </message>
    <message numerus="yes">
        <source>Read %n square(s) as</source>
        <translation>
            <numerusform>%n Feld erkennen als</numerusform>
            <numerusform>%n Felder erkennen als</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n square(s) read as: {face}</source>
        <translation>
            <numerusform>%n Feld erkannt als: {face}</numerusform>
            <numerusform>%n Felder erkannt als: {face}</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not a PNG or a JPEG file.</source>
        <translation>Es ist keine PNG- oder JPEG-Datei.</translation>
    </message>
    <message>
        <source>It is damaged or cut off.</source>
        <translation>Es ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>It has {width} × {height} pixels. The limit is {millions} million, and {side} a side.</source>
        <translation>Es hat {width} × {height} Pixel. Die Grenze liegt bei {millions}&#xa0;Millionen und bei {side} pro Seite.</translation>
    </message>
    <message>
        <source>No Minesweeper board with numbers on it was found. If there is one, crop the screenshot to it.</source>
        <translation>Es wurde kein Minesweeper-Spielfeld mit Zahlen gefunden. Falls es eines gibt, schneide den Screenshot darauf zu.</translation>
    </message>
    <message>
        <source>Its game is lost: the mines are showing.</source>
        <translation>Das Spiel darauf ist verloren: Die Minen sind zu sehen.</translation>
    </message>
    <message>
        <source>Its game is won: every safe square is open.</source>
        <translation>Das Spiel darauf ist gewonnen: Alle sicheren Felder sind aufgedeckt.</translation>
    </message>
    <message>
        <source>Screenshot</source>
        <translation>Screenshot</translation>
    </message>
    <message>
        <source>Are the boxed squares right?</source>
        <translation>Stimmen die Felder im Kasten?</translation>
    </message>
    <message>
        <source>They were hard to read, and one wrong square can make a wrong answer.</source>
        <translation>Sie waren schwer zu erkennen, und schon ein falsches Feld kann die Antwort verfälschen.</translation>
    </message>
    <message>
        <source>No layout of mines fits this reading, so something is misread.</source>
        <translation>Keine Verteilung der Minen passt zu dieser Stellung, also wurde etwas falsch erkannt.</translation>
    </message>
    <message>
        <source>Compare them with your screenshot, and pick any that is wrong.</source>
        <translation>Vergleiche die Felder mit deinem Screenshot und wähle jedes, das nicht stimmt.</translation>
    </message>
    <message>
        <source>Check the Screenshot</source>
        <translation>Screenshot prüfen</translation>
    </message>
</context>
<context>
    <name>Screenshots</name>
    <message>
        <source>Open a screenshot of any Minesweeper. You can also paste or drop one.</source>
        <translation>Öffne einen Screenshot eines beliebigen Minesweepers. Du kannst ihn auch einfügen oder hierher ziehen.</translation>
    </message>
</context>
<context>
    <name>Sealed</name>
    <message>
        <source>Why nothing can tell</source>
        <translation>Warum es sich nicht klären lässt</translation>
    </message>
    <message>
        <source>One of the two shaded squares is a mine. Any number that can touch one touches both, so no later move can tell which.</source>
        <translation>Ein schraffiertes Feld ist eine Mine. Kein Zug verrät, welches: Jede Zahl berührt beide oder keins.</translation>
    </message>
    <message>
        <source>The dashed squares show one way in which the mines could lie. It is only an example.</source>
        <translation>Die gestrichelten Felder zeigen eine mögliche Verteilung der Minen. Sie ist nur ein Beispiel.</translation>
    </message>
    <message>
        <source>This way fits just as well. It has as many mines, and every number outside the dashed squares, open or not, stays the same.</source>
        <translation>Diese Verteilung passt genauso. Sie hat gleich viele Minen, und jede Zahl außerhalb der gestrichelten Felder, ob aufgedeckt oder nicht, bleibt gleich.</translation>
    </message>
    <message numerus="yes">
        <source>The mines in the shaded squares can lie in %n way(s), and no move outside them can tell which.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>Für die Minen in den schraffierten Feldern gibt es eine Verteilung, und kein Zug außerhalb verrät sie.</numerusform>
            <numerusform>Für die Minen in den schraffierten Feldern gibt es %n Verteilungen, und kein Zug außerhalb verrät die richtige.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Your settings cannot be written to “{file}”, so they last until you quit.</source>
        <translation>Deine Einstellungen lassen sich nicht in „{file}“ speichern und gelten daher nur bis zum Beenden.</translation>
    </message>
    <message>
        <source>Check the settings file “{file}”.</source>
        <translation>Prüfe die Einstellungsdatei „{file}“.</translation>
    </message>
    <message>
        <source>Save it as UTF-8, or these lines cannot be read: {lines}.</source>
        <translation>Speichere sie als UTF-8, sonst sind diese Zeilen nicht lesbar: {lines}.</translation>
    </message>
    <message>
        <source>These lines name no setting: {lines}.</source>
        <translation>Diese Zeilen nennen keine Einstellung: {lines}.</translation>
    </message>
    <message>
        <source>These settings have no such value: {lines}.</source>
        <translation>Diese Einstellungen kennen keinen solchen Wert: {lines}.</translation>
    </message>
    <message>
        <source>These lines contradict earlier ones: {lines}.</source>
        <translation>Diese Zeilen widersprechen früheren: {lines}.</translation>
    </message>
    <message>
        <source>Put the value in double quotes, or it is unclear where it ends and a comment begins: {lines}.</source>
        <translation>Setze den Wert in doppelte Anführungszeichen, sonst ist unklar, wo er endet und ein Kommentar beginnt: {lines}.</translation>
    </message>
    <message>
        <source>Until that is put right, the file is left alone and no change is kept.</source>
        <translation>Bis das behoben ist, bleibt die Datei unverändert, und keine Änderung wird gespeichert.</translation>
    </message>
</context>
<context>
    <name>SizeDialog</name>
    <message>
        <source>Size of the Position</source>
        <translation>Größe der Stellung</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Höhe:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Breite:</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
</context>
<context>
    <name>SkillTable</name>
    <message>
        <source>Skills</source>
        <translation>Fähigkeiten</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Fähigkeit</translation>
    </message>
    <message>
        <source>Cost a game</source>
        <translation>Kosten/Spiel</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Trend</translation>
    </message>
</context>
<context>
    <name>Skills</name>
    <message>
        <source>So far, the skill with the most mistakes is “{skill}”.</source>
        <translation>Die meisten Fehler gab es bisher bei „{skill}“.</translation>
    </message>
    <message>
        <source>A skill costs you time when you are slow at it, and when a mistake risks the game so far.</source>
        <translation>Eine Fähigkeit kostet dich Zeit, wenn du darin langsam bist und wenn ein Fehler das bisherige Spiel gefährdet.</translation>
    </message>
    <message>
        <source>Most worth practising: {skill}</source>
        <translation>Üben lohnt sich am meisten: {skill}</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) left to analyse.</source>
        <translation>
            <numerusform>Noch %n Spiel zu analysieren.</numerusform>
            <numerusform>Noch %n Spiele zu analysieren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From your last %n game(s), here or imported, without assisted play or very short games.</source>
        <translation>
            <numerusform>Aus deinem letzten Spiel, hier gespielt oder importiert. Züge mit Hilfe und sehr kurze Spiele zählen nicht.</numerusform>
            <numerusform>Aus deinen letzten %n Spielen, hier gespielt oder importiert. Züge mit Hilfe und sehr kurze Spiele zählen nicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>It typically takes you {time}.</source>
        <translation>Meist brauchst du dafür {time}.</translation>
    </message>
    <message>
        <source>So few misses are probably slips.</source>
        <translation>So wenige Fehler sind wohl nur Ausrutscher.</translation>
    </message>
    <message>
        <source>{level}, imported</source>
        <translation>{level}, importiert</translation>
    </message>
    <message>
        <source>weak</source>
        <comment>marks a skill</comment>
        <translation>schwach</translation>
    </message>
    <message>
        <source>Better</source>
        <comment>than before</comment>
        <translation>Besser</translation>
    </message>
    <message>
        <source>Steady</source>
        <comment>as before</comment>
        <translation>Gleich</translation>
    </message>
    <message>
        <source>Worse</source>
        <comment>than before</comment>
        <translation>Schlechter</translation>
    </message>
    <message>
        <source>Thought for {time}</source>
        <translation>{time} überlegt</translation>
    </message>
    <message>
        <source>Paused {time}</source>
        <translation>{time} Denkpause</translation>
    </message>
    <message>
        <source>Move {move}</source>
        <translation>Zug {move}</translation>
    </message>
    <message>
        <source>Took a risk at move {move}</source>
        <translation>Risiko in Zug {move}</translation>
    </message>
    <message>
        <source>Hit a mine at move {move}</source>
        <translation>Mine in Zug {move}</translation>
    </message>
</context>
<context>
    <name>SkillsPage</name>
    <message>
        <source>See it in your replays</source>
        <translation>In deinen Replays ansehen</translation>
    </message>
    <message>
        <source>&amp;Go On</source>
        <comment>with the analysis</comment>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>Mi&amp;xed Drill</source>
        <translation>&amp;Gemischtes Training</translation>
    </message>
    <message>
        <source>&amp;Take the Lesson</source>
        <translation>Zur &amp;Lektion</translation>
    </message>
    <message>
        <source>Start the &amp;Drill</source>
        <translation>&amp;Trainieren</translation>
    </message>
    <message>
        <source>Looking at your games…</source>
        <translation>Deine Spiele werden analysiert…</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>The history cannot be read</source>
        <translation>Der Verlauf lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>You have not met it in these games.</source>
        <translation>Das kam in diesen Spielen nicht vor.</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Verlauf wird gelesen…</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>This position is too complex to work out exactly.</source>
        <translation>Diese Stellung ist zu komplex für eine genaue Berechnung.</translation>
    </message>
    <message numerus="yes">
        <source>The numbers need at least %n mine(s), but the total is {total}.</source>
        <translation>
            <numerusform>Die Zahlen brauchen mindestens %n Mine, die Gesamtzahl ist aber {total}.</numerusform>
            <numerusform>Die Zahlen brauchen mindestens %n Minen, die Gesamtzahl ist aber {total}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The board has room for at most %n mine(s), but the total is {total}.</source>
        <translation>
            <numerusform>Das Spielfeld hat Platz für höchstens %n Mine, die Gesamtzahl ist aber {total}.</numerusform>
            <numerusform>Das Spielfeld hat Platz für höchstens %n Minen, die Gesamtzahl ist aber {total}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No layout that fits the numbers has exactly %n mine(s).</source>
        <translation>
            <numerusform>Keine Verteilung, die zu den Zahlen passt, hat genau %n Mine.</numerusform>
            <numerusform>Keine Verteilung, die zu den Zahlen passt, hat genau %n Minen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No layout of mines fits the numbers around row {row}, column {column} (counted from 0).</source>
        <translation>Keine Verteilung der Minen passt zu den Zahlen um Zeile {row}, Spalte {column} (ab 0 gezählt).</translation>
    </message>
</context>
<context>
    <name>SoundPlayer</name>
    <message>
        <source>Sound is on.</source>
        <translation>Ton an.</translation>
    </message>
    <message>
        <source>Sound is off.</source>
        <translation>Ton aus.</translation>
    </message>
</context>
<context>
    <name>SoundSection</name>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>&amp;Lautstärke:</translation>
    </message>
</context>
<context>
    <name>SpeedFigures</name>
    <message>
        <source>S&amp;peed Figures</source>
        <translation>&amp;Tempowerte</translation>
    </message>
</context>
<context>
    <name>Square</name>
    <message>
        <source>hidden</source>
        <translation>ausgeblendet</translation>
    </message>
    <message>
        <source>finished</source>
        <comment>a number with nothing left to open or flag</comment>
        <translation>erledigt</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>verdeckt</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>Fragezeichen</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>Flagge</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>Mine</translation>
    </message>
    <message>
        <source>exploded mine</source>
        <translation>explodierte Mine</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>falsche Flagge</translation>
    </message>
    <message>
        <source>dash</source>
        <comment>an open square whose number is hidden</comment>
        <translation>Strich</translation>
    </message>
    <message>
        <source>framed</source>
        <translation>umrahmt</translation>
    </message>
    <message>
        <source>losing move</source>
        <translation>Verlustzug</translation>
    </message>
    <message>
        <source>circled</source>
        <translation>im Kreis</translation>
    </message>
    <message>
        <source>boxed</source>
        <translation>im Kasten</translation>
    </message>
    <message>
        <source>shaded</source>
        <translation>schraffiert</translation>
    </message>
    <message>
        <source>ticked as safe</source>
        <translation>mit Haken, sicher</translation>
    </message>
    <message>
        <source>marked as a mine</source>
        <translation>als Mine gekennzeichnet</translation>
    </message>
    <message>
        <source>crossed as wrong</source>
        <translation>als falsch durchgestrichen</translation>
    </message>
    <message>
        <source>pretended safe</source>
        <translation>als sicher angenommen</translation>
    </message>
    <message>
        <source>pretend mine</source>
        <translation>angenommene Mine</translation>
    </message>
    <message>
        <source>pale tick</source>
        <translation>blasser Haken</translation>
    </message>
    <message>
        <source>pale flag</source>
        <translation>blasse Flagge</translation>
    </message>
    <message>
        <source>start sign</source>
        <translation>Startzeichen</translation>
    </message>
    <message>
        <source>best guess</source>
        <translation>bestes Ratefeld</translation>
    </message>
    <message>
        <source>goal of the proof</source>
        <translation>Ziel des Beweises</translation>
    </message>
    <message>
        <source>next move</source>
        <translation>nächster Zug</translation>
    </message>
    <message>
        <source>Safe: {places}.</source>
        <translation>Sicher: {places}.</translation>
    </message>
    <message>
        <source>Mine: {places}.</source>
        <translation>Mine: {places}.</translation>
    </message>
    <message>
        <source>Wrong flag: {places}.</source>
        <translation>Falsche Flagge: {places}.</translation>
    </message>
    <message>
        <source>Circled: {places}.</source>
        <translation>Im Kreis: {places}.</translation>
    </message>
    <message>
        <source>Boxed: {places}.</source>
        <translation>Im Kasten: {places}.</translation>
    </message>
    <message>
        <source>Shaded: {places}.</source>
        <translation>Schraffiert: {places}.</translation>
    </message>
    <message>
        <source>Pretend mine: {places}.</source>
        <translation>Angenommene Mine: {places}.</translation>
    </message>
    <message>
        <source>Pretended safe: {places}.</source>
        <translation>Als sicher angenommen: {places}.</translation>
    </message>
    <message>
        <source>Pale flags: {places}.</source>
        <translation>Blasse Flaggen: {places}.</translation>
    </message>
    <message>
        <source>Pale ticks: {places}.</source>
        <translation>Blasse Haken: {places}.</translation>
    </message>
    <message>
        <source>The start sign is at {places}.</source>
        <translation>Das Startzeichen ist in {places}.</translation>
    </message>
    <message>
        <source>The best guess is at {places}.</source>
        <translation>Das beste Ratefeld ist in {places}.</translation>
    </message>
    <message>
        <source>The proof leads to {places}.</source>
        <translation>Der Beweis führt zu {places}.</translation>
    </message>
    <message>
        <source>The next move is at {places}.</source>
        <translation>Der nächste Zug ist in {places}.</translation>
    </message>
    <message>
        <source>The framed square is at {place}.</source>
        <translation>Das umrahmte Feld ist in {place}.</translation>
    </message>
    <message>
        <source>The losing move is at {place}.</source>
        <translation>Der Verlustzug ist in {place}.</translation>
    </message>
    <message>
        <source>Square {letter} is at {place}.</source>
        <translation>Feld {letter} ist in {place}.</translation>
    </message>
    <message>
        <source>{face} at {place}</source>
        <comment>as in: 2 at row 3, column 4</comment>
        <translation>{face} in {place}</translation>
    </message>
    <message>
        <source>row {row}, column {column}</source>
        <translation>Zeile {row}, Spalte {column}</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <comment>squares</comment>
        <translation>
            <numerusform>und ein weiteres</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>; </source>
        <comment>between squares</comment>
        <translation>; </translation>
    </message>
    <message numerus="yes">
        <source>needs %n</source>
        <comment>mines</comment>
        <translation>
            <numerusform>braucht noch eine</numerusform>
            <numerusform>braucht noch %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Squares</name>
    <message>
        <source>Board</source>
        <translation>Spielfeld</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>{value} (assisted)</source>
        <translation>{value} (mit Hilfe)</translation>
    </message>
    <message>
        <source>none</source>
        <comment>a figure that is missing</comment>
        <translation>kein Wert</translation>
    </message>
    <message>
        <source>{level} ({size})</source>
        <translation>{level} ({size})</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>&amp;Try Again</source>
        <translation>&amp;Erneut versuchen</translation>
    </message>
    <message>
        <source>Watch &amp;Replay</source>
        <translation>&amp;Replay</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>CSV &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Clear History…</source>
        <translation>Verlauf &amp;löschen…</translation>
    </message>
    <message>
        <source>Finish a game, and your times, streaks and replays will gather here.</source>
        <translation>Sobald du ein Spiel beendest, sammeln sich hier deine Zeiten, Serien und Replays.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Noch keine Spiele</translation>
    </message>
    <message>
        <source>The history cannot be read</source>
        <translation>Der Verlauf lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Verlauf wird gelesen…</translation>
    </message>
</context>
<context>
    <name>Study</name>
    <message>
        <source>In a study, set a square&apos;s number</source>
        <translation>In einer Studie die Zahl eines Felds setzen</translation>
    </message>
    <message>
        <source>In a study, suppose a mine</source>
        <translation>In einer Studie eine Mine annehmen</translation>
    </message>
    <message>
        <source>In a study, cover a square</source>
        <translation>In einer Studie ein Feld verdecken</translation>
    </message>
    <message>
        <source>In a study, set an unknown number</source>
        <translation>In einer Studie eine unbekannte Zahl setzen</translation>
    </message>
    <message>
        <source>&amp;Study This Position</source>
        <translation>Diese &amp;Stellung studieren</translation>
    </message>
    <message>
        <source>Copy &amp;Position as Text</source>
        <translation>&amp;Stellung als Text kopieren</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>Close Study</source>
        <translation>Studie schließen</translation>
    </message>
    <message>
        <source>Back to the Study</source>
        <translation>Zurück zur Studie</translation>
    </message>
    <message>
        <source>This position is impossible</source>
        <translation>Diese Stellung ist unmöglich</translation>
    </message>
    <message>
        <source>No layout of mines fits the boxed numbers.</source>
        <translation>Keine Verteilung der Minen passt zu den Zahlen im Kasten.</translation>
    </message>
    <message>
        <source>No layout fits the boxed numbers with the mines that you have supposed.</source>
        <translation>Mit deinen angenommenen Minen passt keine Verteilung zu den Zahlen im Kasten.</translation>
    </message>
    <message>
        <source>A question mark stands for whatever lies beyond a cut edge.</source>
        <translation>Ein Fragezeichen steht für alles jenseits einer Schnittkante.</translation>
    </message>
    <message>
        <source>A crossed flag is wrong: its square is safe.</source>
        <translation>Eine durchgestrichene Flagge ist falsch: Ihr Feld ist sicher.</translation>
    </message>
    <message>
        <source>Still counting: there may be more.</source>
        <translation>Es wird noch gezählt: Vielleicht steht mehr fest.</translation>
    </message>
    <message>
        <source>It is too complex to count. What is marked is certain, but there may be more.</source>
        <translation>Zu komplex zum Auszählen. Das Gezeigte steht fest, vielleicht aber noch mehr.</translation>
    </message>
    <message>
        <source>With a cut edge there are no odds, no best guess and no Play From Here.</source>
        <translation>Mit einer Schnittkante entfallen Minenrisiko, bestes Ratefeld und „Ab hier spielen“.</translation>
    </message>
    <message>
        <source>Give the mine total to get the odds, the best guess and Play From Here.</source>
        <translation>Gib „Minen gesamt“ an, um Minenrisiko, bestes Ratefeld und „Ab hier spielen“ zu erhalten.</translation>
    </message>
    <message>
        <source>Each plain covered square&apos;s chance of a mine is {chance}.</source>
        <translation>Verdeckte Felder ohne Angabe haben ein Minenrisiko von je {chance}.</translation>
    </message>
    <message>
        <source>Why it is not certain</source>
        <translation>Warum es nicht feststeht</translation>
    </message>
    <message>
        <source>Some layouts that fit have a mine at A, and some do not.</source>
        <translation>Manche passenden Verteilungen haben eine Mine auf A, andere nicht.</translation>
    </message>
    <message>
        <source>The position is too complex to tell what A is.</source>
        <translation>Die Stellung ist zu komplex, um A zu klären.</translation>
    </message>
    <message>
        <source>Why it is a mine</source>
        <translation>Warum es eine Mine ist</translation>
    </message>
    <message>
        <source>Why it is safe</source>
        <translation>Warum es sicher ist</translation>
    </message>
    <message>
        <source>A guess is needed</source>
        <translation>Raten ist nötig</translation>
    </message>
    <message numerus="yes">
        <source>%n safe square(s)</source>
        <translation>
            <numerusform>%n sicheres Feld</numerusform>
            <numerusform>%n sichere Felder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new mine(s)</source>
        <comment>that have no flag yet</comment>
        <translation>
            <numerusform>%n neue Mine</numerusform>
            <numerusform>%n neue Minen</numerusform>
        </translation>
    </message>
    <message>
        <source>Certain: {safe} and {mines}</source>
        <translation>Eindeutig: {safe} und {mines}</translation>
    </message>
    <message>
        <source>Certain: {squares}</source>
        <translation>Eindeutig: {squares}</translation>
    </message>
    <message>
        <source>Nothing new is certain</source>
        <translation>Nichts Neues steht fest</translation>
    </message>
    <message>
        <source>Does not count</source>
        <translation>Zählt nicht</translation>
    </message>
    <message>
        <source>Study</source>
        <comment>a noun: the screen on which a position is studied</comment>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Study a Position</source>
        <translation>Stellung studieren</translation>
    </message>
    <message>
        <source>Fill in the position</source>
        <translation>Trage die Stellung ein</translation>
    </message>
    <message>
        <source>Choose a number at the side, and then each square that shows it.</source>
        <translation>Wähle an der Seite eine Zahl und dann jedes Feld, das sie zeigt.</translation>
    </message>
    <message>
        <source>Type each number on its square. {flag} flags, {mine} supposes a mine, and {cover} covers.</source>
        <translation>Gib jede Zahl auf ihrem Feld ein. {flag} markiert, {mine} nimmt eine Mine an, {cover} verdeckt.</translation>
    </message>
    <message>
        <source>You can also paste a position, as text or as a screenshot.</source>
        <translation>Du kannst eine Stellung auch einfügen, als Text oder als Screenshot.</translation>
    </message>
    <message>
        <source>Undo brings back the position that you studied before.</source>
        <translation>„Rückgängig“ holt die zuvor studierte Stellung zurück.</translation>
    </message>
    <message>
        <source>Pick a covered square to see why.</source>
        <translation>Wähle ein verdecktes Feld, um den Grund zu sehen.</translation>
    </message>
    <message>
        <source>The mines are those of the real game.</source>
        <translation>Die Minen sind die des echten Spiels.</translation>
    </message>
    <message>
        <source>The mines were drawn at random, from all the layouts that fit.</source>
        <translation>Die Minen wurden aus allen passenden Verteilungen ausgelost.</translation>
    </message>
    <message>
        <source>Playing from the studied position</source>
        <translation>Spiel ab der studierten Stellung</translation>
    </message>
    <message>
        <source>You cleared it</source>
        <translation>Geräumt</translation>
    </message>
    <message>
        <source>Drawing a layout that fits…</source>
        <translation>Passende Verteilung wird ausgelost…</translation>
    </message>
</context>
<context>
    <name>StudyController</name>
    <message>
        <source>The position is copied. This game now counts as assisted.</source>
        <translation>Stellung kopiert. Dieses Spiel gilt nun als Spiel mit Hilfe.</translation>
    </message>
    <message>
        <source>The position is copied.</source>
        <translation>Stellung kopiert.</translation>
    </message>
    <message>
        <source>Your game is kept, and now counts as assisted. {key} goes back to it.</source>
        <translation>Dein Spiel bleibt erhalten, gilt nun aber als Spiel mit Hilfe. {key} führt dorthin zurück.</translation>
    </message>
</context>
<context>
    <name>StudyPanel</name>
    <message>
        <source>Open, with its number unknown</source>
        <translation>Aufgedeckt, Zahl unbekannt</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>Verdeckt</translation>
    </message>
    <message>
        <source>A flag, which may be wrong</source>
        <translation>Flagge, vielleicht falsch</translation>
    </message>
    <message>
        <source>Suppose a mine</source>
        <translation>Mine annehmen</translation>
    </message>
    <message>
        <source>Top</source>
        <comment>an edge</comment>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Bottom</source>
        <comment>an edge</comment>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>an edge</comment>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>an edge</comment>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Edit the position</source>
        <translation>Stellung bearbeiten</translation>
    </message>
    <message>
        <source>Size…</source>
        <translation>Größe…</translation>
    </message>
    <message>
        <source>What a click does</source>
        <translation>Was ein Klick tut</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
    <message>
        <source>Mine total</source>
        <translation>Minen gesamt</translation>
    </message>
    <message>
        <source>All the board&apos;s mines, flagged ones too</source>
        <translation>Alle Minen des Spielfelds, auch markierte</translation>
    </message>
    <message>
        <source>Cut edges</source>
        <translation>Schnittkanten</translation>
    </message>
    <message>
        <source>The board goes on beyond this edge.</source>
        <translation>Das Spielfeld geht hinter dieser Kante weiter.</translation>
    </message>
</context>
<context>
    <name>Teacher</name>
    <message>
        <source>Press {key} for “{button}”.</source>
        <translation>Drücke {key} für „{button}“.</translation>
    </message>
    <message>
        <source>{open} opens, {flag} flags, and {key} is for “{button}”.</source>
        <translation>{open}: aufdecken, {flag}: markieren, {key}: „{button}“.</translation>
    </message>
    <message>
        <source>This is Beginner, the gentlest level. Pick any square to begin.</source>
        <translation>Das ist „Anfänger“, die einfachste Stufe. Wähle zum Start ein beliebiges Feld.</translation>
    </message>
</context>
<context>
    <name>Technique</name>
    <message>
        <source>A satisfied number</source>
        <translation>Erfüllte Zahl</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>Das 1-1-Muster</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>Das 1-2-Muster</translation>
    </message>
    <message>
        <source>Subtracting flags</source>
        <translation>Flaggen abziehen</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Zwei Zahlen</translation>
    </message>
    <message>
        <source>Three numbers</source>
        <translation>Drei Zahlen</translation>
    </message>
    <message>
        <source>Four or more numbers</source>
        <translation>Vier oder mehr Zahlen</translation>
    </message>
    <message>
        <source>Counting the mines</source>
        <translation>Minen zählen</translation>
    </message>
    <message>
        <source>Trying it out</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>All must be mines</source>
        <translation>Alle müssen Minen sein</translation>
    </message>
    <message>
        <source>If a number touches only as many covered squares as it says, they are all mines.</source>
        <translation>Berührt eine Zahl nur so viele verdeckte Felder, wie sie angibt, sind es alles Minen.</translation>
    </message>
    <message>
        <source>If a number already has all its mines, the other squares that it touches are safe.</source>
        <translation>Hat eine Zahl schon alle ihre Minen, sind ihre übrigen Nachbarn sicher.</translation>
    </message>
    <message>
        <source>If one 1 must have its mine where the next 1 touches it too, that mine serves both.</source>
        <translation>Muss die Mine einer 1 dort liegen, wo auch die nächste 1 sie berührt, gilt sie für beide.</translation>
    </message>
    <message>
        <source>A 1 allows only one mine in the squares that it shares, so a higher number needs others.</source>
        <translation>Eine 1 erlaubt in den gemeinsamen Feldern nur eine Mine. Eine höhere Zahl braucht also anderswo weitere.</translation>
    </message>
    <message>
        <source>Subtract each number&apos;s flags to get what it still needs, and then compare.</source>
        <translation>Ziehe von jeder Zahl ihre Flaggen ab und vergleiche, was noch fehlt.</translation>
    </message>
    <message>
        <source>Any two numbers that share squares can be compared: how many mines can they share?</source>
        <translation>Zwei Zahlen mit gemeinsamen Feldern lassen sich immer vergleichen: Wie viele Minen können sie sich teilen?</translation>
    </message>
    <message>
        <source>Two of three numbers can be added up, and then compared with the other.</source>
        <translation>Addiere zwei der drei Zahlen und vergleiche die Summe mit der dritten.</translation>
    </message>
    <message>
        <source>Add up what each set of numbers needs, and compare the two totals.</source>
        <translation>Addiere, was jede Gruppe von Zahlen braucht, und vergleiche die beiden Summen.</translation>
    </message>
    <message>
        <source>Compare the mines that are left with what the numbers still need.</source>
        <translation>Vergleiche die übrigen Minen mit dem, was die Zahlen noch brauchen.</translation>
    </message>
    <message>
        <source>Pretend that a square beside a number is a mine, or safe, and see what goes wrong.</source>
        <translation>Nimm an, ein Feld neben einer Zahl sei eine Mine oder sicher, und suche den Widerspruch.</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, as a format for QLocale.toString</comment>
        <translation>d. MMM yyyy</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Classic</source>
        <translation>&amp;Klassisch</translation>
    </message>
    <message>
        <source>&amp;Monochrome</source>
        <translation>&amp;Einfarbig</translation>
    </message>
</context>
<context>
    <name>ThemeDialog</name>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>Wie im &amp;System</translation>
    </message>
</context>
<context>
    <name>Themes</name>
    <message>
        <source>&amp;Theme…</source>
        <translation>&amp;Design…</translation>
    </message>
</context>
<context>
    <name>TimePanel</name>
    <message>
        <source>A pause of {length} · {needed}</source>
        <translation>Denkpause von {length} · {needed}</translation>
    </message>
    <message>
        <source>Wasted click {place} of {count}</source>
        <comment>of one kind</comment>
        <translation>Vergeudeter Klick {place} von {count}</translation>
    </message>
    <message>
        <source>The next click is on a square that is open already, or has a flag.</source>
        <translation>Der nächste Klick trifft ein Feld, das schon aufgedeckt ist oder eine Flagge hat.</translation>
    </message>
    <message>
        <source>The next chord has nothing to open.</source>
        <translation>Beim nächsten Chord gibt es nichts aufzudecken.</translation>
    </message>
    <message>
        <source>The next chord has too few flags around it.</source>
        <translation>Beim nächsten Chord stehen ringsum zu wenige Flaggen.</translation>
    </message>
    <message>
        <source>The next chord has too many flags around it.</source>
        <translation>Beim nächsten Chord stehen ringsum zu viele Flaggen.</translation>
    </message>
    <message>
        <source>The next chord is not on a number.</source>
        <translation>Der nächste Chord trifft keine Zahl.</translation>
    </message>
    <message>
        <source>Only a mine&apos;s first flag is effective, and the next click does not set one.</source>
        <translation>Wirksam ist nur die erste Flagge auf einer Mine. Der nächste Klick setzt keine solche.</translation>
    </message>
    <message>
        <source>The next click is off the board.</source>
        <translation>Der nächste Klick geht neben das Spielfeld.</translation>
    </message>
    <message>
        <source>The next click is on a mine.</source>
        <translation>Der nächste Klick trifft eine Mine.</translation>
    </message>
    <message numerus="yes">
        <source>%n left click(s) opened nothing</source>
        <translation>
            <numerusform>%n Linksklick ohne Wirkung</numerusform>
            <numerusform>%n Linksklicks ohne Wirkung</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chord(s) opened nothing</source>
        <translation>
            <numerusform>%n Chord ohne Wirkung</numerusform>
            <numerusform>%n Chords ohne Wirkung</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n right click(s) flagged no new mine</source>
        <translation>
            <numerusform>%n Rechtsklick ohne neue Mine</numerusform>
            <numerusform>%n Rechtsklicks ohne neue Mine</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n click(s) missed the board</source>
        <translation>
            <numerusform>%n Klick neben das Spielfeld</numerusform>
            <numerusform>%n Klicks neben das Spielfeld</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n click(s) hit a mine</source>
        <translation>
            <numerusform>%n Klick auf eine Mine</numerusform>
            <numerusform>%n Klicks auf eine Mine</numerusform>
        </translation>
    </message>
    <message>
        <source>Where the Time Went</source>
        <translation>Wo die Zeit blieb</translation>
    </message>
    <message>
        <source>Longest pauses</source>
        <translation>Längste Denkpausen</translation>
    </message>
    <message>
        <source>There were none.</source>
        <translation>Es gab keine.</translation>
    </message>
    <message>
        <source>Wasted clicks: {count} of {all}</source>
        <translation>Vergeudete Klicks: {count} von {all}</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Goes to the next of them.</source>
        <translation>Springt zum nächsten davon.</translation>
    </message>
    <message>
        <source>{length} at {time}</source>
        <comment>a pause</comment>
        <translation>{length} bei {time}</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Opens the lesson “{lesson}”.</source>
        <translation>Öffnet die Lektion „{lesson}“.</translation>
    </message>
</context>
<context>
    <name>TimeSlider</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>The bars are high for quick moves, and low for a pause.
A triangle is a mistake, and a ring any other guess.</source>
        <translation>Die Balken sind bei schnellen Zügen hoch, in Denkpausen niedrig.
Ein Dreieck ist ein Fehler, ein Ring sonstiges Raten.</translation>
    </message>
</context>
<context>
    <name>Tips</name>
    <message>
        <source>Open every square that has no mine</source>
        <translation>Decke alle Felder ohne Mine auf</translation>
    </message>
    <message>
        <source>A number counts the mines in the squares around it.</source>
        <translation>Eine Zahl zeigt, wie viele Minen um sie herum liegen.</translation>
    </message>
    <message>
        <source>Pick any square to begin. The first is always safe.</source>
        <translation>Beginne, wo du willst. Das erste Feld ist immer sicher.</translation>
    </message>
    <message>
        <source>{arrows} move, {open} opens. The first is always safe.</source>
        <translation>{arrows} bewegen, {open} deckt auf. Das erste Feld ist immer sicher.</translation>
    </message>
    <message>
        <source>Tip: flag the mines that you find</source>
        <translation>Übrigens: Markiere gefundene Minen</translation>
    </message>
    <message>
        <source>Tip: open many squares at once</source>
        <translation>Übrigens: viele Felder auf einmal aufdecken</translation>
    </message>
    <message>
        <source>Use One Click Instead</source>
        <translation>Lieber mit einem Klick</translation>
    </message>
    <message>
        <source>So if a 1 touches only one covered square, that is a mine.</source>
        <translation>Berührt eine 1 nur ein verdecktes Feld, ist das also eine Mine.</translation>
    </message>
    <message>
        <source>If a number has all its flags, its other neighbours are safe.</source>
        <translation>Hat eine Zahl alle ihre Flaggen, sind ihre übrigen Nachbarn sicher.</translation>
    </message>
    <message>
        <source>Click a square to open it.</source>
        <translation>Klicke auf ein Feld, um es aufzudecken.</translation>
    </message>
    <message>
        <source>Tap a square to open it.</source>
        <translation>Tippe auf ein Feld, um es aufzudecken.</translation>
    </message>
    <message>
        <source>{arrows} move, and {open} opens a square.</source>
        <translation>{arrows} bewegen den Cursor, {open} deckt auf.</translation>
    </message>
    <message>
        <source>Press {flag} on a mine to flag it.</source>
        <translation>Drücke auf einer Mine {flag}, um sie zu markieren.</translation>
    </message>
    <message>
        <source>Press {open} on the number to open them.</source>
        <translation>{open} auf der Zahl deckt sie alle auf.</translation>
    </message>
    <message>
        <source>Click and hold a square to open it.</source>
        <translation>Halte die Maustaste auf einem Feld gedrückt, um es aufzudecken.</translation>
    </message>
    <message>
        <source>Touch and hold a square to open it.</source>
        <translation>Halte ein Feld gedrückt, um es aufzudecken.</translation>
    </message>
    <message>
        <source>Click a mine to flag it.</source>
        <translation>Klicke auf eine Mine, um sie zu markieren.</translation>
    </message>
    <message>
        <source>Tap a mine to flag it.</source>
        <translation>Tippe auf eine Mine, um sie zu markieren.</translation>
    </message>
    <message>
        <source>Click the number to open them.</source>
        <translation>Ein Klick auf die Zahl deckt sie alle auf.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <comment>the four keys, to begin a sentence</comment>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Press {key} to cancel.</source>
        <translation>{key} bricht ab.</translation>
    </message>
    <message>
        <source>Right-click a mine to flag it.</source>
        <translation>Ein Rechtsklick markiert eine Mine.</translation>
    </message>
    <message>
        <source>Touch and hold a mine to flag it.</source>
        <translation>Halte eine Mine gedrückt, um sie zu markieren.</translation>
    </message>
    <message>
        <source>Double-click the number to open them.</source>
        <translation>Ein Doppelklick auf die Zahl deckt sie alle auf.</translation>
    </message>
    <message>
        <source>Tap the number to open them.</source>
        <translation>Tippe auf die Zahl, um alle aufzudecken.</translation>
    </message>
    <message>
        <source>Option-click or right-click a mine to flag it.</source>
        <translation>Option-Klick oder Rechtsklick markiert eine Mine.</translation>
    </message>
</context>
<context>
    <name>TopTen</name>
    <message>
        <source>Place</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>The ten fastest wins</source>
        <translation>Die zehn schnellsten Siege</translation>
    </message>
</context>
<context>
    <name>TotalsRow</name>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Aktuelle Serie</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Bestzeit</translation>
    </message>
    <message>
        <source>Best 3BV/s</source>
        <translation>Beste 3BV/s</translation>
    </message>
    <message>
        <source>A game is assisted by a hint, the odds, undo or a retried board.</source>
        <translation>Als Hilfe gelten Tipps, Minenrisiko, Rückgängig und wiederholte Spielfelder.</translation>
    </message>
    <message>
        <source>Wins among finished games. An abandoned game is no loss.</source>
        <translation>Anteil der Siege an den beendeten Spielen. Ein Abbruch ist keine Niederlage.</translation>
    </message>
    <message>
        <source>Wins in a row. A lost or abandoned game ends a streak.</source>
        <translation>Siege in Folge. Eine Niederlage oder ein Abbruch beendet die Serie.</translation>
    </message>
    <message>
        <source>Half of your wins were faster than the typical time.</source>
        <translation>Bei der Hälfte deiner Siege warst du schneller als die typische Zeit.</translation>
    </message>
    <message>
        <source>3BV is the fewest clicks that clear a board. 3BV/s is your speed.</source>
        <translation>3BV ist die Mindestzahl an Klicks für ein Spielfeld. 3BV/s ist dein Tempo.</translation>
    </message>
    <message numerus="yes">
        <source>%n abandoned</source>
        <comment>games</comment>
        <translation>
            <numerusform>%n abgebrochen</numerusform>
            <numerusform>%n abgebrochen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n assisted</source>
        <comment>wins</comment>
        <translation>
            <numerusform>%n mit Hilfe</numerusform>
            <numerusform>%n mit Hilfe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n won</source>
        <comment>games</comment>
        <translation>
            <numerusform>%n&#xa0;gewonnen</numerusform>
            <numerusform>%n&#xa0;gewonnen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lost</source>
        <comment>games</comment>
        <translation>
            <numerusform>%n&#xa0;verloren</numerusform>
            <numerusform>%n&#xa0;verloren</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: {value}</source>
        <translation>Rekord: {value}</translation>
    </message>
    <message>
        <source>Typical: {value}</source>
        <translation>Typisch: {value}</translation>
    </message>
    <message>
        <source>Best assisted time</source>
        <translation>Bestzeit mit Hilfe</translation>
    </message>
    <message>
        <source>Best assisted 3BV/s</source>
        <translation>Beste 3BV/s mit Hilfe</translation>
    </message>
</context>
<context>
    <name>TouchSection</name>
    <message>
        <source>Touch</source>
        <translation>Touchscreen</translation>
    </message>
    <message>
        <source>&amp;Long press, in milliseconds:</source>
        <translation>Langes &amp;Drücken, in Millisekunden:</translation>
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
        <translation>{caption}: {value}</translation>
    </message>
    <message>
        <source>{number} s</source>
        <comment>seconds</comment>
        <translation>{number}&#xa0;s</translation>
    </message>
    <message>
        <source>{number} seconds</source>
        <comment>with decimals</comment>
        <translation>{number} Sekunden</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) {seconds}</source>
        <translation>
            <numerusform>eine Minute {seconds}</numerusform>
            <numerusform>%n Minuten {seconds}</numerusform>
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
        <translation>zu früh geraten</translation>
    </message>
    <message>
        <source>a certain mine</source>
        <translation>eindeutige Mine</translation>
    </message>
    <message>
        <source>safe</source>
        <comment>a move</comment>
        <translation>sicher</translation>
    </message>
    <message>
        <source>the start</source>
        <comment>the first moves of a game</comment>
        <translation>Spielbeginn</translation>
    </message>
    <message>
        <source>an unavoidable guess</source>
        <translation>Raten unvermeidbar</translation>
    </message>
    <message>
        <source>a poor guess</source>
        <translation>unklug geraten</translation>
    </message>
    <message>
        <source>a needless risk</source>
        <translation>unnötiges Risiko</translation>
    </message>
    <message>
        <source>a good guess</source>
        <translation>klug geraten</translation>
    </message>
</context>
<context>
    <name>Walk</name>
    <message>
        <source>Squares with a dashed edge are only pretend: do not play them.</source>
        <translation>Gestrichelte Felder sind nur Annahmen: Spiele sie nicht.</translation>
    </message>
    <message>
        <source>Now try square {letter} both ways.</source>
        <translation>Probiere nun für Feld {letter} beide Fälle.</translation>
    </message>
    <message>
        <source>Pretend that square {letter} is a mine, and see what goes wrong.</source>
        <translation>Nimm an, Feld {letter} sei eine Mine, und suche den Widerspruch.</translation>
    </message>
    <message>
        <source>Pretend that square {letter} is safe, and see what goes wrong.</source>
        <translation>Nimm an, Feld {letter} sei sicher, und suche den Widerspruch.</translation>
    </message>
    <message>
        <source>First pretend that {letter} is a mine.</source>
        <translation>Nimm zuerst an, {letter} sei eine Mine.</translation>
    </message>
    <message>
        <source>First pretend that {letter} is safe.</source>
        <translation>Nimm zuerst an, {letter} sei sicher.</translation>
    </message>
    <message>
        <source>It failed with {letter} safe, so go back and pretend that it is a mine.</source>
        <translation>Mit {letter} als sicherem Feld ging es nicht auf. Also zurück: Nimm an, es sei eine Mine.</translation>
    </message>
    <message>
        <source>It failed with a mine at {letter}, so go back and pretend that it is safe.</source>
        <translation>Mit einer Mine auf {letter} ging es nicht auf. Also zurück: Nimm an, das Feld sei sicher.</translation>
    </message>
    <message>
        <source>That is impossible.</source>
        <translation>Das ist unmöglich.</translation>
    </message>
    <message>
        <source>Pretending that A was safe led to something impossible.</source>
        <translation>Die Annahme, A sei sicher, führte zu einem Widerspruch.</translation>
    </message>
    <message>
        <source>Pretending that A was a mine led to something impossible.</source>
        <translation>Die Annahme, A sei eine Mine, führte zu einem Widerspruch.</translation>
    </message>
    <message>
        <source>With A safe, every possible way went wrong.</source>
        <translation>Mit A als sicherem Feld führte jeder Weg zu einem Widerspruch.</translation>
    </message>
    <message>
        <source>With a mine at A, every possible way went wrong.</source>
        <translation>Mit einer Mine auf A führte jeder Weg zu einem Widerspruch.</translation>
    </message>
    <message>
        <source>There are too many cases to show, but every layout that fits has a mine at A.</source>
        <translation>Es sind zu viele Fälle zum Zeigen, aber jede passende Verteilung hat eine Mine auf A.</translation>
    </message>
    <message>
        <source>There are too many cases to show, but no layout that fits has a mine at A.</source>
        <translation>Es sind zu viele Fälle zum Zeigen, aber keine passende Verteilung hat eine Mine auf A.</translation>
    </message>
    <message>
        <source>So A is really a mine.</source>
        <translation>Also ist A eine Mine.</translation>
    </message>
    <message>
        <source>So A is really safe.</source>
        <translation>Also ist A sicher.</translation>
    </message>
    <message>
        <source>So A is really safe, and its flag is wrong.</source>
        <translation>Also ist A sicher und die Flagge dort falsch.</translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <translation>Schritt {step} von {steps}</translation>
    </message>
    <message numerus="yes">
        <source>Then the circled {number} would have all its mines, so its other square(s) would be safe.</source>
        <translation>
            <numerusform>Dann hätte die {number} im Kreis alle ihre Minen, und ihr übriges Feld wäre sicher.</numerusform>
            <numerusform>Dann hätte die {number} im Kreis alle ihre Minen, und ihre übrigen Felder wären sicher.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then the circled {number} would need 1 more, with only one square left: a mine.</source>
        <translation>Dann bräuchte die {number} im Kreis noch 1 und hätte nur noch ein Feld: eine Mine.</translation>
    </message>
    <message numerus="yes">
        <source>Then the circled {number} would need %n more, with only %n square(s) left: all mines.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>Dann bräuchte die {number} im Kreis noch %n und hätte nur noch %n Feld: eine Mine.</numerusform>
            <numerusform>Dann bräuchte die {number} im Kreis noch %n und hätte nur noch %n Felder: alles Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then the circled {number} would touch %n mine(s).</source>
        <translation>
            <numerusform>Doch dann würde die {number} im Kreis %n Mine berühren.</numerusform>
            <numerusform>Doch dann würde die {number} im Kreis %n Minen berühren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then the circled {number} could touch at most %n mine(s).</source>
        <translation>
            <numerusform>Doch dann könnte die {number} im Kreis höchstens %n Mine berühren.</numerusform>
            <numerusform>Doch dann könnte die {number} im Kreis höchstens %n Minen berühren.</numerusform>
        </translation>
    </message>
    <message>
        <source>But then the circled {number} would touch no mine at all.</source>
        <translation>Doch dann würde die {number} im Kreis gar keine Mine berühren.</translation>
    </message>
    <message numerus="yes">
        <source>That is %n pretend mine(s) so far.</source>
        <translation>
            <numerusform>Das ist bisher %n angenommene Mine.</numerusform>
            <numerusform>Das sind bisher %n angenommene Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes {sum}, but the board has only %n mine(s) left to find.</source>
        <comment>sum: 4, or 1 + 3 = 4</comment>
        <translation>
            <numerusform>Das macht {sum}, aber insgesamt ist nur noch %n Mine übrig.</numerusform>
            <numerusform>Das macht {sum}, aber insgesamt sind nur noch %n Minen übrig.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes at most {sum}, but the board has %n mine(s) left to find.</source>
        <comment>sum: 4, or 1 + 3 = 4</comment>
        <translation>
            <numerusform>Das macht höchstens {sum}, aber insgesamt ist noch %n Mine übrig.</numerusform>
            <numerusform>Das macht höchstens {sum}, aber insgesamt sind noch %n Minen übrig.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n other covered square(s) could hold %n mine(s).</source>
        <translation>
            <numerusform>Im einzigen anderen verdeckten Feld könnte %n Mine liegen.</numerusform>
            <numerusform>In den %n anderen verdeckten Feldern könnten %n Minen liegen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No other covered square is left.</source>
        <translation>Andere verdeckte Felder gibt es nicht mehr.</translation>
    </message>
    <message numerus="yes">
        <source>The circled number would put %n more mine(s) in the shaded squares.</source>
        <translation>
            <numerusform>Die Zahl im Kreis würde %n weitere Mine in den schraffierten Feldern verlangen.</numerusform>
            <numerusform>Die Zahl im Kreis würde %n weitere Minen in den schraffierten Feldern verlangen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers would put {sum} more mine(s) in the shaded squares.</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>Die Zahlen im Kreis würden {sum} weitere Mine in den schraffierten Feldern verlangen.</numerusform>
            <numerusform>Die Zahlen im Kreis würden {sum} weitere Minen in den schraffierten Feldern verlangen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Way</name>
    <message>
        <source>Each circled number touches only as many covered squares as it says: all mines.</source>
        <translation>Jede Zahl im Kreis berührt nur so viele verdeckte Felder, wie sie angibt: alles Minen.</translation>
    </message>
    <message>
        <source>Each circled number already has all its mines, so the ticked squares are safe.</source>
        <translation>Jede Zahl im Kreis hat schon alle ihre Minen. Die Felder mit Haken sind also sicher.</translation>
    </message>
    <message>
        <source>A pale flag is a mine that is already proven.</source>
        <translation>Eine blasse Flagge ist eine schon bewiesene Mine.</translation>
    </message>
    <message>
        <source>A pale tick is already proven safe, and counts as open.</source>
        <translation>Ein Feld mit blassem Haken ist schon als sicher bewiesen und gilt als aufgedeckt.</translation>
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
        <translation>zweifelhaft</translation>
    </message>
</context>
</TS>
