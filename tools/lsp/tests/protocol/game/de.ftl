# Machine-translated.
main-title = <loud>{ -game }</loud>
main-play = Spielen
    .hint = Drücke <prompt jump/>
volume = Lautstärke
shadows = Schatten
shadows-off = Aus
shadows-low = Niedrig
jump = Springen
quit = Beenden
really-quit = Jetzt { quit }?
yes = Ja
no = Nein
