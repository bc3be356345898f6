<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Mine Hunter</source>
        <translation>Sobre o Mine Hunter</translation>
    </message>
    <message>
        <source>Mine Hunter {version}</source>
        <translation>Mine Hunter {version}</translation>
    </message>
    <message>
        <source>Inspired by two games of 1991: Mine Hunter for NeXTSTEP, by Michael M. Mayer, and Search and Destroy for the Atari ST, by Herb Chong. None of their text or art is used.</source>
        <translation>Inspirado em dois jogos de 1991: Mine Hunter, de Michael M. Mayer, para NeXTSTEP, e Search and Destroy, de Herb Chong, para Atari ST. Nenhum texto ou imagem deles foi usado.</translation>
    </message>
    <message>
        <source>Built with Qt {version} and PySide6, which are under the GNU LGPL.</source>
        <translation>Feito com Qt {version} e PySide6, licenciados sob a GNU LGPL.</translation>
    </message>
    <message>
        <source>The translations were made by a language model, and no native speaker has reviewed them. To correct one, follow resources/translations/README.md in the game&apos;s source code.</source>
        <translation>As traduções foram feitas por um modelo de linguagem, sem revisão de falantes nativos. Para corrigir alguma, siga o arquivo resources/translations/README.md do código-fonte do jogo.</translation>
    </message>
</context>
<context>
    <name>Activity</name>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Interromper</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Processando</translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message>
        <source>Show Why</source>
        <translation>Por quê</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>leaves a proof</comment>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Other Hint</source>
        <translation>Outra dica</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Hint: a safe square</source>
        <translation>Dica: uma casa segura</translation>
    </message>
    <message>
        <source>Open it.</source>
        <translation>Pode abrir.</translation>
    </message>
    <message>
        <source>Hint: safe squares</source>
        <translation>Dica: casas seguras</translation>
    </message>
    <message>
        <source>Open them.</source>
        <translation>Pode abrir todas.</translation>
    </message>
    <message>
        <source>Hint: a mine</source>
        <translation>Dica: uma mina</translation>
    </message>
    <message>
        <source>Flag it.</source>
        <translation>Marque com uma bandeira.</translation>
    </message>
    <message>
        <source>Hint: mines</source>
        <translation>Dica: minas</translation>
    </message>
    <message>
        <source>Flag them.</source>
        <translation>Marque todas com bandeiras.</translation>
    </message>
    <message>
        <source>Hint: a wrong flag</source>
        <translation>Dica: uma bandeira errada</translation>
    </message>
    <message>
        <source>Hint: the best guess</source>
        <translation>Dica: o melhor chute</translation>
    </message>
    <message>
        <source>Hint: a guess that cannot be avoided</source>
        <translation>Dica: um chute inevitável</translation>
    </message>
    <message>
        <source>Remove the flag, in the same way as you set it.</source>
        <translation>Tire a bandeira do mesmo jeito que a colocou.</translation>
    </message>
    <message>
        <source>Hint: where to look</source>
        <translation>Dica: onde olhar</translation>
    </message>
    <message>
        <source>Choose “{button}”, above the board, or press {key}.</source>
        <translation>Escolha “{button}”, acima do tabuleiro, ou tecle {key}.</translation>
    </message>
    <message>
        <source>Press {key} to see why.</source>
        <translation>Tecle {key} para ver por quê.</translation>
    </message>
    <message>
        <source>Tap “{button}”, above the board.</source>
        <translation>Toque em “{button}”, acima do tabuleiro.</translation>
    </message>
    <message>
        <source>Press {key} to go on.</source>
        <translation>Tecle {key} para avançar.</translation>
    </message>
    <message>
        <source>No-guess boards never force a guess.</source>
        <translation>Tabuleiros sem chute nunca exigem sorte.</translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message>
        <source>Odds on.</source>
        <translation>Probabilidades ativadas.</translation>
    </message>
    <message>
        <source>Odds off.</source>
        <translation>Probabilidades desativadas.</translation>
    </message>
    <message>
        <source>The odds are on, so this game will not rank. Press {key} to turn them off.</source>
        <translation>Com as probabilidades ativadas, esta partida não vale recorde. Tecle {key} para desativar.</translation>
    </message>
    <message>
        <source>Odds: {reason}</source>
        <translation>Probabilidades: {reason}</translation>
    </message>
</context>
<context>
    <name>Analyst</name>
    <message>
        <source>The first square that you open is always safe. Pick any.</source>
        <translation>A primeira casa que você abre é sempre segura. Escolha qualquer uma.</translation>
    </message>
    <message>
        <source>Begin at the start sign, where this board was first opened.</source>
        <translation>Comece pelo sinal de início, onde este tabuleiro foi aberto da primeira vez.</translation>
    </message>
</context>
<context>
    <name>Announcer</name>
    <message>
        <source>upper left {face}</source>
        <translation>acima à esquerda: {face}</translation>
    </message>
    <message>
        <source>above {face}</source>
        <translation>acima: {face}</translation>
    </message>
    <message>
        <source>upper right {face}</source>
        <translation>acima à direita: {face}</translation>
    </message>
    <message>
        <source>left {face}</source>
        <translation>à esquerda: {face}</translation>
    </message>
    <message>
        <source>right {face}</source>
        <translation>à direita: {face}</translation>
    </message>
    <message>
        <source>lower left {face}</source>
        <translation>abaixo à esquerda: {face}</translation>
    </message>
    <message>
        <source>below {face}</source>
        <translation>abaixo: {face}</translation>
    </message>
    <message>
        <source>lower right {face}</source>
        <translation>abaixo à direita: {face}</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>O jogo está pausado.</translation>
    </message>
    <message>
        <source>Neighbours: {list}.</source>
        <translation>Vizinhas: {list}.</translation>
    </message>
    <message>
        <source>The number of mines is not given.</source>
        <translation>O número de minas não é informado.</translation>
    </message>
    <message>
        <source>There is no clock here.</source>
        <translation>Aqui não há relógio.</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s).</source>
        <translation>
            <numerusform>%n segundo.</numerusform>
            <numerusform>%n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the only unfinished number.</source>
        <translation>Este é o único número pendente.</translation>
    </message>
    <message>
        <source>No number is unfinished.</source>
        <translation>Nenhum número está pendente.</translation>
    </message>
    <message>
        <source>{arrows} move. {open} opens, {flag} flags, {read} reads the neighbours, and {hint} gives a hint.</source>
        <translation>{arrows} movem o cursor. {open} abre, {flag} marca, {read} lê as vizinhas e {hint} dá uma dica.</translation>
    </message>
    <message>
        <source>{count} unmarked.</source>
        <translation>Restantes: {count}.</translation>
    </message>
    <message>
        <source>Nothing changed.</source>
        <translation>Nada mudou.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Desfeito.</translation>
    </message>
    <message>
        <source>Opened: {face}.</source>
        <translation>Aberta: {face}.</translation>
    </message>
    <message numerus="yes">
        <source>Opened %n square(s).</source>
        <translation>
            <numerusform>%n casa aberta.</numerusform>
            <numerusform>%n casas abertas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Flagged %n square(s).</source>
        <translation>
            <numerusform>%n casa marcada.</numerusform>
            <numerusform>%n casas marcadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Flagged.</source>
        <translation>Marcada.</translation>
    </message>
    <message>
        <source>Flagged, {count} unmarked.</source>
        <translation>Marcada. Restantes: {count}.</translation>
    </message>
    <message>
        <source>Question mark, {count} unmarked.</source>
        <translation>Interrogação. Restantes: {count}.</translation>
    </message>
    <message>
        <source>Cleared, {count} unmarked.</source>
        <translation>Desmarcada. Restantes: {count}.</translation>
    </message>
    <message>
        <source>{rows} by {columns} board.</source>
        <translation>Tabuleiro de {rows} por {columns}.</translation>
    </message>
    <message>
        <source>Continued.</source>
        <translation>Jogo retomado.</translation>
    </message>
    <message>
        <source>The cursor is on {square}. Press again to play there.</source>
        <translation>O cursor está em {square}. Tecle de novo para jogar aí.</translation>
    </message>
    <message>
        <source>{key} starts a new game.</source>
        <translation>{key} começa uma nova partida.</translation>
    </message>
    <message>
        <source>Tab leads to {buttons}</source>
        <translation>Tab leva a {buttons}</translation>
    </message>
    <message>
        <source>{words}.</source>
        <comment>ends a sentence</comment>
        <translation>{words}.</translation>
    </message>
    <message>
        <source>Read the &amp;Neighbours</source>
        <translation>Ler as &amp;vizinhas</translation>
    </message>
    <message>
        <source>Read &amp;Unmarked</source>
        <translation>Ler as minas &amp;restantes</translation>
    </message>
    <message>
        <source>Read the &amp;Time</source>
        <translation>Ler o &amp;tempo</translation>
    </message>
    <message>
        <source>&amp;Jump to an Unfinished Number</source>
        <translation>&amp;Ir para um número pendente</translation>
    </message>
</context>
<context>
    <name>Answer</name>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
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
        <translation>Fazer &amp;backup…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>R&amp;estaurar backup…</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>Fazer backup</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Fazendo backup…</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Restaurando…</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>Backup concluído</translation>
    </message>
    <message>
        <source>No backup was made</source>
        <translation>O backup não foi feito</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>Backup restaurado</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>Nada foi restaurado</translation>
    </message>
    <message>
        <source>Partly restored</source>
        <translation>Backup restaurado em parte</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Restaurar este backup?</translation>
    </message>
    <message>
        <source>“{file}” was made on {date}.</source>
        <translation>“{file}” foi criado em {date}.</translation>
    </message>
    <message>
        <source>Its games, times, progress and settings are added to yours. Nothing here is lost.</source>
        <translation>As partidas, os tempos, o progresso e as configurações dele se somam aos seus. Você não perde nada.</translation>
    </message>
    <message>
        <source>“{file}” holds:</source>
        <translation>“{file}” contém:</translation>
    </message>
    <message>
        <source>These were added:</source>
        <translation>O que foi adicionado:</translation>
    </message>
    <message>
        <source>There was nothing new to add.</source>
        <translation>Não havia nada de novo para adicionar.</translation>
    </message>
    <message>
        <source>Restoring again adds the rest.</source>
        <translation>Restaure de novo para adicionar o resto.</translation>
    </message>
    <message>
        <source>“{file}” cannot be restored. {cause}</source>
        <translation>Não foi possível restaurar “{file}”. {cause}</translation>
    </message>
    <message>
        <source>The backup’s unfinished game opens when you start Mine Hunter with no other one unfinished.</source>
        <translation>A partida inacabada do backup será aberta quando você iniciar o Mine Hunter sem outra pendente.</translation>
    </message>
    <message>
        <source>An unfinished daily board opens when you choose its day.</source>
        <translation>Um tabuleiro do dia inacabado abre quando você escolhe a data dele.</translation>
    </message>
    <message>
        <source>The last backup or restore has not ended yet.</source>
        <translation>O último backup ou restauração ainda não terminou.</translation>
    </message>
    <message>
        <source>• {item}</source>
        <comment>a line of a list</comment>
        <translation>• {item}</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) in the history</source>
        <translation>
            <numerusform>%n partida do histórico</numerusform>
            <numerusform>%n partidas do histórico</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n best time(s)</source>
        <translation>
            <numerusform>%n melhor tempo</numerusform>
            <numerusform>%n melhores tempos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n renamed or removed time(s)</source>
        <translation>
            <numerusform>%n tempo renomeado ou removido</numerusform>
            <numerusform>%n tempos renomeados ou removidos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) of progress</source>
        <translation>
            <numerusform>%n registro de progresso</numerusform>
            <numerusform>%n registros de progresso</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finished daily board(s)</source>
        <translation>
            <numerusform>%n tabuleiro do dia terminado</numerusform>
            <numerusform>%n tabuleiros do dia terminados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) in progress</source>
        <translation>
            <numerusform>%n partida em andamento</numerusform>
            <numerusform>%n partidas em andamento</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s)</source>
        <translation>
            <numerusform>%n configuração</numerusform>
            <numerusform>%n configurações</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not a Mine Hunter backup.</source>
        <translation>Não é um backup do Mine Hunter.</translation>
    </message>
    <message>
        <source>It is cut off or damaged.</source>
        <translation>Está incompleto ou danificado.</translation>
    </message>
    <message>
        <source>“{name}” in it is missing or damaged.</source>
        <translation>Dentro dele, “{name}” está ausente ou danificado.</translation>
    </message>
    <message>
        <source>“{name}” in it could lead outside the data folder.</source>
        <translation>Dentro dele, “{name}” poderia apontar para fora da pasta de dados.</translation>
    </message>
    <message>
        <source>It holds “{name}” twice.</source>
        <translation>Contém “{name}” duas vezes.</translation>
    </message>
    <message>
        <source>It was zipped with a password, or by a method other than Deflate.</source>
        <translation>Foi compactado com senha, ou por um método diferente de Deflate.</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of {limit} MB.</source>
        <translation>Descompactado, passa do limite de {limit} MB.</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} files.</source>
        <translation>Passa do limite de {limit} arquivos.</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} games.</source>
        <translation>Passa do limite de {limit} partidas.</translation>
    </message>
    <message>
        <source>The score file’s times are not in this backup. {cause}</source>
        <translation>Este backup não inclui o conteúdo do arquivo de tempos. {cause}</translation>
    </message>
    <message>
        <source>Choose a score file in Preferences.</source>
        <translation>Escolha um arquivo de tempos em “Preferências”.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n saved game(s) that could not be read.</source>
        <translation>
            <numerusform>Ficou de fora %n partida salva que não pôde ser lida.</numerusform>
            <numerusform>Ficaram de fora %n partidas salvas que não puderam ser lidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n time(s) by other players.</source>
        <translation>
            <numerusform>Ficou de fora %n tempo de outro jogador.</numerusform>
            <numerusform>Ficaram de fora %n tempos de outros jogadores.</numerusform>
        </translation>
    </message>
    <message>
        <source>The data folder “{folder}” cannot be used. {cause}</source>
        <translation>Não foi possível usar a pasta de dados “{folder}”. {cause}</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>All files</source>
        <translation>Todos os arquivos</translation>
    </message>
    <message>
        <source>Mine Hunter backups</source>
        <translation>Backups do Mine Hunter</translation>
    </message>
</context>
<context>
    <name>BestTimes</name>
    <message>
        <source>&amp;Best Times…</source>
        <translation>&amp;Melhores tempos…</translation>
    </message>
    <message>
        <source>Best Times</source>
        <translation>Melhores tempos</translation>
    </message>
</context>
<context>
    <name>BestTimesDialog</name>
    <message>
        <source>Best Times</source>
        <translation>Melhores tempos</translation>
    </message>
    <message>
        <source>Re&amp;cords</source>
        <translation>Re&amp;cordes</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nível</translation>
    </message>
    <message>
        <source>&amp;Top ten</source>
        <translation>&amp;Top 10</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>&amp;Ver replay</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Renomear</translation>
    </message>
    <message>
        <source>Re&amp;move…</source>
        <translation>Re&amp;mover…</translation>
    </message>
    <message>
        <source>Win a game to set the first time.</source>
        <translation>Vença uma partida para registrar o primeiro tempo.</translation>
    </message>
    <message>
        <source>No times to show.</source>
        <translation>Nenhum tempo para mostrar.</translation>
    </message>
    <message>
        <source>Your time: {time}</source>
        <translation>Seu tempo: {time}</translation>
    </message>
    <message>
        <source>A new record</source>
        <translation>Novo recorde</translation>
    </message>
    <message>
        <source>Number {place} in the top ten</source>
        <translation>{place}º lugar no top 10</translation>
    </message>
</context>
<context>
    <name>Blame</name>
    <message>
        <source>The framed flag was wrong, and the numbers could have told you.</source>
        <translation>A bandeira com moldura estava errada, e os números mostravam isso.</translation>
    </message>
    <message>
        <source>The framed flag was a guess, and wrong.</source>
        <translation>A bandeira com moldura foi um chute, e estava errada.</translation>
    </message>
    <message>
        <source>Why the flag was wrong</source>
        <translation>Por que a bandeira estava errada</translation>
    </message>
</context>
<context>
    <name>Boards</name>
    <message>
        <source>Dealing a practice board…</source>
        <translation>Gerando um tabuleiro de prática…</translation>
    </message>
    <message>
        <source>Needs “{technique}”</source>
        <translation>Exige “{technique}”</translation>
    </message>
</context>
<context>
    <name>BoxDialog</name>
    <message>
        <source>Find the Board</source>
        <translation>Localizar o tabuleiro</translation>
    </message>
    <message>
        <source>Drag a box round the board&apos;s squares, or type where its sides are.</source>
        <translation>Arraste um retângulo em volta das casas do tabuleiro, ou digite onde ficam os lados dele.</translation>
    </message>
    <message>
        <source>&amp;Left:</source>
        <translation>&amp;Esquerda:</translation>
    </message>
    <message>
        <source>&amp;Top:</source>
        <translation>&amp;Superior:</translation>
    </message>
    <message>
        <source>&amp;Right:</source>
        <translation>&amp;Direita:</translation>
    </message>
    <message>
        <source>&amp;Bottom:</source>
        <translation>&amp;Inferior:</translation>
    </message>
    <message>
        <source>Read Again</source>
        <translation>Ler de novo</translation>
    </message>
</context>
<context>
    <name>Buttons</name>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>Beat {time} on this {level} board. Paste it into Mine Hunter: {code}</source>
        <translation>Supere {time} neste tabuleiro ({level}). Cole no Mine Hunter: {code}</translation>
    </message>
    <message>
        <source>Try this {level} board. Paste it into Mine Hunter: {code}</source>
        <translation>Tente este tabuleiro ({level}). Cole no Mine Hunter: {code}</translation>
    </message>
    <message>
        <source>The time to beat is {time}.</source>
        <translation>O tempo a superar é {time}.</translation>
    </message>
    <message>
        <source>You beat {time} by {margin}.</source>
        <translation>Você superou o tempo de {time} por {margin}.</translation>
    </message>
    <message>
        <source>You were {margin} slower than {time}.</source>
        <translation>Você ficou a {margin} do tempo de {time}.</translation>
    </message>
    <message>
        <source>You matched {time} exactly.</source>
        <translation>Você igualou o tempo de {time}.</translation>
    </message>
    <message>
        <source>The time to beat was {time}, but an assisted game is not compared.</source>
        <translation>O tempo a superar era {time}, mas partida com ajuda não concorre.</translation>
    </message>
    <message>
        <source>To beat: {time}</source>
        <translation>A superar: {time}</translation>
    </message>
    <message>
        <source>&amp;Challenge a Friend</source>
        <translation>Desafiar um &amp;amigo</translation>
    </message>
</context>
<context>
    <name>Challenges</name>
    <message>
        <source>The board is copied with its time, as a line to send to a friend.</source>
        <translation>Tabuleiro copiado com o tempo, em uma linha para enviar a um amigo.</translation>
    </message>
    <message>
        <source>The board is copied, as a line to send to a friend. Only an unassisted win adds a time.</source>
        <translation>Tabuleiro copiado em uma linha para enviar a um amigo. Só uma vitória sem ajuda inclui o tempo.</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Su&amp;ggest a Next Step</source>
        <translation>&amp;Sugerir o próximo passo</translation>
    </message>
    <message>
        <source>Take the next step</source>
        <translation>Dar o próximo passo</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>Dispensar</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Habilidades</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Play No-Guess</source>
        <translation>Sem chute</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>Des&amp;fazer</translation>
    </message>
    <message>
        <source>Retry</source>
        <comment>the same board</comment>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>&amp;Easy</source>
        <translation>&amp;Fácil</translation>
    </message>
    <message>
        <source>&amp;Beginner</source>
        <translation>&amp;Iniciante</translation>
    </message>
    <message>
        <source>&amp;Intermediate / Medium</source>
        <translation>Intermediário / &amp;Médio</translation>
    </message>
    <message>
        <source>E&amp;xpert / Hard</source>
        <translation>&amp;Especialista / Difícil</translation>
    </message>
    <message>
        <source>The next new game will have an ordinary board.</source>
        <translation>A próxima partida terá um tabuleiro comum.</translation>
    </message>
    <message>
        <source>The next new game will have a no-guess board.</source>
        <translation>A próxima partida terá um tabuleiro sem chute.</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Mover o cursor</translation>
    </message>
    <message>
        <source>Open the square, or Examine a number</source>
        <translation>Abrir a casa ou Explorar um número</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Bandeira</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Interrogação</translation>
    </message>
    <message>
        <source>&amp;Retry This Board</source>
        <translation>&amp;Repetir este tabuleiro</translation>
    </message>
    <message>
        <source>No-Guess Boards</source>
        <translation>Tabuleiros sem chute</translation>
    </message>
    <message>
        <source>Move the cursor to an edge</source>
        <translation>Levar o cursor até uma borda</translation>
    </message>
    <message>
        <source>up</source>
        <translation>para cima</translation>
    </message>
    <message>
        <source>down</source>
        <translation>para baixo</translation>
    </message>
    <message>
        <source>left</source>
        <translation>para a esquerda</translation>
    </message>
    <message>
        <source>right</source>
        <translation>para a direita</translation>
    </message>
    <message>
        <source>Cancel, go back, or leave full screen</source>
        <translation>Cancelar, voltar ou sair da tela cheia</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Sair</translation>
    </message>
    <message>
        <source>{name}  ({size})</source>
        <translation>{name}  ({size})</translation>
    </message>
    <message>
        <source>Cu&amp;stom…</source>
        <translation>Persona&amp;lizado…</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Reduzir</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>Tamanho &amp;normal</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Tela cheia</translation>
    </message>
    <message>
        <source>“{caption}”</source>
        <comment>stands for the key of a command that has none</comment>
        <translation>“{caption}”</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Your first Mine Hunter win at this level.</source>
        <translation>Sua primeira vitória no Mine Hunter neste nível.</translation>
    </message>
    <message numerus="yes">
        <source>You have won %n game(s) at this level.</source>
        <translation>
            <numerusform>Você venceu %n partida neste nível.</numerusform>
            <numerusform>Você venceu %n partidas neste nível.</numerusform>
        </translation>
    </message>
    <message>
        <source>About your usual time.</source>
        <translation>Perto do seu tempo de costume.</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) faster than usual.</source>
        <translation>
            <numerusform>%n segundo a menos que de costume.</numerusform>
            <numerusform>%n segundos a menos que de costume.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) faster than usual.</source>
        <translation>
            <numerusform>%n minuto a menos que de costume.</numerusform>
            <numerusform>%n minutos a menos que de costume.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) slower than usual.</source>
        <translation>
            <numerusform>%n segundo a mais que de costume.</numerusform>
            <numerusform>%n segundos a mais que de costume.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) slower than usual.</source>
        <translation>
            <numerusform>%n minuto a mais que de costume.</numerusform>
            <numerusform>%n minutos a mais que de costume.</numerusform>
        </translation>
    </message>
    <message>
        <source>About as fast as last time.</source>
        <translation>Quase o mesmo tempo da última vez.</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) faster than last time.</source>
        <translation>
            <numerusform>%n segundo a menos que da última vez.</numerusform>
            <numerusform>%n segundos a menos que da última vez.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) faster than last time.</source>
        <translation>
            <numerusform>%n minuto a menos que da última vez.</numerusform>
            <numerusform>%n minutos a menos que da última vez.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) slower than last time.</source>
        <translation>
            <numerusform>%n segundo a mais que da última vez.</numerusform>
            <numerusform>%n segundos a mais que da última vez.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) slower than last time.</source>
        <translation>
            <numerusform>%n minuto a mais que da última vez.</numerusform>
            <numerusform>%n minutos a mais que da última vez.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Context</name>
    <message>
        <source>A file is still being written. Quit again to give it up.</source>
        <translation>Um arquivo ainda está sendo gravado. Saia de novo para desistir dele.</translation>
    </message>
