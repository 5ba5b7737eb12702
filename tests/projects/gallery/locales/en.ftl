main-title = Gallery
main-count = { $count ->
    [one] One item
   *[other] { $count } items
}
main-play = Play
    .hint = Starts a new game
main-help = Press <prompt confirm/> to <heading>go</heading> on
