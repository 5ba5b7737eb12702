pick = Wählen
ui-key-ctrl = Strg
