<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Mine Hunter</source>
        <translation>O grze Mine Hunter</translation>
    </message>
    <message>
        <source>Mine Hunter {version}</source>
        <translation>Mine Hunter {version}</translation>
    </message>
    <message>
        <source>Inspired by two games of 1991: Mine Hunter for NeXTSTEP, by Michael M. Mayer, and Search and Destroy for the Atari ST, by Herb Chong. None of their text or art is used.</source>
        <translation>Inspiracją były dwie gry z&#xa0;1991 roku: Mine Hunter na NeXTSTEP (autor: Michael M. Mayer) oraz Search and Destroy na Atari ST (autor: Herb Chong). Nie wykorzystano ich tekstów ani grafiki.</translation>
    </message>
    <message>
        <source>Built with Qt {version} and PySide6, which are under the GNU LGPL.</source>
        <translation>Gra korzysta z&#xa0;Qt {version} i&#xa0;PySide6, dostępnych na licencji GNU LGPL.</translation>
    </message>
    <message>
        <source>The translations were made by a language model, and no native speaker has reviewed them. To correct one, follow resources/translations/README.md in the game&apos;s source code.</source>
        <translation>Tłumaczenia przygotował model językowy i&#xa0;nie sprawdził ich żaden rodzimy użytkownik języka. Jak je poprawić, wyjaśnia plik resources/translations/README.md w&#xa0;kodzie źródłowym gry.</translation>
    </message>
</context>
<context>
    <name>Activity</name>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Zatrzymaj</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Przetwarzanie</translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message>
        <source>Show Why</source>
        <translation>Dlaczego?</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>leaves a proof</comment>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Other Hint</source>
        <translation>Inna podpowiedź</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>Hint: a safe square</source>
        <translation>Podpowiedź: bezpieczne pole</translation>
    </message>
    <message>
        <source>Open it.</source>
        <translation>Odkryj je.</translation>
    </message>
    <message>
        <source>Hint: safe squares</source>
        <translation>Podpowiedź: bezpieczne pola</translation>
    </message>
    <message>
        <source>Open them.</source>
        <translation>Odkryj je.</translation>
    </message>
    <message>
        <source>Hint: a mine</source>
        <translation>Podpowiedź: mina</translation>
    </message>
    <message>
        <source>Flag it.</source>
        <translation>Oflaguj ją.</translation>
    </message>
    <message>
        <source>Hint: mines</source>
        <translation>Podpowiedź: miny</translation>
    </message>
    <message>
        <source>Flag them.</source>
        <translation>Oflaguj je.</translation>
    </message>
    <message>
        <source>Hint: a wrong flag</source>
        <translation>Podpowiedź: błędna flaga</translation>
    </message>
    <message>
        <source>Hint: the best guess</source>
        <translation>Podpowiedź: najlepszy strzał</translation>
    </message>
    <message>
        <source>Hint: a guess that cannot be avoided</source>
        <translation>Podpowiedź: nieunikniony strzał</translation>
    </message>
    <message>
        <source>Remove the flag, in the same way as you set it.</source>
        <translation>Zdejmij flagę tak samo, jak się ją stawia.</translation>
    </message>
    <message>
        <source>Hint: where to look</source>
        <translation>Podpowiedź: gdzie szukać</translation>
    </message>
    <message>
        <source>Choose “{button}”, above the board, or press {key}.</source>
        <translation>Wybierz „{button}” nad planszą lub użyj klawisza {key}.</translation>
    </message>
    <message>
        <source>Press {key} to see why.</source>
        <translation>{key} pokazuje dlaczego.</translation>
    </message>
    <message>
        <source>Tap “{button}”, above the board.</source>
        <translation>Stuknij „{button}” nad planszą.</translation>
    </message>
    <message>
        <source>Press {key} to go on.</source>
        <translation>Przejdź dalej klawiszem {key}.</translation>
    </message>
    <message>
        <source>No-guess boards never force a guess.</source>
        <translation>Na planszach bez zgadywania zawsze wystarczy logika.</translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message>
        <source>Odds on.</source>
        <translation>Podgląd ryzyka włączony.</translation>
    </message>
    <message>
        <source>Odds off.</source>
        <translation>Podgląd ryzyka wyłączony.</translation>
    </message>
    <message>
        <source>The odds are on, so this game will not rank. Press {key} to turn them off.</source>
        <translation>Podgląd ryzyka jest włączony, więc ta gra nie trafi do rankingu. Wyłączysz go klawiszem {key}.</translation>
    </message>
    <message>
        <source>Odds: {reason}</source>
        <translation>Podgląd ryzyka: {reason}</translation>
    </message>
</context>
<context>
    <name>Analyst</name>
    <message>
        <source>The first square that you open is always safe. Pick any.</source>
        <translation>Pierwsze odkryte pole jest zawsze bezpieczne. Wybierz dowolne.</translation>
    </message>
    <message>
        <source>Begin at the start sign, where this board was first opened.</source>
        <translation>Zacznij od znaku startu: to pole odkryto na tej planszy jako pierwsze.</translation>
    </message>
</context>
<context>
    <name>Announcer</name>
    <message>
        <source>upper left {face}</source>
        <translation>u góry po lewej {face}</translation>
    </message>
    <message>
        <source>above {face}</source>
        <translation>u góry {face}</translation>
    </message>
    <message>
        <source>upper right {face}</source>
        <translation>u góry po prawej {face}</translation>
    </message>
    <message>
        <source>left {face}</source>
        <translation>po lewej {face}</translation>
    </message>
    <message>
        <source>right {face}</source>
        <translation>po prawej {face}</translation>
    </message>
    <message>
        <source>lower left {face}</source>
        <translation>u dołu po lewej {face}</translation>
    </message>
    <message>
        <source>below {face}</source>
        <translation>u dołu {face}</translation>
    </message>
    <message>
        <source>lower right {face}</source>
        <translation>u dołu po prawej {face}</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>Gra jest wstrzymana.</translation>
    </message>
    <message>
        <source>Neighbours: {list}.</source>
        <translation>Sąsiednie pola: {list}.</translation>
    </message>
    <message>
        <source>The number of mines is not given.</source>
        <translation>Liczba min nie jest podana.</translation>
    </message>
    <message>
        <source>There is no clock here.</source>
        <translation>Tu nie ma zegara.</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s).</source>
        <translation>
            <numerusform>%n sekunda.</numerusform>
            <numerusform>%n sekundy.</numerusform>
            <numerusform>%n sekund.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the only unfinished number.</source>
        <translation>To jedyna nieukończona cyfra.</translation>
    </message>
    <message>
        <source>No number is unfinished.</source>
        <translation>Nie ma nieukończonych cyfr.</translation>
    </message>
    <message>
        <source>{arrows} move. {open} opens, {flag} flags, {read} reads the neighbours, and {hint} gives a hint.</source>
        <translation>{arrows} przesuwają kursor. {open} odkrywa, {flag} stawia flagę, {read} odczytuje sąsiednie pola, a&#xa0;{hint} daje podpowiedź.</translation>
    </message>
    <message>
        <source>{count} unmarked.</source>
        <translation>Pozostało min: {count}.</translation>
    </message>
    <message>
        <source>Nothing changed.</source>
        <translation>Bez zmian.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Cofnięto.</translation>
    </message>
    <message>
        <source>Opened: {face}.</source>
        <translation>Odkryto: {face}.</translation>
    </message>
    <message numerus="yes">
        <source>Opened %n square(s).</source>
        <translation>
            <numerusform>Odkryto %n pole.</numerusform>
            <numerusform>Odkryto %n pola.</numerusform>
            <numerusform>Odkryto %n pól.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Flagged %n square(s).</source>
        <translation>
            <numerusform>Oflagowano %n pole.</numerusform>
            <numerusform>Oflagowano %n pola.</numerusform>
            <numerusform>Oflagowano %n pól.</numerusform>
        </translation>
    </message>
    <message>
        <source>Flagged.</source>
        <translation>Oflagowano.</translation>
    </message>
    <message>
        <source>Flagged, {count} unmarked.</source>
        <translation>Oflagowano, pozostało {count}.</translation>
    </message>
    <message>
        <source>Question mark, {count} unmarked.</source>
        <translation>Znak zapytania, pozostało {count}.</translation>
    </message>
    <message>
        <source>Cleared, {count} unmarked.</source>
        <translation>Zdjęto oznaczenie, pozostało {count}.</translation>
    </message>
    <message>
        <source>{rows} by {columns} board.</source>
        <translation>Plansza {rows} na {columns}.</translation>
    </message>
    <message>
        <source>Continued.</source>
        <translation>Wznowiono.</translation>
    </message>
    <message>
        <source>The cursor is on {square}. Press again to play there.</source>
        <translation>Kursor wskazuje: {square}. Naciśnij ponownie, aby tu zagrać.</translation>
    </message>
    <message>
        <source>{key} starts a new game.</source>
        <translation>{key} zaczyna nową grę.</translation>
    </message>
    <message>
        <source>Tab leads to {buttons}</source>
        <translation>Klawisz Tab prowadzi do przycisków: {buttons}</translation>
    </message>
    <message>
        <source>{words}.</source>
        <comment>ends a sentence</comment>
        <translation>{words}.</translation>
    </message>
    <message>
        <source>Read the &amp;Neighbours</source>
        <translation>Odczytaj &amp;sąsiednie pola</translation>
    </message>
    <message>
        <source>Read &amp;Unmarked</source>
        <translation>Odczytaj licznik „&amp;Pozostało”</translation>
    </message>
    <message>
        <source>Read the &amp;Time</source>
        <translation>Odczytaj &amp;czas</translation>
    </message>
    <message>
        <source>&amp;Jump to an Unfinished Number</source>
        <translation>Przejdź do &amp;nieukończonej cyfry</translation>
    </message>
</context>
<context>
    <name>Answer</name>
    <message>
        <source>Thinking…</source>
        <translation>Analizowanie…</translation>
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
        <translation>Utwórz &amp;kopię zapasową…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>P&amp;rzywróć z&#xa0;kopii…</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Utwórz kopię zapasową</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Przywróć</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Tworzenie kopii zapasowej…</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Przywracanie…</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>Utworzono kopię zapasową</translation>
    </message>
    <message>
        <source>No backup was made</source>
        <translation>Nie utworzono kopii zapasowej</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>Przywrócono</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>Niczego nie przywrócono</translation>
    </message>
    <message>
        <source>Partly restored</source>
        <translation>Przywrócono częściowo</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Przywrócić tę kopię zapasową?</translation>
    </message>
    <message>
        <source>“{file}” was made on {date}.</source>
        <translation>Plik „{file}” utworzono {date}.</translation>
    </message>
    <message>
        <source>Its games, times, progress and settings are added to yours. Nothing here is lost.</source>
        <translation>Gry, czasy, postępy i&#xa0;ustawienia z&#xa0;kopii zostaną dodane do twoich. Niczego nie stracisz.</translation>
    </message>
    <message>
        <source>“{file}” holds:</source>
        <translation>Plik „{file}” zawiera:</translation>
    </message>
    <message>
        <source>These were added:</source>
        <translation>Dodano:</translation>
    </message>
    <message>
        <source>There was nothing new to add.</source>
        <translation>Nie było nic nowego do dodania.</translation>
    </message>
    <message>
        <source>Restoring again adds the rest.</source>
        <translation>Ponowne przywrócenie doda resztę.</translation>
    </message>
    <message>
        <source>“{file}” cannot be restored. {cause}</source>
        <translation>Nie można przywrócić kopii „{file}”. {cause}</translation>
    </message>
    <message>
        <source>The backup’s unfinished game opens when you start Mine Hunter with no other one unfinished.</source>
        <translation>Niedokończona gra z&#xa0;kopii otworzy się, gdy uruchomisz Mine Hunter bez innej niedokończonej gry.</translation>
    </message>
    <message>
        <source>An unfinished daily board opens when you choose its day.</source>
        <translation>Niedokończona plansza dnia otworzy się, gdy wybierzesz jej dzień.</translation>
    </message>
    <message>
        <source>The last backup or restore has not ended yet.</source>
        <translation>Poprzednie tworzenie lub przywracanie kopii jeszcze trwa.</translation>
    </message>
    <message>
        <source>• {item}</source>
        <comment>a line of a list</comment>
        <translation>• {item}</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) in the history</source>
        <translation>
            <numerusform>%n grę w&#xa0;historii</numerusform>
            <numerusform>%n gry w&#xa0;historii</numerusform>
            <numerusform>%n gier w&#xa0;historii</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n best time(s)</source>
        <translation>
            <numerusform>%n najlepszy czas</numerusform>
            <numerusform>%n najlepsze czasy</numerusform>
            <numerusform>%n najlepszych czasów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n renamed or removed time(s)</source>
        <translation>
            <numerusform>%n czas usunięty lub ze zmienionym imieniem</numerusform>
            <numerusform>%n czasy usunięte lub ze zmienionym imieniem</numerusform>
            <numerusform>%n czasów usuniętych lub ze zmienionym imieniem</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) of progress</source>
        <translation>
            <numerusform>%n zapis postępów</numerusform>
            <numerusform>%n zapisy postępów</numerusform>
            <numerusform>%n zapisów postępów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finished daily board(s)</source>
        <translation>
            <numerusform>%n zakończoną planszę dnia</numerusform>
            <numerusform>%n zakończone plansze dnia</numerusform>
            <numerusform>%n zakończonych plansz dnia</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) in progress</source>
        <translation>
            <numerusform>%n niedokończoną grę</numerusform>
            <numerusform>%n niedokończone gry</numerusform>
            <numerusform>%n niedokończonych gier</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s)</source>
        <translation>
            <numerusform>%n ustawienie</numerusform>
            <numerusform>%n ustawienia</numerusform>
            <numerusform>%n ustawień</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not a Mine Hunter backup.</source>
        <translation>To nie jest kopia zapasowa Mine Hunter.</translation>
    </message>
    <message>
        <source>It is cut off or damaged.</source>
        <translation>Plik jest niekompletny lub uszkodzony.</translation>
    </message>
    <message>
        <source>“{name}” in it is missing or damaged.</source>
        <translation>Pliku „{name}” w&#xa0;niej brakuje lub jest on uszkodzony.</translation>
    </message>
    <message>
        <source>“{name}” in it could lead outside the data folder.</source>
        <translation>Zawarta w&#xa0;niej ścieżka „{name}” może prowadzić poza folder danych.</translation>
    </message>
    <message>
        <source>It holds “{name}” twice.</source>
        <translation>Plik „{name}” występuje w&#xa0;niej dwukrotnie.</translation>
    </message>
    <message>
        <source>It was zipped with a password, or by a method other than Deflate.</source>
        <translation>Spakowano ją z&#xa0;hasłem lub metodą inną niż Deflate.</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of {limit} MB.</source>
        <translation>Po rozpakowaniu kopia przekracza limit {limit}&#xa0;MB.</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} files.</source>
        <translation>Kopia przekracza limit {limit} plików.</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} games.</source>
        <translation>Kopia przekracza limit {limit} gier.</translation>
    </message>
    <message>
        <source>The score file’s times are not in this backup. {cause}</source>
        <translation>W&#xa0;tej kopii nie ma czasów z&#xa0;pliku wyników. {cause}</translation>
    </message>
    <message>
        <source>Choose a score file in Preferences.</source>
        <translation>Wybierz plik wyników w&#xa0;Ustawieniach.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n saved game(s) that could not be read.</source>
        <translation>
            <numerusform>Pominięto %n zapisaną grę, której nie udało się odczytać.</numerusform>
            <numerusform>Pominięto %n zapisane gry, których nie udało się odczytać.</numerusform>
            <numerusform>Pominięto %n zapisanych gier, których nie udało się odczytać.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n time(s) by other players.</source>
        <translation>
            <numerusform>Pominięto %n czas innego gracza.</numerusform>
            <numerusform>Pominięto %n czasy innych graczy.</numerusform>
            <numerusform>Pominięto %n czasów innych graczy.</numerusform>
        </translation>
    </message>
    <message>
        <source>The data folder “{folder}” cannot be used. {cause}</source>
        <translation>Nie można użyć folderu danych „{folder}”. {cause}</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>All files</source>
        <translation>Wszystkie pliki</translation>
    </message>
    <message>
        <source>Mine Hunter backups</source>
        <translation>Kopie zapasowe Mine Hunter</translation>
    </message>
</context>
<context>
    <name>BestTimes</name>
    <message>
        <source>&amp;Best Times…</source>
        <translation>&amp;Najlepsze czasy…</translation>
    </message>
    <message>
        <source>Best Times</source>
        <translation>Najlepsze czasy</translation>
    </message>
</context>
<context>
    <name>BestTimesDialog</name>
    <message>
        <source>Best Times</source>
        <translation>Najlepsze czasy</translation>
    </message>
    <message>
        <source>Re&amp;cords</source>
        <translation>&amp;Rekordy</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Poziom</translation>
    </message>
    <message>
        <source>&amp;Top ten</source>
        <translation>&amp;Pierwsza dziesiątka</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>P&amp;owtórka</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>Zmień &amp;imię</translation>
    </message>
    <message>
        <source>Re&amp;move…</source>
        <translation>&amp;Usuń…</translation>
    </message>
    <message>
        <source>Win a game to set the first time.</source>
        <translation>Wygraj, aby zapisać pierwszy czas.</translation>
    </message>
    <message>
        <source>No times to show.</source>
        <translation>Brak czasów do pokazania.</translation>
    </message>
    <message>
        <source>Your time: {time}</source>
        <translation>Twój czas: {time}</translation>
    </message>
    <message>
        <source>A new record</source>
        <translation>Nowy rekord</translation>
    </message>
    <message>
        <source>Number {place} in the top ten</source>
        <translation>{place}. miejsce w&#xa0;pierwszej dziesiątce</translation>
    </message>
</context>
<context>
    <name>Blame</name>
    <message>
        <source>The framed flag was wrong, and the numbers could have told you.</source>
        <translation>Flaga w ramce była błędna, co wynikało z cyfr.</translation>
    </message>
    <message>
        <source>The framed flag was a guess, and wrong.</source>
        <translation>Flaga w&#xa0;ramce była strzałem, i&#xa0;to chybionym.</translation>
    </message>
    <message>
        <source>Why the flag was wrong</source>
        <translation>Dlaczego flaga była błędna</translation>
    </message>
</context>
<context>
    <name>Boards</name>
    <message>
        <source>Dealing a practice board…</source>
        <translation>Losowanie planszy do ćwiczeń…</translation>
    </message>
    <message>
        <source>Needs “{technique}”</source>
        <translation>Technika: „{technique}”</translation>
    </message>
</context>
<context>
    <name>BoxDialog</name>
    <message>
        <source>Find the Board</source>
        <translation>Wskaż planszę</translation>
    </message>
    <message>
        <source>Drag a box round the board&apos;s squares, or type where its sides are.</source>
        <translation>Przeciągnij ramkę wokół pól planszy albo wpisz położenie jej boków.</translation>
    </message>
    <message>
        <source>&amp;Left:</source>
        <translation>&amp;Lewy:</translation>
    </message>
    <message>
        <source>&amp;Top:</source>
        <translation>&amp;Górny:</translation>
    </message>
    <message>
        <source>&amp;Right:</source>
        <translation>&amp;Prawy:</translation>
    </message>
    <message>
        <source>&amp;Bottom:</source>
        <translation>&amp;Dolny:</translation>
    </message>
    <message>
        <source>Read Again</source>
        <translation>Odczytaj ponownie</translation>
    </message>
</context>
<context>
    <name>Buttons</name>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>Beat {time} on this {level} board. Paste it into Mine Hunter: {code}</source>
        <translation>Pobij czas {time} na tej planszy ({level}). Wklej ją do gry Mine Hunter: {code}</translation>
    </message>
    <message>
        <source>Try this {level} board. Paste it into Mine Hunter: {code}</source>
        <translation>Zagraj na tej planszy ({level}). Wklej ją do gry Mine Hunter: {code}</translation>
    </message>
    <message>
        <source>The time to beat is {time}.</source>
        <translation>Czas do pobicia: {time}.</translation>
    </message>
    <message>
        <source>You beat {time} by {margin}.</source>
        <translation>Czas {time} pobity o&#xa0;{margin}.</translation>
    </message>
    <message>
        <source>You were {margin} slower than {time}.</source>
        <translation>O&#xa0;{margin} wolniej niż {time}.</translation>
    </message>
    <message>
        <source>You matched {time} exactly.</source>
        <translation>Remis: dokładnie {time}.</translation>
    </message>
    <message>
        <source>The time to beat was {time}, but an assisted game is not compared.</source>
        <translation>Czas do pobicia to {time}, ale gra z pomocą się nie liczy.</translation>
    </message>
    <message>
        <source>To beat: {time}</source>
        <translation>Do pobicia: {time}</translation>
    </message>
    <message>
        <source>&amp;Challenge a Friend</source>
        <translation>&amp;Rzuć wyzwanie znajomym</translation>
    </message>
</context>
<context>
    <name>Challenges</name>
    <message>
        <source>The board is copied with its time, as a line to send to a friend.</source>
        <translation>Skopiowano planszę z&#xa0;czasem jako linijkę do wysłania znajomym.</translation>
    </message>
    <message>
        <source>The board is copied, as a line to send to a friend. Only an unassisted win adds a time.</source>
        <translation>Skopiowano planszę jako linijkę do wysłania znajomym. Czas dodaje tylko wygrana bez pomocy.</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Su&amp;ggest a Next Step</source>
        <translation>Proponuj &amp;następny krok</translation>
    </message>
    <message>
        <source>Take the next step</source>
        <translation>Wykonaj następny krok</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>Nie, dziękuję</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Umiejętności</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Play No-Guess</source>
        <translation>Bez zgadywania</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Cofnij</translation>
    </message>
    <message>
        <source>Retry</source>
        <comment>the same board</comment>
        <translation>Jeszcze raz</translation>
    </message>
    <message>
        <source>&amp;Easy</source>
        <translation>Ł&amp;atwy</translation>
    </message>
    <message>
        <source>&amp;Beginner</source>
        <translation>Po&amp;czątkujący</translation>
    </message>
    <message>
        <source>&amp;Intermediate / Medium</source>
        <translation>&amp;Zaawansowany / Średni</translation>
    </message>
    <message>
        <source>E&amp;xpert / Hard</source>
        <translation>&amp;Ekspert / Trudny</translation>
    </message>
    <message>
        <source>The next new game will have an ordinary board.</source>
        <translation>Następna nowa gra będzie na zwykłej planszy.</translation>
    </message>
    <message>
        <source>The next new game will have a no-guess board.</source>
        <translation>Następna nowa gra będzie na planszy bez zgadywania.</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Przesuwa kursor</translation>
    </message>
    <message>
        <source>Open the square, or Examine a number</source>
        <translation>Odkrywa pole lub pola wokół cyfry</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Flaga</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Znak zapytania</translation>
    </message>
    <message>
        <source>&amp;Retry This Board</source>
        <translation>Ta plansza &amp;jeszcze raz</translation>
    </message>
    <message>
        <source>No-Guess Boards</source>
        <translation>Plansze bez zgadywania</translation>
    </message>
    <message>
        <source>Move the cursor to an edge</source>
        <translation>Przenosi kursor na krawędź</translation>
    </message>
    <message>
        <source>up</source>
        <translation>w&#xa0;górę</translation>
    </message>
    <message>
        <source>down</source>
        <translation>w&#xa0;dół</translation>
    </message>
    <message>
        <source>left</source>
        <translation>w&#xa0;lewo</translation>
    </message>
    <message>
        <source>right</source>
        <translation>w&#xa0;prawo</translation>
    </message>
    <message>
        <source>Cancel, go back, or leave full screen</source>
        <translation>Anuluje, wraca lub wyłącza pełny ekran</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Za&amp;kończ</translation>
    </message>
    <message>
        <source>{name}  ({size})</source>
        <translation>{name}  ({size})</translation>
    </message>
    <message>
        <source>Cu&amp;stom…</source>
        <translation>Wła&amp;sny…</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Powiększ</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>P&amp;omniejsz</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>&amp;Zwykły rozmiar</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Pełny &amp;ekran</translation>
    </message>
    <message>
        <source>“{caption}”</source>
        <comment>stands for the key of a command that has none</comment>
        <translation>„{caption}”</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Your first Mine Hunter win at this level.</source>
        <translation>Twoja pierwsza wygrana na tym poziomie w grze Mine Hunter.</translation>
    </message>
    <message numerus="yes">
        <source>You have won %n game(s) at this level.</source>
        <translation>
            <numerusform>Masz %n wygraną na tym poziomie.</numerusform>
            <numerusform>Masz %n wygrane na tym poziomie.</numerusform>
            <numerusform>Masz %n wygranych na tym poziomie.</numerusform>
        </translation>
    </message>
    <message>
        <source>About your usual time.</source>
        <translation>Mniej więcej tak szybko jak zwykle.</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) faster than usual.</source>
        <translation>
            <numerusform>O&#xa0;%n sekundę szybciej niż zwykle.</numerusform>
            <numerusform>O&#xa0;%n sekundy szybciej niż zwykle.</numerusform>
            <numerusform>O&#xa0;%n sekund szybciej niż zwykle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) faster than usual.</source>
        <translation>
            <numerusform>O&#xa0;%n minutę szybciej niż zwykle.</numerusform>
            <numerusform>O&#xa0;%n minuty szybciej niż zwykle.</numerusform>
            <numerusform>O&#xa0;%n minut szybciej niż zwykle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) slower than usual.</source>
        <translation>
            <numerusform>O&#xa0;%n sekundę wolniej niż zwykle.</numerusform>
            <numerusform>O&#xa0;%n sekundy wolniej niż zwykle.</numerusform>
            <numerusform>O&#xa0;%n sekund wolniej niż zwykle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) slower than usual.</source>
        <translation>
            <numerusform>O&#xa0;%n minutę wolniej niż zwykle.</numerusform>
            <numerusform>O&#xa0;%n minuty wolniej niż zwykle.</numerusform>
            <numerusform>O&#xa0;%n minut wolniej niż zwykle.</numerusform>
        </translation>
    </message>
    <message>
        <source>About as fast as last time.</source>
        <translation>Mniej więcej tak szybko jak ostatnio.</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) faster than last time.</source>
        <translation>
            <numerusform>O&#xa0;%n sekundę szybciej niż ostatnio.</numerusform>
            <numerusform>O&#xa0;%n sekundy szybciej niż ostatnio.</numerusform>
            <numerusform>O&#xa0;%n sekund szybciej niż ostatnio.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) faster than last time.</source>
        <translation>
            <numerusform>O&#xa0;%n minutę szybciej niż ostatnio.</numerusform>
            <numerusform>O&#xa0;%n minuty szybciej niż ostatnio.</numerusform>
            <numerusform>O&#xa0;%n minut szybciej niż ostatnio.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) slower than last time.</source>
        <translation>
            <numerusform>O&#xa0;%n sekundę wolniej niż ostatnio.</numerusform>
            <numerusform>O&#xa0;%n sekundy wolniej niż ostatnio.</numerusform>
            <numerusform>O&#xa0;%n sekund wolniej niż ostatnio.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) slower than last time.</source>
        <translation>
            <numerusform>O&#xa0;%n minutę wolniej niż ostatnio.</numerusform>
            <numerusform>O&#xa0;%n minuty wolniej niż ostatnio.</numerusform>
            <numerusform>O&#xa0;%n minut wolniej niż ostatnio.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Context</name>
    <message>
        <source>A file is still being written. Quit again to give it up.</source>
        <translation>Trwa jeszcze zapisywanie pliku. Aby z&#xa0;niego zrezygnować, zakończ grę ponownie.</translation>
    </message>
