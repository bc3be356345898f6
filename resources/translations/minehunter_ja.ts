<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Mine Hunter</source>
        <translation>Mine Hunterについて</translation>
    </message>
    <message>
        <source>Mine Hunter {version}</source>
        <translation>Mine Hunter {version}</translation>
    </message>
    <message>
        <source>Inspired by two games of 1991: Mine Hunter for NeXTSTEP, by Michael M. Mayer, and Search and Destroy for the Atari ST, by Herb Chong. None of their text or art is used.</source>
        <translation>1991年の2つのゲーム、Michael M. Mayer氏のMine Hunter（NeXTSTEP用）と、Herb Chong氏のSearch and Destroy（Atari ST用）に着想を得ました。両作品の文章や画像は使用していません。</translation>
    </message>
    <message>
        <source>Built with Qt {version} and PySide6, which are under the GNU LGPL.</source>
        <translation>Qt {version}とPySide6を使用しています。いずれもGNU LGPLで提供されています。</translation>
    </message>
    <message>
        <source>The translations were made by a language model, and no native speaker has reviewed them. To correct one, follow resources/translations/README.md in the game&apos;s source code.</source>
        <translation>翻訳は言語モデルによるもので、ネイティブスピーカーの確認は受けていません。修正の方法は、ソースコードの resources/translations/README.md をご覧ください。</translation>
    </message>
</context>
<context>
    <name>Activity</name>
    <message>
        <source>&amp;Stop</source>
        <translation>中止(&amp;S)</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>処理中</translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message>
        <source>Show Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>leaves a proof</comment>
        <translation>完了</translation>
    </message>
    <message>
        <source>Other Hint</source>
        <translation>別のヒント</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Hint: a safe square</source>
        <translation>ヒント：安全なマス</translation>
    </message>
    <message>
        <source>Open it.</source>
        <translation>開けましょう。</translation>
    </message>
    <message>
        <source>Hint: safe squares</source>
        <translation>ヒント：安全なマス</translation>
    </message>
    <message>
        <source>Open them.</source>
        <translation>すべて開けましょう。</translation>
    </message>
    <message>
        <source>Hint: a mine</source>
        <translation>ヒント：地雷</translation>
    </message>
    <message>
        <source>Flag it.</source>
        <translation>旗を立てましょう。</translation>
    </message>
    <message>
        <source>Hint: mines</source>
        <translation>ヒント：地雷</translation>
    </message>
    <message>
        <source>Flag them.</source>
        <translation>すべてに旗を立てましょう。</translation>
    </message>
    <message>
        <source>Hint: a wrong flag</source>
        <translation>ヒント：間違った旗</translation>
    </message>
    <message>
        <source>Hint: the best guess</source>
        <translation>ヒント：運任せならここ</translation>
    </message>
    <message>
        <source>Hint: a guess that cannot be avoided</source>
        <translation>ヒント：避けられない運任せ</translation>
    </message>
    <message>
        <source>Remove the flag, in the same way as you set it.</source>
        <translation>立てたときと同じ操作で、旗を外しましょう。</translation>
    </message>
    <message>
        <source>Hint: where to look</source>
        <translation>ヒント：注目する場所</translation>
    </message>
    <message>
        <source>Choose “{button}”, above the board, or press {key}.</source>
        <translation>盤面の上の「{button}」を選ぶか、{key}キーを押してください。</translation>
    </message>
    <message>
        <source>Press {key} to see why.</source>
        <translation>{key}キーで理由を表示します。</translation>
    </message>
    <message>
        <source>Tap “{button}”, above the board.</source>
        <translation>盤面の上の「{button}」をタップしてください。</translation>
    </message>
    <message>
        <source>Press {key} to go on.</source>
        <translation>{key}キーで先へ進みます。</translation>
    </message>
    <message>
        <source>No-guess boards never force a guess.</source>
        <translation>運ゲーなしの盤面なら、運任せにはなりません。</translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message>
        <source>Odds on.</source>
        <translation>確率表示オン。</translation>
    </message>
    <message>
        <source>Odds off.</source>
        <translation>確率表示オフ。</translation>
    </message>
    <message>
        <source>The odds are on, so this game will not rank. Press {key} to turn them off.</source>
        <translation>確率を表示中のため、このゲームはランキング対象外になります。{key}キーでオフにできます。</translation>
    </message>
    <message>
        <source>Odds: {reason}</source>
        <translation>確率：{reason}</translation>
    </message>
</context>
<context>
    <name>Analyst</name>
    <message>
        <source>The first square that you open is always safe. Pick any.</source>
        <translation>最初に開けるマスは必ず安全です。好きなマスを選んでください。</translation>
    </message>
    <message>
        <source>Begin at the start sign, where this board was first opened.</source>
        <translation>この盤面で最初に開けられた、スタート印のマスから始めましょう。</translation>
    </message>
</context>
<context>
    <name>Announcer</name>
    <message>
        <source>upper left {face}</source>
        <translation>左上は{face}</translation>
    </message>
    <message>
        <source>above {face}</source>
        <translation>上は{face}</translation>
    </message>
    <message>
        <source>upper right {face}</source>
        <translation>右上は{face}</translation>
    </message>
    <message>
        <source>left {face}</source>
        <translation>左は{face}</translation>
    </message>
    <message>
        <source>right {face}</source>
        <translation>右は{face}</translation>
    </message>
    <message>
        <source>lower left {face}</source>
        <translation>左下は{face}</translation>
    </message>
    <message>
        <source>below {face}</source>
        <translation>下は{face}</translation>
    </message>
    <message>
        <source>lower right {face}</source>
        <translation>右下は{face}</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>ゲームは一時停止中です。</translation>
    </message>
    <message>
        <source>Neighbours: {list}.</source>
        <translation>周囲：{list}。</translation>
    </message>
    <message>
        <source>The number of mines is not given.</source>
        <translation>地雷の数は示されていません。</translation>
    </message>
    <message>
        <source>There is no clock here.</source>
        <translation>ここではタイムを計りません。</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s).</source>
        <translation>
            <numerusform>%n秒。</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the only unfinished number.</source>
        <translation>未完了の数字はこれだけです。</translation>
    </message>
    <message>
        <source>No number is unfinished.</source>
        <translation>未完了の数字はありません。</translation>
    </message>
    <message>
        <source>{arrows} move. {open} opens, {flag} flags, {read} reads the neighbours, and {hint} gives a hint.</source>
        <translation>{arrows}キーで移動します。{open}で開け、{flag}で旗を立て、{read}で周囲を読み上げ、{hint}でヒントを出します。</translation>
    </message>
    <message>
        <source>{count} unmarked.</source>
        <translation>残り地雷{count}。</translation>
    </message>
    <message>
        <source>Nothing changed.</source>
        <translation>変化はありません。</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>元に戻しました。</translation>
    </message>
    <message>
        <source>Opened: {face}.</source>
        <translation>開けました：{face}。</translation>
    </message>
    <message numerus="yes">
        <source>Opened %n square(s).</source>
        <translation>
            <numerusform>%nマス開けました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Flagged %n square(s).</source>
        <translation>
            <numerusform>旗を%n本立てました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Flagged.</source>
        <translation>旗を立てました。</translation>
    </message>
    <message>
        <source>Flagged, {count} unmarked.</source>
        <translation>旗を立てました。残り地雷{count}。</translation>
    </message>
    <message>
        <source>Question mark, {count} unmarked.</source>
        <translation>はてなマーク。残り地雷{count}。</translation>
    </message>
    <message>
        <source>Cleared, {count} unmarked.</source>
        <translation>マークを外しました。残り地雷{count}。</translation>
    </message>
    <message>
        <source>{rows} by {columns} board.</source>
        <translation>{rows}行{columns}列の盤面です。</translation>
    </message>
    <message>
        <source>Continued.</source>
        <translation>再開しました。</translation>
    </message>
    <message>
        <source>The cursor is on {square}. Press again to play there.</source>
        <translation>カーソルの位置は、{square}です。もう一度押すと、そのマスを操作します。</translation>
    </message>
    <message>
        <source>{key} starts a new game.</source>
        <translation>{key}キーで新しいゲームを始めます。</translation>
    </message>
    <message>
        <source>Tab leads to {buttons}</source>
        <translation>Tabキーの移動先は、{buttons}</translation>
    </message>
    <message>
        <source>{words}.</source>
        <comment>ends a sentence</comment>
        <translation>{words}。</translation>
    </message>
    <message>
        <source>Read the &amp;Neighbours</source>
        <translation>周囲のマスを読み上げる(&amp;N)</translation>
    </message>
    <message>
        <source>Read &amp;Unmarked</source>
        <translation>残り地雷を読み上げる(&amp;U)</translation>
    </message>
    <message>
        <source>Read the &amp;Time</source>
        <translation>タイムを読み上げる(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Jump to an Unfinished Number</source>
        <translation>未完了の数字へ移動(&amp;J)</translation>
    </message>
</context>
<context>
    <name>Answer</name>
    <message>
        <source>Thinking…</source>
        <translation>考え中…</translation>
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
        <translation>バックアップ(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>復元(&amp;R)…</translation>
    </message>
    <message>
        <source>Back Up</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>バックアップ中…</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>復元中…</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>バックアップしました</translation>
    </message>
    <message>
        <source>No backup was made</source>
        <translation>バックアップは作成されませんでした</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>復元しました</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>何も復元されませんでした</translation>
    </message>
    <message>
        <source>Partly restored</source>
        <translation>一部を復元しました</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>このバックアップを復元しますか？</translation>
    </message>
    <message>
        <source>“{file}” was made on {date}.</source>
        <translation>「{file}」は{date}に作成されました。</translation>
    </message>
    <message>
        <source>Its games, times, progress and settings are added to yours. Nothing here is lost.</source>
        <translation>ゲーム、タイム、進行状況、設定を今のデータに追加します。今のデータは失われません。</translation>
    </message>
    <message>
        <source>“{file}” holds:</source>
        <translation>「{file}」の内容：</translation>
    </message>
    <message>
        <source>These were added:</source>
        <translation>追加した内容：</translation>
    </message>
    <message>
        <source>There was nothing new to add.</source>
        <translation>新しく追加するものはありませんでした。</translation>
    </message>
    <message>
        <source>Restoring again adds the rest.</source>
        <translation>もう一度復元すると、残りが追加されます。</translation>
    </message>
    <message>
        <source>“{file}” cannot be restored. {cause}</source>
        <translation>「{file}」は復元できません。{cause}</translation>
    </message>
    <message>
        <source>The backup’s unfinished game opens when you start Mine Hunter with no other one unfinished.</source>
        <translation>バックアップにあるプレイ中のゲームは、ほかにプレイ中のゲームがない状態でMine Hunterを起動すると開きます。</translation>
    </message>
    <message>
        <source>An unfinished daily board opens when you choose its day.</source>
        <translation>プレイ中のデイリー盤面は、その日付を選ぶと開きます。</translation>
    </message>
    <message>
        <source>The last backup or restore has not ended yet.</source>
        <translation>前回のバックアップまたは復元が、まだ終わっていません。</translation>
    </message>
    <message>
        <source>• {item}</source>
        <comment>a line of a list</comment>
        <translation>・{item}</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) in the history</source>
        <translation>
            <numerusform>履歴のゲーム%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n best time(s)</source>
        <translation>
            <numerusform>ベストタイム%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n renamed or removed time(s)</source>
        <translation>
            <numerusform>名前を変更または削除したタイム%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n record(s) of progress</source>
        <translation>
            <numerusform>進行状況の記録%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finished daily board(s)</source>
        <translation>
            <numerusform>終了したデイリー盤面%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) in progress</source>
        <translation>
            <numerusform>プレイ中のゲーム%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s)</source>
        <translation>
            <numerusform>設定%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not a Mine Hunter backup.</source>
        <translation>Mine Hunterのバックアップではありません。</translation>
    </message>
    <message>
        <source>It is cut off or damaged.</source>
        <translation>途中で切れているか、破損しています。</translation>
    </message>
    <message>
        <source>“{name}” in it is missing or damaged.</source>
        <translation>中の「{name}」が見つからないか、破損しています。</translation>
    </message>
    <message>
        <source>“{name}” in it could lead outside the data folder.</source>
        <translation>中の「{name}」が、データフォルダーの外を指すおそれがあります。</translation>
    </message>
    <message>
        <source>It holds “{name}” twice.</source>
        <translation>「{name}」が重複して入っています。</translation>
    </message>
    <message>
        <source>It was zipped with a password, or by a method other than Deflate.</source>
        <translation>パスワード付きか、Deflate以外の方式で圧縮されています。</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of {limit} MB.</source>
        <translation>展開後のサイズが上限の{limit} MBを超えます。</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} files.</source>
        <translation>ファイル数が上限の{limit}件を超えています。</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} games.</source>
        <translation>ゲーム数が上限の{limit}件を超えています。</translation>
    </message>
    <message>
        <source>The score file’s times are not in this backup. {cause}</source>
        <translation>スコアファイルのタイムは、このバックアップに含まれていません。{cause}</translation>
    </message>
    <message>
        <source>Choose a score file in Preferences.</source>
        <translation>「設定」でスコアファイルを選んでください。</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n saved game(s) that could not be read.</source>
        <translation>
            <numerusform>読み込めなかったセーブデータ%n件を除外しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n time(s) by other players.</source>
        <translation>
            <numerusform>ほかのプレイヤーのタイム%n件を除外しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The data folder “{folder}” cannot be used. {cause}</source>
        <translation>データフォルダー「{folder}」を使用できません。{cause}</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Mine Hunter backups</source>
        <translation>Mine Hunterのバックアップ</translation>
    </message>
</context>
<context>
    <name>BestTimes</name>
    <message>
        <source>&amp;Best Times…</source>
        <translation>ベストタイム(&amp;B)…</translation>
    </message>
    <message>
        <source>Best Times</source>
        <translation>ベストタイム</translation>
    </message>
</context>
<context>
    <name>BestTimesDialog</name>
    <message>
        <source>Best Times</source>
        <translation>ベストタイム</translation>
    </message>
    <message>
        <source>Re&amp;cords</source>
        <translation>最高記録(&amp;C)</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>&amp;Top ten</source>
        <translation>トップ10(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>リプレイを見る(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>名前を変更(&amp;R)</translation>
    </message>
    <message>
        <source>Re&amp;move…</source>
        <translation>削除(&amp;M)…</translation>
    </message>
    <message>
        <source>Win a game to set the first time.</source>
        <translation>クリアすると、最初のタイムが記録されます。</translation>
    </message>
    <message>
        <source>No times to show.</source>
        <translation>表示するタイムはありません。</translation>
    </message>
    <message>
        <source>Your time: {time}</source>
        <translation>今回のタイム：{time}</translation>
    </message>
    <message>
        <source>A new record</source>
        <translation>新記録</translation>
    </message>
    <message>
        <source>Number {place} in the top ten</source>
        <translation>トップ10の{place}位</translation>
    </message>
</context>
<context>
    <name>Blame</name>
    <message>
        <source>The framed flag was wrong, and the numbers could have told you.</source>
        <translation>枠付きの旗が間違いであることは、数字からわかりました。</translation>
    </message>
    <message>
        <source>The framed flag was a guess, and wrong.</source>
        <translation>枠付きの旗は運任せで立てたもので、間違いでした。</translation>
    </message>
    <message>
        <source>Why the flag was wrong</source>
        <translation>旗が間違いだった理由</translation>
    </message>
</context>
<context>
    <name>Boards</name>
    <message>
        <source>Dealing a practice board…</source>
        <translation>練習盤面を作成中…</translation>
    </message>
    <message>
        <source>Needs “{technique}”</source>
        <translation>「{technique}」を使う盤面</translation>
    </message>
</context>
<context>
    <name>BoxDialog</name>
    <message>
        <source>Find the Board</source>
        <translation>盤面の位置を指定</translation>
    </message>
    <message>
        <source>Drag a box round the board&apos;s squares, or type where its sides are.</source>
        <translation>盤面のマス全体をドラッグで囲むか、各辺の位置を入力してください。</translation>
    </message>
    <message>
        <source>&amp;Left:</source>
        <translation>左(&amp;L):</translation>
    </message>
    <message>
        <source>&amp;Top:</source>
        <translation>上(&amp;T):</translation>
    </message>
    <message>
        <source>&amp;Right:</source>
        <translation>右(&amp;R):</translation>
    </message>
    <message>
        <source>&amp;Bottom:</source>
        <translation>下(&amp;B):</translation>
    </message>
    <message>
        <source>Read Again</source>
        <translation>再読み取り</translation>
    </message>
</context>
<context>
    <name>Buttons</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>Beat {time} on this {level} board. Paste it into Mine Hunter: {code}</source>
        <translation>この盤面（{level}）で{time}を切れますか？Mine Hunterに貼り付けてください: {code}</translation>
    </message>
    <message>
        <source>Try this {level} board. Paste it into Mine Hunter: {code}</source>
        <translation>この盤面（{level}）に挑戦しましょう。Mine Hunterに貼り付けてください: {code}</translation>
    </message>
    <message>
        <source>The time to beat is {time}.</source>
        <translation>目標タイムは{time}です。</translation>
    </message>
    <message>
        <source>You beat {time} by {margin}.</source>
        <translation>{time}より{margin}速いタイムです。</translation>
    </message>
    <message>
        <source>You were {margin} slower than {time}.</source>
        <translation>{time}より{margin}遅いタイムです。</translation>
    </message>
    <message>
        <source>You matched {time} exactly.</source>
        <translation>{time}とまったく同じタイムです。</translation>
    </message>
    <message>
        <source>The time to beat was {time}, but an assisted game is not compared.</source>
        <translation>目標タイムは{time}でしたが、補助ありのゲームは比べられません。</translation>
    </message>
    <message>
        <source>To beat: {time}</source>
        <translation>目標：{time}</translation>
    </message>
    <message>
        <source>&amp;Challenge a Friend</source>
        <translation>友達と勝負する(&amp;C)</translation>
    </message>
</context>
<context>
    <name>Challenges</name>
    <message>
        <source>The board is copied with its time, as a line to send to a friend.</source>
        <translation>友達に送れる1行として、盤面とタイムをコピーしました。</translation>
    </message>
    <message>
        <source>The board is copied, as a line to send to a friend. Only an unassisted win adds a time.</source>
        <translation>友達に送れる1行として盤面をコピーしました。タイムが付くのは補助なしのクリアだけです。</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Su&amp;ggest a Next Step</source>
        <translation>次のおすすめを表示(&amp;G)</translation>
    </message>
    <message>
        <source>Take the next step</source>
        <translation>次のおすすめを実行</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>不要</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>スキル</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Play No-Guess</source>
        <translation>運ゲーなしで遊ぶ</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>Retry</source>
        <comment>the same board</comment>
        <translation>再挑戦</translation>
    </message>
    <message>
        <source>&amp;Easy</source>
        <translation>イージー(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Beginner</source>
        <translation>初級(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Intermediate / Medium</source>
        <translation>中級 / ミディアム(&amp;I)</translation>
    </message>
    <message>
        <source>E&amp;xpert / Hard</source>
        <translation>上級 / ハード(&amp;X)</translation>
    </message>
    <message>
        <source>The next new game will have an ordinary board.</source>
        <translation>次の新規ゲームは通常の盤面になります。</translation>
    </message>
    <message>
        <source>The next new game will have a no-guess board.</source>
        <translation>次の新規ゲームは運ゲーなしの盤面になります。</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>カーソルを移動</translation>
    </message>
    <message>
        <source>Open the square, or Examine a number</source>
        <translation>マスを開ける。数字ならまとめ開け</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>旗</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>？マーク</translation>
    </message>
    <message>
        <source>&amp;Retry This Board</source>
        <translation>この盤面に再挑戦(&amp;R)</translation>
    </message>
    <message>
        <source>No-Guess Boards</source>
        <translation>運ゲーなしの盤面</translation>
    </message>
    <message>
        <source>Move the cursor to an edge</source>
        <translation>カーソルを端へ移動</translation>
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
        <translation>キャンセル、戻る、全画面表示の終了</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>{name}  ({size})</source>
        <translation>{name}&#x3000;{size}</translation>
    </message>
    <message>
        <source>Cu&amp;stom…</source>
        <translation>カスタム(&amp;S)…</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>標準サイズ(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全画面表示(&amp;F)</translation>
    </message>
    <message>
        <source>“{caption}”</source>
        <comment>stands for the key of a command that has none</comment>
        <translation>「{caption}」</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Your first Mine Hunter win at this level.</source>
        <translation>Mine Hunterでこの難易度を初クリア。</translation>
    </message>
    <message numerus="yes">
        <source>You have won %n game(s) at this level.</source>
        <translation>
            <numerusform>この難易度で%n回クリアしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>About your usual time.</source>
        <translation>いつもと同じくらいのタイムです。</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) faster than usual.</source>
        <translation>
            <numerusform>いつもより%n秒速いタイムです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) faster than usual.</source>
        <translation>
            <numerusform>いつもより%n分速いタイムです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) slower than usual.</source>
        <translation>
            <numerusform>いつもより%n秒遅いタイムです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) slower than usual.</source>
        <translation>
            <numerusform>いつもより%n分遅いタイムです。</numerusform>
        </translation>
    </message>
    <message>
        <source>About as fast as last time.</source>
        <translation>前回と同じくらいのタイムです。</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) faster than last time.</source>
        <translation>
            <numerusform>前回より%n秒速いタイムです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) faster than last time.</source>
        <translation>
            <numerusform>前回より%n分速いタイムです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) slower than last time.</source>
        <translation>
            <numerusform>前回より%n秒遅いタイムです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) slower than last time.</source>
        <translation>
            <numerusform>前回より%n分遅いタイムです。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Context</name>
    <message>
        <source>A file is still being written. Quit again to give it up.</source>
        <translation>ファイルを書き込み中です。もう一度終了すると、書き込みを中止します。</translation>
    </message>
