# Machine-translated.
greeting = Hallo
farewell = Tschüss
coins = { $count ->
    [one] Eine Münze
   *[other] { $count } Münzen
}
