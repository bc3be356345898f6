<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Mine Hunter</source>
        <translation>关于 Mine Hunter</translation>
    </message>
    <message>
        <source>Mine Hunter {version}</source>
        <translation>Mine Hunter {version}</translation>
    </message>
    <message>
        <source>Inspired by two games of 1991: Mine Hunter for NeXTSTEP, by Michael M. Mayer, and Search and Destroy for the Atari ST, by Herb Chong. None of their text or art is used.</source>
        <translation>灵感来自 1991 年的两款游戏：Michael M. Mayer 为 NeXTSTEP 开发的 Mine Hunter，以及 Herb Chong 为 Atari ST 开发的 Search and Destroy。本游戏未使用它们的任何文字或美术素材。</translation>
    </message>
    <message>
        <source>Built with Qt {version} and PySide6, which are under the GNU LGPL.</source>
        <translation>使用 Qt {version} 和 PySide6 构建，两者均采用 GNU LGPL 许可。</translation>
    </message>
    <message>
        <source>The translations were made by a language model, and no native speaker has reviewed them. To correct one, follow resources/translations/README.md in the game&apos;s source code.</source>
        <translation>译文由语言模型完成，未经母语者审校。如需更正，请参阅游戏源代码中的 resources/translations/README.md。</translation>
    </message>
</context>
<context>
    <name>Activity</name>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>正在处理</translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message>
        <source>Show Why</source>
        <translation>查看原因</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>leaves a proof</comment>
        <translation>完成</translation>
    </message>
    <message>
        <source>Other Hint</source>
        <translation>其他提示</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Hint: a safe square</source>
        <translation>提示：一个安全格</translation>
    </message>
    <message>
        <source>Open it.</source>
        <translation>翻开它吧。</translation>
    </message>
    <message>
        <source>Hint: safe squares</source>
        <translation>提示：几个安全格</translation>
    </message>
    <message>
        <source>Open them.</source>
        <translation>把它们都翻开吧。</translation>
    </message>
    <message>
        <source>Hint: a mine</source>
        <translation>提示：一颗雷</translation>
    </message>
    <message>
        <source>Flag it.</source>
        <translation>给它插上旗吧。</translation>
    </message>
    <message>
        <source>Hint: mines</source>
        <translation>提示：几颗雷</translation>
    </message>
    <message>
        <source>Flag them.</source>
        <translation>给它们都插上旗吧。</translation>
    </message>
    <message>
        <source>Hint: a wrong flag</source>
        <translation>提示：有面旗插错了</translation>
    </message>
    <message>
        <source>Hint: the best guess</source>
        <translation>提示：最值得猜的格子</translation>
    </message>
    <message>
        <source>Hint: a guess that cannot be avoided</source>
        <translation>提示：这里迟早要猜</translation>
    </message>
    <message>
        <source>Remove the flag, in the same way as you set it.</source>
        <translation>用插旗时的同样操作取消这面旗。</translation>
    </message>
    <message>
        <source>Hint: where to look</source>
        <translation>提示：该看哪里</translation>
    </message>
    <message>
        <source>Choose “{button}”, above the board, or press {key}.</source>
        <translation>点击盘面上方的“{button}”，或按 {key}。</translation>
    </message>
    <message>
        <source>Press {key} to see why.</source>
        <translation>按 {key} 查看原因。</translation>
    </message>
    <message>
        <source>Tap “{button}”, above the board.</source>
        <translation>轻触盘面上方的“{button}”。</translation>
    </message>
    <message>
        <source>Press {key} to go on.</source>
        <translation>按 {key} 继续。</translation>
    </message>
    <message>
        <source>No-guess boards never force a guess.</source>
        <translation>无猜模式全程不用猜。</translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message>
        <source>Odds on.</source>
        <translation>概率已开启。</translation>
    </message>
    <message>
        <source>Odds off.</source>
        <translation>概率已关闭。</translation>
    </message>
    <message>
        <source>The odds are on, so this game will not rank. Press {key} to turn them off.</source>
        <translation>已开启概率显示，本局不能上榜。按 {key} 关闭。</translation>
    </message>
    <message>
        <source>Odds: {reason}</source>
        <translation>概率：{reason}</translation>
    </message>
</context>
<context>
    <name>Analyst</name>
    <message>
        <source>The first square that you open is always safe. Pick any.</source>
        <translation>翻开的第一格一定安全，随便选一格吧。</translation>
    </message>
    <message>
        <source>Begin at the start sign, where this board was first opened.</source>
        <translation>从起点标记开始，这个盘面最初就是从那里翻开的。</translation>
    </message>
</context>
<context>
    <name>Announcer</name>
    <message>
        <source>upper left {face}</source>
        <translation>左上 {face}</translation>
    </message>
    <message>
        <source>above {face}</source>
        <translation>上方 {face}</translation>
    </message>
    <message>
        <source>upper right {face}</source>
        <translation>右上 {face}</translation>
    </message>
    <message>
        <source>left {face}</source>
        <translation>左边 {face}</translation>
    </message>
    <message>
        <source>right {face}</source>
        <translation>右边 {face}</translation>
    </message>
    <message>
        <source>lower left {face}</source>
        <translation>左下 {face}</translation>
    </message>
    <message>
        <source>below {face}</source>
        <translation>下方 {face}</translation>
    </message>
    <message>
        <source>lower right {face}</source>
        <translation>右下 {face}</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>游戏已暂停。</translation>
    </message>
    <message>
        <source>Neighbours: {list}.</source>
        <translation>周围：{list}。</translation>
    </message>
    <message>
        <source>The number of mines is not given.</source>
        <translation>没有给出雷数。</translation>
    </message>
    <message>
        <source>There is no clock here.</source>
        <translation>这里不计时。</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s).</source>
        <translation>
            <numerusform>%n 秒。</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the only unfinished number.</source>
        <translation>未完成的数字只有这一个。</translation>
    </message>
    <message>
        <source>No number is unfinished.</source>
        <translation>没有未完成的数字。</translation>
    </message>
    <message>
        <source>{arrows} move. {open} opens, {flag} flags, {read} reads the neighbours, and {hint} gives a hint.</source>
        <translation>用{arrows}移动。按 {open} 翻开，按 {flag} 插旗，按 {read} 朗读周围的格子，按 {hint} 获取提示。</translation>
    </message>
    <message>
        <source>{count} unmarked.</source>
        <translation>剩余雷数 {count}。</translation>
    </message>
    <message>
        <source>Nothing changed.</source>
        <translation>没有变化。</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>已撤销。</translation>
    </message>
    <message>
        <source>Opened: {face}.</source>
        <translation>已翻开：{face}。</translation>
    </message>
    <message numerus="yes">
        <source>Opened %n square(s).</source>
        <translation>
            <numerusform>已翻开 %n 格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Flagged %n square(s).</source>
        <translation>
            <numerusform>已插 %n 面旗。</numerusform>
        </translation>
    </message>
    <message>
        <source>Flagged.</source>
        <translation>已插旗。</translation>
    </message>
    <message>
        <source>Flagged, {count} unmarked.</source>
        <translation>已插旗，剩余雷数 {count}。</translation>
    </message>
    <message>
        <source>Question mark, {count} unmarked.</source>
        <translation>已标问号，剩余雷数 {count}。</translation>
    </message>
    <message>
        <source>Cleared, {count} unmarked.</source>
        <translation>已取消标记，剩余雷数 {count}。</translation>
    </message>
    <message>
        <source>{rows} by {columns} board.</source>
        <translation>{rows} 行 {columns} 列的盘面。</translation>
    </message>
    <message>
        <source>Continued.</source>
        <translation>游戏继续。</translation>
    </message>
    <message>
        <source>The cursor is on {square}. Press again to play there.</source>
        <translation>光标在{square}。再按一次即可操作这一格。</translation>
    </message>
    <message>
        <source>{key} starts a new game.</source>
        <translation>按 {key} 开始新的一局。</translation>
    </message>
    <message>
        <source>Tab leads to {buttons}</source>
        <translation>按 Tab 可转到：{buttons}</translation>
    </message>
    <message>
        <source>{words}.</source>
        <comment>ends a sentence</comment>
        <translation>{words}。</translation>
    </message>
    <message>
        <source>Read the &amp;Neighbours</source>
        <translation>朗读周围的格子(&amp;N)</translation>
    </message>
    <message>
        <source>Read &amp;Unmarked</source>
        <translation>朗读剩余雷数(&amp;U)</translation>
    </message>
    <message>
        <source>Read the &amp;Time</source>
        <translation>朗读用时(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Jump to an Unfinished Number</source>
        <translation>跳到未完成的数字(&amp;J)</translation>
    </message>
</context>
<context>
    <name>Answer</name>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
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
        <translation>备份(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>恢复(&amp;R)…</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>正在备份…</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>正在恢复…</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>已备份</translation>
    </message>
    <message>
        <source>No backup was made</source>
        <translation>未创建备份</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>已恢复</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>未恢复任何内容</translation>
    </message>
    <message>
        <source>Partly restored</source>
        <translation>已恢复一部分</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>要恢复这个备份吗？</translation>
    </message>
    <message>
        <source>“{file}” was made on {date}.</source>
        <translation>“{file}”创建于 {date}。</translation>
    </message>
    <message>
        <source>Its games, times, progress and settings are added to yours. Nothing here is lost.</source>
        <translation>其中的对局、成绩、进度和设置会并入你的数据，现有内容不会丢失。</translation>
    </message>
    <message>
        <source>“{file}” holds:</source>
        <translation>“{file}”包含：</translation>
    </message>
    <message>
        <source>These were added:</source>
        <translation>已添加：</translation>
    </message>
    <message>
        <source>There was nothing new to add.</source>
        <translation>没有可添加的新内容。</translation>
    </message>
    <message>
        <source>Restoring again adds the rest.</source>
        <translation>再恢复一次即可添加其余内容。</translation>
    </message>
    <message>
        <source>“{file}” cannot be restored. {cause}</source>
        <translation>无法恢复“{file}”。{cause}</translation>
    </message>
    <message>
        <source>The backup’s unfinished game opens when you start Mine Hunter with no other one unfinished.</source>
        <translation>启动 Mine Hunter 时，如果没有其他未完成的对局，就会打开备份中未完成的那一局。</translation>
    </message>
    <message>
        <source>An unfinished daily board opens when you choose its day.</source>
        <translation>未完成的每日挑战会在你选择那一天时打开。</translation>
    </message>
    <message>
        <source>The last backup or restore has not ended yet.</source>
        <translation>上一次备份或恢复还没有结束。</translation>
    </message>
    <message>
        <source>• {item}</source>
        <comment>a line of a list</comment>
        <translation>• {item}</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) in the history</source>
        <translation>
            <numerusform>历史记录中的 %n 局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n best time(s)</source>
        <translation>
            <numerusform>%n 条排行榜成绩</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n renamed or removed time(s)</source>
        <translation>
            <numerusform>%n 条已改名或已删除的成绩</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) of progress</source>
        <translation>
            <numerusform>%n 条进度记录</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finished daily board(s)</source>
        <translation>
            <numerusform>%n 个已结束的每日挑战</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) in progress</source>
        <translation>
            <numerusform>%n 个进行中的对局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s)</source>
        <translation>
            <numerusform>%n 项设置</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not a Mine Hunter backup.</source>
        <translation>它不是 Mine Hunter 的备份。</translation>
    </message>
    <message>
        <source>It is cut off or damaged.</source>
        <translation>它不完整或已损坏。</translation>
    </message>
    <message>
        <source>“{name}” in it is missing or damaged.</source>
        <translation>其中的“{name}”缺失或已损坏。</translation>
    </message>
    <message>
        <source>“{name}” in it could lead outside the data folder.</source>
        <translation>其中的“{name}”可能指向数据文件夹之外。</translation>
    </message>
    <message>
        <source>It holds “{name}” twice.</source>
        <translation>其中的“{name}”出现了两次。</translation>
    </message>
    <message>
        <source>It was zipped with a password, or by a method other than Deflate.</source>
        <translation>它压缩时设了密码，或用了 Deflate 以外的压缩方式。</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of {limit} MB.</source>
        <translation>它解压后超过了 {limit} MB 的上限。</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} files.</source>
        <translation>它超过了 {limit} 个文件的上限。</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} games.</source>
        <translation>它超过了 {limit} 局的上限。</translation>
    </message>
    <message>
        <source>The score file’s times are not in this backup. {cause}</source>
        <translation>这个备份不含成绩文件中的成绩。{cause}</translation>
    </message>
    <message>
        <source>Choose a score file in Preferences.</source>
        <translation>请在“设置”中选择成绩文件。</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n saved game(s) that could not be read.</source>
        <translation>
            <numerusform>已略过 %n 个无法读取的存档。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n time(s) by other players.</source>
        <translation>
            <numerusform>已略过其他玩家的 %n 条成绩。</numerusform>
        </translation>
    </message>
    <message>
        <source>The data folder “{folder}” cannot be used. {cause}</source>
        <translation>无法使用数据文件夹“{folder}”。{cause}</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Mine Hunter backups</source>
        <translation>Mine Hunter 备份</translation>
    </message>
</context>
<context>
    <name>BestTimes</name>
    <message>
        <source>&amp;Best Times…</source>
        <translation>排行榜(&amp;B)…</translation>
    </message>
    <message>
        <source>Best Times</source>
        <translation>排行榜</translation>
    </message>
</context>
<context>
    <name>BestTimesDialog</name>
    <message>
        <source>Best Times</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Re&amp;cords</source>
        <translation>纪录(&amp;C)</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>&amp;Top ten</source>
        <translation>前十名(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>观看录像(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>改名(&amp;R)</translation>
    </message>
    <message>
        <source>Re&amp;move…</source>
        <translation>删除(&amp;M)…</translation>
    </message>
    <message>
        <source>Win a game to set the first time.</source>
        <translation>赢一局，创下第一个纪录吧。</translation>
    </message>
    <message>
        <source>No times to show.</source>
        <translation>暂无成绩。</translation>
    </message>
    <message>
        <source>Your time: {time}</source>
        <translation>你的用时：{time}</translation>
    </message>
    <message>
        <source>A new record</source>
        <translation>新纪录</translation>
    </message>
    <message>
        <source>Number {place} in the top ten</source>
        <translation>排行榜第 {place} 名</translation>
    </message>
</context>
<context>
    <name>Blame</name>
    <message>
        <source>The framed flag was wrong, and the numbers could have told you.</source>
        <translation>框出的那面旗插错了，这本可以从数字推出来。</translation>
    </message>
    <message>
        <source>The framed flag was a guess, and wrong.</source>
        <translation>框出的那面旗是猜的，而且猜错了。</translation>
    </message>
    <message>
        <source>Why the flag was wrong</source>
        <translation>为什么这面旗插错了</translation>
    </message>
</context>
<context>
    <name>Boards</name>
    <message>
        <source>Dealing a practice board…</source>
        <translation>正在生成练习盘面…</translation>
    </message>
    <message>
        <source>Needs “{technique}”</source>
        <translation>需要“{technique}”</translation>
    </message>
</context>
<context>
    <name>BoxDialog</name>
    <message>
        <source>Find the Board</source>
        <translation>定位盘面</translation>
    </message>
    <message>
        <source>Drag a box round the board&apos;s squares, or type where its sides are.</source>
        <translation>拖出一个方框，框住盘面的格子，或输入各边的位置。</translation>
    </message>
    <message>
        <source>&amp;Left:</source>
        <translation>左(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Top:</source>
        <translation>上(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Right:</source>
        <translation>右(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;Bottom:</source>
        <translation>下(&amp;B)：</translation>
    </message>
    <message>
        <source>Read Again</source>
        <translation>重新识别</translation>
    </message>
</context>
<context>
    <name>Buttons</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>Beat {time} on this {level} board. Paste it into Mine Hunter: {code}</source>
        <translation>这个盘面（{level}）你能快过 {time} 吗？粘贴到 Mine Hunter 即可： {code}</translation>
    </message>
    <message>
        <source>Try this {level} board. Paste it into Mine Hunter: {code}</source>
        <translation>来试试这个盘面（{level}）。粘贴到 Mine Hunter 即可： {code}</translation>
    </message>
    <message>
        <source>The time to beat is {time}.</source>
        <translation>目标用时是 {time}。</translation>
    </message>
    <message>
        <source>You beat {time} by {margin}.</source>
        <translation>你比 {time} 快了 {margin}。</translation>
    </message>
    <message>
        <source>You were {margin} slower than {time}.</source>
        <translation>你比 {time} 慢了 {margin}。</translation>
    </message>
    <message>
        <source>You matched {time} exactly.</source>
        <translation>你正好追平了 {time}。</translation>
    </message>
    <message>
        <source>The time to beat was {time}, but an assisted game is not compared.</source>
        <translation>目标用时是 {time}，但有辅助的对局不能与之相比。</translation>
    </message>
    <message>
        <source>To beat: {time}</source>
        <translation>目标：{time}</translation>
    </message>
    <message>
        <source>&amp;Challenge a Friend</source>
        <translation>挑战朋友(&amp;C)</translation>
    </message>
</context>
<context>
    <name>Challenges</name>
    <message>
        <source>The board is copied with its time, as a line to send to a friend.</source>
        <translation>盘面和用时已复制为一行文字，可以发给朋友。</translation>
    </message>
    <message>
        <source>The board is copied, as a line to send to a friend. Only an unassisted win adds a time.</source>
        <translation>盘面已复制为一行文字，可以发给朋友。只有无辅助获胜才会附上用时。</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Su&amp;ggest a Next Step</source>
        <translation>显示下一步建议(&amp;G)</translation>
    </message>
    <message>
        <source>Take the next step</source>
        <translation>采纳下一步建议</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>不用了</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Play No-Guess</source>
        <translation>玩无猜模式</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Retry</source>
        <comment>the same board</comment>
        <translation>重玩</translation>
    </message>
    <message>
        <source>&amp;Easy</source>
        <translation>初级(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Beginner</source>
        <translation>入门(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Intermediate / Medium</source>
        <translation>中级 / 中等(&amp;I)</translation>
    </message>
    <message>
        <source>E&amp;xpert / Hard</source>
        <translation>高级 / 困难(&amp;X)</translation>
    </message>
    <message>
        <source>The next new game will have an ordinary board.</source>
        <translation>下一局将使用普通盘面。</translation>
    </message>
    <message>
        <source>The next new game will have a no-guess board.</source>
        <translation>下一局将使用无猜盘面。</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>移动光标</translation>
    </message>
    <message>
        <source>Open the square, or Examine a number</source>
        <translation>翻开格子，或在数字上快速翻开</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>插旗</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>标问号</translation>
    </message>
    <message>
        <source>&amp;Retry This Board</source>
        <translation>重玩本局(&amp;R)</translation>
    </message>
    <message>
        <source>No-Guess Boards</source>
        <translation>无猜模式</translation>
    </message>
    <message>
        <source>Move the cursor to an edge</source>
        <translation>把光标移到边缘</translation>
    </message>
    <message>
        <source>up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Cancel, go back, or leave full screen</source>
        <translation>取消、返回或退出全屏</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>{name}  ({size})</source>
        <translation>{name}&#x3000;{size}</translation>
    </message>
    <message>
        <source>Cu&amp;stom…</source>
        <translation>自定义(&amp;S)…</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>默认大小(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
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
        <translation>这是你在 Mine Hunter 中该难度的首胜。</translation>
    </message>
    <message numerus="yes">
        <source>You have won %n game(s) at this level.</source>
        <translation>
            <numerusform>你已在该难度赢了 %n 局。</numerusform>
        </translation>
    </message>
    <message>
        <source>About your usual time.</source>
        <translation>和你平时差不多快。</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) faster than usual.</source>
        <translation>
            <numerusform>比平时快 %n 秒。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) faster than usual.</source>
        <translation>
            <numerusform>比平时快 %n 分钟。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) slower than usual.</source>
        <translation>
            <numerusform>比平时慢 %n 秒。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) slower than usual.</source>
        <translation>
            <numerusform>比平时慢 %n 分钟。</numerusform>
        </translation>
    </message>
    <message>
        <source>About as fast as last time.</source>
        <translation>和上次差不多快。</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) faster than last time.</source>
        <translation>
            <numerusform>比上次快 %n 秒。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) faster than last time.</source>
        <translation>
            <numerusform>比上次快 %n 分钟。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) slower than last time.</source>
        <translation>
            <numerusform>比上次慢 %n 秒。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) slower than last time.</source>
        <translation>
            <numerusform>比上次慢 %n 分钟。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Context</name>
    <message>
        <source>A file is still being written. Quit again to give it up.</source>
        <translation>还有文件正在写入。再次退出将放弃写入。</translation>
    </message>
