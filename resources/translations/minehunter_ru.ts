<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Mine Hunter</source>
        <translation>Об игре Mine Hunter</translation>
    </message>
    <message>
        <source>Mine Hunter {version}</source>
        <translation>Mine Hunter {version}</translation>
    </message>
    <message>
        <source>Inspired by two games of 1991: Mine Hunter for NeXTSTEP, by Michael M. Mayer, and Search and Destroy for the Atari ST, by Herb Chong. None of their text or art is used.</source>
        <translation>По мотивам двух игр 1991 года: Mine Hunter для NeXTSTEP (автор&#xa0;— Michael M. Mayer) и Search and Destroy для Atari ST (автор&#xa0;— Herb Chong). Их тексты и графика не используются.</translation>
    </message>
    <message>
        <source>Built with Qt {version} and PySide6, which are under the GNU LGPL.</source>
        <translation>В игре используются Qt {version} и PySide6 под лицензией GNU LGPL.</translation>
    </message>
    <message>
        <source>The translations were made by a language model, and no native speaker has reviewed them. To correct one, follow resources/translations/README.md in the game&apos;s source code.</source>
        <translation>Переводы сделаны языковой моделью, носители языка их не проверяли. Как внести исправление, описано в файле resources/translations/README.md в исходном коде игры.</translation>
    </message>
</context>
<context>
    <name>Activity</name>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Остановить</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Идёт обработка</translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message>
        <source>Show Why</source>
        <translation>Почему?</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>leaves a proof</comment>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Other Hint</source>
        <translation>Ещё подсказка</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Hint: a safe square</source>
        <translation>Подсказка: безопасная клетка</translation>
    </message>
    <message>
        <source>Open it.</source>
        <translation>Откройте её.</translation>
    </message>
    <message>
        <source>Hint: safe squares</source>
        <translation>Подсказка: безопасные клетки</translation>
    </message>
    <message>
        <source>Open them.</source>
        <translation>Откройте их.</translation>
    </message>
    <message>
        <source>Hint: a mine</source>
        <translation>Подсказка: мина</translation>
    </message>
    <message>
        <source>Flag it.</source>
        <translation>Поставьте флажок.</translation>
    </message>
    <message>
        <source>Hint: mines</source>
        <translation>Подсказка: мины</translation>
    </message>
    <message>
        <source>Flag them.</source>
        <translation>Поставьте флажки.</translation>
    </message>
    <message>
        <source>Hint: a wrong flag</source>
        <translation>Подсказка: неверный флажок</translation>
    </message>
    <message>
        <source>Hint: the best guess</source>
        <translation>Подсказка: лучший ход наугад</translation>
    </message>
    <message>
        <source>Hint: a guess that cannot be avoided</source>
        <translation>Подсказка: неизбежный риск</translation>
    </message>
    <message>
        <source>Remove the flag, in the same way as you set it.</source>
        <translation>Снимите флажок так же, как ставили.</translation>
    </message>
    <message>
        <source>Hint: where to look</source>
        <translation>Подсказка: куда смотреть</translation>
    </message>
    <message>
        <source>Choose “{button}”, above the board, or press {key}.</source>
        <translation>Нажмите кнопку «{button}» над полем или {key}.</translation>
    </message>
    <message>
        <source>Press {key} to see why.</source>
        <translation>Нажмите {key}, чтобы узнать почему.</translation>
    </message>
    <message>
        <source>Tap “{button}”, above the board.</source>
        <translation>Коснитесь кнопки «{button}» над полем.</translation>
    </message>
    <message>
        <source>Press {key} to go on.</source>
        <translation>Чтобы продолжить, нажмите {key}.</translation>
    </message>
    <message>
        <source>No-guess boards never force a guess.</source>
        <translation>На полях без угадывания всё решает логика.</translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message>
        <source>Odds on.</source>
        <translation>Вероятности включены.</translation>
    </message>
    <message>
        <source>Odds off.</source>
        <translation>Вероятности выключены.</translation>
    </message>
    <message>
        <source>The odds are on, so this game will not rank. Press {key} to turn them off.</source>
        <translation>Вероятности включены, поэтому партия не пойдёт в зачёт. Чтобы выключить их, нажмите {key}.</translation>
    </message>
    <message>
        <source>Odds: {reason}</source>
        <translation>Вероятности. {reason}</translation>
    </message>
</context>
<context>
    <name>Analyst</name>
    <message>
        <source>The first square that you open is always safe. Pick any.</source>
        <translation>Первая клетка всегда безопасна. Откройте любую.</translation>
    </message>
    <message>
        <source>Begin at the start sign, where this board was first opened.</source>
        <translation>Начните со значка старта: с него это поле начали в первый раз.</translation>
    </message>
</context>
<context>
    <name>Announcer</name>
    <message>
        <source>upper left {face}</source>
        <translation>слева сверху {face}</translation>
    </message>
    <message>
        <source>above {face}</source>
        <translation>сверху {face}</translation>
    </message>
    <message>
        <source>upper right {face}</source>
        <translation>справа сверху {face}</translation>
    </message>
    <message>
        <source>left {face}</source>
        <translation>слева {face}</translation>
    </message>
    <message>
        <source>right {face}</source>
        <translation>справа {face}</translation>
    </message>
    <message>
        <source>lower left {face}</source>
        <translation>слева снизу {face}</translation>
    </message>
    <message>
        <source>below {face}</source>
        <translation>снизу {face}</translation>
    </message>
    <message>
        <source>lower right {face}</source>
        <translation>справа снизу {face}</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>Игра на паузе.</translation>
    </message>
    <message>
        <source>Neighbours: {list}.</source>
        <translation>Соседние клетки: {list}.</translation>
    </message>
    <message>
        <source>The number of mines is not given.</source>
        <translation>Число мин не указано.</translation>
    </message>
    <message>
        <source>There is no clock here.</source>
        <translation>Здесь нет таймера.</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s).</source>
        <translation>
            <numerusform>%n секунда.</numerusform>
            <numerusform>%n секунды.</numerusform>
            <numerusform>%n секунд.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the only unfinished number.</source>
        <translation>Это единственная незавершённая цифра.</translation>
    </message>
    <message>
        <source>No number is unfinished.</source>
        <translation>Незавершённых цифр нет.</translation>
    </message>
    <message>
        <source>{arrows} move. {open} opens, {flag} flags, {read} reads the neighbours, and {hint} gives a hint.</source>
        <translation>{arrows} двигают курсор. {open} открывает клетку, {flag} ставит флажок, {read} читает соседние клетки, {hint} даёт подсказку.</translation>
    </message>
    <message>
        <source>{count} unmarked.</source>
        <translation>Осталось мин: {count}.</translation>
    </message>
    <message>
        <source>Nothing changed.</source>
        <translation>Ничего не изменилось.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Ход отменён.</translation>
    </message>
    <message>
        <source>Opened: {face}.</source>
        <translation>Открыто: {face}.</translation>
    </message>
    <message numerus="yes">
        <source>Opened %n square(s).</source>
        <translation>
            <numerusform>Открыта %n клетка.</numerusform>
            <numerusform>Открыто %n клетки.</numerusform>
            <numerusform>Открыто %n клеток.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Flagged %n square(s).</source>
        <translation>
            <numerusform>Поставлен %n флажок.</numerusform>
            <numerusform>Поставлено %n флажка.</numerusform>
            <numerusform>Поставлено %n флажков.</numerusform>
        </translation>
    </message>
    <message>
        <source>Flagged.</source>
        <translation>Флажок поставлен.</translation>
    </message>
    <message>
        <source>Flagged, {count} unmarked.</source>
        <translation>Флажок, осталось мин: {count}.</translation>
    </message>
    <message>
        <source>Question mark, {count} unmarked.</source>
        <translation>Знак вопроса, осталось мин: {count}.</translation>
    </message>
    <message>
        <source>Cleared, {count} unmarked.</source>
        <translation>Отметка снята, осталось мин: {count}.</translation>
    </message>
    <message>
        <source>{rows} by {columns} board.</source>
        <translation>Поле {rows} на {columns}.</translation>
    </message>
    <message>
        <source>Continued.</source>
        <translation>Игра продолжается.</translation>
    </message>
    <message>
        <source>The cursor is on {square}. Press again to play there.</source>
        <translation>Под курсором: {square}. Нажмите ещё раз, чтобы сделать ход.</translation>
    </message>
    <message>
        <source>{key} starts a new game.</source>
        <translation>{key} — новая игра.</translation>
    </message>
    <message>
        <source>Tab leads to {buttons}</source>
        <translation>По клавише Tab доступно: {buttons}</translation>
    </message>
    <message>
        <source>{words}.</source>
        <comment>ends a sentence</comment>
        <translation>{words}.</translation>
    </message>
    <message>
        <source>Read the &amp;Neighbours</source>
        <translation>Прочитать &amp;соседние клетки</translation>
    </message>
    <message>
        <source>Read &amp;Unmarked</source>
        <translation>Прочитать счётчик &amp;мин</translation>
    </message>
    <message>
        <source>Read the &amp;Time</source>
        <translation>Прочитать &amp;время</translation>
    </message>
    <message>
        <source>&amp;Jump to an Unfinished Number</source>
        <translation>Перейти к &amp;незавершённой цифре</translation>
    </message>
</context>
<context>
    <name>Answer</name>
    <message>
        <source>Thinking…</source>
        <translation>Идёт расчёт…</translation>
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
        <translation>Создать &amp;резервную копию…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>Восстановить из &amp;копии…</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Резервное копирование</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Создаём резервную копию…</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Восстанавливаем…</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>Резервная копия создана</translation>
    </message>
    <message>
        <source>No backup was made</source>
        <translation>Резервная копия не создана</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>Данные восстановлены</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>Ничего не восстановлено</translation>
    </message>
    <message>
        <source>Partly restored</source>
        <translation>Данные восстановлены частично</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Восстановить данные из этой копии?</translation>
    </message>
    <message>
        <source>“{file}” was made on {date}.</source>
        <translation>Копия «{file}» создана {date}.</translation>
    </message>
    <message>
        <source>Its games, times, progress and settings are added to yours. Nothing here is lost.</source>
        <translation>Партии, результаты, прогресс и настройки из неё добавятся к вашим. Ничего не пропадёт.</translation>
    </message>
    <message>
        <source>“{file}” holds:</source>
        <translation>В копии «{file}»:</translation>
    </message>
    <message>
        <source>These were added:</source>
        <translation>Добавлено:</translation>
    </message>
    <message>
        <source>There was nothing new to add.</source>
        <translation>Ничего нового в копии не нашлось.</translation>
    </message>
    <message>
        <source>Restoring again adds the rest.</source>
        <translation>Повторите восстановление, чтобы добавить остальное.</translation>
    </message>
    <message>
        <source>“{file}” cannot be restored. {cause}</source>
        <translation>Не удалось восстановить данные из «{file}». {cause}</translation>
    </message>
    <message>
        <source>The backup’s unfinished game opens when you start Mine Hunter with no other one unfinished.</source>
        <translation>Незаконченная партия из копии откроется, когда при запуске Mine Hunter не будет другой незаконченной.</translation>
    </message>
    <message>
        <source>An unfinished daily board opens when you choose its day.</source>
        <translation>Незаконченное поле дня откроется, когда вы выберете его день.</translation>
    </message>
    <message>
        <source>The last backup or restore has not ended yet.</source>
        <translation>Предыдущее копирование или восстановление ещё не закончено.</translation>
    </message>
    <message>
        <source>• {item}</source>
        <comment>a line of a list</comment>
        <translation>• {item}</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) in the history</source>
        <translation>
            <numerusform>%n партия в истории</numerusform>
            <numerusform>%n партии в истории</numerusform>
            <numerusform>%n партий в истории</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n best time(s)</source>
        <translation>
            <numerusform>%n результат в рекордах</numerusform>
            <numerusform>%n результата в рекордах</numerusform>
            <numerusform>%n результатов в рекордах</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n renamed or removed time(s)</source>
        <translation>
            <numerusform>%n переименованный или удалённый результат</numerusform>
            <numerusform>%n переименованных или удалённых результата</numerusform>
            <numerusform>%n переименованных или удалённых результатов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) of progress</source>
        <translation>
            <numerusform>%n отметка о прогрессе</numerusform>
            <numerusform>%n отметки о прогрессе</numerusform>
            <numerusform>%n отметок о прогрессе</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finished daily board(s)</source>
        <translation>
            <numerusform>%n законченное поле дня</numerusform>
            <numerusform>%n законченных поля дня</numerusform>
            <numerusform>%n законченных полей дня</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) in progress</source>
        <translation>
            <numerusform>%n незаконченная партия</numerusform>
            <numerusform>%n незаконченные партии</numerusform>
            <numerusform>%n незаконченных партий</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s)</source>
        <translation>
            <numerusform>%n настройка</numerusform>
            <numerusform>%n настройки</numerusform>
            <numerusform>%n настроек</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not a Mine Hunter backup.</source>
        <translation>Это не резервная копия Mine Hunter.</translation>
    </message>
    <message>
        <source>It is cut off or damaged.</source>
        <translation>Файл обрезан или повреждён.</translation>
    </message>
    <message>
        <source>“{name}” in it is missing or damaged.</source>
        <translation>Файл «{name}» в архиве отсутствует или повреждён.</translation>
    </message>
    <message>
        <source>“{name}” in it could lead outside the data folder.</source>
        <translation>Путь «{name}» в архиве может вести за пределы папки данных.</translation>
    </message>
    <message>
        <source>It holds “{name}” twice.</source>
        <translation>Файл «{name}» встречается в архиве дважды.</translation>
    </message>
    <message>
        <source>It was zipped with a password, or by a method other than Deflate.</source>
        <translation>Архив защищён паролем или сжат не методом Deflate.</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of {limit} MB.</source>
        <translation>В распакованном виде архив больше допустимых {limit} МБ.</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} files.</source>
        <translation>Файлов в архиве больше, чем допустимо ({limit}).</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} games.</source>
        <translation>Партий в архиве больше, чем допустимо ({limit}).</translation>
    </message>
    <message>
        <source>The score file’s times are not in this backup. {cause}</source>
        <translation>Результаты из файла рекордов не вошли в эту копию. {cause}</translation>
    </message>
    <message>
        <source>Choose a score file in Preferences.</source>
        <translation>Выберите файл рекордов в настройках.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n saved game(s) that could not be read.</source>
        <translation>
            <numerusform>Пропущена %n сохранённая партия, которую не удалось прочитать.</numerusform>
            <numerusform>Пропущены %n сохранённые партии, которые не удалось прочитать.</numerusform>
            <numerusform>Пропущено %n сохранённых партий, которые не удалось прочитать.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n time(s) by other players.</source>
        <translation>
            <numerusform>Пропущен %n чужой результат.</numerusform>
            <numerusform>Пропущено %n чужих результата.</numerusform>
            <numerusform>Пропущено %n чужих результатов.</numerusform>
        </translation>
    </message>
    <message>
        <source>The data folder “{folder}” cannot be used. {cause}</source>
        <translation>Папка данных «{folder}» недоступна. {cause}</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>Mine Hunter backups</source>
        <translation>Резервные копии Mine Hunter</translation>
    </message>
</context>
<context>
    <name>BestTimes</name>
    <message>
        <source>&amp;Best Times…</source>
        <translation>&amp;Рекорды…</translation>
    </message>
    <message>
        <source>Best Times</source>
        <translation>Рекорды</translation>
    </message>
</context>
<context>
    <name>BestTimesDialog</name>
    <message>
        <source>Best Times</source>
        <translation>Рекорды</translation>
    </message>
    <message>
        <source>Re&amp;cords</source>
        <translation>&amp;Лучшее время</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>&amp;Top ten</source>
        <translation>&amp;Десятка лучших</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>Смотреть &amp;запись</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>Изменить &amp;имя</translation>
    </message>
    <message>
        <source>Re&amp;move…</source>
        <translation>&amp;Удалить…</translation>
    </message>
    <message>
        <source>Win a game to set the first time.</source>
        <translation>Выиграйте партию, и появится первый рекорд.</translation>
    </message>
    <message>
        <source>No times to show.</source>
        <translation>Результатов нет.</translation>
    </message>
    <message>
        <source>Your time: {time}</source>
        <translation>Ваше время: {time}</translation>
    </message>
    <message>
        <source>A new record</source>
        <translation>Новый рекорд</translation>
    </message>
    <message>
        <source>Number {place} in the top ten</source>
        <translation>{place}-е место в десятке</translation>
    </message>
</context>
<context>
    <name>Blame</name>
    <message>
        <source>The framed flag was wrong, and the numbers could have told you.</source>
        <translation>Выделенный флажок был неверным, и это следовало из цифр.</translation>
    </message>
    <message>
        <source>The framed flag was a guess, and wrong.</source>
        <translation>Выделенный флажок стоял наугад и оказался неверным.</translation>
    </message>
    <message>
        <source>Why the flag was wrong</source>
        <translation>Почему флажок был неверным</translation>
    </message>
</context>
<context>
    <name>Boards</name>
    <message>
        <source>Dealing a practice board…</source>
        <translation>Готовим учебное поле…</translation>
    </message>
    <message>
        <source>Needs “{technique}”</source>
        <translation>Нужен приём «{technique}»</translation>
    </message>
</context>
<context>
    <name>BoxDialog</name>
    <message>
        <source>Find the Board</source>
        <translation>Поиск поля</translation>
    </message>
    <message>
        <source>Drag a box round the board&apos;s squares, or type where its sides are.</source>
        <translation>Обведите клетки поля рамкой или введите координаты её сторон.</translation>
    </message>
    <message>
        <source>&amp;Left:</source>
        <translation>С&amp;лева:</translation>
    </message>
    <message>
        <source>&amp;Top:</source>
        <translation>С&amp;верху:</translation>
    </message>
    <message>
        <source>&amp;Right:</source>
        <translation>С&amp;права:</translation>
    </message>
    <message>
        <source>&amp;Bottom:</source>
        <translation>С&amp;низу:</translation>
    </message>
    <message>
        <source>Read Again</source>
        <translation>Распознать снова</translation>
    </message>
</context>
<context>
    <name>Buttons</name>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>Beat {time} on this {level} board. Paste it into Mine Hunter: {code}</source>
        <translation>Пройдите это поле ({level}) быстрее, чем за {time}. Вставьте его в Mine Hunter: {code}</translation>
    </message>
    <message>
        <source>Try this {level} board. Paste it into Mine Hunter: {code}</source>
        <translation>Попробуйте пройти это поле ({level}). Вставьте его в Mine Hunter: {code}</translation>
    </message>
    <message>
        <source>The time to beat is {time}.</source>
        <translation>Время соперника&#xa0;— {time}.</translation>
    </message>
    <message>
        <source>You beat {time} by {margin}.</source>
        <translation>Вы быстрее соперника ({time}) на {margin}.</translation>
    </message>
    <message>
        <source>You were {margin} slower than {time}.</source>
        <translation>Вы медленнее соперника ({time}) на {margin}.</translation>
    </message>
    <message>
        <source>You matched {time} exactly.</source>
        <translation>Ничья: ровно {time}.</translation>
    </message>
    <message>
        <source>The time to beat was {time}, but an assisted game is not compared.</source>
        <translation>Время соперника — {time}, но партия с поддержкой не в счёт.</translation>
    </message>
    <message>
        <source>To beat: {time}</source>
        <translation>Соперник: {time}</translation>
    </message>
    <message>
        <source>&amp;Challenge a Friend</source>
        <translation>Бросить &amp;вызов другу</translation>
    </message>
</context>
<context>
    <name>Challenges</name>
    <message>
        <source>The board is copied with its time, as a line to send to a friend.</source>
        <translation>Поле и время скопированы строкой для друга.</translation>
    </message>
    <message>
        <source>The board is copied, as a line to send to a friend. Only an unassisted win adds a time.</source>
        <translation>Поле скопировано строкой для друга. Время добавляется только при победе без поддержки.</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Su&amp;ggest a Next Step</source>
        <translation>Предлагать сле&amp;дующий шаг</translation>
    </message>
    <message>
        <source>Take the next step</source>
        <translation>Сделать следующий шаг</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>Нет, спасибо</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Навыки</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Play No-Guess</source>
        <translation>Без угадывания</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>Retry</source>
        <comment>the same board</comment>
        <translation>Заново</translation>
    </message>
    <message>
        <source>&amp;Easy</source>
        <translation>&amp;Лёгкий</translation>
    </message>
    <message>
        <source>&amp;Beginner</source>
        <translation>Нови&amp;чок</translation>
    </message>
    <message>
        <source>&amp;Intermediate / Medium</source>
        <translation>Лю&amp;битель / Средний</translation>
    </message>
    <message>
        <source>E&amp;xpert / Hard</source>
        <translation>Э&amp;ксперт / Трудный</translation>
    </message>
    <message>
        <source>The next new game will have an ordinary board.</source>
        <translation>Следующая партия будет на обычном поле.</translation>
    </message>
    <message>
        <source>The next new game will have a no-guess board.</source>
        <translation>Следующая партия будет на поле без угадывания.</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Передвинуть курсор</translation>
    </message>
    <message>
        <source>Open the square, or Examine a number</source>
        <translation>Открыть клетку или вокруг цифры</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Флажок</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Знак вопроса</translation>
    </message>
    <message>
        <source>&amp;Retry This Board</source>
        <translation>Пере&amp;играть это поле</translation>
    </message>
    <message>
        <source>No-Guess Boards</source>
        <translation>Без угадывания</translation>
    </message>
    <message>
        <source>Move the cursor to an edge</source>
        <translation>Передвинуть курсор к краю</translation>
    </message>
    <message>
        <source>up</source>
        <translation>вверх</translation>
    </message>
    <message>
        <source>down</source>
        <translation>вниз</translation>
    </message>
    <message>
        <source>left</source>
        <translation>влево</translation>
    </message>
    <message>
        <source>right</source>
        <translation>вправо</translation>
    </message>
    <message>
        <source>Cancel, go back, or leave full screen</source>
        <translation>Отмена, назад или оконный режим</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выход</translation>
    </message>
    <message>
        <source>{name}  ({size})</source>
        <translation>{name}  ({size})</translation>
    </message>
    <message>
        <source>Cu&amp;stom…</source>
        <translation>&amp;Своё поле…</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Увеличить</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Умень&amp;шить</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>&amp;Обычный размер</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Во весь &amp;экран</translation>
    </message>
    <message>
        <source>“{caption}”</source>
        <comment>stands for the key of a command that has none</comment>
        <translation>«{caption}»</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Your first Mine Hunter win at this level.</source>
        <translation>Ваша первая победа на этом уровне в Mine Hunter.</translation>
    </message>
    <message numerus="yes">
        <source>You have won %n game(s) at this level.</source>
        <translation>
            <numerusform>На этом уровне у вас %n победа.</numerusform>
            <numerusform>На этом уровне у вас %n победы.</numerusform>
            <numerusform>На этом уровне у вас %n побед.</numerusform>
        </translation>
    </message>
    <message>
        <source>About your usual time.</source>
        <translation>Примерно ваше обычное время.</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) faster than usual.</source>
        <translation>
            <numerusform>На %n секунду быстрее обычного.</numerusform>
            <numerusform>На %n секунды быстрее обычного.</numerusform>
            <numerusform>На %n секунд быстрее обычного.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) faster than usual.</source>
        <translation>
            <numerusform>На %n минуту быстрее обычного.</numerusform>
            <numerusform>На %n минуты быстрее обычного.</numerusform>
            <numerusform>На %n минут быстрее обычного.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) slower than usual.</source>
        <translation>
            <numerusform>На %n секунду медленнее обычного.</numerusform>
            <numerusform>На %n секунды медленнее обычного.</numerusform>
            <numerusform>На %n секунд медленнее обычного.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) slower than usual.</source>
        <translation>
            <numerusform>На %n минуту медленнее обычного.</numerusform>
            <numerusform>На %n минуты медленнее обычного.</numerusform>
            <numerusform>На %n минут медленнее обычного.</numerusform>
        </translation>
    </message>
    <message>
        <source>About as fast as last time.</source>
        <translation>Примерно как в прошлый раз.</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) faster than last time.</source>
        <translation>
            <numerusform>На %n секунду быстрее, чем в прошлый раз.</numerusform>
            <numerusform>На %n секунды быстрее, чем в прошлый раз.</numerusform>
            <numerusform>На %n секунд быстрее, чем в прошлый раз.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) faster than last time.</source>
        <translation>
            <numerusform>На %n минуту быстрее, чем в прошлый раз.</numerusform>
            <numerusform>На %n минуты быстрее, чем в прошлый раз.</numerusform>
            <numerusform>На %n минут быстрее, чем в прошлый раз.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) slower than last time.</source>
        <translation>
            <numerusform>На %n секунду медленнее, чем в прошлый раз.</numerusform>
            <numerusform>На %n секунды медленнее, чем в прошлый раз.</numerusform>
            <numerusform>На %n секунд медленнее, чем в прошлый раз.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) slower than last time.</source>
        <translation>
            <numerusform>На %n минуту медленнее, чем в прошлый раз.</numerusform>
            <numerusform>На %n минуты медленнее, чем в прошлый раз.</numerusform>
            <numerusform>На %n минут медленнее, чем в прошлый раз.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Context</name>
    <message>
        <source>A file is still being written. Quit again to give it up.</source>
        <translation>Файл ещё записывается. Чтобы не ждать, выйдите ещё раз: запись прервётся.</translation>
    </message>
