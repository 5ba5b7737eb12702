play = Play
credits = Credits
quit = Quit
