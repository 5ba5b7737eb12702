"""Draws every image of the demo into `media`."""

import icons
import keepers
import pixel
import scenery

for subject in (scenery, icons, keepers, pixel):
    subject.draw()
