### Machine-translated from English.

## Places

harbour = ميناء الشموع
reef = شعاب الزجاج
narrows = المضيق الرمادي
skerries = جزر الشفق
cinder = رأس الجمر
lit = المنارات المضاءة: { $lit } من { $total }

## Keepers

pip = بيب
pip-role = ربّان العواصف
rue = رو
rue-role = مهرّبة متقاعدة
moss = موس
moss-role = صانع السفن
vesper = فيسبر
vesper-role = قارئة النجوم

## HUD

hud-pause = إيقاف مؤقت
signal-ahoy = مرحبًا!
signal-follow = اتبعني
signal-fish = سمك هنا
signal-moor = لنرسُ هنا
signal-help = النجدة!
signal-thanks = شكرًا

## Toasts

toast-welcome = رياحًا طيبة أيها الحارس
toast-joined = أهلًا بك على المتن
toast-full = هذا القارب ممتلئ
toast-saved = حُفظت الرحلة
toast-deleted = حُذف الحفظ
toast-low-oil = نفد الزيت. ألقِ المرساة لتعبئته.
toast-no-fit = هذا ليس مكانه
toast-gust = الريح معك
toast-rested = أُصلح القارب وامتلأ المصباح

## Satchel

satchel-gear = العتاد
satchel-boat = القارب
gear-lantern = الفانوس
gear-coat = المعطف
gear-charm = التميمة
gear-empty = لا شيء
gear-drag = اسحبه إلى خانته.
gear-take-off = اختره لنزعه.
boat-name = الاسم
boat-sail = الشراع
boat-rumble = الاهتزاز

## Items

brass-lantern = فانوس نحاسي
brass-lantern-story = فانوس جدتك. لم ينطفئ قط.
storm-lantern = فانوس العاصفة
storm-lantern-story = يزداد توهجًا كلما اشتد المطر.
kelp-lantern = فانوس الطحالب
kelp-lantern-story = يكشف ما تحت الماء.
ember-lantern = فانوس الجمر
ember-lantern-story = دافئ بما يكفي لغلي إبريق.
oilskin = معطف مشمّع
oilskin-story = يصد كل شيء إلا رائحة السمك.
pea-coat = معطف البحّار
pea-coat-story = في كل جيب قطعة بسكويت.
red-cloak = معطف القبطان
red-cloak-story = تفسح له النوارس الطريق.
compass = بوصلة الديار
compass-story = تشير دائمًا إلى مكان العشاء.
shell = الصدفة المغنية
shell-story = تدندن حين تقترب الصخور.
pearl = لؤلؤة القمر
pearl-story = يتمهل المد قليلًا لمن يرتديها.
spyglass = منظار
spyglass-story = يرى عبر الضباب حتى الغد.
old-key = المفتاح الثالث عشر
old-key-story = لا توجد سوى اثنتي عشرة منارة.
