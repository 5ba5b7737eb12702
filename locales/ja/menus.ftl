### Machine-translated from English.

## Title

title-tagline = 灯を守り、みんなを港へ。
title-continue = つづきから
title-new-voyage = 新しい航海
title-servers = みんなで航海
title-arcade = アーケード版
title-credits = クレジット
title-quit = 終了
load = ロード
options = 設定
quit-question = ゲームを終了しますか？
quit-detail = 灯台はあなたの帰りを待っています。

## Pause

pause-heading = 停泊中
pause-resume = 再開
pause-save = セーブ
pause-leave = 航海をやめる
leave-question = 航海をやめますか？
leave-answer = やめる
unsaved-detail = セーブしていない内容は失われます。

## Saves

load-heading = 航海をロード
save-heading = 航海をセーブ
save-new = 新しくセーブ
no-saves = 航海日誌はまだ白紙です。
delete = 削除
delete-question = このデータを削除しますか？
overwrite-question = このデータに上書きしますか？
overwrite-answer = 上書き
lost-detail = この操作は取り消せません。
fact-keeper = 灯台守
fact-lit = 灯した灯台
fact-time = 航海時間
fact-date = セーブ日

## Servers

servers-heading = みんなで航海
servers-count = { $count }隻が航海中
servers-search = 検索
servers-any-name = 船の名前
servers-hide-full = 満員を隠す
servers-name = 船
servers-sea = 海域
servers-crew = 乗員
servers-ping = 応答
servers-milliseconds = { $ping }ミリ秒
servers-none = その名前の船はありません。

## Crew

crew-heading = 灯台守を選ぼう
crew-player = プレイヤー{ $number }
crew-free = 空席
crew-set-sail = 出航する

## Credits

credits-crew = 灯台守たち
credits-places = ロケ地
credits-type = 書体
credits-menus = メニュー
credits-translation = ドイツ語・アラビア語・日本語
credits-machine = 機械翻訳
credits-thanks = 灯を守ってくれて、ありがとう。

## Arcade. Its bitmap font has only Latin capitals.

arcade-heading = Tidelight
arcade-start = Start
arcade-tide = Tide
arcade-tide-calm = Calm
arcade-tide-rough = Rough
arcade-tide-wild = Wild
arcade-boats = Boats
arcade-music = Music
arcade-sound = Sound
arcade-scores = Scores
arcade-exit = Exit
arcade-coin = Insert coin
