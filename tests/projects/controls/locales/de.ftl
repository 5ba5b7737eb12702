# Machine-translated.
high = Höchste
quality-low = Kartoffel
name-hint = Dein Name
saves = { $total } Spielstände