</context>
<context>
    <name>CrashReporter</name>
    <message>
        <source>The details are in {path}</source>
        <translation>Szczegóły są w pliku {path}</translation>
    </message>
    <message>
        <source>The details could not be written to {path}</source>
        <translation>Nie udało się zapisać szczegółów w&#xa0;pliku {path}</translation>
    </message>
    <message>
        <source>Mine Hunter ran into an unexpected error. You can go on playing.</source>
        <translation>W&#xa0;grze Mine Hunter wystąpił nieoczekiwany błąd. Możesz grać dalej.</translation>
    </message>
    <message>
        <source>Unexpected Error</source>
        <translation>Nieoczekiwany błąd</translation>
    </message>
</context>
<context>
    <name>CustomDialog</name>
    <message>
        <source>Custom Board</source>
        <translation>Własna plansza</translation>
    </message>
    <message>
        <source>&amp;Height ({least}–{most}):</source>
        <translation>&amp;Wysokość ({least}–{most}):</translation>
    </message>
    <message>
        <source>&amp;Width ({least}–{most}):</source>
        <translation>&amp;Szerokość ({least}–{most}):</translation>
    </message>
    <message>
        <source>&amp;Mines:</source>
        <translation>&amp;Miny:</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message numerus="yes">
        <source>At most %n mine(s). Density: {density}</source>
        <translation>
            <numerusform>Limit min: %n. Zagęszczenie: {density}</numerusform>
            <numerusform>Limit min: %n. Zagęszczenie: {density}</numerusform>
            <numerusform>Limit min: %n. Zagęszczenie: {density}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Not played yet</source>
        <translation>Jeszcze nierozegrana</translation>
    </message>
    <message>
        <source>Tried, but not solved yet</source>
        <translation>Próbowano, ale jeszcze nie rozwiązano</translation>
    </message>
    <message>
        <source>Solved on a later try, so not timed</source>
        <translation>Rozwiązana w&#xa0;kolejnej próbie, więc bez czasu</translation>
    </message>
    <message>
        <source>Solved in {time}</source>
        <translation>Rozwiązana w czasie {time}</translation>
    </message>
    <message>
        <source>Solved in {time}, assisted</source>
        <translation>Rozwiązana w&#xa0;czasie {time}, z&#xa0;pomocą</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <comment>the length of a streak</comment>
        <translation>
            <numerusform>%n dzień</numerusform>
            <numerusform>%n dni</numerusform>
            <numerusform>%n dni</numerusform>
        </translation>
    </message>
    <message>
        <source>{level} today, the same for everyone</source>
        <translation>Dla wszystkich ta sama, dziś {level}</translation>
    </message>
    <message>
        <source>Daily board solved.</source>
        <translation>Plansza dnia rozwiązana.</translation>
    </message>
    <message>
        <source>Solved. Only your first try gives the day&apos;s time.</source>
        <translation>Rozwiązana. Czas dnia liczy się tylko w&#xa0;pierwszej próbie.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s).</source>
        <translation>
            <numerusform>Seria: %n dzień.</numerusform>
            <numerusform>Seria: %n dni.</numerusform>
            <numerusform>Seria: %n dni.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is a new board tomorrow.</source>
        <translation>Jutro będzie nowa plansza.</translation>
    </message>
    <message>
        <source>Mine Hunter daily {day}: solved</source>
        <translation>Mine Hunter, plansza dnia {day}: rozwiązana</translation>
    </message>
    <message>
        <source>Mine Hunter daily {day}: solved in {time}, assisted</source>
        <translation>Mine Hunter, plansza dnia {day}: rozwiązana w czasie {time}, z pomocą</translation>
    </message>
    <message>
        <source>Mine Hunter daily {day}: solved in {time}</source>
        <translation>Mine Hunter, plansza dnia {day}: rozwiązana w czasie {time}</translation>
    </message>
    <message numerus="yes">
        <source>streak: %n day(s)</source>
        <translation>
            <numerusform>seria: %n dzień</numerusform>
            <numerusform>seria: %n dni</numerusform>
            <numerusform>seria: %n dni</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Daily Board</source>
        <translation>Plansza &amp;dnia</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalendarz</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>Kopiuj wynik</translation>
    </message>
    <message>
        <source>Close Daily</source>
        <comment>goes back to the ordinary game</comment>
        <translation>Zamknij planszę</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Plansza dnia</translation>
    </message>
    <message>
        <source>It needs no guess. Only your first try is timed.</source>
        <translation>Nie wymaga zgadywania. Czas liczy się tylko w pierwszej próbie.</translation>
    </message>
    <message>
        <source>Daily Board</source>
        <translation>Plansza dnia</translation>
    </message>
    <message>
        <source>Daily board, {day}</source>
        <translation>Plansza dnia, {day}</translation>
    </message>
    <message>
        <source>{level} · Hardest step: {technique}</source>
        <translation>{level} · Najtrudniejszy krok: {technique}</translation>
    </message>
    <message>
        <source>Dealing the daily board…</source>
        <translation>Losowanie planszy dnia…</translation>
    </message>
</context>
<context>
    <name>DailyController</name>
    <message>
        <source>Copied. It tells nothing of the board.</source>
        <translation>Skopiowano. Wynik nie zdradza nic o&#xa0;planszy.</translation>
    </message>
</context>
<context>
    <name>DailyPage</name>
    <message>
        <source>Everyone gets the same board. Only your first try is timed, and you can make up a missed day.</source>
        <translation>Wszyscy dostają tę samą planszę. Czas liczy się tylko w&#xa0;pierwszej próbie, a&#xa0;opuszczony dzień można nadrobić.</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Obecna seria</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Najdłuższa seria</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Poprzedni miesiąc</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Następny miesiąc</translation>
    </message>
    <message>
        <source>Today, {date}. {state}</source>
        <translation>Dziś, {date}. {state}</translation>
    </message>
    <message>
        <source>{date}. {state}</source>
        <translation>{date}. {state}</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <comment>a board that has been tried</comment>
        <translation>&amp;Otwórz</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Graj</translation>
    </message>
    <message>
        <source>&amp;Copy Result</source>
        <translation>&amp;Kopiuj wynik</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>Showing {month}</source>
        <translation>Wyświetlany miesiąc: {month}</translation>
    </message>
    <message>
        <source>&amp;Copied</source>
        <translation>S&amp;kopiowano</translation>
    </message>
</context>
<context>
    <name>Dashboard</name>
    <message>
        <source>Unmarked</source>
        <translation>Pozostało</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>The number of mines, minus your flags</source>
        <translation>Liczba min minus twoje flagi</translation>
    </message>
</context>
<context>
    <name>Deal</name>
    <message numerus="yes">
        <source>No board of {rows}×{columns} with %n mine(s) that needs no guess was found in a few seconds. Try fewer mines, or another first square.</source>
        <translation>
            <numerusform>W&#xa0;kilka sekund nie udało się znaleźć planszy {rows}×{columns} z&#xa0;%n miną, która nie wymaga zgadywania. Zmniejsz liczbę min lub zacznij od innego pola.</numerusform>
            <numerusform>W&#xa0;kilka sekund nie udało się znaleźć planszy {rows}×{columns} z&#xa0;%n minami, która nie wymaga zgadywania. Zmniejsz liczbę min lub zacznij od innego pola.</numerusform>
            <numerusform>W&#xa0;kilka sekund nie udało się znaleźć planszy {rows}×{columns} z&#xa0;%n minami, która nie wymaga zgadywania. Zmniejsz liczbę min lub zacznij od innego pola.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n mine(s) there is no room for a blank at the first square, so the next move would be a guess. Try fewer mines, or start in a corner.</source>
        <translation>
            <numerusform>Przy %n minie pierwsze pole nie może być puste, więc w&#xa0;następnym ruchu trzeba by zgadywać. Zmniejsz liczbę min lub zacznij w&#xa0;rogu.</numerusform>
            <numerusform>Przy %n minach pierwsze pole nie może być puste, więc w&#xa0;następnym ruchu trzeba by zgadywać. Zmniejsz liczbę min lub zacznij w&#xa0;rogu.</numerusform>
            <numerusform>Przy %n minach pierwsze pole nie może być puste, więc w&#xa0;następnym ruchu trzeba by zgadywać. Zmniejsz liczbę min lub zacznij w&#xa0;rogu.</numerusform>
        </translation>
    </message>
    <message>
        <source>On two rows, an odd number of mines always forces a guess: some column holds just one, and no number can tell its row. Try {fewer} or {more} mines.</source>
        <translation>Przy dwóch wierszach nieparzysta liczba min zawsze zmusza do zgadywania: w&#xa0;którejś kolumnie jest tylko jedna i&#xa0;żadna cyfra nie wskaże jej wiersza. Zmień liczbę min na {fewer} lub {more}.</translation>
    </message>
    <message numerus="yes">
        <source>No board of {rows}×{columns} with %n mine(s) that needs “{technique}” was found. Try another level.</source>
        <translation>
            <numerusform>Nie udało się znaleźć planszy {rows}×{columns} z&#xa0;%n miną, która wymaga techniki „{technique}”. Wybierz inny poziom.</numerusform>
            <numerusform>Nie udało się znaleźć planszy {rows}×{columns} z&#xa0;%n minami, która wymaga techniki „{technique}”. Wybierz inny poziom.</numerusform>
            <numerusform>Nie udało się znaleźć planszy {rows}×{columns} z&#xa0;%n minami, która wymaga techniki „{technique}”. Wybierz inny poziom.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Diagnosis</name>
    <message numerus="yes">
        <source>The coach needs %n more game(s) to tell what to practise.</source>
        <translation>
            <numerusform>Jeszcze %n gra i&#xa0;trener powie, co warto ćwiczyć.</numerusform>
            <numerusform>Jeszcze %n gry i&#xa0;trener powie, co warto ćwiczyć.</numerusform>
            <numerusform>Jeszcze %n gier i&#xa0;trener powie, co warto ćwiczyć.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No skill stands out as weak in your last %n game(s).</source>
        <translation>
            <numerusform>W&#xa0;ostatniej grze nie widać słabych stron.</numerusform>
            <numerusform>W ostatnich %n grach nie widać słabych stron.</numerusform>
            <numerusform>W ostatnich %n grach nie widać słabych stron.</numerusform>
        </translation>
    </message>
    <message>
        <source>Guessing costs you {seconds} s a game.</source>
        <translation>Zgadywanie kosztuje cię {seconds}&#xa0;s na grę.</translation>
    </message>
    <message>
        <source>Finding the next move costs you {seconds} s a game.</source>
        <translation>Szukanie ruchu kosztuje cię {seconds}&#xa0;s na grę.</translation>
    </message>
    <message>
        <source>Wasted clicks cost you {seconds} s a game.</source>
        <translation>Zmarnowane kliknięcia kosztują cię {seconds}&#xa0;s na grę.</translation>
    </message>
    <message>
        <source>“{skill}” costs you {seconds} s a game.</source>
        <translation>Technika „{skill}” kosztuje cię {seconds}&#xa0;s na grę.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped as damaged or too complex: %n game(s).</source>
        <translation>
            <numerusform>Pominięto %n grę uszkodzoną lub zbyt złożoną.</numerusform>
            <numerusform>Pominięto %n gry uszkodzone lub zbyt złożone.</numerusform>
            <numerusform>Pominięto %n gier uszkodzonych lub zbyt złożonych.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You wasted %n click(s).</source>
        <translation>
            <numerusform>Zmarnowano %n kliknięcie.</numerusform>
            <numerusform>Zmarnowano %n kliknięcia.</numerusform>
            <numerusform>Zmarnowano %n kliknięć.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You met it %n time(s). Mistakes: {mistakes}.</source>
        <translation>
            <numerusform>Zdarzyło się to %n raz. Błędy: {mistakes}.</numerusform>
            <numerusform>Zdarzyło się to %n razy. Błędy: {mistakes}.</numerusform>
            <numerusform>Zdarzyło się to %n razy. Błędy: {mistakes}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You paused %n time(s) before an easy move.</source>
        <translation>
            <numerusform>%n przestój przed łatwym ruchem.</numerusform>
            <numerusform>%n przestoje przed łatwym ruchem.</numerusform>
            <numerusform>%n przestojów przed łatwym ruchem.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You met it %n time(s), with no mistake.</source>
        <translation>
            <numerusform>Zdarzyło się to %n raz, bez błędu.</numerusform>
            <numerusform>Zdarzyło się to %n razy, bez błędu.</numerusform>
            <numerusform>Zdarzyło się to %n razy, bez błędu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You met it %n time(s). Poor or early guesses: {mistakes}.</source>
        <translation>
            <numerusform>Zdarzyło się to %n raz. Słabe lub przedwczesne strzały: {mistakes}.</numerusform>
            <numerusform>Zdarzyło się to %n razy. Słabe lub przedwczesne strzały: {mistakes}.</numerusform>
            <numerusform>Zdarzyło się to %n razy. Słabe lub przedwczesne strzały: {mistakes}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Play an ordinary board instead? It may need a guess.</source>
        <translation>Zagrać na zwykłej planszy? Może wymagać zgadywania.</translation>
    </message>
    <message>
        <source>Play an Ordinary Board</source>
        <translation>Graj na zwykłej planszy</translation>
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
        <translation>Wygląd</translation>
    </message>
    <message>
        <source>&amp;Animate the board</source>
        <translation>&amp;Animuj planszę</translation>
    </message>
    <message>
        <source>&amp;Hide the clock until the game ends</source>
        <translation>&amp;Ukrywaj zegar do końca gry</translation>
    </message>
    <message>
        <source>&amp;Dim finished numbers</source>
        <translation>Przy&amp;gaszaj ukończone cyfry</translation>
    </message>
</context>
<context>
    <name>Drill</name>
    <message>
        <source>Solve as many as you can in a minute. The clock starts with your first move.</source>
        <translation>Rozwiąż jak najwięcej zadań w&#xa0;minutę. Zegar rusza z&#xa0;pierwszym ruchem.</translation>
    </message>
    <message>
        <source>A click that does nothing is a miss.</source>
        <translation>Kliknięcie, które nic nie daje, to błąd.</translation>
    </message>
    <message>
        <source>Close Drill</source>
        <translation>Zamknij trening</translation>
    </message>
    <message>
        <source>Mixed Drill</source>
        <translation>Trening mieszany</translation>
    </message>
    <message numerus="yes">
        <source>{drill} · %n solved</source>
        <comment>puzzles</comment>
        <translation>
            <numerusform>{drill} · rozwiązane: %n</numerusform>
            <numerusform>{drill} · rozwiązane: %n</numerusform>
            <numerusform>{drill} · rozwiązane: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Drill</source>
        <comment>a minute of puzzles</comment>
        <translation>Trening</translation>
    </message>
    <message numerus="yes">
        <source>Time is up: %n solved, {missed} missed</source>
        <comment>puzzles</comment>
        <translation>
            <numerusform>Koniec czasu. Rozwiązane: %n, nieudane: {missed}</numerusform>
            <numerusform>Koniec czasu. Rozwiązane: %n, nieudane: {missed}</numerusform>
            <numerusform>Koniec czasu. Rozwiązane: %n, nieudane: {missed}</numerusform>
        </translation>
    </message>
    <message>
        <source>Again</source>
        <comment>another drill</comment>
        <translation>Jeszcze raz</translation>
    </message>
    <message>
        <source>That click did nothing</source>
        <translation>To kliknięcie nic nie dało</translation>
    </message>
    <message>
        <source>That is the score to beat next time.</source>
        <translation>To wynik do pobicia następnym razem.</translation>
    </message>
    <message>
        <source>A new best: it was {best}.</source>
        <translation>Nowy rekord! Poprzedni to {best}.</translation>
    </message>
    <message>
        <source>Your best is {best}.</source>
        <translation>Twój rekord to {best}.</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>1-2-1 is a 1-2 from each side. The mines are next to the 1s, and the square between them is safe.</source>
        <translation>1-2-1 to schemat 1-2 z&#xa0;obu stron. Miny leżą nad jedynkami, a&#xa0;pole między nimi jest bezpieczne.</translation>
    </message>
    <message>
        <source>1-2-2-1 is also a 1-2 from each side. Here the mines are next to the 2s.</source>
        <translation>1-2-2-1 to też schemat 1-2 z&#xa0;obu stron. Tu miny leżą nad dwójkami.</translation>
    </message>
    <message>
        <source>Guess only when no square on the whole board is safe. The one exception is a true 50/50, which no later move can decide. This board has one.</source>
        <translation>Zgaduj tylko wtedy, gdy na całej planszy nie ma bezpiecznego pola. Jedyny wyjątek to prawdziwe 50/50, którego nie rozstrzygnie żaden późniejszy ruch. Tutaj jest takie.</translation>
    </message>
    <message>
        <source>When you must guess, count. Here two pairs of squares hold one mine each, a risk of 50%. Unmarked, above the board, tells how many mines that leaves for all the rest.</source>
        <translation>Gdy musisz zgadywać, licz. Tu dwie pary pól kryją po jednej minie, co daje ryzyko 50%. Z&#xa0;licznika „Pozostało” nad planszą wynika, ile min zostaje na resztę pól.</translation>
    </message>
    <message>
        <source>Beside the numbers, try each way in which the mines could lie. The square that is a mine in the fewest is the safest.</source>
        <translation>Sprawdź każdy możliwy układ min przy cyfrach. Najbezpieczniejsze jest pole, na którym mina wypada najrzadziej.</translation>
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
        <translation>Najmniejsza liczba lewych kliknięć potrzebna do odkrycia tej planszy: wykonane i&#xa0;wszystkie.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>From the first square opened.</source>
        <translation>Od odkrycia pierwszego pola.</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>Szacowany czas</translation>
    </message>
    <message>
        <source>How long the whole board would take at this speed.</source>
        <translation>Ile zajęłaby cała plansza w&#xa0;tym tempie.</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Speed: the 3BV done for each second.</source>
        <translation>Szybkość: wykonane 3BV na sekundę.</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Lewe kliknięcia</translation>
    </message>
    <message>
        <source>Clicks to open a square, with those that opened nothing or missed the board.</source>
        <translation>Kliknięcia odkrywające pole, także te, które nic nie odkryły lub nie trafiły w&#xa0;planszę.</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Prawe kliknięcia</translation>
    </message>
    <message>
        <source>Clicks to set or remove a mark. They do not count if all are undone before the start.</source>
        <translation>Kliknięcia stawiające lub zdejmujące oznaczenie. Nie liczą się te w&#xa0;całości wycofane przed startem.</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Akordy</translation>
    </message>
    <message>
        <source>Examine: clicks to open the squares around a number, whether or not they did.</source>
        <translation>Odkrywanie wokół: kliknięcia, które miały odkryć pola wokół cyfry, udane lub nie.</translation>
    </message>
    <message>
        <source>Efficiency (IOE)</source>
        <translation>Wydajność (IOE)</translation>
    </message>
    <message>
        <source>The 3BV done for each click. Chords can lift it over 100%.</source>
        <translation>Wykonane 3BV na kliknięcie. Dzięki akordom może przekroczyć 100%.</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>Poprawność</translation>
    </message>
    <message>
        <source>The share of clicks that were effective: they opened something, or flagged a new mine.</source>
        <translation>Odsetek skutecznych kliknięć: tych, które coś odkryły lub oflagowały nową minę.</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Przepustowość</translation>
    </message>
    <message>
        <source>The 3BV done for each effective click: the efficiency with no click wasted.</source>
        <translation>Wykonane 3BV na skuteczne kliknięcie: wydajność bez zmarnowanych kliknięć.</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Otwarcia</translation>
    </message>
    <message>
        <source>The board&apos;s areas of blank squares. One click opens each.</source>
        <translation>Obszary pustych pól na planszy. Każdy odkrywa się jednym kliknięciem.</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Wyspy</translation>
    </message>
    <message>
        <source>The board&apos;s groups of numbers that touch no blank square.</source>
        <translation>Grupy cyfr, które nie sąsiadują z&#xa0;żadnym pustym polem.</translation>
    </message>
    <message>
        <source>ZiNi</source>
        <translation>ZiNi</translation>
    </message>
    <message>
        <source>About how few clicks clear this board with flags and chords, by the greedy method.</source>
        <translation>Przybliżone minimum kliknięć na tej planszy z&#xa0;flagami i&#xa0;akordami, liczone metodą zachłanną.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Droga</translation>
    </message>
    <message>
        <source>How far the mouse moved over the board, in pixels, of which a square has 16.</source>
        <translation>Droga myszy nad planszą w&#xa0;pikselach, przy czym pole ma ich 16.</translation>
    </message>
    <message>
        <source>‹ &amp;All Levels</source>
        <translation>‹ &amp;Wszystkie poziomy</translation>
    </message>
    <message>
        <source>Back to all levels</source>
        <translation>Wróć do wszystkich poziomów</translation>
    </message>
    <message>
        <source>Count ass&amp;isted games</source>
        <translation>W&amp;liczaj gry z pomocą</translation>
    </message>
    <message>
        <source>Played here</source>
        <translation>Rozegrane tutaj</translation>
    </message>
    <message>
        <source>Imported replays</source>
        <translation>Zaimportowane powtórki</translation>
    </message>
    <message>
        <source>&amp;No-flag games only</source>
        <translation>Tylko gry bez &amp;flag</translation>
    </message>
    <message>
        <source>Games in which no mine was ever flagged.</source>
        <translation>Gry, w&#xa0;których nie oflagowano żadnej miny.</translation>
    </message>
    <message>
        <source>S&amp;how:</source>
        <translation>&amp;Pokaż:</translation>
    </message>
    <message>
        <source>&amp;Games:</source>
        <translation>&amp;Gry:</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Wszystkie poziomy</translation>
    </message>
</context>
<context>
    <name>FiguresPanel</name>
    <message>
        <source>Speed Figures</source>
        <translation>Wskaźniki szybkości</translation>
    </message>
    <message>
        <source>Shown after the game</source>
        <translation>Widoczne po grze</translation>
    </message>
    <message>
        <source>none</source>
        <comment>a figure that is missing</comment>
        <translation>brak</translation>
    </message>
    <message>
        <source>{done} / {all}</source>
        <translation>{done} / {all}</translation>
    </message>
    <message>
        <source>{done} of {all}</source>
        <translation>{done} z {all}</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>All files</source>
        <translation>Wszystkie pliki</translation>
    </message>
    <message>
        <source>Replays, boards and screenshots</source>
        <translation>Powtórki, plansze i zrzuty ekranu</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otwórz</translation>
    </message>
    <message>
        <source>Choose the Folder of Your Replays</source>
        <translation>Wybierz folder ze swoimi powtórkami</translation>
    </message>
    <message>
        <source>Mine Hunter replay</source>
        <translation>Powtórka Mine Hunter</translation>
    </message>
    <message>
        <source>EVF, for replay viewers</source>
        <translation>EVF, do odtwarzaczy powtórek</translation>
    </message>
    <message>
        <source>RAWVF, as text</source>
        <translation>RAWVF, jako tekst</translation>
    </message>
    <message>
        <source>The board alone</source>
        <translation>Sama plansza</translation>
    </message>
    <message>
        <source>Save Replay or Board</source>
        <translation>Zapisz powtórkę lub planszę</translation>
    </message>
    <message numerus="yes">
        <source>This is the first of %n board(s).</source>
        <translation>
            <numerusform>To pierwsza z&#xa0;%n planszy.</numerusform>
            <numerusform>To pierwsza z&#xa0;%n plansz.</numerusform>
            <numerusform>To pierwsza z&#xa0;%n plansz.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved “{file}”.</source>
        <translation>Zapisano „{file}”.</translation>
    </message>
