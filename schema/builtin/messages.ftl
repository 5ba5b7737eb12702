### Built-in messages. A project's message of the same name replaces one.

ui-back = Back
ui-close = Close
ui-select = Select
ui-on = On
ui-off = Off
ui-unbound = —
ui-press-a-key = Press a key
ui-press-a-button = Press a button
ui-cancel = Cancel
ui-swap = Swap
ui-replace = Replace
ui-clash-question = “{ $other }” already uses that. Give it to “{ $hotkey }”?
ui-shift = Shift
ui-space = Space
ui-erase = Erase
ui-done = Done
