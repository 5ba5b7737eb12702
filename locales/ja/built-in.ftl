### Machine-translated from English.

ui-back = 戻る
ui-close = 閉じる
ui-select = 決定
ui-on = オン
ui-off = オフ
ui-press-a-key = キーを押してください
ui-press-a-button = ボタンを押してください
ui-cancel = キャンセル
ui-swap = 入れ替える
ui-replace = 置き換える
ui-clash-question = 「{ $other }」で使用中です。「{ $hotkey }」に割り当てますか？
ui-shift = シフト
ui-space = スペース
ui-erase = 消す
ui-done = 完了
