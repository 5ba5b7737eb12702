### Machine-translated from English.

switch-tab = تبديل التبويب
defaults = الافتراضي

## Video

options-video = العرض
video-mode = وضع العرض
    .hint = وضع «بلا إطار» هو الأسرع في التنقل بين البرامج.
video-mode-windowed = نافذة
video-mode-borderless = بلا إطار
video-mode-fullscreen = ملء الشاشة
video-resolution = الدقة
    .hint = الأعلى أوضح، والأدنى أسرع.
video-quality = جودة المياه
    .hint = الأمواج والزبد والانعكاسات.
video-quality-low = منخفضة
video-quality-medium = متوسطة
video-quality-high = عالية
video-vsync = المزامنة الرأسية
    .hint = تمنع تمزق الصورة.
video-frame-limit = حد الإطارات
    .hint = يسري عند إيقاف المزامنة الرأسية.
video-brightness = السطوع
    .hint = يجب أن تُرى أبعد الصخور بالكاد.
video-apply = تطبيق
keep-video-question = هل تحتفظ بهذه الإعدادات؟
keep-video-countdown = { $seconds ->
    [one] العودة بعد ثانية واحدة.
    [two] العودة بعد ثانيتين.
    [few] العودة بعد { $seconds } ثوانٍ.
   *[other] العودة بعد { $seconds } ثانية.
}
keep-video-keep = احتفاظ
keep-video-revert = تراجع
discard-question = هل تتجاهل التغييرات؟
discard-detail = لم تُطبَّق إعدادات العرض بعد.
discard-answer = تجاهل

## Audio

options-audio = الصوت
audio-master = مستوى الصوت العام
audio-music = الموسيقى
audio-effects = المؤثرات
audio-sea = الرياح والأمواج
audio-output = جهاز الإخراج
audio-output-speakers = مكبرات الصوت
audio-output-headphones = سماعات الرأس
audio-output-surround = صوت محيطي
audio-background = التشغيل في الخلفية

## Controls

options-controls = التحكم
ahead = إلى الأمام
astern = إلى الخلف
port = انعطاف لليسار
starboard = انعطاف لليمين
flare = شعلة
gust = استدعاء الريح
anchor = إلقاء المرساة (مطولًا)
signals = الإشارات
satchel = الحقيبة

## Language

options-language = اللغة
language-locale = اللغة
    .hint = كل اللغات عدا الإنجليزية مترجمة آليًا.
language-subtitles = الترجمة النصية
language-sample = بيب: الضباب قادم. أشعل المصباح!

## Accessibility

options-access = تسهيل الاستخدام
access-text-scale = حجم النص
    .hint = يكبّر كل النصوص.
access-high-contrast = تباين عالٍ
    .hint = أبيض وأصفر على خلفية سوداء.
access-reduce-motion = تقليل الحركة
    .hint = تبقى القوائم ثابتة.
access-swap-confirm = تبديل زري التأكيد والرجوع
    .hint = لأزرار يد التحكم.