</context>
<context>
    <name>CrashReporter</name>
    <message>
        <source>The details are in {path}</source>
        <translation>详细信息见 {path}</translation>
    </message>
    <message>
        <source>The details could not be written to {path}</source>
        <translation>无法将详细信息写入 {path}</translation>
    </message>
    <message>
        <source>Mine Hunter ran into an unexpected error. You can go on playing.</source>
        <translation>Mine Hunter 遇到了意外错误。你可以继续玩。</translation>
    </message>
    <message>
        <source>Unexpected Error</source>
        <translation>意外错误</translation>
    </message>
</context>
<context>
    <name>CustomDialog</name>
    <message>
        <source>Custom Board</source>
        <translation>自定义盘面</translation>
    </message>
    <message>
        <source>&amp;Height ({least}–{most}):</source>
        <translation>高度(&amp;H) {least}–{most}：</translation>
    </message>
    <message>
        <source>&amp;Width ({least}–{most}):</source>
        <translation>宽度(&amp;W) {least}–{most}：</translation>
    </message>
    <message>
        <source>&amp;Mines:</source>
        <translation>雷数(&amp;M)：</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message numerus="yes">
        <source>At most %n mine(s). Density: {density}</source>
        <translation>
            <numerusform>最多 %n 颗雷。密度：{density}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Not played yet</source>
        <translation>还没玩过</translation>
    </message>
    <message>
        <source>Tried, but not solved yet</source>
        <translation>试过，但还没完成</translation>
    </message>
    <message>
        <source>Solved on a later try, so not timed</source>
        <translation>重试后完成，不计用时</translation>
    </message>
    <message>
        <source>Solved in {time}</source>
        <translation>已完成，用时 {time}</translation>
    </message>
    <message>
        <source>Solved in {time}, assisted</source>
        <translation>已完成，用时 {time}，有辅助</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <comment>the length of a streak</comment>
        <translation>
            <numerusform>%n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>{level} today, the same for everyone</source>
        <translation>今天是{level}，所有人同一盘面</translation>
    </message>
    <message>
        <source>Daily board solved.</source>
        <translation>每日挑战完成。</translation>
    </message>
    <message>
        <source>Solved. Only your first try gives the day&apos;s time.</source>
        <translation>完成了。当天的用时只算第一次尝试。</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s).</source>
        <translation>
            <numerusform>已连续完成 %n 天。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is a new board tomorrow.</source>
        <translation>明天还有新的挑战。</translation>
    </message>
    <message>
        <source>Mine Hunter daily {day}: solved</source>
        <translation>Mine Hunter 每日挑战 {day}：已完成</translation>
    </message>
    <message>
        <source>Mine Hunter daily {day}: solved in {time}, assisted</source>
        <translation>Mine Hunter 每日挑战 {day}：已完成，用时 {time}，有辅助</translation>
    </message>
    <message>
        <source>Mine Hunter daily {day}: solved in {time}</source>
        <translation>Mine Hunter 每日挑战 {day}：已完成，用时 {time}</translation>
    </message>
    <message numerus="yes">
        <source>streak: %n day(s)</source>
        <translation>
            <numerusform>连续 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Daily Board</source>
        <translation>每日挑战(&amp;D)</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>复制成绩</translation>
    </message>
    <message>
        <source>Close Daily</source>
        <comment>goes back to the ordinary game</comment>
        <translation>关闭挑战</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>每日挑战</translation>
    </message>
    <message>
        <source>It needs no guess. Only your first try is timed.</source>
        <translation>不用猜雷。用时只算第一次尝试。</translation>
    </message>
    <message>
        <source>Daily Board</source>
        <translation>每日挑战</translation>
    </message>
    <message>
        <source>Daily board, {day}</source>
        <translation>每日挑战，{day}</translation>
    </message>
    <message>
        <source>{level} · Hardest step: {technique}</source>
        <translation>{level} · 最难一步：{technique}</translation>
    </message>
    <message>
        <source>Dealing the daily board…</source>
        <translation>正在生成每日挑战…</translation>
    </message>
</context>
<context>
    <name>DailyController</name>
    <message>
        <source>Copied. It tells nothing of the board.</source>
        <translation>已复制，不会透露盘面内容。</translation>
    </message>
