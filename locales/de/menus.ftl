### Machine-translated from English.

## Title

title-tagline = Hüte das Licht. Bring sie heim.
title-continue = Fortsetzen
title-new-voyage = Neue Reise
title-servers = Gemeinsam segeln
title-arcade = Tidelight ’89
title-credits = Mitwirkende
title-quit = Beenden
load = Laden
options = Optionen
quit-question = Tidelight beenden?
quit-detail = Die Lampen warten auf deine Rückkehr.

## Pause

pause-heading = Vor Anker
pause-resume = Weiter
pause-save = Speichern
pause-leave = Reise verlassen
leave-question = Diese Reise verlassen?
leave-answer = Verlassen
unsaved-detail = Alles seit dem letzten Speichern geht verloren.

## Saves

load-heading = Reise laden
save-heading = Reise speichern
save-new = Neuer Spielstand
no-saves = Das Logbuch ist leer.
delete = Löschen
delete-question = Diesen Spielstand löschen?
overwrite-question = Diesen Spielstand überschreiben?
overwrite-answer = Überschreiben
lost-detail = Das lässt sich nicht rückgängig machen.
fact-keeper = Wärter
fact-lit = Leuchttürme
fact-time = Stunden auf See
fact-date = Gespeichert

## Servers

servers-heading = Gemeinsam segeln
servers-count = { $count ->
    [one] Ein Boot auf See
   *[other] { $count } Boote auf See
}
servers-search = Suche
servers-any-name = Name eines Boots
servers-hide-full = Volle ausblenden
servers-name = Boot
servers-sea = Gewässer
servers-crew = Crew
servers-ping = Ping
servers-milliseconds = { $ping } ms
servers-none = Kein Boot mit diesem Namen.

## Crew

crew-heading = Wählt eure Wärter
crew-player = Spieler { $number }
crew-free = Freie Koje
crew-set-sail = Segel setzen

## Credits

credits-crew = Die Wärter
credits-places = Gedreht an diesen Orten
credits-type = Schriften
credits-menus = Menüs
credits-translation = Deutsch, Arabisch und Japanisch
credits-machine = Maschinell übersetzt
credits-thanks = Danke, dass du das Licht hütest.

## Arcade. Its bitmap font has only Latin capitals.

arcade-heading = Tidelight
arcade-start = Start
arcade-tide = Seegang
arcade-tide-calm = Ruhig
arcade-tide-rough = Rau
arcade-tide-wild = Wild
arcade-boats = Boote
arcade-music = Musik
arcade-sound = Töne
arcade-scores = Rekorde
arcade-exit = Zurück
arcade-coin = Münze einwerfen
