### Machine-translated from English.

## Places

harbour = ともしび港
reef = ガラスの礁
narrows = 灰色の海峡
skerries = オーロラ群島
cinder = 残り火岬
lit = 灯した灯台 { $lit }/{ $total }

## Keepers

pip = ピップ
pip-role = 嵐の水先案内人
rue = ルー
rue-role = 元密輸屋
moss = モス
moss-role = 船大工
vesper = ヴェスパー
vesper-role = 星読み

## HUD

hud-pause = ポーズ
signal-ahoy = おーい！
signal-follow = こっちだ
signal-fish = 魚がいる
signal-moor = 停泊しよう
signal-help = 助けて！
signal-thanks = ありがとう

## Toasts

toast-welcome = よい航海を
toast-joined = ようこそ船へ
toast-full = この船は満員です
toast-saved = セーブしました
toast-deleted = データを削除しました
toast-low-oil = 油切れです。錨を下ろして補給しましょう。
toast-no-fit = そこには装備できません
toast-gust = 追い風が吹いた
toast-rested = 船を直し、油を補給しました

## Satchel

satchel-gear = 装備
satchel-boat = 船
gear-lantern = ランタン
gear-coat = 上着
gear-charm = お守り
gear-empty = なし
gear-drag = 枠まで運んで装備します。
gear-take-off = 選ぶと外します。
boat-name = 名前
boat-sail = 帆の色
boat-rumble = 振動

## Items

brass-lantern = 真鍮のランタン
brass-lantern-story = 祖母の形見。一度も消えたことがない。
storm-lantern = 嵐のランタン
storm-lantern-story = 雨が強いほど明るく燃える。
kelp-lantern = 海藻のランタン
kelp-lantern-story = 水の下にあるものを照らす。
ember-lantern = 残り火のランタン
ember-lantern-story = お湯が沸かせるほど温かい。
oilskin = 雨がっぱ
oilskin-story = 魚のにおい以外は何でも防ぐ。
pea-coat = ピーコート
pea-coat-story = どのポケットにもビスケットが入っている。
red-cloak = 船長のコート
red-cloak-story = カモメも道をあける。
compass = 帰り道の羅針盤
compass-story = いつも夕飯のある方を指す。
shell = 歌う貝がら
shell-story = 岩が近づくと歌いだす。
pearl = 月の真珠
pearl-story = 持ち主のために潮が少し待ってくれる。
spyglass = 望遠鏡
spyglass-story = 霧の向こうの明日まで見える。
old-key = 十三番目の鍵
old-key-story = 灯台は十二しかないはずだ。
