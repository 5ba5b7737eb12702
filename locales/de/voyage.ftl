### Machine-translated from English.

## Places

harbour = Kerzenhafen
reef = Glasriff
narrows = Die Graue Enge
skerries = Polarlichtschären
cinder = Glutkap
lit = { $lit } von { $total } Leuchttürmen

## Keepers

pip = Pip
pip-role = Sturmlotse
rue = Rue
rue-role = Ex-Schmugglerin
moss = Moss
moss-role = Bootsbauer
vesper = Vesper
vesper-role = Sterndeuterin

## HUD

hud-pause = Pause
signal-ahoy = Ahoi!
signal-follow = Mir nach
signal-fish = Fische!
signal-moor = Anlegen
signal-help = Hilfe!
signal-thanks = Danke

## Toasts

toast-welcome = Guten Wind, Wärter
toast-joined = Willkommen an Bord
toast-full = Dieses Boot ist voll
toast-saved = Reise gespeichert
toast-deleted = Spielstand gelöscht
toast-low-oil = Kein Öl mehr. Ankere zum Nachfüllen.
toast-no-fit = Das passt dort nicht hin
toast-gust = Der Wind ist mit dir
toast-rested = Rumpf geflickt, Lampe gefüllt

## Satchel

satchel-gear = Ausrüstung
satchel-boat = Boot
gear-lantern = Laterne
gear-coat = Mantel
gear-charm = Talisman
gear-empty = Nichts
gear-drag = Zieh es auf seinen Platz.
gear-take-off = Auswählen zum Ablegen.
boat-name = Name
boat-sail = Segel
boat-rumble = Vibration

## Items

brass-lantern = Messinglaterne
brass-lantern-story = Von deiner Großmutter. Sie ist nie erloschen.
storm-lantern = Sturmlaterne
storm-lantern-story = Je stärker der Regen, desto heller brennt sie.
kelp-lantern = Tanglaterne
kelp-lantern-story = Zeigt, was unter dem Wasser liegt.
ember-lantern = Glutlaterne
ember-lantern-story = Warm genug für einen Teekessel.
oilskin = Ölzeug
oilskin-story = Hält alles ab außer Fischgeruch.
pea-coat = Kabanjacke
pea-coat-story = In jeder Tasche steckt ein Keks.
red-cloak = Kapitänsrock
red-cloak-story = Möwen machen ihm Platz.
compass = Heimkompass
compass-story = Zeigt immer zum Abendessen.
shell = Singmuschel
shell-story = Summt, wenn Felsen nahe sind.
pearl = Mondperle
pearl-story = Die Flut wartet ein wenig auf den, der sie trägt.
spyglass = Fernrohr
spyglass-story = Sieht durch den Nebel bis morgen.
old-key = Dreizehnter Schlüssel
old-key-story = Es gibt nur zwölf Leuchttürme.
