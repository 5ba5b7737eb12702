switch-tab = Switch tab
defaults = Defaults

## Video

options-video = Video
video-mode = Display mode
    .hint = Borderless switches to other programs fastest.
video-mode-windowed = Windowed
video-mode-borderless = Borderless
video-mode-fullscreen = Fullscreen
video-resolution = Resolution
    .hint = Higher is sharper, and lower is faster.
video-quality = Water quality
    .hint = Waves, foam and reflections.
video-quality-low = Low
video-quality-medium = Medium
video-quality-high = High
video-vsync = Vertical sync
    .hint = Stops the picture from tearing.
video-frame-limit = Frame limit
    .hint = Applies while vertical sync is off.
video-brightness = Brightness
    .hint = The farthest rocks should just be visible.
video-apply = Apply
keep-video-question = Keep these settings?
keep-video-countdown = { $seconds ->
    [one] Going back in one second.
   *[other] Going back in { $seconds } seconds.
}
keep-video-keep = Keep
keep-video-revert = Go back
discard-question = Discard your changes?
discard-detail = The video settings have not been applied.
discard-answer = Discard

## Audio

options-audio = Audio
audio-master = Master volume
audio-music = Music
audio-effects = Effects
audio-sea = Wind and waves
audio-output = Output
audio-output-speakers = Speakers
audio-output-headphones = Headphones
audio-output-surround = Surround
audio-background = Play in the background

## Controls

options-controls = Controls
ahead = Ahead
astern = Astern
port = Steer to port
starboard = Steer to starboard
flare = Flare
gust = Call the wind
anchor = Drop anchor (hold)
signals = Signals
satchel = Satchel

## Language

options-language = Language
language-locale = Language
    .hint = All but English are machine-translated.
language-subtitles = Subtitles
language-sample = Pip: Fog’s coming in. Light the lamp!

## Accessibility

options-access = Accessibility
access-text-scale = Text size
    .hint = Enlarges all text.
access-high-contrast = High contrast
    .hint = White and yellow on plain black.
access-reduce-motion = Reduce motion
    .hint = Menus hold still.
access-swap-confirm = Swap confirm and back
    .hint = For the buttons of a pad.
