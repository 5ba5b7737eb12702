## Title

title-tagline = Keep the light. Bring them home.
title-continue = Continue
title-new-voyage = New voyage
title-servers = Sail together
title-arcade = Tidelight ’89
title-credits = Credits
title-quit = Quit
load = Load
options = Options
quit-question = Quit Tidelight?
quit-detail = The lamps will be here when you return.

## Pause

pause-heading = At anchor
pause-resume = Resume
pause-save = Save
pause-leave = Leave voyage
leave-question = Leave this voyage?
leave-answer = Leave
unsaved-detail = Anything since your last save will be lost.

## Saves

load-heading = Load a voyage
save-heading = Save your voyage
save-new = New save
no-saves = The logbook is empty.
delete = Delete
delete-question = Delete this save?
overwrite-question = Overwrite this save?
overwrite-answer = Overwrite
lost-detail = This cannot be undone.
fact-keeper = Keeper
fact-lit = Lighthouses lit
fact-time = Hours at sea
fact-date = Saved

## Servers

servers-heading = Sail together
servers-count = { $count ->
    [one] One boat at sea
   *[other] { $count } boats at sea
}
servers-search = Search
servers-any-name = A boat’s name
servers-hide-full = Hide full boats
servers-name = Boat
servers-sea = Waters
servers-crew = Crew
servers-ping = Ping
servers-milliseconds = { $ping } ms
servers-none = No boat by that name.

## Crew

crew-heading = Choose your keepers
crew-player = Player { $number }
crew-free = Free berth
crew-set-sail = Set sail

## Credits

credits-crew = The keepers
credits-places = Filmed on location in
credits-type = Typefaces
credits-menus = Menus
credits-translation = German, Arabic and Japanese
credits-machine = Machine-translated
credits-thanks = Thank you for keeping the light.

## Arcade. Its bitmap font has only Latin capitals.

arcade-heading = Tidelight
arcade-start = Start
arcade-tide = Tide
arcade-tide-calm = Calm
arcade-tide-rough = Rough
arcade-tide-wild = Wild
arcade-boats = Boats
arcade-music = Music
arcade-sound = Sound
arcade-scores = Scores
arcade-exit = Exit
arcade-coin = Insert coin
