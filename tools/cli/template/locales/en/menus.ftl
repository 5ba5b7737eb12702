### `button play` on `screen main` shows `main-play`.
### To add a language, copy this folder to one such as `locales/de`.

main-title = My Game
main-tagline = An adventure at the edge of dusk
main-play = Play
main-options = Options
main-quit = Quit
main-really-quit = Leave the game?

options-heading = Options
options-volume = Volume
options-subtitles = Subtitles
options-difficulty = Difficulty
options-difficulty-easy = Easy
options-difficulty-normal = Normal
options-difficulty-hard = Hard

confirm-yes = Yes
confirm-no = No