</context>
<context>
    <name>CrashReporter</name>
    <message>
        <source>The details are in {path}</source>
        <translation>Подробности&#xa0;— в файле {path}</translation>
    </message>
    <message>
        <source>The details could not be written to {path}</source>
        <translation>Не удалось записать подробности в файл {path}</translation>
    </message>
    <message>
        <source>Mine Hunter ran into an unexpected error. You can go on playing.</source>
        <translation>В Mine Hunter произошла непредвиденная ошибка. Игру можно продолжить.</translation>
    </message>
    <message>
        <source>Unexpected Error</source>
        <translation>Непредвиденная ошибка</translation>
    </message>
</context>
<context>
    <name>CustomDialog</name>
    <message>
        <source>Custom Board</source>
        <translation>Своё поле</translation>
    </message>
    <message>
        <source>&amp;Height ({least}–{most}):</source>
        <translation>&amp;Высота ({least}–{most}):</translation>
    </message>
    <message>
        <source>&amp;Width ({least}–{most}):</source>
        <translation>&amp;Ширина ({least}–{most}):</translation>
    </message>
    <message>
        <source>&amp;Mines:</source>
        <translation>&amp;Мины:</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message numerus="yes">
        <source>At most %n mine(s). Density: {density}</source>
        <translation>
            <numerusform>Максимум мин: %n. Плотность: {density}</numerusform>
            <numerusform>Максимум мин: %n. Плотность: {density}</numerusform>
            <numerusform>Максимум мин: %n. Плотность: {density}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Not played yet</source>
        <translation>Ещё не сыграно</translation>
    </message>
    <message>
        <source>Tried, but not solved yet</source>
        <translation>Попытка была, но поле не решено</translation>
    </message>
    <message>
        <source>Solved on a later try, so not timed</source>
        <translation>Решено не с первой попытки, без учёта времени</translation>
    </message>
    <message>
        <source>Solved in {time}</source>
        <translation>Решено за {time}</translation>
    </message>
    <message>
        <source>Solved in {time}, assisted</source>
        <translation>Решено за {time}, с поддержкой</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <comment>the length of a streak</comment>
        <translation>
            <numerusform>%n день</numerusform>
            <numerusform>%n дня</numerusform>
            <numerusform>%n дней</numerusform>
        </translation>
    </message>
    <message>
        <source>{level} today, the same for everyone</source>
        <translation>Сегодня — {level}, одно на всех</translation>
    </message>
    <message>
        <source>Daily board solved.</source>
        <translation>Поле дня решено.</translation>
    </message>
    <message>
        <source>Solved. Only your first try gives the day&apos;s time.</source>
        <translation>Решено. Время дня даёт только первая попытка.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s).</source>
        <translation>
            <numerusform>Серия: %n день.</numerusform>
            <numerusform>Серия: %n дня.</numerusform>
            <numerusform>Серия: %n дней.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is a new board tomorrow.</source>
        <translation>Завтра будет новое поле.</translation>
    </message>
    <message>
        <source>Mine Hunter daily {day}: solved</source>
        <translation>Mine Hunter, поле дня {day}: решено</translation>
    </message>
    <message>
        <source>Mine Hunter daily {day}: solved in {time}, assisted</source>
        <translation>Mine Hunter, поле дня {day}: решено за {time}, с поддержкой</translation>
    </message>
    <message>
        <source>Mine Hunter daily {day}: solved in {time}</source>
        <translation>Mine Hunter, поле дня {day}: решено за {time}</translation>
    </message>
    <message numerus="yes">
        <source>streak: %n day(s)</source>
        <translation>
            <numerusform>серия: %n день</numerusform>
            <numerusform>серия: %n дня</numerusform>
            <numerusform>серия: %n дней</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Daily Board</source>
        <translation>Поле &amp;дня</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Календарь</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>Копировать итог</translation>
    </message>
    <message>
        <source>Close Daily</source>
        <comment>goes back to the ordinary game</comment>
        <translation>Закрыть поле</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Поле дня</translation>
    </message>
    <message>
        <source>It needs no guess. Only your first try is timed.</source>
        <translation>Угадывать не придётся. Время даёт только первая попытка.</translation>
    </message>
    <message>
        <source>Daily Board</source>
        <translation>Поле дня</translation>
    </message>
    <message>
        <source>Daily board, {day}</source>
        <translation>Поле дня, {day}</translation>
    </message>
    <message>
        <source>{level} · Hardest step: {technique}</source>
        <translation>{level} · Самое трудное: «{technique}»</translation>
    </message>
    <message>
        <source>Dealing the daily board…</source>
        <translation>Готовим поле дня…</translation>
    </message>
</context>
<context>
    <name>DailyController</name>
    <message>
        <source>Copied. It tells nothing of the board.</source>
        <translation>Скопировано. О самом поле там ничего нет.</translation>
    </message>
</context>
<context>
    <name>DailyPage</name>
    <message>
        <source>Everyone gets the same board. Only your first try is timed, and you can make up a missed day.</source>
        <translation>Поле у всех одно и то же. Время учитывается только в первой попытке, а пропущенный день можно наверстать.</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Текущая серия</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Лучшая серия</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Предыдущий месяц</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Следующий месяц</translation>
    </message>
    <message>
        <source>Today, {date}. {state}</source>
        <translation>Сегодня, {date}. {state}</translation>
    </message>
    <message>
        <source>{date}. {state}</source>
        <translation>{date}. {state}</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <comment>a board that has been tried</comment>
        <translation>&amp;Открыть</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Играть</translation>
    </message>
    <message>
        <source>&amp;Copy Result</source>
        <translation>&amp;Копировать итог</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>Showing {month}</source>
        <translation>Показан {month}</translation>
    </message>
    <message>
        <source>&amp;Copied</source>
        <translation>С&amp;копировано</translation>
    </message>
</context>
<context>
    <name>Dashboard</name>
    <message>
        <source>Unmarked</source>
        <translation>Осталось</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>The number of mines, minus your flags</source>
        <translation>Число мин за вычетом ваших флажков</translation>
    </message>
</context>
<context>
    <name>Deal</name>
    <message numerus="yes">
        <source>No board of {rows}×{columns} with %n mine(s) that needs no guess was found in a few seconds. Try fewer mines, or another first square.</source>
        <translation>
            <numerusform>За несколько секунд не нашлось поля {rows}×{columns} с %n миной, на котором не нужно угадывать. Уменьшите число мин или начните с другой клетки.</numerusform>
            <numerusform>За несколько секунд не нашлось поля {rows}×{columns} с %n минами, на котором не нужно угадывать. Уменьшите число мин или начните с другой клетки.</numerusform>
            <numerusform>За несколько секунд не нашлось поля {rows}×{columns} с %n минами, на котором не нужно угадывать. Уменьшите число мин или начните с другой клетки.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n mine(s) there is no room for a blank at the first square, so the next move would be a guess. Try fewer mines, or start in a corner.</source>
        <translation>
            <numerusform>При %n мине первая клетка не может быть пустой, и следующий ход пришлось бы делать наугад. Уменьшите число мин или начните с угла.</numerusform>
            <numerusform>При %n минах первая клетка не может быть пустой, и следующий ход пришлось бы делать наугад. Уменьшите число мин или начните с угла.</numerusform>
            <numerusform>При %n минах первая клетка не может быть пустой, и следующий ход пришлось бы делать наугад. Уменьшите число мин или начните с угла.</numerusform>
        </translation>
    </message>
    <message>
        <source>On two rows, an odd number of mines always forces a guess: some column holds just one, and no number can tell its row. Try {fewer} or {more} mines.</source>
        <translation>На двух строках при нечётном числе мин всегда приходится угадывать: в каком-то столбце мина одна, и цифры не покажут, в какой она строке. Выберите другое число мин: {fewer} или {more}.</translation>
    </message>
    <message numerus="yes">
        <source>No board of {rows}×{columns} with %n mine(s) that needs “{technique}” was found. Try another level.</source>
        <translation>
            <numerusform>Не нашлось поля {rows}×{columns} с %n миной, на котором нужен приём «{technique}». Выберите другой уровень.</numerusform>
            <numerusform>Не нашлось поля {rows}×{columns} с %n минами, на котором нужен приём «{technique}». Выберите другой уровень.</numerusform>
            <numerusform>Не нашлось поля {rows}×{columns} с %n минами, на котором нужен приём «{technique}». Выберите другой уровень.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Diagnosis</name>
    <message numerus="yes">
        <source>The coach needs %n more game(s) to tell what to practise.</source>
        <translation>
            <numerusform>Ещё %n партия, и тренер скажет, что отрабатывать.</numerusform>
            <numerusform>Ещё %n партии, и тренер скажет, что отрабатывать.</numerusform>
            <numerusform>Ещё %n партий, и тренер скажет, что отрабатывать.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No skill stands out as weak in your last %n game(s).</source>
        <translation>
            <numerusform>В %n последней партии слабых навыков не видно.</numerusform>
            <numerusform>В %n последних партиях слабых навыков не видно.</numerusform>
            <numerusform>В %n последних партиях слабых навыков не видно.</numerusform>
        </translation>
    </message>
    <message>
        <source>Guessing costs you {seconds} s a game.</source>
        <translation>На угадывании вы теряете {seconds}&#xa0;с за партию.</translation>
    </message>
    <message>
        <source>Finding the next move costs you {seconds} s a game.</source>
        <translation>На поиске хода вы теряете {seconds}&#xa0;с за партию.</translation>
    </message>
    <message>
        <source>Wasted clicks cost you {seconds} s a game.</source>
        <translation>На лишних кликах вы теряете {seconds}&#xa0;с за партию.</translation>
    </message>
    <message>
        <source>“{skill}” costs you {seconds} s a game.</source>
        <translation>На приёме «{skill}» вы теряете {seconds}&#xa0;с за партию.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped as damaged or too complex: %n game(s).</source>
        <translation>
            <numerusform>Пропущено повреждённых или слишком сложных партий: %n.</numerusform>
            <numerusform>Пропущено повреждённых или слишком сложных партий: %n.</numerusform>
            <numerusform>Пропущено повреждённых или слишком сложных партий: %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You wasted %n click(s).</source>
        <translation>
            <numerusform>У вас %n лишний клик.</numerusform>
            <numerusform>У вас %n лишних клика.</numerusform>
            <numerusform>У вас %n лишних кликов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You met it %n time(s). Mistakes: {mistakes}.</source>
        <translation>
            <numerusform>Это встретилось %n раз. Ошибок: {mistakes}.</numerusform>
            <numerusform>Это встретилось %n раза. Ошибок: {mistakes}.</numerusform>
            <numerusform>Это встретилось %n раз. Ошибок: {mistakes}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You paused %n time(s) before an easy move.</source>
        <translation>
            <numerusform>У вас была %n заминка перед простым ходом.</numerusform>
            <numerusform>У вас было %n заминки перед простым ходом.</numerusform>
            <numerusform>У вас было %n заминок перед простым ходом.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You met it %n time(s), with no mistake.</source>
        <translation>
            <numerusform>Это встретилось %n раз, ошибок не было.</numerusform>
            <numerusform>Это встретилось %n раза, ошибок не было.</numerusform>
            <numerusform>Это встретилось %n раз, ошибок не было.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You met it %n time(s). Poor or early guesses: {mistakes}.</source>
        <translation>
            <numerusform>Это встретилось %n раз. Случаев неразумного или преждевременного риска: {mistakes}.</numerusform>
            <numerusform>Это встретилось %n раза. Случаев неразумного или преждевременного риска: {mistakes}.</numerusform>
            <numerusform>Это встретилось %n раз. Случаев неразумного или преждевременного риска: {mistakes}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Play an ordinary board instead? It may need a guess.</source>
        <translation>Сыграть на обычном поле? Возможно, придётся угадывать.</translation>
    </message>
    <message>
        <source>Play an Ordinary Board</source>
        <translation>Играть на обычном поле</translation>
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
        <translation>Интерфейс</translation>
    </message>
    <message>
        <source>&amp;Animate the board</source>
        <translation>&amp;Анимация на поле</translation>
    </message>
    <message>
        <source>&amp;Hide the clock until the game ends</source>
        <translation>Скрывать &amp;таймер до конца партии</translation>
    </message>
    <message>
        <source>&amp;Dim finished numbers</source>
        <translation>Приглушать завершённые &amp;цифры</translation>
    </message>
</context>
<context>
    <name>Drill</name>
    <message>
        <source>Solve as many as you can in a minute. The clock starts with your first move.</source>
        <translation>Решите как можно больше задач за минуту. Время пойдёт с первого хода.</translation>
    </message>
    <message>
        <source>A click that does nothing is a miss.</source>
        <translation>Клик впустую считается промахом.</translation>
    </message>
    <message>
        <source>Close Drill</source>
        <translation>Закрыть тренировку</translation>
    </message>
    <message>
        <source>Mixed Drill</source>
        <translation>Смешанная тренировка</translation>
    </message>
    <message numerus="yes">
        <source>{drill} · %n solved</source>
        <comment>puzzles</comment>
        <translation>
            <numerusform>{drill} · решено: %n</numerusform>
            <numerusform>{drill} · решено: %n</numerusform>
            <numerusform>{drill} · решено: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Drill</source>
        <comment>a minute of puzzles</comment>
        <translation>Тренировка</translation>
    </message>
    <message numerus="yes">
        <source>Time is up: %n solved, {missed} missed</source>
        <comment>puzzles</comment>
        <translation>
            <numerusform>Время вышло. Решено: %n, промахов: {missed}</numerusform>
            <numerusform>Время вышло. Решено: %n, промахов: {missed}</numerusform>
            <numerusform>Время вышло. Решено: %n, промахов: {missed}</numerusform>
        </translation>
    </message>
    <message>
        <source>Again</source>
        <comment>another drill</comment>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>That click did nothing</source>
        <translation>Этот клик ничего не дал</translation>
    </message>
    <message>
        <source>That is the score to beat next time.</source>
        <translation>В следующий раз попробуйте решить больше.</translation>
    </message>
    <message>
        <source>A new best: it was {best}.</source>
        <translation>Новый рекорд! Прежний — {best}.</translation>
    </message>
    <message>
        <source>Your best is {best}.</source>
        <translation>Ваш рекорд — {best}.</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>1-2-1 is a 1-2 from each side. The mines are next to the 1s, and the square between them is safe.</source>
        <translation>1-2-1&#xa0;— это 1-2 с двух сторон. Мины стоят напротив единиц, а клетка между ними безопасна.</translation>
    </message>
    <message>
        <source>1-2-2-1 is also a 1-2 from each side. Here the mines are next to the 2s.</source>
        <translation>1-2-2-1&#xa0;— тоже 1-2 с двух сторон. Здесь мины стоят напротив двоек.</translation>
    </message>
    <message>
        <source>Guess only when no square on the whole board is safe. The one exception is a true 50/50, which no later move can decide. This board has one.</source>
        <translation>Угадывайте, только если на всём поле нет безопасной клетки. Единственное исключение — настоящее 50/50, которое не разрешит ни один будущий ход. Здесь такое есть.</translation>
    </message>
    <message>
        <source>When you must guess, count. Here two pairs of squares hold one mine each, a risk of 50%. Unmarked, above the board, tells how many mines that leaves for all the rest.</source>
        <translation>Если приходится угадывать, считайте. Здесь в двух парах клеток по одной мине: риск 50%. По счётчику «Осталось» видно, сколько мин приходится на все прочие клетки.</translation>
    </message>
    <message>
        <source>Beside the numbers, try each way in which the mines could lie. The square that is a mine in the fewest is the safest.</source>
        <translation>Переберите все расстановки мин рядом с цифрами. Безопаснее всего клетка, где мина оказывается реже всего.</translation>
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
        <translation>Минимум левых кликов, чтобы открыть это поле: сколько сделано и сколько всего.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>From the first square opened.</source>
        <translation>С открытия первой клетки.</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>Прогноз времени</translation>
    </message>
    <message>
        <source>How long the whole board would take at this speed.</source>
        <translation>Сколько заняло бы всё поле при такой скорости.</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/с</translation>
    </message>
    <message>
        <source>Speed: the 3BV done for each second.</source>
        <translation>Скорость: сколько 3BV пройдено за секунду.</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Левые клики</translation>
    </message>
    <message>
        <source>Clicks to open a square, with those that opened nothing or missed the board.</source>
        <translation>Клики для открытия клеток, включая те, что ничего не открыли или прошли мимо поля.</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Правые клики</translation>
    </message>
    <message>
        <source>Clicks to set or remove a mark. They do not count if all are undone before the start.</source>
        <translation>Клики, которые ставят или снимают отметку. Если до старта все отметки сняты, эти клики не в счёт.</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Аккорды</translation>
    </message>
    <message>
        <source>Examine: clicks to open the squares around a number, whether or not they did.</source>
        <translation>Ходы «Открыть вокруг»: клики, открывающие соседей цифры, включая безрезультатные.</translation>
    </message>
    <message>
        <source>Efficiency (IOE)</source>
        <translation>Эффективность (IOE)</translation>
    </message>
    <message>
        <source>The 3BV done for each click. Chords can lift it over 100%.</source>
        <translation>Сколько 3BV пройдено за один клик. С аккордами бывает выше 100%.</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>Точность</translation>
    </message>
    <message>
        <source>The share of clicks that were effective: they opened something, or flagged a new mine.</source>
        <translation>Доля полезных кликов: тех, что открыли клетки или отметили новую мину.</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Продуктивность</translation>
    </message>
    <message>
        <source>The 3BV done for each effective click: the efficiency with no click wasted.</source>
        <translation>Сколько 3BV пройдено за один полезный клик: эффективность без учёта лишних кликов.</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Пустые зоны</translation>
    </message>
    <message>
        <source>The board&apos;s areas of blank squares. One click opens each.</source>
        <translation>Области пустых клеток на поле. Каждая открывается одним кликом.</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Острова</translation>
    </message>
    <message>
        <source>The board&apos;s groups of numbers that touch no blank square.</source>
        <translation>Группы цифр, которые не касаются пустых клеток.</translation>
    </message>
    <message>
        <source>ZiNi</source>
        <translation>ZiNi</translation>
    </message>
    <message>
        <source>About how few clicks clear this board with flags and chords, by the greedy method.</source>
        <translation>Примерный минимум кликов для этого поля с флажками и аккордами, по жадному алгоритму.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Путь</translation>
    </message>
    <message>
        <source>How far the mouse moved over the board, in pixels, of which a square has 16.</source>
        <translation>Путь мыши над полем в пикселях. Сторона клетки&#xa0;— 16 пикселей.</translation>
    </message>
    <message>
        <source>‹ &amp;All Levels</source>
        <translation>‹ &amp;Все уровни</translation>
    </message>
    <message>
        <source>Back to all levels</source>
        <translation>Назад ко всем уровням</translation>
    </message>
    <message>
        <source>Count ass&amp;isted games</source>
        <translation>&amp;Учитывать партии «с поддержкой»</translation>
    </message>
    <message>
        <source>Played here</source>
        <translation>Сыгранные здесь</translation>
    </message>
    <message>
        <source>Imported replays</source>
        <translation>Импортированные</translation>
    </message>
    <message>
        <source>&amp;No-flag games only</source>
        <translation>Только без &amp;флажков</translation>
    </message>
    <message>
        <source>Games in which no mine was ever flagged.</source>
        <translation>Партии, в которых ни одна мина не отмечалась флажком.</translation>
    </message>
    <message>
        <source>S&amp;how:</source>
        <translation>&amp;Показать:</translation>
    </message>
    <message>
        <source>&amp;Games:</source>
        <translation>Па&amp;ртии:</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Все уровни</translation>
    </message>
</context>
<context>
    <name>FiguresPanel</name>
    <message>
        <source>Speed Figures</source>
        <translation>Показатели скорости</translation>
    </message>
    <message>
        <source>Shown after the game</source>
        <translation>Появятся после партии</translation>
    </message>
    <message>
        <source>none</source>
        <comment>a figure that is missing</comment>
        <translation>нет</translation>
    </message>
    <message>
        <source>{done} / {all}</source>
        <translation>{done} / {all}</translation>
    </message>
    <message>
        <source>{done} of {all}</source>
        <translation>{done} из {all}</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>Replays, boards and screenshots</source>
        <translation>Записи, поля и снимки экрана</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Choose the Folder of Your Replays</source>
        <translation>Выберите папку с вашими записями</translation>
    </message>
    <message>
        <source>Mine Hunter replay</source>
        <translation>Запись Mine Hunter</translation>
    </message>
    <message>
        <source>EVF, for replay viewers</source>
        <translation>EVF, для программ просмотра</translation>
    </message>
    <message>
        <source>RAWVF, as text</source>
        <translation>RAWVF, текстовый</translation>
    </message>
    <message>
        <source>The board alone</source>
        <translation>Только поле</translation>
    </message>
    <message>
        <source>Save Replay or Board</source>
        <translation>Сохранить запись или поле</translation>
    </message>
    <message numerus="yes">
        <source>This is the first of %n board(s).</source>
        <translation>
            <numerusform>Это первое из %n поля.</numerusform>
            <numerusform>Это первое из %n полей.</numerusform>
            <numerusform>Это первое из %n полей.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved “{file}”.</source>
        <translation>Файл «{file}» сохранён.</translation>
    </message>
