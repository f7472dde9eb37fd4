package android.content;

import android.net.Uri;
import java.util.ArrayList;
import java.util.List;

public class Intent {
    private final List<String> parts = new ArrayList<>();
    private Uri data;

    public Intent(String action) {
        parts.add(action);
    }

    public static Intent createChooser(Intent target, CharSequence title) {
        return new Intent("chooser " + target);
    }

    private Intent with(String part) {
        parts.add(part);
        return this;
    }

    public Intent setType(String type) {
        return with(type);
    }

    public Intent addCategory(String category) {
        return with(category);
    }

    public Intent putExtra(String name, String value) {
        return with(name + "=" + value);
    }

    public Intent setData(Uri uri) {
        data = uri;
        return this;
    }

    public Uri getData() {
        return data;
    }

    public int getFlags() {
        return 0;
    }

    @Override
    public String toString() {
        return String.join(" ", parts);
    }
}
