### Machine-translated from English.

ui-back = Zurück
ui-close = Schließen
ui-select = Auswählen
ui-on = An
ui-off = Aus
ui-press-a-key = Taste drücken
ui-press-a-button = Taste drücken
ui-cancel = Abbrechen
ui-swap = Tauschen
ui-replace = Ersetzen
ui-clash-question = „{ $other }“ nutzt das schon. An „{ $hotkey }“ vergeben?
ui-shift = Umschalt
ui-space = Leerzeichen
ui-erase = Löschen
ui-done = Fertig
