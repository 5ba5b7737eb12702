high = Highest
quality-low = Potato
name-hint = Your name
saves = { $total } saves
