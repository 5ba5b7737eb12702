### Machine-translated from English.

ui-back = رجوع
ui-close = إغلاق
ui-select = اختيار
ui-on = تشغيل
ui-off = إيقاف
ui-press-a-key = اضغط مفتاحًا
ui-press-a-button = اضغط زرًا
ui-cancel = إلغاء
ui-swap = تبديل
ui-replace = استبدال
ui-clash-question = يستخدمه «{ $other }» بالفعل. هل تعيّنه لـ«{ $hotkey }»؟
ui-shift = عالي
ui-space = مسافة
ui-erase = مسح
ui-done = تم