</context>
<context>
    <name>CrashReporter</name>
    <message>
        <source>The details are in {path}</source>
        <translation>Os detalhes estão em {path}</translation>
    </message>
    <message>
        <source>The details could not be written to {path}</source>
        <translation>Não foi possível gravar os detalhes em {path}</translation>
    </message>
    <message>
        <source>Mine Hunter ran into an unexpected error. You can go on playing.</source>
        <translation>Ocorreu um erro inesperado no Mine Hunter. Você pode continuar jogando.</translation>
    </message>
    <message>
        <source>Unexpected Error</source>
        <translation>Erro inesperado</translation>
    </message>
</context>
<context>
    <name>CustomDialog</name>
    <message>
        <source>Custom Board</source>
        <translation>Tabuleiro personalizado</translation>
    </message>
    <message>
        <source>&amp;Height ({least}–{most}):</source>
        <translation>&amp;Altura ({least}–{most}):</translation>
    </message>
    <message>
        <source>&amp;Width ({least}–{most}):</source>
        <translation>&amp;Largura ({least}–{most}):</translation>
    </message>
    <message>
        <source>&amp;Mines:</source>
        <translation>&amp;Minas:</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message numerus="yes">
        <source>At most %n mine(s). Density: {density}</source>
        <translation>
            <numerusform>No máximo %n mina. Densidade: {density}</numerusform>
            <numerusform>No máximo %n minas. Densidade: {density}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Not played yet</source>
        <translation>Ainda não jogado</translation>
    </message>
    <message>
        <source>Tried, but not solved yet</source>
        <translation>Tentado, mas ainda não resolvido</translation>
    </message>
    <message>
        <source>Solved on a later try, so not timed</source>
        <translation>Resolvido em nova tentativa, sem tempo</translation>
    </message>
    <message>
        <source>Solved in {time}</source>
        <translation>Resolvido em {time}</translation>
    </message>
    <message>
        <source>Solved in {time}, assisted</source>
        <translation>Resolvido em {time}, com ajuda</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <comment>the length of a streak</comment>
        <translation>
            <numerusform>%n dia</numerusform>
            <numerusform>%n dias</numerusform>
        </translation>
    </message>
    <message>
        <source>{level} today, the same for everyone</source>
        <translation>Hoje, {level}, igual para todos</translation>
    </message>
    <message>
        <source>Daily board solved.</source>
        <translation>Tabuleiro do dia resolvido.</translation>
    </message>
    <message>
        <source>Solved. Only your first try gives the day&apos;s time.</source>
        <translation>Resolvido. Só a primeira tentativa dá o tempo do dia.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s).</source>
        <translation>
            <numerusform>Sequência: %n dia.</numerusform>
            <numerusform>Sequência: %n dias.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is a new board tomorrow.</source>
        <translation>Amanhã tem tabuleiro novo.</translation>
    </message>
    <message>
        <source>Mine Hunter daily {day}: solved</source>
        <translation>Mine Hunter do dia {day}: resolvido</translation>
    </message>
    <message>
        <source>Mine Hunter daily {day}: solved in {time}, assisted</source>
        <translation>Mine Hunter do dia {day}: resolvido em {time}, com ajuda</translation>
    </message>
    <message>
        <source>Mine Hunter daily {day}: solved in {time}</source>
        <translation>Mine Hunter do dia {day}: resolvido em {time}</translation>
    </message>
    <message numerus="yes">
        <source>streak: %n day(s)</source>
        <translation>
            <numerusform>sequência: %n dia</numerusform>
            <numerusform>sequência: %n dias</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Daily Board</source>
        <translation>Tabuleiro do &amp;dia</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendário</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>Close Daily</source>
        <comment>goes back to the ordinary game</comment>
        <translation>Fechar tabuleiro</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Do dia</translation>
    </message>
    <message>
        <source>It needs no guess. Only your first try is timed.</source>
        <translation>Não exige chute. Só a primeira tentativa é cronometrada.</translation>
    </message>
    <message>
        <source>Daily Board</source>
        <translation>Tabuleiro do dia</translation>
    </message>
    <message>
        <source>Daily board, {day}</source>
        <translation>Tabuleiro do dia, {day}</translation>
    </message>
    <message>
        <source>{level} · Hardest step: {technique}</source>
        <translation>{level} · Passo mais difícil: {technique}</translation>
    </message>
    <message>
        <source>Dealing the daily board…</source>
        <translation>Gerando o tabuleiro do dia…</translation>
    </message>
</context>
<context>
    <name>DailyController</name>
    <message>
        <source>Copied. It tells nothing of the board.</source>
        <translation>Copiado. O texto não revela nada do tabuleiro.</translation>
    </message>
</context>
<context>
    <name>DailyPage</name>
    <message>
        <source>Everyone gets the same board. Only your first try is timed, and you can make up a missed day.</source>
        <translation>O tabuleiro é o mesmo para todos. Só a primeira tentativa é cronometrada, e você pode recuperar um dia perdido.</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Sequência atual</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Maior sequência</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mês anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Próximo mês</translation>
    </message>
    <message>
        <source>Today, {date}. {state}</source>
        <translation>Hoje, {date}. {state}</translation>
    </message>
    <message>
        <source>{date}. {state}</source>
        <translation>{date}. {state}</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <comment>a board that has been tried</comment>
        <translation>&amp;Abrir</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jogar</translation>
    </message>
    <message>
        <source>&amp;Copy Result</source>
        <translation>&amp;Copiar resultado</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{month} de {year}</translation>
    </message>
    <message>
        <source>Showing {month}</source>
        <translation>Mostrando {month}</translation>
    </message>
    <message>
        <source>&amp;Copied</source>
        <translation>&amp;Copiado</translation>
    </message>
</context>
<context>
    <name>Dashboard</name>
    <message>
        <source>Unmarked</source>
        <translation>Restantes</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>The number of mines, minus your flags</source>
        <translation>O número de minas, menos as suas bandeiras</translation>
    </message>
</context>
<context>
    <name>Deal</name>
    <message numerus="yes">
        <source>No board of {rows}×{columns} with %n mine(s) that needs no guess was found in a few seconds. Try fewer mines, or another first square.</source>
        <translation>
            <numerusform>Em alguns segundos de busca, não surgiu nenhum tabuleiro sem chute de {rows}×{columns} com %n mina. Tente menos minas ou comece por outra casa.</numerusform>
            <numerusform>Em alguns segundos de busca, não surgiu nenhum tabuleiro sem chute de {rows}×{columns} com %n minas. Tente menos minas ou comece por outra casa.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n mine(s) there is no room for a blank at the first square, so the next move would be a guess. Try fewer mines, or start in a corner.</source>
        <translation>
            <numerusform>Com %n mina, não há espaço para a primeira casa ser vazia, e a jogada seguinte seria um chute. Tente menos minas ou comece por um canto.</numerusform>
            <numerusform>Com %n minas, não há espaço para a primeira casa ser vazia, e a jogada seguinte seria um chute. Tente menos minas ou comece por um canto.</numerusform>
        </translation>
    </message>
    <message>
        <source>On two rows, an odd number of mines always forces a guess: some column holds just one, and no number can tell its row. Try {fewer} or {more} mines.</source>
        <translation>Com duas linhas, um número ímpar de minas sempre obriga a chutar: alguma coluna fica com uma só, e nenhum número revela em qual linha. Tente {fewer} ou {more} minas.</translation>
    </message>
    <message numerus="yes">
        <source>No board of {rows}×{columns} with %n mine(s) that needs “{technique}” was found. Try another level.</source>
        <translation>
            <numerusform>Não surgiu nenhum tabuleiro de {rows}×{columns} com %n mina que exija “{technique}”. Tente outro nível.</numerusform>
            <numerusform>Não surgiu nenhum tabuleiro de {rows}×{columns} com %n minas que exija “{technique}”. Tente outro nível.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Diagnosis</name>
    <message numerus="yes">
        <source>The coach needs %n more game(s) to tell what to practise.</source>
        <translation>
            <numerusform>O treinador precisa de mais %n partida para dizer o que treinar.</numerusform>
            <numerusform>O treinador precisa de mais %n partidas para dizer o que treinar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No skill stands out as weak in your last %n game(s).</source>
        <translation>
            <numerusform>Nenhum ponto fraco se destaca na sua última partida.</numerusform>
            <numerusform>Nenhum ponto fraco se destaca nas suas últimas %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Guessing costs you {seconds} s a game.</source>
        <translation>Chutar custa a você {seconds}&#xa0;s por partida.</translation>
    </message>
    <message>
        <source>Finding the next move costs you {seconds} s a game.</source>
        <translation>Achar a próxima jogada custa a você {seconds}&#xa0;s por partida.</translation>
    </message>
    <message>
        <source>Wasted clicks cost you {seconds} s a game.</source>
        <translation>Cliques desperdiçados custam a você {seconds}&#xa0;s por partida.</translation>
    </message>
    <message>
        <source>“{skill}” costs you {seconds} s a game.</source>
        <translation>“{skill}” custa a você {seconds}&#xa0;s por partida.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped as damaged or too complex: %n game(s).</source>
        <translation>
            <numerusform>%n partida ignorada, por estar danificada ou ser complexa demais.</numerusform>
            <numerusform>%n partidas ignoradas, por estarem danificadas ou serem complexas demais.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You wasted %n click(s).</source>
        <translation>
            <numerusform>Você desperdiçou %n clique.</numerusform>
            <numerusform>Você desperdiçou %n cliques.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You met it %n time(s). Mistakes: {mistakes}.</source>
        <translation>
            <numerusform>Apareceu %n vez. Erros: {mistakes}.</numerusform>
            <numerusform>Apareceu %n vezes. Erros: {mistakes}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You paused %n time(s) before an easy move.</source>
        <translation>
            <numerusform>Você hesitou %n vez antes de uma jogada fácil.</numerusform>
            <numerusform>Você hesitou %n vezes antes de uma jogada fácil.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You met it %n time(s), with no mistake.</source>
        <translation>
            <numerusform>Apareceu %n vez, sem nenhum erro.</numerusform>
            <numerusform>Apareceu %n vezes, sem nenhum erro.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You met it %n time(s). Poor or early guesses: {mistakes}.</source>
        <translation>
            <numerusform>Apareceu %n vez. Chutes ruins ou precoces: {mistakes}.</numerusform>
            <numerusform>Apareceu %n vezes. Chutes ruins ou precoces: {mistakes}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Play an ordinary board instead? It may need a guess.</source>
        <translation>Quer jogar um tabuleiro comum? Talvez seja preciso chutar.</translation>
    </message>
    <message>
        <source>Play an Ordinary Board</source>
        <translation>Jogar um tabuleiro comum</translation>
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
        <translation>Exibição</translation>
    </message>
    <message>
        <source>&amp;Animate the board</source>
        <translation>&amp;Animar o tabuleiro</translation>
    </message>
    <message>
        <source>&amp;Hide the clock until the game ends</source>
        <translation>Ocultar o &amp;relógio até o fim da partida</translation>
    </message>
    <message>
        <source>&amp;Dim finished numbers</source>
        <translation>&amp;Esmaecer os números completos</translation>
    </message>
</context>
<context>
    <name>Drill</name>
    <message>
        <source>Solve as many as you can in a minute. The clock starts with your first move.</source>
        <translation>Resolva quantos puder em um minuto. O relógio começa na sua primeira jogada.</translation>
    </message>
    <message>
        <source>A click that does nothing is a miss.</source>
        <translation>Clique sem efeito conta como erro.</translation>
    </message>
    <message>
        <source>Close Drill</source>
        <translation>Fechar treino</translation>
    </message>
    <message>
        <source>Mixed Drill</source>
        <translation>Treino misto</translation>
    </message>
    <message numerus="yes">
        <source>{drill} · %n solved</source>
        <comment>puzzles</comment>
        <translation>
            <numerusform>{drill} · resolvidos: %n</numerusform>
            <numerusform>{drill} · resolvidos: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Drill</source>
        <comment>a minute of puzzles</comment>
        <translation>Treino</translation>
    </message>
    <message numerus="yes">
        <source>Time is up: %n solved, {missed} missed</source>
        <comment>puzzles</comment>
        <translation>
            <numerusform>Fim do tempo. Resolvidos: %n, erros: {missed}</numerusform>
            <numerusform>Fim do tempo. Resolvidos: %n, erros: {missed}</numerusform>
        </translation>
    </message>
    <message>
        <source>Again</source>
        <comment>another drill</comment>
        <translation>De novo</translation>
    </message>
    <message>
        <source>That click did nothing</source>
        <translation>Esse clique não fez nada</translation>
    </message>
    <message>
        <source>That is the score to beat next time.</source>
        <translation>Essa é a marca a bater na próxima vez.</translation>
    </message>
    <message>
        <source>A new best: it was {best}.</source>
        <translation>Novo recorde: o anterior era {best}.</translation>
    </message>
    <message>
        <source>Your best is {best}.</source>
        <translation>Seu recorde é {best}.</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>1-2-1 is a 1-2 from each side. The mines are next to the 1s, and the square between them is safe.</source>
        <translation>O 1-2-1 é um 1-2 de cada lado. As minas ficam junto aos números 1, e a casa entre elas é segura.</translation>
    </message>
    <message>
        <source>1-2-2-1 is also a 1-2 from each side. Here the mines are next to the 2s.</source>
        <translation>O 1-2-2-1 também é um 1-2 de cada lado. Aqui as minas ficam junto aos números 2.</translation>
    </message>
    <message>
        <source>Guess only when no square on the whole board is safe. The one exception is a true 50/50, which no later move can decide. This board has one.</source>
        <translation>Só chute quando nenhuma casa do tabuleiro for segura. A única exceção é um 50/50 de verdade, que nenhuma jogada futura pode decidir. Este tabuleiro tem um.</translation>
    </message>
    <message>
        <source>When you must guess, count. Here two pairs of squares hold one mine each, a risk of 50%. Unmarked, above the board, tells how many mines that leaves for all the rest.</source>
        <translation>Quando tiver de chutar, conte. Aqui, dois pares de casas têm uma mina cada, um risco de 50%. “Restantes”, acima do tabuleiro, revela quantas minas sobram para as outras.</translation>
    </message>
    <message>
        <source>Beside the numbers, try each way in which the mines could lie. The square that is a mine in the fewest is the safest.</source>
        <translation>Junto aos números, teste cada disposição possível das minas. A casa que tem mina em menos delas é a mais segura.</translation>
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
        <translation>O mínimo de cliques esquerdos para limpar este tabuleiro: os já feitos e o total.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>From the first square opened.</source>
        <translation>Desde a primeira casa aberta.</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>Tempo estimado</translation>
    </message>
    <message>
        <source>How long the whole board would take at this speed.</source>
        <translation>Quanto o tabuleiro inteiro levaria neste ritmo.</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Speed: the 3BV done for each second.</source>
        <translation>Velocidade: o 3BV feito por segundo.</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Cliques esquerdos</translation>
    </message>
    <message>
        <source>Clicks to open a square, with those that opened nothing or missed the board.</source>
        <translation>Cliques para abrir casas, mesmo os que não abriram nada ou caíram fora do tabuleiro.</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Cliques direitos</translation>
    </message>
    <message>
        <source>Clicks to set or remove a mark. They do not count if all are undone before the start.</source>
        <translation>Cliques para pôr ou tirar marcas. Não contam se todas foram tiradas antes do início.</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Cliques duplos</translation>
    </message>
    <message>
        <source>Examine: clicks to open the squares around a number, whether or not they did.</source>
        <translation>Explorar: cliques para abrir as casas em volta de um número, com ou sem efeito.</translation>
    </message>
    <message>
        <source>Efficiency (IOE)</source>
        <translation>Eficiência (IOE)</translation>
    </message>
    <message>
        <source>The 3BV done for each click. Chords can lift it over 100%.</source>
        <translation>O 3BV feito por clique. Com cliques duplos, pode passar de 100%.</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>Precisão</translation>
    </message>
    <message>
        <source>The share of clicks that were effective: they opened something, or flagged a new mine.</source>
        <translation>A parcela de cliques úteis: os que abriram algo ou marcaram uma mina nova.</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Rendimento</translation>
    </message>
    <message>
        <source>The 3BV done for each effective click: the efficiency with no click wasted.</source>
        <translation>O 3BV feito por clique útil: a eficiência sem nenhum clique desperdiçado.</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Aberturas</translation>
    </message>
    <message>
        <source>The board&apos;s areas of blank squares. One click opens each.</source>
        <translation>As áreas de casas vazias do tabuleiro. Cada uma se abre com um clique.</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Ilhas</translation>
    </message>
    <message>
        <source>The board&apos;s groups of numbers that touch no blank square.</source>
        <translation>Os grupos de números que não tocam nenhuma casa vazia.</translation>
    </message>
    <message>
        <source>ZiNi</source>
        <translation>ZiNi</translation>
    </message>
    <message>
        <source>About how few clicks clear this board with flags and chords, by the greedy method.</source>
        <translation>O mínimo aproximado de cliques, com bandeiras e cliques duplos, pelo método guloso.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Trajeto</translation>
    </message>
    <message>
        <source>How far the mouse moved over the board, in pixels, of which a square has 16.</source>
        <translation>Quanto o mouse andou sobre o tabuleiro, em pixels. Uma casa tem 16.</translation>
    </message>
    <message>
        <source>‹ &amp;All Levels</source>
        <translation>‹ &amp;Todos os níveis</translation>
    </message>
    <message>
        <source>Back to all levels</source>
        <translation>Voltar a todos os níveis</translation>
    </message>
    <message>
        <source>Count ass&amp;isted games</source>
        <translation>Contar partidas com a&amp;juda</translation>
    </message>
    <message>
        <source>Played here</source>
        <translation>Jogadas aqui</translation>
    </message>
    <message>
        <source>Imported replays</source>
        <translation>Replays importados</translation>
    </message>
    <message>
        <source>&amp;No-flag games only</source>
        <translation>Só sem &amp;bandeiras</translation>
    </message>
    <message>
        <source>Games in which no mine was ever flagged.</source>
        <translation>Partidas em que nenhuma mina foi marcada.</translation>
    </message>
    <message>
        <source>S&amp;how:</source>
        <translation>&amp;Mostrar:</translation>
    </message>
    <message>
        <source>&amp;Games:</source>
        <translation>&amp;Partidas:</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Todos os níveis</translation>
    </message>
</context>
<context>
    <name>FiguresPanel</name>
    <message>
        <source>Speed Figures</source>
        <translation>Dados de velocidade</translation>
    </message>
    <message>
        <source>Shown after the game</source>
        <translation>Aparecem após a partida</translation>
    </message>
    <message>
        <source>none</source>
        <comment>a figure that is missing</comment>
        <translation>sem valor</translation>
    </message>
    <message>
        <source>{done} / {all}</source>
        <translation>{done} / {all}</translation>
    </message>
    <message>
        <source>{done} of {all}</source>
        <translation>{done} de {all}</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>All files</source>
        <translation>Todos os arquivos</translation>
    </message>
    <message>
        <source>Replays, boards and screenshots</source>
        <translation>Replays, tabuleiros e capturas de tela</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Choose the Folder of Your Replays</source>
        <translation>Escolha a pasta dos seus replays</translation>
    </message>
    <message>
        <source>Mine Hunter replay</source>
        <translation>Replay do Mine Hunter</translation>
    </message>
    <message>
        <source>EVF, for replay viewers</source>
        <translation>EVF, para visualizadores de replay</translation>
    </message>
    <message>
        <source>RAWVF, as text</source>
        <translation>RAWVF, em texto</translation>
    </message>
    <message>
        <source>The board alone</source>
        <translation>Só o tabuleiro</translation>
    </message>
    <message>
        <source>Save Replay or Board</source>
        <translation>Salvar replay ou tabuleiro</translation>
    </message>
    <message numerus="yes">
        <source>This is the first of %n board(s).</source>
        <translation>
            <numerusform>Este é o primeiro de %n tabuleiro.</numerusform>
            <numerusform>Este é o primeiro de %n tabuleiros.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved “{file}”.</source>
        <translation>“{file}” foi salvo.</translation>
    </message>