</context>
<context>
    <name>FileWriter</name>
    <message>
        <source>Stopped. Nothing was changed.</source>
        <translation>Przerwano. Niczego nie zmieniono.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>That is not the name of a file.</source>
        <translation>To nie jest nazwa pliku.</translation>
    </message>
    <message>
        <source>It is not a regular file.</source>
        <translation>To nie jest zwykły plik.</translation>
    </message>
    <message>
        <source>“{file}” cannot be written. {cause}</source>
        <translation>Nie można zapisać „{file}”. {cause}</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Dysk jest pełny.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Nie ma takiego pliku ani folderu.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>Plik lub jego folder jest tylko do odczytu.</translation>
    </message>
    <message>
        <source>It is in use: another program has it open.</source>
        <translation>Plik jest otwarty w&#xa0;innym programie.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>To jest folder.</translation>
    </message>
    <message>
        <source>It is in use: another program has locked it.</source>
        <translation>Plik jest zablokowany przez inny program.</translation>
    </message>
    <message>
        <source>Its disk cannot lock files.</source>
        <translation>Ten dysk nie obsługuje blokowania plików.</translation>
    </message>
    <message>
        <source>{reason}.</source>
        <comment>the system&apos;s words for an error</comment>
        <translation>{reason}.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Brak zawartości.</translation>
    </message>
    <message>
        <source>It is over the limit of {size} MB.</source>
        <translation>Rozmiar przekracza limit {size} MB.</translation>
    </message>
    <message>
        <source>It is not a replay ({replays}) or a board (.mbf, .abf, .board, hex, a link, or rows of * and .).</source>
        <translation>To nie jest powtórka ({replays}) ani plansza (.mbf, .abf, .board, zapis szesnastkowy, link lub wiersze znaków * i&#xa0;.).</translation>
    </message>
    <message>
        <source>A position is rows of dots, F and numbers. A board is a challenge&apos;s line, rows of * with dots or numbers, .board text, a PTTACG link, or an .mbf file in hex.</source>
        <translation>Pozycja to wiersze kropek, liter F i cyfr. Plansza to linijka z wyzwaniem, wiersze * z kropkami lub cyframi, tekst .board, link PTTACG lub plik .mbf zapisany szesnastkowo.</translation>
    </message>
    <message>
        <source>The formats that can be written are {formats}.</source>
        <translation>Dostępne formaty zapisu: {formats}.</translation>
    </message>
    <message>
        <source>A board has no moves, so it can be written only as .mbf.</source>
        <translation>Plansza nie zawiera ruchów, więc można ją zapisać tylko jako .mbf.</translation>
    </message>
    <message>
        <source>It could not have been opened again. {cause}</source>
        <translation>Nie dałoby się tego później otworzyć. {cause}</translation>
    </message>
    <message>
        <source>“{file}” cannot be opened. {cause}</source>
        <translation>Nie można otworzyć „{file}”. {cause}</translation>
    </message>
    <message>
        <source>The pasted text cannot be opened. {cause}</source>
        <translation>Nie można otworzyć wklejonego tekstu. {cause}</translation>
    </message>
    <message>
        <source>“{file}” was not written. {cause}</source>
        <translation>Nie zapisano „{file}”. {cause}</translation>
    </message>
    <message>
        <source>It is a {program} replay ({extension}), a format that is not read yet.</source>
        <translation>To powtórka z&#xa0;programu {program} ({extension}), a&#xa0;ten format nie jest jeszcze obsługiwany.</translation>
    </message>
    <message>
        <source>It has no [real] section, so it does not say where the mines are.</source>
        <translation>Brak sekcji [real], więc nie wiadomo, gdzie są miny.</translation>
    </message>
    <message>
        <source>It stops at the game’s first ending, since that format cannot hold Undo.</source>
        <translation>Zapis urywa się na pierwszym zakończeniu gry, bo ten format nie obsługuje cofania.</translation>
    </message>
    <message>
        <source>Its question marks are left out.</source>
        <translation>Pominięto znaki zapytania.</translation>
    </message>
    <message>
        <source>Each flag that a number placed is written as a click of its own.</source>
        <translation>Każda flaga postawiona przez cyfrę jest zapisywana jako osobne kliknięcie.</translation>
    </message>
    <message>
        <source>That format cannot hold a move that Undo took back, but .mhreplay can.</source>
        <translation>W&#xa0;tym formacie nie da się zapisać cofniętego ruchu, ale w&#xa0;.mhreplay tak.</translation>
    </message>
    <message>
        <source>No square was opened, so there is no game to write.</source>
        <translation>Nie odkryto żadnego pola, więc nie ma czego zapisać.</translation>
    </message>
    <message>
        <source>That format cannot hold a game of over ten days, but .mhreplay can.</source>
        <translation>W&#xa0;tym formacie nie da się zapisać gry dłuższej niż dziesięć dni, ale w&#xa0;.mhreplay tak.</translation>
    </message>
    <message>
        <source>Line {line} is not a whole board in JSON.</source>
        <translation>Wiersz {line} nie jest pełną planszą w&#xa0;formacie JSON.</translation>
    </message>
    <message>
        <source>“{word}”, after byte {number}, is not a pair of hex digits.</source>
        <translation>„{word}” po bajcie {number} nie jest parą cyfr szesnastkowych.</translation>
    </message>
    <message numerus="yes">
        <source>It is cut off, or is no board: it lists {listed} of %n mine(s).</source>
        <translation>
            <numerusform>Dane są ucięte albo to nie plansza: podano {listed} z&#xa0;%n miny.</numerusform>
            <numerusform>Dane są ucięte albo to nie plansza: podano {listed} z&#xa0;%n min.</numerusform>
            <numerusform>Dane są ucięte albo to nie plansza: podano {listed} z&#xa0;%n min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It goes on after its %n mine(s), so it is no board.</source>
        <translation>
            <numerusform>Po %n minie są jeszcze dalsze dane, więc to nie plansza.</numerusform>
            <numerusform>Po %n minach są jeszcze dalsze dane, więc to nie plansza.</numerusform>
            <numerusform>Po %n minach są jeszcze dalsze dane, więc to nie plansza.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its game was never started, so it has no board.</source>
        <translation>Tej gry nie rozpoczęto, więc nie ma planszy.</translation>
    </message>
    <message>
        <source>It is damaged: its moves go back in time.</source>
        <translation>Dane są uszkodzone: ruchy cofają się w&#xa0;czasie.</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} squares taken back by Undo.</source>
        <translation>Przekroczono limit cofniętych pól ({limit}).</translation>
    </message>
    <message>
        <source>It was played in the mode “{mode}”, whose rules are not this game’s.</source>
        <translation>Grę rozegrano w&#xa0;trybie „{mode}”, który ma inne zasady.</translation>
    </message>
    <message>
        <source>Its clicks do not lead to the result that it records.</source>
        <translation>Zapisane kliknięcia nie prowadzą do podanego wyniku.</translation>
    </message>
    <message>
        <source>It is too long for a board, which has up to {limit} squares a side.</source>
        <translation>Za dużo danych jak na planszę, której bok ma najwyżej {limit} pól.</translation>
    </message>
    <message>
        <source>Its board is {rows}×{columns}; boards go from 1 to {limit} squares a side.</source>
        <translation>Plansza ma wymiary {rows}×{columns}, a&#xa0;bok może mieć od 1 do {limit} pól.</translation>
    </message>
    <message>
        <source>It gives its number of rows as {stated}, but it has {found}.</source>
        <translation>Podana liczba wierszy to {stated}, a&#xa0;rzeczywista to {found}.</translation>
    </message>
    <message>
        <source>It gives its number of columns as {stated}, but it has {found}.</source>
        <translation>Podana liczba kolumn to {stated}, a&#xa0;rzeczywista to {found}.</translation>
    </message>
    <message>
        <source>It gives its number of mines as {stated}, but it has {found}.</source>
        <translation>Podana liczba min to {stated}, a&#xa0;rzeczywista to {found}.</translation>
    </message>
    <message>
        <source>Its mine at row {row}, column {column} (from 0) is off the board.</source>
        <translation>Mina w&#xa0;wierszu {row}, kolumnie {column} (licząc od 0) leży poza planszą.</translation>
    </message>
    <message>
        <source>It has two mines at row {row}, column {column} (from 0).</source>
        <translation>W&#xa0;wierszu {row}, kolumnie {column} (licząc od 0) są dwie miny.</translation>
    </message>
    <message>
        <source>A board needs at least one mine and one safe square.</source>
        <translation>Plansza musi mieć co najmniej jedną minę i&#xa0;jedno bezpieczne pole.</translation>
    </message>
    <message>
        <source>Line {line} has {symbol} at character {character}, but a square is 0-8 or - if open, or . F or ? if covered.</source>
        <translation>W&#xa0;wierszu {line} znak nr {character} to {symbol}, a&#xa0;pole odkryte to 0-8 lub -, zakryte zaś to kropka, F lub ?.</translation>
    </message>
    <message>
        <source>Line {line} should give the mines as a whole number, as in “Mines: 40”.</source>
        <translation>Wiersz {line} powinien podawać całkowitą liczbę min, np. „Mines: 40”.</translation>
    </message>
    <message>
        <source>Line {line} should list cut edges from: top, bottom, left, right.</source>
        <translation>Wiersz {line} powinien wymieniać ucięte brzegi spośród: top, bottom, left, right.</translation>
    </message>
    <message>
        <source>Line {line} should list flags by row and column from 0, as in “Supposed: 2,3”.</source>
        <translation>Wiersz {line} powinien podawać wiersze i&#xa0;kolumny flag, licząc od 0, np. „Supposed: 2,3”.</translation>
    </message>
    <message>
        <source>It is not text in UTF-8 or UTF-16.</source>
        <translation>To nie jest tekst w&#xa0;kodowaniu UTF-8 ani UTF-16.</translation>
    </message>
    <message numerus="yes">
        <source>Line {line} has %n square(s), but the first row has {width}.</source>
        <translation>
            <numerusform>Wiersz {line} ma %n pole, a&#xa0;pierwszy wiersz planszy ma ich {width}.</numerusform>
            <numerusform>Wiersz {line} ma %n pola, a&#xa0;pierwszy wiersz planszy ma ich {width}.</numerusform>
            <numerusform>Wiersz {line} ma %n pól, a&#xa0;pierwszy wiersz planszy ma ich {width}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The link’s size, “b={size}”, is not 1, 2, 3, or a width and a height.</source>
        <translation>Rozmiar w&#xa0;linku, „b={size}”, to nie 1, 2, 3 ani szerokość i&#xa0;wysokość.</translation>
    </message>
    <message>
        <source>The link’s mines, after “m=”, should be {count} of the characters 0 to 9 and a to v.</source>
        <translation>Miny w&#xa0;linku, po „m=”, powinny być ciągiem znaków od 0 do 9 i&#xa0;od a&#xa0;do v o&#xa0;długości {count}.</translation>
    </message>
    <message>
        <source>The board’s code was cut short: after “m=” it has {found} characters of {count}.</source>
        <translation>Kod planszy jest ucięty: liczba znaków po „m=” to {found} zamiast {count}.</translation>
    </message>
    <message>
        <source>It has no board, which is rows of 0 and *.</source>
        <translation>Brak planszy, czyli wierszy znaków 0 i&#xa0;*.</translation>
    </message>
    <message>
        <source>Its “{key}” is not a whole number.</source>
        <translation>Wartość „{key}” nie jest liczbą całkowitą.</translation>
    </message>
    <message>
        <source>It is cut off before its end.</source>
        <translation>Plik jest niekompletny.</translation>
    </message>
    <message>
        <source>It is damaged at line {line}.</source>
        <translation>Dane są uszkodzone w&#xa0;wierszu {line}.</translation>
    </message>
    <message>
        <source>It is a replay, not a game in progress.</source>
        <translation>To powtórka, a nie trwająca gra.</translation>
    </message>
    <message>
        <source>It is from a newer version of Mine Hunter.</source>
        <translation>Dane pochodzą z&#xa0;nowszej wersji Mine Hunter.</translation>
    </message>
    <message>
        <source>Its first line is not that of a Mine Hunter game.</source>
        <translation>Pierwszy wiersz nie pasuje do zapisu gry Mine Hunter.</translation>
    </message>
    <message>
        <source>It opens squares but holds no mines.</source>
        <translation>Zapis odkrywa pola, ale nie zawiera min.</translation>
    </message>
    <message>
        <source>It is damaged, or is not in the {format} format.</source>
        <translation>Dane są uszkodzone lub nie są w&#xa0;formacie {format}.</translation>
    </message>
    <message>
        <source>It is in version {version} of the {format} format, which is not read yet.</source>
        <translation>To wersja {version} formatu {format}, jeszcze nieobsługiwana.</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} moves.</source>
        <translation>Przekroczono limit ruchów ({limit}).</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} events.</source>
        <translation>Przekroczono limit zdarzeń ({limit}).</translation>
    </message>
    <message>
        <source>Square {place} of line {line} shows {said}, but its mines make it {number}.</source>
        <translation>Pole {place} w&#xa0;wierszu {line} to {said}, ale z&#xa0;układu min wynika {number}.</translation>
    </message>
    <message numerus="yes">
        <source>The heading at line {line} is for %n row(s), not {rows}.</source>
        <translation>
            <numerusform>Nagłówek w&#xa0;wierszu {line} zapowiada %n wiersz, a&#xa0;nie {rows}.</numerusform>
            <numerusform>Nagłówek w&#xa0;wierszu {line} zapowiada %n wiersze, a&#xa0;nie {rows}.</numerusform>
            <numerusform>Nagłówek w&#xa0;wierszu {line} zapowiada %n wierszy, a&#xa0;nie {rows}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line {line} has {symbol}, but a square is * for a mine, or else . or its number.</source>
        <translation>W&#xa0;wierszu {line} jest {symbol}, a&#xa0;pole to * (mina), kropka lub jego cyfra.</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <translation>{file}: {cause}</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Otwórz…</translation>
    </message>
    <message>
        <source>Pas&amp;te Board, Position or Screenshot</source>
        <translation>&amp;Wklej planszę, pozycję lub zrzut ekranu</translation>
    </message>
    <message>
        <source>S&amp;ave Replay or Board…</source>
        <translation>&amp;Zapisz powtórkę lub planszę…</translation>
    </message>
    <message>
        <source>&amp;Import My Replays…</source>
        <translation>&amp;Importuj moje powtórki…</translation>
    </message>
</context>
<context>
    <name>FirstSteps</name>
    <message>
        <source>Open every square that has no mine</source>
        <translation>Odkryj wszystkie pola bez min</translation>
    </message>
    <message>
        <source>A number counts mines</source>
        <translation>Cyfra to liczba min wokół</translation>
    </message>
    <message>
        <source>A square touches up to eight others, corners included. The circled 1 says that exactly one of its eight is a mine. A blank touches none, so its neighbours opened by themselves.</source>
        <translation>Pole ma do ośmiu sąsiadów, także po skosie. Jedynka w&#xa0;kółku mówi, że dokładnie jeden z&#xa0;nich kryje minę. Wokół pustego pola min nie ma, więc sąsiednie pola odkryły się same.</translation>
    </message>
    <message>
        <source>Find a mine</source>
        <translation>Znajdź minę</translation>
    </message>
    <message>
        <source>Find a safe square</source>
        <translation>Znajdź bezpieczne pole</translation>
    </message>
    <message>
        <source>This 1 touches your flag, so it has its one mine. Its other covered square is safe.</source>
        <translation>Ta jedynka sąsiaduje z&#xa0;twoją flagą, więc ma już swoją minę. Drugie zakryte pole obok niej jest bezpieczne.</translation>
    </message>
    <message>
        <source>Find two mines</source>
        <translation>Znajdź dwie miny</translation>
    </message>
    <message>
        <source>The circled 2 touches only two covered squares, so flag both. Unmarked, above the board, counts the mines that have no flag yet.</source>
        <translation>Dwójka w&#xa0;kółku ma wokół tylko dwa zakryte pola, więc oflaguj oba. Licznik „Pozostało” nad planszą pokazuje, ile min zostało do oflagowania.</translation>
    </message>
    <message>
        <source>Examine a number</source>
        <translation>Odkryj wokół cyfry</translation>
    </message>
    <message>
        <source>This 2 has both its flags, so its other squares are safe. Opening them at once is called Examine.</source>
        <translation>Ta dwójka ma już obie flagi, więc reszta jej pól jest bezpieczna. Odkryjesz je naraz: ten ruch to „odkrywanie wokół”.</translation>
    </message>
    <message>
        <source>Finish the board</source>
        <translation>Dokończ planszę</translation>
    </message>
    <message>
        <source>Go on in the same way: flag what must be a mine, and open what must be safe. If you are stuck, choose Hint.</source>
        <translation>Graj tak dalej: flaguj wykryte miny i odkrywaj pola, które na pewno są bezpieczne. Jeśli utkniesz, wybierz „Podpowiedź”.</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Wygrana!</translation>
    </message>
    <message>
        <source>Only one square around the circled 1 is still covered, so that must be its mine. Put a flag on it, as a reminder. Flagging it again takes the flag off.</source>
        <translation>Wokół jedynki w kółku zostało tylko jedno zakryte pole, więc musi tam być mina. Postaw tam flagę, aby o niej pamiętać. Ponowne oflagowanie ją zdejmuje.</translation>
    </message>
    <message>
        <source>That is the whole game. Now and then nothing is certain, and you must guess. Play a real game now, or go on to the next lesson.</source>
        <translation>To już cała gra. Czasem nic nie jest pewne i trzeba zgadywać. Zagraj teraz naprawdę albo przejdź do następnej lekcji.</translation>
    </message>
    <message>
        <source>Seven mines are hidden on this board. Begin at the start sign: that square is safe.</source>
        <translation>Na tej planszy kryje się siedem min. Zacznij od znaku startu: to pole jest bezpieczne.</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>Pierwsze kroki</translation>
    </message>
    <message>
        <source>First Steps · {step} of {steps}</source>
        <translation>Pierwsze kroki · {step} z {steps}</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Not that square yet</source>
        <translation>Jeszcze nie to pole</translation>
    </message>
    <message>
        <source>That is a mine: opening it would lose a game</source>
        <translation>To mina! W zwykłej grze to przegrana</translation>
    </message>
    <message>
        <source>That square has no mine, so it needs no flag</source>
        <translation>Tu nie ma miny, więc flaga jest zbędna</translation>
    </message>
    <message>
        <source>This time, Examine the 2 instead</source>
        <translation>Tym razem odkryj wokół dwójki</translation>
    </message>
</context>
<context>
    <name>FlagMode</name>
    <message>
        <source>Flag mode is on: a click or a tap flags, and a long press opens.</source>
        <translation>Tryb flag włączony: kliknięcie lub stuknięcie stawia flagę, a&#xa0;przytrzymanie odkrywa.</translation>
    </message>
    <message>
        <source>Flag mode is off.</source>
        <translation>Tryb flag wyłączony.</translation>
    </message>
    <message>
        <source>Fla&amp;g Mode</source>
        <translation>Tryb &amp;flag</translation>
    </message>
</context>
<context>
    <name>Foreground</name>
    <message>
        <source>Opening…</source>
        <translation>Otwieranie…</translation>
    </message>
</context>
<context>
    <name>GameKeeper</name>
    <message>
        <source>{reason} You can play on, but your games may not be kept.</source>
        <translation>{reason} Możesz grać dalej, ale twoje gry mogą się nie zapisać.</translation>
    </message>
</context>
<context>
    <name>GameList</name>
    <message>
        <source>Won</source>
        <translation>Wygrana</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Przegrana</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Porzucona</translation>
    </message>
    <message>
        <source>{solved} of {all}</source>
        <translation>{solved} z {all}</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Poziom</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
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
        <translation>Wydajność</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Gry</translation>
    </message>
    <message>
        <source>Enter opens the replay. Space sorts by the current column.</source>
        <translation>Enter otwiera powtórkę. Spacja sortuje według bieżącej kolumny.</translation>
    </message>
</context>
<context>
    <name>GameStatus</name>
    <message>
        <source>Tap the board to continue.</source>
        <translation>Stuknij planszę, aby wznowić.</translation>
    </message>
    <message>
        <source>Dealing a board that needs no guess…</source>
        <translation>Losowanie planszy bez zgadywania…</translation>
    </message>
    <message>
        <source>Choose Continue, or press {key}.</source>
        <translation>Wybierz „Wznów” lub użyj klawisza {key}.</translation>
    </message>
    <message>
        <source>Click the board or press {key} to continue.</source>
        <translation>Wznów grę kliknięciem planszy lub klawiszem {key}.</translation>
    </message>
    <message>
        <source>Press {key} to continue.</source>
        <translation>Wznów grę klawiszem {key}.</translation>
    </message>
    <message>
        <source>Statistics counts your win before the Undo.</source>
        <translation>Statystyki liczą twoją wygraną sprzed cofnięcia.</translation>
    </message>
    <message>
        <source>Statistics still counts it as a loss.</source>
        <translation>W statystykach to nadal przegrana.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Cleared with Undo in {time}</source>
        <translation>Ukończono z&#xa0;cofaniem w&#xa0;czasie {time}</translation>
    </message>
    <message>
        <source>You won in {time}</source>
        <translation>Wygrana w czasie {time}</translation>
    </message>
    <message>
        <source>Your first click opens the square with the start sign, which is safe.</source>
        <translation>Pierwsze kliknięcie odkryje bezpieczne pole ze znakiem startu.</translation>
    </message>
    <message>
        <source>Your other game is kept. {key} goes back to it.</source>
        <translation>Twoja druga gra jest zachowana. {key} do niej wraca.</translation>
    </message>
    <message>
        <source>This board&apos;s mines are fixed, so even the first square may be one.</source>
        <translation>Układ min jest tu ustalony, więc nawet pierwsze pole może kryć minę.</translation>
    </message>
    <message>
        <source>The daily board is kept as you left it.</source>
        <translation>Plansza dnia czeka w&#xa0;tym samym stanie.</translation>
    </message>
    <message>
        <source>Until you open a square, Undo ({keys}) goes back to it and rescues your unfinished game ({level}).</source>
        <comment>it is the daily board</comment>
        <translation>Dopóki nie odkryjesz pola, „Cofnij” ({keys}) wraca do niej i&#xa0;ratuje niedokończoną grę ({level}).</translation>
    </message>
    <message>
        <source>Until you open a square, Undo ({keys}) brings back your unfinished game ({level}).</source>
        <translation>Dopóki nie odkryjesz pola, „Cofnij” ({keys}) przywraca niedokończoną grę ({level}).</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>Wybuchła mina</translation>
    </message>
</context>
<context>
    <name>Habit</name>
    <message>
        <source>Guessing</source>
        <translation>Zgadywanie</translation>
    </message>
    <message>
        <source>Finding the next move</source>
        <translation>Szukanie ruchu</translation>
    </message>
    <message>
        <source>Wasted clicks</source>
        <translation>Zmarnowane kliknięcia</translation>
    </message>
    <message>
        <source>Take a true 50/50 at once. Otherwise guess only when nothing is safe, and keep the risk low.</source>
        <translation>Przy prawdziwym 50/50 strzelaj od razu. Poza tym zgaduj tylko wtedy, gdy nic nie jest bezpieczne, i wybieraj małe ryzyko.</translation>
    </message>
    <message>
        <source>Examine (chord) a number only when it has all its flags, and something to open.</source>
        <translation>Odkrywaj wokół cyfry (akord) tylko wtedy, gdy ma komplet flag i zostało coś do odkrycia.</translation>
    </message>
    <message>
        <source>Run your eye along the edge of the covered squares, for a number that has all its flags.</source>
        <translation>Przebiegnij wzrokiem brzeg zakrytych pól i&#xa0;poszukaj cyfry, która ma komplet flag.</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Jak grać</translation>
    </message>
    <message>
        <source>&amp;About Mine Hunter</source>
        <translation>&amp;O grze Mine Hunter</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Klawisz</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Działanie</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Nothing is open yet. A corner is a good start: it has the fewest neighbours to work out.</source>
        <translation>Nic jeszcze nie odkryto. Dobrze zacząć od rogu: ma najmniej sąsiadów do rozgryzienia.</translation>
    </message>
    <message>
        <source>This is a 50/50, so you may as well take it now, at square A.</source>
        <translation>To 50/50, więc równie dobrze możesz strzelić od razu, w&#xa0;pole A.</translation>
    </message>
    <message>
        <source>A guess is unavoidable here, so you may as well take it now, at square A (risk: {risk}).</source>
        <translation>Strzał jest tu nieunikniony, więc możesz oddać go od razu, w&#xa0;pole A (ryzyko: {risk}).</translation>
    </message>
    <message>
        <source>Nothing is left to find: every safe square is open.</source>
        <translation>Nie ma już czego szukać: wszystkie bezpieczne pola są odkryte.</translation>
    </message>
    <message>
        <source>No square is certainly safe, and this flag is unproven. Its square is the best guess, with a risk of {risk}.</source>
        <translation>Żadne pole nie jest na pewno bezpieczne, a&#xa0;ta flaga jest niepewna. Pole pod nią to najlepszy strzał: ryzyko wynosi {risk}.</translation>
    </message>
    <message>
        <source>No square is certainly safe. This is the best guess: its risk of a mine is {risk}.</source>
        <translation>Żadne pole nie jest na pewno bezpieczne. To najlepszy strzał: ryzyko miny wynosi {risk}.</translation>
    </message>
    <message>
        <source>No square is certainly safe. This is the best guess: its risk is {risk}, and the safest square ({lowest}) is likely to tell you less.</source>
        <translation>Żadne pole nie jest na pewno bezpieczne. To najlepszy strzał: ryzyko wynosi {risk}, a&#xa0;najbezpieczniejsze pole ({lowest}) zapewne powie ci mniej.</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Podpowiedź</translation>
    </message>
    <message>
        <source>Odds of &amp;a Mine</source>
        <translation>Podgląd &amp;ryzyka</translation>
    </message>
    <message>
        <source>Go back in a proof</source>
        <translation>Poprzedni krok uzasadnienia</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>The history “{path}” is from a newer version of Mine Hunter, and was left alone.</source>
        <translation>Historia „{path}” pochodzi z&#xa0;nowszej wersji Mine Hunter i&#xa0;pozostała bez zmian.</translation>
    </message>
    <message>
        <source>The history was damaged, so a new one was begun. The old one is now “{path}”.</source>
        <translation>Historia była uszkodzona, więc założono nową. Stara to teraz „{path}”.</translation>
    </message>
    <message>
        <source>The history “{path}” is damaged.</source>
        <translation>Historia „{path}” jest uszkodzona.</translation>
    </message>
    <message>
        <source>The history “{path}” cannot be upgraded, and was left alone. {cause}</source>
        <translation>Nie można uaktualnić historii „{path}”, więc pozostała bez zmian. {cause}</translation>
    </message>
    <message>
        <source>The history “{path}” cannot be used. {cause}</source>
        <translation>Nie można użyć historii „{path}”. {cause}</translation>
    </message>
    <message>
        <source>The history&apos;s copy of this game is damaged.</source>
        <translation>Zapis tej gry w&#xa0;historii jest uszkodzony.</translation>
    </message>
