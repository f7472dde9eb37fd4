<?xml version="1.0" encoding="utf-8"?>
<!-- The application id, versions and API levels come from app.properties. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android">

    <!-- For duels on the local network. Android has no narrower permission for a socket. -->
    <uses-permission android:name="android.permission.INTERNET" />
    <!-- To find the Wi-Fi when it has no internet, and so is not the network in use. -->
    <uses-permission android:name="android.permission.ACCESS_NETWORK_STATE" />
    <uses-feature android:glEsVersion="0x00030000" android:required="true" />

    <!-- With predictive back, Android 16 would stop sending the Back key. -->
    <application
        android:appCategory="game"
        android:enableOnBackInvokedCallback="false"
        android:extractNativeLibs="false"
        android:icon="@mipmap/icon"
        android:label="@string/name"
        android:theme="@style/Night">

        <!-- winit cannot survive its activity being made again, so every change is handled in place. -->
        <activity
            android:name="io.github.reprieve.MainActivity"
            android:configChanges="mcc|mnc|locale|touchscreen|keyboard|keyboardHidden|navigation|orientation|screenLayout|uiMode|screenSize|smallestScreenSize|density|layoutDirection|colorMode|fontScale|grammaticalGender|fontWeightAdjustment|assetsPaths"
            android:exported="true"
            android:launchMode="singleTask"
            android:screenOrientation="fullUser">

            <meta-data android:name="android.app.lib_name" android:value="reprieve" />
            <meta-data android:name="android.app.func_name" android:value="reprieve_on_create" />

            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <category android:name="android.intent.category.BROWSABLE" />
                <data android:scheme="reprieve" />
            </intent-filter>
        </activity>
    </application>
</manifest>