</context>
<context>
    <name>FileWriter</name>
    <message>
        <source>Stopped. Nothing was changed.</source>
        <translation>Остановлено. Ничего не изменилось.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>That is not the name of a file.</source>
        <translation>Это не имя файла.</translation>
    </message>
    <message>
        <source>It is not a regular file.</source>
        <translation>Это не обычный файл.</translation>
    </message>
    <message>
        <source>“{file}” cannot be written. {cause}</source>
        <translation>Не удалось записать «{file}». {cause}</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>На диске нет места.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Такого файла или папки нет.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>Файл или его папка доступны только для чтения.</translation>
    </message>
    <message>
        <source>It is in use: another program has it open.</source>
        <translation>Файл занят: он открыт в другой программе.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Это папка.</translation>
    </message>
    <message>
        <source>It is in use: another program has locked it.</source>
        <translation>Файл занят: его заблокировала другая программа.</translation>
    </message>
    <message>
        <source>Its disk cannot lock files.</source>
        <translation>Этот диск не поддерживает блокировку файлов.</translation>
    </message>
    <message>
        <source>{reason}.</source>
        <comment>the system&apos;s words for an error</comment>
        <translation>{reason}.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Внутри ничего нет.</translation>
    </message>
    <message>
        <source>It is over the limit of {size} MB.</source>
        <translation>Размер больше допустимых {size} МБ.</translation>
    </message>
    <message>
        <source>It is not a replay ({replays}) or a board (.mbf, .abf, .board, hex, a link, or rows of * and .).</source>
        <translation>Это не запись ({replays}) и не поле (.mbf, .abf, .board, шестнадцатеричный код, ссылка или строки из * и точек).</translation>
    </message>
    <message>
        <source>A position is rows of dots, F and numbers. A board is a challenge&apos;s line, rows of * with dots or numbers, .board text, a PTTACG link, or an .mbf file in hex.</source>
        <translation>Позиция — это строки из точек, F и цифр. Поле — это строка с вызовом, строки из * с точками или цифрами, текст .board, ссылка PTTACG или файл .mbf в шестнадцатеричном виде.</translation>
    </message>
    <message>
        <source>The formats that can be written are {formats}.</source>
        <translation>Сохранять можно в форматах {formats}.</translation>
    </message>
    <message>
        <source>A board has no moves, so it can be written only as .mbf.</source>
        <translation>В поле нет ходов, поэтому сохранить его можно только как .mbf.</translation>
    </message>
    <message>
        <source>It could not have been opened again. {cause}</source>
        <translation>Такой файл потом не открылся бы. {cause}</translation>
    </message>
    <message>
        <source>“{file}” cannot be opened. {cause}</source>
        <translation>Не удалось открыть «{file}». {cause}</translation>
    </message>
    <message>
        <source>The pasted text cannot be opened. {cause}</source>
        <translation>Не удалось открыть вставленный текст. {cause}</translation>
    </message>
    <message>
        <source>“{file}” was not written. {cause}</source>
        <translation>Файл «{file}» не записан. {cause}</translation>
    </message>
    <message>
        <source>It is a {program} replay ({extension}), a format that is not read yet.</source>
        <translation>Это запись {program} ({extension}), такой формат пока не поддерживается.</translation>
    </message>
    <message>
        <source>It has no [real] section, so it does not say where the mines are.</source>
        <translation>Нет раздела [real], поэтому неизвестно, где стоят мины.</translation>
    </message>
    <message>
        <source>It stops at the game’s first ending, since that format cannot hold Undo.</source>
        <translation>Запись кончается на первом исходе партии: этот формат не хранит отмену ходов.</translation>
    </message>
    <message>
        <source>Its question marks are left out.</source>
        <translation>Знаки вопроса не сохранены.</translation>
    </message>
    <message>
        <source>Each flag that a number placed is written as a click of its own.</source>
        <translation>Каждый флажок, поставленный ходом «Открыть вокруг», записан как отдельный клик.</translation>
    </message>
    <message>
        <source>That format cannot hold a move that Undo took back, but .mhreplay can.</source>
        <translation>Этот формат не хранит отменённые ходы, а .mhreplay&#xa0;— хранит.</translation>
    </message>
    <message>
        <source>No square was opened, so there is no game to write.</source>
        <translation>Не открыто ни одной клетки, поэтому сохранять нечего.</translation>
    </message>
    <message>
        <source>That format cannot hold a game of over ten days, but .mhreplay can.</source>
        <translation>Этот формат не хранит партии длиннее десяти дней, а .mhreplay&#xa0;— хранит.</translation>
    </message>
    <message>
        <source>Line {line} is not a whole board in JSON.</source>
        <translation>Строка {line}&#xa0;— не полное описание поля в JSON.</translation>
    </message>
    <message>
        <source>“{word}”, after byte {number}, is not a pair of hex digits.</source>
        <translation>«{word}» после байта {number}&#xa0;— не пара шестнадцатеричных цифр.</translation>
    </message>
    <message numerus="yes">
        <source>It is cut off, or is no board: it lists {listed} of %n mine(s).</source>
        <translation>
            <numerusform>Данные обрываются, или это не поле: указано {listed} из %n мины.</numerusform>
            <numerusform>Данные обрываются, или это не поле: указано {listed} из %n мин.</numerusform>
            <numerusform>Данные обрываются, или это не поле: указано {listed} из %n мин.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It goes on after its %n mine(s), so it is no board.</source>
        <translation>
            <numerusform>После %n мины данные продолжаются, значит, это не поле.</numerusform>
            <numerusform>После %n мин данные продолжаются, значит, это не поле.</numerusform>
            <numerusform>После %n мин данные продолжаются, значит, это не поле.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its game was never started, so it has no board.</source>
        <translation>Партия не была начата, поэтому поля в ней нет.</translation>
    </message>
    <message>
        <source>It is damaged: its moves go back in time.</source>
        <translation>Данные повреждены: время ходов идёт назад.</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} squares taken back by Undo.</source>
        <translation>Превышен предел числа клеток, закрытых отменой ходов: {limit}.</translation>
    </message>
    <message>
        <source>It was played in the mode “{mode}”, whose rules are not this game’s.</source>
        <translation>Партия сыграна в режиме «{mode}», где действуют другие правила.</translation>
    </message>
    <message>
        <source>Its clicks do not lead to the result that it records.</source>
        <translation>Клики не приводят к записанному результату.</translation>
    </message>
    <message>
        <source>It is too long for a board, which has up to {limit} squares a side.</source>
        <translation>Слишком много данных для поля: его сторона не может быть больше {limit}.</translation>
    </message>
    <message>
        <source>Its board is {rows}×{columns}; boards go from 1 to {limit} squares a side.</source>
        <translation>Размер поля&#xa0;— {rows}×{columns}, а сторона должна быть от 1 до {limit}.</translation>
    </message>
    <message>
        <source>It gives its number of rows as {stated}, but it has {found}.</source>
        <translation>Указано строк: {stated}, а на деле их {found}.</translation>
    </message>
    <message>
        <source>It gives its number of columns as {stated}, but it has {found}.</source>
        <translation>Указано столбцов: {stated}, а на деле их {found}.</translation>
    </message>
    <message>
        <source>It gives its number of mines as {stated}, but it has {found}.</source>
        <translation>Указано мин: {stated}, а на деле их {found}.</translation>
    </message>
    <message>
        <source>Its mine at row {row}, column {column} (from 0) is off the board.</source>
        <translation>Мина в строке {row}, столбце {column} (считая с 0) находится вне поля.</translation>
    </message>
    <message>
        <source>It has two mines at row {row}, column {column} (from 0).</source>
        <translation>В строке {row}, столбце {column} (считая с 0) стоят две мины.</translation>
    </message>
    <message>
        <source>A board needs at least one mine and one safe square.</source>
        <translation>На поле нужна хотя бы одна мина и одна безопасная клетка.</translation>
    </message>
    <message>
        <source>Line {line} has {symbol} at character {character}, but a square is 0-8 or - if open, or . F or ? if covered.</source>
        <translation>В строке {line} символ №&#xa0;{character}&#xa0;— {symbol}, но открытая клетка&#xa0;— это 0-8 или -, а закрытая&#xa0;— точка, F или ?.</translation>
    </message>
    <message>
        <source>Line {line} should give the mines as a whole number, as in “Mines: 40”.</source>
        <translation>В строке {line} нужно целое число мин, например «Mines: 40».</translation>
    </message>
    <message>
        <source>Line {line} should list cut edges from: top, bottom, left, right.</source>
        <translation>В строке {line} нужны обрезанные края из списка: top, bottom, left, right.</translation>
    </message>
    <message>
        <source>Line {line} should list flags by row and column from 0, as in “Supposed: 2,3”.</source>
        <translation>В строке {line} нужны строки и столбцы флажков, считая с 0, например «Supposed: 2,3».</translation>
    </message>
    <message>
        <source>It is not text in UTF-8 or UTF-16.</source>
        <translation>Это не текст в UTF-8 или UTF-16.</translation>
    </message>
    <message numerus="yes">
        <source>Line {line} has %n square(s), but the first row has {width}.</source>
        <translation>
            <numerusform>В строке {line}&#xa0;— %n клетка, а в первой строке поля&#xa0;— {width}.</numerusform>
            <numerusform>В строке {line}&#xa0;— %n клетки, а в первой строке поля&#xa0;— {width}.</numerusform>
            <numerusform>В строке {line}&#xa0;— %n клеток, а в первой строке поля&#xa0;— {width}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The link’s size, “b={size}”, is not 1, 2, 3, or a width and a height.</source>
        <translation>Размер в ссылке, «b={size}», должен быть 1, 2, 3 или шириной и высотой.</translation>
    </message>
    <message>
        <source>The link’s mines, after “m=”, should be {count} of the characters 0 to 9 and a to v.</source>
        <translation>Мины в ссылке после «m=» задаются символами от 0 до 9 и от a до v. Символов должно быть {count}.</translation>
    </message>
    <message>
        <source>The board’s code was cut short: after “m=” it has {found} characters of {count}.</source>
        <translation>Код поля оборван: символов после «m=»&#xa0;— {found} из {count}.</translation>
    </message>
    <message>
        <source>It has no board, which is rows of 0 and *.</source>
        <translation>Нет поля, то есть строк из 0 и *.</translation>
    </message>
    <message>
        <source>Its “{key}” is not a whole number.</source>
        <translation>Значение «{key}»&#xa0;— не целое число.</translation>
    </message>
    <message>
        <source>It is cut off before its end.</source>
        <translation>Файл неполный.</translation>
    </message>
    <message>
        <source>It is damaged at line {line}.</source>
        <translation>Данные повреждены в строке {line}.</translation>
    </message>
    <message>
        <source>It is a replay, not a game in progress.</source>
        <translation>Это запись, а не начатая партия.</translation>
    </message>
    <message>
        <source>It is from a newer version of Mine Hunter.</source>
        <translation>Это данные более новой версии Mine Hunter.</translation>
    </message>
    <message>
        <source>Its first line is not that of a Mine Hunter game.</source>
        <translation>Первая строка не такая, как у партий Mine Hunter.</translation>
    </message>
    <message>
        <source>It opens squares but holds no mines.</source>
        <translation>Клетки открываются, но мины не указаны.</translation>
    </message>
    <message>
        <source>It is damaged, or is not in the {format} format.</source>
        <translation>Данные повреждены или не соответствуют формату {format}.</translation>
    </message>
    <message>
        <source>It is in version {version} of the {format} format, which is not read yet.</source>
        <translation>Версия {version} формата {format} пока не поддерживается.</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} moves.</source>
        <translation>Превышен предел числа ходов: {limit}.</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} events.</source>
        <translation>Превышен предел числа событий: {limit}.</translation>
    </message>
    <message>
        <source>Square {place} of line {line} shows {said}, but its mines make it {number}.</source>
        <translation>В клетке {place} строки {line} указано {said}, а по минам выходит {number}.</translation>
    </message>
    <message numerus="yes">
        <source>The heading at line {line} is for %n row(s), not {rows}.</source>
        <translation>
            <numerusform>Заголовок в строке {line} задаёт %n строку, а не {rows}.</numerusform>
            <numerusform>Заголовок в строке {line} задаёт %n строки, а не {rows}.</numerusform>
            <numerusform>Заголовок в строке {line} задаёт %n строк, а не {rows}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line {line} has {symbol}, but a square is * for a mine, or else . or its number.</source>
        <translation>В строке {line} есть {symbol}, но мина&#xa0;— это *, а другая клетка&#xa0;— точка или её цифра.</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <translation>{file}: {cause}</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>Pas&amp;te Board, Position or Screenshot</source>
        <translation>&amp;Вставить поле, позицию или снимок экрана</translation>
    </message>
    <message>
        <source>S&amp;ave Replay or Board…</source>
        <translation>Сохранить &amp;запись или поле…</translation>
    </message>
    <message>
        <source>&amp;Import My Replays…</source>
        <translation>&amp;Импорт моих записей…</translation>
    </message>
</context>
<context>
    <name>FirstSteps</name>
    <message>
        <source>Open every square that has no mine</source>
        <translation>Откройте все клетки без мин</translation>
    </message>
    <message>
        <source>A number counts mines</source>
        <translation>Цифра&#xa0;— это число мин рядом</translation>
    </message>
    <message>
        <source>A square touches up to eight others, corners included. The circled 1 says that exactly one of its eight is a mine. A blank touches none, so its neighbours opened by themselves.</source>
        <translation>У клетки до восьми соседей, считая и по диагонали. Единица в круге значит, что ровно в одной из этих клеток мина. Рядом с пустой клеткой мин нет, и её соседи открылись сами.</translation>
    </message>
    <message>
        <source>Find a mine</source>
        <translation>Найдите мину</translation>
    </message>
    <message>
        <source>Find a safe square</source>
        <translation>Найдите безопасную клетку</translation>
    </message>
    <message>
        <source>This 1 touches your flag, so it has its one mine. Its other covered square is safe.</source>
        <translation>Эта единица касается вашего флажка: её мина уже найдена. Другая закрытая клетка рядом с ней безопасна.</translation>
    </message>
    <message>
        <source>Find two mines</source>
        <translation>Найдите две мины</translation>
    </message>
    <message>
        <source>The circled 2 touches only two covered squares, so flag both. Unmarked, above the board, counts the mines that have no flag yet.</source>
        <translation>Двойка в круге касается лишь двух закрытых клеток: отметьте обе флажками. Счётчик «Осталось» над полем показывает, сколько мин ещё без флажка.</translation>
    </message>
    <message>
        <source>Examine a number</source>
        <translation>Откройте клетки вокруг цифры</translation>
    </message>
    <message>
        <source>This 2 has both its flags, so its other squares are safe. Opening them at once is called Examine.</source>
        <translation>У этой двойки есть оба флажка, значит, остальные её соседи безопасны. Ход «Открыть вокруг» откроет их разом.</translation>
    </message>
    <message>
        <source>Finish the board</source>
        <translation>Пройдите поле до конца</translation>
    </message>
    <message>
        <source>Go on in the same way: flag what must be a mine, and open what must be safe. If you are stuck, choose Hint.</source>
        <translation>Продолжайте так же: где точно мина&#xa0;— ставьте флажок, где её точно нет&#xa0;— открывайте. Если не выходит, нажмите кнопку «Подсказка».</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Победа!</translation>
    </message>
    <message>
        <source>Only one square around the circled 1 is still covered, so that must be its mine. Put a flag on it, as a reminder. Flagging it again takes the flag off.</source>
        <translation>Рядом с единицей в круге закрыта лишь одна клетка. Значит, мина там. Поставьте флажок, чтобы не забыть. Снимается он так же.</translation>
    </message>
    <message>
        <source>That is the whole game. Now and then nothing is certain, and you must guess. Play a real game now, or go on to the next lesson.</source>
        <translation>Вот и все правила. Иногда ничего не вычислить, и приходится угадывать. Сыграйте настоящую партию или начните следующий урок.</translation>
    </message>
    <message>
        <source>Seven mines are hidden on this board. Begin at the start sign: that square is safe.</source>
        <translation>На этом поле спрятано семь мин. Начните со значка старта: эта клетка безопасна.</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>Первые шаги</translation>
    </message>
    <message>
        <source>First Steps · {step} of {steps}</source>
        <translation>Первые шаги · {step} из {steps}</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Not that square yet</source>
        <translation>До этой клетки очередь ещё не дошла</translation>
    </message>
    <message>
        <source>That is a mine: opening it would lose a game</source>
        <translation>Это мина: открыть её&#xa0;— значит проиграть</translation>
    </message>
    <message>
        <source>That square has no mine, so it needs no flag</source>
        <translation>Здесь нет мины, флажок не нужен</translation>
    </message>
    <message>
        <source>This time, Examine the 2 instead</source>
        <translation>Теперь нужен ход «Открыть вокруг» на двойке</translation>
    </message>
</context>
<context>
    <name>FlagMode</name>
    <message>
        <source>Flag mode is on: a click or a tap flags, and a long press opens.</source>
        <translation>Режим флажков включён: щелчок или касание ставит флажок, долгое нажатие открывает.</translation>
    </message>
    <message>
        <source>Flag mode is off.</source>
        <translation>Режим флажков выключен.</translation>
    </message>
    <message>
        <source>Fla&amp;g Mode</source>
        <translation>Режим &amp;флажков</translation>
    </message>
</context>
<context>
    <name>Foreground</name>
    <message>
        <source>Opening…</source>
        <translation>Файл открывается…</translation>
    </message>
</context>
<context>
    <name>GameKeeper</name>
    <message>
        <source>{reason} You can play on, but your games may not be kept.</source>
        <translation>{reason} Играть можно, но партии могут не сохраниться.</translation>
    </message>
</context>
<context>
    <name>GameList</name>
    <message>
        <source>Won</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Поражение</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Брошена</translation>
    </message>
    <message>
        <source>{solved} of {all}</source>
        <translation>{solved} из {all}</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/с</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Эфф.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Enter opens the replay. Space sorts by the current column.</source>
        <translation>Enter открывает запись. Пробел сортирует по текущему столбцу.</translation>
    </message>
</context>
<context>
    <name>GameStatus</name>
    <message>
        <source>Tap the board to continue.</source>
        <translation>Чтобы продолжить, коснитесь поля.</translation>
    </message>
    <message>
        <source>Dealing a board that needs no guess…</source>
        <translation>Подбираем поле без угадывания…</translation>
    </message>
    <message>
        <source>Choose Continue, or press {key}.</source>
        <translation>Нажмите кнопку «Дальше» или {key}.</translation>
    </message>
    <message>
        <source>Click the board or press {key} to continue.</source>
        <translation>Чтобы продолжить, щёлкните по полю или нажмите {key}.</translation>
    </message>
    <message>
        <source>Press {key} to continue.</source>
        <translation>Чтобы продолжить, нажмите {key}.</translation>
    </message>
    <message>
        <source>Statistics counts your win before the Undo.</source>
        <translation>В статистике учтена победа до отмены хода.</translation>
    </message>
    <message>
        <source>Statistics still counts it as a loss.</source>
        <translation>В статистике это всё равно поражение.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Cleared with Undo in {time}</source>
        <translation>Пройдено с отменой хода за {time}</translation>
    </message>
    <message>
        <source>You won in {time}</source>
        <translation>Победа за {time}</translation>
    </message>
    <message>
        <source>Your first click opens the square with the start sign, which is safe.</source>
        <translation>Первый щелчок откроет клетку со значком старта: она безопасна.</translation>
    </message>
    <message>
        <source>Your other game is kept. {key} goes back to it.</source>
        <translation>Другая партия сохранена. {key} вернёт к ней.</translation>
    </message>
    <message>
        <source>This board&apos;s mines are fixed, so even the first square may be one.</source>
        <translation>Мины здесь расставлены заранее, так что опасна даже первая клетка.</translation>
    </message>
    <message>
        <source>The daily board is kept as you left it.</source>
        <translation>Поле дня осталось таким, каким вы его оставили.</translation>
    </message>
    <message>
        <source>Until you open a square, Undo ({keys}) goes back to it and rescues your unfinished game ({level}).</source>
        <comment>it is the daily board</comment>
        <translation>Пока не открыта ни одна клетка, «Отменить» ({keys}) вернёт к нему и спасёт незаконченную партию ({level}).</translation>
    </message>
    <message>
        <source>Until you open a square, Undo ({keys}) brings back your unfinished game ({level}).</source>
        <translation>Пока не открыта ни одна клетка, «Отменить» ({keys}) вернёт незаконченную партию ({level}).</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>Вы попали на мину</translation>
    </message>
</context>
<context>
    <name>Habit</name>
    <message>
        <source>Guessing</source>
        <translation>Угадывание</translation>
    </message>
    <message>
        <source>Finding the next move</source>
        <translation>Поиск хода</translation>
    </message>
    <message>
        <source>Wasted clicks</source>
        <translation>Лишние клики</translation>
    </message>
    <message>
        <source>Take a true 50/50 at once. Otherwise guess only when nothing is safe, and keep the risk low.</source>
        <translation>Настоящее 50/50 открывайте сразу. В остальном угадывайте, только когда нет безопасных клеток, и там, где риск невелик.</translation>
    </message>
    <message>
        <source>Examine (chord) a number only when it has all its flags, and something to open.</source>
        <translation>Делайте ход «Открыть вокруг» (аккорд), только если у цифры стоят все флажки и есть что открыть.</translation>
    </message>
    <message>
        <source>Run your eye along the edge of the covered squares, for a number that has all its flags.</source>
        <translation>Пройдите взглядом по краю закрытых клеток и найдите цифру, у которой стоят все флажки.</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Как играть</translation>
    </message>
    <message>
        <source>&amp;About Mine Hunter</source>
        <translation>&amp;Об игре Mine Hunter</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Клавиша</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Действие</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Nothing is open yet. A corner is a good start: it has the fewest neighbours to work out.</source>
        <translation>Пока ничего не открыто. Удобно начать с угла: у него меньше всего соседей.</translation>
    </message>
    <message>
        <source>This is a 50/50, so you may as well take it now, at square A.</source>
        <translation>Это 50/50, так что можно рискнуть сразу, в клетке A.</translation>
    </message>
    <message>
        <source>A guess is unavoidable here, so you may as well take it now, at square A (risk: {risk}).</source>
        <translation>Здесь угадывать всё равно придётся, так что можно сразу открыть клетку A (риск {risk}).</translation>
    </message>
    <message>
        <source>Nothing is left to find: every safe square is open.</source>
        <translation>Искать больше нечего: все безопасные клетки открыты.</translation>
    </message>
    <message>
        <source>No square is certainly safe, and this flag is unproven. Its square is the best guess, with a risk of {risk}.</source>
        <translation>Точно безопасных клеток нет, а этот флажок не доказан. Клетка под ним&#xa0;— лучший ход наугад, риск {risk}.</translation>
    </message>
    <message>
        <source>No square is certainly safe. This is the best guess: its risk of a mine is {risk}.</source>
        <translation>Точно безопасных клеток нет. Это лучший ход наугад: риск мины {risk}.</translation>
    </message>
    <message>
        <source>No square is certainly safe. This is the best guess: its risk is {risk}, and the safest square ({lowest}) is likely to tell you less.</source>
        <translation>Точно безопасных клеток нет. Это лучший ход наугад: риск {risk}, а наименее опасная клетка ({lowest}), скорее всего, даст меньше сведений.</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Подсказка</translation>
    </message>
    <message>
        <source>Odds of &amp;a Mine</source>
        <translation>&amp;Вероятность мины</translation>
    </message>
    <message>
        <source>Go back in a proof</source>
        <translation>Шаг назад в доказательстве</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>The history “{path}” is from a newer version of Mine Hunter, and was left alone.</source>
        <translation>История «{path}» создана более новой версией Mine Hunter и оставлена без изменений.</translation>
    </message>
    <message>
        <source>The history was damaged, so a new one was begun. The old one is now “{path}”.</source>
        <translation>История была повреждена, поэтому начата новая. Прежняя теперь в файле «{path}».</translation>
    </message>
    <message>
        <source>The history “{path}” is damaged.</source>
        <translation>История «{path}» повреждена.</translation>
    </message>
    <message>
        <source>The history “{path}” cannot be upgraded, and was left alone. {cause}</source>
        <translation>Историю «{path}» не удалось обновить, она оставлена без изменений. {cause}</translation>
    </message>
    <message>
        <source>The history “{path}” cannot be used. {cause}</source>
        <translation>История «{path}» недоступна. {cause}</translation>
    </message>
    <message>
        <source>The history&apos;s copy of this game is damaged.</source>
        <translation>Копия этой партии в истории повреждена.</translation>
    </message>