</context>
<context>
    <name>CrashReporter</name>
    <message>
        <source>The details are in {path}</source>
        <translation>詳細の保存先：{path}</translation>
    </message>
    <message>
        <source>The details could not be written to {path}</source>
        <translation>詳細を {path} に書き込めませんでした</translation>
    </message>
    <message>
        <source>Mine Hunter ran into an unexpected error. You can go on playing.</source>
        <translation>Mine Hunterで予期しないエラーが発生しました。プレイは続けられます。</translation>
    </message>
    <message>
        <source>Unexpected Error</source>
        <translation>予期しないエラー</translation>
    </message>
</context>
<context>
    <name>CustomDialog</name>
    <message>
        <source>Custom Board</source>
        <translation>カスタム盤面</translation>
    </message>
    <message>
        <source>&amp;Height ({least}–{most}):</source>
        <translation>高さ（{least}〜{most}）(&amp;H):</translation>
    </message>
    <message>
        <source>&amp;Width ({least}–{most}):</source>
        <translation>幅（{least}〜{most}）(&amp;W):</translation>
    </message>
    <message>
        <source>&amp;Mines:</source>
        <translation>地雷数(&amp;M):</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message numerus="yes">
        <source>At most %n mine(s). Density: {density}</source>
        <translation>
            <numerusform>地雷は最大%n個です。密度：{density}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message>
        <source>Not played yet</source>
        <translation>未プレイ</translation>
    </message>
    <message>
        <source>Tried, but not solved yet</source>
        <translation>挑戦済み、未クリア</translation>
    </message>
    <message>
        <source>Solved on a later try, so not timed</source>
        <translation>2回目以降でクリア（タイムなし）</translation>
    </message>
    <message>
        <source>Solved in {time}</source>
        <translation>{time}でクリア</translation>
    </message>
    <message>
        <source>Solved in {time}, assisted</source>
        <translation>{time}でクリア（補助あり）</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <comment>the length of a streak</comment>
        <translation>
            <numerusform>%n日</numerusform>
        </translation>
    </message>
    <message>
        <source>{level} today, the same for everyone</source>
        <translation>今日は{level}、全員共通の盤面</translation>
    </message>
    <message>
        <source>Daily board solved.</source>
        <translation>デイリー盤面をクリアしました。</translation>
    </message>
    <message>
        <source>Solved. Only your first try gives the day&apos;s time.</source>
        <translation>クリアしました。その日のタイムになるのは初回だけです。</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s).</source>
        <translation>
            <numerusform>%n日連続です。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is a new board tomorrow.</source>
        <translation>明日は新しい盤面が登場します。</translation>
    </message>
    <message>
        <source>Mine Hunter daily {day}: solved</source>
        <translation>Mine Hunter デイリー {day}：クリア</translation>
    </message>
    <message>
        <source>Mine Hunter daily {day}: solved in {time}, assisted</source>
        <translation>Mine Hunter デイリー {day}：{time}でクリア（補助あり）</translation>
    </message>
    <message>
        <source>Mine Hunter daily {day}: solved in {time}</source>
        <translation>Mine Hunter デイリー {day}：{time}でクリア</translation>
    </message>
    <message numerus="yes">
        <source>streak: %n day(s)</source>
        <translation>
            <numerusform>%n日連続</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Daily Board</source>
        <translation>デイリー盤面(&amp;D)</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>カレンダー</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>結果をコピー</translation>
    </message>
    <message>
        <source>Close Daily</source>
        <comment>goes back to the ordinary game</comment>
        <translation>デイリーを閉じる</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>デイリー</translation>
    </message>
    <message>
        <source>It needs no guess. Only your first try is timed.</source>
        <translation>運任せは不要です。タイムが残るのは初回だけです。</translation>
    </message>
    <message>
        <source>Daily Board</source>
        <translation>デイリー盤面</translation>
    </message>
    <message>
        <source>Daily board, {day}</source>
        <translation>{day}の盤面</translation>
    </message>
    <message>
        <source>{level} · Hardest step: {technique}</source>
        <translation>{level} · 最難関：{technique}</translation>
    </message>
    <message>
        <source>Dealing the daily board…</source>
        <translation>デイリー盤面を作成中…</translation>
    </message>
</context>
<context>
    <name>DailyController</name>
    <message>
        <source>Copied. It tells nothing of the board.</source>
        <translation>コピーしました。盤面のネタバレは含みません。</translation>
    </message>