</context>
<context>
    <name>FileWriter</name>
    <message>
        <source>Stopped. Nothing was changed.</source>
        <translation>Interrompido. Nada foi alterado.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>That is not the name of a file.</source>
        <translation>Isso não é um nome de arquivo.</translation>
    </message>
    <message>
        <source>It is not a regular file.</source>
        <translation>Não é um arquivo comum.</translation>
    </message>
    <message>
        <source>“{file}” cannot be written. {cause}</source>
        <translation>Não foi possível gravar “{file}”. {cause}</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>O disco está cheio.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>O arquivo ou a pasta não existe.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>O arquivo ou a pasta dele é somente leitura.</translation>
    </message>
    <message>
        <source>It is in use: another program has it open.</source>
        <translation>Está em uso: foi aberto por outro programa.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>É uma pasta.</translation>
    </message>
    <message>
        <source>It is in use: another program has locked it.</source>
        <translation>Está em uso: foi bloqueado por outro programa.</translation>
    </message>
    <message>
        <source>Its disk cannot lock files.</source>
        <translation>O disco não permite bloquear arquivos.</translation>
    </message>
    <message>
        <source>{reason}.</source>
        <comment>the system&apos;s words for an error</comment>
        <translation>{reason}.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Está vazio.</translation>
    </message>
    <message>
        <source>It is over the limit of {size} MB.</source>
        <translation>Passa do limite de {size} MB.</translation>
    </message>
    <message>
        <source>It is not a replay ({replays}) or a board (.mbf, .abf, .board, hex, a link, or rows of * and .).</source>
        <translation>Não é um replay ({replays}) nem um tabuleiro (.mbf, .abf, .board, hexadecimal, link ou linhas de * e .).</translation>
    </message>
    <message>
        <source>A position is rows of dots, F and numbers. A board is a challenge&apos;s line, rows of * with dots or numbers, .board text, a PTTACG link, or an .mbf file in hex.</source>
        <translation>Uma posição são linhas de pontos, F e números. Um tabuleiro é uma linha de “Desafiar um amigo”, linhas de * com pontos ou números, texto .board, um link PTTACG ou um .mbf em hexadecimal.</translation>
    </message>
    <message>
        <source>The formats that can be written are {formats}.</source>
        <translation>É possível gravar nestes formatos: {formats}.</translation>
    </message>
    <message>
        <source>A board has no moves, so it can be written only as .mbf.</source>
        <translation>Um tabuleiro não tem jogadas, por isso só pode ser gravado como .mbf.</translation>
    </message>
    <message>
        <source>It could not have been opened again. {cause}</source>
        <translation>Não seria possível abri-lo depois. {cause}</translation>
    </message>
    <message>
        <source>“{file}” cannot be opened. {cause}</source>
        <translation>Não foi possível abrir “{file}”. {cause}</translation>
    </message>
    <message>
        <source>The pasted text cannot be opened. {cause}</source>
        <translation>Não foi possível abrir o texto colado. {cause}</translation>
    </message>
    <message>
        <source>“{file}” was not written. {cause}</source>
        <translation>“{file}” não foi gravado. {cause}</translation>
    </message>
    <message>
        <source>It is a {program} replay ({extension}), a format that is not read yet.</source>
        <translation>É um replay do {program} ({extension}), formato que o jogo ainda não lê.</translation>
    </message>
    <message>
        <source>It has no [real] section, so it does not say where the mines are.</source>
        <translation>Não tem a seção [real], por isso não diz onde estão as minas.</translation>
    </message>
    <message>
        <source>It stops at the game’s first ending, since that format cannot hold Undo.</source>
        <translation>Vai só até o primeiro resultado da partida, pois esse formato não registra “Desfazer”.</translation>
    </message>
    <message>
        <source>Its question marks are left out.</source>
        <translation>As interrogações ficam de fora.</translation>
    </message>
    <message>
        <source>Each flag that a number placed is written as a click of its own.</source>
        <translation>Cada bandeira posta ao Explorar um número é gravada como um clique à parte.</translation>
    </message>
    <message>
        <source>That format cannot hold a move that Undo took back, but .mhreplay can.</source>
        <translation>Esse formato não guarda jogadas desfeitas, mas o .mhreplay guarda.</translation>
    </message>
    <message>
        <source>No square was opened, so there is no game to write.</source>
        <translation>Nenhuma casa foi aberta, então não há partida para gravar.</translation>
    </message>
    <message>
        <source>That format cannot hold a game of over ten days, but .mhreplay can.</source>
        <translation>Esse formato não guarda partidas de mais de dez dias, mas o .mhreplay guarda.</translation>
    </message>
    <message>
        <source>Line {line} is not a whole board in JSON.</source>
        <translation>A linha {line} não é um tabuleiro completo em JSON.</translation>
    </message>
    <message>
        <source>“{word}”, after byte {number}, is not a pair of hex digits.</source>
        <translation>“{word}”, após o byte {number}, não é um par de dígitos hexadecimais.</translation>
    </message>
    <message numerus="yes">
        <source>It is cut off, or is no board: it lists {listed} of %n mine(s).</source>
        <translation>
            <numerusform>Está incompleto ou não é um tabuleiro: lista {listed} de %n mina.</numerusform>
            <numerusform>Está incompleto ou não é um tabuleiro: lista {listed} de %n minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It goes on after its %n mine(s), so it is no board.</source>
        <translation>
            <numerusform>Há mais dados depois de %n mina, então não é um tabuleiro.</numerusform>
            <numerusform>Há mais dados depois das %n minas, então não é um tabuleiro.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its game was never started, so it has no board.</source>
        <translation>A partida nunca começou, por isso não há tabuleiro.</translation>
    </message>
    <message>
        <source>It is damaged: its moves go back in time.</source>
        <translation>Está danificado: as jogadas voltam no tempo.</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} squares taken back by Undo.</source>
        <translation>Passa do limite de {limit} casas revertidas com “Desfazer”.</translation>
    </message>
    <message>
        <source>It was played in the mode “{mode}”, whose rules are not this game’s.</source>
        <translation>A partida foi jogada no modo “{mode}”, cujas regras não são as deste jogo.</translation>
    </message>
    <message>
        <source>Its clicks do not lead to the result that it records.</source>
        <translation>Os cliques não levam ao resultado registrado.</translation>
    </message>
    <message>
        <source>It is too long for a board, which has up to {limit} squares a side.</source>
        <translation>É longo demais para um tabuleiro, que tem até {limit} casas de lado.</translation>
    </message>
    <message>
        <source>Its board is {rows}×{columns}; boards go from 1 to {limit} squares a side.</source>
        <translation>O tabuleiro é de {rows}×{columns}, mas cada lado deve ter de 1 a {limit} casas.</translation>
    </message>
    <message>
        <source>It gives its number of rows as {stated}, but it has {found}.</source>
        <translation>O número de linhas informado é {stated}, mas há {found}.</translation>
    </message>
    <message>
        <source>It gives its number of columns as {stated}, but it has {found}.</source>
        <translation>O número de colunas informado é {stated}, mas há {found}.</translation>
    </message>
    <message>
        <source>It gives its number of mines as {stated}, but it has {found}.</source>
        <translation>O número de minas informado é {stated}, mas há {found}.</translation>
    </message>
    <message>
        <source>Its mine at row {row}, column {column} (from 0) is off the board.</source>
        <translation>A mina da linha {row}, coluna {column} (contando do 0) fica fora do tabuleiro.</translation>
    </message>
    <message>
        <source>It has two mines at row {row}, column {column} (from 0).</source>
        <translation>Há duas minas na linha {row}, coluna {column} (contando do 0).</translation>
    </message>
    <message>
        <source>A board needs at least one mine and one safe square.</source>
        <translation>Um tabuleiro precisa de pelo menos uma mina e uma casa segura.</translation>
    </message>
    <message>
        <source>Line {line} has {symbol} at character {character}, but a square is 0-8 or - if open, or . F or ? if covered.</source>
        <translation>A linha {line} tem {symbol} no caractere {character}, mas uma casa é 0-8 ou - se aberta, e . F ou ? se fechada.</translation>
    </message>
    <message>
        <source>Line {line} should give the mines as a whole number, as in “Mines: 40”.</source>
        <translation>A linha {line} deve dar as minas como número inteiro, como em “Mines: 40”.</translation>
    </message>
    <message>
        <source>Line {line} should list cut edges from: top, bottom, left, right.</source>
        <translation>A linha {line} deve listar as bordas cortadas com: top, bottom, left, right.</translation>
    </message>
    <message>
        <source>Line {line} should list flags by row and column from 0, as in “Supposed: 2,3”.</source>
        <translation>A linha {line} deve listar bandeiras por linha e coluna (contando do 0), como em “Supposed: 2,3”.</translation>
    </message>
    <message>
        <source>It is not text in UTF-8 or UTF-16.</source>
        <translation>Não é texto em UTF-8 nem em UTF-16.</translation>
    </message>
    <message numerus="yes">
        <source>Line {line} has %n square(s), but the first row has {width}.</source>
        <translation>
            <numerusform>A linha {line} tem %n casa, mas a primeira linha do tabuleiro tem {width}.</numerusform>
            <numerusform>A linha {line} tem %n casas, mas a primeira linha do tabuleiro tem {width}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The link’s size, “b={size}”, is not 1, 2, 3, or a width and a height.</source>
        <translation>O tamanho no link, “b={size}”, não é 1, 2, 3 nem uma largura e uma altura.</translation>
    </message>
    <message>
        <source>The link’s mines, after “m=”, should be {count} of the characters 0 to 9 and a to v.</source>
        <translation>As minas do link, após “m=”, devem ser {count} caracteres de 0 a 9 e de a a v.</translation>
    </message>
    <message>
        <source>The board’s code was cut short: after “m=” it has {found} characters of {count}.</source>
        <translation>O código do tabuleiro está incompleto: após “m=” há {found} de {count} caracteres.</translation>
    </message>
    <message>
        <source>It has no board, which is rows of 0 and *.</source>
        <translation>Não contém um tabuleiro, que são linhas de 0 e *.</translation>
    </message>
    <message>
        <source>Its “{key}” is not a whole number.</source>
        <translation>O valor de “{key}” não é um número inteiro.</translation>
    </message>
    <message>
        <source>It is cut off before its end.</source>
        <translation>O arquivo está incompleto.</translation>
    </message>
    <message>
        <source>It is damaged at line {line}.</source>
        <translation>Está danificado na linha {line}.</translation>
    </message>
    <message>
        <source>It is a replay, not a game in progress.</source>
        <translation>É um replay, não uma partida em andamento.</translation>
    </message>
    <message>
        <source>It is from a newer version of Mine Hunter.</source>
        <translation>É de uma versão mais nova do Mine Hunter.</translation>
    </message>
    <message>
        <source>Its first line is not that of a Mine Hunter game.</source>
        <translation>A primeira linha não é a de uma partida do Mine Hunter.</translation>
    </message>
    <message>
        <source>It opens squares but holds no mines.</source>
        <translation>Abre casas, mas não contém minas.</translation>
    </message>
    <message>
        <source>It is damaged, or is not in the {format} format.</source>
        <translation>Está danificado ou não está no formato {format}.</translation>
    </message>
    <message>
        <source>It is in version {version} of the {format} format, which is not read yet.</source>
        <translation>Está na versão {version} do formato {format}, que o jogo ainda não lê.</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} moves.</source>
        <translation>Passa do limite de {limit} jogadas.</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} events.</source>
        <translation>Passa do limite de {limit} eventos.</translation>
    </message>
    <message>
        <source>Square {place} of line {line} shows {said}, but its mines make it {number}.</source>
        <translation>A casa {place} da linha {line} é um {said}, mas pelas minas seria um {number}.</translation>
    </message>
    <message numerus="yes">
        <source>The heading at line {line} is for %n row(s), not {rows}.</source>
        <translation>
            <numerusform>O cabeçalho da linha {line} indica %n linha, e não {rows}.</numerusform>
            <numerusform>O cabeçalho da linha {line} indica %n linhas, e não {rows}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line {line} has {symbol}, but a square is * for a mine, or else . or its number.</source>
        <translation>A linha {line} tem {symbol}, mas uma casa deve ser *, se for mina, ou então . ou o seu número.</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <translation>{file}: {cause}</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Pas&amp;te Board, Position or Screenshot</source>
        <translation>&amp;Colar tabuleiro, posição ou captura</translation>
    </message>
    <message>
        <source>S&amp;ave Replay or Board…</source>
        <translation>Salvar &amp;replay ou tabuleiro…</translation>
    </message>
    <message>
        <source>&amp;Import My Replays…</source>
        <translation>&amp;Importar meus replays…</translation>
    </message>
</context>
<context>
    <name>FirstSteps</name>
    <message>
        <source>Open every square that has no mine</source>
        <translation>Abra todas as casas sem mina</translation>
    </message>
    <message>
        <source>A number counts mines</source>
        <translation>Os números contam minas</translation>
    </message>
    <message>
        <source>A square touches up to eight others, corners included. The circled 1 says that exactly one of its eight is a mine. A blank touches none, so its neighbours opened by themselves.</source>
        <translation>Uma casa toca até oito outras, contando as diagonais. O 1 circulado diz que exatamente uma das oito é mina. Uma casa vazia não toca minas, por isso as vizinhas se abriram sozinhas.</translation>
    </message>
    <message>
        <source>Find a mine</source>
        <translation>Ache uma mina</translation>
    </message>
    <message>
        <source>Find a safe square</source>
        <translation>Ache uma casa segura</translation>
    </message>
    <message>
        <source>This 1 touches your flag, so it has its one mine. Its other covered square is safe.</source>
        <translation>Este 1 toca a sua bandeira, então já tem a mina dele. A outra casa fechada que ele toca é segura.</translation>
    </message>
    <message>
        <source>Find two mines</source>
        <translation>Ache duas minas</translation>
    </message>
    <message>
        <source>The circled 2 touches only two covered squares, so flag both. Unmarked, above the board, counts the mines that have no flag yet.</source>
        <translation>O 2 circulado toca só duas casas fechadas: marque as duas. “Restantes”, acima do tabuleiro, conta as minas ainda sem bandeira.</translation>
    </message>
    <message>
        <source>Examine a number</source>
        <translation>Explore um número</translation>
    </message>
    <message>
        <source>This 2 has both its flags, so its other squares are safe. Opening them at once is called Examine.</source>
        <translation>Este 2 já tem as duas bandeiras, então as outras casas dele são seguras. Abrir todas de uma vez se chama Explorar.</translation>
    </message>
    <message>
        <source>Finish the board</source>
        <translation>Termine o tabuleiro</translation>
    </message>
    <message>
        <source>Go on in the same way: flag what must be a mine, and open what must be safe. If you are stuck, choose Hint.</source>
        <translation>Continue assim: marque o que só pode ser mina e abra o que só pode ser seguro. Se empacar, escolha “Dica”.</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Você venceu</translation>
    </message>
    <message>
        <source>Only one square around the circled 1 is still covered, so that must be its mine. Put a flag on it, as a reminder. Flagging it again takes the flag off.</source>
        <translation>Só resta uma casa fechada em volta do 1 circulado, então a mina dele está ali. Ponha nela uma bandeira, como lembrete. Marcar de novo tira a bandeira.</translation>
    </message>
    <message>
        <source>That is the whole game. Now and then nothing is certain, and you must guess. Play a real game now, or go on to the next lesson.</source>
        <translation>O jogo é só isso. Às vezes nada é certo, e é preciso chutar. Jogue agora uma partida de verdade ou vá para a próxima lição.</translation>
    </message>
    <message>
        <source>Seven mines are hidden on this board. Begin at the start sign: that square is safe.</source>
        <translation>Há sete minas escondidas neste tabuleiro. Comece pelo sinal de início: essa casa é segura.</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>Primeiros passos</translation>
    </message>
    <message>
        <source>First Steps · {step} of {steps}</source>
        <translation>Primeiros passos · {step} de {steps}</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Not that square yet</source>
        <translation>Essa casa ainda não</translation>
    </message>
    <message>
        <source>That is a mine: opening it would lose a game</source>
        <translation>Aí tem mina: numa partida, você perderia</translation>
    </message>
    <message>
        <source>That square has no mine, so it needs no flag</source>
        <translation>Essa casa não tem mina: dispensa bandeira</translation>
    </message>
    <message>
        <source>This time, Examine the 2 instead</source>
        <translation>Desta vez, use Explorar no 2</translation>
    </message>
</context>
<context>
    <name>FlagMode</name>
    <message>
        <source>Flag mode is on: a click or a tap flags, and a long press opens.</source>
        <translation>Modo bandeira ativado: um clique ou toque marca, e um toque longo abre.</translation>
    </message>
    <message>
        <source>Flag mode is off.</source>
        <translation>Modo bandeira desativado.</translation>
    </message>
    <message>
        <source>Fla&amp;g Mode</source>
        <translation>Modo &amp;bandeira</translation>
    </message>
</context>
<context>
    <name>Foreground</name>
    <message>
        <source>Opening…</source>
        <translation>Abrindo…</translation>
    </message>
</context>
<context>
    <name>GameKeeper</name>
    <message>
        <source>{reason} You can play on, but your games may not be kept.</source>
        <translation>{reason} Você pode continuar jogando, mas talvez as partidas não fiquem salvas.</translation>
    </message>
</context>
<context>
    <name>GameList</name>
    <message>
        <source>Won</source>
        <translation>Vitória</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Abandono</translation>
    </message>
    <message>
        <source>{solved} of {all}</source>
        <translation>{solved} de {all}</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nível</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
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
        <translation>Eficiência</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Enter opens the replay. Space sorts by the current column.</source>
        <translation>Enter abre o replay. Espaço ordena pela coluna atual.</translation>
    </message>
</context>
<context>
    <name>GameStatus</name>
    <message>
        <source>Tap the board to continue.</source>
        <translation>Toque no tabuleiro para continuar.</translation>
    </message>
    <message>
        <source>Dealing a board that needs no guess…</source>
        <translation>Gerando um tabuleiro sem chute…</translation>
    </message>
    <message>
        <source>Choose Continue, or press {key}.</source>
        <translation>Escolha “Continuar” ou tecle {key}.</translation>
    </message>
    <message>
        <source>Click the board or press {key} to continue.</source>
        <translation>Clique no tabuleiro ou tecle {key} para continuar.</translation>
    </message>
    <message>
        <source>Press {key} to continue.</source>
        <translation>Tecle {key} para continuar.</translation>
    </message>
    <message>
        <source>Statistics counts your win before the Undo.</source>
        <translation>Nas estatísticas vale sua vitória de antes de desfazer.</translation>
    </message>
    <message>
        <source>Statistics still counts it as a loss.</source>
        <translation>Nas estatísticas, ainda conta como derrota.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausado</translation>
    </message>
    <message>
        <source>Cleared with Undo in {time}</source>
        <translation>Concluído com “Desfazer” em {time}</translation>
    </message>
    <message>
        <source>You won in {time}</source>
        <translation>Você venceu em {time}</translation>
    </message>
    <message>
        <source>Your first click opens the square with the start sign, which is safe.</source>
        <translation>Seu primeiro clique abre a casa do sinal de início, que é segura.</translation>
    </message>
    <message>
        <source>Your other game is kept. {key} goes back to it.</source>
        <translation>Sua outra partida está guardada. {key} volta para ela.</translation>
    </message>
    <message>
        <source>This board&apos;s mines are fixed, so even the first square may be one.</source>
        <translation>As minas deste tabuleiro são fixas: até a primeira casa pode ter uma.</translation>
    </message>
    <message>
        <source>The daily board is kept as you left it.</source>
        <translation>O tabuleiro do dia fica como você o deixou.</translation>
    </message>
    <message>
        <source>Until you open a square, Undo ({keys}) goes back to it and rescues your unfinished game ({level}).</source>
        <comment>it is the daily board</comment>
        <translation>Até você abrir uma casa, “Desfazer” ({keys}) volta para ele e resgata sua partida inacabada ({level}).</translation>
    </message>
    <message>
        <source>Until you open a square, Undo ({keys}) brings back your unfinished game ({level}).</source>
        <translation>Até você abrir uma casa, “Desfazer” ({keys}) traz de volta sua partida inacabada ({level}).</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>Você abriu uma mina</translation>
    </message>
</context>
<context>
    <name>Habit</name>
    <message>
        <source>Guessing</source>
        <translation>Chutar</translation>
    </message>
    <message>
        <source>Finding the next move</source>
        <translation>Achar a próxima jogada</translation>
    </message>
    <message>
        <source>Wasted clicks</source>
        <translation>Cliques desperdiçados</translation>
    </message>
    <message>
        <source>Take a true 50/50 at once. Otherwise guess only when nothing is safe, and keep the risk low.</source>
        <translation>Chute logo um 50/50 de verdade. Fora isso, só chute quando nada for seguro, e arrisque pouco.</translation>
    </message>
    <message>
        <source>Examine (chord) a number only when it has all its flags, and something to open.</source>
        <translation>Só explore um número (clique duplo) quando ele tiver todas as bandeiras e algo para abrir.</translation>
    </message>
    <message>
        <source>Run your eye along the edge of the covered squares, for a number that has all its flags.</source>
        <translation>Passe os olhos pela borda das casas fechadas, em busca de um número que já tenha todas as bandeiras.</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Como jogar</translation>
    </message>
    <message>
        <source>&amp;About Mine Hunter</source>
        <translation>&amp;Sobre o Mine Hunter</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tecla</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>O que faz</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Nothing is open yet. A corner is a good start: it has the fewest neighbours to work out.</source>
        <translation>Nada foi aberto ainda. Um canto é um bom começo: tem menos vizinhas para deduzir.</translation>
    </message>
    <message>
        <source>This is a 50/50, so you may as well take it now, at square A.</source>
        <translation>É um 50/50, então você já pode chutar, na casa A.</translation>
    </message>
    <message>
        <source>A guess is unavoidable here, so you may as well take it now, at square A (risk: {risk}).</source>
        <translation>Aqui o chute é inevitável, então você já pode chutar, na casa A (risco: {risk}).</translation>
    </message>
    <message>
        <source>Nothing is left to find: every safe square is open.</source>
        <translation>Não há mais o que achar: todas as casas seguras estão abertas.</translation>
    </message>
    <message>
        <source>No square is certainly safe, and this flag is unproven. Its square is the best guess, with a risk of {risk}.</source>
        <translation>Nenhuma casa é segura com certeza, e esta bandeira não está comprovada. A casa dela é o melhor chute, com risco de {risk}.</translation>
    </message>
    <message>
        <source>No square is certainly safe. This is the best guess: its risk of a mine is {risk}.</source>
        <translation>Nenhuma casa é segura com certeza. Este é o melhor chute: o risco de mina é de {risk}.</translation>
    </message>
    <message>
        <source>No square is certainly safe. This is the best guess: its risk is {risk}, and the safest square ({lowest}) is likely to tell you less.</source>
        <translation>Nenhuma casa é segura com certeza. Este é o melhor chute: o risco é de {risk}, e a casa mais segura ({lowest}) tende a revelar menos.</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Dica</translation>
    </message>
    <message>
        <source>Odds of &amp;a Mine</source>
        <translation>&amp;Probabilidade de mina</translation>
    </message>
    <message>
        <source>Go back in a proof</source>
        <translation>Voltar em uma explicação</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>The history “{path}” is from a newer version of Mine Hunter, and was left alone.</source>
        <translation>O histórico “{path}” é de uma versão mais nova do Mine Hunter e não foi alterado.</translation>
    </message>
    <message>
        <source>The history was damaged, so a new one was begun. The old one is now “{path}”.</source>
        <translation>O histórico estava danificado, por isso um novo foi criado. O antigo agora é “{path}”.</translation>
    </message>
    <message>
        <source>The history “{path}” is damaged.</source>
        <translation>O histórico “{path}” está danificado.</translation>
    </message>
    <message>
        <source>The history “{path}” cannot be upgraded, and was left alone. {cause}</source>
        <translation>Não foi possível atualizar o histórico “{path}”, que ficou como estava. {cause}</translation>
    </message>
    <message>
        <source>The history “{path}” cannot be used. {cause}</source>
        <translation>Não foi possível usar o histórico “{path}”. {cause}</translation>
    </message>
    <message>
        <source>The history&apos;s copy of this game is damaged.</source>
        <translation>A cópia desta partida no histórico está danificada.</translation>
    </message>