</context>
<context>
    <name>HistoryCommands</name>
    <message>
        <source>The export failed. {cause}</source>
        <translation>Экспорт не удался. {cause}</translation>
    </message>
    <message>
        <source>Nothing was cleared. {cause}</source>
        <translation>Ничего не удалено. {cause}</translation>
    </message>
    <message>
        <source>Export History</source>
        <translation>Экспорт истории</translation>
    </message>
    <message>
        <source>Spreadsheet tables</source>
        <translation>Электронные таблицы</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s) to “{file}”.</source>
        <translation>
            <numerusform>В файл «{file}» записана %n партия.</numerusform>
            <numerusform>В файл «{file}» записано %n партии.</numerusform>
            <numerusform>В файл «{file}» записано %n партий.</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Clear History</source>
        <translation>Очистка истории</translation>
    </message>
    <message>
        <source>Clear the history of every level?</source>
        <translation>Очистить историю всех уровней?</translation>
    </message>
    <message>
        <source>Its statistics and replays will be gone for good. Best Times stay.</source>
        <translation>Статистика и записи пропадут навсегда. Рекорды останутся.</translation>
    </message>
    <message>
        <source>C&amp;lear History</source>
        <translation>О&amp;чистить историю</translation>
    </message>
    <message>
        <source>The history was cleared.</source>
        <translation>История очищена.</translation>
    </message>
    <message>
        <source>Clearing…</source>
        <translation>Очистка…</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>There are over {limit} replays here. Import a folder of them at a time.</source>
        <translation>Записей здесь больше, чем {limit}. Импортируйте их по одной папке.</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(без имени)</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n replay(s) by other players.</source>
        <translation>
            <numerusform>Пропущена %n запись других игроков.</numerusform>
            <numerusform>Пропущено %n записи других игроков.</numerusform>
            <numerusform>Пропущено %n записей других игроков.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n file(s) of other kinds.</source>
        <translation>
            <numerusform>Пропущен %n файл другого типа.</numerusform>
            <numerusform>Пропущено %n файла других типов.</numerusform>
            <numerusform>Пропущено %n файлов других типов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n file(s) that could not be read:</source>
        <translation>
            <numerusform>Не удалось прочитать %n файл:</numerusform>
            <numerusform>Не удалось прочитать %n файла:</numerusform>
            <numerusform>Не удалось прочитать %n файлов:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n duplicate game(s).</source>
        <translation>
            <numerusform>Пропущена %n повторная партия.</numerusform>
            <numerusform>Пропущены %n повторные партии.</numerusform>
            <numerusform>Пропущено %n повторных партий.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{done} of %n file(s)</source>
        <translation>
            <numerusform>{done} из %n файла</numerusform>
            <numerusform>{done} из %n файлов</numerusform>
            <numerusform>{done} из %n файлов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} — %n replay(s)</source>
        <translation>
            <numerusform>{name}&#xa0;— %n запись</numerusform>
            <numerusform>{name}&#xa0;— %n записи</numerusform>
            <numerusform>{name}&#xa0;— %n записей</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Import %n Replay(s)</source>
        <translation>
            <numerusform>Импортировать %n запись</numerusform>
            <numerusform>Импортировать %n записи</numerusform>
            <numerusform>Импортировать %n записей</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n game(s)</source>
        <translation>
            <numerusform>Импортирована %n партия</numerusform>
            <numerusform>Импортировано %n партии</numerusform>
            <numerusform>Импортировано %n партий</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <comment>files</comment>
        <translation>
            <numerusform>И ещё %n.</numerusform>
            <numerusform>И ещё %n.</numerusform>
            <numerusform>И ещё %n.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import My Replays</source>
        <translation>Импорт моих записей</translation>
    </message>
    <message>
        <source>Files that could not be read</source>
        <translation>Файлы, которые не удалось прочитать</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Ход импорта</translation>
    </message>
    <message>
        <source>Looking for replays…</source>
        <translation>Поиск записей…</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Чтение истории…</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>Only replays under the ticked names come in. They count in Statistics, and never in Best Times.</source>
        <translation>Добавятся только записи с отмеченными именами. Они войдут в статистику, но не в рекорды.</translation>
    </message>
    <message>
        <source>Which of these names are yours?</source>
        <translation>Какие из этих имён ваши?</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Импортировать</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Импорт…</translation>
    </message>
    <message>
        <source>It was stopped before the end. Importing again adds only the rest.</source>
        <translation>Импорт прерван. Если повторить его, добавится только оставшееся.</translation>
    </message>
    <message>
        <source>No replays were found</source>
        <translation>Записи не найдены</translation>
    </message>
    <message>
        <source>They are files that end in {kinds}.</source>
        <translation>Записи&#xa0;— это файлы с расширениями {kinds}.</translation>
    </message>
</context>
<context>
    <name>KeyDialog</name>
    <message>
        <source>Press the new key for “{command}”.</source>
        <translation>Нажмите новую клавишу для команды «{command}».</translation>
    </message>
    <message>
        <source>You can hold other keys with it, such as Shift.</source>
        <translation>Вместе с ней можно удерживать другие, например Shift.</translation>
    </message>
    <message>
        <source>Use It Here</source>
        <translation>Переназначить</translation>
    </message>
    <message>
        <source>{key} is already the key for “{command}”.</source>
        <translation>Клавиша {key} уже назначена команде «{command}».</translation>
    </message>
    <message>
        <source>If you use it here, that command loses it.</source>
        <translation>Если её переназначить, та команда её лишится.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>The settings give {key} to both “{first}” and “{second}”. Only the first has it.</source>
        <translation>В настройках клавиша {key} назначена двум командам: «{first}» и «{second}». Она работает только для первой.</translation>
    </message>
    <message>
        <source>Tab is kept for moving between buttons.</source>
        <translation>Клавиша Tab нужна для перехода между кнопками.</translation>
    </message>
    <message>
        <source>Alt with a letter is kept for the menus.</source>
        <translation>Сочетания Alt с буквой нужны для меню.</translation>
    </message>
    <message>
        <source>That key cannot be used.</source>
        <translation>Эту клавишу назначить нельзя.</translation>
    </message>
</context>
<context>
    <name>KeysSection</name>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translation>Команды и их клавиши</translation>
    </message>
    <message>
        <source>&amp;Find:</source>
        <translation>&amp;Найти:</translation>
    </message>
    <message>
        <source>Restore &amp;Defaults</source>
        <translation>&amp;Сбросить все</translation>
    </message>
    <message>
        <source>&amp;Change Key…</source>
        <translation>&amp;Изменить…</translation>
    </message>
    <message>
        <source>&amp;Add Key…</source>
        <translation>&amp;Добавить…</translation>
    </message>
    <message>
        <source>&amp;No Key</source>
        <translation>&amp;Без клавиши</translation>
    </message>
    <message>
        <source>“{command}” now has no key.</source>
        <translation>У команды «{command}» теперь нет клавиши.</translation>
    </message>
    <message>
        <source>Every key is back at its default.</source>
        <translation>Восстановлены все клавиши по умолчанию.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
</context>
<context>
    <name>LadderPage</name>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Start the &amp;Drill</source>
        <translation>&amp;Тренировка</translation>
    </message>
    <message>
        <source>Practice &amp;Board</source>
        <translation>&amp;Учебное поле</translation>
    </message>
    <message>
        <source>A whole board that needs this technique, and no guess.</source>
        <translation>Целое поле без угадывания, на котором нужен этот приём.</translation>
    </message>
    <message>
        <source>&amp;Take the Lesson</source>
        <translation>&amp;К уроку</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>The language changes when you next start Mine Hunter.</source>
        <translation>Язык сменится при следующем запуске Mine Hunter.</translation>
    </message>
    <message>
        <source>English</source>
        <comment>the name of your language, in itself, for the list in Preferences</comment>
        <translation>Русский</translation>
    </message>
</context>
<context>
    <name>LanguageChoice</name>
    <message>
        <source>Follow the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Язык:</translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message>
        <source>&amp;First Steps</source>
        <translation>Первые &amp;шаги</translation>
    </message>
    <message>
        <source>&amp;Lessons…</source>
        <translation>&amp;Уроки…</translation>
    </message>
    <message>
        <source>&amp;My Mistakes</source>
        <translation>&amp;Мои ошибки</translation>
    </message>
    <message>
        <source>Go on in a lesson, or skip a puzzle</source>
        <translation>Далее в уроке или пропуск задачи</translation>
    </message>
    <message>
        <source>Another Board</source>
        <translation>Ещё поле</translation>
    </message>
    <message>
        <source>Practise This</source>
        <translation>Отработать</translation>
    </message>
    <message>
        <source>Take the Lesson</source>
        <translation>К уроку</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
</context>
<context>
    <name>LessonBar</name>
    <message>
        <source>Next Lesson</source>
        <translation>Следующий урок</translation>
    </message>
    <message>
        <source>Close Lesson</source>
        <translation>Закрыть урок</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>a step</comment>
        <translation>Назад</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Next</source>
        <comment>marks the lesson to take next</comment>
        <translation>Далее</translation>
    </message>
    <message>
        <source>{title}, learned</source>
        <translation>{title}, освоено</translation>
    </message>
    <message numerus="yes">
        <source>{title}, next, {done} of %n puzzle(s)</source>
        <translation>
            <numerusform>{title}, следующий урок, {done} из %n задачи</numerusform>
            <numerusform>{title}, следующий урок, {done} из %n задач</numerusform>
            <numerusform>{title}, следующий урок, {done} из %n задач</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{title}, {done} of %n puzzle(s)</source>
        <translation>
            <numerusform>{title}, {done} из %n задачи</numerusform>
            <numerusform>{title}, {done} из %n задач</numerusform>
            <numerusform>{title}, {done} из %n задач</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{learned} of %n lesson(s) learned</source>
        <translation>
            <numerusform>Освоено {learned} из %n урока</numerusform>
            <numerusform>Освоено {learned} из %n уроков</numerusform>
            <numerusform>Освоено {learned} из %n уроков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A lesson is learned after %n puzzle(s) with no mistake or hint.</source>
        <translation>
            <numerusform>Урок освоен после %n задачи без ошибок и подсказок.</numerusform>
            <numerusform>Урок освоен после %n задач без ошибок и подсказок.</numerusform>
            <numerusform>Урок освоен после %n задач без ошибок и подсказок.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have learned every lesson. Practise any of them again.</source>
        <translation>Все уроки освоены. Любой из них можно повторить.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>{text} is not a level: use easy, beginner, intermediate, medium, expert, hard, or ROWSxCOLUMNS/MINES with 2-36 rows, 10-54 columns and from 1 mine to 75% of the squares</source>
        <translation>{text}&#xa0;— не уровень. Укажите easy, beginner, intermediate, medium, expert, hard или СТРОКИxСТОЛБЦЫ/МИНЫ: 2–36 строк, 10–54 столбца, мин&#xa0;— от одной до 75% клеток</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Лёгкий</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Новичок</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Любитель</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Эксперт</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Своё поле</translation>
    </message>
    <message numerus="yes">
        <source>{rows} × {columns}, %n mine(s)</source>
        <translation>
            <numerusform>{rows} × {columns}, мин: %n</numerusform>
            <numerusform>{rows} × {columns}, мин: %n</numerusform>
            <numerusform>{rows} × {columns}, мин: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>{level}, no-guess</source>
        <translation>{level}, без угадывания</translation>
    </message>
</context>
<context>
    <name>LevelList</name>
    <message>
        <source>Your own size and number of mines</source>
        <translation>Любой размер и число мин</translation>
    </message>
    <message>
        <source>Logic alone always wins</source>
        <translation>Для победы всегда хватит логики</translation>
    </message>
</context>
<context>
    <name>LevelPicker</name>
    <message>
        <source>The gentlest, with few mines</source>
        <translation>Самый простой, мин мало</translation>
    </message>
    <message>
        <source>Longer, and patterns matter</source>
        <translation>Дольше, пригодятся шаблоны</translation>
    </message>
    <message>
        <source>Crowded, and often needs a guess</source>
        <translation>Мин много, часто надо угадывать</translation>
    </message>
    <message>
        <source>Small and quick</source>
        <translation>Маленький и быстрый</translation>
    </message>
    <message>
        <source>{name} {size}. {note}.</source>
        <comment>a level, its size and how hard it is</comment>
        <translation>{name} {size}. {note}.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
</context>
<context>
    <name>LevelTable</name>
    <message>
        <source>Details ›</source>
        <translation>Подробнее ›</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Подробнее</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Доля побед</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Лучшее время</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Поражения</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>Enter opens a level&apos;s details.</source>
        <translation>Enter открывает подробности уровня.</translation>
    </message>
</context>
<context>
    <name>LinePlot</name>
    <message>
        <source>Earlier {first}, lately {last}</source>
        <translation>Раньше {first}, теперь {last}</translation>
    </message>
    <message>
        <source>On average {last}</source>
        <translation>В среднем {last}</translation>
    </message>
</context>
<context>
    <name>MacMenus</name>
    <message>
        <source>Minimize</source>
        <translation>Свернуть</translation>
    </message>
    <message>
        <source>Zoom</source>
        <comment>the window</comment>
        <translation>Изменить масштаб</translation>
    </message>
    <message>
        <source>Close Window</source>
        <translation>Закрыть окно</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Пауза</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Продолжить</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <comment>a replay</comment>
        <translation>&amp;Пуск</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Новая</translation>
    </message>
</context>
<context>
    <name>ManualDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
</context>
<context>
    <name>Marking</name>
    <message>
        <source>The squares with a dashed edge show one way to place the mines that fits every number.</source>
        <translation>Клетки с пунктиром показывают одну из расстановок мин, которая подходит ко всем цифрам.</translation>
    </message>
    <message>
        <source>It has a mine at A, which you tried to open. So A is not certain.</source>
        <translation>В ней есть мина в клетке A, которую вы хотели открыть. Значит, про A ничего не доказано.</translation>
    </message>
    <message>
        <source>It has no mine at A, which you tried to flag. So A is not certain.</source>
        <translation>В ней нет мины в клетке A, куда вы ставили флажок. Значит, про A ничего не доказано.</translation>
    </message>
    <message>
        <source>Wrong: that square is safe</source>
        <translation>Неверно: эта клетка безопасна</translation>
    </message>
    <message>
        <source>Wrong: that is a mine</source>
        <translation>Неверно: здесь мина</translation>
    </message>
    <message>
        <source>Wrong: that square could be either</source>
        <translation>Неверно: здесь возможны оба варианта</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;This Game</source>
        <translation>&amp;Эта партия</translation>
    </message>
    <message>
        <source>&amp;Files</source>
        <translation>&amp;Файлы</translation>
    </message>
    <message>
        <source>For Screen &amp;Readers</source>
        <translation>Для экранного &amp;диктора</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Окно</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Обучение</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Info</source>
        <translation>Ин&amp;фо</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
</context>
<context>
    <name>MomentList</name>
    <message>
        <source>Moments</source>
        <translation>Моменты</translation>
    </message>
    <message>
        <source>Enter opens the replay there.</source>
        <translation>Enter открывает запись на этом месте.</translation>
    </message>
</context>
<context>
    <name>MouseSection</name>
    <message>
        <source>Mouse</source>
        <translation>Мышь</translation>
    </message>
    <message>
        <source>With Shift-click</source>
        <translation>Щелчком с Shift</translation>
    </message>
    <message>
        <source>With right-click too</source>
        <translation>Также правой кнопкой</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Не ставить</translation>
    </message>
    <message>
        <source>&amp;Examine with one click</source>
        <translation>«Открыть вокруг» одним &amp;щелчком</translation>
    </message>
    <message>
        <source>Let Examine &amp;flag squares that must all be mines</source>
        <translation>«Открыть вокруг» ставит &amp;флажки на явные мины</translation>
    </message>
    <message>
        <source>Examine, or a chord, opens the squares around a number that has all its flags. A double-click or both buttons always do it.</source>
        <translation>Ход «Открыть вокруг», или аккорд, открывает соседей цифры, у которой стоят все флажки. Двойной щелчок или обе кнопки работают всегда.</translation>
    </message>
    <message>
        <source>&amp;Question marks:</source>
        <translation>Знаки &amp;вопроса:</translation>
    </message>
</context>
<context>
    <name>MyMistakes</name>
    <message>
        <source>My Mistakes</source>
        <translation>Мои ошибки</translation>
    </message>
    <message>
        <source>Looking for a mistake…</source>
        <translation>Ищем ошибку…</translation>
    </message>
    <message>
        <source>Nothing to practise</source>
        <translation>Отрабатывать нечего</translation>
    </message>
    <message>
        <source>You lost here on {day}</source>
        <translation>Здесь вы проиграли {day}</translation>
    </message>
    <message>
        <source>You took a needless risk here on {day}</source>
        <translation>Здесь вы зря рискнули {day}</translation>
    </message>
    <message>
        <source>Games reviewed: {done} of {games}.</source>
        <translation>Разобрано партий: {done} из {games}.</translation>
    </message>
    <message>
        <source>When you lose a game that logic could have saved, or take a needless risk, that position comes back here as a puzzle.</source>
        <translation>Если вы проиграете там, где спасла бы логика, или зря рискнёте, эта позиция появится здесь как задача.</translation>
    </message>
    <message numerus="yes">
        <source>It will come back in %n day(s), to see that it stuck.</source>
        <translation>
            <numerusform>Для закрепления она вернётся через %n день.</numerusform>
            <numerusform>Для закрепления она вернётся через %n дня.</numerusform>
            <numerusform>Для закрепления она вернётся через %n дней.</numerusform>
        </translation>
    </message>
    <message>
        <source>That one will not come back.</source>
        <translation>Эта задача больше не вернётся.</translation>
    </message>
    <message>
        <source>It will come back until you solve it without a mistake or a hint.</source>
        <translation>Задача будет возвращаться, пока вы не решите её без ошибок и подсказок.</translation>
    </message>
</context>
<context>
    <name>NameEditor</name>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
</context>
<context>
    <name>NextStep</name>
    <message>
        <source>The lesson “{skill}” would have helped there.</source>
        <translation>Здесь помог бы урок «{skill}».</translation>
    </message>
    <message>
        <source>“{skill}” has caught you out again.</source>
        <translation>Снова промах на теме «{skill}».</translation>
    </message>
    <message>
        <source>Time to refresh “{skill}”: one minute.</source>
        <translation>Повторите за минуту тему «{skill}».</translation>
    </message>
    <message>
        <source>Your next lesson is “{skill}”.</source>
        <translation>Ваш следующий урок — «{skill}».</translation>
    </message>
    <message>
        <source>Play It</source>
        <comment>a board or a level</comment>
        <translation>Играть</translation>
    </message>
    <message>
        <source>New to Minesweeper?</source>
        <translation>Впервые в «Сапёре»?</translation>
    </message>
    <message>
        <source>Learn to Play in Two Minutes</source>
        <translation>Научиться за две минуты</translation>
    </message>
    <message>
        <source>Try that spot again, as a puzzle.</source>
        <translation>Решите эту позицию как задачу.</translation>
    </message>
    <message>
        <source>Start the Drill</source>
        <translation>Тренировка</translation>
    </message>
    <message numerus="yes">
        <source>Today&apos;s daily board is {level}. Your streak: %n day(s).</source>
        <translation>
            <numerusform>Поле дня: «{level}». Ваша серия: %n день.</numerusform>
            <numerusform>Поле дня: «{level}». Ваша серия: %n дня.</numerusform>
            <numerusform>Поле дня: «{level}». Ваша серия: %n дней.</numerusform>
        </translation>
    </message>
    <message>
        <source>Today&apos;s daily board is {level}, and needs no guess.</source>
        <translation>Поле дня: «{level}», без угадывания.</translation>
    </message>
    <message numerus="yes">
        <source>A win on any try keeps your streak of %n day(s).</source>
        <translation>
            <numerusform>Победа с любой попытки сохранит серию в %n день.</numerusform>
            <numerusform>Победа с любой попытки сохранит серию в %n дня.</numerusform>
            <numerusform>Победа с любой попытки сохранит серию в %n дней.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Time to try %n old mistake(s) again.</source>
        <translation>
            <numerusform>Пора повторить %n старую ошибку.</numerusform>
            <numerusform>Пора повторить %n старые ошибки.</numerusform>
            <numerusform>Пора повторить %n старых ошибок.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won {wins} of your last %n game(s) at this level. Ready for {level}?</source>
        <comment>four or more</comment>
        <translation>
            <numerusform>Побед в %n последней партии: {wins}. Готовы к уровню «{level}»?</numerusform>
            <numerusform>Побед в %n последних партиях: {wins}. Готовы к уровню «{level}»?</numerusform>
            <numerusform>Побед в %n последних партиях: {wins}. Готовы к уровню «{level}»?</numerusform>
        </translation>
    </message>
    <message>
        <source>This level is hard for now. {level} will teach you faster.</source>
        <translation>Здесь пока трудно. Уровень «{level}» научит быстрее.</translation>
    </message>
    <message>
        <source>For a change: a no-guess board that needs “{skill}”.</source>
        <translation>Для разнообразия: поле без угадывания на приём «{skill}».</translation>
    </message>
    <message>
        <source>You are getting better at “{skill}”.</source>
        <translation>Ваш навык «{skill}» растёт.</translation>
    </message>
    <message>
        <source>See Your Progress</source>
        <translation>Мой прогресс</translation>
    </message>
</context>
<context>
    <name>Odds</name>
    <message>
        <source>under 1%</source>
        <translation>менее 1%</translation>
    </message>
    <message>
        <source>over 99%</source>
        <translation>более 99%</translation>
    </message>
</context>
<context>
    <name>Overlay</name>
    <message>
        <source>Shows a step, and why. The game then does not rank.</source>
        <translation>Показывает ход и объясняет его. Партия не пойдёт в зачёт.</translation>
    </message>
</context>
<context>
    <name>Package</name>
    <message>
        <source>Minesweeper</source>
        <comment>the kind of game, beside its name in a desktop&apos;s menu</comment>
        <translation>Сапёр</translation>
    </message>
    <message>
        <source>Clear a minefield by logic</source>
        <comment>a menu&apos;s tooltip and a software centre&apos;s subtitle; no full stop</comment>
        <translation>Разминируйте поле с помощью логики</translation>
    </message>
    <message>
        <source>minesweeper;mines;puzzle;logic;</source>
        <comment>words that find the game in a desktop&apos;s search, each followed by a semicolon; add any that players use</comment>
        <translation>сапёр;сапер;мины;минёр;головоломка;логика;minesweeper;</translation>
    </message>
    <message>
        <source>Open every square that hides no mine, going by the numbers that count the mines next to them. Mine Hunter is Minesweeper with boards that need no guess, hints that draw their proof, lessons and a daily board.</source>
        <comment>in a software centre; the name Mine Hunter is never translated</comment>
        <translation>Откройте все клетки без мин: цифры показывают, сколько мин рядом. Mine Hunter&#xa0;— это «Сапёр» с полями без угадывания, подсказками с наглядным доказательством, уроками и полем дня.</translation>
    </message>
    <message>
        <source>It saves your game as you play, keeps best times that can be shared, and shows in a replay where the time went. You can play by mouse, touch, keyboard or screen reader.</source>
        <comment>in a software centre, the second paragraph; “it” is Mine Hunter</comment>
        <translation>Игра сохраняет партию на ходу, ведёт таблицу рекордов, которую можно сделать общей, и показывает в записи, куда ушло время. Играть можно мышью, касаниями, с клавиатуры или с экранным диктором.</translation>
    </message>
    <message>
        <source>Mine Hunter replay</source>
        <comment>a type of file, in a file manager</comment>
        <translation>Запись Mine Hunter</translation>
    </message>
    <message>
        <source>Minesweeper replay</source>
        <comment>a type of file that other programs write</comment>
        <translation>Запись партии в «Сапёр»</translation>
    </message>
    <message>
        <source>Minesweeper board</source>
        <comment>a type of file that holds where the mines are</comment>
        <translation>Поле для «Сапёра»</translation>
    </message>
    <message>
        <source>Mine Hunter needs 64-bit Windows 10 or later.</source>
        <comment>the Windows installer refuses to start</comment>
        <translation>Для Mine Hunter нужна 64-разрядная Windows 10 или новее.</translation>
    </message>
    <message>
        <source>Close Mine Hunter first.</source>
        <comment>the installer or uninstaller, above Retry and Cancel</comment>
        <translation>Сначала закройте Mine Hunter.</translation>
    </message>
    <message>
        <source>Mine Hunter is running.</source>
        <comment>why the installer or uninstaller stopped</comment>
        <translation>Игра Mine Hunter запущена.</translation>
    </message>
    <message>
        <source>Mine Hunter will be removed. Your settings, best times and games will be kept.</source>
        <comment>the first page of the Windows uninstaller</comment>
        <translation>Игра Mine Hunter будет удалена. Ваши настройки, рекорды и партии сохранятся.</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>All games</source>
        <translation>Все партии</translation>
    </message>
    <message>
        <source>No games</source>
        <translation>Партий нет</translation>
    </message>
    <message>
        <source>Won games</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>No won games</source>
        <translation>Побед нет</translation>
    </message>
    <message>
        <source>Lost games</source>
        <translation>Поражения</translation>
    </message>
    <message>
        <source>No lost games</source>
        <translation>Поражений нет</translation>
    </message>
    <message>
        <source>Abandoned games</source>
        <translation>Брошенные партии</translation>
    </message>
    <message>
        <source>No abandoned games</source>
        <translation>Брошенных партий нет</translation>
    </message>
    <message>
        <source>Best time for each 3BV</source>
        <translation>Лучшее время для каждого 3BV</translation>
    </message>
    <message>
        <source>No unassisted wins</source>
        <translation>Побед без поддержки нет</translation>
    </message>
    <message>
        <source>These times are of assisted wins.</source>
        <translation>Показано время побед с пометкой «с поддержкой».</translation>
    </message>
    <message numerus="yes">
        <source>Times leave out %n assisted win(s).</source>
        <translation>
            <numerusform>Время дано без учёта %n победы с пометкой «с поддержкой».</numerusform>
            <numerusform>Время дано без учёта %n побед с пометкой «с поддержкой».</numerusform>
            <numerusform>Время дано без учёта %n побед с пометкой «с поддержкой».</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Pauses</name>
    <message>
        <source>Too complex to tell</source>
        <translation>Слишком сложно для оценки</translation>
    </message>
    <message>
        <source>Needed: “{technique}”</source>
        <translation>Приём: «{technique}»</translation>
    </message>
    <message>
        <source>Missed: “{technique}”</source>
        <comment>it would have helped, but the player moved on</comment>
        <translation>Упущено: «{technique}»</translation>
    </message>
    <message>
        <source>Searching for the next move</source>
        <translation>Поиск следующего хода</translation>
    </message>
    <message>
        <source>Nothing was certain nearby</source>
        <translation>Рядом ничего не вычислить</translation>
    </message>
    <message>
        <source>The next move needed the highlighted numbers.</source>
        <translation>Для следующего хода были нужны отмеченные цифры.</translation>
    </message>
    <message>
        <source>The highlighted numbers, near the pointer, could have decided a square.</source>
        <translation>По отмеченным цифрам возле указателя можно было вычислить клетку.</translation>
    </message>
    <message>
        <source>Nothing hard was left near the pointer: the time went on finding a move.</source>
        <translation>Возле указателя не осталось ничего трудного: время ушло на поиск хода.</translation>
    </message>
    <message>
        <source>Nothing was certain about the shaded squares, near the pointer.</source>
        <translation>В клетках со штриховкой, возле указателя, ничего нельзя было вычислить.</translation>
    </message>
    <message>
        <source>What there was to see</source>
        <translation>Что можно было заметить</translation>
    </message>
