package android.app;

import android.content.Context;
import android.content.Intent;
import android.net.Uri;
import android.view.View;
import android.view.ViewGroup;
import android.view.Window;
import standin.MainThread;
import standin.Phone;

public class Activity extends Context {
    private static final int ID_CONTENT = 0x01020002;
    private static final int RESULT_OK = -1;

    public final Window window = new Window();
    public final View content = new View(window);
    public Intent intent;

    public Application getApplication() {
        return new Application();
    }

    public Intent getIntent() {
        return intent;
    }

    public Window getWindow() {
        return window;
    }

    public View findViewById(int id) {
        MainThread.check("findViewById");
        return id == ID_CONTENT ? new ViewGroup(window, content) : null;
    }

    public boolean moveTaskToBack(boolean evenIfNotRoot) {
        Phone.report("leave", evenIfNotRoot);
        return true;
    }

    public void startActivity(Intent started) {
        Phone.report("start", started);
    }

    public void startActivityForResult(Intent started, int request) {
        MainThread.check("startActivityForResult");
        Phone.report("start-for", request + " " + started);
    }

    protected void onNewIntent(Intent next) {}

    protected void onActivityResult(int request, int result, Intent data) {}

    public final void deliverIntent(Intent next) {
        onNewIntent(next);
    }

    /** With no path, the player has gone back without choosing. */
    public final void deliverResult(int request, String path) {
        Intent data = path == null ? null : new Intent(null).setData(new Uri("content://documents" + path));
        onActivityResult(request, path == null ? 0 : RESULT_OK, data);
    }
}
