## Places

harbour = Candle Harbour
reef = Glass Reef
narrows = The Grey Narrows
skerries = Aurora Skerries
cinder = Cinder Point
lit = { $lit } of { $total } lighthouses lit

## Keepers

pip = Pip
pip-role = Storm pilot
rue = Rue
rue-role = Retired smuggler
moss = Moss
moss-role = Shipwright
vesper = Vesper
vesper-role = Reader of stars

## HUD

hud-pause = Pause
signal-ahoy = Ahoy!
signal-follow = Follow me
signal-fish = Fish here
signal-moor = Moor here
signal-help = Help!
signal-thanks = Thanks

## Toasts

toast-welcome = Fair winds, keeper
toast-joined = Welcome aboard
toast-full = That boat is full
toast-saved = Voyage saved
toast-deleted = Save deleted
toast-low-oil = Out of oil. Drop anchor to refill.
toast-no-fit = That does not go there
toast-gust = The wind is with you
toast-rested = Hull mended, lamp filled

## Satchel

satchel-gear = Gear
satchel-boat = Boat
gear-lantern = Lantern
gear-coat = Coat
gear-charm = Charm
gear-empty = Nothing
gear-drag = Carry it to its slot.
gear-take-off = Select to take it off.
boat-name = Name
boat-sail = Sail
boat-rumble = Rumble

## Items

brass-lantern = Brass lantern
brass-lantern-story = Your grandmother’s. It has never gone out.
storm-lantern = Storm lantern
storm-lantern-story = Burns brighter the harder it rains.
kelp-lantern = Kelp lantern
kelp-lantern-story = Shows what lies under the water.
ember-lantern = Ember lantern
ember-lantern-story = Warm enough to boil a kettle on.
oilskin = Oilskin
oilskin-story = Keeps out everything but the smell of fish.
pea-coat = Pea coat
pea-coat-story = There is a biscuit in every pocket.
red-cloak = Captain’s coat
red-cloak-story = Gulls make way for it.
compass = Homing compass
compass-story = Points to wherever supper is.
shell = Singing shell
shell-story = Hums when rocks are near.
pearl = Moon pearl
pearl-story = The tide waits a little for its wearer.
spyglass = Spyglass
spyglass-story = Sees through fog, as far as tomorrow.
old-key = Thirteenth key
old-key-story = There are only twelve lighthouses.