</context>
<context>
    <name>HistoryCommands</name>
    <message>
        <source>The export failed. {cause}</source>
        <translation>Eksport się nie udał. {cause}</translation>
    </message>
    <message>
        <source>Nothing was cleared. {cause}</source>
        <translation>Niczego nie usunięto. {cause}</translation>
    </message>
    <message>
        <source>Export History</source>
        <translation>Eksportuj historię</translation>
    </message>
    <message>
        <source>Spreadsheet tables</source>
        <translation>Arkusze kalkulacyjne</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s) to “{file}”.</source>
        <translation>
            <numerusform>Wyeksportowano %n grę do „{file}”.</numerusform>
            <numerusform>Wyeksportowano %n gry do „{file}”.</numerusform>
            <numerusform>Wyeksportowano %n gier do „{file}”.</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Eksportowanie…</translation>
    </message>
    <message>
        <source>Clear History</source>
        <translation>Wyczyść historię</translation>
    </message>
    <message>
        <source>Clear the history of every level?</source>
        <translation>Wyczyścić historię wszystkich poziomów?</translation>
    </message>
    <message>
        <source>Its statistics and replays will be gone for good. Best Times stay.</source>
        <translation>Statystyki i&#xa0;powtórki znikną bezpowrotnie. Najlepsze czasy zostaną.</translation>
    </message>
    <message>
        <source>C&amp;lear History</source>
        <translation>&amp;Wyczyść historię</translation>
    </message>
    <message>
        <source>The history was cleared.</source>
        <translation>Historia została wyczyszczona.</translation>
    </message>
    <message>
        <source>Clearing…</source>
        <translation>Czyszczenie…</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>There are over {limit} replays here. Import a folder of them at a time.</source>
        <translation>Jest tu ponad {limit} powtórek. Importuj je po jednym folderze.</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(bez imienia)</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n replay(s) by other players.</source>
        <translation>
            <numerusform>Pominięto %n powtórkę innego gracza.</numerusform>
            <numerusform>Pominięto %n powtórki innych graczy.</numerusform>
            <numerusform>Pominięto %n powtórek innych graczy.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n file(s) of other kinds.</source>
        <translation>
            <numerusform>Pominięto %n plik innego typu.</numerusform>
            <numerusform>Pominięto %n pliki innych typów.</numerusform>
            <numerusform>Pominięto %n plików innych typów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n file(s) that could not be read:</source>
        <translation>
            <numerusform>Pominięto %n plik, którego nie udało się odczytać:</numerusform>
            <numerusform>Pominięto %n pliki, których nie udało się odczytać:</numerusform>
            <numerusform>Pominięto %n plików, których nie udało się odczytać:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n duplicate game(s).</source>
        <translation>
            <numerusform>Pominięto %n zduplikowaną grę.</numerusform>
            <numerusform>Pominięto %n zduplikowane gry.</numerusform>
            <numerusform>Pominięto %n zduplikowanych gier.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{done} of %n file(s)</source>
        <translation>
            <numerusform>{done} z&#xa0;%n pliku</numerusform>
            <numerusform>{done} z&#xa0;%n plików</numerusform>
            <numerusform>{done} z&#xa0;%n plików</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} — %n replay(s)</source>
        <translation>
            <numerusform>{name} – %n powtórka</numerusform>
            <numerusform>{name} – %n powtórki</numerusform>
            <numerusform>{name} – %n powtórek</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Import %n Replay(s)</source>
        <translation>
            <numerusform>Importuj %n powtórkę</numerusform>
            <numerusform>Importuj %n powtórki</numerusform>
            <numerusform>Importuj %n powtórek</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n game(s)</source>
        <translation>
            <numerusform>Zaimportowano %n grę</numerusform>
            <numerusform>Zaimportowano %n gry</numerusform>
            <numerusform>Zaimportowano %n gier</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <comment>files</comment>
        <translation>
            <numerusform>I jeszcze %n.</numerusform>
            <numerusform>I jeszcze %n.</numerusform>
            <numerusform>I jeszcze %n.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import My Replays</source>
        <translation>Importuj moje powtórki</translation>
    </message>
    <message>
        <source>Files that could not be read</source>
        <translation>Pliki, których nie udało się odczytać</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Postęp</translation>
    </message>
    <message>
        <source>Looking for replays…</source>
        <translation>Szukanie powtórek…</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Wczytywanie historii…</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>Wszyscy</translation>
    </message>
    <message>
        <source>Only replays under the ticked names come in. They count in Statistics, and never in Best Times.</source>
        <translation>Import obejmie tylko powtórki zaznaczonych graczy. Trafią do statystyk, ale nigdy do najlepszych czasów.</translation>
    </message>
    <message>
        <source>Which of these names are yours?</source>
        <translation>Które z tych imion są twoje?</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importuj</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importowanie…</translation>
    </message>
    <message>
        <source>It was stopped before the end. Importing again adds only the rest.</source>
        <translation>Import przerwano przed końcem. Ponowny import doda tylko resztę.</translation>
    </message>
    <message>
        <source>No replays were found</source>
        <translation>Nie znaleziono powtórek</translation>
    </message>
    <message>
        <source>They are files that end in {kinds}.</source>
        <translation>To pliki z rozszerzeniami {kinds}.</translation>
    </message>
</context>
<context>
    <name>KeyDialog</name>
    <message>
        <source>Press the new key for “{command}”.</source>
        <translation>Naciśnij nowy klawisz dla polecenia „{command}”.</translation>
    </message>
    <message>
        <source>You can hold other keys with it, such as Shift.</source>
        <translation>Możesz przy tym trzymać inne klawisze, na przykład Shift.</translation>
    </message>
    <message>
        <source>Use It Here</source>
        <translation>Użyj tutaj</translation>
    </message>
    <message>
        <source>{key} is already the key for “{command}”.</source>
        <translation>Klawisz {key} należy już do polecenia „{command}”.</translation>
    </message>
    <message>
        <source>If you use it here, that command loses it.</source>
        <translation>Jeśli użyjesz go tutaj, tamto polecenie go straci.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>The settings give {key} to both “{first}” and “{second}”. Only the first has it.</source>
        <translation>Ustawienia przypisują klawisz {key} do dwóch poleceń: „{first}” i&#xa0;„{second}”. Ma go tylko pierwsze.</translation>
    </message>
    <message>
        <source>Tab is kept for moving between buttons.</source>
        <translation>Tab jest zarezerwowany do przechodzenia między przyciskami.</translation>
    </message>
    <message>
        <source>Alt with a letter is kept for the menus.</source>
        <translation>Alt z&#xa0;literą jest zarezerwowany dla menu.</translation>
    </message>
    <message>
        <source>That key cannot be used.</source>
        <translation>Tego klawisza nie można użyć.</translation>
    </message>
</context>
<context>
    <name>KeysSection</name>
    <message>
        <source>Keys</source>
        <translation>Klawisze</translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translation>Polecenia i&#xa0;ich klawisze</translation>
    </message>
    <message>
        <source>&amp;Find:</source>
        <translation>&amp;Szukaj:</translation>
    </message>
    <message>
        <source>Restore &amp;Defaults</source>
        <translation>Przywróć &amp;domyślne</translation>
    </message>
    <message>
        <source>&amp;Change Key…</source>
        <translation>&amp;Zmień…</translation>
    </message>
    <message>
        <source>&amp;Add Key…</source>
        <translation>D&amp;odaj…</translation>
    </message>
    <message>
        <source>&amp;No Key</source>
        <translation>&amp;Bez klawisza</translation>
    </message>
    <message>
        <source>“{command}” now has no key.</source>
        <translation>Polecenie „{command}” nie ma teraz klawisza.</translation>
    </message>
    <message>
        <source>Every key is back at its default.</source>
        <translation>Przywrócono wszystkie domyślne klawisze.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Polecenie</translation>
    </message>
</context>
<context>
    <name>LadderPage</name>
    <message>
        <source>Lessons</source>
        <translation>Lekcje</translation>
    </message>
    <message>
        <source>Start the &amp;Drill</source>
        <translation>&amp;Trenuj</translation>
    </message>
    <message>
        <source>Practice &amp;Board</source>
        <translation>&amp;Plansza do ćwiczeń</translation>
    </message>
    <message>
        <source>A whole board that needs this technique, and no guess.</source>
        <translation>Cała plansza bez zgadywania, która wymaga tej techniki.</translation>
    </message>
    <message>
        <source>&amp;Take the Lesson</source>
        <translation>Do &amp;lekcji</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>The language changes when you next start Mine Hunter.</source>
        <translation>Język zmieni się po ponownym uruchomieniu gry.</translation>
    </message>
    <message>
        <source>English</source>
        <comment>the name of your language, in itself, for the list in Preferences</comment>
        <translation>Polski</translation>
    </message>
</context>
<context>
    <name>LanguageChoice</name>
    <message>
        <source>Follow the system</source>
        <translation>Jak w systemie</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Język:</translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message>
        <source>&amp;First Steps</source>
        <translation>&amp;Pierwsze kroki</translation>
    </message>
    <message>
        <source>&amp;Lessons…</source>
        <translation>&amp;Lekcje…</translation>
    </message>
    <message>
        <source>&amp;My Mistakes</source>
        <translation>&amp;Moje błędy</translation>
    </message>
    <message>
        <source>Go on in a lesson, or skip a puzzle</source>
        <translation>Przechodzi dalej w&#xa0;lekcji lub pomija zadanie</translation>
    </message>
    <message>
        <source>Another Board</source>
        <translation>Inna plansza</translation>
    </message>
    <message>
        <source>Practise This</source>
        <translation>Przećwicz to</translation>
    </message>
    <message>
        <source>Take the Lesson</source>
        <translation>Do lekcji</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Next</source>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lekcja</translation>
    </message>
</context>
<context>
    <name>LessonBar</name>
    <message>
        <source>Next Lesson</source>
        <translation>Następna lekcja</translation>
    </message>
    <message>
        <source>Close Lesson</source>
        <translation>Zamknij lekcję</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>a step</comment>
        <translation>Wróć</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Next</source>
        <comment>marks the lesson to take next</comment>
        <translation>Następna</translation>
    </message>
    <message>
        <source>{title}, learned</source>
        <translation>{title}, zaliczona</translation>
    </message>
    <message numerus="yes">
        <source>{title}, next, {done} of %n puzzle(s)</source>
        <translation>
            <numerusform>{title}, następna, {done} z&#xa0;%n zadania</numerusform>
            <numerusform>{title}, następna, {done} z&#xa0;%n zadań</numerusform>
            <numerusform>{title}, następna, {done} z&#xa0;%n zadań</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{title}, {done} of %n puzzle(s)</source>
        <translation>
            <numerusform>{title}, {done} z&#xa0;%n zadania</numerusform>
            <numerusform>{title}, {done} z&#xa0;%n zadań</numerusform>
            <numerusform>{title}, {done} z&#xa0;%n zadań</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{learned} of %n lesson(s) learned</source>
        <translation>
            <numerusform>Zaliczono {learned} z %n lekcji</numerusform>
            <numerusform>Zaliczono {learned} z %n lekcji</numerusform>
            <numerusform>Zaliczono {learned} z %n lekcji</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A lesson is learned after %n puzzle(s) with no mistake or hint.</source>
        <translation>
            <numerusform>Aby zaliczyć lekcję, rozwiąż %n zadanie bez błędu i podpowiedzi.</numerusform>
            <numerusform>Aby zaliczyć lekcję, rozwiąż %n zadania bez błędu i podpowiedzi.</numerusform>
            <numerusform>Aby zaliczyć lekcję, rozwiąż %n zadań bez błędu i podpowiedzi.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have learned every lesson. Practise any of them again.</source>
        <translation>Wszystkie lekcje zaliczone. Każdą możesz przećwiczyć ponownie.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lekcje</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>{text} is not a level: use easy, beginner, intermediate, medium, expert, hard, or ROWSxCOLUMNS/MINES with 2-36 rows, 10-54 columns and from 1 mine to 75% of the squares</source>
        <translation>{text} to nie poziom: podaj easy, beginner, intermediate, medium, expert, hard albo WIERSZExKOLUMNY/MINY (2-36 wierszy, 10-54 kolumn, od 1 miny do 75% pól)</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Łatwy</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Początkujący</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Zaawansowany</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Ekspert</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Własny</translation>
    </message>
    <message numerus="yes">
        <source>{rows} × {columns}, %n mine(s)</source>
        <translation>
            <numerusform>{rows} × {columns}, miny: %n</numerusform>
            <numerusform>{rows} × {columns}, miny: %n</numerusform>
            <numerusform>{rows} × {columns}, miny: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>{level}, no-guess</source>
        <translation>{level}, bez zgadywania</translation>
    </message>
</context>
<context>
    <name>LevelList</name>
    <message>
        <source>Your own size and number of mines</source>
        <translation>Własny rozmiar i liczba min</translation>
    </message>
    <message>
        <source>Logic alone always wins</source>
        <translation>Zawsze wystarczy logika</translation>
    </message>
</context>
<context>
    <name>LevelPicker</name>
    <message>
        <source>The gentlest, with few mines</source>
        <translation>Najłagodniejszy, mało min</translation>
    </message>
    <message>
        <source>Longer, and patterns matter</source>
        <translation>Dłuższy, przydają się schematy</translation>
    </message>
    <message>
        <source>Crowded, and often needs a guess</source>
        <translation>Gęsto od min, często trzeba zgadywać</translation>
    </message>
    <message>
        <source>Small and quick</source>
        <translation>Mała i szybka plansza</translation>
    </message>
    <message>
        <source>{name} {size}. {note}.</source>
        <comment>a level, its size and how hard it is</comment>
        <translation>{name} {size}. {note}.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Poziom</translation>
    </message>
</context>
<context>
    <name>LevelTable</name>
    <message>
        <source>Details ›</source>
        <translation>Szczegóły ›</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Szczegóły</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Poziom</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Wygrane</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>% wygranych</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Najlepszy czas</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Porażki</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Poziomy</translation>
    </message>
    <message>
        <source>Enter opens a level&apos;s details.</source>
        <translation>Enter otwiera szczegóły poziomu.</translation>
    </message>
</context>
<context>
    <name>LinePlot</name>
    <message>
        <source>Earlier {first}, lately {last}</source>
        <translation>Wcześniej {first}, ostatnio {last}</translation>
    </message>
    <message>
        <source>On average {last}</source>
        <translation>Średnio {last}</translation>
    </message>
</context>
<context>
    <name>MacMenus</name>
    <message>
        <source>Minimize</source>
        <translation>Minimalizuj</translation>
    </message>
    <message>
        <source>Zoom</source>
        <comment>the window</comment>
        <translation>Zmień wielkość</translation>
    </message>
    <message>
        <source>Close Window</source>
        <translation>Zamknij okno</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pauza</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Wznów</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <comment>a replay</comment>
        <translation>&amp;Odtwórz</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nowa</translation>
    </message>
</context>
<context>
    <name>ManualDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Jak grać</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Strony</translation>
    </message>
</context>
<context>
    <name>Marking</name>
    <message>
        <source>The squares with a dashed edge show one way to place the mines that fits every number.</source>
        <translation>Pola z&#xa0;przerywaną obwódką pokazują jeden z&#xa0;układów min zgodnych ze wszystkimi cyframi.</translation>
    </message>
    <message>
        <source>It has a mine at A, which you tried to open. So A is not certain.</source>
        <translation>W&#xa0;tym układzie na polu A, które chcesz odkryć, jest mina. Pole A nie jest więc pewne.</translation>
    </message>
    <message>
        <source>It has no mine at A, which you tried to flag. So A is not certain.</source>
        <translation>W&#xa0;tym układzie na polu A, które chcesz oflagować, nie ma miny. Pole A nie jest więc pewne.</translation>
    </message>
    <message>
        <source>Wrong: that square is safe</source>
        <translation>Błąd: to pole jest bezpieczne</translation>
    </message>
    <message>
        <source>Wrong: that is a mine</source>
        <translation>Błąd: to mina</translation>
    </message>
    <message>
        <source>Wrong: that square could be either</source>
        <translation>Błąd: to pole nie jest pewne</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;This Game</source>
        <translation>&amp;Ta gra</translation>
    </message>
    <message>
        <source>&amp;Files</source>
        <translation>P&amp;liki</translation>
    </message>
    <message>
        <source>For Screen &amp;Readers</source>
        <translation>Dla &amp;czytników ekranu</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Okno</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Gra</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Nauka</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Widok</translation>
    </message>
    <message>
        <source>&amp;Info</source>
        <translation>&amp;Info</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Pomo&amp;c</translation>
    </message>
</context>
<context>
    <name>MomentList</name>
    <message>
        <source>Moments</source>
        <translation>Momenty</translation>
    </message>
    <message>
        <source>Enter opens the replay there.</source>
        <translation>Enter otwiera powtórkę w&#xa0;tym miejscu.</translation>
    </message>
</context>
<context>
    <name>MouseSection</name>
    <message>
        <source>Mouse</source>
        <translation>Mysz</translation>
    </message>
    <message>
        <source>With Shift-click</source>
        <translation>Shift + kliknięcie</translation>
    </message>
    <message>
        <source>With right-click too</source>
        <translation>Także prawym przyciskiem</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nigdy</translation>
    </message>
    <message>
        <source>&amp;Examine with one click</source>
        <translation>&amp;Odkrywaj wokół jednym kliknięciem</translation>
    </message>
    <message>
        <source>Let Examine &amp;flag squares that must all be mines</source>
        <translation>Odkrywanie wokół &amp;flaguje pola, gdy wszystkie są minami</translation>
    </message>
    <message>
        <source>Examine, or a chord, opens the squares around a number that has all its flags. A double-click or both buttons always do it.</source>
        <translation>Odkrywanie wokół, czyli akord, odkrywa pola przy cyfrze, która ma komplet flag. Dwukrotne kliknięcie lub oba przyciski działają zawsze.</translation>
    </message>
    <message>
        <source>&amp;Question marks:</source>
        <translation>&amp;Znaki zapytania:</translation>
    </message>
</context>
<context>
    <name>MyMistakes</name>
    <message>
        <source>My Mistakes</source>
        <translation>Moje błędy</translation>
    </message>
    <message>
        <source>Looking for a mistake…</source>
        <translation>Szukanie błędu…</translation>
    </message>
    <message>
        <source>Nothing to practise</source>
        <translation>Nie ma czego ćwiczyć</translation>
    </message>
    <message>
        <source>You lost here on {day}</source>
        <translation>Twoja przegrana z {day}</translation>
    </message>
    <message>
        <source>You took a needless risk here on {day}</source>
        <translation>Zbędne ryzyko w grze z {day}</translation>
    </message>
    <message>
        <source>Games reviewed: {done} of {games}.</source>
        <translation>Przeanalizowane gry: {done} z&#xa0;{games}.</translation>
    </message>
    <message>
        <source>When you lose a game that logic could have saved, or take a needless risk, that position comes back here as a puzzle.</source>
        <translation>Gdy przegrasz grę, którą mogła uratować logika, albo niepotrzebnie zaryzykujesz, ta pozycja wróci tu jako zadanie.</translation>
    </message>
    <message numerus="yes">
        <source>It will come back in %n day(s), to see that it stuck.</source>
        <translation>
            <numerusform>Wróci za %n dzień, dla utrwalenia.</numerusform>
            <numerusform>Wróci za %n dni, dla utrwalenia.</numerusform>
            <numerusform>Wróci za %n dni, dla utrwalenia.</numerusform>
        </translation>
    </message>
    <message>
        <source>That one will not come back.</source>
        <translation>To zadanie już nie wróci.</translation>
    </message>
    <message>
        <source>It will come back until you solve it without a mistake or a hint.</source>
        <translation>To zadanie będzie wracać, aż rozwiążesz je bez błędu i&#xa0;podpowiedzi.</translation>
    </message>
</context>
<context>
    <name>NameEditor</name>
    <message>
        <source>Name</source>
        <translation>Imię</translation>
    </message>
</context>
<context>
    <name>NextStep</name>
    <message>
        <source>The lesson “{skill}” would have helped there.</source>
        <translation>Tu pomogłaby lekcja „{skill}”.</translation>
    </message>
    <message>
        <source>“{skill}” has caught you out again.</source>
        <translation>Znów ten sam kłopot: „{skill}”.</translation>
    </message>
    <message>
        <source>Time to refresh “{skill}”: one minute.</source>
        <translation>Minuta na przypomnienie: „{skill}”.</translation>
    </message>
    <message>
        <source>Your next lesson is “{skill}”.</source>
        <translation>Twoja następna lekcja to „{skill}”.</translation>
    </message>
    <message>
        <source>Play It</source>
        <comment>a board or a level</comment>
        <translation>Zagraj</translation>
    </message>
    <message>
        <source>New to Minesweeper?</source>
        <translation>Pierwszy raz w&#xa0;Saperze?</translation>
    </message>
    <message>
        <source>Learn to Play in Two Minutes</source>
        <translation>Naucz się grać w dwie minuty</translation>
    </message>
    <message>
        <source>Try that spot again, as a puzzle.</source>
        <translation>Rozwiąż tę pozycję jako zadanie.</translation>
    </message>
    <message>
        <source>Start the Drill</source>
        <translation>Trenuj</translation>
    </message>
    <message numerus="yes">
        <source>Today&apos;s daily board is {level}. Your streak: %n day(s).</source>
        <translation>
            <numerusform>Plansza dnia: {level}. Twoja seria: %n dzień.</numerusform>
            <numerusform>Plansza dnia: {level}. Twoja seria: %n dni.</numerusform>
            <numerusform>Plansza dnia: {level}. Twoja seria: %n dni.</numerusform>
        </translation>
    </message>
    <message>
        <source>Today&apos;s daily board is {level}, and needs no guess.</source>
        <translation>Plansza dnia: {level}, bez zgadywania.</translation>
    </message>
    <message numerus="yes">
        <source>A win on any try keeps your streak of %n day(s).</source>
        <translation>
            <numerusform>Wygrana w&#xa0;dowolnej próbie utrzyma twoją serię (%n dzień).</numerusform>
            <numerusform>Wygrana w&#xa0;dowolnej próbie utrzyma twoją serię (%n dni).</numerusform>
            <numerusform>Wygrana w&#xa0;dowolnej próbie utrzyma twoją serię (%n dni).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Time to try %n old mistake(s) again.</source>
        <translation>
            <numerusform>Czas wrócić do %n dawnego błędu.</numerusform>
            <numerusform>Czas wrócić do %n dawnych błędów.</numerusform>
            <numerusform>Czas wrócić do %n dawnych błędów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won {wins} of your last %n game(s) at this level. Ready for {level}?</source>
        <comment>four or more</comment>
        <translation>
            <numerusform>Wygrane: {wins} z&#xa0;%n ostatniej gry. Czas na poziom {level}?</numerusform>
            <numerusform>Wygrane: {wins} z&#xa0;%n ostatnich gier. Czas na poziom {level}?</numerusform>
            <numerusform>Wygrane: {wins} z&#xa0;%n ostatnich gier. Czas na poziom {level}?</numerusform>
        </translation>
    </message>
    <message>
        <source>This level is hard for now. {level} will teach you faster.</source>
        <translation>Na razie tu trudno. Poziom {level} nauczy cię szybciej.</translation>
    </message>
    <message>
        <source>For a change: a no-guess board that needs “{skill}”.</source>
        <translation>Dla odmiany: plansza bez zgadywania z&#xa0;techniką „{skill}”.</translation>
    </message>
    <message>
        <source>You are getting better at “{skill}”.</source>
        <translation>Coraz lepiej ci idzie: „{skill}”.</translation>
    </message>
    <message>
        <source>See Your Progress</source>
        <translation>Zobacz postępy</translation>
    </message>
</context>
<context>
    <name>Odds</name>
    <message>
        <source>under 1%</source>
        <translation>poniżej 1%</translation>
    </message>
    <message>
        <source>over 99%</source>
        <translation>ponad 99%</translation>
    </message>
</context>
<context>
    <name>Overlay</name>
    <message>
        <source>Shows a step, and why. The game then does not rank.</source>
        <translation>Pokazuje ruch i&#xa0;jego uzasadnienie. Gra nie liczy się wtedy do rankingu.</translation>
    </message>
</context>
<context>
    <name>Package</name>
    <message>
        <source>Minesweeper</source>
        <comment>the kind of game, beside its name in a desktop&apos;s menu</comment>
        <translation>Saper</translation>
    </message>
    <message>
        <source>Clear a minefield by logic</source>
        <comment>a menu&apos;s tooltip and a software centre&apos;s subtitle; no full stop</comment>
        <translation>Rozminuj planszę siłą logiki</translation>
    </message>
    <message>
        <source>minesweeper;mines;puzzle;logic;</source>
        <comment>words that find the game in a desktop&apos;s search, each followed by a semicolon; add any that players use</comment>
        <translation>saper;miny;pole minowe;łamigłówka;logika;logiczna;minesweeper;</translation>
    </message>
    <message>
        <source>Open every square that hides no mine, going by the numbers that count the mines next to them. Mine Hunter is Minesweeper with boards that need no guess, hints that draw their proof, lessons and a daily board.</source>
        <comment>in a software centre; the name Mine Hunter is never translated</comment>
        <translation>Odkryj wszystkie pola bez min, kierując się cyframi, które mówią, ile min jest obok. Mine Hunter to Saper z planszami bez zgadywania, podpowiedziami, które rysują uzasadnienie, lekcjami i planszą dnia.</translation>
    </message>
    <message>
        <source>It saves your game as you play, keeps best times that can be shared, and shows in a replay where the time went. You can play by mouse, touch, keyboard or screen reader.</source>
        <comment>in a software centre, the second paragraph; “it” is Mine Hunter</comment>
        <translation>Gra zapisuje się na bieżąco, prowadzi listę najlepszych czasów, którą można dzielić z innymi, i pokazuje w powtórce, gdzie uciekł czas. Grać można myszą, dotykiem, klawiaturą lub z czytnikiem ekranu.</translation>
    </message>
    <message>
        <source>Mine Hunter replay</source>
        <comment>a type of file, in a file manager</comment>
        <translation>Powtórka Mine Hunter</translation>
    </message>
    <message>
        <source>Minesweeper replay</source>
        <comment>a type of file that other programs write</comment>
        <translation>Powtórka Sapera</translation>
    </message>
    <message>
        <source>Minesweeper board</source>
        <comment>a type of file that holds where the mines are</comment>
        <translation>Plansza Sapera</translation>
    </message>
    <message>
        <source>Mine Hunter needs 64-bit Windows 10 or later.</source>
        <comment>the Windows installer refuses to start</comment>
        <translation>Mine Hunter wymaga 64-bitowego systemu Windows 10 lub nowszego.</translation>
    </message>
    <message>
        <source>Close Mine Hunter first.</source>
        <comment>the installer or uninstaller, above Retry and Cancel</comment>
        <translation>Najpierw zamknij grę Mine Hunter.</translation>
    </message>
    <message>
        <source>Mine Hunter is running.</source>
        <comment>why the installer or uninstaller stopped</comment>
        <translation>Gra Mine Hunter jest uruchomiona.</translation>
    </message>
    <message>
        <source>Mine Hunter will be removed. Your settings, best times and games will be kept.</source>
        <comment>the first page of the Windows uninstaller</comment>
        <translation>Gra Mine Hunter zostanie usunięta. Twoje ustawienia, najlepsze czasy i gry zostaną zachowane.</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>All games</source>
        <translation>Wszystkie gry</translation>
    </message>
    <message>
        <source>No games</source>
        <translation>Brak gier</translation>
    </message>
    <message>
        <source>Won games</source>
        <translation>Wygrane gry</translation>
    </message>
    <message>
        <source>No won games</source>
        <translation>Brak wygranych gier</translation>
    </message>
    <message>
        <source>Lost games</source>
        <translation>Przegrane gry</translation>
    </message>
    <message>
        <source>No lost games</source>
        <translation>Brak przegranych gier</translation>
    </message>
    <message>
        <source>Abandoned games</source>
        <translation>Porzucone gry</translation>
    </message>
    <message>
        <source>No abandoned games</source>
        <translation>Brak porzuconych gier</translation>
    </message>
    <message>
        <source>Best time for each 3BV</source>
        <translation>Najlepszy czas dla każdego 3BV</translation>
    </message>
    <message>
        <source>No unassisted wins</source>
        <translation>Brak wygranych bez pomocy</translation>
    </message>
    <message>
        <source>These times are of assisted wins.</source>
        <translation>To czasy wygranych z pomocą.</translation>
    </message>
    <message numerus="yes">
        <source>Times leave out %n assisted win(s).</source>
        <translation>
            <numerusform>Czasy nie obejmują %n wygranej z&#xa0;pomocą.</numerusform>
            <numerusform>Czasy nie obejmują %n wygranych z&#xa0;pomocą.</numerusform>
            <numerusform>Czasy nie obejmują %n wygranych z&#xa0;pomocą.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Pauses</name>
    <message>
        <source>Too complex to tell</source>
        <translation>Zbyt złożone, by ocenić</translation>
    </message>
    <message>
        <source>Needed: “{technique}”</source>
        <translation>Potrzebne: „{technique}”</translation>
    </message>
    <message>
        <source>Missed: “{technique}”</source>
        <comment>it would have helped, but the player moved on</comment>
        <translation>Przeoczone: „{technique}”</translation>
    </message>
    <message>
        <source>Searching for the next move</source>
        <translation>Szukanie następnego ruchu</translation>
    </message>
    <message>
        <source>Nothing was certain nearby</source>
        <translation>W pobliżu nic nie było pewne</translation>
    </message>
    <message>
        <source>The next move needed the highlighted numbers.</source>
        <translation>Następny ruch wymagał zaznaczonych cyfr.</translation>
    </message>
    <message>
        <source>The highlighted numbers, near the pointer, could have decided a square.</source>
        <translation>Zaznaczone cyfry, blisko wskaźnika, pozwalały rozstrzygnąć jedno z&#xa0;pól.</translation>
    </message>
    <message>
        <source>Nothing hard was left near the pointer: the time went on finding a move.</source>
        <translation>Przy wskaźniku nie zostało nic trudnego: czas zajęło szukanie ruchu.</translation>
    </message>
    <message>
        <source>Nothing was certain about the shaded squares, near the pointer.</source>
        <translation>Na zakreskowanych polach, blisko wskaźnika, nic nie było pewne.</translation>
    </message>
    <message>
        <source>What there was to see</source>
        <translation>Co można było dostrzec</translation>
    </message>
