package android.content.res;

import standin.Phone;

public final class Configuration {
    public float fontScale = Phone.fontScale;
}
