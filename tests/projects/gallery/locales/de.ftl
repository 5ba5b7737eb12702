# Machine-translated.
main-title = Galerie
main-count = { $count ->
    [one] Ein Gegenstand
   *[other] { $count } Gegenstände
}
main-play = Ein neues Spiel beginnen
    .hint = Beginnt ein neues Spiel
main-help = Weiter mit <prompt confirm/>