</context>
<context>
    <name>DailyPage</name>
    <message>
        <source>Everyone gets the same board. Only your first try is timed, and you can make up a missed day.</source>
        <translation>所有人玩的都是同一个盘面。只记录首次尝试的用时，错过的挑战可以补玩。</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>当前连续天数</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>最长连续天数</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>下个月</translation>
    </message>
    <message>
        <source>Today, {date}. {state}</source>
        <translation>今天，{date}。{state}</translation>
    </message>
    <message>
        <source>{date}. {state}</source>
        <translation>{date}。{state}</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <comment>a board that has been tried</comment>
        <translation>打开(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>开始(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Copy Result</source>
        <translation>复制成绩(&amp;C)</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{year}年{month}</translation>
    </message>
    <message>
        <source>Showing {month}</source>
        <translation>当前显示{month}</translation>
    </message>
    <message>
        <source>&amp;Copied</source>
        <translation>已复制(&amp;C)</translation>
    </message>
</context>
<context>
    <name>Dashboard</name>
    <message>
        <source>Unmarked</source>
        <translation>剩余雷数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>The number of mines, minus your flags</source>
        <translation>总雷数减去已插的旗数</translation>
    </message>
</context>
<context>
    <name>Deal</name>
    <message numerus="yes">
        <source>No board of {rows}×{columns} with %n mine(s) that needs no guess was found in a few seconds. Try fewer mines, or another first square.</source>
        <translation>
            <numerusform>几秒内未能找到 {rows}×{columns}、%n 颗雷的无猜盘面。请减少雷数，或换一格开局。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n mine(s) there is no room for a blank at the first square, so the next move would be a guess. Try fewer mines, or start in a corner.</source>
        <translation>
            <numerusform>有 %n 颗雷时，第一格不可能是空白格，下一步就只能猜了。请减少雷数，或从角上开局。</numerusform>
        </translation>
    </message>
    <message>
        <source>On two rows, an odd number of mines always forces a guess: some column holds just one, and no number can tell its row. Try {fewer} or {more} mines.</source>
        <translation>只有两行时，雷数为奇数就一定要猜：总有一列只有一颗雷，而任何数字都分不出它在哪一行。试试 {fewer} 颗或 {more} 颗雷。</translation>
    </message>
    <message numerus="yes">
        <source>No board of {rows}×{columns} with %n mine(s) that needs “{technique}” was found. Try another level.</source>
        <translation>
            <numerusform>未能找到 {rows}×{columns}、%n 颗雷且需要“{technique}”的盘面。请换一个难度。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Diagnosis</name>
    <message numerus="yes">
        <source>The coach needs %n more game(s) to tell what to practise.</source>
        <translation>
            <numerusform>再玩 %n 局，教练就能告诉你该练什么。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No skill stands out as weak in your last %n game(s).</source>
        <translation>
            <numerusform>最近 %n 局里没有明显薄弱的技能。</numerusform>
        </translation>
    </message>
    <message>
        <source>Guessing costs you {seconds} s a game.</source>
        <translation>猜雷让你每局损失 {seconds} 秒。</translation>
    </message>
    <message>
        <source>Finding the next move costs you {seconds} s a game.</source>
        <translation>寻找下一步让你每局损失 {seconds} 秒。</translation>
    </message>
    <message>
        <source>Wasted clicks cost you {seconds} s a game.</source>
        <translation>无效点击让你每局损失 {seconds} 秒。</translation>
    </message>
    <message>
        <source>“{skill}” costs you {seconds} s a game.</source>
        <translation>“{skill}”让你每局损失 {seconds} 秒。</translation>
    </message>
    <message numerus="yes">
        <source>Skipped as damaged or too complex: %n game(s).</source>
        <translation>
            <numerusform>有 %n 局因损坏或过于复杂而被跳过。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You wasted %n click(s).</source>
        <translation>
            <numerusform>你有 %n 次无效点击。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You met it %n time(s). Mistakes: {mistakes}.</source>
        <translation>
            <numerusform>你遇到过 %n 次，失误 {mistakes} 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You paused %n time(s) before an easy move.</source>
        <translation>
            <numerusform>你在简单的一步前停顿了 %n 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You met it %n time(s), with no mistake.</source>
        <translation>
            <numerusform>你遇到过 %n 次，没有出错。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You met it %n time(s). Poor or early guesses: {mistakes}.</source>
        <translation>
            <numerusform>你遇到过 %n 次，其中 {mistakes} 次猜法欠佳或猜得太早。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Play an ordinary board instead? It may need a guess.</source>
        <translation>改玩普通盘面吗？可能需要猜雷。</translation>
    </message>
    <message>
        <source>Play an Ordinary Board</source>
        <translation>玩普通盘面</translation>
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
        <translation>显示</translation>
    </message>
    <message>
        <source>&amp;Animate the board</source>
        <translation>盘面动画(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Hide the clock until the game ends</source>
        <translation>对局结束前隐藏计时器(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Dim finished numbers</source>
        <translation>淡化已完成的数字(&amp;D)</translation>
    </message>
</context>
<context>
    <name>Drill</name>
    <message>
        <source>Solve as many as you can in a minute. The clock starts with your first move.</source>
        <translation>一分钟内尽量多做几题。走出第一步后开始计时。</translation>
    </message>
    <message>
        <source>A click that does nothing is a miss.</source>
        <translation>没起作用的点击算作失误。</translation>
    </message>
    <message>
        <source>Close Drill</source>
        <translation>退出特训</translation>
    </message>
    <message>
        <source>Mixed Drill</source>
        <translation>混合特训</translation>
    </message>
    <message numerus="yes">
        <source>{drill} · %n solved</source>
        <comment>puzzles</comment>
        <translation>
            <numerusform>{drill} · 做对 %n 题</numerusform>
        </translation>
    </message>
    <message>
        <source>Drill</source>
        <comment>a minute of puzzles</comment>
        <translation>特训</translation>
    </message>
    <message numerus="yes">
        <source>Time is up: %n solved, {missed} missed</source>
        <comment>puzzles</comment>
        <translation>
            <numerusform>时间到：做对 %n 题，失误 {missed} 题</numerusform>
        </translation>
    </message>
    <message>
        <source>Again</source>
        <comment>another drill</comment>
        <translation>再来一次</translation>
    </message>
    <message>
        <source>That click did nothing</source>
        <translation>这次点击没起作用</translation>
    </message>
    <message>
        <source>That is the score to beat next time.</source>
        <translation>下次争取超过这个成绩。</translation>
    </message>
    <message>
        <source>A new best: it was {best}.</source>
        <translation>新纪录！原纪录是 {best} 题。</translation>
    </message>
    <message>
        <source>Your best is {best}.</source>
        <translation>你的纪录是 {best} 题。</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>1-2-1 is a 1-2 from each side. The mines are next to the 1s, and the square between them is safe.</source>
        <translation>1-2-1 从两头看都是 1-2。雷正对着两个 1，中间那格安全。</translation>
    </message>
    <message>
        <source>1-2-2-1 is also a 1-2 from each side. Here the mines are next to the 2s.</source>
        <translation>1-2-2-1 从两头看也都是 1-2。这次雷正对着两个 2。</translation>
    </message>
    <message>
        <source>Guess only when no square on the whole board is safe. The one exception is a true 50/50, which no later move can decide. This board has one.</source>
        <translation>只有整个盘面都没有安全格时才猜雷。唯一的例外是真正的二选一，之后怎么走都无法确定它。这个盘面上就有一处。</translation>
    </message>
    <message>
        <source>When you must guess, count. Here two pairs of squares hold one mine each, a risk of 50%. Unmarked, above the board, tells how many mines that leaves for all the rest.</source>
        <translation>不得不猜时，先数雷。这里有两对格子，每对各有一颗雷，风险是 50%。看盘面上方的“剩余雷数”，就知道其余格子里还有几颗雷。</translation>
    </message>
    <message>
        <source>Beside the numbers, try each way in which the mines could lie. The square that is a mine in the fewest is the safest.</source>
        <translation>把数字旁边的雷可能的分布逐一试一遍。有雷次数最少的那一格最安全。</translation>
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
        <translation>扫完这个盘面最少需要的左键点击数：已完成数和总数。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>From the first square opened.</source>
        <translation>从翻开第一格算起。</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>预计用时</translation>
    </message>
    <message>
        <source>How long the whole board would take at this speed.</source>
        <translation>照这个速度扫完整个盘面需要多久。</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Speed: the 3BV done for each second.</source>
        <translation>速度：每秒完成的 3BV。</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>左键</translation>
    </message>
    <message>
        <source>Clicks to open a square, with those that opened nothing or missed the board.</source>
        <translation>用来翻开格子的点击，包括没翻开任何格子的和点在盘面外的。</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>右键</translation>
    </message>
    <message>
        <source>Clicks to set or remove a mark. They do not count if all are undone before the start.</source>
        <translation>用来添加或取消标记的点击。开局前已全部取消的不算。</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>双击</translation>
    </message>
    <message>
        <source>Examine: clicks to open the squares around a number, whether or not they did.</source>
        <translation>即快速翻开：用来翻开数字周围格子的点击，无论是否真的翻开。</translation>
    </message>
    <message>
        <source>Efficiency (IOE)</source>
        <translation>效率（IOE）</translation>
    </message>
    <message>
        <source>The 3BV done for each click. Chords can lift it over 100%.</source>
        <translation>每次点击完成的 3BV。善用双击可以超过 100%。</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>正确率</translation>
    </message>
    <message>
        <source>The share of clicks that were effective: they opened something, or flagged a new mine.</source>
        <translation>有效点击的比例。有效是指翻开了格子，或标出了新的雷。</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>有效点击效率</translation>
    </message>
    <message>
        <source>The 3BV done for each effective click: the efficiency with no click wasted.</source>
        <translation>每次有效点击完成的 3BV（Thrp），即没有无效点击时的效率。</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>空 (Op)</translation>
    </message>
    <message>
        <source>The board&apos;s areas of blank squares. One click opens each.</source>
        <translation>盘面上连成片的空白区域数。每片点一下就能全部翻开。</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>岛 (Isl)</translation>
    </message>
    <message>
        <source>The board&apos;s groups of numbers that touch no blank square.</source>
        <translation>盘面上不与空白格相邻的数字连成了几片。</translation>
    </message>
    <message>
        <source>ZiNi</source>
        <translation>ZiNi</translation>
    </message>
    <message>
        <source>About how few clicks clear this board with flags and chords, by the greedy method.</source>
        <translation>用插旗和双击扫完这个盘面大约最少要点几次，按贪心算法估算。</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>移动距离</translation>
    </message>
    <message>
        <source>How far the mouse moved over the board, in pixels, of which a square has 16.</source>
        <translation>鼠标在盘面上移动的距离，单位为像素，一格按 16 像素计。</translation>
    </message>
    <message>
        <source>‹ &amp;All Levels</source>
        <translation>‹ 所有难度(&amp;A)</translation>
    </message>
    <message>
        <source>Back to all levels</source>
        <translation>返回所有难度</translation>
    </message>
    <message>
        <source>Count ass&amp;isted games</source>
        <translation>计入有辅助的对局(&amp;I)</translation>
    </message>
    <message>
        <source>Played here</source>
        <translation>在这里玩的</translation>
    </message>
    <message>
        <source>Imported replays</source>
        <translation>导入的录像</translation>
    </message>
    <message>
        <source>&amp;No-flag games only</source>
        <translation>只看不插旗的对局(&amp;N)</translation>
    </message>
    <message>
        <source>Games in which no mine was ever flagged.</source>
        <translation>全程没有给任何雷插过旗的对局（NF）。</translation>
    </message>
    <message>
        <source>S&amp;how:</source>
        <translation>显示(&amp;H)：</translation>
    </message>
    <message>
        <source>&amp;Games:</source>
        <translation>对局(&amp;G)：</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>所有难度</translation>
    </message>
</context>
<context>
    <name>FiguresPanel</name>
    <message>
        <source>Speed Figures</source>
        <translation>竞速数据</translation>
    </message>
    <message>
        <source>Shown after the game</source>
        <translation>对局结束后显示</translation>
    </message>
    <message>
        <source>none</source>
        <comment>a figure that is missing</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>{done} / {all}</source>
        <translation>{done} / {all}</translation>
    </message>
    <message>
        <source>{done} of {all}</source>
        <translation>{done}，共 {all}</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Replays, boards and screenshots</source>
        <translation>录像、盘面和截图</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Choose the Folder of Your Replays</source>
        <translation>选择录像所在的文件夹</translation>
    </message>
    <message>
        <source>Mine Hunter replay</source>
        <translation>Mine Hunter 录像</translation>
    </message>
    <message>
        <source>EVF, for replay viewers</source>
        <translation>EVF，用于录像播放器</translation>
    </message>
    <message>
        <source>RAWVF, as text</source>
        <translation>RAWVF，文本格式</translation>
    </message>
    <message>
        <source>The board alone</source>
        <translation>仅盘面</translation>
    </message>
    <message>
        <source>Save Replay or Board</source>
        <translation>保存录像或盘面</translation>
    </message>
    <message numerus="yes">
        <source>This is the first of %n board(s).</source>
        <translation>
            <numerusform>共有 %n 个盘面，这是第一个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved “{file}”.</source>
        <translation>已保存“{file}”。</translation>
    </message>
</context>
<context>
    <name>FileWriter</name>
    <message>
        <source>Stopped. Nothing was changed.</source>
        <translation>已停止，未做任何更改。</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>That is not the name of a file.</source>
        <translation>这不是有效的文件名。</translation>
    </message>
    <message>
        <source>It is not a regular file.</source>
        <translation>它不是普通文件。</translation>
    </message>
    <message>
        <source>“{file}” cannot be written. {cause}</source>
        <translation>无法写入“{file}”。{cause}</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>磁盘已满。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>文件或文件夹不存在。</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>文件或其所在的文件夹是只读的。</translation>
    </message>
    <message>
        <source>It is in use: another program has it open.</source>
        <translation>文件被占用：另一个程序打开了它。</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>这是一个文件夹。</translation>
    </message>
    <message>
        <source>It is in use: another program has locked it.</source>
        <translation>文件被占用：另一个程序锁定了它。</translation>
    </message>
    <message>
        <source>Its disk cannot lock files.</source>
        <translation>所在磁盘不支持锁定文件。</translation>
    </message>
    <message>
        <source>{reason}.</source>
        <comment>the system&apos;s words for an error</comment>
        <translation>{reason}。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>内容为空。</translation>
    </message>
    <message>
        <source>It is over the limit of {size} MB.</source>
        <translation>大小超过了 {size} MB 的上限。</translation>
    </message>
    <message>
        <source>It is not a replay ({replays}) or a board (.mbf, .abf, .board, hex, a link, or rows of * and .).</source>
        <translation>内容既不是录像（{replays}），也不是盘面（.mbf、.abf、.board、十六进制、链接，或由 * 和 . 组成的若干行）。</translation>
    </message>
    <message>
        <source>A position is rows of dots, F and numbers. A board is a challenge&apos;s line, rows of * with dots or numbers, .board text, a PTTACG link, or an .mbf file in hex.</source>
        <translation>局面是由点、F 和数字组成的若干行。盘面可以是“挑战朋友”得到的一行文字、由 * 和点或数字组成的若干行、.board 文本、PTTACG 链接，或 .mbf 文件的十六进制内容。</translation>
    </message>
    <message>
        <source>The formats that can be written are {formats}.</source>
        <translation>可以保存的格式有 {formats}。</translation>
    </message>
    <message>
        <source>A board has no moves, so it can be written only as .mbf.</source>
        <translation>盘面不含操作，只能保存为 .mbf。</translation>
    </message>
    <message>
        <source>It could not have been opened again. {cause}</source>
        <translation>即使保存也无法再打开。{cause}</translation>
    </message>
    <message>
        <source>“{file}” cannot be opened. {cause}</source>
        <translation>无法打开“{file}”。{cause}</translation>
    </message>
    <message>
        <source>The pasted text cannot be opened. {cause}</source>
        <translation>无法打开粘贴的文本。{cause}</translation>
    </message>
    <message>
        <source>“{file}” was not written. {cause}</source>
        <translation>未写入“{file}”。{cause}</translation>
    </message>
    <message>
        <source>It is a {program} replay ({extension}), a format that is not read yet.</source>
        <translation>这是 {program} 录像（{extension}），暂不支持这种格式。</translation>
    </message>
    <message>
        <source>It has no [real] section, so it does not say where the mines are.</source>
        <translation>缺少 [real] 部分，无法得知雷的位置。</translation>
    </message>
    <message>
        <source>It stops at the game’s first ending, since that format cannot hold Undo.</source>
        <translation>该格式无法记录撤销，所以只保存到第一次结局为止。</translation>
    </message>
    <message>
        <source>Its question marks are left out.</source>
        <translation>其中的问号已略去。</translation>
    </message>
    <message>
        <source>Each flag that a number placed is written as a click of its own.</source>
        <translation>快速翻开插上的旗，每面都记为一次单独的点击。</translation>
    </message>
    <message>
        <source>That format cannot hold a move that Undo took back, but .mhreplay can.</source>
        <translation>该格式无法记录被撤销的操作，但 .mhreplay 可以。</translation>
    </message>
    <message>
        <source>No square was opened, so there is no game to write.</source>
        <translation>还没有翻开任何格子，没有可保存的对局。</translation>
    </message>
    <message>
        <source>That format cannot hold a game of over ten days, but .mhreplay can.</source>
        <translation>该格式无法记录超过十天的对局，但 .mhreplay 可以。</translation>
    </message>
    <message>
        <source>Line {line} is not a whole board in JSON.</source>
        <translation>第 {line} 行不是完整的 JSON 盘面。</translation>
    </message>
    <message>
        <source>“{word}”, after byte {number}, is not a pair of hex digits.</source>
        <translation>第 {number} 个字节之后的“{word}”不是两位十六进制数。</translation>
    </message>
    <message numerus="yes">
        <source>It is cut off, or is no board: it lists {listed} of %n mine(s).</source>
        <translation>
            <numerusform>内容不完整，或者不是盘面：应有 %n 颗雷，只列出了 {listed} 颗。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It goes on after its %n mine(s), so it is no board.</source>
        <translation>
            <numerusform>列完 %n 颗雷之后还有其他内容，所以不是盘面。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its game was never started, so it has no board.</source>
        <translation>其中的对局从未开始，所以没有盘面。</translation>
    </message>
    <message>
        <source>It is damaged: its moves go back in time.</source>
        <translation>内容已损坏：操作的时间顺序有颠倒。</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} squares taken back by Undo.</source>
        <translation>撤销的格子数超过了 {limit} 的上限。</translation>
    </message>
    <message>
        <source>It was played in the mode “{mode}”, whose rules are not this game’s.</source>
        <translation>这局使用的是“{mode}”模式，规则与本游戏不同。</translation>
    </message>
    <message>
        <source>Its clicks do not lead to the result that it records.</source>
        <translation>其中的点击得不出所记录的结果。</translation>
    </message>
    <message>
        <source>It is too long for a board, which has up to {limit} squares a side.</source>
        <translation>内容太长，不可能是盘面：盘面每边最多 {limit} 格。</translation>
    </message>
    <message>
        <source>Its board is {rows}×{columns}; boards go from 1 to {limit} squares a side.</source>
        <translation>其盘面为 {rows}×{columns}，而每边只能是 1 到 {limit} 格。</translation>
    </message>
    <message>
        <source>It gives its number of rows as {stated}, but it has {found}.</source>
        <translation>标明的行数是 {stated}，实际却是 {found}。</translation>
    </message>
    <message>
        <source>It gives its number of columns as {stated}, but it has {found}.</source>
        <translation>标明的列数是 {stated}，实际却是 {found}。</translation>
    </message>
    <message>
        <source>It gives its number of mines as {stated}, but it has {found}.</source>
        <translation>标明的雷数是 {stated}，实际却是 {found}。</translation>
    </message>
    <message>
        <source>Its mine at row {row}, column {column} (from 0) is off the board.</source>
        <translation>第 {row} 行第 {column} 列（从 0 算起）的雷在盘面之外。</translation>
    </message>
    <message>
        <source>It has two mines at row {row}, column {column} (from 0).</source>
        <translation>第 {row} 行第 {column} 列（从 0 算起）有两颗雷。</translation>
    </message>
    <message>
        <source>A board needs at least one mine and one safe square.</source>
        <translation>盘面至少要有一颗雷和一个安全格。</translation>
    </message>
    <message>
        <source>Line {line} has {symbol} at character {character}, but a square is 0-8 or - if open, or . F or ? if covered.</source>
        <translation>第 {line} 行第 {character} 个字符是 {symbol}，但已翻开的格子应为 0-8 或“-”，未翻开的应为“.”、“F”或“?”。</translation>
    </message>
    <message>
        <source>Line {line} should give the mines as a whole number, as in “Mines: 40”.</source>
        <translation>第 {line} 行应以整数给出雷数，如“Mines: 40”。</translation>
    </message>
    <message>
        <source>Line {line} should list cut edges from: top, bottom, left, right.</source>
        <translation>第 {line} 行应列出截断边，可选：top、bottom、left、right。</translation>
    </message>
    <message>
        <source>Line {line} should list flags by row and column from 0, as in “Supposed: 2,3”.</source>
        <translation>第 {line} 行应按行、列（从 0 算起）列出旗子，如“Supposed: 2,3”。</translation>
    </message>
    <message>
        <source>It is not text in UTF-8 or UTF-16.</source>
        <translation>内容不是 UTF-8 或 UTF-16 文本。</translation>
    </message>
    <message numerus="yes">
        <source>Line {line} has %n square(s), but the first row has {width}.</source>
        <translation>
            <numerusform>第 {line} 行有 %n 格，而盘面的首行有 {width} 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>The link’s size, “b={size}”, is not 1, 2, 3, or a width and a height.</source>
        <translation>链接中的尺寸“b={size}”既不是 1、2、3，也不是宽度和高度。</translation>
    </message>
    <message>
        <source>The link’s mines, after “m=”, should be {count} of the characters 0 to 9 and a to v.</source>
        <translation>链接中“m=”之后的雷位应为 {count} 个字符，且只能使用 0 到 9 和 a 到 v。</translation>
    </message>
    <message>
        <source>The board’s code was cut short: after “m=” it has {found} characters of {count}.</source>
        <translation>盘面代码不完整：“m=”之后应有 {count} 个字符，只有 {found} 个。</translation>
    </message>
    <message>
        <source>It has no board, which is rows of 0 and *.</source>
        <translation>其中没有盘面（由 0 和 * 组成的若干行）。</translation>
    </message>
    <message>
        <source>Its “{key}” is not a whole number.</source>
        <translation>其中的“{key}”不是整数。</translation>
    </message>
    <message>
        <source>It is cut off before its end.</source>
        <translation>内容不完整，缺少结尾。</translation>
    </message>
    <message>
        <source>It is damaged at line {line}.</source>
        <translation>第 {line} 行已损坏。</translation>
    </message>
    <message>
        <source>It is a replay, not a game in progress.</source>
        <translation>这是录像，不是进行中的对局。</translation>
    </message>
    <message>
        <source>It is from a newer version of Mine Hunter.</source>
        <translation>它来自更新版本的 Mine Hunter。</translation>
    </message>
    <message>
        <source>Its first line is not that of a Mine Hunter game.</source>
        <translation>第一行不符合 Mine Hunter 对局的格式。</translation>
    </message>
    <message>
        <source>It opens squares but holds no mines.</source>
        <translation>其中有翻开格子的操作，却没有雷。</translation>
    </message>
    <message>
        <source>It is damaged, or is not in the {format} format.</source>
        <translation>内容已损坏，或者不是 {format} 格式。</translation>
    </message>
    <message>
        <source>It is in version {version} of the {format} format, which is not read yet.</source>
        <translation>这是 {format} 格式的第 {version} 版，暂不支持。</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} moves.</source>
        <translation>操作数超过了 {limit} 的上限。</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} events.</source>
        <translation>事件数超过了 {limit} 的上限。</translation>
    </message>
    <message>
        <source>Square {place} of line {line} shows {said}, but its mines make it {number}.</source>
        <translation>第 {line} 行第 {place} 格写的是 {said}，但按周围的雷应为 {number}。</translation>
    </message>
    <message numerus="yes">
        <source>The heading at line {line} is for %n row(s), not {rows}.</source>
        <translation>
            <numerusform>第 {line} 行的标头对应 %n 行，而不是 {rows} 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Line {line} has {symbol}, but a square is * for a mine, or else . or its number.</source>
        <translation>第 {line} 行含有 {symbol}，但雷应写作“*”，其他格子应写作“.”或其数字。</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <translation>{file}：{cause}</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Pas&amp;te Board, Position or Screenshot</source>
        <translation>粘贴盘面、局面或截图(&amp;T)</translation>
    </message>
    <message>
        <source>S&amp;ave Replay or Board…</source>
        <translation>保存录像或盘面(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Import My Replays…</source>
        <translation>导入我的录像(&amp;I)…</translation>
    </message>
</context>
<context>
    <name>FirstSteps</name>
    <message>
        <source>Open every square that has no mine</source>
        <translation>翻开所有没有雷的格子</translation>
    </message>
    <message>
        <source>A number counts mines</source>
        <translation>数字表示周围有几颗雷</translation>
    </message>
    <message>
        <source>A square touches up to eight others, corners included. The circled 1 says that exactly one of its eight is a mine. A blank touches none, so its neighbours opened by themselves.</source>
        <translation>算上斜角，每格周围最多有八格。圆圈里的 1 表示它周围八格中恰好有一颗雷。空白格周围没有雷，所以相邻的格子自动翻开了。</translation>
    </message>
    <message>
        <source>Find a mine</source>
        <translation>找出一颗雷</translation>
    </message>
    <message>
        <source>Find a safe square</source>
        <translation>找出安全格</translation>
    </message>
    <message>
        <source>This 1 touches your flag, so it has its one mine. Its other covered square is safe.</source>
        <translation>这个 1 挨着你插的旗，它的那颗雷已经找到了。所以它周围另一个没翻开的格子是安全的。</translation>
    </message>
    <message>
        <source>Find two mines</source>
        <translation>找出两颗雷</translation>
    </message>
    <message>
        <source>The circled 2 touches only two covered squares, so flag both. Unmarked, above the board, counts the mines that have no flag yet.</source>
        <translation>圆圈里的 2 周围只有两格没翻开，都插上旗吧。盘面上方的“剩余雷数”表示还有几颗雷没插旗。</translation>
    </message>
    <message>
        <source>Examine a number</source>
        <translation>快速翻开数字周围的格子</translation>
    </message>
    <message>
        <source>This 2 has both its flags, so its other squares are safe. Opening them at once is called Examine.</source>
        <translation>这个 2 周围已有两面旗，其余的格子都安全。把它们一次全部翻开，就叫“快速翻开”，玩家通常称为“双击”。</translation>
    </message>
    <message>
        <source>Finish the board</source>
        <translation>扫完这一局</translation>
    </message>
    <message>
        <source>Go on in the same way: flag what must be a mine, and open what must be safe. If you are stuck, choose Hint.</source>
        <translation>照这样继续：一定是雷就插旗，一定安全就翻开。卡住了就点“提示”。</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>你赢了</translation>
    </message>
    <message>
        <source>Only one square around the circled 1 is still covered, so that must be its mine. Put a flag on it, as a reminder. Flagging it again takes the flag off.</source>
        <translation>圆圈里的 1 周围只剩一格没翻开，所以那一格一定是雷。给它插上旗，免得忘记。再插一次就能取消。</translation>
    </message>
    <message>
        <source>That is the whole game. Now and then nothing is certain, and you must guess. Play a real game now, or go on to the next lesson.</source>
        <translation>玩法就是这些。偶尔没有格子能确定，就只能猜。现在可以正式玩一局，或学习下一课。</translation>
    </message>
    <message>
        <source>Seven mines are hidden on this board. Begin at the start sign: that square is safe.</source>
        <translation>这个盘面里藏着七颗地雷。从起点标记开始吧，那一格是安全的。</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>新手教程</translation>
    </message>
    <message>
        <source>First Steps · {step} of {steps}</source>
        <translation>新手教程 · {step}/{steps}</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>玩一局</translation>
    </message>
    <message>
        <source>Not that square yet</source>
        <translation>还没轮到那一格</translation>
    </message>
    <message>
        <source>That is a mine: opening it would lose a game</source>
        <translation>那是雷：正式对局中翻开它就输了</translation>
    </message>
    <message>
        <source>That square has no mine, so it needs no flag</source>
        <translation>那一格没有雷，不用插旗</translation>
    </message>
    <message>
        <source>This time, Examine the 2 instead</source>
        <translation>这次请对 2 使用“快速翻开”</translation>
    </message>
</context>
<context>
    <name>FlagMode</name>
    <message>
        <source>Flag mode is on: a click or a tap flags, and a long press opens.</source>
        <translation>插旗模式已开启：单击或轻触插旗，长按翻开。</translation>
    </message>
    <message>
        <source>Flag mode is off.</source>
        <translation>插旗模式已关闭。</translation>
    </message>
    <message>
        <source>Fla&amp;g Mode</source>
        <translation>插旗模式(&amp;G)</translation>
    </message>
</context>
<context>
    <name>Foreground</name>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
</context>
<context>
    <name>GameKeeper</name>
    <message>
        <source>{reason} You can play on, but your games may not be kept.</source>
        <translation>{reason}你可以继续玩，但对局可能无法保存。</translation>
    </message>
</context>
<context>
    <name>GameList</name>
    <message>
        <source>Won</source>
        <translation>获胜</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>{solved} of {all}</source>
        <translation>{solved} / {all}</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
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
        <translation>效率</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Enter opens the replay. Space sorts by the current column.</source>
        <translation>按 Enter 打开录像，按空格键以当前列排序。</translation>
    </message>
</context>
<context>
    <name>GameStatus</name>
    <message>
        <source>Tap the board to continue.</source>
        <translation>轻触盘面继续。</translation>
    </message>
    <message>
        <source>Dealing a board that needs no guess…</source>
        <translation>正在生成无猜盘面…</translation>
    </message>
    <message>
        <source>Choose Continue, or press {key}.</source>
        <translation>点击“继续”，或按 {key}。</translation>
    </message>
    <message>
        <source>Click the board or press {key} to continue.</source>
        <translation>点击盘面或按 {key} 继续。</translation>
    </message>
    <message>
        <source>Press {key} to continue.</source>
        <translation>按 {key} 继续。</translation>
    </message>
    <message>
        <source>Statistics counts your win before the Undo.</source>
        <translation>统计中记的是撤销前的获胜。</translation>
    </message>
    <message>
        <source>Statistics still counts it as a loss.</source>
        <translation>统计中这一局仍算失败。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Cleared with Undo in {time}</source>
        <translation>借助撤销完成，用时 {time}</translation>
    </message>
    <message>
        <source>You won in {time}</source>
        <translation>你赢了！用时 {time}</translation>
    </message>
    <message>
        <source>Your first click opens the square with the start sign, which is safe.</source>
        <translation>第一次点击会翻开有起点标记的格子，它是安全的。</translation>
    </message>
    <message>
        <source>Your other game is kept. {key} goes back to it.</source>
        <translation>你的另一局已保留，按 {key} 返回。</translation>
    </message>
    <message>
        <source>This board&apos;s mines are fixed, so even the first square may be one.</source>
        <translation>这个盘面的雷位是固定的，第一格也可能是雷。</translation>
    </message>
    <message>
        <source>The daily board is kept as you left it.</source>
        <translation>每日挑战已按你离开时的样子保留。</translation>
    </message>
    <message>
        <source>Until you open a square, Undo ({keys}) goes back to it and rescues your unfinished game ({level}).</source>
        <comment>it is the daily board</comment>
        <translation>翻开格子之前，撤销（{keys}）可以回到每日挑战，并保住未完成的对局（{level}）。</translation>
    </message>
    <message>
        <source>Until you open a square, Undo ({keys}) brings back your unfinished game ({level}).</source>
        <translation>翻开格子之前，撤销（{keys}）可以找回未完成的对局（{level}）。</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>踩到雷了</translation>
    </message>
</context>
<context>
    <name>Habit</name>
    <message>
        <source>Guessing</source>
        <translation>猜雷</translation>
    </message>
    <message>
        <source>Finding the next move</source>
        <translation>寻找下一步</translation>
    </message>
    <message>
        <source>Wasted clicks</source>
        <translation>无效点击</translation>
    </message>
    <message>
        <source>Take a true 50/50 at once. Otherwise guess only when nothing is safe, and keep the risk low.</source>
        <translation>遇到真正的二选一就马上猜。其他时候，没有安全格才猜，并且选风险低的格子。</translation>
    </message>
    <message>
        <source>Examine (chord) a number only when it has all its flags, and something to open.</source>
        <translation>只在数字的旗已插齐、且还有格子可翻时，才快速翻开（双击）。</translation>
    </message>
    <message>
        <source>Run your eye along the edge of the covered squares, for a number that has all its flags.</source>
        <translation>沿着未翻开格子的边缘看过去，找旗已插齐的数字。</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>&amp;How to Play</source>
        <translation>玩法说明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Mine Hunter</source>
        <translation>关于 Mine Hunter(&amp;A)</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>作用</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Nothing is open yet. A corner is a good start: it has the fewest neighbours to work out.</source>
        <translation>还没有翻开任何格子。从角上开始不错：那里相邻的格子最少，容易推理。</translation>
    </message>
    <message>
        <source>This is a 50/50, so you may as well take it now, at square A.</source>
        <translation>这里是二选一，不如现在就猜 A 格。</translation>
    </message>
    <message>
        <source>A guess is unavoidable here, so you may as well take it now, at square A (risk: {risk}).</source>
        <translation>这里迟早要猜，不如现在就猜 A 格（风险 {risk}）。</translation>
    </message>
    <message>
        <source>Nothing is left to find: every safe square is open.</source>
        <translation>没有要找的了：安全格已全部翻开。</translation>
    </message>
    <message>
        <source>No square is certainly safe, and this flag is unproven. Its square is the best guess, with a risk of {risk}.</source>
        <translation>没有一定安全的格子，这面旗也未经证实。猜它所在的格子最划算，踩雷风险 {risk}。</translation>
    </message>
    <message>
        <source>No square is certainly safe. This is the best guess: its risk of a mine is {risk}.</source>
        <translation>没有一定安全的格子。猜这一格最划算，踩雷风险 {risk}。</translation>
    </message>
    <message>
        <source>No square is certainly safe. This is the best guess: its risk is {risk}, and the safest square ({lowest}) is likely to tell you less.</source>
        <translation>没有一定安全的格子。猜这一格最划算，风险 {risk}；最安全的那格（{lowest}）给出的线索多半更少。</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>Odds of &amp;a Mine</source>
        <translation>有雷概率(&amp;A)</translation>
    </message>
    <message>
        <source>Go back in a proof</source>
        <translation>回到推理的上一步</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>The history “{path}” is from a newer version of Mine Hunter, and was left alone.</source>
        <translation>历史记录“{path}”来自更新版本的 Mine Hunter，未作改动。</translation>
    </message>
    <message>
        <source>The history was damaged, so a new one was begun. The old one is now “{path}”.</source>
        <translation>历史记录已损坏，因此新建了一份。旧记录现为“{path}”。</translation>
    </message>
    <message>
        <source>The history “{path}” is damaged.</source>
        <translation>历史记录“{path}”已损坏。</translation>
    </message>
    <message>
        <source>The history “{path}” cannot be upgraded, and was left alone. {cause}</source>
        <translation>历史记录“{path}”无法升级，未作改动。{cause}</translation>
    </message>
    <message>
        <source>The history “{path}” cannot be used. {cause}</source>
        <translation>历史记录“{path}”无法使用。{cause}</translation>
    </message>
    <message>
        <source>The history&apos;s copy of this game is damaged.</source>
        <translation>历史记录中的这一局已损坏。</translation>
    </message>
</context>
<context>
    <name>HistoryCommands</name>
    <message>
        <source>The export failed. {cause}</source>
        <translation>导出失败。{cause}</translation>
    </message>
    <message>
        <source>Nothing was cleared. {cause}</source>
        <translation>未清除任何内容。{cause}</translation>
    </message>
    <message>
        <source>Export History</source>
        <translation>导出历史记录</translation>
    </message>
    <message>
        <source>Spreadsheet tables</source>
        <translation>电子表格</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s) to “{file}”.</source>
        <translation>
            <numerusform>已将 %n 局导出到“{file}”。</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Clear History</source>
        <translation>清除历史记录</translation>
    </message>
    <message>
        <source>Clear the history of every level?</source>
        <translation>要清除所有难度的历史记录吗？</translation>
    </message>
    <message>
        <source>Its statistics and replays will be gone for good. Best Times stay.</source>
        <translation>其中的统计和录像将永久删除，排行榜会保留。</translation>
    </message>
    <message>
        <source>C&amp;lear History</source>
        <translation>清除历史记录(&amp;L)</translation>
    </message>
    <message>
        <source>The history was cleared.</source>
        <translation>历史记录已清除。</translation>
    </message>
    <message>
        <source>Clearing…</source>
        <translation>正在清除…</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>There are over {limit} replays here. Import a folder of them at a time.</source>
        <translation>这里的录像超过 {limit} 个。请分文件夹逐次导入。</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>（无名字）</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n replay(s) by other players.</source>
        <translation>
            <numerusform>已跳过其他玩家的 %n 个录像。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n file(s) of other kinds.</source>
        <translation>
            <numerusform>已跳过 %n 个其他类型的文件。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n file(s) that could not be read:</source>
        <translation>
            <numerusform>已跳过 %n 个无法读取的文件：</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n duplicate game(s).</source>
        <translation>
            <numerusform>已跳过 %n 局重复的对局。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{done} of %n file(s)</source>
        <translation>
            <numerusform>{done} / %n 个文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} — %n replay(s)</source>
        <translation>
            <numerusform>{name} — %n 个录像</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Import %n Replay(s)</source>
        <translation>
            <numerusform>导入 %n 个录像</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n game(s)</source>
        <translation>
            <numerusform>已导入 %n 局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <comment>files</comment>
        <translation>
            <numerusform>另有 %n 个。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import My Replays</source>
        <translation>导入我的录像</translation>
    </message>
    <message>
        <source>Files that could not be read</source>
        <translation>无法读取的文件</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Looking for replays…</source>
        <translation>正在查找录像…</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>正在读取历史记录…</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Only replays under the ticked names come in. They count in Statistics, and never in Best Times.</source>
        <translation>只导入所勾选名字的录像。它们会计入统计，但不会进入排行榜。</translation>
    </message>
    <message>
        <source>Which of these names are yours?</source>
        <translation>哪些名字是你的？</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>正在导入…</translation>
    </message>
    <message>
        <source>It was stopped before the end. Importing again adds only the rest.</source>
        <translation>导入已中途停止。再次导入只会添加剩下的部分。</translation>
    </message>
    <message>
        <source>No replays were found</source>
        <translation>没有找到录像</translation>
    </message>
    <message>
        <source>They are files that end in {kinds}.</source>
        <translation>录像文件的扩展名为 {kinds}。</translation>
    </message>
