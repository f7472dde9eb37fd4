<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="name" translatable="false">Reprieve</string>
    <color name="indigo">#1B1035</color>
    <color name="plum">#3A1659</color>

    <style name="Night" parent="@android:style/Theme.Material.NoActionBar.Fullscreen">
        <item name="android:windowBackground">@color/indigo</item>
    </style>
</resources>