</context>
<context>
    <name>Picks</name>
    <message>
        <source>Nothing is certain. Open the square with the lowest risk.</source>
        <translation>Наверняка ничего не известно. Откройте клетку с наименьшим риском.</translation>
    </message>
    <message>
        <source>Wrong: another square is safer</source>
        <translation>Неверно: есть клетка безопаснее</translation>
    </message>
    <message>
        <source>Which is the true 50/50?</source>
        <translation>Где настоящее 50/50?</translation>
    </message>
    <message>
        <source>No later move can decide one pair of squares. Open either of the two.</source>
        <translation>Одну пару клеток не разрешит ни один будущий ход. Откройте любую из двух.</translation>
    </message>
    <message>
        <source>Wrong: later moves may tell more about that square</source>
        <translation>Неверно: эта клетка ещё может проясниться</translation>
    </message>
    <message numerus="yes">
        <source>Of the %n mine(s) left, the numbers account for {held}. The rest lie in the {away} squares that touch no number, so each of those has a risk of {risk}.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>Из %n оставшейся мины на цифры приходится {held}. Прочие лежат в клетках, не касающихся цифр. Таких клеток {away}, и риск в каждой — {risk}.</numerusform>
            <numerusform>Из %n оставшихся мин на цифры приходится {held}. Прочие лежат в клетках, не касающихся цифр. Таких клеток {away}, и риск в каждой — {risk}.</numerusform>
            <numerusform>Из %n оставшихся мин на цифры приходится {held}. Прочие лежат в клетках, не касающихся цифр. Таких клеток {away}, и риск в каждой — {risk}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the mines: where is it safest?</source>
        <translation>Посчитайте мины: где безопаснее всего?</translation>
    </message>
    <message numerus="yes">
        <source>The mines beside the numbers can lie in %n way(s). Square A has a mine in only {times} of them.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>Мины рядом с цифрами можно расставить %n способом. В клетке A мина лишь в {times} из них.</numerusform>
            <numerusform>Мины рядом с цифрами можно расставить %n способами. В клетке A мина лишь в {times} из них.</numerusform>
            <numerusform>Мины рядом с цифрами можно расставить %n способами. В клетке A мина лишь в {times} из них.</numerusform>
        </translation>
    </message>
    <message>
        <source>Which square is safest?</source>
        <translation>Какая клетка безопаснее всех?</translation>
    </message>
    <message>
        <source>Where is the next move?</source>
        <translation>Где следующий ход?</translation>
    </message>
    <message>
        <source>The flags are right. Open any square that is certainly safe.</source>
        <translation>Флажки верны. Откройте любую точно безопасную клетку.</translation>
    </message>
    <message>
        <source>Wrong: that square is not certainly safe</source>
        <translation>Неверно: здесь может быть мина</translation>
    </message>
</context>
<context>
    <name>PicturePanel</name>
    <message>
        <source>Your screenshot</source>
        <translation>Ваш снимок экрана</translation>
    </message>
    <message>
        <source>Wrong Grid…</source>
        <translation>Не та сетка…</translation>
    </message>
    <message>
        <source>Pick a misread square here to correct all like it.</source>
        <translation>Укажите здесь неверно распознанную клетку, чтобы исправить все такие же.</translation>
    </message>
</context>
<context>
    <name>PictureView</name>
    <message>
        <source>Your screenshot</source>
        <translation>Ваш снимок экрана</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>No wins yet</source>
        <translation>Побед пока нет</translation>
    </message>
    <message numerus="yes">
        <source>The times of %n win(s), from {first} to {last}. Best: {best}.</source>
        <translation>
            <numerusform>Время %n победы, с {first} по {last}. Лучшее: {best}.</numerusform>
            <numerusform>Время %n побед, с {first} по {last}. Лучшее: {best}.</numerusform>
            <numerusform>Время %n побед, с {first} по {last}. Лучшее: {best}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dots: typical times. Line: best so far</source>
        <translation>Точки&#xa0;— обычное время, линия&#xa0;— рекорд</translation>
    </message>
    <message>
        <source>Dots: wins. Line: best so far</source>
        <translation>Точки&#xa0;— победы, линия&#xa0;— рекорд</translation>
    </message>
    <message>
        <source>Win by win</source>
        <translation>От победы к победе</translation>
    </message>
    <message>
        <source>Winning times</source>
        <translation>Время побед</translation>
    </message>
    <message numerus="yes">
        <source>{start} to {end}: %n win(s).</source>
        <translation>
            <numerusform>От {start} до {end}: %n победа.</numerusform>
            <numerusform>От {start} до {end}: %n победы.</numerusform>
            <numerusform>От {start} до {end}: %n побед.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{start} or more: %n win(s).</source>
        <translation>
            <numerusform>{start} и дольше: %n победа.</numerusform>
            <numerusform>{start} и дольше: %n победы.</numerusform>
            <numerusform>{start} и дольше: %n побед.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bars: wins. Hollow: all slower</source>
        <translation>Столбцы&#xa0;— победы, пустой&#xa0;— все, что дольше</translation>
    </message>
    <message>
        <source>Bars: wins</source>
        <translation>Столбцы&#xa0;— победы</translation>
    </message>
</context>
<context>
    <name>Plots</name>
    <message>
        <source>Winning time</source>
        <translation>Время победы</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Доля побед</translation>
    </message>
    <message>
        <source>Mistakes a game</source>
        <translation>Ошибок за партию</translation>
    </message>
    <message>
        <source>&amp;Plots of:</source>
        <translation>&amp;Графики:</translation>
    </message>
    <message>
        <source>Each dot is a day&apos;s average.</source>
        <translation>Каждая точка — среднее за день.</translation>
    </message>
    <message>
        <source>Each dot is a week&apos;s average.</source>
        <translation>Каждая точка — среднее за неделю.</translation>
    </message>
    <message>
        <source>No unassisted wins yet</source>
        <translation>Побед без поддержки пока нет</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Партий пока нет</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>{lesson} · learned</source>
        <translation>{lesson} · освоено</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Готовим задачу…</translation>
    </message>
    <message numerus="yes">
        <source>{lesson} · {done} of %n flawless</source>
        <translation>
            <numerusform>{lesson} · {done} из %n без ошибок</numerusform>
            <numerusform>{lesson} · {done} из %n без ошибок</numerusform>
            <numerusform>{lesson} · {done} из %n без ошибок</numerusform>
        </translation>
    </message>
    <message>
        <source>An example</source>
        <translation>Пример</translation>
    </message>
    <message>
        <source>Try One</source>
        <translation>Попробовать</translation>
    </message>
    <message>
        <source>Only a puzzle without a mistake or a hint counts for the lesson.</source>
        <translation>В уроке засчитываются только задачи, решённые без ошибок и подсказок.</translation>
    </message>
    <message numerus="yes">
        <source>%n more like that, and this lesson is learned.</source>
        <translation>
            <numerusform>Ещё %n такое решение — и урок освоен.</numerusform>
            <numerusform>Ещё %n таких решения — и урок освоен.</numerusform>
            <numerusform>Ещё %n таких решений — и урок освоен.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have learned this. Keep practising, or take the next lesson: {lesson}.</source>
        <translation>Урок освоен. Решайте дальше или начните следующий: «{lesson}».</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Настройки…</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Общие</translation>
    </message>
    <message>
        <source>Mouse and Touch</source>
        <translation>Мышь и касания</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>It is from a newer version of Mine Hunter, and was left alone.</source>
        <translation>Файл создан более новой версией Mine Hunter и оставлен без изменений.</translation>
    </message>
    <message>
        <source>It is over the limit of 256 MB, and was left alone.</source>
        <translation>Файл превышает предел в 256 МБ и оставлен без изменений.</translation>
    </message>
    <message>
        <source>Your progress cannot be read from “{path}”. {cause}</source>
        <translation>Не удалось прочитать ваш прогресс из «{path}». {cause}</translation>
    </message>
    <message>
        <source>Your progress cannot be saved in “{path}”. {cause}</source>
        <translation>Не удалось сохранить ваш прогресс в «{path}». {cause}</translation>
    </message>
    <message>
        <source>Your progress in “{path}” is damaged, and cannot be mended. {cause}</source>
        <translation>Файл прогресса «{path}» повреждён, и восстановить его не удалось. {cause}</translation>
    </message>
    <message>
        <source>Your progress file was damaged. What could be read was kept, and the old file is now “{path}”.</source>
        <translation>Файл прогресса был повреждён. Всё, что удалось прочитать, сохранено, а прежний файл теперь называется «{path}».</translation>
    </message>
    <message>
        <source>Reading your progress…</source>
        <translation>Читаем ваш прогресс…</translation>
    </message>
    <message>
        <source>Pro&amp;gress and Statistics…</source>
        <translation>Прогресс и &amp;статистика…</translation>
    </message>
</context>
<context>
    <name>ProgressDialog</name>
    <message>
        <source>Progress</source>
        <translation>Прогресс</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
</context>
<context>
    <name>Proof</name>
    <message>
        <source>A flag that is not proven counts as a covered square.</source>
        <translation>Недоказанный флажок считается закрытой клеткой.</translation>
    </message>
    <message>
        <source>Which covered squares do the circled and the boxed numbers share?</source>
        <translation>Какие закрытые клетки общие у цифр в круге и в рамке?</translation>
    </message>
    <message numerus="yes">
        <source>Look at Unmarked, above the board, and at the circled number(s).</source>
        <translation>
            <numerusform>Посмотрите на счётчик «Осталось» и на цифру в круге.</numerusform>
            <numerusform>Посмотрите на счётчик «Осталось» и на цифры в кругах.</numerusform>
            <numerusform>Посмотрите на счётчик «Осталось» и на цифры в кругах.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look at the circled number(s).</source>
        <translation>
            <numerusform>Посмотрите на цифру в круге.</numerusform>
            <numerusform>Посмотрите на цифры в кругах.</numerusform>
            <numerusform>Посмотрите на цифры в кругах.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at Unmarked, above the board.</source>
        <translation>Посмотрите на счётчик «Осталось» над полем.</translation>
    </message>
    <message>
        <source>One of your flags is wrong.</source>
        <translation>Один из ваших флажков стоит неверно.</translation>
    </message>
    <message>
        <source>Each small tag shows how many mines its number still needs.</source>
        <translation>Метка у цифры показывает, сколько мин ей ещё нужно.</translation>
    </message>
    <message>
        <source>Treat the crossed flag as an ordinary covered square.</source>
        <translation>Считайте зачёркнутый флажок обычной закрытой клеткой.</translation>
    </message>
    <message numerus="yes">
        <source>The circled {number} has %n flag(s), so it needs {sum} more.</source>
        <comment>sum: 3 − %n = 1</comment>
        <translation>
            <numerusform>У цифры {number} в круге %n&#xa0;флажок, осталось мин: {sum}.</numerusform>
            <numerusform>У цифры {number} в круге %n&#xa0;флажка, осталось мин: {sum}.</numerusform>
            <numerusform>У цифры {number} в круге %n&#xa0;флажков, осталось мин: {sum}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The boxed {number} has %n flag(s), so it needs {sum} more.</source>
        <comment>sum: 3 − %n = 1</comment>
        <translation>
            <numerusform>У цифры {number} в рамке %n&#xa0;флажок, осталось мин: {sum}.</numerusform>
            <numerusform>У цифры {number} в рамке %n&#xa0;флажка, осталось мин: {sum}.</numerusform>
            <numerusform>У цифры {number} в рамке %n&#xa0;флажков, осталось мин: {sum}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The circled blank touches no mines.</source>
        <translation>Рядом с пустой клеткой в круге мин нет.</translation>
    </message>
    <message numerus="yes">
        <source>The circled %n already touches %n flagged mine(s).</source>
        <translation>
            <numerusform>Рядом с цифрой %n в круге уже есть %n&#xa0;мина с флажком.</numerusform>
            <numerusform>Рядом с цифрой %n в круге уже есть %n&#xa0;мины с флажками.</numerusform>
            <numerusform>Рядом с цифрой %n в круге уже есть %n&#xa0;мин с флажками.</numerusform>
        </translation>
    </message>
    <message>
        <source>The circled 1 touches only one covered square, so that is its mine.</source>
        <translation>Рядом с единицей в круге лишь одна закрытая клетка. Значит, мина там.</translation>
    </message>
    <message numerus="yes">
        <source>Flags included, the circled %n touches only %n covered square(s), so all are mines.</source>
        <translation>
            <numerusform>Рядом с цифрой %n в круге лишь %n&#xa0;закрытая клетка, считая флажки: в каждой мина.</numerusform>
            <numerusform>Рядом с цифрой %n в круге лишь %n&#xa0;закрытые клетки, считая флажки: в каждой мина.</numerusform>
            <numerusform>Рядом с цифрой %n в круге лишь %n&#xa0;закрытых клеток, считая флажки: в каждой мина.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled %n touches only %n covered square(s), so all are mines.</source>
        <translation>
            <numerusform>Рядом с цифрой %n в круге лишь %n&#xa0;закрытая клетка: в каждой мина.</numerusform>
            <numerusform>Рядом с цифрой %n в круге лишь %n&#xa0;закрытые клетки: в каждой мина.</numerusform>
            <numerusform>Рядом с цифрой %n в круге лишь %n&#xa0;закрытых клеток: в каждой мина.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled {number} must find %n mine(s).</source>
        <translation>
            <numerusform>Цифре {number} в круге нужна %n&#xa0;мина.</numerusform>
            <numerusform>Цифре {number} в круге нужны %n&#xa0;мины.</numerusform>
            <numerusform>Цифре {number} в круге нужно %n&#xa0;мин.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers must find {sum} mine(s).</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>Цифрам в кругах нужна {sum}&#xa0;мина.</numerusform>
            <numerusform>Цифрам в кругах нужны {sum}&#xa0;мины.</numerusform>
            <numerusform>Цифрам в кругах нужно {sum}&#xa0;мин.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The boxed {number} allows at most %n mine(s) in the shaded squares.</source>
        <translation>
            <numerusform>Цифра {number} в рамке допускает под штриховкой не больше %n&#xa0;мины.</numerusform>
            <numerusform>Цифра {number} в рамке допускает под штриховкой не больше %n&#xa0;мин.</numerusform>
            <numerusform>Цифра {number} в рамке допускает под штриховкой не больше %n&#xa0;мин.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Together, the boxed numbers allow at most {sum} mine(s) in the shaded squares.</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>Цифры в рамках вместе допускают под штриховкой не больше {sum}&#xa0;мины.</numerusform>
            <numerusform>Цифры в рамках вместе допускают под штриховкой не больше {sum}&#xa0;мин.</numerusform>
            <numerusform>Цифры в рамках вместе допускают под штриховкой не больше {sum}&#xa0;мин.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The other mines are in the shaded squares, and complete the boxed number(s).</source>
        <translation>
            <numerusform>Остальные мины&#xa0;— под штриховкой, и цифре в рамке их хватает.</numerusform>
            <numerusform>Остальные мины&#xa0;— под штриховкой, и цифрам в рамках их хватает.</numerusform>
            <numerusform>Остальные мины&#xa0;— под штриховкой, и цифрам в рамках их хватает.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The boxed {number} touches every shaded square, and needs just %n mine(s).</source>
        <translation>
            <numerusform>Цифра {number} в рамке касается всех этих клеток, и ей нужна лишь %n&#xa0;мина.</numerusform>
            <numerusform>Цифра {number} в рамке касается всех этих клеток, и ей нужны лишь %n&#xa0;мины.</numerusform>
            <numerusform>Цифра {number} в рамке касается всех этих клеток, и ей нужно лишь %n&#xa0;мин.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Together, the boxed numbers touch every shaded square, and need just {sum} mine(s).</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>Цифры в рамках вместе касаются всех этих клеток, и им нужна лишь {sum}&#xa0;мина.</numerusform>
            <numerusform>Цифры в рамках вместе касаются всех этих клеток, и им нужны лишь {sum}&#xa0;мины.</numerusform>
            <numerusform>Цифры в рамках вместе касаются всех этих клеток, и им нужно лишь {sum}&#xa0;мин.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves {rest} for the circled {number}&apos;s one unshaded square: a mine.</source>
        <comment>rest: 3 − 2 = 1</comment>
        <translation>Остаётся {rest}, а вне штриховки у цифры {number} в круге одна закрытая клетка: там мина.</translation>
    </message>
    <message>
        <source>That leaves {rest} for the circled numbers&apos; one unshaded square: a mine.</source>
        <comment>rest: 3 − 2 = 1</comment>
        <translation>Остаётся {rest}, а вне штриховки у цифр в кругах одна закрытая клетка: там мина.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves {rest} for the circled {number}&apos;s %n unshaded square(s): all mines.</source>
        <comment>two or more; rest: 3 − 1 = %n</comment>
        <translation>
            <numerusform>Остаётся {rest}, а вне штриховки у цифры {number} в круге %n&#xa0;закрытая клетка: в каждой мина.</numerusform>
            <numerusform>Остаётся {rest}, а вне штриховки у цифры {number} в круге %n&#xa0;закрытые клетки: в каждой мина.</numerusform>
            <numerusform>Остаётся {rest}, а вне штриховки у цифры {number} в круге %n&#xa0;закрытых клеток: в каждой мина.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves {rest} for the circled numbers&apos; %n unshaded square(s): all mines.</source>
        <comment>two or more; rest: 3 − 1 = %n</comment>
        <translation>
            <numerusform>Остаётся {rest}, а вне штриховки у цифр в кругах %n&#xa0;закрытая клетка: в каждой мина.</numerusform>
            <numerusform>Остаётся {rest}, а вне штриховки у цифр в кругах %n&#xa0;закрытые клетки: в каждой мина.</numerusform>
            <numerusform>Остаётся {rest}, а вне штриховки у цифр в кругах %n&#xa0;закрытых клеток: в каждой мина.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has only %n mine(s) left to find.</source>
        <translation>
            <numerusform>На всём поле осталось найти лишь %n&#xa0;мину.</numerusform>
            <numerusform>На всём поле осталось найти лишь %n&#xa0;мины.</numerusform>
            <numerusform>На всём поле осталось найти лишь %n&#xa0;мин.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every mine has its flag, and none is left to find.</source>
        <translation>Все мины отмечены флажками, других нет.</translation>
    </message>
    <message numerus="yes">
        <source>The whole board still has %n mine(s) to find.</source>
        <translation>
            <numerusform>На всём поле осталось найти %n&#xa0;мину.</numerusform>
            <numerusform>На всём поле осталось найти %n&#xa0;мины.</numerusform>
            <numerusform>На всём поле осталось найти %n&#xa0;мин.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only as many covered squares are left, so each is a mine.</source>
        <translation>Закрытых клеток ровно столько же: в каждой мина.</translation>
    </message>
    <message numerus="yes">
        <source>The circled {number} allows only %n mine(s) in the shaded squares.</source>
        <translation>
            <numerusform>Цифра {number} в круге допускает под штриховкой лишь %n&#xa0;мину.</numerusform>
            <numerusform>Цифра {number} в круге допускает под штриховкой лишь %n&#xa0;мины.</numerusform>
            <numerusform>Цифра {number} в круге допускает под штриховкой лишь %n&#xa0;мин.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers allow only {sum} mine(s) in the shaded squares.</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>Цифры в кругах допускают под штриховкой лишь {sum}&#xa0;мину.</numerusform>
            <numerusform>Цифры в кругах допускают под штриховкой лишь {sum}&#xa0;мины.</numerusform>
            <numerusform>Цифры в кругах допускают под штриховкой лишь {sum}&#xa0;мин.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves {rest} for the board&apos;s one other covered square: a mine.</source>
        <comment>rest: 3 − 2 = 1</comment>
        <translation>Остаётся {rest}, а вне штриховки на поле одна закрытая клетка: там мина.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves {rest} for the board&apos;s %n other covered square(s): all mines.</source>
        <comment>two or more; rest: 3 − 1 = %n</comment>
        <translation>
            <numerusform>Остаётся {rest}, а вне штриховки на поле %n&#xa0;закрытая клетка: в каждой мина.</numerusform>
            <numerusform>Остаётся {rest}, а вне штриховки на поле %n&#xa0;закрытые клетки: в каждой мина.</numerusform>
            <numerusform>Остаётся {rest}, а вне штриховки на поле %n&#xa0;закрытых клеток: в каждой мина.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled {number} puts %n mine(s) in the shaded squares.</source>
        <translation>
            <numerusform>Цифра {number} в круге требует %n&#xa0;мину в клетках со штриховкой.</numerusform>
            <numerusform>Цифра {number} в круге требует %n&#xa0;мины в клетках со штриховкой.</numerusform>
            <numerusform>Цифра {number} в круге требует %n&#xa0;мин в клетках со штриховкой.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers put {sum} mine(s) in the shaded squares.</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>Цифры в кругах требуют {sum}&#xa0;мину в клетках со штриховкой.</numerusform>
            <numerusform>Цифры в кругах требуют {sum}&#xa0;мины в клетках со штриховкой.</numerusform>
            <numerusform>Цифры в кругах требуют {sum}&#xa0;мин в клетках со штриховкой.</numerusform>
        </translation>
    </message>
    <message>
        <source>So there is no mine under the crossed flag.</source>
        <translation>Значит, под зачёркнутым флажком мины нет.</translation>
    </message>
    <message>
        <source>So the ticked square is safe.</source>
        <translation>Значит, клетка с галочкой безопасна.</translation>
    </message>
    <message numerus="yes">
        <source>So the %n ticked square(s) are safe.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>Значит, %n&#xa0;клетка с галочкой безопасна.</numerusform>
            <numerusform>Значит, %n&#xa0;клетки с галочками безопасны.</numerusform>
            <numerusform>Значит, %n&#xa0;клеток с галочками безопасны.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves no mine under the crossed flag.</source>
        <translation>На клетку с зачёркнутым флажком мин не остаётся.</translation>
    </message>
    <message>
        <source>That leaves none for the ticked square: it is safe.</source>
        <translation>На клетку с галочкой мин не остаётся: она безопасна.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves none for the %n ticked square(s): all safe.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>На %n&#xa0;клетку с галочкой мин не остаётся: они безопасны.</numerusform>
            <numerusform>На %n&#xa0;клетки с галочками мин не остаётся: они безопасны.</numerusform>
            <numerusform>На %n&#xa0;клеток с галочками мин не остаётся: они безопасны.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Flag each square that must be a mine, and open each that must be safe.</source>
        <translation>Где точно мина, поставьте флажок. Где её точно нет, откройте клетку.</translation>
    </message>
    <message>
        <source>Open each square that must be safe. No flags are needed.</source>
        <translation>Откройте все точно безопасные клетки. Флажки не нужны.</translation>
    </message>
    <message>
        <source>A dash is an open square. You do not need its number.</source>
        <translation>Прочерк&#xa0;— открытая клетка, её цифра вам не нужна.</translation>
    </message>
    <message>
        <source>Unmarked, above the board, shows how many mines are left.</source>
        <translation>Счётчик «Осталось» над полем показывает, сколько мин не найдено.</translation>
    </message>
    <message>
        <source>{headline} · {caption}</source>
        <translation>{headline} · {caption}</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Решено</translation>
    </message>
    <message>
        <source>What is certain here?</source>
        <translation>Что здесь известно наверняка?</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s) left to find.</source>
        <translation>
            <numerusform>Осталось найти %n клетку.</numerusform>
            <numerusform>Осталось найти %n клетки.</numerusform>
            <numerusform>Осталось найти %n клеток.</numerusform>
        </translation>
    </message>
    <message>
        <source>Carry On</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>Ещё задача</translation>
    </message>
    <message>
        <source>Skip</source>
        <comment>a puzzle</comment>
        <translation>Пропустить</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Folder</source>
        <comment>All other platforms</comment>
        <translation>Папка</translation>
    </message>