</context>
<context>
    <name>Picks</name>
    <message>
        <source>Nothing is certain. Open the square with the lowest risk.</source>
        <translation>Nic nie jest pewne. Odkryj pole o&#xa0;najmniejszym ryzyku.</translation>
    </message>
    <message>
        <source>Wrong: another square is safer</source>
        <translation>Błąd: inne pole jest bezpieczniejsze</translation>
    </message>
    <message>
        <source>Which is the true 50/50?</source>
        <translation>Gdzie jest prawdziwe 50/50?</translation>
    </message>
    <message>
        <source>No later move can decide one pair of squares. Open either of the two.</source>
        <translation>Jednej pary pól nie rozstrzygnie żaden późniejszy ruch. Odkryj dowolne z&#xa0;tych dwóch.</translation>
    </message>
    <message>
        <source>Wrong: later moves may tell more about that square</source>
        <translation>Błąd: dalsze ruchy mogą wyjaśnić to pole</translation>
    </message>
    <message numerus="yes">
        <source>Of the %n mine(s) left, the numbers account for {held}. The rest lie in the {away} squares that touch no number, so each of those has a risk of {risk}.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>Z&#xa0;%n pozostałej miny na cyfry przypada {held}. Reszta leży na {away} polach, które nie sąsiadują z&#xa0;cyframi, więc ryzyko każdego z&#xa0;nich to {risk}.</numerusform>
            <numerusform>Z %n pozostałych min cyfry wyjaśniają {held}. Reszta leży na {away} polach, które nie sąsiadują z&#xa0;cyframi, więc ryzyko każdego z&#xa0;nich to {risk}.</numerusform>
            <numerusform>Z %n pozostałych min cyfry wyjaśniają {held}. Reszta leży na {away} polach, które nie sąsiadują z&#xa0;cyframi, więc ryzyko każdego z&#xa0;nich to {risk}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the mines: where is it safest?</source>
        <translation>Policz miny: gdzie jest najbezpieczniej?</translation>
    </message>
    <message numerus="yes">
        <source>The mines beside the numbers can lie in %n way(s). Square A has a mine in only {times} of them.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>Miny przy cyfrach mogą leżeć na %n sposób. Pole A ma minę tylko w&#xa0;{times} z&#xa0;nich.</numerusform>
            <numerusform>Miny przy cyfrach mogą leżeć na %n sposoby. Pole A ma minę tylko w&#xa0;{times} z&#xa0;nich.</numerusform>
            <numerusform>Miny przy cyfrach mogą leżeć na %n sposobów. Pole A ma minę tylko w&#xa0;{times} z&#xa0;nich.</numerusform>
        </translation>
    </message>
    <message>
        <source>Which square is safest?</source>
        <translation>Które pole jest najbezpieczniejsze?</translation>
    </message>
    <message>
        <source>Where is the next move?</source>
        <translation>Gdzie jest następny ruch?</translation>
    </message>
    <message>
        <source>The flags are right. Open any square that is certainly safe.</source>
        <translation>Flagi są trafne. Odkryj dowolne pole, które na pewno jest bezpieczne.</translation>
    </message>
    <message>
        <source>Wrong: that square is not certainly safe</source>
        <translation>Błąd: na tym polu może być mina</translation>
    </message>
</context>
<context>
    <name>PicturePanel</name>
    <message>
        <source>Your screenshot</source>
        <translation>Twój zrzut ekranu</translation>
    </message>
    <message>
        <source>Wrong Grid…</source>
        <translation>Zła siatka…</translation>
    </message>
    <message>
        <source>Pick a misread square here to correct all like it.</source>
        <translation>Wybierz tu źle odczytane pole, aby poprawić wszystkie takie same.</translation>
    </message>
</context>
<context>
    <name>PictureView</name>
    <message>
        <source>Your screenshot</source>
        <translation>Twój zrzut ekranu</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>Player</source>
        <translation>Gracz</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>No wins yet</source>
        <translation>Brak wygranych</translation>
    </message>
    <message numerus="yes">
        <source>The times of %n win(s), from {first} to {last}. Best: {best}.</source>
        <translation>
            <numerusform>Czas %n wygranej, od {first} do {last}. Najlepszy: {best}.</numerusform>
            <numerusform>Czasy %n wygranych, od {first} do {last}. Najlepszy: {best}.</numerusform>
            <numerusform>Czasy %n wygranych, od {first} do {last}. Najlepszy: {best}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dots: typical times. Line: best so far</source>
        <translation>Kropki: typowe czasy. Linia: rekord</translation>
    </message>
    <message>
        <source>Dots: wins. Line: best so far</source>
        <translation>Kropki: wygrane. Linia: rekord</translation>
    </message>
    <message>
        <source>Win by win</source>
        <translation>Kolejne wygrane</translation>
    </message>
    <message>
        <source>Winning times</source>
        <translation>Czasy wygranych</translation>
    </message>
    <message numerus="yes">
        <source>{start} to {end}: %n win(s).</source>
        <translation>
            <numerusform>Od {start} do {end}: %n wygrana.</numerusform>
            <numerusform>Od {start} do {end}: %n wygrane.</numerusform>
            <numerusform>Od {start} do {end}: %n wygranych.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{start} or more: %n win(s).</source>
        <translation>
            <numerusform>{start} lub więcej: %n wygrana.</numerusform>
            <numerusform>{start} lub więcej: %n wygrane.</numerusform>
            <numerusform>{start} lub więcej: %n wygranych.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bars: wins. Hollow: all slower</source>
        <translation>Słupki: wygrane. Pusty: wolniejsze</translation>
    </message>
    <message>
        <source>Bars: wins</source>
        <translation>Słupki: wygrane</translation>
    </message>
</context>
<context>
    <name>Plots</name>
    <message>
        <source>Winning time</source>
        <translation>Czas wygranej</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>% wygranych</translation>
    </message>
    <message>
        <source>Mistakes a game</source>
        <translation>Błędy na grę</translation>
    </message>
    <message>
        <source>&amp;Plots of:</source>
        <translation>&amp;Wykresy:</translation>
    </message>
    <message>
        <source>Each dot is a day&apos;s average.</source>
        <translation>Każda kropka to średnia z&#xa0;dnia.</translation>
    </message>
    <message>
        <source>Each dot is a week&apos;s average.</source>
        <translation>Każda kropka to średnia z&#xa0;tygodnia.</translation>
    </message>
    <message>
        <source>No unassisted wins yet</source>
        <translation>Brak wygranych bez pomocy</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Nie ma jeszcze gier</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>{lesson} · learned</source>
        <translation>{lesson} · zaliczona</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Układanie zadania…</translation>
    </message>
    <message numerus="yes">
        <source>{lesson} · {done} of %n flawless</source>
        <translation>
            <numerusform>{lesson} · {done} z %n bez błędu</numerusform>
            <numerusform>{lesson} · {done} z %n bez błędu</numerusform>
            <numerusform>{lesson} · {done} z %n bez błędu</numerusform>
        </translation>
    </message>
    <message>
        <source>An example</source>
        <translation>Przykład</translation>
    </message>
    <message>
        <source>Try One</source>
        <translation>Spróbuj</translation>
    </message>
    <message>
        <source>Only a puzzle without a mistake or a hint counts for the lesson.</source>
        <translation>Do lekcji liczą się tylko zadania bez błędu i&#xa0;podpowiedzi.</translation>
    </message>
    <message numerus="yes">
        <source>%n more like that, and this lesson is learned.</source>
        <translation>
            <numerusform>Jeszcze %n takie zadanie i lekcja będzie zaliczona.</numerusform>
            <numerusform>Jeszcze %n takie zadania i lekcja będzie zaliczona.</numerusform>
            <numerusform>Jeszcze %n takich zadań i lekcja będzie zaliczona.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have learned this. Keep practising, or take the next lesson: {lesson}.</source>
        <translation>Już to umiesz. Ćwicz dalej lub przejdź do następnej lekcji: {lesson}.</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Ustawienia…</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Ogólne</translation>
    </message>
    <message>
        <source>Mouse and Touch</source>
        <translation>Mysz i&#xa0;dotyk</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Klawisze</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Ustawienia</translation>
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
        <translation>Plik pochodzi z&#xa0;nowszej wersji Mine Hunter i&#xa0;pozostał bez zmian.</translation>
    </message>
    <message>
        <source>It is over the limit of 256 MB, and was left alone.</source>
        <translation>Plik przekracza limit 256 MB i&#xa0;pozostał bez zmian.</translation>
    </message>
    <message>
        <source>Your progress cannot be read from “{path}”. {cause}</source>
        <translation>Nie można odczytać twoich postępów z&#xa0;„{path}”. {cause}</translation>
    </message>
    <message>
        <source>Your progress cannot be saved in “{path}”. {cause}</source>
        <translation>Nie można zapisać twoich postępów w&#xa0;„{path}”. {cause}</translation>
    </message>
    <message>
        <source>Your progress in “{path}” is damaged, and cannot be mended. {cause}</source>
        <translation>Plik postępów „{path}” jest uszkodzony i&#xa0;nie da się go naprawić. {cause}</translation>
    </message>
    <message>
        <source>Your progress file was damaged. What could be read was kept, and the old file is now “{path}”.</source>
        <translation>Plik postępów był uszkodzony. Zachowano to, co dało się odczytać, a&#xa0;stary plik to teraz „{path}”.</translation>
    </message>
    <message>
        <source>Reading your progress…</source>
        <translation>Wczytywanie postępów…</translation>
    </message>
    <message>
        <source>Pro&amp;gress and Statistics…</source>
        <translation>&amp;Postępy i statystyki…</translation>
    </message>
</context>
<context>
    <name>ProgressDialog</name>
    <message>
        <source>Progress</source>
        <translation>Postępy</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Strony</translation>
    </message>
</context>
<context>
    <name>Proof</name>
    <message>
        <source>A flag that is not proven counts as a covered square.</source>
        <translation>Niepewna flaga liczy się jak zakryte pole.</translation>
    </message>
    <message>
        <source>Which covered squares do the circled and the boxed numbers share?</source>
        <translation>Które zakryte pola są wspólne dla cyfr w&#xa0;kółku i&#xa0;w&#xa0;kwadracie?</translation>
    </message>
    <message numerus="yes">
        <source>Look at Unmarked, above the board, and at the circled number(s).</source>
        <translation>
            <numerusform>Spójrz na licznik „Pozostało” nad planszą i&#xa0;na cyfrę w&#xa0;kółku.</numerusform>
            <numerusform>Spójrz na licznik „Pozostało” nad planszą i&#xa0;na cyfry w&#xa0;kółkach.</numerusform>
            <numerusform>Spójrz na licznik „Pozostało” nad planszą i&#xa0;na cyfry w&#xa0;kółkach.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look at the circled number(s).</source>
        <translation>
            <numerusform>Spójrz na cyfrę w&#xa0;kółku.</numerusform>
            <numerusform>Spójrz na cyfry w&#xa0;kółkach.</numerusform>
            <numerusform>Spójrz na cyfry w&#xa0;kółkach.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at Unmarked, above the board.</source>
        <translation>Spójrz na licznik „Pozostało” nad planszą.</translation>
    </message>
    <message>
        <source>One of your flags is wrong.</source>
        <translation>Jedna z twoich flag jest błędna.</translation>
    </message>
    <message>
        <source>Each small tag shows how many mines its number still needs.</source>
        <translation>Plakietka przy cyfrze mówi, ilu min jej brakuje.</translation>
    </message>
    <message>
        <source>Treat the crossed flag as an ordinary covered square.</source>
        <translation>Traktuj przekreśloną flagę jak zwykłe zakryte pole.</translation>
    </message>
    <message numerus="yes">
        <source>The circled {number} has %n flag(s), so it needs {sum} more.</source>
        <comment>sum: 3 − %n = 1</comment>
        <translation>
            <numerusform>Cyfra&#xa0;{number} w&#xa0;kółku ma %n flagę, więc brakuje jej min: {sum}.</numerusform>
            <numerusform>Cyfra&#xa0;{number} w&#xa0;kółku ma %n flagi, więc brakuje jej min: {sum}.</numerusform>
            <numerusform>Cyfra&#xa0;{number} w&#xa0;kółku ma %n flag, więc brakuje jej min: {sum}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The boxed {number} has %n flag(s), so it needs {sum} more.</source>
        <comment>sum: 3 − %n = 1</comment>
        <translation>
            <numerusform>Cyfra&#xa0;{number} w&#xa0;kwadracie ma %n flagę, więc brakuje jej min: {sum}.</numerusform>
            <numerusform>Cyfra&#xa0;{number} w&#xa0;kwadracie ma %n flagi, więc brakuje jej min: {sum}.</numerusform>
            <numerusform>Cyfra&#xa0;{number} w&#xa0;kwadracie ma %n flag, więc brakuje jej min: {sum}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The circled blank touches no mines.</source>
        <translation>Wokół pustego pola w&#xa0;kółku nie ma min.</translation>
    </message>
    <message numerus="yes">
        <source>The circled %n already touches %n flagged mine(s).</source>
        <translation>
            <numerusform>Cyfra&#xa0;%n w&#xa0;kółku ma już wokół %n oflagowaną minę.</numerusform>
            <numerusform>Cyfra&#xa0;%n w&#xa0;kółku ma już wokół %n oflagowane miny.</numerusform>
            <numerusform>Cyfra&#xa0;%n w&#xa0;kółku ma już wokół %n oflagowanych min.</numerusform>
        </translation>
    </message>
    <message>
        <source>The circled 1 touches only one covered square, so that is its mine.</source>
        <translation>Cyfra&#xa0;1 w&#xa0;kółku ma wokół tylko jedno zakryte pole, więc tam jest jej mina.</translation>
    </message>
    <message numerus="yes">
        <source>Flags included, the circled %n touches only %n covered square(s), so all are mines.</source>
        <translation>
            <numerusform>Licząc z&#xa0;flagami, cyfra %n w&#xa0;kółku ma wokół tylko %n zakryte pole, więc to mina.</numerusform>
            <numerusform>Licząc z&#xa0;flagami, cyfra %n w&#xa0;kółku ma wokół tylko %n zakryte pola, więc na każdym jest mina.</numerusform>
            <numerusform>Licząc z&#xa0;flagami, cyfra %n w&#xa0;kółku ma wokół tylko %n zakrytych pól, więc na każdym jest mina.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled %n touches only %n covered square(s), so all are mines.</source>
        <translation>
            <numerusform>Cyfra&#xa0;%n w&#xa0;kółku ma wokół tylko %n zakryte pole, więc to mina.</numerusform>
            <numerusform>Cyfra&#xa0;%n w&#xa0;kółku ma wokół tylko %n zakryte pola, więc na każdym jest mina.</numerusform>
            <numerusform>Cyfra&#xa0;%n w&#xa0;kółku ma wokół tylko %n zakrytych pól, więc na każdym jest mina.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled {number} must find %n mine(s).</source>
        <translation>
            <numerusform>Cyfra&#xa0;{number} w&#xa0;kółku potrzebuje %n miny.</numerusform>
            <numerusform>Cyfra&#xa0;{number} w&#xa0;kółku potrzebuje %n min.</numerusform>
            <numerusform>Cyfra&#xa0;{number} w&#xa0;kółku potrzebuje %n min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers must find {sum} mine(s).</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>Cyfry w&#xa0;kółkach potrzebują {sum} miny.</numerusform>
            <numerusform>Cyfry w&#xa0;kółkach potrzebują {sum} min.</numerusform>
            <numerusform>Cyfry w&#xa0;kółkach potrzebują {sum} min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The boxed {number} allows at most %n mine(s) in the shaded squares.</source>
        <translation>
            <numerusform>Cyfra&#xa0;{number} w&#xa0;kwadracie dopuszcza na zakreskowanych polach najwyżej %n minę.</numerusform>
            <numerusform>Cyfra&#xa0;{number} w&#xa0;kwadracie dopuszcza na zakreskowanych polach najwyżej %n miny.</numerusform>
            <numerusform>Cyfra&#xa0;{number} w&#xa0;kwadracie dopuszcza na zakreskowanych polach najwyżej %n min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Together, the boxed numbers allow at most {sum} mine(s) in the shaded squares.</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>Cyfry w&#xa0;kwadratach dopuszczają na zakreskowanych polach najwyżej {sum} minę.</numerusform>
            <numerusform>Cyfry w&#xa0;kwadratach dopuszczają na zakreskowanych polach najwyżej {sum} miny.</numerusform>
            <numerusform>Cyfry w&#xa0;kwadratach dopuszczają na zakreskowanych polach najwyżej {sum} min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The other mines are in the shaded squares, and complete the boxed number(s).</source>
        <translation>
            <numerusform>Reszta min leży na zakreskowanych polach i&#xa0;wystarcza cyfrze w&#xa0;kwadracie.</numerusform>
            <numerusform>Reszta min leży na zakreskowanych polach i&#xa0;wystarcza cyfrom w&#xa0;kwadratach.</numerusform>
            <numerusform>Reszta min leży na zakreskowanych polach i&#xa0;wystarcza cyfrom w&#xa0;kwadratach.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The boxed {number} touches every shaded square, and needs just %n mine(s).</source>
        <translation>
            <numerusform>Cyfra&#xa0;{number} w&#xa0;kwadracie sąsiaduje z&#xa0;każdym z&#xa0;tych pól, a&#xa0;potrzebuje tylko %n miny.</numerusform>
            <numerusform>Cyfra&#xa0;{number} w&#xa0;kwadracie sąsiaduje z&#xa0;każdym z&#xa0;tych pól, a&#xa0;potrzebuje tylko %n min.</numerusform>
            <numerusform>Cyfra&#xa0;{number} w&#xa0;kwadracie sąsiaduje z&#xa0;każdym z&#xa0;tych pól, a&#xa0;potrzebuje tylko %n min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Together, the boxed numbers touch every shaded square, and need just {sum} mine(s).</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>Cyfry w&#xa0;kwadratach obejmują razem wszystkie te pola, a&#xa0;potrzebują tylko {sum} miny.</numerusform>
            <numerusform>Cyfry w&#xa0;kwadratach obejmują razem wszystkie te pola, a&#xa0;potrzebują tylko {sum} min.</numerusform>
            <numerusform>Cyfry w&#xa0;kwadratach obejmują razem wszystkie te pola, a&#xa0;potrzebują tylko {sum} min.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves {rest} for the circled {number}&apos;s one unshaded square: a mine.</source>
        <comment>rest: 3 − 2 = 1</comment>
        <translation>Zostaje {rest} na jedyne niezakreskowane pole przy cyfrze {number} w&#xa0;kółku: to mina.</translation>
    </message>
    <message>
        <source>That leaves {rest} for the circled numbers&apos; one unshaded square: a mine.</source>
        <comment>rest: 3 − 2 = 1</comment>
        <translation>Zostaje {rest} na jedyne niezakreskowane pole przy cyfrach w kółkach: to mina.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves {rest} for the circled {number}&apos;s %n unshaded square(s): all mines.</source>
        <comment>two or more; rest: 3 − 1 = %n</comment>
        <translation>
            <numerusform>Zostaje {rest} na %n niezakreskowane pole przy cyfrze {number} w&#xa0;kółku: to mina.</numerusform>
            <numerusform>Zostaje {rest} na %n niezakreskowane pola przy cyfrze {number} w&#xa0;kółku: to same miny.</numerusform>
            <numerusform>Zostaje {rest} na %n niezakreskowanych pól przy cyfrze {number} w&#xa0;kółku: to same miny.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves {rest} for the circled numbers&apos; %n unshaded square(s): all mines.</source>
        <comment>two or more; rest: 3 − 1 = %n</comment>
        <translation>
            <numerusform>Zostaje {rest} na %n niezakreskowane pole przy cyfrach w kółkach: to mina.</numerusform>
            <numerusform>Zostaje {rest} na %n niezakreskowane pola przy cyfrach w kółkach: to same miny.</numerusform>
            <numerusform>Zostaje {rest} na %n niezakreskowanych pól przy cyfrach w&#xa0;kółkach: to same miny.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has only %n mine(s) left to find.</source>
        <translation>
            <numerusform>Na całej planszy została już tylko %n mina.</numerusform>
            <numerusform>Na całej planszy zostały już tylko %n miny.</numerusform>
            <numerusform>Na całej planszy zostało już tylko %n min.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every mine has its flag, and none is left to find.</source>
        <translation>Każda mina ma już flagę i&#xa0;żadnej więcej nie ma.</translation>
    </message>
    <message numerus="yes">
        <source>The whole board still has %n mine(s) to find.</source>
        <translation>
            <numerusform>Na całej planszy została jeszcze %n mina.</numerusform>
            <numerusform>Na całej planszy zostały jeszcze %n miny.</numerusform>
            <numerusform>Na całej planszy zostało jeszcze %n min.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only as many covered squares are left, so each is a mine.</source>
        <translation>Zakrytych pól jest dokładnie tyle samo, więc na każdym jest mina.</translation>
    </message>
    <message numerus="yes">
        <source>The circled {number} allows only %n mine(s) in the shaded squares.</source>
        <translation>
            <numerusform>Cyfra&#xa0;{number} w&#xa0;kółku dopuszcza na zakreskowanych polach tylko %n minę.</numerusform>
            <numerusform>Cyfra&#xa0;{number} w&#xa0;kółku dopuszcza na zakreskowanych polach tylko %n miny.</numerusform>
            <numerusform>Cyfra&#xa0;{number} w&#xa0;kółku dopuszcza na zakreskowanych polach tylko %n min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers allow only {sum} mine(s) in the shaded squares.</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>Cyfry w&#xa0;kółkach dopuszczają na zakreskowanych polach tylko {sum} minę.</numerusform>
            <numerusform>Cyfry w&#xa0;kółkach dopuszczają na zakreskowanych polach tylko {sum} miny.</numerusform>
            <numerusform>Cyfry w&#xa0;kółkach dopuszczają na zakreskowanych polach tylko {sum} min.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves {rest} for the board&apos;s one other covered square: a mine.</source>
        <comment>rest: 3 − 2 = 1</comment>
        <translation>Zostaje {rest} na jedyne inne zakryte pole planszy: to mina.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves {rest} for the board&apos;s %n other covered square(s): all mines.</source>
        <comment>two or more; rest: 3 − 1 = %n</comment>
        <translation>
            <numerusform>Zostaje {rest} na %n inne zakryte pole planszy: to mina.</numerusform>
            <numerusform>Zostaje {rest} na %n pozostałe zakryte pola planszy: to same miny.</numerusform>
            <numerusform>Zostaje {rest} na %n pozostałych zakrytych pól planszy: to same miny.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled {number} puts %n mine(s) in the shaded squares.</source>
        <translation>
            <numerusform>Cyfra&#xa0;{number} w&#xa0;kółku ma na zakreskowanych polach %n minę.</numerusform>
            <numerusform>Cyfra&#xa0;{number} w&#xa0;kółku ma na zakreskowanych polach %n miny.</numerusform>
            <numerusform>Cyfra&#xa0;{number} w&#xa0;kółku ma na zakreskowanych polach %n min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers put {sum} mine(s) in the shaded squares.</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>Cyfry w&#xa0;kółkach mają na zakreskowanych polach {sum} minę.</numerusform>
            <numerusform>Cyfry w&#xa0;kółkach mają na zakreskowanych polach {sum} miny.</numerusform>
            <numerusform>Cyfry w&#xa0;kółkach mają na zakreskowanych polach {sum} min.</numerusform>
        </translation>
    </message>
    <message>
        <source>So there is no mine under the crossed flag.</source>
        <translation>Pod przekreśloną flagą nie ma więc miny.</translation>
    </message>
    <message>
        <source>So the ticked square is safe.</source>
        <translation>Pole z&#xa0;ptaszkiem jest więc bezpieczne.</translation>
    </message>
    <message numerus="yes">
        <source>So the %n ticked square(s) are safe.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>Zatem %n pole z&#xa0;ptaszkiem jest bezpieczne.</numerusform>
            <numerusform>Zatem %n pola z&#xa0;ptaszkiem są bezpieczne.</numerusform>
            <numerusform>Zatem %n pól z&#xa0;ptaszkiem jest bezpiecznych.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves no mine under the crossed flag.</source>
        <translation>Pod przekreśloną flagą nie może już więc być miny.</translation>
    </message>
    <message>
        <source>That leaves none for the ticked square: it is safe.</source>
        <translation>Na pole z ptaszkiem nie zostaje żadna mina, więc jest ono bezpieczne.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves none for the %n ticked square(s): all safe.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>Dla %n pola z&#xa0;ptaszkiem nie zostaje żadna: jest bezpieczne.</numerusform>
            <numerusform>Dla %n pól z ptaszkiem nie zostaje żadna mina, więc są bezpieczne.</numerusform>
            <numerusform>Dla %n pól z ptaszkiem nie zostaje żadna mina, więc są bezpieczne.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Flag each square that must be a mine, and open each that must be safe.</source>
        <translation>Oflaguj każdą pewną minę i odkryj każde pole, które na pewno jest bezpieczne.</translation>
    </message>
    <message>
        <source>Open each square that must be safe. No flags are needed.</source>
        <translation>Odkryj każde pole, które na pewno jest bezpieczne. Flagi nie są potrzebne.</translation>
    </message>
    <message>
        <source>A dash is an open square. You do not need its number.</source>
        <translation>Kreska to odkryte pole. Jego cyfra nie jest potrzebna.</translation>
    </message>
    <message>
        <source>Unmarked, above the board, shows how many mines are left.</source>
        <translation>Licznik „Pozostało” nad planszą pokazuje, ile jest jeszcze min.</translation>
    </message>
    <message>
        <source>{headline} · {caption}</source>
        <translation>{headline} · {caption}</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Rozwiązane</translation>
    </message>
    <message>
        <source>What is certain here?</source>
        <translation>Co tu jest pewne?</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s) left to find.</source>
        <translation>
            <numerusform>Zostało %n pole do znalezienia.</numerusform>
            <numerusform>Zostały %n pola do znalezienia.</numerusform>
            <numerusform>Zostało %n pól do znalezienia.</numerusform>
        </translation>
    </message>
    <message>
        <source>Carry On</source>
        <translation>Kontynuuj</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>Następne zadanie</translation>
    </message>
    <message>
        <source>Skip</source>
        <comment>a puzzle</comment>
        <translation>Pomiń</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Folder</source>
        <comment>All other platforms</comment>
        <translation>Folder</translation>
    </message>
