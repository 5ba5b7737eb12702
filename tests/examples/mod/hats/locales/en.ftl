hats = Wear a hat
play = Play in style
