package android.net;

public enum Network {
    CELLULAR,
    WIFI
}