</context>
<context>
    <name>HistoryCommands</name>
    <message>
        <source>The export failed. {cause}</source>
        <translation>A exportação falhou. {cause}</translation>
    </message>
    <message>
        <source>Nothing was cleared. {cause}</source>
        <translation>Nada foi apagado. {cause}</translation>
    </message>
    <message>
        <source>Export History</source>
        <translation>Exportar histórico</translation>
    </message>
    <message>
        <source>Spreadsheet tables</source>
        <translation>Planilhas</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s) to “{file}”.</source>
        <translation>
            <numerusform>%n partida exportada para “{file}”.</numerusform>
            <numerusform>%n partidas exportadas para “{file}”.</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Clear History</source>
        <translation>Limpar histórico</translation>
    </message>
    <message>
        <source>Clear the history of every level?</source>
        <translation>Limpar o histórico de todos os níveis?</translation>
    </message>
    <message>
        <source>Its statistics and replays will be gone for good. Best Times stay.</source>
        <translation>As estatísticas e os replays serão apagados para sempre. Os melhores tempos ficam.</translation>
    </message>
    <message>
        <source>C&amp;lear History</source>
        <translation>&amp;Limpar histórico</translation>
    </message>
    <message>
        <source>The history was cleared.</source>
        <translation>O histórico foi apagado.</translation>
    </message>
    <message>
        <source>Clearing…</source>
        <translation>Limpando…</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>There are over {limit} replays here. Import a folder of them at a time.</source>
        <translation>Há mais de {limit} replays aqui. Importe uma pasta de cada vez.</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(sem nome)</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n replay(s) by other players.</source>
        <translation>
            <numerusform>%n replay de outro jogador ignorado.</numerusform>
            <numerusform>%n replays de outros jogadores ignorados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n file(s) of other kinds.</source>
        <translation>
            <numerusform>%n arquivo de outro tipo ignorado.</numerusform>
            <numerusform>%n arquivos de outros tipos ignorados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n file(s) that could not be read:</source>
        <translation>
            <numerusform>%n arquivo ignorado por erro de leitura:</numerusform>
            <numerusform>%n arquivos ignorados por erro de leitura:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n duplicate game(s).</source>
        <translation>
            <numerusform>%n partida duplicada foi ignorada.</numerusform>
            <numerusform>%n partidas duplicadas foram ignoradas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{done} of %n file(s)</source>
        <translation>
            <numerusform>{done} de %n arquivo</numerusform>
            <numerusform>{done} de %n arquivos</numerusform>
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
            <numerusform>Importar %n replay</numerusform>
            <numerusform>Importar %n replays</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n game(s)</source>
        <translation>
            <numerusform>%n partida importada</numerusform>
            <numerusform>%n partidas importadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <comment>files</comment>
        <translation>
            <numerusform>E mais %n.</numerusform>
            <numerusform>E mais %n.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import My Replays</source>
        <translation>Importar meus replays</translation>
    </message>
    <message>
        <source>Files that could not be read</source>
        <translation>Arquivos que não puderam ser lidos</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>Looking for replays…</source>
        <translation>Procurando replays…</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Lendo o histórico…</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Only replays under the ticked names come in. They count in Statistics, and never in Best Times.</source>
        <translation>Só entram os replays dos nomes selecionados. Eles contam nas estatísticas, mas nunca nos melhores tempos.</translation>
    </message>
    <message>
        <source>Which of these names are yours?</source>
        <translation>Quais destes nomes são seus?</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importando…</translation>
    </message>
    <message>
        <source>It was stopped before the end. Importing again adds only the rest.</source>
        <translation>A importação foi interrompida. Importar de novo adiciona só o que faltou.</translation>
    </message>
    <message>
        <source>No replays were found</source>
        <translation>Nenhum replay encontrado</translation>
    </message>
    <message>
        <source>They are files that end in {kinds}.</source>
        <translation>Replays são arquivos terminados em {kinds}.</translation>
    </message>
</context>
<context>
    <name>KeyDialog</name>
    <message>
        <source>Press the new key for “{command}”.</source>
        <translation>Pressione a nova tecla para “{command}”.</translation>
    </message>
    <message>
        <source>You can hold other keys with it, such as Shift.</source>
        <translation>Você pode combiná-la com outras, como Shift.</translation>
    </message>
    <message>
        <source>Use It Here</source>
        <translation>Usar aqui</translation>
    </message>
    <message>
        <source>{key} is already the key for “{command}”.</source>
        <translation>{key} já é a tecla de “{command}”.</translation>
    </message>
    <message>
        <source>If you use it here, that command loses it.</source>
        <translation>Se você a usar aqui, esse comando fica sem ela.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>The settings give {key} to both “{first}” and “{second}”. Only the first has it.</source>
        <translation>As configurações atribuem {key} tanto a “{first}” quanto a “{second}”. Só vale para o primeiro comando.</translation>
    </message>
    <message>
        <source>Tab is kept for moving between buttons.</source>
        <translation>Tab é reservada para passar de um botão a outro.</translation>
    </message>
    <message>
        <source>Alt with a letter is kept for the menus.</source>
        <translation>Alt com uma letra é de uso exclusivo dos menus.</translation>
    </message>
    <message>
        <source>That key cannot be used.</source>
        <translation>Essa tecla não pode ser usada.</translation>
    </message>
</context>
<context>
    <name>KeysSection</name>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translation>Comandos e suas teclas</translation>
    </message>
    <message>
        <source>&amp;Find:</source>
        <translation>&amp;Buscar:</translation>
    </message>
    <message>
        <source>Restore &amp;Defaults</source>
        <translation>&amp;Restaurar padrões</translation>
    </message>
    <message>
        <source>&amp;Change Key…</source>
        <translation>&amp;Trocar…</translation>
    </message>
    <message>
        <source>&amp;Add Key…</source>
        <translation>&amp;Adicionar…</translation>
    </message>
    <message>
        <source>&amp;No Key</source>
        <translation>&amp;Sem tecla</translation>
    </message>
    <message>
        <source>“{command}” now has no key.</source>
        <translation>“{command}” ficou sem tecla.</translation>
    </message>
    <message>
        <source>Every key is back at its default.</source>
        <translation>Todas as teclas voltaram ao padrão.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
</context>
<context>
    <name>LadderPage</name>
    <message>
        <source>Lessons</source>
        <translation>Lições</translation>
    </message>
    <message>
        <source>Start the &amp;Drill</source>
        <translation>Iniciar &amp;treino</translation>
    </message>
    <message>
        <source>Practice &amp;Board</source>
        <translation>Tabuleiro de &amp;prática</translation>
    </message>
    <message>
        <source>A whole board that needs this technique, and no guess.</source>
        <translation>Um tabuleiro inteiro, sem chute, que exige esta técnica.</translation>
    </message>
    <message>
        <source>&amp;Take the Lesson</source>
        <translation>Fazer a &amp;lição</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>The language changes when you next start Mine Hunter.</source>
        <translation>O idioma muda na próxima vez que você abrir o Mine Hunter.</translation>
    </message>
    <message>
        <source>English</source>
        <comment>the name of your language, in itself, for the list in Preferences</comment>
        <translation>Português (Brasil)</translation>
    </message>
</context>
<context>
    <name>LanguageChoice</name>
    <message>
        <source>Follow the system</source>
        <translation>Seguir o sistema</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Idioma:</translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message>
        <source>&amp;First Steps</source>
        <translation>&amp;Primeiros passos</translation>
    </message>
    <message>
        <source>&amp;Lessons…</source>
        <translation>&amp;Lições…</translation>
    </message>
    <message>
        <source>&amp;My Mistakes</source>
        <translation>&amp;Meus erros</translation>
    </message>
    <message>
        <source>Go on in a lesson, or skip a puzzle</source>
        <translation>Avançar em uma lição ou pular um desafio</translation>
    </message>
    <message>
        <source>Another Board</source>
        <translation>Outro tabuleiro</translation>
    </message>
    <message>
        <source>Practise This</source>
        <translation>Treinar isto</translation>
    </message>
    <message>
        <source>Take the Lesson</source>
        <translation>Fazer a lição</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Next</source>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lição</translation>
    </message>
</context>
<context>
    <name>LessonBar</name>
    <message>
        <source>Next Lesson</source>
        <translation>Próxima lição</translation>
    </message>
    <message>
        <source>Close Lesson</source>
        <translation>Fechar lição</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>a step</comment>
        <translation>Voltar</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Next</source>
        <comment>marks the lesson to take next</comment>
        <translation>Próxima</translation>
    </message>
    <message>
        <source>{title}, learned</source>
        <translation>{title}, aprendida</translation>
    </message>
    <message numerus="yes">
        <source>{title}, next, {done} of %n puzzle(s)</source>
        <translation>
            <numerusform>{title}, próxima, {done} de %n desafio</numerusform>
            <numerusform>{title}, próxima, {done} de %n desafios</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{title}, {done} of %n puzzle(s)</source>
        <translation>
            <numerusform>{title}, {done} de %n desafio</numerusform>
            <numerusform>{title}, {done} de %n desafios</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{learned} of %n lesson(s) learned</source>
        <translation>
            <numerusform>{learned} de %n lição aprendida</numerusform>
            <numerusform>{learned} de %n lições aprendidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A lesson is learned after %n puzzle(s) with no mistake or hint.</source>
        <translation>
            <numerusform>Uma lição é aprendida com %n desafio sem erro nem dica.</numerusform>
            <numerusform>Uma lição é aprendida com %n desafios sem erro nem dica.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have learned every lesson. Practise any of them again.</source>
        <translation>Você aprendeu todas as lições. Treine de novo a que quiser.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lições</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>{text} is not a level: use easy, beginner, intermediate, medium, expert, hard, or ROWSxCOLUMNS/MINES with 2-36 rows, 10-54 columns and from 1 mine to 75% of the squares</source>
        <translation>{text} não é um nível: use easy, beginner, intermediate, medium, expert, hard ou LINHASxCOLUNAS/MINAS, com 2-36 linhas, 10-54 colunas e de 1 mina até 75% das casas</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Iniciante</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Intermediário</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Especialista</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personalizado</translation>
    </message>
    <message numerus="yes">
        <source>{rows} × {columns}, %n mine(s)</source>
        <translation>
            <numerusform>{rows} × {columns}, %n mina</numerusform>
            <numerusform>{rows} × {columns}, %n minas</numerusform>
        </translation>
    </message>
    <message>
        <source>{level}, no-guess</source>
        <translation>{level}, sem chute</translation>
    </message>
</context>
<context>
    <name>LevelList</name>
    <message>
        <source>Your own size and number of mines</source>
        <translation>Você escolhe o tamanho e as minas</translation>
    </message>
    <message>
        <source>Logic alone always wins</source>
        <translation>Sempre dá para vencer só com lógica</translation>
    </message>
</context>
<context>
    <name>LevelPicker</name>
    <message>
        <source>The gentlest, with few mines</source>
        <translation>O mais tranquilo, com poucas minas</translation>
    </message>
    <message>
        <source>Longer, and patterns matter</source>
        <translation>Mais longo, e os padrões importam</translation>
    </message>
    <message>
        <source>Crowded, and often needs a guess</source>
        <translation>Lotado, e costuma exigir chute</translation>
    </message>
    <message>
        <source>Small and quick</source>
        <translation>Pequeno e rápido</translation>
    </message>
    <message>
        <source>{name} {size}. {note}.</source>
        <comment>a level, its size and how hard it is</comment>
        <translation>{name} {size}. {note}.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nível</translation>
    </message>
</context>
<context>
    <name>LevelTable</name>
    <message>
        <source>Details ›</source>
        <translation>Detalhes ›</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalhes</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nível</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>% de vitórias</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Melhor tempo</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Derrotas</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Níveis</translation>
    </message>
    <message>
        <source>Enter opens a level&apos;s details.</source>
        <translation>Enter abre os detalhes de um nível.</translation>
    </message>
</context>
<context>
    <name>LinePlot</name>
    <message>
        <source>Earlier {first}, lately {last}</source>
        <translation>Antes {first}, agora {last}</translation>
    </message>
    <message>
        <source>On average {last}</source>
        <translation>Em média {last}</translation>
    </message>
</context>
<context>
    <name>MacMenus</name>
    <message>
        <source>Minimize</source>
        <translation>Minimizar</translation>
    </message>
    <message>
        <source>Zoom</source>
        <comment>the window</comment>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Close Window</source>
        <translation>Fechar janela</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Continuar</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <comment>a replay</comment>
        <translation>&amp;Assistir</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Novo</translation>
    </message>
</context>
<context>
    <name>ManualDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
</context>
<context>
    <name>Marking</name>
    <message>
        <source>The squares with a dashed edge show one way to place the mines that fits every number.</source>
        <translation>As casas tracejadas mostram um jeito de dispor as minas que bate com todos os números.</translation>
    </message>
    <message>
        <source>It has a mine at A, which you tried to open. So A is not certain.</source>
        <translation>Nele há mina em A, que você tentou abrir. Logo, não há certeza sobre A.</translation>
    </message>
    <message>
        <source>It has no mine at A, which you tried to flag. So A is not certain.</source>
        <translation>Nele não há mina em A, que você tentou marcar. Logo, não há certeza sobre A.</translation>
    </message>
    <message>
        <source>Wrong: that square is safe</source>
        <translation>Errado: essa casa é segura</translation>
    </message>
    <message>
        <source>Wrong: that is a mine</source>
        <translation>Errado: aí tem mina</translation>
    </message>
    <message>
        <source>Wrong: that square could be either</source>
        <translation>Errado: essa casa pode ter mina ou não</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;This Game</source>
        <translation>Es&amp;ta partida</translation>
    </message>
    <message>
        <source>&amp;Files</source>
        <translation>Ar&amp;quivos</translation>
    </message>
    <message>
        <source>For Screen &amp;Readers</source>
        <translation>Para &amp;leitores de tela</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Janela</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jogo</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Aprender</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>&amp;Info</source>
        <translation>&amp;Info</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
</context>
<context>
    <name>MomentList</name>
    <message>
        <source>Moments</source>
        <translation>Momentos</translation>
    </message>
    <message>
        <source>Enter opens the replay there.</source>
        <translation>Enter abre o replay nesse ponto.</translation>
    </message>
</context>
<context>
    <name>MouseSection</name>
    <message>
        <source>Mouse</source>
        <translation>Mouse</translation>
    </message>
    <message>
        <source>With Shift-click</source>
        <translation>Com Shift+clique</translation>
    </message>
    <message>
        <source>With right-click too</source>
        <translation>Também com clique direito</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>&amp;Examine with one click</source>
        <translation>E&amp;xplorar com um só clique</translation>
    </message>
    <message>
        <source>Let Examine &amp;flag squares that must all be mines</source>
        <translation>Ao Explorar, &amp;marcar as vizinhas se todas forem minas</translation>
    </message>
    <message>
        <source>Examine, or a chord, opens the squares around a number that has all its flags. A double-click or both buttons always do it.</source>
        <translation>Explorar (“chording”) abre as casas em volta de um número que já tem todas as bandeiras. Clicar duas vezes ou com os dois botões sempre faz isso.</translation>
    </message>
    <message>
        <source>&amp;Question marks:</source>
        <translation>I&amp;nterrogações:</translation>
    </message>
</context>
<context>
    <name>MyMistakes</name>
    <message>
        <source>My Mistakes</source>
        <translation>Meus erros</translation>
    </message>
    <message>
        <source>Looking for a mistake…</source>
        <translation>Procurando um erro…</translation>
    </message>
    <message>
        <source>Nothing to practise</source>
        <translation>Nada para treinar</translation>
    </message>
    <message>
        <source>You lost here on {day}</source>
        <translation>Você perdeu aqui em {day}</translation>
    </message>
    <message>
        <source>You took a needless risk here on {day}</source>
        <translation>Você se arriscou à toa aqui em {day}</translation>
    </message>
    <message>
        <source>Games reviewed: {done} of {games}.</source>
        <translation>Partidas analisadas: {done} de {games}.</translation>
    </message>
    <message>
        <source>When you lose a game that logic could have saved, or take a needless risk, that position comes back here as a puzzle.</source>
        <translation>Quando você perde uma partida que a lógica salvaria, ou se arrisca à toa, a posição volta aqui como desafio.</translation>
    </message>
    <message numerus="yes">
        <source>It will come back in %n day(s), to see that it stuck.</source>
        <translation>
            <numerusform>Ele volta em %n dia, para ver se você fixou.</numerusform>
            <numerusform>Ele volta em %n dias, para ver se você fixou.</numerusform>
        </translation>
    </message>
    <message>
        <source>That one will not come back.</source>
        <translation>Este não volta mais.</translation>
    </message>
    <message>
        <source>It will come back until you solve it without a mistake or a hint.</source>
        <translation>Ele vai voltar até você resolver sem erro nem dica.</translation>
    </message>
</context>
<context>
    <name>NameEditor</name>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
</context>
<context>
    <name>NextStep</name>
    <message>
        <source>The lesson “{skill}” would have helped there.</source>
        <translation>A lição “{skill}” teria ajudado ali.</translation>
    </message>
    <message>
        <source>“{skill}” has caught you out again.</source>
        <translation>“{skill}” pegou você de novo.</translation>
    </message>
    <message>
        <source>Time to refresh “{skill}”: one minute.</source>
        <translation>Hora de revisar “{skill}”: um minuto.</translation>
    </message>
    <message>
        <source>Your next lesson is “{skill}”.</source>
        <translation>Sua próxima lição é “{skill}”.</translation>
    </message>
    <message>
        <source>Play It</source>
        <comment>a board or a level</comment>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>New to Minesweeper?</source>
        <translation>Nunca jogou Campo Minado?</translation>
    </message>
    <message>
        <source>Learn to Play in Two Minutes</source>
        <translation>Aprenda a jogar em dois minutos</translation>
    </message>
    <message>
        <source>Try that spot again, as a puzzle.</source>
        <translation>Tente essa posição de novo, como desafio.</translation>
    </message>
    <message>
        <source>Start the Drill</source>
        <translation>Começar treino</translation>
    </message>
    <message numerus="yes">
        <source>Today&apos;s daily board is {level}. Your streak: %n day(s).</source>
        <translation>
            <numerusform>Tabuleiro do dia: {level}. Sua sequência: %n dia.</numerusform>
            <numerusform>Tabuleiro do dia: {level}. Sua sequência: %n dias.</numerusform>
        </translation>
    </message>
    <message>
        <source>Today&apos;s daily board is {level}, and needs no guess.</source>
        <translation>Tabuleiro do dia: {level}, sem chute.</translation>
    </message>
    <message numerus="yes">
        <source>A win on any try keeps your streak of %n day(s).</source>
        <translation>
            <numerusform>Vencer em qualquer tentativa mantém sua sequência de %n dia.</numerusform>
            <numerusform>Vencer em qualquer tentativa mantém sua sequência de %n dias.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Time to try %n old mistake(s) again.</source>
        <translation>
            <numerusform>Hora de rever %n erro antigo.</numerusform>
            <numerusform>Hora de rever %n erros antigos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won {wins} of your last %n game(s) at this level. Ready for {level}?</source>
        <comment>four or more</comment>
        <translation>
            <numerusform>Você venceu {wins} de %n neste nível. Que tal o {level}?</numerusform>
            <numerusform>Você venceu {wins} das últimas %n neste nível. Que tal o {level}?</numerusform>
        </translation>
    </message>
    <message>
        <source>This level is hard for now. {level} will teach you faster.</source>
        <translation>Este nível ainda é difícil. No {level} você aprende mais rápido.</translation>
    </message>
    <message>
        <source>For a change: a no-guess board that needs “{skill}”.</source>
        <translation>Para variar: um tabuleiro sem chute que exige “{skill}”.</translation>
    </message>
    <message>
        <source>You are getting better at “{skill}”.</source>
        <translation>Você está melhorando em “{skill}”.</translation>
    </message>
    <message>
        <source>See Your Progress</source>
        <translation>Ver progresso</translation>
    </message>
</context>
<context>
    <name>Odds</name>
    <message>
        <source>under 1%</source>
        <translation>menos de 1%</translation>
    </message>
    <message>
        <source>over 99%</source>
        <translation>mais de 99%</translation>
    </message>
</context>
<context>
    <name>Overlay</name>
    <message>
        <source>Shows a step, and why. The game then does not rank.</source>
        <translation>Mostra um passo e o porquê. A partida deixa de valer recorde.</translation>
    </message>