</context>
<context>
    <name>DailyPage</name>
    <message>
        <source>Everyone gets the same board. Only your first try is timed, and you can make up a missed day.</source>
        <translation>全員が同じ盤面に挑戦します。タイムが残るのは初回だけです。遊べなかった日の分も、あとから挑戦できます。</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>現在の連続日数</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>最長の連続日数</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>前の月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>次の月</translation>
    </message>
    <message>
        <source>Today, {date}. {state}</source>
        <translation>今日、{date}：{state}</translation>
    </message>
    <message>
        <source>{date}. {state}</source>
        <translation>{date}：{state}</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <comment>a board that has been tried</comment>
        <translation>開く(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>プレイ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Copy Result</source>
        <translation>結果をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{year}年{month}</translation>
    </message>
    <message>
        <source>Showing {month}</source>
        <translation>{month}を表示中</translation>
    </message>
    <message>
        <source>&amp;Copied</source>
        <translation>コピーしました(&amp;C)</translation>
    </message>
</context>
<context>
    <name>Dashboard</name>
    <message>
        <source>Unmarked</source>
        <translation>残り地雷</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>The number of mines, minus your flags</source>
        <translation>地雷の数から、立てた旗の数を引いた値</translation>
    </message>
</context>
<context>
    <name>Deal</name>
    <message numerus="yes">
        <source>No board of {rows}×{columns} with %n mine(s) that needs no guess was found in a few seconds. Try fewer mines, or another first square.</source>
        <translation>
            <numerusform>{rows}×{columns}、地雷%n個の運ゲーなしの盤面は、数秒では見つかりませんでした。地雷を減らすか、別のマスから始めてください。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n mine(s) there is no room for a blank at the first square, so the next move would be a guess. Try fewer mines, or start in a corner.</source>
        <translation>
            <numerusform>地雷が%n個では最初のマスを空白にできず、次の手が運任せになります。地雷を減らすか、角から始めてください。</numerusform>
        </translation>
    </message>
    <message>
        <source>On two rows, an odd number of mines always forces a guess: some column holds just one, and no number can tell its row. Try {fewer} or {more} mines.</source>
        <translation>2行の盤面で地雷が奇数個だと、必ず運任せになります。地雷が1個だけの列ができ、上下どちらにあるかを数字から判断できないためです。地雷を{fewer}個か{more}個にしてください。</translation>
    </message>
    <message numerus="yes">
        <source>No board of {rows}×{columns} with %n mine(s) that needs “{technique}” was found. Try another level.</source>
        <translation>
            <numerusform>{rows}×{columns}、地雷%n個で「{technique}」を使う盤面は見つかりませんでした。別の難易度を試してください。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Diagnosis</name>
    <message numerus="yes">
        <source>The coach needs %n more game(s) to tell what to practise.</source>
        <translation>
            <numerusform>あと%nゲームで、コーチが練習すべきことを診断します。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No skill stands out as weak in your last %n game(s).</source>
        <translation>
            <numerusform>直近%nゲームに、目立った苦手はありません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Guessing costs you {seconds} s a game.</source>
        <translation>運任せで1ゲームあたり{seconds}秒のロスです。</translation>
    </message>
    <message>
        <source>Finding the next move costs you {seconds} s a game.</source>
        <translation>次の手探しで1ゲームあたり{seconds}秒のロスです。</translation>
    </message>
    <message>
        <source>Wasted clicks cost you {seconds} s a game.</source>
        <translation>無駄なクリックで1ゲームあたり{seconds}秒のロスです。</translation>
    </message>
    <message>
        <source>“{skill}” costs you {seconds} s a game.</source>
        <translation>「{skill}」で1ゲームあたり{seconds}秒のロスです。</translation>
    </message>
    <message numerus="yes">
        <source>Skipped as damaged or too complex: %n game(s).</source>
        <translation>
            <numerusform>破損しているか複雑すぎるため、%nゲームを除外しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You wasted %n click(s).</source>
        <translation>
            <numerusform>無駄なクリックは%n回でした。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You met it %n time(s). Mistakes: {mistakes}.</source>
        <translation>
            <numerusform>%n回出てきて、ミスは{mistakes}回でした。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You paused %n time(s) before an easy move.</source>
        <translation>
            <numerusform>簡単な手の前で%n回長考しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You met it %n time(s), with no mistake.</source>
        <translation>
            <numerusform>%n回出てきて、ミスはありませんでした。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You met it %n time(s). Poor or early guesses: {mistakes}.</source>
        <translation>
            <numerusform>%n回出てきて、不利な運任せや早すぎる運任せは{mistakes}回でした。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Play an ordinary board instead? It may need a guess.</source>
        <translation>代わりに通常の盤面で遊びますか？運任せになることがあります。</translation>
    </message>
    <message>
        <source>Play an Ordinary Board</source>
        <translation>通常の盤面で遊ぶ</translation>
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
        <translation>表示</translation>
    </message>
    <message>
        <source>&amp;Animate the board</source>
        <translation>盤面のアニメーション(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Hide the clock until the game ends</source>
        <translation>ゲーム終了までタイムを隠す(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Dim finished numbers</source>
        <translation>完了した数字を薄くする(&amp;D)</translation>
    </message>
</context>
<context>
    <name>Drill</name>
    <message>
        <source>Solve as many as you can in a minute. The clock starts with your first move.</source>
        <translation>1分間でできるだけ多く解きましょう。最初の手で計測が始まります。</translation>
    </message>
    <message>
        <source>A click that does nothing is a miss.</source>
        <translation>何も起きないクリックはミスになります。</translation>
    </message>
    <message>
        <source>Close Drill</source>
        <translation>ドリルを閉じる</translation>
    </message>
    <message>
        <source>Mixed Drill</source>
        <translation>ミックスドリル</translation>
    </message>
    <message numerus="yes">
        <source>{drill} · %n solved</source>
        <comment>puzzles</comment>
        <translation>
            <numerusform>{drill} · %n問正解</numerusform>
        </translation>
    </message>
    <message>
        <source>Drill</source>
        <comment>a minute of puzzles</comment>
        <translation>ドリル</translation>
    </message>
    <message numerus="yes">
        <source>Time is up: %n solved, {missed} missed</source>
        <comment>puzzles</comment>
        <translation>
            <numerusform>時間切れ：正解%n問、ミス{missed}問</numerusform>
        </translation>
    </message>
    <message>
        <source>Again</source>
        <comment>another drill</comment>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>That click did nothing</source>
        <translation>そのクリックでは何も起きません</translation>
    </message>
    <message>
        <source>That is the score to beat next time.</source>
        <translation>次回はこの記録を超えましょう。</translation>
    </message>
    <message>
        <source>A new best: it was {best}.</source>
        <translation>自己ベスト更新です。これまでは{best}問でした。</translation>
    </message>
    <message>
        <source>Your best is {best}.</source>
        <translation>自己ベストは{best}問です。</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>1-2-1 is a 1-2 from each side. The mines are next to the 1s, and the square between them is safe.</source>
        <translation>1-2-1は、両側から見た1-2です。地雷は1の隣にあり、その間のマスは安全です。</translation>
    </message>
    <message>
        <source>1-2-2-1 is also a 1-2 from each side. Here the mines are next to the 2s.</source>
        <translation>1-2-2-1も、両側から見た1-2です。こちらは2の隣が地雷です。</translation>
    </message>
    <message>
        <source>Guess only when no square on the whole board is safe. The one exception is a true 50/50, which no later move can decide. This board has one.</source>
        <translation>運任せにするのは、盤面のどこにも安全なマスがないときだけです。唯一の例外は、あとのどの手でも決まらない完全な二択です。この盤面に1つあります。</translation>
    </message>
    <message>
        <source>When you must guess, count. Here two pairs of squares hold one mine each, a risk of 50%. Unmarked, above the board, tells how many mines that leaves for all the rest.</source>
        <translation>運任せが必要なときは、数えましょう。ここでは2組のマスに地雷が1個ずつあり、危険度は50%です。上の「残り地雷」から、ほかのマスに何個残るかがわかります。</translation>
    </message>
    <message>
        <source>Beside the numbers, try each way in which the mines could lie. The square that is a mine in the fewest is the safest.</source>
        <translation>数字の周りで、ありうる地雷の配置をすべて試しましょう。地雷になる配置がいちばん少ないマスが、最も安全です。</translation>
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
        <translation>この盤面のクリアに必要な最少の左クリック数です。済んだ数と全体の数を示します。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>From the first square opened.</source>
        <translation>最初のマスを開けてからの時間です。</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>予想タイム</translation>
    </message>
    <message>
        <source>How long the whole board would take at this speed.</source>
        <translation>この速さで最後まで解いた場合の時間です。</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Speed: the 3BV done for each second.</source>
        <translation>解く速さです。1秒あたりに進めた3BVを示します。</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>左クリック</translation>
    </message>
    <message>
        <source>Clicks to open a square, with those that opened nothing or missed the board.</source>
        <translation>マスを開けるクリックです。何も開かなかったものや、盤面の外のものも含みます。</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>右クリック</translation>
    </message>
    <message>
        <source>Clicks to set or remove a mark. They do not count if all are undone before the start.</source>
        <translation>マークを付け外しするクリックです。開始前にすべて取り消した分は数えません。</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>両クリック</translation>
    </message>
    <message>
        <source>Examine: clicks to open the squares around a number, whether or not they did.</source>
        <translation>数字の周囲を開ける「まとめ開け」の回数です。何も開かなかったものも含みます。</translation>
    </message>
    <message>
        <source>Efficiency (IOE)</source>
        <translation>効率（IOE）</translation>
    </message>
    <message>
        <source>The 3BV done for each click. Chords can lift it over 100%.</source>
        <translation>1クリックあたりに進めた3BVです。両クリックを使えば100%を超えることもあります。</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>正確さ</translation>
    </message>
    <message>
        <source>The share of clicks that were effective: they opened something, or flagged a new mine.</source>
        <translation>有効なクリック（マスを開けたか、新たな地雷に旗を立てたもの）の割合です。</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>スループット</translation>
    </message>
    <message>
        <source>The 3BV done for each effective click: the efficiency with no click wasted.</source>
        <translation>有効なクリック1回あたりに進めた3BVです。無駄なクリックがない場合の効率にあたります。</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>空白領域</translation>
    </message>
    <message>
        <source>The board&apos;s areas of blank squares. One click opens each.</source>
        <translation>空白のマスがつながった領域の数です。それぞれ1クリックで開きます。</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>島</translation>
    </message>
    <message>
        <source>The board&apos;s groups of numbers that touch no blank square.</source>
        <translation>空白のマスに接していない数字のまとまりの数です。</translation>
    </message>
    <message>
        <source>ZiNi</source>
        <translation>ZiNi</translation>
    </message>
    <message>
        <source>About how few clicks clear this board with flags and chords, by the greedy method.</source>
        <translation>旗と両クリックを使った場合の最少クリック数の目安です。貪欲法で求めます。</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>移動距離</translation>
    </message>
    <message>
        <source>How far the mouse moved over the board, in pixels, of which a square has 16.</source>
        <translation>マウスが盤面上を動いた距離です。1マスを16ピクセルとして数えます。</translation>
    </message>
    <message>
        <source>‹ &amp;All Levels</source>
        <translation>‹ すべての難易度(&amp;A)</translation>
    </message>
    <message>
        <source>Back to all levels</source>
        <translation>難易度の一覧に戻る</translation>
    </message>
    <message>
        <source>Count ass&amp;isted games</source>
        <translation>補助ありも数える(&amp;I)</translation>
    </message>
    <message>
        <source>Played here</source>
        <translation>ここでのプレイ</translation>
    </message>
    <message>
        <source>Imported replays</source>
        <translation>取り込んだリプレイ</translation>
    </message>
    <message>
        <source>&amp;No-flag games only</source>
        <translation>旗なしのみ(&amp;N)</translation>
    </message>
    <message>
        <source>Games in which no mine was ever flagged.</source>
        <translation>地雷に一度も旗を立てなかったゲームです。</translation>
    </message>
    <message>
        <source>S&amp;how:</source>
        <translation>表示(&amp;H):</translation>
    </message>
    <message>
        <source>&amp;Games:</source>
        <translation>対象(&amp;G):</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>すべての難易度</translation>
    </message>
</context>
<context>
    <name>FiguresPanel</name>
    <message>
        <source>Speed Figures</source>
        <translation>スピード指標</translation>
    </message>
    <message>
        <source>Shown after the game</source>
        <translation>ゲーム終了後に表示</translation>
    </message>
    <message>
        <source>none</source>
        <comment>a figure that is missing</comment>
        <translation>なし</translation>
    </message>
    <message>
        <source>{done} / {all}</source>
        <translation>{done} / {all}</translation>
    </message>
    <message>
        <source>{done} of {all}</source>
        <translation>{all}のうち{done}</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Replays, boards and screenshots</source>
        <translation>リプレイ、盤面、スクリーンショット</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Choose the Folder of Your Replays</source>
        <translation>リプレイのあるフォルダーを選択</translation>
    </message>
    <message>
        <source>Mine Hunter replay</source>
        <translation>Mine Hunterのリプレイ</translation>
    </message>
    <message>
        <source>EVF, for replay viewers</source>
        <translation>EVF（リプレイビューアー用）</translation>
    </message>
    <message>
        <source>RAWVF, as text</source>
        <translation>RAWVF（テキスト）</translation>
    </message>
    <message>
        <source>The board alone</source>
        <translation>盤面のみ</translation>
    </message>
    <message>
        <source>Save Replay or Board</source>
        <translation>リプレイ・盤面を保存</translation>
    </message>
    <message numerus="yes">
        <source>This is the first of %n board(s).</source>
        <translation>
            <numerusform>%n面あるうちの最初の盤面です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved “{file}”.</source>
        <translation>「{file}」を保存しました。</translation>
    </message>
</context>
<context>
    <name>FileWriter</name>
    <message>
        <source>Stopped. Nothing was changed.</source>
        <translation>中止しました。何も変更されていません。</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>That is not the name of a file.</source>
        <translation>ファイル名ではありません。</translation>
    </message>
    <message>
        <source>It is not a regular file.</source>
        <translation>通常のファイルではありません。</translation>
    </message>
    <message>
        <source>“{file}” cannot be written. {cause}</source>
        <translation>「{file}」に書き込めません。{cause}</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>ディスクに空きがありません。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>そのファイルまたはフォルダーは存在しません。</translation>
    </message>
    <message>
        <source>The file or its folder is read-only.</source>
        <translation>ファイルまたはそのフォルダーが読み取り専用です。</translation>
    </message>
    <message>
        <source>It is in use: another program has it open.</source>
        <translation>ほかのプログラムが開いていて、使用中です。</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>これはフォルダーです。</translation>
    </message>
    <message>
        <source>It is in use: another program has locked it.</source>
        <translation>ほかのプログラムがロックしていて、使用中です。</translation>
    </message>
    <message>
        <source>Its disk cannot lock files.</source>
        <translation>このディスクではファイルをロックできません。</translation>
    </message>
    <message>
        <source>{reason}.</source>
        <comment>the system&apos;s words for an error</comment>
        <translation>{reason}。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>内容が空です。</translation>
    </message>
    <message>
        <source>It is over the limit of {size} MB.</source>
        <translation>上限の{size} MBを超えています。</translation>
    </message>
    <message>
        <source>It is not a replay ({replays}) or a board (.mbf, .abf, .board, hex, a link, or rows of * and .).</source>
        <translation>リプレイ（{replays}）でも、盤面（.mbf、.abf、.board、16進数、リンク、「*」と「.」の並び）でもありません。</translation>
    </message>
    <message>
        <source>A position is rows of dots, F and numbers. A board is a challenge&apos;s line, rows of * with dots or numbers, .board text, a PTTACG link, or an .mbf file in hex.</source>
        <translation>局面は、ドット、F、数字を並べた行です。盤面は、「友達と勝負する」の1行、「*」とドットや数字を並べた行、.boardのテキスト、PTTACGリンク、16進数にした.mbfファイルのどれかです。</translation>
    </message>
    <message>
        <source>The formats that can be written are {formats}.</source>
        <translation>保存できる形式は{formats}です。</translation>
    </message>
    <message>
        <source>A board has no moves, so it can be written only as .mbf.</source>
        <translation>盤面には手順がないため、.mbfでのみ保存できます。</translation>
    </message>
    <message>
        <source>It could not have been opened again. {cause}</source>
        <translation>保存しても開き直せない内容でした。{cause}</translation>
    </message>
    <message>
        <source>“{file}” cannot be opened. {cause}</source>
        <translation>「{file}」を開けません。{cause}</translation>
    </message>
    <message>
        <source>The pasted text cannot be opened. {cause}</source>
        <translation>貼り付けたテキストを開けません。{cause}</translation>
    </message>
    <message>
        <source>“{file}” was not written. {cause}</source>
        <translation>「{file}」は保存されませんでした。{cause}</translation>
    </message>
    <message>
        <source>It is a {program} replay ({extension}), a format that is not read yet.</source>
        <translation>{program}のリプレイ（{extension}）です。この形式にはまだ対応していません。</translation>
    </message>
    <message>
        <source>It has no [real] section, so it does not say where the mines are.</source>
        <translation>[real]セクションがないため、地雷の位置がわかりません。</translation>
    </message>
    <message>
        <source>It stops at the game’s first ending, since that format cannot hold Undo.</source>
        <translation>この形式は「元に戻す」を記録できないため、内容は最初の決着までです。</translation>
    </message>
    <message>
        <source>Its question marks are left out.</source>
        <translation>？マークは省かれます。</translation>
    </message>
    <message>
        <source>Each flag that a number placed is written as a click of its own.</source>
        <translation>まとめ開けで立てた旗は、1本ずつ別のクリックとして書き出されます。</translation>
    </message>
    <message>
        <source>That format cannot hold a move that Undo took back, but .mhreplay can.</source>
        <translation>この形式は、元に戻した手を記録できません。.mhreplayなら記録できます。</translation>
    </message>
    <message>
        <source>No square was opened, so there is no game to write.</source>
        <translation>マスを1つも開けていないため、保存するゲームがありません。</translation>
    </message>
    <message>
        <source>That format cannot hold a game of over ten days, but .mhreplay can.</source>
        <translation>この形式は、10日を超えるゲームを記録できません。.mhreplayなら記録できます。</translation>
    </message>
    <message>
        <source>Line {line} is not a whole board in JSON.</source>
        <translation>{line}行目は、JSONの盤面として不完全です。</translation>
    </message>
    <message>
        <source>“{word}”, after byte {number}, is not a pair of hex digits.</source>
        <translation>{number}バイト目の後の「{word}」は、2桁の16進数ではありません。</translation>
    </message>
    <message numerus="yes">
        <source>It is cut off, or is no board: it lists {listed} of %n mine(s).</source>
        <translation>
            <numerusform>途中で切れているか、盤面ではありません。地雷%n個のうち{listed}個しか記載されていません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It goes on after its %n mine(s), so it is no board.</source>
        <translation>
            <numerusform>地雷%n個の後にもデータが続いているため、盤面ではありません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its game was never started, so it has no board.</source>
        <translation>開始されていないゲームのため、盤面がありません。</translation>
    </message>
    <message>
        <source>It is damaged: its moves go back in time.</source>
        <translation>破損しています。手の時刻が逆戻りしています。</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} squares taken back by Undo.</source>
        <translation>元に戻したマスの数が、上限の{limit}を超えています。</translation>
    </message>
    <message>
        <source>It was played in the mode “{mode}”, whose rules are not this game’s.</source>
        <translation>このゲームとはルールの異なる「{mode}」モードでプレイされています。</translation>
    </message>
    <message>
        <source>Its clicks do not lead to the result that it records.</source>
        <translation>クリックを再現しても、記録された結果になりません。</translation>
    </message>
    <message>
        <source>It is too long for a board, which has up to {limit} squares a side.</source>
        <translation>盤面としては長すぎます。盤面は1辺{limit}マスまでです。</translation>
    </message>
    <message>
        <source>Its board is {rows}×{columns}; boards go from 1 to {limit} squares a side.</source>
        <translation>盤面が{rows}×{columns}です。使えるのは1辺が1〜{limit}マスの盤面です。</translation>
    </message>
    <message>
        <source>It gives its number of rows as {stated}, but it has {found}.</source>
        <translation>行数は{stated}と記載されていますが、実際は{found}です。</translation>
    </message>
    <message>
        <source>It gives its number of columns as {stated}, but it has {found}.</source>
        <translation>列数は{stated}と記載されていますが、実際は{found}です。</translation>
    </message>
    <message>
        <source>It gives its number of mines as {stated}, but it has {found}.</source>
        <translation>地雷数は{stated}と記載されていますが、実際は{found}です。</translation>
    </message>
    <message>
        <source>Its mine at row {row}, column {column} (from 0) is off the board.</source>
        <translation>{row}行{column}列（0から数えます）の地雷が盤面の外にあります。</translation>
    </message>
    <message>
        <source>It has two mines at row {row}, column {column} (from 0).</source>
        <translation>{row}行{column}列（0から数えます）に地雷が2個あります。</translation>
    </message>
    <message>
        <source>A board needs at least one mine and one safe square.</source>
        <translation>盤面には、地雷と安全なマスが少なくとも1つずつ必要です。</translation>
    </message>
    <message>
        <source>Line {line} has {symbol} at character {character}, but a square is 0-8 or - if open, or . F or ? if covered.</source>
        <translation>{line}行目の{character}文字目が{symbol}です。開いたマスは0〜8か「-」、閉じたマスは「.」「F」「?」で表します。</translation>
    </message>
    <message>
        <source>Line {line} should give the mines as a whole number, as in “Mines: 40”.</source>
        <translation>{line}行目には、「Mines: 40」のように地雷数を整数で書いてください。</translation>
    </message>
    <message>
        <source>Line {line} should list cut edges from: top, bottom, left, right.</source>
        <translation>{line}行目には、切れ目をtop、bottom、left、rightから選んで書いてください。</translation>
    </message>
    <message>
        <source>Line {line} should list flags by row and column from 0, as in “Supposed: 2,3”.</source>
        <translation>{line}行目には、「Supposed: 2,3」のように旗の行と列（0から数えます）を書いてください。</translation>
    </message>
    <message>
        <source>It is not text in UTF-8 or UTF-16.</source>
        <translation>UTF-8またはUTF-16のテキストではありません。</translation>
    </message>
    <message numerus="yes">
        <source>Line {line} has %n square(s), but the first row has {width}.</source>
        <translation>
            <numerusform>{line}行目は%nマスですが、最初の行は{width}マスです。</numerusform>
        </translation>
    </message>
    <message>
        <source>The link’s size, “b={size}”, is not 1, 2, 3, or a width and a height.</source>
        <translation>リンクのサイズ「b={size}」が、1、2、3、幅と高さの指定のどれでもありません。</translation>
    </message>
    <message>
        <source>The link’s mines, after “m=”, should be {count} of the characters 0 to 9 and a to v.</source>
        <translation>リンクの「m=」に続く地雷データは、0〜9とa〜vからなる{count}文字である必要があります。</translation>
    </message>
    <message>
        <source>The board’s code was cut short: after “m=” it has {found} characters of {count}.</source>
        <translation>盤面のコードが途中で切れています。「m=」の後が、{count}文字のうち{found}文字しかありません。</translation>
    </message>
    <message>
        <source>It has no board, which is rows of 0 and *.</source>
        <translation>盤面（「0」と「*」を並べた行）がありません。</translation>
    </message>
    <message>
        <source>Its “{key}” is not a whole number.</source>
        <translation>「{key}」が整数ではありません。</translation>
    </message>
    <message>
        <source>It is cut off before its end.</source>
        <translation>途中で切れています。</translation>
    </message>
    <message>
        <source>It is damaged at line {line}.</source>
        <translation>{line}行目が破損しています。</translation>
    </message>
    <message>
        <source>It is a replay, not a game in progress.</source>
        <translation>プレイ中のゲームではなく、リプレイです。</translation>
    </message>
    <message>
        <source>It is from a newer version of Mine Hunter.</source>
        <translation>より新しいバージョンのMine Hunterで作られています。</translation>
    </message>
    <message>
        <source>Its first line is not that of a Mine Hunter game.</source>
        <translation>1行目がMine Hunterのゲームの形式ではありません。</translation>
    </message>
    <message>
        <source>It opens squares but holds no mines.</source>
        <translation>マスを開けた記録はありますが、地雷がありません。</translation>
    </message>
    <message>
        <source>It is damaged, or is not in the {format} format.</source>
        <translation>破損しているか、{format}形式ではありません。</translation>
    </message>
    <message>
        <source>It is in version {version} of the {format} format, which is not read yet.</source>
        <translation>{format}形式のバージョン{version}には、まだ対応していません。</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} moves.</source>
        <translation>手数が上限の{limit}を超えています。</translation>
    </message>
    <message>
        <source>It is over the limit of {limit} events.</source>
        <translation>イベント数が上限の{limit}を超えています。</translation>
    </message>
    <message>
        <source>Square {place} of line {line} shows {said}, but its mines make it {number}.</source>
        <translation>{line}行目の{place}マス目は{said}ですが、地雷の配置では{number}になります。</translation>
    </message>
    <message numerus="yes">
        <source>The heading at line {line} is for %n row(s), not {rows}.</source>
        <translation>
            <numerusform>{line}行目の見出しは%n行の盤面用で、{rows}行用ではありません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Line {line} has {symbol}, but a square is * for a mine, or else . or its number.</source>
        <translation>{line}行目に{symbol}があります。地雷は「*」、それ以外のマスは「.」か数字で表します。</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <translation>{file}：{cause}</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Pas&amp;te Board, Position or Screenshot</source>
        <translation>盤面・局面・スクリーンショットを貼り付け(&amp;T)</translation>
    </message>
    <message>
        <source>S&amp;ave Replay or Board…</source>
        <translation>リプレイ・盤面を保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Import My Replays…</source>
        <translation>自分のリプレイを取り込む(&amp;I)…</translation>
    </message>
</context>
<context>
    <name>FirstSteps</name>
    <message>
        <source>Open every square that has no mine</source>
        <translation>地雷のないマスをすべて開けましょう</translation>
    </message>
    <message>
        <source>A number counts mines</source>
        <translation>数字は地雷の数です</translation>
    </message>
    <message>
        <source>A square touches up to eight others, corners included. The circled 1 says that exactly one of its eight is a mine. A blank touches none, so its neighbours opened by themselves.</source>
        <translation>マスは斜めも含めて最大8マスと接します。丸で囲んだ1は、周囲8マスに地雷が1個だけあるという意味です。空白のマスの周囲は、地雷がないので自動で開きました。</translation>
    </message>
    <message>
        <source>Find a mine</source>
        <translation>地雷を見つけましょう</translation>
    </message>
    <message>
        <source>Find a safe square</source>
        <translation>安全なマスを見つけましょう</translation>
    </message>
    <message>
        <source>This 1 touches your flag, so it has its one mine. Its other covered square is safe.</source>
        <translation>この1は旗に接しているので、周囲の地雷はもう見つかっています。もう1つの閉じたマスは安全です。</translation>
    </message>
    <message>
        <source>Find two mines</source>
        <translation>地雷を2個見つけましょう</translation>
    </message>
    <message>
        <source>The circled 2 touches only two covered squares, so flag both. Unmarked, above the board, counts the mines that have no flag yet.</source>
        <translation>丸で囲んだ2に接する閉じたマスは2つだけです。両方に旗を立てましょう。上の「残り地雷」は、旗を立てると減ります。</translation>
    </message>
    <message>
        <source>Examine a number</source>
        <translation>まとめ開けを使いましょう</translation>
    </message>
    <message>
        <source>This 2 has both its flags, so its other squares are safe. Opening them at once is called Examine.</source>
        <translation>この2には旗が2本そろったので、周囲のほかのマスは安全です。これを一度に開ける操作が「まとめ開け」です。</translation>
    </message>
    <message>
        <source>Finish the board</source>
        <translation>最後まで解きましょう</translation>
    </message>
    <message>
        <source>Go on in the same way: flag what must be a mine, and open what must be safe. If you are stuck, choose Hint.</source>
        <translation>同じように、地雷とわかったマスには旗を立て、安全とわかったマスを開けていきます。困ったら「ヒント」を選んでください。</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>クリアしました</translation>
    </message>
    <message>
        <source>Only one square around the circled 1 is still covered, so that must be its mine. Put a flag on it, as a reminder. Flagging it again takes the flag off.</source>
        <translation>丸で囲んだ1の周囲で、閉じたマスは1つだけなので、そこが地雷です。目印に旗を立てましょう。同じ操作をもう一度すると、旗は外れます。</translation>
    </message>
    <message>
        <source>That is the whole game. Now and then nothing is certain, and you must guess. Play a real game now, or go on to the next lesson.</source>
        <translation>ルールはこれだけです。ときには何も確定せず、運任せになることもあります。実際のゲームで遊ぶか、次のレッスンに進みましょう。</translation>
    </message>
    <message>
        <source>Seven mines are hidden on this board. Begin at the start sign: that square is safe.</source>
        <translation>この盤面には地雷が7個隠れています。スタート印のマスは安全なので、そこから始めましょう。</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>はじめの一歩</translation>
    </message>
    <message>
        <source>First Steps · {step} of {steps}</source>
        <translation>はじめの一歩 · {step}/{steps}</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Not that square yet</source>
        <translation>そのマスはまだです</translation>
    </message>
    <message>
        <source>That is a mine: opening it would lose a game</source>
        <translation>そこは地雷です。本番で開けると失敗です</translation>
    </message>
    <message>
        <source>That square has no mine, so it needs no flag</source>
        <translation>そこに地雷はないので、旗は不要です</translation>
    </message>
    <message>
        <source>This time, Examine the 2 instead</source>
        <translation>今回は2で「まとめ開け」をしましょう</translation>
    </message>
</context>
<context>
    <name>FlagMode</name>
    <message>
        <source>Flag mode is on: a click or a tap flags, and a long press opens.</source>
        <translation>旗モードはオンです。クリックやタップで旗を立て、長押しで開けます。</translation>
    </message>
    <message>
        <source>Flag mode is off.</source>
        <translation>旗モードはオフです。</translation>
    </message>
    <message>
        <source>Fla&amp;g Mode</source>
        <translation>旗モード(&amp;G)</translation>
    </message>
</context>
<context>
    <name>Foreground</name>
    <message>
        <source>Opening…</source>
        <translation>開いています…</translation>
    </message>
</context>
<context>
    <name>GameKeeper</name>
    <message>
        <source>{reason} You can play on, but your games may not be kept.</source>
        <translation>{reason}プレイは続けられますが、ゲームが保存されないことがあります。</translation>
    </message>
</context>
<context>
    <name>GameList</name>
    <message>
        <source>Won</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>放棄</translation>
    </message>
    <message>
        <source>{solved} of {all}</source>
        <translation>{solved} / {all}</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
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
        <translation>効率</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム一覧</translation>
    </message>
    <message>
        <source>Enter opens the replay. Space sorts by the current column.</source>
        <translation>Enterキーでリプレイを開きます。スペースキーで現在の列を基準に並べ替えます。</translation>
    </message>
</context>
<context>
    <name>GameStatus</name>
    <message>
        <source>Tap the board to continue.</source>
        <translation>盤面をタップすると再開します。</translation>
    </message>
    <message>
        <source>Dealing a board that needs no guess…</source>
        <translation>運ゲーなしの盤面を作成中…</translation>
    </message>
    <message>
        <source>Choose Continue, or press {key}.</source>
        <translation>「再開」を選ぶか、{key}キーを押してください。</translation>
    </message>
    <message>
        <source>Click the board or press {key} to continue.</source>
        <translation>盤面をクリックするか、{key}キーで再開します。</translation>
    </message>
    <message>
        <source>Press {key} to continue.</source>
        <translation>{key}キーで再開します。</translation>
    </message>
    <message>
        <source>Statistics counts your win before the Undo.</source>
        <translation>統計には、元に戻す前のクリアが残ります。</translation>
    </message>
    <message>
        <source>Statistics still counts it as a loss.</source>
        <translation>統計には、失敗のまま残ります。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Cleared with Undo in {time}</source>
        <translation>「元に戻す」を使って{time}で完了</translation>
    </message>
    <message>
        <source>You won in {time}</source>
        <translation>{time}でクリアしました</translation>
    </message>
    <message>
        <source>Your first click opens the square with the start sign, which is safe.</source>
        <translation>最初のクリックで、安全なスタート印のマスが開きます。</translation>
    </message>
    <message>
        <source>Your other game is kept. {key} goes back to it.</source>
        <translation>もう一方のゲームは残っています。{key}キーで戻れます。</translation>
    </message>
    <message>
        <source>This board&apos;s mines are fixed, so even the first square may be one.</source>
        <translation>地雷の位置が決まっている盤面なので、最初のマスも地雷かもしれません。</translation>
    </message>
    <message>
        <source>The daily board is kept as you left it.</source>
        <translation>デイリー盤面は中断したまま残っています。</translation>
    </message>
    <message>
        <source>Until you open a square, Undo ({keys}) goes back to it and rescues your unfinished game ({level}).</source>
        <comment>it is the daily board</comment>
        <translation>マスを開けるまでは、「元に戻す」（{keys}）でそこへ戻れ、途中のゲーム（{level}）も残ります。</translation>
    </message>
    <message>
        <source>Until you open a square, Undo ({keys}) brings back your unfinished game ({level}).</source>
        <translation>マスを開けるまでは、「元に戻す」（{keys}）で途中のゲーム（{level}）に戻れます。</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>地雷を踏みました</translation>
    </message>
</context>
<context>
    <name>Habit</name>
    <message>
        <source>Guessing</source>
        <translation>運任せ</translation>
    </message>
    <message>
        <source>Finding the next move</source>
        <translation>次の手探し</translation>
    </message>
    <message>
        <source>Wasted clicks</source>
        <translation>無駄なクリック</translation>
    </message>
    <message>
        <source>Take a true 50/50 at once. Otherwise guess only when nothing is safe, and keep the risk low.</source>
        <translation>完全な二択はすぐに開けます。それ以外の運任せは安全なマスがないときだけにして、危険度の低いマスを選びましょう。</translation>
    </message>
    <message>
        <source>Examine (chord) a number only when it has all its flags, and something to open.</source>
        <translation>まとめ開け（両クリック）は、旗がそろっていて、開けるマスが残っている数字だけにしましょう。</translation>
    </message>
    <message>
        <source>Run your eye along the edge of the covered squares, for a number that has all its flags.</source>
        <translation>閉じたマスの縁を目で追って、旗がそろった数字を探しましょう。</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>&amp;How to Play</source>
        <translation>遊び方(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Mine Hunter</source>
        <translation>Mine Hunterについて(&amp;A)</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>動作</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Nothing is open yet. A corner is a good start: it has the fewest neighbours to work out.</source>
        <translation>まだ何も開いていません。周囲のマスが最も少ない角から始めるのがおすすめです。</translation>
    </message>
    <message>
        <source>This is a 50/50, so you may as well take it now, at square A.</source>
        <translation>ここは二択なので、今のうちにマスAを開けてもかまいません。</translation>
    </message>
    <message>
        <source>A guess is unavoidable here, so you may as well take it now, at square A (risk: {risk}).</source>
        <translation>ここは運任せを避けられないので、今のうちにマスA（危険度{risk}）を開けてもかまいません。</translation>
    </message>
    <message>
        <source>Nothing is left to find: every safe square is open.</source>
        <translation>安全なマスはすべて開いていて、もう探すものはありません。</translation>
    </message>
    <message>
        <source>No square is certainly safe, and this flag is unproven. Its square is the best guess, with a risk of {risk}.</source>
        <translation>確実に安全なマスはなく、この旗も未確定です。運任せならこの旗のマスが最善で、危険度は{risk}です。</translation>
    </message>
    <message>
        <source>No square is certainly safe. This is the best guess: its risk of a mine is {risk}.</source>
        <translation>確実に安全なマスはありません。運任せならここが最善で、地雷の確率は{risk}です。</translation>
    </message>
    <message>
        <source>No square is certainly safe. This is the best guess: its risk is {risk}, and the safest square ({lowest}) is likely to tell you less.</source>
        <translation>確実に安全なマスはありません。運任せならここが最善で、危険度は{risk}です。最も安全なマス（{lowest}）は、得られる手がかりが少なそうです。</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>&amp;Hint</source>
        <translation>ヒント(&amp;H)</translation>
    </message>
    <message>
        <source>Odds of &amp;a Mine</source>
        <translation>地雷の確率(&amp;A)</translation>
    </message>
    <message>
        <source>Go back in a proof</source>
        <translation>説明を1ステップ戻る</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>The history “{path}” is from a newer version of Mine Hunter, and was left alone.</source>
        <translation>履歴「{path}」は、より新しいバージョンのMine Hunterのものなので、変更していません。</translation>
    </message>
    <message>
        <source>The history was damaged, so a new one was begun. The old one is now “{path}”.</source>
        <translation>履歴が破損していたため、新しく作成しました。元の履歴は「{path}」にあります。</translation>
    </message>
    <message>
        <source>The history “{path}” is damaged.</source>
        <translation>履歴「{path}」は破損しています。</translation>
    </message>
    <message>
        <source>The history “{path}” cannot be upgraded, and was left alone. {cause}</source>
        <translation>履歴「{path}」を新しい形式にできないため、変更していません。{cause}</translation>
    </message>
    <message>
        <source>The history “{path}” cannot be used. {cause}</source>
        <translation>履歴「{path}」を使用できません。{cause}</translation>
    </message>
    <message>
        <source>The history&apos;s copy of this game is damaged.</source>
        <translation>履歴にあるこのゲームのデータは破損しています。</translation>
    </message>
</context>
<context>
    <name>HistoryCommands</name>
    <message>
        <source>The export failed. {cause}</source>
        <translation>書き出しに失敗しました。{cause}</translation>
    </message>
    <message>
        <source>Nothing was cleared. {cause}</source>
        <translation>何も消去されていません。{cause}</translation>
    </message>
    <message>
        <source>Export History</source>
        <translation>履歴を書き出す</translation>
    </message>
    <message>
        <source>Spreadsheet tables</source>
        <translation>表計算用の表</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s) to “{file}”.</source>
        <translation>
            <numerusform>%n件のゲームを「{file}」に書き出しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>書き出し中…</translation>
    </message>
    <message>
        <source>Clear History</source>
        <translation>履歴を消去</translation>
    </message>
    <message>
        <source>Clear the history of every level?</source>
        <translation>すべての難易度の履歴を消去しますか？</translation>
    </message>
    <message>
        <source>Its statistics and replays will be gone for good. Best Times stay.</source>
        <translation>統計とリプレイは完全に消去されます。ベストタイムは残ります。</translation>
    </message>
    <message>
        <source>C&amp;lear History</source>
        <translation>履歴を消去(&amp;L)</translation>
    </message>
    <message>
        <source>The history was cleared.</source>
        <translation>履歴を消去しました。</translation>
    </message>
    <message>
        <source>Clearing…</source>
        <translation>消去中…</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>There are over {limit} replays here. Import a folder of them at a time.</source>
        <translation>リプレイが{limit}件を超えています。フォルダーごとに分けて取り込んでください。</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>（名前なし）</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n replay(s) by other players.</source>
        <translation>
            <numerusform>ほかのプレイヤーのリプレイ%n件をスキップしました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n file(s) of other kinds.</source>
        <translation>
            <numerusform>種類の異なるファイル%n件をスキップしました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n file(s) that could not be read:</source>
        <translation>
            <numerusform>読み込めなかったファイル%n件をスキップしました：</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n duplicate game(s).</source>
        <translation>
            <numerusform>重複する%nゲームをスキップしました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{done} of %n file(s)</source>
        <translation>
            <numerusform>ファイル%n件中{done}件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} — %n replay(s)</source>
        <translation>
            <numerusform>{name} — リプレイ%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Import %n Replay(s)</source>
        <translation>
            <numerusform>リプレイ%n件を取り込む</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n game(s)</source>
        <translation>
            <numerusform>%n件のゲームを取り込みました</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <comment>files</comment>
        <translation>
            <numerusform>ほか%n件。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import My Replays</source>
        <translation>自分のリプレイを取り込む</translation>
    </message>
    <message>
        <source>Files that could not be read</source>
        <translation>読み込めなかったファイル</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Looking for replays…</source>
        <translation>リプレイを検索中…</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>履歴を読み込み中…</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>すべて選択</translation>
    </message>
    <message>
        <source>Only replays under the ticked names come in. They count in Statistics, and never in Best Times.</source>
        <translation>チェックした名前のリプレイだけを取り込みます。統計には含まれますが、ベストタイムには入りません。</translation>
    </message>
    <message>
        <source>Which of these names are yours?</source>
        <translation>あなたの名前はどれですか？</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>取り込む</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>取り込み中…</translation>
    </message>
    <message>
        <source>It was stopped before the end. Importing again adds only the rest.</source>
        <translation>途中で中止しました。もう一度取り込むと、残りだけが追加されます。</translation>
    </message>
    <message>
        <source>No replays were found</source>
        <translation>リプレイが見つかりませんでした</translation>
    </message>
    <message>
        <source>They are files that end in {kinds}.</source>
        <translation>対象は、名前の末尾が{kinds}のファイルです。</translation>
    </message>
