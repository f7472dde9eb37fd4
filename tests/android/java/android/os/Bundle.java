package android.os;

public final class Bundle {
    public void putString(String key, String value) {}
}