</context>
<context>
    <name>QCocoaMenuBar</name>
    <message>
        <source>Edit</source>
        <translation>Правка</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Папка:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>&amp;Тип файлов:</translation>
    </message>
</context>
<context>
    <name>Ranker</name>
    <message>
        <source>A practice board does not rank.</source>
        <translation>Учебное поле не идёт в зачёт.</translation>
    </message>
    <message>
        <source>A retried board, or one from a file, does not rank.</source>
        <translation>Переигранное поле или поле из файла не идёт в зачёт.</translation>
    </message>
    <message>
        <source>An assisted game does not rank.</source>
        <translation>Партия с поддержкой не идёт в зачёт.</translation>
    </message>
    <message>
        <source>A new {level} record!</source>
        <comment>level: its name, as in the menu</comment>
        <translation>Новый рекорд уровня «{level}»!</translation>
    </message>
    <message>
        <source>Number {place} in Best Times.</source>
        <translation>{place}-е место в таблице рекордов.</translation>
    </message>
</context>
<context>
    <name>ReadoutView</name>
    <message>
        <source>Played with a hint, the odds or Undo, so it does not rank</source>
        <translation>В партии были подсказка, вероятности или отмена хода, поэтому она не идёт в зачёт</translation>
    </message>
    <message>
        <source>Mine Hunter – {level}</source>
        <translation>Mine Hunter&#xa0;— {level}</translation>
    </message>
    <message>
        <source>No-guess</source>
        <translation>Без&#xa0;угадывания</translation>
    </message>
    <message>
        <source>Retried</source>
        <translation>Переигровка</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>Из&#xa0;файла</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>С&#xa0;помощью</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Лучшее время</translation>
    </message>
</context>
<context>
    <name>RemoveTimeBox</name>
    <message>
        <source>Remove {time}, set by {name}?</source>
        <translation>Удалить результат {time} ({name})?</translation>
    </message>
    <message>
        <source>Remove Time</source>
        <translation>Удаление результата</translation>
    </message>
    <message>
        <source>It cannot be put back. Your history is not changed.</source>
        <translation>Вернуть его будет нельзя. История партий не изменится.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Удалить</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Replay</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>Смотреть &amp;запись</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Ход назад</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Ход вперёд</translation>
    </message>
    <message>
        <source>Previous Mistake</source>
        <translation>Предыдущая ошибка</translation>
    </message>
    <message>
        <source>Next Mistake</source>
        <translation>Следующая ошибка</translation>
    </message>
    <message>
        <source>Mouse Path</source>
        <translation>Путь мыши</translation>
    </message>
    <message>
        <source>Where the Time Went</source>
        <translation>Куда ушло время</translation>
    </message>
    <message>
        <source>Close Replay</source>
        <translation>Закрыть запись</translation>
    </message>
    <message>
        <source>Play or Pause a Replay</source>
        <translation>Запустить или приостановить запись</translation>
    </message>
    <message>
        <source>‹ Mistake</source>
        <comment>goes to the previous one</comment>
        <translation>‹ Ошибка</translation>
    </message>
    <message>
        <source>Mistake ›</source>
        <comment>goes to the next one</comment>
        <translation>Ошибка ›</translation>
    </message>
    <message>
        <source>That game is not in this computer&apos;s history.</source>
        <translation>Этой партии нет в истории на этом компьютере.</translation>
    </message>
    <message>
        <source>Fewest Clicks</source>
        <translation>Минимум кликов</translation>
    </message>
</context>
<context>
    <name>ReplayBar</name>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
</context>
<context>
    <name>ReplayWords</name>
    <message>
        <source>Move {move} of {moves}: {verdict}</source>
        <translation>Ход {move} из {moves}: {verdict}</translation>
    </message>
    <message>
        <source>Move {move} of {moves}</source>
        <translation>Ход {move} из {moves}</translation>
    </message>
    <message>
        <source>Won in {time}</source>
        <translation>Победа за {time}</translation>
    </message>
    <message>
        <source>Lost after {time}</source>
        <translation>Поражение на {time}</translation>
    </message>
    <message>
        <source>Whole game: {summary}</source>
        <comment>its mistakes and its guesses</comment>
        <translation>Вся партия: {summary}</translation>
    </message>
    <message>
        <source>Unfinished after {time}</source>
        <translation>Прервана на {time}</translation>
    </message>
    <message>
        <source>with Undo, won in {time}</source>
        <translation>после отмены хода&#xa0;— победа за {time}</translation>
    </message>
    <message>
        <source>with Undo, lost after {time}</source>
        <translation>после отмены хода&#xa0;— поражение на {time}</translation>
    </message>
    <message>
        <source>Click {move} of {moves}: open</source>
        <translation>Клик {move} из {moves}: открыть</translation>
    </message>
    <message>
        <source>Click {move} of {moves}: flag</source>
        <translation>Клик {move} из {moves}: флажок</translation>
    </message>
    <message>
        <source>Click {move} of {moves}: Examine</source>
        <translation>Клик {move} из {moves}: открыть вокруг</translation>
    </message>
    <message>
        <source>It flags a mine only where Examine then saves clicks.</source>
        <translation>Он ставит флажок, лишь если ход «Открыть вокруг» затем сбережёт клики.</translation>
    </message>
    <message numerus="yes">
        <source>ZiNi, a method that knows the mines, clears this board in %n click(s).</source>
        <translation>
            <numerusform>Метод ZiNi, которому известны мины, проходит это поле за %n клик.</numerusform>
            <numerusform>Метод ZiNi, которому известны мины, проходит это поле за %n клика.</numerusform>
            <numerusform>Метод ZiNi, которому известны мины, проходит это поле за %n кликов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The player took %n click(s).</source>
        <translation>
            <numerusform>У игрока&#xa0;— %n клик.</numerusform>
            <numerusform>У игрока&#xa0;— %n клика.</numerusform>
            <numerusform>У игрока&#xa0;— %n кликов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The player made %n click(s), and did not clear it.</source>
        <translation>
            <numerusform>У игрока&#xa0;— %n клик, и поле не пройдено.</numerusform>
            <numerusform>У игрока&#xa0;— %n клика, и поле не пройдено.</numerusform>
            <numerusform>У игрока&#xa0;— %n кликов, и поле не пройдено.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reviewing: {done}</source>
        <translation>Разбор: {done}</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>This board&apos;s mines were laid before the first click, and nothing showed where they were.</source>
        <translation>Мины были расставлены до первого щелчка, и ничто не показывало, где они.</translation>
    </message>
    <message>
        <source>This move was certain to be safe.</source>
        <translation>Этот ход был заведомо безопасным.</translation>
    </message>
    <message>
        <source>The board showed that this Examine&apos;s flags could not all be right.</source>
        <translation>Из позиции следовало, что не все флажки для этого хода «Открыть вокруг» верны.</translation>
    </message>
    <message>
        <source>This was the first move.</source>
        <translation>Это был первый ход.</translation>
    </message>
    <message>
        <source>A click in the first second, to find a start, is not a mistake. Its risk was {risk}.</source>
        <translation>Клик в первую секунду, в поисках зацепки,&#xa0;— не ошибка. Его риск&#xa0;— {risk}.</translation>
    </message>
    <message>
        <source>A guess was unavoidable, and none there was better (risk: {risk}).</source>
        <translation>Риск был неизбежен, и лучшего хода там не было (риск {risk}).</translation>
    </message>
    <message>
        <source>Nothing was safe. This square&apos;s risk was {risk}, the lowest on the board.</source>
        <translation>Безопасных клеток не было. Риск здесь — {risk}, самый низкий на поле.</translation>
    </message>
    <message>
        <source>Nothing was safe. This square&apos;s risk was {risk}; the lowest on the board was {lowest}.</source>
        <translation>Безопасных клеток не было. Риск здесь — {risk}, а самый низкий на поле — {lowest}.</translation>
    </message>
    <message>
        <source>This 50/50 was not a mistake: no move could have told.</source>
        <translation>Этот ход 50/50 — не ошибка: ничто не дало бы ответа.</translation>
    </message>
    <message>
        <source>Nothing was safe, but this guess risked {risk}, and square A only {better}.</source>
        <translation>Безопасных клеток не было, но здесь риск был {risk}, а в клетке A — лишь {better}.</translation>
    </message>
    <message>
        <source>The shaded squares needed a guess. From this one (risk: {risk}) the best play clears them {clears} of the time; from square A (risk: {better}), {best}.</source>
        <translation>Под штриховкой нужно было угадывать. Шанс пройти участок при лучшей игре: с этой клетки (риск {risk})&#xa0;— {clears}, с клетки A (риск {better})&#xa0;— {best}.</translation>
    </message>
    <message>
        <source>The board showed that this square was a mine.</source>
        <translation>Из позиции следовало, что здесь мина.</translation>
    </message>
    <message>
        <source>Why it was a mine</source>
        <translation>Почему здесь была мина</translation>
    </message>
    <message>
        <source>There was no need to guess (risk: {risk}).</source>
        <translation>Угадывать было не нужно. Риск хода&#xa0;— {risk}.</translation>
    </message>
    <message numerus="yes">
        <source>This guess (risk: {risk}) could have waited: the nearest safe square was %n square(s) away.</source>
        <comment>three or more</comment>
        <translation>
            <numerusform>Этот ход наугад (риск {risk}) мог подождать: ближайшая безопасная клетка была в %n клетке от него.</numerusform>
            <numerusform>Этот ход наугад (риск {risk}) мог подождать: ближайшая безопасная клетка была в %n клетках от него.</numerusform>
            <numerusform>Этот ход наугад (риск {risk}) мог подождать: ближайшая безопасная клетка была в %n клетках от него.</numerusform>
        </translation>
    </message>
    <message>
        <source>Perhaps the click slipped.</source>
        <translation>Возможно, это был промах.</translation>
    </message>
    <message>
        <source>Opening only the ticked square would have been safe.</source>
        <translation>Открыть только клетку с галочкой было бы безопасно.</translation>
    </message>
    <message>
        <source>The square under the crossed flag was certain to be safe.</source>
        <translation>Клетка под зачёркнутым флажком была заведомо безопасна.</translation>
    </message>
    <message>
        <source>Only the mine count could help in the shaded area, so this guess (risk: {risk}) was best left for last.</source>
        <translation>Под штриховкой мог помочь лишь подсчёт мин: этот ход (риск {risk}) стоило оставить напоследок.</translation>
    </message>
    <message>
        <source>The count may not have settled it, but waiting was free: the ticked square was safe.</source>
        <translation>Подсчёта могло не хватить, но ожидание ничего не стоило: клетка с галочкой была безопасна.</translation>
    </message>
    <message>
        <source>This Examine trusted a flag that was not proven.</source>
        <translation>Ход «Открыть вокруг» опирался на недоказанный флажок.</translation>
    </message>
    <message>
        <source>The ticked square was certain to be safe.</source>
        <translation>Клетка с галочкой была заведомо безопасна.</translation>
    </message>
    <message>
        <source>Why another square was safe</source>
        <translation>Почему другая клетка была безопасна</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s).</source>
        <translation>
            <numerusform>%n ошибка.</numerusform>
            <numerusform>%n ошибки.</numerusform>
            <numerusform>%n ошибок.</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistakes.</source>
        <translation>Ошибок нет.</translation>
    </message>
    <message numerus="yes">
        <source>%n guesses, with a chance of {chance} to survive all.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>%n ход наугад; шанс, что удадутся все: {chance}.</numerusform>
            <numerusform>%n хода наугад; шанс, что удадутся все: {chance}.</numerusform>
            <numerusform>%n ходов наугад; шанс, что удадутся все: {chance}.</numerusform>
        </translation>
    </message>
    <message>
        <source>1 guess, with a chance of {chance} to survive it.</source>
        <translation>1 ход наугад; шанс на успех: {chance}.</translation>
    </message>
    <message>
        <source>No guesses.</source>
        <translation>Ходов наугад нет.</translation>
    </message>
    <message numerus="yes">
        <source>Too complex to judge: %n move(s).</source>
        <translation>
            <numerusform>Слишком сложно для оценки: %n ход.</numerusform>
            <numerusform>Слишком сложно для оценки: %n хода.</numerusform>
            <numerusform>Слишком сложно для оценки: %n ходов.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Saves</name>
    <message>
        <source>This game cannot be saved in “{folder}”. {cause}</source>
        <translation>Не удалось сохранить партию в папке «{folder}». {cause}</translation>
    </message>
    <message>
        <source>The saved game “{file}” cannot be removed from “{folder}”. {cause}</source>
        <translation>Не удалось удалить сохранённую партию «{file}» из папки «{folder}». {cause}</translation>
    </message>
    <message>
        <source>The saved game “{file}” cannot be resumed. {cause}</source>
        <translation>Не удалось продолжить сохранённую партию «{file}». {cause}</translation>
    </message>
    <message>
        <source>That daily board is open in another Mine Hunter window.</source>
        <translation>Это поле дня открыто в другом окне Mine Hunter.</translation>
    </message>
    <message>
        <source>A saved game was damaged. It is kept as “{file}” in “{folder}”.</source>
        <translation>Сохранённая партия была повреждена. Она оставлена под именем «{file}» в папке «{folder}».</translation>
    </message>
    <message>
        <source>It is too large to be a saved game.</source>
        <translation>Файл слишком велик для сохранённой партии.</translation>
    </message>
    <message>
        <source>Another program has locked its file.</source>
        <translation>Файл заблокирован другой программой.</translation>
    </message>
    <message>
        <source>The saved games in “{folder}” cannot be read. {cause}</source>
        <translation>Не удалось прочитать сохранённые партии в папке «{folder}». {cause}</translation>
    </message>
</context>
<context>
    <name>ScoreFileSection</name>
    <message>
        <source>Best times</source>
        <translation>Рекорды</translation>
    </message>
    <message>
        <source>Score &amp;file:</source>
        <translation>&amp;Файл рекордов:</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Обзор…</translation>
    </message>
    <message>
        <source>&amp;Carry the current times over to this file</source>
        <translation>&amp;Перенести текущие результаты в этот файл</translation>
    </message>
    <message>
        <source>Choose a Score File</source>
        <translation>Выберите файл рекордов</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Выбрать</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>This file will be created.</source>
        <translation>Этот файл будет создан.</translation>
    </message>
    <message numerus="yes">
        <source>This file holds %n best time(s).</source>
        <translation>
            <numerusform>В этом файле %n результат.</numerusform>
            <numerusform>В этом файле %n результата.</numerusform>
            <numerusform>В этом файле %n результатов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That also takes out %n time(s) removed from the current file.</source>
        <translation>
            <numerusform>При этом из него исчезнет %n результат, удалённый из текущего файла.</numerusform>
            <numerusform>При этом из него исчезнут %n результата, удалённых из текущего файла.</numerusform>
            <numerusform>При этом из него исчезнут %n результатов, удалённых из текущего файла.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Scores</name>
    <message>
        <source>The score_file in “{file}” cannot be used, so correct it or choose a file in Preferences.</source>
        <translation>Значение score_file в «{file}» непригодно: исправьте его или выберите файл в настройках.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n damaged line(s) in “{file}”, starting at line {line}.</source>
        <translation>
            <numerusform>В файле «{file}» пропущена %n повреждённая строка, начиная со строки {line}.</numerusform>
            <numerusform>В файле «{file}» пропущено %n повреждённые строки, начиная со строки {line}.</numerusform>
            <numerusform>В файле «{file}» пропущено %n повреждённых строк, начиная со строки {line}.</numerusform>
        </translation>
    </message>
    <message>
        <source>“{file}” is not responding.</source>
        <translation>Файл «{file}» не отвечает.</translation>
    </message>
    <message>
        <source>{cause} Your times are kept, and will be written when they can be.</source>
        <translation>{cause} Ваши результаты не потеряны и будут записаны при первой возможности.</translation>
    </message>
    <message>
        <source>{cause} The data folder failed too, so quitting may lose new times.</source>
        <translation>{cause} Папка данных тоже недоступна, поэтому при выходе новые результаты могут пропасть.</translation>
    </message>
    <message>
        <source>A damaged file of unwritten times was set aside in “{folder}”.</source>
        <translation>Повреждённый файл с незаписанными результатами отложен в папку «{folder}».</translation>
    </message>
    <message>
        <source>“{file}” is over the limit of 16 MB for a score file.</source>
        <translation>Файл «{file}» больше 16 МБ, допустимых для файла рекордов.</translation>
    </message>
    <message>
        <source>“{file}” cannot be read. {cause}</source>
        <translation>Не удалось прочитать «{file}». {cause}</translation>
    </message>
    <message>
        <source>“{file}” is not writable. {cause}</source>
        <translation>Файл «{file}» недоступен для записи. {cause}</translation>
    </message>
    <message>
        <source>“{file}” did not keep what was written to it.</source>
        <translation>В файле «{file}» не сохранилось то, что было записано.</translation>
    </message>
    <message>
        <source>“{file}” has reached its limit of 16 MB.</source>
        <translation>Файл «{file}» достиг предела в 16 МБ.</translation>
    </message>
    <message>
        <source>There is no folder “{folder}”.</source>
        <translation>Папки «{folder}» не существует.</translation>
    </message>
    <message>
        <source>“{path}” is a folder, not a file.</source>
        <translation>«{path}»&#xa0;— папка, а не файл.</translation>
    </message>
    <message>
        <source>“{file}” is not a regular file.</source>
        <translation>«{file}»&#xa0;— не обычный файл.</translation>
    </message>
    <message>
        <source>The folder “{folder}” is not writable.</source>
        <translation>Папка «{folder}» недоступна для записи.</translation>
    </message>
    <message>
        <source>“{file}” is from a newer version of Mine Hunter.</source>
        <translation>Файл «{file}» создан более новой версией Mine Hunter.</translation>
    </message>
    <message>
        <source>“{file}” is not a Mine Hunter score file.</source>
        <translation>«{file}»&#xa0;— не файл рекордов Mine Hunter.</translation>
    </message>
    <message>
        <source>“{file}” was saved as UTF-16 and must be saved as UTF-8.</source>
        <translation>Файл «{file}» сохранён в UTF-16, а нужен UTF-8.</translation>
    </message>
    <message>
        <source>Enter the path of a score file.</source>
        <translation>Введите путь к файлу рекордов.</translation>
    </message>
    <message>
        <source>A path cannot hold line breaks or control characters.</source>
        <translation>В пути не может быть переводов строки и управляющих символов.</translation>
    </message>
    <message>
        <source>That is a Windows path. Enter the path where this computer mounts it.</source>
        <translation>Это путь Windows. Введите путь, по которому папка подключена на этом компьютере.</translation>
    </message>
    <message>
        <source>That is a folder. Add the name of a file in it.</source>
        <translation>Это папка. Добавьте имя файла в ней.</translation>
    </message>
    <message>
        <source>Put a backslash after the drive’s letter and colon.</source>
        <translation>После буквы диска и двоеточия поставьте обратную косую черту.</translation>
    </message>
</context>
<context>
    <name>Screenshot</name>
    <message>
        <source>Study a Sc&amp;reenshot…</source>
        <translation>Анализ снимка &amp;экрана…</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>Показать ответ</translation>
    </message>
    <message>
        <source>Reading the screenshot…</source>
        <translation>Распознаём снимок экрана…</translation>
    </message>
    <message>
        <source>The screenshot cannot be used. {cause}</source>
        <translation>Не удалось использовать снимок экрана. {cause}</translation>
    </message>
    <message numerus="yes">
        <source>This assumes %n mine(s) in all, as is usual for this size.</source>
        <translation>
            <numerusform>Предполагается, что всего на поле %n мина, как обычно при таком размере.</numerusform>
            <numerusform>Предполагается, что всего на поле %n мины, как обычно при таком размере.</numerusform>
            <numerusform>Предполагается, что всего на поле %n мин, как обычно при таком размере.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Covered</source>
        <translation>&amp;Закрытая</translation>
    </message>
    <message>
        <source>&amp;Flag</source>
        <translation>&amp;Флажок</translation>
    </message>
    <message>
        <source>&amp;Blank</source>
        <comment>an open square with no number</comment>
        <translation>&amp;Пустая</translation>
    </message>
    <message numerus="yes">
        <source>Read %n square(s) as</source>
        <translation>
            <numerusform>Распознать %n клетку как</numerusform>
            <numerusform>Распознать %n клетки как</numerusform>
            <numerusform>Распознать %n клеток как</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n square(s) read as: {face}</source>
        <translation>
            <numerusform>%n клетка распознана как: {face}</numerusform>
            <numerusform>%n клетки распознаны как: {face}</numerusform>
            <numerusform>%n клеток распознано как: {face}</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not a PNG or a JPEG file.</source>
        <translation>Это не файл PNG или JPEG.</translation>
    </message>
    <message>
        <source>It is damaged or cut off.</source>
        <translation>Файл повреждён или записан не до конца.</translation>
    </message>
    <message>
        <source>It has {width} × {height} pixels. The limit is {millions} million, and {side} a side.</source>
        <translation>Её размер в пикселях — {width} × {height}. Предел — {millions} млн всего и {side} по одной стороне.</translation>
    </message>
    <message>
        <source>No Minesweeper board with numbers on it was found. If there is one, crop the screenshot to it.</source>
        <translation>Поле «Сапёра» с цифрами не найдено. Если оно там есть, обрежьте снимок по нему.</translation>
    </message>
    <message>
        <source>Its game is lost: the mines are showing.</source>
        <translation>Партия на ней проиграна: видны мины.</translation>
    </message>
    <message>
        <source>Its game is won: every safe square is open.</source>
        <translation>Партия на ней выиграна: все безопасные клетки открыты.</translation>
    </message>
    <message>
        <source>Screenshot</source>
        <translation>Снимок</translation>
    </message>
    <message>
        <source>Are the boxed squares right?</source>
        <translation>Клетки в рамках распознаны верно?</translation>
    </message>
    <message>
        <source>They were hard to read, and one wrong square can make a wrong answer.</source>
        <translation>Их было трудно распознать, а даже одна ошибка может исказить ответ.</translation>
    </message>
    <message>
        <source>No layout of mines fits this reading, so something is misread.</source>
        <translation>Не подходит ни одна расстановка мин, значит, что-то распознано неверно.</translation>
    </message>
    <message>
        <source>Compare them with your screenshot, and pick any that is wrong.</source>
        <translation>Сравните клетки с вашим снимком и укажите неверные.</translation>
    </message>
    <message>
        <source>Check the Screenshot</source>
        <translation>Проверка снимка</translation>
    </message>