</context>
<context>
    <name>Package</name>
    <message>
        <source>Minesweeper</source>
        <comment>the kind of game, beside its name in a desktop&apos;s menu</comment>
        <translation>Campo Minado</translation>
    </message>
    <message>
        <source>Clear a minefield by logic</source>
        <comment>a menu&apos;s tooltip and a software centre&apos;s subtitle; no full stop</comment>
        <translation>Limpe um campo minado usando a lógica</translation>
    </message>
    <message>
        <source>minesweeper;mines;puzzle;logic;</source>
        <comment>words that find the game in a desktop&apos;s search, each followed by a semicolon; add any that players use</comment>
        <translation>campo minado;minas;bombas;quebra-cabeça;lógica;minesweeper;</translation>
    </message>
    <message>
        <source>Open every square that hides no mine, going by the numbers that count the mines next to them. Mine Hunter is Minesweeper with boards that need no guess, hints that draw their proof, lessons and a daily board.</source>
        <comment>in a software centre; the name Mine Hunter is never translated</comment>
        <translation>Abra todas as casas sem mina, guiando-se pelos números que contam as minas ao redor. Mine Hunter é um Campo Minado com tabuleiros sem chute, dicas que desenham a explicação, lições e um tabuleiro novo por dia.</translation>
    </message>
    <message>
        <source>It saves your game as you play, keeps best times that can be shared, and shows in a replay where the time went. You can play by mouse, touch, keyboard or screen reader.</source>
        <comment>in a software centre, the second paragraph; “it” is Mine Hunter</comment>
        <translation>Ele salva a partida enquanto você joga, guarda melhores tempos que podem ser compartilhados e mostra no replay para onde foi o tempo. Dá para jogar com mouse, toque, teclado ou leitor de tela.</translation>
    </message>
    <message>
        <source>Mine Hunter replay</source>
        <comment>a type of file, in a file manager</comment>
        <translation>Replay do Mine Hunter</translation>
    </message>
    <message>
        <source>Minesweeper replay</source>
        <comment>a type of file that other programs write</comment>
        <translation>Replay de Campo Minado</translation>
    </message>
    <message>
        <source>Minesweeper board</source>
        <comment>a type of file that holds where the mines are</comment>
        <translation>Tabuleiro de Campo Minado</translation>
    </message>
    <message>
        <source>Mine Hunter needs 64-bit Windows 10 or later.</source>
        <comment>the Windows installer refuses to start</comment>
        <translation>O Mine Hunter requer o Windows 10 de 64 bits ou mais recente.</translation>
    </message>
    <message>
        <source>Close Mine Hunter first.</source>
        <comment>the installer or uninstaller, above Retry and Cancel</comment>
        <translation>Feche o Mine Hunter primeiro.</translation>
    </message>
    <message>
        <source>Mine Hunter is running.</source>
        <comment>why the installer or uninstaller stopped</comment>
        <translation>O Mine Hunter está em execução.</translation>
    </message>
    <message>
        <source>Mine Hunter will be removed. Your settings, best times and games will be kept.</source>
        <comment>the first page of the Windows uninstaller</comment>
        <translation>O Mine Hunter será removido. Suas configurações, melhores tempos e partidas serão mantidos.</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>All games</source>
        <translation>Todas as partidas</translation>
    </message>
    <message>
        <source>No games</source>
        <translation>Nenhuma partida</translation>
    </message>
    <message>
        <source>Won games</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>No won games</source>
        <translation>Nenhuma vitória</translation>
    </message>
    <message>
        <source>Lost games</source>
        <translation>Derrotas</translation>
    </message>
    <message>
        <source>No lost games</source>
        <translation>Nenhuma derrota</translation>
    </message>
    <message>
        <source>Abandoned games</source>
        <translation>Partidas abandonadas</translation>
    </message>
    <message>
        <source>No abandoned games</source>
        <translation>Nenhuma partida abandonada</translation>
    </message>
    <message>
        <source>Best time for each 3BV</source>
        <translation>Melhor tempo de cada 3BV</translation>
    </message>
    <message>
        <source>No unassisted wins</source>
        <translation>Nenhuma vitória sem ajuda</translation>
    </message>
    <message>
        <source>These times are of assisted wins.</source>
        <translation>Estes tempos são de vitórias com ajuda.</translation>
    </message>
    <message numerus="yes">
        <source>Times leave out %n assisted win(s).</source>
        <translation>
            <numerusform>Os tempos não incluem %n vitória com ajuda.</numerusform>
            <numerusform>Os tempos não incluem %n vitórias com ajuda.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Pauses</name>
    <message>
        <source>Too complex to tell</source>
        <translation>Complexo demais para dizer</translation>
    </message>
    <message>
        <source>Needed: “{technique}”</source>
        <translation>Exigia: “{technique}”</translation>
    </message>
    <message>
        <source>Missed: “{technique}”</source>
        <comment>it would have helped, but the player moved on</comment>
        <translation>Faltou ver: “{technique}”</translation>
    </message>
    <message>
        <source>Searching for the next move</source>
        <translation>Procurando a próxima jogada</translation>
    </message>
    <message>
        <source>Nothing was certain nearby</source>
        <translation>Nada era certo por perto</translation>
    </message>
    <message>
        <source>The next move needed the highlighted numbers.</source>
        <translation>A jogada seguinte exigia os números destacados.</translation>
    </message>
    <message>
        <source>The highlighted numbers, near the pointer, could have decided a square.</source>
        <translation>Os números destacados, perto do ponteiro, permitiam deduzir uma casa.</translation>
    </message>
    <message>
        <source>Nothing hard was left near the pointer: the time went on finding a move.</source>
        <translation>Não havia nada difícil perto do ponteiro: o tempo foi gasto procurando uma jogada.</translation>
    </message>
    <message>
        <source>Nothing was certain about the shaded squares, near the pointer.</source>
        <translation>Nada era certo nas casas listradas, perto do ponteiro.</translation>
    </message>
    <message>
        <source>What there was to see</source>
        <translation>O que havia para ver</translation>
    </message>
</context>
<context>
    <name>Picks</name>
    <message>
        <source>Nothing is certain. Open the square with the lowest risk.</source>
        <translation>Nada é certo. Abra a casa de menor risco.</translation>
    </message>
    <message>
        <source>Wrong: another square is safer</source>
        <translation>Errado: há outra casa mais segura</translation>
    </message>
    <message>
        <source>Which is the true 50/50?</source>
        <translation>Qual é o 50/50 de verdade?</translation>
    </message>
    <message>
        <source>No later move can decide one pair of squares. Open either of the two.</source>
        <translation>Há um par de casas que nenhuma jogada futura pode decidir. Abra uma das duas.</translation>
    </message>
    <message>
        <source>Wrong: later moves may tell more about that square</source>
        <translation>Errado: outras jogadas podem esclarecer essa casa</translation>
    </message>
    <message numerus="yes">
        <source>Of the %n mine(s) left, the numbers account for {held}. The rest lie in the {away} squares that touch no number, so each of those has a risk of {risk}.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>De %n mina restante, os números explicam {held}. O resto está nas {away} casas que não tocam nenhum número. Risco de cada uma: {risk}.</numerusform>
            <numerusform>Das %n minas restantes, os números explicam {held}. O resto está nas {away} casas que não tocam nenhum número. Risco de cada uma: {risk}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the mines: where is it safest?</source>
        <translation>Conte as minas: onde é mais seguro?</translation>
    </message>
    <message numerus="yes">
        <source>The mines beside the numbers can lie in %n way(s). Square A has a mine in only {times} of them.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>As minas junto aos números têm %n disposição possível. A casa A só tem mina em {times}.</numerusform>
            <numerusform>As minas junto aos números têm %n disposições possíveis. A casa A só tem mina em {times} delas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Which square is safest?</source>
        <translation>Qual casa é a mais segura?</translation>
    </message>
    <message>
        <source>Where is the next move?</source>
        <translation>Onde está a próxima jogada?</translation>
    </message>
    <message>
        <source>The flags are right. Open any square that is certainly safe.</source>
        <translation>As bandeiras estão certas. Abra qualquer casa que seja segura com certeza.</translation>
    </message>
    <message>
        <source>Wrong: that square is not certainly safe</source>
        <translation>Errado: essa casa pode ter mina</translation>
    </message>
</context>
<context>
    <name>PicturePanel</name>
    <message>
        <source>Your screenshot</source>
        <translation>Sua captura</translation>
    </message>
    <message>
        <source>Wrong Grid…</source>
        <translation>Grade errada…</translation>
    </message>
    <message>
        <source>Pick a misread square here to correct all like it.</source>
        <translation>Escolha aqui uma casa mal lida para corrigir todas as iguais.</translation>
    </message>
</context>
<context>
    <name>PictureView</name>
    <message>
        <source>Your screenshot</source>
        <translation>Sua captura</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>No wins yet</source>
        <translation>Nenhuma vitória ainda</translation>
    </message>
    <message numerus="yes">
        <source>The times of %n win(s), from {first} to {last}. Best: {best}.</source>
        <translation>
            <numerusform>O tempo de %n vitória, de {first} a {last}. Melhor: {best}.</numerusform>
            <numerusform>Os tempos de %n vitórias, de {first} a {last}. Melhor: {best}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dots: typical times. Line: best so far</source>
        <translation>Pontos: tempos típicos. Linha: recorde</translation>
    </message>
    <message>
        <source>Dots: wins. Line: best so far</source>
        <translation>Pontos: vitórias. Linha: recorde</translation>
    </message>
    <message>
        <source>Win by win</source>
        <translation>Vitória a vitória</translation>
    </message>
    <message>
        <source>Winning times</source>
        <translation>Tempos das vitórias</translation>
    </message>
    <message numerus="yes">
        <source>{start} to {end}: %n win(s).</source>
        <translation>
            <numerusform>De {start} a {end}: %n vitória.</numerusform>
            <numerusform>De {start} a {end}: %n vitórias.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{start} or more: %n win(s).</source>
        <translation>
            <numerusform>{start} ou mais: %n vitória.</numerusform>
            <numerusform>{start} ou mais: %n vitórias.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bars: wins. Hollow: all slower</source>
        <translation>Barras: vitórias. Vazada: as mais lentas</translation>
    </message>
    <message>
        <source>Bars: wins</source>
        <translation>Barras: vitórias</translation>
    </message>
</context>
<context>
    <name>Plots</name>
    <message>
        <source>Winning time</source>
        <translation>Tempo de vitória</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>% de vitórias</translation>
    </message>
    <message>
        <source>Mistakes a game</source>
        <translation>Erros por partida</translation>
    </message>
    <message>
        <source>&amp;Plots of:</source>
        <translation>&amp;Gráficos de:</translation>
    </message>
    <message>
        <source>Each dot is a day&apos;s average.</source>
        <translation>Cada ponto é a média de um dia.</translation>
    </message>
    <message>
        <source>Each dot is a week&apos;s average.</source>
        <translation>Cada ponto é a média de uma semana.</translation>
    </message>
    <message>
        <source>No unassisted wins yet</source>
        <translation>Nenhuma vitória sem ajuda ainda</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Nenhuma partida ainda</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>{lesson} · learned</source>
        <translation>{lesson} · aprendida</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Criando um desafio…</translation>
    </message>
    <message numerus="yes">
        <source>{lesson} · {done} of %n flawless</source>
        <translation>
            <numerusform>{lesson} · {done} de %n sem erro</numerusform>
            <numerusform>{lesson} · {done} de %n sem erro</numerusform>
        </translation>
    </message>
    <message>
        <source>An example</source>
        <translation>Um exemplo</translation>
    </message>
    <message>
        <source>Try One</source>
        <translation>Quero tentar</translation>
    </message>
    <message>
        <source>Only a puzzle without a mistake or a hint counts for the lesson.</source>
        <translation>Só contam para a lição os desafios sem erro nem dica.</translation>
    </message>
    <message numerus="yes">
        <source>%n more like that, and this lesson is learned.</source>
        <translation>
            <numerusform>Mais %n assim e a lição está aprendida.</numerusform>
            <numerusform>Mais %n assim e a lição está aprendida.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have learned this. Keep practising, or take the next lesson: {lesson}.</source>
        <translation>Você aprendeu esta técnica. Continue treinando ou faça a próxima lição: {lesson}.</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Preferências…</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Geral</translation>
    </message>
    <message>
        <source>Mouse and Touch</source>
        <translation>Mouse e toque</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Preferências</translation>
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
        <translation>É de uma versão mais nova do Mine Hunter e não foi alterado.</translation>
    </message>
    <message>
        <source>It is over the limit of 256 MB, and was left alone.</source>
        <translation>Passa do limite de 256 MB e não foi alterado.</translation>
    </message>
    <message>
        <source>Your progress cannot be read from “{path}”. {cause}</source>
        <translation>Não foi possível ler seu progresso em “{path}”. {cause}</translation>
    </message>
    <message>
        <source>Your progress cannot be saved in “{path}”. {cause}</source>
        <translation>Não foi possível salvar seu progresso em “{path}”. {cause}</translation>
    </message>
    <message>
        <source>Your progress in “{path}” is damaged, and cannot be mended. {cause}</source>
        <translation>Seu progresso em “{path}” está danificado e não pôde ser reparado. {cause}</translation>
    </message>
    <message>
        <source>Your progress file was damaged. What could be read was kept, and the old file is now “{path}”.</source>
        <translation>Seu arquivo de progresso estava danificado. O que deu para ler foi mantido, e o arquivo antigo agora é “{path}”.</translation>
    </message>
    <message>
        <source>Reading your progress…</source>
        <translation>Lendo seu progresso…</translation>
    </message>
    <message>
        <source>Pro&amp;gress and Statistics…</source>
        <translation>Pro&amp;gresso e estatísticas…</translation>
    </message>
</context>
<context>
    <name>ProgressDialog</name>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
</context>
<context>
    <name>Proof</name>
    <message>
        <source>A flag that is not proven counts as a covered square.</source>
        <translation>Bandeira não comprovada conta como casa fechada.</translation>
    </message>
    <message>
        <source>Which covered squares do the circled and the boxed numbers share?</source>
        <translation>Que casas fechadas os números no círculo e no quadrado têm em comum?</translation>
    </message>
    <message numerus="yes">
        <source>Look at Unmarked, above the board, and at the circled number(s).</source>
        <translation>
            <numerusform>Observe “Restantes”, acima do tabuleiro, e o número circulado.</numerusform>
            <numerusform>Observe “Restantes”, acima do tabuleiro, e os números circulados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look at the circled number(s).</source>
        <translation>
            <numerusform>Observe o número circulado.</numerusform>
            <numerusform>Observe os números circulados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at Unmarked, above the board.</source>
        <translation>Observe “Restantes”, acima do tabuleiro.</translation>
    </message>
    <message>
        <source>One of your flags is wrong.</source>
        <translation>Uma das suas bandeiras está errada.</translation>
    </message>
    <message>
        <source>Each small tag shows how many mines its number still needs.</source>
        <translation>As etiquetas mostram quantas minas faltam a cada número.</translation>
    </message>
    <message>
        <source>Treat the crossed flag as an ordinary covered square.</source>
        <translation>Trate a bandeira riscada como uma casa fechada comum.</translation>
    </message>
    <message numerus="yes">
        <source>The circled {number} has %n flag(s), so it needs {sum} more.</source>
        <comment>sum: 3 − %n = 1</comment>
        <translation>
            <numerusform>O {number} circulado toca %n bandeira e ainda precisa de {sum}.</numerusform>
            <numerusform>O {number} circulado toca %n bandeiras e ainda precisa de {sum}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The boxed {number} has %n flag(s), so it needs {sum} more.</source>
        <comment>sum: 3 − %n = 1</comment>
        <translation>
            <numerusform>O {number} do quadrado toca %n bandeira e ainda precisa de {sum}.</numerusform>
            <numerusform>O {number} do quadrado toca %n bandeiras e ainda precisa de {sum}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The circled blank touches no mines.</source>
        <translation>A casa vazia circulada não toca nenhuma mina.</translation>
    </message>
    <message numerus="yes">
        <source>The circled %n already touches %n flagged mine(s).</source>
        <translation>
            <numerusform>O %n circulado já toca %n mina marcada.</numerusform>
            <numerusform>O %n circulado já toca %n minas marcadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The circled 1 touches only one covered square, so that is its mine.</source>
        <translation>O 1 circulado toca só uma casa fechada, então a mina dele está ali.</translation>
    </message>
    <message numerus="yes">
        <source>Flags included, the circled %n touches only %n covered square(s), so all are mines.</source>
        <translation>
            <numerusform>Contando as bandeiras, o %n circulado toca só %n casa fechada, então ela é mina.</numerusform>
            <numerusform>Contando as bandeiras, o %n circulado toca só %n casas fechadas, então todas são minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled %n touches only %n covered square(s), so all are mines.</source>
        <translation>
            <numerusform>O %n circulado toca só %n casa fechada, então ela é mina.</numerusform>
            <numerusform>O %n circulado toca só %n casas fechadas, então todas são minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled {number} must find %n mine(s).</source>
        <translation>
            <numerusform>O {number} circulado precisa de %n mina.</numerusform>
            <numerusform>O {number} circulado precisa de %n minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers must find {sum} mine(s).</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>Os números circulados precisam de {sum} mina.</numerusform>
            <numerusform>Os números circulados precisam de {sum} minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The boxed {number} allows at most %n mine(s) in the shaded squares.</source>
        <translation>
            <numerusform>O {number} do quadrado admite no máximo %n mina nas casas listradas.</numerusform>
            <numerusform>O {number} do quadrado admite no máximo %n minas nas casas listradas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Together, the boxed numbers allow at most {sum} mine(s) in the shaded squares.</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>Juntos, os números dos quadrados admitem no máximo {sum} mina nas casas listradas.</numerusform>
            <numerusform>Juntos, os números dos quadrados admitem no máximo {sum} minas nas casas listradas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The other mines are in the shaded squares, and complete the boxed number(s).</source>
        <translation>
            <numerusform>As outras minas estão nas casas listradas e completam o número do quadrado.</numerusform>
            <numerusform>As outras minas estão nas casas listradas e completam os números dos quadrados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The boxed {number} touches every shaded square, and needs just %n mine(s).</source>
        <translation>
            <numerusform>O {number} do quadrado toca todas as casas listradas e só precisa de %n mina.</numerusform>
            <numerusform>O {number} do quadrado toca todas as casas listradas e só precisa de %n minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Together, the boxed numbers touch every shaded square, and need just {sum} mine(s).</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>Juntos, os números dos quadrados tocam todas as casas listradas e só precisam de {sum} mina.</numerusform>
            <numerusform>Juntos, os números dos quadrados tocam todas as casas listradas e só precisam de {sum} minas.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves {rest} for the circled {number}&apos;s one unshaded square: a mine.</source>
        <comment>rest: 3 − 2 = 1</comment>
        <translation>Sobra {rest} mina, que só pode estar na casa não listrada vizinha ao {number} circulado.</translation>
    </message>
    <message>
        <source>That leaves {rest} for the circled numbers&apos; one unshaded square: a mine.</source>
        <comment>rest: 3 − 2 = 1</comment>
        <translation>Sobra {rest} mina, que só pode estar na casa não listrada vizinha aos números circulados.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves {rest} for the circled {number}&apos;s %n unshaded square(s): all mines.</source>
        <comment>two or more; rest: 3 − 1 = %n</comment>
        <translation>
            <numerusform>Sobra {rest} mina, que só pode estar na casa não listrada vizinha ao {number} circulado.</numerusform>
            <numerusform>Sobram {rest} minas, que só podem estar nas %n casas não listradas vizinhas ao {number} circulado.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves {rest} for the circled numbers&apos; %n unshaded square(s): all mines.</source>
        <comment>two or more; rest: 3 − 1 = %n</comment>
        <translation>
            <numerusform>Sobra {rest} mina, que só pode estar na casa não listrada vizinha aos números circulados.</numerusform>
            <numerusform>Sobram {rest} minas, que só podem estar nas %n casas não listradas vizinhas aos números circulados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has only %n mine(s) left to find.</source>
        <translation>
            <numerusform>No tabuleiro todo, só falta achar %n mina.</numerusform>
            <numerusform>No tabuleiro todo, só falta achar %n minas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every mine has its flag, and none is left to find.</source>
        <translation>Todas as minas têm bandeira, e não falta achar nenhuma.</translation>
    </message>
    <message numerus="yes">
        <source>The whole board still has %n mine(s) to find.</source>
        <translation>
            <numerusform>No tabuleiro todo, ainda falta achar %n mina.</numerusform>
            <numerusform>No tabuleiro todo, ainda falta achar %n minas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only as many covered squares are left, so each is a mine.</source>
        <translation>Resta o mesmo número de casas fechadas, então todas são minas.</translation>
    </message>
    <message numerus="yes">
        <source>The circled {number} allows only %n mine(s) in the shaded squares.</source>
        <translation>
            <numerusform>O {number} circulado admite só %n mina nas casas listradas.</numerusform>
            <numerusform>O {number} circulado admite só %n minas nas casas listradas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers allow only {sum} mine(s) in the shaded squares.</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>Os números circulados admitem só {sum} mina nas casas listradas.</numerusform>
            <numerusform>Os números circulados admitem só {sum} minas nas casas listradas.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves {rest} for the board&apos;s one other covered square: a mine.</source>
        <comment>rest: 3 − 2 = 1</comment>
        <translation>Sobra {rest} para a única outra casa fechada do tabuleiro: é mina.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves {rest} for the board&apos;s %n other covered square(s): all mines.</source>
        <comment>two or more; rest: 3 − 1 = %n</comment>
        <translation>
            <numerusform>Sobra {rest} para %n outra casa fechada do tabuleiro: é mina.</numerusform>
            <numerusform>Sobram {rest} para as outras %n casas fechadas do tabuleiro: todas são minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled {number} puts %n mine(s) in the shaded squares.</source>
        <translation>
            <numerusform>O {number} circulado exige %n mina nas casas listradas.</numerusform>
            <numerusform>O {number} circulado exige %n minas nas casas listradas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers put {sum} mine(s) in the shaded squares.</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>Os números circulados exigem {sum} mina nas casas listradas.</numerusform>
            <numerusform>Os números circulados exigem {sum} minas nas casas listradas.</numerusform>
        </translation>
    </message>
    <message>
        <source>So there is no mine under the crossed flag.</source>
        <translation>Logo, não há mina sob a bandeira riscada.</translation>
    </message>
    <message>
        <source>So the ticked square is safe.</source>
        <translation>Logo, a casa com&#xa0;✓ é segura.</translation>
    </message>
    <message numerus="yes">
        <source>So the %n ticked square(s) are safe.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>Logo, %n casa com&#xa0;✓ é segura.</numerusform>
            <numerusform>Logo, as %n casas com&#xa0;✓ são seguras.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves no mine under the crossed flag.</source>
        <translation>Não sobra mina para a casa da bandeira riscada.</translation>
    </message>
    <message>
        <source>That leaves none for the ticked square: it is safe.</source>
        <translation>Não sobra mina para a casa com&#xa0;✓: ela é segura.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves none for the %n ticked square(s): all safe.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>Não sobra mina para %n casa com&#xa0;✓: ela é segura.</numerusform>
            <numerusform>Não sobra mina para as %n casas com&#xa0;✓: todas são seguras.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Flag each square that must be a mine, and open each that must be safe.</source>
        <translation>Sem chutar, marque as minas e abra as casas seguras.</translation>
    </message>
    <message>
        <source>Open each square that must be safe. No flags are needed.</source>
        <translation>Sem chutar, abra as casas seguras. Não precisa de bandeiras.</translation>
    </message>
    <message>
        <source>A dash is an open square. You do not need its number.</source>
        <translation>Um traço é uma casa aberta. Você não precisa do número dela.</translation>
    </message>
    <message>
        <source>Unmarked, above the board, shows how many mines are left.</source>
        <translation>“Restantes”, acima do tabuleiro, mostra quantas minas faltam.</translation>
    </message>
    <message>
        <source>{headline} · {caption}</source>
        <translation>{headline} · {caption}</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resolvido</translation>
    </message>
    <message>
        <source>What is certain here?</source>
        <translation>O que dá para deduzir aqui?</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s) left to find.</source>
        <translation>
            <numerusform>Falta achar %n casa.</numerusform>
            <numerusform>Falta achar %n casas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Carry On</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>Próximo desafio</translation>
    </message>
    <message>
        <source>Skip</source>
        <comment>a puzzle</comment>
        <translation>Pular</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Folder</source>
        <comment>All other platforms</comment>
        <translation>Pasta</translation>
    </message>
