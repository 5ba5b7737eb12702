greeting = Hello
farewell = Goodbye
only-english = Only English
coins = { $count ->
    [one] One coin
   *[other] { $count } coins
}
welcome = Welcome, <heading>{ $name }</heading>! Press <prompt confirm/>.