</context>
<context>
    <name>KeyDialog</name>
    <message>
        <source>Press the new key for “{command}”.</source>
        <translation>「{command}」の新しいキーを押してください。</translation>
    </message>
    <message>
        <source>You can hold other keys with it, such as Shift.</source>
        <translation>Shiftなどのキーと組み合わせることもできます。</translation>
    </message>
    <message>
        <source>Use It Here</source>
        <translation>こちらに割り当てる</translation>
    </message>
    <message>
        <source>{key} is already the key for “{command}”.</source>
        <translation>{key}はすでに「{command}」のキーです。</translation>
    </message>
    <message>
        <source>If you use it here, that command loses it.</source>
        <translation>割り当てると、元のコマンドでは使えなくなります。</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>The settings give {key} to both “{first}” and “{second}”. Only the first has it.</source>
        <translation>設定で、{key}が「{first}」と「{second}」の両方に割り当てられています。前者だけが有効です。</translation>
    </message>
    <message>
        <source>Tab is kept for moving between buttons.</source>
        <translation>Tabキーはボタン間の移動専用です。</translation>
    </message>
    <message>
        <source>Alt with a letter is kept for the menus.</source>
        <translation>Altと文字キーの組み合わせはメニュー専用です。</translation>
    </message>
    <message>
        <source>That key cannot be used.</source>
        <translation>そのキーは使えません。</translation>
    </message>