</context>
<context>
    <name>Screenshots</name>
    <message>
        <source>Open a screenshot of any Minesweeper. You can also paste or drop one.</source>
        <translation>Откройте снимок экрана любого «Сапёра». Его можно также вставить или перетащить сюда.</translation>
    </message>
</context>
<context>
    <name>Sealed</name>
    <message>
        <source>Why nothing can tell</source>
        <translation>Почему это не вычислить</translation>
    </message>
    <message>
        <source>One of the two shaded squares is a mine. Any number that can touch one touches both, so no later move can tell which.</source>
        <translation>В одной из двух клеток со штриховкой&#xa0;— мина. Любая цифра рядом с одной касается обеих, поэтому никакой ход не покажет, в какой.</translation>
    </message>
    <message>
        <source>The dashed squares show one way in which the mines could lie. It is only an example.</source>
        <translation>Клетки с пунктиром показывают одну из возможных расстановок мин. Это лишь пример.</translation>
    </message>
    <message>
        <source>This way fits just as well. It has as many mines, and every number outside the dashed squares, open or not, stays the same.</source>
        <translation>Эта расстановка подходит не хуже. Мин столько же, а все цифры вне пунктира, открытые или нет, те же.</translation>
    </message>
    <message numerus="yes">
        <source>The mines in the shaded squares can lie in %n way(s), and no move outside them can tell which.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>Мины под штриховкой можно расставить %n способом, и никакой ход снаружи не покажет, каким именно.</numerusform>
            <numerusform>Мины под штриховкой можно расставить %n способами, и никакой ход снаружи не покажет, каким именно.</numerusform>
            <numerusform>Мины под штриховкой можно расставить %n способами, и никакой ход снаружи не покажет, каким именно.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Your settings cannot be written to “{file}”, so they last until you quit.</source>
        <translation>Не удалось записать настройки в «{file}», поэтому они действуют только до выхода.</translation>
    </message>
    <message>
        <source>Check the settings file “{file}”.</source>
        <translation>Проверьте файл настроек «{file}».</translation>
    </message>
    <message>
        <source>Save it as UTF-8, or these lines cannot be read: {lines}.</source>
        <translation>Сохраните его в UTF-8, иначе эти строки не прочитать: {lines}.</translation>
    </message>
    <message>
        <source>These lines name no setting: {lines}.</source>
        <translation>В этих строках не названа ни одна настройка: {lines}.</translation>
    </message>
    <message>
        <source>These settings have no such value: {lines}.</source>
        <translation>У этих настроек нет такого значения: {lines}.</translation>
    </message>
    <message>
        <source>These lines contradict earlier ones: {lines}.</source>
        <translation>Эти строки противоречат предыдущим: {lines}.</translation>
    </message>
    <message>
        <source>Put the value in double quotes, or it is unclear where it ends and a comment begins: {lines}.</source>
        <translation>Заключите значение в двойные кавычки, иначе неясно, где оно кончается и начинается комментарий: {lines}.</translation>
    </message>
    <message>
        <source>Until that is put right, the file is left alone and no change is kept.</source>
        <translation>Пока это не исправлено, файл не меняется и изменения не сохраняются.</translation>
    </message>
</context>
<context>
    <name>SizeDialog</name>
    <message>
        <source>Size of the Position</source>
        <translation>Размер позиции</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Высота:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Ширина:</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Изменить</translation>
    </message>
</context>
<context>
    <name>SkillTable</name>
    <message>
        <source>Skills</source>
        <translation>Навыки</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Навык</translation>
    </message>
    <message>
        <source>Cost a game</source>
        <translation>Потери/партия</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Динамика</translation>
    </message>
</context>
<context>
    <name>Skills</name>
    <message>
        <source>So far, the skill with the most mistakes is “{skill}”.</source>
        <translation>Пока больше всего ошибок в навыке «{skill}».</translation>
    </message>
    <message>
        <source>A skill costs you time when you are slow at it, and when a mistake risks the game so far.</source>
        <translation>Вы теряете время на навыке, когда применяете его медленно и когда ошибка ставит под угрозу уже сыгранное.</translation>
    </message>
    <message>
        <source>Most worth practising: {skill}</source>
        <translation>Полезнее всего отработать: {skill}</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) left to analyse.</source>
        <translation>
            <numerusform>Осталось разобрать %n партию.</numerusform>
            <numerusform>Осталось разобрать %n партии.</numerusform>
            <numerusform>Осталось разобрать %n партий.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From your last %n game(s), here or imported, without assisted play or very short games.</source>
        <translation>
            <numerusform>По %n последней партии, считая импортированные, кроме игры с поддержкой и очень коротких партий.</numerusform>
            <numerusform>По %n последним партиям, считая импортированные, кроме игры с поддержкой и очень коротких партий.</numerusform>
            <numerusform>По %n последним партиям, считая импортированные, кроме игры с поддержкой и очень коротких партий.</numerusform>
        </translation>
    </message>
    <message>
        <source>It typically takes you {time}.</source>
        <translation>Обычно у вас уходит {time}.</translation>
    </message>
    <message>
        <source>So few misses are probably slips.</source>
        <translation>Столь редкие промахи, скорее всего, случайны.</translation>
    </message>
    <message>
        <source>{level}, imported</source>
        <translation>{level}, импорт</translation>
    </message>
    <message>
        <source>weak</source>
        <comment>marks a skill</comment>
        <translation>слабый</translation>
    </message>
    <message>
        <source>Better</source>
        <comment>than before</comment>
        <translation>Лучше</translation>
    </message>
    <message>
        <source>Steady</source>
        <comment>as before</comment>
        <translation>Так же</translation>
    </message>
    <message>
        <source>Worse</source>
        <comment>than before</comment>
        <translation>Хуже</translation>
    </message>
    <message>
        <source>Thought for {time}</source>
        <translation>Раздумье {time}</translation>
    </message>
    <message>
        <source>Paused {time}</source>
        <translation>Заминка {time}</translation>
    </message>
    <message>
        <source>Move {move}</source>
        <translation>Ход {move}</translation>
    </message>
    <message>
        <source>Took a risk at move {move}</source>
        <translation>Риск на ходу {move}</translation>
    </message>
    <message>
        <source>Hit a mine at move {move}</source>
        <translation>Мина на ходу {move}</translation>
    </message>
</context>
<context>
    <name>SkillsPage</name>
    <message>
        <source>See it in your replays</source>
        <translation>Примеры из ваших записей</translation>
    </message>
    <message>
        <source>&amp;Go On</source>
        <comment>with the analysis</comment>
        <translation>&amp;Продолжить</translation>
    </message>
    <message>
        <source>Mi&amp;xed Drill</source>
        <translation>&amp;Смешанная тренировка</translation>
    </message>
    <message>
        <source>&amp;Take the Lesson</source>
        <translation>&amp;К уроку</translation>
    </message>
    <message>
        <source>Start the &amp;Drill</source>
        <translation>&amp;Тренировка</translation>
    </message>
    <message>
        <source>Looking at your games…</source>
        <translation>Разбираем ваши партии…</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Остановлено</translation>
    </message>
    <message>
        <source>The history cannot be read</source>
        <translation>Не удалось прочитать историю</translation>
    </message>
    <message>
        <source>You have not met it in these games.</source>
        <translation>В этих партиях это не встречалось.</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Чтение истории…</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>This position is too complex to work out exactly.</source>
        <translation>Позиция слишком сложна для точного расчёта.</translation>
    </message>
    <message numerus="yes">
        <source>The numbers need at least %n mine(s), but the total is {total}.</source>
        <translation>
            <numerusform>Цифры требуют не меньше %n мины, а всего мин {total}.</numerusform>
            <numerusform>Цифры требуют не меньше %n мин, а всего мин {total}.</numerusform>
            <numerusform>Цифры требуют не меньше %n мин, а всего мин {total}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The board has room for at most %n mine(s), but the total is {total}.</source>
        <translation>
            <numerusform>На поле помещается не больше %n мины, а всего мин {total}.</numerusform>
            <numerusform>На поле помещается не больше %n мин, а всего мин {total}.</numerusform>
            <numerusform>На поле помещается не больше %n мин, а всего мин {total}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No layout that fits the numbers has exactly %n mine(s).</source>
        <translation>
            <numerusform>К цифрам не подходит ни одна расстановка ровно с %n миной.</numerusform>
            <numerusform>К цифрам не подходит ни одна расстановка ровно с %n минами.</numerusform>
            <numerusform>К цифрам не подходит ни одна расстановка ровно с %n минами.</numerusform>
        </translation>
    </message>
    <message>
        <source>No layout of mines fits the numbers around row {row}, column {column} (counted from 0).</source>
        <translation>К цифрам около строки {row}, столбца {column} (считая с 0) не подходит ни одна расстановка мин.</translation>
    </message>
</context>
<context>
    <name>SoundPlayer</name>
    <message>
        <source>Sound is on.</source>
        <translation>Звук включён.</translation>
    </message>
    <message>
        <source>Sound is off.</source>
        <translation>Звук выключен.</translation>
    </message>
</context>
<context>
    <name>SoundSection</name>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>&amp;Громкость:</translation>
    </message>
</context>
<context>
    <name>SpeedFigures</name>
    <message>
        <source>S&amp;peed Figures</source>
        <translation>&amp;Показатели скорости</translation>
    </message>
</context>
<context>
    <name>Square</name>
    <message>
        <source>hidden</source>
        <translation>скрыто</translation>
    </message>
    <message>
        <source>finished</source>
        <comment>a number with nothing left to open or flag</comment>
        <translation>завершена</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>пусто</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>закрыто</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>знак вопроса</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>флажок</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>мина</translation>
    </message>
    <message>
        <source>exploded mine</source>
        <translation>взорванная мина</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>неверный флажок</translation>
    </message>
    <message>
        <source>dash</source>
        <comment>an open square whose number is hidden</comment>
        <translation>прочерк</translation>
    </message>
    <message>
        <source>framed</source>
        <translation>выделено</translation>
    </message>
    <message>
        <source>losing move</source>
        <translation>проигрышный ход</translation>
    </message>
    <message>
        <source>circled</source>
        <translation>в круге</translation>
    </message>
    <message>
        <source>boxed</source>
        <translation>в рамке</translation>
    </message>
    <message>
        <source>shaded</source>
        <translation>со штриховкой</translation>
    </message>
    <message>
        <source>ticked as safe</source>
        <translation>галочка, безопасно</translation>
    </message>
    <message>
        <source>marked as a mine</source>
        <translation>отмечено как мина</translation>
    </message>
    <message>
        <source>crossed as wrong</source>
        <translation>зачёркнуто как ошибка</translation>
    </message>
    <message>
        <source>pretended safe</source>
        <translation>условно безопасно</translation>
    </message>
    <message>
        <source>pretend mine</source>
        <translation>условная мина</translation>
    </message>
    <message>
        <source>pale tick</source>
        <translation>бледная галочка</translation>
    </message>
    <message>
        <source>pale flag</source>
        <translation>бледный флажок</translation>
    </message>
    <message>
        <source>start sign</source>
        <translation>значок старта</translation>
    </message>
    <message>
        <source>best guess</source>
        <translation>лучший ход наугад</translation>
    </message>
    <message>
        <source>goal of the proof</source>
        <translation>цель доказательства</translation>
    </message>
    <message>
        <source>next move</source>
        <translation>следующий ход</translation>
    </message>
    <message>
        <source>Safe: {places}.</source>
        <translation>Безопасно: {places}.</translation>
    </message>
    <message>
        <source>Mine: {places}.</source>
        <translation>Мина: {places}.</translation>
    </message>
    <message>
        <source>Wrong flag: {places}.</source>
        <translation>Неверный флажок: {places}.</translation>
    </message>
    <message>
        <source>Circled: {places}.</source>
        <translation>В круге: {places}.</translation>
    </message>
    <message>
        <source>Boxed: {places}.</source>
        <translation>В рамке: {places}.</translation>
    </message>
    <message>
        <source>Shaded: {places}.</source>
        <translation>Со штриховкой: {places}.</translation>
    </message>
    <message>
        <source>Pretend mine: {places}.</source>
        <translation>Условная мина: {places}.</translation>
    </message>
    <message>
        <source>Pretended safe: {places}.</source>
        <translation>Условно безопасно: {places}.</translation>
    </message>
    <message>
        <source>Pale flags: {places}.</source>
        <translation>Бледные флажки: {places}.</translation>
    </message>
    <message>
        <source>Pale ticks: {places}.</source>
        <translation>Бледные галочки: {places}.</translation>
    </message>
    <message>
        <source>The start sign is at {places}.</source>
        <translation>Значок старта: {places}.</translation>
    </message>
    <message>
        <source>The best guess is at {places}.</source>
        <translation>Лучший ход наугад: {places}.</translation>
    </message>
    <message>
        <source>The proof leads to {places}.</source>
        <translation>Цель доказательства: {places}.</translation>
    </message>
    <message>
        <source>The next move is at {places}.</source>
        <translation>Следующий ход: {places}.</translation>
    </message>
    <message>
        <source>The framed square is at {place}.</source>
        <translation>Выделенная клетка: {place}.</translation>
    </message>
    <message>
        <source>The losing move is at {place}.</source>
        <translation>Проигрышный ход: {place}.</translation>
    </message>
    <message>
        <source>Square {letter} is at {place}.</source>
        <translation>Клетка {letter}: {place}.</translation>
    </message>
    <message>
        <source>{face} at {place}</source>
        <comment>as in: 2 at row 3, column 4</comment>
        <translation>{face}, {place}</translation>
    </message>
    <message>
        <source>row {row}, column {column}</source>
        <translation>строка {row}, столбец {column}</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <comment>squares</comment>
        <translation>
            <numerusform>и ещё %n</numerusform>
            <numerusform>и ещё %n</numerusform>
            <numerusform>и ещё %n</numerusform>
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
            <numerusform>нужна %n мина</numerusform>
            <numerusform>нужны %n мины</numerusform>
            <numerusform>нужно %n мин</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Squares</name>
    <message>
        <source>Board</source>
        <translation>Поле</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>{value} (assisted)</source>
        <translation>{value} (с поддержкой)</translation>
    </message>
    <message>
        <source>none</source>
        <comment>a figure that is missing</comment>
        <translation>нет</translation>
    </message>
    <message>
        <source>{level} ({size})</source>
        <translation>{level} ({size})</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Статистика</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>&amp;Try Again</source>
        <translation>&amp;Повторить</translation>
    </message>
    <message>
        <source>Watch &amp;Replay</source>
        <translation>Смотреть &amp;запись</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>&amp;Экспорт в CSV…</translation>
    </message>
    <message>
        <source>&amp;Clear History…</source>
        <translation>О&amp;чистить историю…</translation>
    </message>
    <message>
        <source>Finish a game, and your times, streaks and replays will gather here.</source>
        <translation>Закончите партию, и здесь появятся ваши результаты, серии и записи.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Партий пока нет</translation>
    </message>
    <message>
        <source>The history cannot be read</source>
        <translation>Не удалось прочитать историю</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Остановлено</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Чтение истории…</translation>
    </message>
</context>
<context>
    <name>Study</name>
    <message>
        <source>In a study, set a square&apos;s number</source>
        <translation>В анализе: задать цифру клетки</translation>
    </message>
    <message>
        <source>In a study, suppose a mine</source>
        <translation>В анализе: поставить условную мину</translation>
    </message>
    <message>
        <source>In a study, cover a square</source>
        <translation>В анализе: закрыть клетку</translation>
    </message>
    <message>
        <source>In a study, set an unknown number</source>
        <translation>В анализе: неизвестная цифра</translation>
    </message>
    <message>
        <source>&amp;Study This Position</source>
        <translation>&amp;Анализ этой позиции</translation>
    </message>
    <message>
        <source>Copy &amp;Position as Text</source>
        <translation>&amp;Копировать позицию текстом</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>Играть отсюда</translation>
    </message>
    <message>
        <source>Close Study</source>
        <translation>Закрыть анализ</translation>
    </message>
    <message>
        <source>Back to the Study</source>
        <translation>Назад к анализу</translation>
    </message>
    <message>
        <source>This position is impossible</source>
        <translation>Такая позиция невозможна</translation>
    </message>
    <message>
        <source>No layout of mines fits the boxed numbers.</source>
        <translation>К цифрам в рамках не подходит ни одна расстановка мин.</translation>
    </message>
    <message>
        <source>No layout fits the boxed numbers with the mines that you have supposed.</source>
        <translation>К цифрам в рамках не подходит ни одна расстановка с вашими условными минами.</translation>
    </message>
    <message>
        <source>A question mark stands for whatever lies beyond a cut edge.</source>
        <translation>Знак вопроса&#xa0;— это всё, что может быть за обрезанным краем.</translation>
    </message>
    <message>
        <source>A crossed flag is wrong: its square is safe.</source>
        <translation>Зачёркнутый флажок неверен: клетка под ним безопасна.</translation>
    </message>
    <message>
        <source>Still counting: there may be more.</source>
        <translation>Расчёт идёт: может найтись ещё.</translation>
    </message>
    <message>
        <source>It is too complex to count. What is marked is certain, but there may be more.</source>
        <translation>Слишком сложно для расчёта. Отмеченное верно, но это может быть не всё.</translation>
    </message>
    <message>
        <source>With a cut edge there are no odds, no best guess and no Play From Here.</source>
        <translation>С обрезанным краем нет вероятностей, лучшего хода наугад и «Играть отсюда».</translation>
    </message>
    <message>
        <source>Give the mine total to get the odds, the best guess and Play From Here.</source>
        <translation>Укажите, сколько всего мин: появятся вероятности, лучший ход наугад и «Играть отсюда».</translation>
    </message>
    <message>
        <source>Each plain covered square&apos;s chance of a mine is {chance}.</source>
        <translation>Вероятность мины в каждой закрытой клетке без подписи&#xa0;— {chance}.</translation>
    </message>
    <message>
        <source>Why it is not certain</source>
        <translation>Почему нет точного ответа</translation>
    </message>
    <message>
        <source>Some layouts that fit have a mine at A, and some do not.</source>
        <translation>В одних подходящих расстановках в A есть мина, а в других нет.</translation>
    </message>
    <message>
        <source>The position is too complex to tell what A is.</source>
        <translation>Позиция слишком сложна, чтобы узнать, что в клетке A.</translation>
    </message>
    <message>
        <source>Why it is a mine</source>
        <translation>Почему здесь мина</translation>
    </message>
    <message>
        <source>Why it is safe</source>
        <translation>Почему здесь безопасно</translation>
    </message>
    <message>
        <source>A guess is needed</source>
        <translation>Придётся угадывать</translation>
    </message>
    <message numerus="yes">
        <source>%n safe square(s)</source>
        <translation>
            <numerusform>%n безопасная клетка</numerusform>
            <numerusform>%n безопасные клетки</numerusform>
            <numerusform>%n безопасных клеток</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new mine(s)</source>
        <comment>that have no flag yet</comment>
        <translation>
            <numerusform>%n новая мина</numerusform>
            <numerusform>%n новые мины</numerusform>
            <numerusform>%n новых мин</numerusform>
        </translation>
    </message>
    <message>
        <source>Certain: {safe} and {mines}</source>
        <translation>Точно: {safe} и {mines}</translation>
    </message>
    <message>
        <source>Certain: {squares}</source>
        <translation>Точно: {squares}</translation>
    </message>
    <message>
        <source>Nothing new is certain</source>
        <translation>Ничего нового не вычислить</translation>
    </message>
    <message>
        <source>Does not count</source>
        <translation>Не в счёт</translation>
    </message>
    <message>
        <source>Study</source>
        <comment>a noun: the screen on which a position is studied</comment>
        <translation>Анализ</translation>
    </message>
    <message>
        <source>Study a Position</source>
        <translation>Анализ позиции</translation>
    </message>
    <message>
        <source>Fill in the position</source>
        <translation>Задайте позицию</translation>
    </message>
    <message>
        <source>Choose a number at the side, and then each square that shows it.</source>
        <translation>Выберите сбоку цифру, а затем каждую клетку с ней.</translation>
    </message>
    <message>
        <source>Type each number on its square. {flag} flags, {mine} supposes a mine, and {cover} covers.</source>
        <translation>Вводите цифры прямо в клетках. {flag}&#xa0;— флажок, {mine}&#xa0;— условная мина, {cover}&#xa0;— закрыть.</translation>
    </message>
    <message>
        <source>You can also paste a position, as text or as a screenshot.</source>
        <translation>Позицию можно и вставить: текстом или снимком экрана.</translation>
    </message>
    <message>
        <source>Undo brings back the position that you studied before.</source>
        <translation>«Отменить» вернёт позицию из прошлого анализа.</translation>
    </message>
    <message>
        <source>Pick a covered square to see why.</source>
        <translation>Выберите закрытую клетку, чтобы узнать почему.</translation>
    </message>
    <message>
        <source>The mines are those of the real game.</source>
        <translation>Мины те же, что в настоящей партии.</translation>
    </message>
    <message>
        <source>The mines were drawn at random, from all the layouts that fit.</source>
        <translation>Расстановка мин выбрана случайно из всех подходящих.</translation>
    </message>
    <message>
        <source>Playing from the studied position</source>
        <translation>Игра с позиции из анализа</translation>
    </message>
    <message>
        <source>You cleared it</source>
        <translation>Поле пройдено</translation>
    </message>
    <message>
        <source>Drawing a layout that fits…</source>
        <translation>Подбираем расстановку…</translation>
    </message>
</context>
<context>
    <name>StudyController</name>
    <message>
        <source>The position is copied. This game now counts as assisted.</source>
        <translation>Позиция скопирована. Партия получила пометку «с поддержкой».</translation>
    </message>
    <message>
        <source>The position is copied.</source>
        <translation>Позиция скопирована.</translation>
    </message>
    <message>
        <source>Your game is kept, and now counts as assisted. {key} goes back to it.</source>
        <translation>Партия сохранена, но теперь с пометкой «с поддержкой». {key} вернёт к ней.</translation>
    </message>
</context>
<context>
    <name>StudyPanel</name>
    <message>
        <source>Open, with its number unknown</source>
        <translation>Открытая, цифра неизвестна</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>Закрытая</translation>
    </message>
    <message>
        <source>A flag, which may be wrong</source>
        <translation>Флажок, возможно неверный</translation>
    </message>
    <message>
        <source>Suppose a mine</source>
        <translation>Условная мина</translation>
    </message>
    <message>
        <source>Top</source>
        <comment>an edge</comment>
        <translation>Сверху</translation>
    </message>
    <message>
        <source>Bottom</source>
        <comment>an edge</comment>
        <translation>Снизу</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>an edge</comment>
        <translation>Слева</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>an edge</comment>
        <translation>Справа</translation>
    </message>
    <message>
        <source>Edit the position</source>
        <translation>Правка позиции</translation>
    </message>
    <message>
        <source>Size…</source>
        <translation>Размер…</translation>
    </message>
    <message>
        <source>What a click does</source>
        <translation>Действие щелчка</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Объяснить</translation>
    </message>
    <message>
        <source>Mine total</source>
        <translation>Всего мин</translation>
    </message>
    <message>
        <source>All the board&apos;s mines, flagged ones too</source>
        <translation>Все мины поля, в том числе под флажками</translation>
    </message>
    <message>
        <source>Cut edges</source>
        <translation>Обрезанные края</translation>
    </message>
    <message>
        <source>The board goes on beyond this edge.</source>
        <translation>За этим краем поле продолжается.</translation>
    </message>
</context>
<context>
    <name>Teacher</name>
    <message>
        <source>Press {key} for “{button}”.</source>
        <translation>{key}&#xa0;— «{button}».</translation>
    </message>
    <message>
        <source>{open} opens, {flag} flags, and {key} is for “{button}”.</source>
        <translation>{open}&#xa0;— открыть, {flag}&#xa0;— флажок, {key}&#xa0;— «{button}».</translation>
    </message>
    <message>
        <source>This is Beginner, the gentlest level. Pick any square to begin.</source>
        <translation>Это «Новичок», самый простой уровень. Начните с любой клетки.</translation>
    </message>