</context>
<context>
    <name>QCocoaMenuBar</name>
    <message>
        <source>Edit</source>
        <translation>Edycja</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Szukaj w:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>Pliki &amp;typu:</translation>
    </message>
</context>
<context>
    <name>Ranker</name>
    <message>
        <source>A practice board does not rank.</source>
        <translation>Plansza do ćwiczeń nie liczy się do rankingu.</translation>
    </message>
    <message>
        <source>A retried board, or one from a file, does not rank.</source>
        <translation>Kolejna próba ani plansza z&#xa0;pliku nie liczą się do rankingu.</translation>
    </message>
    <message>
        <source>An assisted game does not rank.</source>
        <translation>Gra z&#xa0;pomocą nie liczy się do rankingu.</translation>
    </message>
    <message>
        <source>A new {level} record!</source>
        <comment>level: its name, as in the menu</comment>
        <translation>Nowy rekord na poziomie {level}!</translation>
    </message>
    <message>
        <source>Number {place} in Best Times.</source>
        <translation>{place}. miejsce wśród najlepszych czasów.</translation>
    </message>
</context>
<context>
    <name>ReadoutView</name>
    <message>
        <source>Played with a hint, the odds or Undo, so it does not rank</source>
        <translation>Gra z podpowiedzią, podglądem ryzyka lub cofaniem nie liczy się do rankingu</translation>
    </message>
    <message>
        <source>Mine Hunter – {level}</source>
        <translation>Mine Hunter – {level}</translation>
    </message>
    <message>
        <source>No-guess</source>
        <translation>Bez&#xa0;zgadywania</translation>
    </message>
    <message>
        <source>Retried</source>
        <translation>Kolejna&#xa0;próba</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>Z&#xa0;pliku</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Z&#xa0;pomocą</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>Level</source>
        <translation>Poziom</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Rekordy</translation>
    </message>
</context>
<context>
    <name>RemoveTimeBox</name>
    <message>
        <source>Remove {time}, set by {name}?</source>
        <translation>Usunąć czas {time} (gracz: {name})?</translation>
    </message>
    <message>
        <source>Remove Time</source>
        <translation>Usuń czas</translation>
    </message>
    <message>
        <source>It cannot be put back. Your history is not changed.</source>
        <translation>Nie da się go przywrócić. Twoja historia się nie zmieni.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Usuń</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Replay</source>
        <translation>Powtórka</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>P&amp;owtórka</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Ruch wstecz</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Ruch naprzód</translation>
    </message>
    <message>
        <source>Previous Mistake</source>
        <translation>Poprzedni błąd</translation>
    </message>
    <message>
        <source>Next Mistake</source>
        <translation>Następny błąd</translation>
    </message>
    <message>
        <source>Mouse Path</source>
        <translation>Ślad myszy</translation>
    </message>
    <message>
        <source>Where the Time Went</source>
        <translation>Gdzie uciekł czas</translation>
    </message>
    <message>
        <source>Close Replay</source>
        <translation>Zamknij powtórkę</translation>
    </message>
    <message>
        <source>Play or Pause a Replay</source>
        <translation>Odtwórz lub wstrzymaj powtórkę</translation>
    </message>
    <message>
        <source>‹ Mistake</source>
        <comment>goes to the previous one</comment>
        <translation>‹ Błąd</translation>
    </message>
    <message>
        <source>Mistake ›</source>
        <comment>goes to the next one</comment>
        <translation>Błąd ›</translation>
    </message>
    <message>
        <source>That game is not in this computer&apos;s history.</source>
        <translation>Tej gry nie ma w&#xa0;historii na tym komputerze.</translation>
    </message>
    <message>
        <source>Fewest Clicks</source>
        <translation>Najmniej kliknięć</translation>
    </message>
</context>
<context>
    <name>ReplayBar</name>
    <message>
        <source>Speed</source>
        <translation>Prędkość</translation>
    </message>
</context>
<context>
    <name>ReplayWords</name>
    <message>
        <source>Move {move} of {moves}: {verdict}</source>
        <translation>Ruch {move} z&#xa0;{moves}: {verdict}</translation>
    </message>
    <message>
        <source>Move {move} of {moves}</source>
        <translation>Ruch {move} z {moves}</translation>
    </message>
    <message>
        <source>Won in {time}</source>
        <translation>Wygrana w czasie {time}</translation>
    </message>
    <message>
        <source>Lost after {time}</source>
        <translation>Przegrana po {time}</translation>
    </message>
    <message>
        <source>Whole game: {summary}</source>
        <comment>its mistakes and its guesses</comment>
        <translation>Cała gra: {summary}</translation>
    </message>
    <message>
        <source>Unfinished after {time}</source>
        <translation>Przerwana po {time}</translation>
    </message>
    <message>
        <source>with Undo, won in {time}</source>
        <translation>po cofnięciu wygrana w&#xa0;czasie {time}</translation>
    </message>
    <message>
        <source>with Undo, lost after {time}</source>
        <translation>po cofnięciu przegrana po {time}</translation>
    </message>
    <message>
        <source>Click {move} of {moves}: open</source>
        <translation>Kliknięcie {move} z&#xa0;{moves}: odkrycie</translation>
    </message>
    <message>
        <source>Click {move} of {moves}: flag</source>
        <translation>Kliknięcie {move} z&#xa0;{moves}: flaga</translation>
    </message>
    <message>
        <source>Click {move} of {moves}: Examine</source>
        <translation>Kliknięcie {move} z&#xa0;{moves}: odkrycie wokół</translation>
    </message>
    <message>
        <source>It flags a mine only where Examine then saves clicks.</source>
        <translation>Stawia flagę tylko tam, gdzie odkrywanie wokół oszczędza potem kliknięcia.</translation>
    </message>
    <message numerus="yes">
        <source>ZiNi, a method that knows the mines, clears this board in %n click(s).</source>
        <translation>
            <numerusform>ZiNi, metoda znająca miny, kończy tę planszę %n kliknięciem.</numerusform>
            <numerusform>ZiNi, metoda znająca miny, kończy tę planszę %n kliknięciami.</numerusform>
            <numerusform>ZiNi, metoda znająca miny, kończy tę planszę %n kliknięciami.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The player took %n click(s).</source>
        <translation>
            <numerusform>Graczowi zajęło to %n kliknięcie.</numerusform>
            <numerusform>Graczowi zajęło to %n kliknięcia.</numerusform>
            <numerusform>Graczowi zajęło to %n kliknięć.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The player made %n click(s), and did not clear it.</source>
        <translation>
            <numerusform>Gracz: %n kliknięcie, plansza nieukończona.</numerusform>
            <numerusform>Gracz: %n kliknięcia, plansza nieukończona.</numerusform>
            <numerusform>Gracz: %n kliknięć, plansza nieukończona.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reviewing: {done}</source>
        <translation>Analiza: {done}</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>This board&apos;s mines were laid before the first click, and nothing showed where they were.</source>
        <translation>Miny ułożono przed pierwszym kliknięciem i&#xa0;nic nie wskazywało, gdzie są.</translation>
    </message>
    <message>
        <source>This move was certain to be safe.</source>
        <translation>Ten ruch był na pewno bezpieczny.</translation>
    </message>
    <message>
        <source>The board showed that this Examine&apos;s flags could not all be right.</source>
        <translation>Z&#xa0;planszy wynikało, że nie wszystkie flagi przy tym odkrywaniu wokół są trafne.</translation>
    </message>
    <message>
        <source>This was the first move.</source>
        <translation>To był pierwszy ruch.</translation>
    </message>
    <message>
        <source>A click in the first second, to find a start, is not a mistake. Its risk was {risk}.</source>
        <translation>Kliknięcie w&#xa0;pierwszej sekundzie, by znaleźć początek, to nie błąd. Ryzyko wynosiło {risk}.</translation>
    </message>
    <message>
        <source>A guess was unavoidable, and none there was better (risk: {risk}).</source>
        <translation>Strzał był nieunikniony, a&#xa0;lepszego tam nie było (ryzyko: {risk}).</translation>
    </message>
    <message>
        <source>Nothing was safe. This square&apos;s risk was {risk}, the lowest on the board.</source>
        <translation>Nic nie było bezpieczne. Ryzyko na tym polu wynosiło {risk}, najmniejsze na planszy.</translation>
    </message>
    <message>
        <source>Nothing was safe. This square&apos;s risk was {risk}; the lowest on the board was {lowest}.</source>
        <translation>Nic nie było bezpieczne. Ryzyko na tym polu wynosiło {risk}, a najniższe na planszy {lowest}.</translation>
    </message>
    <message>
        <source>This 50/50 was not a mistake: no move could have told.</source>
        <translation>To 50/50 nie było błędem: żaden ruch by go nie rozstrzygnął.</translation>
    </message>
    <message>
        <source>Nothing was safe, but this guess risked {risk}, and square A only {better}.</source>
        <translation>Nic nie było bezpieczne, ale ryzyko wynosiło tu {risk}, a na polu A tylko {better}.</translation>
    </message>
    <message>
        <source>The shaded squares needed a guess. From this one (risk: {risk}) the best play clears them {clears} of the time; from square A (risk: {better}), {best}.</source>
        <translation>Zakreskowane pola wymagały strzału. Od tego pola (ryzyko: {risk}) najlepsza gra rozwiązuje je z&#xa0;szansą {clears}, a&#xa0;od pola A (ryzyko: {better}) z&#xa0;szansą {best}.</translation>
    </message>
    <message>
        <source>The board showed that this square was a mine.</source>
        <translation>Z&#xa0;planszy wynikało, że na tym polu jest mina.</translation>
    </message>
    <message>
        <source>Why it was a mine</source>
        <translation>Dlaczego była tu mina</translation>
    </message>
    <message>
        <source>There was no need to guess (risk: {risk}).</source>
        <translation>Nie trzeba było zgadywać (ryzyko: {risk}).</translation>
    </message>
    <message numerus="yes">
        <source>This guess (risk: {risk}) could have waited: the nearest safe square was %n square(s) away.</source>
        <comment>three or more</comment>
        <translation>
            <numerusform>Ten strzał (ryzyko: {risk}) mógł poczekać: najbliższe bezpieczne pole było o&#xa0;%n pole dalej.</numerusform>
            <numerusform>Ten strzał (ryzyko: {risk}) mógł poczekać: najbliższe bezpieczne pole było o&#xa0;%n pola dalej.</numerusform>
            <numerusform>Ten strzał (ryzyko: {risk}) mógł poczekać: najbliższe bezpieczne pole było o&#xa0;%n pól dalej.</numerusform>
        </translation>
    </message>
    <message>
        <source>Perhaps the click slipped.</source>
        <translation>Może kliknięcie trafiło obok.</translation>
    </message>
    <message>
        <source>Opening only the ticked square would have been safe.</source>
        <translation>Odkrycie tylko pola z&#xa0;ptaszkiem byłoby bezpieczne.</translation>
    </message>
    <message>
        <source>The square under the crossed flag was certain to be safe.</source>
        <translation>Pole pod przekreśloną flagą było na pewno bezpieczne.</translation>
    </message>
    <message>
        <source>Only the mine count could help in the shaded area, so this guess (risk: {risk}) was best left for last.</source>
        <translation>W zakreskowanym obszarze mogła pomóc tylko liczba min: ten strzał (ryzyko: {risk}) lepiej było zostawić na koniec.</translation>
    </message>
    <message>
        <source>The count may not have settled it, but waiting was free: the ticked square was safe.</source>
        <translation>Liczba min mogła nie wystarczyć, ale czekanie nic nie kosztowało: pole z ptaszkiem było bezpieczne.</translation>
    </message>
    <message>
        <source>This Examine trusted a flag that was not proven.</source>
        <translation>To odkrywanie wokół opierało się na niepewnej fladze.</translation>
    </message>
    <message>
        <source>The ticked square was certain to be safe.</source>
        <translation>Pole z&#xa0;ptaszkiem było na pewno bezpieczne.</translation>
    </message>
    <message>
        <source>Why another square was safe</source>
        <translation>Dlaczego inne pole było bezpieczne</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s).</source>
        <translation>
            <numerusform>%n błąd.</numerusform>
            <numerusform>%n błędy.</numerusform>
            <numerusform>%n błędów.</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistakes.</source>
        <translation>Bez błędów.</translation>
    </message>
    <message numerus="yes">
        <source>%n guesses, with a chance of {chance} to survive all.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>%n strzał; szansa na powodzenie: {chance}.</numerusform>
            <numerusform>%n strzały; szansa, że uda się każdy: {chance}.</numerusform>
            <numerusform>%n strzałów; szansa, że uda się każdy: {chance}.</numerusform>
        </translation>
    </message>
    <message>
        <source>1 guess, with a chance of {chance} to survive it.</source>
        <translation>1 strzał; szansa na powodzenie: {chance}.</translation>
    </message>
    <message>
        <source>No guesses.</source>
        <translation>Bez strzałów.</translation>
    </message>
    <message numerus="yes">
        <source>Too complex to judge: %n move(s).</source>
        <translation>
            <numerusform>Zbyt złożone, by ocenić: %n ruch.</numerusform>
            <numerusform>Zbyt złożone, by ocenić: %n ruchy.</numerusform>
            <numerusform>Zbyt złożone, by ocenić: %n ruchów.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Saves</name>
    <message>
        <source>This game cannot be saved in “{folder}”. {cause}</source>
        <translation>Nie można zapisać tej gry w&#xa0;„{folder}”. {cause}</translation>
    </message>
    <message>
        <source>The saved game “{file}” cannot be removed from “{folder}”. {cause}</source>
        <translation>Nie można usunąć zapisanej gry „{file}” z&#xa0;„{folder}”. {cause}</translation>
    </message>
    <message>
        <source>The saved game “{file}” cannot be resumed. {cause}</source>
        <translation>Nie można wznowić zapisanej gry „{file}”. {cause}</translation>
    </message>
    <message>
        <source>That daily board is open in another Mine Hunter window.</source>
        <translation>Ta plansza dnia jest otwarta w&#xa0;innym oknie Mine Hunter.</translation>
    </message>
    <message>
        <source>A saved game was damaged. It is kept as “{file}” in “{folder}”.</source>
        <translation>Zapisana gra była uszkodzona. Zachowano ją jako „{file}” w&#xa0;„{folder}”.</translation>
    </message>
    <message>
        <source>It is too large to be a saved game.</source>
        <translation>Plik jest za duży jak na zapisaną grę.</translation>
    </message>
    <message>
        <source>Another program has locked its file.</source>
        <translation>Jej plik jest zablokowany przez inny program.</translation>
    </message>
    <message>
        <source>The saved games in “{folder}” cannot be read. {cause}</source>
        <translation>Nie można odczytać zapisanych gier z&#xa0;„{folder}”. {cause}</translation>
    </message>
</context>
<context>
    <name>ScoreFileSection</name>
    <message>
        <source>Best times</source>
        <translation>Najlepsze czasy</translation>
    </message>
    <message>
        <source>Score &amp;file:</source>
        <translation>Plik &amp;wyników:</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Przeglądaj…</translation>
    </message>
    <message>
        <source>&amp;Carry the current times over to this file</source>
        <translation>Prze&amp;nieś obecne czasy do tego pliku</translation>
    </message>
    <message>
        <source>Choose a Score File</source>
        <translation>Wybierz plik wyników</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wybierz</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Sprawdzanie…</translation>
    </message>
    <message>
        <source>This file will be created.</source>
        <translation>Ten plik zostanie utworzony.</translation>
    </message>
    <message numerus="yes">
        <source>This file holds %n best time(s).</source>
        <translation>
            <numerusform>Ten plik zawiera %n najlepszy czas.</numerusform>
            <numerusform>Ten plik zawiera %n najlepsze czasy.</numerusform>
            <numerusform>Ten plik zawiera %n najlepszych czasów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That also takes out %n time(s) removed from the current file.</source>
        <translation>
            <numerusform>Zniknie z&#xa0;niego też %n czas usunięty z&#xa0;obecnego pliku.</numerusform>
            <numerusform>Znikną z&#xa0;niego też %n czasy usunięte z&#xa0;obecnego pliku.</numerusform>
            <numerusform>Zniknie z&#xa0;niego też %n czasów usuniętych z&#xa0;obecnego pliku.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Scores</name>
    <message>
        <source>The score_file in “{file}” cannot be used, so correct it or choose a file in Preferences.</source>
        <translation>Nie można użyć wpisu score_file w&#xa0;„{file}”. Popraw go albo wybierz plik w&#xa0;Ustawieniach.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n damaged line(s) in “{file}”, starting at line {line}.</source>
        <translation>
            <numerusform>Pominięto %n uszkodzony wiersz w&#xa0;„{file}” (wiersz {line}).</numerusform>
            <numerusform>Pominięto %n uszkodzone wiersze w&#xa0;„{file}”, począwszy od wiersza {line}.</numerusform>
            <numerusform>Pominięto %n uszkodzonych wierszy w&#xa0;„{file}”, począwszy od wiersza {line}.</numerusform>
        </translation>
    </message>
    <message>
        <source>“{file}” is not responding.</source>
        <translation>Plik „{file}” nie odpowiada.</translation>
    </message>
    <message>
        <source>{cause} Your times are kept, and will be written when they can be.</source>
        <translation>{cause} Twoje czasy są zachowane i&#xa0;trafią do pliku, gdy będzie to możliwe.</translation>
    </message>
    <message>
        <source>{cause} The data folder failed too, so quitting may lose new times.</source>
        <translation>{cause} Zawiódł też folder danych, więc po wyjściu z&#xa0;gry nowe czasy mogą przepaść.</translation>
    </message>
    <message>
        <source>A damaged file of unwritten times was set aside in “{folder}”.</source>
        <translation>Uszkodzony plik z&#xa0;niezapisanymi czasami odłożono do „{folder}”.</translation>
    </message>
    <message>
        <source>“{file}” is over the limit of 16 MB for a score file.</source>
        <translation>„{file}” przekracza limit 16 MB dla pliku wyników.</translation>
    </message>
    <message>
        <source>“{file}” cannot be read. {cause}</source>
        <translation>Nie można odczytać „{file}”. {cause}</translation>
    </message>
    <message>
        <source>“{file}” is not writable. {cause}</source>
        <translation>Nie można zapisywać w&#xa0;„{file}”. {cause}</translation>
    </message>
    <message>
        <source>“{file}” did not keep what was written to it.</source>
        <translation>Plik „{file}” nie zachował zapisanych danych.</translation>
    </message>
    <message>
        <source>“{file}” has reached its limit of 16 MB.</source>
        <translation>Plik „{file}” osiągnął limit 16 MB.</translation>
    </message>
    <message>
        <source>There is no folder “{folder}”.</source>
        <translation>Nie ma folderu „{folder}”.</translation>
    </message>
    <message>
        <source>“{path}” is a folder, not a file.</source>
        <translation>„{path}” to folder, a nie plik.</translation>
    </message>
    <message>
        <source>“{file}” is not a regular file.</source>
        <translation>„{file}” nie jest zwykłym plikiem.</translation>
    </message>
    <message>
        <source>The folder “{folder}” is not writable.</source>
        <translation>Nie można zapisywać w&#xa0;folderze „{folder}”.</translation>
    </message>
    <message>
        <source>“{file}” is from a newer version of Mine Hunter.</source>
        <translation>Plik „{file}” pochodzi z&#xa0;nowszej wersji Mine Hunter.</translation>
    </message>
    <message>
        <source>“{file}” is not a Mine Hunter score file.</source>
        <translation>„{file}” nie jest plikiem wyników Mine Hunter.</translation>
    </message>
    <message>
        <source>“{file}” was saved as UTF-16 and must be saved as UTF-8.</source>
        <translation>Plik „{file}” zapisano w&#xa0;UTF-16, a&#xa0;musi być w&#xa0;UTF-8.</translation>
    </message>
    <message>
        <source>Enter the path of a score file.</source>
        <translation>Podaj ścieżkę pliku wyników.</translation>
    </message>
    <message>
        <source>A path cannot hold line breaks or control characters.</source>
        <translation>Ścieżka nie może zawierać znaków nowego wiersza ani znaków sterujących.</translation>
    </message>
    <message>
        <source>That is a Windows path. Enter the path where this computer mounts it.</source>
        <translation>To ścieżka systemu Windows. Podaj ścieżkę, pod którą ten komputer ją montuje.</translation>
    </message>
    <message>
        <source>That is a folder. Add the name of a file in it.</source>
        <translation>To folder. Dopisz nazwę pliku w&#xa0;tym folderze.</translation>
    </message>
    <message>
        <source>Put a backslash after the drive’s letter and colon.</source>
        <translation>Po literze dysku i&#xa0;dwukropku wstaw ukośnik wsteczny.</translation>
    </message>
</context>
<context>
    <name>Screenshot</name>
    <message>
        <source>Study a Sc&amp;reenshot…</source>
        <translation>Zbadaj zrzut &amp;ekranu…</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>Pokaż odpowiedź</translation>
    </message>
    <message>
        <source>Reading the screenshot…</source>
        <translation>Odczytywanie zrzutu ekranu…</translation>
    </message>
    <message>
        <source>The screenshot cannot be used. {cause}</source>
        <translation>Nie można użyć zrzutu ekranu. {cause}</translation>
    </message>
    <message numerus="yes">
        <source>This assumes %n mine(s) in all, as is usual for this size.</source>
        <translation>
            <numerusform>Założono łącznie %n minę, jak zwykle przy tym rozmiarze.</numerusform>
            <numerusform>Założono łącznie %n miny, jak zwykle przy tym rozmiarze.</numerusform>
            <numerusform>Założono łącznie %n min, jak zwykle przy tym rozmiarze.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Covered</source>
        <translation>&amp;Zakryte</translation>
    </message>
    <message>
        <source>&amp;Flag</source>
        <translation>&amp;Flaga</translation>
    </message>
    <message>
        <source>&amp;Blank</source>
        <comment>an open square with no number</comment>
        <translation>&amp;Puste</translation>
    </message>
    <message numerus="yes">
        <source>Read %n square(s) as</source>
        <translation>
            <numerusform>Odczytaj %n pole jako</numerusform>
            <numerusform>Odczytaj %n pola jako</numerusform>
            <numerusform>Odczytaj %n pól jako</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n square(s) read as: {face}</source>
        <translation>
            <numerusform>%n pole odczytano jako: {face}</numerusform>
            <numerusform>%n pola odczytano jako: {face}</numerusform>
            <numerusform>%n pól odczytano jako: {face}</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not a PNG or a JPEG file.</source>
        <translation>To nie jest plik PNG ani JPEG.</translation>
    </message>
    <message>
        <source>It is damaged or cut off.</source>
        <translation>Jest uszkodzony lub niekompletny.</translation>
    </message>
    <message>
        <source>It has {width} × {height} pixels. The limit is {millions} million, and {side} a side.</source>
        <translation>Jego rozmiar w&#xa0;pikselach to {width} × {height}. Limit wynosi {millions} mln, a&#xa0;dla jednego boku {side}.</translation>
    </message>
    <message>
        <source>No Minesweeper board with numbers on it was found. If there is one, crop the screenshot to it.</source>
        <translation>Nie znaleziono planszy Sapera z cyframi. Jeśli tam jest, przytnij do niej zrzut ekranu.</translation>
    </message>
    <message>
        <source>Its game is lost: the mines are showing.</source>
        <translation>Gra na nim jest przegrana: widać miny.</translation>
    </message>
    <message>
        <source>Its game is won: every safe square is open.</source>
        <translation>Gra na nim jest wygrana: wszystkie bezpieczne pola są odkryte.</translation>
    </message>
    <message>
        <source>Screenshot</source>
        <translation>Zrzut ekranu</translation>
    </message>
    <message>
        <source>Are the boxed squares right?</source>
        <translation>Czy pola w&#xa0;kwadratach się zgadzają?</translation>
    </message>
    <message>
        <source>They were hard to read, and one wrong square can make a wrong answer.</source>
        <translation>Trudno było je odczytać, a&#xa0;jedno błędne pole może dać błędną odpowiedź.</translation>
    </message>
    <message>
        <source>No layout of mines fits this reading, so something is misread.</source>
        <translation>Żaden układ min nie pasuje do tego odczytu, więc coś odczytano źle.</translation>
    </message>
    <message>
        <source>Compare them with your screenshot, and pick any that is wrong.</source>
        <translation>Porównaj pola ze swoim zrzutem ekranu i wybierz te, które się nie zgadzają.</translation>
    </message>
    <message>
        <source>Check the Screenshot</source>
        <translation>Sprawdź zrzut ekranu</translation>
    </message>
