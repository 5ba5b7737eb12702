### Machine-translated from English.

switch-tab = Reiter wechseln
defaults = Standardwerte

## Video

options-video = Grafik
video-mode = Anzeigemodus
    .hint = Rahmenlos wechselt am schnellsten zu anderen Programmen.
video-mode-windowed = Fenster
video-mode-borderless = Rahmenlos
video-mode-fullscreen = Vollbild
video-resolution = Auflösung
    .hint = Höher ist schärfer, niedriger ist schneller.
video-quality = Wasserqualität
    .hint = Wellen, Gischt und Spiegelungen.
video-quality-low = Niedrig
video-quality-medium = Mittel
video-quality-high = Hoch
video-vsync = V-Sync
    .hint = Verhindert, dass das Bild zerreißt.
video-frame-limit = Bildratenlimit
    .hint = Gilt nur ohne V-Sync.
video-brightness = Helligkeit
    .hint = Die fernsten Felsen sollten gerade noch zu sehen sein.
video-apply = Übernehmen
keep-video-question = Einstellungen behalten?
keep-video-countdown = { $seconds ->
    [one] Zurück in einer Sekunde.
   *[other] Zurück in { $seconds } Sekunden.
}
keep-video-keep = Behalten
keep-video-revert = Zurücksetzen
discard-question = Änderungen verwerfen?
discard-detail = Die Grafikeinstellungen wurden nicht übernommen.
discard-answer = Verwerfen

## Audio

options-audio = Ton
audio-master = Gesamtlautstärke
audio-music = Musik
audio-effects = Effekte
audio-sea = Wind und Wellen
audio-output = Ausgabe
audio-output-speakers = Lautsprecher
audio-output-headphones = Kopfhörer
audio-output-surround = Surround
audio-background = Im Hintergrund abspielen

## Controls

options-controls = Steuerung
ahead = Voraus
astern = Zurück
port = Nach Backbord
starboard = Nach Steuerbord
flare = Leuchtfeuer
gust = Wind rufen
anchor = Ankern (halten)
signals = Signale
satchel = Tasche

## Language

options-language = Sprache
language-locale = Sprache
    .hint = Alle außer Englisch sind maschinell übersetzt.
language-subtitles = Untertitel
language-sample = Pip: Nebel zieht auf. Zünd die Lampe an!

## Accessibility

options-access = Barrierefreiheit
access-text-scale = Textgröße
    .hint = Vergrößert allen Text.
access-high-contrast = Hoher Kontrast
    .hint = Weiß und Gelb auf reinem Schwarz.
access-reduce-motion = Weniger Bewegung
    .hint = Die Menüs bleiben ruhig.
access-swap-confirm = Bestätigen und Zurück tauschen
    .hint = Für die Tasten des Controllers.