</context>
<context>
    <name>Technique</name>
    <message>
        <source>A satisfied number</source>
        <translation>Мины найдены</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>Шаблон 1-1</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>Шаблон 1-2</translation>
    </message>
    <message>
        <source>Subtracting flags</source>
        <translation>Вычитание флажков</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Две цифры</translation>
    </message>
    <message>
        <source>Three numbers</source>
        <translation>Три цифры</translation>
    </message>
    <message>
        <source>Four or more numbers</source>
        <translation>Четыре цифры и больше</translation>
    </message>
    <message>
        <source>Counting the mines</source>
        <translation>Подсчёт мин</translation>
    </message>
    <message>
        <source>Trying it out</source>
        <translation>От противного</translation>
    </message>
    <message>
        <source>All must be mines</source>
        <translation>Везде мины</translation>
    </message>
    <message>
        <source>If a number touches only as many covered squares as it says, they are all mines.</source>
        <translation>Если закрытых клеток у цифры ровно столько, сколько она показывает, в каждой из них мина.</translation>
    </message>
    <message>
        <source>If a number already has all its mines, the other squares that it touches are safe.</source>
        <translation>Если все мины у цифры уже найдены, остальные её соседи безопасны.</translation>
    </message>
    <message>
        <source>If one 1 must have its mine where the next 1 touches it too, that mine serves both.</source>
        <translation>Если все клетки, где может быть мина одной единицы, касаются и другой, эта мина у них общая.</translation>
    </message>
    <message>
        <source>A 1 allows only one mine in the squares that it shares, so a higher number needs others.</source>
        <translation>Единица допускает в общих клетках лишь одну мину, поэтому цифре побольше нужны и другие клетки.</translation>
    </message>
    <message>
        <source>Subtract each number&apos;s flags to get what it still needs, and then compare.</source>
        <translation>Вычтите из каждой цифры её флажки и сравните, сколько мин им ещё нужно.</translation>
    </message>
    <message>
        <source>Any two numbers that share squares can be compared: how many mines can they share?</source>
        <translation>Любые две цифры с общими клетками можно сравнить: сколько у них может быть общих мин?</translation>
    </message>
    <message>
        <source>Two of three numbers can be added up, and then compared with the other.</source>
        <translation>Две цифры из трёх можно сложить и сравнить с третьей.</translation>
    </message>
    <message>
        <source>Add up what each set of numbers needs, and compare the two totals.</source>
        <translation>Сложите, сколько мин нужно каждой группе цифр, и сравните две суммы.</translation>
    </message>
    <message>
        <source>Compare the mines that are left with what the numbers still need.</source>
        <translation>Сравните, сколько мин осталось и сколько ещё нужно цифрам.</translation>
    </message>
    <message>
        <source>Pretend that a square beside a number is a mine, or safe, and see what goes wrong.</source>
        <translation>Предположите, что в клетке рядом с цифрой есть мина или что её нет, и ищите противоречие.</translation>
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
        <translation>&amp;Светлая</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Тёмная</translation>
    </message>
    <message>
        <source>&amp;Classic</source>
        <translation>&amp;Классическая</translation>
    </message>
    <message>
        <source>&amp;Monochrome</source>
        <translation>&amp;Монохромная</translation>
    </message>
</context>
<context>
    <name>ThemeDialog</name>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>Как в с&amp;истеме</translation>
    </message>
</context>
<context>
    <name>Themes</name>
    <message>
        <source>&amp;Theme…</source>
        <translation>&amp;Тема…</translation>
    </message>
</context>
<context>
    <name>TimePanel</name>
    <message>
        <source>A pause of {length} · {needed}</source>
        <translation>Заминка {length} · {needed}</translation>
    </message>
    <message>
        <source>Wasted click {place} of {count}</source>
        <comment>of one kind</comment>
        <translation>Лишний клик {place} из {count}</translation>
    </message>
    <message>
        <source>The next click is on a square that is open already, or has a flag.</source>
        <translation>Следующий клик&#xa0;— по открытой клетке или по флажку.</translation>
    </message>
    <message>
        <source>The next chord has nothing to open.</source>
        <translation>Следующему аккорду нечего открывать.</translation>
    </message>
    <message>
        <source>The next chord has too few flags around it.</source>
        <translation>У следующего аккорда слишком мало флажков.</translation>
    </message>
    <message>
        <source>The next chord has too many flags around it.</source>
        <translation>У следующего аккорда слишком много флажков.</translation>
    </message>
    <message>
        <source>The next chord is not on a number.</source>
        <translation>Следующий аккорд — не на цифре.</translation>
    </message>
    <message>
        <source>Only a mine&apos;s first flag is effective, and the next click does not set one.</source>
        <translation>Полезен только первый флажок на мине, а следующий клик не такой.</translation>
    </message>
    <message>
        <source>The next click is off the board.</source>
        <translation>Следующий клик&#xa0;— мимо поля.</translation>
    </message>
    <message>
        <source>The next click is on a mine.</source>
        <translation>Следующий клик&#xa0;— по мине.</translation>
    </message>
    <message numerus="yes">
        <source>%n left click(s) opened nothing</source>
        <translation>
            <numerusform>%n левый клик впустую</numerusform>
            <numerusform>%n левых клика впустую</numerusform>
            <numerusform>%n левых кликов впустую</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chord(s) opened nothing</source>
        <translation>
            <numerusform>%n аккорд впустую</numerusform>
            <numerusform>%n аккорда впустую</numerusform>
            <numerusform>%n аккордов впустую</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n right click(s) flagged no new mine</source>
        <translation>
            <numerusform>%n правый клик без новой мины</numerusform>
            <numerusform>%n правых клика без новой мины</numerusform>
            <numerusform>%n правых кликов без новой мины</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n click(s) missed the board</source>
        <translation>
            <numerusform>%n клик мимо поля</numerusform>
            <numerusform>%n клика мимо поля</numerusform>
            <numerusform>%n кликов мимо поля</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n click(s) hit a mine</source>
        <translation>
            <numerusform>%n клик по мине</numerusform>
            <numerusform>%n клика по мине</numerusform>
            <numerusform>%n кликов по мине</numerusform>
        </translation>
    </message>
    <message>
        <source>Where the Time Went</source>
        <translation>Куда ушло время</translation>
    </message>
    <message>
        <source>Longest pauses</source>
        <translation>Самые долгие заминки</translation>
    </message>
    <message>
        <source>There were none.</source>
        <translation>Их не было.</translation>
    </message>
    <message>
        <source>Wasted clicks: {count} of {all}</source>
        <translation>Лишние клики: {count} из {all}</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Goes to the next of them.</source>
        <translation>Переходит к следующему такому клику.</translation>
    </message>
    <message>
        <source>{length} at {time}</source>
        <comment>a pause</comment>
        <translation>{length} на {time}</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>Opens the lesson “{lesson}”.</source>
        <translation>Открывает урок «{lesson}».</translation>
    </message>
</context>
<context>
    <name>TimeSlider</name>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>The bars are high for quick moves, and low for a pause.
A triangle is a mistake, and a ring any other guess.</source>
        <translation>Высокие столбики&#xa0;— быстрые ходы, низкие&#xa0;— заминка.
Треугольник&#xa0;— ошибка, кольцо&#xa0;— любой другой ход наугад.</translation>
    </message>
</context>
<context>
    <name>Tips</name>
    <message>
        <source>Open every square that has no mine</source>
        <translation>Откройте все клетки без мин</translation>
    </message>
    <message>
        <source>A number counts the mines in the squares around it.</source>
        <translation>Цифра показывает, сколько мин в соседних клетках.</translation>
    </message>
    <message>
        <source>Pick any square to begin. The first is always safe.</source>
        <translation>Начните с любой клетки: первая всегда безопасна.</translation>
    </message>
    <message>
        <source>{arrows} move, {open} opens. The first is always safe.</source>
        <translation>{arrows}&#xa0;— выбор, {open}&#xa0;— ход. Первый ход безопасен.</translation>
    </message>
    <message>
        <source>Tip: flag the mines that you find</source>
        <translation>Совет: отмечайте мины флажками</translation>
    </message>
    <message>
        <source>Tip: open many squares at once</source>
        <translation>Совет: открывайте несколько клеток разом</translation>
    </message>
    <message>
        <source>Use One Click Instead</source>
        <translation>Открывать одним щелчком</translation>
    </message>
    <message>
        <source>So if a 1 touches only one covered square, that is a mine.</source>
        <translation>Если рядом с единицей лишь одна закрытая клетка, там мина.</translation>
    </message>
    <message>
        <source>If a number has all its flags, its other neighbours are safe.</source>
        <translation>Если у цифры есть все флажки, прочие соседи безопасны.</translation>
    </message>
    <message>
        <source>Click a square to open it.</source>
        <translation>Щёлкните по клетке, чтобы открыть её.</translation>
    </message>
    <message>
        <source>Tap a square to open it.</source>
        <translation>Коснитесь клетки, чтобы открыть её.</translation>
    </message>
    <message>
        <source>{arrows} move, and {open} opens a square.</source>
        <translation>{arrows} выбирают клетку, {open} её открывает.</translation>
    </message>
    <message>
        <source>Press {flag} on a mine to flag it.</source>
        <translation>Нажмите {flag} на мине, чтобы поставить флажок.</translation>
    </message>
    <message>
        <source>Press {open} on the number to open them.</source>
        <translation>Нажмите {open} на цифре, чтобы открыть их.</translation>
    </message>
    <message>
        <source>Click and hold a square to open it.</source>
        <translation>Клетка открывается долгим нажатием кнопки мыши.</translation>
    </message>
    <message>
        <source>Touch and hold a square to open it.</source>
        <translation>Клетка открывается долгим касанием.</translation>
    </message>
    <message>
        <source>Click a mine to flag it.</source>
        <translation>Щёлкните по мине, чтобы поставить флажок.</translation>
    </message>
    <message>
        <source>Tap a mine to flag it.</source>
        <translation>Коснитесь мины, чтобы поставить флажок.</translation>
    </message>
    <message>
        <source>Click the number to open them.</source>
        <translation>Щёлкните по цифре, чтобы открыть их.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <comment>the four keys, to begin a sentence</comment>
        <translation>Стрелки</translation>
    </message>
    <message>
        <source>Press {key} to cancel.</source>
        <translation>{key}&#xa0;— отмена.</translation>
    </message>
    <message>
        <source>Right-click a mine to flag it.</source>
        <translation>Флажок на мину ставится правой кнопкой мыши.</translation>
    </message>
    <message>
        <source>Touch and hold a mine to flag it.</source>
        <translation>Флажок на мину ставится долгим касанием.</translation>
    </message>
    <message>
        <source>Double-click the number to open them.</source>
        <translation>Дважды щёлкните по цифре, чтобы открыть их.</translation>
    </message>
    <message>
        <source>Tap the number to open them.</source>
        <translation>Коснитесь цифры, чтобы открыть их.</translation>
    </message>
    <message>
        <source>Option-click or right-click a mine to flag it.</source>
        <translation>Флажок ставится правой кнопкой или щелчком с Option.</translation>
    </message>
</context>
<context>
    <name>TopTen</name>
    <message>
        <source>Place</source>
        <translation>Место</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>The ten fastest wins</source>
        <translation>Десять самых быстрых побед</translation>
    </message>
</context>
<context>
    <name>TotalsRow</name>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Доля побед</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Текущая серия</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Лучшее время</translation>
    </message>
    <message>
        <source>Best 3BV/s</source>
        <translation>Лучший 3BV/с</translation>
    </message>
    <message>
        <source>A game is assisted by a hint, the odds, undo or a retried board.</source>
        <translation>Поддержкой считаются подсказка, вероятности, отмена хода и переигровка.</translation>
    </message>
    <message>
        <source>Wins among finished games. An abandoned game is no loss.</source>
        <translation>Доля побед в законченных партиях. Брошенная партия&#xa0;— не поражение.</translation>
    </message>
    <message>
        <source>Wins in a row. A lost or abandoned game ends a streak.</source>
        <translation>Победы подряд. Проигранная или брошенная партия прерывает серию.</translation>
    </message>
    <message>
        <source>Half of your wins were faster than the typical time.</source>
        <translation>Половина ваших побед быстрее обычного времени.</translation>
    </message>
    <message>
        <source>3BV is the fewest clicks that clear a board. 3BV/s is your speed.</source>
        <translation>3BV&#xa0;— минимум кликов, чтобы открыть всё поле. 3BV/с&#xa0;— ваша скорость.</translation>
    </message>
    <message numerus="yes">
        <source>%n abandoned</source>
        <comment>games</comment>
        <translation>
            <numerusform>%n&#xa0;брошена</numerusform>
            <numerusform>%n&#xa0;брошены</numerusform>
            <numerusform>%n&#xa0;брошено</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n assisted</source>
        <comment>wins</comment>
        <translation>
            <numerusform>%n с поддержкой</numerusform>
            <numerusform>%n с поддержкой</numerusform>
            <numerusform>%n с поддержкой</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n won</source>
        <comment>games</comment>
        <translation>
            <numerusform>%n&#xa0;победа</numerusform>
            <numerusform>%n&#xa0;победы</numerusform>
            <numerusform>%n&#xa0;побед</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lost</source>
        <comment>games</comment>
        <translation>
            <numerusform>%n&#xa0;поражение</numerusform>
            <numerusform>%n&#xa0;поражения</numerusform>
            <numerusform>%n&#xa0;поражений</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: {value}</source>
        <translation>Рекорд: {value}</translation>
    </message>
    <message>
        <source>Typical: {value}</source>
        <translation>Обычно: {value}</translation>
    </message>
    <message>
        <source>Best assisted time</source>
        <translation>Лучшее время (с поддержкой)</translation>
    </message>
    <message>
        <source>Best assisted 3BV/s</source>
        <translation>Лучший 3BV/с (с поддержкой)</translation>
    </message>
</context>
<context>
    <name>TouchSection</name>
    <message>
        <source>Touch</source>
        <translation>Сенсорный экран</translation>
    </message>
    <message>
        <source>&amp;Long press, in milliseconds:</source>
        <translation>&amp;Долгое нажатие, мс:</translation>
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
        <translation>{number} с</translation>
    </message>
    <message>
        <source>{number} seconds</source>
        <comment>with decimals</comment>
        <translation>{number} секунды</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) {seconds}</source>
        <translation>
            <numerusform>%n минута {seconds}</numerusform>
            <numerusform>%n минуты {seconds}</numerusform>
            <numerusform>%n минут {seconds}</numerusform>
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
        <translation>преждевременный риск</translation>
    </message>
    <message>
        <source>a certain mine</source>
        <translation>явная мина</translation>
    </message>
    <message>
        <source>safe</source>
        <comment>a move</comment>
        <translation>безопасный</translation>
    </message>
    <message>
        <source>the start</source>
        <comment>the first moves of a game</comment>
        <translation>начало партии</translation>
    </message>
    <message>
        <source>an unavoidable guess</source>
        <translation>неизбежный риск</translation>
    </message>
    <message>
        <source>a poor guess</source>
        <translation>неразумный риск</translation>
    </message>
    <message>
        <source>a needless risk</source>
        <translation>лишний риск</translation>
    </message>
    <message>
        <source>a good guess</source>
        <translation>разумный риск</translation>
    </message>
</context>
<context>
    <name>Walk</name>
    <message>
        <source>Squares with a dashed edge are only pretend: do not play them.</source>
        <translation>Клетки с пунктиром&#xa0;— лишь предположение: не ходите в них.</translation>
    </message>
    <message>
        <source>Now try square {letter} both ways.</source>
        <translation>Теперь проверим оба варианта для клетки {letter}.</translation>
    </message>
    <message>
        <source>Pretend that square {letter} is a mine, and see what goes wrong.</source>
        <translation>Предположим, что в клетке {letter} мина, и поищем противоречие.</translation>
    </message>
    <message>
        <source>Pretend that square {letter} is safe, and see what goes wrong.</source>
        <translation>Предположим, что клетка {letter} безопасна, и поищем противоречие.</translation>
    </message>
    <message>
        <source>First pretend that {letter} is a mine.</source>
        <translation>Сначала допустим, что в {letter} мина.</translation>
    </message>
    <message>
        <source>First pretend that {letter} is safe.</source>
        <translation>Сначала допустим, что в {letter} мины нет.</translation>
    </message>
    <message>
        <source>It failed with {letter} safe, so go back and pretend that it is a mine.</source>
        <translation>Без мины в {letter} не сходится. Вернёмся и допустим, что она там есть.</translation>
    </message>
    <message>
        <source>It failed with a mine at {letter}, so go back and pretend that it is safe.</source>
        <translation>С миной в {letter} не сходится. Вернёмся и допустим, что её там нет.</translation>
    </message>
    <message>
        <source>That is impossible.</source>
        <translation>Это невозможно.</translation>
    </message>
    <message>
        <source>Pretending that A was safe led to something impossible.</source>
        <translation>Мы предположили, что клетка A безопасна, и пришли к противоречию.</translation>
    </message>
    <message>
        <source>Pretending that A was a mine led to something impossible.</source>
        <translation>Мы предположили, что в клетке A мина, и пришли к противоречию.</translation>
    </message>
    <message>
        <source>With A safe, every possible way went wrong.</source>
        <translation>Без мины в A все варианты ведут к противоречию.</translation>
    </message>
    <message>
        <source>With a mine at A, every possible way went wrong.</source>
        <translation>С миной в A все варианты ведут к противоречию.</translation>
    </message>
    <message>
        <source>There are too many cases to show, but every layout that fits has a mine at A.</source>
        <translation>Вариантов слишком много, чтобы их показать, но в каждой подходящей расстановке в A есть мина.</translation>
    </message>
    <message>
        <source>There are too many cases to show, but no layout that fits has a mine at A.</source>
        <translation>Вариантов слишком много, чтобы их показать, но ни в одной подходящей расстановке в A нет мины.</translation>
    </message>
    <message>
        <source>So A is really a mine.</source>
        <translation>Значит, на самом деле в A мина.</translation>
    </message>
    <message>
        <source>So A is really safe.</source>
        <translation>Значит, на самом деле клетка A безопасна.</translation>
    </message>
    <message>
        <source>So A is really safe, and its flag is wrong.</source>
        <translation>Значит, клетка A безопасна, а флажок на ней неверный.</translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <translation>Шаг {step} из {steps}</translation>
    </message>
    <message numerus="yes">
        <source>Then the circled {number} would have all its mines, so its other square(s) would be safe.</source>
        <translation>
            <numerusform>Тогда у цифры {number} в круге есть все мины, и оставшаяся её клетка безопасна.</numerusform>
            <numerusform>Тогда у цифры {number} в круге есть все мины, и остальные её клетки безопасны.</numerusform>
            <numerusform>Тогда у цифры {number} в круге есть все мины, и остальные её клетки безопасны.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then the circled {number} would need 1 more, with only one square left: a mine.</source>
        <translation>Тогда цифре {number} в круге нужна ещё 1 мина, а клетка осталась одна: мина там.</translation>
    </message>
    <message numerus="yes">
        <source>Then the circled {number} would need %n more, with only %n square(s) left: all mines.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>Тогда цифре {number} в круге нужна ещё %n&#xa0;мина, а клеток осталось тоже %n: в каждой мина.</numerusform>
            <numerusform>Тогда цифре {number} в круге нужны ещё %n&#xa0;мины, а клеток осталось тоже %n: в каждой мина.</numerusform>
            <numerusform>Тогда цифре {number} в круге нужно ещё %n&#xa0;мин, а клеток осталось тоже %n: в каждой мина.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then the circled {number} would touch %n mine(s).</source>
        <translation>
            <numerusform>Но тогда рядом с цифрой {number} в круге выходит %n&#xa0;мина.</numerusform>
            <numerusform>Но тогда рядом с цифрой {number} в круге выходит %n&#xa0;мины.</numerusform>
            <numerusform>Но тогда рядом с цифрой {number} в круге выходит %n&#xa0;мин.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then the circled {number} could touch at most %n mine(s).</source>
        <translation>
            <numerusform>Но тогда рядом с цифрой {number} в круге выходит не больше %n&#xa0;мины.</numerusform>
            <numerusform>Но тогда рядом с цифрой {number} в круге выходит не больше %n&#xa0;мин.</numerusform>
            <numerusform>Но тогда рядом с цифрой {number} в круге выходит не больше %n&#xa0;мин.</numerusform>
        </translation>
    </message>
    <message>
        <source>But then the circled {number} would touch no mine at all.</source>
        <translation>Но тогда рядом с цифрой {number} в круге вообще нет мин.</translation>
    </message>
    <message numerus="yes">
        <source>That is %n pretend mine(s) so far.</source>
        <translation>
            <numerusform>Пока у нас %n&#xa0;условная мина.</numerusform>
            <numerusform>Пока у нас %n&#xa0;условные мины.</numerusform>
            <numerusform>Пока у нас %n&#xa0;условных мин.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes {sum}, but the board has only %n mine(s) left to find.</source>
        <comment>sum: 4, or 1 + 3 = 4</comment>
        <translation>
            <numerusform>Итого {sum}, но на поле осталось найти лишь %n&#xa0;мину.</numerusform>
            <numerusform>Итого {sum}, но на поле осталось найти лишь %n&#xa0;мины.</numerusform>
            <numerusform>Итого {sum}, но на поле осталось найти лишь %n&#xa0;мин.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes at most {sum}, but the board has %n mine(s) left to find.</source>
        <comment>sum: 4, or 1 + 3 = 4</comment>
        <translation>
            <numerusform>Итого не больше {sum}, но на поле осталось найти %n&#xa0;мину.</numerusform>
            <numerusform>Итого не больше {sum}, но на поле осталось найти %n&#xa0;мины.</numerusform>
            <numerusform>Итого не больше {sum}, но на поле осталось найти %n&#xa0;мин.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n other covered square(s) could hold %n mine(s).</source>
        <translation>
            <numerusform>Ещё в %n&#xa0;закрытой клетке может быть до %n&#xa0;мины.</numerusform>
            <numerusform>Ещё в %n&#xa0;закрытых клетках может быть до %n&#xa0;мин.</numerusform>
            <numerusform>Ещё в %n&#xa0;закрытых клетках может быть до %n&#xa0;мин.</numerusform>
        </translation>
    </message>
    <message>
        <source>No other covered square is left.</source>
        <translation>Других закрытых клеток нет.</translation>
    </message>
    <message numerus="yes">
        <source>The circled number would put %n more mine(s) in the shaded squares.</source>
        <translation>
            <numerusform>Цифра в круге требует ещё %n&#xa0;мину под штриховкой.</numerusform>
            <numerusform>Цифра в круге требует ещё %n&#xa0;мины под штриховкой.</numerusform>
            <numerusform>Цифра в круге требует ещё %n&#xa0;мин под штриховкой.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers would put {sum} more mine(s) in the shaded squares.</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>Цифры в кругах требуют ещё {sum}&#xa0;мину под штриховкой.</numerusform>
            <numerusform>Цифры в кругах требуют ещё {sum}&#xa0;мины под штриховкой.</numerusform>
            <numerusform>Цифры в кругах требуют ещё {sum}&#xa0;мин под штриховкой.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Way</name>
    <message>
        <source>Each circled number touches only as many covered squares as it says: all mines.</source>
        <translation>У каждой цифры в круге ровно столько закрытых соседей, сколько она показывает: всё это мины.</translation>
    </message>
    <message>
        <source>Each circled number already has all its mines, so the ticked squares are safe.</source>
        <translation>У каждой цифры в круге уже найдены все мины, поэтому клетки с галочкой безопасны.</translation>
    </message>
    <message>
        <source>A pale flag is a mine that is already proven.</source>
        <translation>Бледный флажок&#xa0;— уже доказанная мина.</translation>
    </message>
    <message>
        <source>A pale tick is already proven safe, and counts as open.</source>
        <translation>Клетка с бледной галочкой заведомо безопасна и считается открытой.</translation>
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
        <translation>под сомнением</translation>
    </message>
</context>
</TS>