</context>
<context>
    <name>Screenshots</name>
    <message>
        <source>Open a screenshot of any Minesweeper. You can also paste or drop one.</source>
        <translation>Otwórz zrzut ekranu z&#xa0;dowolnego Sapera. Możesz go też wkleić lub tu upuścić.</translation>
    </message>
</context>
<context>
    <name>Sealed</name>
    <message>
        <source>Why nothing can tell</source>
        <translation>Dlaczego nic tego nie rozstrzygnie</translation>
    </message>
    <message>
        <source>One of the two shaded squares is a mine. Any number that can touch one touches both, so no later move can tell which.</source>
        <translation>Na jednym z&#xa0;dwóch zakreskowanych pól jest mina. Każda cyfra obok jednego sąsiaduje z&#xa0;oboma, więc żaden ruch nie wskaże, na którym.</translation>
    </message>
    <message>
        <source>The dashed squares show one way in which the mines could lie. It is only an example.</source>
        <translation>Pola z przerywaną obwódką pokazują jeden z możliwych układów min. To tylko przykład.</translation>
    </message>
    <message>
        <source>This way fits just as well. It has as many mines, and every number outside the dashed squares, open or not, stays the same.</source>
        <translation>Ten układ pasuje równie dobrze. Ma tyle samo min, a&#xa0;każda cyfra poza polami z&#xa0;przerywaną obwódką, odkryta czy nie, zostaje ta sama.</translation>
    </message>
    <message numerus="yes">
        <source>The mines in the shaded squares can lie in %n way(s), and no move outside them can tell which.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>Miny na zakreskowanych polach mogą leżeć na %n sposób i&#xa0;żaden ruch poza nimi tego nie rozstrzygnie.</numerusform>
            <numerusform>Miny na zakreskowanych polach mogą leżeć na %n sposoby i&#xa0;żaden ruch poza nimi tego nie rozstrzygnie.</numerusform>
            <numerusform>Miny na zakreskowanych polach mogą leżeć na %n sposobów i&#xa0;żaden ruch poza nimi tego nie rozstrzygnie.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Your settings cannot be written to “{file}”, so they last until you quit.</source>
        <translation>Nie można zapisać ustawień w&#xa0;„{file}”, więc obowiązują tylko do wyjścia z&#xa0;gry.</translation>
    </message>
    <message>
        <source>Check the settings file “{file}”.</source>
        <translation>Sprawdź plik ustawień „{file}”.</translation>
    </message>
    <message>
        <source>Save it as UTF-8, or these lines cannot be read: {lines}.</source>
        <translation>Zapisz go jako UTF-8, inaczej nie da się odczytać tych wierszy: {lines}.</translation>
    </message>
    <message>
        <source>These lines name no setting: {lines}.</source>
        <translation>Te wiersze nie wskazują żadnego ustawienia: {lines}.</translation>
    </message>
    <message>
        <source>These settings have no such value: {lines}.</source>
        <translation>Te ustawienia nie mają takiej wartości: {lines}.</translation>
    </message>
    <message>
        <source>These lines contradict earlier ones: {lines}.</source>
        <translation>Te wiersze przeczą wcześniejszym: {lines}.</translation>
    </message>
    <message>
        <source>Put the value in double quotes, or it is unclear where it ends and a comment begins: {lines}.</source>
        <translation>Ujmij wartość w&#xa0;podwójny cudzysłów, inaczej nie wiadomo, gdzie się kończy, a&#xa0;gdzie zaczyna komentarz: {lines}.</translation>
    </message>
    <message>
        <source>Until that is put right, the file is left alone and no change is kept.</source>
        <translation>Do czasu poprawki plik pozostaje nietknięty, a&#xa0;zmiany nie są zapisywane.</translation>
    </message>
</context>
<context>
    <name>SizeDialog</name>
    <message>
        <source>Size of the Position</source>
        <translation>Rozmiar pozycji</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Wysokość:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Szerokość:</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Zmień rozmiar</translation>
    </message>
</context>
<context>
    <name>SkillTable</name>
    <message>
        <source>Skills</source>
        <translation>Umiejętności</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Umiejętność</translation>
    </message>
    <message>
        <source>Cost a game</source>
        <translation>Koszt na grę</translation>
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
        <translation>Jak dotąd najwięcej błędów dotyczy umiejętności „{skill}”.</translation>
    </message>
    <message>
        <source>A skill costs you time when you are slow at it, and when a mistake risks the game so far.</source>
        <translation>Umiejętność kosztuje cię czas, gdy idzie ci wolno i gdy błąd grozi utratą dotychczasowej gry.</translation>
    </message>
    <message>
        <source>Most worth practising: {skill}</source>
        <translation>Najbardziej warto ćwiczyć: {skill}</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) left to analyse.</source>
        <translation>
            <numerusform>Została %n gra do analizy.</numerusform>
            <numerusform>Zostały %n gry do analizy.</numerusform>
            <numerusform>Zostało %n gier do analizy.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From your last %n game(s), here or imported, without assisted play or very short games.</source>
        <translation>
            <numerusform>Na podstawie ostatniej gry, rozegranej tutaj lub zaimportowanej. Pominięto ruchy z pomocą i bardzo krótkie gry.</numerusform>
            <numerusform>Na podstawie %n ostatnich gier, rozegranych tutaj lub zaimportowanych. Pominięto ruchy z pomocą i bardzo krótkie gry.</numerusform>
            <numerusform>Na podstawie %n ostatnich gier, rozegranych tutaj lub zaimportowanych. Pominięto ruchy z pomocą i bardzo krótkie gry.</numerusform>
        </translation>
    </message>
    <message>
        <source>It typically takes you {time}.</source>
        <translation>Zwykle zajmuje ci to {time}.</translation>
    </message>
    <message>
        <source>So few misses are probably slips.</source>
        <translation>Tak nieliczne błędy to pewnie nieuwaga.</translation>
    </message>
    <message>
        <source>{level}, imported</source>
        <translation>{level}, zaimportowane</translation>
    </message>
    <message>
        <source>weak</source>
        <comment>marks a skill</comment>
        <translation>słaba</translation>
    </message>
    <message>
        <source>Better</source>
        <comment>than before</comment>
        <translation>Lepiej</translation>
    </message>
    <message>
        <source>Steady</source>
        <comment>as before</comment>
        <translation>Bez zmian</translation>
    </message>
    <message>
        <source>Worse</source>
        <comment>than before</comment>
        <translation>Gorzej</translation>
    </message>
    <message>
        <source>Thought for {time}</source>
        <translation>Namysł: {time}</translation>
    </message>
    <message>
        <source>Paused {time}</source>
        <translation>Przestój: {time}</translation>
    </message>
    <message>
        <source>Move {move}</source>
        <translation>Ruch {move}</translation>
    </message>
    <message>
        <source>Took a risk at move {move}</source>
        <translation>Ryzyko w&#xa0;ruchu {move}</translation>
    </message>
    <message>
        <source>Hit a mine at move {move}</source>
        <translation>Mina w&#xa0;ruchu {move}</translation>
    </message>
</context>
<context>
    <name>SkillsPage</name>
    <message>
        <source>See it in your replays</source>
        <translation>Zobacz to w&#xa0;powtórkach</translation>
    </message>
    <message>
        <source>&amp;Go On</source>
        <comment>with the analysis</comment>
        <translation>&amp;Kontynuuj</translation>
    </message>
    <message>
        <source>Mi&amp;xed Drill</source>
        <translation>Trening &amp;mieszany</translation>
    </message>
    <message>
        <source>&amp;Take the Lesson</source>
        <translation>Do &amp;lekcji</translation>
    </message>
    <message>
        <source>Start the &amp;Drill</source>
        <translation>&amp;Trenuj</translation>
    </message>
    <message>
        <source>Looking at your games…</source>
        <translation>Analizowanie twoich gier…</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Zatrzymano</translation>
    </message>
    <message>
        <source>The history cannot be read</source>
        <translation>Nie można odczytać historii</translation>
    </message>
    <message>
        <source>You have not met it in these games.</source>
        <translation>W&#xa0;tych grach to się nie zdarzyło.</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Wczytywanie historii…</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>This position is too complex to work out exactly.</source>
        <translation>Ta pozycja jest zbyt złożona, by ją dokładnie obliczyć.</translation>
    </message>
    <message numerus="yes">
        <source>The numbers need at least %n mine(s), but the total is {total}.</source>
        <translation>
            <numerusform>Cyfry wymagają co najmniej %n miny, a&#xa0;wszystkich jest {total}.</numerusform>
            <numerusform>Cyfry wymagają co najmniej %n min, a&#xa0;wszystkich jest {total}.</numerusform>
            <numerusform>Cyfry wymagają co najmniej %n min, a&#xa0;wszystkich jest {total}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The board has room for at most %n mine(s), but the total is {total}.</source>
        <translation>
            <numerusform>Plansza pomieści najwyżej %n minę, a&#xa0;wszystkich jest {total}.</numerusform>
            <numerusform>Plansza pomieści najwyżej %n miny, a&#xa0;wszystkich jest {total}.</numerusform>
            <numerusform>Plansza pomieści najwyżej %n min, a&#xa0;wszystkich jest {total}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No layout that fits the numbers has exactly %n mine(s).</source>
        <translation>
            <numerusform>Żaden układ zgodny z&#xa0;cyframi nie ma dokładnie %n miny.</numerusform>
            <numerusform>Żaden układ zgodny z&#xa0;cyframi nie ma dokładnie %n min.</numerusform>
            <numerusform>Żaden układ zgodny z&#xa0;cyframi nie ma dokładnie %n min.</numerusform>
        </translation>
    </message>
    <message>
        <source>No layout of mines fits the numbers around row {row}, column {column} (counted from 0).</source>
        <translation>Żaden układ min nie pasuje do cyfr w&#xa0;okolicy wiersza {row}, kolumny {column} (licząc od 0).</translation>
    </message>
</context>
<context>
    <name>SoundPlayer</name>
    <message>
        <source>Sound is on.</source>
        <translation>Dźwięk włączony.</translation>
    </message>
    <message>
        <source>Sound is off.</source>
        <translation>Dźwięk wyłączony.</translation>
    </message>
</context>
<context>
    <name>SoundSection</name>
    <message>
        <source>Sound</source>
        <translation>Dźwięk</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>Gł&amp;ośność:</translation>
    </message>
</context>
<context>
    <name>SpeedFigures</name>
    <message>
        <source>S&amp;peed Figures</source>
        <translation>&amp;Wskaźniki szybkości</translation>
    </message>
</context>
<context>
    <name>Square</name>
    <message>
        <source>hidden</source>
        <translation>niewidoczne</translation>
    </message>
    <message>
        <source>finished</source>
        <comment>a number with nothing left to open or flag</comment>
        <translation>ukończona</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>puste</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>zakryte</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>znak zapytania</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>flaga</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mina</translation>
    </message>
    <message>
        <source>exploded mine</source>
        <translation>zdetonowana mina</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>błędna flaga</translation>
    </message>
    <message>
        <source>dash</source>
        <comment>an open square whose number is hidden</comment>
        <translation>kreska</translation>
    </message>
    <message>
        <source>framed</source>
        <translation>w ramce</translation>
    </message>
    <message>
        <source>losing move</source>
        <translation>przegrywający ruch</translation>
    </message>
    <message>
        <source>circled</source>
        <translation>w kółku</translation>
    </message>
    <message>
        <source>boxed</source>
        <translation>w kwadracie</translation>
    </message>
    <message>
        <source>shaded</source>
        <translation>zakreskowane</translation>
    </message>
    <message>
        <source>ticked as safe</source>
        <translation>oznaczone jako bezpieczne</translation>
    </message>
    <message>
        <source>marked as a mine</source>
        <translation>oznaczone jako mina</translation>
    </message>
    <message>
        <source>crossed as wrong</source>
        <translation>przekreślone jako błędne</translation>
    </message>
    <message>
        <source>pretended safe</source>
        <translation>z założenia bezpieczne</translation>
    </message>
    <message>
        <source>pretend mine</source>
        <translation>z założenia mina</translation>
    </message>
    <message>
        <source>pale tick</source>
        <translation>blady ptaszek</translation>
    </message>
    <message>
        <source>pale flag</source>
        <translation>blada flaga</translation>
    </message>
    <message>
        <source>start sign</source>
        <translation>znak startu</translation>
    </message>
    <message>
        <source>best guess</source>
        <translation>najlepszy strzał</translation>
    </message>
    <message>
        <source>goal of the proof</source>
        <translation>cel uzasadnienia</translation>
    </message>
    <message>
        <source>next move</source>
        <translation>następny ruch</translation>
    </message>
    <message>
        <source>Safe: {places}.</source>
        <translation>Bezpieczne: {places}.</translation>
    </message>
    <message>
        <source>Mine: {places}.</source>
        <translation>Mina: {places}.</translation>
    </message>
    <message>
        <source>Wrong flag: {places}.</source>
        <translation>Błędna flaga: {places}.</translation>
    </message>
    <message>
        <source>Circled: {places}.</source>
        <translation>W kółku: {places}.</translation>
    </message>
    <message>
        <source>Boxed: {places}.</source>
        <translation>W kwadracie: {places}.</translation>
    </message>
    <message>
        <source>Shaded: {places}.</source>
        <translation>Zakreskowane: {places}.</translation>
    </message>
    <message>
        <source>Pretend mine: {places}.</source>
        <translation>Z założenia mina: {places}.</translation>
    </message>
    <message>
        <source>Pretended safe: {places}.</source>
        <translation>Z założenia bezpieczne: {places}.</translation>
    </message>
    <message>
        <source>Pale flags: {places}.</source>
        <translation>Blade flagi: {places}.</translation>
    </message>
    <message>
        <source>Pale ticks: {places}.</source>
        <translation>Blade ptaszki: {places}.</translation>
    </message>
    <message>
        <source>The start sign is at {places}.</source>
        <translation>Znak startu: {places}.</translation>
    </message>
    <message>
        <source>The best guess is at {places}.</source>
        <translation>Najlepszy strzał: {places}.</translation>
    </message>
    <message>
        <source>The proof leads to {places}.</source>
        <translation>Cel uzasadnienia: {places}.</translation>
    </message>
    <message>
        <source>The next move is at {places}.</source>
        <translation>Następny ruch: {places}.</translation>
    </message>
    <message>
        <source>The framed square is at {place}.</source>
        <translation>Pole w ramce: {place}.</translation>
    </message>
    <message>
        <source>The losing move is at {place}.</source>
        <translation>Przegrywający ruch: {place}.</translation>
    </message>
    <message>
        <source>Square {letter} is at {place}.</source>
        <translation>Pole {letter}: {place}.</translation>
    </message>
    <message>
        <source>{face} at {place}</source>
        <comment>as in: 2 at row 3, column 4</comment>
        <translation>{face} na pozycji {place}</translation>
    </message>
    <message>
        <source>row {row}, column {column}</source>
        <translation>wiersz {row}, kolumna {column}</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <comment>squares</comment>
        <translation>
            <numerusform>i jeszcze %n pole</numerusform>
            <numerusform>i jeszcze %n pola</numerusform>
            <numerusform>i jeszcze %n pól</numerusform>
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
            <numerusform>brakuje %n miny</numerusform>
            <numerusform>brakuje %n min</numerusform>
            <numerusform>brakuje %n min</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Squares</name>
    <message>
        <source>Board</source>
        <translation>Plansza</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>{value} (assisted)</source>
        <translation>{value} (z pomocą)</translation>
    </message>
    <message>
        <source>none</source>
        <comment>a figure that is missing</comment>
        <translation>brak</translation>
    </message>
    <message>
        <source>{level} ({size})</source>
        <translation>{level} ({size})</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statystyki</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>&amp;Try Again</source>
        <translation>&amp;Spróbuj ponownie</translation>
    </message>
    <message>
        <source>Watch &amp;Replay</source>
        <translation>P&amp;owtórka</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>&amp;Eksportuj CSV…</translation>
    </message>
    <message>
        <source>&amp;Clear History…</source>
        <translation>Wyczyść &amp;historię…</translation>
    </message>
    <message>
        <source>Finish a game, and your times, streaks and replays will gather here.</source>
        <translation>Ukończ grę, a&#xa0;pojawią się tu twoje czasy, serie i&#xa0;powtórki.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Nie ma jeszcze gier</translation>
    </message>
    <message>
        <source>The history cannot be read</source>
        <translation>Nie można odczytać historii</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Zatrzymano</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Wczytywanie historii…</translation>
    </message>
</context>
<context>
    <name>Study</name>
    <message>
        <source>In a study, set a square&apos;s number</source>
        <translation>W&#xa0;badaniu ustawia cyfrę pola</translation>
    </message>
    <message>
        <source>In a study, suppose a mine</source>
        <translation>W&#xa0;badaniu zakłada, że na polu jest mina</translation>
    </message>
    <message>
        <source>In a study, cover a square</source>
        <translation>W&#xa0;badaniu zakrywa pole</translation>
    </message>
    <message>
        <source>In a study, set an unknown number</source>
        <translation>W&#xa0;badaniu ustawia nieznaną cyfrę</translation>
    </message>
    <message>
        <source>&amp;Study This Position</source>
        <translation>&amp;Zbadaj tę pozycję</translation>
    </message>
    <message>
        <source>Copy &amp;Position as Text</source>
        <translation>&amp;Kopiuj pozycję jako tekst</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>Graj stąd</translation>
    </message>
    <message>
        <source>Close Study</source>
        <translation>Zamknij badanie</translation>
    </message>
    <message>
        <source>Back to the Study</source>
        <translation>Wróć do badania</translation>
    </message>
    <message>
        <source>This position is impossible</source>
        <translation>Ta pozycja jest niemożliwa</translation>
    </message>
    <message>
        <source>No layout of mines fits the boxed numbers.</source>
        <translation>Żaden układ min nie pasuje do cyfr w&#xa0;kwadratach.</translation>
    </message>
    <message>
        <source>No layout fits the boxed numbers with the mines that you have supposed.</source>
        <translation>Żaden układ z&#xa0;założonymi minami nie pasuje do cyfr w&#xa0;kwadratach.</translation>
    </message>
    <message>
        <source>A question mark stands for whatever lies beyond a cut edge.</source>
        <translation>Znak zapytania oznacza to, co leży za uciętym brzegiem.</translation>
    </message>
    <message>
        <source>A crossed flag is wrong: its square is safe.</source>
        <translation>Przekreślona flaga jest błędna: jej pole jest bezpieczne.</translation>
    </message>
    <message>
        <source>Still counting: there may be more.</source>
        <translation>Trwa liczenie: może być tego więcej.</translation>
    </message>
    <message>
        <source>It is too complex to count. What is marked is certain, but there may be more.</source>
        <translation>Zbyt złożone, by policzyć. To, co zaznaczono, jest pewne, ale może być tego więcej.</translation>
    </message>
    <message>
        <source>With a cut edge there are no odds, no best guess and no Play From Here.</source>
        <translation>Przy uciętym brzegu nie ma podglądu ryzyka, najlepszego strzału ani „Graj stąd”.</translation>
    </message>
    <message>
        <source>Give the mine total to get the odds, the best guess and Play From Here.</source>
        <translation>Podaj liczbę min, aby mieć podgląd ryzyka, najlepszy strzał i&#xa0;„Graj stąd”.</translation>
    </message>
    <message>
        <source>Each plain covered square&apos;s chance of a mine is {chance}.</source>
        <translation>Ryzyko miny na każdym zakrytym polu bez liczby: {chance}.</translation>
    </message>
    <message>
        <source>Why it is not certain</source>
        <translation>Dlaczego to nie jest pewne</translation>
    </message>
    <message>
        <source>Some layouts that fit have a mine at A, and some do not.</source>
        <translation>Niektóre pasujące układy mają minę na polu A, a&#xa0;inne nie.</translation>
    </message>
    <message>
        <source>The position is too complex to tell what A is.</source>
        <translation>Pozycja jest zbyt złożona, by ustalić, co kryje pole A.</translation>
    </message>
    <message>
        <source>Why it is a mine</source>
        <translation>Dlaczego jest tu mina</translation>
    </message>
    <message>
        <source>Why it is safe</source>
        <translation>Dlaczego jest tu bezpiecznie</translation>
    </message>
    <message>
        <source>A guess is needed</source>
        <translation>Trzeba zgadywać</translation>
    </message>
    <message numerus="yes">
        <source>%n safe square(s)</source>
        <translation>
            <numerusform>%n bezpieczne pole</numerusform>
            <numerusform>%n bezpieczne pola</numerusform>
            <numerusform>%n bezpiecznych pól</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new mine(s)</source>
        <comment>that have no flag yet</comment>
        <translation>
            <numerusform>%n nowa mina</numerusform>
            <numerusform>%n nowe miny</numerusform>
            <numerusform>%n nowych min</numerusform>
        </translation>
    </message>
    <message>
        <source>Certain: {safe} and {mines}</source>
        <translation>Na pewno: {safe} i&#xa0;{mines}</translation>
    </message>
    <message>
        <source>Certain: {squares}</source>
        <translation>Na pewno: {squares}</translation>
    </message>
    <message>
        <source>Nothing new is certain</source>
        <translation>Nic nowego nie jest pewne</translation>
    </message>
    <message>
        <source>Does not count</source>
        <translation>Nie liczy się</translation>
    </message>
    <message>
        <source>Study</source>
        <comment>a noun: the screen on which a position is studied</comment>
        <translation>Badanie</translation>
    </message>
    <message>
        <source>Study a Position</source>
        <translation>Badanie pozycji</translation>
    </message>
    <message>
        <source>Fill in the position</source>
        <translation>Wprowadź pozycję</translation>
    </message>
    <message>
        <source>Choose a number at the side, and then each square that shows it.</source>
        <translation>Wybierz cyfrę z&#xa0;boku, a&#xa0;potem każde pole, na którym ma być.</translation>
    </message>
    <message>
        <source>Type each number on its square. {flag} flags, {mine} supposes a mine, and {cover} covers.</source>
        <translation>Wpisz każdą cyfrę na jej polu. {flag} stawia flagę, {mine} założoną minę, a&#xa0;{cover} zakrywa.</translation>
    </message>
    <message>
        <source>You can also paste a position, as text or as a screenshot.</source>
        <translation>Możesz też wkleić pozycję jako tekst lub zrzut ekranu.</translation>
    </message>
    <message>
        <source>Undo brings back the position that you studied before.</source>
        <translation>„Cofnij” przywraca poprzednio badaną pozycję.</translation>
    </message>
    <message>
        <source>Pick a covered square to see why.</source>
        <translation>Wybierz zakryte pole, aby zobaczyć dlaczego.</translation>
    </message>
    <message>
        <source>The mines are those of the real game.</source>
        <translation>Miny leżą tak jak w&#xa0;prawdziwej grze.</translation>
    </message>
    <message>
        <source>The mines were drawn at random, from all the layouts that fit.</source>
        <translation>Układ min wylosowano spośród wszystkich pasujących.</translation>
    </message>
    <message>
        <source>Playing from the studied position</source>
        <translation>Gra od badanej pozycji</translation>
    </message>
    <message>
        <source>You cleared it</source>
        <translation>Plansza ukończona</translation>
    </message>
    <message>
        <source>Drawing a layout that fits…</source>
        <translation>Losowanie pasującego układu…</translation>
    </message>
</context>
<context>
    <name>StudyController</name>
    <message>
        <source>The position is copied. This game now counts as assisted.</source>
        <translation>Skopiowano pozycję. Ta gra liczy się teraz jako gra z&#xa0;pomocą.</translation>
    </message>
    <message>
        <source>The position is copied.</source>
        <translation>Skopiowano pozycję.</translation>
    </message>
    <message>
        <source>Your game is kept, and now counts as assisted. {key} goes back to it.</source>
        <translation>Twoja gra jest zachowana, ale liczy się teraz jako gra z&#xa0;pomocą. {key} do niej wraca.</translation>
    </message>
</context>
<context>
    <name>StudyPanel</name>
    <message>
        <source>Open, with its number unknown</source>
        <translation>Odkryte, z&#xa0;nieznaną cyfrą</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>Zakryte</translation>
    </message>
    <message>
        <source>A flag, which may be wrong</source>
        <translation>Flaga, być może błędna</translation>
    </message>
    <message>
        <source>Suppose a mine</source>
        <translation>Założona mina</translation>
    </message>
    <message>
        <source>Top</source>
        <comment>an edge</comment>
        <translation>Górny</translation>
    </message>
    <message>
        <source>Bottom</source>
        <comment>an edge</comment>
        <translation>Dolny</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>an edge</comment>
        <translation>Lewy</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>an edge</comment>
        <translation>Prawy</translation>
    </message>
    <message>
        <source>Edit the position</source>
        <translation>Edycja pozycji</translation>
    </message>
    <message>
        <source>Size…</source>
        <translation>Rozmiar…</translation>
    </message>
    <message>
        <source>What a click does</source>
        <translation>Działanie kliknięcia</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Wyjaśnij</translation>
    </message>
    <message>
        <source>Mine total</source>
        <translation>Liczba min</translation>
    </message>
    <message>
        <source>All the board&apos;s mines, flagged ones too</source>
        <translation>Wszystkie miny na planszy, także oflagowane</translation>
    </message>
    <message>
        <source>Cut edges</source>
        <translation>Ucięte brzegi</translation>
    </message>
    <message>
        <source>The board goes on beyond this edge.</source>
        <translation>Za tym brzegiem plansza ciągnie się dalej.</translation>
    </message>
</context>
<context>
    <name>Teacher</name>
    <message>
        <source>Press {key} for “{button}”.</source>
        <translation>Klawisz {key}: „{button}”.</translation>
    </message>
    <message>
        <source>{open} opens, {flag} flags, and {key} is for “{button}”.</source>
        <translation>{open} odkrywa, {flag} stawia flagę, a&#xa0;{key} to „{button}”.</translation>
    </message>
    <message>
        <source>This is Beginner, the gentlest level. Pick any square to begin.</source>
        <translation>To Początkujący, najłagodniejszy poziom. Zacznij od dowolnego pola.</translation>
    </message>
