package android.content;

import android.app.ActivityManager;
import android.content.res.AssetManager;
import android.content.res.Resources;
import android.net.ConnectivityManager;
import android.view.accessibility.AccessibilityManager;
import java.io.File;

public class Context {
    public static final String INPUT_METHOD_SERVICE = "input_method";

    public String getPackageName() {
        return "stand.in";
    }

    public AssetManager getAssets() {
        return new AssetManager();
    }

    public Resources getResources() {
        return new Resources();
    }

    public ContentResolver getContentResolver() {
        return new ContentResolver();
    }

    public File getCacheDir() {
        return new File(System.getProperty("data"), "cache");
    }

    public Object getSystemService(String name) {
        return switch (name) {
            case "accessibility" -> new AccessibilityManager();
            case "activity" -> new ActivityManager();
            case "clipboard" -> new ClipboardManager();
            case "connectivity" -> new ConnectivityManager();
            default -> null;
        };
    }
}