</context>
<context>
    <name>QCocoaMenuBar</name>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Procurar em:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>Arquivos do &amp;tipo:</translation>
    </message>
</context>
<context>
    <name>Ranker</name>
    <message>
        <source>A practice board does not rank.</source>
        <translation>Tabuleiro de prática não vale recorde.</translation>
    </message>
    <message>
        <source>A retried board, or one from a file, does not rank.</source>
        <translation>Tabuleiro repetido ou de arquivo não vale recorde.</translation>
    </message>
    <message>
        <source>An assisted game does not rank.</source>
        <translation>Partida com ajuda não vale recorde.</translation>
    </message>
    <message>
        <source>A new {level} record!</source>
        <comment>level: its name, as in the menu</comment>
        <translation>Novo recorde no nível {level}!</translation>
    </message>
    <message>
        <source>Number {place} in Best Times.</source>
        <translation>{place}º lugar nos melhores tempos.</translation>
    </message>
</context>
<context>
    <name>ReadoutView</name>
    <message>
        <source>Played with a hint, the odds or Undo, so it does not rank</source>
        <translation>Partida com dica, probabilidades ou “Desfazer”: não vale recorde</translation>
    </message>
    <message>
        <source>Mine Hunter – {level}</source>
        <translation>Mine Hunter – {level}</translation>
    </message>
    <message>
        <source>No-guess</source>
        <translation>Sem chute</translation>
    </message>
    <message>
        <source>Retried</source>
        <translation>Repetido</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>De arquivo</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Com&#xa0;ajuda</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>Level</source>
        <translation>Nível</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Recordes</translation>
    </message>
</context>
<context>
    <name>RemoveTimeBox</name>
    <message>
        <source>Remove {time}, set by {name}?</source>
        <translation>Remover o tempo {time}, de {name}?</translation>
    </message>
    <message>
        <source>Remove Time</source>
        <translation>Remover tempo</translation>
    </message>
    <message>
        <source>It cannot be put back. Your history is not changed.</source>
        <translation>Não é possível recuperá-lo. Seu histórico não muda.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Remover</translation>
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
        <translation>&amp;Ver replay</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Jogada anterior</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Próxima jogada</translation>
    </message>
    <message>
        <source>Previous Mistake</source>
        <translation>Erro anterior</translation>
    </message>
    <message>
        <source>Next Mistake</source>
        <translation>Próximo erro</translation>
    </message>
    <message>
        <source>Mouse Path</source>
        <translation>Trajeto</translation>
    </message>
    <message>
        <source>Where the Time Went</source>
        <translation>Para onde foi o tempo</translation>
    </message>
    <message>
        <source>Close Replay</source>
        <translation>Fechar replay</translation>
    </message>
    <message>
        <source>Play or Pause a Replay</source>
        <translation>Assistir a um replay ou pausá-lo</translation>
    </message>
    <message>
        <source>‹ Mistake</source>
        <comment>goes to the previous one</comment>
        <translation>‹ Erro</translation>
    </message>
    <message>
        <source>Mistake ›</source>
        <comment>goes to the next one</comment>
        <translation>Erro ›</translation>
    </message>
    <message>
        <source>That game is not in this computer&apos;s history.</source>
        <translation>Essa partida não está no histórico deste computador.</translation>
    </message>
    <message>
        <source>Fewest Clicks</source>
        <translation>Mínimo de cliques</translation>
    </message>
</context>
<context>
    <name>ReplayBar</name>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
</context>
<context>
    <name>ReplayWords</name>
    <message>
        <source>Move {move} of {moves}: {verdict}</source>
        <translation>Jogada {move} de {moves}: {verdict}</translation>
    </message>
    <message>
        <source>Move {move} of {moves}</source>
        <translation>Jogada {move} de {moves}</translation>
    </message>
    <message>
        <source>Won in {time}</source>
        <translation>Vitória em {time}</translation>
    </message>
    <message>
        <source>Lost after {time}</source>
        <translation>Derrota após {time}</translation>
    </message>
    <message>
        <source>Whole game: {summary}</source>
        <comment>its mistakes and its guesses</comment>
        <translation>Partida inteira: {summary}</translation>
    </message>
    <message>
        <source>Unfinished after {time}</source>
        <translation>Inacabada após {time}</translation>
    </message>
    <message>
        <source>with Undo, won in {time}</source>
        <translation>com “Desfazer”, vitória em {time}</translation>
    </message>
    <message>
        <source>with Undo, lost after {time}</source>
        <translation>com “Desfazer”, derrota após {time}</translation>
    </message>
    <message>
        <source>Click {move} of {moves}: open</source>
        <translation>Clique {move} de {moves}: abrir</translation>
    </message>
    <message>
        <source>Click {move} of {moves}: flag</source>
        <translation>Clique {move} de {moves}: marcar</translation>
    </message>
    <message>
        <source>Click {move} of {moves}: Examine</source>
        <translation>Clique {move} de {moves}: Explorar</translation>
    </message>
    <message>
        <source>It flags a mine only where Examine then saves clicks.</source>
        <translation>Ele só marca uma mina se Explorar depois poupar cliques.</translation>
    </message>
    <message numerus="yes">
        <source>ZiNi, a method that knows the mines, clears this board in %n click(s).</source>
        <translation>
            <numerusform>O ZiNi, um método que conhece as minas, resolve este tabuleiro em %n clique.</numerusform>
            <numerusform>O ZiNi, um método que conhece as minas, resolve este tabuleiro em %n cliques.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The player took %n click(s).</source>
        <translation>
            <numerusform>Quem jogou usou %n clique.</numerusform>
            <numerusform>Quem jogou usou %n cliques.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The player made %n click(s), and did not clear it.</source>
        <translation>
            <numerusform>Quem jogou deu %n clique e não o resolveu.</numerusform>
            <numerusform>Quem jogou deu %n cliques e não o resolveu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reviewing: {done}</source>
        <translation>Analisando: {done}</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>This board&apos;s mines were laid before the first click, and nothing showed where they were.</source>
        <translation>As minas já estavam postas antes do primeiro clique, e nada mostrava onde.</translation>
    </message>
    <message>
        <source>This move was certain to be safe.</source>
        <translation>Esta jogada era segura com certeza.</translation>
    </message>
    <message>
        <source>The board showed that this Examine&apos;s flags could not all be right.</source>
        <translation>O tabuleiro mostrava que as bandeiras usadas ao Explorar não podiam estar todas certas.</translation>
    </message>
    <message>
        <source>This was the first move.</source>
        <translation>Esta foi a primeira jogada.</translation>
    </message>
    <message>
        <source>A click in the first second, to find a start, is not a mistake. Its risk was {risk}.</source>
        <translation>Um clique no primeiro segundo, para achar um começo, não é erro. O risco era de {risk}.</translation>
    </message>
    <message>
        <source>A guess was unavoidable, and none there was better (risk: {risk}).</source>
        <translation>O chute era inevitável, e não havia outro melhor ali (risco: {risk}).</translation>
    </message>
    <message>
        <source>Nothing was safe. This square&apos;s risk was {risk}, the lowest on the board.</source>
        <translation>Nada era seguro. O risco desta casa era de {risk}, o menor do tabuleiro.</translation>
    </message>
    <message>
        <source>Nothing was safe. This square&apos;s risk was {risk}; the lowest on the board was {lowest}.</source>
        <translation>Nada era seguro. O risco desta casa era de {risk}; o menor do tabuleiro era de {lowest}.</translation>
    </message>
    <message>
        <source>This 50/50 was not a mistake: no move could have told.</source>
        <translation>Este 50/50 não foi erro: nenhuma jogada tiraria a dúvida.</translation>
    </message>
    <message>
        <source>Nothing was safe, but this guess risked {risk}, and square A only {better}.</source>
        <translation>Nada era seguro, mas aqui o risco era de {risk}, e na casa A, só de {better}.</translation>
    </message>
    <message>
        <source>The shaded squares needed a guess. From this one (risk: {risk}) the best play clears them {clears} of the time; from square A (risk: {better}), {best}.</source>
        <translation>As casas listradas exigiam um chute. A partir desta (risco: {risk}), o melhor jogo as resolve com chance de {clears}; a partir da A (risco: {better}), de {best}.</translation>
    </message>
    <message>
        <source>The board showed that this square was a mine.</source>
        <translation>O tabuleiro mostrava que esta casa era mina.</translation>
    </message>
    <message>
        <source>Why it was a mine</source>
        <translation>Por que era uma mina</translation>
    </message>
    <message>
        <source>There was no need to guess (risk: {risk}).</source>
        <translation>Não era preciso chutar (risco: {risk}).</translation>
    </message>
    <message numerus="yes">
        <source>This guess (risk: {risk}) could have waited: the nearest safe square was %n square(s) away.</source>
        <comment>three or more</comment>
        <translation>
            <numerusform>Este chute (risco: {risk}) podia esperar: a casa segura mais próxima estava a %n casa.</numerusform>
            <numerusform>Este chute (risco: {risk}) podia esperar: a casa segura mais próxima estava a %n casas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Perhaps the click slipped.</source>
        <translation>Talvez o clique tenha escapado.</translation>
    </message>
    <message>
        <source>Opening only the ticked square would have been safe.</source>
        <translation>Abrir só a casa com ✓ teria sido seguro.</translation>
    </message>
    <message>
        <source>The square under the crossed flag was certain to be safe.</source>
        <translation>A casa da bandeira riscada era segura com certeza.</translation>
    </message>
    <message>
        <source>Only the mine count could help in the shaded area, so this guess (risk: {risk}) was best left for last.</source>
        <translation>Na área listrada só contar as minas podia ajudar: era melhor deixar este chute (risco: {risk}) para o fim.</translation>
    </message>
    <message>
        <source>The count may not have settled it, but waiting was free: the ticked square was safe.</source>
        <translation>A contagem talvez não bastasse, mas esperar não custava nada: a casa com ✓ era segura.</translation>
    </message>
    <message>
        <source>This Examine trusted a flag that was not proven.</source>
        <translation>Explorar aqui dependia de uma bandeira não comprovada.</translation>
    </message>
    <message>
        <source>The ticked square was certain to be safe.</source>
        <translation>A casa com&#xa0;✓ era segura com certeza.</translation>
    </message>
    <message>
        <source>Why another square was safe</source>
        <translation>Por que outra casa era segura</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s).</source>
        <translation>
            <numerusform>%n erro.</numerusform>
            <numerusform>%n erros.</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistakes.</source>
        <translation>Nenhum erro.</translation>
    </message>
    <message numerus="yes">
        <source>%n guesses, with a chance of {chance} to survive all.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>%n chute; chance de acertar: {chance}.</numerusform>
            <numerusform>%n chutes; chance de acertar todos: {chance}.</numerusform>
        </translation>
    </message>
    <message>
        <source>1 guess, with a chance of {chance} to survive it.</source>
        <translation>1 chute; chance de acertar: {chance}.</translation>
    </message>
    <message>
        <source>No guesses.</source>
        <translation>Nenhum chute.</translation>
    </message>
    <message numerus="yes">
        <source>Too complex to judge: %n move(s).</source>
        <translation>
            <numerusform>%n jogada complexa demais para avaliar.</numerusform>
            <numerusform>%n jogadas complexas demais para avaliar.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Saves</name>
    <message>
        <source>This game cannot be saved in “{folder}”. {cause}</source>
        <translation>Não foi possível salvar esta partida em “{folder}”. {cause}</translation>
    </message>
    <message>
        <source>The saved game “{file}” cannot be removed from “{folder}”. {cause}</source>
        <translation>Não foi possível remover de “{folder}” a partida salva “{file}”. {cause}</translation>
    </message>
    <message>
        <source>The saved game “{file}” cannot be resumed. {cause}</source>
        <translation>Não foi possível retomar a partida salva “{file}”. {cause}</translation>
    </message>
    <message>
        <source>That daily board is open in another Mine Hunter window.</source>
        <translation>Esse tabuleiro do dia está aberto em outra janela do Mine Hunter.</translation>
    </message>
    <message>
        <source>A saved game was damaged. It is kept as “{file}” in “{folder}”.</source>
        <translation>Uma partida salva estava danificada. Ela foi guardada como “{file}” em “{folder}”.</translation>
    </message>
    <message>
        <source>It is too large to be a saved game.</source>
        <translation>É grande demais para ser uma partida salva.</translation>
    </message>
    <message>
        <source>Another program has locked its file.</source>
        <translation>Outro programa bloqueou o arquivo.</translation>
    </message>
    <message>
        <source>The saved games in “{folder}” cannot be read. {cause}</source>
        <translation>Não foi possível ler as partidas salvas em “{folder}”. {cause}</translation>
    </message>
</context>
<context>
    <name>ScoreFileSection</name>
    <message>
        <source>Best times</source>
        <translation>Melhores tempos</translation>
    </message>
    <message>
        <source>Score &amp;file:</source>
        <translation>Arquivo de &amp;tempos:</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Procurar…</translation>
    </message>
    <message>
        <source>&amp;Carry the current times over to this file</source>
        <translation>&amp;Copiar os tempos atuais para este arquivo</translation>
    </message>
    <message>
        <source>Choose a Score File</source>
        <translation>Escolha um arquivo de tempos</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Escolher</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Verificando…</translation>
    </message>
    <message>
        <source>This file will be created.</source>
        <translation>Este arquivo será criado.</translation>
    </message>
    <message numerus="yes">
        <source>This file holds %n best time(s).</source>
        <translation>
            <numerusform>Este arquivo contém %n tempo.</numerusform>
            <numerusform>Este arquivo contém %n tempos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That also takes out %n time(s) removed from the current file.</source>
        <translation>
            <numerusform>Isso também apaga %n tempo removido do arquivo atual.</numerusform>
            <numerusform>Isso também apaga %n tempos removidos do arquivo atual.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Scores</name>
    <message>
        <source>The score_file in “{file}” cannot be used, so correct it or choose a file in Preferences.</source>
        <translation>O valor score_file em “{file}” não pode ser usado: corrija-o ou escolha um arquivo em Preferências.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n damaged line(s) in “{file}”, starting at line {line}.</source>
        <translation>
            <numerusform>%n linha danificada de “{file}” foi ignorada: a linha {line}.</numerusform>
            <numerusform>%n linhas danificadas de “{file}” foram ignoradas, a partir da linha {line}.</numerusform>
        </translation>
    </message>
    <message>
        <source>“{file}” is not responding.</source>
        <translation>“{file}” não está respondendo.</translation>
    </message>
    <message>
        <source>{cause} Your times are kept, and will be written when they can be.</source>
        <translation>{cause} Seus tempos estão guardados e serão gravados assim que possível.</translation>
    </message>
    <message>
        <source>{cause} The data folder failed too, so quitting may lose new times.</source>
        <translation>{cause} A pasta de dados também falhou: se você sair, pode perder os tempos novos.</translation>
    </message>
    <message>
        <source>A damaged file of unwritten times was set aside in “{folder}”.</source>
        <translation>Um arquivo danificado de tempos não gravados foi guardado à parte em “{folder}”.</translation>
    </message>
    <message>
        <source>“{file}” is over the limit of 16 MB for a score file.</source>
        <translation>“{file}” passa do limite de 16 MB para um arquivo de tempos.</translation>
    </message>
    <message>
        <source>“{file}” cannot be read. {cause}</source>
        <translation>Não foi possível ler “{file}”. {cause}</translation>
    </message>
    <message>
        <source>“{file}” is not writable. {cause}</source>
        <translation>Não é possível gravar em “{file}”. {cause}</translation>
    </message>
    <message>
        <source>“{file}” did not keep what was written to it.</source>
        <translation>“{file}” não manteve o que foi gravado nele.</translation>
    </message>
    <message>
        <source>“{file}” has reached its limit of 16 MB.</source>
        <translation>“{file}” atingiu o limite de 16 MB.</translation>
    </message>
    <message>
        <source>There is no folder “{folder}”.</source>
        <translation>A pasta “{folder}” não existe.</translation>
    </message>
    <message>
        <source>“{path}” is a folder, not a file.</source>
        <translation>“{path}” é uma pasta, não um arquivo.</translation>
    </message>
    <message>
        <source>“{file}” is not a regular file.</source>
        <translation>“{file}” não é um arquivo comum.</translation>
    </message>
    <message>
        <source>The folder “{folder}” is not writable.</source>
        <translation>Não é possível gravar na pasta “{folder}”.</translation>
    </message>
    <message>
        <source>“{file}” is from a newer version of Mine Hunter.</source>
        <translation>“{file}” é de uma versão mais nova do Mine Hunter.</translation>
    </message>
    <message>
        <source>“{file}” is not a Mine Hunter score file.</source>
        <translation>“{file}” não é um arquivo de tempos do Mine Hunter.</translation>
    </message>
    <message>
        <source>“{file}” was saved as UTF-16 and must be saved as UTF-8.</source>
        <translation>“{file}” foi salvo em UTF-16, mas precisa estar em UTF-8.</translation>
    </message>
    <message>
        <source>Enter the path of a score file.</source>
        <translation>Digite o caminho de um arquivo de tempos.</translation>
    </message>
    <message>
        <source>A path cannot hold line breaks or control characters.</source>
        <translation>Um caminho não pode ter quebras de linha nem caracteres de controle.</translation>
    </message>
    <message>
        <source>That is a Windows path. Enter the path where this computer mounts it.</source>
        <translation>Esse é um caminho do Windows. Digite o caminho em que ele está montado neste computador.</translation>
    </message>
    <message>
        <source>That is a folder. Add the name of a file in it.</source>
        <translation>Isso é uma pasta. Acrescente o nome de um arquivo.</translation>
    </message>
    <message>
        <source>Put a backslash after the drive’s letter and colon.</source>
        <translation>Ponha uma barra invertida após a letra da unidade e os dois-pontos.</translation>
    </message>
</context>
<context>
    <name>Screenshot</name>
    <message>
        <source>Study a Sc&amp;reenshot…</source>
        <translation>Estudar uma captura de &amp;tela…</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>Ver resposta</translation>
    </message>
    <message>
        <source>Reading the screenshot…</source>
        <translation>Lendo a captura…</translation>
    </message>
    <message>
        <source>The screenshot cannot be used. {cause}</source>
        <translation>Não foi possível usar a captura. {cause}</translation>
    </message>
    <message numerus="yes">
        <source>This assumes %n mine(s) in all, as is usual for this size.</source>
        <translation>
            <numerusform>Isto supõe %n mina no total, o comum para este tamanho.</numerusform>
            <numerusform>Isto supõe %n minas no total, o comum para este tamanho.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Covered</source>
        <translation>&amp;Fechada</translation>
    </message>
    <message>
        <source>&amp;Flag</source>
        <translation>&amp;Bandeira</translation>
    </message>
    <message>
        <source>&amp;Blank</source>
        <comment>an open square with no number</comment>
        <translation>&amp;Vazia</translation>
    </message>
    <message numerus="yes">
        <source>Read %n square(s) as</source>
        <translation>
            <numerusform>Ler %n casa como</numerusform>
            <numerusform>Ler %n casas como</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n square(s) read as: {face}</source>
        <translation>
            <numerusform>%n casa lida como: {face}</numerusform>
            <numerusform>%n casas lidas como: {face}</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not a PNG or a JPEG file.</source>
        <translation>Não é um arquivo PNG nem JPEG.</translation>
    </message>
    <message>
        <source>It is damaged or cut off.</source>
        <translation>Ela está danificada ou incompleta.</translation>
    </message>
    <message>
        <source>It has {width} × {height} pixels. The limit is {millions} million, and {side} a side.</source>
        <translation>Ela tem {width} × {height} pixels. O limite é de {millions} milhões, e de {side} por lado.</translation>
    </message>
    <message>
        <source>No Minesweeper board with numbers on it was found. If there is one, crop the screenshot to it.</source>
        <translation>Nenhum tabuleiro de Campo Minado com números foi encontrado. Se houver um, recorte a captura em volta dele.</translation>
    </message>
    <message>
        <source>Its game is lost: the mines are showing.</source>
        <translation>A partida dela está perdida: as minas estão à mostra.</translation>
    </message>
    <message>
        <source>Its game is won: every safe square is open.</source>
        <translation>A partida dela está ganha: todas as casas seguras estão abertas.</translation>
    </message>
    <message>
        <source>Screenshot</source>
        <translation>Captura</translation>
    </message>
    <message>
        <source>Are the boxed squares right?</source>
        <translation>As casas dos quadrados estão certas?</translation>
    </message>
    <message>
        <source>They were hard to read, and one wrong square can make a wrong answer.</source>
        <translation>Foi difícil ler essas casas, e uma só errada pode levar a uma resposta errada.</translation>
    </message>
    <message>
        <source>No layout of mines fits this reading, so something is misread.</source>
        <translation>Nenhuma disposição de minas bate com esta leitura, então algo foi mal lido.</translation>
    </message>
    <message>
        <source>Compare them with your screenshot, and pick any that is wrong.</source>
        <translation>Compare as casas com a sua captura e escolha as que estiverem erradas.</translation>
    </message>
    <message>
        <source>Check the Screenshot</source>
        <translation>Conferir a captura</translation>
    </message>
