hud-metres = { $metres } m
hud-lanterns =
    { $count ->
        [one] One lantern
       *[other] { $count } lanterns
    }
hud-climb = Climb
hud-pause = Pause

pause-heading = Paused
pause-resume = Resume
pause-restart = Start again
pause-sky = Sky
pause-sky-day = Day
pause-sky-dusk = Dusk
pause-sky-night = Night
pause-wind = Wind
pause-quit = Quit
