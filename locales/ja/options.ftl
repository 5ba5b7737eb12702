### Machine-translated from English.

switch-tab = タブ切り替え
defaults = 初期設定に戻す

## Video

options-video = 映像
video-mode = 表示モード
    .hint = ボーダーレスなら他のアプリへ素早く切り替えられます。
video-mode-windowed = ウィンドウ
video-mode-borderless = ボーダーレス
video-mode-fullscreen = フルスクリーン
video-resolution = 解像度
    .hint = 高いほど鮮明に、低いほど軽快になります。
video-quality = 水面の品質
    .hint = 波、泡、反射の細かさです。
video-quality-low = 低
video-quality-medium = 中
video-quality-high = 高
video-vsync = 垂直同期
    .hint = 画面のずれを防ぎます。
video-frame-limit = フレームレート上限
    .hint = 垂直同期がオフのときに有効です。
video-brightness = 明るさ
    .hint = 遠くの岩がかすかに見える程度が目安です。
video-apply = 適用
keep-video-question = この設定を使いますか？
keep-video-countdown = { $seconds }秒後に元に戻ります。
keep-video-keep = 使う
keep-video-revert = 元に戻す
discard-question = 変更を破棄しますか？
discard-detail = 映像の設定はまだ適用されていません。
discard-answer = 破棄

## Audio

options-audio = サウンド
audio-master = 全体の音量
audio-music = 音楽
audio-effects = 効果音
audio-sea = 風と波
audio-output = 出力
audio-output-speakers = スピーカー
audio-output-headphones = ヘッドホン
audio-output-surround = サラウンド
audio-background = バックグラウンドで再生

## Controls

options-controls = 操作
ahead = 前進
astern = 後進
port = 取り舵
starboard = 面舵
flare = 照明弾
gust = 風を呼ぶ
anchor = 錨を下ろす（長押し）
signals = 合図
satchel = かばん

## Language

options-language = 言語
language-locale = 言語
    .hint = 英語以外は機械翻訳です。
language-subtitles = 字幕
language-sample = ピップ「霧が出てきた。灯をともそう！」

## Accessibility

options-access = ユーザー補助
access-text-scale = 文字の大きさ
    .hint = すべての文字を大きくします。
access-high-contrast = ハイコントラスト
    .hint = 黒地に白と黄色で表示します。
access-reduce-motion = 動きを減らす
    .hint = メニューの動きを止めます。
access-swap-confirm = 決定と戻るを入れ替える
    .hint = コントローラーのボタンに適用されます。