</context>
<context>
    <name>Screenshots</name>
    <message>
        <source>Open a screenshot of any Minesweeper. You can also paste or drop one.</source>
        <translation>Abra uma captura de tela de qualquer Campo Minado. Você também pode colar uma ou arrastá-la para cá.</translation>
    </message>
</context>
<context>
    <name>Sealed</name>
    <message>
        <source>Why nothing can tell</source>
        <translation>Por que não dá para saber</translation>
    </message>
    <message>
        <source>One of the two shaded squares is a mine. Any number that can touch one touches both, so no later move can tell which.</source>
        <translation>Uma das duas listradas é mina. Nenhum número toca só uma, então nada dirá qual.</translation>
    </message>
    <message>
        <source>The dashed squares show one way in which the mines could lie. It is only an example.</source>
        <translation>As casas tracejadas mostram um jeito de dispor as minas. É só um exemplo.</translation>
    </message>
    <message>
        <source>This way fits just as well. It has as many mines, and every number outside the dashed squares, open or not, stays the same.</source>
        <translation>Este jeito também bate. Tem o mesmo total de minas, e nenhum número fora das casas tracejadas, aberto ou não, muda.</translation>
    </message>
    <message numerus="yes">
        <source>The mines in the shaded squares can lie in %n way(s), and no move outside them can tell which.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>As minas das casas listradas podem estar de %n jeito, e nenhuma jogada fora delas dirá qual.</numerusform>
            <numerusform>As minas das casas listradas podem estar de %n jeitos, e nenhuma jogada fora delas dirá qual.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Your settings cannot be written to “{file}”, so they last until you quit.</source>
        <translation>Não foi possível gravar suas configurações em “{file}”, então elas só valem até você sair.</translation>
    </message>
    <message>
        <source>Check the settings file “{file}”.</source>
        <translation>Confira o arquivo de configurações “{file}”.</translation>
    </message>
    <message>
        <source>Save it as UTF-8, or these lines cannot be read: {lines}.</source>
        <translation>Salve-o como UTF-8, ou estas linhas não poderão ser lidas: {lines}.</translation>
    </message>
    <message>
        <source>These lines name no setting: {lines}.</source>
        <translation>Estas linhas não indicam nenhuma configuração: {lines}.</translation>
    </message>
    <message>
        <source>These settings have no such value: {lines}.</source>
        <translation>Estas configurações não aceitam esse valor: {lines}.</translation>
    </message>
    <message>
        <source>These lines contradict earlier ones: {lines}.</source>
        <translation>Estas linhas contradizem linhas anteriores: {lines}.</translation>
    </message>
    <message>
        <source>Put the value in double quotes, or it is unclear where it ends and a comment begins: {lines}.</source>
        <translation>Ponha o valor entre aspas duplas, ou não fica claro onde ele termina e começa um comentário: {lines}.</translation>
    </message>
    <message>
        <source>Until that is put right, the file is left alone and no change is kept.</source>
        <translation>Até isso ser corrigido, o arquivo não é alterado e nenhuma mudança é guardada.</translation>
    </message>
</context>
<context>
    <name>SizeDialog</name>
    <message>
        <source>Size of the Position</source>
        <translation>Tamanho da posição</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Altura:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Largura:</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Aplicar</translation>
    </message>
</context>
<context>
    <name>SkillTable</name>
    <message>
        <source>Skills</source>
        <translation>Habilidades</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Habilidade</translation>
    </message>
    <message>
        <source>Cost a game</source>
        <translation>Custo/partida</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Tendência</translation>
    </message>
</context>
<context>
    <name>Skills</name>
    <message>
        <source>So far, the skill with the most mistakes is “{skill}”.</source>
        <translation>Até agora, a habilidade com mais erros é “{skill}”.</translation>
    </message>
    <message>
        <source>A skill costs you time when you are slow at it, and when a mistake risks the game so far.</source>
        <translation>Uma habilidade custa tempo quando você demora nela e quando um erro põe em risco o que já foi jogado.</translation>
    </message>
    <message>
        <source>Most worth practising: {skill}</source>
        <translation>O que mais vale treinar: {skill}</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) left to analyse.</source>
        <translation>
            <numerusform>Falta analisar %n partida.</numerusform>
            <numerusform>Falta analisar %n partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From your last %n game(s), here or imported, without assisted play or very short games.</source>
        <translation>
            <numerusform>Com base na sua última partida, daqui ou importada, sem contar jogadas com ajuda nem partidas muito curtas.</numerusform>
            <numerusform>Com base nas suas últimas %n partidas, daqui ou importadas, sem contar jogadas com ajuda nem partidas muito curtas.</numerusform>
        </translation>
    </message>
    <message>
        <source>It typically takes you {time}.</source>
        <translation>Você costuma levar {time}.</translation>
    </message>
    <message>
        <source>So few misses are probably slips.</source>
        <translation>Tão poucos erros devem ser só deslizes.</translation>
    </message>
    <message>
        <source>{level}, imported</source>
        <translation>{level}, importadas</translation>
    </message>
    <message>
        <source>weak</source>
        <comment>marks a skill</comment>
        <translation>fraca</translation>
    </message>
    <message>
        <source>Better</source>
        <comment>than before</comment>
        <translation>Melhor</translation>
    </message>
    <message>
        <source>Steady</source>
        <comment>as before</comment>
        <translation>Estável</translation>
    </message>
    <message>
        <source>Worse</source>
        <comment>than before</comment>
        <translation>Pior</translation>
    </message>
    <message>
        <source>Thought for {time}</source>
        <translation>Pensou por {time}</translation>
    </message>
    <message>
        <source>Paused {time}</source>
        <translation>Hesitou por {time}</translation>
    </message>
    <message>
        <source>Move {move}</source>
        <translation>Jogada {move}</translation>
    </message>
    <message>
        <source>Took a risk at move {move}</source>
        <translation>Risco na jogada {move}</translation>
    </message>
    <message>
        <source>Hit a mine at move {move}</source>
        <translation>Mina na jogada {move}</translation>
    </message>
</context>
<context>
    <name>SkillsPage</name>
    <message>
        <source>See it in your replays</source>
        <translation>Veja nos seus replays</translation>
    </message>
    <message>
        <source>&amp;Go On</source>
        <comment>with the analysis</comment>
        <translation>&amp;Continuar</translation>
    </message>
    <message>
        <source>Mi&amp;xed Drill</source>
        <translation>Treino &amp;misto</translation>
    </message>
    <message>
        <source>&amp;Take the Lesson</source>
        <translation>Fazer a &amp;lição</translation>
    </message>
    <message>
        <source>Start the &amp;Drill</source>
        <translation>Iniciar &amp;treino</translation>
    </message>
    <message>
        <source>Looking at your games…</source>
        <translation>Analisando suas partidas…</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Interrompido</translation>
    </message>
    <message>
        <source>The history cannot be read</source>
        <translation>Não foi possível ler o histórico</translation>
    </message>
    <message>
        <source>You have not met it in these games.</source>
        <translation>Não apareceu nestas partidas.</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Lendo o histórico…</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>This position is too complex to work out exactly.</source>
        <translation>Esta posição é complexa demais para um cálculo exato.</translation>
    </message>
    <message numerus="yes">
        <source>The numbers need at least %n mine(s), but the total is {total}.</source>
        <translation>
            <numerusform>Os números exigem pelo menos %n mina, mas o total é {total}.</numerusform>
            <numerusform>Os números exigem pelo menos %n minas, mas o total é {total}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The board has room for at most %n mine(s), but the total is {total}.</source>
        <translation>
            <numerusform>No tabuleiro cabe no máximo %n mina, mas o total é {total}.</numerusform>
            <numerusform>No tabuleiro cabem no máximo %n minas, mas o total é {total}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No layout that fits the numbers has exactly %n mine(s).</source>
        <translation>
            <numerusform>Nenhuma disposição que bata com os números tem exatamente %n mina.</numerusform>
            <numerusform>Nenhuma disposição que bata com os números tem exatamente %n minas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No layout of mines fits the numbers around row {row}, column {column} (counted from 0).</source>
        <translation>Nenhuma disposição de minas bate com os números em volta da linha {row}, coluna {column} (contando do 0).</translation>
    </message>
</context>
<context>
    <name>SoundPlayer</name>
    <message>
        <source>Sound is on.</source>
        <translation>Som ativado.</translation>
    </message>
    <message>
        <source>Sound is off.</source>
        <translation>Som desativado.</translation>
    </message>
</context>
<context>
    <name>SoundSection</name>
    <message>
        <source>Sound</source>
        <translation>Som</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>&amp;Volume:</translation>
    </message>
</context>
<context>
    <name>SpeedFigures</name>
    <message>
        <source>S&amp;peed Figures</source>
        <translation>Dados de &amp;velocidade</translation>
    </message>
</context>
<context>
    <name>Square</name>
    <message>
        <source>hidden</source>
        <translation>oculta</translation>
    </message>
    <message>
        <source>finished</source>
        <comment>a number with nothing left to open or flag</comment>
        <translation>resolvido</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>vazia</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>fechada</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>interrogação</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>bandeira</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mina</translation>
    </message>
    <message>
        <source>exploded mine</source>
        <translation>mina detonada</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>bandeira errada</translation>
    </message>
    <message>
        <source>dash</source>
        <comment>an open square whose number is hidden</comment>
        <translation>traço</translation>
    </message>
    <message>
        <source>framed</source>
        <translation>com moldura</translation>
    </message>
    <message>
        <source>losing move</source>
        <translation>jogada fatal</translation>
    </message>
    <message>
        <source>circled</source>
        <translation>com círculo</translation>
    </message>
    <message>
        <source>boxed</source>
        <translation>com quadrado</translation>
    </message>
    <message>
        <source>shaded</source>
        <translation>listrada</translation>
    </message>
    <message>
        <source>ticked as safe</source>
        <translation>indicada como segura</translation>
    </message>
    <message>
        <source>marked as a mine</source>
        <translation>indicada como mina</translation>
    </message>
    <message>
        <source>crossed as wrong</source>
        <translation>riscada como errada</translation>
    </message>
    <message>
        <source>pretended safe</source>
        <translation>supostamente segura</translation>
    </message>
    <message>
        <source>pretend mine</source>
        <translation>mina suposta</translation>
    </message>
    <message>
        <source>pale tick</source>
        <translation>indicação esmaecida de segura</translation>
    </message>
    <message>
        <source>pale flag</source>
        <translation>bandeira esmaecida</translation>
    </message>
    <message>
        <source>start sign</source>
        <translation>sinal de início</translation>
    </message>
    <message>
        <source>best guess</source>
        <translation>melhor chute</translation>
    </message>
    <message>
        <source>goal of the proof</source>
        <translation>objetivo da explicação</translation>
    </message>
    <message>
        <source>next move</source>
        <translation>próxima jogada</translation>
    </message>
    <message>
        <source>Safe: {places}.</source>
        <translation>Sem mina: {places}.</translation>
    </message>
    <message>
        <source>Mine: {places}.</source>
        <translation>Mina: {places}.</translation>
    </message>
    <message>
        <source>Wrong flag: {places}.</source>
        <translation>Bandeira errada: {places}.</translation>
    </message>
    <message>
        <source>Circled: {places}.</source>
        <translation>Com círculo: {places}.</translation>
    </message>
    <message>
        <source>Boxed: {places}.</source>
        <translation>Com quadrado: {places}.</translation>
    </message>
    <message>
        <source>Shaded: {places}.</source>
        <translation>Com listras: {places}.</translation>
    </message>
    <message>
        <source>Pretend mine: {places}.</source>
        <translation>Mina suposta: {places}.</translation>
    </message>
    <message>
        <source>Pretended safe: {places}.</source>
        <translation>Supostamente sem mina: {places}.</translation>
    </message>
    <message>
        <source>Pale flags: {places}.</source>
        <translation>Bandeiras esmaecidas: {places}.</translation>
    </message>
    <message>
        <source>Pale ticks: {places}.</source>
        <translation>Indicações esmaecidas de segura: {places}.</translation>
    </message>
    <message>
        <source>The start sign is at {places}.</source>
        <translation>O sinal de início está na {places}.</translation>
    </message>
    <message>
        <source>The best guess is at {places}.</source>
        <translation>O melhor chute está na {places}.</translation>
    </message>
    <message>
        <source>The proof leads to {places}.</source>
        <translation>A explicação leva à {places}.</translation>
    </message>
    <message>
        <source>The next move is at {places}.</source>
        <translation>A próxima jogada está na {places}.</translation>
    </message>
    <message>
        <source>The framed square is at {place}.</source>
        <translation>A casa com moldura está na {place}.</translation>
    </message>
    <message>
        <source>The losing move is at {place}.</source>
        <translation>A jogada fatal está na {place}.</translation>
    </message>
    <message>
        <source>Square {letter} is at {place}.</source>
        <translation>A casa {letter} está na {place}.</translation>
    </message>
    <message>
        <source>{face} at {place}</source>
        <comment>as in: 2 at row 3, column 4</comment>
        <translation>{face} na {place}</translation>
    </message>
    <message>
        <source>row {row}, column {column}</source>
        <translation>linha {row}, coluna {column}</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <comment>squares</comment>
        <translation>
            <numerusform>e mais %n</numerusform>
            <numerusform>e mais %n</numerusform>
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
            <numerusform>precisa de %n</numerusform>
            <numerusform>precisa de %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Squares</name>
    <message>
        <source>Board</source>
        <translation>Tabuleiro</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>{value} (assisted)</source>
        <translation>{value} (com ajuda)</translation>
    </message>
    <message>
        <source>none</source>
        <comment>a figure that is missing</comment>
        <translation>sem valor</translation>
    </message>
    <message>
        <source>{level} ({size})</source>
        <translation>{level} ({size})</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estatísticas</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>&amp;Try Again</source>
        <translation>&amp;Tentar de novo</translation>
    </message>
    <message>
        <source>Watch &amp;Replay</source>
        <translation>Ver &amp;replay</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>&amp;Exportar CSV…</translation>
    </message>
    <message>
        <source>&amp;Clear History…</source>
        <translation>&amp;Limpar histórico…</translation>
    </message>
    <message>
        <source>Finish a game, and your times, streaks and replays will gather here.</source>
        <translation>Termine uma partida, e seus tempos, sequências e replays aparecerão aqui.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Nenhuma partida ainda</translation>
    </message>
    <message>
        <source>The history cannot be read</source>
        <translation>Não foi possível ler o histórico</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Interrompido</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Lendo o histórico…</translation>
    </message>
</context>
<context>
    <name>Study</name>
    <message>
        <source>In a study, set a square&apos;s number</source>
        <translation>Em um estudo, define o número de uma casa</translation>
    </message>
    <message>
        <source>In a study, suppose a mine</source>
        <translation>Em um estudo, supõe uma mina</translation>
    </message>
    <message>
        <source>In a study, cover a square</source>
        <translation>Em um estudo, fecha uma casa</translation>
    </message>
    <message>
        <source>In a study, set an unknown number</source>
        <translation>Em um estudo, pôr um número desconhecido</translation>
    </message>
    <message>
        <source>&amp;Study This Position</source>
        <translation>&amp;Estudar esta posição</translation>
    </message>
    <message>
        <source>Copy &amp;Position as Text</source>
        <translation>Copiar &amp;posição como texto</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>Jogar daqui</translation>
    </message>
    <message>
        <source>Close Study</source>
        <translation>Fechar estudo</translation>
    </message>
    <message>
        <source>Back to the Study</source>
        <translation>Voltar ao estudo</translation>
    </message>
    <message>
        <source>This position is impossible</source>
        <translation>Esta posição é impossível</translation>
    </message>
    <message>
        <source>No layout of mines fits the boxed numbers.</source>
        <translation>Nenhuma disposição de minas bate com os números dos quadrados.</translation>
    </message>
    <message>
        <source>No layout fits the boxed numbers with the mines that you have supposed.</source>
        <translation>Nenhuma disposição bate com os números dos quadrados e as minas que você supôs.</translation>
    </message>
    <message>
        <source>A question mark stands for whatever lies beyond a cut edge.</source>
        <translation>Uma interrogação representa o que houver além de uma borda cortada.</translation>
    </message>
    <message>
        <source>A crossed flag is wrong: its square is safe.</source>
        <translation>Uma bandeira riscada está errada: a casa é segura.</translation>
    </message>
    <message>
        <source>Still counting: there may be more.</source>
        <translation>Ainda calculando: pode haver mais.</translation>
    </message>
    <message>
        <source>It is too complex to count. What is marked is certain, but there may be more.</source>
        <translation>É complexa demais para calcular. O que está indicado é certo, mas pode haver mais.</translation>
    </message>
    <message>
        <source>With a cut edge there are no odds, no best guess and no Play From Here.</source>
        <translation>Com borda cortada não há probabilidades, melhor chute nem “Jogar daqui”.</translation>
    </message>
    <message>
        <source>Give the mine total to get the odds, the best guess and Play From Here.</source>
        <translation>Informe o total de minas para ter probabilidades, melhor chute e “Jogar daqui”.</translation>
    </message>
    <message>
        <source>Each plain covered square&apos;s chance of a mine is {chance}.</source>
        <translation>A chance de mina em cada casa fechada sem valor indicado é de {chance}.</translation>
    </message>
    <message>
        <source>Why it is not certain</source>
        <translation>Por que não há certeza</translation>
    </message>
    <message>
        <source>Some layouts that fit have a mine at A, and some do not.</source>
        <translation>Algumas disposições possíveis têm mina em A, e outras não.</translation>
    </message>
    <message>
        <source>The position is too complex to tell what A is.</source>
        <translation>A posição é complexa demais para dizer o que há em A.</translation>
    </message>
    <message>
        <source>Why it is a mine</source>
        <translation>Por que é uma mina</translation>
    </message>
    <message>
        <source>Why it is safe</source>
        <translation>Por que é segura</translation>
    </message>
    <message>
        <source>A guess is needed</source>
        <translation>É preciso chutar</translation>
    </message>
    <message numerus="yes">
        <source>%n safe square(s)</source>
        <translation>
            <numerusform>%n casa segura</numerusform>
            <numerusform>%n casas seguras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new mine(s)</source>
        <comment>that have no flag yet</comment>
        <translation>
            <numerusform>%n mina nova</numerusform>
            <numerusform>%n minas novas</numerusform>
        </translation>
    </message>
    <message>
        <source>Certain: {safe} and {mines}</source>
        <translation>Com certeza: {safe} e {mines}</translation>
    </message>
    <message>
        <source>Certain: {squares}</source>
        <translation>Com certeza: {squares}</translation>
    </message>
    <message>
        <source>Nothing new is certain</source>
        <translation>Nada de novo a deduzir</translation>
    </message>
    <message>
        <source>Does not count</source>
        <translation>Não conta</translation>
    </message>
    <message>
        <source>Study</source>
        <comment>a noun: the screen on which a position is studied</comment>
        <translation>Estudo</translation>
    </message>
    <message>
        <source>Study a Position</source>
        <translation>Estudar uma posição</translation>
    </message>
    <message>
        <source>Fill in the position</source>
        <translation>Preencha a posição</translation>
    </message>
    <message>
        <source>Choose a number at the side, and then each square that shows it.</source>
        <translation>Escolha um número ao lado e depois cada casa que o mostra.</translation>
    </message>
    <message>
        <source>Type each number on its square. {flag} flags, {mine} supposes a mine, and {cover} covers.</source>
        <translation>Digite cada número na sua casa. {flag} marca, {mine} supõe uma mina e {cover} fecha.</translation>
    </message>
    <message>
        <source>You can also paste a position, as text or as a screenshot.</source>
        <translation>Você também pode colar uma posição, em texto ou como captura de tela.</translation>
    </message>
    <message>
        <source>Undo brings back the position that you studied before.</source>
        <translation>“Desfazer” traz de volta a posição estudada antes.</translation>
    </message>
    <message>
        <source>Pick a covered square to see why.</source>
        <translation>Escolha uma casa fechada para ver por quê.</translation>
    </message>
    <message>
        <source>The mines are those of the real game.</source>
        <translation>As minas são as da partida real.</translation>
    </message>
    <message>
        <source>The mines were drawn at random, from all the layouts that fit.</source>
        <translation>As minas foram sorteadas entre todas as disposições possíveis.</translation>
    </message>
    <message>
        <source>Playing from the studied position</source>
        <translation>Jogando a partir da posição estudada</translation>
    </message>
    <message>
        <source>You cleared it</source>
        <translation>Você resolveu</translation>
    </message>
    <message>
        <source>Drawing a layout that fits…</source>
        <translation>Sorteando uma disposição possível…</translation>
    </message>
</context>
<context>
    <name>StudyController</name>
    <message>
        <source>The position is copied. This game now counts as assisted.</source>
        <translation>Posição copiada. Esta partida agora conta como partida com ajuda.</translation>
    </message>
    <message>
        <source>The position is copied.</source>
        <translation>Posição copiada.</translation>
    </message>
    <message>
        <source>Your game is kept, and now counts as assisted. {key} goes back to it.</source>
        <translation>Sua partida fica guardada e agora conta como partida com ajuda. {key} volta para ela.</translation>
    </message>
</context>
<context>
    <name>StudyPanel</name>
    <message>
        <source>Open, with its number unknown</source>
        <translation>Aberta, com número desconhecido</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>Fechada</translation>
    </message>
    <message>
        <source>A flag, which may be wrong</source>
        <translation>Uma bandeira, que pode estar errada</translation>
    </message>
    <message>
        <source>Suppose a mine</source>
        <translation>Supor uma mina</translation>
    </message>
    <message>
        <source>Top</source>
        <comment>an edge</comment>
        <translation>Superior</translation>
    </message>
    <message>
        <source>Bottom</source>
        <comment>an edge</comment>
        <translation>Inferior</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>an edge</comment>
        <translation>Esquerda</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>an edge</comment>
        <translation>Direita</translation>
    </message>
    <message>
        <source>Edit the position</source>
        <translation>Editar a posição</translation>
    </message>
    <message>
        <source>Size…</source>
        <translation>Tamanho…</translation>
    </message>
    <message>
        <source>What a click does</source>
        <translation>O que o clique faz</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Explicar</translation>
    </message>
    <message>
        <source>Mine total</source>
        <translation>Total de minas</translation>
    </message>
    <message>
        <source>All the board&apos;s mines, flagged ones too</source>
        <translation>Todas as minas do tabuleiro, inclusive as marcadas</translation>
    </message>
    <message>
        <source>Cut edges</source>
        <translation>Bordas cortadas</translation>
    </message>
    <message>
        <source>The board goes on beyond this edge.</source>
        <translation>O tabuleiro continua além desta borda.</translation>
    </message>
