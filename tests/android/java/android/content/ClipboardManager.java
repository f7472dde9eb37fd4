package android.content;

import standin.MainThread;
import standin.Phone;

public class ClipboardManager {
    ClipboardManager() {
        if (Phone.API < 28) {
            MainThread.check("new ClipboardManager");
        }
    }

    public ClipData getPrimaryClip() {
        return Phone.clipboard == null ? null : new ClipData();
    }
}