</context>
<context>
    <name>KeyDialog</name>
    <message>
        <source>Press the new key for “{command}”.</source>
        <translation>请按下“{command}”的新按键。</translation>
    </message>
    <message>
        <source>You can hold other keys with it, such as Shift.</source>
        <translation>可以同时按住 Shift 等其他键。</translation>
    </message>
    <message>
        <source>Use It Here</source>
        <translation>改用于此命令</translation>
    </message>
    <message>
        <source>{key} is already the key for “{command}”.</source>
        <translation>{key} 已经是“{command}”的按键。</translation>
    </message>
    <message>
        <source>If you use it here, that command loses it.</source>
        <translation>如果改用于此命令，原来的命令就会失去这个按键。</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>The settings give {key} to both “{first}” and “{second}”. Only the first has it.</source>
        <translation>设置把 {key} 同时分配给了“{first}”和“{second}”，只有前者生效。</translation>
    </message>
    <message>
        <source>Tab is kept for moving between buttons.</source>
        <translation>Tab 专用于在按钮之间移动。</translation>
    </message>
    <message>
        <source>Alt with a letter is kept for the menus.</source>
        <translation>Alt 加字母专用于菜单。</translation>
    </message>
    <message>
        <source>That key cannot be used.</source>
        <translation>不能使用这个按键。</translation>
    </message>