</context>
<context>
    <name>KeysSection</name>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translation>コマンドとそのキー</translation>
    </message>
    <message>
        <source>&amp;Find:</source>
        <translation>検索(&amp;F):</translation>
    </message>
    <message>
        <source>Restore &amp;Defaults</source>
        <translation>既定に戻す(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Change Key…</source>
        <translation>変更(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Add Key…</source>
        <translation>追加(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;No Key</source>
        <translation>解除(&amp;N)</translation>
    </message>
    <message>
        <source>“{command}” now has no key.</source>
        <translation>「{command}」のキーがなくなりました。</translation>
    </message>
    <message>
        <source>Every key is back at its default.</source>
        <translation>すべてのキーを既定に戻しました。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
</context>
<context>
    <name>LadderPage</name>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Start the &amp;Drill</source>
        <translation>ドリル開始(&amp;D)</translation>
    </message>
    <message>
        <source>Practice &amp;Board</source>
        <translation>練習盤面(&amp;B)</translation>
    </message>
    <message>
        <source>A whole board that needs this technique, and no guess.</source>
        <translation>このテクニックを使う、運ゲーなしの盤面をまるごとプレイします。</translation>
    </message>
    <message>
        <source>&amp;Take the Lesson</source>
        <translation>レッスンへ(&amp;T)</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>The language changes when you next start Mine Hunter.</source>
        <translation>言語は、次にMine Hunterを起動したときに切り替わります。</translation>
    </message>
    <message>
        <source>English</source>
        <comment>the name of your language, in itself, for the list in Preferences</comment>
        <translation>日本語</translation>
    </message>
</context>
<context>
    <name>LanguageChoice</name>
    <message>
        <source>Follow the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>言語(&amp;L):</translation>
    </message>
</context>
<context>
    <name>Learn</name>
    <message>
        <source>&amp;First Steps</source>
        <translation>はじめの一歩(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Lessons…</source>
        <translation>レッスン(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;My Mistakes</source>
        <translation>ミスの復習(&amp;M)</translation>
    </message>
    <message>
        <source>Go on in a lesson, or skip a puzzle</source>
        <translation>レッスンを進める、問題をスキップ</translation>
    </message>
    <message>
        <source>Another Board</source>
        <translation>別の盤面</translation>
    </message>
    <message>
        <source>Practise This</source>
        <translation>この局面を練習</translation>
    </message>
    <message>
        <source>Take the Lesson</source>
        <translation>レッスンへ</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
</context>
<context>
    <name>LessonBar</name>
    <message>
        <source>Next Lesson</source>
        <translation>次のレッスン</translation>
    </message>
    <message>
        <source>Close Lesson</source>
        <translation>レッスンを閉じる</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>a step</comment>
        <translation>戻る</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Next</source>
        <comment>marks the lesson to take next</comment>
        <translation>次はこれ</translation>
    </message>
    <message>
        <source>{title}, learned</source>
        <translation>{title}、習得済み</translation>
    </message>
    <message numerus="yes">
        <source>{title}, next, {done} of %n puzzle(s)</source>
        <translation>
            <numerusform>{title}、次のレッスン、%n問中{done}問</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{title}, {done} of %n puzzle(s)</source>
        <translation>
            <numerusform>{title}、%n問中{done}問</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{learned} of %n lesson(s) learned</source>
        <translation>
            <numerusform>%nレッスン中{learned}レッスンを習得</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A lesson is learned after %n puzzle(s) with no mistake or hint.</source>
        <translation>
            <numerusform>ミスもヒントもなしで%n問解くと、レッスン習得です。</numerusform>
        </translation>
    </message>
    <message>
        <source>You have learned every lesson. Practise any of them again.</source>
        <translation>全レッスンを習得しました。どれでも復習できます。</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>{text} is not a level: use easy, beginner, intermediate, medium, expert, hard, or ROWSxCOLUMNS/MINES with 2-36 rows, 10-54 columns and from 1 mine to 75% of the squares</source>
        <translation>{text} は難易度として使えません。easy、beginner、intermediate、medium、expert、hard、または ROWSxCOLUMNS/MINES（2〜36行、10〜54列、地雷は1個から全マスの75%まで）を指定してください</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>イージー</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>初級</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>中級</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>上級</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>カスタム</translation>
    </message>
    <message numerus="yes">
        <source>{rows} × {columns}, %n mine(s)</source>
        <translation>
            <numerusform>{rows} × {columns}、地雷%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>{level}, no-guess</source>
        <translation>{level}・運ゲーなし</translation>
    </message>
</context>
<context>
    <name>LevelList</name>
    <message>
        <source>Your own size and number of mines</source>
        <translation>サイズと地雷数を自由に設定</translation>
    </message>
    <message>
        <source>Logic alone always wins</source>
        <translation>必ず論理だけで解けます</translation>
    </message>
</context>
<context>
    <name>LevelPicker</name>
    <message>
        <source>The gentlest, with few mines</source>
        <translation>地雷が少なく、いちばん簡単</translation>
    </message>
    <message>
        <source>Longer, and patterns matter</source>
        <translation>やや長く、パターンが決め手</translation>
    </message>
    <message>
        <source>Crowded, and often needs a guess</source>
        <translation>地雷が多く、運任せもしばしば</translation>
    </message>
    <message>
        <source>Small and quick</source>
        <translation>小さくて手軽</translation>
    </message>
    <message>
        <source>{name} {size}. {note}.</source>
        <comment>a level, its size and how hard it is</comment>
        <translation>{name}、{size}。{note}。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>難易度</translation>
    </message>
</context>
<context>
    <name>LevelTable</name>
    <message>
        <source>Details ›</source>
        <translation>詳細 ›</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>クリア数</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>クリア率</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>ベストタイム</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>失敗数</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>難易度一覧</translation>
    </message>
    <message>
        <source>Enter opens a level&apos;s details.</source>
        <translation>Enterキーで、その難易度の詳細を開きます。</translation>
    </message>
</context>
<context>
    <name>LinePlot</name>
    <message>
        <source>Earlier {first}, lately {last}</source>
        <translation>以前{first}、最近{last}</translation>
    </message>
    <message>
        <source>On average {last}</source>
        <translation>平均{last}</translation>
    </message>
</context>
<context>
    <name>MacMenus</name>
    <message>
        <source>Minimize</source>
        <translation>しまう</translation>
    </message>
    <message>
        <source>Zoom</source>
        <comment>the window</comment>
        <translation>拡大/縮小</translation>
    </message>
    <message>
        <source>Close Window</source>
        <translation>ウインドウを閉じる</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;Pause</source>
        <translation>一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>再開(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <comment>a replay</comment>
        <translation>再生(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新規(&amp;N)</translation>
    </message>
</context>
<context>
    <name>ManualDialog</name>
    <message>
        <source>How to Play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
</context>
<context>
    <name>Marking</name>
    <message>
        <source>The squares with a dashed edge show one way to place the mines that fits every number.</source>
        <translation>破線のマスは、すべての数字に合う地雷の配置の一例です。</translation>
    </message>
    <message>
        <source>It has a mine at A, which you tried to open. So A is not certain.</source>
        <translation>この例では、開けようとしたAが地雷です。つまりAは確定しません。</translation>
    </message>
    <message>
        <source>It has no mine at A, which you tried to flag. So A is not certain.</source>
        <translation>この例では、旗を立てようとしたAに地雷がありません。つまりAは確定しません。</translation>
    </message>
    <message>
        <source>Wrong: that square is safe</source>
        <translation>不正解：そのマスは安全です</translation>
    </message>
    <message>
        <source>Wrong: that is a mine</source>
        <translation>不正解：そのマスは地雷です</translation>
    </message>
    <message>
        <source>Wrong: that square could be either</source>
        <translation>不正解：そのマスは確定できません</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;This Game</source>
        <translation>このゲーム(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Files</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>For Screen &amp;Readers</source>
        <translation>スクリーンリーダー用(&amp;R)</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>ウインドウ</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>ゲーム(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>学習(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Info</source>
        <translation>情報(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
</context>
<context>
    <name>MomentList</name>
    <message>
        <source>Moments</source>
        <translation>場面</translation>
    </message>
    <message>
        <source>Enter opens the replay there.</source>
        <translation>Enterキーで、その場面のリプレイを開きます。</translation>
    </message>
</context>
<context>
    <name>MouseSection</name>
    <message>
        <source>Mouse</source>
        <translation>マウス</translation>
    </message>
    <message>
        <source>With Shift-click</source>
        <translation>Shift+クリックで付ける</translation>
    </message>
    <message>
        <source>With right-click too</source>
        <translation>右クリックでも付ける</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>使わない</translation>
    </message>
    <message>
        <source>&amp;Examine with one click</source>
        <translation>クリック1回でまとめ開けする(&amp;E)</translation>
    </message>
    <message>
        <source>Let Examine &amp;flag squares that must all be mines</source>
        <translation>周囲がすべて地雷なら、まとめ開けで旗を立てる(&amp;F)</translation>
    </message>
    <message>
        <source>Examine, or a chord, opens the squares around a number that has all its flags. A double-click or both buttons always do it.</source>
        <translation>まとめ開け（両クリック）は、旗がそろった数字の周囲を開けます。ダブルクリックと左右同時押しは常に使えます。</translation>
    </message>
    <message>
        <source>&amp;Question marks:</source>
        <translation>？マーク(&amp;Q):</translation>
    </message>
</context>
<context>
    <name>MyMistakes</name>
    <message>
        <source>My Mistakes</source>
        <translation>ミスの復習</translation>
    </message>
    <message>
        <source>Looking for a mistake…</source>
        <translation>ミスを検索中…</translation>
    </message>
    <message>
        <source>Nothing to practise</source>
        <translation>復習する局面はありません</translation>
    </message>
    <message>
        <source>You lost here on {day}</source>
        <translation>{day}に失敗した局面</translation>
    </message>
    <message>
        <source>You took a needless risk here on {day}</source>
        <translation>{day}に不要なリスクを取った局面</translation>
    </message>
    <message>
        <source>Games reviewed: {done} of {games}.</source>
        <translation>{games}ゲーム中{done}ゲームを確認しました。</translation>
    </message>
    <message>
        <source>When you lose a game that logic could have saved, or take a needless risk, that position comes back here as a puzzle.</source>
        <translation>論理で避けられた失敗や、不要なリスクを取った局面が、ここに問題として登場します。</translation>
    </message>
    <message numerus="yes">
        <source>It will come back in %n day(s), to see that it stuck.</source>
        <translation>
            <numerusform>身に付いたか確かめるため、%n日後にまた出題します。</numerusform>
        </translation>
    </message>
    <message>
        <source>That one will not come back.</source>
        <translation>この問題はもう出題されません。</translation>
    </message>
    <message>
        <source>It will come back until you solve it without a mistake or a hint.</source>
        <translation>ミスもヒントもなしで解けるまで、また出題されます。</translation>
    </message>
</context>
<context>
    <name>NameEditor</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
</context>
<context>
    <name>NextStep</name>
    <message>
        <source>The lesson “{skill}” would have helped there.</source>
        <translation>今の局面には、レッスン「{skill}」が役立ちます。</translation>
    </message>
    <message>
        <source>“{skill}” has caught you out again.</source>
        <translation>また「{skill}」でミスしました。</translation>
    </message>
    <message>
        <source>Time to refresh “{skill}”: one minute.</source>
        <translation>「{skill}」を1分で復習しましょう。</translation>
    </message>
    <message>
        <source>Your next lesson is “{skill}”.</source>
        <translation>次のレッスンは「{skill}」です。</translation>
    </message>
    <message>
        <source>Play It</source>
        <comment>a board or a level</comment>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>New to Minesweeper?</source>
        <translation>マインスイーパーは初めて？</translation>
    </message>
    <message>
        <source>Learn to Play in Two Minutes</source>
        <translation>2分でわかる遊び方</translation>
    </message>
    <message>
        <source>Try that spot again, as a puzzle.</source>
        <translation>今の局面を問題として解きましょう。</translation>
    </message>
    <message>
        <source>Start the Drill</source>
        <translation>ドリル開始</translation>
    </message>
    <message numerus="yes">
        <source>Today&apos;s daily board is {level}. Your streak: %n day(s).</source>
        <translation>
            <numerusform>今日のデイリー盤面は{level}です。現在%n日連続です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Today&apos;s daily board is {level}, and needs no guess.</source>
        <translation>今日のデイリー盤面は{level}、運ゲーなしです。</translation>
    </message>
    <message numerus="yes">
        <source>A win on any try keeps your streak of %n day(s).</source>
        <translation>
            <numerusform>何回目の挑戦でも、クリアすれば%n日連続の記録が続きます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Time to try %n old mistake(s) again.</source>
        <translation>
            <numerusform>以前のミス%n問を復習しましょう。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won {wins} of your last %n game(s) at this level. Ready for {level}?</source>
        <comment>four or more</comment>
        <translation>
            <numerusform>直近%nゲーム中{wins}回クリアです。{level}に進みますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>This level is hard for now. {level} will teach you faster.</source>
        <translation>この難易度はまだ難しいようです。{level}のほうが早く上達します。</translation>
    </message>
    <message>
        <source>For a change: a no-guess board that needs “{skill}”.</source>
        <translation>気分転換に、「{skill}」を使う運ゲーなしの盤面をどうぞ。</translation>
    </message>
    <message>
        <source>You are getting better at “{skill}”.</source>
        <translation>「{skill}」が上達しています。</translation>
    </message>
    <message>
        <source>See Your Progress</source>
        <translation>上達状況を見る</translation>
    </message>
</context>
<context>
    <name>Odds</name>
    <message>
        <source>under 1%</source>
        <translation>1%未満</translation>
    </message>
    <message>
        <source>over 99%</source>
        <translation>99%超</translation>
    </message>
</context>
<context>
    <name>Overlay</name>
    <message>
        <source>Shows a step, and why. The game then does not rank.</source>
        <translation>次の一手と理由を示します。使うとランキング対象外になります。</translation>
    </message>
</context>
<context>
    <name>Package</name>
    <message>
        <source>Minesweeper</source>
        <comment>the kind of game, beside its name in a desktop&apos;s menu</comment>
        <translation>マインスイーパー</translation>
    </message>
    <message>
        <source>Clear a minefield by logic</source>
        <comment>a menu&apos;s tooltip and a software centre&apos;s subtitle; no full stop</comment>
        <translation>論理で地雷原を切り抜けましょう</translation>
    </message>
    <message>
        <source>minesweeper;mines;puzzle;logic;</source>
        <comment>words that find the game in a desktop&apos;s search, each followed by a semicolon; add any that players use</comment>
        <translation>minesweeper;mines;puzzle;logic;マインスイーパー;マインスイーパ;地雷;爆弾;パズル;論理;ロジック;</translation>
    </message>
    <message>
        <source>Open every square that hides no mine, going by the numbers that count the mines next to them. Mine Hunter is Minesweeper with boards that need no guess, hints that draw their proof, lessons and a daily board.</source>
        <comment>in a software centre; the name Mine Hunter is never translated</comment>
        <translation>周囲の地雷の数を示す数字を手がかりに、地雷のないマスをすべて開けましょう。Mine Hunterは、運ゲーなしの盤面、理由を図解するヒント、レッスン、日替わりの盤面を備えたマインスイーパーです。</translation>
    </message>
    <message>
        <source>It saves your game as you play, keeps best times that can be shared, and shows in a replay where the time went. You can play by mouse, touch, keyboard or screen reader.</source>
        <comment>in a software centre, the second paragraph; “it” is Mine Hunter</comment>
        <translation>プレイ中のゲームは自動で保存されます。ベストタイムは共有でき、どこで時間を使ったかはリプレイで確認できます。マウス、タッチ、キーボード、スクリーンリーダーで遊べます。</translation>
    </message>
    <message>
        <source>Mine Hunter replay</source>
        <comment>a type of file, in a file manager</comment>
        <translation>Mine Hunterのリプレイ</translation>
    </message>
    <message>
        <source>Minesweeper replay</source>
        <comment>a type of file that other programs write</comment>
        <translation>マインスイーパーのリプレイ</translation>
    </message>
    <message>
        <source>Minesweeper board</source>
        <comment>a type of file that holds where the mines are</comment>
        <translation>マインスイーパーの盤面</translation>
    </message>
    <message>
        <source>Mine Hunter needs 64-bit Windows 10 or later.</source>
        <comment>the Windows installer refuses to start</comment>
        <translation>Mine Hunterには64ビット版のWindows 10以降が必要です。</translation>
    </message>
    <message>
        <source>Close Mine Hunter first.</source>
        <comment>the installer or uninstaller, above Retry and Cancel</comment>
        <translation>先にMine Hunterを終了してください。</translation>
    </message>
    <message>
        <source>Mine Hunter is running.</source>
        <comment>why the installer or uninstaller stopped</comment>
        <translation>Mine Hunterが実行中です。</translation>
    </message>
    <message>
        <source>Mine Hunter will be removed. Your settings, best times and games will be kept.</source>
        <comment>the first page of the Windows uninstaller</comment>
        <translation>Mine Hunterを削除します。設定、ベストタイム、ゲームの記録は残ります。</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>All games</source>
        <translation>すべてのゲーム</translation>
    </message>
    <message>
        <source>No games</source>
        <translation>ゲームはありません</translation>
    </message>
    <message>
        <source>Won games</source>
        <translation>クリアしたゲーム</translation>
    </message>
    <message>
        <source>No won games</source>
        <translation>クリアしたゲームはありません</translation>
    </message>
    <message>
        <source>Lost games</source>
        <translation>失敗したゲーム</translation>
    </message>
    <message>
        <source>No lost games</source>
        <translation>失敗したゲームはありません</translation>
    </message>
    <message>
        <source>Abandoned games</source>
        <translation>放棄したゲーム</translation>
    </message>
    <message>
        <source>No abandoned games</source>
        <translation>放棄したゲームはありません</translation>
    </message>
    <message>
        <source>Best time for each 3BV</source>
        <translation>3BVごとのベストタイム</translation>
    </message>
    <message>
        <source>No unassisted wins</source>
        <translation>補助なしのクリアはありません</translation>
    </message>
    <message>
        <source>These times are of assisted wins.</source>
        <translation>補助ありでクリアしたタイムです。</translation>
    </message>
    <message numerus="yes">
        <source>Times leave out %n assisted win(s).</source>
        <translation>
            <numerusform>補助ありのクリア%n回は、タイムに含みません。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Pauses</name>
    <message>
        <source>Too complex to tell</source>
        <translation>複雑すぎて判定不能</translation>
    </message>
    <message>
        <source>Needed: “{technique}”</source>
        <translation>必要：「{technique}」</translation>
    </message>
    <message>
        <source>Missed: “{technique}”</source>
        <comment>it would have helped, but the player moved on</comment>
        <translation>見落とし：「{technique}」</translation>
    </message>
    <message>
        <source>Searching for the next move</source>
        <translation>次の手を探していた</translation>
    </message>
    <message>
        <source>Nothing was certain nearby</source>
        <translation>近くに確定するマスなし</translation>
    </message>
    <message>
        <source>The next move needed the highlighted numbers.</source>
        <translation>次の手には、印の付いた数字が必要でした。</translation>
    </message>
    <message>
        <source>The highlighted numbers, near the pointer, could have decided a square.</source>
        <translation>ポインター付近の印の付いた数字から、確定できるマスがありました。</translation>
    </message>
    <message>
        <source>Nothing hard was left near the pointer: the time went on finding a move.</source>
        <translation>ポインター付近に難所は残っておらず、手を探すのに時間を使いました。</translation>
    </message>
    <message>
        <source>Nothing was certain about the shaded squares, near the pointer.</source>
        <translation>ポインター付近の斜線部には、確定するマスがありませんでした。</translation>
    </message>
    <message>
        <source>What there was to see</source>
        <translation>盤面からわかったこと</translation>
    </message>
</context>
<context>
    <name>Picks</name>
    <message>
        <source>Nothing is certain. Open the square with the lowest risk.</source>
        <translation>確定するマスはありません。危険度が最も低いマスを開けてください。</translation>
    </message>
    <message>
        <source>Wrong: another square is safer</source>
        <translation>不正解：もっと安全なマスがあります</translation>
    </message>
    <message>
        <source>Which is the true 50/50?</source>
        <translation>完全な二択はどれでしょう？</translation>
    </message>
    <message>
        <source>No later move can decide one pair of squares. Open either of the two.</source>
        <translation>あとのどの手でも決まらないマスが1組あります。そのどちらかを開けてください。</translation>
    </message>
    <message>
        <source>Wrong: later moves may tell more about that square</source>
        <translation>不正解：そのマスはあとでわかるかもしれません</translation>
    </message>
    <message numerus="yes">
        <source>Of the %n mine(s) left, the numbers account for {held}. The rest lie in the {away} squares that touch no number, so each of those has a risk of {risk}.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>残りの地雷%n個のうち、{held}個は数字の周りにあります。ほかは数字に接しない{away}マスにあるので、その危険度はどれも{risk}です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the mines: where is it safest?</source>
        <translation>地雷を数えると、どこが最も安全でしょう？</translation>
    </message>
    <message numerus="yes">
        <source>The mines beside the numbers can lie in %n way(s). Square A has a mine in only {times} of them.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>数字の周りの地雷の配置は%n通りです。マスAが地雷になるのは、そのうち{times}通りだけです。</numerusform>
        </translation>
    </message>
    <message>
        <source>Which square is safest?</source>
        <translation>最も安全なマスはどれでしょう？</translation>
    </message>
    <message>
        <source>Where is the next move?</source>
        <translation>次の手はどこでしょう？</translation>
    </message>
    <message>
        <source>The flags are right. Open any square that is certainly safe.</source>
        <translation>旗はすべて正しい旗です。確実に安全なマスを1つ開けてください。</translation>
    </message>
    <message>
        <source>Wrong: that square is not certainly safe</source>
        <translation>不正解：そのマスは安全とは限りません</translation>
    </message>
</context>
<context>
    <name>PicturePanel</name>
    <message>
        <source>Your screenshot</source>
        <translation>元のスクリーンショット</translation>
    </message>
    <message>
        <source>Wrong Grid…</source>
        <translation>範囲を修正…</translation>
    </message>
    <message>
        <source>Pick a misread square here to correct all like it.</source>
        <translation>読み違えたマスをここで選ぶと、同じ見た目のマスをまとめて直せます。</translation>
    </message>
</context>
<context>
    <name>PictureView</name>
    <message>
        <source>Your screenshot</source>
        <translation>元のスクリーンショット</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>No wins yet</source>
        <translation>クリアはまだありません</translation>
    </message>
    <message numerus="yes">
        <source>The times of %n win(s), from {first} to {last}. Best: {best}.</source>
        <translation>
            <numerusform>クリア%n回のタイムです。最初は{first}、最新は{last}、ベストは{best}です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Dots: typical times. Line: best so far</source>
        <translation>点：中央値&#x3000;線：その時点のベスト</translation>
    </message>
    <message>
        <source>Dots: wins. Line: best so far</source>
        <translation>点：クリア&#x3000;線：その時点のベスト</translation>
    </message>
    <message>
        <source>Win by win</source>
        <translation>タイムの推移</translation>
    </message>
    <message>
        <source>Winning times</source>
        <translation>クリアタイムの分布</translation>
    </message>
    <message numerus="yes">
        <source>{start} to {end}: %n win(s).</source>
        <translation>
            <numerusform>{start}から{end}：クリア%n回。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{start} or more: %n win(s).</source>
        <translation>
            <numerusform>{start}以上：クリア%n回。</numerusform>
        </translation>
    </message>
    <message>
        <source>Bars: wins. Hollow: all slower</source>
        <translation>棒：クリア数&#x3000;白抜き：それより遅い分</translation>
    </message>
    <message>
        <source>Bars: wins</source>
        <translation>棒：クリア数</translation>
    </message>
</context>
<context>
    <name>Plots</name>
    <message>
        <source>Winning time</source>
        <translation>クリアタイム</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>クリア率</translation>
    </message>
    <message>
        <source>Mistakes a game</source>
        <translation>1ゲームあたりのミス</translation>
    </message>
    <message>
        <source>&amp;Plots of:</source>
        <translation>グラフの対象(&amp;P):</translation>
    </message>
    <message>
        <source>Each dot is a day&apos;s average.</source>
        <translation>点は1日ごとの平均です。</translation>
    </message>
    <message>
        <source>Each dot is a week&apos;s average.</source>
        <translation>点は1週間ごとの平均です。</translation>
    </message>
    <message>
        <source>No unassisted wins yet</source>
        <translation>補助なしのクリアはまだありません</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>ゲームの記録はまだありません</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>{lesson} · learned</source>
        <translation>{lesson} · 習得済み</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>問題を作成中…</translation>
    </message>
    <message numerus="yes">
        <source>{lesson} · {done} of %n flawless</source>
        <translation>
            <numerusform>{lesson} · ノーミス{done}/%n問</numerusform>
        </translation>
    </message>
    <message>
        <source>An example</source>
        <translation>例題</translation>
    </message>
    <message>
        <source>Try One</source>
        <translation>解いてみる</translation>
    </message>
    <message>
        <source>Only a puzzle without a mistake or a hint counts for the lesson.</source>
        <translation>ミスもヒントもなしで解いた問題だけを数えます。</translation>
    </message>
    <message numerus="yes">
        <source>%n more like that, and this lesson is learned.</source>
        <translation>
            <numerusform>この調子であと%n問解くと、レッスン習得です。</numerusform>
        </translation>
    </message>
    <message>
        <source>You have learned this. Keep practising, or take the next lesson: {lesson}.</source>
        <translation>習得しました。練習を続けるか、次のレッスン「{lesson}」に進みましょう。</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>&amp;Preferences…</source>
        <translation>設定(&amp;P)…</translation>
    </message>
    <message>
        <source>General</source>
        <translation>全般</translation>
    </message>
    <message>
        <source>Mouse and Touch</source>
        <translation>マウスとタッチ</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>設定</translation>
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
        <translation>より新しいバージョンのMine Hunterのものなので、変更していません。</translation>
    </message>
    <message>
        <source>It is over the limit of 256 MB, and was left alone.</source>
        <translation>上限の256 MBを超えているため、変更していません。</translation>
    </message>
    <message>
        <source>Your progress cannot be read from “{path}”. {cause}</source>
        <translation>進行状況を「{path}」から読み込めません。{cause}</translation>
    </message>
    <message>
        <source>Your progress cannot be saved in “{path}”. {cause}</source>
        <translation>進行状況を「{path}」に保存できません。{cause}</translation>
    </message>
    <message>
        <source>Your progress in “{path}” is damaged, and cannot be mended. {cause}</source>
        <translation>「{path}」の進行状況は破損していて、修復できません。{cause}</translation>
    </message>
    <message>
        <source>Your progress file was damaged. What could be read was kept, and the old file is now “{path}”.</source>
        <translation>進行状況のファイルが破損していました。読み込めた分は引き継ぎました。元のファイルは「{path}」にあります。</translation>
    </message>
    <message>
        <source>Reading your progress…</source>
        <translation>進行状況を読み込み中…</translation>
    </message>
    <message>
        <source>Pro&amp;gress and Statistics…</source>
        <translation>上達状況と統計(&amp;G)…</translation>
    </message>
</context>
<context>
    <name>ProgressDialog</name>
    <message>
        <source>Progress</source>
        <translation>上達状況</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
</context>
<context>
    <name>Proof</name>
    <message>
        <source>A flag that is not proven counts as a covered square.</source>
        <translation>未確定の旗は、閉じたマスとして扱います。</translation>
    </message>
    <message>
        <source>Which covered squares do the circled and the boxed numbers share?</source>
        <translation>丸の数字と四角の数字に共通する、閉じたマスはどれでしょう？</translation>
    </message>
    <message numerus="yes">
        <source>Look at Unmarked, above the board, and at the circled number(s).</source>
        <translation>
            <numerusform>盤面の上の「残り地雷」と、丸の数字に注目しましょう。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look at the circled number(s).</source>
        <translation>
            <numerusform>丸で囲んだ数字に注目しましょう。</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at Unmarked, above the board.</source>
        <translation>盤面の上の「残り地雷」に注目しましょう。</translation>
    </message>
    <message>
        <source>One of your flags is wrong.</source>
        <translation>間違っている旗があります。</translation>
    </message>
    <message>
        <source>Each small tag shows how many mines its number still needs.</source>
        <translation>右上の小さな数は、各数字にあと何個地雷が必要かを示します。</translation>
    </message>
    <message>
        <source>Treat the crossed flag as an ordinary covered square.</source>
        <translation>×印の旗は、ただの閉じたマスと考えます。</translation>
    </message>
    <message numerus="yes">
        <source>The circled {number} has %n flag(s), so it needs {sum} more.</source>
        <comment>sum: 3 − %n = 1</comment>
        <translation>
            <numerusform>丸の{number}は旗%n本に接し、必要な地雷はあと{sum}個です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The boxed {number} has %n flag(s), so it needs {sum} more.</source>
        <comment>sum: 3 − %n = 1</comment>
        <translation>
            <numerusform>四角の{number}は旗%n本に接し、必要な地雷はあと{sum}個です。</numerusform>
        </translation>
    </message>
    <message>
        <source>The circled blank touches no mines.</source>
        <translation>丸で囲んだ空白の周囲に、地雷はありません。</translation>
    </message>
    <message numerus="yes">
        <source>The circled %n already touches %n flagged mine(s).</source>
        <translation>
            <numerusform>丸の%nは、すでに旗付きの地雷%n個に接しています。</numerusform>
        </translation>
    </message>
    <message>
        <source>The circled 1 touches only one covered square, so that is its mine.</source>
        <translation>丸の1に接する閉じたマスは1つだけなので、そこが地雷です。</translation>
    </message>
    <message numerus="yes">
        <source>Flags included, the circled %n touches only %n covered square(s), so all are mines.</source>
        <translation>
            <numerusform>丸の%nに接する閉じたマスは、旗も含めて%nつだけなので、すべて地雷です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled %n touches only %n covered square(s), so all are mines.</source>
        <translation>
            <numerusform>丸の%nに接する閉じたマスは%nつだけなので、すべて地雷です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled {number} must find %n mine(s).</source>
        <translation>
            <numerusform>丸の{number}には、地雷が%n個必要です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers must find {sum} mine(s).</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>丸の数字には、合わせて{sum}個の地雷が必要です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The boxed {number} allows at most %n mine(s) in the shaded squares.</source>
        <translation>
            <numerusform>四角の{number}により、斜線部内の地雷は最大%n個です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Together, the boxed numbers allow at most {sum} mine(s) in the shaded squares.</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>四角の数字により、斜線部内の地雷は最大{sum}個です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The other mines are in the shaded squares, and complete the boxed number(s).</source>
        <translation>
            <numerusform>ほかの地雷は斜線部内にあり、四角の数字を満たします。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The boxed {number} touches every shaded square, and needs just %n mine(s).</source>
        <translation>
            <numerusform>四角の{number}は斜線部全体に接し、必要な地雷は%n個だけです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Together, the boxed numbers touch every shaded square, and need just {sum} mine(s).</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>四角の数字は合わせて斜線部全体に接し、必要な地雷は{sum}個だけです。</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves {rest} for the circled {number}&apos;s one unshaded square: a mine.</source>
        <comment>rest: 3 − 2 = 1</comment>
        <translation>残りは{rest}個なので、丸の{number}に接する斜線部以外の1マスは地雷です。</translation>
    </message>
    <message>
        <source>That leaves {rest} for the circled numbers&apos; one unshaded square: a mine.</source>
        <comment>rest: 3 − 2 = 1</comment>
        <translation>残りは{rest}個なので、丸の数字に接する斜線部以外の1マスは地雷です。</translation>
    </message>
    <message numerus="yes">
        <source>That leaves {rest} for the circled {number}&apos;s %n unshaded square(s): all mines.</source>
        <comment>two or more; rest: 3 − 1 = %n</comment>
        <translation>
            <numerusform>残りは{rest}個なので、丸の{number}に接する斜線部以外の%nマスはすべて地雷です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves {rest} for the circled numbers&apos; %n unshaded square(s): all mines.</source>
        <comment>two or more; rest: 3 − 1 = %n</comment>
        <translation>
            <numerusform>残りは{rest}個なので、丸の数字に接する斜線部以外の%nマスはすべて地雷です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole board has only %n mine(s) left to find.</source>
        <translation>
            <numerusform>盤面全体で、残る地雷は%n個だけです。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every mine has its flag, and none is left to find.</source>
        <translation>すべての地雷に旗が立っていて、残りはありません。</translation>
    </message>
    <message numerus="yes">
        <source>The whole board still has %n mine(s) to find.</source>
        <translation>
            <numerusform>盤面全体で、地雷はまだ%n個残っています。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only as many covered squares are left, so each is a mine.</source>
        <translation>閉じたマスも同じ数しかないので、どれも地雷です。</translation>
    </message>
    <message numerus="yes">
        <source>The circled {number} allows only %n mine(s) in the shaded squares.</source>
        <translation>
            <numerusform>丸の{number}により、斜線部内の地雷は%n個までです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers allow only {sum} mine(s) in the shaded squares.</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>丸の数字により、斜線部内の地雷は{sum}個までです。</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves {rest} for the board&apos;s one other covered square: a mine.</source>
        <comment>rest: 3 − 2 = 1</comment>
        <translation>残りは{rest}個なので、斜線部以外に1つだけある閉じたマスは地雷です。</translation>
    </message>
    <message numerus="yes">
        <source>That leaves {rest} for the board&apos;s %n other covered square(s): all mines.</source>
        <comment>two or more; rest: 3 − 1 = %n</comment>
        <translation>
            <numerusform>残りは{rest}個なので、斜線部以外の閉じた%nマスはすべて地雷です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled {number} puts %n mine(s) in the shaded squares.</source>
        <translation>
            <numerusform>丸の{number}により、斜線部内には地雷が%n個あります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers put {sum} mine(s) in the shaded squares.</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>丸の数字により、斜線部内には地雷が{sum}個あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>So there is no mine under the crossed flag.</source>
        <translation>つまり、×印の旗の下に地雷はありません。</translation>
    </message>
    <message>
        <source>So the ticked square is safe.</source>
        <translation>つまり、チェックのマスは安全です。</translation>
    </message>
    <message numerus="yes">
        <source>So the %n ticked square(s) are safe.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>つまり、チェックの%nマスは安全です。</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves no mine under the crossed flag.</source>
        <translation>これで地雷は出そろうので、×印の旗の下に地雷はありません。</translation>
    </message>
    <message>
        <source>That leaves none for the ticked square: it is safe.</source>
        <translation>これで地雷は出そろうので、チェックのマスは安全です。</translation>
    </message>
    <message numerus="yes">
        <source>That leaves none for the %n ticked square(s): all safe.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>これで地雷は出そろうので、チェックの%nマスは安全です。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Flag each square that must be a mine, and open each that must be safe.</source>
        <translation>地雷とわかるマスには旗を立て、安全とわかるマスは開けてください。</translation>
    </message>
    <message>
        <source>Open each square that must be safe. No flags are needed.</source>
        <translation>安全とわかるマスをすべて開けてください。旗は不要です。</translation>
    </message>
    <message>
        <source>A dash is an open square. You do not need its number.</source>
        <translation>「−」は数字を伏せたマスです。その数字は使いません。</translation>
    </message>
    <message>
        <source>Unmarked, above the board, shows how many mines are left.</source>
        <translation>地雷の残数は、盤面の上の「残り地雷」でわかります。</translation>
    </message>
    <message>
        <source>{headline} · {caption}</source>
        <translation>{headline} · {caption}</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>正解です</translation>
    </message>
    <message>
        <source>What is certain here?</source>
        <translation>確定するマスはどこでしょう？</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s) left to find.</source>
        <translation>
            <numerusform>あと%nマスです。</numerusform>
        </translation>
    </message>
    <message>
        <source>Carry On</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>次の問題</translation>
    </message>
    <message>
        <source>Skip</source>
        <comment>a puzzle</comment>
        <translation>スキップ</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Folder</source>
        <comment>All other platforms</comment>
        <translation>フォルダー</translation>
    </message>
</context>
<context>
    <name>QCocoaMenuBar</name>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>場所(&amp;L):</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>ファイルの種類(&amp;T):</translation>
    </message>
</context>
<context>
    <name>Ranker</name>
    <message>
        <source>A practice board does not rank.</source>
        <translation>練習盤面はランキング対象外です。</translation>
    </message>
    <message>
        <source>A retried board, or one from a file, does not rank.</source>
        <translation>再挑戦やファイルの盤面はランキング対象外です。</translation>
    </message>
    <message>
        <source>An assisted game does not rank.</source>
        <translation>補助ありのゲームはランキング対象外です。</translation>
    </message>
    <message>
        <source>A new {level} record!</source>
        <comment>level: its name, as in the menu</comment>
        <translation>{level}の新記録です！</translation>
    </message>
    <message>
        <source>Number {place} in Best Times.</source>
        <translation>ベストタイムの{place}位です。</translation>
    </message>
</context>
<context>
    <name>ReadoutView</name>
    <message>
        <source>Played with a hint, the odds or Undo, so it does not rank</source>
        <translation>ヒント、確率、元に戻すのいずれかを使ったため、ランキング対象外</translation>
    </message>
    <message>
        <source>Mine Hunter – {level}</source>
        <translation>Mine Hunter – {level}</translation>
    </message>
    <message>
        <source>No-guess</source>
        <translation>運ゲーなし</translation>
    </message>
    <message>
        <source>Retried</source>
        <translation>再挑戦</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>ファイルの盤面</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>補助あり</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>Level</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>最高記録</translation>
    </message>
</context>
<context>
    <name>RemoveTimeBox</name>
    <message>
        <source>Remove {time}, set by {name}?</source>
        <translation>{name}さんのタイム{time}を削除しますか？</translation>
    </message>
    <message>
        <source>Remove Time</source>
        <translation>タイムを削除</translation>
    </message>
    <message>
        <source>It cannot be put back. Your history is not changed.</source>
        <translation>削除すると元に戻せません。履歴は変わりません。</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>削除(&amp;R)</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Replay</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>&amp;Watch Replay</source>
        <translation>リプレイを見る(&amp;W)</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>1手戻る</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>1手進む</translation>
    </message>
    <message>
        <source>Previous Mistake</source>
        <translation>前のミス</translation>
    </message>
    <message>
        <source>Next Mistake</source>
        <translation>次のミス</translation>
    </message>
    <message>
        <source>Mouse Path</source>
        <translation>マウスの軌跡</translation>
    </message>
    <message>
        <source>Where the Time Went</source>
        <translation>時間の使い方</translation>
    </message>
    <message>
        <source>Close Replay</source>
        <translation>リプレイを閉じる</translation>
    </message>
    <message>
        <source>Play or Pause a Replay</source>
        <translation>リプレイの再生/一時停止</translation>
    </message>
    <message>
        <source>‹ Mistake</source>
        <comment>goes to the previous one</comment>
        <translation>‹ ミス</translation>
    </message>
    <message>
        <source>Mistake ›</source>
        <comment>goes to the next one</comment>
        <translation>ミス ›</translation>
    </message>
    <message>
        <source>That game is not in this computer&apos;s history.</source>
        <translation>そのゲームは、このコンピューターの履歴にありません。</translation>
    </message>
    <message>
        <source>Fewest Clicks</source>
        <translation>最少クリック</translation>
    </message>
</context>
<context>
    <name>ReplayBar</name>
    <message>
        <source>Speed</source>
        <translation>再生速度</translation>
    </message>
</context>
<context>
    <name>ReplayWords</name>
    <message>
        <source>Move {move} of {moves}: {verdict}</source>
        <translation>{move}/{moves}手目：{verdict}</translation>
    </message>
    <message>
        <source>Move {move} of {moves}</source>
        <translation>{move}/{moves}手目</translation>
    </message>
    <message>
        <source>Won in {time}</source>
        <translation>{time}でクリア</translation>
    </message>
    <message>
        <source>Lost after {time}</source>
        <translation>{time}で失敗</translation>
    </message>
    <message>
        <source>Whole game: {summary}</source>
        <comment>its mistakes and its guesses</comment>
        <translation>ゲーム全体：{summary}</translation>
    </message>
    <message>
        <source>Unfinished after {time}</source>
        <translation>{time}の時点で未決着</translation>
    </message>
    <message>
        <source>with Undo, won in {time}</source>
        <translation>元に戻して{time}でクリア</translation>
    </message>
    <message>
        <source>with Undo, lost after {time}</source>
        <translation>元に戻して{time}で失敗</translation>
    </message>
    <message>
        <source>Click {move} of {moves}: open</source>
        <translation>{move}/{moves}クリック目：開ける</translation>
    </message>
    <message>
        <source>Click {move} of {moves}: flag</source>
        <translation>{move}/{moves}クリック目：旗</translation>
    </message>
    <message>
        <source>Click {move} of {moves}: Examine</source>
        <translation>{move}/{moves}クリック目：まとめ開け</translation>
    </message>
    <message>
        <source>It flags a mine only where Examine then saves clicks.</source>
        <translation>旗は、まとめ開けでクリックが減る場所にだけ立てます。</translation>
    </message>
    <message numerus="yes">
        <source>ZiNi, a method that knows the mines, clears this board in %n click(s).</source>
        <translation>
            <numerusform>地雷の位置を知って解く手法ZiNiでは、この盤面を%nクリックでクリアします。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The player took %n click(s).</source>
        <translation>
            <numerusform>プレイヤーは%nクリックでした。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The player made %n click(s), and did not clear it.</source>
        <translation>
            <numerusform>プレイヤーは%n回クリックし、クリアには至りませんでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>Reviewing: {done}</source>
        <translation>解析中：{done}</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>This board&apos;s mines were laid before the first click, and nothing showed where they were.</source>
        <translation>この盤面の地雷は最初のクリックの前から配置されていて、位置の手がかりはありませんでした。</translation>
    </message>
    <message>
        <source>This move was certain to be safe.</source>
        <translation>この手は確実に安全でした。</translation>
    </message>
    <message>
        <source>The board showed that this Examine&apos;s flags could not all be right.</source>
        <translation>このまとめ開けの旗のどれかが間違いであることは、盤面からわかりました。</translation>
    </message>
    <message>
        <source>This was the first move.</source>
        <translation>これは最初の一手です。</translation>
    </message>
    <message>
        <source>A click in the first second, to find a start, is not a mistake. Its risk was {risk}.</source>
        <translation>最初の1秒に手がかりを探すクリックは、ミスではありません。危険度は{risk}でした。</translation>
    </message>
    <message>
        <source>A guess was unavoidable, and none there was better (risk: {risk}).</source>
        <translation>運任せは避けられず、そこではこれが最善でした（危険度{risk}）。</translation>
    </message>
    <message>
        <source>Nothing was safe. This square&apos;s risk was {risk}, the lowest on the board.</source>
        <translation>安全なマスはありませんでした。このマスの危険度は{risk}で、盤面の最低でした。</translation>
    </message>
    <message>
        <source>Nothing was safe. This square&apos;s risk was {risk}; the lowest on the board was {lowest}.</source>
        <translation>安全なマスはありませんでした。このマスの危険度は{risk}、盤面の最低は{lowest}でした。</translation>
    </message>
    <message>
        <source>This 50/50 was not a mistake: no move could have told.</source>
        <translation>この二択はミスではありません。どの手でも見分けられませんでした。</translation>
    </message>
    <message>
        <source>Nothing was safe, but this guess risked {risk}, and square A only {better}.</source>
        <translation>安全なマスはありませんでしたが、このマスの危険度は{risk}、マスAなら{better}でした。</translation>
    </message>
    <message>
        <source>The shaded squares needed a guess. From this one (risk: {risk}) the best play clears them {clears} of the time; from square A (risk: {better}), {best}.</source>
        <translation>斜線部は運任せでした。解き切れる確率は、ここ（危険度{risk}）なら{clears}、マスA（危険度{better}）なら{best}です。</translation>
    </message>
    <message>
        <source>The board showed that this square was a mine.</source>
        <translation>このマスが地雷であることは、盤面からわかりました。</translation>
    </message>
    <message>
        <source>Why it was a mine</source>
        <translation>地雷だった理由</translation>
    </message>
    <message>
        <source>There was no need to guess (risk: {risk}).</source>
        <translation>運任せ（危険度{risk}）は不要でした。</translation>
    </message>
    <message numerus="yes">
        <source>This guess (risk: {risk}) could have waited: the nearest safe square was %n square(s) away.</source>
        <comment>three or more</comment>
        <translation>
            <numerusform>この運任せ（危険度{risk}）は後回しにできました。最寄りの安全なマスは%nマス先でした。</numerusform>
        </translation>
    </message>
    <message>
        <source>Perhaps the click slipped.</source>
        <translation>クリックがずれたのかもしれません。</translation>
    </message>
    <message>
        <source>Opening only the ticked square would have been safe.</source>
        <translation>チェックのマスだけを開ければ安全でした。</translation>
    </message>
    <message>
        <source>The square under the crossed flag was certain to be safe.</source>
        <translation>×印の旗のマスは、確実に安全でした。</translation>
    </message>
    <message>
        <source>Only the mine count could help in the shaded area, so this guess (risk: {risk}) was best left for last.</source>
        <translation>斜線部の手がかりは残り地雷の数だけなので、この運任せ（危険度{risk}）は最後に回すべきでした。</translation>
    </message>
    <message>
        <source>The count may not have settled it, but waiting was free: the ticked square was safe.</source>
        <translation>地雷の数で決まるとは限りませんが、待っても損はありません。チェックのマスは安全でした。</translation>
    </message>
    <message>
        <source>This Examine trusted a flag that was not proven.</source>
        <translation>このまとめ開けは、確定していない旗に頼っていました。</translation>
    </message>
    <message>
        <source>The ticked square was certain to be safe.</source>
        <translation>チェックのマスは、確実に安全でした。</translation>
    </message>
    <message>
        <source>Why another square was safe</source>
        <translation>別のマスが安全だった理由</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s).</source>
        <translation>
            <numerusform>ミスは%n回です。</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistakes.</source>
        <translation>ミスはありません。</translation>
    </message>
    <message numerus="yes">
        <source>%n guesses, with a chance of {chance} to survive all.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>運任せは%n回で、すべて成功する確率は{chance}。</numerusform>
        </translation>
    </message>
    <message>
        <source>1 guess, with a chance of {chance} to survive it.</source>
        <translation>運任せは1回で、成功する確率は{chance}。</translation>
    </message>
    <message>
        <source>No guesses.</source>
        <translation>運任せはありません。</translation>
    </message>
    <message numerus="yes">
        <source>Too complex to judge: %n move(s).</source>
        <translation>
            <numerusform>複雑すぎて判定不能：%n手。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Saves</name>
    <message>
        <source>This game cannot be saved in “{folder}”. {cause}</source>
        <translation>このゲームを「{folder}」に保存できません。{cause}</translation>
    </message>
    <message>
        <source>The saved game “{file}” cannot be removed from “{folder}”. {cause}</source>
        <translation>セーブデータ「{file}」を「{folder}」から削除できません。{cause}</translation>
    </message>
    <message>
        <source>The saved game “{file}” cannot be resumed. {cause}</source>
        <translation>セーブデータ「{file}」から再開できません。{cause}</translation>
    </message>
    <message>
        <source>That daily board is open in another Mine Hunter window.</source>
        <translation>そのデイリー盤面は、別のMine Hunterのウィンドウで開かれています。</translation>
    </message>
    <message>
        <source>A saved game was damaged. It is kept as “{file}” in “{folder}”.</source>
        <translation>セーブデータが破損していました。「{folder}」に「{file}」として残してあります。</translation>
    </message>
    <message>
        <source>It is too large to be a saved game.</source>
        <translation>セーブデータとしては大きすぎます。</translation>
    </message>
    <message>
        <source>Another program has locked its file.</source>
        <translation>ほかのプログラムがファイルをロックしています。</translation>
    </message>
    <message>
        <source>The saved games in “{folder}” cannot be read. {cause}</source>
        <translation>「{folder}」のセーブデータを読み込めません。{cause}</translation>
    </message>
</context>
<context>
    <name>ScoreFileSection</name>
    <message>
        <source>Best times</source>
        <translation>ベストタイム</translation>
    </message>
    <message>
        <source>Score &amp;file:</source>
        <translation>スコアファイル(&amp;F):</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>参照(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Carry the current times over to this file</source>
        <translation>これまでのタイムをこのファイルに引き継ぐ(&amp;C)</translation>
    </message>
    <message>
        <source>Choose a Score File</source>
        <translation>スコアファイルを選択</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>確認中…</translation>
    </message>
    <message>
        <source>This file will be created.</source>
        <translation>このファイルは新しく作成されます。</translation>
    </message>
    <message numerus="yes">
        <source>This file holds %n best time(s).</source>
        <translation>
            <numerusform>このファイルにはベストタイムが%n件あります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That also takes out %n time(s) removed from the current file.</source>
        <translation>
            <numerusform>現在のファイルで削除済みのタイム%n件も取り除かれます。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Scores</name>
    <message>
        <source>The score_file in “{file}” cannot be used, so correct it or choose a file in Preferences.</source>
        <translation>「{file}」のscore_fileは使えません。修正するか、設定でファイルを選んでください。</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n damaged line(s) in “{file}”, starting at line {line}.</source>
        <translation>
            <numerusform>「{file}」の破損した%n行をスキップしました（最初は{line}行目）。</numerusform>
        </translation>
    </message>
    <message>
        <source>“{file}” is not responding.</source>
        <translation>「{file}」から応答がありません。</translation>
    </message>
    <message>
        <source>{cause} Your times are kept, and will be written when they can be.</source>
        <translation>{cause}タイムは保持されていて、可能になりしだい書き込まれます。</translation>
    </message>
    <message>
        <source>{cause} The data folder failed too, so quitting may lose new times.</source>
        <translation>{cause}データフォルダーにも書き込めないため、終了すると新しいタイムが失われるおそれがあります。</translation>
    </message>
    <message>
        <source>A damaged file of unwritten times was set aside in “{folder}”.</source>
        <translation>未書き込みのタイムのファイルが破損していたため、「{folder}」に退避しました。</translation>
    </message>
    <message>
        <source>“{file}” is over the limit of 16 MB for a score file.</source>
        <translation>「{file}」は、スコアファイルの上限の16 MBを超えています。</translation>
    </message>
    <message>
        <source>“{file}” cannot be read. {cause}</source>
        <translation>「{file}」を読み込めません。{cause}</translation>
    </message>
    <message>
        <source>“{file}” is not writable. {cause}</source>
        <translation>「{file}」に書き込めません。{cause}</translation>
    </message>
    <message>
        <source>“{file}” did not keep what was written to it.</source>
        <translation>「{file}」に書き込んだ内容が残っていません。</translation>
    </message>
    <message>
        <source>“{file}” has reached its limit of 16 MB.</source>
        <translation>「{file}」は上限の16 MBに達しました。</translation>
    </message>
    <message>
        <source>There is no folder “{folder}”.</source>
        <translation>フォルダー「{folder}」がありません。</translation>
    </message>
    <message>
        <source>“{path}” is a folder, not a file.</source>
        <translation>「{path}」はファイルではなくフォルダーです。</translation>
    </message>
    <message>
        <source>“{file}” is not a regular file.</source>
        <translation>「{file}」は通常のファイルではありません。</translation>
    </message>
    <message>
        <source>The folder “{folder}” is not writable.</source>
        <translation>フォルダー「{folder}」に書き込めません。</translation>
    </message>
    <message>
        <source>“{file}” is from a newer version of Mine Hunter.</source>
        <translation>「{file}」は、より新しいバージョンのMine Hunterのものです。</translation>
    </message>
    <message>
        <source>“{file}” is not a Mine Hunter score file.</source>
        <translation>「{file}」はMine Hunterのスコアファイルではありません。</translation>
    </message>
    <message>
        <source>“{file}” was saved as UTF-16 and must be saved as UTF-8.</source>
        <translation>「{file}」はUTF-16で保存されています。UTF-8で保存し直してください。</translation>
    </message>
    <message>
        <source>Enter the path of a score file.</source>
        <translation>スコアファイルのパスを入力してください。</translation>
    </message>
    <message>
        <source>A path cannot hold line breaks or control characters.</source>
        <translation>パスに改行や制御文字は使えません。</translation>
    </message>
    <message>
        <source>That is a Windows path. Enter the path where this computer mounts it.</source>
        <translation>これはWindowsのパスです。このコンピューターでのマウント先のパスを入力してください。</translation>
    </message>
    <message>
        <source>That is a folder. Add the name of a file in it.</source>
        <translation>これはフォルダーです。続けてファイル名を入力してください。</translation>
    </message>
    <message>
        <source>Put a backslash after the drive’s letter and colon.</source>
        <translation>ドライブ文字とコロンの後に、バックスラッシュ（円記号）を入れてください。</translation>
    </message>
</context>
<context>
    <name>Screenshot</name>
    <message>
        <source>Study a Sc&amp;reenshot…</source>
        <translation>スクリーンショットを検討(&amp;R)…</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>答えを表示</translation>
    </message>
    <message>
        <source>Reading the screenshot…</source>
        <translation>スクリーンショットを読み取り中…</translation>
    </message>
    <message>
        <source>The screenshot cannot be used. {cause}</source>
        <translation>このスクリーンショットは使用できません。{cause}</translation>
    </message>
    <message numerus="yes">
        <source>This assumes %n mine(s) in all, as is usual for this size.</source>
        <translation>
            <numerusform>地雷の総数は、このサイズで標準的な%n個と仮定しています。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Covered</source>
        <translation>閉じたマス(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Flag</source>
        <translation>旗(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Blank</source>
        <comment>an open square with no number</comment>
        <translation>空白(&amp;B)</translation>
    </message>
    <message numerus="yes">
        <source>Read %n square(s) as</source>
        <translation>
            <numerusform>%nマスの読み取り結果を選択</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n square(s) read as: {face}</source>
        <translation>
            <numerusform>%nマスの読み取り結果: {face}</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not a PNG or a JPEG file.</source>
        <translation>PNGやJPEGのファイルではありません。</translation>
    </message>
    <message>
        <source>It is damaged or cut off.</source>
        <translation>壊れているか、途中で切れています。</translation>
    </message>
    <message>
        <source>It has {width} × {height} pixels. The limit is {millions} million, and {side} a side.</source>
        <translation>{width} × {height}ピクセルあります。上限は{millions}メガピクセルで、1辺は{side}ピクセルまでです。</translation>
    </message>
    <message>
        <source>No Minesweeper board with numbers on it was found. If there is one, crop the screenshot to it.</source>
        <translation>数字のあるマインスイーパーの盤面が見つかりません。写っている場合は、盤面に合わせてスクリーンショットを切り抜いてください。</translation>
    </message>
    <message>
        <source>Its game is lost: the mines are showing.</source>
        <translation>失敗したゲームです。地雷が見えています。</translation>
    </message>
    <message>
        <source>Its game is won: every safe square is open.</source>
        <translation>クリア済みのゲームです。安全なマスがすべて開いています。</translation>
    </message>
    <message>
        <source>Screenshot</source>
        <translation>スクショ</translation>
    </message>
    <message>
        <source>Are the boxed squares right?</source>
        <translation>四角で囲んだマスは合っていますか？</translation>
    </message>
    <message>
        <source>They were hard to read, and one wrong square can make a wrong answer.</source>
        <translation>読み取りにくかったマスです。1マスでも違うと、答えを誤ることがあります。</translation>
    </message>
    <message>
        <source>No layout of mines fits this reading, so something is misread.</source>
        <translation>この読み取り結果に合う地雷の配置がないため、どこかを読み違えています。</translation>
    </message>
    <message>
        <source>Compare them with your screenshot, and pick any that is wrong.</source>
        <translation>スクリーンショットと見比べて、違うマスがあれば選んでください。</translation>
    </message>
    <message>
        <source>Check the Screenshot</source>
        <translation>読み取り結果を確認</translation>
    </message>
</context>
<context>
    <name>Screenshots</name>
    <message>
        <source>Open a screenshot of any Minesweeper. You can also paste or drop one.</source>
        <translation>マインスイーパーのスクリーンショットを開いてください。どのアプリのものでも使えます。貼り付けやドロップもできます。</translation>
    </message>
</context>
<context>
    <name>Sealed</name>
    <message>
        <source>Why nothing can tell</source>
        <translation>見分けられない理由</translation>
    </message>
    <message>
        <source>One of the two shaded squares is a mine. Any number that can touch one touches both, so no later move can tell which.</source>
        <translation>斜線部の一方が地雷です。接する数字は常に共通で、今後も見分けられません。</translation>
    </message>
    <message>
        <source>The dashed squares show one way in which the mines could lie. It is only an example.</source>
        <translation>破線のマスは、ありうる地雷の配置です。あくまで一例です。</translation>
    </message>
    <message>
        <source>This way fits just as well. It has as many mines, and every number outside the dashed squares, open or not, stays the same.</source>
        <translation>この配置も同じように成り立ちます。地雷の数は同じで、破線のマス以外の数字は、閉じたマスのものも含めて変わりません。</translation>
    </message>
    <message numerus="yes">
        <source>The mines in the shaded squares can lie in %n way(s), and no move outside them can tell which.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>斜線部の地雷の配置は%n通りあり、その外のどんな手でも見分けられません。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Your settings cannot be written to “{file}”, so they last until you quit.</source>
        <translation>設定を「{file}」に書き込めないため、変更は終了するまでの間だけ有効です。</translation>
    </message>
    <message>
        <source>Check the settings file “{file}”.</source>
        <translation>設定ファイル「{file}」を確認してください。</translation>
    </message>
    <message>
        <source>Save it as UTF-8, or these lines cannot be read: {lines}.</source>
        <translation>UTF-8で保存しないと、次の行を読み込めません: {lines}。</translation>
    </message>
    <message>
        <source>These lines name no setting: {lines}.</source>
        <translation>次の行に当たる設定はありません: {lines}。</translation>
    </message>
    <message>
        <source>These settings have no such value: {lines}.</source>
        <translation>次の設定にその値は使えません: {lines}。</translation>
    </message>
    <message>
        <source>These lines contradict earlier ones: {lines}.</source>
        <translation>次の行は、前の行と矛盾しています: {lines}。</translation>
    </message>
    <message>
        <source>Put the value in double quotes, or it is unclear where it ends and a comment begins: {lines}.</source>
        <translation>値とコメントの境目がわからないため、値を二重引用符で囲んでください: {lines}。</translation>
    </message>
    <message>
        <source>Until that is put right, the file is left alone and no change is kept.</source>
        <translation>修正されるまでこのファイルには書き込まず、変更も保存しません。</translation>
    </message>
</context>
<context>
    <name>SizeDialog</name>
    <message>
        <source>Size of the Position</source>
        <translation>局面のサイズ</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>高さ(&amp;H):</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>幅(&amp;W):</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>サイズ変更</translation>
    </message>
</context>
<context>
    <name>SkillTable</name>
    <message>
        <source>Skills</source>
        <translation>スキル</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>スキル</translation>
    </message>
    <message>
        <source>Cost a game</source>
        <translation>ロス/ゲーム</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>傾向</translation>
    </message>
</context>
<context>
    <name>Skills</name>
    <message>
        <source>So far, the skill with the most mistakes is “{skill}”.</source>
        <translation>今のところ、ミスが最も多いスキルは「{skill}」です。</translation>
    </message>
    <message>
        <source>A skill costs you time when you are slow at it, and when a mistake risks the game so far.</source>
        <translation>スキルのロスは、時間がかかったときと、ミスでそこまでのプレイを危険にさらしたときに生じます。</translation>
    </message>
    <message>
        <source>Most worth practising: {skill}</source>
        <translation>いちばんの練習課題：{skill}</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) left to analyse.</source>
        <translation>
            <numerusform>分析は残り%nゲームです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From your last %n game(s), here or imported, without assisted play or very short games.</source>
        <translation>
            <numerusform>ここでのプレイと取り込んだリプレイのうち、直近%nゲームの診断です。補助ありのプレイとごく短いゲームは除きます。</numerusform>
        </translation>
    </message>
    <message>
        <source>It typically takes you {time}.</source>
        <translation>ふだんは{time}かかっています。</translation>
    </message>
    <message>
        <source>So few misses are probably slips.</source>
        <translation>この程度の回数なら、おそらくうっかりミスです。</translation>
    </message>
    <message>
        <source>{level}, imported</source>
        <translation>{level}（取り込み）</translation>
    </message>
    <message>
        <source>weak</source>
        <comment>marks a skill</comment>
        <translation>苦手</translation>
    </message>
    <message>
        <source>Better</source>
        <comment>than before</comment>
        <translation>改善</translation>
    </message>
    <message>
        <source>Steady</source>
        <comment>as before</comment>
        <translation>横ばい</translation>
    </message>
    <message>
        <source>Worse</source>
        <comment>than before</comment>
        <translation>悪化</translation>
    </message>
    <message>
        <source>Thought for {time}</source>
        <translation>考慮{time}</translation>
    </message>
    <message>
        <source>Paused {time}</source>
        <translation>長考{time}</translation>
    </message>
    <message>
        <source>Move {move}</source>
        <translation>{move}手目</translation>
    </message>
    <message>
        <source>Took a risk at move {move}</source>
        <translation>{move}手目でリスク</translation>
    </message>
    <message>
        <source>Hit a mine at move {move}</source>
        <translation>{move}手目で地雷</translation>
    </message>
</context>
<context>
    <name>SkillsPage</name>
    <message>
        <source>See it in your replays</source>
        <translation>リプレイで確認</translation>
    </message>
    <message>
        <source>&amp;Go On</source>
        <comment>with the analysis</comment>
        <translation>続ける(&amp;G)</translation>
    </message>
    <message>
        <source>Mi&amp;xed Drill</source>
        <translation>ミックスドリル(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Take the Lesson</source>
        <translation>レッスンへ(&amp;T)</translation>
    </message>
    <message>
        <source>Start the &amp;Drill</source>
        <translation>ドリル開始(&amp;D)</translation>
    </message>
    <message>
        <source>Looking at your games…</source>
        <translation>ゲームを分析中…</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>中止しました</translation>
    </message>
    <message>
        <source>The history cannot be read</source>
        <translation>履歴を読み込めません</translation>
    </message>
    <message>
        <source>You have not met it in these games.</source>
        <translation>これらのゲームには出てきませんでした。</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>履歴を読み込み中…</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>This position is too complex to work out exactly.</source>
        <translation>この局面は複雑すぎて、正確に計算できません。</translation>
    </message>
    <message numerus="yes">
        <source>The numbers need at least %n mine(s), but the total is {total}.</source>
        <translation>
            <numerusform>数字に合わせるには地雷が%n個以上必要ですが、総数は{total}個です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The board has room for at most %n mine(s), but the total is {total}.</source>
        <translation>
            <numerusform>盤面に置ける地雷は最大%n個ですが、総数は{total}個です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No layout that fits the numbers has exactly %n mine(s).</source>
        <translation>
            <numerusform>数字に合う配置のうち、地雷がちょうど%n個のものはありません。</numerusform>
        </translation>
    </message>
    <message>
        <source>No layout of mines fits the numbers around row {row}, column {column} (counted from 0).</source>
        <translation>{row}行{column}列（0から数えます）の周囲の数字に合う地雷の配置がありません。</translation>
    </message>
</context>
<context>
    <name>SoundPlayer</name>
    <message>
        <source>Sound is on.</source>
        <translation>効果音はオンです。</translation>
    </message>
    <message>
        <source>Sound is off.</source>
        <translation>効果音はオフです。</translation>
    </message>
</context>
<context>
    <name>SoundSection</name>
    <message>
        <source>Sound</source>
        <translation>効果音</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>音量(&amp;V):</translation>
    </message>
</context>
<context>
    <name>SpeedFigures</name>
    <message>
        <source>S&amp;peed Figures</source>
        <translation>スピード指標(&amp;P)</translation>
    </message>
</context>
<context>
    <name>Square</name>
    <message>
        <source>hidden</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>finished</source>
        <comment>a number with nothing left to open or flag</comment>
        <translation>完了</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>閉じたマス</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>はてなマーク</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>旗</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>exploded mine</source>
        <translation>爆発した地雷</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>間違った旗</translation>
    </message>
    <message>
        <source>dash</source>
        <comment>an open square whose number is hidden</comment>
        <translation>横線</translation>
    </message>
    <message>
        <source>framed</source>
        <translation>枠付き</translation>
    </message>
    <message>
        <source>losing move</source>
        <translation>失敗した手</translation>
    </message>
    <message>
        <source>circled</source>
        <translation>丸囲み</translation>
    </message>
    <message>
        <source>boxed</source>
        <translation>四角囲み</translation>
    </message>
    <message>
        <source>shaded</source>
        <translation>斜線部</translation>
    </message>
    <message>
        <source>ticked as safe</source>
        <translation>安全のチェック付き</translation>
    </message>
    <message>
        <source>marked as a mine</source>
        <translation>地雷の印付き</translation>
    </message>
    <message>
        <source>crossed as wrong</source>
        <translation>間違いのバツ印付き</translation>
    </message>
    <message>
        <source>pretended safe</source>
        <translation>仮の安全マス</translation>
    </message>
    <message>
        <source>pretend mine</source>
        <translation>仮の地雷</translation>
    </message>
    <message>
        <source>pale tick</source>
        <translation>薄いチェック</translation>
    </message>
    <message>
        <source>pale flag</source>
        <translation>薄い旗</translation>
    </message>
    <message>
        <source>start sign</source>
        <translation>スタート印</translation>
    </message>
    <message>
        <source>best guess</source>
        <translation>最善の運任せ</translation>
    </message>
    <message>
        <source>goal of the proof</source>
        <translation>証明するマス</translation>
    </message>
    <message>
        <source>next move</source>
        <translation>次の手</translation>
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
        <translation>間違った旗：{places}。</translation>
    </message>
    <message>
        <source>Circled: {places}.</source>
        <translation>丸囲み：{places}。</translation>
    </message>
    <message>
        <source>Boxed: {places}.</source>
        <translation>四角囲み：{places}。</translation>
    </message>
    <message>
        <source>Shaded: {places}.</source>
        <translation>斜線部：{places}。</translation>
    </message>
    <message>
        <source>Pretend mine: {places}.</source>
        <translation>仮の地雷：{places}。</translation>
    </message>
    <message>
        <source>Pretended safe: {places}.</source>
        <translation>仮の安全マス：{places}。</translation>
    </message>
    <message>
        <source>Pale flags: {places}.</source>
        <translation>薄い旗：{places}。</translation>
    </message>
    <message>
        <source>Pale ticks: {places}.</source>
        <translation>薄いチェック：{places}。</translation>
    </message>
    <message>
        <source>The start sign is at {places}.</source>
        <translation>スタート印は{places}です。</translation>
    </message>
    <message>
        <source>The best guess is at {places}.</source>
        <translation>最善の運任せは{places}です。</translation>
    </message>
    <message>
        <source>The proof leads to {places}.</source>
        <translation>証明するマスは{places}です。</translation>
    </message>
    <message>
        <source>The next move is at {places}.</source>
        <translation>次の手は{places}です。</translation>
    </message>
    <message>
        <source>The framed square is at {place}.</source>
        <translation>枠付きのマスは{place}です。</translation>
    </message>
    <message>
        <source>The losing move is at {place}.</source>
        <translation>失敗した手は{place}です。</translation>
    </message>
    <message>
        <source>Square {letter} is at {place}.</source>
        <translation>マス{letter}は{place}です。</translation>
    </message>
    <message>
        <source>{face} at {place}</source>
        <comment>as in: 2 at row 3, column 4</comment>
        <translation>{place}の{face}</translation>
    </message>
    <message>
        <source>row {row}, column {column}</source>
        <translation>{row}行{column}列</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <comment>squares</comment>
        <translation>
            <numerusform>ほか%nマス</numerusform>
        </translation>
    </message>
    <message>
        <source>; </source>
        <comment>between squares</comment>
        <translation>、</translation>
    </message>
    <message numerus="yes">
        <source>needs %n</source>
        <comment>mines</comment>
        <translation>
            <numerusform>あと%n個必要</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Squares</name>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>{value} (assisted)</source>
        <translation>{value}（補助あり）</translation>
    </message>
    <message>
        <source>none</source>
        <comment>a figure that is missing</comment>
        <translation>なし</translation>
    </message>
    <message>
        <source>{level} ({size})</source>
        <translation>{level}（{size}）</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>統計</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>&amp;Try Again</source>
        <translation>再試行(&amp;T)</translation>
    </message>
    <message>
        <source>Watch &amp;Replay</source>
        <translation>リプレイを見る(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>CSVに書き出す(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Clear History…</source>
        <translation>履歴を消去(&amp;C)…</translation>
    </message>
    <message>
        <source>Finish a game, and your times, streaks and replays will gather here.</source>
        <translation>ゲームを終えると、タイムや連続クリア、リプレイがここにたまっていきます。</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>ゲームの記録はまだありません</translation>
    </message>
    <message>
        <source>The history cannot be read</source>
        <translation>履歴を読み込めません</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>中止しました</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>履歴を読み込み中…</translation>
    </message>
</context>
<context>
    <name>Study</name>
    <message>
        <source>In a study, set a square&apos;s number</source>
        <translation>検討で、マスの数字を設定する</translation>
    </message>
    <message>
        <source>In a study, suppose a mine</source>
        <translation>検討で、地雷を仮定する</translation>
    </message>
    <message>
        <source>In a study, cover a square</source>
        <translation>検討で、マスを閉じる</translation>
    </message>
    <message>
        <source>In a study, set an unknown number</source>
        <translation>検討で、数字が不明のマスにする</translation>
    </message>
    <message>
        <source>&amp;Study This Position</source>
        <translation>この局面を検討(&amp;S)</translation>
    </message>
    <message>
        <source>Copy &amp;Position as Text</source>
        <translation>局面をテキストでコピー(&amp;P)</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>ここからプレイ</translation>
    </message>
    <message>
        <source>Close Study</source>
        <translation>検討を閉じる</translation>
    </message>
    <message>
        <source>Back to the Study</source>
        <translation>検討に戻る</translation>
    </message>
    <message>
        <source>This position is impossible</source>
        <translation>この局面は成り立ちません</translation>
    </message>
    <message>
        <source>No layout of mines fits the boxed numbers.</source>
        <translation>四角の数字に合う地雷の配置はありません。</translation>
    </message>
    <message>
        <source>No layout fits the boxed numbers with the mines that you have supposed.</source>
        <translation>仮定した地雷のままでは、四角の数字に合う配置はありません。</translation>
    </message>
    <message>
        <source>A question mark stands for whatever lies beyond a cut edge.</source>
        <translation>？マークは、切れ目の先にある未知のマスを表します。</translation>
    </message>
    <message>
        <source>A crossed flag is wrong: its square is safe.</source>
        <translation>×印の旗は間違いで、そのマスは安全です。</translation>
    </message>
    <message>
        <source>Still counting: there may be more.</source>
        <translation>計算中です。ほかにも見つかるかもしれません。</translation>
    </message>
    <message>
        <source>It is too complex to count. What is marked is certain, but there may be more.</source>
        <translation>複雑すぎて計算できません。印のマスは確実ですが、ほかにもあるかもしれません。</translation>
    </message>
    <message>
        <source>With a cut edge there are no odds, no best guess and no Play From Here.</source>
        <translation>切れ目があると、確率、最善の運任せ、「ここからプレイ」は使えません。</translation>
    </message>
    <message>
        <source>Give the mine total to get the odds, the best guess and Play From Here.</source>
        <translation>地雷の総数を指定すると、確率、最善の運任せ、「ここからプレイ」が使えます。</translation>
    </message>
    <message>
        <source>Each plain covered square&apos;s chance of a mine is {chance}.</source>
        <translation>表示のない閉じたマスは、どれも地雷の確率が{chance}です。</translation>
    </message>
    <message>
        <source>Why it is not certain</source>
        <translation>確定しない理由</translation>
    </message>
    <message>
        <source>Some layouts that fit have a mine at A, and some do not.</source>
        <translation>成り立つ配置には、Aが地雷のものも、そうでないものもあります。</translation>
    </message>
    <message>
        <source>The position is too complex to tell what A is.</source>
        <translation>局面が複雑すぎて、Aは判定できません。</translation>
    </message>
    <message>
        <source>Why it is a mine</source>
        <translation>地雷である理由</translation>
    </message>
    <message>
        <source>Why it is safe</source>
        <translation>安全である理由</translation>
    </message>
    <message>
        <source>A guess is needed</source>
        <translation>運任せが必要です</translation>
    </message>
    <message numerus="yes">
        <source>%n safe square(s)</source>
        <translation>
            <numerusform>安全なマス%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new mine(s)</source>
        <comment>that have no flag yet</comment>
        <translation>
            <numerusform>新たな地雷%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>Certain: {safe} and {mines}</source>
        <translation>確定：{safe}と{mines}</translation>
    </message>
    <message>
        <source>Certain: {squares}</source>
        <translation>確定：{squares}</translation>
    </message>
    <message>
        <source>Nothing new is certain</source>
        <translation>新たに確定するマスはありません</translation>
    </message>
    <message>
        <source>Does not count</source>
        <translation>記録対象外</translation>
    </message>
    <message>
        <source>Study</source>
        <comment>a noun: the screen on which a position is studied</comment>
        <translation>検討</translation>
    </message>
    <message>
        <source>Study a Position</source>
        <translation>局面の検討</translation>
    </message>
    <message>
        <source>Fill in the position</source>
        <translation>局面を入力しましょう</translation>
    </message>
    <message>
        <source>Choose a number at the side, and then each square that shows it.</source>
        <translation>横のパネルで数字を選び、その数字のマスを順に選んでください。</translation>
    </message>
    <message>
        <source>Type each number on its square. {flag} flags, {mine} supposes a mine, and {cover} covers.</source>
        <translation>各マスで数字を入力します。{flag}で旗、{mine}で地雷を仮定、{cover}で閉じたマスになります。</translation>
    </message>
    <message>
        <source>You can also paste a position, as text or as a screenshot.</source>
        <translation>テキストやスクリーンショットの局面も貼り付けられます。</translation>
    </message>
    <message>
        <source>Undo brings back the position that you studied before.</source>
        <translation>「元に戻す」で、前に検討した局面に戻れます。</translation>
    </message>
    <message>
        <source>Pick a covered square to see why.</source>
        <translation>閉じたマスを選ぶと、理由を表示します。</translation>
    </message>
    <message>
        <source>The mines are those of the real game.</source>
        <translation>地雷の配置は実際のゲームと同じです。</translation>
    </message>
    <message>
        <source>The mines were drawn at random, from all the layouts that fit.</source>
        <translation>地雷の配置は、局面に合うすべての配置から無作為に選びました。</translation>
    </message>
    <message>
        <source>Playing from the studied position</source>
        <translation>検討した局面からプレイ中</translation>
    </message>
    <message>
        <source>You cleared it</source>
        <translation>クリアしました</translation>
    </message>
    <message>
        <source>Drawing a layout that fits…</source>
        <translation>局面に合う配置を抽選中…</translation>
    </message>
</context>
<context>
    <name>StudyController</name>
    <message>
        <source>The position is copied. This game now counts as assisted.</source>
        <translation>局面をコピーしました。このゲームは補助ありになります。</translation>
    </message>
    <message>
        <source>The position is copied.</source>
        <translation>局面をコピーしました。</translation>
    </message>
    <message>
        <source>Your game is kept, and now counts as assisted. {key} goes back to it.</source>
        <translation>ゲームは残っていますが、補助ありになりました。{key}キーで戻れます。</translation>
    </message>
</context>
<context>
    <name>StudyPanel</name>
    <message>
        <source>Open, with its number unknown</source>
        <translation>開いたマス（数字は不明）</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>閉じたマス</translation>
    </message>
    <message>
        <source>A flag, which may be wrong</source>
        <translation>旗（間違いの可能性あり）</translation>
    </message>
    <message>
        <source>Suppose a mine</source>
        <translation>地雷を仮定</translation>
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
        <translation>局面の編集</translation>
    </message>
    <message>
        <source>Size…</source>
        <translation>サイズ…</translation>
    </message>
    <message>
        <source>What a click does</source>
        <translation>クリックの動作</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解説</translation>
    </message>
    <message>
        <source>Mine total</source>
        <translation>地雷の総数</translation>
    </message>
    <message>
        <source>All the board&apos;s mines, flagged ones too</source>
        <translation>旗を立てたものも含む、盤面のすべての地雷</translation>
    </message>
    <message>
        <source>Cut edges</source>
        <translation>切れ目</translation>
    </message>
    <message>
        <source>The board goes on beyond this edge.</source>
        <translation>この辺の先にも盤面が続きます。</translation>
    </message>
</context>
<context>
    <name>Teacher</name>
    <message>
        <source>Press {key} for “{button}”.</source>
        <translation>{key}キーで「{button}」を選べます。</translation>
    </message>
    <message>
        <source>{open} opens, {flag} flags, and {key} is for “{button}”.</source>
        <translation>{open}で開け、{flag}で旗、{key}で「{button}」です。</translation>
    </message>
    <message>
        <source>This is Beginner, the gentlest level. Pick any square to begin.</source>
        <translation>いちばん簡単な初級です。好きなマスから始めましょう。</translation>
    </message>
</context>
<context>
    <name>Technique</name>
    <message>
        <source>A satisfied number</source>
        <translation>地雷がそろった数字</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>1-1パターン</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>1-2パターン</translation>
    </message>
    <message>
        <source>Subtracting flags</source>
        <translation>旗の引き算</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>2つの数字</translation>
    </message>
    <message>
        <source>Three numbers</source>
        <translation>3つの数字</translation>
    </message>
    <message>
        <source>Four or more numbers</source>
        <translation>4つ以上の数字</translation>
    </message>
    <message>
        <source>Counting the mines</source>
        <translation>残り地雷を数える</translation>
    </message>
    <message>
        <source>Trying it out</source>
        <translation>仮定して試す</translation>
    </message>
    <message>
        <source>All must be mines</source>
        <translation>すべて地雷</translation>
    </message>
    <message>
        <source>If a number touches only as many covered squares as it says, they are all mines.</source>
        <translation>数字に接する閉じたマスが、その数字と同じ数しかなければ、すべて地雷です。</translation>
    </message>
    <message>
        <source>If a number already has all its mines, the other squares that it touches are safe.</source>
        <translation>数字の分だけ地雷がそろっていれば、周囲のほかのマスは安全です。</translation>
    </message>
    <message>
        <source>If one 1 must have its mine where the next 1 touches it too, that mine serves both.</source>
        <translation>ある1の地雷が隣の1にも必ず接するなら、その1個で両方の1が満たされます。</translation>
    </message>
    <message>
        <source>A 1 allows only one mine in the squares that it shares, so a higher number needs others.</source>
        <translation>1と共通のマスに入る地雷は1個までなので、大きいほうの数字には別のマスにも地雷が必要です。</translation>
    </message>
    <message>
        <source>Subtract each number&apos;s flags to get what it still needs, and then compare.</source>
        <translation>それぞれの数字から旗の数を引き、あと何個必要かを出してから比べます。</translation>
    </message>
    <message>
        <source>Any two numbers that share squares can be compared: how many mines can they share?</source>
        <translation>共通のマスがあれば、どの2つの数字も比べられます。共通のマスに地雷は何個入るでしょう？</translation>
    </message>
    <message>
        <source>Two of three numbers can be added up, and then compared with the other.</source>
        <translation>3つの数字のうち2つを足して、残りの1つと比べます。</translation>
    </message>
    <message>
        <source>Add up what each set of numbers needs, and compare the two totals.</source>
        <translation>数字のグループごとに必要な地雷を足し、2つの合計を比べます。</translation>
    </message>
    <message>
        <source>Compare the mines that are left with what the numbers still need.</source>
        <translation>盤面に残る地雷の数と、数字にまだ必要な地雷の数を比べます。</translation>
    </message>
    <message>
        <source>Pretend that a square beside a number is a mine, or safe, and see what goes wrong.</source>
        <translation>数字の隣のマスを地雷または安全と仮定して、矛盾が出るか調べます。</translation>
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
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Classic</source>
        <translation>クラシック(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Monochrome</source>
        <translation>モノクロ(&amp;M)</translation>
    </message>
</context>
<context>
    <name>ThemeDialog</name>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>システム(&amp;S)</translation>
    </message>
</context>
<context>
    <name>Themes</name>
    <message>
        <source>&amp;Theme…</source>
        <translation>テーマ(&amp;T)…</translation>
    </message>
</context>
<context>
    <name>TimePanel</name>
    <message>
        <source>A pause of {length} · {needed}</source>
        <translation>{length}の長考 · {needed}</translation>
    </message>
    <message>
        <source>Wasted click {place} of {count}</source>
        <comment>of one kind</comment>
        <translation>無駄なクリック {place}/{count}</translation>
    </message>
    <message>
        <source>The next click is on a square that is open already, or has a flag.</source>
        <translation>次のクリックは、開いたマスか旗のあるマスを押しています。</translation>
    </message>
    <message>
        <source>The next chord has nothing to open.</source>
        <translation>次の両クリックは、開けるマスがありません。</translation>
    </message>
    <message>
        <source>The next chord has too few flags around it.</source>
        <translation>次の両クリックは、周囲の旗が足りません。</translation>
    </message>
    <message>
        <source>The next chord has too many flags around it.</source>
        <translation>次の両クリックは、周囲の旗が多すぎます。</translation>
    </message>
    <message>
        <source>The next chord is not on a number.</source>
        <translation>次の両クリックは、数字の上ではありません。</translation>
    </message>
    <message>
        <source>Only a mine&apos;s first flag is effective, and the next click does not set one.</source>
        <translation>有効なのは地雷に初めて立てる旗だけで、次のクリックはそれにあたりません。</translation>
    </message>
    <message>
        <source>The next click is off the board.</source>
        <translation>次のクリックは盤面の外です。</translation>
    </message>
    <message>
        <source>The next click is on a mine.</source>
        <translation>次のクリックは地雷を押しています。</translation>
    </message>
    <message numerus="yes">
        <source>%n left click(s) opened nothing</source>
        <translation>
            <numerusform>何も開かない左クリック：%n回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chord(s) opened nothing</source>
        <translation>
            <numerusform>何も開かない両クリック：%n回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n right click(s) flagged no new mine</source>
        <translation>
            <numerusform>新たな地雷に旗を立てない右クリック：%n回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n click(s) missed the board</source>
        <translation>
            <numerusform>盤面の外のクリック：%n回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n click(s) hit a mine</source>
        <translation>
            <numerusform>地雷を踏んだクリック：%n回</numerusform>
        </translation>
    </message>
    <message>
        <source>Where the Time Went</source>
        <translation>時間の使い方</translation>
    </message>
    <message>
        <source>Longest pauses</source>
        <translation>長考した場面</translation>
    </message>
    <message>
        <source>There were none.</source>
        <translation>ありませんでした。</translation>
    </message>
    <message>
        <source>Wasted clicks: {count} of {all}</source>
        <translation>無駄なクリック：{all}回中{count}回</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Goes to the next of them.</source>
        <translation>次の該当場面へ移動します。</translation>
    </message>
    <message>
        <source>{length} at {time}</source>
        <comment>a pause</comment>
        <translation>{time}から{length}</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Opens the lesson “{lesson}”.</source>
        <translation>レッスン「{lesson}」を開きます。</translation>
    </message>
</context>
<context>
    <name>TimeSlider</name>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>The bars are high for quick moves, and low for a pause.
A triangle is a mistake, and a ring any other guess.</source>
        <translation>棒は、手が速いと高く、長考すると低くなります。
三角はミス、輪はそれ以外の運任せです。</translation>
    </message>
</context>
<context>
    <name>Tips</name>
    <message>
        <source>Open every square that has no mine</source>
        <translation>地雷のないマスをすべて開けましょう</translation>
    </message>
    <message>
        <source>A number counts the mines in the squares around it.</source>
        <translation>数字は、周囲のマスにある地雷の数です。</translation>
    </message>
    <message>
        <source>Pick any square to begin. The first is always safe.</source>
        <translation>好きなマスから始めましょう。最初は必ず安全です。</translation>
    </message>
    <message>
        <source>{arrows} move, {open} opens. The first is always safe.</source>
        <translation>{arrows}で移動し、{open}で開けます。最初は必ず安全です。</translation>
    </message>
    <message>
        <source>Tip: flag the mines that you find</source>
        <translation>コツ：見つけた地雷には旗を立てましょう</translation>
    </message>
    <message>
        <source>Tip: open many squares at once</source>
        <translation>コツ：まとめて一気に開けられます</translation>
    </message>
    <message>
        <source>Use One Click Instead</source>
        <translation>クリック1回にする</translation>
    </message>
    <message>
        <source>So if a 1 touches only one covered square, that is a mine.</source>
        <translation>1に接する閉じたマスが1つだけなら、そこは地雷です。</translation>
    </message>
    <message>
        <source>If a number has all its flags, its other neighbours are safe.</source>
        <translation>数字の分だけ旗がそろえば、周囲のほかのマスは安全です。</translation>
    </message>
    <message>
        <source>Click a square to open it.</source>
        <translation>マスをクリックすると開きます。</translation>
    </message>
    <message>
        <source>Tap a square to open it.</source>
        <translation>マスはタップで開けます。</translation>
    </message>
    <message>
        <source>{arrows} move, and {open} opens a square.</source>
        <translation>{arrows}キーで移動し、{open}キーでマスを開けます。</translation>
    </message>
    <message>
        <source>Press {flag} on a mine to flag it.</source>
        <translation>地雷の上で{flag}キーを押すと旗が立ちます。</translation>
    </message>
    <message>
        <source>Press {open} on the number to open them.</source>
        <translation>数字の上で{open}キーを押すと、まとめて開きます。</translation>
    </message>
    <message>
        <source>Click and hold a square to open it.</source>
        <translation>マスはマウスボタンの長押しで開けます。</translation>
    </message>
    <message>
        <source>Touch and hold a square to open it.</source>
        <translation>マスは長押しで開けます。</translation>
    </message>
    <message>
        <source>Click a mine to flag it.</source>
        <translation>地雷をクリックすると旗が立ちます。</translation>
    </message>
    <message>
        <source>Tap a mine to flag it.</source>
        <translation>地雷をタップすると旗が立ちます。</translation>
    </message>
    <message>
        <source>Click the number to open them.</source>
        <translation>数字をクリックすると、まとめて開きます。</translation>
    </message>
    <message>
        <source>Arrows</source>
        <comment>the four keys, to begin a sentence</comment>
        <translation>矢印</translation>
    </message>
    <message>
        <source>Press {key} to cancel.</source>
        <translation>{key}キーでキャンセルできます。</translation>
    </message>
    <message>
        <source>Right-click a mine to flag it.</source>
        <translation>地雷を右クリックすると旗が立ちます。</translation>
    </message>
    <message>
        <source>Touch and hold a mine to flag it.</source>
        <translation>地雷を長押しすると旗が立ちます。</translation>
    </message>
    <message>
        <source>Double-click the number to open them.</source>
        <translation>数字をダブルクリックすると、まとめて開きます。</translation>
    </message>
    <message>
        <source>Tap the number to open them.</source>
        <translation>数字をタップすると、まとめて開きます。</translation>
    </message>
    <message>
        <source>Option-click or right-click a mine to flag it.</source>
        <translation>地雷をOption+クリックか右クリックすると旗が立ちます。</translation>
    </message>
</context>
<context>
    <name>TopTen</name>
    <message>
        <source>Place</source>
        <translation>順位</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>The ten fastest wins</source>
        <translation>クリアタイムの上位10件</translation>
    </message>
</context>
<context>
    <name>TotalsRow</name>
    <message>
        <source>Games</source>
        <translation>ゲーム数</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>クリア数</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>クリア率</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>連続クリア</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>ベストタイム</translation>
    </message>
    <message>
        <source>Best 3BV/s</source>
        <translation>最高3BV/s</translation>
    </message>
    <message>
        <source>A game is assisted by a hint, the odds, undo or a retried board.</source>
        <translation>ヒント、確率、元に戻す、再挑戦を使ったゲームは「補助あり」です。</translation>
    </message>
    <message>
        <source>Wins among finished games. An abandoned game is no loss.</source>
        <translation>決着したゲームのうち、クリアした割合です。放棄は失敗に数えません。</translation>
    </message>
    <message>
        <source>Wins in a row. A lost or abandoned game ends a streak.</source>
        <translation>続けてクリアした回数です。失敗か放棄で途切れます。</translation>
    </message>
    <message>
        <source>Half of your wins were faster than the typical time.</source>
        <translation>クリアしたゲームの半数は、中央値より速いタイムです。</translation>
    </message>
    <message>
        <source>3BV is the fewest clicks that clear a board. 3BV/s is your speed.</source>
        <translation>3BVはクリアに必要な最少クリック数で、3BV/sは解く速さです。</translation>
    </message>
    <message numerus="yes">
        <source>%n abandoned</source>
        <comment>games</comment>
        <translation>
            <numerusform>放棄%n回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n assisted</source>
        <comment>wins</comment>
        <translation>
            <numerusform>補助あり%n回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n won</source>
        <comment>games</comment>
        <translation>
            <numerusform>クリア%n回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lost</source>
        <comment>games</comment>
        <translation>
            <numerusform>失敗%n回</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: {value}</source>
        <translation>最高：{value}</translation>
    </message>
    <message>
        <source>Typical: {value}</source>
        <translation>中央値：{value}</translation>
    </message>
    <message>
        <source>Best assisted time</source>
        <translation>ベスト（補助あり）</translation>
    </message>
    <message>
        <source>Best assisted 3BV/s</source>
        <translation>最高3BV/s（補助あり）</translation>
    </message>
</context>
<context>
    <name>TouchSection</name>
    <message>
        <source>Touch</source>
        <translation>タッチ</translation>
    </message>
    <message>
        <source>&amp;Long press, in milliseconds:</source>
        <translation>長押しの時間（ミリ秒）(&amp;L):</translation>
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
        <translation>、</translation>
    </message>
    <message>
        <source>{caption}: {value}</source>
        <translation>{caption}：{value}</translation>
    </message>
    <message>
        <source>{number} s</source>
        <comment>seconds</comment>
        <translation>{number}秒</translation>
    </message>
    <message>
        <source>{number} seconds</source>
        <comment>with decimals</comment>
        <translation>{number}秒</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) {seconds}</source>
        <translation>
            <numerusform>%n分{seconds}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>a 50/50</source>
        <translation>二択</translation>
    </message>
    <message>
        <source>an early guess</source>
        <comment>one that should have been left for last</comment>
        <translation>早すぎる運任せ</translation>
    </message>
    <message>
        <source>a certain mine</source>
        <translation>確実な地雷</translation>
    </message>
    <message>
        <source>safe</source>
        <comment>a move</comment>
        <translation>安全</translation>
    </message>
    <message>
        <source>the start</source>
        <comment>the first moves of a game</comment>
        <translation>序盤の手</translation>
    </message>
    <message>
        <source>an unavoidable guess</source>
        <translation>避けられない運任せ</translation>
    </message>
    <message>
        <source>a poor guess</source>
        <translation>不利な運任せ</translation>
    </message>
    <message>
        <source>a needless risk</source>
        <translation>不要なリスク</translation>
    </message>
    <message>
        <source>a good guess</source>
        <translation>妥当な運任せ</translation>
    </message>
</context>
<context>
    <name>Walk</name>
    <message>
        <source>Squares with a dashed edge are only pretend: do not play them.</source>
        <translation>破線のマスはただの仮定です。操作しないでください。</translation>
    </message>
    <message>
        <source>Now try square {letter} both ways.</source>
        <translation>次に、マス{letter}を両方の場合で試します。</translation>
    </message>
    <message>
        <source>Pretend that square {letter} is a mine, and see what goes wrong.</source>
        <translation>マス{letter}を地雷と仮定して、矛盾を探します。</translation>
    </message>
    <message>
        <source>Pretend that square {letter} is safe, and see what goes wrong.</source>
        <translation>マス{letter}を安全と仮定して、矛盾を探します。</translation>
    </message>
    <message>
        <source>First pretend that {letter} is a mine.</source>
        <translation>まず、{letter}を地雷と仮定します。</translation>
    </message>
    <message>
        <source>First pretend that {letter} is safe.</source>
        <translation>まず、{letter}を安全と仮定します。</translation>
    </message>
    <message>
        <source>It failed with {letter} safe, so go back and pretend that it is a mine.</source>
        <translation>{letter}が安全だと矛盾したので、戻って地雷と仮定します。</translation>
    </message>
    <message>
        <source>It failed with a mine at {letter}, so go back and pretend that it is safe.</source>
        <translation>{letter}が地雷だと矛盾したので、戻って安全と仮定します。</translation>
    </message>
    <message>
        <source>That is impossible.</source>
        <translation>これは矛盾です。</translation>
    </message>
    <message>
        <source>Pretending that A was safe led to something impossible.</source>
        <translation>Aを安全と仮定すると、矛盾が出ました。</translation>
    </message>
    <message>
        <source>Pretending that A was a mine led to something impossible.</source>
        <translation>Aを地雷と仮定すると、矛盾が出ました。</translation>
    </message>
    <message>
        <source>With A safe, every possible way went wrong.</source>
        <translation>Aが安全だと、どの場合も矛盾しました。</translation>
    </message>
    <message>
        <source>With a mine at A, every possible way went wrong.</source>
        <translation>Aが地雷だと、どの場合も矛盾しました。</translation>
    </message>
    <message>
        <source>There are too many cases to show, but every layout that fits has a mine at A.</source>
        <translation>場合が多すぎて示せませんが、条件に合うどの配置でもAは地雷です。</translation>
    </message>
    <message>
        <source>There are too many cases to show, but no layout that fits has a mine at A.</source>
        <translation>場合が多すぎて示せませんが、条件に合うどの配置でもAに地雷はありません。</translation>
    </message>
    <message>
        <source>So A is really a mine.</source>
        <translation>つまり、Aは地雷です。</translation>
    </message>
    <message>
        <source>So A is really safe.</source>
        <translation>つまり、Aは安全です。</translation>
    </message>
    <message>
        <source>So A is really safe, and its flag is wrong.</source>
        <translation>つまり、Aは安全で、その旗は間違いです。</translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <translation>ステップ {step}/{steps}</translation>
    </message>
    <message numerus="yes">
        <source>Then the circled {number} would have all its mines, so its other square(s) would be safe.</source>
        <translation>
            <numerusform>すると丸の{number}は地雷がそろうので、周囲のほかのマスは安全になります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Then the circled {number} would need 1 more, with only one square left: a mine.</source>
        <translation>すると丸の{number}にはあと1個必要で、残りは1マスだけなので、そこが地雷になります。</translation>
    </message>
    <message numerus="yes">
        <source>Then the circled {number} would need %n more, with only %n square(s) left: all mines.</source>
        <comment>two or more</comment>
        <translation>
            <numerusform>すると丸の{number}にはあと%n個必要で、残りは%nマスだけなので、すべて地雷になります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then the circled {number} would touch %n mine(s).</source>
        <translation>
            <numerusform>しかしそれでは、丸の{number}に接する地雷が%n個になります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then the circled {number} could touch at most %n mine(s).</source>
        <translation>
            <numerusform>しかしそれでは、丸の{number}に接する地雷は多くても%n個です。</numerusform>
        </translation>
    </message>
    <message>
        <source>But then the circled {number} would touch no mine at all.</source>
        <translation>しかしそれでは、丸の{number}に接する地雷が1個もなくなります。</translation>
    </message>
    <message numerus="yes">
        <source>That is %n pretend mine(s) so far.</source>
        <translation>
            <numerusform>ここまでで、仮の地雷は%n個です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes {sum}, but the board has only %n mine(s) left to find.</source>
        <comment>sum: 4, or 1 + 3 = 4</comment>
        <translation>
            <numerusform>合計は{sum}個ですが、盤面に残る地雷は%n個だけです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes at most {sum}, but the board has %n mine(s) left to find.</source>
        <comment>sum: 4, or 1 + 3 = 4</comment>
        <translation>
            <numerusform>合計は多くても{sum}個ですが、盤面には地雷が%n個残っています。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n other covered square(s) could hold %n mine(s).</source>
        <translation>
            <numerusform>ほかの閉じた%nマスに入る地雷は、最大%n個です。</numerusform>
        </translation>
    </message>
    <message>
        <source>No other covered square is left.</source>
        <translation>ほかに閉じたマスはありません。</translation>
    </message>
    <message numerus="yes">
        <source>The circled number would put %n more mine(s) in the shaded squares.</source>
        <translation>
            <numerusform>丸の数字により、斜線部内にさらに%n個の地雷が入ります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers would put {sum} more mine(s) in the shaded squares.</source>
        <comment>sum: 1 + 2 = %n</comment>
        <translation>
            <numerusform>丸の数字により、斜線部内にさらに{sum}個の地雷が入ります。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Way</name>
    <message>
        <source>Each circled number touches only as many covered squares as it says: all mines.</source>
        <translation>丸の数字はどれも、接する閉じたマスがその数だけなので、すべて地雷です。</translation>
    </message>
    <message>
        <source>Each circled number already has all its mines, so the ticked squares are safe.</source>
        <translation>丸の数字はどれも地雷がそろっているので、チェックのマスは安全です。</translation>
    </message>
    <message>
        <source>A pale flag is a mine that is already proven.</source>
        <translation>薄い旗は、すでに確定した地雷です。</translation>
    </message>
    <message>
        <source>A pale tick is already proven safe, and counts as open.</source>
        <translation>薄いチェックはすでに安全と確定したマスで、開いたものとして扱います。</translation>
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
        <translation>要確認</translation>
    </message>
</context>
</TS>
