package android.os;

public final class SystemProperties {
    private SystemProperties() {}

    public static String get(String key, String fallback) {
        return fallback;
    }
}