</context>
<context>
    <name>KeysSection</name>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translation>命令及其按键</translation>
    </message>
    <message>
        <source>&amp;Find:</source>
        <translation>查找(&amp;F)：</translation>
    </message>
    <message>
        <source>Restore &amp;Defaults</source>
        <translation>恢复默认(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Change Key…</source>
        <translation>更改按键(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Add Key…</source>
        <translation>添加按键(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;No Key</source>
        <translation>清除按键(&amp;N)</translation>
    </message>
    <message>
        <source>“{command}” now has no key.</source>
        <translation>“{command}”现在没有按键了。</translation>
    </message>
    <message>
        <source>Every key is back at its default.</source>
        <translation>所有按键都已恢复默认。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
</context>
<context>
    <name>LadderPage</name>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Start the &amp;Drill</source>
        <translation>开始特训(&amp;D)</translation>
    </message>
    <message>
        <source>Practice &amp;Board</source>
        <translation>练习盘面(&amp;B)</translation>
    </message>
    <message>
        <source>A whole board that needs this technique, and no guess.</source>
        <translation>一个需要这种技巧的完整无猜盘面。</translation>
    </message>
    <message>
        <source>&amp;Take the Lesson</source>
        <translation>学习这一课(&amp;T)</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>The language changes when you next start Mine Hunter.</source>
        <translation>语言将在下次启动 Mine Hunter 时更改。</translation>
    </message>
    <message>
        <source>English</source>
        <comment>the name of your language, in itself, for the list in Preferences</comment>
        <translation>简体中文</translation>
    </message>
</context>
<context>
    <name>LanguageChoice</name>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>语言(&amp;L)：</translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message>
        <source>&amp;First Steps</source>
        <translation>新手教程(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Lessons…</source>
        <translation>课程(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;My Mistakes</source>
        <translation>错题本(&amp;M)</translation>
    </message>
    <message>
        <source>Go on in a lesson, or skip a puzzle</source>
        <translation>继续课程，或跳过一道题</translation>
    </message>
    <message>
        <source>Another Board</source>
        <translation>再来一盘</translation>
    </message>
    <message>
        <source>Practise This</source>
        <translation>练习这一步</translation>
    </message>
    <message>
        <source>Take the Lesson</source>
        <translation>学习这一课</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
</context>
<context>
    <name>LessonBar</name>
    <message>
        <source>Next Lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Close Lesson</source>
        <translation>退出课程</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>a step</comment>
        <translation>上一步</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Next</source>
        <comment>marks the lesson to take next</comment>
        <translation>下一课</translation>
    </message>
    <message>
        <source>{title}, learned</source>
        <translation>{title}，已掌握</translation>
    </message>
    <message numerus="yes">
        <source>{title}, next, {done} of %n puzzle(s)</source>
        <translation>
            <numerusform>{title}，下一课，已完成 {done} 题，共 %n 题</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{title}, {done} of %n puzzle(s)</source>
        <translation>
            <numerusform>{title}，已完成 {done} 题，共 %n 题</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{learned} of %n lesson(s) learned</source>
        <translation>
            <numerusform>已掌握 {learned} / %n 课</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A lesson is learned after %n puzzle(s) with no mistake or hint.</source>
        <translation>
            <numerusform>不出错、不用提示做对 %n 题，即可掌握一课。</numerusform>
        </translation>
    </message>
    <message>
        <source>You have learned every lesson. Practise any of them again.</source>
        <translation>所有课程都已掌握，随时可以再练。</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>{text} is not a level: use easy, beginner, intermediate, medium, expert, hard, or ROWSxCOLUMNS/MINES with 2-36 rows, 10-54 columns and from 1 mine to 75% of the squares</source>
        <translation>{text} 不是有效的难度：请使用 easy、beginner、intermediate、medium、expert、hard，或 ROWSxCOLUMNS/MINES（2-36 行，10-54 列，雷数至少为 1，至多为格子数的 75%）</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>初级</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>中级</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message numerus="yes">
        <source>{rows} × {columns}, %n mine(s)</source>
        <translation>
            <numerusform>{rows} × {columns}，%n 颗雷</numerusform>
        </translation>
    </message>
    <message>
        <source>{level}, no-guess</source>
        <translation>{level}（无猜）</translation>
    </message>
</context>
<context>
    <name>LevelList</name>
    <message>
        <source>Your own size and number of mines</source>
        <translation>自己决定大小和雷数</translation>
    </message>
    <message>
        <source>Logic alone always wins</source>
        <translation>只靠推理就一定能赢</translation>
    </message>
</context>
<context>
    <name>LevelPicker</name>
    <message>
        <source>The gentlest, with few mines</source>
        <translation>雷很少，最轻松</translation>
    </message>
    <message>
        <source>Longer, and patterns matter</source>
        <translation>耗时更长，要会用定式</translation>
    </message>
    <message>
        <source>Crowded, and often needs a guess</source>
        <translation>雷很密，常常需要猜</translation>
    </message>
    <message>
        <source>Small and quick</source>
        <translation>盘面小，玩得快</translation>
    </message>
    <message>
        <source>{name} {size}. {note}.</source>
        <comment>a level, its size and how hard it is</comment>
        <translation>{name} {size}。{note}。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>难度</translation>
    </message>
</context>
<context>
    <name>LevelTable</name>
    <message>
        <source>Details ›</source>
        <translation>详情 ›</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>胜局</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>最佳用时</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>败局</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>各难度</translation>
    </message>
    <message>
        <source>Enter opens a level&apos;s details.</source>
        <translation>按 Enter 查看该难度的详情。</translation>
    </message>
</context>
<context>
    <name>LinePlot</name>
    <message>
        <source>Earlier {first}, lately {last}</source>
        <translation>之前 {first}，最近 {last}</translation>
    </message>
    <message>
        <source>On average {last}</source>
        <translation>平均 {last}</translation>
    </message>
</context>
<context>
    <name>MacMenus</name>
    <message>
        <source>Minimize</source>
        <translation>最小化</translation>
    </message>
    <message>
        <source>Zoom</source>
        <comment>the window</comment>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Close Window</source>
        <translation>关闭窗口</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>继续(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <comment>a replay</comment>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新局(&amp;N)</translation>
    </message>
</context>
<context>
    <name>ManualDialog</name>
    <message>
        <source>How to Play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>目录</translation>
    </message>
</context>
<context>
    <name>Marking</name>
    <message>
        <source>The squares with a dashed edge show one way to place the mines that fits every number.</source>
        <translation>带虚线边的格子给出了一种符合所有数字的布雷方式。</translation>
    </message>
    <message>
        <source>It has a mine at A, which you tried to open. So A is not certain.</source>
        <translation>你想翻开 A，但这样布雷时 A 是雷。所以 A 无法确定。</translation>
    </message>
    <message>
        <source>It has no mine at A, which you tried to flag. So A is not certain.</source>
        <translation>你想给 A 插旗，但这样布雷时 A 不是雷。所以 A 无法确定。</translation>
    </message>
    <message>
        <source>Wrong: that square is safe</source>
        <translation>错了：那一格是安全的</translation>
    </message>
    <message>
        <source>Wrong: that is a mine</source>
        <translation>错了：那是雷</translation>
    </message>
    <message>
        <source>Wrong: that square could be either</source>
        <translation>错了：那一格可能是雷，也可能不是</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;This Game</source>
        <translation>本局(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Files</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>For Screen &amp;Readers</source>
        <translation>读屏功能(&amp;R)</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>游戏(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>学习(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Info</source>
        <translation>信息(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
</context>
<context>
    <name>MomentList</name>
    <message>
        <source>Moments</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Enter opens the replay there.</source>
        <translation>按 Enter 从该处打开录像。</translation>
    </message>
</context>
<context>
    <name>MouseSection</name>
    <message>
        <source>Mouse</source>
        <translation>鼠标</translation>
    </message>
    <message>
        <source>With Shift-click</source>
        <translation>Shift+单击</translation>
    </message>
    <message>
        <source>With right-click too</source>
        <translation>Shift+单击或右键单击</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>&amp;Examine with one click</source>
        <translation>单击即可快速翻开(&amp;E)</translation>
    </message>
    <message>
        <source>Let Examine &amp;flag squares that must all be mines</source>
        <translation>数字周围必定全是雷时，快速翻开会插旗(&amp;F)</translation>
    </message>
    <message>
        <source>Examine, or a chord, opens the squares around a number that has all its flags. A double-click or both buttons always do it.</source>
        <translation>数字的旗插齐后，快速翻开（chord）会翻开它周围的格子。双击或左右键同按始终有效。</translation>
    </message>
    <message>
        <source>&amp;Question marks:</source>
        <translation>标问号(&amp;Q)：</translation>
    </message>
</context>
<context>
    <name>MyMistakes</name>
    <message>
        <source>My Mistakes</source>
        <translation>错题本</translation>
    </message>
    <message>
        <source>Looking for a mistake…</source>
        <translation>正在查找错题…</translation>
    </message>
    <message>
        <source>Nothing to practise</source>
        <translation>没有要练习的错题</translation>
    </message>
    <message>
        <source>You lost here on {day}</source>
        <translation>{day}，你输在了这里</translation>
    </message>
    <message>
        <source>You took a needless risk here on {day}</source>
        <translation>{day}，你在这里冒了不必要的险</translation>
    </message>
    <message>
        <source>Games reviewed: {done} of {games}.</source>
        <translation>已复盘 {done} / {games} 局。</translation>
    </message>
    <message>
        <source>When you lose a game that logic could have saved, or take a needless risk, that position comes back here as a puzzle.</source>
        <translation>如果你输掉了本可以靠推理保住的一局，或冒了不必要的险，那个局面就会收录到这里供你练习。</translation>
    </message>
    <message numerus="yes">
        <source>It will come back in %n day(s), to see that it stuck.</source>
        <translation>
            <numerusform>这道题 %n 天后会再出现，看看你是否记牢了。</numerusform>
        </translation>
    </message>
    <message>
        <source>That one will not come back.</source>
        <translation>这道题不会再出现了。</translation>
    </message>
    <message>
        <source>It will come back until you solve it without a mistake or a hint.</source>
        <translation>这道题还会出现，直到你不出错、不用提示做对为止。</translation>
    </message>
</context>
<context>
    <name>NameEditor</name>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
</context>
<context>
    <name>NextStep</name>
    <message>
        <source>The lesson “{skill}” would have helped there.</source>
        <translation>学过“{skill}”这一课，刚才就用得上。</translation>
    </message>
    <message>
        <source>“{skill}” has caught you out again.</source>
        <translation>你又在“{skill}”上失误了。</translation>
    </message>
    <message>
        <source>Time to refresh “{skill}”: one minute.</source>
        <translation>花一分钟复习“{skill}”吧。</translation>
    </message>
    <message>
        <source>Your next lesson is “{skill}”.</source>
        <translation>你的下一课是“{skill}”。</translation>
    </message>
    <message>
        <source>Play It</source>
        <comment>a board or a level</comment>
        <translation>开始</translation>
    </message>
    <message>
        <source>New to Minesweeper?</source>
        <translation>第一次玩扫雷？</translation>
    </message>
    <message>
        <source>Learn to Play in Two Minutes</source>
        <translation>两分钟学会扫雷</translation>
    </message>
    <message>
        <source>Try that spot again, as a puzzle.</source>
        <translation>把刚才的局面当练习题再试一次。</translation>
    </message>
    <message>
        <source>Start the Drill</source>
        <translation>开始特训</translation>
    </message>
    <message numerus="yes">
        <source>Today&apos;s daily board is {level}. Your streak: %n day(s).</source>
        <translation>
            <numerusform>今天的每日挑战是{level}。你已连续完成 %n 天。</numerusform>
        </translation>
    </message>
    <message>
        <source>Today&apos;s daily board is {level}, and needs no guess.</source>
        <translation>今天的每日挑战是{level}，无需猜雷。</translation>
    </message>
    <message numerus="yes">
        <source>A win on any try keeps your streak of %n day(s).</source>
        <translation>
            <numerusform>不论试几次，赢了就能保住连续 %n 天的纪录。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Time to try %n old mistake(s) again.</source>
        <translation>
            <numerusform>该重做 %n 道错题了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won {wins} of your last %n game(s) at this level. Ready for {level}?</source>
        <comment>four or more</comment>
        <translation>
            <numerusform>这个难度最近 %n 局你赢了 {wins} 局。试试{level}？</numerusform>
        </translation>
    </message>
    <message>
        <source>This level is hard for now. {level} will teach you faster.</source>
        <translation>这个难度暂时偏难，玩{level}进步更快。</translation>
    </message>
    <message>
        <source>For a change: a no-guess board that needs “{skill}”.</source>
        <translation>换换口味：一个需要“{skill}”的无猜盘面。</translation>
    </message>
    <message>
        <source>You are getting better at “{skill}”.</source>
        <translation>你在“{skill}”上有进步。</translation>
    </message>
    <message>
        <source>See Your Progress</source>
        <translation>查看进度</translation>
    </message>
</context>
<context>
    <name>Odds</name>
    <message>
        <source>under 1%</source>
        <translation>不到 1%</translation>
    </message>
    <message>
        <source>over 99%</source>
        <translation>超过 99%</translation>
    </message>
</context>
<context>
    <name>Overlay</name>
    <message>
        <source>Shows a step, and why. The game then does not rank.</source>
        <translation>告诉你下一步怎么走，以及原因。使用后本局不能上榜。</translation>
    </message>
</context>
<context>
    <name>Package</name>
    <message>
        <source>Minesweeper</source>
        <comment>the kind of game, beside its name in a desktop&apos;s menu</comment>
        <translation>扫雷</translation>
    </message>
    <message>
        <source>Clear a minefield by logic</source>
        <comment>a menu&apos;s tooltip and a software centre&apos;s subtitle; no full stop</comment>
        <translation>用推理扫清雷区</translation>
    </message>
    <message>
        <source>minesweeper;mines;puzzle;logic;</source>
        <comment>words that find the game in a desktop&apos;s search, each followed by a semicolon; add any that players use</comment>
        <translation>扫雷;地雷;益智;解谜;逻辑;推理;无猜;saolei;minesweeper;mines;</translation>
    </message>
    <message>
        <source>Open every square that hides no mine, going by the numbers that count the mines next to them. Mine Hunter is Minesweeper with boards that need no guess, hints that draw their proof, lessons and a daily board.</source>
        <comment>in a software centre; the name Mine Hunter is never translated</comment>
        <translation>数字表示周围有几颗雷，据此翻开所有没有雷的格子。Mine Hunter 是一款扫雷游戏，有无猜模式、能画出推理过程的提示，还有课程和每日挑战。</translation>
    </message>
    <message>
        <source>It saves your game as you play, keeps best times that can be shared, and shows in a replay where the time went. You can play by mouse, touch, keyboard or screen reader.</source>
        <comment>in a software centre, the second paragraph; “it” is Mine Hunter</comment>
        <translation>游戏进度随时保存，排行榜可与他人共用，录像还能告诉你时间花在了哪里。支持鼠标、触屏、键盘和读屏软件。</translation>
    </message>
    <message>
        <source>Mine Hunter replay</source>
        <comment>a type of file, in a file manager</comment>
        <translation>Mine Hunter 录像</translation>
    </message>
    <message>
        <source>Minesweeper replay</source>
        <comment>a type of file that other programs write</comment>
        <translation>扫雷录像</translation>
    </message>
    <message>
        <source>Minesweeper board</source>
        <comment>a type of file that holds where the mines are</comment>
        <translation>扫雷盘面</translation>
    </message>
    <message>
        <source>Mine Hunter needs 64-bit Windows 10 or later.</source>
        <comment>the Windows installer refuses to start</comment>
        <translation>Mine Hunter 需要 64 位的 Windows 10 或更高版本。</translation>
    </message>
    <message>
        <source>Close Mine Hunter first.</source>
        <comment>the installer or uninstaller, above Retry and Cancel</comment>
        <translation>请先关闭 Mine Hunter。</translation>
    </message>
    <message>
        <source>Mine Hunter is running.</source>
        <comment>why the installer or uninstaller stopped</comment>
        <translation>Mine Hunter 正在运行。</translation>
    </message>
    <message>
        <source>Mine Hunter will be removed. Your settings, best times and games will be kept.</source>
        <comment>the first page of the Windows uninstaller</comment>
        <translation>即将卸载 Mine Hunter。你的设置、排行榜和对局都会保留。</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>All games</source>
        <translation>全部对局</translation>
    </message>
    <message>
        <source>No games</source>
        <translation>没有对局</translation>
    </message>
    <message>
        <source>Won games</source>
        <translation>获胜的对局</translation>
    </message>
    <message>
        <source>No won games</source>
        <translation>没有获胜的对局</translation>
    </message>
    <message>
        <source>Lost games</source>
        <translation>失败的对局</translation>
    </message>
    <message>
        <source>No lost games</source>
        <translation>没有失败的对局</translation>
    </message>
    <message>
        <source>Abandoned games</source>
        <translation>放弃的对局</translation>
    </message>
    <message>
        <source>No abandoned games</source>
        <translation>没有放弃的对局</translation>
    </message>
    <message>
        <source>Best time for each 3BV</source>
        <translation>各 3BV 的最佳用时</translation>
    </message>
    <message>
        <source>No unassisted wins</source>
        <translation>没有无辅助的胜局</translation>
    </message>
    <message>
        <source>These times are of assisted wins.</source>
        <translation>这些用时来自有辅助的胜局。</translation>
    </message>
    <message numerus="yes">
        <source>Times leave out %n assisted win(s).</source>
        <translation>
            <numerusform>有辅助的胜局（%n 局）不计入用时统计。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Pauses</name>
    <message>
        <source>Too complex to tell</source>
        <translation>太复杂，无法判断</translation>
    </message>
    <message>
        <source>Needed: “{technique}”</source>
        <translation>需要用“{technique}”</translation>
    </message>
    <message>
        <source>Missed: “{technique}”</source>
        <comment>it would have helped, but the player moved on</comment>
        <translation>没看出“{technique}”</translation>
    </message>
    <message>
        <source>Searching for the next move</source>
        <translation>寻找下一步</translation>
    </message>
    <message>
        <source>Nothing was certain nearby</source>
        <translation>附近没有格子能确定</translation>
    </message>
    <message>
        <source>The next move needed the highlighted numbers.</source>
        <translation>下一步要用到标出的数字。</translation>
    </message>
    <message>
        <source>The highlighted numbers, near the pointer, could have decided a square.</source>
        <translation>指针附近标出的数字，本可以确定一格。</translation>
    </message>
    <message>
        <source>Nothing hard was left near the pointer: the time went on finding a move.</source>
        <translation>指针附近已没有难点：时间花在了找下一步上。</translation>
    </message>
    <message>
        <source>Nothing was certain about the shaded squares, near the pointer.</source>
        <translation>指针附近的阴影格当时都无法确定。</translation>
    </message>
    <message>
        <source>What there was to see</source>
        <translation>当时能看出什么</translation>
    </message>
</context>
<context>
    <name>Picks</name>
    <message>
        <source>Nothing is certain. Open the square with the lowest risk.</source>
        <translation>没有格子可以确定。请翻开风险最低的一格。</translation>
    </message>
    <message>
        <source>Wrong: another square is safer</source>
        <translation>错了：还有更安全的格子</translation>
    </message>
    <message>
        <source>Which is the true 50/50?</source>
        <translation>哪里是真正的二选一？</translation>
    </message>
    <message>
        <source>No later move can decide one pair of squares. Open either of the two.</source>
        <translation>有一对格子，之后怎么走都无法确定。请翻开其中任意一格。</translation>
    </message>
    <message>
        <source>Wrong: later moves may tell more about that square</source>
        <translation>错了：那一格之后可能还有线索</translation>
    </message>
    <message numerus="yes">
        <source>Of the %n mine(s) left, the numbers account for {held}. The rest lie in the {away} squares that touch no number, so each of those has a risk of {risk}.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>剩下的 %n 颗雷中，有 {held} 颗在数字旁边。其余的在不与数字相邻的 {away} 格里，所以这些格子每格的风险是 {risk}。</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the mines: where is it safest?</source>
        <translation>数一数雷：哪里最安全？</translation>
    </message>
    <message numerus="yes">
        <source>The mines beside the numbers can lie in %n way(s). Square A has a mine in only {times} of them.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>数字旁边的雷有 %n 种分布，A 格只在其中 {times} 种里有雷。</numerusform>
        </translation>
    </message>
    <message>
        <source>Which square is safest?</source>
        <translation>哪一格最安全？</translation>
    </message>
    <message>
        <source>Where is the next move?</source>
        <translation>下一步在哪里？</translation>
    </message>
    <message>
        <source>The flags are right. Open any square that is certainly safe.</source>
        <translation>旗都是对的。请翻开任意一个一定安全的格子。</translation>
    </message>
    <message>
        <source>Wrong: that square is not certainly safe</source>
        <translation>错了：那一格不一定安全</translation>
    </message>
</context>
<context>
    <name>PicturePanel</name>
    <message>
        <source>Your screenshot</source>
        <translation>你的截图</translation>
    </message>
    <message>
        <source>Wrong Grid…</source>
        <translation>网格有误…</translation>
    </message>
    <message>
        <source>Pick a misread square here to correct all like it.</source>
        <translation>在这里选一个识别错的格子，同样的格子会一起改正。</translation>
    </message>
</context>
<context>
    <name>PictureView</name>
    <message>
        <source>Your screenshot</source>
        <translation>你的截图</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>No wins yet</source>
        <translation>还没有胜局</translation>
    </message>
    <message numerus="yes">
        <source>The times of %n win(s), from {first} to {last}. Best: {best}.</source>
        <translation>
            <numerusform>{first} 至 {last} 的胜局用时，共 %n 局。最佳：{best}。</numerusform>
        </translation>
    </message>
    <message>
        <source>Dots: typical times. Line: best so far</source>
        <translation>圆点：用时中位数；折线：当时的最佳用时</translation>
    </message>
    <message>
        <source>Dots: wins. Line: best so far</source>
        <translation>圆点：胜局；折线：当时的最佳</translation>
    </message>
    <message>
        <source>Win by win</source>
        <translation>历次胜局</translation>
    </message>
    <message>
        <source>Winning times</source>
        <translation>胜局用时分布</translation>
    </message>
    <message numerus="yes">
        <source>{start} to {end}: %n win(s).</source>
        <translation>
            <numerusform>{start} 到 {end}：%n 局。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{start} or more: %n win(s).</source>
        <translation>
            <numerusform>{start} 及以上：%n 局。</numerusform>
        </translation>
    </message>
    <message>
        <source>Bars: wins. Hollow: all slower</source>
        <translation>柱形：胜局数；空心：所有更慢的</translation>
    </message>
    <message>
        <source>Bars: wins</source>
        <translation>柱形：胜局数</translation>
    </message>
</context>
<context>
    <name>Plots</name>
    <message>
        <source>Winning time</source>
        <translation>胜局用时</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Mistakes a game</source>
        <translation>每局失误</translation>
    </message>
    <message>
        <source>&amp;Plots of:</source>
        <translation>图表范围(&amp;P)：</translation>
    </message>
    <message>
        <source>Each dot is a day&apos;s average.</source>
        <translation>每个点是一天的平均值。</translation>
    </message>
    <message>
        <source>Each dot is a week&apos;s average.</source>
        <translation>每个点是一周的平均值。</translation>
    </message>
    <message>
        <source>No unassisted wins yet</source>
        <translation>还没有无辅助的胜局</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>还没有对局</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>{lesson} · learned</source>
        <translation>{lesson} · 已掌握</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>正在出题…</translation>
    </message>
    <message numerus="yes">
        <source>{lesson} · {done} of %n flawless</source>
        <translation>
            <numerusform>{lesson} · 全对 {done}/%n 题</numerusform>
        </translation>
    </message>
    <message>
        <source>An example</source>
        <translation>例题</translation>
    </message>
    <message>
        <source>Try One</source>
        <translation>做一题试试</translation>
    </message>
    <message>
        <source>Only a puzzle without a mistake or a hint counts for the lesson.</source>
        <translation>不出错、不用提示做对的题，才计入课程进度。</translation>
    </message>
    <message numerus="yes">
        <source>%n more like that, and this lesson is learned.</source>
        <translation>
            <numerusform>再这样做对 %n 题，就能掌握本课。</numerusform>
        </translation>
    </message>
    <message>
        <source>You have learned this. Keep practising, or take the next lesson: {lesson}.</source>
        <translation>你已掌握这个技巧。可以继续练习，或学习下一课：{lesson}。</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>&amp;Preferences…</source>
        <translation>设置(&amp;P)…</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Mouse and Touch</source>
        <translation>鼠标和触屏</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>It is from a newer version of Mine Hunter, and was left alone.</source>
        <translation>它来自更新版本的 Mine Hunter，未作改动。</translation>
    </message>
    <message>
        <source>It is over the limit of 256 MB, and was left alone.</source>
        <translation>它超过了 256 MB 的上限，未作改动。</translation>
    </message>
    <message>
        <source>Your progress cannot be read from “{path}”. {cause}</source>
        <translation>无法从“{path}”读取你的进度。{cause}</translation>
    </message>
    <message>
        <source>Your progress cannot be saved in “{path}”. {cause}</source>
        <translation>无法将你的进度保存到“{path}”。{cause}</translation>
    </message>
    <message>
        <source>Your progress in “{path}” is damaged, and cannot be mended. {cause}</source>
        <translation>“{path}”中的进度已损坏，无法修复。{cause}</translation>
    </message>
    <message>
        <source>Your progress file was damaged. What could be read was kept, and the old file is now “{path}”.</source>
        <translation>你的进度文件已损坏。能读取的部分已保留，旧文件现为“{path}”。</translation>
    </message>
    <message>
        <source>Reading your progress…</source>
        <translation>正在读取你的进度…</translation>
    </message>
    <message>
        <source>Pro&amp;gress and Statistics…</source>
        <translation>进度和统计(&amp;G)…</translation>
    </message>
</context>
<context>
    <name>ProgressDialog</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>Proof</name>
    <message>
        <source>A flag that is not proven counts as a covered square.</source>
        <translation>未经证实的旗按未翻开的格子算。</translation>
    </message>
    <message>
        <source>Which covered squares do the circled and the boxed numbers share?</source>
        <translation>哪些未翻开的格子同时挨着圆圈和方框里的数字？</translation>
    </message>
    <message numerus="yes">
        <source>Look at Unmarked, above the board, and at the circled number(s).</source>
        <translation>
            <numerusform>看看盘面上方的“剩余雷数”和圆圈里的数字。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look at the circled number(s).</source>
        <translation>
            <numerusform>看看圆圈里的数字。</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at Unmarked, above the board.</source>
        <translation>看看盘面上方的“剩余雷数”。</translation>
    </message>
    <message>
        <source>One of your flags is wrong.</source>
        <translation>你有一面旗插错了。</translation>
    </message>
    <message>
        <source>Each small tag shows how many mines its number still needs.</source>
        <translation>小标签表示各个数字还差几颗雷。</translation>
    </message>
    <message>
        <source>Treat the crossed flag as an ordinary covered square.</source>
        <translation>请把打叉的旗当作普通的未翻开格。</translation>
    </message>
    <message numerus="yes">
        <source>The circled {number} has %n flag(s), so it needs {sum} more.</source>
        <comment>sum: 3 − %n = 1</comment>
        <translation>
            <numerusform>圆圈里的 {number} 周围已有 %n 面旗，还差 {sum} 颗雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The boxed {number} has %n flag(s), so it needs {sum} more.</source>
        <comment>sum: 3 − %n = 1</comment>
        <translation>
            <numerusform>方框里的 {number} 周围已有 %n 面旗，还差 {sum} 颗雷。</numerusform>
        </translation>
    </message>
    <message>
        <source>The circled blank touches no mines.</source>
        <translation>圆圈里的空白格周围没有雷。</translation>
    </message>
    <message numerus="yes">
        <source>The circled %n already touches %n flagged mine(s).</source>
        <translation>
            <numerusform>圆圈里的 %n 周围已经标出了 %n 颗雷。</numerusform>
        </translation>
    </message>
    <message>
        <source>The circled 1 touches only one covered square, so that is its mine.</source>
        <translation>圆圈里的 1 周围只有一格没翻开，所以那一格就是雷。</translation>
    </message>
    <message numerus="yes">
        <source>Flags included, the circled %n touches only %n covered square(s), so all are mines.</source>
        <translation>
            <numerusform>算上插了旗的，圆圈里的 %n 周围只有 %n 格没翻开，所以全是雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled %n touches only %n covered square(s), so all are mines.</source>
        <translation>
            <numerusform>圆圈里的 %n 周围只有 %n 格没翻开，所以全是雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled {number} must find %n mine(s).</source>
        <translation>
            <numerusform>圆圈里的 {number} 需要 %n 颗雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers must find {sum} mine(s).</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>圆圈里的数字共需要 {sum} 颗雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The boxed {number} allows at most %n mine(s) in the shaded squares.</source>
        <translation>
            <numerusform>由方框里的 {number} 可知，阴影格中最多有 %n 颗雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Together, the boxed numbers allow at most {sum} mine(s) in the shaded squares.</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>由方框里的数字可知，阴影格中最多共有 {sum} 颗雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The other mines are in the shaded squares, and complete the boxed number(s).</source>
        <translation>
            <numerusform>其余的雷都在阴影格中，正好凑够方框里的数字。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The boxed {number} touches every shaded square, and needs just %n mine(s).</source>
        <translation>
            <numerusform>阴影格都挨着方框里的 {number}，而它只需要 %n 颗雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Together, the boxed numbers touch every shaded square, and need just {sum} mine(s).</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>阴影格都挨着方框里的数字，而它们总共只需要 {sum} 颗雷。</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves {rest} for the circled {number}&apos;s one unshaded square: a mine.</source>
        <comment>rest: 3 − 2 = 1</comment>
        <translation>圆圈里的 {number} 还差 {rest} 颗雷，而它周围除阴影格外只剩一格，所以这一格是雷。</translation>
    </message>
    <message>
        <source>That leaves {rest} for the circled numbers&apos; one unshaded square: a mine.</source>
        <comment>rest: 3 − 2 = 1</comment>
        <translation>圆圈里的数字还差 {rest} 颗雷，而它们周围除阴影格外只剩一格，所以这一格是雷。</translation>
    </message>
    <message numerus="yes">
        <source>That leaves {rest} for the circled {number}&apos;s %n unshaded square(s): all mines.</source>
        <comment>two or more; rest: 3 − 1 = %n</comment>
        <translation>
            <numerusform>圆圈里的 {number} 还差 {rest} 颗雷，而它周围除阴影格外只剩 %n 格，所以全是雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves {rest} for the circled numbers&apos; %n unshaded square(s): all mines.</source>
        <comment>two or more; rest: 3 − 1 = %n</comment>
        <translation>
            <numerusform>圆圈里的数字还差 {rest} 颗雷，而它们周围除阴影格外只剩 %n 格，所以全是雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has only %n mine(s) left to find.</source>
        <translation>
            <numerusform>整个盘面只剩 %n 颗雷没找到。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every mine has its flag, and none is left to find.</source>
        <translation>所有的雷都已插旗，没有剩下的了。</translation>
    </message>
    <message numerus="yes">
        <source>The whole board still has %n mine(s) to find.</source>
        <translation>
            <numerusform>整个盘面还有 %n 颗雷没找到。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only as many covered squares are left, so each is a mine.</source>
        <translation>未翻开的格子也正好剩这么多，所以每格都是雷。</translation>
    </message>
    <message numerus="yes">
        <source>The circled {number} allows only %n mine(s) in the shaded squares.</source>
        <translation>
            <numerusform>由圆圈里的 {number} 可知，阴影格中只能有 %n 颗雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers allow only {sum} mine(s) in the shaded squares.</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>由圆圈里的数字可知，阴影格中只能有 {sum} 颗雷。</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves {rest} for the board&apos;s one other covered square: a mine.</source>
        <comment>rest: 3 − 2 = 1</comment>
        <translation>还差 {rest} 颗雷，而除阴影格外只剩一格没翻开，所以这一格是雷。</translation>
    </message>
    <message numerus="yes">
        <source>That leaves {rest} for the board&apos;s %n other covered square(s): all mines.</source>
        <comment>two or more; rest: 3 − 1 = %n</comment>
        <translation>
            <numerusform>还差 {rest} 颗雷，而除阴影格外只剩 %n 格没翻开，所以全是雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled {number} puts %n mine(s) in the shaded squares.</source>
        <translation>
            <numerusform>由圆圈里的 {number} 可知，阴影格中有 %n 颗雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers put {sum} mine(s) in the shaded squares.</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>由圆圈里的数字可知，阴影格中共有 {sum} 颗雷。</numerusform>
        </translation>
    </message>
    <message>
        <source>So there is no mine under the crossed flag.</source>
        <translation>所以打叉的旗下面没有雷。</translation>
    </message>
    <message>
        <source>So the ticked square is safe.</source>
        <translation>所以打勾的格子是安全的。</translation>
    </message>
    <message numerus="yes">
        <source>So the %n ticked square(s) are safe.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>所以打勾的 %n 格都是安全的。</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves no mine under the crossed flag.</source>
        <translation>雷数已经够了，所以打叉的旗下面没有雷。</translation>
    </message>
    <message>
        <source>That leaves none for the ticked square: it is safe.</source>
        <translation>雷数已经够了，所以打勾的格子是安全的。</translation>
    </message>
    <message numerus="yes">
        <source>That leaves none for the %n ticked square(s): all safe.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>雷数已经够了，所以打勾的 %n 格都是安全的。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Flag each square that must be a mine, and open each that must be safe.</source>
        <translation>给一定是雷的格子插旗，把一定安全的格子翻开。</translation>
    </message>
    <message>
        <source>Open each square that must be safe. No flags are needed.</source>
        <translation>翻开所有一定安全的格子，不用插旗。</translation>
    </message>
    <message>
        <source>A dash is an open square. You do not need its number.</source>
        <translation>短横线表示已翻开的格子，解题用不到它的数字。</translation>
    </message>
    <message>
        <source>Unmarked, above the board, shows how many mines are left.</source>
        <translation>盘面上方的“剩余雷数”表示还剩几颗雷。</translation>
    </message>
    <message>
        <source>{headline} · {caption}</source>
        <translation>{headline} · {caption}</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>做对了</translation>
    </message>
    <message>
        <source>What is certain here?</source>
        <translation>哪些格子可以确定？</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s) left to find.</source>
        <translation>
            <numerusform>还有 %n 格没找到。</numerusform>
        </translation>
    </message>
    <message>
        <source>Carry On</source>
        <translation>继续做题</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Skip</source>
        <comment>a puzzle</comment>
        <translation>跳过</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Folder</source>
        <comment>All other platforms</comment>
        <translation>文件夹</translation>
    </message>
</context>
<context>
    <name>QCocoaMenuBar</name>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>查找范围(&amp;L)：</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>文件类型(&amp;T)：</translation>
    </message>
</context>
<context>
    <name>Ranker</name>
    <message>
        <source>A practice board does not rank.</source>
        <translation>练习盘面不能上榜。</translation>
    </message>
    <message>
        <source>A retried board, or one from a file, does not rank.</source>
        <translation>重玩的盘面和来自文件的盘面不能上榜。</translation>
    </message>
    <message>
        <source>An assisted game does not rank.</source>
        <translation>有辅助的对局不能上榜。</translation>
    </message>
    <message>
        <source>A new {level} record!</source>
        <comment>level: its name, as in the menu</comment>
        <translation>{level}新纪录！</translation>
    </message>
    <message>
        <source>Number {place} in Best Times.</source>
        <translation>排行榜第 {place} 名。</translation>
    </message>
</context>
<context>
    <name>ReadoutView</name>
    <message>
        <source>Played with a hint, the odds or Undo, so it does not rank</source>
        <translation>用过提示、概率或撤销，不能上榜</translation>
    </message>
    <message>
        <source>Mine Hunter – {level}</source>
        <translation>Mine Hunter – {level}</translation>
    </message>
    <message>
        <source>No-guess</source>
        <translation>无猜</translation>
    </message>
    <message>
        <source>Retried</source>
        <translation>重玩</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>来自文件</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>有辅助</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>Level</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>纪录</translation>
    </message>
</context>
<context>
    <name>RemoveTimeBox</name>
    <message>
        <source>Remove {time}, set by {name}?</source>
        <translation>要删除 {name} 的成绩 {time} 吗？</translation>
    </message>
    <message>
        <source>Remove Time</source>
        <translation>删除成绩</translation>
    </message>
    <message>
        <source>It cannot be put back. Your history is not changed.</source>
        <translation>删除后无法恢复。历史记录不受影响。</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>删除(&amp;R)</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Replay</source>
        <translation>录像</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>观看录像(&amp;W)</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Previous Mistake</source>
        <translation>上一个失误</translation>
    </message>
    <message>
        <source>Next Mistake</source>
        <translation>下一个失误</translation>
    </message>
    <message>
        <source>Mouse Path</source>
        <translation>鼠标轨迹</translation>
    </message>
    <message>
        <source>Where the Time Went</source>
        <translation>用时分析</translation>
    </message>
    <message>
        <source>Close Replay</source>
        <translation>关闭录像</translation>
    </message>
    <message>
        <source>Play or Pause a Replay</source>
        <translation>播放或暂停录像</translation>
    </message>
    <message>
        <source>‹ Mistake</source>
        <comment>goes to the previous one</comment>
        <translation>‹ 失误</translation>
    </message>
    <message>
        <source>Mistake ›</source>
        <comment>goes to the next one</comment>
        <translation>失误 ›</translation>
    </message>
    <message>
        <source>That game is not in this computer&apos;s history.</source>
        <translation>本机的历史记录中没有这一局。</translation>
    </message>
    <message>
        <source>Fewest Clicks</source>
        <translation>最少点击</translation>
    </message>
</context>
<context>
    <name>ReplayBar</name>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
</context>
<context>
    <name>ReplayWords</name>
    <message>
        <source>Move {move} of {moves}: {verdict}</source>
        <translation>第 {move}/{moves} 步：{verdict}</translation>
    </message>
    <message>
        <source>Move {move} of {moves}</source>
        <translation>第 {move}/{moves} 步</translation>
    </message>
    <message>
        <source>Won in {time}</source>
        <translation>获胜，用时 {time}</translation>
    </message>
    <message>
        <source>Lost after {time}</source>
        <translation>失败，用时 {time}</translation>
    </message>
    <message>
        <source>Whole game: {summary}</source>
        <comment>its mistakes and its guesses</comment>
        <translation>全局：{summary}</translation>
    </message>
    <message>
        <source>Unfinished after {time}</source>
        <translation>未完成，用时 {time}</translation>
    </message>
    <message>
        <source>with Undo, won in {time}</source>
        <translation>撤销后获胜，用时 {time}</translation>
    </message>
    <message>
        <source>with Undo, lost after {time}</source>
        <translation>撤销后失败，用时 {time}</translation>
    </message>
    <message>
        <source>Click {move} of {moves}: open</source>
        <translation>第 {move}/{moves} 次点击：翻开</translation>
    </message>
    <message>
        <source>Click {move} of {moves}: flag</source>
        <translation>第 {move}/{moves} 次点击：插旗</translation>
    </message>
    <message>
        <source>Click {move} of {moves}: Examine</source>
        <translation>第 {move}/{moves} 次点击：快速翻开</translation>
    </message>
    <message>
        <source>It flags a mine only where Examine then saves clicks.</source>
        <translation>它只在快速翻开能省下点击时才插旗。</translation>
    </message>
    <message numerus="yes">
        <source>ZiNi, a method that knows the mines, clears this board in %n click(s).</source>
        <translation>
            <numerusform>ZiNi 是一种已知雷位的算法，扫完这个盘面需点击 %n 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The player took %n click(s).</source>
        <translation>
            <numerusform>玩家点击了 %n 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The player made %n click(s), and did not clear it.</source>
        <translation>
            <numerusform>玩家点击了 %n 次，没有扫完。</numerusform>
        </translation>
    </message>
    <message>
        <source>Reviewing: {done}</source>
        <translation>正在复盘：{done}</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>This board&apos;s mines were laid before the first click, and nothing showed where they were.</source>
        <translation>这个盘面在第一次点击前就已布雷，没有任何线索能看出雷在哪里。</translation>
    </message>
    <message>
        <source>This move was certain to be safe.</source>
        <translation>这一步一定是安全的。</translation>
    </message>
    <message>
        <source>The board showed that this Examine&apos;s flags could not all be right.</source>
        <translation>从盘面本可以推出，这次快速翻开依赖的旗不可能全对。</translation>
    </message>
    <message>
        <source>This was the first move.</source>
        <translation>这是第一步。</translation>
    </message>
    <message>
        <source>A click in the first second, to find a start, is not a mistake. Its risk was {risk}.</source>
        <translation>第一秒内为打开局面而点击不算失误。踩雷风险为 {risk}。</translation>
    </message>
    <message>
        <source>A guess was unavoidable, and none there was better (risk: {risk}).</source>
        <translation>这里迟早要猜，也没有更好的猜法（风险 {risk}）。</translation>
    </message>
    <message>
        <source>Nothing was safe. This square&apos;s risk was {risk}, the lowest on the board.</source>
        <translation>当时没有安全格。这一格的踩雷风险为 {risk}，已是全盘最低。</translation>
    </message>
    <message>
        <source>Nothing was safe. This square&apos;s risk was {risk}; the lowest on the board was {lowest}.</source>
        <translation>当时没有安全格。这一格的踩雷风险为 {risk}，全盘最低 {lowest}。</translation>
    </message>
    <message>
        <source>This 50/50 was not a mistake: no move could have told.</source>
        <translation>这次二选一不算失误：怎么走都分辨不出来。</translation>
    </message>
    <message>
        <source>Nothing was safe, but this guess risked {risk}, and square A only {better}.</source>
        <translation>当时没有安全格，但这一格的风险为 {risk}，A 格只有 {better}。</translation>
    </message>
    <message>
        <source>The shaded squares needed a guess. From this one (risk: {risk}) the best play clears them {clears} of the time; from square A (risk: {better}), {best}.</source>
        <translation>阴影格只能猜。按最佳走法，从这一格（风险 {risk}）开始，扫完它们的概率是 {clears}；从 A 格（风险 {better}）开始则是 {best}。</translation>
    </message>
    <message>
        <source>The board showed that this square was a mine.</source>
        <translation>从盘面本可以推出这一格是雷。</translation>
    </message>
    <message>
        <source>Why it was a mine</source>
        <translation>为什么它是雷</translation>
    </message>
    <message>
        <source>There was no need to guess (risk: {risk}).</source>
        <translation>这一步本来不用猜（踩雷风险 {risk}）。</translation>
    </message>
    <message numerus="yes">
        <source>This guess (risk: {risk}) could have waited: the nearest safe square was %n square(s) away.</source>
        <comment>three or more</comment>
        <translation>
            <numerusform>这一步（风险 {risk}）不必急着猜：最近的安全格在 %n 格之外。</numerusform>
        </translation>
    </message>
    <message>
        <source>Perhaps the click slipped.</source>
        <translation>也许是点偏了。</translation>
    </message>
    <message>
        <source>Opening only the ticked square would have been safe.</source>
        <translation>只翻开打勾的格子就安全了。</translation>
    </message>
    <message>
        <source>The square under the crossed flag was certain to be safe.</source>
        <translation>打叉的旗下面那一格，当时就能确定是安全的。</translation>
    </message>
    <message>
        <source>Only the mine count could help in the shaded area, so this guess (risk: {risk}) was best left for last.</source>
        <translation>阴影区域只能借助剩余雷数，这一步（风险 {risk}）最好留到最后再猜。</translation>
    </message>
    <message>
        <source>The count may not have settled it, but waiting was free: the ticked square was safe.</source>
        <translation>剩余雷数未必能推出结果，但等一等没有损失：打勾的格子是安全的。</translation>
    </message>
    <message>
        <source>This Examine trusted a flag that was not proven.</source>
        <translation>这次快速翻开依据的旗未经证实。</translation>
    </message>
    <message>
        <source>The ticked square was certain to be safe.</source>
        <translation>打勾的格子当时就能确定是安全的。</translation>
    </message>
    <message>
        <source>Why another square was safe</source>
        <translation>为什么另一格是安全的</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s).</source>
        <translation>
            <numerusform>失误 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistakes.</source>
        <translation>没有失误。</translation>
    </message>
    <message numerus="yes">
        <source>%n guesses, with a chance of {chance} to survive all.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>共猜了 %n 次，全部猜对的概率为 {chance}。</numerusform>
        </translation>
    </message>
    <message>
        <source>1 guess, with a chance of {chance} to survive it.</source>
        <translation>共猜了 1 次，猜对的概率为 {chance}。</translation>
    </message>
    <message>
        <source>No guesses.</source>
        <translation>没有猜雷。</translation>
    </message>
    <message numerus="yes">
        <source>Too complex to judge: %n move(s).</source>
        <translation>
            <numerusform>有 %n 步太复杂，无法判断。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Saves</name>
    <message>
        <source>This game cannot be saved in “{folder}”. {cause}</source>
        <translation>无法将本局保存到“{folder}”。{cause}</translation>
    </message>
    <message>
        <source>The saved game “{file}” cannot be removed from “{folder}”. {cause}</source>
        <translation>无法从“{folder}”中删除存档“{file}”。{cause}</translation>
    </message>
    <message>
        <source>The saved game “{file}” cannot be resumed. {cause}</source>
        <translation>无法继续存档“{file}”。{cause}</translation>
    </message>
    <message>
        <source>That daily board is open in another Mine Hunter window.</source>
        <translation>这个每日挑战已在另一个 Mine Hunter 窗口中打开。</translation>
    </message>
    <message>
        <source>A saved game was damaged. It is kept as “{file}” in “{folder}”.</source>
        <translation>有一个存档已损坏，现以“{file}”为名保留在“{folder}”中。</translation>
    </message>
    <message>
        <source>It is too large to be a saved game.</source>
        <translation>文件太大，不可能是存档。</translation>
    </message>
    <message>
        <source>Another program has locked its file.</source>
        <translation>另一个程序锁定了该文件。</translation>
    </message>
    <message>
        <source>The saved games in “{folder}” cannot be read. {cause}</source>
        <translation>无法读取“{folder}”中的存档。{cause}</translation>
    </message>
</context>
<context>
    <name>ScoreFileSection</name>
    <message>
        <source>Best times</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Score &amp;file:</source>
        <translation>成绩文件(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Carry the current times over to this file</source>
        <translation>把现有成绩并入此文件(&amp;C)</translation>
    </message>
    <message>
        <source>Choose a Score File</source>
        <translation>选择成绩文件</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>This file will be created.</source>
        <translation>将新建此文件。</translation>
    </message>
    <message numerus="yes">
        <source>This file holds %n best time(s).</source>
        <translation>
            <numerusform>此文件中有 %n 条成绩。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That also takes out %n time(s) removed from the current file.</source>
        <translation>
            <numerusform>已从当前文件删除的 %n 条成绩也会随之删除。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Scores</name>
    <message>
        <source>The score_file in “{file}” cannot be used, so correct it or choose a file in Preferences.</source>
        <translation>“{file}”中的 score_file 无法使用，请改正，或在设置中选择一个文件。</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n damaged line(s) in “{file}”, starting at line {line}.</source>
        <translation>
            <numerusform>已跳过“{file}”中损坏的 %n 行，最早的是第 {line} 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>“{file}” is not responding.</source>
        <translation>“{file}”没有响应。</translation>
    </message>
    <message>
        <source>{cause} Your times are kept, and will be written when they can be.</source>
        <translation>{cause}你的成绩已暂存，等可以写入时再写入。</translation>
    </message>
    <message>
        <source>{cause} The data folder failed too, so quitting may lose new times.</source>
        <translation>{cause}数据文件夹也无法写入，现在退出可能会丢失新成绩。</translation>
    </message>
    <message>
        <source>A damaged file of unwritten times was set aside in “{folder}”.</source>
        <translation>暂存成绩的文件已损坏，已另行存放在“{folder}”中。</translation>
    </message>
    <message>
        <source>“{file}” is over the limit of 16 MB for a score file.</source>
        <translation>“{file}”超过了成绩文件 16 MB 的上限。</translation>
    </message>
    <message>
        <source>“{file}” cannot be read. {cause}</source>
        <translation>无法读取“{file}”。{cause}</translation>
    </message>
    <message>
        <source>“{file}” is not writable. {cause}</source>
        <translation>“{file}”不可写入。{cause}</translation>
    </message>
    <message>
        <source>“{file}” did not keep what was written to it.</source>
        <translation>“{file}”没能保存写入的内容。</translation>
    </message>
    <message>
        <source>“{file}” has reached its limit of 16 MB.</source>
        <translation>“{file}”已达到 16 MB 的上限。</translation>
    </message>
    <message>
        <source>There is no folder “{folder}”.</source>
        <translation>文件夹“{folder}”不存在。</translation>
    </message>
    <message>
        <source>“{path}” is a folder, not a file.</source>
        <translation>“{path}”是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>“{file}” is not a regular file.</source>
        <translation>“{file}”不是普通文件。</translation>
    </message>
    <message>
        <source>The folder “{folder}” is not writable.</source>
        <translation>文件夹“{folder}”不可写入。</translation>
    </message>
    <message>
        <source>“{file}” is from a newer version of Mine Hunter.</source>
        <translation>“{file}”来自更新版本的 Mine Hunter。</translation>
    </message>
    <message>
        <source>“{file}” is not a Mine Hunter score file.</source>
        <translation>“{file}”不是 Mine Hunter 的成绩文件。</translation>
    </message>
    <message>
        <source>“{file}” was saved as UTF-16 and must be saved as UTF-8.</source>
        <translation>“{file}”是以 UTF-16 保存的，必须改存为 UTF-8。</translation>
    </message>
    <message>
        <source>Enter the path of a score file.</source>
        <translation>请输入成绩文件的路径。</translation>
    </message>
    <message>
        <source>A path cannot hold line breaks or control characters.</source>
        <translation>路径不能包含换行符或控制字符。</translation>
    </message>
    <message>
        <source>That is a Windows path. Enter the path where this computer mounts it.</source>
        <translation>这是 Windows 路径。请输入它在本机上的挂载路径。</translation>
    </message>
    <message>
        <source>That is a folder. Add the name of a file in it.</source>
        <translation>这是一个文件夹。请在后面加上文件名。</translation>
    </message>
    <message>
        <source>Put a backslash after the drive’s letter and colon.</source>
        <translation>请在盘符和冒号后面加上反斜杠。</translation>
    </message>
</context>
<context>
    <name>Screenshot</name>
    <message>
        <source>Study a Sc&amp;reenshot…</source>
        <translation>研究截图(&amp;R)…</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Reading the screenshot…</source>
        <translation>正在识别截图…</translation>
    </message>
    <message>
        <source>The screenshot cannot be used. {cause}</source>
        <translation>无法使用这张截图。{cause}</translation>
    </message>
    <message numerus="yes">
        <source>This assumes %n mine(s) in all, as is usual for this size.</source>
        <translation>
            <numerusform>这里按此尺寸的惯例，假设共有 %n 颗雷。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Covered</source>
        <translation>未翻开(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Flag</source>
        <translation>旗子(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Blank</source>
        <comment>an open square with no number</comment>
        <translation>空白格(&amp;B)</translation>
    </message>
    <message numerus="yes">
        <source>Read %n square(s) as</source>
        <translation>
            <numerusform>将 %n 个格子识别为</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n square(s) read as: {face}</source>
        <translation>
            <numerusform>%n 个格子被识别为：{face}</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not a PNG or a JPEG file.</source>
        <translation>它不是 PNG 或 JPEG 文件。</translation>
    </message>
    <message>
        <source>It is damaged or cut off.</source>
        <translation>它已损坏或不完整。</translation>
    </message>
    <message>
        <source>It has {width} × {height} pixels. The limit is {millions} million, and {side} a side.</source>
        <translation>它有 {width} × {height} 像素。上限是 {millions} 百万像素，每边不超过 {side} 像素。</translation>
    </message>
    <message>
        <source>No Minesweeper board with numbers on it was found. If there is one, crop the screenshot to it.</source>
        <translation>没有找到带数字的扫雷盘面。如果图中有，请把截图裁剪到只剩盘面。</translation>
    </message>
    <message>
        <source>Its game is lost: the mines are showing.</source>
        <translation>图中的对局已经输了：雷都显示出来了。</translation>
    </message>
    <message>
        <source>Its game is won: every safe square is open.</source>
        <translation>图中的对局已经赢了：所有安全格都已翻开。</translation>
    </message>
    <message>
        <source>Screenshot</source>
        <translation>截图</translation>
    </message>
    <message>
        <source>Are the boxed squares right?</source>
        <translation>方框里的格子对吗？</translation>
    </message>
    <message>
        <source>They were hard to read, and one wrong square can make a wrong answer.</source>
        <translation>这些格子难以识别，而只要错一格，答案就可能出错。</translation>
    </message>
    <message>
        <source>No layout of mines fits this reading, so something is misread.</source>
        <translation>没有哪种雷的分布符合识别结果，所以有地方识别错了。</translation>
    </message>
    <message>
        <source>Compare them with your screenshot, and pick any that is wrong.</source>
        <translation>请对照你的截图，选出有错的格子。</translation>
    </message>
    <message>
        <source>Check the Screenshot</source>
        <translation>核对截图</translation>
    </message>
</context>
<context>
    <name>Screenshots</name>
    <message>
        <source>Open a screenshot of any Minesweeper. You can also paste or drop one.</source>
        <translation>打开任意扫雷游戏的截图。也可以粘贴或拖入截图。</translation>
    </message>
</context>
<context>
    <name>Sealed</name>
    <message>
        <source>Why nothing can tell</source>
        <translation>为什么无法分辨</translation>
    </message>
    <message>
        <source>One of the two shaded squares is a mine. Any number that can touch one touches both, so no later move can tell which.</source>
        <translation>两个阴影格中有一颗雷。相邻的数字总是同时挨着两格，之后也无法分辨。</translation>
    </message>
    <message>
        <source>The dashed squares show one way in which the mines could lie. It is only an example.</source>
        <translation>虚线格是雷的一种可能分布，仅为示例。</translation>
    </message>
    <message>
        <source>This way fits just as well. It has as many mines, and every number outside the dashed squares, open or not, stays the same.</source>
        <translation>这种分布同样成立：雷数相同，虚线格之外的数字无论是否翻开，也都不变。</translation>
    </message>
    <message numerus="yes">
        <source>The mines in the shaded squares can lie in %n way(s), and no move outside them can tell which.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>阴影格中的雷有 %n 种分布，在别处怎么走都无法分辨。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Your settings cannot be written to “{file}”, so they last until you quit.</source>
        <translation>无法将设置写入“{file}”，退出后这些设置将失效。</translation>
    </message>
    <message>
        <source>Check the settings file “{file}”.</source>
        <translation>请检查设置文件“{file}”。</translation>
    </message>
    <message>
        <source>Save it as UTF-8, or these lines cannot be read: {lines}.</source>
        <translation>请将它保存为 UTF-8，否则无法读取这些行：{lines}。</translation>
    </message>
    <message>
        <source>These lines name no setting: {lines}.</source>
        <translation>这些行不对应任何设置项：{lines}。</translation>
    </message>
    <message>
        <source>These settings have no such value: {lines}.</source>
        <translation>这些设置项没有这样的取值：{lines}。</translation>
    </message>
    <message>
        <source>These lines contradict earlier ones: {lines}.</source>
        <translation>这些行与前面的行冲突：{lines}。</translation>
    </message>
    <message>
        <source>Put the value in double quotes, or it is unclear where it ends and a comment begins: {lines}.</source>
        <translation>请给值加上英文双引号，否则分不清值在哪里结束、注释从哪里开始：{lines}。</translation>
    </message>
    <message>
        <source>Until that is put right, the file is left alone and no change is kept.</source>
        <translation>改正之前，该文件不会被改动，任何更改也不会保存。</translation>
    </message>
</context>
<context>
    <name>SizeDialog</name>
    <message>
        <source>Size of the Position</source>
        <translation>局面大小</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>高度(&amp;H)：</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>宽度(&amp;W)：</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
</context>
<context>
    <name>SkillTable</name>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Cost a game</source>
        <translation>每局损失</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>趋势</translation>
    </message>
</context>
<context>
    <name>Skills</name>
    <message>
        <source>So far, the skill with the most mistakes is “{skill}”.</source>
        <translation>目前失误最多的技能是“{skill}”。</translation>
    </message>
    <message>
        <source>A skill costs you time when you are slow at it, and when a mistake risks the game so far.</source>
        <translation>一项技能用得慢，或因失误而可能前功尽弃，都会让你损失时间。</translation>
    </message>
    <message>
        <source>Most worth practising: {skill}</source>
        <translation>最值得练习：{skill}</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) left to analyse.</source>
        <translation>
            <numerusform>还有 %n 局待分析。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From your last %n game(s), here or imported, without assisted play or very short games.</source>
        <translation>
            <numerusform>根据你最近的 %n 局，包括在这里玩的和导入的，不含有辅助的部分和很短的对局。</numerusform>
        </translation>
    </message>
    <message>
        <source>It typically takes you {time}.</source>
        <translation>你通常要用 {time}。</translation>
    </message>
    <message>
        <source>So few misses are probably slips.</source>
        <translation>失误这么少，多半只是手滑。</translation>
    </message>
    <message>
        <source>{level}, imported</source>
        <translation>{level}（导入）</translation>
    </message>
    <message>
        <source>weak</source>
        <comment>marks a skill</comment>
        <translation>薄弱</translation>
    </message>
    <message>
        <source>Better</source>
        <comment>than before</comment>
        <translation>进步</translation>
    </message>
    <message>
        <source>Steady</source>
        <comment>as before</comment>
        <translation>持平</translation>
    </message>
    <message>
        <source>Worse</source>
        <comment>than before</comment>
        <translation>退步</translation>
    </message>
    <message>
        <source>Thought for {time}</source>
        <translation>思考 {time}</translation>
    </message>
    <message>
        <source>Paused {time}</source>
        <translation>停顿 {time}</translation>
    </message>
    <message>
        <source>Move {move}</source>
        <translation>第 {move} 步</translation>
    </message>
    <message>
        <source>Took a risk at move {move}</source>
        <translation>第 {move} 步冒险</translation>
    </message>
    <message>
        <source>Hit a mine at move {move}</source>
        <translation>第 {move} 步踩雷</translation>
    </message>
</context>
<context>
    <name>SkillsPage</name>
    <message>
        <source>See it in your replays</source>
        <translation>在录像中查看</translation>
    </message>
    <message>
        <source>&amp;Go On</source>
        <comment>with the analysis</comment>
        <translation>继续(&amp;G)</translation>
    </message>
    <message>
        <source>Mi&amp;xed Drill</source>
        <translation>混合特训(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Take the Lesson</source>
        <translation>学习这一课(&amp;T)</translation>
    </message>
    <message>
        <source>Start the &amp;Drill</source>
        <translation>开始特训(&amp;D)</translation>
    </message>
    <message>
        <source>Looking at your games…</source>
        <translation>正在分析你的对局…</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>The history cannot be read</source>
        <translation>无法读取历史记录</translation>
    </message>
    <message>
        <source>You have not met it in these games.</source>
        <translation>你在这些对局里没有遇到过。</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>正在读取历史记录…</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>This position is too complex to work out exactly.</source>
        <translation>这个局面太复杂，无法精确计算。</translation>
    </message>
    <message numerus="yes">
        <source>The numbers need at least %n mine(s), but the total is {total}.</source>
        <translation>
            <numerusform>这些数字至少需要 %n 颗雷，但总雷数是 {total}。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The board has room for at most %n mine(s), but the total is {total}.</source>
        <translation>
            <numerusform>盘面最多只能容纳 %n 颗雷，但总雷数是 {total}。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No layout that fits the numbers has exactly %n mine(s).</source>
        <translation>
            <numerusform>符合这些数字的布雷方式中，没有一种恰好是 %n 颗雷。</numerusform>
        </translation>
    </message>
    <message>
        <source>No layout of mines fits the numbers around row {row}, column {column} (counted from 0).</source>
        <translation>没有一种布雷方式能符合第 {row} 行第 {column} 列（从 0 算起）附近的数字。</translation>
    </message>
</context>
<context>
    <name>SoundPlayer</name>
    <message>
        <source>Sound is on.</source>
        <translation>音效已开启。</translation>
    </message>
    <message>
        <source>Sound is off.</source>
        <translation>音效已关闭。</translation>
    </message>
</context>
<context>
    <name>SoundSection</name>
    <message>
        <source>Sound</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>音量(&amp;V)：</translation>
    </message>
</context>
<context>
    <name>SpeedFigures</name>
    <message>
        <source>S&amp;peed Figures</source>
        <translation>竞速数据(&amp;P)</translation>
    </message>
</context>
<context>
    <name>Square</name>
    <message>
        <source>hidden</source>
        <translation>已隐藏</translation>
    </message>
    <message>
        <source>finished</source>
        <comment>a number with nothing left to open or flag</comment>
        <translation>已完成</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>未翻开</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>问号</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>旗子</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>exploded mine</source>
        <translation>踩中的雷</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>插错的旗</translation>
    </message>
    <message>
        <source>dash</source>
        <comment>an open square whose number is hidden</comment>
        <translation>短横线</translation>
    </message>
    <message>
        <source>framed</source>
        <translation>被框出</translation>
    </message>
    <message>
        <source>losing move</source>
        <translation>踩雷的一步</translation>
    </message>
    <message>
        <source>circled</source>
        <translation>带圆圈</translation>
    </message>
    <message>
        <source>boxed</source>
        <translation>带方框</translation>
    </message>
    <message>
        <source>shaded</source>
        <translation>带阴影</translation>
    </message>
    <message>
        <source>ticked as safe</source>
        <translation>打勾表示安全</translation>
    </message>
    <message>
        <source>marked as a mine</source>
        <translation>标为地雷</translation>
    </message>
    <message>
        <source>crossed as wrong</source>
        <translation>打叉表示插错</translation>
    </message>
    <message>
        <source>pretended safe</source>
        <translation>假设安全</translation>
    </message>
    <message>
        <source>pretend mine</source>
        <translation>假设是雷</translation>
    </message>
    <message>
        <source>pale tick</source>
        <translation>浅色勾</translation>
    </message>
    <message>
        <source>pale flag</source>
        <translation>浅色旗</translation>
    </message>
    <message>
        <source>start sign</source>
        <translation>起点标记</translation>
    </message>
    <message>
        <source>best guess</source>
        <translation>最值得猜</translation>
    </message>
    <message>
        <source>goal of the proof</source>
        <translation>推理目标</translation>
    </message>
    <message>
        <source>next move</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Safe: {places}.</source>
        <translation>安全：{places}。</translation>
    </message>
    <message>
        <source>Mine: {places}.</source>
        <translation>地雷：{places}。</translation>
    </message>
    <message>
        <source>Wrong flag: {places}.</source>
        <translation>插错的旗：{places}。</translation>
    </message>
    <message>
        <source>Circled: {places}.</source>
        <translation>带圆圈：{places}。</translation>
    </message>
    <message>
        <source>Boxed: {places}.</source>
        <translation>带方框：{places}。</translation>
    </message>
    <message>
        <source>Shaded: {places}.</source>
        <translation>带阴影：{places}。</translation>
    </message>
    <message>
        <source>Pretend mine: {places}.</source>
        <translation>假设是雷：{places}。</translation>
    </message>
    <message>
        <source>Pretended safe: {places}.</source>
        <translation>假设安全：{places}。</translation>
    </message>
    <message>
        <source>Pale flags: {places}.</source>
        <translation>浅色旗：{places}。</translation>
    </message>
    <message>
        <source>Pale ticks: {places}.</source>
        <translation>浅色勾：{places}。</translation>
    </message>
    <message>
        <source>The start sign is at {places}.</source>
        <translation>起点标记在{places}。</translation>
    </message>
    <message>
        <source>The best guess is at {places}.</source>
        <translation>最值得猜的格子在{places}。</translation>
    </message>
    <message>
        <source>The proof leads to {places}.</source>
        <translation>推理目标在{places}。</translation>
    </message>
    <message>
        <source>The next move is at {places}.</source>
        <translation>下一步在{places}。</translation>
    </message>
    <message>
        <source>The framed square is at {place}.</source>
        <translation>框出的格子在{place}。</translation>
    </message>
    <message>
        <source>The losing move is at {place}.</source>
        <translation>踩雷的一步在{place}。</translation>
    </message>
    <message>
        <source>Square {letter} is at {place}.</source>
        <translation>{letter} 格在{place}。</translation>
    </message>
    <message>
        <source>{face} at {place}</source>
        <comment>as in: 2 at row 3, column 4</comment>
        <translation>{place}的 {face}</translation>
    </message>
    <message>
        <source>row {row}, column {column}</source>
        <translation>第 {row} 行第 {column} 列</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <comment>squares</comment>
        <translation>
            <numerusform>另有 %n 格</numerusform>
        </translation>
    </message>
    <message>
        <source>; </source>
        <comment>between squares</comment>
        <translation>；</translation>
    </message>
    <message numerus="yes">
        <source>needs %n</source>
        <comment>mines</comment>
        <translation>
            <numerusform>还差 %n 颗雷</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Squares</name>
    <message>
        <source>Board</source>
        <translation>盘面</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>{value} (assisted)</source>
        <translation>{value}（有辅助）</translation>
    </message>
    <message>
        <source>none</source>
        <comment>a figure that is missing</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>{level} ({size})</source>
        <translation>{level}（{size}）</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>&amp;Try Again</source>
        <translation>重试(&amp;T)</translation>
    </message>
    <message>
        <source>Watch &amp;Replay</source>
        <translation>观看录像(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>导出 CSV(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Clear History…</source>
        <translation>清除历史记录(&amp;C)…</translation>
    </message>
    <message>
        <source>Finish a game, and your times, streaks and replays will gather here.</source>
        <translation>玩完一局后，你的用时、连胜和录像都会汇总在这里。</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>还没有对局</translation>
    </message>
    <message>
        <source>The history cannot be read</source>
        <translation>无法读取历史记录</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>正在读取历史记录…</translation>
    </message>
</context>
<context>
    <name>Study</name>
    <message>
        <source>In a study, set a square&apos;s number</source>
        <translation>研究时，设置格子的数字</translation>
    </message>
    <message>
        <source>In a study, suppose a mine</source>
        <translation>研究时，假设一颗雷</translation>
    </message>
    <message>
        <source>In a study, cover a square</source>
        <translation>研究时，把格子设为未翻开</translation>
    </message>
    <message>
        <source>In a study, set an unknown number</source>
        <translation>研究时，设为未知数字</translation>
    </message>
    <message>
        <source>&amp;Study This Position</source>
        <translation>研究此局面(&amp;S)</translation>
    </message>
    <message>
        <source>Copy &amp;Position as Text</source>
        <translation>复制局面为文本(&amp;P)</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>从这里开始玩</translation>
    </message>
    <message>
        <source>Close Study</source>
        <translation>关闭研究</translation>
    </message>
    <message>
        <source>Back to the Study</source>
        <translation>返回研究</translation>
    </message>
    <message>
        <source>This position is impossible</source>
        <translation>这个局面不可能出现</translation>
    </message>
    <message>
        <source>No layout of mines fits the boxed numbers.</source>
        <translation>没有哪种雷的分布符合方框里的数字。</translation>
    </message>
    <message>
        <source>No layout fits the boxed numbers with the mines that you have supposed.</source>
        <translation>按你假设的雷，没有哪种分布符合方框里的数字。</translation>
    </message>
    <message>
        <source>A question mark stands for whatever lies beyond a cut edge.</source>
        <translation>问号代表截断边之外的未知格子。</translation>
    </message>
    <message>
        <source>A crossed flag is wrong: its square is safe.</source>
        <translation>打叉的旗插错了：那一格是安全的。</translation>
    </message>
    <message>
        <source>Still counting: there may be more.</source>
        <translation>仍在计算，可能还有更多。</translation>
    </message>
    <message>
        <source>It is too complex to count. What is marked is certain, but there may be more.</source>
        <translation>太复杂，无法计算。已标出的都是确定的，但可能还有更多。</translation>
    </message>
    <message>
        <source>With a cut edge there are no odds, no best guess and no Play From Here.</source>
        <translation>有截断边时，不显示概率和最值得猜的格子，也不能“从这里开始玩”。</translation>
    </message>
    <message>
        <source>Give the mine total to get the odds, the best guess and Play From Here.</source>
        <translation>给出总雷数，就能看到概率和最值得猜的格子，还能“从这里开始玩”。</translation>
    </message>
    <message>
        <source>Each plain covered square&apos;s chance of a mine is {chance}.</source>
        <translation>未标概率的未翻开格，有雷概率均为 {chance}。</translation>
    </message>
    <message>
        <source>Why it is not certain</source>
        <translation>为什么无法确定</translation>
    </message>
    <message>
        <source>Some layouts that fit have a mine at A, and some do not.</source>
        <translation>在符合条件的分布中，A 格有时是雷，有时不是。</translation>
    </message>
    <message>
        <source>The position is too complex to tell what A is.</source>
        <translation>局面太复杂，无法判断 A 格。</translation>
    </message>
    <message>
        <source>Why it is a mine</source>
        <translation>为什么它是雷</translation>
    </message>
    <message>
        <source>Why it is safe</source>
        <translation>为什么它是安全的</translation>
    </message>
    <message>
        <source>A guess is needed</source>
        <translation>只能猜了</translation>
    </message>
    <message numerus="yes">
        <source>%n safe square(s)</source>
        <translation>
            <numerusform>%n 个安全格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new mine(s)</source>
        <comment>that have no flag yet</comment>
        <translation>
            <numerusform>%n 颗新雷</numerusform>
        </translation>
    </message>
    <message>
        <source>Certain: {safe} and {mines}</source>
        <translation>可确定：{safe}、{mines}</translation>
    </message>
    <message>
        <source>Certain: {squares}</source>
        <translation>可确定：{squares}</translation>
    </message>
    <message>
        <source>Nothing new is certain</source>
        <translation>没有新的格子能确定</translation>
    </message>
    <message>
        <source>Does not count</source>
        <translation>不计成绩</translation>
    </message>
    <message>
        <source>Study</source>
        <comment>a noun: the screen on which a position is studied</comment>
        <translation>研究</translation>
    </message>
    <message>
        <source>Study a Position</source>
        <translation>局面研究</translation>
    </message>
    <message>
        <source>Fill in the position</source>
        <translation>填写局面</translation>
    </message>
    <message>
        <source>Choose a number at the side, and then each square that shows it.</source>
        <translation>先在侧边选一个数字，再点显示该数字的各个格子。</translation>
    </message>
    <message>
        <source>Type each number on its square. {flag} flags, {mine} supposes a mine, and {cover} covers.</source>
        <translation>在格子上键入数字。{flag} 插旗，{mine} 假设是雷，{cover} 设为未翻开。</translation>
    </message>
    <message>
        <source>You can also paste a position, as text or as a screenshot.</source>
        <translation>也可以粘贴局面，文本或截图都行。</translation>
    </message>
    <message>
        <source>Undo brings back the position that you studied before.</source>
        <translation>“撤销”可以找回上次研究的局面。</translation>
    </message>
    <message>
        <source>Pick a covered square to see why.</source>
        <translation>选一个未翻开的格子查看原因。</translation>
    </message>
    <message>
        <source>The mines are those of the real game.</source>
        <translation>雷的位置与原对局相同。</translation>
    </message>
    <message>
        <source>The mines were drawn at random, from all the layouts that fit.</source>
        <translation>雷的位置是从所有符合局面的分布中随机抽取的。</translation>
    </message>
    <message>
        <source>Playing from the studied position</source>
        <translation>正从研究的局面开始玩</translation>
    </message>
    <message>
        <source>You cleared it</source>
        <translation>你扫完了</translation>
    </message>
    <message>
        <source>Drawing a layout that fits…</source>
        <translation>正在抽取符合局面的分布…</translation>
    </message>
</context>
<context>
    <name>StudyController</name>
    <message>
        <source>The position is copied. This game now counts as assisted.</source>
        <translation>局面已复制。本局现在算作有辅助。</translation>
    </message>
    <message>
        <source>The position is copied.</source>
        <translation>局面已复制。</translation>
    </message>
    <message>
        <source>Your game is kept, and now counts as assisted. {key} goes back to it.</source>
        <translation>你的对局已保留，现在算作有辅助。按 {key} 返回。</translation>
    </message>
</context>
<context>
    <name>StudyPanel</name>
    <message>
        <source>Open, with its number unknown</source>
        <translation>已翻开，数字未知</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>未翻开</translation>
    </message>
    <message>
        <source>A flag, which may be wrong</source>
        <translation>旗子，可能插错</translation>
    </message>
    <message>
        <source>Suppose a mine</source>
        <translation>假设是雷</translation>
    </message>
    <message>
        <source>Top</source>
        <comment>an edge</comment>
        <translation>上</translation>
    </message>
    <message>
        <source>Bottom</source>
        <comment>an edge</comment>
        <translation>下</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>an edge</comment>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>an edge</comment>
        <translation>右</translation>
    </message>
    <message>
        <source>Edit the position</source>
        <translation>编辑局面</translation>
    </message>
    <message>
        <source>Size…</source>
        <translation>大小…</translation>
    </message>
    <message>
        <source>What a click does</source>
        <translation>点击的作用</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Mine total</source>
        <translation>总雷数</translation>
    </message>
    <message>
        <source>All the board&apos;s mines, flagged ones too</source>
        <translation>盘面上所有的雷，包括已插旗的</translation>
    </message>
    <message>
        <source>Cut edges</source>
        <translation>截断边</translation>
    </message>
    <message>
        <source>The board goes on beyond this edge.</source>
        <translation>这条边之外还有盘面。</translation>
    </message>
</context>
<context>
    <name>Teacher</name>
    <message>
        <source>Press {key} for “{button}”.</source>
        <translation>按 {key} 选择“{button}”。</translation>
    </message>
    <message>
        <source>{open} opens, {flag} flags, and {key} is for “{button}”.</source>
        <translation>按 {open} 翻开，{flag} 插旗，{key} 选择“{button}”。</translation>
    </message>
    <message>
        <source>This is Beginner, the gentlest level. Pick any square to begin.</source>
        <translation>这是最轻松的“入门”难度。任选一格开始吧。</translation>
    </message>
</context>
<context>
    <name>Technique</name>
    <message>
        <source>A satisfied number</source>
        <translation>雷已找齐</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>1-1 定式</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>1-2 定式</translation>
    </message>
    <message>
        <source>Subtracting flags</source>
        <translation>减去旗数</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>两个数字</translation>
    </message>
    <message>
        <source>Three numbers</source>
        <translation>三个数字</translation>
    </message>
    <message>
        <source>Four or more numbers</source>
        <translation>四个及以上数字</translation>
    </message>
    <message>
        <source>Counting the mines</source>
        <translation>数雷</translation>
    </message>
    <message>
        <source>Trying it out</source>
        <translation>假设法</translation>
    </message>
    <message>
        <source>All must be mines</source>
        <translation>必定全是雷</translation>
    </message>
    <message>
        <source>If a number touches only as many covered squares as it says, they are all mines.</source>
        <translation>如果周围没翻开的格子数正好等于数字，它们就全是雷。</translation>
    </message>
    <message>
        <source>If a number already has all its mines, the other squares that it touches are safe.</source>
        <translation>如果一个数字的雷已经找齐，它周围的其他格子就都安全。</translation>
    </message>
    <message>
        <source>If one 1 must have its mine where the next 1 touches it too, that mine serves both.</source>
        <translation>如果一个 1 的雷必定也挨着旁边的 1，两个 1 就共用这颗雷。</translation>
    </message>
    <message>
        <source>A 1 allows only one mine in the squares that it shares, so a higher number needs others.</source>
        <translation>与 1 共用的格子里最多只有一颗雷，所以更大的数字在别处还有雷。</translation>
    </message>
    <message>
        <source>Subtract each number&apos;s flags to get what it still needs, and then compare.</source>
        <translation>把每个数字减去周围的旗数，算出还差几颗雷，再作比较。</translation>
    </message>
    <message>
        <source>Any two numbers that share squares can be compared: how many mines can they share?</source>
        <translation>只要两个数字有共用的格子，就可以比较：这些格子里能有几颗雷？</translation>
    </message>
    <message>
        <source>Two of three numbers can be added up, and then compared with the other.</source>
        <translation>三个数字中，可以先把两个加起来，再和另一个比较。</translation>
    </message>
    <message>
        <source>Add up what each set of numbers needs, and compare the two totals.</source>
        <translation>分别算出两组数字各需要几颗雷，再比较两个总数。</translation>
    </message>
    <message>
        <source>Compare the mines that are left with what the numbers still need.</source>
        <translation>比一比：全盘还剩几颗雷，这些数字还差几颗雷。</translation>
    </message>
    <message>
        <source>Pretend that a square beside a number is a mine, or safe, and see what goes wrong.</source>
        <translation>假设数字旁的某一格是雷，或是安全的，看看会不会出现矛盾。</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, as a format for QLocale.toString</comment>
        <translation>yyyy年M月d日</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Classic</source>
        <translation>经典(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Monochrome</source>
        <translation>黑白(&amp;M)</translation>
    </message>
</context>
<context>
    <name>ThemeDialog</name>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
</context>
<context>
    <name>Themes</name>
    <message>
        <source>&amp;Theme…</source>
        <translation>主题(&amp;T)…</translation>
    </message>
</context>
<context>
    <name>TimePanel</name>
    <message>
        <source>A pause of {length} · {needed}</source>
        <translation>停顿 {length} · {needed}</translation>
    </message>
    <message>
        <source>Wasted click {place} of {count}</source>
        <comment>of one kind</comment>
        <translation>无效点击 {place}/{count}</translation>
    </message>
    <message>
        <source>The next click is on a square that is open already, or has a flag.</source>
        <translation>下一次点击落在已翻开或插了旗的格子上。</translation>
    </message>
    <message>
        <source>The next chord has nothing to open.</source>
        <translation>下一次双击没有可翻开的格子。</translation>
    </message>
    <message>
        <source>The next chord has too few flags around it.</source>
        <translation>下一次双击时，周围的旗太少。</translation>
    </message>
    <message>
        <source>The next chord has too many flags around it.</source>
        <translation>下一次双击时，周围的旗太多。</translation>
    </message>
    <message>
        <source>The next chord is not on a number.</source>
        <translation>下一次双击没有点在数字上。</translation>
    </message>
    <message>
        <source>Only a mine&apos;s first flag is effective, and the next click does not set one.</source>
        <translation>只有第一次给某颗雷插旗才算有效，而下一次点击不是。</translation>
    </message>
    <message>
        <source>The next click is off the board.</source>
        <translation>下一次点击落在盘面之外。</translation>
    </message>
    <message>
        <source>The next click is on a mine.</source>
        <translation>下一次点击踩到了雷。</translation>
    </message>
    <message numerus="yes">
        <source>%n left click(s) opened nothing</source>
        <translation>
            <numerusform>%n 次左键没翻开格子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chord(s) opened nothing</source>
        <translation>
            <numerusform>%n 次双击没翻开格子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n right click(s) flagged no new mine</source>
        <translation>
            <numerusform>%n 次右键没标出新的雷</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n click(s) missed the board</source>
        <translation>
            <numerusform>%n 次点在盘面之外</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n click(s) hit a mine</source>
        <translation>
            <numerusform>%n 次点到了雷</numerusform>
        </translation>
    </message>
    <message>
        <source>Where the Time Went</source>
        <translation>用时分析</translation>
    </message>
    <message>
        <source>Longest pauses</source>
        <translation>最长的停顿</translation>
    </message>
    <message>
        <source>There were none.</source>
        <translation>没有。</translation>
    </message>
    <message>
        <source>Wasted clicks: {count} of {all}</source>
        <translation>无效点击：{count} / {all}</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Goes to the next of them.</source>
        <translation>跳到下一处。</translation>
    </message>
    <message>
        <source>{length} at {time}</source>
        <comment>a pause</comment>
        <translation>{time} 处停顿 {length}</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Opens the lesson “{lesson}”.</source>
        <translation>打开课程“{lesson}”。</translation>
    </message>
</context>
<context>
    <name>TimeSlider</name>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>The bars are high for quick moves, and low for a pause.
A triangle is a mistake, and a ring any other guess.</source>
        <translation>柱形高表示操作快，柱形低表示停顿。
三角表示失误，圆环表示其他猜雷。</translation>
    </message>
</context>
<context>
    <name>Tips</name>
    <message>
        <source>Open every square that has no mine</source>
        <translation>翻开所有没有雷的格子</translation>
    </message>
    <message>
        <source>A number counts the mines in the squares around it.</source>
        <translation>数字表示它周围的格子里有几颗雷。</translation>
    </message>
    <message>
        <source>Pick any square to begin. The first is always safe.</source>
        <translation>随便选一格开始，第一格一定安全。</translation>
    </message>
    <message>
        <source>{arrows} move, {open} opens. The first is always safe.</source>
        <translation>用{arrows}移动，按 {open} 翻开。第一格一定安全。</translation>
    </message>
    <message>
        <source>Tip: flag the mines that you find</source>
        <translation>小贴士：找到雷就插上旗</translation>
    </message>
    <message>
        <source>Tip: open many squares at once</source>
        <translation>小贴士：一次翻开多格</translation>
    </message>
    <message>
        <source>Use One Click Instead</source>
        <translation>改用单击</translation>
    </message>
    <message>
        <source>So if a 1 touches only one covered square, that is a mine.</source>
        <translation>所以，如果 1 的周围只有一格没翻开，那一格就是雷。</translation>
    </message>
    <message>
        <source>If a number has all its flags, its other neighbours are safe.</source>
        <translation>数字周围的旗插够了，其余相邻的格子就都安全。</translation>
    </message>
    <message>
        <source>Click a square to open it.</source>
        <translation>单击格子即可翻开。</translation>
    </message>
    <message>
        <source>Tap a square to open it.</source>
        <translation>轻触格子即可翻开。</translation>
    </message>
    <message>
        <source>{arrows} move, and {open} opens a square.</source>
        <translation>用{arrows}移动，按 {open} 翻开格子。</translation>
    </message>
    <message>
        <source>Press {flag} on a mine to flag it.</source>
        <translation>在雷上按 {flag} 即可插旗。</translation>
    </message>
    <message>
        <source>Press {open} on the number to open them.</source>
        <translation>在数字上按 {open} 即可翻开它们。</translation>
    </message>
    <message>
        <source>Click and hold a square to open it.</source>
        <translation>在格子上按住鼠标左键即可翻开。</translation>
    </message>
    <message>
        <source>Touch and hold a square to open it.</source>
        <translation>长按格子即可翻开。</translation>
    </message>
    <message>
        <source>Click a mine to flag it.</source>
        <translation>在雷上单击即可插旗。</translation>
    </message>
    <message>
        <source>Tap a mine to flag it.</source>
        <translation>在雷上轻触即可插旗。</translation>
    </message>
    <message>
        <source>Click the number to open them.</source>
        <translation>单击数字即可翻开它们。</translation>
    </message>
    <message>
        <source>Arrows</source>
        <comment>the four keys, to begin a sentence</comment>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Press {key} to cancel.</source>
        <translation>按 {key} 取消。</translation>
    </message>
    <message>
        <source>Right-click a mine to flag it.</source>
        <translation>在雷上单击右键即可插旗。</translation>
    </message>
    <message>
        <source>Touch and hold a mine to flag it.</source>
        <translation>在雷上长按即可插旗。</translation>
    </message>
    <message>
        <source>Double-click the number to open them.</source>
        <translation>双击数字即可翻开它们。</translation>
    </message>
    <message>
        <source>Tap the number to open them.</source>
        <translation>轻触数字即可翻开它们。</translation>
    </message>
    <message>
        <source>Option-click or right-click a mine to flag it.</source>
        <translation>在雷上按住 Option 单击，或单击右键，即可插旗。</translation>
    </message>
</context>
<context>
    <name>TopTen</name>
    <message>
        <source>Place</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>The ten fastest wins</source>
        <translation>最快的十局</translation>
    </message>
</context>
<context>
    <name>TotalsRow</name>
    <message>
        <source>Games</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>胜局</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>当前连胜</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>最佳用时</translation>
    </message>
    <message>
        <source>Best 3BV/s</source>
        <translation>最佳 3BV/s</translation>
    </message>
    <message>
        <source>A game is assisted by a hint, the odds, undo or a retried board.</source>
        <translation>用过提示、概率、撤销，或是重玩的对局，都算有辅助。</translation>
    </message>
    <message>
        <source>Wins among finished games. An abandoned game is no loss.</source>
        <translation>胜局在已结束对局中的比例。放弃的对局不算失败。</translation>
    </message>
    <message>
        <source>Wins in a row. A lost or abandoned game ends a streak.</source>
        <translation>连续获胜的局数。失败或放弃都会中断连胜。</translation>
    </message>
    <message>
        <source>Half of your wins were faster than the typical time.</source>
        <translation>你有一半的胜局比用时中位数更快。</translation>
    </message>
    <message>
        <source>3BV is the fewest clicks that clear a board. 3BV/s is your speed.</source>
        <translation>3BV 是扫完一个盘面最少需要的点击数，3BV/s 就是你的速度。</translation>
    </message>
    <message numerus="yes">
        <source>%n abandoned</source>
        <comment>games</comment>
        <translation>
            <numerusform>放弃 %n 局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n assisted</source>
        <comment>wins</comment>
        <translation>
            <numerusform>%n 局有辅助</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n won</source>
        <comment>games</comment>
        <translation>
            <numerusform>%n 胜</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lost</source>
        <comment>games</comment>
        <translation>
            <numerusform>%n 负</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: {value}</source>
        <translation>最佳：{value}</translation>
    </message>
    <message>
        <source>Typical: {value}</source>
        <translation>中位数：{value}</translation>
    </message>
    <message>
        <source>Best assisted time</source>
        <translation>最佳用时（有辅助）</translation>
    </message>
    <message>
        <source>Best assisted 3BV/s</source>
        <translation>最佳 3BV/s（有辅助）</translation>
    </message>
</context>
<context>
    <name>TouchSection</name>
    <message>
        <source>Touch</source>
        <translation>触屏</translation>
    </message>
    <message>
        <source>&amp;Long press, in milliseconds:</source>
        <translation>长按的毫秒数(&amp;L)：</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>{first} {second}</source>
        <comment>two whole sentences</comment>
        <translation>{first}{second}</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>，</translation>
    </message>
    <message>
        <source>{caption}: {value}</source>
        <translation>{caption}：{value}</translation>
    </message>
    <message>
        <source>{number} s</source>
        <comment>seconds</comment>
        <translation>{number} 秒</translation>
    </message>
    <message>
        <source>{number} seconds</source>
        <comment>with decimals</comment>
        <translation>{number} 秒</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) {seconds}</source>
        <translation>
            <numerusform>%n 分 {seconds}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>a 50/50</source>
        <translation>二选一</translation>
    </message>
    <message>
        <source>an early guess</source>
        <comment>one that should have been left for last</comment>
        <translation>猜得太早</translation>
    </message>
    <message>
        <source>a certain mine</source>
        <translation>踩了能推出的雷</translation>
    </message>
    <message>
        <source>safe</source>
        <comment>a move</comment>
        <translation>安全</translation>
    </message>
    <message>
        <source>the start</source>
        <comment>the first moves of a game</comment>
        <translation>开局</translation>
    </message>
    <message>
        <source>an unavoidable guess</source>
        <translation>迟早要猜</translation>
    </message>
    <message>
        <source>a poor guess</source>
        <translation>猜法欠佳</translation>
    </message>
    <message>
        <source>a needless risk</source>
        <translation>不必要的冒险</translation>
    </message>
    <message>
        <source>a good guess</source>
        <translation>猜法合理</translation>
    </message>
</context>
<context>
    <name>Walk</name>
    <message>
        <source>Squares with a dashed edge are only pretend: do not play them.</source>
        <translation>带虚线边的格子只是假设，不要真的去点。</translation>
    </message>
    <message>
        <source>Now try square {letter} both ways.</source>
        <translation>现在对 {letter} 格分两种情况来试。</translation>
    </message>
    <message>
        <source>Pretend that square {letter} is a mine, and see what goes wrong.</source>
        <translation>假设 {letter} 格是雷，看看会出现什么矛盾。</translation>
    </message>
    <message>
        <source>Pretend that square {letter} is safe, and see what goes wrong.</source>
        <translation>假设 {letter} 格安全，看看会出现什么矛盾。</translation>
    </message>
    <message>
        <source>First pretend that {letter} is a mine.</source>
        <translation>先假设 {letter} 是雷。</translation>
    </message>
    <message>
        <source>First pretend that {letter} is safe.</source>
        <translation>先假设 {letter} 安全。</translation>
    </message>
    <message>
        <source>It failed with {letter} safe, so go back and pretend that it is a mine.</source>
        <translation>{letter} 安全行不通，那就退回去，改为假设它是雷。</translation>
    </message>
    <message>
        <source>It failed with a mine at {letter}, so go back and pretend that it is safe.</source>
        <translation>{letter} 是雷行不通，那就退回去，改为假设它安全。</translation>
    </message>
    <message>
        <source>That is impossible.</source>
        <translation>这不可能。</translation>
    </message>
    <message>
        <source>Pretending that A was safe led to something impossible.</source>
        <translation>假设 A 安全，就推出了矛盾。</translation>
    </message>
    <message>
        <source>Pretending that A was a mine led to something impossible.</source>
        <translation>假设 A 是雷，就推出了矛盾。</translation>
    </message>
    <message>
        <source>With A safe, every possible way went wrong.</source>
        <translation>如果 A 安全，每种情况都会出现矛盾。</translation>
    </message>
    <message>
        <source>With a mine at A, every possible way went wrong.</source>
        <translation>如果 A 是雷，每种情况都会出现矛盾。</translation>
    </message>
    <message>
        <source>There are too many cases to show, but every layout that fits has a mine at A.</source>
        <translation>情况太多，无法一一列出，但在所有可能的布雷方式中，A 都是雷。</translation>
    </message>
    <message>
        <source>There are too many cases to show, but no layout that fits has a mine at A.</source>
        <translation>情况太多，无法一一列出，但在所有可能的布雷方式中，A 都不是雷。</translation>
    </message>
    <message>
        <source>So A is really a mine.</source>
        <translation>所以 A 一定是雷。</translation>
    </message>
    <message>
        <source>So A is really safe.</source>
        <translation>所以 A 一定安全。</translation>
    </message>
    <message>
        <source>So A is really safe, and its flag is wrong.</source>
        <translation>所以 A 一定安全，上面的旗插错了。</translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <translation>第 {step}/{steps} 步</translation>
    </message>
    <message numerus="yes">
        <source>Then the circled {number} would have all its mines, so its other square(s) would be safe.</source>
        <translation>
            <numerusform>那么圆圈里的 {number} 就找齐了雷，它周围剩下的格子是安全的。</numerusform>
        </translation>
    </message>
    <message>
        <source>Then the circled {number} would need 1 more, with only one square left: a mine.</source>
        <translation>那么圆圈里的 {number} 还差 1 颗雷，又只剩一格，那格就是雷。</translation>
    </message>
    <message numerus="yes">
        <source>Then the circled {number} would need %n more, with only %n square(s) left: all mines.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>那么圆圈里的 {number} 还差 %n 颗雷，又只剩 %n 格，所以全是雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then the circled {number} would touch %n mine(s).</source>
        <translation>
            <numerusform>可这样一来，圆圈里的 {number} 周围就有 %n 颗雷了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then the circled {number} could touch at most %n mine(s).</source>
        <translation>
            <numerusform>可这样一来，圆圈里的 {number} 周围最多只有 %n 颗雷。</numerusform>
        </translation>
    </message>
    <message>
        <source>But then the circled {number} would touch no mine at all.</source>
        <translation>可这样一来，圆圈里的 {number} 周围就一颗雷也没有了。</translation>
    </message>
    <message numerus="yes">
        <source>That is %n pretend mine(s) so far.</source>
        <translation>
            <numerusform>到目前为止，已假设了 %n 颗雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes {sum}, but the board has only %n mine(s) left to find.</source>
        <comment>sum: 4, or 1 + 3 = 4</comment>
        <translation>
            <numerusform>一共是 {sum} 颗，但盘面上只剩 %n 颗雷没找到。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes at most {sum}, but the board has %n mine(s) left to find.</source>
        <comment>sum: 4, or 1 + 3 = 4</comment>
        <translation>
            <numerusform>一共最多 {sum} 颗，但盘面上还有 %n 颗雷没找到。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n other covered square(s) could hold %n mine(s).</source>
        <translation>
            <numerusform>其余 %n 个未翻开的格子最多能有 %n 颗雷。</numerusform>
        </translation>
    </message>
    <message>
        <source>No other covered square is left.</source>
        <translation>此外已没有未翻开的格子。</translation>
    </message>
    <message numerus="yes">
        <source>The circled number would put %n more mine(s) in the shaded squares.</source>
        <translation>
            <numerusform>由圆圈里的数字可知，阴影格中还要有 %n 颗雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers would put {sum} more mine(s) in the shaded squares.</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>由圆圈里的数字可知，阴影格中还要有 {sum} 颗雷。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Way</name>
    <message>
        <source>Each circled number touches only as many covered squares as it says: all mines.</source>
        <translation>圆圈里的每个数字，都正好等于周围未翻开的格数：这些格子全是雷。</translation>
    </message>
    <message>
        <source>Each circled number already has all its mines, so the ticked squares are safe.</source>
        <translation>圆圈里的每个数字都已找齐了雷，所以打勾的格子是安全的。</translation>
    </message>
    <message>
        <source>A pale flag is a mine that is already proven.</source>
        <translation>浅色旗是已经证实的雷。</translation>
    </message>
    <message>
        <source>A pale tick is already proven safe, and counts as open.</source>
        <translation>浅色勾是已经证实的安全格，视为已翻开。</translation>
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
        <translation>存疑</translation>
    </message>
</context>
</TS>