</context>
<context>
    <name>Technique</name>
    <message>
        <source>A satisfied number</source>
        <translation>Komplet min</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>Schemat 1-1</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>Schemat 1-2</translation>
    </message>
    <message>
        <source>Subtracting flags</source>
        <translation>Odejmowanie flag</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Dwie cyfry</translation>
    </message>
    <message>
        <source>Three numbers</source>
        <translation>Trzy cyfry</translation>
    </message>
    <message>
        <source>Four or more numbers</source>
        <translation>Cztery cyfry lub więcej</translation>
    </message>
    <message>
        <source>Counting the mines</source>
        <translation>Liczenie min</translation>
    </message>
    <message>
        <source>Trying it out</source>
        <translation>Co by było, gdyby</translation>
    </message>
    <message>
        <source>All must be mines</source>
        <translation>Wszystkie muszą być minami</translation>
    </message>
    <message>
        <source>If a number touches only as many covered squares as it says, they are all mines.</source>
        <translation>Jeśli cyfra ma wokół tylko tyle zakrytych pól, ile wskazuje, na każdym jest mina.</translation>
    </message>
    <message>
        <source>If a number already has all its mines, the other squares that it touches are safe.</source>
        <translation>Jeśli cyfra ma już wszystkie swoje miny, pozostałe pola wokół niej są bezpieczne.</translation>
    </message>
    <message>
        <source>If one 1 must have its mine where the next 1 touches it too, that mine serves both.</source>
        <translation>Jeśli mina jednej jedynki musi leżeć także obok drugiej, to wystarcza im obu.</translation>
    </message>
    <message>
        <source>A 1 allows only one mine in the squares that it shares, so a higher number needs others.</source>
        <translation>Jedynka dopuszcza na wspólnych polach tylko jedną minę, więc wyższa cyfra ma resztę gdzie indziej.</translation>
    </message>
    <message>
        <source>Subtract each number&apos;s flags to get what it still needs, and then compare.</source>
        <translation>Od każdej cyfry odejmij jej flagi, a&#xa0;potem porównaj, ilu min im brakuje.</translation>
    </message>
    <message>
        <source>Any two numbers that share squares can be compared: how many mines can they share?</source>
        <translation>Każde dwie cyfry o&#xa0;wspólnych polach można porównać: ile min mogą mieć wspólnych?</translation>
    </message>
    <message>
        <source>Two of three numbers can be added up, and then compared with the other.</source>
        <translation>Dwie z&#xa0;trzech cyfr można dodać, a&#xa0;sumę porównać z&#xa0;trzecią.</translation>
    </message>
    <message>
        <source>Add up what each set of numbers needs, and compare the two totals.</source>
        <translation>Policz, ilu min potrzebuje każda grupa cyfr, i&#xa0;porównaj obie sumy.</translation>
    </message>
    <message>
        <source>Compare the mines that are left with what the numbers still need.</source>
        <translation>Porównaj liczbę pozostałych min z tym, ilu min brakuje cyfrom.</translation>
    </message>
    <message>
        <source>Pretend that a square beside a number is a mine, or safe, and see what goes wrong.</source>
        <translation>Załóż, że pole obok cyfry kryje minę albo że jest bezpieczne, i&#xa0;poszukaj sprzeczności.</translation>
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
        <translation>&amp;Jasny</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Ciemny</translation>
    </message>
    <message>
        <source>&amp;Classic</source>
        <translation>&amp;Klasyczny</translation>
    </message>
    <message>
        <source>&amp;Monochrome</source>
        <translation>&amp;Monochromatyczny</translation>
    </message>
</context>
<context>
    <name>ThemeDialog</name>
    <message>
        <source>Theme</source>
        <translation>Motyw</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>&amp;Systemowy</translation>
    </message>
</context>
<context>
    <name>Themes</name>
    <message>
        <source>&amp;Theme…</source>
        <translation>&amp;Motyw…</translation>
    </message>
</context>
<context>
    <name>TimePanel</name>
    <message>
        <source>A pause of {length} · {needed}</source>
        <translation>Przestój {length} · {needed}</translation>
    </message>
    <message>
        <source>Wasted click {place} of {count}</source>
        <comment>of one kind</comment>
        <translation>Zmarnowane kliknięcie {place} z&#xa0;{count}</translation>
    </message>
    <message>
        <source>The next click is on a square that is open already, or has a flag.</source>
        <translation>Następne kliknięcie trafia w&#xa0;pole już odkryte lub z&#xa0;flagą.</translation>
    </message>
    <message>
        <source>The next chord has nothing to open.</source>
        <translation>Następny akord nie ma czego odkryć.</translation>
    </message>
    <message>
        <source>The next chord has too few flags around it.</source>
        <translation>Następny akord ma wokół za mało flag.</translation>
    </message>
    <message>
        <source>The next chord has too many flags around it.</source>
        <translation>Następny akord ma wokół za dużo flag.</translation>
    </message>
    <message>
        <source>The next chord is not on a number.</source>
        <translation>Następny akord nie trafia w cyfrę.</translation>
    </message>
    <message>
        <source>Only a mine&apos;s first flag is effective, and the next click does not set one.</source>
        <translation>Skuteczna jest tylko pierwsza flaga na minie, a&#xa0;następne kliknięcie jej nie stawia.</translation>
    </message>
    <message>
        <source>The next click is off the board.</source>
        <translation>Następne kliknięcie trafia poza planszę.</translation>
    </message>
    <message>
        <source>The next click is on a mine.</source>
        <translation>Następne kliknięcie trafia w minę.</translation>
    </message>
    <message numerus="yes">
        <source>%n left click(s) opened nothing</source>
        <translation>
            <numerusform>%n lewe kliknięcie nic nie odkryło</numerusform>
            <numerusform>%n lewe kliknięcia nic nie odkryły</numerusform>
            <numerusform>%n lewych kliknięć nic nie odkryło</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chord(s) opened nothing</source>
        <translation>
            <numerusform>%n akord nic nie odkrył</numerusform>
            <numerusform>%n akordy nic nie odkryły</numerusform>
            <numerusform>%n akordów nic nie odkryło</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n right click(s) flagged no new mine</source>
        <translation>
            <numerusform>%n prawe kliknięcie bez nowej miny</numerusform>
            <numerusform>%n prawe kliknięcia bez nowej miny</numerusform>
            <numerusform>%n prawych kliknięć bez nowej miny</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n click(s) missed the board</source>
        <translation>
            <numerusform>%n kliknięcie poza planszą</numerusform>
            <numerusform>%n kliknięcia poza planszą</numerusform>
            <numerusform>%n kliknięć poza planszą</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n click(s) hit a mine</source>
        <translation>
            <numerusform>%n kliknięcie w&#xa0;minę</numerusform>
            <numerusform>%n kliknięcia w&#xa0;minę</numerusform>
            <numerusform>%n kliknięć w&#xa0;minę</numerusform>
        </translation>
    </message>
    <message>
        <source>Where the Time Went</source>
        <translation>Gdzie uciekł czas</translation>
    </message>
    <message>
        <source>Longest pauses</source>
        <translation>Najdłuższe przestoje</translation>
    </message>
    <message>
        <source>There were none.</source>
        <translation>Nie było żadnych.</translation>
    </message>
    <message>
        <source>Wasted clicks: {count} of {all}</source>
        <translation>Zmarnowane kliknięcia: {count} z&#xa0;{all}</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Pokaż</translation>
    </message>
    <message>
        <source>Goes to the next of them.</source>
        <translation>Przechodzi do następnego z nich.</translation>
    </message>
    <message>
        <source>{length} at {time}</source>
        <comment>a pause</comment>
        <translation>{length}, od {time}</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lekcja</translation>
    </message>
    <message>
        <source>Opens the lesson “{lesson}”.</source>
        <translation>Otwiera lekcję „{lesson}”.</translation>
    </message>
</context>
<context>
    <name>TimeSlider</name>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>The bars are high for quick moves, and low for a pause.
A triangle is a mistake, and a ring any other guess.</source>
        <translation>Słupki są wysokie przy szybkich ruchach, a&#xa0;niskie przy przestojach.
Trójkąt to błąd, a&#xa0;kółko to każdy inny strzał.</translation>
    </message>
</context>
<context>
    <name>Tips</name>
    <message>
        <source>Open every square that has no mine</source>
        <translation>Odkryj wszystkie pola bez min</translation>
    </message>
    <message>
        <source>A number counts the mines in the squares around it.</source>
        <translation>Cyfra mówi, ile min jest na polach wokół niej.</translation>
    </message>
    <message>
        <source>Pick any square to begin. The first is always safe.</source>
        <translation>Zacznij od dowolnego pola. Pierwsze jest zawsze bezpieczne.</translation>
    </message>
    <message>
        <source>{arrows} move, {open} opens. The first is always safe.</source>
        <translation>{arrows} to ruch, {open} odkrywa. Pierwsze pole jest zawsze bezpieczne.</translation>
    </message>
    <message>
        <source>Tip: flag the mines that you find</source>
        <translation>Rada: flaguj znalezione miny</translation>
    </message>
    <message>
        <source>Tip: open many squares at once</source>
        <translation>Rada: odkrywaj wiele pól naraz</translation>
    </message>
    <message>
        <source>Use One Click Instead</source>
        <translation>Wolę jedno kliknięcie</translation>
    </message>
    <message>
        <source>So if a 1 touches only one covered square, that is a mine.</source>
        <translation>Jeśli więc jedynka ma wokół tylko jedno zakryte pole, to jest tam mina.</translation>
    </message>
    <message>
        <source>If a number has all its flags, its other neighbours are safe.</source>
        <translation>Gdy cyfra ma komplet flag, reszta pól wokół niej jest bezpieczna.</translation>
    </message>
    <message>
        <source>Click a square to open it.</source>
        <translation>Kliknij pole, aby je odkryć.</translation>
    </message>
    <message>
        <source>Tap a square to open it.</source>
        <translation>Stuknij pole, aby je odkryć.</translation>
    </message>
    <message>
        <source>{arrows} move, and {open} opens a square.</source>
        <translation>{arrows} przesuwają kursor, a&#xa0;{open} odkrywa pole.</translation>
    </message>
    <message>
        <source>Press {flag} on a mine to flag it.</source>
        <translation>Oflaguj minę, naciskając na niej klawisz {flag}.</translation>
    </message>
    <message>
        <source>Press {open} on the number to open them.</source>
        <translation>{open} na cyfrze odkrywa te pola.</translation>
    </message>
    <message>
        <source>Click and hold a square to open it.</source>
        <translation>Kliknij pole i&#xa0;przytrzymaj, aby je odkryć.</translation>
    </message>
    <message>
        <source>Touch and hold a square to open it.</source>
        <translation>Przytrzymaj palec na polu, aby je odkryć.</translation>
    </message>
    <message>
        <source>Click a mine to flag it.</source>
        <translation>Kliknij minę, aby ją oflagować.</translation>
    </message>
    <message>
        <source>Tap a mine to flag it.</source>
        <translation>Stuknij minę, aby ją oflagować.</translation>
    </message>
    <message>
        <source>Click the number to open them.</source>
        <translation>Kliknij cyfrę, aby odkryć te pola.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <comment>the four keys, to begin a sentence</comment>
        <translation>Strzałki</translation>
    </message>
    <message>
        <source>Press {key} to cancel.</source>
        <translation>{key} anuluje.</translation>
    </message>
    <message>
        <source>Right-click a mine to flag it.</source>
        <translation>Kliknij minę prawym przyciskiem, aby ją oflagować.</translation>
    </message>
    <message>
        <source>Touch and hold a mine to flag it.</source>
        <translation>Przytrzymaj palec na minie, aby ją oflagować.</translation>
    </message>
    <message>
        <source>Double-click the number to open them.</source>
        <translation>Kliknij cyfrę dwukrotnie, aby odkryć te pola.</translation>
    </message>
    <message>
        <source>Tap the number to open them.</source>
        <translation>Stuknij cyfrę, aby odkryć te pola.</translation>
    </message>
    <message>
        <source>Option-click or right-click a mine to flag it.</source>
        <translation>Oflaguj minę: kliknij ją z&#xa0;klawiszem Option lub prawym przyciskiem.</translation>
    </message>
</context>
<context>
    <name>TopTen</name>
    <message>
        <source>Place</source>
        <translation>Miejsce</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Imię</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>The ten fastest wins</source>
        <translation>Dziesięć najszybszych wygranych</translation>
    </message>
</context>
<context>
    <name>TotalsRow</name>
    <message>
        <source>Games</source>
        <translation>Gry</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Wygrane</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>% wygranych</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Obecna seria</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Najlepszy czas</translation>
    </message>
    <message>
        <source>Best 3BV/s</source>
        <translation>Najlepsze 3BV/s</translation>
    </message>
    <message>
        <source>A game is assisted by a hint, the odds, undo or a retried board.</source>
        <translation>Gra z&#xa0;pomocą to gra z&#xa0;podpowiedzią, podglądem ryzyka lub cofaniem, a&#xa0;także kolejna próba.</translation>
    </message>
    <message>
        <source>Wins among finished games. An abandoned game is no loss.</source>
        <translation>Odsetek wygranych wśród ukończonych gier. Gra porzucona nie jest przegraną.</translation>
    </message>
    <message>
        <source>Wins in a row. A lost or abandoned game ends a streak.</source>
        <translation>Wygrane z&#xa0;rzędu. Gra przegrana lub porzucona kończy serię.</translation>
    </message>
    <message>
        <source>Half of your wins were faster than the typical time.</source>
        <translation>Połowa twoich wygranych ma czas lepszy od typowego.</translation>
    </message>
    <message>
        <source>3BV is the fewest clicks that clear a board. 3BV/s is your speed.</source>
        <translation>3BV to najmniejsza liczba kliknięć potrzebna do odkrycia planszy. 3BV/s to twoja szybkość.</translation>
    </message>
    <message numerus="yes">
        <source>%n abandoned</source>
        <comment>games</comment>
        <translation>
            <numerusform>%n porzucona</numerusform>
            <numerusform>%n porzucone</numerusform>
            <numerusform>%n porzuconych</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n assisted</source>
        <comment>wins</comment>
        <translation>
            <numerusform>%n z&#xa0;pomocą</numerusform>
            <numerusform>%n z&#xa0;pomocą</numerusform>
            <numerusform>%n z&#xa0;pomocą</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n won</source>
        <comment>games</comment>
        <translation>
            <numerusform>%n&#xa0;wygrana</numerusform>
            <numerusform>%n&#xa0;wygrane</numerusform>
            <numerusform>%n&#xa0;wygranych</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lost</source>
        <comment>games</comment>
        <translation>
            <numerusform>%n&#xa0;przegrana</numerusform>
            <numerusform>%n&#xa0;przegrane</numerusform>
            <numerusform>%n&#xa0;przegranych</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: {value}</source>
        <translation>Rekord: {value}</translation>
    </message>
    <message>
        <source>Typical: {value}</source>
        <translation>Typowo: {value}</translation>
    </message>
    <message>
        <source>Best assisted time</source>
        <translation>Najlepszy czas z pomocą</translation>
    </message>
    <message>
        <source>Best assisted 3BV/s</source>
        <translation>Najlepsze 3BV/s z pomocą</translation>
    </message>
</context>
<context>
    <name>TouchSection</name>
    <message>
        <source>Touch</source>
        <translation>Dotyk</translation>
    </message>
    <message>
        <source>&amp;Long press, in milliseconds:</source>
        <translation>&amp;Czas przytrzymania w&#xa0;milisekundach:</translation>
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
        <translation>{number}%</translation>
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
        <translation>{number} s</translation>
    </message>
    <message>
        <source>{number} seconds</source>
        <comment>with decimals</comment>
        <translation>{number} sekundy</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) {seconds}</source>
        <translation>
            <numerusform>%n minuta {seconds}</numerusform>
            <numerusform>%n minuty {seconds}</numerusform>
            <numerusform>%n minut {seconds}</numerusform>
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
        <translation>przedwczesny strzał</translation>
    </message>
    <message>
        <source>a certain mine</source>
        <translation>pewna mina</translation>
    </message>
    <message>
        <source>safe</source>
        <comment>a move</comment>
        <translation>bezpieczny</translation>
    </message>
    <message>
        <source>the start</source>
        <comment>the first moves of a game</comment>
        <translation>początek gry</translation>
    </message>
    <message>
        <source>an unavoidable guess</source>
        <translation>nieunikniony strzał</translation>
    </message>
    <message>
        <source>a poor guess</source>
        <translation>słaby strzał</translation>
    </message>
    <message>
        <source>a needless risk</source>
        <translation>zbędne ryzyko</translation>
    </message>
    <message>
        <source>a good guess</source>
        <translation>dobry strzał</translation>
    </message>
</context>
<context>
    <name>Walk</name>
    <message>
        <source>Squares with a dashed edge are only pretend: do not play them.</source>
        <translation>Pola z&#xa0;przerywaną obwódką to tylko założenia: nie graj na nich.</translation>
    </message>
    <message>
        <source>Now try square {letter} both ways.</source>
        <translation>Teraz sprawdź obie możliwości dla pola {letter}.</translation>
    </message>
    <message>
        <source>Pretend that square {letter} is a mine, and see what goes wrong.</source>
        <translation>Załóż, że na polu {letter} jest mina, i&#xa0;poszukaj sprzeczności.</translation>
    </message>
    <message>
        <source>Pretend that square {letter} is safe, and see what goes wrong.</source>
        <translation>Załóż, że pole {letter} jest bezpieczne, i&#xa0;poszukaj sprzeczności.</translation>
    </message>
    <message>
        <source>First pretend that {letter} is a mine.</source>
        <translation>Najpierw załóż, że na polu {letter} jest mina.</translation>
    </message>
    <message>
        <source>First pretend that {letter} is safe.</source>
        <translation>Najpierw załóż, że pole {letter} jest bezpieczne.</translation>
    </message>
    <message>
        <source>It failed with {letter} safe, so go back and pretend that it is a mine.</source>
        <translation>Bezpieczne pole {letter} dało sprzeczność, więc wróć i&#xa0;załóż, że jest tam mina.</translation>
    </message>
    <message>
        <source>It failed with a mine at {letter}, so go back and pretend that it is safe.</source>
        <translation>Mina na polu {letter} dała sprzeczność, więc wróć i&#xa0;załóż, że jest ono bezpieczne.</translation>
    </message>
    <message>
        <source>That is impossible.</source>
        <translation>To niemożliwe.</translation>
    </message>
    <message>
        <source>Pretending that A was safe led to something impossible.</source>
        <translation>Założenie, że pole A jest bezpieczne, doprowadziło do sprzeczności.</translation>
    </message>
    <message>
        <source>Pretending that A was a mine led to something impossible.</source>
        <translation>Założenie, że na polu A jest mina, doprowadziło do sprzeczności.</translation>
    </message>
    <message>
        <source>With A safe, every possible way went wrong.</source>
        <translation>Gdy pole A jest bezpieczne, każda możliwość kończy się sprzecznością.</translation>
    </message>
    <message>
        <source>With a mine at A, every possible way went wrong.</source>
        <translation>Gdy na polu A jest mina, każda możliwość kończy się sprzecznością.</translation>
    </message>
    <message>
        <source>There are too many cases to show, but every layout that fits has a mine at A.</source>
        <translation>Przypadków jest za dużo, by je pokazać, ale każdy pasujący układ ma minę na polu A.</translation>
    </message>
    <message>
        <source>There are too many cases to show, but no layout that fits has a mine at A.</source>
        <translation>Przypadków jest za dużo, by je pokazać, ale żaden pasujący układ nie ma miny na polu A.</translation>
    </message>
    <message>
        <source>So A is really a mine.</source>
        <translation>Na polu A jest więc mina.</translation>
    </message>
    <message>
        <source>So A is really safe.</source>
        <translation>Pole A jest więc bezpieczne.</translation>
    </message>
    <message>
        <source>So A is really safe, and its flag is wrong.</source>
        <translation>Pole A jest więc bezpieczne, a&#xa0;flaga na nim błędna.</translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <translation>Krok {step} z {steps}</translation>
    </message>
    <message numerus="yes">
        <source>Then the circled {number} would have all its mines, so its other square(s) would be safe.</source>
        <translation>
            <numerusform>Wtedy cyfra {number} w&#xa0;kółku miałaby komplet min, więc jej ostatnie pole byłoby bezpieczne.</numerusform>
            <numerusform>Wtedy cyfra {number} w&#xa0;kółku miałaby komplet min, więc jej pozostałe pola byłyby bezpieczne.</numerusform>
            <numerusform>Wtedy cyfra {number} w&#xa0;kółku miałaby komplet min, więc jej pozostałe pola byłyby bezpieczne.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then the circled {number} would need 1 more, with only one square left: a mine.</source>
        <translation>Wtedy cyfrze {number} w&#xa0;kółku brakowałoby 1 miny, a&#xa0;zostałoby jej tylko jedno pole: to mina.</translation>
    </message>
    <message numerus="yes">
        <source>Then the circled {number} would need %n more, with only %n square(s) left: all mines.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>Wtedy cyfrze {number} w&#xa0;kółku brakowałoby %n miny, a&#xa0;zostałoby jej tylko %n pole: to mina.</numerusform>
            <numerusform>Wtedy cyfrze {number} w&#xa0;kółku brakowałoby %n min, a&#xa0;zostałyby jej tylko %n pola: to same miny.</numerusform>
            <numerusform>Wtedy cyfrze {number} w&#xa0;kółku brakowałoby %n min, a&#xa0;zostałoby jej tylko %n pól: to same miny.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then the circled {number} would touch %n mine(s).</source>
        <translation>
            <numerusform>Ale wtedy cyfra {number} w&#xa0;kółku miałaby wokół %n minę.</numerusform>
            <numerusform>Ale wtedy cyfra {number} w&#xa0;kółku miałaby wokół %n miny.</numerusform>
            <numerusform>Ale wtedy cyfra {number} w&#xa0;kółku miałaby wokół %n min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then the circled {number} could touch at most %n mine(s).</source>
        <translation>
            <numerusform>Ale wtedy cyfra {number} w&#xa0;kółku miałaby wokół najwyżej %n minę.</numerusform>
            <numerusform>Ale wtedy cyfra {number} w&#xa0;kółku miałaby wokół najwyżej %n miny.</numerusform>
            <numerusform>Ale wtedy cyfra {number} w&#xa0;kółku miałaby wokół najwyżej %n min.</numerusform>
        </translation>
    </message>
    <message>
        <source>But then the circled {number} would touch no mine at all.</source>
        <translation>Ale wtedy cyfra {number} w&#xa0;kółku nie miałaby wokół żadnej miny.</translation>
    </message>
    <message numerus="yes">
        <source>That is %n pretend mine(s) so far.</source>
        <translation>
            <numerusform>Z&#xa0;założeń wynika już %n mina.</numerusform>
            <numerusform>Z&#xa0;założeń wynikają już %n miny.</numerusform>
            <numerusform>Z&#xa0;założeń wynika już %n min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes {sum}, but the board has only %n mine(s) left to find.</source>
        <comment>sum: 4, or 1 + 3 = 4</comment>
        <translation>
            <numerusform>To daje {sum}, a&#xa0;na planszy została tylko %n mina.</numerusform>
            <numerusform>To daje {sum}, a&#xa0;na planszy zostały tylko %n miny.</numerusform>
            <numerusform>To daje {sum}, a&#xa0;na planszy zostało tylko %n min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes at most {sum}, but the board has %n mine(s) left to find.</source>
        <comment>sum: 4, or 1 + 3 = 4</comment>
        <translation>
            <numerusform>To daje najwyżej {sum}, a&#xa0;na planszy została jeszcze %n mina.</numerusform>
            <numerusform>To daje najwyżej {sum}, a&#xa0;na planszy zostały jeszcze %n miny.</numerusform>
            <numerusform>To daje najwyżej {sum}, a&#xa0;na planszy zostało jeszcze %n min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n other covered square(s) could hold %n mine(s).</source>
        <translation>
            <numerusform>Jedyne inne zakryte pole pomieści %n minę.</numerusform>
            <numerusform>Pozostałe %n zakryte pola pomieszczą %n miny.</numerusform>
            <numerusform>Pozostałych %n zakrytych pól pomieści %n min.</numerusform>
        </translation>
    </message>
    <message>
        <source>No other covered square is left.</source>
        <translation>Innych zakrytych pól już nie ma.</translation>
    </message>
    <message numerus="yes">
        <source>The circled number would put %n more mine(s) in the shaded squares.</source>
        <translation>
            <numerusform>Cyfra w&#xa0;kółku miałaby na zakreskowanych polach jeszcze %n minę.</numerusform>
            <numerusform>Cyfra w&#xa0;kółku miałaby na zakreskowanych polach jeszcze %n miny.</numerusform>
            <numerusform>Cyfra w&#xa0;kółku miałaby na zakreskowanych polach jeszcze %n min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers would put {sum} more mine(s) in the shaded squares.</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>Cyfry w&#xa0;kółkach miałyby na zakreskowanych polach jeszcze {sum} minę.</numerusform>
            <numerusform>Cyfry w&#xa0;kółkach miałyby na zakreskowanych polach jeszcze {sum} miny.</numerusform>
            <numerusform>Cyfry w&#xa0;kółkach miałyby na zakreskowanych polach jeszcze {sum} min.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Way</name>
    <message>
        <source>Each circled number touches only as many covered squares as it says: all mines.</source>
        <translation>Każda cyfra w&#xa0;kółku ma wokół tylko tyle zakrytych pól, ile wskazuje: to same miny.</translation>
    </message>
    <message>
        <source>Each circled number already has all its mines, so the ticked squares are safe.</source>
        <translation>Każda cyfra w&#xa0;kółku ma już wszystkie swoje miny, więc pola z&#xa0;ptaszkiem są bezpieczne.</translation>
    </message>
    <message>
        <source>A pale flag is a mine that is already proven.</source>
        <translation>Blada flaga to już wykazana mina.</translation>
    </message>
    <message>
        <source>A pale tick is already proven safe, and counts as open.</source>
        <translation>Blady ptaszek to pole już na pewno bezpieczne: liczy się jak odkryte.</translation>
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
        <translation>odczyt niepewny</translation>
    </message>
</context>
</TS>