</context>
<context>
    <name>Teacher</name>
    <message>
        <source>Press {key} for “{button}”.</source>
        <translation>Tecle {key} para “{button}”.</translation>
    </message>
    <message>
        <source>{open} opens, {flag} flags, and {key} is for “{button}”.</source>
        <translation>{open} abre, {flag} marca e {key} aciona “{button}”.</translation>
    </message>
    <message>
        <source>This is Beginner, the gentlest level. Pick any square to begin.</source>
        <translation>Este é o Iniciante, o nível mais tranquilo. Comece por qualquer casa.</translation>
    </message>
</context>
<context>
    <name>Technique</name>
    <message>
        <source>A satisfied number</source>
        <translation>Número completo</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>O padrão 1-1</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>O padrão 1-2</translation>
    </message>
    <message>
        <source>Subtracting flags</source>
        <translation>Descontar bandeiras</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Dois números</translation>
    </message>
    <message>
        <source>Three numbers</source>
        <translation>Três números</translation>
    </message>
    <message>
        <source>Four or more numbers</source>
        <translation>Quatro números ou mais</translation>
    </message>
    <message>
        <source>Counting the mines</source>
        <translation>Contar as minas</translation>
    </message>
    <message>
        <source>Trying it out</source>
        <translation>Testar uma hipótese</translation>
    </message>
    <message>
        <source>All must be mines</source>
        <translation>Todas são minas</translation>
    </message>
    <message>
        <source>If a number touches only as many covered squares as it says, they are all mines.</source>
        <translation>Se um número é igual ao total de casas fechadas em volta dele, todas são minas.</translation>
    </message>
    <message>
        <source>If a number already has all its mines, the other squares that it touches are safe.</source>
        <translation>Se um número já tem todas as suas minas, as outras casas que ele toca são seguras.</translation>
    </message>
    <message>
        <source>If one 1 must have its mine where the next 1 touches it too, that mine serves both.</source>
        <translation>Se a mina de um 1 só pode estar onde o 1 vizinho também toca, ela serve para os dois.</translation>
    </message>
    <message>
        <source>A 1 allows only one mine in the squares that it shares, so a higher number needs others.</source>
        <translation>Um 1 admite só uma mina nas casas em comum, então um número maior precisa de outras.</translation>
    </message>
    <message>
        <source>Subtract each number&apos;s flags to get what it still needs, and then compare.</source>
        <translation>Desconte as bandeiras de cada número para saber quanto falta e depois compare.</translation>
    </message>
    <message>
        <source>Any two numbers that share squares can be compared: how many mines can they share?</source>
        <translation>Sempre dá para comparar dois números com casas em comum: quantas minas eles podem compartilhar?</translation>
    </message>
    <message>
        <source>Two of three numbers can be added up, and then compared with the other.</source>
        <translation>De três números, dá para somar dois e comparar com o terceiro.</translation>
    </message>
    <message>
        <source>Add up what each set of numbers needs, and compare the two totals.</source>
        <translation>Some o que falta a cada grupo de números e compare os dois totais.</translation>
    </message>
    <message>
        <source>Compare the mines that are left with what the numbers still need.</source>
        <translation>Compare as minas que restam com o que ainda falta aos números.</translation>
    </message>
    <message>
        <source>Pretend that a square beside a number is a mine, or safe, and see what goes wrong.</source>
        <translation>Suponha que uma casa ao lado de um número é mina, ou é segura, e veja o que dá errado.</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, as a format for QLocale.toString</comment>
        <translation>dd/MM/yyyy</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Escuro</translation>
    </message>
    <message>
        <source>&amp;Classic</source>
        <translation>C&amp;lássico</translation>
    </message>
    <message>
        <source>&amp;Monochrome</source>
        <translation>&amp;Monocromático</translation>
    </message>
</context>
<context>
    <name>ThemeDialog</name>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>Seguir o &amp;sistema</translation>
    </message>
</context>
<context>
    <name>Themes</name>
    <message>
        <source>&amp;Theme…</source>
        <translation>T&amp;ema…</translation>
    </message>
</context>
<context>
    <name>TimePanel</name>
    <message>
        <source>A pause of {length} · {needed}</source>
        <translation>Hesitação de {length} · {needed}</translation>
    </message>
    <message>
        <source>Wasted click {place} of {count}</source>
        <comment>of one kind</comment>
        <translation>Clique desperdiçado {place} de {count}</translation>
    </message>
    <message>
        <source>The next click is on a square that is open already, or has a flag.</source>
        <translation>O próximo clique é em uma casa já aberta ou com bandeira.</translation>
    </message>
    <message>
        <source>The next chord has nothing to open.</source>
        <translation>O próximo clique duplo não tem nada para abrir.</translation>
    </message>
    <message>
        <source>The next chord has too few flags around it.</source>
        <translation>O próximo clique duplo tem bandeiras de menos em volta.</translation>
    </message>
    <message>
        <source>The next chord has too many flags around it.</source>
        <translation>O próximo clique duplo tem bandeiras demais em volta.</translation>
    </message>
    <message>
        <source>The next chord is not on a number.</source>
        <translation>O próximo clique duplo não é sobre um número.</translation>
    </message>
    <message>
        <source>Only a mine&apos;s first flag is effective, and the next click does not set one.</source>
        <translation>Só a primeira bandeira posta em uma mina é útil, e não é o caso do próximo clique.</translation>
    </message>
    <message>
        <source>The next click is off the board.</source>
        <translation>O próximo clique é fora do tabuleiro.</translation>
    </message>
    <message>
        <source>The next click is on a mine.</source>
        <translation>O próximo clique é em uma mina.</translation>
    </message>
    <message numerus="yes">
        <source>%n left click(s) opened nothing</source>
        <translation>
            <numerusform>%n clique esquerdo não abriu nada</numerusform>
            <numerusform>%n cliques esquerdos não abriram nada</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chord(s) opened nothing</source>
        <translation>
            <numerusform>%n clique duplo não abriu nada</numerusform>
            <numerusform>%n cliques duplos não abriram nada</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n right click(s) flagged no new mine</source>
        <translation>
            <numerusform>%n clique direito não marcou mina nova</numerusform>
            <numerusform>%n cliques direitos não marcaram mina nova</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n click(s) missed the board</source>
        <translation>
            <numerusform>%n clique fora do tabuleiro</numerusform>
            <numerusform>%n cliques fora do tabuleiro</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n click(s) hit a mine</source>
        <translation>
            <numerusform>%n clique em mina</numerusform>
            <numerusform>%n cliques em minas</numerusform>
        </translation>
    </message>
    <message>
        <source>Where the Time Went</source>
        <translation>Para onde foi o tempo</translation>
    </message>
    <message>
        <source>Longest pauses</source>
        <translation>Maiores hesitações</translation>
    </message>
    <message>
        <source>There were none.</source>
        <translation>Não houve nenhuma.</translation>
    </message>
    <message>
        <source>Wasted clicks: {count} of {all}</source>
        <translation>Cliques desperdiçados: {count} de {all}</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Goes to the next of them.</source>
        <translation>Vai para o próximo deles.</translation>
    </message>
    <message>
        <source>{length} at {time}</source>
        <comment>a pause</comment>
        <translation>{length}, a partir de {time}</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lição</translation>
    </message>
    <message>
        <source>Opens the lesson “{lesson}”.</source>
        <translation>Abre a lição “{lesson}”.</translation>
    </message>
</context>
<context>
    <name>TimeSlider</name>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>The bars are high for quick moves, and low for a pause.
A triangle is a mistake, and a ring any other guess.</source>
        <translation>As barras são altas nas jogadas rápidas e baixas nas hesitações.
Um triângulo é um erro, e um anel, qualquer outro chute.</translation>
    </message>
</context>
<context>
    <name>Tips</name>
    <message>
        <source>Open every square that has no mine</source>
        <translation>Abra todas as casas sem mina</translation>
    </message>
    <message>
        <source>A number counts the mines in the squares around it.</source>
        <translation>Cada número conta as minas nas casas em volta dele.</translation>
    </message>
    <message>
        <source>Pick any square to begin. The first is always safe.</source>
        <translation>Comece por qualquer casa. A primeira é sempre segura.</translation>
    </message>
    <message>
        <source>{arrows} move, {open} opens. The first is always safe.</source>
        <translation>{arrows} movem, {open} abre. A primeira é sempre segura.</translation>
    </message>
    <message>
        <source>Tip: flag the mines that you find</source>
        <translation>Dica: marque as minas que achar</translation>
    </message>
    <message>
        <source>Tip: open many squares at once</source>
        <translation>Dica: abra várias casas de uma vez</translation>
    </message>
    <message>
        <source>Use One Click Instead</source>
        <translation>Usar um só clique</translation>
    </message>
    <message>
        <source>So if a 1 touches only one covered square, that is a mine.</source>
        <translation>Assim, se um 1 toca só uma casa fechada, ela é mina.</translation>
    </message>
    <message>
        <source>If a number has all its flags, its other neighbours are safe.</source>
        <translation>Se um número já tem todas as bandeiras, as outras vizinhas são seguras.</translation>
    </message>
    <message>
        <source>Click a square to open it.</source>
        <translation>Clique em uma casa para abri-la.</translation>
    </message>
    <message>
        <source>Tap a square to open it.</source>
        <translation>Toque em uma casa para abri-la.</translation>
    </message>
    <message>
        <source>{arrows} move, and {open} opens a square.</source>
        <translation>{arrows} movem, e {open} abre a casa.</translation>
    </message>
    <message>
        <source>Press {flag} on a mine to flag it.</source>
        <translation>Tecle {flag} sobre uma mina para marcá-la.</translation>
    </message>
    <message>
        <source>Press {open} on the number to open them.</source>
        <translation>Tecle {open} sobre o número para abri-las.</translation>
    </message>
    <message>
        <source>Click and hold a square to open it.</source>
        <translation>Clique e segure para abrir uma casa.</translation>
    </message>
    <message>
        <source>Touch and hold a square to open it.</source>
        <translation>Toque e segure para abrir uma casa.</translation>
    </message>
    <message>
        <source>Click a mine to flag it.</source>
        <translation>Clique em uma mina para marcá-la.</translation>
    </message>
    <message>
        <source>Tap a mine to flag it.</source>
        <translation>Toque em uma mina para marcá-la.</translation>
    </message>
    <message>
        <source>Click the number to open them.</source>
        <translation>Clique no número para abri-las.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <comment>the four keys, to begin a sentence</comment>
        <translation>As setas</translation>
    </message>
    <message>
        <source>Press {key} to cancel.</source>
        <translation>Tecle {key} para cancelar.</translation>
    </message>
    <message>
        <source>Right-click a mine to flag it.</source>
        <translation>Marque uma mina com o botão direito.</translation>
    </message>
    <message>
        <source>Touch and hold a mine to flag it.</source>
        <translation>Toque e segure para marcar uma mina.</translation>
    </message>
    <message>
        <source>Double-click the number to open them.</source>
        <translation>Clique duas vezes no número para abri-las.</translation>
    </message>
    <message>
        <source>Tap the number to open them.</source>
        <translation>Toque no número para abri-las.</translation>
    </message>
    <message>
        <source>Option-click or right-click a mine to flag it.</source>
        <translation>Marque uma mina com Option+clique ou o botão direito.</translation>
    </message>
</context>
<context>
    <name>TopTen</name>
    <message>
        <source>Place</source>
        <translation>Posição</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>The ten fastest wins</source>
        <translation>As dez vitórias mais rápidas</translation>
    </message>
</context>
<context>
    <name>TotalsRow</name>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>% de vitórias</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Sequência atual</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Melhor tempo</translation>
    </message>
    <message>
        <source>Best 3BV/s</source>
        <translation>Melhor 3BV/s</translation>
    </message>
    <message>
        <source>A game is assisted by a hint, the odds, undo or a retried board.</source>
        <translation>Contam como ajuda: dica, probabilidades, desfazer e repetir o tabuleiro.</translation>
    </message>
    <message>
        <source>Wins among finished games. An abandoned game is no loss.</source>
        <translation>Vitórias entre as partidas terminadas. Abandono não é derrota.</translation>
    </message>
    <message>
        <source>Wins in a row. A lost or abandoned game ends a streak.</source>
        <translation>Vitórias seguidas. Uma derrota ou um abandono encerra a sequência.</translation>
    </message>
    <message>
        <source>Half of your wins were faster than the typical time.</source>
        <translation>Metade das suas vitórias foi mais rápida que o tempo típico.</translation>
    </message>
    <message>
        <source>3BV is the fewest clicks that clear a board. 3BV/s is your speed.</source>
        <translation>3BV é o mínimo de cliques para limpar um tabuleiro. 3BV/s é a sua velocidade.</translation>
    </message>
    <message numerus="yes">
        <source>%n abandoned</source>
        <comment>games</comment>
        <translation>
            <numerusform>%n abandonada</numerusform>
            <numerusform>%n abandonadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n assisted</source>
        <comment>wins</comment>
        <translation>
            <numerusform>%n com ajuda</numerusform>
            <numerusform>%n com ajuda</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n won</source>
        <comment>games</comment>
        <translation>
            <numerusform>%n vitória</numerusform>
            <numerusform>%n vitórias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lost</source>
        <comment>games</comment>
        <translation>
            <numerusform>%n derrota</numerusform>
            <numerusform>%n derrotas</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: {value}</source>
        <translation>Melhor: {value}</translation>
    </message>
    <message>
        <source>Typical: {value}</source>
        <translation>Típico: {value}</translation>
    </message>
    <message>
        <source>Best assisted time</source>
        <translation>Melhor tempo com ajuda</translation>
    </message>
    <message>
        <source>Best assisted 3BV/s</source>
        <translation>Melhor 3BV/s com ajuda</translation>
    </message>
</context>
<context>
    <name>TouchSection</name>
    <message>
        <source>Touch</source>
        <translation>Toque</translation>
    </message>
    <message>
        <source>&amp;Long press, in milliseconds:</source>
        <translation>Toque &amp;longo, em milissegundos:</translation>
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
        <translation>{number} segundos</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) {seconds}</source>
        <translation>
            <numerusform>%n minuto e {seconds}</numerusform>
            <numerusform>%n minutos e {seconds}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>a 50/50</source>
        <translation>um 50/50</translation>
    </message>
    <message>
        <source>an early guess</source>
        <comment>one that should have been left for last</comment>
        <translation>chute precoce</translation>
    </message>
    <message>
        <source>a certain mine</source>
        <translation>mina na certa</translation>
    </message>
    <message>
        <source>safe</source>
        <comment>a move</comment>
        <translation>segura</translation>
    </message>
    <message>
        <source>the start</source>
        <comment>the first moves of a game</comment>
        <translation>o início</translation>
    </message>
    <message>
        <source>an unavoidable guess</source>
        <translation>chute inevitável</translation>
    </message>
    <message>
        <source>a poor guess</source>
        <translation>chute ruim</translation>
    </message>
    <message>
        <source>a needless risk</source>
        <translation>risco à toa</translation>
    </message>
    <message>
        <source>a good guess</source>
        <translation>bom chute</translation>
    </message>
</context>
<context>
    <name>Walk</name>
    <message>
        <source>Squares with a dashed edge are only pretend: do not play them.</source>
        <translation>As casas tracejadas são só suposição: não jogue nelas.</translation>
    </message>
    <message>
        <source>Now try square {letter} both ways.</source>
        <translation>Agora teste a casa {letter} dos dois jeitos.</translation>
    </message>
    <message>
        <source>Pretend that square {letter} is a mine, and see what goes wrong.</source>
        <translation>Suponha que a casa {letter} é mina e veja o que dá errado.</translation>
    </message>
    <message>
        <source>Pretend that square {letter} is safe, and see what goes wrong.</source>
        <translation>Suponha que a casa {letter} é segura e veja o que dá errado.</translation>
    </message>
    <message>
        <source>First pretend that {letter} is a mine.</source>
        <translation>Primeiro, suponha que {letter} é mina.</translation>
    </message>
    <message>
        <source>First pretend that {letter} is safe.</source>
        <translation>Primeiro, suponha que {letter} é segura.</translation>
    </message>
    <message>
        <source>It failed with {letter} safe, so go back and pretend that it is a mine.</source>
        <translation>Com {letter} segura não deu certo, então volte e suponha que ela é mina.</translation>
    </message>
    <message>
        <source>It failed with a mine at {letter}, so go back and pretend that it is safe.</source>
        <translation>Com mina em {letter} não deu certo, então volte e suponha que ela é segura.</translation>
    </message>
    <message>
        <source>That is impossible.</source>
        <translation>Isso é impossível.</translation>
    </message>
    <message>
        <source>Pretending that A was safe led to something impossible.</source>
        <translation>Supor que A era segura levou a algo impossível.</translation>
    </message>
    <message>
        <source>Pretending that A was a mine led to something impossible.</source>
        <translation>Supor que A era mina levou a algo impossível.</translation>
    </message>
    <message>
        <source>With A safe, every possible way went wrong.</source>
        <translation>Com A segura, todos os caminhos deram errado.</translation>
    </message>
    <message>
        <source>With a mine at A, every possible way went wrong.</source>
        <translation>Com mina em A, todos os caminhos deram errado.</translation>
    </message>
    <message>
        <source>There are too many cases to show, but every layout that fits has a mine at A.</source>
        <translation>São casos demais para mostrar, mas toda disposição possível tem mina em A.</translation>
    </message>
    <message>
        <source>There are too many cases to show, but no layout that fits has a mine at A.</source>
        <translation>São casos demais para mostrar, mas nenhuma disposição possível tem mina em A.</translation>
    </message>
    <message>
        <source>So A is really a mine.</source>
        <translation>Logo, A só pode ser mina.</translation>
    </message>
    <message>
        <source>So A is really safe.</source>
        <translation>Logo, A só pode ser segura.</translation>
    </message>
    <message>
        <source>So A is really safe, and its flag is wrong.</source>
        <translation>Logo, A só pode ser segura, e a bandeira dela está errada.</translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <translation>Passo {step} de {steps}</translation>
    </message>
    <message numerus="yes">
        <source>Then the circled {number} would have all its mines, so its other square(s) would be safe.</source>
        <translation>
            <numerusform>Então o {number} circulado teria todas as suas minas, e a outra casa dele seria segura.</numerusform>
            <numerusform>Então o {number} circulado teria todas as suas minas, e as outras casas dele seriam seguras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then the circled {number} would need 1 more, with only one square left: a mine.</source>
        <translation>Então o {number} circulado precisaria de mais 1, com só uma casa sobrando: seria mina.</translation>
    </message>
    <message numerus="yes">
        <source>Then the circled {number} would need %n more, with only %n square(s) left: all mines.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>Então o {number} circulado precisaria de mais %n, com só %n casa sobrando: seria mina.</numerusform>
            <numerusform>Então o {number} circulado precisaria de mais %n, com só %n casas sobrando: todas seriam minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then the circled {number} would touch %n mine(s).</source>
        <translation>
            <numerusform>Mas aí o {number} circulado tocaria %n mina.</numerusform>
            <numerusform>Mas aí o {number} circulado tocaria %n minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then the circled {number} could touch at most %n mine(s).</source>
        <translation>
            <numerusform>Mas aí o {number} circulado tocaria no máximo %n mina.</numerusform>
            <numerusform>Mas aí o {number} circulado tocaria no máximo %n minas.</numerusform>
        </translation>
    </message>
    <message>
        <source>But then the circled {number} would touch no mine at all.</source>
        <translation>Mas aí o {number} circulado não tocaria mina nenhuma.</translation>
    </message>
    <message numerus="yes">
        <source>That is %n pretend mine(s) so far.</source>
        <translation>
            <numerusform>Até aqui, %n mina suposta.</numerusform>
            <numerusform>Até aqui, são %n minas supostas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes {sum}, but the board has only %n mine(s) left to find.</source>
        <comment>sum: 4, or 1 + 3 = 4</comment>
        <translation>
            <numerusform>Isso dá {sum}, mas só falta achar %n mina no tabuleiro.</numerusform>
            <numerusform>Isso dá {sum}, mas só falta achar %n minas no tabuleiro.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes at most {sum}, but the board has %n mine(s) left to find.</source>
        <comment>sum: 4, or 1 + 3 = 4</comment>
        <translation>
            <numerusform>Isso dá no máximo {sum}, mas falta achar %n mina no tabuleiro.</numerusform>
            <numerusform>Isso dá no máximo {sum}, mas falta achar %n minas no tabuleiro.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n other covered square(s) could hold %n mine(s).</source>
        <translation>
            <numerusform>Na outra casa fechada caberia %n mina.</numerusform>
            <numerusform>Nas outras %n casas fechadas caberiam %n minas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No other covered square is left.</source>
        <translation>Não resta nenhuma outra casa fechada.</translation>
    </message>
    <message numerus="yes">
        <source>The circled number would put %n more mine(s) in the shaded squares.</source>
        <translation>
            <numerusform>O número circulado exigiria mais %n mina nas casas listradas.</numerusform>
            <numerusform>O número circulado exigiria mais %n minas nas casas listradas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers would put {sum} more mine(s) in the shaded squares.</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>Os números circulados exigiriam mais {sum} mina nas casas listradas.</numerusform>
            <numerusform>Os números circulados exigiriam mais {sum} minas nas casas listradas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Way</name>
    <message>
        <source>Each circled number touches only as many covered squares as it says: all mines.</source>
        <translation>Cada número circulado toca só tantas casas fechadas quanto indica: todas são minas.</translation>
    </message>
    <message>
        <source>Each circled number already has all its mines, so the ticked squares are safe.</source>
        <translation>Cada número circulado já tem todas as suas minas, então as casas com ✓ são seguras.</translation>
    </message>
    <message>
        <source>A pale flag is a mine that is already proven.</source>
        <translation>Uma bandeira esmaecida é uma mina já comprovada.</translation>
    </message>
    <message>
        <source>A pale tick is already proven safe, and counts as open.</source>
        <translation>Um ✓ esmaecido é uma casa segura já comprovada, e conta como aberta.</translation>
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
        <translation>em dúvida</translation>
    </message>
</context>
</TS>
